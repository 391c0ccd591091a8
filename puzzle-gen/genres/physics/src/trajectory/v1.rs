//! Version 1 of the stored puzzle and state, which had no cups.

use puzzlewright_kit::scene::Point;
use puzzlewright_kit::template::{FrozenPuzzle, FrozenState, Rules};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Obstacle, Shot};

#[derive(Deserialize)]
pub struct Trajectory {
    obstacles: ArrayVec<[Obstacle; 5]>,
    shots: ArrayVec<[(i8, ArrayVec<[Point; 4]>); 7]>,
    fixed_angle: Option<u8>,
    guide_ticks: u8,
}

impl FrozenPuzzle<super::Trajectory> for Trajectory {
    fn upgrade(self) -> Option<super::Trajectory> {
        let Self { obstacles, shots, fixed_angle, guide_ticks } = self;
        let shots =
            shots.iter().map(|&(wind, hoops)| Shot { wind, hoops: hoops.into_iter().collect() });
        let (shots, cups) = (shots.collect(), ArrayVec::new());
        Some(super::Trajectory { obstacles, shots, fixed_angle, guide_ticks, cups })
    }
}

#[derive(Deserialize)]
pub struct State {
    made: u8,
    aim: [u8; 2],
    last_miss: Option<[u8; 2]>,
}

impl FrozenState<super::Trajectory> for State {
    fn upgrade(self, puzzle: &super::Trajectory) -> Option<super::State> {
        let Self { made, aim, last_miss } = self;
        Some(super::State { made, aim, last_miss, hours: puzzle.start().hours })
    }
}
