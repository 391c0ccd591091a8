//! Looks words up in the pack's bytes.

use puzzlewright_kit::Rng;
use tinyvec::ArrayVec;

use super::layout::{self, BITS_PER_LETTER, FIRST_PAIR, LENGTHS, List};
use super::{Word, is_well_formed};

static PACK: &[u8] = include_bytes!("../pack/english.bin");

/// How many random words are looked at for one that is wanted.
const DRAWS: usize = 200;

fn section(index: usize) -> &'static [u8] {
    let offset = |index: usize| u32::from_le_bytes(PACK.as_chunks().0[index]) as usize;
    &PACK[offset(index)..offset(index + 1)]
}

fn big_endian(bytes: &[u8]) -> u128 {
    bytes.iter().fold(0, |high, &byte| high << 8 | u128::from(byte))
}

/// The words of one list that have one length.
#[derive(Clone, Copy)]
struct Shelf {
    records: &'static [u8],
    record_bytes: usize,
    length: usize,
}

impl Shelf {
    fn new(list: List, length: usize) -> Self {
        match LENGTHS.contains(&length) {
            true => {
                let records = section(list.section(length));
                Self { records, record_bytes: list.record_bytes(length), length }
            }
            false => Self { records: &[], record_bytes: 1, length },
        }
    }

    const fn len(self) -> usize {
        self.records.len() / self.record_bytes
    }

    /// A word as a number, and the rest of its record.
    fn record(self, index: usize) -> (u128, &'static [u8]) {
        let record = &self.records[index * self.record_bytes..][..self.record_bytes];
        let (word, rest) = record.split_at(layout::word_bytes(self.length));
        (big_endian(word), rest)
    }

    fn letters(self, index: usize) -> ArrayVec<[u8; *LENGTHS.end()]> {
        let (number, _) = self.record(index);
        let letter = |place: usize| b'a' - 1 + (number >> (place * BITS_PER_LETTER)) as u8 % 32;
        (0..self.length).rev().map(letter).collect()
    }

    fn word(self, index: usize) -> Word {
        Word::from_utf8(self.letters(index)).unwrap_or_default()
    }

    /// The records whose `key` is `wanted`, on a shelf that is sorted by that key.
    fn search(self, wanted: u128, key: impl Fn(usize) -> u128) -> impl Iterator<Item = usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            if key(middle) < wanted { low = middle + 1 } else { high = middle }
        }
        (low..self.len()).take_while(move |&index| key(index) == wanted)
    }

    fn find(self, word: &str) -> Option<usize> {
        let mut found = self.search(layout::number(word.as_bytes()), |at| self.record(at).0);
        found.next().filter(|_| is_well_formed(word))
    }
}

/// Every known word that has exactly these letters.
pub fn anagrams(letters: &str) -> impl Iterator<Item = Word> + use<> {
    let shelf = Shelf::new(List::Known, if is_well_formed(letters) { letters.len() } else { 0 });
    let key = move |index| layout::sorted_letters(&shelf.letters(index));
    shelf
        .search(layout::sorted_letters(letters.as_bytes()), key)
        .map(move |index| shelf.word(index))
}

/// Whether `word` is in the large list, by which uniqueness and answers are judged.
///
/// ```
/// use puzzlewright_gen::words::is_known;
///
/// assert!(is_known("inlets") && !is_known("nletsi"));
/// ```
pub fn is_known(word: &str) -> bool {
    anagrams(word).any(|known| known == word)
}

/// The large list, shortest words first.
pub fn all_known() -> impl Iterator<Item = Word> {
    LENGTHS.flat_map(known_of_length)
}

/// The words of the large list that have this many letters.
pub fn known_of_length(length: usize) -> impl Iterator<Item = Word> {
    let shelf = Shelf::new(List::Known, length);
    (0..shelf.len()).map(move |index| shelf.word(index))
}

/// Whether `word` is one that no puzzle may show.
pub fn is_blocked(word: &str) -> bool {
    Shelf::new(List::Blocked, word.len()).find(word).is_some()
}

/// The entry for `word`, if it is common enough to have a clue.
pub fn common(word: &str) -> Option<Common> {
    let shelf = Shelf::new(List::Clued, word.len());
    shelf.find(word).map(|index| Common { shelf, index })
}

/// Every word that has a clue, shortest first.
pub fn all_common() -> impl Iterator<Item = Common> {
    LENGTHS.flat_map(Common::of_length)
}

/// A word with a dictionary definition. New puzzles draw on [`Answer`](crate::Answer)s instead.
///
/// ```
/// use puzzlewright_gen::words::{self, Tie};
///
/// let cold = words::common("cold").unwrap();
/// assert_eq!(cold.rarity(), 0);
/// assert!(cold.tied(Tie::Opposite).contains(&"hot".into()));
/// ```
#[derive(Clone, Copy)]
pub struct Common {
    shelf: Shelf,
    index: usize,
}

/// How the pack ties one word to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// It has the same length, and fits the same clue.
    Rival,
    /// Its usual meaning is the same.
    Synonym,
    /// It means the opposite.
    Opposite,
    /// Written after the first, it makes a compound word.
    Compound,
}

impl Common {
    /// The rarity of the rarest words that have clues.
    pub const RAREST: u8 = 4;

    /// Every common word of one length, in alphabetical order.
    pub fn of_length(length: usize) -> impl Iterator<Item = Self> + Clone {
        let shelf = Shelf::new(List::Clued, length);
        (0..shelf.len()).map(move |index| Self { shelf, index })
    }

    /// A random word of this length that is no rarer than `rarity`.
    pub fn draw(length: usize, rarity: u8, rng: &mut Rng) -> Option<Self> {
        let shelf = Shelf::new(List::Clued, length);
        let draws =
            (0..DRAWS.min(shelf.len())).map(|_| Self { shelf, index: rng.below(shelf.len()) });
        draws.into_iter().find(|entry| entry.rarity() <= rarity)
    }

    /// The word.
    pub fn word(self) -> Word {
        self.shelf.word(self.index)
    }

    /// From 0, for the words that everybody uses, to [`RAREST`](Self::RAREST).
    pub fn rarity(self) -> u8 {
        self.shelf.record(self.index).1[0]
    }

    /// A definition of its usual sense, which does not hold its stem.
    pub fn clue(self) -> String {
        let mut note = self.note();
        note.truncate(note.find('\t').unwrap_or(note.len()));
        note
    }

    /// The words that it is tied to in one way.
    pub fn tied(self, tie: Tie) -> Vec<Word> {
        let mark = match tie {
            Tie::Rival => layout::RIVAL,
            Tie::Synonym => layout::SYNONYM,
            Tie::Opposite => layout::OPPOSITE,
            Tie::Compound => layout::COMPOUND,
        };
        self.note().split('\t').filter_map(|it| it.strip_prefix(mark)).map(Word::from).collect()
    }

    fn note(self) -> String {
        fn expand(byte: u8, pairs: &[[u8; 2]], note: &mut String) {
            match byte.checked_sub(FIRST_PAIR) {
                Some(pair) => {
                    pairs[usize::from(pair)].iter().for_each(|&it| expand(it, pairs, note))
                }
                None => note.push(byte.into()),
            }
        }
        let start = big_endian(&self.shelf.record(self.index).1[1..]) as usize;
        let (pairs, mut note) = (section(layout::PAIRS_SECTION).as_chunks().0, String::new());
        let bytes = section(layout::NOTES_SECTION)[start..].iter().take_while(|&&it| it != b'\n');
        bytes.for_each(|&byte| expand(byte, pairs, &mut note));
        note
    }
}
