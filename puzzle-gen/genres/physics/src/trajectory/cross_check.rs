//! Flies every setting by a simulator of its own, and labels the windows by merging neighbours.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::scene::{Point, Rect};

use super::flight::{Leg, MUZZLE, Throw, passed};
use super::model::ways_on;
use super::{Action, Shot, Surface, Trajectory};

impl Trajectory {
    /// The places that a ball passes, and the cup that it ends in. Its own place and speed are in
    /// 256ths of a scene unit.
    fn fly(&self, wind: i8, throw: Throw) -> (Vec<[i32; 2]>, Option<usize>) {
        let (start, [mut across, mut down]) = match throw {
            Throw::Cannon([angle, power]) => {
                let (sine, cosine) = libm::sincos(f64::from(15 + 5 * angle).to_radians());
                let part =
                    |it: f64| (1_300 + 120 * i32::from(power)) * libm::round(1024.0 * it) as i32;
                (MUZZLE, [part(cosine) / 1024, -part(sine) / 1024])
            }
            Throw::Cup { cup, hour } => {
                let (sine, cosine) = libm::sincos((30.0 * f64::from(hour)).to_radians());
                (
                    self.cups[usize::from(cup)],
                    [sine, -cosine].map(|it| libm::round(1_850.0 * it) as i32),
                )
            }
        };
        let (mut ball, mut path) = ([start.x * 256, start.y * 256], Vec::new());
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
            let catches = |cup: &Point| *cup != start && is_near(*cup, to, 22);
            if let Some(cup) = self.cups.iter().position(catches).filter(|_| met.is_none()) {
                return (path, Some(cup));
            }
        }
        (path, None)
    }

    /// The hoops that a throw passes, and the cup that it ends in.
    fn outcome(&self, shot: &Shot, throw: Throw) -> Outcome {
        let (path, cup) = self.fly(shot.wind, throw);
        // A small error in the flight seldom changes the count, so the paths are compared too.
        let played = self.launch(shot.wind, throw).map(|ball| [ball.x, ball.y]);
        assert!(played.eq(path.iter().copied()), "{throw:?} in {self:?}");
        let is_passed =
            |&hoop: &usize| path.iter().any(|&ball| is_near(shot.hoops[hoop], ball, 16));
        ((0..shot.hoops.len()).filter(is_passed).collect(), cup)
    }

    fn count_routes(&self, shot: &Shot) -> usize {
        let angles = self.fixed_angle.map_or(0..13, |angle| angle..angle + 1);
        let mut windows: Vec<(Outcome, Vec<[u8; 2]>)> = Vec::new();
        for aim in angles.flat_map(|angle| (0..14).map(move |power| [angle, power])) {
            let outcome = self.outcome(shot, Throw::Cannon(aim));
            let touches = |it: &[u8; 2]| aim[0].abs_diff(it[0]) < 2 && aim[1].abs_diff(it[1]) < 2;
            let near =
                windows.extract_if(.., |(it, aims)| *it == outcome && aims.iter().any(touches));
            let joined = near.flat_map(|it| it.1).chain([aim]).collect();
            windows.push((outcome, joined));
        }
        let of_cup =
            |cup| (1..=12).map(|hour| self.outcome(shot, Throw::Cup { cup, hour })).collect();
        let cups: Vec<Vec<Outcome>> = (0..self.cups.len() as u8).map(of_cup).collect();
        let mut pending: Vec<_> = windows.into_iter().map(|(outcome, _)| (outcome, 0_u8)).collect();
        let mut routes = 0;
        while let Some(((hoops, cup), spent)) = pending.pop() {
            if hoops.len() == shot.hoops.len() {
                routes += 1;
            } else if let Some(cup) = cup.filter(|cup| spent >> cup & 1 == 0) {
                pending.extend(
                    cups[cup].iter().map(|(more, next)| ((more | &hoops, *next), spent | 1 << cup)),
                );
            }
        }
        routes
    }
}

type Outcome = (BTreeSet<usize>, Option<usize>);

fn is_near(centre: Point, [x, y]: [i32; 2], radius: i32) -> bool {
    (x - centre.x).pow(2) + (y - centre.y).pow(2) <= radius.pow(2)
}

impl DepthCheck for Trajectory {
    const LAZY_WAY: &str = "aim each throw through the most hoops that keep the ball in play";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (range, mut route) = (Self::clone(game.puzzle()), Vec::new());
        let shot = &range.shots[0];
        let legs: Vec<Leg> = range.throws().map(|throw| range.leg(shot, throw)).collect();
        while let Some(ways) = ways_on(shot, &legs, &route)
            && let Some(best) =
                ways.into_iter().max_by_key(|it| (it.hoops & !passed(&route)).count_ones())
        {
            range.setting(best.throw).into_iter().for_each(|action| drop(game.act(action)));
            route.push(best);
        }
        drop(game.act(Action::Fire));
    }

    /// The way that each cup throws.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.iter().filter(|it| it.starts_with("point")).map(|it| &it[7..]).collect())
    }
}

impl CrossCheck for Trajectory {
    fn recount(&self) -> Recount {
        Recount::of(self.shots.iter().map(|shot| self.count_routes(shot)).product())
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
        cups: Default::default(),
    };
    for (angle, sine_of_double) in [(3, 0.866), (6, 1.0), (9, 0.866)] {
        let (speed, gravity) = (f64::from(1_300 + 120 * 5) / 256.0, 40.0 / 256.0);
        let landing = range
            .launch(0, Throw::Cannon([angle, 5]))
            .take_while(|ball| ball.y <= MUZZLE.y)
            .last()
            .unwrap();
        let error = f64::from(landing.x - MUZZLE.x) - speed * speed * sine_of_double / gravity;
        assert!(error.abs() < 2.0 * speed, "off by {error} at dial position {angle}");
    }
}
