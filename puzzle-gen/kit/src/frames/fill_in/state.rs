//! What the player has entered and found.

use serde::{Deserialize, Serialize};

use super::{FillIn, choices, entry_for};
use crate::HeapSize;
use crate::template::{FrozenState, Rules, Template};

/// The player's progress through a sheet.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// The bits that each slot takes: 2, 4 or 8, so that the largest grid fits in little room.
    bits: u8,
    /// By slot: 0 for no entry, or else the value plus one.
    entries: Vec<u8>,
    /// The hidden clues that have been uncovered, as a set.
    found: u16,
    pub(super) is_won: bool,
}

impl State {
    pub(super) fn empty(puzzle: &impl FillIn) -> Self {
        let highest = (0..puzzle.slots()).flat_map(|slot| choices(puzzle, slot)).max();
        let bits = match highest {
            None | Some(..3) => 2,
            Some(3..15) => 4,
            Some(15..) => 8,
        };
        let entries = vec![0; (puzzle.slots() * usize::from(bits)).div_ceil(8)];
        Self { bits, entries, found: 0, is_won: false }
    }

    /// The state with a value or none for each slot, as an upgrade makes it. Nothing, if one is out
    /// of range.
    pub fn of(
        puzzle: &impl FillIn,
        values: impl IntoIterator<Item = Option<u8>>,
        is_won: bool,
    ) -> Option<Self> {
        let (mut state, mut values) = (Self { is_won, ..Self::empty(puzzle) }, values.into_iter());
        for slot in 0..puzzle.slots() {
            if let Some(value) = values.next()? {
                choices(puzzle, slot).find(|&choice| choice == value)?;
                state.enter(slot, entry_for(puzzle, slot, value));
            }
        }
        values.all(|value| value.is_none()).then_some(state)
    }

    /// What the player has entered in a slot.
    pub fn entry(&self, slot: usize) -> Option<u8> {
        let (byte, shift, mask) = self.locate(slot)?;
        (self.entries[byte] >> shift & mask).checked_sub(1)
    }

    /// Whether a hidden clue has been uncovered.
    pub fn has_found(&self, hidden: usize) -> bool {
        hidden < 16 && self.found >> hidden & 1 == 1
    }

    /// Uncovers a hidden clue, or covers it again.
    pub fn set_found(&mut self, hidden: usize, is_found: bool) {
        self.found ^= u16::from(hidden < 16 && self.has_found(hidden) != is_found) << (hidden % 16);
    }

    /// Whether the sheet has been accepted.
    pub const fn is_won(&self) -> bool {
        self.is_won
    }

    pub(super) fn enter(&mut self, slot: usize, entry: Option<u8>) {
        if let Some((byte, shift, mask)) = self.locate(slot) {
            let others = self.entries[byte] & !(mask << shift);
            self.entries[byte] = others | entry.map_or(0, |value| value + 1) << shift;
        }
    }

    pub(super) fn is_laid_out_like(&self, other: &Self) -> bool {
        (self.bits, self.entries.len()) == (other.bits, other.entries.len())
    }

    /// A slot's byte, and its shift and mask there.
    fn locate(&self, slot: usize) -> Option<(usize, usize, u8)> {
        let first_bit = slot.checked_mul(self.bits.into())?;
        let mask = u8::MAX.checked_shr(8_u32.checked_sub(self.bits.into())?)?;
        (first_bit / 8 < self.entries.len()).then_some((first_bit / 8, first_bit % 8, mask))
    }
}

/// Version 1 of the state of the built-in templates that packed two slots to a byte.
#[derive(Deserialize)]
pub struct PackedV1 {
    entries: Vec<u8>,
    found: u16,
    is_won: bool,
}

impl PackedV1 {
    /// The same state in today's form, for a template that holds it inside a state of its own.
    pub fn unpack(self, puzzle: &impl FillIn) -> Option<State> {
        let halves = self.entries.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let state = State::of(puzzle, halves.map(|half| half.checked_sub(1)), self.is_won)?;
        Some(State { found: self.found, ..state })
    }
}

impl<T: FillIn + Template<Rules: Rules<State = State>>> FrozenState<T> for PackedV1 {
    fn upgrade(self, puzzle: &T) -> Option<State> {
        self.unpack(puzzle)
    }
}

/// Version 1 of the state of the built-in templates that listed their slots.
#[derive(Deserialize)]
pub struct ListedV1 {
    entries: Vec<Option<u8>>,
    is_won: bool,
}

impl<T: FillIn + Template<Rules: Rules<State = State>>> FrozenState<T> for ListedV1 {
    fn upgrade(self, puzzle: &T) -> Option<State> {
        State::of(puzzle, self.entries, self.is_won)
    }
}
