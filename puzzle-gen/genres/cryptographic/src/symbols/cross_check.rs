//! Ranks the roles by hand, and compares every two places in the inscriptions.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::Symbols;
use super::language::Sentence;

const RANKS: [[i32; 3]; 6] = [[0, 3, 6], [0, 6, 3], [3, 0, 6], [3, 6, 0], [6, 0, 3], [6, 3, 0]];

impl CrossCheck for Symbols {
    fn recount(&self) -> Recount {
        let grammars = RANKS.into_iter().flat_map(|it| [(it, -1), (it, 1)]);
        let doors = grammars.filter_map(|([doer, verb, target], side)| {
            let ordered = |sentence: &Sentence| {
                let ranked =
                    [doer + side, doer, verb, target + side, target].into_iter().zip(sentence.0);
                ranked.collect::<BTreeSet<_>>().into_iter().filter_map(|(_, word)| word)
            };
            let pairs: Vec<_> = self
                .inscriptions
                .iter()
                .flat_map(|it| ordered(&it.meaning).zip(it.signs))
                .collect();
            let agrees =
                pairs.iter().all(|one| pairs.iter().all(|it| (it.0 == one.0) == (it.1 == one.1)));
            let sign = |word| pairs.iter().find(|pair| agrees && pair.0 == word).map(|pair| pair.1);
            self.door.iter().flat_map(ordered).map(sign).collect::<Option<Vec<u8>>>()
        });
        Recount::of(doors.collect::<BTreeSet<_>>().len())
    }

    fn loosened(&self) -> Vec<Self> {
        let without = |at| {
            let mut symbols = self.clone();
            symbols.inscriptions.remove(at);
            symbols
        };
        (0..self.inscriptions.len()).map(without).collect()
    }

    /// Words and signs are each renamed in the order that they first appear.
    fn essence(&self) -> String {
        let renamed = |all: Vec<u8>| -> Vec<_> {
            all.iter().map(|one| all.iter().position(|it| it == one)).collect()
        };
        let Symbols { inscriptions, door } = &self;
        let meanings = inscriptions.iter().map(|it| &it.meaning).chain(door);
        let words = renamed(meanings.flat_map(|it| it.words()).collect());
        format!("{words:?}{:?}", renamed(inscriptions.iter().flat_map(|it| it.signs).collect()))
    }
}
