//! The proof, and a score that follows people's solving times.

use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::sudoku::{Grid, Sheet, Technique};
use puzzlewright_solver::{Fuel, Verdict, deduce};

use super::{CHAINS, FISH, LOCKED, SINGLES, SUBSETS, Sudoku};

/// Finding a cell again and writing in it, whatever the reasoning was.
const EFFORT_PER_BLANK: f64 = 5.6;

/// How a technique weighs on a person.
pub struct Weight {
    /// The name that the ladder knows it by.
    pub family: &'static str,
    /// Effort for each open cell, each time that the grid is searched with it. The first four are
    /// fitted to real solving times, in seconds; too few timed puzzles need the others.
    searching: f64,
    /// Effort for having to know it at all.
    knowing: f64,
}

pub const fn weight(technique: Technique) -> Weight {
    let (family, searching, knowing) = match technique {
        Technique::BoxScan => (SINGLES, 0.22, 0.0),
        Technique::LineScan => (SINGLES, 0.81, 0.0),
        Technique::LastCandidate => (SINGLES, 2.4, 0.0),
        Technique::Locked => (LOCKED, 2.4, 0.0),
        Technique::NakedSubset | Technique::HiddenSubset => (SUBSETS, 2.4, 400.0),
        Technique::Fish | Technique::Wing => (FISH, 2.4, 1000.0),
        Technique::Chain => (CHAINS, 2.4, 1600.0),
        Technique::Trial => (CHAINS, 4.8, 2000.0),
    };
    Weight { family, searching, knowing }
}

impl Model for Sudoku {
    type Answer = Grid;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Grid> {
        self.0.solve(fuel)
    }

    fn grade(&self, _: &Grid, fuel: &mut Fuel) -> Option<Grade> {
        let mut sheet = Sheet::new(&self.0);
        let trace = deduce::trace(&mut sheet, fuel);
        if !trace.finished && fuel.left() == 0 {
            return None;
        }
        let hardest = trace.hardest().unwrap_or(Technique::BoxScan);
        let hardest = if trace.finished { hardest } else { Technique::Trial };
        let blanks = |grid: &Grid| grid.cells_with(0).count_ones();
        // Past the last technique, each cell that is left is taken to need trials of its own.
        let beyond = weight(Technique::Trial).searching * f64::from(blanks(sheet.grid()).pow(2));
        let score = EFFORT_PER_BLANK * f64::from(blanks(&self.0))
            + trace.effort(|technique| weight(technique).searching)
            + weight(hardest).knowing
            + beyond;
        Some(Grade {
            technique: weight(hardest).family,
            needs_guessing: hardest == Technique::Trial,
            ..Grade::new(blanks(&self.0), score)
        })
    }

    fn write(&self, solution: &Grid) -> String {
        solution.to_string()
    }
}
