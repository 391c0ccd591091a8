//! Setting the dials, and firing.

use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::scene::{Effect, Rect};
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use serde::{Deserialize, Serialize};

use super::flight::{DIALS, FIELD, HOURS, Leg, MAX_WIND, Throw, degrees, passed};
use super::{Aim, MAX_CUPS, Shot, Trajectory};

/// The dials, and the shots so far. The [`Board`](super::Board) spells it out.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// How many shots have been made.
    pub made: u8,
    pub(super) aim: Aim,
    /// The last miss at this shot, whose path stays on show.
    pub(super) last_miss: Option<Aim>,
    /// By cup: the hour that it points at.
    pub(super) hours: [u8; MAX_CUPS],
}

impl State {
    /// How a cup, or else the cannon, is set to throw.
    pub(super) fn throw(&self, cup: Option<u8>) -> Throw {
        cup.map_or(Throw::Cannon(self.aim), |cup| Throw::Cup {
            cup,
            hour: self.hours[usize::from(cup)],
        })
    }
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets the angle, from 15 to 75 degrees in steps of 5.
    Angle(u8),
    /// Sets the power, from 1 to 14.
    Power(u8),
    /// Points a cup at an hour of the clock, from 1 to 12.
    Point(Letter, u8),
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
            && self.cups.iter().all(|&cup| FIELD.has(cup))
            && self.fixed_angle.is_none_or(|angle| angle < DIALS[0]);
        require(fits, "its hoops and obstacles do not fit the field")
    }

    fn admits(&self, state: &State) -> bool {
        let is_on_dials = |aim: Aim| self.allows(aim) && aim[0] < DIALS[0] && aim[1] < DIALS[1];
        usize::from(state.made) <= self.shots.len()
            && is_on_dials(state.aim)
            && state.hours.iter().all(|hour| (1..=HOURS).contains(hour))
            && state.last_miss.is_none_or(is_on_dials)
    }

    fn start(&self) -> State {
        State {
            made: 0,
            aim: [self.fixed_angle.unwrap_or(0), 0],
            last_miss: None,
            hours: [HOURS; MAX_CUPS],
        }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(&words.iter().map(|word| word.trim_end_matches('°')).collect::<Vec<_>>())
    }

    fn recognises(&self, &action: &Action) -> bool {
        match action {
            Action::Angle(wanted) => (0..DIALS[0]).any(|angle| degrees(angle) == wanted),
            Action::Power(power) => (1..=DIALS[1]).contains(&power),
            Action::Point(Letter(cup), hour) => {
                usize::from(cup) < self.cups.len() && (1..=HOURS).contains(&hour)
            }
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
            Action::Point(Letter(cup), hour) => state.hours[usize::from(cup)] = hour,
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

    /// The actions that aim a throw.
    pub(super) fn setting(&self, throw: Throw) -> Vec<Action> {
        match throw {
            Throw::Cannon([angle, power]) => {
                let angle = self.fixed_angle.is_none().then(|| Action::Angle(degrees(angle)));
                angle.into_iter().chain([Action::Power(power + 1)]).collect()
            }
            Throw::Cup { cup, hour } => vec![Action::Point(Letter(cup), hour)],
        }
    }

    /// The ball's way from the cannon, until it lands or comes back to a cup that has thrown it.
    pub(super) fn course(&self, state: &State) -> Vec<Leg> {
        let mut legs = vec![self.leg(self.shot(state), state.throw(None))];
        while let Some(cup) = legs.last().and_then(|leg| leg.caught)
            && legs.iter().all(|leg| leg.throw.cup() != Some(cup))
        {
            legs.push(self.leg(self.shot(state), state.throw(Some(cup))));
        }
        legs
    }

    fn fire(&self, state: &mut State) -> Outcome {
        let (shot, legs) = (self.shot(state), self.course(state));
        let path = legs.iter().flat_map(|leg| self.launch(shot.wind, leg.throw)).collect();
        let missed = shot.all_hoops() & !passed(&legs);
        let outcome = if missed == 0 {
            state.made += 1;
            if !self.is_solved(state) {
                // Recoil knocks the dials back, so that each shot is aimed afresh.
                *state = State { made: state.made, ..self.start() };
            }
            Outcome::remark(Phrase::new("trajectory.hit", "Clean through!"))
        } else {
            state.last_miss = Some(state.aim);
            let miss =
                Phrase::new("trajectory.miss", "The shot misses {hoops:hoop|hoops} {hoops}.");
            Outcome::remark(miss.with_list("hoops", ones(missed).map(|hoop| hoop + 1)))
        };
        let outcome = outcome.sound("boom", Phrase::new("trajectory.sound", "The cannon booms."));
        outcome.with(Effect::Motion { element: "ball".into(), path })
    }
}
