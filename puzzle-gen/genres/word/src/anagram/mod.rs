//! Anagrams that cross: a rack makes several words, and the crossings say which. Ringed letters make
//! a last word. In the higher tiers no rack has a clue, so the way in is a pair that cross in only one way.

#[cfg(test)]
mod cross_check;
pub mod difficulty;
mod finale;
mod model;
mod proposer;
mod v1;
mod view;

pub use puzzlewright_kit::frames::typed_answers::{Action, State};
use puzzlewright_kit::frames::typed_answers::{Quiz, StateV1, StateV2};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use puzzlewright_solver::{ReadError, Square, content_lines};
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{Language, Word, is_well_formed, length, masked, normalise};
use serde::{Deserialize, Serialize};
pub use view::{Data, Rack};

/// The jumbled words.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Anagram {
    #[serde(with = "masked")]
    jumbles: Vec<Jumble>,
    /// The clue to the last word, which the marked letters make.
    #[serde(with = "masked")]
    last_clue: Option<Box<Clue>>,
    language: Language,
    /// Words of a game's pack that fit some rack's letters, but not its clue.
    #[serde(with = "masked")]
    near_misses: Box<[Word]>,
}

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
struct Jumble {
    letters: Word,
    /// Its first square, and whether it runs down, if it lies in the grid.
    place: Option<(Square, bool)>,
    clue: Option<Box<Clue>>,
    /// The places in its answer whose letters go to the last word, as a set.
    marked: u16,
    /// Its clue is kept for a hint, since no other word of the game's pack has its letters.
    hides_clue: bool,
    /// A letter of the rack whose tile is blank.
    blank: Option<char>,
}

const WORDS: Knob = Knob {
    key: "words",
    about: "Scrambled words; two or more give letters to a last one",
    values: Values::Range(1, 10),
    by_tier: [1, 2, 2, 3, 4, 5, 6, 7, 9, 9],
};
const LENGTH: Knob = Knob {
    key: "length",
    about: "The most letters in a word",
    values: Values::Range(4, 10),
    by_tier: [4, 4, 5, 5, 5, 5, 5, 6, 6, 6],
};
const RARITY: Knob = Knob {
    key: "rarity",
    about: "How rare a word may be",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 1, 1, 2, 2, 2, 2, 2, 3],
};
const CLUES: Knob = Knob {
    key: "clues",
    about: "Scrambled words that have a clue",
    values: Values::Range(0, 4),
    by_tier: [1, 1, 1, 1, 1, 0, 0, 0, 0, 0],
};
const AMBIGUOUS: Knob = Knob {
    key: "ambiguous",
    about: "The percentage of racks that make two everyday words or more",
    values: Values::Range(0, 100),
    by_tier: [0, 100, 100, 100, 100, 100, 100, 100, 100, 100],
};
const OBLIQUE: Knob = Knob {
    key: "oblique",
    about: "Whether a word takes its less direct clue",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
};
const BLANKS: Knob = Knob {
    key: "blanks",
    about: "The most racks that have a blank tile, whose letter a crossing word gives",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 0, 0, 0, 0, 1, 2, 3, 3],
};

const ALONE: &str = "one rack";
const CROSSED: &str = "crossing racks";

impl Template for Anagram {
    type Rules = Quiz<Self>;

    const FACTS: &Facts = &Facts {
        id: "anagram",
        about: "Unscrambles racks that each make several words, so that they cross; ringed letters make a last one",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word unscrambled",
        actions: &["answer listen"],
        knobs: &[WORDS, LENGTH, RARITY, CLUES, AMBIGUOUS, OBLIQUE, BLANKS],
        ladder: Ladder {
            score_floors: [0.0, 1.0, 2.2, 3.2, 4.6, 6.6, 8.8, 13.0, 17.6, 21.0],
            steps: Ladder::bands([1, 2, 2, 3, 4, 5, 6, 7, 9, 9], [1, 3, 3, 4, 5, 6, 7, 8, 10, 10]),
            techniques: Ladder::introduce([(1, ALONE), (2, CROSSED)]),
            seconds: [10, 25, 40, 60, 85, 130, 200, 260, 360, 520],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Reading],
        attempt_fuel: 10_000,
        revision: 4,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Anagram>()];
    const EARLIER_STATES: &[EarlierState<Self>] =
        &[EarlierState::of::<StateV1>(), EarlierState::of::<StateV2>()];
    const READER: Option<Reader<Self>> = Some(read);

    fn vocabulary() -> Vec<Phrase> {
        finale::PUNS.keys().copied().filter_map(finale::phrase).collect()
    }
}

/// A rack on each line. In a table they are the first column, under the heading `puzzle`.
fn read(text: &str) -> Vec<Result<Anagram, ReadError>> {
    let rows = content_lines(text).filter(|(_, line)| !line.starts_with("puzzle,"));
    let rack = |(number, line): (usize, &str)| {
        let letters = normalise(line.split(',').next().unwrap_or(line));
        if !is_well_formed(&letters) {
            return Err(ReadError::new(number, "a rack has 1 to 15 letters, and nothing else"));
        }
        let jumbles = vec![Jumble {
            letters,
            place: None,
            clue: None,
            marked: 0,
            hides_clue: false,
            blank: None,
        }];
        Ok(Anagram {
            jumbles,
            last_clue: None,
            language: Language::default(),
            near_misses: Box::default(),
        })
    };
    rows.map(rack).collect()
}

impl Jumble {
    /// The row and column of its first square.
    fn start(&self) -> Option<(u8, u8)> {
        self.place.map(|(start, _)| (start.row, start.column))
    }

    /// Its letters as they are shown, with `?` for a blank tile.
    fn tiles(&self) -> Word {
        self.blank.map_or(self.letters.clone(), |blank| self.letters.replacen(blank, "?", 1).into())
    }

    /// Its squares in the grid, if it lies there.
    fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let (place, along) = (self.place, 0..length(&self.letters) as u8);
        along.filter_map(move |along| match place? {
            (start, true) => Some(Square { row: start.row + along, ..start }),
            (start, false) => Some(Square { column: start.column + along, ..start }),
        })
    }
}
