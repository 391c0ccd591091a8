//! Types every action in every state.

use puzzlewright_kit::conformance::{CrossCheck, brute_force};

use super::{CYCLE, Lift, Platforms};

impl CrossCheck for Platforms {
    fn recount(&self) -> Option<u8> {
        brute_force::shortest_plays(
            self,
            false,
            &["wait", "jump left", "jump right"].map(|action| vec![action.into()]),
        )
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
