//! Setting the dials, and firing.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::{Effect, Rect};
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use serde::{Deserialize, Serialize};

use super::flight::{DIALS, FIELD, MAX_WIND, degrees};
use super::{Aim, Shot, Trajectory};

/// The dials, and the shots so far. The [`Board`](super::Board) spells it out.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// How many shots have been made.
    pub made: u8,
    pub(super) aim: Aim,
    /// The last miss at this shot, whose path stays on show.
    pub(super) last_miss: Option<Aim>,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets the angle, from 15 to 75 degrees in steps of 5.
    Angle(u8),
    /// Sets the power, from 1 to 14.
    Power(u8),
    /// Fires the cannon.
    Fire,
}

impl Rules for Trajectory {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |shot: &Shot| {
            (-MAX_WIND..=MAX_WIND).contains(&shot.wind)
                && !shot.hoops.is_empty()
                && shot.hoops.iter().all(|&hoop| FIELD.has(hoop))
        };
        let is_placed = |area @ Rect { x, y, width, height }| {
            [x, y, width, height].iter().all(|it| (0..=FIELD.width).contains(it))
                && FIELD.contains(area)
        };
        let fits = !self.shots.is_empty()
            && self.shots.iter().all(is_sound)
            && self.obstacles.iter().all(|obstacle| is_placed(obstacle.area))
            && self.fixed_angle.is_none_or(|angle| angle < DIALS[0]);
        require(fits, "its hoops and obstacles do not fit the field")
    }

    fn admits(&self, state: &State) -> bool {
        let is_on_dials = |aim: Aim| self.allows(aim) && aim[0] < DIALS[0] && aim[1] < DIALS[1];
        usize::from(state.made) <= self.shots.len()
            && is_on_dials(state.aim)
            && state.last_miss.is_none_or(is_on_dials)
    }

    fn start(&self) -> State {
        State { made: 0, aim: [self.fixed_angle.unwrap_or(0), 0], last_miss: None }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(&words.iter().map(|word| word.trim_end_matches('°')).collect::<Vec<_>>())
    }

    fn recognises(&self, &action: &Action) -> bool {
        match action {
            Action::Angle(wanted) => (0..DIALS[0]).any(|angle| degrees(angle) == wanted),
            Action::Power(power) => (1..=DIALS[1]).contains(&power),
            Action::Fire => true,
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Angle(_) if self.fixed_angle.is_some() => {
                return Err(Phrase::new("trajectory.bolted", "This barrel is bolted in place."));
            }
            Action::Angle(wanted) => {
                state.aim[0] = (wanted - degrees(0)) / (degrees(1) - degrees(0))
            }
            Action::Power(power) => state.aim[1] = power - 1,
            Action::Fire => return Ok(self.fire(state)),
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        usize::from(state.made) == self.shots.len()
    }
}

impl Trajectory {
    /// The shot to make now; the last, once they are all made.
    pub(super) fn shot(&self, state: &State) -> &Shot {
        &self.shots[usize::from(state.made).min(self.shots.len() - 1)]
    }

    pub(super) fn allows(&self, [angle, _]: Aim) -> bool {
        self.fixed_angle.is_none_or(|fixed| fixed == angle)
    }

    fn fire(&self, state: &mut State) -> Outcome {
        let (shot, aim) = (self.shot(state), state.aim);
        let (path, missed) = (self.launch(shot.wind, aim).collect(), self.missed(shot, aim));
        let outcome = if missed == 0 {
            // Recoil knocks the dials back, so that each shot is aimed afresh.
            *state = State { made: state.made + 1, ..self.start() };
            Outcome::remark(Phrase::new("trajectory.hit", "Clean through!"))
        } else {
            state.last_miss = Some(aim);
            let miss =
                Phrase::new("trajectory.miss", "The shot misses {hoops:hoop|hoops} {hoops}.");
            Outcome::wrong(miss.with_list("hoops", ones(missed).map(|hoop| hoop + 1)))
        };
        let outcome = outcome.sound("boom", Phrase::new("trajectory.sound", "The cannon booms."));
        outcome.with(Effect::Motion { element: "ball".into(), path })
    }
}
