//! How far the way across goes against the urge to press on; the next jump, and the errand it serves.

use puzzlewright_kit::frames::shortest_plan::{PLANNING, Plan, Planner};
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};

use super::view::lift_id;
use super::{Action, Drive, Platforms, Rider};

/// Against 1 for each turn.
const SURPRISE_EFFORT: f64 = 0.3;
/// A random player picks one of three actions, and most wrong ones end in a fall.
const CHANCE_OF_EACH_TURN: f64 = 0.5;

impl Planner for Platforms {
    fn looks_away(&self, _: &Self::Search, rider: &Rider) -> Option<u32> {
        Some(
            (self.lifts.len() - 1 - usize::from(rider.lift) + 2 * self.gems_left(*rider).count())
                as u32,
        )
    }

    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        let jumps = plan.moves.iter().filter(|&&action| action != Action::Wait).count();
        let score = SURPRISE_EFFORT * plan.surprise(1.0, fuel)?.any_plan + plan.moves.len() as f64;
        let answers = libm::pow(CHANCE_OF_EACH_TURN, -(plan.moves.len() as f64));
        Some(Grade { technique: PLANNING, ..Grade::new(jumps as u32, score) }.one_in(answers))
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let waits = plan.moves.iter().position(|&action| action != Action::Wait)?;
        let (from, _, to) = plan.steps().nth(waits)?;
        let (guidance, about) = self.errand(plan);
        // The reason for a ride is given once, when the player is on that platform.
        let is_approach =
            waits == 0 && to.fetched == from.fetched && plan.moves.contains(&Action::Wait);
        let (guidance, about) = match (is_approach, about[0]) {
            (true, lift) => {
                let words = match to.lift == lift && plan.moves.get(1) == Some(&Action::Wait) {
                    true => Phrase::new("platforms.board", "{Lift} is the one to ride next."),
                    false => Phrase::new("platforms.head", "Make your way to {lift}."),
                };
                (words.with("lift", name(lift)), vec![lift])
            }
            (false, _) => (guidance, about),
        };
        let step = match waits {
            0 => Phrase::new("platforms.now", "Jump to {to}."),
            _ => Phrase::new(
                "platforms.later",
                "Wait {waits} {waits:turn|turns}, and jump from level {takeoff} to {to}.",
            ),
        };
        let step = step.with("waits", waits).with("takeoff", self.level(from) + 1);
        let nudge = Phrase::new("platforms.nudge", "Look at {lifts}.");
        let nudge = nudge.with_list("lifts", about.iter().map(|&lift| name(lift)));
        let words = Explanation::concluding(nudge, guidance, step.with("to", name(to.lift)));
        let advice = plan.advise(waits + 1, words, about.into_iter().map(lift_id))?;
        Some(advice.rests_on([from.lift, to.lift].map(lift_id)))
    }

    fn dead_end(&self, _: &Self::Search, rider: &Rider) -> Stuck {
        let why = Phrase::new(
            "platforms.stranded",
            "No way from here fetches all that you need and reaches the flag.",
        );
        Stuck::at(lift_id(rider.lift), why)
    }
}

impl Platforms {
    /// What the plan's next wait is for, and the lifts that it concerns.
    fn errand(&self, plan: &Plan<Self>) -> (Phrase, Vec<u8>) {
        let mut steps = plan.steps().peekable();
        let is_errand = |&(from, action, to): &(Rider, Action, Rider)| {
            action == Action::Wait || to.fetched != from.fetched
        };
        while steps.next_if(|step| !is_errand(step)).is_some() {}
        let Some(&(arrival, first, mut rider)) = steps.peek() else {
            let clear = Phrase::new("platforms.clear", "The way to the flag is clear.");
            return (clear, vec![self.lifts.len() as u8 - 1]);
        };
        while let Some((_, _, to)) = steps.next_if(|step| step.1 == Action::Wait) {
            rider = to;
        }
        let next = steps.next().map_or(rider, |step| step.2);
        if rider.fetched != arrival.fetched {
            let words = match first {
                Action::Wait => {
                    Phrase::new("platforms.ride-to-gem", "{Lift} can carry you to its gem.")
                }
                Action::Jump(_) => {
                    Phrase::new("platforms.gem", "The gem of {lift} is within reach now.")
                }
            };
            return (words.with("lift", name(rider.lift)), vec![rider.lift]);
        }
        let (ridden, before) = (self.lift(rider), arrival);
        let has_moved = self.level(before) != self.level(rider);
        let mut ahead = steps.map(|(_, _, to)| to.lift).chain([next.lift]);
        let twin_is_ahead = ahead.any(|lift| ridden.drive == Drive::Rope(lift));
        let (words, other) = match ridden.drive {
            Drive::Rope(twin) if has_moved && twin_is_ahead => (
                Phrase::new(
                    "platforms.raise",
                    "You will need {other} higher: ride {lift} down, and its rope raises it.",
                ),
                twin,
            ),
            Drive::Rope(_) if has_moved => (
                Phrase::new("platforms.lower", "{Lift} is too far above {other}, so ride it down."),
                next.lift,
            ),
            Drive::Balloon if self.level(rider) > ridden.lowest => (
                Phrase::new(
                    "platforms.climb",
                    "The balloon of {lift} can lift you high enough for {other}.",
                ),
                next.lift,
            ),
            _ => (
                Phrase::new(
                    "platforms.count",
                    "The jump from {lift} to {other} must be timed, so count turns ahead.",
                ),
                next.lift,
            ),
        };
        (words.with("lift", name(rider.lift)).with("other", name(other)), vec![rider.lift, other])
    }
}

fn name(lift: u8) -> Phrase {
    Phrase::new("platforms.name", "platform {number}").with("number", lift + 1)
}
