//! The pictures. Each square stands for one setting of the switches, and the squares are shared out
//! among the settings so that every lamp shows a picture of something.

use puzzlewright_kit::Rng;

use super::Circuit;
use super::signals::Signal;

/// The squares along a side.
pub const SIDE: usize = 5;

/// The left half with the middle column, which the right half mirrors.
const HALF: u32 = 0b00111_00111_00111_00111_00111;

/// Row by row. Each is its own mirror image.
const PICTURES: [[u8; SIDE]; 23] = [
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

/// Some settings, and the squares that must show them, a bit each.
type Share = (Signal, u32);

impl Circuit {
    /// The lamps and the tray choose the pictures, so they need not be stored. If no pictures suit
    /// all the lamps, the last go without.
    pub(super) fn cases(&self) -> Cases {
        let lamps = Vec::from_iter(self.lamps().map(|it| it.1));
        let marks = lamps.iter().chain(&self.tray);
        let seed = marks.fold(0_u64, |all, &it| all.wrapping_mul(257).wrapping_add(it.into()));
        let packed =
            PICTURES.map(|rows| rows.iter().rfold(0, |all, &row| all << SIDE | u32::from(row)));
        let mut pictures = Rng::new(seed.into()).shuffled(packed);
        // A picture may also be dark on a lit ground.
        pictures.extend(pictures.clone().into_iter().map(|it| !it));
        let whole = [(Signal::MAX >> (8 - (1 << self.switches)), HALF)];
        let shares =
            (0..=lamps.len().min(3)).rev().find_map(|it| share(&whole, &lamps[..it], &pictures));
        let mut cases = Cases::default();
        for (settings, squares) in shares.unwrap_or_default() {
            let settings = Vec::from_iter((0..8).filter(|it| settings >> it & 1 == 1));
            // Each setting gets a run of squares, so that the switches show patches and not specks.
            for (nth, at) in (0..SIDE * SIDE).filter(|it| squares >> it & 1 == 1).enumerate() {
                let case = settings[nth * settings.len() / squares.count_ones() as usize];
                (cases[at], cases[at + SIDE - 1 - 2 * (at % SIDE)]) = (case, case);
            }
        }
        cases
    }
}

/// Splits `shares` by a picture for each lamp, so that each setting keeps a square and each square a
/// setting.
fn share(shares: &[Share], lamps: &[Signal], pictures: &[u32]) -> Option<Vec<Share>> {
    let Some((&lamp, rest)) = lamps.split_first() else { return Some(shares.to_vec()) };
    let fits = |(settings, squares): Share| {
        settings.count_ones() <= squares.count_ones() && (settings != 0 || squares == 0)
    };
    pictures.iter().find_map(|&picture| {
        let split = shares.iter().flat_map(|&(settings, squares)| {
            [(settings & lamp, squares & picture), (settings & !lamp, squares & !picture)]
        });
        split.clone().all(fits).then(|| share(&Vec::from_iter(split), rest, pictures))?
    })
}
