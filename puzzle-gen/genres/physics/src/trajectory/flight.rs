//! The one simulator, for play and for proof. It uses integers alone, so every machine agrees.

use puzzlewright_kit::scene::{Point, Rect};

use puzzlewright_solver::sweep;

use super::{Aim, Obstacle, Shot, Surface, Trajectory};

/// The air that a ball can be seen in. It may rise above it and come back.
pub const FIELD: Rect = Rect::new(0, 0, 720, 360);
pub const MUZZLE: Point = Point::new(30, 330);
pub const HOOP_RADIUS: i32 = 16;
pub const CUP_RADIUS: i32 = 22;
/// A cup points at one of the hours of a clock.
pub const HOURS: u8 = 12;
pub const MAX_WIND: i8 = 6;
/// The positions of each dial.
pub const DIALS: Aim = [13, 14];

pub const MAX_TICKS: usize = 200;
/// Positions and speeds are in 256ths of a scene unit.
const SCALE_BITS: i32 = 8;
const GRAVITY: i32 = 40;
const CUP_SPEED: i32 = 1_850;
const WIND_PUSH: i32 = 2;
/// The sine of each angle, in 1,024ths. Read backward, they are the cosines.
const SINES: [i32; DIALS[0] as usize] =
    [265, 350, 433, 512, 587, 658, 724, 784, 839, 887, 928, 962, 989];

/// The angle at a position of its dial.
pub const fn degrees(angle: u8) -> u8 {
    15 + 5 * angle
}

/// How a flight begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Throw {
    Cannon(Aim),
    Cup { cup: u8, hour: u8 },
}

/// What comes of a throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub throw: Throw,
    /// The hoops that it passes, as a set.
    pub hoops: u16,
    /// The cup that catches it.
    pub caught: Option<u8>,
}

/// A ball in flight, which yields where it is after each tick.
#[derive(Clone)]
pub struct Flight<'a> {
    range: &'a Trajectory,
    thrower: Option<u8>,
    wind: i32,
    position: Point,
    velocity: Point,
    ticks_left: usize,
    pub caught: Option<u8>,
}

impl Throw {
    pub const fn cup(self) -> Option<u8> {
        if let Self::Cup { cup, .. } = self { Some(cup) } else { None }
    }
}

impl Leg {
    /// Whether two throws from one place come to the same.
    pub fn is_like(self, other: Self) -> bool {
        (self.hoops, self.caught) == (other.hoops, other.caught)
    }
}

impl Shot {
    pub(super) fn all_hoops(&self) -> u16 {
        (1 << self.hoops.len()) - 1
    }
}

/// The hoops that some legs pass between them.
pub fn passed(legs: &[Leg]) -> u16 {
    legs.iter().fold(0, |hoops, leg| hoops | leg.hoops)
}

impl Trajectory {
    pub(super) fn launch(&self, wind: i8, throw: Throw) -> Flight<'_> {
        let (from, velocity) = match throw {
            Throw::Cannon([angle, power]) => {
                let (angle, speed) = (usize::from(angle), 1_300 + 120 * i32::from(power));
                let (sine, cosine) = (SINES[angle], SINES[SINES.len() - 1 - angle]);
                (MUZZLE, Point::new(speed * cosine / 1_024, -speed * sine / 1_024))
            }
            Throw::Cup { cup, hour } => {
                (self.cups[usize::from(cup)], toward_hour(Point::default(), CUP_SPEED, hour))
            }
        };
        Flight {
            range: self,
            thrower: throw.cup(),
            wind: WIND_PUSH * i32::from(wind),
            position: Point::new(from.x << SCALE_BITS, from.y << SCALE_BITS),
            velocity,
            ticks_left: MAX_TICKS,
            caught: None,
        }
    }

    pub(super) fn leg(&self, shot: &Shot, throw: Throw) -> Leg {
        let (mut flight, mut hoops) = (self.launch(shot.wind, throw), 0);
        for ball in flight.by_ref() {
            for (index, hoop) in shot.hoops.iter().enumerate() {
                hoops |= u16::from(hoop.is_within(HOOP_RADIUS, ball)) << index;
            }
        }
        Leg { throw, hoops, caught: flight.caught }
    }

    /// Every setting of the cannon and of each cup.
    pub(super) fn throws(&self) -> impl Iterator<Item = Throw> {
        let of_cup = |cup| (1..=HOURS).map(move |hour| Throw::Cup { cup, hour });
        let aims = sweep::settings(DIALS).filter(|&aim| self.allows(aim));
        aims.map(Throw::Cannon).chain((0..self.cups.len() as u8).flat_map(of_cup))
    }
}

pub fn toward_hour(from: Point, distance: i32, hour: u8) -> Point {
    from.polar(distance, f64::from(hour) / f64::from(HOURS))
}

impl Iterator for Flight<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        self.velocity = Point::new(self.velocity.x + self.wind, self.velocity.y + GRAVITY);
        let moved =
            Point::new(self.position.x + self.velocity.x, self.position.y + self.velocity.y);
        let (from, to) = (in_scene(self.position), in_scene(moved));

        let Point { x, y } = self.velocity;
        let rebound = match self.range.obstacles.iter().find(|obstacle| obstacle.blocks(from, to)) {
            None if to.x < 0 || to.x >= FIELD.right() || to.y >= FIELD.bottom() => None,
            None => {
                let mut cups = (0..).zip(&self.range.cups).filter(|it| Some(it.0) != self.thrower);
                self.caught = cups.find(|(_, at)| at.is_within(CUP_RADIUS, to)).map(|it| it.0);
                self.ticks_left *= usize::from(self.caught.is_none());
                self.position = moved;
                return Some(to);
            }
            Some(Obstacle { kind: Surface::Wall, .. }) => None,
            Some(Obstacle { kind: Surface::Deflector, .. }) => Some(Point::new(y, x)),
            Some(Obstacle { area, .. }) if (area.x..area.right()).contains(&from.x) => {
                Some(Point::new(x, -y))
            }
            Some(_) => Some(Point::new(-x, y)),
        };
        self.ticks_left *= usize::from(rebound.is_some());
        self.velocity = rebound?;
        Some(from)
    }
}

impl Obstacle {
    /// Walls and bumpers are thicker than any tick is long, so only a plate can be jumped.
    #[inline]
    fn blocks(&self, from: Point, to: Point) -> bool {
        let is_above = |point: Point| point.x - self.area.x > point.y - self.area.y;
        self.area.has(to) && (self.kind != Surface::Deflector || is_above(from) != is_above(to))
    }
}

const fn in_scene(point: Point) -> Point {
    Point::new(point.x >> SCALE_BITS, point.y >> SCALE_BITS)
}
