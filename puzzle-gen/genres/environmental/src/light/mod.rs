//! Light Up: place lamps to light every square, with none shining on another.

#[cfg(test)]
mod cross_check;
mod mistakes;
mod patterns;
mod proposer;
mod reasoning;
mod view;

use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1};
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::light::{Cell, LAMP, NO_LAMP, Room};
use puzzlewright_solver::{Direction, Square, light};
use serde::{Deserialize, Serialize};
pub use view::Data;

/// The room, with its walls and their numbers.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Light(Room);

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side",
    values: Values::Range(4, 25),
    by_tier: [4, 5, 6, 7, 8, 9, 10, 10, 12, 14],
};
const WALL_PERCENT: Knob = Knob {
    key: "wall_percent",
    about: "The share of squares that start as walls",
    values: Values::Range(10, 50),
    by_tier: [25, 24, 22, 22, 20, 20, 20, 20, 20, 20],
};
const ERASE_PERCENT: Knob = Knob {
    key: "erase_percent",
    about: "The share of numbers to rub out, where reasoning can do without them",
    values: Values::Range(0, 100),
    by_tier: [0, 60, 70, 80, 100, 100, 100, 100, 100, 100],
};
const LOOK_AHEAD: Knob = Knob {
    key: "look_ahead",
    about: "About how many times a lamp may have to be supposed and refuted",
    values: Values::Range(0, 12),
    by_tier: [0, 0, 0, 0, 1, 1, 1, 2, 3, 4],
};

/// The most consequences to follow from a supposed lamp.
const REACH: usize = 6;
/// A room with a shorter side needs only patterns that are seen at a glance.
const LEAST_WITH_CHAINS: u8 = 10;
/// The most consequences in such a pattern.
const GLANCE: usize = 3;
const DIRECT: &str = "counting and dark squares";
const SUPPOSING: &str = "look-ahead";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Places a lamp.
    Lamp(Square),
    /// Notes that no lamp can stand in a square.
    Dot(Square),
    /// Takes either away.
    Clear(Square),
}

impl Template for Light {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "light",
        about: "Places lamps to light every square with none shining on another, as numbered walls require",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "all that one wall or one dark square shows",
        actions: &["lamp r1c1", "dot r1c1", "clear r1c1"],
        knobs: &[SIZE, WALL_PERCENT, ERASE_PERCENT, LOOK_AHEAD],
        ladder: Ladder {
            score_floors: [0.0, 5.5, 8.5, 12.0, 15.0, 21.0, 28.0, 34.0, 52.0, 70.0],
            steps: Ladder::bands(
                [1, 1, 2, 3, 4, 5, 6, 7, 10, 14],
                [8, 12, 16, 22, 26, 38, 48, 60, 84, 120],
            ),
            techniques: Ladder::introduce([(1, DIRECT), (5, SUPPOSING)]),
            seconds: [12, 22, 35, 55, 80, 130, 190, 300, 460, 700],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 600_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
    const READER: Option<Reader<Self>> =
        Some(|text| light::read(text).into_iter().map(|room| room.map(Self)).collect());

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl FillIn for Light {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.0.check().or(Err("its squares do not make a room"))
    }

    fn slots(&self) -> usize {
        self.0.cells.len()
    }

    fn given(&self, cell: usize) -> Option<u8> {
        (self.0.cells[cell] != Cell::Open).then_some(NO_LAMP)
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        Some(NO_LAMP)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        NO_LAMP..=LAMP
    }

    fn action(&self, step: Move) -> Option<Action> {
        let square = |cell| Square::at(cell, self.0.width);
        Some(match step {
            Move::Enter(cell, LAMP) => Action::Lamp(square(cell)),
            Move::Enter(cell, _) => Action::Dot(square(cell)),
            Move::Clear(cell) => Action::Clear(square(cell)),
            _ => return None,
        })
    }

    fn fault(&self, lamps: &[u8]) -> Option<Phrase> {
        let is_amiss = |&cell: &usize| match self.0.cells[cell] {
            Cell::Open => self.sees_lamp(cell, lamps) == (lamps[cell] == LAMP),
            Cell::Wall => false,
            Cell::Numbered(number) => self.lamps_beside(cell, lamps) != number,
        };
        let cell = (0..self.slots()).find(is_amiss)?;
        Some(
            Phrase::new("light.amiss", "The light is wrong at {cell}.")
                .with("cell", self.name(cell)),
        )
    }

    fn grid_width(&self) -> Option<u8> {
        Some(self.0.width)
    }

    fn spell(&self, lamps: &[u8]) -> String {
        let placed = (0..self.slots()).filter(|&cell| lamps[cell] == LAMP);
        placed.map(|cell| self.name(cell)).collect::<Vec<_>>().join(" ")
    }
}

impl Light {
    /// How far ahead a room of this size is meant to need looking.
    const fn reach(&self) -> usize {
        if self.0.width < LEAST_WITH_CHAINS { GLANCE } else { REACH }
    }

    fn sees_lamp(&self, cell: usize, lamps: &[u8]) -> bool {
        self.0.seen_from(cell).any(|other| lamps[other] == LAMP)
    }

    /// Whether a number beside a square has all its lamps.
    fn is_by_full_wall(&self, cell: usize, lamps: &[u8]) -> bool {
        let is_full = |wall| self.0.cells[wall] == Cell::Numbered(self.lamps_beside(wall, lamps));
        let (width, height) = (self.0.width, self.0.height);
        let at = Square::at(cell, width);
        let sides = Direction::ALL.into_iter().filter_map(|way| at.step(way, width, height));
        sides.map(|it| it.index(width)).any(is_full)
    }

    fn lamps_beside(&self, cell: usize, lamps: &[u8]) -> u8 {
        self.0.beside(cell).map(|other| lamps[other]).sum()
    }
}
