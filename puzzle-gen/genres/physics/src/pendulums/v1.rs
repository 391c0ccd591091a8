//! Version 1 of the stored puzzle, in which the bobs shared their bells, and of the state.

use puzzlewright_kit::frames::fill_in;
use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Gate, Release, Ring};

#[derive(Deserialize)]
pub struct Pendulums {
    bells: ArrayVec<[u8; 3]>,
    gates: ArrayVec<[[Option<Gate>; 3]; 6]>,
    has_timers: bool,
    cord: Option<u16>,
}

impl FrozenPuzzle<super::Pendulums> for Pendulums {
    fn upgrade(self) -> Option<super::Pendulums> {
        let ring = |(beat, gate): (u8, Option<Gate>)| Some(Ring { beat, gate: gate? });
        let rings = |gates| self.bells.into_iter().zip(gates).filter_map(ring).collect();
        let release = if self.has_timers { Release::Timers } else { Release::Together };
        let rings = self.gates.into_iter().map(rings).collect();
        Some(super::Pendulums { rings, release, cord: self.cord })
    }
}

#[derive(Deserialize)]
pub struct State {
    settings: Vec<[u8; 2]>,
    is_won: bool,
}

impl FrozenState<super::Pendulums> for State {
    fn upgrade(self, puzzle: &super::Pendulums) -> Option<fill_in::State> {
        fill_in::State::of(puzzle, self.settings.into_iter().flatten().map(Some), self.is_won)
    }
}
