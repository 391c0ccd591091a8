//! The words that chains are set from, by number, since a walk compares thousands of them.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use puzzlewright_kit::Rng;

use super::{Link, pairs};

/// A place in [`pairs::WORDS`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(usize);

/// A link, and the word that it leads to.
pub type Step = (Link, Term);

/// What is worked out about a word when it is first needed.
#[derive(Clone, Default)]
struct Notes {
    steps: OnceLock<Vec<Step>>,
    near: OnceLock<Vec<Term>>,
}

static NOTES: LazyLock<Vec<Notes>> = LazyLock::new(|| vec![Notes::default(); pairs::WORDS.len()]);

impl Term {
    pub fn any(rng: &mut Rng) -> Self {
        Self(rng.below(pairs::WORDS.len()))
    }

    fn find(word: &str) -> Option<Self> {
        pairs::WORDS.binary_search(&word).ok().map(Self)
    }

    pub fn word(self) -> &'static str {
        pairs::WORDS[self.0]
    }

    pub fn steps(self) -> &'static [Step] {
        let of_kind = |link: Link| {
            link.leads(self.word()).into_iter().filter_map(move |to| Some((link, Self::find(to)?)))
        };
        NOTES[self.0].steps.get_or_init(|| Link::ALL.into_iter().flat_map(of_kind).collect())
    }

    /// The words that are the same or opposite in meaning to this one, or to one that is so itself.
    pub fn near(self) -> &'static [Self] {
        NOTES[self.0].near.get_or_init(|| {
            let kin = pairs::kin(self.word());
            let near = BTreeSet::from_iter(kin.flat_map(|it| pairs::kin(it).chain([it])));
            near.into_iter().filter_map(Self::find).collect()
        })
    }
}
