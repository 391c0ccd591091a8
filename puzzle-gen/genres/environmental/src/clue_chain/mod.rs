//! A chain of clues: each bundle of notes leads to the next bundle, and the last to the treasure.
//!
//! No note is enough alone. The insight is that two which cannot both be true clear all the others of
//! being the lie. Nobody lies twice, so each liar who is caught helps to settle the next bundle. In
//! higher tiers it takes three notes to clash.

mod advice;
#[cfg(test)]
mod cross_check;
mod model;
mod pointer;
mod proposer;
mod room;
mod rules;
mod v1;
mod view;

use pointer::{Pointer, Trail};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Secret,
    Secrets, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::{Square, ones};
pub use room::Furniture;
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Board, HeldNote};

const MAX_PLACES: usize = 24;
const MAX_LEADS: usize = 16;
const MAX_NOTES: usize = 28;
/// Who signs each note of a bundle.
const WRITERS: [&str; 8] = ["Ada", "Ben", "Cora", "Dev", "Eli", "Fitz", "Gus", "Hana"];

/// A room of props, and the notes that are hidden in them.
///
/// A *lead* is one hiding place to find. It opens once all its true notes are held, and the last
/// lead is the treasure.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct ClueChain {
    width: u8,
    /// The prop at each place, in reading order.
    props: ArrayVec<[PropId; MAX_PLACES]>,
    /// The square of each place, counted in reading order.
    squares: ArrayVec<[u8; MAX_PLACES]>,
    /// From the left. A stored puzzle has none, and only shelves.
    furniture: ArrayVec<[Furniture; 4]>,
    leads: u8,
    notes: ArrayVec<[Note; MAX_NOTES]>,
    /// The leads about which exactly one note lies, as a set. No writer lies twice.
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

/// By lead: the place where it was found, counted in reading order.
type Finds = ArrayVec<[Option<u8>; MAX_LEADS]>;

const COLUMNS: Knob = Knob {
    key: "columns",
    about: "The width of the room; each piece of furniture takes two",
    values: Values::Range(3, 8),
    by_tier: [6, 6, 6, 6, 8, 8, 8, 8, 8, 8],
};
const SHELVES: Knob = Knob {
    key: "shelves",
    about: "Shelves in the bookcase",
    values: Values::Range(2, 4),
    by_tier: [2, 2, 2, 3, 3, 3, 3, 3, 3, 3],
};
const LENGTH: Knob = Knob {
    key: "length",
    about: "Hiding places to find",
    values: Values::Range(1, 5),
    by_tier: [1, 2, 2, 2, 3, 3, 3, 3, 3, 3],
};
const INDIRECTION: Knob = Knob {
    key: "indirection",
    about: "How oblique the wording may be, from plain places to not, or, riddles and if",
    values: Values::Range(0, 4),
    by_tier: [0, 1, 1, 2, 2, 2, 3, 3, 3, 4],
};
const NOTES: Knob = Knob {
    key: "notes",
    about: "Notes in the last bundle; one with a forgery has at least three",
    values: Values::Range(2, 6),
    by_tier: [2, 2, 3, 4, 4, 5, 6, 5, 6, 6],
};
const CLASH: Knob = Knob {
    key: "clash",
    about: "The fewest notes that cannot all be true, where one is forged",
    values: Values::Range(2, 3),
    by_tier: [2, 2, 2, 2, 3, 3, 3, 3, 3, 3],
};
const FORGERIES: Knob = Knob {
    key: "forgeries",
    about: "Bundles in which one note is forged",
    values: Values::Range(0, 5),
    by_tier: [0, 0, 1, 1, 2, 2, 2, 3, 3, 3],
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
        actions: &["compare 4", "search clock"],
        knobs: &[COLUMNS, SHELVES, LENGTH, INDIRECTION, NOTES, FORGERIES, CLASH],
        ladder: Ladder {
            score_floors: [0.0, 2.5, 7.0, 10.0, 14.0, 20.2, 22.7, 25.3, 29.5, 34.2],
            steps: Ladder::exactly([1, 2, 2, 2, 3, 3, 3, 3, 3, 3]),
            techniques: Ladder::introduce([(1, COMBINING), (3, DOUBTING)]),
            seconds: [10, 25, 50, 75, 110, 150, 210, 260, 340, 420],
        },
        failure: FailureMode::Damage(5),
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::ClueChain>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<v1::State>()];
    const BORROWS: Borrows = Borrows::Props;
    const SECRETS: Option<Secrets<Self>> = Some(Self::true_notes);
}

impl ClueChain {
    fn places(&self) -> std::ops::Range<u8> {
        0..self.props.len() as u8
    }

    fn square(&self, place: u8) -> Square {
        Square::at(self.squares[usize::from(place)].into(), self.width)
    }

    fn rows(&self) -> u8 {
        self.squares.last().map_or(0, |last| last / self.width + 1)
    }

    /// How far across and down it is from one place to another.
    fn offset(&self, from: u8, to: u8) -> (i32, i32) {
        let (from, to) = (self.square(from), self.square(to));
        (i32::from(to.column) - i32::from(from.column), i32::from(to.row) - i32::from(from.row))
    }

    fn prop(&self, place: u8) -> PropId {
        self.props[usize::from(place)]
    }

    /// Who signed a note: the first in hand is Ada's.
    fn writer(&self, index: usize, finds: &Finds) -> &'static str {
        let before = self.notes[..index].iter().filter(|note| note.is_in_hand(finds));
        WRITERS[before.count() % WRITERS.len()]
    }

    fn true_notes(&self) -> Vec<Secret<Self>> {
        let secret = |(index, note): (usize, &Note)| {
            let words = Phrase::new(
                "clue-chain.secret",
                "Lost note {number}, about a hiding place, reads: {words}",
            );
            let mut without = self.clone();
            without.notes.remove(index);
            let words = words.with("number", index + 1).with("words", note.pointer.words(self));
            Secret { element: numbered("note", index), words, without }
        };
        let is_sure = |note: &Note| {
            let stands_alone = self.furniture.is_empty() || !note.pointer.looks_back();
            stands_alone && !note.is_forged && !self.is_doubtful(note.lead)
        };
        self.notes.iter().enumerate().filter(|(_, note)| is_sure(note)).map(secret).collect()
    }

    /// The true notes about a lead, each with its position.
    fn notes_about(&self, lead: u8) -> impl Iterator<Item = (usize, &Note)> + Clone {
        self.notes.iter().enumerate().filter(move |(_, note)| note.lead == lead && !note.is_forged)
    }

    /// Each lead that is not yet found and whose notes are all held, with each place that fits it.
    fn findable(&self, finds: &Finds) -> impl Iterator<Item = (u8, u8)> {
        let is_ready = |lead| self.notes_about(lead).all(|(_, note)| note.is_held(finds));
        let open =
            (0..self.leads).filter(move |&it| finds[usize::from(it)].is_none() && is_ready(it));
        open.flat_map(|lead| self.fitting(lead, finds).map(move |place| (lead, place)))
    }

    const fn is_doubtful(&self, lead: u8) -> bool {
        self.doubtful >> lead & 1 == 1
    }

    /// For each note about a lead, the places that it is true of.
    fn truths(&self, lead: u8, finds: &Finds) -> Vec<Places> {
        self.notes_about(lead)
            .map(|(_, note)| note.pointer.places(self, note.trail(finds)))
            .collect()
    }

    /// Which of the notes about a lead was the lie, once the lead is found.
    fn liar(&self, lead: u8, finds: &Finds) -> Option<usize> {
        let place = finds[usize::from(lead)].filter(|_| self.is_doubtful(lead))?;
        self.truths(lead, finds).iter().position(|truth| truth >> place & 1 == 0)
    }

    /// The writers who have lied about the leads before this one, as a set.
    fn caught(&self, lead: u8, finds: &Finds) -> u32 {
        (0..lead).filter_map(|it| self.liar(it, finds)).fold(0, |set, liar| set | 1 << liar)
    }

    /// The places that fit every note about a lead, or all but a new liar's if it is doubtful.
    fn fitting(&self, lead: u8, finds: &Finds) -> impl Iterator<Item = u8> {
        let (truths, is_doubtful) = (self.truths(lead, finds), self.is_doubtful(lead));
        let fitting =
            failing(&truths)[usize::from(is_doubtful)] & agreed(&truths, self.caught(lead, finds));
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

/// The places that fit each of a set of notes.
fn agreed(truths: &[Places], notes: u32) -> Places {
    ones(notes).filter_map(|note| truths.get(note)).fold(Places::MAX, |fit, truth| fit & truth)
}

/// The fewest of some notes that no place fits together, as a set. It looks no further than three.
fn clash(truths: &[Places]) -> Option<u32> {
    let threes = (0..truths.len()).flat_map(|one| {
        (0..=one).flat_map(move |two| (0..=two).map(move |three| [one, two, three]))
    });
    threes
        .map(|three| three.iter().fold(0, |set, it| set | 1 << it))
        .filter(|&notes| agreed(truths, notes) == 0)
        .min_by_key(|notes| notes.count_ones())
}

impl Note {
    fn is_held(&self, finds: &Finds) -> bool {
        self.found_at.is_none() || self.origin(finds).is_some()
    }

    /// Whether it is held, and not yet followed.
    fn is_in_hand(&self, finds: &Finds) -> bool {
        self.is_held(finds) && finds[usize::from(self.lead)].is_none()
    }

    fn trail<'a>(&self, finds: &'a Finds) -> Trail<'a> {
        self.found_at.map_or(&[], |lead| &finds[..=lead.into()])
    }

    /// The place where it was found.
    fn origin(&self, finds: &Finds) -> Option<u8> {
        finds[usize::from(self.found_at?)]
    }
}
