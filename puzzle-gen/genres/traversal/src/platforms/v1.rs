//! Version 1 of the stored puzzle and state, in which every lift had a motor.

use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Drive, Jet, Lift};

#[derive(Deserialize)]
pub struct Platforms(ArrayVec<[StoredLift; 14]>);

type StoredLift = ([u8; 3], Option<[u8; 3]>);

impl FrozenPuzzle<super::Platforms> for Platforms {
    fn upgrade(self) -> Option<super::Platforms> {
        let lift = |([lowest, travel, phase], jet): StoredLift| {
            let jet = jet.map(|[level, period, phase]| Jet { level, period, phase });
            Lift { lowest, travel, phase, jet, drive: Drive::Motor, gem: None }
        };
        Some(super::Platforms {
            lifts: self.0.into_iter().map(lift).collect(),
            start: 0,
            crate_on: None,
        })
    }
}

#[derive(Deserialize)]
pub struct Rider {
    lift: u8,
    turn: u8,
}

impl FrozenState<super::Platforms> for Rider {
    fn upgrade(self, puzzle: &super::Platforms) -> Option<super::Rider> {
        let (turn, heights) = (self.turn % puzzle.cycle(), Default::default());
        Some(super::Rider { lift: self.lift, turn, heights, fetched: 0, crate_on: None })
    }
}
