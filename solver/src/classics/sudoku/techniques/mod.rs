//! The ways in which people find the next thing in a Sudoku.

mod chains;
mod locked;
mod singles;
mod subsets;
mod wings;

use tinyvec::ArrayVec;

use super::{Candidate, Cells, Digits, House, Sheet};
use crate::Fuel;
use crate::deduce::Reasoning;

/// A named technique, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A digit has one place left in a box.
    BoxScan,
    /// A digit has one place left in a row or column.
    LineScan,
    /// A cell has one candidate left.
    LastCandidate,
    /// A digit's places in one house all lie in a second, so it leaves the rest of the second.
    Locked,
    /// Some cells of a house hold only as many digits between them.
    NakedSubset,
    /// Some digits of a house have only as many cells between them.
    HiddenSubset,
    /// A digit's places in some rows lie in as many columns, or the other way round.
    Fish,
    /// Whichever digit a pivot cell takes, one of its wings takes a third.
    Wing,
    /// A candidate forces a line of others, and the last rules it out.
    Chain,
    /// A candidate, followed through by singles, breaks the grid. People call this guessing.
    Trial,
}

impl Technique {
    /// Every technique, from easiest to hardest.
    pub const ALL: [Self; 10] = [
        Self::BoxScan,
        Self::LineScan,
        Self::LastCandidate,
        Self::Locked,
        Self::NakedSubset,
        Self::HiddenSubset,
        Self::Fish,
        Self::Wing,
        Self::Chain,
        Self::Trial,
    ];

    /// The techniques that place a digit.
    pub const SINGLES: [Self; 3] = [Self::BoxScan, Self::LineScan, Self::LastCandidate];
}

/// What a deduction shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// This digit goes in this cell.
    Place(Candidate),
    /// None of these digits goes in any of these cells.
    Remove {
        /// The cells that lose candidates.
        cells: Cells,
        /// The digits that they lose.
        digits: Digits,
    },
}

/// A conclusion with its premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// How it was found.
    pub technique: Technique,
    /// What it shows.
    pub conclusion: Conclusion,
    /// The house that the pattern lies in; for a fish, the first of its lines.
    pub house: Option<House>,
    /// The cells of the pattern.
    pub cells: Cells,
    /// The digits of the pattern.
    pub digits: Digits,
    /// For a chain, the candidate assumed and each that it forces; for a wing, the pivot.
    pub links: ArrayVec<[Candidate; 12]>,
}

impl Deduction {
    fn new(technique: Technique, conclusion: Conclusion, cells: Cells, digits: Digits) -> Self {
        Self { technique, conclusion, house: None, cells, digits, links: ArrayVec::new() }
    }

    fn within(self, house: House) -> Self {
        Self { house: Some(house), ..self }
    }
}

impl Conclusion {
    /// The removal of whichever of these candidates are still there, if any are.
    fn removing(sheet: &Sheet, cells: Cells, digits: Digits) -> Option<Self> {
        let held = crate::ones(digits).fold(0, |held, digit| held | sheet.places(digit));
        let cells = cells & held;
        (cells != 0).then(|| Self::Remove { cells, digits: digits & sheet.digits_among(cells) })
    }
}

impl Reasoning for Sheet {
    type Technique = Technique;
    type Deduction = Deduction;

    const TECHNIQUES: &[Technique] = &Technique::ALL;

    fn open(&self) -> u32 {
        self.open_cells().count_ones()
    }

    fn find(&self, technique: Technique, found: &mut Vec<Deduction>, fuel: &mut Fuel) {
        match technique {
            Technique::BoxScan => singles::scan(self, technique, &[House::Box], found),
            Technique::LineScan => {
                singles::scan(self, technique, &[House::Row, House::Column], found)
            }
            Technique::LastCandidate => singles::last_candidates(self, found),
            Technique::Locked => locked::find(self, found),
            Technique::NakedSubset => subsets::naked(self, found),
            Technique::HiddenSubset => subsets::hidden(self, found),
            Technique::Fish => subsets::fish(self, found),
            Technique::Wing => wings::find(self, found),
            Technique::Chain => chains::shortest(self, found, fuel),
            Technique::Trial => chains::trials(self, found, fuel),
        }
    }

    fn learn(&mut self, deduction: &Deduction) {
        match deduction.conclusion {
            Conclusion::Place(candidate) => self.place(candidate),
            Conclusion::Remove { cells, digits } => self.remove(cells, digits),
        }
    }
}
