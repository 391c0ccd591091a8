//! Clues that mislead, for the words that fill grids most often.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_solver::content_lines;

static CLUES: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = content_lines(include_str!("wordplay.txt"));
    lines.filter_map(|(_, line)| line.split_once(": ")).collect()
});

/// A word's misleading clue, if it has one.
pub fn clue(word: &str) -> Option<&'static str> {
    CLUES.get(word).copied()
}

#[test]
fn no_clue_says_its_answer() {
    for (word, text) in CLUES.iter() {
        let text = text.to_lowercase();
        assert!(text.split(|it: char| !it.is_alphabetic()).all(|it| it != *word), "{text}");
    }
}
