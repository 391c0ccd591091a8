//! Boarding, landing and rowing.

use std::collections::BTreeSet;
use std::fmt;

use puzzlewright_kit::frames::moves;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use serde::{Deserialize, Serialize};

use super::cast::{CAST, FIRST_ANIMAL, Role};
use super::{Crossing, Group, MAX_MINUTES, WARDEN};

/// Where everyone is between crossings.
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
pub struct Banks {
    pub across: Group,
    pub boat_is_across: bool,
    /// Minutes of the lantern that are gone.
    pub burnt: u16,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, HeapSize, Serialize, Deserialize,
)]
pub struct State {
    pub banks: Banks,
    pub aboard: Group,
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(&'static Role),
    Land(&'static Role),
    Row,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(role) => write!(f, "board {}", role.icon.name),
            Self::Land(role) => write!(f, "land {}", role.icon.name),
            Self::Row => f.write_str("row"),
        }
    }
}

impl Crossing {
    pub(super) fn everyone(&self) -> Group {
        ((1_u16 << self.party.len()) - 1) as Group
    }

    pub(super) fn role(&self, traveller: usize) -> &'static Role {
        &CAST[usize::from(self.party[traveller].role)]
    }

    pub(super) fn names(&self, group: Group) -> impl Iterator<Item = Phrase> {
        ones(group).map(|traveller| self.role(traveller).name.clone())
    }

    pub(super) fn beside_boat(&self, banks: Banks) -> Group {
        if banks.boat_is_across { banks.across } else { self.everyone() & !banks.across }
    }

    pub(super) fn minutes(&self, crew: Group) -> u16 {
        ones(crew).map(|traveller| self.party[traveller].minutes.into()).max().unwrap_or(0)
    }

    pub(super) fn can_row(&self, crew: Group) -> bool {
        crew.count_ones() <= self.seats.into()
            && ones(crew).any(|traveller| self.party[traveller].role < FIRST_ANIMAL)
    }

    /// Where `crew` would leave everyone, if the lantern lasts.
    pub(super) fn rowed(&self, banks: Banks, crew: Group) -> Option<Banks> {
        let burnt = self.lantern.map_or(0, |_| banks.burnt + self.minutes(crew));
        let after =
            Banks { across: banks.across ^ crew, boat_is_across: !banks.boat_is_across, burnt };
        (burnt <= self.lantern.unwrap_or(0)).then_some(after)
    }

    /// A pair of foes on the bank that the warden is not on.
    pub(super) fn quarrel(&self, across: Group) -> Option<Group> {
        let unwatched = if across >> WARDEN & 1 == 1 { !across } else { across };
        self.feuds.iter().copied().find(|&pair| pair & unwatched == pair)
    }

    fn row(&self, state: &mut State) -> Result<Outcome, Phrase> {
        if !self.can_row(state.aboard) {
            return Err(Phrase::new("crossing.no-rower", "Someone who can row must be aboard."));
        }
        let banks = self
            .rowed(state.banks, state.aboard)
            .ok_or(Phrase::new("crossing.dark", "The lantern would go out in midstream."))?;
        if let Some(pair) = self.quarrel(banks.across) {
            let remark = Phrase::new(
                "crossing.quarrel",
                "{Pair} would fight without the warden. The boat turns back.",
            );
            return Ok(Outcome::wrong(remark.with_list("pair", self.names(pair))));
        }
        let path = [state.banks, banks].map(|banks| self.boat(banks).centre());
        *state = State { banks, aboard: 0 };
        Ok(Outcome::default()
            .with(moves::motion("boat", path))
            .sound("oars", Phrase::new("crossing.sound", "Oars splash.")))
    }
}

impl Rules for Crossing {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let roles: BTreeSet<u8> = self.party.iter().map(|it| it.role).collect();
        let fits = roles.len() == self.party.len()
            && self.party.first().is_some_and(|warden| warden.role == 0)
            && self.party.iter().all(|it| {
                usize::from(it.role) < CAST.len() && (1..=MAX_MINUTES).contains(&it.minutes)
            })
            && (2..=3).contains(&self.seats)
            && self.lantern.is_none_or(|minutes| minutes < 1_000)
            && self
                .feuds
                .iter()
                .all(|&pair| pair.count_ones() == 2 && pair & !self.everyone() == 0);
        require(fits, "its party, boat or lantern is out of range")
    }

    fn admits(&self, &State { banks, aboard }: &State) -> bool {
        banks.across & !self.everyone() == 0
            && aboard & !self.beside_boat(banks) == 0
            && aboard.count_ones() <= self.seats.into()
            && banks.burnt <= self.lantern.unwrap_or(0)
    }

    fn start(&self) -> State {
        State::default()
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let named = |name| {
            ones(self.everyone()).map(|it| self.role(it)).find(|role| role.icon.name == name)
        };
        match *words {
            ["board", name] => named(name).map(Action::Board),
            ["land", name] => named(name).map(Action::Land),
            ["row"] => Some(Action::Row),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (Action::Board(role) | Action::Land(role)) = action else { return self.row(state) };
        let who: Group = ones(self.everyone())
            .filter(|&it| self.role(it).icon == role.icon)
            .map(|it| 1 << it)
            .sum();
        let aboard = if matches!(action, Action::Board(_)) {
            state.aboard | who
        } else {
            state.aboard & !who
        };
        if who & self.beside_boat(state.banks) == 0 {
            return Err(Phrase::new("crossing.far", "{Who} is on the other bank.")
                .with("who", role.name.clone()));
        } else if aboard.count_ones() > self.seats.into() {
            return Err(Phrase::new("crossing.full", "The boat is full."));
        }
        state.aboard = aboard;
        Ok(Outcome::default().sound("creak", Phrase::new("crossing.creak", "The boat rocks.")))
    }

    fn is_solved(&self, state: &State) -> bool {
        state.banks.across == self.everyone()
    }
}
