//! Puts each value in the gap, and tests the whole matrix.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::{Attribute, Matching, Track};

fn keeps_a_rule(attribute: Attribute, lines: [[u8; 3]; 3]) -> bool {
    let always = |holds: &dyn Fn(u8, u8, u8) -> bool| lines.iter().all(|&[a, b, c]| holds(a, b, c));
    let first = BTreeSet::from(lines[0]);
    let steps = |by: u8| always(&|a, b, c| (b + 5 - a) % 5 == by && (c + 5 - b) % 5 == by);
    let combines = || {
        always(&|a, b, c| a | b == c)
            || always(&|a, b, c| a & b == c)
            || always(&|a, b, c| a ^ b == c)
    };
    always(&|a, b, c| a == b && b == c)
        || first.len() == 3 && always(&|a, b, c| BTreeSet::from([a, b, c]) == first)
        || attribute == Attribute::Dots && always(&|a, b, c| (a + 1) + (b + 1) == c + 1)
        || if attribute == Attribute::Edges { combines() } else { (1..5).any(steps) }
}

impl CrossCheck for Matching {
    fn recount(&self) -> Recount {
        let ways = |&Track { attribute, shown: [a, b, c, d, e, f, g, h], .. }: &Track| {
            let fits = |&gap: &u8| {
                keeps_a_rule(attribute, [[a, b, c], [d, e, f], [g, h, gap]])
                    || keeps_a_rule(attribute, [[a, d, g], [b, e, h], [c, f, gap]])
            };
            (0..attribute.values().len() as u8).filter(fits).count()
        };
        Recount::of(self.tracks.iter().map(ways).product())
    }

    /// Until two figures share an edge, joining and cancelling look alike.
    fn loosened(&self) -> Vec<Self> {
        let track =
            Track { matrix: 0, attribute: Attribute::Edges, shown: [1, 2, 3, 4, 1, 5, 3, 6] };
        vec![Matching { tracks: vec![track] }]
    }

    fn essence(&self) -> String {
        let mut tracks: Vec<_> = self
            .tracks
            .iter()
            .map(|it| it.shown.min(super::family::transposed(it.shown)))
            .collect();
        tracks.sort_unstable();
        format!("{tracks:?}")
    }
}
