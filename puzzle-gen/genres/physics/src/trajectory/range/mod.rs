//! A cannon with two dials, and shots to make in turn, which only a stored puzzle can be.

mod flight;
mod view;

use flight::{DIALS, FIELD, MAX_WIND, degrees};
use puzzlewright_kit::scene::{Effect, Point, Rect};
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Verdict, ones, sweep};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{Action, State};

const FUEL_PER_FLIGHT: u64 = 24;

/// The positions of the angle dial and the power dial.
pub type Aim = [u8; 2];

/// A field of 720 by 360 with `y` downward, and the shots to make from its muzzle at 30, 330.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Range {
    /// What the ball can hit.
    pub obstacles: ArrayVec<[Obstacle; 5]>,
    /// Each must be made in turn.
    pub shots: ArrayVec<[Shot; 7]>,
    /// In a tutorial, the one position of the angle dial.
    pub fixed_angle: Option<u8>,
    /// How much of a flight the aiming guide shows.
    pub guide_ticks: u8,
}

/// What one ball must do.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Shot {
    /// Above zero, it blows to the right.
    pub wind: i8,
    /// The centres of the hoops, whose radius is 16.
    pub hoops: ArrayVec<[Point; 4]>,
}

/// Something that the ball can hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Obstacle {
    /// Where it stands in the field.
    pub area: Rect,
    /// What it does to the ball.
    pub kind: Surface,
}

/// What an obstacle does to the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    /// Stops the ball.
    #[default]
    Wall,
    /// Throws it back as fast as it came.
    Bumper,
    /// A plate across its square, from top left to bottom right, that turns it a right angle.
    Deflector,
}

impl Range {
    pub(super) fn check(&self) -> Result<(), &'static str> {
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

    pub(super) fn admits(&self, state: &State) -> bool {
        let is_on_dials = |aim: Aim| self.allows(aim) && aim[0] < DIALS[0] && aim[1] < DIALS[1];
        usize::from(state.made) <= self.shots.len()
            && is_on_dials(state.aim)
            && state.last_miss.is_none_or(is_on_dials)
    }

    pub(super) fn start(&self) -> State {
        State { aim: [self.fixed_angle.unwrap_or(0), 0], ..State::default() }
    }

    pub(super) fn recognises(action: Action) -> bool {
        match action {
            Action::Angle(wanted) => (0..DIALS[0]).any(|angle| degrees(angle) == wanted),
            Action::Power(power) => (1..=DIALS[1]).contains(&power),
            _ => action == Action::Fire,
        }
    }

    pub(super) fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Angle(_) if self.fixed_angle.is_some() => {
                return Err(Phrase::new("trajectory.bolted", "This barrel is bolted in place."));
            }
            Action::Angle(wanted) => {
                state.aim[0] = (wanted - degrees(0)) / (degrees(1) - degrees(0))
            }
            Action::Power(power) => state.aim[1] = power - 1,
            _ => return Ok(self.fire(state)),
        }
        Ok(Outcome::default())
    }

    /// The middle of each shot's window.
    pub(super) fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Aim>> {
        Verdict::of_parts(self.shots.iter().map(|shot| {
            let wins = |aim| self.allows(aim) && self.missed(shot, aim) == 0;
            sweep::windows(DIALS, wins, FUEL_PER_FLIGHT, fuel).map(|it| it[it.len() / 2])
        }))
    }

    /// The actions that set the dials.
    pub(super) fn setting(&self, [angle, power]: Aim) -> impl Iterator<Item = Action> + use<> {
        let angle = self.fixed_angle.is_none().then(|| Action::Angle(degrees(angle)));
        angle.into_iter().chain([Action::Power(power + 1)])
    }

    pub(super) fn advise(&self, aim @ [angle, power]: Aim) -> Advice<Explanation> {
        let step = Phrase::new("trajectory.aim", "Fire at {degrees} degrees and power {power}.");
        let words = Explanation {
            nudge: Phrase::new("trajectory.nudge", "Look at the cannon."),
            guidance: Phrase::new("trajectory.one-arc", "One arc can take every hoop."),
            step: step.with("degrees", degrees(angle)).with("power", power + 1),
        };
        let advice = words.advise(AdviceKind::Next).look_at(["cannon"]);
        advice.play(self.setting(aim).chain([Action::Fire]))
    }

    /// The shot to make now; the last, once they are all made.
    fn shot(&self, state: &State) -> &Shot {
        &self.shots[usize::from(state.made).min(self.shots.len() - 1)]
    }

    fn allows(&self, [angle, _]: Aim) -> bool {
        self.fixed_angle.is_none_or(|fixed| fixed == angle)
    }

    fn fire(&self, state: &mut State) -> Outcome {
        let shot = self.shot(state);
        let (path, missed) =
            (self.launch(shot.wind, state.aim).collect(), self.missed(shot, state.aim));
        let outcome = if missed == 0 {
            state.made += 1;
            if usize::from(state.made) < self.shots.len() {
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
        outcome.with(Effect::Motion { element: "ball".into(), path })
    }
}
