//! Version 1 of the stored form, whose kinds had made-up names.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Cast, MAX_KINDS, Sentence};

const NAMES: [&str; 18] = [
    "blarns", "crindles", "dravs", "fendles", "glims", "hoblets", "jorps", "kreels", "lurfs",
    "mimbles", "norls", "plims", "quoggles", "snerls", "tazzes", "vorps", "wuggles", "zibs",
];

#[derive(Deserialize)]
pub struct Syllogism {
    first_name: u8,
    premises: ArrayVec<[[u8; 3]; 16]>,
    questions: ArrayVec<[(u8, u8); 12]>,
}

impl FrozenPuzzle<super::Syllogism> for Syllogism {
    fn upgrade(self) -> Option<super::Syllogism> {
        let names = NAMES.into_iter().cycle().skip(self.first_name.into()).take(MAX_KINDS);
        let premises =
            self.premises.into_iter().map(|[form, one, other]| Sentence::new(form, one, other));
        Some(super::Syllogism {
            cast: Cast::Named(names.map(String::from).collect()),
            premises: premises.collect(),
            questions: self.questions,
        })
    }
}
