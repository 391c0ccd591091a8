//! Opens every valve in every state, with levels as real numbers, and checks the flow against the
//! textbook.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use tinyvec::ArrayVec;

use super::{Fitting, Fluids, Litres, MAX_PIPES, Pipe, Tank};

impl Fluids {
    /// Runs water a litre at a time, through the first of `channels` in which a litre can leave
    /// its tank no lower than the channel or the other tank.
    fn run(&self, mut litres: Litres, channels: &[Pipe]) -> Litres {
        let surface = |tank: u8, change: f64, litres: &Litres| {
            let Tank { floor, width } = self.tanks[usize::from(tank)];
            f64::from(floor) + (f64::from(litres[usize::from(tank)]) + change) / f64::from(width)
        };
        while let Some(pipe) = channels.iter().find(|pipe| {
            let to_clear = surface(pipe.to, 1.0, &litres).max(pipe.height.into());
            litres[usize::from(pipe.from)] > 0
                && surface(pipe.from, -1.0, &litres) > to_clear - 1e-9
        }) {
            litres[usize::from(pipe.from)] -= 1;
            litres[usize::from(pipe.to)] += 1;
        }
        litres
    }
}

impl CrossCheck for Fluids {
    fn recount(&self) -> Recount {
        let (spouts, valves): (Vec<Pipe>, Vec<Pipe>) =
            self.pipes.iter().partition(|pipe| pipe.fitting == Fitting::Overflow);
        let channels = |&valve: &Pipe| {
            let back = Pipe { from: valve.to, to: valve.from, ..valve };
            let ways = if valve.fitting == Fitting::OneWay { 1 } else { 2 };
            [&spouts, &[valve, back][..ways]].concat()
        };
        let openings: Vec<Vec<Pipe>> = valves.iter().map(channels).collect();
        let is_won = |litres: &Litres| *litres == self.marks;
        brute_force::shortest_plans(self.filled, SamePlan::InAnyOrder, is_won, |&litres| {
            openings.iter().map(|channels| self.run(litres, channels)).enumerate().collect()
        })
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
        fluids.settle(filled, &[], Some(Pipe { from, to, height, fitting }))[..2].to_vec()
    };
    assert_eq!(flow(2, Fitting::Valve, 1, 0), [4, 6], "both surfaces stand at height 4");
    assert_eq!(flow(7, Fitting::Valve, 0, 1), [7, 3], "a tank drains no lower than its pipe");
    assert_eq!(flow(2, Fitting::OneWay, 1, 0), [10, 0]);
}

impl DepthCheck for Fluids {
    const LAZY_WAY: &str = "open the valve that brings the tanks nearest to their marks";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }
}
