//! The one simulator, for play and for proof. It uses integers alone, so every machine agrees.

use puzzlewright_kit::scene::{Point, Rect};

use super::{Aim, Obstacle, Range, Shot, Surface};

/// The air that a ball can be seen in. It may rise above it and come back.
pub const FIELD: Rect = Rect::new(0, 0, 720, 360);
pub const MUZZLE: Point = Point::new(30, 330);
pub const HOOP_RADIUS: i32 = 16;
pub const MAX_WIND: i8 = 6;
/// The positions of each dial.
pub const DIALS: Aim = [13, 14];

pub const MAX_TICKS: usize = 200;
/// Positions and speeds are in 256ths of a scene unit.
const SCALE_BITS: i32 = 8;
const GRAVITY: i32 = 40;
const WIND_PUSH: i32 = 2;
/// The sine of each angle, in 1,024ths. Read backward, they are the cosines.
const SINES: [i32; DIALS[0] as usize] =
    [265, 350, 433, 512, 587, 658, 724, 784, 839, 887, 928, 962, 989];

/// The angle at a position of its dial.
pub const fn degrees(angle: u8) -> u8 {
    15 + 5 * angle
}

/// A ball in flight, which yields where it is after each tick.
#[derive(Clone)]
pub struct Flight<'a> {
    range: &'a Range,
    wind: i32,
    position: Point,
    velocity: Point,
    ticks_left: usize,
}

impl Range {
    pub(super) fn launch(&self, wind: i8, [angle, power]: Aim) -> Flight<'_> {
        let (angle, speed) = (usize::from(angle), 1_300 + 120 * i32::from(power));
        let (sine, cosine) = (SINES[angle], SINES[SINES.len() - 1 - angle]);
        Flight {
            range: self,
            wind: WIND_PUSH * i32::from(wind),
            position: Point::new(MUZZLE.x << SCALE_BITS, MUZZLE.y << SCALE_BITS),
            velocity: Point::new(speed * cosine / 1_024, -speed * sine / 1_024),
            ticks_left: MAX_TICKS,
        }
    }

    /// The hoops that a ball does not pass, as a set.
    pub(super) fn missed(&self, shot: &Shot, aim: Aim) -> u16 {
        let mut hoops = (1 << shot.hoops.len()) - 1;
        for ball in self.launch(shot.wind, aim) {
            for (index, hoop) in shot.hoops.iter().enumerate() {
                hoops &= !(u16::from(hoop.is_within(HOOP_RADIUS, ball)) << index);
            }
        }
        hoops
    }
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
