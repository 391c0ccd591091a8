//! Setting the dials, and letting the bobs swing.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::naming::{letter, written};
use puzzlewright_kit::notation::{Notation, SmallLetter};
use puzzlewright_kit::scene::{Effect, Name};
use puzzlewright_kit::template::{FrozenState, Outcome, require};
use serde::Deserialize;

use super::Pendulums;
use super::swing::{Dials, cord_used, displacement, length};
use super::view::bob;

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets a pendulum's length: 4, 9, 16, 25, 36 or 49.
    Length(SmallLetter, u8),
    /// Sets the beat on which it is let go.
    Release(SmallLetter, u8),
    /// Lets them all swing.
    Swing,
}

impl FillIn for Pendulums {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let fits = !self.gates.is_empty()
            && self.bells.is_sorted_by(|one, next| one < next)
            && self.gates.iter().all(|&gates| self.schedule(gates).count() > 0);
        require(fits, "its bells are out of order, or a pendulum has no gate")
    }

    fn slots(&self) -> usize {
        2 * self.gates.len()
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        0..self.positions()[slot % 2]
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        Some(0)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, to) if slot % 2 == 0 => {
                Action::Length((slot / 2).into(), length([to, 0]))
            }
            Move::Enter(slot, beat) => Action::Release((slot / 2).into(), beat),
            Move::Submit => Action::Swing,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let settings = values.as_chunks().0;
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

    fn name(&self, slot: usize) -> Name {
        format_compact!("{}{}", DIAL_NAMES[slot % 2], letter(slot / 2))
    }

    fn spell(&self, values: &[u8]) -> String {
        let told = |&dials: &Dials| format!("length {} release {}", length(dials), dials[1]);
        written(values.as_chunks().0.iter().map(told))
    }

    fn react(&self, action: &Action, state: &mut State, mut outcome: Outcome) -> Outcome {
        let Action::Swing = action else { return outcome };
        let beats = 0..=self.bells.last().copied().unwrap_or(0);
        for (pendulum, dials) in settings(Sheet::new(self, state)).into_iter().enumerate() {
            let path = beats.clone().map(|beat| bob(pendulum, dials, displacement(dials, beat)));
            let element = format!("bob{}", letter(pendulum));
            outcome.effects.push(Effect::Motion { element, path: path.collect() });
        }
        let caption = Phrase::new("pendulums.sound", "A bell rings on {beats:beat|beats} {beats}.");
        outcome.sound("bell", caption.with_list("beats", self.bells))
    }
}

const DIAL_NAMES: [&str; 2] = ["length", "release"];

/// How each pendulum's dials stand.
pub fn settings(sheet: Sheet<Pendulums>) -> Vec<Dials> {
    sheet.values().unwrap_or_default().as_chunks().0.to_vec()
}

/// Version 1 of the stored state.
#[derive(Deserialize)]
pub struct StateV1 {
    settings: Vec<[u8; 2]>,
    is_won: bool,
}

impl FrozenState<Pendulums> for StateV1 {
    fn upgrade(self, puzzle: &Pendulums) -> Option<State> {
        State::of(puzzle, self.settings.into_iter().flatten().map(Some), self.is_won)
    }
}
