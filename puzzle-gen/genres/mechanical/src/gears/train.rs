//! How a train's parts drive each other.

use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Point;
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BARE, CROSSED, Gears, SIZES, STRAIGHT};

/// Scene units for one of size.
pub const SCALE: i32 = 11;

/// A seat for a gear, or a belt.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Part {
    /// How it is driven.
    pub drive: Drive,
    /// Its size or twist, if it is fitted from the start.
    pub fixed: Option<u8>,
}

/// How a part is driven by the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Drive {
    /// It begins a train, and turns clockwise.
    #[default]
    Crank,
    /// Its peg is this far along the rail.
    Mesh(u8),
    /// It shares the peg, as a compound gear.
    Shaft,
    /// It is the belt to a drum, which must make `turns` for `per` of the crank.
    Belt { turns: u16, per: u16, clockwise: bool },
    /// Its peg is off the rail, this far from the pegs before and after it, and may stay bare.
    Aside([u8; 2]),
}

impl Part {
    pub(super) const fn is_belt(&self) -> bool {
        matches!(self.drive, Drive::Belt { .. })
    }

    pub(super) const fn is_aside(&self) -> bool {
        matches!(self.drive, Drive::Aside(_))
    }

    pub(super) fn is_sound(&self, next: Option<&Self>) -> bool {
        let is_near = |gap: u8| (4..=17).contains(&gap);
        let is_placed = match (self.drive, next.map(|next| next.drive)) {
            (Drive::Mesh(gap), _) => is_near(gap),
            (Drive::Aside([one, other]), Some(Drive::Mesh(gap))) => {
                is_near(one) && is_near(other) && one.abs_diff(other) < gap && gap < one + other
            }
            (drive, _) => !matches!(drive, Drive::Aside(_)),
        };
        let values = if self.is_belt() { STRAIGHT..=CROSSED } else { SIZES };
        is_placed && self.fixed.is_none_or(|value| values.contains(&value))
    }
}

/// Two neighbouring pegs of a rail.
#[derive(Clone, Copy)]
pub struct Link {
    pub driver: usize,
    pub driven: usize,
    pub gap: u8,
    /// The side peg between them, if there is one, and how far it is from each.
    pub aside: Option<(usize, [u8; 2])>,
}

/// Why the turning does not cross a link.
pub enum Snag {
    Slip(usize, usize),
    Clash(usize, usize),
    OddLoop(Link),
}

impl Link {
    pub const fn parts(self) -> RangeInclusive<usize> {
        self.driver..=self.driven
    }

    pub fn snag(self, sizes: &[u8]) -> Option<Snag> {
        let mesh = |one: usize, other: usize, gap: u8| match (sizes[one] + sizes[other]).cmp(&gap) {
            Ordering::Less => Some(Snag::Slip(one, other)),
            Ordering::Equal => None,
            Ordering::Greater => Some(Snag::Clash(one, other)),
        };
        let direct = mesh(self.driver, self.driven, self.gap);
        let Some((aside, [before, after])) = self.aside.filter(|&(aside, _)| sizes[aside] != BARE)
        else {
            return direct;
        };
        mesh(self.driver, aside, before).or(mesh(aside, self.driven, after)).or(match direct {
            None => Some(Snag::OddLoop(self)),
            Some(Snag::Slip(..)) => None,
            clash => clash,
        })
    }
}

impl Snag {
    pub fn words(&self) -> Phrase {
        match *self {
            Self::Slip(one, other) => Phrase::new("gears.slip", "{gears} do not touch.")
                .with_list("gears", [one, other].map(letter)),
            Self::Clash(one, other) => {
                Phrase::new("gears.clash", "{gears} are too big for their gap.")
                    .with_list("gears", [one, other].map(letter))
            }
            Self::OddLoop(link) => {
                Phrase::new("gears.jam", "{gears} all touch, and a loop of three jams.")
                    .with_list("gears", link.parts().map(letter))
            }
        }
    }
}

impl Gears {
    /// The parts of each train, its belt last.
    pub(super) fn trains(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts.split_inclusive(Part::is_belt).scan(0, |start, train| {
            *start += train.len();
            Some(*start - train.len()..*start)
        })
    }

    /// The links that end at one of `parts`.
    pub(super) fn links(&self, parts: Range<usize>) -> impl Iterator<Item = Link> {
        parts.filter_map(|driven| {
            let Drive::Mesh(gap) = self.parts[driven].drive else { return None };
            Some(match self.parts[driven - 1].drive {
                Drive::Aside(gaps) => {
                    Link { driver: driven - 2, driven, gap, aside: Some((driven - 1, gaps)) }
                }
                _ => Link { driver: driven - 1, driven, gap, aside: None },
            })
        })
    }

    /// Where the peg of each of a train's gears lies, in scene units from its crank.
    pub(super) fn pegs(&self, train: &Range<usize>) -> Vec<(usize, Point)> {
        let (mut pegs, mut x) = (Vec::new(), 0);
        for part in (train.start..train.end - 1).filter(|&part| !self.parts[part].is_aside()) {
            if let Some(Link { gap, aside, .. }) = self.links(part..part + 1).next() {
                let gap = SCALE * i32::from(gap);
                pegs.extend(aside.map(|(aside, gaps)| {
                    let [before, after] = gaps.map(|gap| (SCALE * i32::from(gap)).pow(2));
                    let along = (before - after + gap * gap) / (2 * gap);
                    (aside, Point::new(x + along, -(before - along * along).max(0).isqrt()))
                }));
                x += gap;
            }
            pegs.push((part, Point::new(x, 0)));
        }
        pegs
    }

    /// The gears that set a train's speed, with whether each drives. An idler's size cancels out.
    pub(super) fn gearing(&self, train: &Range<usize>) -> impl Iterator<Item = (usize, bool)> {
        let is_meshed =
            |part: usize| matches!(self.parts[part].drive, Drive::Mesh(_) | Drive::Aside(_));
        let ends = (train.start..train.end - 1)
            .filter(move |&part| is_meshed(part) != is_meshed(part + 1));
        ends.map(move |part| (part, !is_meshed(part)))
    }

    /// The turns of a train's drum, and the turns of the crank that they take.
    pub(super) fn ratio(&self, train: &Range<usize>, sizes: &[u8]) -> (u32, u32) {
        self.gearing(train).fold((1, 1), |(turns, per), (part, drives)| {
            match u32::from(sizes[part]) {
                size if drives => (turns * size, per),
                size => (turns, per * size),
            }
        })
    }

    pub(super) fn has_speed(&self, train: &Range<usize>, sizes: &[u8]) -> bool {
        let (made, taken) = self.ratio(train, sizes);
        let Drive::Belt { turns, per, .. } = self.parts[train.end - 1].drive else { return false };
        made * u32::from(per) == taken * u32::from(turns)
    }

    pub(super) fn has_direction(&self, train: &Range<usize>, values: &[u8]) -> bool {
        let Drive::Belt { clockwise, .. } = self.parts[train.end - 1].drive else { return false };
        let is_bridged = |link: &Link| link.aside.is_some_and(|(aside, _)| values[aside] != BARE);
        let meshes: usize =
            self.links(train.clone()).map(|link| 1 + usize::from(is_bridged(&link))).sum();
        clockwise == (meshes + usize::from(values[train.end - 1] == CROSSED)).is_multiple_of(2)
    }
}
