//! One turn: the player acts, and then every lift and jet moves on.

use std::fmt;

use puzzlewright_kit::frames::moves;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::search::Problem;
use serde::{Deserialize, Serialize};

use super::view::lift_id;
use super::{CYCLE, Jet, LEVELS, Lift, MAX_TRAVEL, Platforms};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    HeapSize,
    Serialize,
    Deserialize,
)]
pub struct Rider {
    pub lift: u8,
    /// The turn, within the cycle.
    pub turn: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Wait,
    JumpRight,
    JumpLeft,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["wait", "jump right", "jump left"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    TooHigh,
    TooLow,
    Burnt,
}

impl Lift {
    pub fn level(self, turn: u8) -> u8 {
        let along = (turn + self.phase).checked_rem(2 * self.travel).unwrap_or(0);
        self.lowest + self.travel - along.abs_diff(self.travel)
    }
}

impl Jet {
    /// How many turns after `turn` it fires: 0 if it is firing.
    pub const fn countdown(self, turn: u8) -> u8 {
        (self.period - (turn + self.phase) % self.period) % self.period
    }
}

impl Platforms {
    pub(super) fn level(&self, Rider { lift, turn }: Rider) -> u8 {
        self.lifts[usize::from(lift)].level(turn)
    }

    /// Where an action aims, if there is a lift there.
    pub(super) fn aim(&self, rider: Rider, action: Action) -> Option<Rider> {
        let lift = rider.lift.checked_add_signed([0, 1, -1][action as usize])?;
        (usize::from(lift) < self.lifts.len())
            .then_some(Rider { lift, turn: (rider.turn + 1) % CYCLE })
    }

    pub(super) fn mishap(&self, from: Rider, to: Rider) -> Option<Mishap> {
        let (takeoff, landing, is_jump) = (self.level(from), self.level(to), from.lift != to.lift);
        let jet = self.lifts[usize::from(to.lift)].jet;
        if is_jump && landing > takeoff {
            Some(Mishap::TooHigh)
        } else if is_jump && landing + 1 < takeoff {
            Some(Mishap::TooLow)
        } else {
            jet.filter(|jet| jet.level == landing && jet.countdown(to.turn) == 0)
                .map(|_| Mishap::Burnt)
        }
    }
}

impl Problem for Platforms {
    type State = Rider;
    type Move = Action;

    fn is_goal(&self, rider: &Rider) -> bool {
        usize::from(rider.lift) + 1 == self.lifts.len()
    }

    fn expand(&self, rider: &Rider, mut visit: impl FnMut(Action, Rider)) {
        for action in [Action::Wait, Action::JumpRight, Action::JumpLeft] {
            if let Some(next) = self.aim(*rider, action)
                && self.mishap(*rider, next).is_none()
            {
                visit(action, next);
            }
        }
    }
}

impl Rules for Platforms {
    type State = Rider;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_timed = |jet: Jet| {
            jet.level < LEVELS && (2..=4).contains(&jet.period) && jet.phase < jet.period
        };
        let is_sound = |lift: &Lift| {
            lift.travel <= MAX_TRAVEL
                && lift.lowest < LEVELS - lift.travel
                && lift.phase < CYCLE
                && lift.jet.is_none_or(is_timed)
        };
        require(
            self.lifts.len() > 1 && self.lifts.iter().all(is_sound),
            "its lifts and jets do not fit their shafts",
        )
    }

    fn admits(&self, rider: &Rider) -> bool {
        usize::from(rider.lift) < self.lifts.len() && rider.turn < CYCLE
    }

    fn start(&self) -> Rider {
        Rider::default()
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        match *words {
            ["wait"] => Some(Action::Wait),
            ["jump"] | ["jump", "right"] => Some(Action::JumpRight),
            ["jump", "left"] => Some(Action::JumpLeft),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, rider: &mut Rider, action: Action) -> Result<Outcome, Phrase> {
        let from = *rider;
        let to = self
            .aim(from, action)
            .ok_or(Phrase::new("platforms.edge", "There is nothing there to jump to."))?;
        if let Some(mishap) = self.mishap(from, to) {
            *rider = self.start();
            let remark = match mishap {
                Mishap::TooHigh => Phrase::new(
                    "platforms.high",
                    "It is too high by the time you get there. You fall, and start again.",
                ),
                Mishap::TooLow => Phrase::new(
                    "platforms.low",
                    "It is too far down by the time you get there. You fall, and start again.",
                ),
                Mishap::Burnt => {
                    Phrase::new("platforms.burnt", "The flame catches you. You start again.")
                }
            };
            return Ok(Outcome::wrong(remark)
                .sound("fall", Phrase::new("platforms.sound.fall", "A fading yell.")));
        }
        *rider = to;
        let lifts = (0..self.lifts.len() as u8).map(|lift| {
            moves::motion(
                lift_id(lift),
                [from, to].map(|at| self.deck(Rider { lift, ..at }).centre()),
            )
        });
        let outcome = Outcome { effects: lifts.collect(), ..Outcome::default() };
        let path = [from, to].map(|at| self.figure(at).centre());
        Ok(outcome
            .with(moves::motion("rider", path))
            .sound("chain", Phrase::new("platforms.sound", "Chains rattle.")))
    }

    fn is_solved(&self, rider: &Rider) -> bool {
        self.is_goal(rider)
    }
}
