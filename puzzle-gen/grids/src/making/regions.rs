//! Cuts a grid into regions, and moves their borders.

use puzzlewright_kit::Rng;

use super::cages;
use crate::cells::{self, Cell, Cells, beside};
use crate::definition::Regions;

/// Enough tries for each region that nothing of the first layout shows.
const EXCHANGES_PER_REGION: usize = 16;

/// The cells that each free region gets before any gets more.
const LEAST_CELLS: usize = 3;

/// By cell: the number of its region.
pub fn cut(kind: Regions, size: u8, rng: &mut Rng) -> Vec<u8> {
    cells::numbered(&mut match kind {
        Regions::Equal => equal(size, rng),
        Regions::Free => free(size, rng),
        Regions::Small(most) => cages::grow(
            cells::all(size).collect(),
            most.max(3) - 1..=most,
            most.into(),
            size,
            &|_| true,
            rng,
        ),
    })
}

/// The cells that share a side with a part.
pub fn fringe(part: Cells, size: u8) -> Cells {
    part.iter().flat_map(|cell| beside(cell, size)).collect::<Cells>() - part
}

fn equal(size: u8, rng: &mut Rng) -> Vec<Cells> {
    let mut regions: Vec<Cells> =
        winding_path(size).chunks(size.into()).map(|it| it.iter().copied().collect()).collect();
    for _ in 0..EXCHANGES_PER_REGION * regions.len() {
        exchange(&mut regions, size, rng);
    }
    regions
}

/// Every cell, up and down through bands of rows, so that any stretch of the path is compact.
fn winding_path(size: u8) -> Vec<Cell> {
    // An odd number of columns leaves each band at its foot; two rows are two whole regions.
    let height = if size % 2 == 1 { size.isqrt() } else { 2 };
    let mut path: Vec<Cell> = cells::all(size).collect();
    path.sort_by_key(|&cell| {
        let (row, band) = (cell / size, cell / size / height);
        let along = if band % 2 == 0 { cell % size } else { size - 1 - cell % size };
        (band, along, if along % 2 == 0 { row } else { size - row })
    });
    path
}

/// Has two neighbouring regions swap a cell, if both stay whole.
fn exchange(regions: &mut [Cells], size: u8, rng: &mut Rng) -> Option<()> {
    let one = rng.below(regions.len());
    let taken = rng.pick(fringe(regions[one], size).iter())?;
    let other = regions.iter().position(|region| region.has(taken))?;
    let rest = regions[other] - Cells::only(taken);
    let given = rng.pick((fringe(rest, size) & regions[one]).iter())?;
    let changed =
        [(regions[one] - Cells::only(given)) | Cells::only(taken), rest | Cells::only(given)];
    changed.iter().all(|it| it.is_connected(size)).then(|| [regions[one], regions[other]] = changed)
}

fn free(size: u8, rng: &mut Rng) -> Vec<Cells> {
    let seeds = rng.shuffled(cells::all(size)).into_iter().take(size.into());
    spread(seeds.map(Cells::only).collect(), size, rng)
}

/// Regions that each hold `share` of the `counted` cells, unless they get in each other's way.
pub fn around(counted: Cells, share: u8, size: u8, rng: &mut Rng) -> Option<Vec<u8>> {
    let (mut unclaimed, mut seeds) = (cells::all(size).collect::<Cells>(), Vec::new());
    // Going from the top strands fewer of them.
    while let Some(first) = rng.pick((counted & unclaimed).iter().take(3)) {
        let mut seed = Cells::only(first);
        for _ in 1..share {
            seed |= path(seed, counted, unclaimed - seed, size, rng)?;
        }
        unclaimed = unclaimed - seed;
        seeds.push(seed);
    }
    rng.shuffle(&mut seeds);
    (!seeds.is_empty()).then(|| cells::numbered(&mut spread(seeds, size, rng)))
}

/// A shortest way through `free` cells from beside `start` to one of the `goals`, and onto it.
fn path(start: Cells, goals: Cells, mut free: Cells, size: u8, rng: &mut Rng) -> Option<Cells> {
    let mut rings = vec![fringe(start, size) & free];
    while let Some(&ring) = rings.last().filter(|ring| !ring.meets(goals)) {
        free = free - ring;
        rings.push(Some(fringe(ring, size) & free).filter(|next| !next.is_empty())?);
    }
    let (mut path, mut options) = (Cells::NONE, goals);
    for ring in rings.into_iter().rev() {
        let cell = rng.pick((ring & options).iter())?;
        path.insert(cell);
        options = beside(cell, size).collect();
    }
    Some(path)
}

/// Grows seeds until they fill the grid. They grow at different rates, since small regions give a
/// solver a way in.
fn spread(mut regions: Vec<Cells>, size: u8, rng: &mut Rng) -> Vec<Cells> {
    let mut fringes: Vec<Cells> = regions.iter().map(|&seed| fringe(seed, size)).collect();
    let mut unclaimed =
        regions.iter().fold(cells::all(size).collect::<Cells>(), |left, &seed| left - seed);
    let mut turns: Vec<usize> = (0..regions.len())
        .flat_map(|it| std::iter::repeat_n(it, [1, 16, 2, 8, 1][it % 5]))
        .collect();
    let shortfalls = regions
        .iter()
        .enumerate()
        .flat_map(|(at, seed)| (seed.len()..LEAST_CELLS).map(move |_| at));
    let mut first_turns = shortfalls.collect::<Vec<_>>().into_iter();
    while let Some(region) = first_turns.next().or_else(|| rng.pick(turns.iter().copied())) {
        match rng.pick((fringes[region] & unclaimed).iter()) {
            Some(cell) => {
                regions[region].insert(cell);
                fringes[region] |= beside(cell, size).collect();
                unclaimed.remove(cell);
            }
            None => turns.retain(|&turn| turn != region),
        }
    }
    regions
}

/// Which way a border should tend to move. A smaller region is nearer to being settled.
#[derive(Clone, Copy)]
pub enum Shift {
    FromSmall,
    ToSmall,
}

/// The regions after one of the `movable` cells has gone over to a neighbour.
pub fn shift_border(
    region_of: &[u8],
    movable: Cells,
    shift: Shift,
    least: usize,
    size: u8,
    rng: &mut Rng,
) -> Option<Vec<u8>> {
    let mut regions = cells::parts(region_of);
    let home = |cell: Cell| usize::from(region_of[usize::from(cell)]);
    let crossings = movable.iter().flat_map(|cell| beside(cell, size).map(move |it| (cell, it)));
    let crossings: Vec<(Cell, Cell)> =
        crossings.filter(|&(from, to)| home(from) != home(to)).collect();
    let drawn = [*rng.pick(&crossings)?, *rng.pick(&crossings)?, *rng.pick(&crossings)?];
    let (cell, neighbour) = drawn.into_iter().min_by_key(|&(from, to)| match shift {
        Shift::FromSmall => (regions[home(from)] & movable).len(),
        Shift::ToSmall => regions[home(to)].len(),
    })?;
    regions[home(cell)].remove(cell);
    regions[home(neighbour)].insert(cell);
    let left = regions[home(cell)];
    (left.len() >= least && left.is_connected(size)).then(|| cells::numbered(&mut regions))
}
