//! The proof and the grade, and each fragment's reason in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::template::{Explanation, Grade, first_brief, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, Square, ones};

use super::deduction::{Deduction, Demand};
use super::solid::{COLUMN, Cast, Lamp, Twist};
use super::view::fragment_id;
use super::{CANCELLING, OUTLINES, Perspective, TWO_VIEWS};

/// Effort for each cube of a fragment, and for being able to tumble it.
const CUBE_EFFORT: f64 = 0.3;
const TUMBLE_EFFORT: f64 = 1.0;
/// Effort for a second view, and for shadows that cancel.
const FLOOR_EFFORT: f64 = 2.0;
const CANCEL_EFFORT: f64 = 3.0;
/// How many arrangements the random player tries, when each is marked at once.
const RANDOM_STAGINGS: f64 = 40.0;

impl Tutor for Perspective {
    type Why = Deduction;

    const READY: Phrase =
        Phrase::new("perspective.ready", "The shadows will make the sign, so light it.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Deduction>, OutOfFuel> {
        let poses: Vec<_> =
            (0..self.fragments.len()).map(|fragment| self.poses(fragment)).collect();
        let casts =
            Lamp::ALL.map(|lamp| self.hooks().contains(&lamp).then(|| self.casts(&poses, lamp)));
        let ways_on = |chosen: &[u8]| match chosen.split_first() {
            Some((&hook, posed)) => self.ways_on(casts[usize::from(hook)].as_ref()?, posed),
            None => Some(self.hooks().iter().map(|&hook| hook as u8).collect()),
        };
        let verdict = follow_forks(ways_on, fuel);
        let lamp = verdict.clone().unique().map(|forks| (forks[0].choice, forks[0].effort()));
        // The lamp is chosen first, and is the last slot.
        let verdict =
            verdict.map(|forks| forks[1..].iter().chain(&forks[..1]).map(|it| it.choice).collect());
        let lessons = lamp.and_then(|(hook, effort)| {
            let steps = self.deductions(casts[usize::from(hook)].as_ref()?)?.into_iter();
            let steps = steps.map(|(slot, pose, why)| Lesson::new(slot, pose, why.effort(), why));
            let first = Lesson::new(poses.len(), hook, effort, Deduction::default());
            Some([first].into_iter().chain(steps).collect())
        });
        Ok(Study::new(verdict, |_| lessons))
    }

    fn grade(&self, answer: &[u8], of_lessons: Grade) -> Grade {
        let count = self.fragments.len();
        let posed = answer[..count].iter().filter(|&&pose| pose != 0).count();
        let steps = posed as u32 + u32::from(self.stage(answer).1 != Lamp::Level);
        let cubes: usize = self.fragments.iter().map(|it| it.cubes().count()).sum();
        // A lamp that cannot move takes no thought.
        let score = of_lessons.score - f64::from(!self.can_move_lamp)
            + FLOOR_EFFORT * f64::from(self.has_floor)
            + CANCEL_EFFORT * f64::from(self.cancels)
            + CUBE_EFFORT * cubes as f64
            + TUMBLE_EFFORT * f64::from(self.can_tumble) * count as f64;
        let technique = if self.cancels {
            CANCELLING
        } else if self.has_floor {
            TWO_VIEWS
        } else {
            OUTLINES
        };
        let stagings: f64 = (0..count).map(|it| self.poses(it).len() as f64).product();
        let tries = if self.lights_itself() { RANDOM_STAGINGS } else { Grade::RANDOM_TRIES };
        Grade { steps: steps.max(1), score, technique, luck: tries / stagings, ..of_lessons }
    }

    fn explain(&self, lesson: &Lesson<Deduction>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (index, pose) = lesson.slots[0];
        if index == self.fragments.len() {
            return about_lamp(Lamp::ALL[usize::from(pose)]).about(&["sign"]);
        }
        let Deduction { demand, fits, spoilt, settled } = &lesson.why;
        let (sign, miss) = (self.window(index), self.telling_misses(index, *demand, sheet));
        // A block that has been turned wrongly is mended at once, even ahead of those it rests on.
        let is_early = settled.iter().any(|&(it, pose)| sheet.value(it) != Some(pose));
        let grounds = match is_early {
            true => {
                Phrase::new("perspective.early", "Suppose that {settled} {settled:is|are} right.")
            }
            false => Phrase::new("perspective.settled", "{settled} {settled:is|are} right."),
        };
        let grounds = (!settled.is_empty())
            .then(|| grounds.with_list("settled", settled.iter().map(|it| letter(it.0))));
        let duties = [
            (
                demand.shade & sign,
                Phrase::new("perspective.shade", "Only {name} can darken {squares}."),
            ),
            (
                demand.shade & !sign,
                Phrase::new(
                    "perspective.cancel",
                    "Only {name} can cancel the shadow on {squares}.",
                ),
            ),
            (miss, Phrase::new("perspective.miss", "{name} must miss {squares}.")),
        ];
        let duties = duties.into_iter().filter(|it| it.0 != 0);
        let duties = duties.map(|(cast, words)| {
            words.with("name", letter(index)).with_list("squares", self.squares(index, cast))
        });
        let only = match fits {
            1 => Phrase::new("perspective.only", "Just one pose does that."),
            _ => Phrase::new(
                "perspective.supposed",
                "That leaves {fits} poses, and only one of them lets {others} fit beside it.",
            )
            .with("fits", *fits)
            .with_list("others", spoilt.iter().map(|&it| letter(it))),
        };
        let [facing, rolls] = self.stages(index, sheet.entry(index), pose);
        let arrows = |twists: &[Twist]| spaced(twists.iter().map(|twist| twist.arrow()));
        let press = Phrase::new("perspective.step", "Pick {name}, and press {twists}.")
            .with("twists", arrows(&[&facing[..], &rolls[..]].concat()));
        let taught = match (facing.is_empty(), rolls.is_empty()) {
            (true, _) => Phrase::new(
                "perspective.step.spin",
                "{name}'s wall shadow has the right shape, and {rolls} spins it into place.",
            ),
            (_, true) => Phrase::new(
                "perspective.step.face",
                "On {name}, {facing} brings the correct side to the front.",
            ),
            _ => Phrase::new(
                "perspective.step.both",
                "On {name}, {facing} brings the correct side to the front, and {rolls} spins it into place.",
            ),
        };
        let taught = taught.with("facing", arrows(&facing)).with("rolls", arrows(&rolls));
        let nudge =
            Phrase::new("perspective.nudge", "Which squares can only block {name} put right?");
        let [nudge, taught, press] =
            [nudge, taught, press].map(|it| it.with("name", letter(index)));
        let guidance = Phrase::sentences(grounds.into_iter().chain(duties));
        let told = |how| Phrase::sentences([guidance.clone(), only.clone(), how]);
        let words = Explanation { nudge, step: first_brief([taught, press].map(told)), guidance };
        let named =
            Vec::from_iter(self.squares(index, demand.shade | miss).map(|at| format!("sign-{at}")));
        let blocks = settled.iter().map(|it| it.0).chain([index]).map(fragment_id);
        let advice =
            words.advise(AdviceKind::Next).look_at(named.iter().cloned().chain(["sign".into()]));
        advice.rests_on(named).rests_on(blocks)
    }
}

impl Perspective {
    /// The squares of a cast as they are drawn, column by column.
    fn squares(&self, fragment: usize, cast: Cast) -> impl Iterator<Item = Square> {
        let first = self.first_column(fragment);
        (0..3).flat_map(move |x| {
            let rows =
                (0..).zip(self.rows()).filter(move |it| cast >> (COLUMN * x) >> it.1 & 1 == 1);
            rows.map(move |(row, _)| Square { row, column: (first + x) as u8 })
        })
    }

    /// A few of the squares to miss, which rule out as many poses as all of them do.
    fn telling_misses(&self, index: usize, demand: Demand, sheet: Sheet<Self>) -> Cast {
        let lamp = self.stage(&sheet.values().unwrap_or_default()).1;
        let mut rivals =
            Vec::from_iter(self.poses(index).into_iter().map(|it| self.cast(it, lamp)));
        rivals.retain(|&it| demand.shade & !it == 0 && !demand.allows(it));
        let mut told = 0;
        while let Some(square) = ones(rivals.iter().fold(0, |all, it| all | it) & demand.miss)
            .max_by_key(|&square| rivals.iter().filter(|&it| it >> square & 1 == 1).count())
        {
            told |= 1 << square;
            rivals.retain(|it| it & told == 0);
        }
        told
    }
}

fn about_lamp(lamp: Lamp) -> Explanation {
    let step = Phrase::new("perspective.lamp.step", "Hang the lamp {hook}.");
    Explanation::concluding(
        Phrase::new("perspective.lamp.nudge", "Look at how high the sign is."),
        Phrase::new(
            "perspective.lamp.guidance",
            "Shadows fall away from the light, so a high lamp throws them below the middle rows.",
        ),
        step.with("hook", lamp.name()),
    )
}
