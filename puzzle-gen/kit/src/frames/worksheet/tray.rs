//! A limited stock of pieces, counted by value.

use super::prelude::*;

/// How many of each value there are among `pieces`.
pub fn stock_of<const KINDS: usize>(pieces: impl IntoIterator<Item = u8>) -> [u8; KINDS] {
    let mut stock = [0; KINDS];
    pieces.into_iter().for_each(|piece| stock[usize::from(piece)] += 1);
    stock
}

/// The fault of using more of some piece than the tray holds.
pub fn overdrawn(tray: &[u8], used: impl Iterator<Item = u8> + Clone) -> Option<Phrase> {
    let is_short =
        |(piece, &most): (u8, &u8)| used.clone().filter(|&it| it == piece).count() > most.into();
    let short = (0..).zip(tray).any(is_short);
    short.then(|| Phrase::new("worksheet.overdrawn", "That takes more pieces than the tray holds."))
}

/// The values of which there is at least one.
pub fn kinds_in(tray: &[u8]) -> Domain {
    tray.iter().rev().fold(0, |kinds, &count| kinds << 1 | Domain::from(count > 0))
}

/// The tray as a [clue](Tabled::clue).
pub fn the_tray() -> (Name, Phrase) {
    ("tray".into(), Phrase::new("worksheet.tray-left", "what is left in the tray"))
}

/// The tray's [method](Tabled::method).
pub fn count_the_tray() -> Phrase {
    Phrase::new("worksheet.tray.method", "A piece that is needed elsewhere cannot be used again.")
}
