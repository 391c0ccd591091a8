//! Gives each line a rule that suits its crossings, and hides all of it that the rule can spare.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, Square};

use super::family::{self, Known, MAX_GROWTH, Operation, Rule, Terms};
use super::layout::{self, Line};
use super::{GAPS, HARDEST, ROWS, Sequence, Term};

const LAYOUTS: usize = 12;
const RULES_PER_LINE: usize = 300;
const GAPPINGS: usize = 3;
/// The kinds of rule, from the one that can pass through the fewest pairs of numbers.
const STIFFEST: [usize; 8] = [2, 1, 7, 5, 0, 4, 3, 6];
/// Larger numbers only make the sums harder.
const LARGEST: i32 = 99;
const LONGEST: usize = 8;
/// By kind of rule: the terms that pin it down, with at least one more to confirm it.
const EVIDENCE: [usize; 8] = [3, 5, 3, 5, 4, 4, 6, 4];
/// The terms that are enough when no other kind is left.
const BARE_EVIDENCE: [usize; 8] = [2, 5, 2, 5, 3, 2, 6, 3];
/// With this many lines, some must close a loop, so that one waits for two others.
const LOOPING_LINES: usize = 4;

/// The kind of rule whose steps grow or shrink.
const GROWING: usize = 4;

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
        let easier = (0..hardest).rev().filter(|&kind| kind != 1);
        let mut kinds = rng.shuffled([hardest].into_iter().chain(easier).take(rows + 1));
        kinds.truncate(rows.max(2));
        let on_show = kinds.iter().fold(0, |set, kind| set | 1 << kind);
        let is_each_once = kinds.len() == rows;

        let sizes = kinds.iter().cycle().take(rows).enumerate().map(|(index, &kind)| {
            // The first lines have the most gaps, for the later ones to cross.
            let hidden = (gaps + rows - 1 - index) / rows;
            let is_bare = is_each_once && index + 1 == rows && rows >= LOOPING_LINES;
            let evidence = if is_bare { BARE_EVIDENCE } else { EVIDENCE }[kind];
            ((evidence + hidden).clamp(if index == 0 { 5 } else { 4 }, LONGEST) as u8, hidden)
        });
        let has_loop = |lines: &Vec<Line>| {
            let crossings =
                |at: usize| lines[..at].iter().filter(|it| it.crosses(lines[at])).count();
            rows < LOOPING_LINES || (0..rows).any(|at| crossings(at) > 1)
        };
        let lines = (0..LAYOUTS).find_map(|_| layout::lay(sizes.clone(), rng).filter(has_loop))?;

        let kind_of = |index: usize| kinds[index % kinds.len()];
        let mut order = Vec::from_iter(0..rows);
        order.sort_by_key(|&it| STIFFEST.iter().position(|&kind| kind == kind_of(it)));
        let mut laid = Vec::new();
        for index in order {
            number(&mut laid, lines[index], kind_of(index), rng)?;
        }
        let mut left = on_show;
        for index in 0..rows {
            let hidden = (0..GAPPINGS)
                .find_map(|_| hide(&laid, &lines, index, kind_of(index), left, rng, fuel))?;
            laid.iter_mut().for_each(|it| it.is_gap |= hidden.contains(&it.square));
            left &= !(u8::from(is_each_once) << kind_of(index));
        }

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

fn read(laid: &[Laid], line: Line) -> Known {
    line.squares().map(|square| Some(laid.iter().find(|it| it.square == square)?.value)).collect()
}

/// Numbers a line by a random rule of one kind, through the numbers that are `laid` on it.
fn number(laid: &mut Vec<Laid>, line: Line, kind: usize, rng: &mut Rng) -> Option<()> {
    let crossed = read(laid, line);
    let terms = (0..RULES_PER_LINE).find_map(|_| unroll(kind, crossed, rng))?;
    let own = line.squares().zip(terms).zip(crossed).filter(|it| it.1.is_none());
    laid.extend(own.map(|((square, value), _)| Laid { square, value, is_gap: false }));
    Some(())
}

/// Random gaps for one of the `lines`, if the kinds that are `left` can fill them in only one way.
fn hide(
    laid: &[Laid],
    lines: &[Line],
    index: usize,
    kind: usize,
    left: u8,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Option<Vec<Square>> {
    let (line, mut known) = (lines[index], read(laid, lines[index]));
    let terms: Terms = known.iter().flatten().copied().collect();
    let is_on = |lines: &[Line], square| lines.iter().any(|it| it.has(square));
    let mut own =
        rng.shuffled(line.squares().enumerate().filter(|it| !is_on(&lines[..index], it.1)));
    // After the crossings come the inner squares, where a gap hides two steps.
    let is_end = |at: usize| index > 0 && (at == 0 || at + 1 == terms.len());
    own.sort_by_key(|&(at, square)| (!is_on(&lines[index + 1..], square), is_end(at)));
    let hidden = own.get(..line.gaps)?;
    hidden.iter().for_each(|it| known[it.0] = None);
    let shows = |parity| known.iter().skip(parity).step_by(2).any(Option::is_some);
    (shows(0) && shows(1)).then_some(())?;
    let readings = family::readings(&known, left, fuel).ok()?;
    let is_plain = readings.first()?.0.kind() == kind && readings.iter().all(|it| it.1 == terms);
    is_plain.then(|| hidden.iter().map(|it| it.1).collect())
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
    while known.iter().flatten().count() < if rule == Rule::Sum { 2 } else { 1 } {
        let (at, most) =
            if rule == Rule::Sum { (rng.below(2), 15) } else { (rng.below(known.len()), 40) };
        known[at].get_or_insert(rng.range(2..=most));
    }
    let terms = rule.complete(&known, rng.range(1..=40))?;
    let is_lively = terms
        .windows(3)
        .all(|run| run[0] != run[1] && run[1] != run[2] && (run[0] != run[2] || kind == 1));
    // Steps that pass through zero are too sly where there are gaps.
    let turns_back = kind == GROWING && !terms.is_sorted() && !terms.iter().rev().is_sorted();
    (is_lively && !turns_back && terms.iter().all(|term| (1..=LARGEST).contains(term)))
        .then_some(terms)
}
