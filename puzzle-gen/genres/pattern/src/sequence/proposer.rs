//! Lays each line through a gap of an earlier one, and hides all of it that its rule can spare.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, Square};

use super::family::{self, Known, MAX_GROWTH, Operation, Rule, Terms};
use super::{GAPS, HARDEST, ROWS, Sequence, Term, square};

const TRIES_PER_KIND: usize = 80;
/// Larger numbers only make the sums harder.
const LARGEST: i32 = 99;
/// The most squares across the board, and down it.
const SPAN: [u8; 2] = [7, 9];
/// Lines are laid from here, so that they can run either way.
const MIDDLE: Square = Square { row: 30, column: 30 };
/// By kind of rule: the terms that pin it down, with at least one more to confirm it.
const EVIDENCE: [usize; 8] = [3, 5, 3, 5, 4, 4, 6, 4];

/// The kind of rule whose steps grow or shrink.
const GROWING: usize = 4;

/// A square that is taken.
#[derive(Clone, Copy)]
struct Laid {
    square: Square,
    value: i32,
    is_gap: bool,
    /// Whether its line runs down.
    is_down: bool,
}

impl Proposer for Sequence {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (gaps, hardest) = (params.count(&GAPS), params.count(&HARDEST));
        let rows = params.count(&ROWS).min(gaps);
        // A block that repeats is there only for those who ask for it.
        let easier = rng.shuffled((0..hardest).filter(|&kind| kind != 1));
        let kinds = Vec::from_iter([hardest].into_iter().chain(easier).take(rows.clamp(3, 4)));
        let on_show = kinds.iter().fold(0, |set, kind| set | 1 << kind);

        let mut lines: Vec<Vec<Laid>> = Vec::new();
        let order = rng.shuffled(kinds);
        for index in 0..rows {
            // The first lines have the most gaps, for the later ones to cross.
            let hidden = (gaps + rows - 1 - index) / rows;
            let (laid, kinds) =
                (lines.concat(), order.iter().cycle().skip(index).take(order.len()));
            let mut tries = kinds.flat_map(|&kind| std::iter::repeat_n(kind, TRIES_PER_KIND));
            let line = tries.find_map(|kind| lay(&laid, kind, hidden, on_show, rng, fuel))?;
            lines.push(line);
        }

        let all = lines.concat();
        let corner = |axis: fn(&Laid) -> u8| all.iter().map(axis).min().unwrap_or(0);
        let (top, left) = (corner(|it| it.square.row), corner(|it| it.square.column));
        let mut lettered: Vec<_> =
            all.iter().filter(|it| it.is_gap).map(|it| (it.square.row, it.square.column)).collect();
        lettered.sort_unstable();
        lettered.dedup();
        let term = |it: &Laid| {
            let gap = lettered.binary_search(&(it.square.row, it.square.column));
            gap.map_or(Term::Shown(it.value as u16), |gap| Term::Gap(gap as u8))
        };
        let place = |Laid { square, is_down, .. }| {
            (Square { row: square.row - top, column: square.column - left }, is_down)
        };
        Some(Self {
            rows: lines.iter().map(|line| line.iter().map(term).collect()).collect(),
            places: lines.iter().map(|line| place(line[0])).collect(),
            kinds: on_show,
        })
    }
}

/// A line of one kind of rule, with so many new gaps, that crosses a gap among those `laid`.
fn lay(
    laid: &[Laid],
    kind: usize,
    gaps: usize,
    on_show: u8,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Option<Vec<Laid>> {
    let length = (EVIDENCE[kind] + gaps).clamp(if laid.is_empty() { 5 } else { 4 }, SPAN[0].into());
    let (crossed, along) = (rng.pick(laid.iter().filter(|it| it.is_gap)), rng.below(length));
    let is_down = crossed.is_some_and(|it| !it.is_down);
    let Square { row, column } = crossed.map_or(MIDDLE, |it| it.square);
    let start = if is_down {
        Square { row: row - along as u8, column }
    } else {
        Square { row, column: column - along as u8 }
    };
    let squares: Vec<Square> = (0..length as u8).map(|at| square((start, is_down), at)).collect();
    let touches = |it: &Square| {
        laid.iter().any(|other| {
            Some(other.square) != crossed.map(|it| it.square)
                && it.row.abs_diff(other.square.row) + it.column.abs_diff(other.square.column) <= 1
        })
    };
    let everything = squares.iter().copied().chain(laid.iter().map(|it| it.square));
    let span = |axis: fn(Square) -> u8| {
        everything.clone().map(axis).max().unwrap_or(0)
            - everything.clone().map(axis).min().unwrap_or(0)
    };
    let is_crossed_twice = laid.iter().filter(|it| it.square == squares[along]).count() > 1;
    let has_room =
        !is_crossed_twice && span(|it| it.column) < SPAN[0] && span(|it| it.row) < SPAN[1];
    (has_room && squares.iter().enumerate().all(|(at, it)| at == along || !touches(it)))
        .then_some(())?;

    let terms = unroll(kind, length, along, crossed.map_or(rng.range(2..=40), |it| it.value), rng)?;
    // Steps that pass through zero are too sly for the line that opens a puzzle.
    let turns_back = !terms.is_sorted() && !terms.iter().rev().is_sorted();
    (!(laid.is_empty() && kind == GROWING && turns_back)).then_some(())?;
    let hidden = rng.shuffled((0..length).filter(|&at| at != along || crossed.is_none()));
    let hidden = hidden.get(..gaps)?;
    let known: Known = (0..length).map(|at| (!hidden.contains(&at)).then_some(terms[at])).collect();
    let shows = |parity| known.iter().skip(parity).step_by(2).any(Option::is_some);
    (shows(0) && shows(1)).then_some(())?;
    family::readings(&known, on_show, fuel).ok()?.iter().all(|it| it.1 == terms).then_some(())?;
    let lay_one = |(at, square)| Laid {
        square,
        value: terms[at],
        is_gap: hidden.contains(&at) || at == along && crossed.is_some(),
        is_down,
    };
    Some(squares.into_iter().enumerate().map(lay_one).collect())
}

/// A row by a random rule of a kind, which has `value` at the place `along`.
fn unroll(kind: usize, length: usize, along: usize, value: i32, rng: &mut Rng) -> Option<Terms> {
    let add =
        |rng: &mut Rng| Operation::Add(rng.range(2..=12) * if rng.chance(70) { 1 } else { -1 });
    let scale = |rng: &mut Rng| {
        let factor = rng.range(2..=3);
        if rng.chance(60) { Operation::Multiply(factor) } else { Operation::Divide(factor) }
    };
    let pair = |rng: &mut Rng| {
        let mut pair = [add(rng), if rng.chance(50) { scale(rng) } else { add(rng) }];
        rng.shuffle(&mut pair);
        Some(pair).filter(|[one, other]| one != other)
    };
    let rule = match kind {
        0 => Rule::Steady(add(rng)),
        1 => Rule::Repeat(2),
        2 => Rule::Steady(scale(rng)),
        3 => Rule::Alternate(pair(rng)?),
        GROWING => {
            Rule::Grow { first: rng.range(-9..=9), growth: rng.range(1..=MAX_GROWTH) * rng.sign() }
        }
        5 => Rule::Sum,
        6 => Rule::Interleave(pair(rng)?),
        _ => Rule::Nest { factor: rng.range(2..=3), added: rng.range(1..=9) * rng.sign() },
    };
    let mut known: Known = (0..length).map(|at| (at == along).then_some(value)).collect();
    if rule == Rule::Sum {
        known[usize::from(along == 0)] = Some(rng.range(1..=12));
    }
    let terms = rule.complete(&known, rng.range(1..=40))?;
    let is_lively = terms
        .windows(3)
        .all(|run| run[0] != run[1] && run[1] != run[2] && (run[0] != run[2] || kind == 1));
    (is_lively && terms.iter().all(|term| (1..=LARGEST).contains(term))).then_some(terms)
}
