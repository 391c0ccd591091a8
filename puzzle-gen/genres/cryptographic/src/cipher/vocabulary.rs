//! Words by their shape, in a form that is quick to test against the letters known so far.

use std::sync::OnceLock;

use puzzlewright_words::{LENGTHS, Language, Word, known_of_length};

/// The dictionary has none so short.
pub const SHORT_WORDS: &str =
    "a i am an as at be by do go he if in is it me my no of on or so to up us we";

/// A word as the positions of its letters in the alphabet.
#[derive(Clone, Copy, PartialEq)]
pub struct Spelling {
    /// A byte for each place.
    pub places: u128,
    /// The letters that it has, as a set.
    pub letters: u64,
    /// Where it repeats letters, and how long it is.
    pub shape: u64,
}

impl Spelling {
    pub fn of(word: &str, language: &Language) -> Self {
        Self::of_positions(word.chars().map(|it| language.position(it).unwrap_or(0) as u8))
    }

    fn of_positions(positions: impl Iterator<Item = u8>) -> Self {
        let mut spelling = Self { places: 0, letters: 0, shape: 0 };
        let mut first_seen = [0; Language::MAX_ALPHABET];
        for (place, letter) in (1_u8..16).zip(positions) {
            let first = &mut first_seen[usize::from(letter)];
            *first = if *first == 0 { place } else { *first };
            spelling.shape = spelling.shape << 4 | u64::from(*first);
            spelling.places |= u128::from(letter) << (8 * (place - 1));
            spelling.letters |= 1 << letter;
        }
        spelling
    }

    pub fn positions(self) -> impl Iterator<Item = usize> + Clone {
        let length = (u64::BITS - self.shape.leading_zeros()).div_ceil(4);
        self.places.to_le_bytes().into_iter().take(length as usize).map(usize::from)
    }

    pub fn word(self, language: &Language) -> Word {
        self.positions().filter_map(|at| language.alphabet().chars().nth(at)).collect()
    }
}

/// Every English word that has the shape of `signs`.
pub fn shaped_like(signs: Spelling) -> &'static [Spelling] {
    static BY_LENGTH: [OnceLock<Vec<Spelling>>; *LENGTHS.end() + 1] =
        [const { OnceLock::new() }; _];
    let length = signs.positions().count();
    let words = BY_LENGTH[length].get_or_init(|| {
        let short = SHORT_WORDS.split(' ').filter(|word| word.len() == length).map(Word::from);
        let spell = |word: Word| Spelling::of_positions(word.bytes().map(|it| it - b'a'));
        let mut words: Vec<_> = known_of_length(length).chain(short).map(spell).collect();
        words.sort_by_key(|word| word.shape);
        words
    });
    let from = &words[words.partition_point(|word| word.shape < signs.shape)..];
    &from[..from.partition_point(|word| word.shape == signs.shape)]
}
