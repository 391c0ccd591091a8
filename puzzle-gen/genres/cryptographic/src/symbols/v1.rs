//! Version 1 of the stored form, whose only grammar was the order of words.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Inscription, Sentence};

type Roles = [Option<u8>; 5];

#[derive(Deserialize)]
pub struct Symbols {
    inscriptions: Vec<(Roles, ArrayVec<[u8; 5]>)>,
    door: Vec<Roles>,
}

impl FrozenPuzzle<super::Symbols> for Symbols {
    fn upgrade(self) -> Option<super::Symbols> {
        let sentence = |roles| Sentence { roles, ..Sentence::default() };
        let inscriptions = self.inscriptions.into_iter().map(|(roles, signs)| Inscription {
            meaning: sentence(roles),
            signs: signs.into_iter().collect(),
        });
        let door =
            self.door.into_iter().map(sentence).map(|line| (line, line.words().count() as u8));
        Some(super::Symbols { inscriptions: inscriptions.collect(), door: door.collect() })
    }
}
