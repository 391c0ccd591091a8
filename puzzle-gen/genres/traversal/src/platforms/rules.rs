//! One turn: the player acts, and then every lift and jet moves on.

use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::view::lift_id;
use super::{CYCLE, Jet, LEVELS, Lift, MAX_TRAVEL, Platforms};

pub const FORWARD: Action = Action::Jump(Direction::Right);
pub const BACK: Action = Action::Jump(Direction::Left);

/// Where the player is, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Rider {
    /// The player's lift, counted from 0 on the left.
    pub lift: u8,
    /// The turn, from 0 to 23, after which all is as it began.
    pub turn: u8,
}

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Stays on the lift.
    Wait,
    /// Jumps to the next lift on the left or the right.
    Jump(Direction),
}

impl Lift {
    pub(super) fn level(self, turn: u8) -> u8 {
        let along = (turn + self.phase).checked_rem(2 * self.travel).unwrap_or(0);
        self.lowest + self.travel - along.abs_diff(self.travel)
    }
}

impl Jet {
    /// How many turns after `turn` it fires: 0 if it is firing.
    pub(super) const fn countdown(self, turn: u8) -> u8 {
        (self.period - (turn + self.phase) % self.period) % self.period
    }
}

impl Platforms {
    pub(super) fn level(&self, Rider { lift, turn }: Rider) -> u8 {
        self.lifts[usize::from(lift)].level(turn)
    }

    /// Where an action aims, if there is a lift there.
    pub(super) fn aim(&self, rider: Rider, action: Action) -> Option<Rider> {
        let across = if let Action::Jump(way) = action { way.offset().0 } else { 0 };
        let to =
            Rider { lift: rider.lift.checked_add_signed(across)?, turn: (rider.turn + 1) % CYCLE };
        self.admits(&to).then_some(to)
    }

    /// What goes wrong on the way, if anything.
    fn accident(&self, from: Rider, to: Rider) -> Option<Phrase> {
        let (takeoff, landing, is_jump) = (self.level(from), self.level(to), from.lift != to.lift);
        if is_jump && landing > takeoff {
            return Some(Phrase::new(
                "platforms.high",
                "It is too high by the time you get there. You fall, and start again.",
            ));
        } else if is_jump && landing + 1 < takeoff {
            return Some(Phrase::new(
                "platforms.low",
                "It is too far down by the time you get there. You fall, and start again.",
            ));
        }
        let jet = self.lifts[usize::from(to.lift)].jet?;
        (jet.level == landing && jet.countdown(to.turn) == 0)
            .then(|| Phrase::new("platforms.burnt", "The flame catches you. You start again."))
    }
}

impl Moves for Platforms {
    type Position = Rider;
    type Move = Action;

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
        let fits = self.lifts.len() > 1 && self.lifts.iter().all(is_sound);
        require(fits, "its lifts and jets do not fit their shafts")
    }

    fn admits(&self, rider: &Rider) -> bool {
        usize::from(rider.lift) < self.lifts.len() && rider.turn < CYCLE
    }

    fn start(&self) -> Rider {
        Rider { lift: 0, turn: 0 }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        [Action::Wait, FORWARD, BACK].into_iter()
    }

    fn after(&self, &rider: &Rider, action: Action) -> Option<Rider> {
        self.aim(rider, action).filter(|&next| self.accident(rider, next).is_none())
    }

    fn is_goal(&self, rider: &Rider) -> bool {
        usize::from(rider.lift) + 1 == self.lifts.len()
    }

    fn read(words: &[&str]) -> Option<Action> {
        if words == ["jump"] { Some(FORWARD) } else { Action::parse(words) }
    }

    fn play(&self, rider: &mut Rider, action: Action) -> Result<Outcome, Phrase> {
        let edge = Phrase::new("platforms.edge", "There is nothing there to jump to.");
        let (from, to) = (*rider, self.aim(*rider, action).ok_or(edge)?);
        if let Some(remark) = self.accident(from, to) {
            *rider = self.start();
            let yell = Phrase::new("platforms.sound.fall", "A fading yell.");
            return Ok(Outcome::wrong(remark).sound("fall", yell));
        }
        *rider = to;
        let lifts = (0..self.lifts.len() as u8)
            .map(|lift| (lift_id(lift), [from, to].map(|at| self.deck(Rider { lift, ..at }))));
        let pieces = lifts.chain([("rider".into(), [from, to].map(|at| self.figure(at)))]);
        Ok(Outcome::motions(pieces)
            .sound("chain", Phrase::new("platforms.sound", "Chains rattle.")))
    }
}
