//! Syllogism: draw the strongest conclusion about each pair of invented kinds.

#[cfg(test)]
mod cross_check;
mod logic;
mod proposer;
mod reasoning;
mod view;

use logic::{ALL, NO, NOTHING, Premises, SOME, SOME_NOT, Sentence};
use puzzlewright_kit::frames::worksheet::prelude::*;

const MAX_KINDS: usize = 12;
/// Made-up plurals, each with its own initial.
const KINDS: [&str; 18] = [
    "blarns", "crindles", "dravs", "fendles", "glims", "hoblets", "jorps", "kreels", "lurfs",
    "mimbles", "norls", "plims", "quoggles", "snerls", "tazzes", "vorps", "wuggles", "zibs",
];

/// The premises, and the pairs that are asked about.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Syllogism {
    /// Where in [`KINDS`] this puzzle's names begin.
    first_name: u8,
    premises: Premises,
    /// A subject and a predicate each.
    questions: ArrayVec<[(u8, u8); 12]>,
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
}

impl Worksheet for Syllogism {
    const VERB: Option<&str> = Some("conclude");
    const VALUES: &[&str] = &["all", "no", "some", "some-not", "nothing"];

    fn validate(&self) -> Result<(), &'static str> {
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

    fn options(&self, _: usize) -> Domain {
        0b11111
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

    fn is_obvious(&self, forms: &[u8]) -> bool {
        forms.len() > 1 && forms.iter().all(|&form| form == forms[0])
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
