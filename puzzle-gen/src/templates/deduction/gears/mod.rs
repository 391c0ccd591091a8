//! Gears: fit wheels that mesh, so that each drum turns the right way at the right speed.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod view;

use std::ops::{Range, RangeInclusive};

use crate::templates::deduction::worksheet::prelude::*;

/// A gear's size is its radius, in the unit of the distances between pegs.
const SIZES: RangeInclusive<u8> = 2..=7;
const STRAIGHT: u8 = 8;
const CROSSED: u8 = 9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gears {
    /// Every train in order: a crank, the seats that it drives, and a belt.
    parts: ArrayVec<[Part; 18]>,
    /// By size: how many gears there are to fit.
    tray: [u8; 8],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Part {
    drive: Drive,
    /// Its size or twist, if it is fitted from the start.
    fixed: Option<u8>,
}

/// How a part is driven by the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Drive {
    /// It begins a train, and turns clockwise.
    #[default]
    Crank,
    /// Its peg is this far away.
    Mesh(u8),
    /// It shares the peg, as a compound gear.
    Shaft,
    /// It is the belt to a drum, which must make `turns` for `per` of the crank.
    Belt { turns: u16, per: u16, clockwise: bool },
}

const TRAINS: Knob = Knob {
    key: "trains",
    about: "Drums to drive, from one tray",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 1, 1, 1, 2, 2, 2, 3],
};
const SEATS: Knob = Knob {
    key: "seats",
    about: "Gears in each train",
    values: Values::Range(2, 5),
    by_tier: [2, 3, 3, 4, 4, 5, 3, 4, 5, 4],
};
const COMPOUND: Knob = Knob {
    key: "compound",
    about: "Trains of four gears or more in which two gears share a peg",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 1, 0, 1, 0, 1, 2, 3],
};
const FITTED: Knob = Knob {
    key: "fitted",
    about: "Parts that are in place from the start",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 1, 2, 0, 0, 0, 0, 0, 0],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Gears in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 2, 3, 2, 2, 2, 2, 2, 2],
};

impl Worksheet for Gears {
    const FACTS: &Facts = &Facts {
        id: "gears",
        about: "Sets gears on pegs so that each drum turns the right way at the right ratio",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gear or belt fitted",
        actions: &["fit A 3", "fit C straight", "fit C crossed", "clear A", "submit"],
        knobs: &[TRAINS, SEATS, COMPOUND, FITTED, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.35, 4.0, 7.5, 11.0, 18.0, 22.0, 30.0, 42.0, 58.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 18, 35, 60, 95, 135, 180, 250, 340, 460],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 1,
        format: 1,
    };
    const VERB: Option<&str> = Some("fit");
    const VALUES: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "straight", "crossed"];

    fn validate(&self) -> Result<(), &'static str> {
        let mut is_in_train = false;
        for part in &self.parts {
            let (is_belt, is_crank) = (part.is_belt(), part.drive == Drive::Crank);
            require(
                is_crank != std::mem::replace(&mut is_in_train, !is_belt),
                "a train must run from a crank to a belt",
            )?;
            let values = if is_belt { STRAIGHT..=CROSSED } else { SIZES };
            let is_near = !matches!(part.drive, Drive::Mesh(..4 | 15..));
            require(
                is_near && part.fixed.is_none_or(|it| values.contains(&it)),
                "a part is out of range",
            )?;
        }
        let is_stocked = self.tray[..2] == [0, 0]
            && self.tray != [0; 8]
            && self.tray.iter().all(|&count| count <= 20);
        require(
            !is_in_train
                && is_stocked
                && self.trains().all(|train| train.len() <= 6)
                && self.slots() > 0,
            "its trains or tray are out of range",
        )
    }

    fn slots(&self) -> usize {
        self.parts.len()
    }

    fn options(&self, part: usize) -> Domain {
        match self.parts[part] {
            Part { fixed: Some(_), .. } => 0,
            part if part.is_belt() => 1 << STRAIGHT | 1 << CROSSED,
            _ => kinds_in(&self.tray),
        }
    }

    fn resting(&self, part: usize) -> Option<u8> {
        self.parts[part].fixed
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        for (part, distance) in self.meshes(0..self.slots()) {
            let fault = match (values[part - 1] + values[part]).cmp(&distance) {
                std::cmp::Ordering::Equal => continue,
                std::cmp::Ordering::Less => {
                    Phrase::new("gears.slip", "{one} and {other} do not touch.")
                }
                std::cmp::Ordering::Greater => Phrase::new("gears.jam", "{one} and {other} jam."),
            };
            return Some(fault.with("one", letter(part - 1)).with("other", letter(part)));
        }
        for (drum, train) in (1..).zip(self.trains()) {
            let fault = match (self.has_speed(&train, values), self.has_direction(&train, values)) {
                (true, true) => continue,
                (false, _) => {
                    Phrase::new("gears.wrong-speed", "Drum {drum} turns at the wrong speed.")
                }
                (_, false) => Phrase::new("gears.wrong-way", "Drum {drum} turns the wrong way."),
            };
            return Some(fault.with("drum", drum));
        }
        overdrawn(&self.tray, self.open_slots().map(|part| values[part]))
    }
}

impl Part {
    const fn is_belt(&self) -> bool {
        matches!(self.drive, Drive::Belt { .. })
    }
}

impl Gears {
    /// The parts of each train, its belt last.
    fn trains(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts.split_inclusive(Part::is_belt).scan(0, |start, train| {
            *start += train.len();
            Some(*start - train.len()..*start)
        })
    }

    /// Each of `parts` that meshes with the part before it, and the distance between their pegs.
    fn meshes(&self, parts: Range<usize>) -> impl Iterator<Item = (usize, u8)> {
        parts.filter_map(|part| match self.parts[part].drive {
            Drive::Mesh(distance) => Some((part, distance)),
            _ => None,
        })
    }

    /// The gears that set a train's speed, with whether each drives. An idler's size cancels out.
    fn gearing(&self, train: &Range<usize>) -> impl Iterator<Item = (usize, bool)> {
        let is_meshed = |part: usize| matches!(self.parts[part].drive, Drive::Mesh(_));
        let ends = (train.start..train.end - 1)
            .filter(move |&part| is_meshed(part) != is_meshed(part + 1));
        ends.map(move |part| (part, !is_meshed(part)))
    }

    /// The turns of a train's drum, and the turns of the crank that they take.
    fn ratio(&self, train: &Range<usize>, sizes: &[u8]) -> (u32, u32) {
        self.gearing(train).fold((1, 1), |(turns, per), (part, drives)| {
            match u32::from(sizes[part]) {
                size if drives => (turns * size, per),
                size => (turns, per * size),
            }
        })
    }

    fn has_speed(&self, train: &Range<usize>, sizes: &[u8]) -> bool {
        let (made, taken) = self.ratio(train, sizes);
        matches!(self.parts[train.end - 1].drive, Drive::Belt { turns, per, .. } if made * u32::from(per) == taken * u32::from(turns))
    }

    fn has_direction(&self, train: &Range<usize>, values: &[u8]) -> bool {
        let reversals =
            self.meshes(train.clone()).count() + usize::from(values[train.end - 1] == CROSSED);
        matches!(self.parts[train.end - 1].drive, Drive::Belt { clockwise, .. } if clockwise == reversals.is_multiple_of(2))
    }
}
