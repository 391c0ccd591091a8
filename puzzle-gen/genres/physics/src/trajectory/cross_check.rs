//! Fires every setting through the rules, and labels the windows by merging neighbours.

use puzzlewright_kit::conformance::CrossCheck;
use puzzlewright_kit::template::Rules;

use super::Trajectory;
use super::flight::{DIALS, MUZZLE};
use super::rules::{Action, State};

impl CrossCheck for Trajectory {
    fn recount(&self) -> Option<u8> {
        let per_shot = (0..self.shots.len() as u8).map(|made| {
            let aims =
                (0..DIALS[0]).flat_map(|angle| (0..DIALS[1]).map(move |power| [angle, power]));
            let mut windows: Vec<Vec<[u8; 2]>> = Vec::new();
            for aim in aims {
                let mut state = State { made, aim, last_miss: None };
                if self.admits(&state) && !self.apply(&mut state, Action::Fire).unwrap().wrong {
                    let touches = |other: &[u8; 2]| {
                        aim[0].abs_diff(other[0]) < 2 && aim[1].abs_diff(other[1]) < 2
                    };
                    let joined = windows
                        .extract_if(.., |window| window.iter().any(touches))
                        .flatten()
                        .chain([aim])
                        .collect();
                    windows.push(joined);
                }
            }
            windows.len().min(2) as u8
        });
        Some(per_shot.product::<u8>().min(2))
    }

    fn loosened(&self) -> Vec<Self> {
        let mut one_hoop = self.clone();
        one_hoop.shots.truncate(1);
        one_hoop.shots[0].hoops.drain(..self.shots[0].hoops.len() - 1);
        vec![one_hoop]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.shots)
    }
}

#[test]
fn a_flight_in_still_air_has_the_textbook_range() {
    let range = Trajectory {
        obstacles: Default::default(),
        shots: Default::default(),
        fixed_angle: None,
        guide_ticks: 0,
    };
    for (angle, sine_of_double) in [(3, 0.866), (6, 1.0), (9, 0.866)] {
        let (speed, gravity) = (f64::from(1_300 + 120 * 5) / 256.0, 40.0 / 256.0);
        let landing =
            range.launch(0, [angle, 5]).take_while(|ball| ball.y <= MUZZLE.y).last().unwrap();
        let error = f64::from(landing.x - MUZZLE.x) - speed * speed * sine_of_double / gravity;
        assert!(error.abs() < 2.0 * speed, "off by {error} at dial position {angle}");
    }
}
