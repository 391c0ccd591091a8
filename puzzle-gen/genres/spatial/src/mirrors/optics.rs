//! Where the light goes.

use puzzlewright_solver::{Direction, Square};
use tinyvec::TinyVec;

use super::{BARE, Cell, FIRST_SPLITTER, MAX_SIDE, Mirrors, RISING};

/// In place of a piece: whatever the mount could do, all at once.
pub const ANYTHING: u8 = u8::MAX;

/// Light that leaves a square, and its heading.
pub type Beam = (Square, Direction);

pub struct Light {
    /// The squares that it reaches.
    pub lit: u128,
    /// The first mount that it meets whose piece is undecided, and its heading there.
    pub waiting: Option<(usize, Direction)>,
}

impl Mirrors {
    /// The beams that the lamps send out, the first last.
    pub(super) fn lamps(&self) -> Vec<Beam> {
        let lamps = self.cells.iter().enumerate().filter_map(|(cell, it)| match *it {
            Cell::Lamp(heading) => Some((Square::at(cell, self.side), heading)),
            _ => None,
        });
        lamps.rev().collect()
    }

    /// The squares that are lit with these pieces in place.
    pub(super) fn lit_by(&self, pieces: &[u8]) -> u128 {
        self.shine(&self.lamps(), |cell| Some(pieces[cell]), |_, _| ()).lit
    }

    /// Follows every beam, and tells `leaves` of each square that light leaves, with its heading.
    pub(super) fn shine(
        &self,
        lamps: &[Beam],
        piece: impl Fn(usize) -> Option<u8>,
        mut leaves: impl FnMut(usize, Direction),
    ) -> Light {
        let mut beams: TinyVec<[Beam; 32]> = lamps.into();
        let mut light = Light { lit: 0, waiting: None };
        // By square: the headings with which light has left it.
        let mut left = [0_u8; MAX_SIDE as usize * MAX_SIDE as usize];
        'beams: while let Some((mut square, heading)) = beams.pop() {
            let (cell, piece) = loop {
                let from = square.index(self.side);
                if left[from] >> heading as u8 & 1 == 1 {
                    continue 'beams;
                }
                left[from] |= 1 << heading as u8;
                leaves(from, heading);
                let Some(next) = square.step(heading, self.side, self.side) else {
                    continue 'beams;
                };
                let cell = next.index(self.side);
                if matches!(self.cells[cell], Cell::Wall | Cell::Lamp(_)) {
                    continue 'beams;
                }
                (square, light.lit) = (next, light.lit | 1 << cell);
                if self.cells[cell] == Cell::Mount {
                    break (cell, piece(cell));
                }
            };
            match piece {
                None => light.waiting = light.waiting.or(Some((cell, heading))),
                Some(ANYTHING) => {
                    let ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
                    ways.for_each(|way| beams.push((square, way)));
                }
                Some(piece) => onward(piece, heading).for_each(|way| beams.push((square, way))),
            }
        }
        light
    }
}

/// The ways that light leaves a piece.
pub fn onward(piece: u8, heading: Direction) -> impl Iterator<Item = Direction> {
    // Directions run clockwise from up, so `/` swaps up with right and `\` swaps up with left.
    let reflected = Direction::ALL[heading as usize ^ if piece % 2 == RISING { 1 } else { 3 }];
    let passes = piece == BARE || piece >= FIRST_SPLITTER;
    passes.then_some(heading).into_iter().chain((piece != BARE).then_some(reflected))
}
