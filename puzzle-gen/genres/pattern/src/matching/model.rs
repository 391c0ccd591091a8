//! The slots of a quilt or of stored matrices, and their lessons.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Study, Tutor, unless_proven};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_kit::{Phrase, format_name};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::reasoning::Grounds;
use super::{AT_SIGHT, Action, COUNTING, Matching, matrices};

impl FillIn for Matching {
    type Action = Action;

    /// The tray is never in the order of the holes.
    const IS_OBVIOUS: fn(&[u8]) -> bool = |patches| patches.len() > 2 && patches.is_sorted();

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = match self {
            Self::Quilt(quilt) => quilt.is_sound(),
            Self::Matrices(tracks) => matrices::are_sound(tracks),
        };
        require(is_sound, "its figures are out of range")
    }

    fn slots(&self) -> usize {
        match self {
            Self::Quilt(quilt) => quilt.holes().count(),
            Self::Matrices(tracks) => tracks.len(),
        }
    }

    fn name(&self, slot: usize) -> Name {
        match self {
            Self::Quilt(_) => format_name!("{}", letter(slot)),
            Self::Matrices(tracks) => tracks[slot].name(),
        }
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        0..match self {
            Self::Quilt(quilt) => quilt.tray.len() as u8,
            Self::Matrices(tracks) => tracks[slot].attribute.values().len() as u8,
        }
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match (step, self) {
            (Move::Enter(hole, patch), Self::Quilt(_)) => {
                Action::Give(self.name(hole).into(), format_name!("{}", patch + 1).into())
            }
            (Move::Enter(slot, value), Self::Matrices(tracks)) => Action::Give(
                self.name(slot).into(),
                tracks[slot].attribute.values()[usize::from(value)].into(),
            ),
            (Move::Clear(hole), Self::Quilt(_)) => Action::Clear(self.name(hole).into()),
            (Move::Submit, _) => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        match self {
            Self::Quilt(quilt) => quilt.fault(values),
            Self::Matrices(_) => unless_proven(self, values),
        }
    }
}

impl Tutor for Matching {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[AT_SIGHT, COUNTING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        Ok(match self {
            Self::Quilt(quilt) => quilt.study(fuel),
            Self::Matrices(tracks) => matrices::study(tracks),
        })
    }

    fn explain(&self, lesson: &Lesson<Grounds>, sheet: Sheet<Self>) -> Advice<Explanation> {
        match self {
            Self::Quilt(quilt) => quilt.explain(lesson, &sheet),
            Self::Matrices(tracks) => tracks[lesson.slots[0].0].explain(lesson.slots[0].1),
        }
    }
}
