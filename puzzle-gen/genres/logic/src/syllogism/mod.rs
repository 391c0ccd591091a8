//! Syllogisms: each conclusion about a thief is a premise for the next, until its portrait is drawn.

#[cfg(test)]
mod cross_check;
pub mod difficulty;
mod logic;
mod portrait;
mod proposer;
mod reading;
mod reasoning;
mod tangle;
mod v1;
mod view;
mod wording;

pub use logic::Sentence;
use logic::{ALL, NO, NOTHING, ONE_OF, Premises, TWO_OF, World};
use puzzlewright_kit::frames::fill_in::{
    FillIn, Form, Move, PackedV1, State, assignments, is_uniform,
};
use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Outcome, Reader,
    Sense, Template, Values, require,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_KINDS: usize = 12;
/// The kind that a story asks about. Each of the others is those who have some feature.
const THIEF: u8 = 0;

/// The premises, and the pairs that are asked about. Kinds are numbers. Its slots are the questions,
/// and their values are forms: 0 all, 1 no, 2 some, 3 some are not, and 4 nothing follows.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Syllogism {
    /// What the kinds are.
    pub cast: Cast,
    /// What is known.
    pub premises: Premises,
    /// A subject and a predicate each.
    pub questions: ArrayVec<[(u8, u8); 12]>,
}

/// What the kinds of a [`Syllogism`] are.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cast {
    /// Kind 0 is a thief, and every question is about it. From 1 they are those with a hat, horns,
    /// wings, a tail, spots, a beard, glasses, boots, fangs, a scarf and whiskers. The number
    /// chooses the crime and the culprit.
    Story(u8),
    /// By kind: its name, in the plural.
    Named(Vec<String>),
}

const QUESTIONS: Knob = Knob {
    key: "questions",
    about: "Features of the thief to draw a conclusion about",
    values: Values::Range(1, tangle::MOST_FEATURES as i32),
    by_tier: [1, 3, 4, 4, 5, 6, 6, 7, 7, 7],
};
const OPEN: Knob = Knob {
    key: "open",
    about: "The most features about which nothing follows",
    values: Values::Range(0, 2),
    by_tier: [0, 1, 1, 1, 2, 2, 2, 2, 2, 2],
};
const REASONING: Knob = Knob {
    key: "reasoning",
    about: "The hardest link: a premise read forward, one read backward, one with two conditions, or two to four premises at once",
    values: Values::Words(&[
        "forward",
        "backward",
        "two-conditions",
        "two-premises",
        "three-premises",
        "four-premises",
    ]),
    by_tier: [0, 1, 1, 2, 3, 3, 4, 4, 5, 5],
};
const STALLS: Knob = Knob {
    key: "stalls",
    about: "How often something must be supposed, if the reasoning takes several premises at once",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 1, 1, 1, 1, 2, 2, 2],
};
const TALLIES: Knob = Knob {
    key: "tallies",
    about: "Premises such as \"exactly one of these three\", if the reasoning takes several at once",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 2, 2],
};

const FOLLOWING: &str = "one premise at a time";
const SUPPOSING: &str = "supposing";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Answers a question.
    Conclude(Letter, Conclusion),
    /// Takes that back.
    Clear(Letter),
    /// Asks whether the answer is right.
    Submit,
}

/// What follows about a pair of kinds. As forms they count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Conclusion {
    All,
    No,
    Some,
    SomeNot,
    Nothing,
}

impl Template for Syllogism {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "syllogism",
        about: "Works out from a chain of premises what a thief must look like, and what cannot be told",
        genre: Genre::Logic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one conclusion drawn",
        actions: &["conclude A all", "conclude B no", "conclude C nothing", "clear A", "submit"],
        knobs: &[QUESTIONS, OPEN, REASONING, STALLS, TALLIES],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 6.0, 7.7, 11.0, 20.0, 25.0, 30.0, 38.0, 44.0],
            steps: Ladder::bands([1, 2, 2, 2, 4, 4, 6, 6, 6, 7], [1, 3, 4, 4, 6, 6, 8, 8, 10, 10]),
            techniques: Ladder::introduce([(1, FOLLOWING), (5, SUPPOSING)]),
            seconds: [10, 20, 40, 55, 100, 130, 170, 210, 270, 340],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 100_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Syllogism>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
    const READER: Option<Reader<Self>> = Some(reading::read);

    fn vocabulary() -> Vec<Phrase> {
        wording::vocabulary()
    }
}

impl FillIn for Syllogism {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let kinds = match &self.cast {
            Cast::Story(_) => MAX_KINDS,
            Cast::Named(names) => names.len().min(MAX_KINDS),
        };
        let is_sound = |sentence: Sentence| {
            let named = Vec::from_iter(sentence.case().map(|it| it.0));
            are_distinct(&named) && named.iter().all(|&it| usize::from(it) < kinds)
        };
        let is_plain = |it: &Sentence| !it.is_without && it.also.is_none();
        let suits_cast = |it: &Sentence| match self.cast {
            Cast::Story(_) if matches!(it.form, ONE_OF | TWO_OF) => {
                it.also.is_some() && it.case().all(|(kind, is_of)| kind != THIEF && is_of)
            }
            Cast::Story(_) => {
                it.form <= NO && it.case().skip(usize::from(is_plain(it))).all(|it| it.0 != THIEF)
            }
            Cast::Named(_) => it.form < NOTHING && is_plain(it),
        };
        let fits = self.slots() > 0
            && self.premises.iter().all(|it| is_sound(*it) && suits_cast(it))
            && (0..self.slots()).all(|it| is_sound(self.conclusion(it, ALL)))
            && are_distinct(&self.questions)
            && self.questions.iter().all(|it| it.0 == THIEF || !self.is_story());
        require(fits, "its sentences are out of range")
    }

    fn slots(&self) -> usize {
        self.questions.len()
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        // There is only one thief, so "some" is as good as "all".
        (ALL..=NOTHING).filter(|&form| !self.is_story() || matches!(form, ALL | NO | NOTHING))
    }

    fn action(&self, step: Move) -> Option<Action> {
        use Conclusion::{All, No, Nothing, SomeNot};
        let forms = [All, No, Conclusion::Some, SomeNot, Nothing];
        Some(match step {
            Move::Enter(question, form) => {
                Action::Conclude(question.into(), forms[usize::from(form)])
            }
            Move::Clear(question) => Action::Clear(question.into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn spell(&self, values: &[u8]) -> String {
        assignments(self, 0..values.len(), values)
    }

    fn fault(&self, forms: &[u8]) -> Option<Phrase> {
        let world = World::new(&self.premises);
        let marks =
            self.questions.iter().zip(forms).map(|(&it, &form)| (form, world.strongest(it)));
        let wrong =
            marks.filter(|(form, right)| right >> form & 1 == 0).map(|(form, right)| {
                match (self.is_story(), form, right >> NOTHING) {
                    (true, NOTHING, _) => 1,
                    (true, _, 1) => 2,
                    _ => 0,
                }
            });
        let wrong = Vec::from_iter(wrong);
        let worst = *wrong.iter().min()?;
        let words = match worst {
            0 => Phrase::new(
                "syllogism.wrong",
                "{count} {count:answer does|answers do} not fit the clues.",
            ),
            1 => Phrase::new("syllogism.timid", "The clues do settle {count} of your maybes."),
            _ => Phrase::new(
                "syllogism.rash",
                "{count} {count:mark is|marks are} possible, but not proved.",
            ),
        };
        Some(words.with("count", wrong.iter().filter(|&&it| it == worst).count()))
    }

    fn react(&self, _: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        match self.cast {
            Cast::Story(crime) if state.is_won() => Outcome::remark(
                Phrase::new("syllogism.culprit", "{culprit} stole {loot}!")
                    .with("culprit", wording::culprit(crime))
                    .with("loot", wording::loot(crime)),
            ),
            _ => outcome,
        }
    }
}

impl Syllogism {
    fn conclusion(&self, question: usize, form: u8) -> Sentence {
        let (subject, predicate) = self.questions[question];
        Sentence::new(form, subject, predicate)
    }

    /// The first premise of a story, which tells of the thief itself, and is shown on the poster.
    fn witness(&self) -> Option<Sentence> {
        self.premises.first().copied().filter(|it| self.is_story() && it.subject == THIEF)
    }

    /// What the player knows a premise by. The witness is not counted.
    fn number(&self, premise: usize) -> usize {
        premise + usize::from(self.witness().is_none())
    }

    const fn is_story(&self) -> bool {
        matches!(self.cast, Cast::Story(_))
    }
}
