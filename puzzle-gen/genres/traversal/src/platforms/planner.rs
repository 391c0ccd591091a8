//! How much looking ahead the way across takes; when to make the next jump, and why not sooner.

use puzzlewright_kit::frames::shortest_plan::{Moves, Plan, Planner};
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};

use super::rules::{BACK, FORWARD};
use super::view::lift_id;
use super::{Action, CYCLE, MAX_LIFTS, Platforms, Rider};

const WAIT_EFFORT: f64 = 0.4;
const JET_EFFORT: f64 = 1.0;
/// Letting a safe jump go by, because it leads into a flame later.
const RESTRAINT_EFFORT: f64 = 2.0;

impl Planner for Platforms {
    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let waits = plan.moves.iter().filter(|&&action| action == Action::Wait).count();
        let jumps = plan.moves.len() - waits;
        let score = jumps as f64
            + WAIT_EFFORT * waits as f64
            + JET_EFFORT * self.lifts.iter().filter_map(|lift| lift.jet).count() as f64
            + RESTRAINT_EFFORT * plan.steps().filter(|it| self.holds_back(it)).count() as f64;
        Some(Grade::new(jumps as u32, score).one_in(1.0 / self.chance_of_a_blind_run()))
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let waits = plan.moves.iter().position(|&action| action != Action::Wait)?;
        let (from, jump, to) = plan.steps().nth(waits)?;
        let guidance = match plan.steps().take(waits).any(|step| self.holds_back(&step)) {
            _ if jump == BACK => Phrase::new(
                "platforms.retreat",
                "You must fall back to lift {to} for a while. Count turns until you can land there.",
            ),
            true => Phrase::new(
                "platforms.restraint",
                "The first safe jump to {to} leads into a flame later. Count turns to a later one.",
            ),
            false => Phrase::new(
                "platforms.count",
                "Count turns until {to} will be level with your take-off, or one below, and free of flame.",
            ),
        };
        let step = match waits {
            0 => Phrase::new(
                "platforms.now",
                "Jump now: you leave level {takeoff}, and {to} meets you at level {landing}.",
            ),
            _ => Phrase::new(
                "platforms.later",
                "Wait {waits} {waits:turn|turns} and jump: you leave level {takeoff}, and {to} meets you at level {landing}.",
            ),
        };
        let step = step.with("takeoff", self.level(from) + 1).with("landing", self.level(to) + 1);
        let nudge = Phrase::new("platforms.nudge", "Watch {to}.");
        let target = Phrase::new("platforms.name", "platform {number}").with("number", to.lift + 1);
        let [nudge, guidance, step] =
            [nudge, guidance, step.with("waits", waits)].map(|it| it.with("to", target.clone()));
        let advice =
            plan.advise(waits + 1, Explanation { nudge, guidance, step }, [lift_id(to.lift)]);
        Some(advice?.rests_on([lift_id(from.lift)]))
    }

    fn dead_end(&self, _: &Self::Search, rider: &Rider) -> Stuck {
        let why = Phrase::new("platforms.doomed", "Whatever you do now ends in a fall or a flame.");
        Stuck::at(lift_id(rider.lift), why)
    }
}

impl Platforms {
    /// Whether a step lets a safe jump forward go by.
    fn holds_back(&self, (from, action, _): &(Rider, Action, Rider)) -> bool {
        *action != FORWARD && self.after(from, FORWARD).is_some()
    }

    /// The chance that random actions get across before the first fall.
    fn chance_of_a_blind_run(&self) -> f64 {
        let (mut chances, mut won) = ([0.0; MAX_LIFTS], 0.0);
        let last = self.lifts.len() - 1;
        chances[0] = 1.0;
        for turn in (0..CYCLE).cycle().take(2 * usize::from(CYCLE)) {
            let before = std::mem::take(&mut chances);
            for (lift, chance) in (0..).zip(&before[..last]) {
                for (_, next) in self.options(&Rider { lift, turn }) {
                    chances[usize::from(next.lift)] += chance / if lift == 0 { 2.0 } else { 3.0 };
                }
            }
            won += chances[last];
        }
        won
    }
}
