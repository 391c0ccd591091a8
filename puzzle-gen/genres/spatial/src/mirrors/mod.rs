//! Mirrors: stand mirrors on mounts so that the beams light every crystal.
//!
//! The insight is that the beams share the mounts. A colour has several ways to its own crystals,
//! and only one leaves the others a way and enough mirrors, often by lending them a mirror's back.

#[cfg(test)]
mod cross_check;
mod hints;
mod layout;
mod optics;
mod proposer;
mod reasoning;
mod routes;
mod view;

use puzzlewright_kit::frames::fill_in::tray::overdrawn;
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, assignments};
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values, require,
};
use puzzlewright_kit::{Argument, Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A set of squares fits in a `u128`.
const MAX_SIDE: u8 = 11;
/// So does a set of the four ways into each mount.
const MAX_MOUNTS: usize = 32;
const BARE: u8 = 0;
/// A mirror like `/`. The next value is one like `\`, and the two after are splitters.
const RISING: u8 = 1;
const FIRST_SPLITTER: u8 = 3;
const LAST_PIECE: u8 = 4;

/// The floor, and the pieces to place on it. An entry is 1 for a rising mirror and 2 for a falling
/// one, and 3 and 4 for such splitters.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Mirrors {
    /// The cells along a side.
    pub side: u8,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// How many mirrors there are to place, and how many splitters.
    pub tray: [u8; 2],
}

/// What stands in a cell. A lamp shines one way. Lamps and crystals are red unless named otherwise.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Cell {
    Floor,
    Wall,
    Crystal,
    Mount,
    Lamp(Direction),
    BlueCrystal,
    BlueLamp(Direction),
    GreenCrystal,
    GreenLamp(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hue {
    Red,
    Blue,
    Green,
}

impl Hue {
    const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Green];

    const fn crystal(self) -> Cell {
        [Cell::Crystal, Cell::BlueCrystal, Cell::GreenCrystal][self as usize]
    }

    const fn lamp(self, heading: Direction) -> Cell {
        [Cell::Lamp(heading), Cell::BlueLamp(heading), Cell::GreenLamp(heading)][self as usize]
    }

    fn name(self) -> Phrase {
        match self {
            Self::Red => Phrase::new("mirrors.red", "red"),
            Self::Blue => Phrase::new("mirrors.blue", "blue"),
            Self::Green => Phrase::new("mirrors.green", "green"),
        }
    }
}

impl Cell {
    const fn lamp(self) -> Option<(Hue, Direction)> {
        match self {
            Self::Lamp(heading) => Some((Hue::Red, heading)),
            Self::BlueLamp(heading) => Some((Hue::Blue, heading)),
            Self::GreenLamp(heading) => Some((Hue::Green, heading)),
            _ => None,
        }
    }

    fn crystal(self) -> Option<Hue> {
        Hue::ALL.into_iter().find(|hue| hue.crystal() == self)
    }
}

const SIZE: Knob = Knob {
    key: "size",
    about: "Squares along a side",
    values: Values::Range(4, MAX_SIDE as i32),
    by_tier: [5, 5, 6, 6, 7, 7, 7, 8, 8, 8],
};
const PIECES: Knob = Knob {
    key: "pieces",
    about: "Mirrors and splitters in the answer",
    values: Values::Range(1, 14),
    by_tier: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
};
const SPLITTERS: Knob = Knob {
    key: "splitters",
    about: "How many of the pieces are splitters",
    values: Values::Range(0, 3),
    by_tier: [0; 10],
};
const BEAMS: Knob = Knob {
    key: "beams",
    about: "Lamps, each of its own colour",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 2, 2, 2, 2, 3, 3, 3],
};
const DECOYS: Knob = Knob {
    key: "decoys",
    about: "Mounts that stay bare",
    values: Values::Range(0, 18),
    by_tier: [2, 3, 5, 8, 11, 12, 12, 17, 18, 18],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Mirrors that are not needed",
    values: Values::Range(0, 3),
    by_tier: [0; 10],
};
const RIVALS: Knob = Knob {
    key: "rivals",
    about: "Routes that suit one colour, and fail only because of the others",
    values: Values::Range(0, 12),
    by_tier: [0, 0, 0, 0, 2, 3, 3, 3, 4, 4],
};

const TURNING: &str = "turning one beam";
const MAKING_WAY: &str = "making way for another beam";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Stands a piece on a mount.
    Place(Square, Piece),
    /// Takes it away.
    Clear(Square),
}

/// A mirror or a splitter, which rises like `/` or falls like `\`. As values they count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Piece {
    Rising,
    Falling,
    SplitRising,
    SplitFalling,
}

impl Template for Mirrors {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "mirrors",
        about: "Places and turns mirrors so that beams light every target",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueAnswer,
        step: "one mirror or splitter placed",
        actions: &[
            "place r2c3 rising",
            "place r2c3 falling",
            "place r2c3 split-rising",
            "place r2c3 split-falling",
            "clear r2c3",
        ],
        knobs: &[SIZE, PIECES, SPLITTERS, BEAMS, DECOYS, SPARES, RIVALS],
        ladder: Ladder {
            score_floors: [0.0, 8.0, 14.0, 22.0, 31.0, 39.5, 46.5, 55.0, 64.5, 76.0],
            steps: Ladder::exactly([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
            techniques: Ladder::introduce([(1, TURNING), (5, MAKING_WAY)]),
            seconds: [6, 10, 25, 40, 65, 100, 150, 220, 310, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 400_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Mirrors {
    type Action = Action;

    fn say(piece: u8) -> Argument {
        Argument::Phrase(match (piece, piece % 2 == RISING) {
            (BARE, _) => Phrase::new("mirrors.piece.none", "nothing"),
            (..FIRST_SPLITTER, true) => Phrase::new("mirrors.piece.rising", "a ╱ mirror"),
            (..FIRST_SPLITTER, false) => Phrase::new("mirrors.piece.falling", "a ╲ mirror"),
            (_, true) => Phrase::new("mirrors.piece.split-rising", "a ╱ splitter"),
            (_, false) => Phrase::new("mirrors.piece.split-falling", "a ╲ splitter"),
        })
    }

    fn check(&self) -> Result<(), &'static str> {
        let is_square =
            (1..=MAX_SIDE).contains(&self.side) && self.slots() == usize::from(self.side).pow(2);
        require(is_square, "its squares do not fill the board")?;
        let mounts = self.squares_of(Cell::Mount).count_ones() as usize;
        require(mounts <= MAX_MOUNTS, "it has too many mounts")
    }

    fn slots(&self) -> usize {
        self.cells.len()
    }

    fn given(&self, cell: usize) -> Option<u8> {
        (self.cells[cell] != Cell::Mount).then_some(BARE)
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        Some(BARE)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        (RISING..=LAST_PIECE).filter(|&piece| self.tray[usize::from(kind(piece))] > 0)
    }

    fn action(&self, step: Move) -> Option<Action> {
        let square = |cell| Square::at(cell, self.side);
        let pieces = [Piece::Rising, Piece::Falling, Piece::SplitRising, Piece::SplitFalling];
        Some(match step {
            Move::Enter(cell, piece) => {
                Action::Place(square(cell), pieces[usize::from(piece.checked_sub(RISING)?)])
            }
            Move::Clear(cell) => Action::Clear(square(cell)),
            _ => return None,
        })
    }

    fn fault(&self, pieces: &[u8]) -> Option<Phrase> {
        let placed = (0..self.slots()).filter(|&cell| pieces[cell] != BARE);
        let lit = self.lit_by(pieces);
        if self.crystals() & !lit != 0 {
            Some(Phrase::new("mirrors.dark", "A crystal is still dark."))
        } else if placed.clone().any(|cell| lit >> cell & 1 == 0) {
            Some(Phrase::new("mirrors.idle", "Take back the pieces that no light reaches."))
        } else {
            overdrawn(&self.tray, placed.map(|cell| kind(pieces[cell])))
        }
    }

    fn grid_width(&self) -> Option<u8> {
        Some(self.side)
    }

    fn spell(&self, pieces: &[u8]) -> String {
        let placed = (0..self.slots()).filter(|&cell| pieces[cell] != BARE);
        assignments(self, placed, pieces)
    }
}

impl Mirrors {
    fn squares_of(&self, wanted: Cell) -> u128 {
        self.cells.iter().rev().fold(0, |set, &cell| set << 1 | u128::from(cell == wanted))
    }

    fn crystals(&self) -> u128 {
        Hue::ALL.into_iter().fold(0, |set, hue| set | self.squares_of(hue.crystal()))
    }
}

/// A piece's place in the tray.
fn kind(piece: u8) -> u8 {
    u8::from(piece >= FIRST_SPLITTER)
}
