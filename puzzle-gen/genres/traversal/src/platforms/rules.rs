//! A turn is one jump or one level of a ride, and then every motor and jet moves on. Where nothing
//! keeps time, a whole run or ride is one move.

use std::iter::successors;

use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::notation::{Notation, Ordinal};
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::heights::Heights;
use super::survey::{Places, place};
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
    /// The lift that the crate stands on, unless the player carries it or there is none.
    pub crate_on: Option<u8>,
}

/// What the player does in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Stays on the lift.
    Wait,
    /// Jumps to the next lift on the left or the right.
    Jump(Direction),
    /// Jumps from lift to lift, as far as this one.
    Go(Ordinal),
    /// Rides the lift to this level.
    Ride(Ordinal),
    /// Picks up the crate.
    Take,
    /// Sets the crate down on a roped lift.
    Drop,
}

pub enum Accident {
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

    /// Each legal move, with where it leads and the places that it passes.
    #[inline]
    pub(super) fn each_move(
        &self,
        cycle: u8,
        rider: Rider,
        mut visit: impl FnMut(Action, Rider, Places),
    ) {
        for turn in [Action::Wait, FORWARD, BACK] {
            let mut passed = 0;
            for to in self.repeating(cycle, rider, turn) {
                passed |= place(to.lift, self.level(to));
                let whole = match turn {
                    _ if cycle > 1 => turn,
                    Action::Wait => Action::Ride(Ordinal(self.level(to))),
                    _ => Action::Go(Ordinal(to.lift)),
                };
                visit(whole, to, passed);
            }
        }
        if rider.crate_on == Some(rider.lift) {
            visit(Action::Take, Rider { crate_on: None, ..rider }, 0);
        } else if self.is_carrying(rider) && matches!(self.lift(rider).drive, Drive::Rope(_)) {
            visit(Action::Drop, Rider { crate_on: Some(rider.lift), ..rider }, 0);
        }
    }

    /// Where the same turn leads, again and again. Against a clock it is taken only once.
    #[inline]
    pub(super) fn repeating(
        &self,
        cycle: u8,
        rider: Rider,
        turn: Action,
    ) -> impl Iterator<Item = Rider> {
        let next = move |&at: &Rider| self.step(cycle, at, turn).filter(|_| cycle == 1);
        successors(self.step(cycle, rider, turn), next)
    }

    pub(super) fn is_carrying(&self, rider: Rider) -> bool {
        self.crate_on.is_some() && rider.crate_on.is_none()
    }

    /// Where a turn leads, if it is safe and changes something.
    #[inline(always)]
    pub(super) fn step(&self, cycle: u8, rider: Rider, action: Action) -> Option<Rider> {
        let to = self.aim(cycle, rider, action)?;
        (self.accident(rider, to).is_none() && to != rider).then_some(to)
    }

    /// Where a turn aims, if there is a lift there.
    #[inline(always)]
    pub(super) fn aim(&self, cycle: u8, rider: Rider, action: Action) -> Option<Rider> {
        let turn = if cycle == 1 { 0 } else { (rider.turn + 1) % cycle };
        let (here, mut to) = (usize::from(rider.lift), Rider { turn, ..rider });
        match (action, self.lift(rider).drive) {
            (Action::Jump(way), drive) => {
                to.lift = rider.lift.checked_add_signed(way.offset().0)?;
                if drive == Drive::Balloon {
                    to.heights = to.heights.with(here, 0);
                }
            }
            (Action::Wait, Drive::Balloon) => {
                to.heights = to.heights.with(here, self.lifts[here].travel);
            }
            (Action::Wait, Drive::Rope(twin)) => {
                let (heavy, light) = match rider.crate_on == Some(twin) {
                    true => (twin.into(), here),
                    false => (here, twin.into()),
                };
                if let Some(sunk) = to.heights.of(heavy).checked_sub(1) {
                    to.heights = to.heights.with(heavy, sunk).with(light, to.heights.of(light) + 1);
                }
            }
            _ => {}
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
    pub(super) fn accident(&self, from: Rider, to: Rider) -> Option<Accident> {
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
            && rider
                .crate_on
                .is_none_or(|it| self.crate_on.is_some() && usize::from(it) < self.lifts.len())
            && (0..MAX_LIFTS).map(|at| (at, rider.heights.of(at))).all(is_on_rail)
    }

    fn start(&self) -> Rider {
        let mut heights = [0; MAX_LIFTS];
        for (height, lift) in heights.iter_mut().zip(&self.lifts) {
            *height = if lift.drive == Drive::Motor { 0 } else { lift.phase };
        }
        Rider {
            lift: self.start,
            turn: 0,
            heights: heights.into(),
            fetched: 0,
            crate_on: self.crate_on,
        }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        let runs = (0..self.lifts.len() as u8).map(|lift| Action::Go(Ordinal(lift)));
        let rides = (0..LEVELS).map(|level| Action::Ride(Ordinal(level)));
        [Action::Wait, FORWARD, BACK, Action::Take, Action::Drop]
            .into_iter()
            .chain(runs)
            .chain(rides)
    }

    fn after(&self, rider: &Rider, action: Action) -> Option<Rider> {
        match action {
            Action::Wait | Action::Jump(_) => self.step(self.cycle(), *rider, action),
            _ => self.options(rider).find(|it| it.0 == action).map(|it| it.1),
        }
    }

    fn options(&self, &rider: &Rider) -> impl Iterator<Item = (Action, Rider)> {
        let mut options = Vec::new();
        self.each_move(self.cycle(), rider, |action, to, _| options.push((action, to)));
        options.into_iter()
    }

    fn is_goal(&self, rider: &Rider) -> bool {
        usize::from(rider.lift) + 1 == self.lifts.len() && self.gems_left(*rider).next().is_none()
    }

    fn read(words: &[&str]) -> Option<Action> {
        if words == ["jump"] { Some(FORWARD) } else { Action::parse(words) }
    }

    fn play(&self, rider: &mut Rider, action: Action) -> Result<Outcome, Phrase> {
        let Some(to) = self.after(rider, action) else { return self.refuse(*rider, action) };
        Ok(self.report(std::mem::replace(rider, to), to))
    }
}
