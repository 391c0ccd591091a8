//! How hard the openings are to foresee; the next valve, and what it does for the tanks beside it.

use puzzlewright_kit::frames::shortest_plan::{Moves, Plan, Planner};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::search::StateMap;

use super::{Action, CHECK_VALVES, Fitting, Fluids, LEVELLING, Litres, MAX_TANKS, SPILLING};

/// Effort for each tank, each special fitting, and each opening that takes a tank from its mark.
const TANK_EFFORT: f64 = 0.4;
const FITTING_EFFORT: f64 = 1.5;
const DETOUR_EFFORT: f64 = 0.5;

impl Planner for Fluids {
    fn looks_away(&self, _: &Self::Search, litres: &Litres) -> Option<u32> {
        Some(self.litres_astray(litres))
    }

    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        let [one_way, overflows] = [Fitting::OneWay, Fitting::Overflow].map(|it| self.count(it));
        let astray = |litres: &Litres, tank: usize| litres[tank].abs_diff(self.marks[tank]);
        let detours = plan.steps().filter(|(before, _, after)| {
            (0..MAX_TANKS).any(|tank| astray(after, tank) > astray(before, tank))
        });
        let score = plan.moves.len() as f64
            + TANK_EFFORT * self.tanks.len() as f64
            + FITTING_EFFORT * (one_way + overflows) as f64
            + DETOUR_EFFORT * detours.count() as f64;
        let technique = match (one_way, overflows) {
            (0, 0) => LEVELLING,
            (_, 0) => CHECK_VALVES,
            _ => SPILLING,
        };
        let luck = self.chance_from(self.filled, &mut StateMap::default(), fuel)?;
        Some(Grade { technique, luck, ..Grade::new(plan.moves.len() as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let (before, Action::Open(valve), after) = plan.steps().next()?;
        let source = (0..MAX_TANKS).find(|&tank| after[tank] < before[tank])?;
        let sink = (0..MAX_TANKS).find(|&tank| after[tank] > before[tank])?;
        let is_finished =
            |&tank: &usize| plan.steps().all(|(_, _, later)| later[tank] == self.marks[tank]);
        let guidance = match [source, sink].into_iter().find(is_finished) {
            Some(tank) => Phrase::new(
                "fluids.finish",
                "One flow from {source} to {sink} leaves {name} exactly at its mark.",
            )
            .with("name", letter(tank)),
            None if after[sink] > self.marks[sink] => Phrase::new(
                "fluids.relay",
                "{Sink} must first go over its mark, to pass water from {source} along.",
            ),
            None if after[source] < self.marks[source] => Phrase::new(
                "fluids.lend",
                "{Source} must first drop below its mark to feed {sink}, and be filled again later.",
            ),
            None => Phrase::new(
                "fluids.prepare",
                "{Source} must give {sink} water now, while it still stands high enough.",
            ),
        };
        let nudge =
            Phrase::new("fluids.nudge", "Compare tanks {source} and {sink} with their marks.");
        let step = Phrase::new(
            "fluids.step",
            "Open valve {number}: {source} falls to {left} litres, and {sink} rises to {risen}.",
        );
        let number = valve.0 + 1;
        let step =
            step.with("number", number).with("left", after[source]).with("risen", after[sink]);
        let named = |words: Phrase| words.with("source", letter(source)).with("sink", letter(sink));
        let words = Explanation::concluding(named(nudge), named(guidance), named(step));
        let tanks = [source, sink].map(|tank| format!("tank{}", letter(tank)));
        Some(plan.advise(1, words, tanks)?.rests_on([format!("valve{number}")]))
    }

    fn dead_end(&self, _: &Self::Search, litres: &Litres) -> Stuck {
        let shortfall = |&tank: &usize| self.marks[tank].saturating_sub(litres[tank]);
        let name = letter((0..self.tanks.len()).max_by_key(shortfall).unwrap_or(0));
        let why = Phrase::new(
            "fluids.spent",
            "Water cannot run uphill: no order of valves now brings {name} and the rest to their marks.",
        );
        Stuck::at(format_args!("tank{name}"), why.with("name", name))
    }
}

/// By position: the chance of winning from it.
type Chances = StateMap<Litres, f64>;

impl Fluids {
    pub(super) fn litres_astray(&self, litres: &Litres) -> u32 {
        litres.iter().zip(self.marks).map(|(held, mark)| u32::from(held.abs_diff(mark))).sum()
    }

    pub(super) fn count(&self, fitting: Fitting) -> usize {
        self.pipes.iter().filter(|pipe| pipe.fitting == fitting).count()
    }

    /// The exact chance that opening valves at random ever wins. Water never comes back to where
    /// it was, so the recursion ends.
    fn chance_from(&self, litres: Litres, known: &mut Chances, fuel: &mut Fuel) -> Option<f64> {
        if self.is_goal(&litres) || self.estimate(&litres).is_none() {
            return Some(self.is_goal(&litres).into());
        } else if let Some(&chance) = known.get(&litres) {
            return Some(chance);
        }
        fuel.burn(2 * self.pipes.len() as u64).ok()?;
        let chances = self.options(&litres).map(|(_, next)| self.chance_from(next, known, fuel));
        let chances: Vec<f64> = chances.collect::<Option<_>>()?;
        let chance = chances.iter().sum::<f64>() / chances.len().max(1) as f64;
        Some(*known.entry(litres).or_insert(chance))
    }
}
