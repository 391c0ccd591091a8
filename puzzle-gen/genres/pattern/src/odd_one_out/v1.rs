//! Version 1 of the stored form: rows of six figures, each with its sides, dots and legs.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct OddOneOut(Vec<[[u8; 3]; 6]>);

impl FrozenPuzzle<super::OddOneOut> for OddOneOut {
    fn upgrade(self) -> Option<super::OddOneOut> {
        let figure = |[sides, dots, legs]: [u8; 3]| [sides.saturating_sub(2), 0, 0, 0, legs, dots];
        let groups = self.0.into_iter().map(|row| row.map(figure).into()).collect();
        Some(super::OddOneOut { groups, is_counted: true })
    }
}
