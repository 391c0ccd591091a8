//! The last word, whose clue misleads, so that it takes the ringed letters to see the joke.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_kit::Phrase;
use puzzlewright_solver::content_lines;
use puzzlewright_words::clued::{Clue, pun};
use puzzlewright_words::{Answer, anagrams, is_known};

/// By word. The crossword's puns supply the shortest.
pub static PUNS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let own = content_lines(include_str!("finales.txt")).filter_map(|it| it.1.split_once(": "));
    let shared =
        (4..=7).flat_map(Answer::of_length).filter(|it| it.rarity() <= 2 && is_known(it.word));
    shared.filter_map(|it| Some((it.word, pun(it.word)?))).chain(own).collect()
});

pub fn phrase(word: &str) -> Option<Phrase> {
    Some(Phrase::keyed(format!("clue.{word}.finale"), PUNS.get(word)?.to_string()))
}

/// Whether the ringed letters make no other word, so that its clue can wait for them, and be left
/// out on paper.
pub fn needs_no_clue(word: &str) -> bool {
    anagrams(word).eq([word])
}

/// What a last word's clue says. A game's own is left as it is.
pub fn tell(clue: &Clue) -> Phrase {
    let Some(pun) = phrase(clue.word()).filter(|_| !clue.is_own()) else { return clue.phrase() };
    let words = Phrase::new("anagram.pun", "{clue} ({length})");
    words.with("clue", pun).with("length", clue.word().len())
}

#[test]
fn each_pun_has_a_plain_clue_behind_it_and_keeps_its_word() {
    let is_faulty = |(word, text): &(&&str, &&str)| {
        let text = text.to_lowercase();
        Answer::find(word).is_none() || text.split([' ', '?', '-']).any(|it| it == **word)
    };
    assert_eq!(Vec::from_iter(PUNS.iter().filter(is_faulty)), []);
}
