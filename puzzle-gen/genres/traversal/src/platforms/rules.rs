//! One turn: the player acts, and then every lift and jet moves on.

use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::heights::Heights;
use super::view::lift_id;
use super::{CYCLE, Drive, Jet, LEVELS, Lift, MAX_LIFTS, MAX_TRAVEL, Platforms};

pub const FORWARD: Action = Action::Jump(Direction::Right);
pub const BACK: Action = Action::Jump(Direction::Left);

/// Where the player is, and when, and where they have left the lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Rider {
    /// The player's lift, counted from 0 on the left.
    pub lift: u8,
    /// The turn, which goes back to 0 when every motor and jet is as it began.
    pub turn: u8,
    /// By lift: how many levels up its rail it is, unless it has a motor.
    #[schemars(with = "[u8; MAX_LIFTS]")]
    pub(super) heights: Heights,
    /// The shafts whose gems the player has, a bit each from the left.
    pub fetched: u16,
}

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Stays on the lift.
    Wait,
    /// Jumps to the next lift on the left or the right.
    Jump(Direction),
}

enum Accident {
    TooHigh,
    TooLow,
    Burnt,
}

impl Rider {
    /// The same moment, on another lift.
    pub(super) const fn on(mut self, lift: u8) -> Self {
        self.lift = lift;
        self
    }
}

impl Lift {
    /// Where a motor has it on a turn.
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
    #[inline]
    pub(super) fn lift(&self, rider: Rider) -> Lift {
        self.lifts[usize::from(rider.lift)]
    }

    #[inline]
    pub(super) fn level(&self, rider: Rider) -> u8 {
        match self.lift(rider) {
            lift @ Lift { drive: Drive::Motor, .. } => lift.level(rider.turn),
            lift => lift.lowest + rider.heights.of(rider.lift.into()),
        }
    }

    /// A number of turns after which every motor and jet is as it began. A short one makes fewer
    /// positions to search.
    pub(super) fn cycle(&self) -> u8 {
        let round = |lift: &Lift| match (lift.jet, lift.drive, lift.travel) {
            (Some(_), ..) | (_, Drive::Motor, 3..) => CYCLE,
            (_, Drive::Motor, travel) => 2 * travel,
            _ => 1,
        };
        self.lifts.iter().map(round).fold(1, u8::max)
    }

    /// Where an action aims, if there is a lift there.
    pub(super) fn aim(&self, rider: Rider, action: Action) -> Option<Rider> {
        self.aim_for(self.cycle(), rider, action)
    }

    /// Where an action leads, if it is safe and changes something.
    #[inline]
    pub(super) fn step(&self, cycle: u8, rider: Rider, action: Action) -> Option<Rider> {
        self.aim_for(cycle, rider, action)
            .filter(|&to| self.accident(rider, to).is_none() && to != rider)
    }

    #[inline]
    fn aim_for(&self, cycle: u8, rider: Rider, action: Action) -> Option<Rider> {
        let turn = if cycle == 1 { 0 } else { (rider.turn + 1) % cycle };
        let (here, mut to) = (usize::from(rider.lift), Rider { turn, ..rider });
        let height = rider.heights.of(here);
        match (action, self.lift(rider).drive) {
            (Action::Jump(way), drive) => {
                to.lift = rider.lift.checked_add_signed(way.offset().0)?;
                if drive == Drive::Balloon {
                    to.heights = to.heights.with(here, 0);
                }
            }
            (Action::Wait, Drive::Balloon) if height < self.lifts[here].travel => {
                to.heights = to.heights.with(here, height + 1);
            }
            (Action::Wait, Drive::Rope(twin)) if height > 0 => {
                let raised = to.heights.of(twin.into()) + 1;
                to.heights = to.heights.with(here, height - 1).with(twin.into(), raised);
            }
            (Action::Wait, _) => {}
        }
        let gem = self.lifts.get(usize::from(to.lift))?.gem;
        to.fetched |= u16::from(gem == Some(self.level(to))) << to.lift;
        Some(to)
    }

    /// The shafts whose gems are still to be fetched.
    pub(super) fn gems_left(&self, rider: Rider) -> impl Iterator<Item = u8> {
        let shafts = (0..).zip(&self.lifts).filter(|(_, lift)| lift.gem.is_some());
        shafts.map(|(at, _)| at).filter(move |at| rider.fetched >> at & 1 == 0)
    }

    /// What goes wrong on the way, if anything.
    #[inline]
    fn accident(&self, from: Rider, to: Rider) -> Option<Accident> {
        let (takeoff, landing, is_jump) = (self.level(from), self.level(to), from.lift != to.lift);
        match self.lift(to).jet {
            _ if is_jump && landing > takeoff => Some(Accident::TooHigh),
            _ if is_jump && landing + 1 < takeoff => Some(Accident::TooLow),
            Some(jet) if jet.level == landing && jet.countdown(to.turn) == 0 => {
                Some(Accident::Burnt)
            }
            _ => None,
        }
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
                && lift.gem.is_none_or(|level| level < LEVELS)
                && lift.jet.is_none_or(is_timed)
        };
        let is_rigged = |(at, lift): (u8, &Lift)| match lift.drive {
            Drive::Motor => true,
            Drive::Balloon => lift.phase == 0,
            Drive::Rope(twin) => self.lifts.get(usize::from(twin)).is_some_and(|other| {
                twin != at && (other.drive, other.travel) == (Drive::Rope(at), lift.travel)
            }),
        };
        let fits = self.lifts.len() > 1
            && self.lifts.iter().all(is_sound)
            && (0..).zip(&self.lifts).all(is_rigged)
            && self.admits(&self.start());
        require(fits, "its lifts and jets do not fit their shafts")
    }

    fn admits(&self, rider: &Rider) -> bool {
        let is_on_rail = |(at, height): (usize, u8)| match self.lifts.get(at) {
            Some(&Lift { drive: Drive::Balloon, travel, .. }) => height <= travel,
            Some(&Lift { drive: Drive::Rope(twin), travel, .. }) => {
                travel.checked_sub(height) == Some(rider.heights.of(twin.into()))
            }
            _ => height == 0,
        };
        usize::from(rider.lift) < self.lifts.len()
            && rider.turn < CYCLE
            && (0..MAX_LIFTS).map(|at| (at, rider.heights.of(at))).all(is_on_rail)
    }

    fn start(&self) -> Rider {
        let mut heights = [0; MAX_LIFTS];
        for (height, lift) in heights.iter_mut().zip(&self.lifts) {
            *height = if lift.drive == Drive::Motor { 0 } else { lift.phase };
        }
        Rider { lift: 0, turn: 0, heights: heights.into(), fetched: 0 }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        [Action::Wait, FORWARD, BACK].into_iter()
    }

    fn after(&self, &rider: &Rider, action: Action) -> Option<Rider> {
        self.step(self.cycle(), rider, action)
    }

    fn options(&self, &rider: &Rider) -> impl Iterator<Item = (Action, Rider)> {
        let cycle = self.cycle();
        self.moves().filter_map(move |it| Some((it, self.step(cycle, rider, it)?)))
    }

    fn is_goal(&self, rider: &Rider) -> bool {
        usize::from(rider.lift) + 1 == self.lifts.len() && self.gems_left(*rider).next().is_none()
    }

    fn read(words: &[&str]) -> Option<Action> {
        if words == ["jump"] { Some(FORWARD) } else { Action::parse(words) }
    }

    fn play(&self, rider: &mut Rider, action: Action) -> Result<Outcome, Phrase> {
        let edge = Phrase::new("platforms.edge", "There is nothing there to jump to.");
        let (from, to) = (*rider, self.aim(*rider, action).ok_or(edge)?);
        if let Some(accident) = self.accident(from, to) {
            let remark = match accident {
                Accident::TooHigh => {
                    Phrase::new("platforms.high", "You cannot jump up, so you stay where you are.")
                }
                Accident::TooLow => {
                    Phrase::new("platforms.low", "That is too far down, so you stay where you are.")
                }
                Accident::Burnt => Phrase::new(
                    "platforms.burnt",
                    "The flame would catch you, so that turn is taken back.",
                ),
            };
            let gasp = Phrase::new("platforms.sound.fall", "A gasp.");
            return Ok(Outcome::wrong(remark).free().sound("fall", gasp));
        }
        *rider = to;
        let lifts = (0..self.lifts.len() as u8)
            .map(|lift| (lift_id(lift), [from, to].map(|at| self.deck(at.on(lift)))));
        let pieces = lifts.chain([("rider".into(), [from, to].map(|at| self.figure(at)))]);
        Ok(Outcome::motions(pieces)
            .sound("chain", Phrase::new("platforms.sound", "Chains rattle.")))
    }
}
