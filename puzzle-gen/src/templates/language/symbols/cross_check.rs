//! Ranks the roles by hand, and compares every two places in the inscriptions.

use std::collections::BTreeSet;

use super::Symbols;
use super::language::Sentence;
use crate::conformance::CrossCheck;
use crate::templates::language::blanks::Filled;

const RANKS: [[i32; 3]; 6] = [[0, 3, 6], [0, 6, 3], [3, 0, 6], [3, 6, 0], [6, 0, 3], [6, 3, 0]];

impl CrossCheck for Filled<Symbols> {
    fn recount(&self) -> Option<u8> {
        let grammars = RANKS.into_iter().flat_map(|it| [(it, -1), (it, 1)]);
        let doors = grammars.filter_map(|([doer, verb, target], side)| {
            let ordered = |sentence: &Sentence| {
                let ranked =
                    [doer + side, doer, verb, target + side, target].into_iter().zip(sentence.0);
                ranked.collect::<BTreeSet<_>>().into_iter().filter_map(|(_, word)| word)
            };
            let pairs: Vec<_> = self
                .0
                .inscriptions
                .iter()
                .flat_map(|it| ordered(&it.meaning).zip(it.signs))
                .collect();
            let agrees =
                pairs.iter().all(|one| pairs.iter().all(|it| (it.0 == one.0) == (it.1 == one.1)));
            let sign = |word| pairs.iter().find(|pair| agrees && pair.0 == word).map(|pair| pair.1);
            self.0.door.iter().flat_map(ordered).map(sign).collect::<Option<Vec<u8>>>()
        });
        Some(doors.collect::<BTreeSet<_>>().len().min(2) as u8)
    }

    fn loosened(&self) -> Vec<Self> {
        let without = |at| {
            let mut symbols = self.0.clone();
            symbols.inscriptions.remove(at);
            Self(symbols)
        };
        (0..self.0.inscriptions.len()).map(without).collect()
    }

    /// Words and signs are each renamed in the order that they first appear.
    fn essence(&self) -> String {
        let renamed = |all: Vec<u8>| -> Vec<_> {
            all.iter().map(|one| all.iter().position(|it| it == one)).collect()
        };
        let Symbols { inscriptions, door } = &self.0;
        let meanings = inscriptions.iter().map(|it| &it.meaning).chain(door);
        let words = renamed(meanings.flat_map(|it| it.words()).collect());
        format!("{words:?}{:?}", renamed(inscriptions.iter().flat_map(|it| it.signs).collect()))
    }
}
