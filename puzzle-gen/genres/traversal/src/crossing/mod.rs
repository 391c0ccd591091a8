//! Crossings: ferry a party over a river, though the boat is small and its members are particular.
//!
//! The insight is that someone who is safely over must come back, and seldom the one you would send.
//! Higher tiers add a lantern, or weights that pull against the one quarrel.

mod cast;
#[cfg(test)]
mod cross_check;
mod hints;
mod planner;
mod proposer;
mod rules;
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
pub use term::Term;
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_PARTY: usize = 8;
const MAX_TERMS: usize = 4;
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
    about: "Travellers, animals included",
    values: Values::Range(3, MAX_PARTY as i32),
    by_tier: [3, 4, 4, 4, 5, 6, 6, 6, 6, 6],
};
const ANIMALS: Knob = Knob {
    key: "animals",
    about: "Travellers who cannot row",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 1, 0, 2, 3, 3, 2, 1, 1],
};
const SEATS: Knob = Knob {
    key: "seats",
    about: "How many the boat holds",
    values: Values::Range(2, 3),
    by_tier: [2, 2, 3, 2, 3, 3, 3, 3, 3, 3],
};
const FEUDS: Knob = Knob {
    key: "feuds",
    about: "Quarrels, which break out on any bank that the warden is not on",
    values: Values::Range(0, MAX_TERMS as i32),
    by_tier: [0, 1, 1, 0, 1, 1, 1, 1, 1, 1],
};
const LANTERN: Knob = Knob {
    key: "lantern",
    about: "There is only just enough time",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 1, 0, 0, 0, 0, 0, 0],
};

const WEIGHTS: Knob = Knob {
    key: "weights",
    about: "The boat carries only so much; not with a lantern",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 0, 1, 1, 1, 1, 1, 1],
};
const CROSSINGS: Knob = Knob {
    key: "crossings",
    about: "The crossings in par",
    values: Values::Range(3, 15),
    by_tier: [3, 7, 7, 5, 5, 5, 7, 7, 7, 9],
};
const SETBACKS: Knob = Knob {
    key: "setbacks",
    about: "Crossings that go against the grain, such as bringing a passenger back",
    values: Values::Range(0, 4),
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 2, 1],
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
        knobs: &[PARTY, ANIMALS, SEATS, FEUDS, LANTERN, WEIGHTS, CROSSINGS, SETBACKS],
        ladder: Ladder {
            score_floors: [0.0, 17.0, 23.0, 24.9, 26.1, 29.0, 31.7, 33.2, 34.6, 36.4],
            steps: Ladder::bands([3, 5, 5, 5, 5, 5, 7, 7, 7, 9], [3, 7, 7, 7, 7, 7, 7, 7, 9, 9]),
            techniques: Some([
                PLANNING, PLANNING, PLANNING, PLANNING, PLANNING, PLANNING, PLANNING, PLANNING,
                PLANNING, PLANNING,
            ]),
            seconds: [15, 30, 50, 70, 100, 130, 180, 230, 300, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Crossing>()];

    fn vocabulary() -> Vec<Phrase> {
        let roles = [Role::Warden].into_iter().chain(Role::ROWERS).chain(Role::ANIMALS);
        roles.flat_map(|role| [role.tag(), role.name()]).collect()
    }
}
