//! Words, signs, and the grammars that a sentence can be written in.

use puzzlewright_kit::scene::Icon;
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

/// Of each kind of word: nouns, then verbs, then adjectives.
pub const KIND_SIZE: u8 = 8;
/// Stored puzzles hold positions in this list.
pub const VOCABULARY: [&str; 3 * KIND_SIZE as usize + 2] = [
    "king", "wolf", "bird", "child", "snake", "ghost", "queen", "horse", //
    "sees", "fears", "feeds", "follows", "guards", "calls", "finds", "wakes", //
    "old", "tall", "wise", "pale", "wild", "small", "proud", "lost", //
    "many", "never",
];
pub const MANY: u8 = 3 * KIND_SIZE;
pub const NEVER: u8 = MANY + 1;
/// The nouns and the verbs, for when there are many.
pub const PLURALS: [&str; 2 * KIND_SIZE as usize] = [
    "kings", "wolves", "birds", "children", "snakes", "ghosts", "queens", "horses", //
    "see", "fear", "feed", "follow", "guard", "call", "find", "wake",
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

/// What a sentence means.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sentence {
    /// The word in each role that is filled, in English order.
    pub roles: [Option<u8>; 5],
    /// Whether the doer is many, and whether the one it is done to is.
    pub are_many: [bool; 2],
    pub is_denied: bool,
}

/// The roles in a [`Sentence`]. A noun's adjective has the role before it.
pub const DOER: usize = 1;
pub const VERB: usize = 2;
pub const TARGET: usize = 4;

/// The words of a sentence as they are written.
pub type Written = ArrayVec<[u8; 10]>;

impl Sentence {
    pub fn words(self) -> impl Iterator<Item = u8> + Clone {
        self.roles.into_iter().flatten()
    }

    const fn is_many(self, role: usize) -> bool {
        self.are_many[(role > VERB) as usize]
    }

    pub fn english(self) -> impl Iterator<Item = &'static str> {
        self.roles.into_iter().enumerate().flat_map(move |(role, word)| {
            let form = |word: usize| {
                *PLURALS.get(word).filter(|_| self.is_many(role)).unwrap_or(&VOCABULARY[word])
            };
            let never = (role == VERB && self.is_denied).then_some(VOCABULARY[usize::from(NEVER)]);
            never.into_iter().chain(word.map(usize::from).map(form))
        })
    }

    pub fn gloss(self) -> Phrase {
        Phrase::sentences(self.english().map(Phrase::word))
    }
}

pub const fn is_noun_or_verb(word: u8) -> bool {
    word < 2 * KIND_SIZE
}

pub fn gloss(word: u8) -> Phrase {
    Phrase::word(VOCABULARY[usize::from(word)])
}

#[derive(Clone, Copy, Debug)]
pub struct Grammar {
    order: [usize; 3],
    adjective_leads: bool,
    pub plural: Plural,
    /// Whether an adjective is made plural along with its noun.
    pub agrees: bool,
    denial: Denial,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plural {
    SignBefore,
    SignAfter,
    Doubled,
}

/// Where the sign for "never" stands.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Denial {
    BeforeVerb,
    AfterVerb,
    First,
    Last,
}

impl Grammar {
    /// Every grammar, but for those that differ only in what none of these sentences needs.
    pub fn all(sentences: impl Iterator<Item = Sentence> + Clone) -> Vec<Self> {
        let turns = [[DOER, VERB, TARGET], [VERB, TARGET, DOER], [TARGET, DOER, VERB]];
        let orders = turns.into_iter().flat_map(|[a, b, c]| [[a, b, c], [a, c, b]]);
        let plain = |order, adjective_leads| Self {
            order,
            adjective_leads,
            plural: Plural::SignBefore,
            agrees: false,
            denial: Denial::First,
        };
        let mut all: Vec<Self> =
            orders.flat_map(|order| [plain(order, true), plain(order, false)]).collect();
        if sentences.clone().any(|it| it.are_many.contains(&true)) {
            let plurals = [Plural::SignBefore, Plural::SignAfter, Plural::Doubled];
            all = all.iter().flat_map(|&it| plurals.map(|plural| Self { plural, ..it })).collect();
            all = all.iter().flat_map(|&it| [it, Self { agrees: true, ..it }]).collect();
        }
        if sentences.into_iter().any(|it| it.is_denied) {
            let denials = [Denial::BeforeVerb, Denial::AfterVerb, Denial::First, Denial::Last];
            all = all.iter().flat_map(|&it| denials.map(|denial| Self { denial, ..it })).collect();
        }
        all
    }

    /// A sentence's words in this grammar's order.
    pub fn arrange(self, sentence: Sentence) -> Written {
        let never = |place| (sentence.is_denied && self.denial == place).then_some(NEVER);
        let mut words = Written::from_iter(never(Denial::First));
        for role in self.order {
            if role == VERB {
                words.extend(
                    [never(Denial::BeforeVerb), sentence.roles[VERB], never(Denial::AfterVerb)]
                        .into_iter()
                        .flatten(),
                );
                continue;
            }
            let is_many = sentence.is_many(role);
            let (noun, adjective) = (
                (sentence.roles[role], is_many),
                (sentence.roles[role - 1], is_many && self.agrees),
            );
            for (word, is_many) in
                if self.adjective_leads { [adjective, noun] } else { [noun, adjective] }
            {
                match (word, is_many.then_some(self.plural)) {
                    (None, _) => {}
                    (Some(word), None) => words.push(word),
                    (Some(word), Some(Plural::SignBefore)) => words.extend([MANY, word]),
                    (Some(word), Some(Plural::SignAfter)) => words.extend([word, MANY]),
                    (Some(word), Some(Plural::Doubled)) => words.extend([word, word]),
                }
            }
        }
        words.extend(never(Denial::Last));
        words
    }

    /// The rule that puts `word` where it is, given the word written before it.
    pub fn rule_for(self, word: u8, before: Option<u8>) -> Phrase {
        let [first, second, third] = self.order.map(|role| match role {
            DOER => Phrase::new("symbols.doer", "who does it"),
            VERB => Phrase::new("symbols.verb", "the action"),
            _ => Phrase::new("symbols.target", "who it is done to"),
        });
        let marked = match self.agrees {
            true => Phrase::new("symbols.agreeing", "the noun and its adjective"),
            false => Phrase::new("symbols.noun", "the noun"),
        };
        let words = match (word, self.plural, self.denial) {
            _ if before == Some(word) && word != MANY => {
                Phrase::new("symbols.many.doubled", "A plural says {marked} twice.")
            }
            (MANY, Plural::SignBefore, _) => {
                Phrase::new("symbols.many.before", "For many, a sign goes just before {marked}.")
            }
            (MANY, ..) => {
                Phrase::new("symbols.many.after", "For many, a sign goes just after {marked}.")
            }
            (NEVER, _, Denial::BeforeVerb) => {
                Phrase::new("symbols.never.before", "“Never” goes just before the action.")
            }
            (NEVER, _, Denial::AfterVerb) => {
                Phrase::new("symbols.never.after", "“Never” goes just after the action.")
            }
            (NEVER, _, Denial::First) => {
                Phrase::new("symbols.never.first", "“Never” comes first of all.")
            }
            (NEVER, ..) => Phrase::new("symbols.never.last", "“Never” comes last of all."),
            _ if is_noun_or_verb(word) => Phrase::new(
                "symbols.order",
                "Every inscription goes: {first}, then {second}, then {third}.",
            ),
            _ if self.adjective_leads => {
                Phrase::new("symbols.adjective.before", "An adjective comes before its noun.")
            }
            _ => Phrase::new("symbols.adjective.after", "An adjective comes after its noun."),
        };
        words
            .with("first", first)
            .with("second", second)
            .with("third", third)
            .with("marked", marked)
    }
}
