//! Nonograms: each row and column lists the lengths of its runs of painted cells.
//!
//! ```
//! use puzzlewright_solver::{Fuel, Verdict, nonogram};
//!
//! let puzzle = nonogram::read("2x2:2/1/2/1").remove(0)?;
//! let (web, fuel) = (puzzle.web(), &mut Fuel::new(1_000));
//! assert_eq!(web.verdict(&web.argue(0, fuel), fuel), Verdict::Unique(vec![1, 1, 1, 0]));
//! # Ok::<(), puzzlewright_solver::ReadError>(())
//! ```

mod line;
mod non;
mod pattern;

pub use line::Line;
use serde::{Deserialize, Serialize};

use crate::classics::game_id;
use crate::deduce::{Argument, Domain, Web};
use crate::{Fuel, ReadError};

/// The most cells along a side.
pub const MAX_SIDE: u8 = 100;
/// The value of a cell that is left empty.
pub const EMPTY: u8 = 0;
/// The value of a painted cell.
pub const PAINTED: u8 = 1;
const EITHER: Domain = 0b11;

/// The clues, and any cells that are given. It prints as a Pattern game ID.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nonogram {
    width: u8,
    height: u8,
    /// The runs of each column and then each row, every line ended by a 0.
    runs: Vec<u8>,
    /// Cells in reading order, with their values.
    givens: Vec<(u16, u8)>,
}

/// Every puzzle in Pattern game IDs, a `.non` file or a `.nonpack`. A bad one is an error in its
/// place, and loses no other.
pub fn read(text: &str) -> Vec<Result<Nonogram, ReadError>> {
    let in_files = non::read(text);
    if in_files.is_empty() { game_id::read(text, MAX_SIDE, pattern::parse) } else { in_files }
}

/// The lengths of the runs of painted cells in a line.
///
/// ```
/// assert_eq!(puzzlewright_solver::nonogram::runs_of([1, 1, 0, 1]), [2, 1]);
/// ```
pub fn runs_of(line: impl IntoIterator<Item = u8, IntoIter: ExactSizeIterator>) -> Vec<u8> {
    let mut runs = Vec::new();
    push_runs(line.into_iter(), &mut runs);
    runs
}

/// Every cell writes to the run in hand, so there is no branch to mispredict.
fn push_runs(line: impl ExactSizeIterator<Item = u8>, runs: &mut Vec<u8>) {
    let (mut count, mut run) = (runs.len(), 0_u8);
    runs.resize(count + line.len() / 2 + 1, 0);
    for is_painted in line.map(|cell| cell == PAINTED) {
        count += usize::from(!is_painted & (run > 0));
        run = run.saturating_add(1) * u8::from(is_painted);
        runs[count] = run;
    }
    runs.truncate(count + usize::from(run > 0));
}

impl Nonogram {
    fn new(
        width: u8,
        height: u8,
        lines: impl IntoIterator<Item = Vec<u8>>,
    ) -> Result<Self, String> {
        let runs =
            lines.into_iter().flat_map(|runs| runs.into_iter().filter(|&run| run > 0).chain([0]));
        let puzzle = Self { width, height, runs: runs.collect(), givens: Vec::new() };
        puzzle.check().map(|()| puzzle)
    }

    /// The clues of a picture, which is [`EMPTY`] and [`PAINTED`] in reading order. They may have
    /// other solutions until [`make_fair`](Self::make_fair) is called.
    pub fn of_picture(width: u8, height: u8, picture: &[u8]) -> Result<Self, String> {
        game_id::check_size(width, height, MAX_SIDE, picture.len())?;
        let mut puzzle =
            Self { width, height, runs: Vec::with_capacity(picture.len()), givens: Vec::new() };
        for line in 0..usize::from(width + height) {
            push_runs(puzzle.cells_of(line).map(|cell| picture[cell]), &mut puzzle.runs);
            puzzle.runs.push(0);
        }
        Ok(puzzle)
    }

    /// Gives away painted cells of `picture` until the lines find the rest. It then takes back any
    /// that suppositions within `reach` can do without. `pick` chooses a number below the one it
    /// is given.
    pub fn make_fair(
        &mut self,
        picture: &[u8],
        reach: usize,
        mut pick: impl FnMut(usize) -> usize,
        fuel: &mut Fuel,
    ) {
        /// Suppositions are hunted for only among this few cells, and until there are this many.
        const FEW_CELLS: usize = 90;
        const ENOUGH: usize = 3;
        let web = self.web();
        let (mut argument, mut stalls) = (web.argue(0, fuel), Vec::new());
        while fuel.left() > 0 {
            let is_painted = |&cell: &usize| picture.get(cell) == Some(&PAINTED);
            let open: Vec<usize> = argument.open().filter(is_painted).collect();
            let Some(&cell) = open.get(pick(open.len())) else { break };
            argument.inferences.clear();
            stalls.push((cell, (reach > 0).then(|| argument.clone())));
            web.grant(&mut argument, cell, 1 << PAINTED, fuel);
        }
        // From the last stall back, each given is left out and the later ones are granted.
        let (mut kept, mut suppositions) = (Vec::new(), 0);
        for (cell, stall) in stalls.into_iter().rev() {
            let without = stall.filter(|_| suppositions < ENOUGH).map(|mut argument| {
                kept.iter().for_each(|&later| web.grant(&mut argument, later, 1 << PAINTED, fuel));
                if argument.open().count() <= FEW_CELLS {
                    web.extend(&mut argument, reach, fuel);
                }
                argument
            });
            match without.filter(Argument::is_complete) {
                Some(argument) => suppositions = argument.suppositions(),
                None => kept.push(cell),
            }
        }
        self.givens.extend(kept.into_iter().map(|cell| (cell as u16, PAINTED)));
        self.givens.sort_unstable();
    }

    /// Refuses a puzzle that is not well formed. Call it on anything deserialised.
    pub fn check(&self) -> Result<(), String> {
        game_id::check_size(self.width, self.height, MAX_SIDE, self.cells())?;
        let (found, wanted) = (self.lines().count(), usize::from(self.width + self.height));
        if found != wanted || self.runs.last() != Some(&0) {
            return Err(format!("there are {found} clues for {wanted} columns and rows"));
        }
        for (line, runs) in self.lines().enumerate() {
            if runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>()
                > self.cells_of(line).len() + 1
            {
                return Err(match line.checked_sub(self.width.into()) {
                    Some(row) => format!("the runs of row {} do not fit in it", row + 1),
                    None => format!("the runs of column {} do not fit in it", line + 1),
                });
            }
        }
        let is_sound = self.givens.is_sorted_by(|one, next| one.0 < next.0)
            && self
                .givens
                .iter()
                .all(|&(cell, value)| usize::from(cell) < self.cells() && value <= PAINTED);
        is_sound.then_some(()).ok_or_else(|| "the given cells are not on the grid".into())
    }

    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub const fn cells(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The runs of each column, and then of each row.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.runs.split_inclusive(|&run| run == 0).map(|line| &line[..line.len() - 1])
    }

    /// The cells of one of the [`lines`](Self::lines).
    #[inline]
    pub fn cells_of(&self, line: usize) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let width = usize::from(self.width);
        let (first, stride, length) = match line.checked_sub(width) {
            Some(row) => (row * width, 1, width),
            None => (line, width, self.height.into()),
        };
        (0..length).map(move |along| first + along * stride)
    }

    /// A cell's value, if it is given.
    #[inline]
    pub fn given(&self, cell: usize) -> Option<u8> {
        let at = self.givens.binary_search_by_key(&cell, |given| given.0.into()).ok()?;
        Some(self.givens[at].1)
    }

    /// A variable for each cell, and a clue for each of the [`lines`](Self::lines).
    pub fn web(&self) -> Web<Line> {
        let mut domains = vec![EITHER; self.cells()];
        self.givens.iter().for_each(|&(cell, value)| domains[usize::from(cell)] = 1 << value);
        let mut web = Web::new(domains);
        self.lines()
            .enumerate()
            .for_each(|(line, runs)| web.add(Line(runs.into()), self.cells_of(line)));
        web
    }

    /// The bytes that it holds on the heap.
    pub fn heap_bytes(&self) -> usize {
        self.runs.len() + size_of_val(&self.givens[..])
    }
}
