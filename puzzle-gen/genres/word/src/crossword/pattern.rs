//! Patterns of blocks: a lattice, whose lines are cut in pairs that keep its half-turn symmetry.

use puzzlewright_kit::Rng;
use puzzlewright_solver::crossword::Grid;

/// Longer slots have too few words to choose from.
const LONGEST_WORD: usize = 9;
const MAX_CUTS: usize = 200;

pub fn draw(size: usize, rng: &mut Rng) -> Option<Grid> {
    let inset = usize::from(size >= 7 && rng.chance(30));
    // On an even side the two middle lines would touch, so neither is used.
    let is_line =
        |at: usize| at.min(size - 1 - at) % 2 == inset && (2 * at + 1).abs_diff(size) != 1;
    let cell =
        |at: usize| if is_line(at / size) || is_line(at % size) { Grid::OPEN } else { Grid::BLOCK };
    let mut grid = Grid { width: size as u8, cells: (0..size * size).map(cell).collect() };

    let is_done = |grid: &Grid| grid.slots().iter().all(|slot| slot.cells.len() <= LONGEST_WORD);
    for cuts in 0..MAX_CUTS {
        if cuts >= size - 3 && is_done(&grid) {
            return Some(grid);
        }
        let (mut cut, at) = (grid.clone(), rng.below(size * size));
        cut.cells[at] = Grid::BLOCK;
        cut.cells[size * size - 1 - at] = Grid::BLOCK;
        if cut != grid && is_fair(&cut) {
            grid = cut;
        }
    }
    None
}

/// Whether every word has three letters and two crossings, and all hang together.
fn is_fair(grid: &Grid) -> bool {
    let (mut slots, mut uses) = (grid.slots(), vec![0; grid.cells.len()]);
    slots.iter().flat_map(|slot| &slot.cells).for_each(|&cell| uses[cell] += 1);
    let crossings = |cells: &[usize]| cells.iter().filter(|&&cell| uses[cell] == 2).count();
    if slots.iter().any(|slot| slot.cells.len() < 3 || crossings(&slot.cells) < 2) {
        return false;
    }
    let mut is_reached = vec![false; grid.cells.len()];
    let mut next = slots.pop();
    while let Some(slot) = next {
        slot.cells.iter().for_each(|&cell| is_reached[cell] = true);
        let touching =
            slots.iter().position(|slot| slot.cells.iter().any(|&cell| is_reached[cell]));
        next = touching.map(|at| slots.swap_remove(at));
    }
    slots.is_empty()
        && grid.cells.iter().zip(is_reached).all(|(&cell, it)| it || cell == Grid::BLOCK)
}
