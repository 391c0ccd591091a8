//! Words, indexed by the letter at each place.

use super::Grid;
use crate::ones;

pub(super) const LETTERS: usize = 64;

/// The words that a grid may be filled with. See the [module's example](super).
#[derive(Clone, Debug)]
pub struct Lexicon {
    by_length: Vec<Shelf>,
    /// How far into the alphabet its letters reach.
    pub(super) alphabet: usize,
}

/// The words of one length. A set of them is a slice of bits.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf {
    length: usize,
    letters: Vec<u8>,
    /// By place and then letter: the set of words that have it there.
    sets: Vec<u64>,
    /// The `u64`s in a set.
    pub blocks: usize,
}

impl Lexicon {
    /// Indexes `words`, leaving out any that are not in [`Grid::LETTERS`] or fit no grid.
    pub fn new(words: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let shelf = |length| Shelf { length, ..Shelf::default() };
        let mut by_length: Vec<Shelf> = (0..=Grid::MAX_SIDE).map(shelf).collect();
        for word in words {
            let word = word.as_ref().chars();
            let is_letter = |it| u8::try_from(it).is_ok_and(|it| Grid::LETTERS.contains(&it));
            if let Some(shelf) = by_length.get_mut(word.clone().count())
                && word.clone().all(is_letter)
            {
                shelf.letters.extend(word.map(|letter| letter as u8));
            }
        }
        by_length.iter_mut().for_each(Shelf::index);
        let last = by_length.iter().flat_map(|shelf| &shelf.letters).max().unwrap_or(&b'a');
        Self { alphabet: usize::from(last - b'a') + 1, by_length }
    }

    pub(super) fn shelf(&self, length: usize) -> &Shelf {
        self.by_length.get(length).unwrap_or(&self.by_length[0])
    }
}

impl Shelf {
    fn index(&mut self) {
        self.blocks = self.len().div_ceil(64);
        self.sets = vec![0; self.length * LETTERS * self.blocks];
        for (number, word) in self.letters.chunks(self.length.max(1)).enumerate() {
            for (place, letter) in word.iter().enumerate() {
                let set = place * LETTERS + usize::from(letter - b'a');
                self.sets[set * self.blocks + number / 64] |= 1 << (number % 64);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.letters.len() / self.length.max(1)
    }

    #[inline]
    pub fn word(&self, number: usize) -> &[u8] {
        &self.letters[number * self.length..][..self.length]
    }

    /// The words that have a letter, counted from 0, at `place`.
    #[inline]
    pub fn having(&self, place: usize, letter: usize) -> &[u64] {
        &self.sets[(place * LETTERS + letter) * self.blocks..][..self.blocks]
    }

    /// Makes `kept` a set that has each word with one of `left` at `place`, and none with one of
    /// `lost`. It goes by whichever letters are fewer.
    pub fn keeping(&self, place: usize, left: u64, lost: u64, kept: &mut Vec<u64>) {
        let (letters, start) =
            if left.count_ones() < lost.count_ones() { (left, 0) } else { (lost, u64::MAX) };
        kept.clear();
        kept.resize(self.blocks, start);
        for letter in ones(letters) {
            kept.iter_mut()
                .zip(self.having(place, letter))
                .for_each(|(block, having)| *block ^= having);
        }
    }

    /// The words that fit a pattern of letters and open cells.
    pub fn matching(&self, pattern: &[u8]) -> Vec<u64> {
        let block = |at: usize| u64::MAX >> (64 * (at + 1)).saturating_sub(self.len());
        let mut set: Vec<u64> = (0..self.blocks).map(block).collect();
        for (place, letter) in pattern.iter().enumerate().filter(|it| Grid::LETTERS.contains(it.1))
        {
            let having = self.having(place, usize::from(letter - b'a'));
            set.iter_mut().zip(having).for_each(|(block, having)| *block &= having);
        }
        set
    }
}
