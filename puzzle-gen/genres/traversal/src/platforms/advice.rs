//! When to make the next jump, and why not sooner.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::search::Problem;
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::Platforms;
use super::rules::{Action, Rider};
use super::view::lift_id;

impl Adviser for Platforms {
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(
        &self,
        rider: &Rider,
        (): &mut (),
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let plan = moves::shortest_plan(self, rider, fuel, || {
            (
                Phrase::new("platforms.doomed", "Whatever you do now ends in a fall or a flame."),
                lift_id(rider.lift),
            )
        })?;
        let waits = plan.iter().position(|&action| action != Action::Wait).ok_or(Stuck::Unsure)?;
        let trail = moves::trail(self, *rider, &plan[..=waits]);
        let (from, to) = (trail[waits], trail[waits + 1]);

        let is_tempted =
            trail[..waits].iter().any(|at| self.after(at, Action::JumpRight).is_some());
        let guidance = match (plan[waits], is_tempted) {
            (Action::JumpLeft, _) => Phrase::new(
                "platforms.retreat",
                "You must fall back to lift {to} for a while. Count turns until you can land there.",
            ),
            (_, true) => Phrase::new(
                "platforms.restraint",
                "The first safe jump to {to} leads into a flame later. Count turns to a later one.",
            ),
            (_, false) => Phrase::new(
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
        let target = Phrase::new("platforms.name", "platform {number}").with("number", to.lift + 1);
        let words = Explanation {
            nudge: Phrase::new("platforms.nudge", "Watch {to}.").with("to", target.clone()),
            guidance: guidance.with("to", target.clone()),
            step: step
                .with("waits", waits)
                .with("to", target)
                .with("takeoff", self.level(from) + 1)
                .with("landing", self.level(to) + 1),
        };
        Ok(words
            .advise(AdviceKind::Next)
            .look_at([lift_id(to.lift)])
            .rests_on([from.lift, to.lift].map(lift_id))
            .play(&plan[..=waits]))
    }
}
