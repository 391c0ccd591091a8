//! Letters that answers share, as the words of a cipher or a grid do.

use std::collections::BTreeMap;

use super::{Quiz, State, TypedAnswers};
use crate::word::Word;

/// By sign: its letter.
pub type Letters = BTreeMap<char, char>;

/// The word that some signs stand for, if each has a letter.
pub fn spell(signs: &str, letters: &Letters) -> Option<Word> {
    signs.chars().map(|sign| letters.get(&sign)).collect()
}

impl State {
    /// Each sign that has a note, with its letter.
    pub(super) fn noted(&self) -> impl Iterator<Item = (char, char)> {
        self.notes.chars().step_by(2).zip(self.notes.chars().skip(1).step_by(2))
    }

    pub(super) fn note(&mut self, sign: char, letter: Option<char>) {
        let mut notes: Letters = self.noted().filter(|note| note.0 != sign).collect();
        notes.extend(letter.map(|letter| (sign, letter)));
        self.notes = notes.into_iter().flat_map(<[char; 2]>::from).collect();
    }
}

impl<P: TypedAnswers> Quiz<P> {
    pub(super) fn has_sign(&self, sign: char) -> bool {
        self.0.takes_notes() && self.0.signs().iter().any(|signs| signs.contains(sign))
    }

    /// The letters that were told, and those of the answers that are found.
    pub(super) fn known(&self, state: &State) -> Letters {
        let signs = self.0.signs();
        let found = signs.iter().zip(state.found()).filter_map(|it| Some((it.0, it.1.as_ref()?)));
        found
            .flat_map(|(signs, word)| signs.chars().zip(word.chars()))
            .chain(self.0.told())
            .collect()
    }

    /// The known letters, and the player's notes for the other signs.
    pub(super) fn supposed(&self, state: &State) -> Letters {
        state.noted().chain(self.known(state)).collect()
    }
}
