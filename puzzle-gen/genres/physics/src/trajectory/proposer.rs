//! Builds a range, fires at random, and hangs hoops along the flight until it is the only one.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::{Fuel, sweep};

use super::flight::{DIALS, FIELD, HOOP_RADIUS, MUZZLE};
use super::{
    Aim, FIXED_ANGLE, GUIDE, Obstacle, REBOUNDS, SHOTS, Shot, Surface, Trajectory, WALLS, WIND,
};

const TRIES_PER_SHOT: usize = 30;
const THICKNESS: i32 = 20;
/// Hoops stay this far apart, clear of obstacles, and below the wind's sign.
const HOOP_SPACING: i32 = 70;
const OPEN_AIR: Rect = Rect::new(110, 55, 580, 280);

impl Proposer for Trajectory {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut range = Self {
            obstacles: obstacles(params, rng).into_iter().collect(),
            shots: Default::default(),
            fixed_angle: params.is_on(&FIXED_ANGLE).then(|| rng.range(4..=9) as u8),
            guide_ticks: params.get(&GUIDE) as u8,
        };
        let wind = params.get(&WIND);
        for number in 0..params.count(&SHOTS) {
            // Where there is something to bounce off, every other shot must use it.
            let must_rebound = params.is_on(&REBOUNDS) && number % 2 == 1;
            let mut tries = 0..TRIES_PER_SHOT;
            let shot = tries.find_map(|_| {
                range.plant(rng.range(-wind..=wind) as i8, must_rebound, rng, fuel)
            })?;
            range.shots.push(shot);
        }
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
    fn plant(&self, wind: i8, must_rebound: bool, rng: &mut Rng, fuel: &mut Fuel) -> Option<Shot> {
        // The resting angle is left out, so that both dials matter.
        let angle =
            self.fixed_angle.unwrap_or_else(|| rng.range(2..=i32::from(DIALS[0]) - 1) as u8);
        let aim = [angle, rng.range(2..=i32::from(DIALS[1]) - 1) as u8];
        let spots = self.spots(wind, aim);
        let (last, rebounds) =
            *spots.get(spots.len().checked_sub(1 + rng.below(spots.len() / 5))?)?;
        if spots.len() < 20 || must_rebound != (rebounds > 0) || rebounds > 2 {
            return None;
        }

        let mut shot = Shot { wind, hoops: [last].into_iter().collect() };
        let mut hang = |shot: &mut Shot, rival: Option<Aim>| {
            let path: Vec<Point> =
                rival.into_iter().flat_map(|aim| self.launch(wind, aim)).collect();
            let mut places = rng.shuffled(spots.iter().map(|&(spot, _)| spot)).into_iter();
            let spot = places.find(|spot| {
                !shot.hoops.iter().any(|hoop| hoop.is_within(HOOP_SPACING, *spot))
                    && !path.iter().any(|ball| ball.is_within(HOOP_RADIUS, *spot))
            })?;
            shot.hoops.try_push(spot).is_none().then_some(())
        };
        if self.fixed_angle.is_none() {
            hang(&mut shot, None)?;
        }
        // More hoops only ever rule settings out, so after one full sweep the rest are short.
        let mut winners: Vec<Aim> =
            sweep::settings(DIALS).filter(|&aim| self.allows(aim)).collect();
        let prove = |shot: &Shot| {
            winners.retain(|&aim| self.missed(shot, aim) == 0);
            sweep::windows(DIALS, |aim| winners.contains(&aim), 4, fuel)
        };
        carve::add_until_unique(&mut shot, prove, |shot, one, other| {
            hang(shot, if one.contains(&aim) { other } else { one }.first().copied())
        })?;
        shot.hoops.sort_by_key(|hoop| spots.iter().position(|(spot, _)| spot == hoop));
        Some(shot)
    }

    /// Where along a flight a hoop could hang, each with the rebounds before it.
    fn spots(&self, wind: i8, aim: Aim) -> Vec<(Point, u32)> {
        let mut flight = self.launch(wind, aim);
        let is_clear = |spot: Point| {
            OPEN_AIR.has(spot)
                && !spot.is_within(HOOP_SPACING, MUZZLE)
                && !self
                    .obstacles
                    .iter()
                    .any(|obstacle| obstacle.area.inset(-HOOP_RADIUS - 8).has(spot))
        };
        std::iter::from_fn(|| Some((flight.next()?, flight.rebounds)))
            .filter(|&(spot, _)| is_clear(spot))
            .collect()
    }
}
