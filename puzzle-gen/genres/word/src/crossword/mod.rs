//! A crossword: fill a connected, symmetric grid from clues.

mod advice;
pub(crate) mod criss_cross;
#[cfg(test)]
mod cross_check;
mod fill;
mod ipuz;
mod letters;
mod model;
mod pattern;
mod proposer;
mod rules;
mod v1;
mod view;

use puzzlewright_kit::template::{
    Binary, EarlierPuzzle, Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Rules, Sense,
    Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::ReadError;
use puzzlewright_solver::crossword::{self, Grid, Puz, Slot};
use puzzlewright_words::clued::{Clue, pun};
use puzzlewright_words::{Language, masked};
pub use rules::{Action, State};
use serde::{Deserialize, Serialize};
pub use view::{Board, ShownClue};

/// The grid and its clues.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Crossword {
    /// The blocks, and the letters that are given.
    grid: Grid,
    /// The words whose clues are shown; the proof reads them only through those clues. A grid that
    /// has no clues takes any words.
    #[serde(with = "masked")]
    clued: Option<Grid>,
    /// Clues that are not built in, by the position of their slot.
    #[heap_size(skip)]
    own_clues: Vec<(u16, Box<str>)>,
    /// Which of their built-in clues its words take.
    style: Style,
    /// Whose alphabet the grids' letters are in.
    language: Language,
}

/// A word that has no clue of one style takes that of the style before.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
enum Style {
    Plain,
    Oblique,
    Punning,
}

const MAX_CLUE_BYTES: usize = 500;

/// The ladder's techniques.
const PLAIN_CLUES: &str = "plain clues";
const OBLIQUE_CLUES: &str = "oblique clues";

const SIZE: Knob = Knob {
    key: "size",
    about: "Cells on a side",
    values: Values::Range(4, 15),
    by_tier: [4, 5, 5, 5, 6, 7, 7, 8, 8, 9],
};
const RARITY: Knob = Knob {
    key: "rarity",
    about: "How rare a word may be; 4 lets in a few names and abbreviations",
    values: Values::Range(0, 4),
    by_tier: [2, 2, 3, 3, 4, 4, 4, 4, 4, 4],
};
const GIVENS: Knob = Knob {
    key: "givens",
    about: "The percentage of the letters that are given; unless set, a few more or fewer to suit the tier",
    values: Values::Range(0, 60),
    by_tier: [50, 40, 30, 10, 10, 10, 10, 10, 0, 0],
};
const CHECKED: Knob = Knob {
    key: "checked",
    about: "Whether every letter is in two words",
    values: Values::SWITCH,
    by_tier: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
};
const OBLIQUE: Knob = Knob {
    key: "oblique",
    about: "Whether words take their less direct clues",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
};
const WORDPLAY: Knob = Knob {
    key: "wordplay",
    about: "Whether oblique clues give way to puns, for the words that have them",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
};

impl Template for Crossword {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "crossword",
        about: "Fills a connected, symmetric grid from clues",
        genre: Genre::Word,
        guarantee: Guarantee::UniqueAnswer,
        step: "one word written in",
        actions: &["write 1a cold", "pick 2d", "answer cold", "clear 1a"],
        knobs: &[SIZE, RARITY, GIVENS, CHECKED, OBLIQUE, WORDPLAY],
        ladder: Ladder {
            score_floors: [0.0, 4.5, 7.5, 10.5, 14.0, 27.0, 34.5, 42.0, 49.5, 58.0],
            steps: Ladder::bands(
                [2, 3, 3, 4, 4, 5, 5, 6, 6, 6],
                [6, 8, 10, 10, 14, 20, 22, 28, 34, 34],
            ),
            techniques: Ladder::introduce([(1, PLAIN_CLUES), (5, OBLIQUE_CLUES)]),
            seconds: [25, 40, 65, 90, 150, 200, 280, 400, 520, 720],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 40_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Crossword>()];

    const READER: Option<Reader<Self>> = Some(|text| {
        ipuz::read(text).unwrap_or_else(|| {
            crossword::read(text).into_iter().map(|found| found.map(Self::without_clues)).collect()
        })
    });

    const BINARY: Option<Binary<Self>> = Some(|bytes| {
        let clued = |Puz { solution, clues }| {
            let blank = |&cell: &u8| if cell == Grid::BLOCK { cell } else { Grid::OPEN };
            let grid =
                Grid { width: solution.width, cells: solution.cells.iter().map(blank).collect() };
            Self::with_clues(grid, solution, clues).map_err(|cause| ReadError::new(1, cause))
        };
        Some(crossword::read_puz(bytes)?.into_iter().map(|found| found.and_then(clued)).collect())
    });

    fn text(&self) -> Option<String> {
        Some(ipuz::write(self))
    }
}

/// A slot, with its clue if the crossword has clues.
struct CluedSlot {
    slot: Slot,
    clue: Option<Clue>,
}

impl Crossword {
    fn without_clues(grid: Grid) -> Self {
        Self {
            grid,
            clued: None,
            own_clues: Vec::new(),
            style: Style::Plain,
            language: Language::default(),
        }
    }

    /// From a file, with a clue for each slot in order.
    fn with_clues(grid: Grid, solution: Grid, clues: Vec<String>) -> Result<Self, &'static str> {
        if clues.iter().any(|text| text.len() > MAX_CLUE_BYTES) {
            return Err("a clue may be at most 500 bytes");
        }
        let bare = Self { clued: Some(solution), ..Self::without_clues(grid) };
        // Only the clues that are not built in need storing.
        let styled = [Style::Plain, Style::Oblique, Style::Punning].map(|style| {
            let crossword = Self { style, ..bare.clone() };
            let slots = (0..).zip(crossword.clued_slots()).zip(&clues);
            let own = slots.filter(|((_, ours), text)| {
                ours.clue.as_ref().is_none_or(|it| !it.is_sound() || it.text() != **text)
            });
            Self {
                own_clues: own.map(|((at, _), text)| (at, text.as_str().into())).collect(),
                ..crossword
            }
        });
        let crossword = styled.into_iter().min_by_key(|it| it.own_clues.len()).unwrap_or(bare);
        crossword.check().map(|()| crossword)
    }

    fn is_oblique(&self) -> bool {
        self.style != Style::Plain
    }

    fn clued_slots(&self) -> Vec<CluedSlot> {
        let clued = |(at, slot): (u16, Slot)| {
            let own = self.own_clues.iter().find(|own| own.0 == at).map(|own| &*own.1);
            let clue = self.clued.as_ref().map(|words| {
                let word = self.word(words, &slot);
                let punning = (self.style == Style::Punning).then(|| pun(&word)).flatten();
                Clue::new(word.into(), own.or(punning)).oblique(self.is_oblique())
            });
            CluedSlot { slot, clue }
        };
        (0..).zip(self.grid.slots()).map(clued).collect()
    }

    /// What a slot of `grid` holds, in this crossword's alphabet and with `.` for each gap.
    fn word(&self, grid: &Grid, slot: &Slot) -> String {
        letters::read(&self.language, &grid.letters(slot))
    }
}
