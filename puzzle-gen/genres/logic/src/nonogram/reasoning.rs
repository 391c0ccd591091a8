//! Slides each line's runs back and forth, and sees what never changes.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, refutation, supposing_effort};
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Inference, only_value};
use puzzlewright_solver::nonogram::{EMPTY, PAINTED};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::{LINES, Nonogram, REACH, SUPPOSING};

const LOOK_EFFORT: f64 = 0.6;
const RUN_EFFORT: f64 = 0.5;
const CELL_EFFORT: f64 = 0.2;
/// A supposition must be hunted for across the grid.
const SUPPOSING_FACTOR: f64 = 12.0;

#[derive(Clone)]
pub struct Look {
    first: Inference,
    /// Whether anything was known of the line before.
    is_marked: bool,
}

impl Tutor for Nonogram {
    type Why = Look;
    const TECHNIQUES: &[&str] = &[LINES, SUPPOSING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Look>, OutOfFuel> {
        let web = self.0.web();
        let argument = web.argue(REACH, fuel);
        let runs: Vec<usize> = self.0.lines().map(<[u8]>::len).collect();
        let mut known = web.domains().to_vec();
        let lessons = argument.inferences.chunk_by(is_same_look).map(|look| {
            let first = look[0].clone();
            let is_marked = web.scope(first.clue).iter().any(|&cell| known[cell].is_power_of_two());
            look.iter().for_each(|it| known[it.variable] = it.left);
            let effort = LOOK_EFFORT
                + RUN_EFFORT * runs[first.clue] as f64
                + CELL_EFFORT * look.len() as f64;
            let supposing = supposing_effort(&first).map(|effort| SUPPOSING_FACTOR * effort);
            Lesson::of_look(
                look,
                supposing.unwrap_or(effort),
                supposing.is_some().into(),
                Look { first, is_marked },
            )
        });
        Ok(Study::of(&web, &argument, lessons.collect(), fuel))
    }

    fn solve_given(&self, entries: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.web().verdict_given(entries, fuel)
    }

    fn explain(&self, lesson: &Lesson<Look>, _: Sheet<Self>) -> Advice<Explanation> {
        let Look { first, is_marked } = &lesson.why;
        let claim = |cell, values| self.claim(only_value(values).unwrap_or(EMPTY), &[cell], 1);
        refutation(self, first, claim, |line| self.line(line)).map_or_else(
            || {
                self.explain_line(first.clue, *is_marked, &lesson.slots)
                    .advice()
                    .look_at([self.line(first.clue).0])
            },
            Account::advice,
        )
    }
}

impl Nonogram {
    fn explain_line(&self, line: usize, is_marked: bool, cells: &[(usize, u8)]) -> Account {
        let (runs, (id, place)) = (self.0.lines().nth(line).unwrap_or_default(), self.line(line));
        let slack = self.0.cells_of(line).count() + 1
            - runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>();
        let method = match (runs, slack, is_marked) {
            ([], ..) => Phrase::new("nonogram.method.none", "{Line} has no runs."),
            (_, 0, _) => Phrase::new(
                "nonogram.method.exact",
                "The {runs:run|runs} of {runs} {runs:fills|fill, with their gaps,} {line} exactly.",
            ),
            (.., false) => Phrase::new(
                "nonogram.method.overlap",
                "In {line}, the {runs:run|runs} of {runs} can slide by only {slack} {slack:cell|cells}. A run that is longer than that covers its middle wherever it lies.",
            ),
            (.., true) => Phrase::new(
                "nonogram.method.marked",
                "Try each way to fit the {runs:run|runs} round what is marked in {line}, and see which cells come out the same.",
            ),
        };
        let method = method
            .with("line", place.clone())
            .with_list("runs", runs.iter().copied())
            .with("slack", slack);
        let stride = self.0.cells_of(line).take(2).reduce(usize::abs_diff).unwrap_or(1);
        let claims = [PAINTED, EMPTY].into_iter().filter_map(|value| {
            let cells: Vec<usize> =
                cells.iter().filter(|it| it.1 == value).map(|it| it.0).collect();
            (!cells.is_empty()).then(|| self.claim(value, &cells, stride))
        });
        let so = Phrase::new("nonogram.so", "In every case, {claims}.").with_list("claims", claims);
        Account {
            place,
            reason: Phrase::sentences([method.clone(), so]),
            method,
            premises: [id]
                .into_iter()
                .chain(self.0.cells_of(line).map(|cell| self.name(cell)))
                .collect(),
        }
    }

    /// Three or more cells in a row, which lie `stride` apart, are told by their ends.
    fn claim(&self, value: u8, cells: &[usize], stride: usize) -> Phrase {
        let words = match value {
            PAINTED => Phrase::new("nonogram.are-painted", "{cells} {count:is|are} painted"),
            _ => Phrase::new("nonogram.are-empty", "{cells} {count:is|are} empty"),
        };
        let names = cells.chunk_by(|one, next| one + stride == *next).flat_map(|run| match *run {
            [first, _, .., last] => vec![format!("{}–{}", self.name(first), self.name(last))],
            _ => run.iter().map(|&cell| self.name(cell).into()).collect(),
        });
        words.with_list("cells", names).with("count", cells.len())
    }
}
