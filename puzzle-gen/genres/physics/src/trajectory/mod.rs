//! Trajectories: aim a cannon, and the cups that throw its ball on, to pass through every hoop.
//!
//! The insight is that several arcs pass each hoop, but only one set of them joins up. Higher tiers
//! have more cups, arcs that tempt with more hoops, springs and wind.

mod advice;
#[cfg(test)]
mod cross_check;
mod flight;
mod model;
mod proposer;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Board, Cup};

const MAX_SHOTS: usize = 7;
const MAX_HOOPS: usize = 10;
const MAX_CUPS: usize = 7;
const MAX_OBSTACLES: usize = 5;

/// The range, and the shots to make on it.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Trajectory {
    obstacles: ArrayVec<[Obstacle; MAX_OBSTACLES]>,
    /// Each must be made in turn.
    shots: ArrayVec<[Shot; MAX_SHOTS]>,
    /// In a tutorial, the one position of the angle dial.
    fixed_angle: Option<u8>,
    /// How much of a flight the aiming guide shows.
    guide_ticks: u8,
    /// Each catches the ball once, and throws it the way that it points.
    cups: ArrayVec<[Point; MAX_CUPS]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Shot {
    /// Above zero, it blows to the right.
    wind: i8,
    hoops: ArrayVec<[Point; MAX_HOOPS]>,
}

/// Something that the ball can hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Obstacle {
    /// Where it stands in the field.
    pub area: Rect,
    /// What it does to the ball.
    pub kind: Surface,
}

/// What an obstacle does to the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    /// Stops the ball.
    #[default]
    Wall,
    /// Throws it back as fast as it came.
    Bumper,
    /// A plate across its square, from top left to bottom right, that turns it a right angle.
    Deflector,
}

/// The positions of the angle dial and the power dial.
type Aim = [u8; 2];

const SHOTS: Knob = Knob {
    key: "shots",
    about: "Shots to make, each with its own hoops and wind",
    values: Values::Range(1, MAX_SHOTS as i32),
    by_tier: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const FIXED_ANGLE: Knob = Knob {
    key: "fixed_angle",
    about: "Only the power can be set",
    values: Values::SWITCH,
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};
const GUIDE: Knob = Knob {
    key: "guide",
    about: "Ticks of flight that the aiming guide shows",
    values: Values::Range(10, 200),
    by_tier: [200, 200, 200, 200, 200, 200, 200, 200, 200, 200],
};
const WIND: Knob = Knob {
    key: "wind",
    about: "The strongest wind",
    values: Values::Range(0, flight::MAX_WIND as i32),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 3, 4],
};
const WALLS: Knob = Knob {
    key: "walls",
    about: "Walls to clear",
    values: Values::Range(0, 2),
    by_tier: [0, 0, 0, 1, 1, 1, 1, 1, 1, 1],
};
const REBOUNDS: Knob = Knob {
    key: "rebounds",
    about: "Things to bounce off: a backboard, then a deflector, then a trampoline",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 1, 0, 2, 1, 3],
};

const CUPS: Knob = Knob {
    key: "cups",
    about: "Cups that throw the ball on, in the first shot",
    values: Values::Range(0, MAX_CUPS as i32),
    by_tier: [0, 1, 2, 3, 4, 4, 5, 5, 6, 6],
};

const FOLLOWING: &str = "following arcs";
const PLANNING: &str = "planning the route";

impl Template for Trajectory {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "trajectory",
        about: "Aims a cannon and a chain of cups so that one ball passes through every hoop",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueWindow,
        step: "the cannon or one cup aimed",
        actions: &["angle 45", "power 9", "point A 2", "fire"],
        knobs: &[CUPS, SHOTS, FIXED_ANGLE, GUIDE, WIND, WALLS, REBOUNDS],
        ladder: Ladder {
            score_floors: [0.0, 4.0, 8.0, 13.0, 20.0, 25.5, 29.5, 35.0, 40.0, 46.0],
            steps: Ladder::bands([1, 2, 3, 3, 4, 4, 5, 5, 6, 6], [1, 2, 3, 4, 5, 5, 6, 6, 7, 7]),
            techniques: Some([
                FOLLOWING, FOLLOWING, FOLLOWING, FOLLOWING, PLANNING, PLANNING, PLANNING, PLANNING,
                PLANNING, PLANNING,
            ]),
            seconds: [10, 18, 30, 50, 75, 110, 150, 200, 260, 340],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 300_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Trajectory>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::State>()];
}
