//! Codebreaker: deduce a code from cards that each show a guess and how it scored.

mod advice;
mod card;
#[cfg(test)]
mod cross_check;
mod deck;
mod deduction;
mod model;
mod notes;
mod proposer;
mod room;
mod rules;
mod trial;
mod view;
mod wording;

use card::Code;
pub use card::{Card, Face, PowerUp};
use puzzlewright_kit::frames::fill_in::{self, FillIn, Move};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Outcome, Sense, Template, Values,
    require,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::ones;
use room::MODIFIER;
pub use rules::{Action, Mark, State};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Data;

const ANY_DIGIT: Domain = (1 << 10) - 1;
const MAX_CARDS: usize = 16;
/// A code of this length is called an intrusion, as in the knob of that name.
const MAX_DIGITS: usize = 5;

/// The lock and its cards.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Codebreaker {
    /// By dial: its digit, if that is given.
    dials: ArrayVec<[Option<u8>; MAX_DIGITS]>,
    /// The cards that prove the code.
    evidence: ArrayVec<[Card; MAX_CARDS]>,
    /// How many of those, from the last, lie on top of the draw pile.
    held_back: u8,
    /// The rest of the draw pile, which the proof does without.
    extras: ArrayVec<[Card; 6]>,
    /// How many cards of the evidence lie: 0 or 1.
    ghosts: u8,
}

const LENGTH: Knob = Knob {
    key: "digits",
    about: "Digits in the code; five make an intrusion",
    values: Values::Range(3, MAX_DIGITS as i32),
    by_tier: [3, 3, 3, 3, 3, 4, 4, 4, 4, 4],
};
const INTRUSION: Knob = Knob {
    key: "intrusion",
    about: "Lengthens the code to five digits, and gives those that it adds, so that the tier holds",
    values: Values::SWITCH,
    by_tier: [0; 10],
};
const GIVEN: Knob = Knob {
    key: "given",
    about: "Digits that are shown from the start",
    values: Values::Range(0, 2),
    by_tier: [2, 1, 0, 0, 0, 0, 0, 0, 0, 0],
};
const CHOICE: Knob = Knob {
    key: "card_choice",
    about: "Each card is the most telling of this many, so fewer give weaker cards",
    values: Values::Range(1, 8),
    by_tier: [6, 1, 8, 3, 1, 6, 3, 2, 7, 3],
};

const REASONING: Knob = Knob {
    key: "reasoning",
    about: "The hardest step that is needed, unless a card lies",
    values: Values::Words(&["counting", "comparing", "supposing"]),
    by_tier: [0, 0, 1, 1, 1, 1, 2, 2, 2, 2],
};

const COUNTING: &str = "one card at a time";
const COMPARING: &str = "comparing cards";
const SUPPOSING: &str = "supposing";
const TRYING: &str = "trying codes";
/// In the order of [`deduction::Technique`].
const TECHNIQUES: [&str; 4] = [COUNTING, COMPARING, SUPPOSING, TRYING];

impl Template for Codebreaker {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "codebreaker",
        about: "Deduces a code from cards that show a guess with its placed and misplaced counts",
        genre: Genre::Combination,
        guarantee: Guarantee::UniqueAnswer,
        step: "one card drawn, some digits marked or one dial set",
        actions: &[
            "dial A 7",
            "clear A",
            "note 7 out",
            "note 7 in",
            "note 7 maybe",
            "draw",
            "submit",
        ],
        knobs: &[
            LENGTH,
            INTRUSION,
            GIVEN,
            CHOICE,
            REASONING,
            MODIFIER,
            room::SPARE,
            room::HELD_BACK,
            room::DARKENED,
            room::GHOST,
            deck::EXTREMITY_WEIGHT,
            deck::PLACED_WEIGHT,
            deck::DISTINCT_WEIGHT,
            deck::UNCOMMON_FROM,
            deck::RARE_FROM,
            deck::EPIC_FROM,
            deck::LEGENDARY_FROM,
            deck::ORACLE_PLACED,
            deck::ORACLE_MISPLACED,
            deck::ORACLE_DISTINCT,
            deck::SNIPER_PLACED,
            deck::SNIPER_MISPLACED,
            deck::SNIPER_DISTINCT,
            deck::VOID_PLACED,
            deck::VOID_MISPLACED,
            deck::VOID_DISTINCT,
            deck::PROBE_PLACED,
            deck::PROBE_MISPLACED,
            deck::PROBE_DISTINCT,
        ],
        ladder: Ladder {
            score_floors: [0.0, 1.3, 3.6, 5.8, 7.0, 9.0, 11.5, 17.0, 21.5, 32.0],
            steps: Ladder::bands(
                [1, 2, 4, 4, 4, 4, 4, 4, 4, 4],
                [3, 6, 9, 10, 12, 13, 14, 16, 16, 16],
            ),
            techniques: Ladder::introduce([
                (1, COUNTING),
                (3, COMPARING),
                (7, SUPPOSING),
                (10, TRYING),
            ]),
            seconds: [12, 22, 50, 75, 105, 150, 200, 260, 340, 460],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 400_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::V1>()];
}

impl FillIn for Codebreaker {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |card: &Card| {
            card.guess.len() == self.slots() && card.guess.iter().all(|&digit| digit < 10)
        };
        let are_digits =
            self.dials.iter().flatten().all(|&digit| digit < 10) && self.cards().all(is_sound);
        let fits = self.slots() >= 3
            && self.ghosts <= 1
            && usize::from(self.held_back) <= self.evidence.len().min(8);
        require(are_digits && fits, "its cards do not fit its code")
    }

    fn slots(&self) -> usize {
        self.dials.len()
    }

    fn given(&self, dial: usize) -> Option<u8> {
        self.dials[dial]
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..10
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(dial, digit) => Action::Dial(dial.into(), digit),
            Move::Clear(dial) => Action::Clear(dial.into()),
            Move::Uncover(_) => Action::Draw,
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, digits: &[u8]) -> Option<Phrase> {
        let code = Code::new(digits);
        let lies = || self.evidence.iter().filter(|card| !card.fits(code)).count();
        let opens = code.distinct() == digits.len() && lies() == usize::from(self.ghosts);
        (!opens).then_some(Phrase::new("codebreaker.denied", "That is not the code."))
    }

    fn hidden_clues(&self) -> usize {
        self.cards().count() - self.dealt()
    }

    fn react(&self, action: &Action, state: &mut fill_in::State, outcome: Outcome) -> Outcome {
        let Action::Draw = action else { return outcome };
        let drawn = Phrase::new("codebreaker.drawn", "You draw card {number}.");
        let drawn = drawn.with("number", self.on_the_table(state).count());
        Outcome { priced: true, ..Outcome::remark(drawn) }
    }
}

impl Codebreaker {
    /// Every card, in the order that they are dealt and then drawn.
    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.evidence.iter().chain(&self.extras)
    }

    /// The cards that have been dealt or drawn.
    fn on_the_table(&self, state: &fill_in::State) -> impl Iterator<Item = &Card> {
        let is_shown =
            |at: usize| at.checked_sub(self.dealt()).is_none_or(|it| state.has_found(it));
        self.cards().enumerate().filter_map(move |(at, card)| is_shown(at).then_some(card))
    }

    fn dealt(&self) -> usize {
        self.evidence.len() - usize::from(self.held_back)
    }

    /// Every code with no digit twice that agrees with the given digits.
    fn codes(&self) -> Vec<Code> {
        (0..).zip(self.domains()).fold(vec![Code::default()], |codes, (place, digits)| {
            let mut longer = Vec::with_capacity(10 * codes.len());
            for code in codes {
                longer.extend(ones(digits & !code.digits()).map(|it| code.with(place, it as u8)));
            }
            longer
        })
    }
}
