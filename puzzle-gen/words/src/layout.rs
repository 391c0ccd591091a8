//! How the pack's bytes are laid out. The tool that writes the pack compiles this file too.
//!
//! The pack begins with the offset of each section and of its end, as little-endian `u32`s. Each
//! [`List`] has one section of equal, sorted records for each word length. Then come the byte
//! pairs, and the notes that they compress.

use std::ops::RangeInclusive;

/// The lengths that a word of the pack can have.
pub const LENGTHS: RangeInclusive<usize> = 3..=15;
const LENGTH_COUNT: usize = *LENGTHS.end() - *LENGTHS.start() + 1;

pub const BITS_PER_LETTER: usize = 5;
pub const PAIRS_SECTION: usize = 3 * LENGTH_COUNT;
pub const NOTES_SECTION: usize = PAIRS_SECTION + 1;

/// In a note, a byte from this one up stands for a pair of bytes.
pub const FIRST_PAIR: u8 = 128;
/// A note is a clue, and then other words, each after a tab and one of these marks.
pub const RIVAL: char = '~';
pub const SYNONYM: char = '=';
pub const OPPOSITE: char = '!';
pub const COMPOUND: char = '+';

#[derive(Clone, Copy)]
pub enum List {
    /// Every word that counts as English, in order of its [`sorted_letters`].
    Known,
    /// Common words, each followed by its rarity and the three-byte offset of its note.
    Clued,
    /// Words that no puzzle may show.
    Blocked,
}

impl List {
    pub const fn section(self, length: usize) -> usize {
        self as usize * LENGTH_COUNT + length - *LENGTHS.start()
    }

    pub const fn record_bytes(self, length: usize) -> usize {
        word_bytes(length) + if matches!(self, Self::Clued) { 4 } else { 0 }
    }
}

pub const fn word_bytes(length: usize) -> usize {
    (length * BITS_PER_LETTER).div_ceil(8)
}

/// Lower-case letters as one number, which orders words of one length as a dictionary does.
pub fn number(letters: &[u8]) -> u128 {
    letters.iter().fold(0, |high, letter| high << BITS_PER_LETTER | u128::from(letter % 32))
}

/// The [`number`] that a word shares with its anagrams, and with nothing else.
pub fn sorted_letters(letters: &[u8]) -> u128 {
    let mut buffer = [0; *LENGTHS.end()];
    buffer.iter_mut().zip(letters).for_each(|(slot, &letter)| *slot = letter);
    let sorted = &mut buffer[..letters.len().min(*LENGTHS.end())];
    sorted.sort_unstable();
    number(sorted)
}
