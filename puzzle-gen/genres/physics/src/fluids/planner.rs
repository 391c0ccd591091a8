//! How hard the openings are to foresee; the next valve, and what it does for the tanks beside it.

use std::collections::BTreeSet;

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
/// The most positions that are looked through to show that a puzzle is lost.
const MOST_FUTURES: usize = 5_000;

const SPENT: Phrase = Phrase::new(
    "fluids.spent",
    "No order of valves now brings all the tanks to their marks at once.",
);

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
        let rightward = if source < sink { 1 } else { -1 };
        let [due, flow] = [&self.marks, &after]
            .map(|end| rightward * Self::crossing(source.min(sink), &before, end));
        let beyond = |tank: usize, other: usize| {
            (2 * tank).checked_sub(other).filter(|&it| it < self.tanks.len())
        };
        let behind = if source < sink { 0..source + 1 } else { source..self.tanks.len() };
        let side = match behind.len() {
            1 => Phrase::new("fluids.side.alone", "{source} has"),
            _ => Phrase::new("fluids.side", "Together, {tanks} have")
                .with_list("tanks", behind.clone().map(letter)),
        };
        let sum = match due {
            1.. => Phrase::new(
                "fluids.due",
                "{side} {due} {due:litre|litres} too many, which must cross to {sink}.",
            )
            .with("due", due),
            _ => Phrase::new("fluids.none-due", "{side} nothing to spare for {sink}."),
        };
        let sum = sum.with("side", side.with("source", letter(source)));
        // What the extra water is for shows in the next flow that either tank has a part in.
        let next = plan.steps().skip(1).find_map(|(then, _, later)| {
            let partner = |tank: usize, other| {
                beyond(tank, other).filter(|&it| later[it] != then[it] && later[tank] != then[tank])
            };
            let partners = (partner(sink, source), partner(source, sink));
            [source, sink].iter().any(|&it| later[it] != then[it]).then_some(partners)
        });
        let why = match [source, sink].into_iter().find(is_finished) {
            Some(tank) => {
                Phrase::new("fluids.finish", "One flow now leaves {name} at its mark for good.")
                    .with("name", letter(tank))
            }
            None if flow > due => match next.unwrap_or_default() {
                (Some(other), _) => Phrase::new(
                    "fluids.return.higher",
                    "But send extra, so that {sink} stands higher for its next flow, with {other}. The extra comes back later.",
                )
                .with("other", letter(other)),
                (_, Some(other)) => Phrase::new(
                    "fluids.return.lower",
                    "But send extra, so that {source} stands lower for its next flow, with {other}. The extra comes back later.",
                )
                .with("other", letter(other)),
                _ => Phrase::new(
                    "fluids.return",
                    "But send extra, and take it back once the levels on either side have changed.",
                ),
            },
            None if after[sink] > self.marks[sink] => Phrase::new(
                "fluids.relay",
                "Let {sink} go over its mark for now: it passes the water on later.",
            ),
            None if after[source] < self.marks[source] => Phrase::new(
                "fluids.lend",
                "Let {source} drop below its mark for now: it is filled again later.",
            ),
            None if flow == due => Phrase::new("fluids.all", "One valve sends just that much now."),
            None => Phrase::new(
                "fluids.part",
                "Send some now, and the rest when the levels have changed.",
            ),
        };
        let nudge =
            Phrase::new("fluids.nudge", "Compare tanks {source} and {sink} with their marks.");
        let step = Phrase::new(
            "fluids.step",
            "Open valve #{number}, which sends {flow} from {source} to {sink}.",
        );
        let number = valve.0 + 1;
        let step = step.with("number", number).with("flow", flow);
        let named = |words: Phrase| words.with("source", letter(source)).with("sink", letter(sink));
        let guidance = Phrase::sentences([named(sum), named(why)]);
        let words = Explanation::concluding(named(nudge), guidance, named(step));
        let tanks = behind.chain([sink]).map(|tank| format!("tank{}", letter(tank)));
        Some(plan.advise(1, words, tanks)?.rests_on([format!("valve{number}")]))
    }

    fn dead_end(&self, _: &Self::Search, litres: &Litres) -> Stuck {
        let (why, tank) = self.loss(litres).unwrap_or((SPENT, None));
        let focus = tank.map(|it| format!("tank{}", letter(it)));
        Stuck::DeadEnd { why, focus: focus.into_iter().collect() }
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

    /// Why no openings can win, if that is so, with any tank that cannot reach its mark even alone.
    pub(super) fn loss(&self, litres: &Litres) -> Option<(Phrase, Option<usize>)> {
        let (mut seen, mut waiting) = (BTreeSet::from([*litres]), vec![*litres]);
        while let Some(next) = waiting.pop() {
            if self.is_goal(&next) || seen.len() > MOST_FUTURES {
                return self.estimate(litres).is_none().then_some((SPENT, None));
            }
            waiting.extend(self.options(&next).map(|it| it.1).filter(|&it| seen.insert(it)));
        }
        let is_lost = |&tank: &usize| seen.iter().all(|it| it[tank] != self.marks[tank]);
        let tank = (0..self.tanks.len()).find(is_lost);
        let lost = Phrase::new(
            "fluids.lost",
            "Water cannot run back uphill, so {name} can no longer reach its mark.",
        );
        Some((tank.map_or(SPENT, |it| lost.with("name", letter(it))), tank))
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
