//! Reads each clue backward over sets of nooks, where the proof follows it forward from each.

use puzzlewright_kit::conformance::{CrossCheck, Recount, least_image};
use puzzlewright_solver::Square;

use super::{Clue, HiddenObject};

impl CrossCheck for HiddenObject {
    fn recount(&self) -> Recount {
        let fitting = |clue: &Clue| {
            let kinds: Vec<_> = [clue.subject]
                .into_iter()
                .chain(clue.links.iter().map(|link| link.landmark))
                .collect();
            let of_kind = |kind| self.nooks().filter(move |&nook| self.kind(nook) == kind);
            let mut nooks: Vec<Square> = of_kind(kinds[clue.links.len()]).collect();
            for (link, &kind) in clue.links.iter().zip(&kinds).rev() {
                let ((across, down), farthest) =
                    (link.way.offset(), if link.is_loose { 8 } else { 1 });
                let stands = |nook: &Square, from: &Square| {
                    (1..=farthest).any(|far| {
                        nook.row as i8 == from.row as i8 + far * down
                            && nook.column as i8 == from.column as i8 + far * across
                    })
                };
                nooks = of_kind(kind)
                    .filter(|nook| nooks.iter().any(|from| stands(nook, from)))
                    .collect();
            }
            nooks.len()
        };
        Recount::of(self.clues.iter().map(fitting).product())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut vaguer = self.clone();
        vaguer.clues[0].links.pop();
        vec![vaguer]
    }

    fn essence(&self) -> String {
        least_image(&self.things, self.side.into(), |things| {
            format!(
                "{:?}",
                things
                    .iter()
                    .map(|kind| things.iter().position(|other| other == kind))
                    .collect::<Vec<_>>()
            )
        })
    }
}
