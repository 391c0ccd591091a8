//! Lists the levels of each lift's round, and tries every action on every turn.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::frames::shortest_plan::play_greedily;

use super::{CYCLE, Drive, Lift, Platforms};

fn height(lift: Lift, turn: u8) -> u8 {
    let round = (0..=lift.travel).chain((1..lift.travel).rev());
    lift.lowest + round.cycle().nth((lift.phase + turn).into()).unwrap()
}

impl CrossCheck for Platforms {
    fn recount(&self) -> Recount {
        let (lifts, all) = (&self.lifts, 0..self.lifts.len());
        let is_timed = |it: &Lift| it.jet.is_some() || it.drive == Drive::Motor && it.travel > 0;
        let cycle = if lifts.iter().any(is_timed) { CYCLE } else { 1 };
        let gems = lifts.iter().map(|lift| lift.gem).collect();
        let start = (0, 0, lifts.iter().map(|&lift| height(lift, 0)).collect(), gems);
        let is_across = |(at, _, _, gems): &(usize, u8, Vec<u8>, Vec<Option<u8>>)| {
            *at == lifts.len() - 1 && gems.iter().all(Option::is_none)
        };
        brute_force::shortest_plans(
            start,
            SamePlan::InOrder,
            is_across,
            |(from, turn, levels, gems)| {
                let (from, can_sink) = (*from, levels[*from] > lifts[*from].lowest);
                let go = |to: usize| {
                    let level = |at: usize| match lifts[at].drive {
                        Drive::Motor => height(lifts[at], turn + 1),
                        Drive::Balloon if at == from && at == to => {
                            (levels[at] + 1).min(lifts[at].lowest + lifts[at].travel)
                        }
                        Drive::Balloon => lifts[at].lowest,
                        Drive::Rope(_) if to != from || !can_sink => levels[at],
                        Drive::Rope(twin) => {
                            levels[at] + u8::from(usize::from(twin) == from) - u8::from(at == from)
                        }
                    };
                    let burns = lifts[to].jet.is_some_and(|jet| {
                        jet.level == level(to) && (jet.phase + turn + 1).is_multiple_of(jet.period)
                    });
                    let lands = to == from || [level(to), level(to) + 1].contains(&levels[from]);
                    let mut gems = gems.clone();
                    gems[to].take_if(|gem| *gem == level(to));
                    let after = (to, (turn + 1) % cycle, all.clone().map(level).collect(), gems);
                    (lands && !burns).then_some((to, after))
                };
                all.clone().filter(|to| to.abs_diff(from) <= 1).filter_map(go).collect()
            },
        )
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
        format!("{:?}", self.lifts)
    }
}

impl DepthCheck for Platforms {
    const LAZY_WAY: &str = "take the first safe jump forward";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }
}

#[test]
fn a_lift_goes_up_and_comes_back() {
    let lift = Lift { lowest: 1, travel: 2, ..Lift::default() };
    assert_eq!([0, 1, 2, 3, 4, CYCLE].map(|turn| lift.level(turn)), [1, 2, 3, 2, 1, 1]);
}
