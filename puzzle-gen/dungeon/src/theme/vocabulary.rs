//! Swaps the nouns in an English pattern for a theme's.

use std::collections::BTreeMap;

use puzzlewright_kit::{Phrase, Piece, capitalised};
use serde::Deserialize;

/// Each noun and what it becomes. Either may be written `one|many` if its plural is irregular.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Vocabulary(Vec<[[String; 2]; 2]>);

impl From<BTreeMap<String, String>> for Vocabulary {
    fn from(nouns: BTreeMap<String, String>) -> Self {
        Self(nouns.iter().map(|(from, to)| [forms(from), forms(to)]).collect())
    }
}

fn forms(noun: &str) -> [String; 2] {
    if let Some((one, many)) = noun.split_once('|') {
        return [one.trim().into(), many.trim().into()];
    }
    let is_hissed = ["s", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending));
    [noun.into(), [noun, if is_hissed { "es" } else { "s" }].concat()]
}

impl Vocabulary {
    /// Each noun that it replaces, and what with, as the words for one and for many.
    #[cfg(feature = "themes")]
    pub fn pairs(&self) -> &[[[String; 2]; 2]] {
        &self.0
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn replacement(&self, word: &str) -> Option<&str> {
        let pairs = self.0.iter().flat_map(|[from, to]| from.iter().zip(to));
        pairs.into_iter().find(|(from, _)| from.eq_ignore_ascii_case(word)).map(|(_, to)| &**to)
    }
}

/// Rewords a phrase with the first of `layers` that knows each noun.
pub fn reword(layers: &[&Vocabulary], phrase: &mut Phrase) {
    let replacement = |word: &str| layers.iter().find_map(|layer| layer.replacement(word));
    if super::words(phrase.pattern()).all(|word| replacement(word).is_none()) {
        return;
    }
    let swap = |text: &str, pattern: &mut String| {
        for token in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
            let word = token.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            match replacement(word) {
                Some(noun) if word.starts_with(char::is_uppercase) => {
                    *pattern += &capitalised(noun)
                }
                Some(noun) => {
                    agree_article(pattern, noun);
                    *pattern += noun;
                }
                None => *pattern += word,
            }
            *pattern += &token[word.len()..];
        }
    };
    let mut pattern = String::new();
    for piece in phrase.pieces() {
        match piece {
            Piece::Text(text) => swap(text, &mut pattern),
            Piece::Value(name) => pattern.extend(["{", name, "}"]),
            Piece::Choice(name, [one, many]) => {
                pattern.extend(["{", name, ":"]);
                swap(&[one, "|", many, "}"].concat(), &mut pattern);
            }
        }
    }
    phrase.set_pattern(pattern);
}

/// Makes an "a" or "an" at the end of `before` fit the noun that follows.
fn agree_article(before: &mut String, noun: &str) {
    let Some(article) = before.strip_suffix(' ').and_then(|it| super::words(it).last()) else {
        return;
    };
    if ["a", "an"].iter().any(|it| it.eq_ignore_ascii_case(article)) {
        before.truncate(before.len() - article.len());
        *before += if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "n " } else { " " };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_keep_their_number_capital_and_article_and_arguments_are_left_alone() {
        let nouns = [("box", "urn"), ("exit", "hatch")].map(|(from, to)| (from.into(), to.into()));
        let pattern = "Boxes: a box, an exit, {box}, boxing, {n:box|boxes}.";
        let mut phrase = Phrase::keyed("test", pattern).with("box", "box").with("n", 2);
        reword(&[&BTreeMap::from(nouns).into()], &mut phrase);
        assert_eq!(phrase.to_string(), "Urns: an urn, a hatch, box, boxing, urns.");
    }
}
