//! What the player is told of a move.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::notation::Ordinal;
use puzzlewright_kit::template::Outcome;

use super::hints::{STRANDED, column};
use super::rules::{Accident, BACK, FORWARD};
use super::survey::Survey;
use super::view::lift_id;
use super::{Action, Platforms, Rider};

impl Platforms {
    /// Why a move cannot be made.
    pub(super) fn refuse(&self, rider: Rider, action: Action) -> Result<Outcome, Phrase> {
        let cycle = self.cycle();
        let (from, turn) = match action {
            Action::Wait | Action::Jump(_) => (rider, action),
            Action::Go(Ordinal(lift)) if cycle == 1 && lift != rider.lift => {
                let jump = if lift < rider.lift { BACK } else { FORWARD };
                (self.repeating(cycle, rider, jump).last().unwrap_or(rider), jump)
            }
            Action::Go(_) => return Err(Phrase::new("platforms.no-run", "You cannot run there.")),
            Action::Ride(_) => {
                return Err(Phrase::new(
                    "platforms.no-ride",
                    "This platform cannot take you there.",
                ));
            }
            Action::Take | Action::Drop => {
                return Err(Phrase::new(
                    "platforms.no-crate",
                    "Stand by the crate to take it, and on a roped platform to drop it.",
                ));
            }
        };
        let edge = Phrase::new("platforms.edge", "There is nothing there to jump to.");
        let to = self.aim(cycle, from, turn).ok_or(edge)?;
        let remark = match self.accident(from, to) {
            None => return Ok(Outcome::default()),
            Some(Accident::TooHigh) => {
                Phrase::new("platforms.high", "You cannot hop up from {from} to {to}.")
            }
            Some(Accident::TooLow) => {
                Phrase::new("platforms.low", "It is too far down from {from} to {to}.")
            }
            Some(Accident::Burnt) => Phrase::new(
                "platforms.burnt",
                "The flame would catch you, so that turn is taken back.",
            ),
        };
        let remark = remark.with("from", column(from.lift)).with("to", column(to.lift));
        Ok(Outcome::wrong(remark)
            .free()
            .sound("fall", Phrase::new("platforms.sound.fall", "A gasp.")))
    }

    /// What moves, and a warning as soon as there is no way on.
    pub(super) fn report(&self, from: Rider, to: Rider) -> Outcome {
        let lifts = (0..self.lifts.len() as u8)
            .map(|lift| (lift_id(lift), [from, to].map(|at| self.deck(at.on(lift)))));
        let pieces = lifts.chain([("rider".into(), [from, to].map(|at| self.figure(at)))]);
        let sound = match from.lift == to.lift {
            true => Phrase::new("platforms.sound", "Ropes creak."),
            false => Phrase::new("platforms.sound.jump", "You land with a thud."),
        };
        let undo = Phrase::new("platforms.undo", "Undo.");
        let remark =
            Survey::default().is_lost(self, to).then(|| Phrase::sentences([STRANDED, undo]));
        Outcome { remark, ..Outcome::motions(pieces).sound("chain", sound) }
    }
}
