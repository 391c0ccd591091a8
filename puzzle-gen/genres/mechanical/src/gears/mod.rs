//! Gears: fit wheels that mesh, so that each drum turns the right way at the right speed.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod train;
mod view;

use std::ops::RangeInclusive;

use puzzlewright_kit::frames::fill_in::tray::{kinds_in, overdrawn};
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, assignments};
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values, require,
};
use puzzlewright_kit::{Argument, Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use train::{Drive, Part};

/// A gear's size is its radius, in the unit of the distances between pegs.
const SIZES: RangeInclusive<u8> = 2..=7;
/// What a side peg holds when it has no gear.
const BARE: u8 = 0;
const STRAIGHT: u8 = 8;
const CROSSED: u8 = 9;

/// The trains, and the gears to fit to them. Its slots are the parts. A seat's value is its gear's
/// size, or 0 for none; a belt's is 8 for straight and 9 for crossed.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Gears {
    /// Every train in order: a crank, the seats that it drives, and a belt.
    pub parts: ArrayVec<[Part; 21]>,
    /// By size: how many gears there are to fit.
    pub tray: [u8; 8],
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

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Fits a seat or a belt.
    Fit(Letter, Fitting),
    /// Takes that back.
    Clear(Letter),
    /// Asks whether the answer is right.
    Submit,
}

/// What a seat or a belt can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Fitting {
    /// Nothing, on a side peg.
    Bare,
    /// A gear of this size.
    #[notation("")]
    Gear(u8),
    /// A belt that keeps the way of turning.
    Straight,
    /// A belt that reverses it.
    Crossed,
}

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
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Gears {
    type Action = Action;

    fn say(value: u8) -> Argument {
        match value {
            BARE => Phrase::new("gears.bare", "bare").into(),
            STRAIGHT => Phrase::new("gears.straight", "straight").into(),
            CROSSED => Phrase::new("gears.crossed", "crossed").into(),
            size => size.into(),
        }
    }

    fn check(&self) -> Result<(), &'static str> {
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

    fn given(&self, part: usize) -> Option<u8> {
        self.parts[part].fixed
    }

    fn options(&self, part: usize) -> impl Iterator<Item = u8> {
        let (is_belt, is_aside) = (self.parts[part].is_belt(), self.parts[part].is_aside());
        let gears = kinds_in(&self.tray).filter(move |_| !is_belt);
        let twists = (STRAIGHT..=CROSSED).filter(move |_| is_belt);
        is_aside.then_some(BARE).into_iter().chain(gears).chain(twists)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(part, BARE) => Action::Fit(part.into(), Fitting::Bare),
            Move::Enter(part, STRAIGHT) => Action::Fit(part.into(), Fitting::Straight),
            Move::Enter(part, CROSSED) => Action::Fit(part.into(), Fitting::Crossed),
            Move::Enter(part, size) => Action::Fit(part.into(), Fitting::Gear(size)),
            Move::Clear(part) => Action::Clear(part.into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn spell(&self, values: &[u8]) -> String {
        assignments(self, 0..values.len(), values)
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
