//! Boarding, landing and rowing.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use serde::{Deserialize, Serialize};

use super::{Crossing, Group, MAX_MINUTES, MAX_WEIGHT, Role};

/// Where everyone is between crossings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize)]
pub struct Banks {
    pub across: Group,
    pub boat_is_across: bool,
    /// Minutes of the lantern that are gone.
    pub burnt: u16,
}

impl Banks {
    /// Where `crew` leaves everyone, the lantern aside.
    pub const fn after(self, crew: Group) -> Self {
        Self { across: self.across ^ crew, boat_is_across: !self.boat_is_across, ..self }
    }
}

/// Where everyone is. The [`Board`](super::Board) spells it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub(super) banks: Banks,
    pub(super) aboard: Group,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Puts a traveller in the boat.
    Board(Role),
    /// Takes a traveller out of it.
    Land(Role),
    /// Crosses, and lands all who are aboard.
    Row,
}

impl Crossing {
    pub(super) fn everyone(&self) -> Group {
        ((1_u16 << self.party.len()) - 1) as Group
    }

    pub(super) fn roles(&self, group: Group) -> impl Iterator<Item = Role> {
        ones(group).map(|traveller| self.party[traveller].role)
    }

    pub(super) fn names(&self, group: Group) -> impl Iterator<Item = Phrase> {
        self.roles(group).map(Role::name)
    }

    /// The travellers whose roles pass a test.
    pub(super) fn those(&self, test: impl Fn(Role) -> bool) -> Group {
        (0..).zip(&self.party).filter(|it| test(it.1.role)).map(|it| 1 << it.0).sum()
    }

    /// The traveller with a role, as a group of one; or no one.
    pub(super) fn find(&self, role: Role) -> Group {
        self.those(|it| it == role)
    }

    pub(super) fn beside_boat(&self, banks: Banks) -> Group {
        if banks.boat_is_across { banks.across } else { self.everyone() & !banks.across }
    }

    pub(super) fn minutes(&self, crew: Group) -> u16 {
        ones(crew).map(|traveller| self.party[traveller].minutes.into()).max().unwrap_or(0)
    }

    pub(super) fn weight(&self, crew: Group) -> u8 {
        ones(crew).map(|traveller| self.party[traveller].weight).sum()
    }

    pub(super) fn is_overloaded(&self, crew: Group) -> bool {
        self.load.is_some_and(|load| self.weight(crew) > load)
    }

    pub(super) fn can_row(&self, crew: Group) -> bool {
        crew.count_ones() <= self.seats.into()
            && self.roles(crew).any(Role::can_row)
            && !self.is_overloaded(crew)
    }

    /// Where `crew` would leave everyone, if the lantern lasts.
    pub(super) fn rowed(&self, banks: Banks, crew: Group) -> Option<Banks> {
        let burnt = self.lantern.map_or(0, |_| banks.burnt + self.minutes(crew));
        (burnt <= self.lantern.unwrap_or(0)).then_some(Banks { burnt, ..banks.after(crew) })
    }

    fn row(&self, state: &mut State) -> Result<Outcome, Phrase> {
        let crew = state.aboard;
        require(!self.is_overloaded(crew), Phrase::new("crossing.heavy", "The boat would sink."))?;
        let no_rower = Phrase::new("crossing.no-rower", "Someone who can row must be aboard.");
        require(self.can_row(crew), no_rower)?;
        let dark = Phrase::new("crossing.dark", "The lantern would go out in midstream.");
        let banks = self.rowed(state.banks, crew).ok_or(dark)?;
        if let Some(breach) = self.breach(state.banks.across, crew) {
            let back = Phrase::new("crossing.turns-back", "{Harm}, so the boat stays.");
            return Ok(Outcome::wrong(back.with("harm", self.harm(breach))).free());
        }
        let moved = self.move_to(state, State { banks, aboard: 0 });
        Ok(moved.sound("oars", Phrase::new("crossing.sound", "Oars splash.")))
    }

    fn move_to(&self, state: &mut State, after: State) -> Outcome {
        let states = [std::mem::replace(state, after), after];
        let travellers = self.party.iter().enumerate().map(|(index, traveller)| {
            (traveller.role.to_string(), states.map(|state| self.place(state, index)))
        });
        Outcome::motions(travellers.chain([("boat".into(), states.map(|it| self.boat(it.banks)))]))
    }
}

impl Rules for Crossing {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let fits = !self.party.is_empty()
            && self.party.iter().all(|it| it.weight <= MAX_WEIGHT)
            && self.party.iter().enumerate().all(|(index, it)| self.find(it.role) == 1 << index)
            && self.party.iter().all(|it| (1..=MAX_MINUTES).contains(&it.minutes))
            && (2..=3).contains(&self.seats)
            && self.lantern.is_none_or(|minutes| minutes < 1_000)
            && self.terms.iter().all(|term| term.suits(self));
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
        Action::parse(words)
    }

    fn recognises(&self, &action: &Action) -> bool {
        !matches!(action, Action::Board(role) | Action::Land(role) if self.find(role) == 0)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (role, aboard) = match action {
            Action::Board(role) => (role, state.aboard | self.find(role)),
            Action::Land(role) => (role, state.aboard & !self.find(role)),
            Action::Row => return self.row(state),
        };
        let far = Phrase::new("crossing.far", "{Who} is on the other bank.");
        require(
            self.find(role) & self.beside_boat(state.banks) != 0,
            far.with("who", role.name()),
        )?;
        let full = Phrase::new("crossing.full", "The boat is full.");
        require(aboard.count_ones() <= self.seats.into(), full)?;
        let moved = self.move_to(state, State { aboard, ..*state });
        Ok(moved.sound("creak", Phrase::new("crossing.creak", "The boat rocks.")).free())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.banks.across == self.everyone()
    }
}
