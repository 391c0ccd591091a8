//! A loose grid, grown word by word: for anagrams, and for a pack with too few words to fill a pattern.

use std::cmp::Reverse;

use puzzlewright_kit::Rng;
use puzzlewright_solver::Square;
use puzzlewright_solver::crossword::Grid;

const MAX_TRIES: usize = 200;

/// A filled grid of at least three of `words`, which has about so many `letters` if it can.
pub fn grow(words: &[String], letters: usize, rng: &mut Rng) -> Option<Grid> {
    let mut sheet = Sheet::EMPTY;
    let codes = |word: &String| Vec::from_iter(word.chars().map(|it| it as u8));
    let mut unused = Vec::from_iter(rng.sample(words, MAX_TRIES).into_iter().map(codes));
    let first = unused.pop()?;
    sheet.write(&first, Sheet::middle(first.len()));
    let mut placed = 1;
    while placed < 3 || sheet.letters().count() < letters {
        let mut places =
            unused.iter().enumerate().filter_map(|(at, it)| Some((at, sheet.best_place(it)?)));
        let Some((at, place)) = places.next() else { break };
        sheet.write(&unused.swap_remove(at), place);
        placed += 1;
    }
    (placed >= 3).then(|| sheet.trimmed())
}

/// The largest grid, with a margin of one cell.
const SIDE: usize = 17;
/// Words that start near here keep the grid compact.
const HUB: Square = Square { row: 7, column: 7 };

/// A word's first row and column, and whether it runs across.
pub type Place = (usize, usize, bool);

pub struct Sheet {
    cells: [[u8; SIDE]; SIDE],
}

impl Sheet {
    pub const EMPTY: Self = Self { cells: [[Grid::BLOCK; SIDE]; SIDE] };

    /// Where a first word of this length goes.
    pub const fn middle(length: usize) -> Place {
        (SIDE / 2, (SIDE - length) / 2, true)
    }

    fn letters(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let all = (0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE));
        all.filter(|&(row, column)| self.cells[row][column] != Grid::BLOCK)
    }

    pub fn write(&mut self, word: &[u8], (row, column, is_across): Place) {
        for (at, &letter) in word.iter().enumerate() {
            let (row, column) = if is_across { (row, column + at) } else { (row + at, column) };
            self.cells[row][column] = letter;
        }
    }

    /// How many rows there would be, with a word of this length at a place.
    pub fn rows_with(&self, length: usize, (row, _, is_across): Place) -> usize {
        let used = (0..SIDE).filter(|&row| self.cells[row] != [Grid::BLOCK; SIDE]);
        let rows = used.chain([row, if is_across { row } else { row + length - 1 }]);
        rows.clone().max().unwrap_or(row) + 1 - rows.min().unwrap_or(row)
    }

    /// Each place where `word` would cross another.
    pub fn places(&self, word: &[u8]) -> Vec<Place> {
        let through = |(row, column): (usize, usize)| {
            let shared = (0..word.len()).filter(move |&at| word[at] == self.cells[row][column]);
            shared.flat_map(move |at| {
                [
                    column.checked_sub(at).map(|it| (row, it, true)),
                    row.checked_sub(at).map(|it| (it, column, false)),
                ]
            })
        };
        self.letters()
            .flat_map(through)
            .flatten()
            .filter(|&place| self.crossings(word, place).is_some())
            .collect()
    }

    /// Where `word` crosses the most words, and then lies nearest the middle.
    fn best_place(&self, word: &[u8]) -> Option<Place> {
        self.places(word).into_iter().max_by_key(|&place @ (row, column, _)| {
            let start = Square { row: row as u8, column: column as u8 };
            (self.crossings(word, place), Reverse(start.steps_to(HUB)))
        })
    }

    /// How many words it would cross, unless it would clash with one or run along one.
    pub fn crossings(&self, word: &[u8], (row, column, is_across): Place) -> Option<usize> {
        let (line, start) = if is_across { (row, column) } else { (column, row) };
        let cell = |line: usize, at: usize| {
            if is_across { self.cells[line][at] } else { self.cells[at][line] }
        };
        let is_empty = |line, at| cell(line, at) == Grid::BLOCK;
        let end = start + word.len();
        let fits = |(at, &letter): (usize, &u8)| match is_empty(line, at) {
            true => is_empty(line - 1, at) && is_empty(line + 1, at),
            false => cell(line, at) == letter && is_empty(line, at + 1),
        };
        let is_legal = start > 0
            && end < SIDE
            && is_empty(line, start - 1)
            && is_empty(line, end)
            && (start..).zip(word).all(fits);
        is_legal.then(|| (start..end).filter(|&at| !is_empty(line, at)).count())
    }

    fn trimmed(&self) -> Grid {
        let span = |axis: fn((usize, usize)) -> usize| {
            let places = self.letters().map(axis);
            places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
        };
        let (rows, columns) = (span(|it| it.0), span(|it| it.1));
        let cells = self.cells[rows].iter().flat_map(|row| &row[columns.clone()]);
        Grid { width: columns.len() as u8, cells: cells.copied().collect() }
    }
}
