//! Settles the lamp, and then the fragments from the left: each must finish the columns that no later
//! one reaches, and darken none too much.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::template::{Explanation, FalseLead, Fork, Grade, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel};

use super::palette::shadow_id;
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
        let posed = answer[..count].iter().filter(|&&pose| pose != 0 || self.has_palette()).count();
        let steps = posed as u32 + u32::from(self.stage(answer).1 != Lamp::Level);
        let cubes: usize = self.fragments.iter().map(|it| it.solid.cubes().count()).sum();
        // A lamp that cannot move takes no thought.
        let score = of_lessons.score - f64::from(!self.can_move_lamp)
            + CUBE_EFFORT * cubes as f64
            + TUMBLE_EFFORT * f64::from(self.can_tumble) * count as f64;
        let technique = if self.stride < 3 && count > 1 { SHARING } else { OUTLINES };
        let ways =
            |it| if self.has_palette() { self.shadows(it).len() } else { self.poses(it).len() };
        let stagings = (0..count).map(|it| ways(it) as f64).product();
        Grade { steps: steps.max(1), score, technique, ..of_lessons }.one_in(stagings)
    }

    fn explain_mistake(&self, index: usize, _: &[u8]) -> Option<Advice<Explanation>> {
        let [nudge, guidance, step] = [
            Phrase::new("perspective.slip", "One of your shadows is wrong."),
            Phrase::new(
                "perspective.slip.guidance",
                "With this shadow of {name}, the sign cannot be finished.",
            ),
            Phrase::new("perspective.slip.step", "Take it off the sign."),
        ];
        let words = Explanation::concluding(nudge, guidance.with("name", letter(index)), step);
        let advice = words.advise(AdviceKind::Mistake).look_at(["sign"]);
        Some(advice.rests_on(["sign".into(), fragment_id(index)]))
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
                "Look for the side of the block that has the shape of the rings.",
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
        let fails_later = |it: &FalseLead<u8>| it.length > 0;
        let why = match stuck {
            Some(stuck) if stuck == index + 1 && lesson.why.false_leads.len() == 1 => Phrase::new(
                "perspective.rival",
                "Two shadows do that, but the other leaves {stuck} with no way to finish {gap:column|columns} {gap}.",
            )
            .with_list("gap", self.own_columns(stuck).map(|column| column + 1))
            .with("stuck", letter(stuck)),
            Some(stuck) if lesson.why.false_leads.iter().any(fails_later) => Phrase::new(
                "perspective.rivals.several",
                "More than one shadow does that. But after any other, some block up to {stuck} has no way to finish its column.",
            )
            .with("stuck", letter(stuck)),
            Some(stuck) => Phrase::new(
                "perspective.rivals",
                "Several shadows do that, but all the others leave {stuck} with no way to finish {gap:column|columns} {gap}.",
            )
            .with_list("gap", self.own_columns(stuck).map(|column| column + 1))
            .with("stuck", letter(stuck)),
            None => Phrase::new(
                "perspective.only",
                "Just one of its shadows fits without spilling over.",
            ),
        };
        let twists =
            self.way(index, sheet.entry(index), pose).into_iter().map(|twist| twist.arrow());
        let step = match self.has_palette() {
            true => Phrase::new(
                "perspective.step.palette",
                "Give {name} the shadow that covers {squares}.",
            )
            .with_list(
                "squares",
                self.covered(index, self.poses(index)[usize::from(pose)].on_wall(Lamp::Level)),
            ),
            false => Phrase::new("perspective.step", "Under {name}, press {twists}.")
                .with("twists", spaced(twists)),
        };
        let nudge =
            Phrase::new("perspective.nudge", "Compare block {name} with its part of the sign.");
        let [nudge, guidance, step] = [nudge, guidance.with_list("columns", own), step]
            .map(|it| it.with("name", letter(index)));
        let advice = Explanation::concluding(nudge, guidance, Phrase::sentences([why, step]))
            .advise(AdviceKind::Next);
        let overlapping = index.checked_sub(1).filter(|_| self.stride < 3);
        let blocks = [index].into_iter().chain(overlapping).chain(stuck).map(fragment_id);
        let is_on_show = self.has_palette() && self.in_hand(sheet) == index;
        let tile = self.shadow_number(index, pose).filter(|_| is_on_show).map(shadow_id);
        let bar = format!("bar{}", letter(index));
        advice.look_at([bar, "sign".into()]).rests_on(["sign"]).rests_on(blocks).rests_on(tile)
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
