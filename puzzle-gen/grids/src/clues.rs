//! One puzzle: all that is printed on its grid. These types are stored formats.

use puzzlewright_kit::HeapSize;
use puzzlewright_kit::template::require;
use serde::{Deserialize, Serialize};

use crate::arithmetic::{Mark, Operation};
use crate::cells::{self, Cell, Cells};
use crate::definition::{Around, Definition, Family, MOST_CAGE_CELLS};

/// The shown clues are kept as a set in a [`Cells`], which holds this many.
pub const MOST_CLUES: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Clues {
    /// The [`Definition::fingerprint`] of the rules that it was made under.
    pub fingerprint: u32,
    pub size: u8,
    /// By rule: its number, which may differ from tier to tier.
    pub amounts: Vec<u8>,
    /// By cell, if there are regions.
    pub region_of: Vec<u8>,
    /// By cell, if there are cages.
    pub cage_of: Vec<u8>,
    /// By cage.
    pub targets: Vec<(Operation, u32)>,
    pub shown: Vec<Clue>,
}

/// Something that the generator may show or leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, HeapSize, Serialize, Deserialize)]
pub enum Clue {
    Given { cell: Cell, value: u8 },
    Edge { cells: [Cell; 2], mark: Mark },
    Count { cell: Cell, count: u8 },
    Total { is_row: bool, line: u8, total: u8 },
}

impl Clues {
    pub fn cell_count(&self) -> usize {
        usize::from(self.size).pow(2)
    }

    /// By cell: the value that the player is given.
    pub fn givens(&self, definition: &Definition) -> Vec<Option<u8>> {
        let mut givens = vec![None; self.cell_count()];
        for (cell, value) in self.shown.iter().filter_map(|clue| clue.given(definition)) {
            givens[usize::from(cell)] = Some(value);
        }
        givens
    }

    pub fn check(&self, definition: &Definition) -> Result<(), &'static str> {
        let mut amounts = definition.rules.iter().zip(&self.amounts);
        let has_same_rules = self.fingerprint == definition.fingerprint()
            && self.amounts.len() == definition.rules.len()
            && amounts.all(|(rule, &amount)| rule.allows(amount, self.size));
        require(has_same_rules, "it was made under other rules than this definition's")?;
        definition.unfit_size(self.size).map_or(Ok(()), Err)?;

        let cages = cells::parts(&self.cage_of);
        let is_sound_cage = |(cage, &(operation, _)): (&Cells, &(Operation, u32))| match operation {
            Operation::Add | Operation::Multiply => cage.len() <= MOST_CAGE_CELLS,
            Operation::Subtract | Operation::Divide => cage.len() == 2,
        };
        require(
            self.is_cut_up(&self.region_of, definition.regions.is_some())
                && self.is_cut_up(&self.cage_of, definition.operations().is_some())
                && cages.len() == self.targets.len()
                && cages.iter().zip(&self.targets).all(is_sound_cage),
            "its regions or cages do not fit its grid",
        )?;
        require(self.shown.len() <= MOST_CLUES, "it has too many clues")?;
        let mut places = self.shown.iter().map(Clue::place).collect::<Vec<_>>();
        places.sort_unstable();
        require(places.is_sorted_by(|one, next| one < next), "two clues are in one place")?;
        require(
            self.shown.iter().all(|clue| self.admits(clue, definition)),
            "a clue is out of range",
        )
    }

    fn is_cut_up(&self, number_of_cell: &[u8], should_be: bool) -> bool {
        let is_whole = |part: &Cells| !part.is_empty() && part.is_connected(self.size);
        number_of_cell.len() == if should_be { self.cell_count() } else { 0 }
            && cells::parts(number_of_cell).iter().all(is_whole)
    }

    fn admits(&self, clue: &Clue, definition: &Definition) -> bool {
        let has = |cell: Cell| usize::from(cell) < self.cell_count();
        match *clue {
            Clue::Given { cell, value } => {
                has(cell) && cells::each_value(definition.values(self.size)).any(|it| it == value)
            }
            Clue::Edge { cells: [first, second], mark } => {
                has(first)
                    && cells::beside(first, self.size).any(|cell| cell == second)
                    && definition.marks().is_some_and(|(_, marks)| marks.contains(&mark))
            }
            Clue::Count { cell, count } => {
                has(cell) && count <= 9 && definition.neighbours().is_some()
            }
            Clue::Total { is_row, line, .. } => {
                let family = if is_row { Family::Rows } else { Family::Columns };
                let rule = definition.totals().map(|rule| &definition.rules[usize::from(rule)]);
                line < self.size && rule.is_some_and(|rule| rule.families.contains(&family))
            }
        }
    }
}

impl Clue {
    /// The cell that it fills, and with what. A count stands in a cell that it does not count.
    pub fn given(&self, definition: &Definition) -> Option<(Cell, u8)> {
        match *self {
            Self::Given { cell, value } => Some((cell, value)),
            Self::Count { cell, .. } => {
                let (rule, _) = definition.neighbours().filter(|it| it.1 != Around::Block)?;
                Some((cell, 1 - definition.rules[usize::from(rule)].of?))
            }
            Self::Edge { .. } | Self::Total { .. } => None,
        }
    }

    /// Where it is printed, as a key that sorts into reading order.
    pub fn place(&self) -> [u8; 3] {
        match *self {
            Self::Given { cell, .. } => [0, cell, 0],
            Self::Count { cell, .. } => [0, cell, 1],
            Self::Edge { cells: [one, other], .. } => [1, one.min(other), one.max(other)],
            Self::Total { is_row, line, .. } => [2, is_row.into(), line],
        }
    }
}
