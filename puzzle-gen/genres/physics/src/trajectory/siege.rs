//! The cannons, the towers that their arcs cross, and what a shot does to them.

use puzzlewright_kit::HeapSize;
use puzzlewright_kit::template::require;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

pub const MAX_CANNONS: usize = 8;
pub const TOWERS: usize = 3;
pub const MAX_HEIGHT: u8 = 9;
/// The height of a row, and the distance from a cannon to the first tower and on to the next.
pub const ROW: i32 = 58;
pub const PITCH: i32 = 92;
/// Half the width of a tower.
pub const HALF: i32 = PITCH / 4;
/// How near an arc may come to any corner of a box.
const LEAST_MARGIN: i32 = 4;

/// Cannons in the order that they fire.
pub type Order = ArrayVec<[u8; MAX_CANNONS]>;

/// Three towers between two forts. Cannons are counted from 0 and lettered from A.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Siege {
    /// Each fires once.
    pub cannons: Vec<Cannon>,
    /// From the left, and from the ground up: whether each box is a target, or else a crate.
    pub towers: [Vec<bool>; TOWERS],
}

/// At its `n`th tower, a ball is `lift * n - fall * n * n` above the cannon. A row is 58 high.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Cannon {
    /// Whether it stands on the right, and fires to the left.
    pub is_right: bool,
    /// Whether its ball smashes two boxes.
    pub is_heavy: bool,
    /// The row in whose middle it stands, from 0 on the ground.
    pub row: u8,
    /// How steeply it is aimed.
    pub lift: u8,
    /// How sharply its arc bends.
    pub fall: u8,
}

impl Cannon {
    /// How far above the ground its ball is, at a distance from it.
    pub(super) fn height(self, away: i32) -> i32 {
        let [row, lift, fall] = [self.row, self.lift, self.fall].map(i32::from);
        ROW * row + ROW / 2 + (lift * PITCH - fall * away) * away / (PITCH * PITCH)
    }

    /// The distance to the middle of a tower.
    pub(super) const fn reach(self, tower: usize) -> i32 {
        PITCH * if self.is_right { TOWERS - tower } else { tower + 1 } as i32
    }

    /// Whether it crosses each tower within one row, this far from the corners where it goes in, and
    /// from the top of a tower that it clears on its way to another.
    pub(super) fn is_clean(self, margin: i32) -> bool {
        let is_plain = |nth| {
            let row = self.height(PITCH * nth).div_euclid(ROW);
            let [front, middle, back] =
                [-HALF, 0, HALF].map(|it| self.height(PITCH * nth + it) - ROW * row);
            (0..MAX_HEIGHT.into()).contains(&row)
                && [middle, back].iter().all(|it| (LEAST_MARGIN..=ROW - LEAST_MARGIN).contains(it))
                && (margin..=ROW - margin).contains(&front)
                && (back >= margin || nth == TOWERS as i32)
        };
        self.row < MAX_HEIGHT && (1..=TOWERS as i32).all(is_plain)
    }

    pub(super) fn course(self) -> Course {
        let rows = [0, 1, 2].map(|tower| (self.height(self.reach(tower)) / ROW) as u8);
        let towers = if self.is_right { [2, 1, 0] } else { [0, 1, 2] };
        Course { rows, towers, power: 1 + u8::from(self.is_heavy) }
    }
}

/// All that the rules need of a cannon.
#[derive(Clone, Copy, Default)]
pub struct Course {
    /// By tower: the row that it crosses.
    pub rows: [u8; TOWERS],
    /// The towers in the order that it meets them.
    pub towers: [usize; TOWERS],
    /// How many boxes it can smash.
    pub power: u8,
}

/// What a shot smashes: a bit for a crate and the next for a target, for each tower.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hits(pub u8);

impl Hits {
    /// Whether the box that it smashes in a tower is a target.
    pub fn at(self, tower: usize) -> Option<bool> {
        Some(self.0 >> (2 * tower) & 3).filter(|&it| it != 0).map(|it| it == 2)
    }

    /// A bit for each tower that it strikes, in the cannon's own byte.
    pub fn towers(self, cannon: u8) -> u64 {
        u64::from((self.0 | self.0 >> 1) & 0b1_0101) << (8 * cannon)
    }

    pub const fn has_target(self) -> bool {
        self.0 & 0b10_1010 != 0
    }
}

/// How things stand.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ruin {
    /// A bit for each cannon.
    pub fired: u8,
    pub heights: [u8; TOWERS],
    /// By tower: a bit for each row with a target.
    pub targets: [u16; TOWERS],
}

impl Ruin {
    pub fn is_won(self) -> bool {
        self.targets == [0; TOWERS]
    }

    pub fn loaded(self, count: usize) -> impl Iterator<Item = u8> + Clone {
        (0..count as u8).filter(move |it| self.fired >> it & 1 == 0)
    }

    pub fn shoot(&mut self, courses: &[Course], cannon: u8) -> Hits {
        let Course { rows, towers, mut power } = courses[usize::from(cannon)];
        let mut hits = 0;
        self.fired |= 1 << cannon;
        for tower in towers {
            let (row, targets) = (rows[tower], self.targets[tower]);
            if power > 0 && row < self.heights[tower] {
                hits |= 1 << (2 * tower) << (targets >> row & 1);
                self.targets[tower] = targets & ((1 << row) - 1) | targets >> (row + 1) << row;
                self.heights[tower] -= 1;
                power -= 1;
            }
        }
        Hits(hits)
    }

    pub fn after(mut self, courses: &[Course], shots: &[u8]) -> Self {
        for &cannon in shots {
            self.shoot(courses, cannon);
        }
        self
    }

    /// The last tower in which a cannon might yet smash a box. It gets past one only by a second
    /// hit, or if the other cannons cross it low enough to cut it down.
    pub fn furthest(self, courses: &[Course], cannon: u8) -> Option<usize> {
        let Course { rows, towers, mut power } = courses[usize::from(cannon)];
        let others = self.loaded(courses.len()).filter(|&it| it != cannon);
        let mut last = None;
        for tower in towers.into_iter().filter(|&it| rows[it] < self.heights[it]) {
            let cuts = |height: u8| {
                let lower =
                    others.clone().filter(|&it| courses[usize::from(it)].rows[tower] < height);
                lower.count() as u8 >= height - rows[tower]
            };
            last = Some(tower).filter(|_| power > 0).or(last);
            let can_clear = (rows[tower] + 1..=self.heights[tower]).all(cuts);
            power = power.saturating_sub((!can_clear).into());
        }
        last
    }

    /// What a cannon would smash if it fired now.
    pub fn aim(mut self, courses: &[Course], cannon: u8) -> Hits {
        self.shoot(courses, cannon)
    }
}

impl Siege {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let fits = (1..=MAX_CANNONS).contains(&self.cannons.len())
            && self.cannons.iter().all(|it| it.is_clean(LEAST_MARGIN))
            && self.towers.iter().all(|it| it.len() <= MAX_HEIGHT.into());
        require(fits, "its arcs and towers do not fit the field")
    }

    pub(super) fn courses(&self) -> Vec<Course> {
        self.cannons.iter().map(|it| it.course()).collect()
    }

    pub(super) fn ruin(&self, fired: &[u8]) -> Ruin {
        let bits = |tower: &Vec<bool>| tower.iter().rfold(0, |all, &it| all << 1 | u16::from(it));
        let towers = self.towers.each_ref();
        let start =
            Ruin { fired: 0, heights: towers.map(|it| it.len() as u8), targets: towers.map(bits) };
        start.after(&self.courses(), fired)
    }
}
