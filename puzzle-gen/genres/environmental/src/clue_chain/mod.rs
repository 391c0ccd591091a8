//! A chain of clues: each bundle of notes leads to the next bundle, and the last to the treasure.
//!
//! No note is enough alone. The insight is that two which cannot both be true clear all the others of
//! being the forgery. Higher tiers have bigger bundles, in which it takes three notes to clash.

mod advice;
#[cfg(test)]
mod cross_check;
mod model;
mod pointer;
mod proposer;
mod rules;
mod v1;
mod view;

use pointer::Pointer;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, Facts, FailureMode, Guarantee, Knob, Ladder, Secret, Secrets, Sense,
    Template, Values,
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
    /// The leads about which exactly one note lies, with nothing to mark it, as a set.
    doubtful: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Note {
    /// The lead whose hiding place holds it; nothing, if it is held from the start.
    found_at: Option<u8>,
    /// The lead that it is about.
    lead: u8,
    pointer: Pointer,
    /// It has the wrong seal, and counts for nothing.
    is_forged: bool,
}

/// The player's progress. By lead: the place where it was found, counted in reading order.
pub type State = ArrayVec<[Option<u8>; MAX_LEADS]>;

const COLUMNS: Knob = Knob {
    key: "columns",
    about: "Props on each shelf",
    values: Values::Range(3, 6),
    by_tier: [3, 4, 4, 4, 5, 5, 5, 6, 6, 6],
};
const SHELVES: Knob = Knob {
    key: "shelves",
    about: "Shelves of props",
    values: Values::Range(3, 4),
    by_tier: [3, 3, 3, 3, 4, 4, 4, 4, 4, 4],
};
const LENGTH: Knob = Knob {
    key: "length",
    about: "Hiding places to find",
    values: Values::Range(1, 5),
    by_tier: [1, 1, 2, 2, 3, 3, 3, 3, 4, 4],
};
const INDIRECTION: Knob = Knob {
    key: "indirection",
    about: "How oblique the wording may be, from shelves and columns to diagonals and riddles",
    values: Values::Range(0, 4),
    by_tier: [0, 1, 1, 1, 2, 2, 3, 3, 4, 4],
};
const NOTES: Knob = Knob {
    key: "notes",
    about: "Notes in a bundle; one with a forgery has at least three",
    values: Values::Range(2, 5),
    by_tier: [2, 3, 3, 3, 3, 3, 4, 4, 4, 5],
};
const CLASH: Knob = Knob {
    key: "clash",
    about: "The fewest notes that cannot all be true, where one is forged",
    values: Values::Range(2, 3),
    by_tier: [2, 2, 2, 2, 2, 2, 2, 3, 3, 3],
};
const FORGERIES: Knob = Knob {
    key: "forgeries",
    about: "Bundles in which one note is forged",
    values: Values::Range(0, 5),
    by_tier: [0, 0, 0, 1, 1, 2, 2, 2, 3, 3],
};

const COMBINING: &str = "combining notes";
const DOUBTING: &str = "catching a forgery";

impl Template for ClueChain {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "clue-chain",
        about: "Combines notes to find each hiding place, and catches forgeries by contradiction",
        genre: Genre::Environmental,
        guarantee: Guarantee::UniqueAnswer,
        step: "one hiding place found",
        actions: &["search clock"],
        knobs: &[COLUMNS, SHELVES, LENGTH, INDIRECTION, NOTES, FORGERIES, CLASH],
        ladder: Ladder {
            score_floors: [0.0, 2.5, 5.0, 8.0, 11.0, 14.0, 17.0, 21.0, 29.0, 35.0],
            steps: Ladder::bands([1, 1, 2, 2, 3, 3, 3, 3, 4, 4], [1, 1, 2, 2, 3, 3, 3, 3, 4, 4]),
            techniques: Some([
                COMBINING, COMBINING, COMBINING, DOUBTING, DOUBTING, DOUBTING, DOUBTING, DOUBTING,
                DOUBTING, DOUBTING,
            ]),
            seconds: [10, 20, 35, 60, 95, 130, 180, 240, 330, 430],
        },
        failure: FailureMode::Damage(5),
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::ClueChain>()];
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
        let is_sure = |note: &Note| !note.is_forged && !self.is_doubtful(note.lead);
        self.notes.iter().enumerate().filter(|(_, note)| is_sure(note)).map(secret).collect()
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

    const fn is_doubtful(&self, lead: u8) -> bool {
        self.doubtful >> lead & 1 == 1
    }

    /// For each note about a lead, the places that it is true of.
    fn truths(&self, lead: u8, finds: &State) -> Vec<Places> {
        self.notes_about(lead)
            .map(|(_, note)| note.pointer.places(self, note.origin(finds)))
            .collect()
    }

    /// The places that fit every note about a lead, or all but one if it is doubtful.
    fn fitting(&self, lead: u8, finds: &State) -> impl Iterator<Item = u8> {
        let fitting = failing(&self.truths(lead, finds))[usize::from(self.is_doubtful(lead))];
        self.places().filter(move |place| fitting >> place & 1 == 1)
    }
}

/// Some of the places, a bit each.
type Places = u32;

/// The places that fail none of some notes, and those that fail exactly one.
fn failing(truths: &[Places]) -> [Places; 2] {
    truths
        .iter()
        .fold([Places::MAX, 0], |[none, one], truth| [none & truth, one & truth | none & !truth])
}

/// The fewest of some notes that no place fits together, as a set. It looks no further than three.
fn clash(truths: &[Places]) -> Option<u32> {
    let all = 0..truths.len();
    let threes = all.clone().flat_map(|one| {
        all.clone().flat_map(move |two| (0..=two).map(move |three| [one, two, three]))
    });
    let clashes =
        threes.filter(|three| three.iter().fold(Places::MAX, |fit, &it| fit & truths[it]) == 0);
    clashes
        .map(|three| three.iter().fold(0, |set, it| set | 1 << it))
        .min_by_key(|set: &u32| set.count_ones())
}

impl Note {
    fn is_held(&self, finds: &State) -> bool {
        self.found_at.is_none() || self.origin(finds).is_some()
    }

    /// Whether it is held, and not yet followed.
    fn is_in_hand(&self, finds: &State) -> bool {
        self.is_held(finds) && finds[usize::from(self.lead)].is_none()
    }

    /// The place where it was found.
    fn origin(&self, finds: &State) -> Option<u8> {
        finds[usize::from(self.found_at?)]
    }
}
