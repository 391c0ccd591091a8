//! What a speaker can say, and when it is true.

use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FICKLE, LYING, NAMES, TRUTHFUL};

/// One sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Statement {
    /// Who says it.
    pub speaker: u8,
    /// What it says.
    pub claim: Claim,
    /// Those spoken of. A claim uses as many as it needs, from the first.
    pub subjects: [u8; 3],
}

/// What a sentence says of its subjects.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Claim {
    #[default]
    Truthful,
    Lying,
    Alike,
    Unlike,
    BothLying,
    EitherTruthful,
    OneOfThreeLying,
    TwoOfThreeLying,
    IfTruthfulThenLying,
    WouldCallLying,
}

impl Statement {
    /// The speaker, and then those spoken of.
    pub(super) fn people(&self) -> impl Iterator<Item = usize> + use<> {
        let subjects = match self.claim {
            Claim::Truthful | Claim::Lying => 1,
            Claim::OneOfThreeLying | Claim::TwoOfThreeLying => 3,
            _ => 2,
        };
        [self.speaker].into_iter().chain(self.subjects.into_iter().take(subjects)).map(usize::from)
    }

    /// Whether the speaker could say this, if everyone had these natures.
    pub(super) fn fits(&self, natures: &[u8]) -> bool {
        let of = |subject: usize| natures[usize::from(self.subjects[subject])];
        let liars_of_three = || (0..3).filter(|&subject| of(subject) == LYING).count();
        let is_true = match self.claim {
            Claim::Truthful => of(0) == TRUTHFUL,
            Claim::Lying => of(0) == LYING,
            Claim::Alike => of(0) == of(1),
            Claim::Unlike => of(0) != of(1),
            Claim::BothLying => of(0) == LYING && of(1) == LYING,
            Claim::EitherTruthful => of(0) == TRUTHFUL || of(1) == TRUTHFUL,
            Claim::OneOfThreeLying => liars_of_three() == 1,
            Claim::TwoOfThreeLying => liars_of_three() == 2,
            Claim::IfTruthfulThenLying => of(0) != TRUTHFUL || of(1) == LYING,
            Claim::WouldCallLying => could_say(of(0), of(1) == LYING),
        };
        could_say(natures[usize::from(self.speaker)], is_true)
    }

    pub(super) fn effort(&self) -> f64 {
        match self.claim {
            Claim::Truthful | Claim::Lying => 0.3,
            Claim::Alike | Claim::Unlike | Claim::BothLying | Claim::EitherTruthful => 0.8,
            Claim::OneOfThreeLying | Claim::TwoOfThreeLying => 1.1,
            Claim::IfTruthfulThenLying | Claim::WouldCallLying => 1.6,
        }
    }

    /// Whether the speaker is its last subject, and so says "I".
    pub(super) fn is_of_self(&self) -> bool {
        self.people().skip(1).last() == Some(self.speaker.into())
    }

    pub(super) fn words(&self) -> Phrase {
        let words = match (self.claim, self.is_of_self()) {
            (Claim::Truthful, _) => Phrase::new("liars.truthful", "{a} is truthful"),
            (Claim::Lying, _) => Phrase::new("liars.lying", "{a} is a liar"),
            (Claim::Alike, false) => Phrase::new("liars.alike", "{a} and {b} are the same kind"),
            (Claim::Alike, true) => Phrase::new("liars.alike.me", "{a} and I are the same kind"),
            (Claim::Unlike, false) => {
                Phrase::new("liars.unlike", "{a} and {b} are different kinds")
            }
            (Claim::Unlike, true) => {
                Phrase::new("liars.unlike.me", "{a} and I are different kinds")
            }
            (Claim::BothLying, false) => Phrase::new("liars.both", "{a} and {b} are both liars"),
            (Claim::BothLying, true) => Phrase::new("liars.both.me", "{a} and I are both liars"),
            (Claim::EitherTruthful, _) => {
                Phrase::new("liars.either", "{a} or {b} is truthful, or both")
            }
            (Claim::OneOfThreeLying, false) => {
                Phrase::new("liars.one", "Just one of {a}, {b} and {c} is a liar")
            }
            (Claim::OneOfThreeLying, true) => {
                Phrase::new("liars.one.me", "Just one of {a}, {b} and me is a liar")
            }
            (Claim::TwoOfThreeLying, false) => {
                Phrase::new("liars.two", "Just two of {a}, {b} and {c} are liars")
            }
            (Claim::TwoOfThreeLying, true) => {
                Phrase::new("liars.two.me", "Just two of {a}, {b} and me are liars")
            }
            (Claim::IfTruthfulThenLying, _) => {
                Phrase::new("liars.if", "If {a} is truthful, {b} is a liar")
            }
            (Claim::WouldCallLying, false) => {
                Phrase::new("liars.would", "{a} could tell you that {b} is a liar")
            }
            (Claim::WouldCallLying, true) => {
                Phrase::new("liars.would.me", "{a} could tell you that I am a liar")
            }
        };
        let named = ["a", "b", "c"].into_iter().zip(self.people().skip(1));
        named.fold(words, |words, (slot, subject)| words.with(slot, NAMES[subject]))
    }

    pub(super) fn quote(&self) -> Phrase {
        Phrase::new("liars.quote", "“{words}”").with("words", self.words())
    }
}

fn could_say(nature: u8, is_true: bool) -> bool {
    nature == FICKLE || is_true == (nature == TRUTHFUL)
}
