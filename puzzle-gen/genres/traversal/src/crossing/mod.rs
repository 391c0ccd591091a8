//! Crossings: ferry a party over a river, though the boat is small and its members are particular.
//!
//! The insight is that someone who is safely over must come back, and seldom the one you would send.
//! Each seed draws its own kinds of rule, and higher tiers set several against each other.

mod cast;
#[cfg(test)]
mod cross_check;
mod hints;
mod planner;
mod proposer;
mod rules;
mod signs;
mod story;
mod term;
mod timetable;
mod v1;
mod view;

pub use cast::Role;
use puzzlewright_kit::frames::shortest_plan::PLANNING;
use puzzlewright_kit::template::{
    EarlierPuzzle, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use term::{Kind, Term};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_PARTY: usize = 8;
const MAX_TERMS: usize = 5;
const MAX_MINUTES: u8 = 30;
const MAX_WEIGHT: u8 = 9;

/// Some of the party, a bit each.
type Group = u8;

/// The party, and the terms on which it can cross.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Crossing {
    party: ArrayVec<[Traveller; MAX_PARTY]>,
    seats: u8,
    terms: ArrayVec<[Term; MAX_TERMS]>,
    /// The most weight that the boat carries, if weight matters.
    load: Option<u8>,
    /// The minutes that the lantern burns. By day there is no limit.
    lantern: Option<u16>,
}

/// One of the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Traveller {
    /// Who they are.
    pub role: Role,
    /// How long the boat takes with them aboard, at least.
    pub minutes: u8,
    /// What they weigh.
    pub weight: u8,
}

const PARTY: Knob = Knob {
    key: "party",
    about: "Travellers, animals included; a tier may have one fewer",
    values: Values::Range(3, MAX_PARTY as i32),
    by_tier: [3, 4, 5, 5, 6, 6, 6, 7, 7, 7],
};
const RULES: Knob = Knob {
    key: "rules",
    about: "Kinds of rule at once, counting weights or a lantern; from two, there may be one more",
    values: Values::Range(0, 4),
    by_tier: [0, 2, 2, 2, 2, 3, 3, 3, 3, 3],
};
const ANIMALS: Knob = Knob {
    key: "animals",
    about: "Travellers who cannot row; a tier may have fewer",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 2, 3, 3, 3, 3, 3, 4, 4],
};
const SEATS: Knob = Knob {
    key: "seats",
    about: "How many the boat holds; a tier may have fewer",
    values: Values::Range(2, 3),
    by_tier: [2, 2, 2, 3, 3, 3, 3, 3, 3, 3],
};
const FEUDS: Knob = Knob {
    key: "feuds",
    about: "Pairs who fight unless a third is there; a tier may have fewer",
    values: Values::Range(0, 4),
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const LANTERN: Knob = Knob {
    key: "lantern",
    about: "There is only just enough time; a tier has it now and then",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
};
const WEIGHTS: Knob = Knob {
    key: "weights",
    about: "The boat carries only so much, if there is no lantern; a tier has it now and then",
    values: Values::SWITCH,
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const CROSSINGS: Knob = Knob {
    key: "crossings",
    about: "The crossings in par, give or take two",
    values: Values::Range(3, 15),
    by_tier: [3, 5, 5, 7, 9, 9, 11, 11, 13, 15],
};
const SETBACKS: Knob = Knob {
    key: "setbacks",
    about: "Crossings that go against the grain, such as bringing a passenger back",
    values: Values::Range(0, 8),
    by_tier: [0, 1, 0, 1, 2, 2, 2, 2, 3, 3],
};

impl Template for Crossing {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "crossing",
        about: "Ferries a party over a river, minding weights, time, and who will go with whom",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one crossing",
        actions: &["board goat", "land goat", "row"],
        knobs: &[PARTY, RULES, ANIMALS, SEATS, FEUDS, LANTERN, WEIGHTS, CROSSINGS, SETBACKS],
        ladder: Ladder {
            score_floors: [0.0, 10.0, 13.0, 15.0, 17.0, 20.0, 22.0, 24.0, 26.0, 28.0],
            steps: Ladder::bands(
                [3, 5, 5, 5, 7, 7, 9, 9, 11, 13],
                [3, 7, 9, 9, 11, 11, 13, 13, 15, 17],
            ),
            techniques: Some([PLANNING; 10]),
            seconds: [15, 35, 55, 80, 120, 160, 210, 270, 350, 450],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Crossing>()];

    fn vocabulary() -> Vec<Phrase> {
        Role::all().flat_map(|role| [role.tag(), role.name()]).collect()
    }
}
