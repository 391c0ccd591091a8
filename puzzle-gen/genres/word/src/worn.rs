//! Some words fit so easily that they would be in far more puzzles than the rest, so they take turns.

use std::collections::BTreeSet;

use puzzlewright_kit::Rng;
use puzzlewright_solver::content_lines;

/// The words that one puzzle must do without.
#[derive(Default)]
pub struct Resting(BTreeSet<&'static [u8]>);

impl Resting {
    /// Each line of `table` is `30: era ore`, for words that may be in 30% of puzzles.
    pub fn draw(table: &'static str, rng: &mut Rng) -> Self {
        let lines = content_lines(table).filter_map(|(_, line)| line.split_once(':'));
        let words = lines.flat_map(|(percent, words)| {
            let percent = percent.parse().unwrap_or(0);
            words.split_whitespace().map(move |word| (word.as_bytes(), percent))
        });
        Self(words.filter(|&(_, percent)| !rng.chance(percent)).map(|(word, _)| word).collect())
    }

    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().copied()
    }

    pub fn has(&self, word: impl AsRef<[u8]>) -> bool {
        self.0.contains(word.as_ref())
    }
}
