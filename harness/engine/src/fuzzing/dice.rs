//! Choices made from a few bytes.

/// Each turn has bytes of its own, so that a fuzzer's mutation changes one turn and leaves the rest.
/// Once they run out, every choice is the first.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub const BYTES: usize = 16;

    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.split_off_first().copied().unwrap_or(0)) % bound.max(1)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}
