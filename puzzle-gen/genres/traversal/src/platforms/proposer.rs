//! Adds one lift at a time, keeping each only if there is still one quickest way to it.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::template::{Model, Params, Proposer};
use puzzlewright_solver::Fuel;

use super::rules::{FORWARD, Rider};
use super::{CYCLE, JETS, JUMPS, Jet, LEVELS, Lift, Platforms, TRAVEL};

const TRIES_PER_LIFT: usize = 20;
const MOST_ROUNDS: usize = 80;
/// Longer waits are dull.
const MOST_TURNS_PER_LIFT: usize = 6;
/// A chance to jump that comes again within this many turns would give two ways.
const QUIET_TURNS: u8 = 2;

impl Proposer for Platforms {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (jumps, travel) = (params.count(&JUMPS), params.get(&TRAVEL));
        let jets: Vec<usize> =
            rng.shuffled(1..jumps).into_iter().take(params.count(&JETS)).collect();
        // Each course is one lift longer than the last, and comes with its par.
        let mut courses =
            vec![(Self { lifts: [random_lift(travel, false, rng)].into_iter().collect() }, 0)];
        for _ in 0..MOST_ROUNDS {
            let (course, turns) = courses.last()?;
            let index = course.lifts.len();
            if index > jumps {
                return Some(course.clone());
            }
            let longer = (0..TRIES_PER_LIFT).find_map(|_| {
                let lift = match index == jumps {
                    true => Lift { lowest: rng.below(LEVELS.into()) as u8, ..Lift::default() },
                    false => random_lift(travel, jets.contains(&index), rng),
                };
                course.extended(lift, *turns, fuel)
            });
            match longer {
                Some(longer) => courses.push(longer),
                None => drop(courses.pop()),
            }
        }
        None
    }
}

impl Platforms {
    /// This course, which takes `turns`, with one more lift and its new par, if that plays well.
    fn extended(&self, lift: Lift, turns: usize, fuel: &mut Fuel) -> Option<(Self, usize)> {
        let (mut longer, last) = (self.clone(), self.lifts.len() as u8 - 1);
        longer.lifts.push(lift);
        let can_jump = |turn: usize| {
            let rider = Rider { lift: last, turn: (turn % usize::from(CYCLE)) as u8 };
            longer.after(&rider, FORWARD).is_some()
        };
        let chance = (turns..turns + MOST_TURNS_PER_LIFT).find(|&turn| can_jump(turn))?;
        let is_brief = lift.travel == 0
            || !(1..=QUIET_TURNS).any(|later| can_jump(chance + usize::from(later)));
        let par = is_brief.then(|| longer.prove(fuel).unique())??.len();
        (turns + 2..=turns + 2 * MOST_TURNS_PER_LIFT).contains(&par).then_some((longer, par))
    }
}

fn random_lift(most_travel: i32, has_jet: bool, rng: &mut Rng) -> Lift {
    let travel = rng.range(2..=most_travel) as u8;
    let mut below = |bound: u8| rng.below(bound.into()) as u8;
    let (lowest, phase, period) = (below(LEVELS - travel), below(2 * travel), 2 + below(3));
    let lift = Lift { lowest, travel, phase, jet: None };
    // The jet is timed to meet the lift at some point in the cycle, or it would be mere scenery.
    let turn = below(CYCLE);
    let jet = Jet { level: lift.level(turn), period, phase: (CYCLE - turn) % period };
    Lift { jet: has_jet.then_some(jet), ..lift }
}
