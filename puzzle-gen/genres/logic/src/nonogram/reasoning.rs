//! Slides each line's runs back and forth, and sees what never changes.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, refutation, supposing_effort};
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Domain, Inference, Rule, only_value};
use puzzlewright_solver::nonogram::{EMPTY, PAINTED};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::{LINES, Nonogram, REACH, SUPPOSING};

const LOOK_EFFORT: f64 = 0.6;
const RUN_EFFORT: f64 = 0.5;
const CELL_EFFORT: f64 = 0.2;
/// A supposition must be hunted for across the grid.
const SUPPOSING_FACTOR: f64 = 12.0;
/// A cell that may still be either.
const UNKNOWN: Domain = 1 << EMPTY | 1 << PAINTED;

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

    /// By cell: what it can be, by the givens and the player's paint and crosses.
    fn marks(&self, sheet: Sheet<Self>) -> Vec<Domain> {
        let mark = |cell| sheet.entry(cell).or(self.given(cell));
        (0..self.slots()).map(|cell| mark(cell).map_or(UNKNOWN, |value| 1 << value)).collect()
    }

    /// What the board shows of each cell of a line, with its dots.
    fn on_board(&self, line: usize, sheet: Sheet<Self>) -> Vec<Domain> {
        let (marks, cells) = (self.marks(sheet), sheet.values().unwrap_or_default());
        let shown = |cell: usize| match marks[cell] {
            UNKNOWN if self.is_dotted((cell, EMPTY), &cells) => 1 << EMPTY,
            mark => mark,
        };
        self.0.cells_of(line).map(shown).collect()
    }

    /// Whether the board dots a cell that should be empty, as being in a line that is finished.
    fn is_dotted(&self, (cell, value): (usize, u8), cells: &[u8]) -> bool {
        let is_met = |line| self.0.lines().nth(line).is_some_and(|it| self.shows(line, it, cells));
        value == EMPTY && self.is_in_met_line(cell, is_met)
    }
}

impl Tutor for Nonogram {
    /// The first inference of a look at a line.
    type Why = Inference;
    const TECHNIQUES: &[&str] = &[LINES, SUPPOSING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Inference>, OutOfFuel> {
        let web = self.0.web();
        let argument = web.argue(REACH, fuel);
        let runs: Vec<usize> = self.0.lines().map(<[u8]>::len).collect();
        let known = &argument.domains;
        let lessons = argument.inferences.chunk_by(is_same_look).map(|look| {
            let first = look[0].clone();
            let effort = LOOK_EFFORT
                + RUN_EFFORT * runs[first.clue] as f64
                + CELL_EFFORT * look.len() as f64;
            let supposing = supposing_effort(&first).map(|effort| SUPPOSING_FACTOR * effort);
            Lesson::of_look(look, supposing.unwrap_or(effort), supposing.is_some().into(), first)
        });
        let is_full = self.full_lines();
        let (mut full, mut rest): (Vec<_>, Vec<_>) =
            lessons.partition(|it| it.why.supposition.is_none() && is_full[it.why.clue]);
        // A line that its runs fill needs nothing else, so it comes first.
        full.sort_by_key(|it| runs[it.why.clue]);
        let mut is_told = vec![false; known.len()];
        for Lesson { slots, why, .. } in &mut full {
            let cells = web.scope(why.clue).iter().copied();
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

    fn goes_without_saying(&self, lesson: &Lesson<Inference>, sheet: Sheet<Self>) -> bool {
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
        let (web, width, marks) = (self.0.web(), usize::from(self.0.width()), self.marks(sheet));
        let is_broken = |&line: &usize| {
            let mut held = Vec::from_iter(web.scope(line).iter().map(|&at| marks[at]));
            web.rule(line).narrow(&mut held).is_err() || held.contains(&0)
        };
        let (clue, line) =
            self.line([cell % width, width + cell / width].into_iter().find(is_broken)?);
        let words = Explanation {
            nudge: Phrase::new("nonogram.slip.nudge", "Something is wrong in {line}."),
            guidance: Phrase::new(
                "nonogram.slip.guidance",
                "Can the runs of {line} still fit round your marks?",
            ),
            step: Phrase::new(
                "nonogram.slip",
                "The runs of {line} cannot fit round your marks. Rub out {cell}.",
            ),
        };
        let words = words.with("line", line).with("cell", self.name(cell));
        Some(words.mistake_in(&[clue, self.name(cell)]))
    }

    fn solve_given(&self, entries: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.web().verdict_given(entries, fuel)
    }

    fn explain(&self, lesson: &Lesson<Inference>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let claim = |cell, values| {
            let words = match only_value(values) {
                Some(PAINTED) => Phrase::new("nonogram.is-painted", "{cell} is painted"),
                _ => Phrase::new("nonogram.is-empty", "{cell} is empty"),
            };
            words.with("cell", self.name(cell))
        };
        if let Some(account) = refutation(self, &lesson.why, claim, |line| self.line(line)) {
            return account.advice();
        }
        let line = lesson.why.clue;
        let before = self.on_board(line, sheet);
        let mut after = before.clone();
        // A wrong mark is mended before any lesson, so the runs fit.
        let _ = self.0.web().rule(line).narrow(&mut after);
        // The reason for a cross is the runs round it, so any paint that they lack is told too.
        let found = self.0.cells_of(line).enumerate().filter_map(|(at, cell)| {
            let value = only_value(after[at]).filter(|_| before[at] == UNKNOWN)?;
            (value == PAINTED || lesson.slots.contains(&(cell, value))).then_some((at, value))
        });
        self.explain_line(line, &before, found.collect()).advice().look_at([self.line(line).0])
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::catalogue::Entry;

    /// The next hint, which is about a run of 3 in a first column of 4 cells.
    fn hint_after(moves: &[&str]) -> String {
        let mut game = Entry::of::<super::Nonogram>().import("3x4:3/1.1//2/1/1/1").unwrap().play();
        moves.iter().for_each(|action| drop(game.act(action).unwrap()));
        game.advise().unwrap().reason.step.to_string()
    }

    #[test]
    fn a_hint_argues_from_the_marks_on_the_board() {
        assert!(hint_after(&[]).contains("must lie within rows 1–4"));
        assert!(hint_after(&["paint r1c1"]).contains("anchored at the edge, so it fills rows 1–3"));
        assert!(hint_after(&["cross r4c1"]).contains("has room only at rows 1–3"));
    }
}
