//! Crossings: ferry a party over a river before the lantern burns out.

mod cast;
#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod rules;
mod timetable;
mod view;

pub use cast::Role;
use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_PARTY: usize = 8;
const MAX_FEUDS: usize = 4;
const MAX_MINUTES: u8 = 30;
/// The traveller whose presence keeps the peace.
const WARDEN: usize = 0;

/// Some of the party, a bit each.
type Group = u8;

/// The party, and the terms on which it can cross.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Crossing {
    party: ArrayVec<[Traveller; MAX_PARTY]>,
    seats: u8,
    /// Pairs who may not be together without the warden.
    feuds: ArrayVec<[Group; MAX_FEUDS]>,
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
}

const PARTY: Knob = Knob {
    key: "party",
    about: "Travellers, animals included",
    values: Values::Range(3, MAX_PARTY as i32),
    by_tier: [3, 4, 4, 4, 5, 5, 6, 6, 7, 8],
};
const ANIMALS: Knob = Knob {
    key: "animals",
    about: "Travellers who cannot row",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 0, 1, 0, 1, 1, 2, 2, 2],
};
const SEATS: Knob = Knob {
    key: "seats",
    about: "How many the boat holds",
    values: Values::Range(2, 3),
    by_tier: [2; 10],
};
const FEUDS: Knob = Knob {
    key: "feuds",
    about: "Pairs who may not be left together",
    values: Values::Range(0, MAX_FEUDS as i32),
    by_tier: [0, 1, 0, 1, 0, 1, 1, 2, 2, 2],
};
const LANTERN: Knob = Knob {
    key: "lantern",
    about: "There is only just enough time",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
};

const FERRYING: &str = "ferrying";
const PAIRING: &str = "pairing by speed";
const PEACE: &str = "keeping the peace";

impl Template for Crossing {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "crossing",
        about: "Ferries a party over a river in time, and keeps foes apart",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one crossing",
        actions: &["board goat", "land goat", "row"],
        knobs: &[PARTY, ANIMALS, SEATS, FEUDS, LANTERN],
        ladder: Ladder {
            score_floors: [0.0, 5.0, 7.4, 10.0, 12.0, 14.0, 17.0, 20.0, 24.0, 27.0],
            steps: Ladder::bands(
                [3, 5, 5, 5, 7, 7, 9, 9, 11, 13],
                [3, 5, 5, 7, 7, 9, 11, 13, 15, 19],
            ),
            techniques: Some([
                FERRYING, PEACE, PAIRING, PEACE, PAIRING, PEACE, PEACE, PEACE, PEACE, PEACE,
            ]),
            seconds: [15, 30, 50, 70, 100, 130, 180, 230, 300, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 60_000,
        revision: 1,
        phrases: phrases!(),
    };

    fn vocabulary() -> Vec<Phrase> {
        let roles = [Role::Warden].into_iter().chain(Role::ROWERS).chain(Role::ANIMALS);
        roles.flat_map(|role| [role.tag(), role.name()]).collect()
    }
}
