//! Tries every number in every gap, against the family as the scene words it.

use std::collections::{BTreeMap, BTreeSet};

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::notation::Letter;

use super::{Action, Sequence, Term};

/// A row, with nothing in the gaps that are still open.
type Terms = Vec<Option<i32>>;

/// Says whether the term at a place follows from those before it, if they are all known.
type Law = Box<dyn Fn(&Terms, usize) -> Option<bool>>;

impl CrossCheck for Sequence {
    fn recount(&self) -> Recount {
        // Each answer so far, with the kinds of rule that it leaves free.
        let mut answers = BTreeSet::from([(BTreeMap::<u8, i32>::new(), self.kinds)]);
        let is_spent = u8::from(self.kinds.count_ones() as usize == self.rows.len());
        for row in &self.rows {
            let laws = laws(row.len());
            for (answer, free) in std::mem::take(&mut answers) {
                let value = |term: &Term| match term {
                    Term::Shown(value) => Some(i32::from(*value)),
                    Term::Gap(gap) => answer.get(gap).copied(),
                };
                let terms: Terms = row.iter().map(value).collect();
                for (kind, law) in laws.iter().filter(|it| free >> it.0 & 1 == 1) {
                    for whole in completions(law, &terms) {
                        let entries = row.iter().zip(whole).filter_map(|it| it.0.gap().zip(it.1));
                        let fuller = answer.clone().into_iter().chain(entries).collect();
                        answers.insert((fuller, free & !(is_spent << kind)));
                    }
                }
            }
        }
        Recount::of(BTreeSet::from_iter(answers.into_iter().map(|it| it.0)).len())
    }

    fn loosened(&self) -> Vec<Self> {
        let first_terms = self.rows[0].iter().filter(|term| term.gap().is_none()).take(3).copied();
        let row = first_terms.chain([Term::Gap(0)]).collect();
        let places = self.places.into_iter().take(1).collect();
        vec![Self { rows: [row].into_iter().collect(), places, kinds: u8::MAX }]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.rows)
    }
}

/// Every whole row that keeps a law. The gap with the fewest numbers that fit is filled first.
fn completions(law: &Law, terms: &Terms) -> Vec<Terms> {
    let keeps = |terms: &Terms| (0..terms.len()).all(|at| law(terms, at) != Some(false));
    let fillings = |gap: usize| {
        let mut tried = terms.clone();
        let fill = |number| {
            tried[gap] = Some(number);
            keeps(&tried).then(|| tried.clone())
        };
        (0..1000).filter_map(fill).collect::<Vec<_>>()
    };
    if !keeps(terms) {
        return Vec::new();
    }
    match (0..terms.len()).filter(|&at| terms[at].is_none()).map(fillings).min_by_key(Vec::len) {
        Some(fuller) => fuller.iter().flat_map(|terms| completions(law, terms)).collect(),
        None => vec![terms.clone()],
    }
}

/// Each law, with its kind.
fn laws(length: usize) -> Vec<(u8, Law)> {
    let back = |terms: &Terms, at: usize, lag: usize| terms[at.checked_sub(lag)?];
    let added = || (-20..=20).filter(|&added| added != 0);
    // `[a, b, c]` leads from `x` to the `y` for which a × y = b × x + c.
    let scalings = (2..=5).flat_map(|by| [[1, by, 0], [by, 1, 0]]);
    let operations: Vec<[i32; 3]> = added().map(|added| [1, 1, added]).chain(scalings).collect();
    let in_turns = |lag: usize, pair: [[i32; 3]; 2]| -> Law {
        Box::new(move |terms, at| {
            let [a, b, c] = pair[at % 2];
            Some(a * terms[at]? == b * back(terms, at, lag)? + c)
        })
    };

    let sums: Law =
        Box::new(move |terms, at| Some(terms[at]? == back(terms, at, 1)? + back(terms, at, 2)?));
    let mut laws = vec![(5, sums)];
    for &even in &operations {
        laws.push((if even[2] == 0 { 2 } else { 0 }, in_turns(1, [even; 2])));
        for &odd in &operations {
            laws.extend([(3, in_turns(1, [even, odd])), (6, in_turns(2, [even, odd]))]);
        }
    }
    let blocks = (2..=8).filter(|block| 3 * block <= 2 * length);
    laws.extend(blocks.map(|block| (1, in_turns(block, [[1, 1, 0]; 2]))));
    for by in 2..=5 {
        laws.extend(added().map(|added| (7, in_turns(1, [[1, by, added]; 2]))));
    }
    for (first, growth) in (-20..=20).flat_map(|first| (-5..=5).map(move |it| (first, it))) {
        let grows = move |terms: &Terms, at: usize| {
            Some(terms[at]? - back(terms, at, 1)? == first + growth * (at as i32 - 1))
        };
        laws.extend((growth != 0).then(|| (4, Box::new(grows) as Law)));
    }
    laws
}

impl DepthCheck for Sequence {
    const LAZY_WAY: &str = "take every line to go by equal steps";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for row in game.board().rows {
            let known = |term: &Term| match *term {
                Term::Shown(value) => Some(value),
                Term::Gap(gap) => game.state().entries[usize::from(gap)],
            };
            let known: Vec<(i32, i32)> =
                (0..).zip(&row).filter_map(|(at, it)| Some((at, known(it)?.into()))).collect();
            let step = (known[1].1 - known[0].1) / (known[1].0 - known[0].0);
            for (at, term) in (0..).zip(&row).filter(|(at, _)| known.iter().all(|it| it.0 != *at)) {
                let value = (known[0].1 + step * (at - known[0].0)).clamp(0, 999);
                drop(game.act(Action::Set(Letter(term.gap().unwrap()), value as u16)));
            }
        }
        drop(game.act(Action::Submit));
    }
}
