//! Settles the lamp, and then the fragments from the left: each must finish the columns that no later
//! one reaches, and darken none too much.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::template::{Explanation, Fork, Grade, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel};

use super::solid::{Lamp, Solid};
use super::view::fragment_id;
use super::{OUTLINES, Perspective, SHARING};

/// Effort for each cube of a fragment, and for being able to tumble it.
const CUBE_EFFORT: f64 = 0.3;
const TUMBLE_EFFORT: f64 = 1.0;

impl Tutor for Perspective {
    type Why = Fork<u8>;

    const READY: Phrase =
        Phrase::new("perspective.ready", "The shadows will make the sign, so light it.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Fork<u8>>, OutOfFuel> {
        let poses: Vec<_> =
            (0..self.fragments.len()).map(|fragment| self.poses(fragment)).collect();
        let verdict = follow_forks(|chosen| self.ways_on(&poses, chosen), fuel);
        let forks = verdict.clone().unique().unwrap_or_default();
        // The lamp is chosen first, and is the last slot.
        let verdict =
            verdict.map(|forks| forks[1..].iter().chain(&forks[..1]).map(|it| it.choice).collect());
        let slots = [poses.len()].into_iter().chain(0..poses.len());
        let lesson =
            |(slot, fork): (usize, Fork<u8>)| Lesson::new(slot, fork.choice, fork.effort(), fork);
        Ok(Study::new(verdict, |_| Some(slots.zip(forks).map(lesson).collect())))
    }

    fn grade(&self, answer: &[u8], of_lessons: Grade) -> Grade {
        let count = self.fragments.len();
        let posed = answer[..count].iter().filter(|&&pose| pose != 0).count();
        let steps = posed as u32 + u32::from(self.stage(answer).1 != Lamp::Level);
        let cubes: usize = self.fragments.iter().map(|it| it.solid.cubes().count()).sum();
        // A lamp that cannot move takes no thought.
        let score = of_lessons.score - f64::from(!self.can_move_lamp)
            + CUBE_EFFORT * cubes as f64
            + TUMBLE_EFFORT * f64::from(self.can_tumble) * count as f64;
        let technique = if self.stride < 3 && count > 1 { SHARING } else { OUTLINES };
        let stagings = (0..count).map(|it| self.poses(it).len() as f64).product();
        Grade { steps: steps.max(1), score, technique, ..of_lessons }.one_in(stagings)
    }

    fn explain(&self, lesson: &Lesson<Fork<u8>>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (index, pose) = lesson.slots[0];
        if index == self.fragments.len() {
            return about_lamp(Lamp::ALL[usize::from(pose)]).about(&["sign"]);
        }
        let own = self.own_columns(index).map(|column| column + 1);
        let guidance = match (self.fragments.len(), index) {
            (1, _) => Phrase::new(
                "perspective.guidance.lone",
                "Picture the block from each side, and look for the shape of the rings.",
            ),
            (_, 0) => Phrase::new(
                "perspective.guidance.first",
                "Only {name} reaches {columns:column|columns} {columns}, so it must fill every ring there.",
            ),
            _ => Phrase::new(
                "perspective.guidance",
                "With the blocks before it in place, {name} must finish {columns:column|columns} {columns}.",
            ),
        };
        let stuck = lesson.why.false_leads.iter().map(|it| index + it.length + 1).max();
        let why = match stuck {
            Some(stuck) => Phrase::new(
                "perspective.rivals",
                "More than one of its shadows does, but the wrong ones jam the sign by block {stuck}.",
            )
            .with("stuck", letter(stuck)),
            None => Phrase::new(
                "perspective.only",
                "Just one of its shadows fits without spilling over.",
            ),
        };
        let twists =
            self.way(index, sheet.entry(index), pose).into_iter().map(|twist| twist.arrow());
        let step = Phrase::new("perspective.step", "Under {name}, press {twists}.")
            .with("twists", spaced(twists));
        let nudge =
            Phrase::new("perspective.nudge", "Compare block {name} with its part of the sign.");
        let [nudge, guidance, step] = [nudge, guidance.with_list("columns", own), step]
            .map(|it| it.with("name", letter(index)));
        let advice = Explanation::concluding(nudge, guidance, Phrase::sentences([why, step]))
            .advise(AdviceKind::Next);
        let overlapping = index.checked_sub(1).filter(|_| self.stride < 3);
        let blocks = [index].into_iter().chain(overlapping).chain(stuck).map(fragment_id);
        advice.look_at([fragment_id(index), "sign".into()]).rests_on(["sign"]).rests_on(blocks)
    }
}

impl Perspective {
    /// The columns that a fragment is the last to reach.
    fn own_columns(&self, fragment: usize) -> std::ops::Range<usize> {
        let width = if fragment + 1 == self.fragments.len() { 3 } else { self.stride.into() };
        self.first_column(fragment)..self.first_column(fragment) + width
    }

    /// The hooks for the lamp; or after that, the `poses` that the next fragment could take.
    pub(super) fn ways_on(&self, poses: &[Vec<Solid>], chosen: &[u8]) -> Option<Vec<u8>> {
        let Some((&hook, posed)) = chosen.split_first() else {
            return Some(self.hooks().iter().map(|&hook| hook as u8).collect());
        };
        let (lamp, next) = (Lamp::ALL[usize::from(hook)], posed.len());
        let (options, first) = (poses.get(next)?, self.first_column(next));
        let wall =
            self.wall(posed.iter().zip(poses).map(|(&it, all)| all[usize::from(it)].on_wall(lamp)));
        let fits = |solid: &Solid| {
            let mut cast = [wall[first], wall[first + 1], wall[first + 2]];
            solid
                .on_wall(lamp)
                .squares()
                .for_each(|[x, y]| cast[usize::from(x)][usize::from(y)] += 1);
            let is_within = |column: usize| {
                cast[column].iter().zip(&self.sign[first + column]).all(|(is, most)| is <= most)
            };
            self.own_columns(next).all(|column| cast[column - first] == self.sign[column])
                && (0..3).all(is_within)
                && self.fragments[next].suits_floor(*solid)
        };
        Some((0..).zip(options).filter(|(_, solid)| fits(solid)).map(|it| it.0).collect())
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
