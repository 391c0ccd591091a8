//! Patterns of blocks with half-turn symmetry, placed where they most help a fill.

use puzzlewright_kit::Rng;
use puzzlewright_solver::crossword::Grid;

const SHORTEST_WORD: u32 = 3;
const LONG_WORD: usize = 7;
/// By the length of a run: how much harder it makes each of its cells to fill. It follows the
/// logarithm of the number of answers of that length, for each letter.
const STRAIN: [u32; 16] = [0, 0, 0, 2, 2, 4, 7, 10, 13, 17, 22, 40, 45, 50, 55, 60];
/// How many places are weighed for each pair of blocks.
const CHOICES: usize = 6;
const MAX_ROUNDS: usize = 80;
/// From this size a grid is held to a newspaper's share of blocks.
pub const LARGE: usize = 11;
const LARGE_PERCENT_BLOCKS: usize = 19;
/// The strain that a square of four blocks is as bad as.
const CLUMP_COST: u32 = 300;

/// The white cells of each row, as bits.
#[derive(Clone, Copy, PartialEq)]
struct Pattern {
    size: usize,
    rows: [u16; 15],
}

/// A pattern in which every word has three letters and all hang together. If it `is_checked`, each
/// letter is in two words and under a quarter of the cells are blocks.
pub fn draw(size: usize, is_checked: bool, rng: &mut Rng) -> Option<Grid> {
    let mut pattern = Pattern { size, rows: [0; 15] };
    pattern.rows[..size].fill((1 << size) - 1);
    let most_blocks = match is_checked {
        true if size <= 5 => (size * size - 1) / 4 - 2 * usize::from(size == 5 && rng.chance(50)),
        true if size >= LARGE => size * size * LARGE_PERCENT_BLOCKS / 100,
        true => (size * size - 1) / 4,
        false => size * size * (20 + rng.below(22)) / 100,
    };
    for _ in 0..MAX_ROUNDS.min(size * size) {
        let (blocks, strain) = (pattern.blocks(), pattern.strain());
        if blocks + 2 > most_blocks {
            break;
        }
        let cuts = (0..if size <= 6 { 1 } else { CHOICES })
            .map(|_| pattern.cut(rng.below(size), rng.below(size), is_checked))
            .filter(|cut| (blocks + 1..=most_blocks).contains(&cut.blocks()) && cut.is_fair());
        let relief = |cut: &Pattern| {
            strain.saturating_sub(cut.strain()) / (cut.blocks() - blocks).pow(2) as u32
        };
        pattern = cuts.max_by_key(relief).unwrap_or(pattern);
    }
    // Between these sizes, polishing takes more time than it saves.
    if is_checked && (matches!(size, 7..=9) || size >= LARGE) {
        pattern = pattern.polished(most_blocks, if size >= LARGE { 4_000 } else { 60 }, rng);
    }
    let cell = |at| if pattern.is_white(at / size, at % size) { Grid::OPEN } else { Grid::BLOCK };
    let grid = Grid { width: size as u8, cells: (0..size * size).map(cell).collect() };
    (is_checked || has_two_crossings_a_word(&grid)).then_some(grid)
}

/// The cells of a line that are in runs long enough for a word.
const fn in_words(line: u16) -> u16 {
    let starts = line & line >> 1 & line >> 2;
    starts | starts << 1 | starts << 2
}

impl Pattern {
    const fn is_white(&self, row: usize, column: usize) -> bool {
        self.rows[row] >> column & 1 == 1
    }

    fn blocks(&self) -> usize {
        self.size * self.size - self.rows.iter().map(|row| row.count_ones() as usize).sum::<usize>()
    }

    /// Makes a cell and its opposite white, or blocks.
    fn set(&mut self, row: usize, column: usize, is_white: bool) {
        for (row, column) in [(row, column), (self.size - 1 - row, self.size - 1 - column)] {
            self.rows[row] = self.rows[row] & !(1 << column) | u16::from(is_white) << column;
        }
    }

    /// Redraws one small patch after another, and keeps each that makes it easier or neater.
    fn polished(mut self, most_blocks: usize, patches: usize, rng: &mut Rng) -> Self {
        let size = self.size;
        let cost =
            |it: &Self| it.strain() * (1 + u32::from(it.lacks_length())) + CLUMP_COST * it.clumps();
        let mut least = cost(&self);
        for _ in 0..patches {
            let (mut next, side) = (self, 2 + rng.below(4));
            let (top, left) = (rng.below(size - side + 1), rng.below(size - side + 1));
            (0..side * side).for_each(|at| next.set(top + at / side, left + at % side, true));
            for _ in 0..rng.below(side) {
                next.set(top + rng.below(side), left + rng.below(side), false);
            }
            if rng.chance(30) {
                next.set(rng.below(size), rng.below(size), false);
            }
            next = next.closed(true);
            let is_allowed = next != self && next.blocks() <= most_blocks && next.is_fair();
            if let Some(cost) = is_allowed.then(|| cost(&next))
                && cost <= least + least / 50
            {
                (self, least) = (next, cost);
            }
        }
        self
    }

    /// Whether it has only short words across, though it has room for a long one.
    fn lacks_length(&self) -> bool {
        let has_long_word = |&row: &u16| (0..LONG_WORD).fold(row, |run, by| run & row >> by) != 0;
        (LONG_WORD + 1..LARGE).contains(&self.size) && !self.rows.iter().any(has_long_word)
    }

    /// How many squares of four blocks it has.
    fn clumps(&self) -> u32 {
        let clumps = |pair: &[u16]| {
            let blocks = !(pair[0] | pair[1]) & ((1 << self.size) - 1);
            (blocks & blocks >> 1).count_ones()
        };
        self.rows[..self.size].windows(2).map(clumps).sum()
    }

    fn cut(mut self, row: usize, column: usize, is_checked: bool) -> Self {
        self.set(row, column, false);
        self.closed(is_checked)
    }

    /// With a block in each cell that has too little room for its words.
    fn closed(mut self, is_checked: bool) -> Self {
        loop {
            let before = self;
            // Two rows of margin on each side.
            let mut rows = [0; 19];
            rows[2..17].copy_from_slice(&before.rows);
            for (row, near) in self.rows.iter_mut().zip(rows.windows(5)) {
                let across = in_words(*row);
                let down = near.windows(3).fold(0, |all, run| all | run[0] & run[1] & run[2]);
                let (alone_across, alone_down) = (!(*row << 1 | *row >> 1), !(near[1] | near[3]));
                let unchecked = across & alone_down | down & alone_across;
                *row &= across & down | if is_checked { 0 } else { unchecked };
            }
            if self == before {
                return self;
            }
        }
    }

    /// Whether it fills its square, and its white cells all hang together.
    fn is_fair(&self) -> bool {
        let rows = &self.rows[..self.size];
        let mut reached = [0; 17];
        reached[1] = rows[0] & rows[0].wrapping_neg();
        loop {
            let before = reached;
            for (at, row) in rows.iter().enumerate() {
                let here = reached[at + 1];
                reached[at + 1] =
                    row & (here | here << 1 | here >> 1 | reached[at] | reached[at + 2]);
            }
            if reached == before {
                return rows[0] != 0
                    && rows.iter().any(|row| row & 1 == 1)
                    && reached[1..=self.size] == *rows;
            }
        }
    }

    /// How hard it is to fill. Long words that cross or lie side by side count most.
    fn strain(&self) -> u32 {
        let mut strains = [[0; 15]; 15];
        for line in 0..self.size {
            let column = (0..self.size).map(|row| u16::from(self.is_white(row, line)) << row).sum();
            for (is_across, mut rest) in [(true, self.rows[line]), (false, column)] {
                while rest != 0 {
                    let start = rest.trailing_zeros();
                    let length = (rest >> start).trailing_ones();
                    for place in (start..start + length).filter(|_| length >= SHORTEST_WORD) {
                        let (row, at) =
                            if is_across { (line, place as usize) } else { (place as usize, line) };
                        strains[row][at] += STRAIN[length as usize];
                    }
                    rest &= !(((1 << length) - 1) << start);
                }
            }
        }
        strains.as_flattened().iter().map(|strain| strain * strain).sum()
    }
}

fn has_two_crossings_a_word(grid: &Grid) -> bool {
    let (slots, mut uses) = (grid.slots(), vec![0; grid.cells.len()]);
    slots.iter().flat_map(|slot| &slot.cells).for_each(|&cell| uses[cell] += 1);
    slots.iter().all(|slot| slot.cells.iter().filter(|&&cell| uses[cell] == 2).count() >= 2)
}
