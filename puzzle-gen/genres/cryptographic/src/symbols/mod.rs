//! Symbols: learn an invented language from paired inscriptions, and write a new one in it.

#[cfg(test)]
mod cross_check;
mod language;
mod model;
mod proposer;
mod v1;
mod view;

use language::{Sentence, Written};
use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::notation::{Named, Notation, Ordinal};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Secret, Secrets,
    Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use serde::{Deserialize, Serialize};

pub use view::Data;

const MAX_INSCRIPTIONS: usize = 12;
const MAX_DOOR_LINES: usize = 3;

/// The inscriptions, and the words on the door.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Symbols {
    inscriptions: Vec<Inscription>,
    /// What the player must translate, and how many signs each line takes.
    door: Vec<(Sentence, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Inscription {
    meaning: Sentence,
    signs: Written,
}

const WORDS: Knob = Knob {
    key: "words",
    about: "Signs on the door",
    values: Values::Range(1, 5 * MAX_DOOR_LINES as i32),
    by_tier: [1, 3, 3, 3, 4, 6, 7, 8, 10, 13],
};
const NOUNS: Knob = Knob {
    key: "nouns",
    about: "Nouns in the language; it has fewer verbs, and as many adjectives as verbs",
    values: Values::Range(3, 6),
    by_tier: [3, 3, 3, 4, 4, 4, 4, 4, 4, 5],
};
const ADJECTIVES: Knob = Knob {
    key: "adjectives",
    about: "The percentage of nouns in the inscriptions that have an adjective",
    values: Values::Range(0, 100),
    by_tier: [0, 0, 0, 20, 30, 40, 40, 45, 50, 55],
};
const GRAMMAR: Knob = Knob {
    key: "grammar",
    about: "The last of these that it has: word order, a sign for many, one for never, and doubling or agreement",
    values: Values::Words(&["order", "many", "never", "agreement"]),
    by_tier: [0, 0, 0, 0, 1, 1, 2, 2, 3, 3],
};

const COMPARING: &str = "comparing inscriptions";

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Carves a sign at a place on the door.
    Carve(Ordinal, Named),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for Symbols {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "symbols",
        about: "Works out an invented language's words and grammar, then translates a new inscription",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one sign of the translation",
        actions: &["carve 1 ka", "submit"],
        knobs: &[WORDS, NOUNS, ADJECTIVES, GRAMMAR],
        ladder: Ladder {
            score_floors: [0.0, 1.9, 4.9, 6.0, 9.0, 14.5, 20.0, 24.8, 29.5, 39.0],
            steps: Ladder::exactly([1, 3, 3, 3, 4, 6, 7, 8, 10, 13]),
            techniques: Some([COMPARING; 10]),
            seconds: [15, 25, 45, 65, 90, 130, 190, 260, 330, 450],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Symbols>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
    const SECRETS: Option<Secrets<Self>> = Some(Self::secrets);

    fn vocabulary() -> Vec<Phrase> {
        language::VOCABULARY.into_iter().chain(language::PLURALS).map(Phrase::word).collect()
    }
}

impl Inscription {
    /// Its signs and their meaning in words, when it is the one at this position.
    fn told(&self, at: usize) -> Phrase {
        let signs = self.signs.iter().map(|&sign| language::SIGNS[usize::from(sign)].name);
        Phrase::new(
            "symbols.inscription",
            "Inscription {number} reads “{signs}”, and means “{meaning}”.",
        )
        .with("number", at + 1)
        .with("signs", spaced(signs))
        .with("meaning", self.meaning.gloss())
    }
}

impl Symbols {
    /// Any inscription can be left elsewhere.
    fn secrets(&self) -> Vec<Secret<Self>> {
        let secret = |(at, inscription): (usize, &Inscription)| {
            let mut without = self.clone();
            without.inscriptions.remove(at);
            Secret { element: view::inscription_id(at), words: inscription.told(at), without }
        };
        self.inscriptions.iter().enumerate().map(secret).collect()
    }

    fn sentences(&self) -> impl Iterator<Item = Sentence> + Clone {
        self.inscriptions.iter().map(|it| it.meaning).chain(self.door.iter().map(|line| line.0))
    }

    /// The signs that the inscriptions use, in the order of the list of signs.
    fn signs(&self) -> Vec<u8> {
        let mut signs: Vec<u8> = self.inscriptions.iter().flat_map(|it| it.signs).collect();
        signs.sort_unstable();
        signs.dedup();
        signs
    }
}
