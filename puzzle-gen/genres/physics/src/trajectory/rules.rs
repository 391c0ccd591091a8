//! Setting the dials, and firing.

use std::fmt;

use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use serde::{Deserialize, Serialize};

use super::flight::{DIALS, FIELD, MAX_WIND, degrees};
use super::{Aim, Shot, Trajectory};

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// How many shots have been made.
    pub made: u8,
    pub aim: Aim,
    /// The last miss at this shot, whose path stays on show.
    pub last_miss: Option<Aim>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Angle(u8),
    Power(u8),
    Fire,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Angle(angle) => write!(f, "angle {}", degrees(angle)),
            Self::Power(power) => write!(f, "power {}", power + 1),
            Self::Fire => f.write_str("fire"),
        }
    }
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
        let is_placed = |area: puzzlewright_kit::scene::Rect| {
            [area.x, area.y, area.width, area.height]
                .iter()
                .all(|side| (0..=FIELD.width).contains(side))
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
        let number = |word: &str| word.trim_end_matches('°').parse::<u8>().ok();
        match *words {
            ["angle", wanted] => (0..DIALS[0])
                .find(|&angle| Some(degrees(angle)) == number(wanted))
                .map(Action::Angle),
            ["power", wanted] => {
                (0..DIALS[1]).find(|&power| Some(power + 1) == number(wanted)).map(Action::Power)
            }
            ["fire"] => Some(Action::Fire),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Angle(_) if self.fixed_angle.is_some() => {
                return Err(Phrase::new("trajectory.bolted", "This barrel is bolted in place."));
            }
            Action::Angle(angle) => state.aim[0] = angle,
            Action::Power(power) => state.aim[1] = power,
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
        let shot = self.shot(state);
        let (path, missed) =
            (self.launch(shot.wind, state.aim).collect(), self.missed(shot, state.aim));
        let outcome = if missed == 0 {
            // Recoil knocks the dials back, so that each shot is aimed afresh.
            *state = State { made: state.made + 1, ..self.start() };
            Outcome::remark(Phrase::new("trajectory.hit", "Clean through!"))
        } else {
            state.last_miss = Some(state.aim);
            let remark =
                Phrase::new("trajectory.miss", "The shot misses {hoops:hoop|hoops} {hoops}.");
            Outcome::wrong(remark.with_list("hoops", ones(missed).map(|hoop| hoop + 1)))
        };
        outcome
            .sound("boom", Phrase::new("trajectory.sound", "The cannon booms."))
            .with(Effect::Motion { element: "ball".into(), path })
    }
}
