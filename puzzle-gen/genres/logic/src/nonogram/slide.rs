//! Why one line settles each of its cells, as a person would put it.

use std::ops::Range;

use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::nonogram::{EMPTY, PAINTED};

/// Why a cell is painted or empty.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// The run with this index has only one place.
    Pinned(usize),
    /// The run with this index covers it wherever it lies.
    Overlap(usize),
    /// Several runs could cover it, and one of them must.
    Stretch,
    /// Every run has only one place.
    Finished,
    /// It lies at the end of a run that is complete.
    Closed,
    /// It lies in a gap that is shorter than any run that has yet to be placed.
    Cramped,
    Unreached,
}

/// A line, with where each of its runs can lie.
pub struct Slide<'a> {
    runs: &'a [u8],
    cells: &'a [Domain],
    /// By run: the cells that it can start at, in order.
    starts: Vec<Vec<usize>>,
}

/// By run: where it can start, as far as the runs before it go.
fn starts_from_the_head(runs: &[u8], cells: &[Domain]) -> Vec<Vec<usize>> {
    let can_be = |value: u8, span: Range<usize>| {
        cells.get(span).is_some_and(|span| span.iter().all(|it| it >> value & 1 == 1))
    };
    let mut ends = vec![0];
    let starts = runs.iter().enumerate().map(|(at, &run)| {
        let (run, gap) = (usize::from(run), usize::from(at > 0));
        let follows =
            |start| ends.iter().any(|&end| end + gap <= start && can_be(EMPTY, end..start));
        let starts = (0..cells.len()).filter(|&it| can_be(PAINTED, it..it + run) && follows(it));
        let starts = Vec::from_iter(starts);
        ends = starts.iter().map(|start| start + run).collect();
        starts
    });
    starts.collect()
}

impl<'a> Slide<'a> {
    pub fn new(runs: &'a [u8], cells: &'a [Domain]) -> Self {
        let mut starts = starts_from_the_head(runs, cells);
        let backward = starts_from_the_head(
            &Vec::from_iter(runs.iter().rev().copied()),
            &Vec::from_iter(cells.iter().rev().copied()),
        );
        for ((starts, backward), &run) in starts.iter_mut().zip(backward.iter().rev()).zip(runs) {
            starts.retain(|start| backward.contains(&(cells.len() - start - usize::from(run))));
        }
        Self { runs, cells, starts }
    }

    /// The first and the last cell that a run can start at.
    fn limits(&self, run: usize) -> [usize; 2] {
        [self.starts[run].first(), self.starts[run].last()].map(|it| it.copied().unwrap_or(0))
    }

    /// The stretch that a run must lie within.
    pub fn room(&self, run: usize) -> Range<usize> {
        let [first, last] = self.limits(run);
        first..last + usize::from(self.runs[run])
    }

    /// The cells that a run covers wherever it lies.
    pub fn core(&self, run: usize) -> Range<usize> {
        let [first, last] = self.limits(run);
        last..first + usize::from(self.runs[run])
    }

    fn is_pinned(&self, run: usize) -> bool {
        self.starts[run].len() == 1
    }

    /// Whether a cell was known to have this value before.
    pub fn is(&self, cell: usize, value: u8) -> bool {
        self.cells.get(cell) == Some(&(1 << value))
    }

    pub fn reason(&self, cell: usize, value: u8) -> Reason {
        let (mut runs, length) = (0..self.runs.len(), self.cells.len());
        if value == PAINTED {
            return match runs.find(|&run| self.core(run).contains(&cell)) {
                Some(run) if self.is_pinned(run) => Reason::Pinned(run),
                Some(run) => Reason::Overlap(run),
                None => Reason::Stretch,
            };
        }
        let closes = |run: usize| {
            self.is_pinned(run) && (self.room(run).end == cell || self.room(run).start == cell + 1)
        };
        // Whichever run covers a neighbour, it is already painted in full.
        let is_whole = |next: usize| {
            let places = self.starts.iter().zip(self.runs).flat_map(|(starts, &run)| {
                starts.iter().map(move |&start| start..start + usize::from(run))
            });
            let mut cells = places.filter(|it| it.contains(&next)).flatten();
            self.is(next, PAINTED) && cells.all(|it| self.is(it, PAINTED))
        };
        let start = (0..cell).rfind(|&it| self.is(it, EMPTY)).map_or(0, |it| it + 1);
        let mut gap = start..(cell..length).find(|&it| self.is(it, EMPTY)).unwrap_or(length);
        let mut loose = runs.clone().filter(|&run| !self.is_pinned(run));
        let is_short = loose.clone().all(|run| usize::from(self.runs[run]) > gap.len());
        if loose.next().is_none() {
            Reason::Finished
        } else if runs.any(closes) || is_whole(cell + 1) || is_whole(cell.wrapping_sub(1)) {
            Reason::Closed
        } else if is_short && gap.all(|it| !self.is(it, PAINTED)) {
            Reason::Cramped
        } else {
            Reason::Unreached
        }
    }
}
