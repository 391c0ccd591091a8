//! A chain of clues: each note leads to the hiding place of the next, and the last to the treasure.

mod advice;
#[cfg(test)]
mod cross_check;
mod model;
mod pointer;
mod proposer;
mod rules;
mod view;

use pointer::Pointer;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, Facts, FailureMode, Guarantee, Knob, Ladder, Secret, Secrets, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::Square;
pub use rules::Action;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Board, HeldNote};

const MAX_PLACES: usize = 24;
const MAX_LEADS: usize = 16;
const MAX_NOTES: usize = 28;

/// Shelves of props, and the notes that are hidden in them.
///
/// A *lead* is one hiding place to find. It opens once all its true notes are held, and the last
/// lead is the treasure.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct ClueChain {
    width: u8,
    /// The prop at each place, in reading order.
    shelves: ArrayVec<[PropId; MAX_PLACES]>,
    leads: u8,
    notes: ArrayVec<[Note; MAX_NOTES]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Note {
    /// The lead whose hiding place holds it; nothing, if it is held from the start.
    found_at: Option<u8>,
    /// The lead that it is about.
    lead: u8,
    pointer: Pointer,
    /// A forged note has the wrong seal.
    is_forged: bool,
}

/// The player's progress. By lead: the place where it was found, counted in reading order.
pub type State = ArrayVec<[Option<u8>; MAX_LEADS]>;

const COLUMNS: Knob = Knob {
    key: "columns",
    about: "Props on each shelf",
    values: Values::Range(2, 6),
    by_tier: [3, 3, 4, 4, 5, 5, 5, 6, 6, 6],
};
const SHELVES: Knob = Knob {
    key: "shelves",
    about: "Shelves of props",
    values: Values::Range(2, 4),
    by_tier: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4],
};
const LENGTH: Knob = Knob {
    key: "length",
    about: "Hiding places to find",
    values: Values::Range(1, MAX_LEADS as i32),
    by_tier: [1, 1, 2, 3, 4, 6, 7, 9, 11, 14],
};
const INDIRECTION: Knob = Knob {
    key: "indirection",
    about: "How oblique the wording may be, from names to riddles about neighbours",
    values: Values::Range(0, 4),
    by_tier: [0, 1, 2, 2, 2, 3, 3, 4, 4, 4],
};
const MERGES: Knob = Knob {
    key: "merges",
    about: "Forks whose two branches each give half of a later clue",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 0, 0, 1, 1, 1, 2, 2, 3],
};
const FORGERIES: Knob = Knob {
    key: "forgeries",
    about: "Red herrings, which have the wrong seal",
    values: Values::Range(0, 8),
    by_tier: [0, 0, 0, 1, 1, 1, 2, 3, 4, 6],
};

impl Template for ClueChain {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "clue-chain",
        about: "Follows each note to the hiding place of the next",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one hiding place found",
        actions: &["search clock"],
        knobs: &[COLUMNS, SHELVES, LENGTH, INDIRECTION, MERGES, FORGERIES],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 2.9, 5.0, 9.0, 14.0, 19.0, 26.0, 36.0, 47.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [6, 12, 22, 35, 55, 85, 115, 160, 210, 280],
        },
        failure: FailureMode::Damage(5),
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

    const BORROWS: Borrows = Borrows::Props;
    const SECRETS: Option<Secrets<Self>> = Some(Self::true_notes);
}

impl ClueChain {
    fn places(&self) -> std::ops::Range<u8> {
        0..self.shelves.len() as u8
    }

    const fn square(&self, place: u8) -> Square {
        Square::at(place as usize, self.width)
    }

    fn prop(&self, place: u8) -> PropId {
        self.shelves[usize::from(place)]
    }

    fn true_notes(&self) -> Vec<Secret<Self>> {
        let secret = |(index, note): (usize, &Note)| {
            let words = Phrase::new(
                "clue-chain.secret",
                "Among the shelves, lost note {number} reads: {words}",
            );
            let mut without = self.clone();
            without.notes.remove(index);
            let words = words.with("number", index + 1).with("words", note.pointer.words(self));
            Secret { element: numbered("note", index), words, without }
        };
        self.notes.iter().enumerate().filter(|(_, note)| !note.is_forged).map(secret).collect()
    }

    /// The true notes about a lead, each with its position.
    fn notes_about(&self, lead: u8) -> impl Iterator<Item = (usize, &Note)> + Clone {
        self.notes.iter().enumerate().filter(move |(_, note)| note.lead == lead && !note.is_forged)
    }

    /// Each lead that is not yet found and whose notes are all held, with each place that fits it.
    fn findable(&self, finds: &State) -> impl Iterator<Item = (u8, u8)> {
        let is_ready = |lead| self.notes_about(lead).all(|(_, note)| note.is_held(finds));
        let open =
            (0..self.leads).filter(move |&it| finds[usize::from(it)].is_none() && is_ready(it));
        open.flat_map(|lead| self.fitting(lead, finds).map(move |place| (lead, place)))
    }

    /// The places that fit every true note about a lead.
    fn fitting(&self, lead: u8, finds: &State) -> impl Iterator<Item = u8> {
        let fits = move |&place: &u8| {
            self.notes_about(lead)
                .all(|(_, note)| note.pointer.fits(self, note.origin(finds), place))
        };
        self.places().filter(fits)
    }
}

impl Note {
    fn is_held(&self, finds: &State) -> bool {
        self.found_at.is_none() || self.origin(finds).is_some()
    }

    /// The place where it was found.
    fn origin(&self, finds: &State) -> Option<u8> {
        finds[usize::from(self.found_at?)]
    }
}
