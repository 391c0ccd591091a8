//! The pictures. Each square stands for one setting of the switches, and the squares are shared out
//! among the settings so that every lamp shows a picture of something.

use puzzlewright_kit::{Phrase, Rng};
use tinyvec::ArrayVec;

use super::Circuit;
use super::signals::Signal;

/// The squares along a side.
pub const SIDE: usize = 5;

/// The left half with the middle column, which the right half mirrors.
const HALF: u32 = 0b00111_00111_00111_00111_00111;

/// Row by row. Each is its own mirror image.
#[rustfmt::skip]
static PICTURES: [([u8; SIDE], Phrase); 36] = [
    ([0b00100, 0b01110, 0b11111, 0b01110, 0b00100], Phrase::new("circuit.diamond", "diamond")),
    ([0b01010, 0b11111, 0b11111, 0b01110, 0b00100], Phrase::new("circuit.heart", "heart")),
    ([0b00100, 0b01110, 0b11111, 0b00100, 0b00100], Phrase::new("circuit.arrow", "arrow")),
    ([0b11111, 0b01110, 0b00100, 0b01110, 0b11111], Phrase::new("circuit.hourglass", "hourglass")),
    ([0b11111, 0b10001, 0b10001, 0b10001, 0b11111], Phrase::new("circuit.frame", "frame")),
    ([0b00100, 0b00100, 0b11111, 0b00100, 0b00100], Phrase::new("circuit.plus", "plus")),
    ([0b10001, 0b01010, 0b00100, 0b01010, 0b10001], Phrase::new("circuit.cross", "cross")),
    ([0b11111, 0b11111, 0b01110, 0b00100, 0b01110], Phrase::new("circuit.cup", "cup")),
    ([0b00100, 0b01110, 0b11111, 0b11011, 0b11011], Phrase::new("circuit.house", "house")),
    ([0b10101, 0b10101, 0b11111, 0b00100, 0b00100], Phrase::new("circuit.trident", "trident")),
    ([0b11011, 0b11011, 0b00000, 0b10001, 0b01110], Phrase::new("circuit.face", "face")),
    ([0b01110, 0b10001, 0b10001, 0b10001, 0b01110], Phrase::new("circuit.ring", "ring")),
    ([0b10101, 0b10101, 0b11111, 0b11111, 0b11111], Phrase::new("circuit.crown", "crown")),
    ([0b01110, 0b11111, 0b11111, 0b00100, 0b00100], Phrase::new("circuit.tree", "tree")),
    ([0b01110, 0b11111, 0b10101, 0b11111, 0b01010], Phrase::new("circuit.skull", "skull")),
    ([0b10001, 0b11011, 0b11111, 0b11011, 0b10001], Phrase::new("circuit.butterfly", "butterfly")),
    ([0b00100, 0b01110, 0b01110, 0b11111, 0b00100], Phrase::new("circuit.bell", "bell")),
    ([0b10001, 0b10001, 0b11111, 0b10001, 0b10001], Phrase::new("circuit.letter-h", "letter H")),
    ([0b11111, 0b00100, 0b00100, 0b00100, 0b00100], Phrase::new("circuit.letter-t", "letter T")),
    ([0b10001, 0b10001, 0b10001, 0b10001, 0b01110], Phrase::new("circuit.letter-u", "letter U")),
    ([0b01110, 0b10001, 0b11111, 0b10001, 0b10001], Phrase::new("circuit.letter-a", "letter A")),
    ([0b10001, 0b01010, 0b00100, 0b00100, 0b00100], Phrase::new("circuit.letter-y", "letter Y")),
    ([0b10101, 0b01110, 0b11111, 0b01110, 0b10101], Phrase::new("circuit.star", "star")),
    ([0b10001, 0b11011, 0b10101, 0b10001, 0b10001], Phrase::new("circuit.letter-m", "letter M")),
    ([0b10001, 0b10001, 0b10101, 0b11011, 0b10001], Phrase::new("circuit.letter-w", "letter W")),
    ([0b10001, 0b10001, 0b01010, 0b01010, 0b00100], Phrase::new("circuit.letter-v", "letter V")),
    ([0b11111, 0b00100, 0b00100, 0b00100, 0b11111], Phrase::new("circuit.letter-i", "letter I")),
    ([0b00100, 0b01110, 0b00100, 0b10101, 0b01110], Phrase::new("circuit.anchor", "anchor")),
    ([0b01110, 0b11111, 0b11011, 0b10001, 0b10001], Phrase::new("circuit.arch", "arch")),
    ([0b01110, 0b10101, 0b11111, 0b11111, 0b10101], Phrase::new("circuit.ghost", "ghost")),
    ([0b00100, 0b11111, 0b00100, 0b01010, 0b01010], Phrase::new("circuit.person", "person")),
    ([0b00000, 0b11111, 0b01010, 0b01010, 0b01010], Phrase::new("circuit.table", "table")),
    ([0b10101, 0b01010, 0b10101, 0b01010, 0b10101], Phrase::new("circuit.chessboard", "chessboard")),
    ([0b10101, 0b11111, 0b01110, 0b01110, 0b11111], Phrase::new("circuit.tower", "tower")),
    ([0b01010, 0b01110, 0b01010, 0b01110, 0b01010], Phrase::new("circuit.ladder", "ladder")),
    ([0b11011, 0b11111, 0b01110, 0b01110, 0b01110], Phrase::new("circuit.shirt", "shirt")),
];

/// By square: the setting of the switches that it shows.
pub type Cases = [u32; SIDE * SIDE];

/// Some settings, and the squares that must show them, a bit each.
type Share = (Signal, u32);

/// A picture's squares, a bit each, and what it shows.
type Picture = (u32, Subject);
/// A place in [`PICTURES`], and whether that is drawn dark on a lit ground.
type Subject = (usize, bool);

#[derive(Clone, Copy, Default)]
struct Gallery {
    shares: ArrayVec<[Share; 8]>,
    /// By lamp.
    shown: ArrayVec<[Subject; 3]>,
}

impl Circuit {
    /// The lamps and the tray choose the pictures, so they need not be stored.
    fn gallery(&self, count: usize) -> Option<Gallery> {
        let lamps = Vec::from_iter(self.lamps().map(|it| it.1));
        let marks = lamps.iter().chain(&self.tray);
        let seed = marks.fold(0_u64, |all, &it| all.wrapping_mul(257).wrapping_add(it.into()));
        let pack =
            |rows: [u8; SIDE]| rows.iter().rfold(0, |all, &row| all << SIDE | u32::from(row));
        let lit = PICTURES.iter().enumerate().map(|(at, it)| (pack(it.0), (at, false)));
        let mut pictures = Rng::new(seed.into()).shuffled(lit);
        pictures.extend(pictures.clone().into_iter().map(|(squares, it)| (!squares, (it.0, true))));
        let mut whole = Gallery::default();
        whole.shares.push((Signal::MAX >> (8 - (1 << self.switches)), HALF));
        whole.share(lamps.get(..count).filter(|_| count <= 3)?, &pictures)
    }

    /// What each lamp shows, if every one is a picture of something.
    pub(super) fn subjects(&self) -> Option<impl Iterator<Item = Phrase>> {
        let name = |(at, is_dark): Subject| match (PICTURES[at].1.clone(), is_dark) {
            (name, true) => Phrase::new("circuit.dark-picture", "dark {name}").with("name", name),
            (name, false) => name,
        };
        Some(self.gallery(self.lamps().count())?.shown.into_iter().map(name))
    }

    /// If no pictures suit all the lamps, the last go without.
    pub(super) fn cases(&self) -> Cases {
        let gallery = (0..=3).rev().find_map(|count| self.gallery(count));
        let mut cases = Cases::default();
        for (settings, squares) in gallery.unwrap_or_default().shares {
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

impl Gallery {
    /// Splits the shares by a new picture for each lamp, so that each setting keeps a square and
    /// each square a setting.
    fn share(self, lamps: &[Signal], pictures: &[Picture]) -> Option<Self> {
        let Some((&lamp, rest)) = lamps.split_first() else { return Some(self) };
        let fits = |(settings, squares): Share| {
            settings.count_ones() <= squares.count_ones() && (settings != 0 || squares == 0)
        };
        let is_new = |(_, (at, _)): &&Picture| self.shown.iter().all(|it| it.0 != *at);
        pictures.iter().filter(is_new).find_map(|&(picture, subject)| {
            let split = self.shares.iter().flat_map(|&(settings, squares)| {
                [(settings & lamp, squares & picture), (settings & !lamp, squares & !picture)]
            });
            split.clone().all(fits).then_some(())?;
            let shown = self.shown.into_iter().chain([subject]).collect();
            Self { shares: split.collect(), shown }.share(rest, pictures)
        })
    }
}
