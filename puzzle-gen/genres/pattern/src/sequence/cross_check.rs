//! Tries every number in every gap, against the family as the scene words it.

use puzzlewright_kit::conformance::CrossCheck;

use super::{Sequence, Term};

impl CrossCheck for Sequence {
    fn recount(&self) -> Option<u8> {
        let mut count = 1;
        for (index, row) in self.rows.iter().enumerate() {
            let gaps: Vec<usize> = (0..row.len()).filter(|&at| row[at].gap().is_some()).collect();
            // Rows that are linked, or that have many gaps, would take too long.
            if gaps.len() > 2 || index > 1 {
                return None;
            }
            let shown =
                |term: &Term| if let Term::Shown(value) = term { i32::from(*value) } else { 0 };
            let mut terms: Vec<i32> = row.iter().map(shown).collect();
            let fits = (0..1000_i32.pow(gaps.len() as u32)).filter(|guess| {
                gaps.iter()
                    .zip([guess % 1000, guess / 1000])
                    .for_each(|(&at, value)| terms[at] = value);
                follows_a_rule(&terms)
            });
            count *= fits.take(2).count() as u8;
        }
        Some(count.min(2))
    }

    fn loosened(&self) -> Vec<Self> {
        let first_terms = self.rows[0].iter().filter(|term| term.gap().is_none()).take(3).copied();
        let row = first_terms.chain([Term::Gap(0)]).collect();
        vec![Self { rows: [row].into_iter().collect() }]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.rows)
    }
}

fn follows_a_rule(terms: &[i32]) -> bool {
    let pairs = |start: usize, lag: usize, stride: usize| {
        (start..terms.len() - lag).step_by(stride).map(move |at| (terms[at], terms[at + lag]))
    };
    let one_operation = |start: usize, lag: usize| {
        let added = terms[start + lag] - terms[start];
        let all = |holds: &dyn Fn(i32, i32) -> bool| {
            pairs(start, lag, 2).all(|(from, to)| holds(from, to))
        };
        (1..=20).contains(&added.abs()) && all(&|from, to| to - from == added)
            || (2..=5)
                .any(|by| all(&|from, to| to == from * by) || all(&|from, to| from == to * by))
    };
    let (first, growth) = (terms[1] - terms[0], terms[2] - 2 * terms[1] + terms[0]);
    let nests = |by: i32| {
        let added = terms[1] - by * terms[0];
        (1..=20).contains(&added.abs()) && pairs(0, 1, 1).all(|(from, to)| to == by * from + added)
    };
    [1, 2].into_iter().any(|lag| one_operation(0, lag) && one_operation(1, lag))
        || (2..=8)
            .any(|block| 3 * block <= 2 * terms.len() && pairs(0, block, 1).all(|(a, b)| a == b))
        || first.abs() <= 20
            && (1..=5).contains(&growth.abs())
            && terms.windows(3).all(|t| t[2] - 2 * t[1] + t[0] == growth)
        || terms.windows(3).all(|t| t[2] == t[0] + t[1])
        || (2..=5).any(nests)
}
