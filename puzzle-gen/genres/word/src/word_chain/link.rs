//! The ways in which one word can lead to another.

use std::sync::LazyLock;

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_words as words;
use puzzlewright_words::{Common, Tie, Word};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const RARITY: u8 = 2;
const MAX_LETTERS: usize = 9;

/// By length: the words that chains are made of, in alphabetical order, each with its [`letter_set`].
static FAMILIAR: LazyLock<[Vec<(Word, u32)>; MAX_LETTERS + 1]> = LazyLock::new(|| {
    std::array::from_fn(|length| {
        let familiar = Common::of_length(length).filter(|it| it.rarity() <= RARITY);
        familiar.map(|it| (it.word(), letter_set(&it.word()))).collect()
    })
});

/// How a word follows from the one before.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Link {
    Opposite,
    Compound,
    Change,
    Synonym,
    Addition,
    Anagram,
}

impl Link {
    pub(super) const ALL: [Self; 6] = [
        Self::Opposite,
        Self::Compound,
        Self::Change,
        Self::Synonym,
        Self::Addition,
        Self::Anagram,
    ];

    /// Whether a player could fairly go from one word to the other. Any word that the two make
    /// counts as a compound here, though only true compounds are set.
    pub(super) fn joins(self, from: &str, to: &str) -> bool {
        let is_tied = |tie, one: &str, other: &str| tied(one, tie).contains(&other.into());
        let differences =
            || from.bytes().zip(to.bytes()).filter(|(one, other)| one != other).count();
        match self {
            Self::Opposite => is_tied(Tie::Opposite, from, to) || is_tied(Tie::Opposite, to, from),
            Self::Synonym => is_tied(Tie::Synonym, from, to),
            Self::Compound => words::is_known(&[from, to].concat()),
            Self::Change => from.len() == to.len() && differences() == 1,
            Self::Addition => {
                let shared =
                    || from.bytes().zip(to.bytes()).take_while(|(one, other)| one == other).count();
                to.len() == from.len() + 1 && from.ends_with(&to[shared() + 1..])
            }
            Self::Anagram => {
                from != to
                    && letter_set(from) == letter_set(to)
                    && words::anagrams(from).any(|it| it == to)
            }
        }
    }

    /// The familiar words that `from` leads to.
    pub(super) fn leads(self, from: &str) -> Vec<Word> {
        let of_length = |length: usize| FAMILIAR.get(length).map_or(&[][..], Vec::as_slice);
        let letters = letter_set(from);
        let spelt = |length| {
            // Comparing sets rules most words out far sooner than comparing spellings.
            let near =
                of_length(length).iter().filter(|(_, set)| (set & !letters).count_ones() <= 1);
            near.map(|(to, _)| to).filter(|to| self.joins(from, to)).cloned()
        };
        let mut leads = match self {
            Self::Change => return spelt(from.len()).collect(),
            Self::Addition => return spelt(from.len() + 1).collect(),
            Self::Opposite => tied(from, Tie::Opposite),
            Self::Synonym => tied(from, Tie::Synonym),
            Self::Compound => tied(from, Tie::Compound),
            Self::Anagram => words::anagrams(from).collect(),
        };
        leads.retain(|word| of_length(word.len()).binary_search_by(|it| it.0.cmp(word)).is_ok());
        leads
    }

    pub(super) const fn is_of_meaning(self) -> bool {
        matches!(self, Self::Opposite | Self::Compound | Self::Synonym)
    }

    /// What the next word must do.
    pub(super) const fn describe(self) -> Phrase {
        match self {
            Self::Opposite => Phrase::new("word-chain.opposite", "means the opposite"),
            Self::Compound => Phrase::new("word-chain.compound", "joins on to make one word"),
            Self::Change => Phrase::new("word-chain.change", "changes one letter"),
            Self::Synonym => Phrase::new("word-chain.synonym", "means the same"),
            Self::Addition => Phrase::new("word-chain.addition", "adds one letter"),
            Self::Anagram => Phrase::new("word-chain.anagram", "rearranges the letters"),
        }
    }
}

fn tied(word: &str, tie: Tie) -> Vec<Word> {
    words::common(word).map(|entry| entry.tied(tie)).unwrap_or_default()
}

fn letter_set(word: &str) -> u32 {
    word.bytes().fold(0, |set, letter| set | 1 << (letter % 32))
}
