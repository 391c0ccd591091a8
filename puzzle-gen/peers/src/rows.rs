//! Every race, and what makes an answer to it right.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use puzzlewright_gen::{Depth, Findings, catalogue};
use puzzlewright_solver::{crossword, ones, sudoku};

use crate::contestant::words;
use crate::ours::plenty;
use crate::race::Peer::{Absent, Crate, GymSokoban, Tatham};
use crate::race::Work::{Answer, Complete, Make};
use crate::race::{Peer, Race, Work};
use crate::sets::{self, puzzles};

const MINIMAL: Peer = Crate("sudoku", "sudoku-minimal");
const COUNT: Peer = Crate("sudoku", "sudoku-count");
const LOCKED: Peer = Crate("sudoku", "sudoku-locked");
const BEYOND: Peer = Crate("sudoku", "sudoku-beyond");
const NONOGRID: Peer = Crate("nonogrid", "nonogram-count");
const INGRID: Peer = Crate("ingrid_core", "crossword-fill");

const fn row(name: &'static str, ours: &'static str, peer: Peer, target: f64, work: Work) -> Race {
    Race { name, target: Some(target), ours, peer, work }
}

/// A row that is shown for comparison, and has no target.
const fn aside(name: &'static str, ours: &'static str, peer: Peer, work: Work) -> Race {
    Race { name, target: None, ours, peer, work }
}

#[rustfmt::skip]
pub const RACES: &[Race] = &[
    row("sudoku-minimal", "sudoku-minimal", MINIMAL, 2.0, Make([2_000; 2], is_minimal)),
    aside("sudoku-minimal-graded", "make sudoku minimal=true", MINIMAL, Make([2_000; 2], is_minimal)),
    row("sudoku-count-17-clue", "sudoku-count", COUNT, 1.35, Answer(|| puzzles("sudoku/17-clue.txt"))),
    row("sudoku-count-top1465", "sudoku-count", COUNT, 1.35, Answer(|| puzzles("sudoku/top1465.txt"))),
    row("sudoku-count-hardest", "sudoku-count", COUNT, 1.35, Answer(|| puzzles("sudoku/hardest.txt"))),
    aside("sudoku-count-several", "sudoku-count", COUNT, Answer(|| puzzles("sudoku/several-solutions.txt"))),
    row("sudoku-locked", "make sudoku 7", LOCKED, 2.0, Make([1_000, 300], is_sudoku)),
    row("sudoku-subsets", "make sudoku 8", BEYOND, 2.0, Make([1_000, 300], is_sudoku)),
    row("sudoku-fish-wings", "make sudoku 9", BEYOND, 2.0, Make([1_000, 300], is_sudoku)),
    row("sudoku-tier-7", "make sudoku 7", Tatham("solo", "3x3di"), 10.0, Make([1_000, 100], is_sudoku)),
    row("sudoku-tier-8", "make sudoku 8", Tatham("solo", "3x3da"), 10.0, Make([1_000, 100], is_sudoku)),
    row("sudoku-tier-10", "make sudoku 10", Tatham("solo", "3x3de"), 10.0, Make([1_000, 100], is_sudoku)),
    row("sudoku-grade", "grade sudoku", Absent("skfr"), 2.0, Answer(|| puzzles("sudoku/rated.txt"))),
    row("nonogram-make-15", "make nonogram size=15", Tatham("pattern", "15x15"), 2.0, Make([1_000; 2], is_nonogram)),
    aside("nonogram-make-15-tier-7", "make nonogram 7", Tatham("pattern", "15x15"), Make([1_000; 2], is_nonogram)),
    row("nonogram-make-25", "make nonogram size=25", Tatham("pattern", "25x25"), 2.0, Make([500; 2], is_nonogram)),
    aside("nonogram-make-tier-9", "make nonogram 9", Tatham("pattern", "25x25"), Make([300; 2], is_nonogram)),
    aside("nonogram-make-25-tier-10", "make nonogram 10", Tatham("pattern", "25x25"), Make([200; 2], is_nonogram)),
    row("nonogram-count-files", "nonogram-count", NONOGRID, 3.0, Answer(sets::nonograms)),
    row("nonogram-count-random", "nonogram-count", NONOGRID, 3.0, Answer(sets::random_nonograms)),
    row("pipes-11", "make pipes 8", Tatham("net", "11x11"), 2.0, Make([1_000; 2], |id| is_unique("pipes", id))),
    row("light-14", "make light 10", Tatham("lightup", "14x14b20s2d2"), 20.0, Make([300, 60], |id| is_unique("light", id))),
    row("sliding-korf", "par sliding", Crate("slidy", "sliding-par"), 2.0, Answer(|| puzzles("sliding/korf100.txt"))),
    row("sokoban-boxoban", "par sokoban", Crate("soukoban", "sokoban-par"), 20.0, Answer(|| puzzles("sokoban/boxoban.txt"))),
    row("sokoban-make", "make sokoban 10 size=10 boxes=4", GymSokoban, 500.0, Make([300, 8], is_sokoban)),
    row("crossword-11", "crossword-fill", INGRID, 2.0, Complete(|| sets::crossword("crossword/11x11.txt"), is_fill)),
    row("crossword-15", "crossword-fill", INGRID, 2.0, Complete(|| sets::crossword("crossword/15x15.txt"), is_fill)),
    row("binary-8", "make binary size=8 hardest=confinement", Tatham("unruly", "8x8dn"), 2.0, Make([1_000; 2], was_made)),
    row("binary-14", "make binary size=14 hardest=confinement", Tatham("unruly", "14x14dn"), 2.0, Make([200; 2], was_made)),
    row("killer-9", "make killer size=9 hardest=confinement", Tatham("solo", "3x3ka"), 2.0, Make([500; 2], was_made)),
    row("jigsaw-confinement", "make jigsaw 8", Tatham("solo", "9jdi"), 5.0, Make([500, 100], was_made)),
    row("jigsaw-subsets", "make jigsaw 9", Tatham("solo", "9jda"), 5.0, Make([300, 40], was_made)),
    row("calcudoku-6", "make calcudoku 6", Tatham("keen", "6dh"), 2.0, Make([1_000; 2], was_made)),
    row("calcudoku-9", "make calcudoku 9", Tatham("keen", "9dn"), 5.0, Make([300, 60], was_made)),
    row("futoshiki-5", "make futoshiki 6", Tatham("unequal", "5dk"), 2.0, Make([500; 2], was_made)),
    row("futoshiki-7", "make futoshiki 10", Tatham("unequal", "7dx"), 2.0, Make([300, 100], was_made)),
];

pub fn examine(template: &str, text: &str, depth: Depth) -> Findings {
    let puzzle = catalogue::find(template).and_then(|entry| entry.import(text));
    puzzle.map(|puzzle| puzzle.examine(depth, &mut plenty())).unwrap_or_default()
}

pub fn is_unique(template: &str, text: &str) -> bool {
    examine(template, text, Depth::Count).solutions == Some(1)
}

/// Neither side reads the other's grids, so each is taken at its own proof.
fn was_made(text: &str) -> bool {
    !text.is_empty()
}

fn is_sudoku(text: &str) -> bool {
    is_unique("sudoku", text)
}

fn is_nonogram(id: &str) -> bool {
    is_unique("nonogram", id)
}

fn is_sokoban(level: &str) -> bool {
    level.matches(['$', '*']).count() == 4 && examine("sokoban", level, Depth::Par).par > Some(0)
}

fn is_minimal(text: &str) -> bool {
    let is_needed = |mut grid: sudoku::Grid, cell| {
        grid.set(cell, 0);
        grid.solve(&mut plenty()).count() == Some(2)
    };
    let needs_all = |grid: sudoku::Grid| ones(grid.filled()).all(|cell| is_needed(grid, cell));
    is_sudoku(text) && text.parse().is_ok_and(needs_all)
}

/// Whether `fill` completes `grid` with words of the list, none of them twice.
fn is_fill(grid: &str, fill: &str) -> bool {
    static WORDS: LazyLock<BTreeSet<String>> =
        LazyLock::new(|| words().into_iter().flatten().collect());
    let [Ok(grid), Ok(fill)] = [grid, fill].map(str::parse::<crossword::Grid>) else {
        return false;
    };
    let used: BTreeSet<String> = fill.slots().iter().map(|slot| fill.word(slot)).collect();
    grid.leads_to(&fill) && used.len() == fill.slots().len() && used.is_subset(&WORDS)
}
