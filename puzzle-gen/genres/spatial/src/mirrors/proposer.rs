//! Sets out mounts, and moves crystals about until one way to light them takes fewest pieces, and
//! each colour has other ways that spoil it for the rest.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, OutOfFuel, Square, ones};

use super::layout::{Layout, combine};
use super::routes::Course;
use super::{BEAMS, Cell, DECOYS, Hue, Mirrors, PIECES, RIVALS, SIZE, SPARES, SPLITTERS};

/// Changes that may go by with no gain, for each piece. The more flaws, the fewer are allowed.
const PATIENCE: usize = 80;
/// How often a colour that has enough crystals moves one, and does not gain one.
const MOVE_PERCENT: i32 = 95;
/// The most that weighing one change may take, for each piece.
const FUEL_PER_PIECE: u64 = 200;
/// What each flaw counts for, beside a missing rival.
const PIECE_FLAW: usize = 3;
const TIE_FLAW: usize = 3;
const DULLNESS_FLAW: usize = 2;
/// For about this many of its rivals, a puzzle has a mirror that two colours use, and a colour whose
/// shortest way is a trap.
const RIVALS_PER_TWIST: usize = 3;

impl Proposer for Mirrors {
    const CUSTOM_JOB_FUEL: u64 = 24_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut board = Self::set_out(params, rng)?;
        let [pieces, beams, rivals] = [PIECES, BEAMS, RIVALS].map(|it| params.count(&it));
        let (floor, bare) = (board.floor(), board.pieces(Layout::default()));
        // A square is listed once for each leg over it, since one with few ways in gives much away.
        // A dead end gives most, so only the easiest puzzles use one.
        let spots = Hue::ALL.map(|hue| {
            let lit = board.lit_in(hue, &bare);
            let legs = floor.legs.iter().filter(|leg| rivals == 0 || leg.arrival.is_some());
            Vec::from_iter(legs.flat_map(|leg| ones(leg.squares & !lit)))
        });
        let fewest = pieces.div_ceil(2 * beams).max(pieces.min(2));
        let (mut crystals, mut least) = ([0_u128; 3], usize::MAX);
        let mut idle = 0;
        while least > 0 && idle < PATIENCE * pieces / (least.min(20) + 2) {
            idle += 1;
            let (mut next, hue) = (crystals, rng.below(beams));
            let count = next[hue].count_ones() as usize;
            if count > fewest || count == fewest && rng.chance(MOVE_PERCENT) {
                next[hue] ^= 1 << rng.pick(ones(next[hue]))?;
            }
            if count <= fewest || rng.chance(80) {
                let cell = *spots[hue].get(rng.below(spots[hue].len().max(1)))?;
                // Two on one leg ask no more than one.
                let mut legs = floor.legs.iter().filter(|leg| leg.squares >> cell & 1 == 1);
                if legs.any(|leg| leg.squares & next[hue] != 0) {
                    continue;
                }
                next = next.map(|set| set & !(1 << cell));
                next[hue] |= 1 << cell;
            }
            // The colour that has changed is the likeliest to have no route.
            let courses = (0..beams).map(|nth| floor.course(Hue::ALL[(hue + nth) % beams], next));
            let weigh = |fuel: &mut Fuel| flaws(courses, board.tray, rivals, fuel);
            let Ok(Some(flaws)) = fuel.ration(FUEL_PER_PIECE * pieces as u64, weigh) else {
                continue;
            };
            let lacking =
                next[..beams].iter().map(|it| fewest.saturating_sub(it.count_ones() as _));
            let flaws = flaws + 2 * PIECE_FLAW * lacking.sum::<usize>();
            if flaws <= least {
                (idle, crystals, least) = (if flaws < least { 0 } else { idle }, next, flaws);
            }
        }
        for (hue, set) in Hue::ALL.into_iter().zip(crystals) {
            ones(set).for_each(|cell| board.cells[cell] = hue.crystal());
        }
        board.tray[0] += params.get(&SPARES) as u8;
        (least == 0).then_some(board)
    }
}

/// How far some courses are from what is asked, if they have an answer.
fn flaws(
    courses: impl ExactSizeIterator<Item = Option<Course>>,
    tray: [u8; 2],
    rivals: usize,
    fuel: &mut Fuel,
) -> Result<Option<usize>, OutOfFuel> {
    // Longer routes are many and seldom matter. The proof catches any that does.
    let (mut routes, longest) = (Vec::new(), tray[0].min(tray[0] / courses.len() as u8 + 2));
    for course in courses.flatten() {
        let own = course.survey(Layout::default(), [longest, tray[1]], fuel)?.routes;
        if own.is_empty() {
            return Ok(None);
        }
        routes.push(own);
    }
    routes.sort_by_key(Vec::len);
    let cheapest = cheapest(&Vec::from_iter(routes.iter().map(Vec::as_slice)), tray, fuel)?;
    let Some(&answer) = cheapest.first() else { return Ok(None) };
    drop_plain_losers(&mut routes);
    let (pieces, most_each) = (usize::from(tray[0] + tray[1]), rivals.div_ceil(2));
    let length = |route: &Layout| route.taken().count_ones() as usize;
    let (mut turns, mut idle, mut traps, mut lasting) = (0, 0, 0, 0);
    for own in &routes {
        let (right, wrong): (Vec<Layout>, _) = own.iter().partition(|it| it.common(answer) == **it);
        let right = right.first().map_or(0, length);
        turns += right;
        idle += (pieces / routes.len()).min(2).saturating_sub(right);
        traps += usize::from(wrong.iter().any(|it| length(it) <= right));
        lasting += wrong.len().min(most_each);
    }
    let shared = turns.saturating_sub(length(&answer));
    let dullness = idle
        + (rivals / RIVALS_PER_TWIST).saturating_sub(shared)
        + rivals.div_ceil(RIVALS_PER_TWIST).saturating_sub(traps);
    Ok(Some(
        PIECE_FLAW * (pieces - length(&answer))
            + TIE_FLAW * (cheapest.len() - 1)
            + DULLNESS_FLAW * dullness
            + rivals.saturating_sub(lasting),
    ))
}

/// Up to two of the answers that take fewest mirrors.
fn cheapest(
    lists: &[&[Layout]],
    mut tray: [u8; 2],
    fuel: &mut Fuel,
) -> Result<Vec<Layout>, OutOfFuel> {
    let mut best = Vec::new();
    loop {
        let mut found = Vec::new();
        combine(Layout::default(), lists, tray, &mut found, fuel)?;
        let Some(least) = found.iter().map(|it| it.cost()[0]).min() else { return Ok(best) };
        match least.checked_sub(u8::from(least == tray[0])).filter(|_| found.len() > 1) {
            Some(fewer) => (best, tray[0]) = (found, fewer),
            None => return Ok(found),
        }
    }
}

/// Keeps the routes that are left once every colour has placed what all of its own agree on.
fn drop_plain_losers(routes: &mut [Vec<Layout>]) {
    let mut known = Layout::default();
    loop {
        let before = known;
        for own in routes.iter_mut() {
            own.retain(|route| route.join(known).is_some());
            let agreed = own.iter().copied().reduce(Layout::common);
            known = agreed.and_then(|it| it.join(known)).unwrap_or(known);
        }
        if known == before {
            return;
        }
    }
}

impl Mirrors {
    /// Lamps at the edge, and mounts that stand apart but in sight of each other.
    fn set_out(params: &Params, rng: &mut Rng) -> Option<Self> {
        let (side, squares) = (params.get(&SIZE) as u8, params.count(&SIZE).pow(2));
        let (pieces, splitters) = (params.get(&PIECES) as u8, params.get(&SPLITTERS) as u8);
        let tray = [pieces.saturating_sub(splitters), splitters.min(pieces)];
        let mut cells = vec![Cell::Floor; squares];
        let mut lamps = Vec::new();
        let headings = rng.shuffled(Direction::ALL);
        for (hue, heading) in Hue::ALL.into_iter().zip(headings).take(params.count(&BEAMS)) {
            let along = rng.range(1..=i32::from(side) - 2) as u8;
            let (row, column) = match heading {
                Direction::Up => (side - 1, along),
                Direction::Right => (along, 0),
                Direction::Down => (0, along),
                Direction::Left => (along, side - 1),
            };
            cells[Square { row, column }.index(side)] = hue.lamp(heading);
            lamps.push((Square { row, column }, heading));
        }
        // By row and by column: the mounts in it. A lamp counts in the line that it shines along.
        let mut lines = [vec![0; side.into()], vec![0; side.into()]];
        let mut beamed = [0; 2];
        for (at, heading) in lamps {
            let axis = usize::from(heading.offset().0 == 0);
            beamed[axis] |= 1 << [at.row, at.column][axis];
            lines[axis][usize::from([at.row, at.column][axis])] += 1;
        }
        for _ in 0..usize::from(pieces) + params.count(&DECOYS) {
            let mut appeal = |cell: usize| {
                let at = Square::at(cell, side);
                let beside = Direction::ALL.into_iter().filter_map(|way| at.step(way, side, side));
                let crowding = beside.filter(|it| cells[it.index(side)] == Cell::Mount).count();
                let company = [lines[0][usize::from(at.row)], lines[1][usize::from(at.column)]];
                let of_lines = company.map(|mounts: usize| [0, 7, 5, 3, 0][mounts.min(4)]);
                // The more mounts a lamp shines over, the more ways its beam can start.
                let is_beamed = (beamed[0] >> at.row | beamed[1] >> at.column) & 1;
                4 * is_beamed + of_lines[0] + of_lines[1] - 6 * crowding as i32 + rng.range(0..=3)
            };
            let free = (0..squares).filter(|&cell| cells[cell] == Cell::Floor);
            let cell = free.max_by_key(|&cell| appeal(cell))?;
            cells[cell] = Cell::Mount;
            lines[0][cell / usize::from(side)] += 1;
            lines[1][cell % usize::from(side)] += 1;
        }
        Some(Self { side, cells, tray })
    }
}
