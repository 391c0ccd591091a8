//! How the turning spreads from the crank.

use std::iter::successors;

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BARE, CROSSED, Gears, Kind, MAX_PARTS, SCALE};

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

    /// Such as `×2/3`.
    pub(super) fn factor(self) -> String {
        match (self.turns.unsigned_abs(), self.per) {
            (turns, 1) => format!("×{turns}"),
            (turns, per) => format!("×{turns}/{per}"),
        }
    }
}

/// Two gears that stop the machine.
#[derive(Clone, Copy)]
pub enum Snag {
    Overlap([usize; 2]),
    /// They mesh, but are driven to disagree.
    Jam([usize; 2]),
}

/// How one part bears on another.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// They mesh if their sizes add up to this.
    Gap(u8),
    /// They never mesh, and their sizes may add up to no more than this.
    Room(u8),
    /// They turn together.
    Joined,
}

/// A puzzle's parts, each with those that it bears on.
pub struct Frame<'a> {
    pub gears: &'a Gears,
    pub links: Vec<Vec<(usize, Link)>>,
    pub drums: u32,
}

/// What a machine does, as far as it is built.
#[derive(Clone, Copy)]
pub struct Machine {
    pub fitted: Fitted,
    /// The parts that the turning reaches, a bit each.
    pub turning: u32,
    /// By turning part: its speed times its size, which a mesh only reverses.
    rims: [Speed; MAX_PARTS],
    /// By turning part: the one that turns it. A crank turns itself.
    drivers: [u8; MAX_PARTS],
    pub snag: Option<Snag>,
}

impl<'a> Frame<'a> {
    pub fn of(gears: &'a Gears) -> Self {
        let mut links = Vec::from_iter(gears.all().map(|_| Vec::with_capacity(8)));
        let mut spaced = [0_u32; MAX_PARTS];
        let gaps = gears.gaps.iter().map(|it| (it.ends.map(usize::from), Link::Gap(it.length)));
        let joints = gears.followers().map(|part| ([part - 1, part], Link::Joined));
        for ([one, other], link) in gaps.chain(joints) {
            links[one].push((other, link));
            links[other].push((one, link));
            spaced[other] |= u32::from(link != Link::Joined) << one;
        }
        let largest = gears.largest();
        for other in gears.all().filter(|_| !gears.is_layered()) {
            for one in (0..other).filter(|&it| spaced[other] >> it & 1 == 0) {
                let [from, to] = [one, other].map(|it| gears.parts[it].peg());
                if from.is_within(2 * SCALE * i32::from(largest), to) {
                    let distance = ((from.x - to.x).pow(2) + (from.y - to.y).pow(2)).isqrt();
                    let room = Link::Room((distance / SCALE) as u8);
                    links[one].push((other, room));
                    links[other].push((one, room));
                }
            }
        }
        Self { gears, links, drums: gears.drums().map(|drum| 1 << drum).sum() }
    }

    pub fn machine(&self, fitted: &Fitted) -> Machine {
        let mut machine = Machine {
            fitted: [BARE; MAX_PARTS],
            turning: 0,
            rims: [Speed::OF_CRANK; MAX_PARTS],
            drivers: [0; MAX_PARTS],
            snag: None,
        };
        for part in self.gears.all().filter(|&part| fitted[part] != BARE) {
            self.fit(&mut machine, part, fitted[part]);
        }
        machine
    }

    /// Fits a part that was bare, and gives the turning parts that it meets.
    pub fn fit(&self, machine: &mut Machine, part: usize, value: u8) -> u32 {
        machine.fitted[part] = value;
        let (mut met, mut drive) = (0, None);
        for &(other, link) in &self.links[part] {
            let size = machine.fitted[other];
            match link {
                _ if size == BARE => {}
                Link::Gap(room) | Link::Room(room) if size + value > room => {
                    machine.snag = Some(Snag::Overlap([other, part]));
                }
                _ if machine.is_turning(other) => {
                    if let Some(rim) = machine.passed(other, part, link) {
                        (met, drive) = (met | 1 << other, Some((other, rim)));
                    }
                }
                _ => {}
            }
        }
        if self.gears.parts[part].kind == Kind::Crank {
            self.start(machine, part);
        } else if let Some((driver, rim)) = drive {
            self.spread(machine, driver, part, rim);
        }
        met
    }

    /// Turns a fitted part as the crank.
    pub fn start(&self, machine: &mut Machine, crank: usize) {
        self.spread(machine, crank, crank, Speed { turns: machine.fitted[crank].into(), per: 1 });
    }

    fn spread(&self, machine: &mut Machine, driver: usize, part: usize, rim: Speed) {
        machine.turning |= 1 << part;
        (machine.rims[part], machine.drivers[part]) = (rim, driver as u8);
        for &(other, link) in self.links[part].iter().filter(|it| it.0 != driver) {
            match machine.passed(part, other, link) {
                Some(rim) if !machine.is_turning(other) => self.spread(machine, part, other, rim),
                Some(rim) if rim != machine.rims[other] => {
                    machine.snag.get_or_insert(Snag::Jam([part, other]));
                }
                _ => {}
            }
        }
    }

    pub fn obeys(&self, machine: &Machine, drum: usize) -> bool {
        machine.speed(drum) == self.gears.parts[drum].order
    }

    /// The first drum that turns, but not as ordered, with what is wrong as a clause.
    pub fn disorder(&self, machine: &Machine) -> Option<(usize, Phrase)> {
        let drum =
            self.gears.drums().find(|&it| machine.is_turning(it) && !self.obeys(machine, it))?;
        let (speed, order) = (machine.speed(drum)?, self.gears.parts[drum].order?);
        let words = match speed.is_clockwise() == order.is_clockwise() {
            true => Phrase::new("gears.pace", "drum {drum} turns at {speed}, not {order}")
                .with("speed", speed.factor().as_str())
                .with("order", order.factor().as_str()),
            false => {
                let ways =
                    Vec::from_iter(machine.path(drum).map(|it| machine.rims[it].is_clockwise()));
                Phrase::new(
                    "gears.way",
                    "drum {drum} turns the wrong way, after {count} {count:reversal|reversals}",
                )
                .with("count", ways.windows(2).filter(|pair| pair[0] != pair[1]).count())
            }
        };
        Some((drum, words.with("drum", letter(drum))))
    }

    /// What is wrong with a machine, besides that it is not finished.
    pub fn trouble(&self, machine: &Machine) -> Option<Phrase> {
        let sentence = |(_, fault)| Phrase::new("gears.fault", "{Fault}.").with("fault", fault);
        machine.snag.map(Snag::words).or_else(|| self.disorder(machine).map(sentence))
    }

    pub fn is_running(&self, fitted: &Fitted) -> bool {
        let machine = self.machine(fitted);
        machine.snag.is_none() && self.gears.drums().all(|drum| self.obeys(&machine, drum))
    }

    /// A gear that the machine runs as well without.
    pub fn needless(&self, fitted: &Fitted) -> Option<usize> {
        let mut gears = self.gears.open_slots().filter(|&part| fitted[part] != BARE);
        gears.find(|&part| self.is_running(&with(*fitted, part, BARE)))
    }
}

impl Machine {
    pub const fn is_turning(&self, part: usize) -> bool {
        self.turning >> part & 1 == 1
    }

    pub fn speed(&self, part: usize) -> Option<Speed> {
        self.is_turning(part).then(|| self.rims[part].times(1, self.radius(part)))
    }

    /// A part, and each that passes the turning to it, back to the crank.
    pub fn path(&self, part: usize) -> impl Iterator<Item = usize> {
        let driver = |&part: &usize| Some(self.drivers[part].into()).filter(|&it| it != part);
        successors(self.is_turning(part).then_some(part), driver)
    }

    /// A belt has no size, and counts as 1.
    fn radius(&self, part: usize) -> i32 {
        if self.fitted[part] < super::STRAIGHT { self.fitted[part].into() } else { 1 }
    }

    /// The rim speed that a turning part gives another, if it turns it.
    #[inline]
    fn passed(&self, from: usize, to: usize, link: Link) -> Option<Speed> {
        let (rim, values) = (self.rims[from], [self.fitted[from], self.fitted[to]]);
        match link {
            _ if values[1] == BARE => None,
            Link::Gap(length) if values[0] + values[1] == length => {
                Some(Speed { turns: rim.turns.saturating_neg(), ..rim })
            }
            Link::Joined => {
                let way = if values.contains(&CROSSED) { -1 } else { 1 };
                Some(rim.times(way * self.radius(to), self.radius(from)))
            }
            _ => None,
        }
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
        match self {
            Self::Overlap(_) => Phrase::new("gears.clash", "There is no room for both gears."),
            Self::Jam(_) => Phrase::new("gears.locked", "The gears make a ring that jams."),
        }
    }
}
