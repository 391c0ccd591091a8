//! What one look at a line shows, in words.

use std::ops::Range;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn};
use puzzlewright_kit::lists::grouped;
use puzzlewright_kit::template::first_brief;
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::nonogram::{EMPTY, PAINTED};

use super::Nonogram;
use super::slide::{Reason, Slide};

/// A line that is being explained.
struct Line<'a> {
    runs: &'a [u8],
    slide: Slide<'a>,
    length: usize,
    is_row: bool,
}

impl Nonogram {
    /// Why some cells of a line are as they are `found`, each by its place along it, given what the
    /// board showed `before`.
    pub(super) fn explain_line(
        &self,
        line: usize,
        before: &[Domain],
        found: Vec<(usize, u8)>,
    ) -> Account {
        let (runs, (id, place)) = (self.0.lines().nth(line).unwrap_or_default(), self.line(line));
        let is_row = line >= self.0.width().into();
        let told = Line { runs, slide: Slide::new(runs, before), length: before.len(), is_row };
        let (method, reasons) = told.argument(found);
        let take = Phrase::new("nonogram.take", "{Line}:").with("line", place.clone());
        // Where all the reasons are too long for a hint, the first ones stand for the rest.
        let first = |count: usize| {
            let rest = Phrase::new("nonogram.likewise", "The rest follows in the same way.");
            let reasons =
                reasons[..count].iter().cloned().chain((count < reasons.len()).then_some(rest));
            Phrase::sentences([take.clone()].into_iter().chain(reasons))
        };
        let reason = first_brief((1..=reasons.len()).rev().map(first));
        let cells = self.0.cells_of(line).map(|cell| self.name(cell));
        Account { reason, place, method, premises: [id].into_iter().chain(cells).collect() }
    }
}

impl Line<'_> {
    /// What to look for, and a sentence for each reason. `found` holds places along the line.
    fn argument(&self, mut found: Vec<(usize, u8)>) -> (Phrase, Vec<Phrase>) {
        let needed: usize = self.runs.iter().map(|&run| usize::from(run) + 1).sum();
        if self.runs.is_empty() {
            let words = Phrase::new("nonogram.none", "It has no runs, so all of it is empty.");
            return (words.clone(), vec![words]);
        }
        if needed == self.length + 1 {
            let words = Phrase::new(
                "nonogram.exact",
                "The {runs:run|runs} of {runs} {runs:fills|fill, with single gaps,} all {length} cells exactly.",
            );
            let method = Phrase::new(
                "nonogram.method.exact",
                "Add up its runs, and a gap between each two.",
            );
            return (
                method,
                vec![
                    words.with_list("runs", self.runs.iter().copied()).with("length", self.length),
                ],
            );
        }
        found.sort_by_key(|it| it.1 != PAINTED);
        let groups =
            grouped(found.into_iter().map(|(cell, value)| (self.slide.reason(cell, value), cell)));
        let method = method(groups.first().map_or(Reason::Unreached, |it| it.0));
        (method, groups.iter().map(|(reason, cells)| self.sentence(*reason, cells)).collect())
    }

    fn sentence(&self, reason: Reason, cells: &[usize]) -> Phrase {
        let words = match reason {
            Reason::Pinned(run) => self
                .pinned(run)
                .with("run", self.run(run))
                .with("room", self.stretch(self.slide.room(run))),
            Reason::Overlap(run) => Phrase::new(
                "nonogram.overlap",
                "{Run} must lie within {room}, so it always covers {core}.",
            )
            .with("run", self.run(run))
            .with("room", self.stretch(self.slide.room(run)))
            .with("core", self.stretch(self.slide.core(run))),
            Reason::Stretch => Phrase::new(
                "nonogram.stretch",
                "More than one run could lie at {cells}, but one of them always does.",
            ),
            Reason::Finished => {
                Phrase::new("nonogram.finished", "Every run is in place, so cross out the rest.")
            }
            Reason::Closed => Phrase::new(
                "nonogram.closed",
                "A complete run ends in a gap, so cross out {cells}.",
            ),
            Reason::Cramped => Phrase::new(
                "nonogram.cramped",
                "No run that is left is short enough for {cells}, so cross {count:it|them} out.",
            ),
            Reason::Unreached => Phrase::new(
                "nonogram.unreached",
                "No run can reach {cells}, so cross {count:it|them} out.",
            ),
        };
        words.with("cells", self.places(cells)).with("count", cells.len())
    }

    /// Why a run has only one place.
    fn pinned(&self, run: usize) -> Phrase {
        let Range { start, end } = self.slide.room(run);
        let is_painted = |cell| self.slide.is(cell, PAINTED);
        if start == 0 && is_painted(start) || end == self.length && is_painted(end - 1) {
            Phrase::new("nonogram.edge", "{Run} is anchored at the edge, so it fills {room}.")
        } else if start > 0 && self.slide.is(start - 1, EMPTY) && is_painted(start)
            || self.slide.is(end, EMPTY) && is_painted(end - 1)
        {
            Phrase::new(
                "nonogram.anchored",
                "{Run} is anchored against a cross, so it fills {room}.",
            )
        } else {
            Phrase::new("nonogram.pinned", "{Run} has room only at {room}.")
        }
    }

    /// A run by its length, and by its place among others of that length.
    fn run(&self, run: usize) -> Phrase {
        let length = self.runs[run];
        let words =
            match (self.runs[..run].contains(&length), self.runs[run + 1..].contains(&length)) {
                (false, false) => Phrase::new("nonogram.run", "the {length}"),
                (false, true) => Phrase::new("nonogram.run.first", "the first {length}"),
                (true, false) => Phrase::new("nonogram.run.last", "the last {length}"),
                (true, true) => {
                    Phrase::new("nonogram.run.middle", "the {length} in place {place} of the clue")
                }
            };
        words.with("length", length).with("place", run + 1)
    }

    fn stretch(&self, cells: Range<usize>) -> Phrase {
        self.places(&Vec::from_iter(cells))
    }

    /// Cells by the lines that cross there. Those that lie together are told by their ends.
    fn places(&self, cells: &[usize]) -> Phrase {
        let words = match self.is_row {
            true => Phrase::new("nonogram.columns", "{count:column|columns} {numbers}"),
            false => Phrase::new("nonogram.rows", "{count:row|rows} {numbers}"),
        };
        let numbers = cells.chunk_by(|one, next| one + 1 == *next).map(|run| match *run {
            [first, .., last] => format!("{}–{}", first + 1, last + 1),
            _ => (run[0] + 1).to_string(),
        });
        words.with_list("numbers", numbers).with("count", cells.len())
    }
}

const fn method(reason: Reason) -> Phrase {
    match reason {
        Reason::Pinned(_) => {
            Phrase::new("nonogram.method.pinned", "One of its runs has only one place left.")
        }
        Reason::Overlap(_) | Reason::Stretch => Phrase::new(
            "nonogram.method.overlap",
            "Push the runs as far as they go one way, and then the other. What a run covers both times is painted.",
        ),
        Reason::Finished | Reason::Closed => Phrase::new(
            "nonogram.method.closed",
            "Compare what is painted with the clue. A run that is complete cannot grow.",
        ),
        Reason::Cramped | Reason::Unreached => {
            Phrase::new("nonogram.method.unreached", "Look for cells that no run can use.")
        }
    }
}
