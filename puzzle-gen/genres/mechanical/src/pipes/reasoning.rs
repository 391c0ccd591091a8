//! Settles each tile from what its sides meet.

use puzzlewright_kit::frames::fill_in::supposing::supposing_effort;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Inference, Web, only_value};
use puzzlewright_solver::pipes::Fit;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::{LOOPS, NEIGHBOURS, Pipes, REACH, SUPPOSING};

const TILE_EFFORT: f64 = 0.5;
const SIDE_EFFORT: f64 = 0.3;
const LOOP_EFFORT: f64 = 3.0;
const SUPPOSING_FACTOR: f64 = 2.0;
/// With no edge to start from, every tile takes longer.
const WRAPPING_FACTOR: f64 = 1.8;

/// How many lessons are looked through for a plainer one.
const LOOKED_AHEAD: usize = 24;

impl Tutor for Pipes {
    /// All that narrowed the tile.
    type Why = Vec<Inference>;
    const TECHNIQUES: &[&str] = &[NEIGHBOURS, LOOPS, SUPPOSING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Vec<Inference>>, OutOfFuel> {
        let web = self.0.web();
        let argument = web.argue(REACH, fuel);
        let weigh =
            |inference: &Inference| match (supposing_effort(inference), web.rule(inference.clue)) {
                (Some(effort), _) => (2, SUPPOSING_FACTOR * effort),
                (None, Fit::Whole(_)) => (1, LOOP_EFFORT),
                (None, _) => (0, SIDE_EFFORT),
            };
        let mut untold = vec![Vec::new(); self.slots()];
        let lessons = argument.inferences.iter().filter_map(|inference| {
            let tile = inference.variable;
            untold[tile].push(inference.clone());
            let shape = only_value(inference.left)?;
            let why = std::mem::take(&mut untold[tile]);
            let start = (0, if self.when_empty(tile) == Some(shape) { 0.0 } else { TILE_EFFORT });
            let (level, effort) =
                why.iter().map(weigh).fold(start, |all, it| (it.0.max(all.0), all.1 + it.1));
            let effort = if self.0.wraps { WRAPPING_FACTOR * effort } else { effort };
            Some(Lesson { level, ..Lesson::new(tile, shape, effort, why) })
        });
        Ok(Study::of(&web, &argument, self.plainest_first(&web, lessons.collect()), fuel))
    }

    fn solve_given(&self, entries: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.web().verdict_given(entries, fuel)
    }

    fn explain(&self, lesson: &Lesson<Vec<Inference>>, sheet: Sheet<Self>) -> Advice<Explanation> {
        self.explain_tile(lesson.slots[0], &lesson.why, sheet)
    }
}

impl Pipes {
    /// Brings forward each lesson that rests only on walls and on tiles that earlier ones have turned.
    fn plainest_first(
        &self,
        web: &Web<Fit>,
        mut lessons: Vec<Lesson<Vec<Inference>>>,
    ) -> Vec<Lesson<Vec<Inference>>> {
        let mut is_turned = vec![false; self.slots()];
        for done in 0..lessons.len() {
            let is_shown = |it: &Inference| {
                let mut others = web.scope(it.clue).iter().filter(|&&tile| tile != it.variable);
                !matches!(web.rule(it.clue), Fit::Joint(_)) || others.all(|&tile| is_turned[tile])
            };
            let mut ahead = lessons[done..].iter().take(LOOKED_AHEAD);
            let plain = ahead.position(|it| it.level == 0 && it.why.iter().all(is_shown));
            lessons[done..=done + plain.unwrap_or(0)].rotate_right(1);
            let (tile, shape) = lessons[done].slots[0];
            is_turned[tile] = self.when_empty(tile) != Some(shape);
        }
        lessons
    }
}
