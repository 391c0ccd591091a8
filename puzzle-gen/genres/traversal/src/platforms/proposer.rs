//! Starts from a level row of lifts, and shifts them about until the way across has errands in it.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::shortest_plan::{Moves, Plan, grow};
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use puzzlewright_solver::search::StateMap;
use tinyvec::ArrayVec;

use super::rules::BACK;
use super::{
    Action, Drive, GEMS, JETS, JUMPS, Jet, Lift, MAX_LIFTS, MOTORS, Platforms, RETREATS, ROPES,
    TRAVEL, TURNS,
};

/// The levels above this are left for the pulleys.
const HIGHEST: u8 = 5;
/// A motor's round must be short enough to count ahead.
const MOTOR_TRAVEL: u8 = 2;
/// A jump back, or a rope that is worked, is worth this many turns.
const RETREAT_MERIT: usize = 3;
const FIRST_CHANGES: usize = 10;

impl Proposer for Platforms {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (turns, retreats) = (params.count(&TURNS), params.count(&RETREATS));
        let (mut course, travel) = (Self::level_row(params, rng), params.get(&TRAVEL));
        let drives = Vec::from_iter(course.lifts.iter().map(|it| it.drive));
        // Every rope must be worked.
        let ropes = drives.iter().filter(|it| matches!(it, Drive::Rope(_))).count() / 2;
        let merit = |plan: &Plan<Self>| {
            let mut worked =
                Vec::from_iter(plan.steps().filter_map(|(from, action, _)| {
                    match drives[usize::from(from.lift)] {
                        Drive::Rope(twin) if action == Action::Wait => Some(twin.min(from.lift)),
                        _ => None,
                    }
                }));
            worked.sort_unstable();
            worked.dedup();
            let back = plan.moves.iter().filter(|&&action| action == BACK).count();
            // A plan that is much too long belongs to another tier.
            let excess = plan.moves.len().saturating_sub(turns + 2).min(turns);
            plan.moves.len().min(turns) + RETREAT_MERIT * (back.min(retreats) + worked.len())
                - excess
        };
        // With no errand, a course is done after a change or two, so it starts out uneven.
        for _ in 0..if params.count(&GEMS) == 0 { FIRST_CHANGES } else { 0 } {
            course.shift_end(rng);
            course.vary(travel, rng);
        }
        let change = |course: &mut Self| {
            if rng.chance(35) {
                course.shift_end(rng);
            }
            course.vary(travel, rng);
            if rng.chance(30) {
                course.move_gem(params.count(&GEMS), rng);
            }
        };
        grow(course, turns + RETREAT_MERIT * (retreats + ropes), fuel, merit, change)
            .map(Self::grounded)
    }
}

impl Platforms {
    /// Lifts of each kind between two ledges, which can all be crossed without a wait.
    fn level_row(params: &Params, rng: &mut Rng) -> Self {
        let (jumps, ledge) = (params.count(&JUMPS), Lift { lowest: 2, ..Lift::default() });
        let mut lifts: ArrayVec<[Lift; MAX_LIFTS]> = (0..=jumps).map(|_| ledge).collect();
        let shafts = rng.shuffled(1..jumps);
        let (roped, rest) = shafts.split_at(2 * params.count(&ROPES).min(shafts.len() / 2));
        for &[one, other] in roped.as_chunks().0 {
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
    fn move_gem(&mut self, most: usize, rng: &mut Rng) {
        let mut shafts = rng.shuffled(self.gems_left(self.start()));
        shafts
            .drain(most.saturating_sub(1).min(shafts.len())..)
            .for_each(|at| self.lifts[usize::from(at)].gem = None);
        let mut bare = self.clone();
        bare.lifts.iter_mut().for_each(|lift| lift.gem = None);
        if let Some(&(shaft, level)) = rng.pick(bare.places().iter().rev().take(most.min(1) * 2)) {
            self.lifts[usize::from(shaft)].gem = Some(level);
        }
    }

    /// The shafts and levels that can be reached only after a shaft beyond them, the nearest first.
    fn places(&self) -> Vec<(u8, u8)> {
        let (mut reached, mut seen) =
            (vec![self.start()], StateMap::from_iter([(self.start(), ())]));
        let (mut places, mut late, mut furthest, mut at) = (Vec::new(), Vec::new(), 0, 0);
        while let Some(&rider) = reached.get(at) {
            let place = (rider.lift, self.level(rider));
            if !places.contains(&place) {
                places.push(place);
                late.extend((rider.lift < furthest).then_some(place));
            }
            let fresh =
                self.options(&rider).map(|it| it.1).filter(|it| seen.insert(*it, ()).is_none());
            reached.extend(fresh);
            (furthest, at) = (furthest.max(rider.lift), at + 1);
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
