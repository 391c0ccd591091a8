//! Runes: match rune-written labels to the room's objects, and read the door with what they teach.

#[cfg(test)]
mod cross_check;
mod model;
mod objects;
mod proposer;
mod reasoning;
mod script;
mod view;
mod wording;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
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
    /// The numbers of the objects, in order.
    objects: Vec<u8>,
    labels: Vec<Carving>,
    door: Carving,
}

const LABELS: Knob = Knob {
    key: "labels",
    about: "Labels to match; more of them bring more of the alphabet",
    values: Values::Range(1, 12),
    by_tier: [1, 2, 3, 4, 5, 5, 6, 6, 7, 8],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Objects that have no label",
    values: Values::Range(0, 6),
    by_tier: [2, 3, 3, 2, 2, 3, 4, 4, 5, 4],
};
const WORN: Knob = Knob {
    key: "worn",
    about: "The greatest percentage of the labels' runes that are worn away",
    values: Values::Range(0, 40),
    by_tier: [0, 0, 0, 0, 0, 10, 20, 20, 28, 35],
};
const DOOR: Knob = Knob {
    key: "door",
    about: "Runes on the door",
    values: Values::Range(3, 8),
    by_tier: [3, 4, 4, 5, 5, 5, 5, 6, 6, 6],
};
const LENGTHS: Knob = Knob {
    key: "lengths",
    about: "How many lengths of name there are; with one, no label can be read alone",
    values: Values::Range(1, 3),
    by_tier: [3, 2, 2, 2, 1, 1, 1, 1, 1, 1],
};
const TOGETHER: Knob = Knob {
    key: "together",
    about: "The most labels that wear may force a player to compare at once",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 1, 2, 2, 2, 3, 3, 3],
};

const ALONE: &str = "one label at a time";
const IN_PAIRS: &str = "comparing two labels";
const IN_THREES: &str = "testing two labels on a third";

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Gives a label, such as `label1`, an object; or a rune of the door, such as `door1`, a letter.
    Read(Named, Named),
    /// Takes the object off a label.
    Clear(Named),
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
        actions: &["read label1 anchor", "read door1 c", "clear label1", "submit"],
        knobs: &[LABELS, SPARES, WORN, DOOR, LENGTHS, TOGETHER],
        ladder: Ladder {
            score_floors: [0.0, 2.8, 4.5, 6.3, 11.0, 16.0, 21.0, 27.0, 36.5, 40.4],
            steps: Ladder::exactly([1, 2, 3, 4, 5, 5, 6, 6, 7, 8]),
            techniques: Ladder::introduce([(1, ALONE), (5, IN_PAIRS), (8, IN_THREES)]),
            seconds: [20, 30, 45, 70, 110, 150, 210, 280, 380, 480],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
    const BORROWS: Borrows = Borrows::Props;

    fn vocabulary() -> Vec<Phrase> {
        objects::vocabulary()
    }
}

impl Runes {
    /// An object's name in the player's language. Its label spells the English one.
    fn called(&self, object: u8) -> Phrase {
        objects::name(self.objects[usize::from(object)])
    }

    fn spelling(&self, object: u8) -> &'static str {
        objects::icon(self.objects[usize::from(object)]).name
    }
}
