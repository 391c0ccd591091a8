//! Version 1 of the stored puzzle, in which the only terms were feuds that the first traveller calmed.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_solver::ones;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Kind, Role, Term, Traveller};

#[derive(Deserialize)]
pub struct Crossing {
    party: ArrayVec<[(Role, u8); 8]>,
    seats: u8,
    feuds: ArrayVec<[u8; 4]>,
    lantern: Option<u16>,
}

impl FrozenPuzzle<super::Crossing> for Crossing {
    fn upgrade(self) -> Option<super::Crossing> {
        let traveller = |(role, minutes)| Traveller { role, minutes, weight: 1 };
        let feud = |pair: u8| {
            let who = 1 << ones(pair).next()?;
            Some(Term { kind: Kind::Feud, who, others: pair & !who, keepers: 1 })
        };
        Some(super::Crossing {
            party: self.party.into_iter().map(traveller).collect(),
            seats: self.seats,
            terms: self.feuds.into_iter().map(feud).collect::<Option<_>>()?,
            load: None,
            lantern: self.lantern,
        })
    }
}
