//! The ways in which one word can lead to another.

use std::sync::{LazyLock, OnceLock};

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_words as words;
use puzzlewright_words::{Tie, Word};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pairs;

/// By length: the words that chains are made of, each with its [`letter_set`].
static SPELLINGS: LazyLock<[Vec<(&str, u32)>; *words::LENGTHS.end() + 1]> = LazyLock::new(|| {
    std::array::from_fn(|length| {
        let fitting = pairs::WORDS.iter().filter(|word| word.len() == length);
        fitting.map(|&word| (word, letter_set(word))).collect()
    })
});

/// How a word follows from the one before.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, HeapSize, Serialize, Deserialize, JsonSchema,
)]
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

    /// Whether a player could fairly go from one word to the other. It is generous, so that no such
    /// step is on offer by accident: loose pairs count, and the dictionary's, and any word that the
    /// two make. Only firm pairs are set.
    pub(super) fn joins(self, from: &str, to: &str) -> bool {
        let differences =
            || from.bytes().zip(to.bytes()).filter(|(one, other)| one != other).count();
        self.is_of_meaning() && pairs::from(from, self).any(|pair| pair.to == to)
            || match self {
                Self::Opposite => {
                    is_tied(Tie::Opposite, from, to) || is_tied(Tie::Opposite, to, from)
                }
                Self::Synonym => is_tied(Tie::Synonym, from, to),
                Self::Compound => words::is_known(&[from, to].concat()),
                Self::Change => from.len() == to.len() && differences() == 1,
                Self::Addition => {
                    let shared = || {
                        from.bytes().zip(to.bytes()).take_while(|(one, other)| one == other).count()
                    };
                    to.len() == from.len() + 1 && from.ends_with(&to[shared() + 1..])
                }
                Self::Anagram => {
                    from != to
                        && letter_set(from) == letter_set(to)
                        && words::anagrams(from).any(|it| it == to)
                }
            }
    }

    /// The checked words that `from` leads to.
    pub(super) fn leads(self, from: &str) -> Vec<&'static str> {
        let of_length = |length: usize| SPELLINGS.get(length).map_or(&[][..], Vec::as_slice);
        let letters = letter_set(from);
        let spelt = |length| {
            // Comparing sets rules most words out far sooner than comparing spellings.
            let near =
                of_length(length).iter().filter(|(_, set)| (set & !letters).count_ones() <= 1);
            near.map(|&(to, _)| to).filter(|to| self.joins(from, to))
        };
        match self {
            Self::Change | Self::Anagram => spelt(from.len()).collect(),
            Self::Addition => spelt(from.len() + 1).collect(),
            Self::Opposite | Self::Synonym | Self::Compound => {
                let firm = pairs::from(from, self).filter(|pair| pair.is_firm);
                firm.map(|pair| pair.to).collect()
            }
        }
    }

    pub(super) const fn is_of_meaning(self) -> bool {
        matches!(self, Self::Opposite | Self::Compound | Self::Synonym)
    }

    pub(super) const fn goes_both_ways(self) -> bool {
        !matches!(self, Self::Compound | Self::Addition)
    }

    pub(super) const fn name(self) -> Phrase {
        match self {
            Self::Opposite => Phrase::new("word-chain.opposite", "opposite"),
            Self::Compound => Phrase::new("word-chain.compound", "join together"),
            Self::Change => Phrase::new("word-chain.change", "letter change"),
            Self::Synonym => Phrase::new("word-chain.synonym", "same meaning"),
            Self::Addition => Phrase::new("word-chain.addition", "extra letter"),
            Self::Anagram => Phrase::new("word-chain.anagram", "anagram"),
        }
    }

    pub(super) fn example(self) -> Phrase {
        let words = match self {
            Self::Opposite => "UP→DOWN",
            Self::Compound => "SUN→FLOWER",
            Self::Change => "CAT→COT",
            Self::Synonym => "BIG→LARGE",
            Self::Addition => "CAT→COAT",
            Self::Anagram => "CAT→ACT",
        };
        let example = Phrase::new("word-chain.instance", "{words} is “{link}”");
        example.with("words", words).with("link", self.name())
    }
}

/// Whether the dictionary ties one word to another. Its lists are slow to read, so they are kept.
fn is_tied(tie: Tie, one: &str, other: &str) -> bool {
    static LISTS: LazyLock<Vec<[OnceLock<Vec<Word>>; 2]>> =
        LazyLock::new(|| vec![Default::default(); pairs::WORDS.len()]);
    let read = || words::common(one).map(|entry| entry.tied(tie)).unwrap_or_default();
    let has = |list: &Vec<Word>| list.iter().any(|it| it == other);
    match pairs::WORDS.binary_search(&one) {
        Ok(at) => has(LISTS[at][usize::from(matches!(tie, Tie::Opposite))].get_or_init(read)),
        Err(_) => has(&read()),
    }
}

fn letter_set(word: &str) -> u32 {
    word.bytes().fold(0, |set, letter| set | 1 << (letter % 32))
}
