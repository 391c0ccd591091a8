//! Version 1 of the stored form, whose rows lay one under another and could follow any rule.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_solver::Square;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::Row;

#[derive(Deserialize)]
pub struct Sequence(ArrayVec<[Row; 5]>);

impl FrozenPuzzle<super::Sequence> for Sequence {
    fn upgrade(self) -> Option<super::Sequence> {
        let places = (0..self.0.len() as u8).map(|at| (Square { row: 2 * at, column: 0 }, false));
        Some(super::Sequence {
            places: places.collect(),
            rows: self.0.into_iter().collect(),
            kinds: u8::MAX,
        })
    }
}
