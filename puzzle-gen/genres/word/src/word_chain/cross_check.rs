//! States the chain to a SAT solver.

use puzzlewright_kit::conformance::{CrossCheck, Formula};

use super::{Link, WordChain};

impl CrossCheck for WordChain {
    fn recount(&self) -> Option<u8> {
        let (WordChain { first, links, bank }, mut formula) = (&self, Formula::default());
        let placed: Vec<_> = links.iter().map(|_| formula.variables(bank.len())).collect();
        for (place, link) in links.iter().enumerate() {
            let kinds = link.map_or(Link::ALL.to_vec(), |link| vec![link]);
            let followers = |from: &str| -> Vec<_> {
                let joined = bank.iter().map(|to| kinds.iter().any(|kind| kind.joins(from, to)));
                joined.zip(&placed[place]).filter(|it| it.0).map(|it| *it.1).collect()
            };
            formula.exactly_one(placed[place].iter().copied());
            for (at, word) in bank.iter().enumerate() {
                placed[..place]
                    .iter()
                    .for_each(|earlier| formula.any([!earlier[at], !placed[place][at]]));
                match place.checked_sub(1) {
                    Some(before) => {
                        formula.any([vec![!placed[before][at]], followers(word)].concat())
                    }
                    None => formula.any(followers(first)),
                }
            }
        }
        Some(formula.count(&placed.concat()))
    }

    /// Cut short, a chain no longer rules its false leads out.
    fn loosened(&self) -> Vec<Self> {
        let cut = |length| WordChain { links: self.links[..length].to_vec(), ..self.clone() };
        (1..self.links.len().min(3)).map(cut).collect()
    }

    fn essence(&self) -> String {
        self.bank.join(" ")
    }
}
