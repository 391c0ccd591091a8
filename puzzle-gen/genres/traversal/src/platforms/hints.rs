//! The next leg of the way across, and what it is for.

use puzzlewright_kit::frames::shortest_plan::{Moves, PLANNING, Plan, Planner};
use puzzlewright_kit::template::{Explanation, Grade, Stuck, first_brief};
use puzzlewright_kit::{Advice, Fuel, Phrase};

use super::rules::{BACK, FORWARD};
use super::view::{lift_id, shaft_id};
use super::{Action, Drive, Platforms, Rider};

/// A random player has several places to press, and most wrong ones end in a fall.
const CHANCE_OF_EACH_MOVE: f64 = 0.5;

pub const STRANDED: Phrase =
    Phrase::new("platforms.stranded", "From here you can no longer get everything to the flag.");

impl Planner for Platforms {
    fn looks_away(&self, _: &Self::Search, rider: &Rider) -> Option<u32> {
        Some(
            (self.lifts.len() - 1 - usize::from(rider.lift) + 2 * self.gems_left(*rider).count())
                as u32,
        )
    }

    /// Runs and rides are whole moves, so each is a choice.
    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let score = plan.moves.len() as f64;
        let answers = libm::pow(CHANCE_OF_EACH_MOVE, -score);
        Some(
            Grade { technique: PLANNING, ..Grade::new(self.legs(plan).len() as u32, score) }
                .one_in(answers),
        )
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let steps = Vec::from_iter(plan.steps());
        let (leg, rest) = steps.split_at(*self.legs(plan).first()?);
        let Purpose { aim, means, lifts: about } = self.purpose(leg, rest)?;
        let runs = leg.chunk_by(|one, other| one.1 == other.1).map(|run| {
            let (_, action, to) = run[run.len() - 1];
            let words = match action {
                Action::Wait => {
                    Phrase::new("platforms.run.wait", "wait {count} {count:turn|turns}")
                        .with("count", run.len())
                }
                Action::Jump(_) | Action::Go(_) => Phrase::new("platforms.run.go", "go to {lift}"),
                Action::Ride(_) => Phrase::new("platforms.run.ride", "ride to level {level}"),
                Action::Take => Phrase::new("platforms.run.take", "take the crate"),
                Action::Drop => Phrase::new("platforms.run.drop", "drop the crate"),
            };
            words.with("lift", column(to.lift)).with("level", self.level(to) + 1)
        });
        let route = Phrase::new("platforms.route", "So {runs}.").with_list("runs", runs);
        let nudge = Phrase::new("platforms.nudge", "Look at {lifts}.");
        let nudge = nudge.with_list("lifts", about.iter().map(|&lift| column(lift)));
        let told = |means: Option<Phrase>| {
            Phrase::sentences([aim.clone()].into_iter().chain(means).chain([route.clone()]))
        };
        let step = first_brief([means, None].map(told));
        let area = about.iter().flat_map(|&it| [lift_id(it), shaft_id(it)]);
        let advice = plan.advise(leg.len(), Explanation { nudge, guidance: aim, step }, area)?;
        Some(advice.rests_on(leg.iter().map(|it| lift_id(it.2.lift))))
    }

    fn dead_end(&self, _: &Self::Search, rider: &Rider) -> Stuck {
        Stuck::at(lift_id(rider.lift), STRANDED)
    }
}

/// A move, between the position before it and the position after.
pub type Step = (Rider, Action, Rider);

/// What a leg of a plan is for.
struct Purpose {
    aim: Phrase,
    /// How the leg brings that about, which is left out of a hint that is too long.
    means: Option<Phrase>,
    /// The lifts that it concerns.
    lifts: Vec<u8>,
}

impl Platforms {
    /// Where each leg of a plan ends: at a gem, after a ride on a rope, on a balloon that has been
    /// let down, where the crate is moved, or at the flag.
    pub(super) fn legs(&self, plan: &Plan<Self>) -> Vec<usize> {
        let steps = Vec::from_iter(plan.steps());
        let ends = (1..).zip(&steps).filter(|&(done, &step)| {
            let next = plan.moves.get(done);
            next.is_none()
                || self.lets_down(&steps[..done])
                || step.0.fetched != step.2.fetched
                || step.0.crate_on != step.2.crate_on
                || self.hauled(step).is_some() && next != Some(&Action::Wait)
        });
        ends.map(|it| it.0).collect()
    }

    /// The twin that a move hauls, if it is a ride on a rope.
    pub(super) fn hauled(&self, (from, _, to): Step) -> Option<u8> {
        let Drive::Rope(twin) = self.lift(from).drive else { return None };
        (from.lift == to.lift && from.heights != to.heights).then_some(twin)
    }

    /// Whether the last two moves step off a balloon and turn back, only so that it drops.
    fn lets_down(&self, steps: &[Step]) -> bool {
        let [.., (high, _, off), (_, _, end)] = *steps else { return false };
        off.lift != high.lift
            && off.lift.cmp(&high.lift) == off.lift.cmp(&end.lift)
            && high.fetched == off.fetched
            && self.lift(high).drive == Drive::Balloon
            && self.level(off.on(high.lift)) < self.level(high)
    }

    /// Why the crate is taken or dropped at the `end` of a leg.
    fn crate_purpose(&self, end: Rider, rest: &[Step]) -> Purpose {
        let hoist = rest.iter().find(|&&it| self.is_hoist(it)).map(|it| it.2);
        let sinks = |it: &&Step| self.hauled(**it) == Some(end.lift);
        let freed = rest.iter().take_while(|it| it.1 != Action::Drop).find(sinks);
        let (aim, at) = match (freed.filter(|_| end.crate_on.is_none()), hoist) {
            (Some(&(_, _, to)), _) => (
                Phrase::new(
                    "platforms.crate.blocks",
                    "You will need to ride {lift} down, and it cannot sink with the crate on its twin.",
                ),
                to,
            ),
            (_, Some(to)) => (
                Phrase::new(
                    "platforms.crate.hoists",
                    "You will need to ride {lift} up to level {level}. Only the crate, on its twin, can pull you up.",
                ),
                to,
            ),
            _ => (Phrase::new("platforms.crate.moves", "The crate must be moved."), end),
        };
        Purpose { aim: self.at(aim, at), means: None, lifts: vec![at.lift] }
    }

    /// A warning about another gem that is as near as the one which a leg fetches.
    fn waiting_gem(&self, leg: &[Step]) -> Option<Phrase> {
        let (start, end) = (leg.first()?.0, leg.last()?.2);
        let is_as_near = |it: &u8| it.abs_diff(start.lift) <= end.lift.abs_diff(start.lift);
        let other = self.gems_left(end).find(is_as_near)?;
        let words = Phrase::new("platforms.gem-later", "Leave the gem in {lift} for later.");
        Some(words.with("lift", column(other)))
    }

    /// Whether the crate pulls the player up.
    pub(super) fn is_hoist(&self, step: Step) -> bool {
        self.hauled(step).is_some() && self.level(step.2) > self.level(step.0)
    }

    /// Gives some words the `lift` and the `level` of a rider.
    fn at(&self, words: Phrase, rider: Rider) -> Phrase {
        words.with("lift", self.name(rider.lift)).with("level", self.level(rider) + 1)
    }

    fn purpose(&self, leg: &[Step], rest: &[Step]) -> Option<Purpose> {
        let &last @ (from, _, end) = leg.last()?;
        if from.crate_on != end.crate_on {
            return Some(self.crate_purpose(end, rest));
        } else if let (true, [.., (high, ..), _]) = (self.lets_down(leg), leg) {
            let aim = Phrase::new(
                "platforms.too-high",
                "At its top, {lift} is too high for your way on.",
            );
            let means = Some(Phrase::new(
                "platforms.drop",
                "Step off it, so that it drops, and turn back.",
            ));
            return Some(Purpose { aim: self.at(aim, *high), means, lifts: vec![high.lift] });
        } else if from.fetched != end.fetched {
            let shaft = (from.fetched ^ end.fetched).trailing_zeros() as u8;
            let aim = match self.lift(end).drive {
                _ if from.lift != end.lift => {
                    Phrase::new("platforms.gem", "The platforms are set for the gem in {column}.")
                }
                Drive::Rope(_) if self.is_hoist(last) => Phrase::new(
                    "platforms.gem-hoist",
                    "With the crate on its twin, {lift} can lift you to its gem.",
                ),
                Drive::Rope(_) => Phrase::new(
                    "platforms.gem-below",
                    "The next gem hangs under {lift}, which sinks when you ride it.",
                ),
                _ => Phrase::new(
                    "platforms.gem-above",
                    "You can reach {lift} now, and it rises to its gem.",
                ),
            };
            let aim = aim.with("lift", self.name(shaft)).with("column", column(shaft));
            return Some(Purpose { aim, means: self.waiting_gem(leg), lifts: vec![shaft] });
        }
        let Some(twin) = self.hauled(last) else {
            let is_roped = self.lifts.iter().any(|it| matches!(it.drive, Drive::Rope(_)));
            let rides = leg.iter().any(|it| it.0.lift == it.2.lift);
            let aim = match (rides, is_roped) {
                (false, _) => Phrase::new("platforms.open", "The way to the flag is open."),
                (true, true) => Phrase::new(
                    "platforms.clear",
                    "The roped platforms can stay as they are: only the way to the flag is left.",
                ),
                (true, false) => Phrase::new(
                    "platforms.rise",
                    "You cannot hop up, so let a platform carry you to the height of the next.",
                ),
            };
            return Some(Purpose { aim, means: None, lifts: vec![end.lift] });
        };
        // The ride is for the first later move that would go otherwise with the pair as it was.
        let was = leg.iter().rev().take_while(|it| it.1 == last.1).last()?.0;
        let as_it_was = |mut rider: Rider| {
            for lift in [end.lift, twin].map(usize::from) {
                rider.heights = rider.heights.with(lift, was.heights.of(lift));
            }
            rider
        };
        let is_of_pair = |lift| lift == twin || lift == end.lift;
        let turns = Vec::from_iter(rest.iter().flat_map(|&step| self.turns(step)));
        let mut unmoved =
            turns.iter().take_while(|&&step| !self.hauled(step).is_some_and(is_of_pair));
        let nth = unmoved.position(|&(from, action, to)| {
            self.after(&as_it_was(from), action).is_none_or(|it| it.fetched != to.fetched)
        });
        let served = nth.map(|it| turns[it]);
        let (aim, needed) = match served {
            Some((from, _, to)) if from.fetched != to.fetched && is_of_pair(to.lift) => (
                Phrase::new(
                    "platforms.for-gem",
                    "To reach its gem, {lift} must be at level {level}.",
                ),
                to,
            ),
            Some((from, _, to)) => {
                let words = Phrase::new(
                    "platforms.for-jump",
                    "On your way to {goal}, you will hop from {from} to {to}. That needs {lift} at level {level}.",
                ).with("goal", goal(&turns[nth?..]));
                let needed = if is_of_pair(to.lift) && to.lift != end.lift || !is_of_pair(from.lift)
                {
                    to
                } else {
                    from
                };
                (words.with("from", column(from.lift)).with("to", column(to.lift)), needed)
            }
            None => (
                Phrase::new(
                    "platforms.for-later",
                    "You will need to board {lift} at level {level}.",
                ),
                end.on(twin),
            ),
        };
        let means = match (needed.lift == twin, self.is_hoist(last)) {
            (true, false) => {
                Some(Phrase::new("platforms.raise", "It rises when you ride its twin down."))
            }
            (true, true) => Some(Phrase::new(
                "platforms.lower",
                "The crate sinks it when you ride its twin up.",
            )),
            (false, true) => {
                Some(Phrase::new("platforms.hoist", "The crate on its twin pulls you up."))
            }
            (false, false) => None,
        };
        let mut about = Vec::from_iter(served.into_iter().flat_map(|it| [it.0.lift, it.2.lift]));
        about.extend((!about.contains(&needed.lift)).then_some(needed.lift));
        Some(Purpose { aim: self.at(aim, needed), means, lifts: about })
    }

    fn name(&self, lift: u8) -> Phrase {
        let words = match self.lifts[usize::from(lift)].drive {
            Drive::Balloon => Phrase::new("platforms.name.balloon", "the balloon in {column}"),
            _ => Phrase::new("platforms.name", "the platform in {column}"),
        };
        words.with("column", column(lift))
    }

    /// A run as its jumps, and any other move as it is.
    fn turns(&self, step @ (from, action, to): Step) -> Vec<Step> {
        let Action::Go(_) = action else { return vec![step] };
        let jump = if to.lift < from.lift { BACK } else { FORWARD };
        let landings = self.repeating(1, from, jump).take(to.lift.abs_diff(from.lift).into());
        landings.scan(from, |at, next| Some((std::mem::replace(at, next), jump, next))).collect()
    }
}

/// The first thing that some steps achieve.
fn goal(steps: &[Step]) -> Phrase {
    let achieved = steps.iter().find_map(|&(from, action, to)| {
        let words = match action {
            Action::Take => Phrase::new("platforms.to-crate", "the crate"),
            Action::Drop => Phrase::new("platforms.to-drop", "leave the crate in {column}"),
            _ if from.fetched != to.fetched => {
                Phrase::new("platforms.to-gem", "the gem in {column}")
            }
            _ => return None,
        };
        Some(words.with("column", column(to.lift)))
    });
    achieved.unwrap_or(Phrase::new("platforms.to-flag", "the flag"))
}

pub fn column(lift: u8) -> Phrase {
    Phrase::new("platforms.column", "column {number}").with("number", lift + 1)
}
