//! How far the way across goes against the urge to press on; the next leg, and what it is for.

use puzzlewright_kit::frames::shortest_plan::{Moves, PLANNING, Plan, Planner};
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};

use super::rules::BACK;
use super::view::{lift_id, shaft_id};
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
        let score = SURPRISE_EFFORT * plan.surprise(1.0, fuel)?.any_plan + plan.moves.len() as f64;
        let answers = libm::pow(CHANCE_OF_EACH_TURN, -(plan.moves.len() as f64));
        Some(
            Grade { technique: PLANNING, ..Grade::new(self.legs(plan).len() as u32, score) }
                .one_in(answers),
        )
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let steps = Vec::from_iter(plan.steps());
        let (leg, rest) = steps.split_at(*self.legs(plan).first()?);
        let (aim, cure, about) = self.errand(leg, rest)?;
        let runs = leg.chunk_by(|one, other| one.1 == other.1).map(|run| {
            let words = match run[0].1 {
                Action::Wait => Phrase::new("platforms.run.wait", "wait {count}"),
                BACK => Phrase::new("platforms.run.left", "left {count}"),
                Action::Jump(_) => Phrase::new("platforms.run.right", "right {count}"),
            };
            words.with("count", run.len())
        });
        let route = Phrase::new("platforms.route", "From here: {runs}.").with_list("runs", runs);
        let nudge = Phrase::new("platforms.nudge", "Look at {lifts}.");
        let nudge = nudge.with_list("lifts", about.iter().map(|&lift| name(lift)));
        let told = |climb: Option<Phrase>| {
            Phrase::sentences(
                [aim.clone()].into_iter().chain(cure.clone()).chain(climb).chain([route.clone()]),
            )
        };
        let step =
            Some(told(self.ballooning(leg))).filter(Phrase::is_brief).unwrap_or_else(|| told(None));
        // A deck beside the player is the very thing to press, so only its number is marked.
        let decks =
            about.iter().filter(|it| it.abs_diff(plan.state.lift) != 1).map(|&it| lift_id(it));
        let area = decks.chain(about.iter().map(|&it| shaft_id(it)));
        let advice = plan.advise(leg.len(), Explanation { nudge, guidance: aim, step }, area)?;
        Some(advice.rests_on(leg.iter().map(|it| lift_id(it.2.lift))))
    }

    fn dead_end(&self, _: &Self::Search, rider: &Rider) -> Stuck {
        let why = Phrase::new(
            "platforms.stranded",
            "No way from here fetches all that you need and reaches the flag.",
        );
        Stuck::at(lift_id(rider.lift), why)
    }
}

/// A move, between the position before it and the position after.
pub type Step = (Rider, Action, Rider);

impl Platforms {
    /// Where each leg of a plan ends: at a gem, after a ride on a rope, on a balloon that has been
    /// let down, or at the flag.
    pub(super) fn legs(&self, plan: &Plan<Self>) -> Vec<usize> {
        let steps = Vec::from_iter(plan.steps());
        let ends = (1..).zip(&steps).filter(|&(done, &step)| {
            let next = plan.moves.get(done);
            next.is_none()
                || self.lets_down(&steps[..done])
                || step.0.fetched != step.2.fetched
                || self.hauled(step).is_some() && next != Some(&Action::Wait)
        });
        ends.map(|it| it.0).collect()
    }

    /// The twin that a move raises, if it is a ride on a rope.
    pub(super) fn hauled(&self, (from, action, to): Step) -> Option<u8> {
        let Drive::Rope(twin) = self.lift(from).drive else { return None };
        (action == Action::Wait && from.heights != to.heights).then_some(twin)
    }

    /// Whether the last two moves step off a balloon and on again, only so that it drops.
    fn lets_down(&self, steps: &[Step]) -> bool {
        let [.., (high, _, off), (_, _, low)] = *steps else { return false };
        let is_round_trip =
            high.lift == low.lift && off.lift != low.lift && high.fetched == low.fetched;
        is_round_trip
            && self.lift(low).drive == Drive::Balloon
            && self.level(low) < self.level(high)
    }

    /// The first climb by balloon that a leg needs.
    fn ballooning(&self, leg: &[Step]) -> Option<Phrase> {
        let (wait, jump) = leg.windows(2).map(|it| (it[0], it[1])).find(|(wait, jump)| {
            self.lift(wait.0).drive == Drive::Balloon
                && wait.1 == Action::Wait
                && jump.1 != Action::Wait
                && self.level(wait.0) < self.level(jump.2)
        })?;
        let words = Phrase::new(
            "platforms.climb",
            "On the way, the balloon of {lift} lifts you high enough for {other}.",
        );
        Some(words.with("lift", name(wait.0.lift)).with("other", name(jump.2.lift)))
    }

    /// What a leg is for, how it brings that about, and the lifts that it concerns.
    fn errand(&self, leg: &[Step], rest: &[Step]) -> Option<(Phrase, Option<Phrase>, Vec<u8>)> {
        let &last @ (from, _, end) = leg.last()?;
        let at = |words: Phrase, rider: Rider| {
            words.with("lift", name(rider.lift)).with("level", self.level(rider) + 1)
        };
        if self.lets_down(leg) {
            let next = rest.iter().map(|it| it.2.lift).find(|&it| it != end.lift)?;
            let aim = Phrase::new(
                "platforms.too-high",
                "The balloon of {lift} leaves you too high to go on to {other}. How can it be brought down?",
            );
            let cure =
                Phrase::new("platforms.drop", "Step off it, so that it drops, and on again.");
            return Some((
                at(aim, end).with("other", name(next)),
                Some(cure),
                vec![end.lift, next],
            ));
        } else if from.fetched != end.fetched && self.hauled(last).is_some() {
            let aim = Phrase::new(
                "platforms.gem-below",
                "The gem at level {level} hangs below {lift}, so board it from above and ride down.",
            );
            return Some((at(aim, end), None, vec![end.lift]));
        } else if from.fetched != end.fetched {
            let aim = Phrase::new(
                "platforms.gem",
                "The ropes are set for the gem at level {level} of {lift}, so fetch it now.",
            );
            return Some((at(aim, end), None, vec![end.lift]));
        }
        let Some(twin) = self.hauled(last) else {
            let aim = Phrase::new(
                "platforms.clear",
                "No rope need be moved now: only the way to the flag is left.",
            );
            return Some((aim, None, vec![end.lift]));
        };
        // The ride is for the first later move that would go otherwise with the pair as it was.
        let was = leg.iter().rev().take_while(|it| it.1 == Action::Wait).last()?.0;
        let as_it_was = |mut rider: Rider| {
            for lift in [end.lift, twin].map(usize::from) {
                rider.heights = rider.heights.with(lift, was.heights.of(lift));
            }
            rider
        };
        let is_of_pair = |lift| lift == twin || lift == end.lift;
        let mut unmoved =
            rest.iter().take_while(|&&step| !self.hauled(step).is_some_and(is_of_pair));
        let served = unmoved.find(|&&(from, action, to)| {
            self.after(&as_it_was(from), action).is_none_or(|it| it.fetched != to.fetched)
        });
        let (aim, needed) = match served {
            Some(&(from, _, to)) if from.fetched != to.fetched && is_of_pair(to.lift) => (
                Phrase::new(
                    "platforms.for-gem",
                    "To reach its gem, {lift} must be at level {level}.",
                ),
                to,
            ),
            Some(&(from, _, to)) => {
                let words = Phrase::new(
                    "platforms.for-jump",
                    "For the jump from {from} to {to}, {lift} should be at level {level}.",
                );
                let needed = if is_of_pair(to.lift) && to.lift != end.lift || !is_of_pair(from.lift)
                {
                    to
                } else {
                    from
                };
                (words.with("from", name(from.lift)).with("to", name(to.lift)), needed)
            }
            None => (
                Phrase::new(
                    "platforms.for-later",
                    "You will need to board {lift} at level {level}.",
                ),
                end.on(twin),
            ),
        };
        let cure = match needed.lift == twin {
            true => Phrase::new(
                "platforms.raise",
                "Raise it by riding its twin, {lift}, down to level {level}.",
            ),
            false => Phrase::new("platforms.lower", "So ride it down."),
        };
        let mut about = Vec::from_iter(served.into_iter().flat_map(|it| [it.0.lift, it.2.lift]));
        about.extend((!about.contains(&needed.lift)).then_some(needed.lift));
        Some((at(aim, needed), Some(at(cure, end)), about))
    }
}

fn name(lift: u8) -> Phrase {
    Phrase::new("platforms.name", "platform {number}").with("number", lift + 1)
}
