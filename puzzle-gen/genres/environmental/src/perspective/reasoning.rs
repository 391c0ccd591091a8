//! The proof and the grade, and each fragment's reason in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::template::{Explanation, Grade, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, Square};

use super::deduction::{Deduction, Spot};
use super::solid::{Lamp, Solid};
use super::{OUTLINES, Perspective, SHARING};

/// Effort for each cube of a fragment, and for being able to tumble it.
const CUBE_EFFORT: f64 = 0.3;
const TUMBLE_EFFORT: f64 = 1.0;
/// The different stagings that the random player comes upon, when each is marked at once.
const RANDOM_STAGINGS: f64 = 40.0;

impl Tutor for Perspective {
    type Why = Deduction;

    const READY: Phrase =
        Phrase::new("perspective.ready", "The shadows will make the sign, so light it.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Deduction>, OutOfFuel> {
        let poses: Vec<_> =
            (0..self.fragments.len()).map(|fragment| self.poses(fragment)).collect();
        let verdict = follow_forks(|chosen| self.ways_on(&poses, chosen), fuel);
        let lamp = verdict.clone().unique().map(|forks| (forks[0].choice, forks[0].effort()));
        // The lamp is chosen first, and is the last slot.
        let verdict =
            verdict.map(|forks| forks[1..].iter().chain(&forks[..1]).map(|it| it.choice).collect());
        let lessons = lamp.and_then(|(hook, effort)| {
            let steps = self.deductions(&poses, Lamp::ALL[usize::from(hook)])?.into_iter();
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
        let cubes: usize = self.fragments.iter().map(|it| it.solid.cubes().count()).sum();
        // A lamp that cannot move takes no thought.
        let score = of_lessons.score - f64::from(!self.can_move_lamp)
            + CUBE_EFFORT * cubes as f64
            + TUMBLE_EFFORT * f64::from(self.can_tumble) * count as f64;
        let technique = if self.stride < 3 && count > 1 { SHARING } else { OUTLINES };
        let stagings: f64 = (0..count).map(|it| self.poses(it).len() as f64).product();
        let tries = if self.lights_itself() { RANDOM_STAGINGS } else { Grade::RANDOM_TRIES };
        Grade { steps: steps.max(1), score, technique, luck: tries / stagings, ..of_lessons }
    }

    fn explain(&self, lesson: &Lesson<Deduction>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (index, pose) = lesson.slots[0];
        if index == self.fragments.len() {
            return about_lamp(Lamp::ALL[usize::from(pose)]).about(&["sign"]);
        }
        let why = &lesson.why;
        // A block that has been turned wrongly is mended at once, even ahead of those it rests on.
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let is_early = why.settled.iter().any(|&(it, shadow)| solids[it].on_wall(lamp) != shadow);
        let own = match (why.settled.is_empty(), why.own_rings.is_empty()) {
            _ if is_early => Phrase::new(
                "perspective.guidance.early",
                "Work out {settled} first, from the edge inward. That leaves {name} to finish {columns:column|columns} {columns}.",
            ),
            (true, false) => Phrase::new(
                "perspective.guidance.first",
                "Only {name} reaches {columns:column|columns} {columns}, so there it shades just {rings}.",
            ),
            (false, false) => Phrase::new(
                "perspective.guidance",
                "With {settled} in place, only {name} can finish {columns:column|columns} {columns}: there it shades just {rings}.",
            ),
            (_, true) => Phrase::new(
                "perspective.guidance.bare",
                "No ring in {columns:column|columns} {columns} is left for {name}, so it casts nothing there.",
            ),
        };
        let clear =
            Phrase::new("perspective.clear", "It must miss {squares}: no ring is free there.");
        let crowded = Phrase::new(
            "perspective.crowded",
            "It must shade {squares} too: there are as many rings left there as blocks to fill them.",
        );
        let shared = [(clear, &why.clear), (crowded, &why.crowded)]
            .into_iter()
            .filter(|it| !it.1.is_empty());
        let shared = shared.map(|(words, spots)| words.with_list("squares", self.squares(spots)));

        let way = self.way(index, sheet.entry(index), pose);
        let only = Phrase::new("perspective.only", "Just one way of standing does that.");
        let press = Phrase::new("perspective.step", "Pick {name}, and press {twists}.")
            .with("twists", spaced(way.iter().map(|twist| twist.arrow())));
        let nudge = Phrase::new("perspective.nudge", "Which rings can only block {name} fill?");
        let own = own
            .with_list("columns", why.own_columns.iter().map(|column| column + 1))
            .with_list("rings", self.squares(&why.own_rings))
            .with_list("settled", why.settled.iter().map(|it| letter(it.0)));
        let [nudge, own, press] = [nudge, own, press].map(|it| it.with("name", letter(index)));
        let step = Phrase::sentences(shared.chain([only, press]));
        let advice = Explanation::concluding(nudge, own, step).advise(AdviceKind::Next);
        let named =
            [&why.own_rings, &why.clear, &why.crowded].into_iter().flat_map(|it| self.squares(it));
        let bar = format!("bar{}", letter(index));
        (advice.look_at([bar.clone(), "sign".into()]))
            .rests_on([bar])
            .rests_on(named.map(|at| format!("sign-{at}")))
    }
}

impl Perspective {
    fn squares(&self, spots: &[Spot]) -> impl Iterator<Item = Square> {
        let top = self.rows_in_view().0;
        spots
            .iter()
            .map(move |&[x, y]| Square { row: top.saturating_sub(y as u8), column: x as u8 })
    }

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
