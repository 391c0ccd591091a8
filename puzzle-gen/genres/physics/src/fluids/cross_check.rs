//! Opens every valve in every state, and checks the flow against the textbook.

use puzzlewright_kit::conformance::{CrossCheck, brute_force};
use tinyvec::ArrayVec;

use super::rules::Open;
use super::{Fitting, Fluids, MAX_PIPES, Pipe, Tank};

impl CrossCheck for Fluids {
    fn recount(&self) -> Option<u8> {
        let actions: Vec<_> =
            self.valves().map(|(number, _)| vec![Open(number).to_string()]).collect();
        brute_force::shortest_plays(self, true, Some(&actions).filter(|_| self.tanks.len() < 5)?)
    }

    /// With a twin for each pipe, either will do.
    fn loosened(&self) -> Vec<Self> {
        let pipes = self.pipes.iter().chain(&self.pipes).copied().take(MAX_PIPES).collect();
        vec![Self { pipes, ..self.clone() }]
    }

    fn essence(&self) -> String {
        let tanks = self.tanks.iter().zip(self.filled.iter().zip(self.marks));
        let forward: Vec<_> = tanks.map(|tank| format!("{tank:?}")).collect();
        forward.concat().min(forward.into_iter().rev().collect())
    }
}

#[test]
fn joined_vessels_come_level_and_keep_their_volume() {
    let flow = |height, fitting, from, to| {
        let tanks =
            [Tank { floor: 0, width: 1 }, Tank { floor: 2, width: 3 }].into_iter().collect();
        let filled = [10, 0, 0, 0, 0, 0, 0];
        let fluids = Fluids { tanks, pipes: ArrayVec::new(), filled, marks: filled };
        fluids.settle(filled, Some(Pipe { from, to, height, fitting }))[..2].to_vec()
    };
    assert_eq!(flow(2, Fitting::Valve, 1, 0), [4, 6], "both surfaces stand at height 4");
    assert_eq!(flow(7, Fitting::Valve, 0, 1), [7, 3], "a tank drains no lower than its pipe");
    assert_eq!(flow(2, Fitting::OneWay, 1, 0), [10, 0]);
}
