//! How the turning spreads from the crank.

use std::ops::Range;

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{BARE, CROSSED, Gap, Gears, Kind, MAX_PARTS};

/// By part: its size or twist, or `BARE`.
pub type Fitted = [u8; MAX_PARTS];

/// So many turns for so many of the crank, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Speed {
    /// Below zero for anticlockwise.
    pub turns: i32,
    /// The turns of the crank.
    pub per: i32,
}

impl Speed {
    pub(super) const OF_CRANK: Self = Self { turns: 1, per: 1 };

    pub(super) fn times(self, turns: i32, per: i32) -> Self {
        let (turns, per) = (self.turns.saturating_mul(turns), self.per.saturating_mul(per));
        let (mut common, mut rest) = (per, turns.saturating_abs());
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        Self { turns: turns / common, per: per / common }
    }

    pub(super) const fn is_clockwise(self) -> bool {
        self.turns > 0
    }
}

/// Two gears that stop the machine.
#[derive(Clone, Copy)]
pub enum Snag {
    Overlap([usize; 2]),
    /// They mesh, but are driven to disagree.
    Jam([usize; 2]),
}

/// What a machine does, as far as it is built.
#[derive(Default)]
pub struct Motion {
    /// By part: its speed, if the turning reaches it.
    pub speeds: [Option<Speed>; MAX_PARTS],
    /// Each part that another turns, with that other, from the crank outward.
    pub driven: ArrayVec<[(usize, usize); MAX_PARTS]>,
    pub snag: Option<Snag>,
}

impl Gap {
    /// Its far end, if `part` is the near one.
    pub(super) fn beyond(self, part: usize) -> Option<usize> {
        let [one, other] = self.ends.map(usize::from);
        (part == one).then_some(other).or((part == other).then_some(one))
    }
}

impl Gears {
    pub(super) fn fitted(&self, value: impl Fn(usize) -> Option<u8>) -> Fitted {
        std::array::from_fn(|part| {
            (part < self.slots()).then(|| value(part)).flatten().unwrap_or(BARE)
        })
    }

    pub(super) fn all(&self) -> Range<usize> {
        0..self.parts.len()
    }

    /// The parts that have an order to meet.
    pub(super) fn drums(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|&part| self.parts[part].order.is_some())
    }

    /// The shaft or belt that a part turns, if it has one.
    pub(super) fn follower(&self, part: usize) -> Option<usize> {
        matches!(self.parts.get(part + 1)?.kind, Kind::Shaft | Kind::Belt).then_some(part + 1)
    }

    pub(super) fn motion(&self, fitted: &Fitted) -> Motion {
        let mut motion = Motion::default();
        let mut pending = ArrayVec::<[usize; MAX_PARTS]>::new();
        for crank in
            self.all().filter(|&it| self.parts[it].kind == Kind::Crank && fitted[it] != BARE)
        {
            motion.speeds[crank] = Some(Speed::OF_CRANK);
            pending.push(crank);
        }
        while let Some((part, speed)) = pending.pop().and_then(|it| Some((it, motion.speeds[it]?)))
        {
            let meshed = self.gaps.iter().filter_map(|gap| {
                let other = gap.beyond(part).filter(|&it| fitted[it] != BARE)?;
                let (size, other_size) = (i32::from(fitted[part]), i32::from(fitted[other]));
                (size + other_size == i32::from(gap.length))
                    .then(|| (other, speed.times(-size, other_size)))
            });
            let follower = self.follower(part).filter(|&it| fitted[it] != BARE);
            let following =
                follower.map(|it| (it, speed.times(if fitted[it] == CROSSED { -1 } else { 1 }, 1)));
            for (other, speed) in meshed.chain(following) {
                match motion.speeds[other] {
                    Some(known) if known != speed => motion.snag = Some(Snag::Jam([part, other])),
                    Some(_) => {}
                    None => {
                        motion.speeds[other] = Some(speed);
                        motion.driven.push((other, part));
                        pending.push(other);
                    }
                }
            }
        }
        let overlap = self.gaps.iter().find(|gap| {
            let sizes = gap.ends.map(|end| fitted[usize::from(end)]);
            !sizes.contains(&BARE) && sizes[0] + sizes[1] > gap.length
        });
        motion.snag = overlap.map(|gap| Snag::Overlap(gap.ends.map(usize::from))).or(motion.snag);
        motion
    }

    /// What is wrong with a drum, unless it turns as ordered.
    pub(super) fn disorder(&self, drum: usize, motion: &Motion) -> Option<Phrase> {
        let order = self.parts[drum].order?;
        let words = match motion.speeds[drum] {
            Some(speed) if speed == order => return None,
            Some(speed) if speed.is_clockwise() != order.is_clockwise() => {
                Phrase::new("gears.way", "drum {drum} turns the wrong way")
            }
            Some(_) => Phrase::new("gears.pace", "drum {drum} gets the wrong size"),
            None => Phrase::new("gears.still", "drum {drum} stands still"),
        };
        Some(words.with("drum", letter(drum)))
    }

    pub(super) fn is_running(&self, fitted: &Fitted) -> bool {
        let Motion { speeds, snag, .. } = self.motion(fitted);
        snag.is_none() && self.drums().all(|drum| speeds[drum] == self.parts[drum].order)
    }

    /// A gear that the machine runs as well without.
    pub(super) fn needless(&self, fitted: &Fitted) -> Option<usize> {
        let mut gears = self.open_slots().filter(|&part| fitted[part] != BARE);
        gears.find(|&part| self.is_running(&with(*fitted, part, BARE)))
    }
}

pub const fn with(mut fitted: Fitted, part: usize, value: u8) -> Fitted {
    fitted[part] = value;
    fitted
}

impl Snag {
    pub const fn parts(self) -> [usize; 2] {
        let (Self::Overlap(parts) | Self::Jam(parts)) = self;
        parts
    }

    pub fn words(self) -> Phrase {
        let words = match self {
            Self::Overlap(_) => Phrase::new("gears.clash", "{gears} are too big for their gap."),
            Self::Jam(_) => Phrase::new("gears.locked", "{gears} close a ring of gears that jams."),
        };
        words.with_list("gears", self.parts().map(letter))
    }
}
