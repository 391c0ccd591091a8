//! Between a language's letters and a grid's cells, which hold places in its alphabet.

use puzzlewright_solver::crossword::Grid;
use puzzlewright_words::Language;

/// Cells as text. A block or a gap stays as it is.
pub fn read(language: &Language, cells: &[u8]) -> String {
    let letter = |&cell: &u8| {
        let place = cell.checked_sub(Grid::LETTERS.start);
        place.and_then(|at| language.alphabet().chars().nth(at.into())).unwrap_or(cell.into())
    };
    cells.iter().map(letter).collect()
}

/// A word as a grid takes it, unless it has a letter that the language lacks.
pub fn encode(language: &Language, word: &str) -> Option<String> {
    let cell = |letter| Some(char::from(Grid::LETTERS.start + language.position(letter)? as u8));
    word.chars().map(cell).collect()
}

/// Whether each of a grid's letters is in the alphabet.
pub fn are_known(language: &Language, grid: &Grid) -> bool {
    let end = usize::from(Grid::LETTERS.start) + language.alphabet().chars().count();
    grid.cells.iter().all(|&cell| usize::from(cell) < end)
}
