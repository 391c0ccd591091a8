//! Throws a ball from cup to cup, and hangs hoops where other arcs cross its way, until no other
//! route passes them all.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, Verdict};
use tinyvec::ArrayVec;

use super::flight::{CUP_RADIUS, DIALS, FIELD, HOOP_RADIUS, HOURS, Leg, MUZZLE, Throw};
use super::model::routes;
use super::{
    CUPS, FIXED_ANGLE, GUIDE, Obstacle, REBOUNDS, SHOTS, Shot, Surface, Trajectory, WALLS, WIND,
};

const TRIES_PER_THROW: usize = 12;
/// The places that are compared for each hoop.
const SPOTS_PER_HOOP: usize = 8;
const CUP_SPACING: i32 = 105;
const THICKNESS: i32 = 20;
/// Hoops stay this far from each other and from cups.
const HOOP_SPACING: i32 = 50;
const OPEN_AIR: Rect = Rect::new(90, 55, 590, 270);

impl Proposer for Trajectory {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut range = Self {
            obstacles: obstacles(params, rng).into_iter().collect(),
            shots: Default::default(),
            fixed_angle: params.is_on(&FIXED_ANGLE).then(|| rng.range(4..=9) as u8),
            guide_ticks: params.get(&GUIDE) as u8,
            cups: ArrayVec::new(),
        };
        for number in 0..params.count(&SHOTS) {
            let wind = (rng.sign() * rng.range(params.get(&WIND) / 2..=params.get(&WIND))) as i8;
            let route =
                range.lay_route(wind, if number == 0 { params.count(&CUPS) } else { 0 }, rng)?;
            range.shots.push(range.hang_hoops(wind, &route, rng, fuel)?);
        }
        // The cups are lettered from the left, which gives nothing away.
        range.cups.sort_by_key(|cup| cup.x);
        Some(range)
    }
}

fn obstacles(params: &Params, rng: &mut Rng) -> Vec<Obstacle> {
    let mut tens = |least: i32, most: i32| 10 * rng.range(least / 10..=most / 10);
    let standing = |x, height| Rect::new(x, FIELD.bottom() - height, THICKNESS, height);
    let walls = [standing(tens(160, 260), tens(50, 110)), standing(tens(300, 380), tens(40, 100))];
    let springs = [
        (Surface::Bumper, standing(tens(590, 680), tens(220, 320))),
        (Surface::Deflector, Rect::new(tens(330, 470), tens(40, 140), 70, 70)),
        (Surface::Bumper, Rect::new(tens(410, 450), FIELD.bottom() - THICKNESS, 120, THICKNESS)),
    ];
    let walls = walls.into_iter().take(params.count(&WALLS)).map(|area| (Surface::Wall, area));
    walls
        .chain(springs.into_iter().take(params.count(&REBOUNDS)))
        .map(|(kind, area)| Obstacle { area, kind })
        .collect()
}

impl Trajectory {
    /// Random throws, with a new cup set in the way of each but the last.
    fn lay_route(&mut self, wind: i8, cups: usize, rng: &mut Rng) -> Option<Vec<Throw>> {
        let (mut route, mut flown) = (Vec::new(), Vec::<Point>::new());
        for number in 0..=cups {
            let (throw, path, end) = (0..TRIES_PER_THROW).find_map(|_| {
                let mut dial = |dial: usize| rng.range(2..=i32::from(DIALS[dial]) - 1) as u8;
                let throw = match number.checked_sub(1) {
                    None => Throw::Cannon([self.fixed_angle.unwrap_or(dial(0)), dial(1)]),
                    // A cup starts out pointing straight up, so that is never its answer.
                    Some(cup) => Throw::Cup {
                        cup: cup as u8,
                        hour: rng.range(1..=i32::from(HOURS) - 1) as u8,
                    },
                };
                let path: Vec<Point> = self.launch(wind, throw).take_while(|it| it.y > 0).collect();
                let is_free = |&at: &usize| {
                    self.is_open(path[at], if number < cups { CUP_SPACING } else { HOOP_SPACING })
                        && !flown.iter().any(|ball| ball.is_within(CUP_RADIUS + 6, path[at]))
                };
                let ends = rng.shuffled((22..path.len()).step_by(3));
                ends.into_iter().find(is_free).map(|end| (throw, path, end))
            })?;
            route.push(throw);
            flown.extend(path[..end].iter().step_by(2));
            self.cups.extend((number < cups).then_some(path[end]));
        }
        Some(route)
    }

    fn is_open(&self, spot: Point, from_cups: i32) -> bool {
        OPEN_AIR.has(spot)
            && !self.cups.iter().chain([&MUZZLE]).any(|cup| cup.is_within(from_cups, spot))
            && !self.obstacles.iter().any(|it| it.area.inset(-CUP_RADIUS - 6).has(spot))
    }

    fn hang_hoops(
        &self,
        wind: i8,
        route: &[Throw],
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<Shot> {
        let fly = |throw| {
            let mut flight = self.launch(wind, throw);
            let path: Vec<Point> = flight.by_ref().collect();
            (Leg { throw, hoops: 0, caught: flight.caught }, path)
        };
        let (mut legs, paths): (Vec<Leg>, Vec<_>) = self.throws().map(fly).unzip();
        let throws: Vec<Throw> = self.throws().collect();
        let lands: Vec<usize> = (0..legs.len()).filter(|&at| legs[at].caught.is_some()).collect();
        let find = |throw: &Throw| throws.iter().position(|it| it == throw);
        let passes =
            |leg: usize, spot: Point| paths[leg].iter().any(|it| it.is_within(HOOP_RADIUS, spot));

        // The last throw gets the first hoop. After that, each hoop spoils a rival route.
        let (mut shot, mut rival) = (Shot { wind, hoops: ArrayVec::new() }, Vec::new());
        loop {
            let along = if shot.hoops.is_empty() { &route[route.len() - 1..] } else { route };
            let spots = along.iter().filter_map(find).flat_map(|leg| paths[leg].iter().step_by(2));
            let spots = rng.shuffled(spots.copied()).into_iter().filter(|&spot| {
                self.is_open(spot, HOOP_SPACING)
                    && !shot.hoops.iter().any(|hoop| hoop.is_within(HOOP_SPACING, spot))
                    && !rival.iter().any(|&leg| passes(leg, spot))
            });
            let crossings = |&spot: &Point| lands.iter().filter(|&&leg| passes(leg, spot)).count();
            let hoop = spots.take(SPOTS_PER_HOOP).max_by_key(crossings)?;
            for (at, leg) in legs.iter_mut().enumerate() {
                leg.hoops |= u16::from(passes(at, hoop)) << shot.hoops.len();
            }
            shot.hoops.try_push(hoop).is_none().then_some(())?;
            let found = match routes(&shot, &legs, fuel) {
                Verdict::Several(one, other) => vec![one, other],
                // There should be about a hoop to a throw, whether or not the proof needs them.
                Verdict::Unique(_) if shot.hoops.len() < route.len().max(2) => Vec::new(),
                Verdict::Unique(_) => break,
                Verdict::None | Verdict::Unknown => return None,
            };
            let found =
                found.iter().map(|it| it.iter().filter_map(|it| find(&it.choice.throw)).collect());
            let is_other = |it: &Vec<usize>| !it.iter().copied().eq(route.iter().filter_map(find));
            rival = found.rev().find(is_other).unwrap_or_default();
        }

        shot.hoops.sort_by_key(|hoop| hoop.x);
        Some(shot)
    }
}
