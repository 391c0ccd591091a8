//! Fires every setting of the dials, and proves that one window wins each shot.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model, Rules};
use puzzlewright_solver::sweep::{self, Window};
use puzzlewright_solver::{Fuel, Verdict};

use super::flight::{DIALS, HOOP_RADIUS, degrees};
use super::{Aim, Shot, Trajectory};

const FUEL_PER_FLIGHT: u64 = 16;

/// Effort for a dial, for each 30 ticks that must be judged past the guide's end, for allowing for
/// wind there, and for each rebound.
const DIAL_EFFORT: f64 = 1.0;
const UNSEEN_EFFORT: f64 = 1.0 / 30.0;
const WIND_EFFORT: f64 = 0.1;
const REBOUND_EFFORT: f64 = 1.0;

impl Model for Trajectory {
    /// One window for each shot.
    type Answer = Vec<Window<2>>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        Verdict::of_parts(self.shots.iter().map(|shot| self.windows(shot, fuel)))
    }

    fn grade(&self, windows: &Self::Answer, _: &mut Fuel) -> Option<Grade> {
        let [resting_angle, _] = self.start().aim;
        let settings = sweep::settings(DIALS).filter(|&aim| self.allows(aim)).count() as f64;
        let (mut steps, mut score, mut answers) = (0, 0.0, 1.0);
        for (shot, window) in self.shots.iter().zip(windows) {
            let dials = if window.iter().any(|aim| aim[0] == resting_angle) { 1 } else { 2 };
            let (ticks, rebounds) = self.course(shot, middle(window)?);
            let unseen = ticks.saturating_sub(self.guide_ticks.into()) as f64;
            steps += dials;
            score += DIAL_EFFORT * f64::from(dials)
                + UNSEEN_EFFORT * unseen
                + WIND_EFFORT * f64::from(shot.wind.abs())
                + REBOUND_EFFORT * f64::from(rebounds);
            answers *= settings / window.len() as f64;
        }
        Some(Grade::new(steps, score).one_in(answers))
    }

    fn write(&self, windows: &Self::Answer) -> String {
        let aims = windows.iter().filter_map(|window| middle(window));
        written(aims.map(|[angle, power]| format!("angle {} power {}", degrees(angle), power + 1)))
    }
}

pub fn middle(window: &[Aim]) -> Option<Aim> {
    window.get(window.len() / 2).copied()
}

impl Trajectory {
    pub(super) fn windows(&self, shot: &Shot, fuel: &mut Fuel) -> Verdict<Window<2>> {
        sweep::windows(
            DIALS,
            |aim| self.allows(aim) && self.missed(shot, aim) == 0,
            FUEL_PER_FLIGHT,
            fuel,
        )
    }

    /// The ticks and the rebounds that a winning flight takes to pass its last hoop.
    pub(super) fn course(&self, shot: &Shot, aim: Aim) -> (usize, u32) {
        let to_hoop = |hoop: &puzzlewright_kit::scene::Point| {
            let mut flight = self.launch(shot.wind, aim);
            Some((flight.position(|ball| hoop.is_within(HOOP_RADIUS, ball))?, flight.rebounds))
        };
        shot.hoops.iter().filter_map(to_hoop).max().unwrap_or_default()
    }
}
