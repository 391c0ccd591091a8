//! Version 1 of the stored puzzle, which was won by `submit`.

use puzzlewright_kit::template::{FrozenPuzzle, FrozenState};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::Link;

#[derive(Deserialize)]
pub struct RotationLock(u8, ArrayVec<[u8; 8]>, ArrayVec<[(u8, u8, i8); 18]>);

impl FrozenPuzzle<super::RotationLock> for RotationLock {
    fn upgrade(self) -> Option<super::RotationLock> {
        let Self(notches, marks, links) = self;
        let links =
            links.into_iter().map(|(driver, follower, notches)| Link { driver, follower, notches });
        Some(super::RotationLock { notches, marks, links: links.collect(), needs_submit: true })
    }
}

#[derive(Deserialize)]
pub struct State {
    marks: ArrayVec<[u8; 8]>,
    is_open: bool,
}

impl FrozenState<super::RotationLock> for State {
    fn upgrade(self, _: &super::RotationLock) -> Option<super::State> {
        Some(super::State { marks: self.marks, is_open: self.is_open, ticked: 0 })
    }
}
