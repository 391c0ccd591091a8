//! Where the light goes.

use super::*;

/// In place of a piece: whatever the mount could do, all at once.
pub const ANYTHING: u8 = u8::MAX;

pub struct Light {
    /// The squares that it reaches.
    pub lit: u128,
    /// The first mount that it meets whose piece is undecided, and its heading there.
    pub waiting: Option<(usize, Direction)>,
}

impl Mirrors {
    /// Follows every beam, and tells `leaves` of each square that light leaves, with its heading.
    pub(super) fn shine(
        &self,
        piece: impl Fn(usize) -> Option<u8>,
        mut leaves: impl FnMut(usize, Direction),
    ) -> Light {
        let lamps = self.cells.iter().enumerate().filter_map(|(cell, it)| match *it {
            Cell::Lamp(heading) => Some((cell, heading)),
            _ => None,
        });
        let mut beams: Vec<(usize, Direction)> = lamps.rev().collect();
        let (mut light, mut seen) = (Light { lit: 0, waiting: None }, [0_u128; 4]);
        while let Some((from, heading)) = beams.pop() {
            if seen[heading as usize] >> from & 1 == 1 {
                continue;
            }
            seen[heading as usize] |= 1 << from;
            leaves(from, heading);
            let Some(cell) = self.next(from, heading) else { continue };
            match (self.cells[cell], piece(cell)) {
                (Cell::Wall | Cell::Lamp(_), _) => continue,
                (Cell::Mount, None) => light.waiting = light.waiting.or(Some((cell, heading))),
                (Cell::Mount, Some(ANYTHING)) => {
                    let ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
                    beams.extend(ways.map(|way| (cell, way)));
                }
                (Cell::Mount, Some(piece)) => {
                    beams.extend(onward(piece, heading).map(|way| (cell, way)))
                }
                (Cell::Floor | Cell::Crystal, _) => beams.push((cell, heading)),
            }
            light.lit |= 1 << cell;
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
