//! Sokoban: push every box onto a goal in as few pushes as can be.
//!
//! The insight is that a box must often go the wrong way, or leave its goal, to let another by. Higher
//! tiers ask for more pushes that look wrong, among more that look right and jam.

#[cfg(test)]
mod cross_check;
mod planner;
mod proposer;
mod room;
mod rules;
mod starts;
mod view;

pub use puzzlewright_kit::frames::shortest_plan::Go;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::Square;
pub use puzzlewright_solver::sokoban::Tile;
use puzzlewright_solver::sokoban::{self, Level};
pub use rules::State;
use serde::{Deserialize, Serialize};
pub use view::Board;

/// The level as it starts.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Sokoban(Level);

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side, walls included",
    values: Values::Range(6, 11),
    by_tier: [6, 7, 7, 7, 8, 8, 8, 8, 8, 8],
};
const BOXES: Knob = Knob {
    key: "boxes",
    about: "Boxes to push home; one that could never move is left out",
    values: Values::Range(1, 6),
    by_tier: [1, 1, 2, 2, 2, 3, 3, 3, 4, 4],
};
const FLOOR: Knob = Knob {
    key: "floor",
    about: "Squares of floor, as far as the size allows; they lie within eight rows and columns",
    values: Values::Range(10, 60),
    by_tier: [11, 15, 16, 18, 20, 19, 20, 20, 19, 19],
};
const PUSHES: Knob = Knob {
    key: "pushes",
    about: "The most pushes in par",
    values: Values::Range(1, 60),
    by_tier: [2, 5, 8, 10, 14, 16, 20, 26, 36, 60],
};

const SCORE: Knob = Knob {
    key: "score",
    about: "The least score, which rises with how much par goes against a greedy player's choices",
    values: Values::Range(0, 60),
    by_tier: [0, 2, 3, 4, 6, 8, 10, 14, 21, 34],
};

const STRAIGHT: &str = "straight pushes";
const CORNERS: &str = "turning a box";
const ORDER: &str = "several boxes";

impl Template for Sokoban {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "sokoban",
        about: "Pushes boxes onto goals, and can never pull one back",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one push, with the walk to it",
        actions: &["go left"],
        knobs: &[SIZE, FLOOR, BOXES, PUSHES, SCORE],
        ladder: Ladder {
            score_floors: [0.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 14.0, 21.0, 34.0],
            steps: Ladder::bands(
                [1, 2, 4, 5, 6, 7, 8, 9, 10, 12],
                [2, 5, 8, 10, 14, 16, 20, 26, 36, 60],
            ),
            techniques: Ladder::introduce([(1, STRAIGHT), (2, CORNERS), (3, ORDER)]),
            seconds: [8, 15, 30, 45, 70, 105, 160, 240, 360, 540],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight],
        attempt_fuel: 400_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<rules::StateV1>()];

    const READER: Option<Reader<Self>> =
        Some(|text| sokoban::read(text).into_iter().map(|level| level.map(Self)).collect());

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl Sokoban {
    /// The squares in a row.
    pub const fn width(&self) -> u8 {
        self.0.width()
    }

    /// The squares in a column.
    pub fn height(&self) -> u8 {
        self.0.height()
    }

    /// What a square is made of. All beyond the level is wall.
    pub fn tile(&self, at: Square) -> Tile {
        if at.column < self.width() { self.0.tile(self.cell(at)) } else { Tile::Wall }
    }
}
