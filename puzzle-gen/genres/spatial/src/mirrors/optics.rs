//! Where the light goes.

use puzzlewright_solver::{Direction, Square};

use super::{BARE, Cell, FIRST_SPLITTER, Hue, Mirrors, RISING};

impl Mirrors {
    /// The lamps of one colour, with their headings.
    pub(super) fn lamps(&self, hue: Hue) -> impl Iterator<Item = (usize, Direction)> {
        let lamps = self.cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.lamp()?)));
        lamps.filter(move |(_, lamp)| lamp.0 == hue).map(|(cell, lamp)| (cell, lamp.1))
    }

    /// The next square, unless it is a wall or a lamp.
    pub(super) fn ahead(&self, from: usize, heading: Direction) -> Option<usize> {
        let next = Square::at(from, self.side).step(heading, self.side, self.side)?;
        let is_open = |cell: Cell| cell != Cell::Wall && cell.lamp().is_none();
        Some(next.index(self.side)).filter(|&next| is_open(self.cells[next]))
    }

    /// The square that light enters next, unless something stops it.
    pub(super) fn enters(&self, hue: Hue, from: usize, heading: Direction) -> Option<usize> {
        self.ahead(from, heading).filter(|&it| self.cells[it].crystal().is_none_or(|it| it == hue))
    }

    /// Each square that light of one colour leaves, with its heading.
    pub(super) fn rays(&self, hue: Hue, pieces: &[u8]) -> Vec<(usize, Direction)> {
        let (mut rays, mut followed) = (Vec::from_iter(self.lamps(hue)), 0);
        while let Some(&(from, heading)) = rays.get(followed) {
            followed += 1;
            let Some(cell) = self.enters(hue, from, heading) else { continue };
            for way in onward(pieces[cell], heading) {
                if !rays.contains(&(cell, way)) {
                    rays.push((cell, way));
                }
            }
        }
        rays
    }

    /// The squares that one colour lights with these pieces in place.
    pub(super) fn lit_in(&self, hue: Hue, pieces: &[u8]) -> u128 {
        self.rays(hue, pieces).iter().fold(0, |set, ray| set | 1 << ray.0)
    }

    /// The squares that any colour lights.
    pub(super) fn lit_by(&self, pieces: &[u8]) -> u128 {
        Hue::ALL.into_iter().fold(0, |set, hue| set | self.lit_in(hue, pieces))
    }
}

/// The ways that light leaves a piece.
#[inline]
pub fn onward(piece: u8, heading: Direction) -> impl Iterator<Item = Direction> {
    // Directions run clockwise from up, so `/` swaps up with right and `\` swaps up with left.
    let reflected = Direction::ALL[heading as usize ^ if piece % 2 == RISING { 1 } else { 3 }];
    let passes = piece == BARE || piece >= FIRST_SPLITTER;
    passes.then_some(heading).into_iter().chain((piece != BARE).then_some(reflected))
}
