//! Clues that mislead, for the words that fill grids most often.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_solver::content_lines;

static CLUES: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = content_lines(include_str!("wordplay.txt"));
    lines.filter_map(|(_, line)| line.split_once(": ")).collect()
});

/// A word's misleading clue, if it has one.
///
/// ```
/// assert_eq!(puzzlewright_words::clued::pun("hat"), Some("Top gear?"));
/// ```
pub fn pun(word: &str) -> Option<&'static str> {
    CLUES.get(word).copied()
}

pub(crate) fn words() -> impl Iterator<Item = &'static str> {
    CLUES.keys().copied()
}

#[test]
fn no_clue_says_its_answer() {
    for (word, text) in CLUES.iter() {
        let text = text.to_lowercase();
        assert!(text.split(|it: char| !it.is_alphabetic()).all(|it| it != *word), "{text}");
    }
}
