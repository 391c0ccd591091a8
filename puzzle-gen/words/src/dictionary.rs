//! The words that count for one request: English, a game's own, or both.

use puzzlewright_kit::template::Params;
use puzzlewright_kit::word::OwnWords;

use crate::{LENGTHS, Word, anagrams, hides_blocked, spelling};

/// Which words are real, and which are blocked, given a request's pack.
#[derive(Clone, Copy)]
pub struct Dictionary<'a>(Option<&'a dyn OwnWords>);

impl<'a> Dictionary<'a> {
    /// The one for a request.
    pub fn of(params: &'a Params) -> Self {
        Self(params.pack())
    }

    fn has_english(self) -> bool {
        self.0.is_none_or(|pack| !pack.language().replaces_english())
    }

    /// Every word that has exactly these letters.
    pub fn anagrams(self, letters: &str) -> Vec<Word> {
        let mut words = self.0.map_or(Vec::new(), |pack| pack.anagrams(letters).to_vec());
        words.extend(self.has_english().then(|| anagrams(letters)).into_iter().flatten());
        words.sort_unstable();
        words.dedup();
        words
    }

    /// Whether `word` is real.
    pub fn knows(self, word: &str) -> bool {
        self.anagrams(word).iter().any(|known| known == word)
    }

    /// Whether a blocked word can be read anywhere in `text`, even across spaces and other marks.
    pub fn hides_blocked(self, text: &str) -> bool {
        let hides_own = |pack: &dyn OwnWords| {
            let letters = spelling(text);
            let cuts: Vec<usize> =
                letters.char_indices().map(|(at, _)| at).chain([letters.len()]).collect();
            let mut spans = (1..=*LENGTHS.end()).flat_map(|length| cuts.windows(length + 1));
            spans.any(|span| pack.blocks(&letters[span[0]..span[span.len() - 1]]))
        };
        self.has_english() && hides_blocked(text) || self.0.is_some_and(hides_own)
    }
}
