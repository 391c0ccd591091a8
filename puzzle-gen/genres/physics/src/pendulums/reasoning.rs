//! Swings every setting for the proof. A person finds a length from the time between the gates, and
//! then the release by counting back.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, eliminate, sweep};

use super::swing::{Dials, cord_used, length, quarter};
use super::view::gate_name;
use super::{Gate, MAX_PENDULUMS, PERIOD, Pendulums, SHARING, TIMING};

const FUEL_PER_SWING: u64 = 4;
/// Effort for each dial, each gate, and each pendulum that its gates alone do not settle.
const DIAL_EFFORT: f64 = 1.0;
const GATE_EFFORT: f64 = 0.5;
const CORD_EFFORT: f64 = 3.0;

impl Tutor for Pendulums {
    type Why = ();

    const READY: Phrase =
        Phrase::new("pendulums.ready", "Every bob will meet its gates, so let them swing.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<()>, OutOfFuel> {
        let mut fits = [const { Vec::new() }; MAX_PENDULUMS];
        let mut counts = [1; MAX_PENDULUMS];
        for (pendulum, &gates) in self.gates.iter().enumerate() {
            fits[pendulum] = self.fits(gates);
            counts[pendulum] = fits[pendulum].len() as u8;
        }
        let chosen = |picks: [u8; MAX_PENDULUMS]| {
            fits.iter()
                .zip(picks)
                .filter_map(|(fits, pick)| fits.get(pick as usize).copied())
                .collect::<Vec<_>>()
        };
        let uses_the_cord =
            |settings: &Vec<Dials>| self.cord.is_none_or(|cord| cord == cord_used(settings));
        fuel.burn(FUEL_PER_SWING * self.settings_each() * self.gates.len() as u64)?;
        let all = sweep::settings(counts).map(chosen);
        let verdict = eliminate::verdict(all, uses_the_cord, |settings| settings.concat(), fuel);
        // The pendulums that need no help from the cord come first.
        let mut order: Vec<usize> = (0..self.gates.len()).collect();
        order.sort_by_key(|&pendulum| counts[pendulum]);
        Ok(Study::new(verdict, |answer| {
            let lesson = |it: usize| {
                Lesson::of([2 * it, 2 * it + 1].map(|slot| (slot, answer[slot])), 0.0, ())
            };
            Some(order.into_iter().map(lesson).collect())
        }))
    }

    fn grade(&self, _: &[u8], of_lessons: Grade) -> Grade {
        let tied = self.gates.iter().filter(|&&gates| self.fits(gates).len() > 1).count();
        let gates: usize = self.gates.iter().map(|&gates| self.schedule(gates).count()).sum();
        let dials = self.gates.len() * (1 + usize::from(self.has_timers));
        let score =
            DIAL_EFFORT * dials as f64 + GATE_EFFORT * gates as f64 + CORD_EFFORT * tied as f64;
        let technique = match (tied, self.has_timers) {
            (0, false) => PERIOD,
            (0, true) => TIMING,
            _ => SHARING,
        };
        let answers = libm::pow(self.settings_each() as f64, self.gates.len() as f64);
        Grade { score, technique, ..of_lessons }.one_in(answers)
    }

    fn explain(&self, lesson: &Lesson<()>, _: Sheet<Self>) -> Advice<Explanation> {
        let (pendulum, dials) = (lesson.slots[0].0 / 2, [0, 1].map(|dial| lesson.slots[dial].1));
        let (gates, name, leg) = (self.gates[pendulum], letter(pendulum), quarter(dials));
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
        let timing = self.schedule(gates).next().filter(|_| self.has_timers).map(|(first, gate)| {
            let timing = Phrase::new("pendulums.timing", "To reach the {gate} gate on beat {first}, count back {legs} {legs:leg|legs}: release it on beat {beat}.");
            timing.with("gate", gate_name(gate)).with("first", first).with("legs", (first - dials[1]) / leg).with("beat", dials[1])
        });
        let nudge =
            Phrase::new("pendulums.nudge", "Look at the timetable of {name}.").with("name", name);
        let conclusion = Phrase::sentences([choice].into_iter().chain(timing));
        (Explanation::concluding(nudge, guidance, conclusion).advise(AdviceKind::Next))
            .look_at([format!("bob{name}")])
            .rests_on((1..=self.bells.len()).map(|bell| format!("bell{name}{bell}")))
    }
}

impl Pendulums {
    fn settings_each(&self) -> u64 {
        self.positions().map(u64::from).iter().product()
    }
}
