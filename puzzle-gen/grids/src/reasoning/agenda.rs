//! The constraints that are worth another look.

use super::network::Id;

/// More than the largest grid can have under any rules but absurd ones, which are refused.
pub const MOST_CONSTRAINTS: usize = 64 * WORDS;
const WORDS: usize = 32;

/// A set that is gone through in rounds, so that no constraint waits on another for long.
#[derive(Clone, Default)]
pub struct Agenda {
    waiting: [u64; WORDS],
    /// The words of `waiting` that have any, as a set.
    occupied: u32,
    /// The word in hand, and what of it is left for this round.
    word: usize,
    round: u64,
}

impl Agenda {
    pub fn push(&mut self, id: Id) {
        self.extend(&[id]);
    }

    pub fn extend(&mut self, ids: &[Id]) {
        let mut occupied = self.occupied;
        for &id in ids {
            let word = usize::from(id) / 64 % WORDS;
            self.waiting[word] |= 1 << (id % 64);
            occupied |= 1 << word;
        }
        self.occupied = occupied;
    }

    /// Takes a constraint off, as when it has nothing to add to its own conclusions.
    pub const fn remove(&mut self, id: Id) {
        self.waiting[id as usize / 64 % WORDS] &= !(1 << (id % 64));
    }

    pub fn pop(&mut self) -> Option<Id> {
        self.round &= self.waiting[self.word];
        while self.round == 0 {
            let ahead = self.occupied.rotate_right(self.word as u32 + 1);
            let skipped = (ahead != 0).then(|| ahead.trailing_zeros() as usize)?;
            self.word = (self.word + 1 + skipped) % WORDS;
            self.occupied &= !(1 << self.word);
            self.round = self.waiting[self.word];
        }
        let id = (64 * self.word as u32 + self.round.trailing_zeros()) as Id;
        self.round &= self.round - 1;
        self.remove(id);
        Some(id)
    }
}
