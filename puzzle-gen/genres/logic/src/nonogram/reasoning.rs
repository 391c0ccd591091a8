//! Slides each line's runs back and forth, and sees what never changes.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, refutation, supposing_effort};
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Domain, Inference, Rule, only_value};
use puzzlewright_solver::nonogram::{EMPTY, PAINTED};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, Verdict};

use super::{LINES, Nonogram, REACH, SUPPOSING};

const LOOK_EFFORT: f64 = 0.6;
const RUN_EFFORT: f64 = 0.5;
const CELL_EFFORT: f64 = 0.2;
/// A supposition must be hunted for across the grid.
const SUPPOSING_FACTOR: f64 = 12.0;

#[derive(Clone)]
pub struct Look {
    first: Inference,
    /// What each cell of the line could be before.
    before: Vec<Domain>,
}

impl Nonogram {
    /// By line: whether its runs, with a gap between each, take all of it.
    fn full_lines(&self) -> Vec<bool> {
        let is_full = |(line, runs): (usize, &[u8])| {
            let needed: usize = runs.iter().map(|&run| usize::from(run) + 1).sum();
            needed == self.0.cells_of(line).count() + 1
        };
        self.0.lines().enumerate().map(is_full).collect()
    }

    /// Whether a cell's column or row is finished, so that the board dots it.
    pub(super) fn is_in_met_line(&self, cell: usize, is_met: impl Fn(usize) -> bool) -> bool {
        let width = usize::from(self.0.width());
        is_met(cell % width) || is_met(width + cell / width)
    }

    /// Whether the board dots a cell that should be empty, as being in a line that is finished.
    fn is_dotted(&self, (cell, value): (usize, u8), cells: &[u8]) -> bool {
        let is_met = |line| self.0.lines().nth(line).is_some_and(|it| self.shows(line, it, cells));
        value == EMPTY && self.is_in_met_line(cell, is_met)
    }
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
            let before = web.scope(first.clue).iter().map(|&cell| known[cell]).collect();
            look.iter().for_each(|it| known[it.variable] = it.left);
            let effort = LOOK_EFFORT
                + RUN_EFFORT * runs[first.clue] as f64
                + CELL_EFFORT * look.len() as f64;
            let supposing = supposing_effort(&first).map(|effort| SUPPOSING_FACTOR * effort);
            Lesson::of_look(
                look,
                supposing.unwrap_or(effort),
                supposing.is_some().into(),
                Look { first, before },
            )
        });
        let is_full = self.full_lines();
        let (mut full, mut rest): (Vec<_>, Vec<_>) = lessons
            .partition(|it| it.why.first.supposition.is_none() && is_full[it.why.first.clue]);
        // A line that its runs fill needs nothing else, so it comes first.
        full.sort_by_key(|it| runs[it.why.first.clue]);
        let mut is_told = vec![false; known.len()];
        for Lesson { slots, why, .. } in &mut full {
            let cells = web.scope(why.first.clue).iter().copied();
            why.before = cells.clone().map(|cell| web.domains()[cell]).collect();
            let untold = cells.filter(|&cell| !std::mem::replace(&mut is_told[cell], true));
            *slots = untold.filter_map(|cell| Some((cell, only_value(known[cell])?))).collect();
        }
        rest.iter_mut().for_each(|lesson| lesson.slots.retain(|it| !is_told[it.0]));
        full.append(&mut rest);
        let mut cells = Vec::from_iter((0..known.len()).map(|it| self.given(it).unwrap_or(EMPTY)));
        full.retain(|lesson| {
            let is_idle = lesson.slots.iter().all(|&it| self.is_dotted(it, &cells));
            lesson.slots.iter().for_each(|&(cell, value)| cells[cell] = value);
            !is_idle
        });
        Ok(Study::of(&web, &argument, full, fuel))
    }

    fn goes_without_saying(&self, lesson: &Lesson<Look>, sheet: Sheet<Self>) -> bool {
        sheet.values().is_some_and(|cells| {
            let is_marked = |(cell, value)| {
                cells[cell] == value && (value == PAINTED || sheet.entry(cell).is_some())
            };
            lesson
                .slots
                .iter()
                .all(|&it| is_marked(it) || cells[it.0] == EMPTY && self.is_dotted(it, &cells))
        })
    }

    /// It names a line through the cell whose runs no longer fit, if there is one.
    fn explain_mistake(
        &self,
        cell: usize,
        _: &[u8],
        sheet: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        let (web, width, cells) = (self.0.web(), usize::from(self.0.width()), sheet.values()?);
        let marks = |at: usize| match cells[at] == PAINTED || sheet.entry(at).is_some() {
            true => 1 << cells[at],
            false => web.domains()[at],
        };
        let is_broken = |&line: &usize| {
            let mut held = Vec::from_iter(web.scope(line).iter().map(|&at| marks(at)));
            web.rule(line).narrow(&mut held).is_err() || held.contains(&0)
        };
        let (clue, line) =
            self.line([cell % width, width + cell / width].into_iter().find(is_broken)?);
        let [nudge, guidance, step] = [
            Phrase::new("nonogram.slip.nudge", "Something is wrong in {line}."),
            Phrase::new(
                "nonogram.slip.guidance",
                "Can the runs of {line} still fit round your marks?",
            ),
            Phrase::new(
                "nonogram.slip",
                "The runs of {line} cannot fit round your marks. Rub out {cell}.",
            ),
        ]
        .map(|it| it.with("line", line.clone()).with("cell", self.name(cell)));
        let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Mistake);
        Some(advice.look_at([&clue]).rests_on([clue, self.name(cell)]))
    }

    fn solve_given(&self, entries: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.web().verdict_given(entries, fuel)
    }

    fn explain(&self, lesson: &Lesson<Look>, _: Sheet<Self>) -> Advice<Explanation> {
        let Look { first, before } = &lesson.why;
        let claim = |cell, values| {
            let words = match only_value(values) {
                Some(PAINTED) => Phrase::new("nonogram.is-painted", "{cell} is painted"),
                _ => Phrase::new("nonogram.is-empty", "{cell} is empty"),
            };
            words.with("cell", self.name(cell))
        };
        refutation(self, first, claim, |line| self.line(line)).map_or_else(
            || {
                self.explain_line(first.clue, before, &lesson.slots)
                    .advice()
                    .look_at([self.line(first.clue).0])
            },
            Account::advice,
        )
    }
}
