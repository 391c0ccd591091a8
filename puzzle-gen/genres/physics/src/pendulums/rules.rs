//! Setting the dials, and letting the bobs swing.

use std::fmt;

use puzzlewright_kit::naming::{letter, position};
use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::swing::{Dials, cord_used, displacement, length};
use super::view::bob;
use super::{MAX_PENDULUMS, Pendulums};

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub settings: ArrayVec<[Dials; MAX_PENDULUMS]>,
    pub has_rung: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Turns one dial of one pendulum to a position.
    Set {
        pendulum: usize,
        dial: usize,
        to: u8,
    },
    Swing,
}

pub const DIAL_NAMES: [&str; 2] = ["length", "release"];

/// The number that is written at a dial's position.
pub const fn reading(dial: usize, position: u8) -> u8 {
    if dial == 0 { length([position, 0]) } else { position }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Set { pendulum, dial, to } => write!(
                f,
                "{} {} {}",
                DIAL_NAMES[dial],
                letter(pendulum).to_ascii_lowercase(),
                reading(dial, to)
            ),
            Self::Swing => f.write_str("swing"),
        }
    }
}

impl Rules for Pendulums {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let fits = !self.gates.is_empty()
            && self.bells.is_sorted_by(|one, next| one < next)
            && self.gates.iter().all(|&gates| self.schedule(gates).count() > 0);
        require(fits, "its bells are out of order, or a pendulum has no gate")
    }

    fn admits(&self, state: &State) -> bool {
        let is_on_dials = |dials: &Dials| {
            dials.iter().zip(self.positions()).all(|(&at, positions)| at < positions)
        };
        state.settings.len() == self.gates.len()
            && state.settings.iter().all(is_on_dials)
            && (!state.has_rung || self.fault(&state.settings).is_none())
    }

    fn start(&self) -> State {
        State { settings: self.gates.iter().map(|_| [0, 0]).collect(), has_rung: false }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let [name, pendulum, typed] = *words else {
            return (words == ["swing"]).then_some(Action::Swing);
        };
        let dial = DIAL_NAMES.iter().position(|&known| known == name)?;
        let to = (0..self.positions()[dial]).find(|&to| typed.parse() == Ok(reading(dial, to)))?;
        Some(Action::Set { pendulum: position(pendulum, self.gates.len())?, dial, to })
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        if let Action::Set { pendulum, dial, to } = action {
            state.settings[pendulum][dial] = to;
            return Ok(Outcome::default());
        }
        let fault = self.fault(&state.settings);
        state.has_rung = fault.is_none();
        let mut outcome = fault.map_or_else(Outcome::default, Outcome::wrong);
        let beats = 0..=self.bells.last().copied().unwrap_or(0);
        outcome.effects.extend(state.settings.iter().enumerate().map(|(pendulum, &dials)| {
            let path = beats.clone().map(|beat| bob(pendulum, dials, displacement(dials, beat)));
            Effect::Motion { element: format!("bob{}", letter(pendulum)), path: path.collect() }
        }));
        Ok(outcome.sound(
            "bell",
            Phrase::new("pendulums.sound", "A bell rings on {beats:beat|beats} {beats}.")
                .with_list("beats", self.bells),
        ))
    }

    fn is_solved(&self, state: &State) -> bool {
        state.has_rung
    }
}

impl Pendulums {
    /// Why these settings do not win.
    fn fault(&self, settings: &[Dials]) -> Option<Phrase> {
        let mut misses = self
            .gates
            .iter()
            .zip(settings)
            .map(|(&gates, &dials)| self.miss(gates, dials))
            .enumerate();
        if let Some((pendulum, beat)) = misses.find_map(|(pendulum, miss)| Some((pendulum, miss?)))
        {
            return Some(
                Phrase::new("pendulums.miss", "Bob {name} misses its gate on beat {beat}.")
                    .with("name", letter(pendulum))
                    .with("beat", beat),
            );
        }
        let cord = self.cord.filter(|&cord| cord != cord_used(settings))?;
        Some(
            Phrase::new("pendulums.slack", "The lengths add up to {used}, and the cord is {cord}.")
                .with("used", cord_used(settings))
                .with("cord", cord),
        )
    }
}
