//! Gives each line a rule that suits its crossings, and hides all of it that the rule can spare.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, Square};

use super::family::{
    self, ADD, ALTERNATE, GROW, INTERLEAVE, Known, MAX_GROWTH, NEST, Operation, REPEAT, Rule,
    SCALE, SUM, Terms,
};
use super::layout::{self, Line};
use super::{FORK, GAPS, HARDEST, ROWS, Sequence, Term};

const LAYOUTS: usize = 12;
const RULES_PER_LINE: usize = 100;
/// The tries at a line that shows enough, and at one that fits two rules.
const GAPPINGS: [usize; 2] = [4, 16];
/// The kinds of rule, from the one that can pass through the fewest pairs of numbers.
const STIFFEST: [usize; 8] = [SCALE, REPEAT, NEST, SUM, ADD, GROW, ALTERNATE, INTERLEAVE];
/// Larger numbers only make the sums harder.
const LARGEST: i32 = 99;
const LONGEST: usize = 8;
/// By kind of rule: the terms that pin it down, with at least one more to confirm it.
const EVIDENCE: [usize; 8] = [3, 5, 3, 5, 4, 4, 6, 4];
/// The terms that are enough when no other kind is left.
const BARE_EVIDENCE: [usize; 8] = [2, 5, 2, 5, 3, 2, 6, 3];
/// With this many lines, some must close a loop, so that one waits for two others.
const LOOPING_LINES: usize = 4;

/// A line's kind of rule, and another that can fit it too, as growing steps fit 2, 4, 8; then how many
/// of its terms are known, and how many are not.
const FORKS: [(usize, usize, usize, usize); 4] =
    [(SUM, GROW, 3, 2), (NEST, GROW, 3, 1), (SCALE, GROW, 3, 1), (SCALE, SUM, 2, 2)];
/// A layout is dear, so it is numbered this many times before it is given up.
const NUMBERINGS: usize = 4;

/// A square that is taken.
#[derive(Clone, Copy)]
struct Laid {
    square: Square,
    value: i32,
    is_gap: bool,
}

impl Proposer for Sequence {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (gaps, hardest) = (params.count(&GAPS), params.count(&HARDEST));
        let rows = params.count(&ROWS).min(gaps);
        // A block that repeats is there only for those who ask for it.
        let easier = (0..hardest).rev().filter(|&kind| kind != REPEAT);
        let mut kinds = rng.shuffled([hardest].into_iter().chain(easier).take(rows + 1));
        let forks = FORKS.into_iter().filter(|it| it.0.max(it.1) <= hardest);
        let fork = rng.pick(forks).filter(|_| params.is_on(&FORK) && rows >= LOOPING_LINES);
        if let Some((kind, rival, ..)) = fork {
            // Few numbers can be crossed by a line that only multiplies.
            kinds.retain(|&it| it != kind && it != rival);
            kinds.sort_by_key(|&it| it == SCALE);
            kinds.truncate(rows - 2);
            kinds.extend([kind, rival]);
        }
        kinds.truncate(rows.max(2));
        let on_show = kinds.iter().fold(0, |set, kind| set | 1 << kind);
        let is_each_once = kinds.len() == rows;

        let kind_of = |index: usize| kinds[index % kinds.len()];
        let sizes = (0..rows).map(|index| {
            let kind = kind_of(index);
            // The first lines have the most gaps, for the later ones to cross.
            let hidden = (gaps + rows - 1 - index) / rows;
            let is_bare = is_each_once && index + 1 == rows && rows >= LOOPING_LINES;
            let evidence = match fork {
                Some((.., known, gaps)) if index + 2 == rows => {
                    return ((known + gaps) as u8, gaps);
                }
                Some(_) if matches!(kind, ALTERNATE | INTERLEAVE) => EVIDENCE[kind] - 1,
                _ if is_bare => BARE_EVIDENCE[kind],
                _ => EVIDENCE[kind],
            };
            let hidden = if fork.is_some() && is_bare { hidden.max(2) } else { hidden };
            ((evidence + hidden).clamp(if index == 0 { 5 } else { 4 }, LONGEST) as u8, hidden)
        });
        let has_loop = |lines: &Vec<Line>| {
            let crossings =
                |at: usize| lines[..at].iter().filter(|it| it.crosses(lines[at])).count();
            rows < LOOPING_LINES || (0..rows).any(|at| crossings(at) > 1)
        };
        let lines = (0..LAYOUTS)
            .find_map(|_| layout::lay(sizes.clone(), fork.is_some(), rng).filter(has_loop))?;

        let mut order = Vec::from_iter(0..rows);
        let is_fork = |index: usize| fork.is_some() && index + 2 == rows;
        order.sort_by_key(|&it| {
            (!is_fork(it), STIFFEST.iter().position(|&kind| kind == kind_of(it)))
        });
        let mut is_fair = |index: usize, known: &Known, terms: &Terms| {
            let taken = kinds.iter().take(if is_each_once { index } else { 0 });
            let left = taken.fold(on_show, |left, kind| left & !(1 << kind));
            match &family::readings(known, left, fuel).unwrap_or_default()[..] {
                [one, other] if is_fork(index) => {
                    let at = lines[index].squares().position(|it| lines[index + 1].has(it));
                    one.0.kind() != other.0.kind() && at.is_some_and(|at| one.1[at] != other.1[at])
                }
                all @ [first, ..] if !is_fork(index) => {
                    first.0.kind() == kind_of(index) && all.iter().all(|it| it.1 == *terms)
                }
                _ => false,
            }
        };
        let mut fill = |_| {
            let mut laid = Vec::new();
            for &index in &order {
                number(
                    &mut laid,
                    &lines,
                    index,
                    kind_of(index),
                    GAPPINGS[usize::from(is_fork(index))],
                    rng,
                    &mut is_fair,
                )?;
            }
            Some(laid)
        };
        let mut laid = (0..NUMBERINGS).find_map(&mut fill)?;

        let corner = |axis: fn(&Laid) -> u8| laid.iter().map(axis).min().unwrap_or(0);
        let (top, left) = (corner(|it| it.square.row), corner(|it| it.square.column));
        laid.sort_unstable_by_key(|it| (it.square.row, it.square.column));
        let term = |square: Square| {
            let at = laid.iter().position(|it| it.square == square).unwrap_or(0);
            match laid[at].is_gap {
                true => Term::Gap(laid[..at].iter().filter(|it| it.is_gap).count() as u8),
                false => Term::Shown(laid[at].value as u16),
            }
        };
        let place = |&Line { place: (Square { row, column }, is_down), .. }| {
            (Square { row: row - top, column: column - left }, is_down)
        };
        Some(Self {
            rows: lines.iter().map(|line| line.squares().map(term).collect()).collect(),
            places: lines.iter().map(place).collect(),
            kinds: on_show,
        })
    }
}

/// Numbers one of the `lines` by a random rule of one kind, through the numbers that are `laid` on
/// it, and hides some so that what is left `is_fair`.
fn number(
    laid: &mut Vec<Laid>,
    lines: &[Line],
    index: usize,
    kind: usize,
    tries: usize,
    rng: &mut Rng,
    mut is_fair: impl FnMut(usize, &Known, &Terms) -> bool,
) -> Option<()> {
    let value = |square| Some(laid.iter().find(|it| it.square == square)?.value);
    let crossed: Known = lines[index].squares().map(value).collect();
    let gappings = (0..RULES_PER_LINE).filter_map(|_| {
        let terms = unroll(kind, crossed, rng)?;
        Some((hide(&terms, lines, index, rng), terms))
    });
    let (known, terms) = gappings
        .take(tries)
        .find_map(|(known, terms)| Some((known.filter(|it| is_fair(index, it, &terms))?, terms)))?;
    for (at, square) in lines[index].squares().enumerate() {
        match laid.iter_mut().find(|it| it.square == square) {
            Some(shared) => shared.is_gap |= known[at].is_none(),
            None => laid.push(Laid { square, value: terms[at], is_gap: known[at].is_none() }),
        }
    }
    Some(())
}

/// The terms of one of the `lines` with random gaps, as they stand once the earlier ones are solved.
fn hide(terms: &Terms, lines: &[Line], index: usize, rng: &mut Rng) -> Option<Known> {
    let (line, mut known): (_, Known) = (lines[index], terms.iter().copied().map(Some).collect());
    let is_on = |lines: &[Line], square| lines.iter().any(|it| it.has(square));
    let mut own =
        rng.shuffled(line.squares().enumerate().filter(|it| !is_on(&lines[..index], it.1)));
    // After the crossings come the inner squares, where a gap hides two steps.
    let is_end = |at: usize| index > 0 && (at == 0 || at + 1 == terms.len());
    own.sort_by_cached_key(|&(at, square)| (!is_on(&lines[index + 1..], square), is_end(at)));
    own.get(..line.gaps)?.iter().for_each(|it| known[it.0] = None);
    let shows = |parity| known.iter().skip(parity).step_by(2).any(Option::is_some);
    (shows(0) && shows(1)).then_some(known)
}

/// A row by a random rule of a kind, through the numbers that are `known`.
fn unroll(kind: usize, mut known: Known, rng: &mut Rng) -> Option<Terms> {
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
        ADD => Rule::Steady(add(rng)),
        REPEAT => Rule::Repeat(2),
        SCALE => Rule::Steady(scale(rng)),
        ALTERNATE => Rule::Alternate(pair(rng)?),
        GROW => {
            Rule::Grow { first: rng.range(-9..=9), growth: rng.range(1..=MAX_GROWTH) * rng.sign() }
        }
        SUM => Rule::Sum,
        INTERLEAVE => Rule::Interleave(pair(rng)?),
        _ => Rule::Nest { factor: rng.range(2..=3), added: rng.range(1..=9) * rng.sign() },
    };
    while known.iter().flatten().count() < if rule == Rule::Sum { 2 } else { 1 } {
        // A row that multiplies stays in range only if its small end is small.
        let (at, most) = match rule {
            Rule::Sum => (rng.below(2), 15),
            Rule::Steady(Operation::Multiply(_)) | Rule::Nest { .. } => (0, 12),
            Rule::Steady(Operation::Divide(_)) => (known.len() - 1, 12),
            _ => (rng.below(known.len()), 40),
        };
        known[at].get_or_insert(rng.range(1..=most));
    }
    // Growing steps are aimed at a second crossing, which they would seldom hit by chance.
    let rule = match rule {
        Rule::Grow { growth, .. } => Rule::growing(growth, &known).unwrap_or(rule),
        _ => rule,
    };
    let terms = rule.complete(&known, rng.range(1..=40))?;
    let is_lively = terms
        .windows(3)
        .all(|run| run[0] != run[1] && run[1] != run[2] && (run[0] != run[2] || kind == REPEAT));
    // Steps that pass through zero are too sly where there are gaps.
    let turns_back = kind == GROW && !terms.is_sorted() && !terms.iter().rev().is_sorted();
    (is_lively && !turns_back && terms.iter().all(|term| (1..=LARGEST).contains(term)))
        .then_some(terms)
}
