//! Version 1 of the stored form, which had no exhibits.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Fragment, Telling};

#[derive(Deserialize)]
pub struct Lock {
    dials: ArrayVec<[Option<u8>; 6]>,
    fragments: ArrayVec<[StoredFragment; 14]>,
    hidden: u8,
    signs: [u8; 10],
}

type StoredFragment = (u8, Telling, [u8; 3], u8);

impl FrozenPuzzle<super::Lock> for Lock {
    fn upgrade(self) -> Option<super::Lock> {
        let Self { dials, fragments, hidden, signs } = self;
        let fragments = fragments.into_iter().map(|(prop, telling, dials, number)| Fragment {
            prop,
            telling,
            dials,
            number,
        });
        Some(super::Lock {
            dials: dials.into_iter().collect(),
            fragments: fragments.collect(),
            hidden,
            signs,
            has_liar: false,
        })
    }
}
