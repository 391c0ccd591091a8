//! Words, signs, and the twelve orders that a sentence can be written in.

use puzzlewright_kit::scene::Icon;
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};

/// Of each kind of word: nouns, then verbs, then adjectives.
pub const KIND_SIZE: u8 = 8;
/// Stored puzzles hold positions in this list.
pub const VOCABULARY: [&str; 3 * KIND_SIZE as usize] = [
    "king", "wolf", "bird", "child", "snake", "ghost", "queen", "horse", //
    "sees", "fears", "feeds", "follows", "guards", "calls", "finds", "wakes", //
    "old", "tall", "wise", "pale", "wild", "small", "proud", "lost",
];

const fn sign(name: &'static str, path: &'static str) -> Icon {
    Icon { name, path }
}

/// Stored puzzles hold positions in this list. The names mean nothing.
pub const SIGNS: [Icon; 16] = [
    sign("ka", "M12 4l8 16H4zM12 13v3"),
    sign("mo", "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M4 12h16"),
    sign("ti", "M4 4h16v16H4zM4 4l16 16"),
    sign("lu", "M3 9c3-6 6 6 9 0s6 6 9 0M3 16c3-6 6 6 9 0s6 6 9 0"),
    sign("re", "M12 3l8 9l-8 9l-8-9zM12 9v6"),
    sign("zo", "M5 4h14L5 20h14z"),
    sign("ni", "M5 4v6a7 7 0 0 0 14 0V4M12 4v17"),
    sign("va", "M3 12c5-8 13-8 18 0c-5 8-13 8-18 0M12 10v4"),
    sign("su", "M12 12a2 2 0 1 1 4 0a5 5 0 0 1-10 0a7.5 7.5 0 0 1 15 0"),
    sign("pe", "M4 20v-5h5v-5h5V5h6v15z"),
    sign("du", "M4 20v-8a8 8 0 0 1 16 0v8M9 20v-7h6v7"),
    sign("yo", "M12 3v18M4 7l16 10M20 7L4 17"),
    sign("fi", "M4 6h16M6 6v13M12 6v9M18 6v13"),
    sign("gu", "M15 4a8 8 0 1 0 0 16a10 10 0 0 1 0-16M19 11v2"),
    sign("xe", "M4 11l8-7l8 7M4 20l8-7l8 7"),
    sign("bo", "M12 3a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 11v10M6 21h12M8 16h8"),
];

/// The word in each role that is filled, in English order.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sentence(pub [Option<u8>; 5]);

/// The roles in a [`Sentence`]. A noun's adjective has the role before it.
pub const DOER: usize = 1;
pub const VERB: usize = 2;
pub const TARGET: usize = 4;

impl Sentence {
    pub fn words(self) -> impl Iterator<Item = u8> + Clone {
        self.0.into_iter().flatten()
    }

    /// Word by word, in English order.
    pub fn gloss(self) -> Phrase {
        Phrase::sentences(self.words().map(gloss))
    }
}

pub fn gloss(word: u8) -> Phrase {
    Phrase::word(VOCABULARY[usize::from(word)])
}

#[derive(Clone, Copy, Debug)]
pub struct Grammar {
    order: [usize; 3],
    adjective_leads: bool,
}

impl Grammar {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let turns = [[DOER, VERB, TARGET], [VERB, TARGET, DOER], [TARGET, DOER, VERB]];
        let orders = turns.into_iter().flat_map(|[a, b, c]| [[a, b, c], [a, c, b]]);
        orders
            .flat_map(|order| [true, false].map(|adjective_leads| Self { order, adjective_leads }))
    }

    /// A sentence's words in this grammar's order.
    pub fn arrange(self, sentence: Sentence) -> impl Iterator<Item = u8> {
        let phrase = move |role: usize| {
            let (head, adjective) =
                (sentence.0[role], sentence.0[role - 1].filter(|_| role != VERB));
            if self.adjective_leads { [adjective, head] } else { [head, adjective] }
        };
        self.order.into_iter().flat_map(phrase).flatten()
    }

    pub fn describe(self, has_adjectives: bool) -> Phrase {
        let roles = self.order.map(|role| match role {
            DOER => Phrase::new("symbols.doer", "the doer"),
            VERB => Phrase::new("symbols.verb", "the deed"),
            _ => Phrase::new("symbols.target", "the one it is done to"),
        });
        let words = match (has_adjectives, self.adjective_leads) {
            (false, _) => Phrase::new("symbols.order", "The signs give {roles}, in that order."),
            (_, true) => Phrase::new(
                "symbols.order.before",
                "The signs give {roles}, each noun after its adjective.",
            ),
            _ => Phrase::new(
                "symbols.order.after",
                "The signs give {roles}, each noun before its adjective.",
            ),
        };
        words.with_list("roles", roles)
    }
}
