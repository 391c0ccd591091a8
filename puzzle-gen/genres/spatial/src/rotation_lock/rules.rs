//! Turning rings, and trying the handle.

use std::fmt;

use puzzlewright_kit::naming::{letter, position};
use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};

use super::view::ring_id;
use super::{Link, Marks, RotationLock};

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub marks: Marks,
    is_open: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn { ring: u8, clockwise: bool },
    Submit,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Turn { ring, clockwise } => {
                write!(f, "turn {} {}", letter(ring), if clockwise { "right" } else { "left" })
            }
            Self::Submit => f.write_str("submit"),
        }
    }
}

impl Rules for RotationLock {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |link: &Link| {
            link.driver != link.follower
                && link.driver.max(link.follower) < self.rings().end
                && (1..=3).contains(&link.notches.unsigned_abs())
        };
        let fits = (2..=12).contains(&self.notches)
            && !self.marks.is_empty()
            && self.admits(&self.start());
        require(fits && self.links.iter().all(is_sound), "its rings and links do not fit")
    }

    fn admits(&self, State { marks, is_open }: &State) -> bool {
        let most = if *is_open { 1 } else { self.notches };
        marks.len() == self.marks.len() && marks.iter().all(|&mark| mark < most)
    }

    fn start(&self) -> State {
        State { marks: self.marks, is_open: false }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        match *words {
            ["turn", name, way @ ("right" | "left")] => {
                let ring = position(name, self.marks.len())? as u8;
                Some(Action::Turn { ring, clockwise: way == "right" })
            }
            ["submit"] => Some(Action::Submit),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let Action::Turn { ring, clockwise } = action else {
            state.is_open = state.marks.iter().all(|&mark| mark == 0);
            return Ok(match state.is_open {
                true => Outcome::default()
                    .sound("unlock", Phrase::new("rotation-lock.opens", "The bolt draws back.")),
                false => Outcome::wrong(Phrase::new(
                    "rotation-lock.holds",
                    "The lock holds: not every mark is at the top.",
                )),
            });
        };
        let notches = if clockwise { 1 } else { -1 };
        self.turn(&mut state.marks, ring, notches);
        let turns = self.moved_by(ring).map(|(moved, ratio)| Effect::Turn {
            element: ring_id(moved),
            degrees: 360 * ratio * notches / i32::from(self.notches),
        });
        let outcome = Outcome { effects: turns.collect(), ..Outcome::default() };
        Ok(outcome.sound("click", Phrase::new("rotation-lock.clicks", "The rings click round.")))
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_open
    }
}

impl RotationLock {
    /// Each ring that moves when `ring` is turned a notch clockwise, and how far.
    pub(super) fn moved_by(&self, ring: u8) -> impl Iterator<Item = (u8, i32)> {
        let dragged = self.links.iter().filter(move |link| link.driver == ring);
        [(ring, 1)].into_iter().chain(dragged.map(|link| (link.follower, link.notches.into())))
    }

    pub(super) fn turn(&self, marks: &mut Marks, ring: u8, notches: i32) {
        for (moved, ratio) in self.moved_by(ring) {
            let mark = &mut marks[usize::from(moved)];
            *mark = (i32::from(*mark) + ratio * notches).rem_euclid(self.notches.into()) as u8;
        }
    }
}
