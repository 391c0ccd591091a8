//! Lists the levels of each lift's round, and tries every action on every turn.

use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::{CYCLE, Lift, Platforms};

fn height(lift: Lift, turn: u8) -> u8 {
    let round = (0..=lift.travel).chain((1..lift.travel).rev());
    lift.lowest + round.cycle().nth((lift.phase + turn).into()).unwrap()
}

impl CrossCheck for Platforms {
    fn recount(&self) -> Recount {
        let is_across = |&(at, _): &(usize, u8)| at == self.lifts.len() - 1;
        brute_force::shortest_plans((0, 0), SamePlan::InOrder, is_across, |&(from, turn)| {
            let takeoff = height(self.lifts[from], turn);
            let survives = |&to: &usize| {
                let (lift, landing) = (self.lifts[to], height(self.lifts[to], turn + 1));
                let burns = lift.jet.is_some_and(|jet| {
                    jet.level == landing && (jet.phase + turn + 1).is_multiple_of(jet.period)
                });
                !burns && (to == from || [landing, landing + 1].contains(&takeoff))
            };
            let within_reach = (0..self.lifts.len()).filter(|to| to.abs_diff(from) <= 1);
            within_reach.filter(survives).map(|to| (to, (to, (turn + 1) % CYCLE))).collect()
        })
    }

    /// With a twin for the first lift, there is often more than one moment to change over.
    fn loosened(&self) -> Vec<Self> {
        let mut doubled = self.clone();
        doubled.lifts.insert(0, self.lifts[0]);
        vec![doubled]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.lifts)
    }
}

#[test]
fn a_lift_goes_up_and_comes_back() {
    let lift = Lift { lowest: 1, travel: 2, phase: 0, jet: None };
    assert_eq!([0, 1, 2, 3, 4, CYCLE].map(|turn| lift.level(turn)), [1, 2, 3, 2, 1, 1]);
}
