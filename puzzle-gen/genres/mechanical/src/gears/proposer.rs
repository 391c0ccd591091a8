//! Grows a machine that works, sets tempting pegs among its gears, and takes the gears off again.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::frames::fill_in::{FillIn, Study, Tutor};
use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::machine::Fitted;
use super::reasoning::Chains;
use super::{
    BARE, COMPOUND, FITTED, Gap, Gears, Kind, MAX_GAPS, MAX_PARTS, Part, SCALE, SEATS, SHORT_CUT,
    SIDE_PEGS, SPARES, TRAINS,
};

const SIZES: RangeInclusive<u8> = 2..=6;
/// No two pegs are closer than these, and any that are further apart have no gap drawn.
const GAPS: RangeInclusive<u8> = 6..=10;
/// How far a gap may be from a whole number, and still look it.
const SLACK: f64 = 0.25;
/// Where pegs may lie.
const PLATE: Rect = Rect::new(0, 0, 26 * SCALE, 24 * SCALE);
const TRIES: usize = 60;
const SHORT_LIST: usize = 2;
/// What a short cut is worth, against the effort of a whole puzzle.
const SHORT_CUT_MERIT: f64 = 10.0;

/// A machine with its gears still on.
#[derive(Clone)]
struct Draft {
    gears: Gears,
    sizes: Fitted,
}

/// A place for a new peg, with its gaps to the others.
struct Site {
    at: Point,
    gaps: ArrayVec<[Gap; MAX_GAPS]>,
}

impl Proposer for Gears {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut draft = Draft::grow(params, rng)?;
        let planted = draft.gears.all();
        // The crank is the first to be given, so that there is somewhere to start.
        let given = [0].into_iter().chain(rng.shuffled(1..planted.end - 1));
        for part in given.take(params.count(&FITTED)) {
            draft.gears.parts[part].fixed = Some(draft.sizes[part]);
        }
        let spares = rng.shuffled(SIZES).into_iter().take(params.count(&SPARES));
        draft.gears.tray =
            stock_of(draft.gears.open_slots().map(|it| draft.sizes[it]).chain(spares));
        for _ in 0..params.count(&SIDE_PEGS) {
            draft.add_side_peg(rng, fuel);
        }
        let gears = draft.gears.lettered()?;
        let needs_short_cut = params.is_on(&SHORT_CUT) && params.count(&SEATS) > 2;
        (!needs_short_cut || gears.study(fuel).is_ok_and(|it| short_cuts(&it) > 0)).then_some(gears)
    }
}

impl Draft {
    /// The first train starts at the crank, and each other branches off a gear that is not a drum.
    fn grow(params: &Params, rng: &mut Rng) -> Option<Self> {
        let gears = Gears { parts: ArrayVec::new(), gaps: ArrayVec::new(), tray: [0; 8] };
        let (mut draft, seats) = (Self { gears, sizes: Fitted::default() }, params.count(&SEATS));
        let at = Point::new(0, rng.range(0..=PLATE.height));
        draft.add(Site { at, gaps: ArrayVec::new() }, Kind::Crank, rng.pick(SIZES)?)?;
        for train in 0..params.count(&TRAINS) {
            for seat in (1 + usize::from(train > 0)).min(seats - 1)..seats {
                let last = draft.gears.parts.len() - 1;
                let is_branch = draft.gears.parts[last].order.is_some();
                if seat == seats - 1 && !is_branch && train < params.count(&COMPOUND) {
                    let size = rng.pick(SIZES.filter(|&size| size != draft.sizes[last]))?;
                    let at = draft.gears.parts[last].peg();
                    draft.add(Site { at, gaps: ArrayVec::new() }, Kind::Shaft, size)?;
                }
                let parts = draft.gears.parts;
                let first = if is_branch { 0 } else { parts.len() - 1 };
                let drivers = (first..parts.len()).filter(|&it| parts[it].order.is_none());
                let (site, size) =
                    (0..TRIES).find_map(|_| draft.mesh_with(rng.pick(drivers.clone())?, rng))?;
                draft.add(site, Kind::Peg, size)?;
            }
            let drum = draft.gears.parts.len() - 1;
            draft.gears.parts[drum].order = Some(draft.gears.motion(&draft.sizes).speeds[drum]?);
        }
        Some(draft)
    }

    fn add(&mut self, Site { at, gaps }: Site, kind: Kind, size: u8) -> Option<()> {
        *self.sizes.get_mut(self.gears.parts.len())? = size;
        self.gears.parts.push(Part { at: [at.x as i16, at.y as i16], kind, ..Part::default() });
        gaps.into_iter().all(|gap| self.gears.gaps.try_push(gap).is_none()).then_some(())
    }

    /// A gear that meshes with `driver` and keeps clear of the rest.
    fn mesh_with(&self, driver: usize, rng: &mut Rng) -> Option<(Site, u8)> {
        let size = rng.pick(SIZES)?;
        let site = self.site(driver, self.sizes[driver] + size, rng)?;
        let is_clear = |part: usize| {
            let (peg, room) = (self.gears.parts[part].peg(), self.sizes[part] + size);
            peg == self.gears.parts[driver].peg()
                || !site.at.is_within(SCALE * i32::from(room) + SCALE / 2, peg)
        };
        let is_driven = site.gaps.iter().any(|gap| usize::from(gap.ends[0]) == driver);
        (is_driven && self.gears.all().all(is_clear)).then_some((site, size))
    }

    /// Of the pegs at which a gear from the tray would mesh with the most others, adds the one that
    /// misleads most, and still leaves one answer.
    fn add_side_peg(&mut self, rng: &mut Rng, fuel: &mut Fuel) {
        let mut depths = [None; MAX_PARTS];
        depths[0] = Some(0);
        for (part, driver) in self.gears.motion(&self.sizes).driven {
            depths[part] = depths[driver].map(|depth: u8| depth + 1);
        }
        let sites = (0..TRIES).filter_map(|_| {
            let size = rng.pick(SIZES.filter(|&size| self.gears.tray[usize::from(size)] > 0))?;
            let near = rng.pick(self.gears.all().filter(|&part| self.sizes[part] != BARE))?;
            let site = self.site(near, self.sizes[near] + size, rng)?;
            let room = |gap: &Gap| gap.length.saturating_sub(self.sizes[usize::from(gap.ends[0])]);
            let meshes = site.gaps.iter().filter(|gap| room(gap) == size).count();
            let is_uncovered = site.gaps.iter().all(|gap| room(gap) >= *SIZES.start());
            // A peg that meshes with two gears far apart along a train is a short cut.
            let meshed = site
                .gaps
                .iter()
                .filter(|gap| room(gap) == size)
                .filter_map(|gap| depths[usize::from(gap.ends[0])]);
            let leap = meshed.clone().max().zip(meshed.min()).map_or(0, |(far, near)| far - near);
            (is_uncovered && site.gaps.len() > 1).then_some(((leap > 2, meshes), site))
        });
        let mut sites = Vec::from_iter(sites);
        sites.sort_by_key(|(meshes, site)| Reverse((*meshes, site.gaps.len())));
        let drafts = sites.into_iter().take(SHORT_LIST).filter_map(|(_, site)| {
            let mut draft = self.clone();
            draft.add(site, Kind::Peg, BARE)?;
            let study = draft.gears.study(fuel).ok().filter(|it| it.is_complete)?;
            let effort: f64 = study.lessons.iter().map(|it| it.effort).sum();
            Some((effort + SHORT_CUT_MERIT * short_cuts(&study) as f64, draft))
        });
        if let Some((_, hardest)) = drafts.max_by(|one, other| one.0.total_cmp(&other.0)) {
            *self = hardest;
        }
    }

    /// A place at `distance` from a part, if its gaps are whole numbers and cross no others.
    fn site(&self, part: usize, distance: u8, rng: &mut Rng) -> Option<Site> {
        let Gears { parts, gaps, .. } = &self.gears;
        let at =
            parts[part].peg().polar(SCALE * i32::from(distance), rng.below(360) as f64 / 360.0);
        let mut site = PLATE.has(at).then(|| Site { at, gaps: ArrayVec::new() })?;
        for other in self.gears.all().filter(|&it| self.gears.follower(it).is_none()) {
            let peg = parts[other].peg();
            let exact =
                f64::from((peg.x - at.x).pow(2) + (peg.y - at.y).pow(2)).sqrt() / f64::from(SCALE);
            let length = exact.round() as u8;
            if length <= *GAPS.end() {
                let is_crossed =
                    |gap: &Gap| cross([at, peg], gap.ends.map(|end| parts[usize::from(end)].peg()));
                let is_whole = GAPS.contains(&length) && (exact - f64::from(length)).abs() <= SLACK;
                (is_whole && !gaps.iter().any(is_crossed)).then_some(())?;
                site.gaps.push(Gap { ends: [other as u8, parts.len() as u8], length });
            }
        }
        Some(site)
    }
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let side = |it: Point| {
            ((to.x - from.x) * (it.y - from.y) - (to.y - from.y) * (it.x - from.x)).signum()
        };
        side(ends[0]) * side(ends[1]) < 0
    };
    parts(one, other) && parts(other, one)
}

impl Gears {
    /// Letters the pegs from the left, since the order in which they were made would tell the answer.
    fn lettered(mut self) -> Option<Self> {
        let mut order = Vec::from_iter(self.all());
        order.sort_by_key(|&part| self.parts[part].at);
        self.parts = order.iter().map(|&part| self.parts[part]).collect();
        for end in self.gaps.iter_mut().flat_map(|gap| &mut gap.ends) {
            *end = order.iter().position(|&part| part == usize::from(*end))? as u8;
        }
        self.gaps.iter_mut().for_each(|gap| gap.ends.sort_unstable());
        self.gaps.sort_unstable_by_key(|gap| gap.ends);
        Some(self)
    }
}

/// How many drums have a chain that is shorter than their own.
fn short_cuts(study: &Study<(Chains, Fitted)>) -> usize {
    study.lessons.iter().filter(|it| it.why.0.saving(&it.why.1) > Some(0)).count()
}
