//! Unrolls a rule for each row, then hides terms while only one completion fits.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::family::{self, Known, MAX_ADDED, MAX_GROWTH, Operation, Rule, Terms};
use super::{GAPS, HARDEST, LENGTH, ROWS, Row, Sequence, Term};

const SHORTEST_ROW: usize = 6;
const TRIES_PER_ROW: usize = 40;

impl Proposer for Sequence {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (gaps, hardest) = (params.count(&GAPS), params.get(&HARDEST));
        let rows = params.count(&ROWS).min(gaps);
        let kinds = rng.shuffled((hardest - 2).max(0)..=hardest);
        let (mut puzzle, mut answer) = (Self { rows: Default::default() }, Vec::new());
        let mut link: Option<u8> = None;

        for (index, &kind) in (0..rows).zip(kinds.iter().cycle()) {
            let first = link.map(|gap| answer[usize::from(gap)]);
            let terms =
                (0..TRIES_PER_ROW).find_map(|_| unroll(kind, first, params.count(&LENGTH), rng))?;
            let known = hide(&terms, (gaps + index) / rows, link.is_some(), rng, fuel)?;

            let first_gap = answer.len() as u8;
            let mut row = Row::new();
            for (known, value) in known.into_iter().zip(terms) {
                row.push(
                    known.map_or(Term::Gap(answer.len() as u8), |_| Term::Shown(value as u16)),
                );
                answer.extend(known.is_none().then_some(value));
            }
            row[0] = link.map_or(row[0], Term::Gap);
            puzzle.rows.push(row);
            // The smallest number leaves the next row most room.
            link = (first_gap..answer.len() as u8)
                .min_by_key(|&gap| answer[usize::from(gap)])
                .filter(|_| index > 0);
        }
        Some(puzzle)
    }
}

/// A row by a random rule of the kind at that place in the `hardest` knob.
fn unroll(kind: i32, first: Option<i32>, length: usize, rng: &mut Rng) -> Option<Terms> {
    let add = |rng: &mut Rng| {
        Operation::Add(rng.range(2..=MAX_ADDED * 3 / 5) * if rng.chance(70) { 1 } else { -1 })
    };
    let scale = |rng: &mut Rng| {
        let factor = rng.range(2..=3);
        if rng.chance(75) { Operation::Multiply(factor) } else { Operation::Divide(factor) }
    };
    let pair = |rng: &mut Rng| {
        let mut pair = [add(rng), if rng.chance(50) { scale(rng) } else { add(rng) }];
        rng.shuffle(&mut pair);
        Some(pair).filter(|[one, other]| one != other)
    };
    let rule = match kind {
        0 => Rule::Steady(add(rng)),
        1 => Rule::Repeat(rng.range(3..=family::longest_block(length) as i32) as usize),
        2 => Rule::Steady(scale(rng)),
        3 => Rule::Alternate(pair(rng)?),
        4 => {
            Rule::Grow { first: rng.range(-9..=9), growth: rng.range(1..=MAX_GROWTH) * rng.sign() }
        }
        5 => Rule::Sum,
        6 => Rule::Interleave(pair(rng)?),
        _ => Rule::Nest { factor: rng.range(2..=3), added: rng.range(1..=MAX_ADDED) * rng.sign() },
    };
    let mut opening: Terms =
        (0..rule.lag()).map(|_| rng.range(1..=30) << (2 * i32::from(rng.chance(25)))).collect();
    opening[0] = first.unwrap_or(opening[0]);
    let terms = rule.unroll(&opening, length);
    let is_lively = terms.windows(3).all(|run| run[0] != run[1] && (run[0] != run[2] || kind == 1));
    (terms.len() >= SHORTEST_ROW && is_lively).then_some(terms)
}

/// The row with `gaps` terms hidden, never the first if the row above supplies it.
fn hide(
    terms: &Terms,
    gaps: usize,
    is_linked: bool,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Option<Known> {
    let mut known: Known = terms.iter().copied().map(Some).collect();
    let places = rng.shuffled(usize::from(is_linked)..terms.len());
    let holds = |known: &Known| {
        // With fewer than four terms on show, a rule is a guess even when it is the only one.
        known.iter().flatten().count() >= 4
            && family::readings(known, fuel)
                .is_ok_and(|all| all.iter().all(|(_, other)| other == terms))
    };
    (carve::remove_while(&mut known, places, gaps, |known, at| known[at] = None, holds) == gaps)
        .then_some(known)
}
