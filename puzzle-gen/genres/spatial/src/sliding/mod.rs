//! Sliding tiles: slide pieces of track in front of a train, until it rolls into the station.
//!
//! The insight is that the line need never be whole: track that the train has left behind can be
//! brought round and laid again. Higher tiers do that more often, and send the train the long
//! way round.
//!
//! An imported tray has no railway, and is won by putting its numbers in order.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod railway;
mod rules;
mod scenery;
mod survey;
mod view;

use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, FrozenPuzzle, Guarantee, Knob, Ladder, Reader,
    Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::sliding;
pub use puzzlewright_solver::sliding::Position;
pub use railway::{Railway, Stop, Track};
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
pub use view::{Board, Tile};

/// The tray as it starts.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sliding {
    tray: sliding::Board,
    railway: Option<Railway>,
}

const COLUMNS: Knob = Knob {
    key: "columns",
    about: "Squares in each of the three rows",
    values: Values::Range(3, 5),
    by_tier: [3, 3, 3, 3, 4, 4, 4, 4, 4, 4],
};
const DEPTH: Knob = Knob {
    key: "depth",
    about: "The most slides in par, which is at least two thirds of this",
    values: Values::Range(2, 22),
    by_tier: [4, 7, 11, 13, 16, 17, 18, 19, 20, 20],
};
const BLOCKED: Knob = Knob {
    key: "blocked",
    about: "Ponds, which nothing can enter",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
};
const DOUBLES: Knob = Knob {
    key: "doubles",
    about: "Tiles with two lines of track",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 2, 2, 2, 3, 3, 3],
};

const LAYING: &str = "laying track";
const REUSE: &str = "using a tile again";

impl Template for Sliding {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sliding",
        about: "Slides tiles of track in front of a train, and uses again those that it leaves behind",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "the slides that let the train roll on",
        actions: &["slide 7", "turn"],
        knobs: &[COLUMNS, DEPTH, BLOCKED, DOUBLES],
        ladder: Ladder {
            score_floors: [0.0, 9.0, 14.0, 20.0, 25.0, 28.0, 31.0, 34.0, 37.0, 40.0],
            steps: Ladder::bands([1, 2, 2, 2, 3, 3, 3, 4, 4, 5], [2, 3, 4, 5, 6, 7, 8, 9, 10, 12]),
            techniques: Ladder::introduce([(1, LAYING), (3, REUSE)]),
            seconds: [8, 15, 30, 45, 70, 95, 130, 170, 220, 300],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 200_000,
        revision: 5,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<PuzzleV1>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];

    const READER: Option<Reader<Self>> =
        Some(|text| sliding::read(text).into_iter().map(|tray| tray.map(Self::numbered)).collect());

    fn text(&self) -> Option<String> {
        self.railway.is_none().then(|| self.tray.to_string())
    }
}

impl Sliding {
    const fn numbered(tray: sliding::Board) -> Self {
        Self { tray, railway: None }
    }
}

/// Version 1 of the stored puzzle.
#[derive(Deserialize)]
struct PuzzleV1(sliding::Board);

impl FrozenPuzzle<Sliding> for PuzzleV1 {
    fn upgrade(self) -> Option<Sliding> {
        Some(Sliding::numbered(self.0))
    }
}
