//! Starts from a level row of lifts, and shifts them about until the way across has errands in it.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_solver::Fuel;

use tinyvec::ArrayVec;

use super::planner::Step;
use super::rules::BACK;
use super::survey::Survey;
use super::{
    Action, Drive, GEMS, JETS, JUMPS, Jet, Lift, MAX_LIFTS, MOTORS, Platforms, RETREATS, ROPES,
    TRAVEL, TURNS,
};

/// The levels above this are left for the pulleys.
const HIGHEST: u8 = 5;
/// A motor's round must be short enough to count ahead.
const MOTOR_TRAVEL: u8 = 2;
/// What a jump back is worth in turns, and a rope that is worked: once a plan is long, it seldom
/// gains another.
const RETREAT_MERIT: usize = 3;
const ROPE_MERIT: usize = 12;
/// More jumps in a row than this are only a walk.
const LONGEST_RUN: usize = 5;
const FIRST_CHANGES: usize = 10;
const TRIES: usize = 600;
/// A course is given up after this many changes that bring it no nearer.
const PATIENCE: usize = 90;
/// About what a plan scores for each of its turns.
const SCORE_PER_TURN: f64 = 1.16;

impl Proposer for Platforms {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (mut best, travel) = (Self::level_row(params, rng), params.get(&TRAVEL));
        // With no errand, a course is done after a change or two, so it starts out uneven.
        for _ in 0..if params.count(&GEMS) == 0 { FIRST_CHANGES } else { 0 } {
            best.shift_end(rng);
            best.vary(travel, rng);
        }
        let (mut survey, mut least, mut gained) = (Survey::default(), usize::MAX, 0);
        let mut are_ropes_used = false;
        for tries in 0..TRIES {
            (tries < gained + PATIENCE).then_some(())?;
            let mut course = best.clone();
            if rng.chance(35) {
                course.shift_end(rng);
            }
            course.vary(travel, rng);
            // Gems would lengthen the plan before it has learnt to use every rope.
            if rng.chance(30) && (params.count(&ROPES) < 2 || are_ropes_used) {
                course.move_gem(params.count(&GEMS), &mut survey, rng);
            }
            if course == best || course.check().is_err() {
                continue;
            }
            let found = survey.shortest(&course);
            fuel.burn(survey.reached().count() as u64).ok()?;
            let Some((plan, is_unique)) = found else { continue };
            let shortfall = course.shortfall(&plan, params);
            if shortfall == 0 && is_unique {
                return Some(course.grounded());
            }
            if shortfall <= least {
                gained = if shortfall < least { tries } else { gained };
                are_ropes_used = course.ropes_worked(&plan).len() > 1;
                (best, least) = (course, shortfall);
            }
        }
        None
    }
}

impl Platforms {
    /// The ropes that a plan works in turn, each by its left lift.
    fn ropes_worked(&self, plan: &[Step]) -> Vec<u8> {
        let worked = plan.iter().filter_map(|&step| Some(self.hauled(step)?.min(step.0.lift)));
        let mut worked = Vec::from_iter(worked);
        worked.dedup();
        worked
    }

    /// How far a plan is from what the knobs ask for.
    fn shortfall(&self, plan: &[Step], params: &Params) -> usize {
        let (turns, retreats) = (params.count(&TURNS), params.count(&RETREATS));
        let ropes = self.lifts.iter().filter(|it| matches!(it.drive, Drive::Rope(_))).count() / 2;
        let mut worked = self.ropes_worked(plan);
        // Ropes must get in each other's way, so that one is worked again after another.
        let untangled = if ropes > 1 { (retreats + 1).saturating_sub(worked.len()) } else { 0 };
        worked.sort_unstable();
        worked.dedup();
        let back = plan.iter().filter(|it| it.1 == BACK).count();
        let walks = plan.chunk_by(|one, other| one.1 == other.1 && one.1 != Action::Wait);
        let walk = walks.map(<[_]>::len).max().filter(|_| ropes > 1).unwrap_or(0);
        // A plan that is much too long belongs to another tier.
        let next = params.tier().and_then(|it| Self::FACTS.ladder.score_floors.get(it.index() + 1));
        let most = next.map_or(turns + 4, |floor| (floor / SCORE_PER_TURN) as usize).max(turns + 1);
        plan.len().abs_diff(plan.len().clamp(turns, most))
            + RETREAT_MERIT * retreats.saturating_sub(back)
            + ROPE_MERIT * (ropes - worked.len() + untangled)
            + walk.saturating_sub(LONGEST_RUN)
    }

    /// Lifts of each kind between two ledges, which can all be crossed without a wait.
    fn level_row(params: &Params, rng: &mut Rng) -> Self {
        let (jumps, ledge) = (params.count(&JUMPS), Lift { lowest: 2, ..Lift::default() });
        let mut lifts: ArrayVec<[Lift; MAX_LIFTS]> = (0..=jumps).map(|_| ledge).collect();
        let mut shafts = rng.shuffled(1..jumps);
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
        for at in rng.shuffled(1..jumps).into_iter().take(params.count(&JETS)) {
            let period = rng.range(2..=4) as u8;
            lifts[at].jet = Some(Jet { level: rng.range(2..=3) as u8, period, phase: 0 });
        }
        Self { lifts }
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

    /// Puts a gem at one of the places that take longest to get to, in place of another if need be.
    fn move_gem(&mut self, most: usize, survey: &mut Survey, rng: &mut Rng) {
        if most == 0 {
            return;
        }
        let mut shafts = rng.shuffled(self.gems_left(self.start()));
        shafts
            .drain((most - 1).min(shafts.len())..)
            .for_each(|at| self.lifts[usize::from(at)].gem = None);
        let mut bare = self.clone();
        bare.lifts.iter_mut().for_each(|lift| lift.gem = None);
        if let Some(&(shaft, level)) = rng.pick(bare.places(survey).iter().rev().take(2)) {
            self.lifts[usize::from(shaft)].gem = Some(level);
        }
    }

    /// The shafts and levels that can be reached only after a shaft beyond them, the nearest first.
    fn places(&self, survey: &mut Survey) -> Vec<(u8, u8)> {
        survey.spread(self, false);
        let (mut levels, mut late, mut furthest) = ([0_u8; MAX_LIFTS], Vec::new(), 0);
        for rider in survey.reached() {
            let (seen, level) = (&mut levels[usize::from(rider.lift)], self.level(rider));
            late.extend(
                (*seen >> level & 1 == 0 && rider.lift < furthest).then_some((rider.lift, level)),
            );
            (*seen, furthest) = (*seen | 1 << level, furthest.max(rider.lift));
        }
        late
    }

    /// Raises or lowers all the lifts from one onward, which changes only the jump to the first.
    fn shift_end(&mut self, rng: &mut Rng) {
        let (first, by) = (rng.below(self.lifts.len()), rng.sign() as i8);
        for lift in &mut self.lifts[first..] {
            lift.lowest = lift.lowest.saturating_add_signed(by).min(HIGHEST - lift.travel);
            lift.gem = lift.gem.map(|level| level.saturating_add_signed(by).min(HIGHEST));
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
