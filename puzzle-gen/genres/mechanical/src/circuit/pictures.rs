//! The pictures of the switches. Any three that overlap in every way can stand for a truth table.

use puzzlewright_kit::Rng;

use super::Circuit;

/// The squares along a side.
pub const SIDE: usize = 5;

const WHOLE: u32 = (1 << (SIDE * SIDE)) - 1;

/// Row by row. Each is its own mirror image, so whatever gates make of them is an emblem.
const PICTURES: [[u8; SIDE]; 26] = [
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
    [0b01110, 0b10001, 0b10001, 0b10001, 0b01110], // a ring
    [0b10101, 0b10101, 0b11111, 0b11111, 0b11111], // a crown
    [0b01110, 0b11111, 0b11111, 0b00100, 0b00100], // a tree
    [0b01110, 0b11111, 0b10101, 0b11111, 0b01010], // a skull
    [0b10001, 0b11011, 0b11111, 0b11011, 0b10001], // a bow
    [0b00100, 0b01110, 0b01110, 0b11111, 0b00100], // a bell
    [0b10001, 0b10001, 0b11111, 0b10001, 0b10001], // an H
    [0b11111, 0b00100, 0b00100, 0b00100, 0b00100], // a T
    [0b10001, 0b10001, 0b10001, 0b10001, 0b01110], // a U
    [0b01110, 0b10001, 0b11111, 0b10001, 0b10001], // an A
    [0b10001, 0b01010, 0b00100, 0b00100, 0b00100], // a Y
    [0b10101, 0b01110, 0b11111, 0b01110, 0b10101], // a star
];

/// By square: the setting of the switches that it shows.
pub type Cases = [u32; SIDE * SIDE];

impl Circuit {
    /// The lamps and the tray choose the pictures, so they need not be stored. If any will make a lamp
    /// show one of the other pictures, those are chosen.
    pub(super) fn cases(&self) -> Cases {
        let lamps = Vec::from_iter(self.lamps().map(|it| it.1));
        let marks = lamps.iter().chain(&self.tray);
        let seed = marks.fold(0_u64, |all, &it| all.wrapping_mul(257).wrapping_add(it.into()));
        let packed =
            PICTURES.map(|rows| rows.iter().rfold(0, |all, &row| all << SIDE | u32::from(row)));
        let pictures = Rng::new(seed.into()).shuffled(packed);
        let thirds = if self.switches > 2 { &pictures[..] } else { &[0] };
        let mut chosen = None;
        'search: for &x in &pictures {
            for &y in &pictures {
                let pairs = [!x & !y & WHOLE, x & !y, !x & y, x & y];
                if pairs.contains(&0) {
                    continue;
                }
                // By lamp: where it is lit if the third picture is dark, and if that is lit.
                let lit = |half: u8| {
                    (0..4).filter(|it| half >> it & 1 == 1).map(|it| pairs[it]).sum::<u32>()
                };
                let halves = Vec::from_iter(lamps.iter().map(|&lamp| (lit(lamp), lit(lamp >> 4))));
                for &z in thirds {
                    if z != 0 && pairs.iter().any(|&it| it & z == 0 || it & !z == 0) {
                        continue;
                    }
                    chosen = chosen.or(Some([x, y, z]));
                    if halves.iter().any(|(dark, lit)| packed.contains(&(dark & !z | lit & z))) {
                        chosen = Some([x, y, z]);
                        break 'search;
                    }
                }
            }
        }
        let [x, y, z] = chosen.unwrap_or_default();
        std::array::from_fn(|at| x >> at & 1 | (y >> at & 1) << 1 | (z >> at & 1) << 2)
    }
}
