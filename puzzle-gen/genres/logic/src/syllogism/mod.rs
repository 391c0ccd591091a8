//! Syllogism: draw the strongest conclusion about each pair of invented kinds.

#[cfg(test)]
mod cross_check;
mod logic;
mod proposer;
mod reasoning;
mod view;

pub use logic::Sentence;
use logic::{ALL, NO, NOTHING, Premises, SOME, SOME_NOT};
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, assignments, is_uniform};
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values, require,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_KINDS: usize = 12;
/// Made-up plurals, each with its own initial.
const KINDS: [&str; 18] = [
    "blarns", "crindles", "dravs", "fendles", "glims", "hoblets", "jorps", "kreels", "lurfs",
    "mimbles", "norls", "plims", "quoggles", "snerls", "tazzes", "vorps", "wuggles", "zibs",
];

/// The premises, and the pairs that are asked about. Kinds are numbers. Its slots are the questions,
/// and their values are forms: 0 all, 1 no, 2 some, 3 some are not, and 4 nothing follows.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Syllogism {
    /// Chooses the made-up names that the kinds are given.
    pub first_name: u8,
    /// What is known.
    pub premises: Premises,
    /// A subject and a predicate each.
    pub questions: ArrayVec<[(u8, u8); 12]>,
}

const QUESTIONS: Knob = Knob {
    key: "questions",
    about: "Pairs to draw a conclusion about",
    values: Values::Range(1, 12),
    by_tier: [1, 1, 3, 3, 4, 5, 7, 8, 10, 11],
};
const KIND_COUNT: Knob = Knob {
    key: "kinds",
    about: "Kinds that the premises speak of",
    values: Values::Range(3, MAX_KINDS as i32),
    by_tier: [3, 4, 5, 6, 6, 7, 8, 9, 10, 12],
};
const CHAIN: Knob = Knob {
    key: "chain",
    about: "The most premises that one conclusion rests on",
    values: Values::Range(2, 8),
    by_tier: [2, 2, 2, 3, 3, 4, 4, 5, 6, 7],
};
const NEGATION: Knob = Knob {
    key: "negation",
    about: "Premises may say `no` and `some are not`",
    values: Values::SWITCH,
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const SHUFFLED: Knob = Knob {
    key: "shuffled",
    about: "The premises are in no order",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 1, 1, 1, 1, 1, 1, 1],
};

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
        about: "Builds the strongest conclusions that follow from premises about invented kinds",
        genre: Genre::Logic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one conclusion drawn",
        actions: &[
            "conclude A all",
            "conclude B no",
            "conclude C some",
            "conclude D some-not",
            "conclude E nothing",
            "clear A",
            "submit",
        ],
        knobs: &[QUESTIONS, KIND_COUNT, CHAIN, NEGATION, SHUFFLED],
        ladder: Ladder {
            score_floors: [0.0, 2.8, 6.0, 10.0, 13.0, 17.5, 25.0, 33.0, 43.0, 54.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [12, 22, 50, 75, 110, 160, 240, 320, 440, 580],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Reading],
        attempt_fuel: 100_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Syllogism {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let mut pairs =
            self.premises.iter().map(|it| (it.subject, it.predicate)).chain(self.questions);
        let are_kinds =
            pairs.all(|(one, other)| one != other && usize::from(one.max(other)) < MAX_KINDS);
        let are_claims = self.premises.iter().all(|it| it.form < NOTHING);
        require(are_kinds && are_claims && self.slots() > 0, "its sentences are out of range")
    }

    fn slots(&self) -> usize {
        self.questions.len()
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        ALL..=NOTHING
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
        let is_wrong =
            |&(&pair, &form): &(_, &u8)| logic::strongest(&self.premises, pair) >> form & 1 == 0;
        let wrong = self.questions.iter().zip(forms).filter(is_wrong).count();
        let words = Phrase::new(
            "syllogism.wrong",
            "{count} of these {count:is|are} not the strongest that follows.",
        );
        (wrong > 0).then(|| words.with("count", wrong))
    }
}

impl Syllogism {
    fn conclusion(&self, question: usize, form: u8) -> Sentence {
        let (subject, predicate) = self.questions[question];
        Sentence { form, subject, predicate }
    }

    /// Names a sentence's kinds in `words`.
    fn naming(&self, sentence: Sentence, words: Phrase) -> Phrase {
        let name =
            |kind: u8| KINDS[(usize::from(self.first_name) + usize::from(kind)) % KINDS.len()];
        words.with("subject", name(sentence.subject)).with("predicate", name(sentence.predicate))
    }

    fn clause(&self, sentence: Sentence) -> Phrase {
        let words = match sentence.form {
            ALL => Phrase::new("syllogism.all", "all {subject} are {predicate}"),
            NO => Phrase::new("syllogism.no", "no {subject} are {predicate}"),
            SOME => Phrase::new("syllogism.some", "some {subject} are {predicate}"),
            SOME_NOT => Phrase::new("syllogism.some-not", "some {subject} are not {predicate}"),
            _ => Phrase::new(
                "syllogism.nothing",
                "nothing follows on whether {subject} are {predicate}",
            ),
        };
        self.naming(sentence, words)
    }
}
