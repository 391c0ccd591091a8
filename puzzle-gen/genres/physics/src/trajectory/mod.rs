//! Trajectories: set angle and power so that one shot passes through every hoop.

mod advice;
#[cfg(test)]
mod cross_check;
mod flight;
mod model;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{
    Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
pub use rules::{Action, State};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Board;

const MAX_SHOTS: usize = 7;
const MAX_HOOPS: usize = 4;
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
    by_tier: [1, 1, 1, 1, 2, 3, 4, 4, 5, 6],
};
const FIXED_ANGLE: Knob = Knob {
    key: "fixed_angle",
    about: "Only the power can be set",
    values: Values::SWITCH,
    by_tier: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0],
};
const GUIDE: Knob = Knob {
    key: "guide",
    about: "Ticks of flight that the aiming guide shows",
    values: Values::Range(10, 200),
    by_tier: [200, 60, 70, 50, 48, 44, 42, 38, 36, 32],
};
const WIND: Knob = Knob {
    key: "wind",
    about: "The strongest wind",
    values: Values::Range(0, flight::MAX_WIND as i32),
    by_tier: [0, 0, 0, 0, 2, 3, 4, 4, 5, 6],
};
const WALLS: Knob = Knob {
    key: "walls",
    about: "Walls to clear",
    values: Values::Range(0, 2),
    by_tier: [0, 1, 0, 1, 1, 1, 1, 2, 2, 2],
};
const REBOUNDS: Knob = Knob {
    key: "rebounds",
    about: "Things to bounce off: a backboard, then a deflector, then a trampoline",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 1, 1, 2, 2, 3],
};

impl Template for Trajectory {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "trajectory",
        about: "Sets angle and power so that a shot passes through every hoop",
        genre: Genre::Physics,
        guarantee: Guarantee::UniqueWindow,
        step: "one dial set",
        actions: &["angle 45", "power 9", "fire"],
        knobs: &[SHOTS, FIXED_ANGLE, GUIDE, WIND, WALLS, REBOUNDS],
        ladder: Ladder {
            score_floors: [0.0, 1.3, 2.1, 2.9, 5.0, 9.5, 13.5, 16.5, 20.0, 27.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [8, 14, 25, 40, 75, 120, 170, 220, 290, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 300_000,
        revision: 1,
        phrases: phrases!(),
    };
}
