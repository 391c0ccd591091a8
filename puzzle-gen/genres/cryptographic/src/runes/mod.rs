//! Runes: match rune-written labels to the room's objects, and read the door with what they teach.

#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod script;
mod view;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::scene::PROPS;
use puzzlewright_kit::template::{
    Borrows, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::Data;

const MAX_OBJECTS: usize = 16;

/// A word in runes, of which some may be worn away.
type Carving = ArrayVec<[Option<u8>; 8]>;

/// The objects, their labels in runes, and the door.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Runes {
    /// Positions among the props, in order.
    objects: Vec<u8>,
    labels: Vec<Carving>,
    door: Carving,
}

const LABELS: Knob = Knob {
    key: "labels",
    about: "Labels to match; more of them bring more of the alphabet",
    values: Values::Range(1, 12),
    by_tier: [1, 2, 3, 3, 4, 5, 6, 6, 7, 8],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Objects that have no label",
    values: Values::Range(0, 6),
    by_tier: [2, 3, 2, 3, 2, 5, 4, 6, 5, 4],
};
const WORN: Knob = Knob {
    key: "worn",
    about: "The percentage of the labels' runes that are worn away",
    values: Values::Range(0, 40),
    by_tier: [0, 0, 0, 0, 0, 10, 15, 25, 30, 35],
};
const DOOR: Knob = Knob {
    key: "door",
    about: "Runes on the door",
    values: Values::Range(3, 8),
    by_tier: [3, 4, 4, 5, 5, 5, 6, 6, 6, 6],
};

const WHOLE: &str = "matching whole names";
const PARTIAL: &str = "matching worn names";

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Gives a label, such as `label1`, an object; or a rune of the door, such as `door1`, a letter.
    Read(Named, Named),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for Runes {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "runes",
        about: "Matches rune-written names to objects to recover an alphabet, then reads the door",
        genre: Genre::Cryptographic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one label matched; with the last, the door read",
        actions: &["read label1 anchor", "read door1 c", "submit"],
        knobs: &[LABELS, SPARES, WORN, DOOR],
        ladder: Ladder {
            score_floors: [0.0, 3.5, 4.9, 6.0, 7.2, 10.5, 14.0, 17.0, 20.0, 23.5],
            steps: Ladder::bands([1, 2, 3, 3, 4, 5, 6, 6, 7, 8], [1, 2, 3, 3, 4, 5, 6, 6, 7, 8]),
            techniques: Some([
                WHOLE, WHOLE, WHOLE, WHOLE, WHOLE, PARTIAL, PARTIAL, PARTIAL, PARTIAL, PARTIAL,
            ]),
            seconds: [20, 30, 45, 70, 95, 140, 200, 260, 340, 460],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
    const BORROWS: Borrows = Borrows::Props;
}

impl Runes {
    /// An object's name in the player's language. Its label spells the English one.
    fn called(&self, object: u8) -> Phrase {
        PROPS[usize::from(self.objects[usize::from(object)])].name.clone()
    }

    fn spelling(&self, object: u8) -> &'static str {
        PROPS[usize::from(self.objects[usize::from(object)])].icon.name
    }
}
