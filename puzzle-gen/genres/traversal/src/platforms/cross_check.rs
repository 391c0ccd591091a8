//! Lists the levels of each lift's round, and makes each move out of single turns.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::frames::shortest_plan::play_greedily;

use super::{CYCLE, Drive, Lift, Platforms};

fn height(lift: Lift, turn: u8) -> u8 {
    let round = (0..=lift.travel).chain((1..lift.travel).rev());
    lift.lowest + round.cycle().nth((lift.phase + turn).into()).unwrap()
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Moment {
    at: usize,
    turn: u8,
    levels: Vec<u8>,
    gems: Vec<Option<u8>>,
    crate_on: Option<usize>,
}

/// One turn, which ends on lift `to`.
fn turn(lifts: &[Lift], cycle: u8, now: &Moment, to: usize) -> Option<Moment> {
    let mut next = Moment { at: to, turn: (now.turn + 1) % cycle, ..now.clone() };
    let ridden = lifts.get(to).map(|_| (to == now.at).then_some(to))?;
    for (at, lift) in lifts.iter().enumerate() {
        match lift.drive {
            Drive::Motor => next.levels[at] = height(*lift, now.turn + 1),
            Drive::Balloon if ridden == Some(at) => next.levels[at] = lift.lowest + lift.travel,
            Drive::Balloon => next.levels[at] = lift.lowest,
            Drive::Rope(twin) if ridden == Some(at) => {
                let mut pair = [at, twin.into()];
                pair.sort_by_key(|&it| Some(it) != now.crate_on);
                if now.levels[pair[0]] > lifts[pair[0]].lowest {
                    next.levels[pair[0]] -= 1;
                    next.levels[pair[1]] += 1;
                }
            }
            Drive::Rope(_) => {}
        }
    }
    let level = next.levels[to];
    let burns = lifts[to].jet.is_some_and(|jet| {
        jet.level == level && (jet.phase + now.turn + 1).is_multiple_of(jet.period)
    });
    let lands = to == now.at || [level, level + 1].contains(&now.levels[now.at]);
    next.gems[to].take_if(|gem| *gem == level);
    (lands && !burns && next != *now).then_some(next)
}

impl CrossCheck for Platforms {
    fn recount(&self) -> Recount {
        let lifts = &self.lifts;
        let is_timed = |it: &Lift| it.jet.is_some() || it.drive == Drive::Motor && it.travel > 0;
        let (cycle, longest) =
            if lifts.iter().any(is_timed) { (CYCLE, 1) } else { (1, usize::MAX) };
        let start = Moment {
            at: self.start.into(),
            turn: 0,
            levels: lifts.iter().map(|&lift| height(lift, 0)).collect(),
            gems: lifts.iter().map(|lift| lift.gem).collect(),
            crate_on: self.crate_on.map(usize::from),
        };
        let is_across =
            |it: &Moment| it.at == lifts.len() - 1 && it.gems.iter().all(Option::is_none);
        brute_force::shortest_plans(start, SamePlan::InOrder, is_across, |now| {
            let repeated = |way: isize| {
                let next =
                    move |it: &Moment| turn(lifts, cycle, it, it.at.checked_add_signed(way)?);
                std::iter::successors(next(now), next).take(longest)
            };
            let is_roped = matches!(lifts[now.at].drive, Drive::Rope(_));
            let shifted = match now.crate_on {
                Some(at) => (at == now.at).then_some(None),
                None => (is_roped && self.crate_on.is_some()).then_some(Some(now.at)),
            };
            let shifted = shifted.map(|crate_on| Moment { crate_on, ..now.clone() });
            (-1..=1).flat_map(repeated).chain(shifted).enumerate().collect()
        })
    }

    /// With another step down, there is often more than one way to lose height.
    fn loosened(&self) -> Vec<Self> {
        let lowered = |at: usize| {
            let mut lowered = self.clone();
            lowered.lifts[at].lowest = self.lifts[at].lowest.saturating_sub(1);
            lowered
        };
        (0..self.lifts.len()).map(lowered).collect()
    }

    fn essence(&self) -> String {
        format!("{self:?}")
    }
}

impl DepthCheck for Platforms {
    const LAZY_WAY: &str = "take any gem in reach, or else get as near to the flag as you can";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }
}

#[test]
fn a_lift_goes_up_and_comes_back() {
    let lift = Lift { lowest: 1, travel: 2, ..Lift::default() };
    assert_eq!([0, 1, 2, 3, 4, CYCLE].map(|turn| lift.level(turn)), [1, 2, 3, 2, 1, 1]);
}
