//! Flies every setting by a simulator of its own, and labels the windows by merging neighbours.

use puzzlewright_kit::conformance::{CrossCheck, Recount};
use puzzlewright_kit::scene::Rect;

use super::flight::MUZZLE;
use super::{Shot, Surface, Trajectory};

impl Trajectory {
    /// The places that a ball passes. Its own place and speed are in 256ths of a scene unit.
    fn fly(&self, wind: i8, [angle, power]: [u8; 2]) -> Vec<[i32; 2]> {
        let radians = f64::from(15 + 5 * angle).to_radians();
        let part =
            |share: f64| (1_300 + 120 * i32::from(power)) * libm::round(1024.0 * share) as i32;
        let [mut across, mut down] =
            [part(libm::cos(radians)) / 1024, -part(libm::sin(radians)) / 1024];
        let (mut ball, mut path) = ([30 * 256, 330 * 256], Vec::new());
        while path.len() < 200 {
            (across, down) = (across + 2 * i32::from(wind), down + 40);
            let next = [ball[0] + across, ball[1] + down];
            let [from, to] = [ball, next].map(|place: [i32; 2]| place.map(|it| it.div_euclid(256)));
            let met = self.obstacles.iter().find(|obstacle| {
                let Rect { x, y, width, height } = obstacle.area;
                let is_above_plate = |place: [i32; 2]| place[0] - place[1] > x - y;
                (x..x + width).contains(&to[0])
                    && (y..y + height).contains(&to[1])
                    && (obstacle.kind != Surface::Deflector
                        || is_above_plate(from) != is_above_plate(to))
            });
            match met.map(|it| (it.kind, (0..it.area.width).contains(&(from[0] - it.area.x)))) {
                None if (0..720).contains(&to[0]) && to[1] < 360 => ball = next,
                None | Some((Surface::Wall, _)) => break,
                Some((Surface::Deflector, _)) => (across, down) = (down, across),
                Some((Surface::Bumper, true)) => down = -down,
                Some((Surface::Bumper, false)) => across = -across,
            }
            path.push(if met.is_some() { from } else { to });
        }
        path
    }

    fn count_windows(&self, shot: &Shot) -> usize {
        let angles = self.fixed_angle.map_or(0..13, |angle| angle..angle + 1);
        let wins = |&aim: &[u8; 2]| {
            let path = self.fly(shot.wind, aim);
            // A small error in the flight seldom changes the count, so the paths are compared too.
            let played = self.launch(shot.wind, aim).map(|ball| [ball.x, ball.y]);
            assert!(played.eq(path.iter().copied()), "aim {aim:?} in {self:?}");
            shot.hoops.iter().all(|hoop| {
                path.iter().any(|[x, y]| (x - hoop.x).pow(2) + (y - hoop.y).pow(2) <= 16 * 16)
            })
        };
        let mut windows: Vec<Vec<[u8; 2]>> = Vec::new();
        for aim in angles.flat_map(|angle| (0..14).map(move |power| [angle, power])).filter(wins) {
            let touches =
                |other: &[u8; 2]| aim[0].abs_diff(other[0]) < 2 && aim[1].abs_diff(other[1]) < 2;
            let near = windows.extract_if(.., |window| window.iter().any(touches));
            let joined = near.flatten().chain([aim]).collect();
            windows.push(joined);
        }
        windows.len()
    }
}

impl CrossCheck for Trajectory {
    fn recount(&self) -> Recount {
        Recount::of(self.shots.iter().map(|shot| self.count_windows(shot)).product())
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
