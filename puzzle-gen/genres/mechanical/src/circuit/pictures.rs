//! The pictures of the switches. Any three that overlap in every way can stand for a truth table.

use puzzlewright_kit::Rng;

use super::Circuit;

/// The squares along a side.
pub const SIDE: usize = 5;

/// Row by row. Each is its own mirror image, so whatever gates make of them is an emblem.
const PICTURES: [[u8; SIDE]; 14] = [
    [0b00100, 0b01110, 0b11111, 0b01110, 0b00100], // a diamond
    [0b01010, 0b11111, 0b11111, 0b01110, 0b00100], // a heart
    [0b00100, 0b01110, 0b11111, 0b00100, 0b00100], // an arrow
    [0b11111, 0b01110, 0b00100, 0b01110, 0b11111], // an hourglass
    [0b11111, 0b10001, 0b10001, 0b10001, 0b11111], // a frame
    [0b00100, 0b00100, 0b11111, 0b00100, 0b00100], // a plus
    [0b10001, 0b01010, 0b00100, 0b01010, 0b10001], // a cross
    [0b11111, 0b11111, 0b01110, 0b00100, 0b01110], // a cup
    [0b00100, 0b01110, 0b11111, 0b11011, 0b11011], // a house
    [0b10101, 0b10101, 0b11111, 0b00100, 0b00100], // a trident
    [0b11111, 0b00000, 0b11111, 0b00000, 0b11111], // stripes
    [0b01110, 0b01110, 0b01110, 0b01110, 0b01110], // a pillar
    [0b00000, 0b00000, 0b11111, 0b11111, 0b11111], // the sea
    [0b11011, 0b11011, 0b00000, 0b10001, 0b01110], // a face
];

/// By square: the setting of the switches that it shows.
pub type Cases = [u32; SIDE * SIDE];

impl Circuit {
    /// The lamps and the tray choose the pictures, so they need not be stored.
    pub(super) fn cases(&self) -> Cases {
        let marks = self.lamps().map(|it| it.1).chain(self.tray);
        let seed = marks.fold(0_u64, |all, it| all.wrapping_mul(257).wrapping_add(it.into()));
        let mut rng = Rng::new(seed.into());
        loop {
            let chosen = &rng.shuffled(PICTURES)[..self.switches.into()];
            let cases: Cases = std::array::from_fn(|at| {
                let bit = |rows: &[u8; SIDE]| u32::from(rows[at / SIDE] >> (at % SIDE) & 1);
                chosen.iter().rev().fold(0, |case, rows| case << 1 | bit(rows))
            });
            if (0..1 << self.switches).all(|case| cases.contains(&case)) {
                return cases;
            }
        }
    }
}
