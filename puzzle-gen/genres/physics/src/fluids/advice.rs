//! The next valve, and what it does for the tanks beside it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::search::{Problem, Route};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::view::valve_id;
use super::{Fluids, Litres};

impl Adviser for Fluids {
    type Guide = Route<Self>;

    fn guide(&self, fuel: &mut Fuel) -> Route<Self> {
        moves::route(self, &self.filled, fuel)
    }

    fn knows(&self, litres: &Litres, route: &Route<Self>) -> bool {
        route.knows(litres)
    }

    fn advise(
        &self,
        litres: &Litres,
        route: &mut Route<Self>,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let tanks = 0..self.tanks.len();
        let plan = moves::plan(route, self, litres, fuel, || {
            let short = tanks
                .clone()
                .max_by_key(|&tank| self.marks[tank].saturating_sub(litres[tank]))
                .unwrap_or(0);
            let why = Phrase::new(
                "fluids.spent",
                "Water cannot run uphill: no order of valves now brings {name} and the rest to their marks.",
            );
            (why.with("name", letter(short)), tank_id(short))
        })?;
        let valve = *plan.first().ok_or(Stuck::Unsure)?;
        let after = self.after(litres, valve).ok_or(Stuck::Unsure)?;
        let source = tanks.clone().find(|&tank| after[tank] < litres[tank]).ok_or(Stuck::Unsure)?;
        let sink = tanks.clone().find(|&tank| after[tank] > litres[tank]).ok_or(Stuck::Unsure)?;

        let guidance =
            match [source, sink].into_iter().find(|&tank| after[tank] == self.marks[tank]) {
                Some(tank) => Phrase::new(
                    "fluids.finish",
                    "One flow from {source} to {sink} leaves {name} exactly at its mark.",
                )
                .with("name", letter(tank)),
                None if after[sink] > self.marks[sink] => Phrase::new(
                    "fluids.relay",
                    "{Sink} must first go over its mark, to pass water from {source} along.",
                ),
                None => Phrase::new(
                    "fluids.prepare",
                    "{Source} must give {sink} water now, while it still stands high enough.",
                ),
            };
        let step = Phrase::new(
            "fluids.step",
            "Open valve {number}: {source} falls to {left} litres, and {sink} rises to {risen}.",
        );
        let named = |words: Phrase| words.with("source", letter(source)).with("sink", letter(sink));
        let nudge = named(Phrase::new(
            "fluids.nudge",
            "Compare tanks {source} and {sink} with their marks.",
        ));
        let step = named(step)
            .with("number", valve.0 + 1)
            .with("left", after[source])
            .with("risen", after[sink]);
        let words = Explanation::concluding(nudge, named(guidance), step);
        let ids = [source, sink].map(tank_id);
        Ok(words
            .advise(AdviceKind::Next)
            .look_at(&ids)
            .rests_on(&ids)
            .rests_on([valve_id(valve)])
            .play([valve]))
    }
}

fn tank_id(tank: usize) -> String {
    format!("tank{}", letter(tank))
}
