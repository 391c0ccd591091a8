//! Pipes: turn tiles into one network with no leak and no loop.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod view;
mod wording;

use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, values_in};
use puzzlewright_kit::notation::{Line, Notation, Words};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::pipes::{Network, opening};
use puzzlewright_solver::{Direction, Square, pipes};
use serde::{Deserialize, Serialize};
pub use view::Data;

/// The tiles as they lie at the start.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Pipes(Network);

const SIZE: Knob = Knob {
    key: "size",
    about: "Tiles along a side",
    values: Values::Range(3, 25),
    by_tier: [3, 4, 5, 6, 7, 8, 9, 11, 9, 11],
};
const TURNED_PERCENT: Knob = Knob {
    key: "turned_percent",
    about: "The share of tiles that are spun at the start",
    values: Values::Range(10, 100),
    by_tier: [35, 100, 100, 100, 100, 100, 100, 100, 100, 100],
};
const WRAPPING: Knob = Knob {
    key: "wrapping",
    about: "Pipes can leave one edge and come in at the opposite one",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
};
const LOOK_AHEAD: Knob = Knob {
    key: "look_ahead",
    about: "A turn may have to be supposed and refuted",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
};

/// The most consequences to follow from a supposed turn.
const REACH: usize = 8;
const NEIGHBOURS: &str = "edges and neighbours";
const LOOPS: &str = "avoiding loops";
const SUPPOSING: &str = "look-ahead";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Turns a tile so that it opens these ways.
    Turn(Square, Openings),
    /// Turns it back to how it started.
    Clear(Square),
}

/// The ways that a tile opens, added up: right 1, up 2, left 4 and down 8. It is written as compass
/// points, such as `nsw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Openings(pub u8);

impl Notation for Openings {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let word = words.word()?;
        (1..16).map(Self).find(|openings| openings.points() == word)
    }

    fn write(&self, line: &mut Line<'_, '_>) -> std::fmt::Result {
        line.word(self.points())
    }
}

impl Openings {
    fn points(self) -> Name {
        openings(self.0).map(|way| ['n', 'e', 's', 'w'][way as usize]).collect()
    }
}

impl Template for Pipes {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "pipes",
        about: "Turns tiles into one network with no leak or loop",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one tile turned",
        actions: &["turn r1c1 es", "turn r2c2 nsw", "clear r1c1"],
        knobs: &[SIZE, TURNED_PERCENT, WRAPPING, LOOK_AHEAD],
        ladder: Ladder {
            score_floors: [0.0, 11.0, 19.0, 29.0, 39.0, 52.0, 78.0, 115.0, 165.0, 240.0],
            steps: Ladder::bands(
                [1, 8, 13, 19, 27, 36, 46, 46, 46, 70],
                [4, 16, 25, 36, 49, 64, 81, 121, 121, 121],
            ),
            techniques: Ladder::introduce([(1, NEIGHBOURS), (7, LOOPS), (9, SUPPOSING)]),
            seconds: [8, 16, 30, 50, 80, 150, 220, 340, 480, 720],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 400_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
    const READER: Option<Reader<Self>> =
        Some(|text| pipes::read(text).into_iter().map(|network| network.map(Self)).collect());

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl FillIn for Pipes {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.0.check().or(Err("its tiles do not make a grid"))
    }

    fn slots(&self) -> usize {
        self.0.tiles.len()
    }

    fn when_empty(&self, tile: usize) -> Option<u8> {
        Some(self.0.tiles[tile].shape)
    }

    fn options(&self, tile: usize) -> impl Iterator<Item = u8> {
        let shape = self.0.tiles[tile].shape;
        values_in(pipes::orientations(shape) & !(1 << shape))
    }

    fn action(&self, step: Move) -> Option<Action> {
        let square = |cell| Square::at(cell, self.0.width);
        Some(match step {
            Move::Enter(cell, shape) => Action::Turn(square(cell), Openings(shape)),
            Move::Clear(cell) => Action::Clear(square(cell)),
            _ => return None,
        })
    }

    fn fault(&self, shapes: &[u8]) -> Option<Phrase> {
        // A connected network with two openings for each tile but one has neither leak nor loop.
        let openings: u32 = shapes.iter().map(|shape| shape.count_ones()).sum();
        let is_whole =
            openings as usize == 2 * (self.slots() - 1) && !self.watered(shapes).contains(&false);
        (!is_whole).then_some(Phrase::new("pipes.unjoined", "The pipes are not yet one network."))
    }

    fn grid_width(&self) -> Option<u8> {
        Some(self.0.width)
    }

    fn spell(&self, shapes: &[u8]) -> String {
        shapes.iter().map(|shape| format!("{shape:x}")).collect()
    }
}

impl Pipes {
    const fn source(&self) -> usize {
        Square { row: self.0.height / 2, column: self.0.width / 2 }.index(self.0.width)
    }

    /// By tile: whether water reaches it from the source.
    fn watered(&self, shapes: &[u8]) -> Vec<bool> {
        let (mut watered, mut pending) = (vec![false; shapes.len()], vec![self.source()]);
        while let Some(tile) = pending.pop() {
            if !std::mem::replace(&mut watered[tile], true) {
                let outlet = |way: Direction| {
                    self.0
                        .neighbour(tile, way)
                        .filter(|&next| shapes[next] & opening(way.opposite()) != 0)
                };
                pending.extend(openings(shapes[tile]).filter_map(outlet));
            }
        }
        watered
    }
}

fn openings(shape: u8) -> impl Iterator<Item = Direction> + Clone {
    Direction::ALL.into_iter().filter(move |&way| shape & opening(way) != 0)
}
