//! Casts the shadow of every pose from every hook for the proof. A person settles the lamp first,
//! since every shadow depends on it, and then one fragment at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, eliminate};

use super::solid::{Lamp, Solid};
use super::view::fragment_id;
use super::{Fragment, IMAGINING, OUTLINES, Perspective, SLANTS};

/// Effort for each cube and each twist of a fragment, and for a second shadow to match.
const CUBE_EFFORT: f64 = 0.25;
const TWIST_EFFORT: f64 = 0.4;
const FLOOR_EFFORT: f64 = 0.8;
/// All of it is this much harder in the dark, and again in slanting light.
const DARK_FACTOR: f64 = 1.3;
const SLANT_FACTOR: f64 = 1.4;

impl Tutor for Perspective {
    /// Where the lamp must hang.
    type Why = Lamp;

    const READY: Phrase =
        Phrase::new("perspective.ready", "Every shadow will fall on its gold, so light the lamp.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Lamp>, OutOfFuel> {
        Ok(Study::new(self.stagings(fuel), |answer| {
            let (last, lamp) = (self.fragments.len(), self.stage(answer).1);
            let slots = [last].into_iter().chain(0..last);
            Some(slots.map(|slot| Lesson::new(slot, answer[slot], 0.0, lamp)).collect())
        }))
    }

    fn grade(&self, answer: &[u8], of_lessons: Grade) -> Grade {
        let is_slanted = self.stage(answer).1 != Lamp::Level;
        let (mut steps, mut score, mut stagings) =
            (u32::from(is_slanted), 0.0, self.hooks().len() as f64);
        for (at, fragment) in self.fragments.iter().enumerate() {
            let twists = self.way(at, None, answer[at]).len();
            steps += u32::from(twists > 0);
            score += CUBE_EFFORT * fragment.solid.cubes().count() as f64
                + TWIST_EFFORT * twists as f64
                + fragment.on_floor.map_or(0.0, |_| FLOOR_EFFORT)
                + f64::from(self.can_tumble);
            stagings *= self.poses(at).len() as f64;
        }
        let (technique, factor) = match (is_slanted, self.is_always_lit) {
            (true, _) => (SLANTS, DARK_FACTOR * SLANT_FACTOR),
            (false, false) => (IMAGINING, DARK_FACTOR),
            (false, true) => (OUTLINES, 1.0),
        };
        Grade { steps: steps.max(1), score: score * factor, technique, ..of_lessons }
            .one_in(stagings)
    }

    fn explain(&self, lesson: &Lesson<Lamp>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let ((index, pose), (solids, lamp)) =
            (lesson.slots[0], self.stage(&sheet.values().unwrap_or_default()));
        let Some(solid) = solids.get(index) else {
            return about_lamp(lesson.why).about(&[format!("lamp-{lamp}")]);
        };
        let (name, way) = (letter(index), self.way(index, sheet.entry(index), pose));
        let (wanted, now) = (self.fragments[index].on_wall, solid.on_wall(lamp));
        let guidance = match (wanted == now, wanted.heights() == now.heights()) {
            (true, _) => Phrase::new(
                "perspective.floor-off",
                "The wall is right for {name}, but the floor is not. Find another pose with the same outline.",
            ),
            (_, true) => Phrase::new(
                "perspective.shifted",
                "{Name} shades the right number of squares in each column, but not the right ones.",
            ),
            _ => Phrase::new(
                "perspective.outline",
                "The gold behind {name} has {wanted} squares in its columns, and {name} now shades {now}. Find the side of it that has that outline.",
            ),
        };
        let guidance = guidance
            .with("name", name)
            .with_list("wanted", wanted.heights())
            .with_list("now", now.heights());
        let step = Phrase::new("perspective.step", "One pose alone casts it: {twists}.")
            .with_list("twists", way.iter().map(|twist| twist.name()));
        let words = Explanation::concluding(
            Phrase::new("perspective.nudge", "Compare fragment {name} with its gold squares.")
                .with("name", name),
            guidance,
            step,
        );
        words.about(&[fragment_id(index)])
    }
}

impl Perspective {
    fn stagings(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let poses: Vec<_> =
            (0..self.fragments.len()).map(|fragment| self.poses(fragment)).collect();
        let mut stagings = Vec::new();
        for &lamp in self.hooks() {
            let casting = |(fragment, poses): (&Fragment, &Vec<Solid>)| {
                let casts = |&(_, &solid): &(u8, _)| fragment.is_cast_by(solid, lamp);
                eliminate::verdict((0..).zip(poses), casts, |it| it.0, fuel)
            };
            let verdict = Verdict::of_parts(self.fragments.iter().zip(&poses).map(casting));
            match verdict.map(|poses| [poses, vec![lamp as u8]].concat()) {
                Verdict::None => {}
                Verdict::Unique(staging) => stagings.push(staging),
                unsettled => return unsettled,
            }
        }
        stagings.into_iter().collect()
    }
}

fn about_lamp(lamp: Lamp) -> Explanation {
    Explanation {
        nudge: Phrase::new("perspective.lamp.nudge", "Look at the lamp."),
        guidance: Phrase::new(
            "perspective.lamp.guidance",
            "Shadows fall away from the light. See where the gold lies, against the middle rows.",
        ),
        step: match lamp {
            Lamp::High => Phrase::new(
                "perspective.lamp.high",
                "The gold reaches below the boxes, so the light comes from above. Hang the lamp high.",
            ),
            Lamp::Level => Phrase::new(
                "perspective.lamp.level",
                "The gold is straight behind the boxes, so hang the lamp level.",
            ),
            Lamp::Low => Phrase::new(
                "perspective.lamp.low",
                "The gold reaches above the boxes, so the light comes from below. Hang the lamp low.",
            ),
        },
    }
}
