//! Version 1 of the stored puzzle, in which no shadows overlapped, and of the state.

use puzzlewright_kit::frames::fill_in::{FillIn, State};
use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::rules::SHADOWS;
use super::solid::{Shadow, Solid, WALL_ROWS};

#[derive(Deserialize)]
pub struct Perspective {
    fragments: ArrayVec<[(Solid, Shadow, Option<Shadow>); 6]>,
    can_tumble: bool,
    can_move_lamp: bool,
    is_always_lit: bool,
}

impl FrozenPuzzle<super::Perspective> for Perspective {
    fn upgrade(self) -> Option<super::Perspective> {
        let Self { fragments: parts, can_tumble, can_move_lamp, is_always_lit } = self;
        let has_floor = parts.iter().any(|it| it.2.is_some());
        let is_sound = |(_, wall, floor): &(Solid, Shadow, Option<Shadow>)| {
            wall.is_within(WALL_ROWS) && floor.map_or(!has_floor, |it| it.is_within(3))
        };
        parts.iter().all(is_sound).then_some(())?;
        let bare = super::Perspective {
            fragments: parts.iter().map(|it| it.0).collect(),
            stride: 3,
            sign: Vec::new(),
            has_floor,
            cancels: false,
            can_tumble,
            can_move_lamp,
            is_always_lit,
        };
        let casts =
            parts.iter().map(|it| it.1.placed(0) | it.2.unwrap_or_default().placed(WALL_ROWS));
        Some(super::Perspective { sign: bare.shadows(casts), ..bare })
    }
}

#[derive(Deserialize)]
pub struct StateV1 {
    solids: Vec<Solid>,
    lamp: u8,
    is_lit: bool,
}

impl FrozenState<super::Perspective> for StateV1 {
    fn upgrade(self, puzzle: &super::Perspective) -> Option<State> {
        let pose = |(fragment, solid)| {
            Some(puzzle.poses(fragment).iter().position(|it| it == solid)? as u8)
        };
        let poses = (0..puzzle.fragments.len()).zip(&self.solids).map(pose);
        let values: Vec<u8> = poses.chain([Some(self.lamp)]).collect::<Option<_>>()?;
        let state = |is_won| State::of(puzzle, values.iter().copied().map(Some), is_won);
        let mut state =
            state(false).and_then(|_| state(self.is_lit && puzzle.fault(&values).is_none()))?;
        state.set_found(SHADOWS, self.is_lit);
        Some(state)
    }
}
