//! Liars: tell from what each speaker says who tells the truth.

#[cfg(test)]
mod cross_check;
mod paradox;
mod proposer;
mod reasoning;
mod statement;
mod view;

use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, assignments, is_uniform};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values, require,
};
use puzzlewright_kit::{Argument, Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use statement::{Claim, Statement};
use tinyvec::ArrayVec;

const NAMES: [&str; 12] =
    ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kai", "Lou"];
const LYING: u8 = 0;
const TRUTHFUL: u8 = 1;
const FICKLE: u8 = 2;

/// The speakers, and what they say. Its slots are the speakers: 0 is lying, 1 truthful and 2 fickle.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Liars {
    /// By speaker: their nature, if it is known from the start.
    pub known: ArrayVec<[Option<u8>; NAMES.len()]>,
    /// Whether one speaker may be fickle.
    pub allows_fickle: bool,
    /// All that is said.
    pub statements: ArrayVec<[Statement; 24]>,
}

const SPEAKERS: Knob = Knob {
    key: "speakers",
    about: "Speakers to judge",
    values: Values::Range(1, 11),
    by_tier: [1, 1, 4, 5, 6, 7, 6, 7, 8, 10],
};
const KNOWN: Knob = Knob {
    key: "known",
    about: "Further speakers, whose nature is given",
    values: Values::Range(0, 2),
    by_tier: [2, 2, 1, 0, 0, 0, 0, 0, 0, 0],
};
const WORDING: Knob = Knob {
    key: "wording",
    about: "The hardest kind of statement",
    values: Values::Words(&["plain", "comparing", "counting", "nested"]),
    by_tier: [0, 2, 1, 2, 2, 3, 2, 3, 3, 3],
};
const HAS_FICKLE: Knob = Knob {
    key: "fickle",
    about: "One speaker may either lie or tell the truth",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
};

const FOLLOWING: &str = "following statements";
const UNMASKING: &str = "unmasking the fickle one";
const SEARCHING: &str = "trying everyone as fickle";

impl Liars {
    fn said_by(&self, speaker: usize) -> impl Iterator<Item = &Statement> + Clone {
        self.statements.iter().filter(move |it| usize::from(it.speaker) == speaker)
    }
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Says what a speaker is.
    Mark(Named, Nature),
    /// Takes that back.
    Clear(Named),
    /// Asks whether the answer is right.
    Submit,
}

/// What a speaker can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Nature {
    Lying,
    Truthful,
    Fickle,
}

impl Template for Liars {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "liars",
        about: "Marks each speaker as truthful or lying",
        genre: Genre::Logic,
        guarantee: Guarantee::UniqueAnswer,
        step: "what one statement, supposition or pair of paradoxes settles",
        actions: &["mark Ada truthful", "mark Bo lying", "mark Cy fickle", "clear Ada", "submit"],
        knobs: &[SPEAKERS, KNOWN, WORDING, HAS_FICKLE],
        ladder: Ladder {
            score_floors: [0.0, 1.7, 5.0, 8.5, 11.5, 14.3, 17.5, 21.0, 24.5, 29.0],
            steps: Ladder::bands([1, 1, 2, 3, 4, 4, 4, 5, 6, 8], [1, 1, 4, 5, 6, 7, 7, 8, 9, 11]),
            techniques: Ladder::introduce([(1, FOLLOWING), (7, UNMASKING)]),
            seconds: [10, 20, 45, 75, 110, 160, 220, 280, 360, 480],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Reading],
        attempt_fuel: 300_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Liars {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn say(nature: u8) -> Argument {
        Argument::Phrase(match nature {
            LYING => Phrase::new("liars.kind.lying", "a liar"),
            TRUTHFUL => Phrase::new("liars.kind.truthful", "truthful"),
            _ => Phrase::new("liars.kind.fickle", "fickle"),
        })
    }

    fn check(&self) -> Result<(), &'static str> {
        let is_present = |speaker| speaker < self.slots();
        let are_present = self.statements.iter().flat_map(Statement::people).all(is_present);
        let are_plain = self.known.iter().flatten().all(|&nature| nature < FICKLE);
        require(
            are_present && are_plain && !self.known.is_empty(),
            "its speakers and statements do not fit",
        )
    }

    fn slots(&self) -> usize {
        self.known.len()
    }

    fn given(&self, speaker: usize) -> Option<u8> {
        self.known[speaker]
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        LYING..=if self.allows_fickle { FICKLE } else { TRUTHFUL }
    }

    fn action(&self, step: Move) -> Option<Action> {
        let natures = [Nature::Lying, Nature::Truthful, Nature::Fickle];
        Some(match step {
            Move::Enter(speaker, nature) => {
                Action::Mark(NAMES[speaker].into(), natures[usize::from(nature)])
            }
            Move::Clear(speaker) => Action::Clear(NAMES[speaker].into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn spell(&self, values: &[u8]) -> String {
        assignments(self, 0..values.len(), values)
    }

    fn name(&self, speaker: usize) -> Name {
        NAMES[speaker].into()
    }

    fn fault(&self, natures: &[u8]) -> Option<Phrase> {
        if natures.iter().filter(|&&nature| nature == FICKLE).count() > 1 {
            return Some(Phrase::new("liars.too-fickle", "At most one speaker is fickle."));
        }
        let broken = self.statements.iter().find(|statement| !statement.fits(natures))?;
        let words = Phrase::new("liars.impossible", "Then {speaker} could not have said that.");
        Some(words.with("speaker", self.name(broken.speaker.into())))
    }
}
