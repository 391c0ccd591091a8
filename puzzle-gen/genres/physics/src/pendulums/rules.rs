//! Setting the dials, and letting the bobs swing.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::naming::{letter, written};
use puzzlewright_kit::notation::{Notation, SmallLetter};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Outcome, require};

use super::swing::{Dials, cord_used, length, quarter};
use super::view::{bob_id, swinging};
use super::{Pendulums, Release};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets the beats that a bob in a chain takes from the side to the middle: 2 to 7.
    Beats(SmallLetter, u8),
    /// Sets any other pendulum's length: 4, 9, 16, 25, 36 or 49.
    Length(SmallLetter, u8),
    /// Sets the beat on which it is let go.
    Release(SmallLetter, u8),
    /// Lets them all swing.
    Swing,
}

impl FillIn for Pendulums {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        require(!self.rings.is_empty(), "it has no pendulum")
    }

    fn slots(&self) -> usize {
        2 * self.rings.len()
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        0..self.positions()[slot % 2]
    }

    /// A chain starts with no cords chosen, since no two may be the same.
    fn when_empty(&self, slot: usize) -> Option<u8> {
        (slot % 2 == 1 || self.release != Release::Chain).then_some(0)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, to) if slot % 2 == 0 && self.release == Release::Chain => {
                Action::Beats((slot / 2).into(), quarter(to))
            }
            Move::Enter(slot, to) if slot % 2 == 0 => Action::Length((slot / 2).into(), length(to)),
            Move::Enter(slot, beat) => Action::Release((slot / 2).into(), beat),
            Move::Submit => Action::Swing,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let settings = values.as_chunks().0;
        for (bob, &dials) in settings.iter().enumerate() {
            let fault = match self.miss(&settings[..bob], dials) {
                _ if self.is_taken(&settings[..bob], dials) => {
                    Phrase::new("pendulums.twice", "Bob {name} has the same number as another.")
                }
                Some(ring) => {
                    Phrase::new("pendulums.miss", "Bob {name} misses its ring on beat {beat}.")
                        .with("beat", ring.beat)
                }
                None => continue,
            };
            return Some(fault.with("name", letter(bob)));
        }
        let cord = self.cord.filter(|&cord| cord != cord_used(settings))?;
        Some(
            Phrase::new("pendulums.slack", "The lengths add up to {used}, and the cord is {cord}.")
                .with("used", cord_used(settings))
                .with("cord", cord),
        )
    }

    fn name(&self, slot: usize) -> Name {
        match slot % 2 {
            0 => bob_id(slot / 2).into(),
            _ => format_compact!("timer{}", letter(slot / 2)),
        }
    }

    fn spell(&self, values: &[u8]) -> String {
        let told = |&[dial, timer]: &Dials| match self.release {
            Release::Timers => format!("length {} release {timer}", length(dial)),
            Release::Together => format!("length {}", length(dial)),
            Release::Chain => format!("beats {}", quarter(dial)),
        };
        written(values.as_chunks().0.iter().map(told))
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let Action::Swing = action else { return outcome };
        let settings = self.settings(Sheet::new(self, state));
        let swings = settings.iter().enumerate().map(|(bob, &dials)| {
            swinging(bob, dials[0], self.swing(&settings[..bob], dials), self.last_beat())
        });
        swings
            .fold(outcome, Outcome::with)
            .sound("bell", Phrase::new("pendulums.chime", "The bobs swing, and the rings chime."))
    }
}

impl Pendulums {
    /// How the dials stand, as far as the first pendulum that has no cord.
    pub(super) fn settings(&self, sheet: Sheet<Self>) -> Vec<Dials> {
        let dials = |bob: usize| Some([sheet.value(2 * bob)?, sheet.value(2 * bob + 1)?]);
        (0..self.rings.len()).map_while(dials).collect()
    }
}
