//! Starts from a level row of lifts, and shifts them about until the way across has errands in it.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::survey::{MAX_GEMS, Places, Survey};
use super::{
    CRATE, Drive, GEMS, JETS, JUMPS, Jet, LEVELS, Lift, MAX_LIFTS, MOTORS, Platforms, RETREATS,
    ROPES, TRAVEL, TURNS,
};

/// The levels above this are left for the pulleys.
const HIGHEST: u8 = 4;
/// A motor's round must be short enough to count ahead.
const MOTOR_TRAVEL: u8 = 2;
/// In moves, how far short a plan falls for a lift, rope or crate that it leaves idle, for starting with
/// the quickest gem, and for each doubling of the plans that are as short.
const IDLE_SHORTFALL: usize = 4;
const LURE_SHORTFALL: usize = 2;
const RIVAL_SHORTFALL: usize = 2;
/// Gems go among this many of the places that take longest to reach.
const FAR_PLACES: usize = 6;
const GEM_TRIES: usize = 12;
const FIRST_CHANGES: usize = 10;
const TRIES: usize = 600;
/// The changes that may go by with no gain. The farther a course falls short, the fewer it gets.
const PATIENCE: usize = 300;

type Gems = ArrayVec<[Places; MAX_GEMS]>;

/// What the knobs ask of a plan.
struct Wanted {
    lengths: [usize; 2],
    retreats: usize,
    ropes: usize,
    gems: usize,
}

impl Proposer for Platforms {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (mut best, travel) = (Self::level_row(params, rng), params.get(&TRAVEL));
        let wanted = Wanted::of(params, &best);
        // With no errand, a course is done after a change or two, so it starts out uneven.
        for _ in 0..if wanted.gems == 0 { FIRST_CHANGES } else { 0 } {
            best.shift_end(rng);
            best.vary(travel, rng);
        }
        let (mut survey, mut best_gems) = (Survey::default(), Gems::new());
        let (mut least, mut gained) = (usize::MAX, 0);
        for tries in 0..TRIES {
            (tries < gained + PATIENCE / (least.min(30) + 2)).then_some(())?;
            let mut course = best.clone();
            if rng.chance(35) {
                course.shift_end(rng);
            }
            course.vary(travel, rng);
            if course == best {
                continue;
            }
            fuel.burn(survey.chart(&course, course.start())? as u64).ok()?;
            if !survey.has_way() {
                continue;
            }
            let places = Vec::from_iter(survey.places().filter(|&it| course.is_in_the_air(it)));
            let mut kept = Gems::from_iter(best_gems.into_iter().filter(|it| places.contains(it)));
            // Charting is the slow part, so each chart is tried with several sets of gems.
            let mut tried = ArrayVec::<[Places; GEM_TRIES]>::new();
            for nth in 0..if wanted.gems == 0 { 1 } else { GEM_TRIES } {
                let mut gems = kept;
                if nth > 0 || gems.len() < wanted.gems {
                    let Some(&new) = rng.pick(places.iter().rev().take(FAR_PLACES)) else { break };
                    gems.retain(|&it| shaft_of(it) != shaft_of(new));
                    if gems.len() == wanted.gems {
                        gems.remove(rng.below(gems.len()));
                    }
                    gems.push(new);
                }
                let together = gems.iter().sum();
                if tried.contains(&together) {
                    continue;
                }
                tried.push(together);
                match wanted.shortfall(&course, &gems, &mut survey) {
                    Some(0) => return Some(course.with_gems(&gems).grounded()),
                    Some(shortfall) if shortfall <= least => {
                        gained = if shortfall < least { tries } else { gained };
                        (best, best_gems, kept, least) = (course.clone(), gems, gems, shortfall);
                    }
                    _ => {}
                }
            }
        }
        None
    }
}

const fn shaft_of(place: Places) -> usize {
    (place.trailing_zeros() / LEVELS as u32) as usize
}

const fn level_of(place: Places) -> u8 {
    place.trailing_zeros() as u8 % LEVELS
}

impl Wanted {
    fn of(params: &Params, course: &Platforms) -> Self {
        // A plan that is much too long belongs to another tier.
        let turns = params.count(&TURNS);
        let next =
            params.tier().and_then(|it| Platforms::FACTS.ladder.score_floors.get(it.index() + 1));
        let most = next.map_or(turns + 4, |&floor| floor as usize - 1).max(turns);
        let ropes = course.lifts.iter().filter(|it| matches!(it.drive, Drive::Rope(_))).count() / 2;
        Self {
            lengths: [turns, most],
            retreats: params.count(&RETREATS),
            ropes,
            gems: params.count(&GEMS),
        }
    }

    /// How far from all this the way by `gems` is, on a course that the `survey` has charted.
    fn shortfall(&self, course: &Platforms, gems: &[Places], survey: &mut Survey) -> Option<usize> {
        let way = survey.shortest(gems)?;
        let (mut worked, mut back, mut is_crate_idle) = (0_u16, 0, course.crate_on.is_some());
        let (mut leftmost, mut hauls) = (course.start, 0);
        for step @ (from, _, to) in survey.steps(&way) {
            if let Some(twin) = course.hauled(step) {
                (worked, hauls) = (worked | 1 << twin.min(from.lift), hauls + 1);
            }
            leftmost = leftmost.min(to.lift);
            back += usize::from(to.lift < from.lift);
            is_crate_idle &= from.crate_on == course.crate_on || !course.is_hoist(step);
        }
        let idle = self.ropes - worked.count_ones() as usize
            + usize::from(is_crate_idle)
            + usize::from(leftmost > 0);
        // A lone rope that is ridden only once leaves nothing to decide but the order of the gems.
        let is_thin = self.gems > 1 && self.ropes == 1 && course.crate_on.is_none() && hauls < 2;
        let lacks_lure = self.gems > 1 && !survey.has_lure(&way);
        Some(
            way.length.abs_diff(way.length.clamp(self.lengths[0], self.lengths[1]))
                + self.retreats.saturating_sub(back)
                + IDLE_SHORTFALL * idle
                + LURE_SHORTFALL * (usize::from(lacks_lure) + usize::from(is_thin))
                + RIVAL_SHORTFALL * way.plans.next_power_of_two().ilog2() as usize,
        )
    }
}

impl Platforms {
    /// Lifts of each kind and two ledges, which can all be crossed without a ride. With gems to
    /// choose between, the player may start among them.
    fn level_row(params: &Params, rng: &mut Rng) -> Self {
        let (jumps, ledge) = (params.count(&JUMPS), Lift { lowest: 2, ..Lift::default() });
        let mut lifts: ArrayVec<[Lift; MAX_LIFTS]> = (0..=jumps).map(|_| ledge).collect();
        let start = if params.count(&GEMS) > 1 { rng.below(jumps / 2 + 1) } else { 0 };
        let mut shafts = rng.shuffled((0..jumps).filter(|&it| it != start));
        let ropes = params.count(&ROPES).min(shafts.len() / 2);
        let (roped, rest) = shafts.split_at_mut(2 * ropes);
        // Ropes that lie apart could be worked one after the other.
        roped.sort_unstable();
        rng.shuffle(&mut roped[ropes..]);
        for (&one, &other) in roped.iter().zip(&roped[ropes..]) {
            for (at, twin) in [(one, other), (other, one)] {
                let drive = Drive::Rope(twin as u8);
                lifts[at] = Lift { lowest: 1, travel: 2, phase: 1, drive, ..ledge };
            }
        }
        for (nth, &at) in rest.iter().enumerate() {
            let drive = if nth < params.count(&MOTORS) { Drive::Motor } else { Drive::Balloon };
            lifts[at] = Lift { travel: 2, drive, ..ledge };
        }
        for at in rng.sample(1..jumps, params.count(&JETS)) {
            let period = rng.range(2..=4) as u8;
            lifts[at].jet = Some(Jet { level: rng.range(2..=3) as u8, period, phase: 0 });
        }
        let stands = (0..=jumps as u8).filter(|&it| lifts[usize::from(it)].drive != Drive::Balloon);
        let crate_on = rng.pick(stands).filter(|_| params.is_on(&CRATE) && ropes > 0);
        Self { lifts, start: start as u8, crate_on }
    }

    /// The same course, with no empty levels under it. One with no gems is small, and may keep one.
    fn grounded(mut self) -> Self {
        let lows = |it: &Lift| [Some(it.lowest), it.gem, it.jet.map(|jet| jet.level)];
        let floor = self.lifts.iter().flat_map(lows).flatten().min().unwrap_or(0);
        let floor = floor.saturating_sub(self.lifts.iter().all(|it| it.gem.is_none()).into());
        for lift in &mut self.lifts {
            lift.lowest -= floor;
            lift.gem = lift.gem.map(|level| level - floor);
            lift.jet = lift.jet.map(|jet| Jet { level: jet.level - floor, ..jet });
        }
        self
    }

    fn with_gems(mut self, gems: &[Places]) -> Self {
        gems.iter().for_each(|&it| self.lifts[shaft_of(it)].gem = Some(level_of(it)));
        self
    }

    /// Whether a place is off its lift's deck to begin with.
    fn is_in_the_air(&self, place: Places) -> bool {
        level_of(place) != self.lifts[shaft_of(place)].level(0)
    }

    /// Raises or lowers all the lifts from one onward, which changes only the jump to the first.
    fn shift_end(&mut self, rng: &mut Rng) {
        let (first, by) = (rng.below(self.lifts.len()), rng.sign() as i8);
        for lift in &mut self.lifts[first..] {
            lift.lowest = lift.lowest.saturating_add_signed(by).min(HIGHEST - lift.travel);
        }
    }

    /// Gives one lift, and any twin, another rail or another place on it.
    fn vary(&mut self, most_travel: i32, rng: &mut Rng) {
        let at = rng.below(self.lifts.len());
        let lift = &mut self.lifts[at];
        if lift.travel > 0 && rng.chance(50) {
            lift.travel = rng.range(1..=most_travel) as u8;
            (lift.travel, lift.phase) = match lift.drive {
                Drive::Motor => (MOTOR_TRAVEL, rng.below(2 * usize::from(MOTOR_TRAVEL)) as u8),
                Drive::Balloon => (lift.travel, 0),
                Drive::Rope(_) => (lift.travel, rng.range(0..=lift.travel.into()) as u8),
            };
        }
        let lowest = lift.lowest.saturating_add_signed(rng.range(-1..=1) as i8);
        lift.lowest = lowest.min(HIGHEST - lift.travel);
        if let Lift { drive: Drive::Rope(twin), travel, phase, .. } = *lift {
            let twin = &mut self.lifts[usize::from(twin)];
            (twin.travel, twin.phase) = (travel, travel - phase);
            twin.lowest = twin.lowest.min(HIGHEST - travel);
        }
    }
}
