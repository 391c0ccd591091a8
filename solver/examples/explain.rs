//! Solves a Sudoku as a person would, and lists the techniques that it took.

use puzzlewright_solver::sudoku::{Grid, Sheet};
use puzzlewright_solver::{Fuel, ReadError, deduce};

const PUZZLE: &str =
    ".3...4.9.9.8.....54...2.3..285..9.6...6........4.1..8.5.38.........362..8........";

fn main() -> Result<(), ReadError> {
    let grid: Grid = PUZZLE.parse()?;
    let mut sheet = Sheet::new(&grid);
    for round in deduce::trace(&mut sheet, &mut Fuel::new(1_000_000)).rounds {
        println!("{:>2} open cells: {:>2} × {:?}", round.open, round.available, round.technique);
    }
    println!("{}", sheet.grid());
    Ok(())
}
