//! Gears: fit wheels that mesh, so that each drum turns the right way at the right speed.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod train;
mod view;

use std::ops::{Range, RangeInclusive};

use puzzlewright_kit::frames::worksheet::prelude::*;
use train::{Drive, Link, Part};

/// A gear's size is its radius, in the unit of the distances between pegs.
const SIZES: RangeInclusive<u8> = 2..=7;
/// What a side peg holds when it has no gear.
const BARE: u8 = 0;
const STRAIGHT: u8 = 8;
const CROSSED: u8 = 9;

/// The trains, and the gears to fit to them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Gears {
    /// Every train in order: a crank, the seats that it drives, and a belt.
    parts: ArrayVec<[Part; 21]>,
    /// By size: how many gears there are to fit.
    tray: [u8; 8],
}

const TRAINS: Knob = Knob {
    key: "trains",
    about: "Drums to drive, from one tray",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 1, 1, 1, 2, 2, 2, 3],
};
const SEATS: Knob = Knob {
    key: "seats",
    about: "Gears along each train",
    values: Values::Range(2, 5),
    by_tier: [2, 3, 3, 4, 3, 4, 3, 4, 4, 4],
};
const COMPOUND: Knob = Knob {
    key: "compound",
    about: "Trains of four gears or more in which two gears share a peg",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 1, 0, 1, 0, 1, 2, 3],
};
const SIDE_PEGS: Knob = Knob {
    key: "side_pegs",
    about: "Trains with a side peg, whose gear either bridges a gap or closes an odd loop and jams",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2],
};
const FITTED: Knob = Knob {
    key: "fitted",
    about: "Parts that are in place from the start",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 1, 2, 0, 0, 0, 1, 0, 0],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Gears in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 2, 3, 2, 2, 2, 2, 2, 2],
};

impl Template for Gears {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "gears",
        about: "Sets gears on pegs so that each drum turns the right way at the right ratio, and no odd loop jams",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one peg or belt settled",
        actions: &["fit A 3", "fit B bare", "fit D straight", "fit D crossed", "clear A", "submit"],
        knobs: &[TRAINS, SEATS, COMPOUND, SIDE_PEGS, FITTED, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.35, 4.0, 7.5, 11.0, 18.0, 22.0, 30.0, 42.0, 58.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 18, 35, 60, 95, 135, 180, 250, 340, 460],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 2,
        phrases: phrases!(),
    };
}

impl Worksheet for Gears {
    const VERB: Option<&str> = Some("fit");
    const VALUES: &[&str] = &["bare", "1", "2", "3", "4", "5", "6", "7", "straight", "crossed"];

    fn say(value: u8) -> Argument {
        match value {
            BARE => Phrase::new("gears.bare", "bare").into(),
            STRAIGHT => Phrase::new("gears.straight", "straight").into(),
            CROSSED => Phrase::new("gears.crossed", "crossed").into(),
            size => size.into(),
        }
    }

    fn validate(&self) -> Result<(), &'static str> {
        let mut is_in_train = false;
        for (at, part) in self.parts.iter().enumerate() {
            let is_crank = part.drive == Drive::Crank;
            require(
                is_crank != std::mem::replace(&mut is_in_train, !part.is_belt()),
                "a train must run from a crank to a belt",
            )?;
            require(part.is_sound(self.parts.get(at + 1)), "a part is out of range")?;
        }
        let is_stocked = self.tray[..2] == [0, 0]
            && self.tray != [0; 8]
            && self.tray.iter().all(|&count| count <= 20);
        require(
            !is_in_train
                && is_stocked
                && self.trains().all(|train| train.len() <= 7)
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
            part => kinds_in(&self.tray) | Domain::from(part.is_aside()) << BARE,
        }
    }

    fn resting(&self, part: usize) -> Option<u8> {
        self.parts[part].fixed
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        if let Some(snag) = self.links(0..self.slots()).find_map(|link| link.snag(values)) {
            return Some(snag.words());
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
        overdrawn(
            &self.tray,
            self.open_slots().map(|part| values[part]).filter(|&size| size != BARE),
        )
    }
}
