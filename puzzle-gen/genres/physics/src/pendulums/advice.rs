//! A pendulum's length from the time between its gates, and then its release by counting back.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::rules::{Action, State};
use super::swing::{Dials, length, quarter};
use super::view::gate_name;
use super::{Gate, Pendulums};

impl Adviser for Pendulums {
    type Guide = Vec<Dials>;

    fn guide(&self, fuel: &mut Fuel) -> Vec<Dials> {
        self.prove(fuel).any().unwrap_or_default()
    }

    fn advise(
        &self,
        state: &State,
        answer: &mut Vec<Dials>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        if answer.is_empty() {
            return Err(Stuck::Unsure);
        }
        let unset: Vec<usize> =
            (0..answer.len()).filter(|&it| state.settings[it] != answer[it]).collect();
        // Mistakes come first, and then the pendulums that need no help from the cord.
        let urgency = |&it: &usize| (state.settings[it] == [0, 0], self.fits(self.gates[it]).len());
        let Some(pendulum) = unset.iter().copied().min_by_key(urgency) else {
            let ready =
                Phrase::new("pendulums.ready", "Every bob will meet its gates, so let them swing.");
            return Ok(Explanation::ready(ready).play([Action::Swing]));
        };
        let (now, dials, name) = (state.settings[pendulum], answer[pendulum], letter(pendulum));
        let is_mistake = (0..2).any(|dial| now[dial] != 0 && now[dial] != dials[dial]);
        let words = self.explain(pendulum, dials).ok_or(Stuck::Unsure)?;
        let settings = (0..2).filter(|&dial| now[dial] != dials[dial]).map(|dial| Action::Set {
            pendulum,
            dial,
            to: dials[dial],
        });
        Ok(words
            .advise(if is_mistake { AdviceKind::Mistake } else { AdviceKind::Next })
            .look_at([format!("bob{name}")])
            .rests_on((1..=self.bells.len()).map(|bell| format!("bell{name}{bell}")))
            .play(settings.chain((unset.len() == 1).then_some(Action::Swing))))
    }
}

impl Pendulums {
    fn explain(&self, pendulum: usize, dials: Dials) -> Option<Explanation> {
        let (gates, name, leg) = (self.gates[pendulum], letter(pendulum), quarter(dials));
        let (first, gate) = self.schedule(gates).next()?;
        let release = (!self.has_timers).then_some((0, Gate::Left));
        let stops: Vec<_> = release.into_iter().chain(self.schedule(gates)).collect();
        let spans = stops.windows(2).map(|pair| {
            let span = Phrase::new("pendulums.span", "{from} to {to} in {beats} beats");
            span.with("from", gate_name(pair[0].1))
                .with("to", gate_name(pair[1].1))
                .with("beats", pair[1].0 - pair[0].0)
        });
        let guidance = match stops.len() {
            1 => Phrase::new(
                "pendulums.lone",
                "{Name} has only one gate, so the cord must settle its length.",
            ),
            _ => Phrase::new(
                "pendulums.guidance",
                "{Name} must go {spans}. Find a leg time that fits a whole number of legs and ends at the right gate.",
            ),
        };
        let guidance = guidance.with("name", name).with_list("spans", spans);

        let lengths: BTreeSet<u8> = self.fits(gates).into_iter().map(length).collect();
        let choice = match lengths.len() {
            1 => Phrase::new(
                "pendulums.only",
                "Within the range of its dials, only legs of {leg} beats fit, so its length is {length}.",
            ),
            _ => Phrase::new(
                "pendulums.shared",
                "Lengths {lengths} fit its gates, but only {length}, with legs of {leg} beats, lets all the lengths add up to the cord.",
            ),
        };
        let choice =
            choice.with("leg", leg).with("length", length(dials)).with_list("lengths", lengths);
        let timing = self.has_timers.then(|| {
            let timing = Phrase::new("pendulums.timing", "To reach the {gate} gate on beat {first}, count back {legs} {legs:leg|legs}: release it on beat {beat}.");
            timing.with("gate", gate_name(gate)).with("first", first).with("legs", (first - dials[1]) / leg).with("beat", dials[1])
        });
        let nudge =
            Phrase::new("pendulums.nudge", "Look at the timetable of {name}.").with("name", name);
        let conclusion = Phrase::sentences([choice].into_iter().chain(timing));
        Some(Explanation::concluding(nudge, guidance, conclusion))
    }
}
