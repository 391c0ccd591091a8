//! A crossword: fill a connected, symmetric grid from clues.

mod advice;
#[cfg(test)]
mod cross_check;
mod ipuz;
mod model;
mod pattern;
mod proposer;
mod rules;
mod view;

use puzzlewright_kit::template::{
    Binary, Facts, FailureMode, Guarantee, Knob, Ladder, Reader, Rules, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, phrases};
use puzzlewright_solver::ReadError;
use puzzlewright_solver::crossword::{self, Grid, Puz, Slot};
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{self as words, Common};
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
    clued: Option<Grid>,
    /// Clues that are not the pack's, by the position of their slot.
    #[heap_size(skip)]
    own_clues: Vec<(u16, Box<str>)>,
}

const MAX_CLUE_BYTES: usize = 500;

const EVERYDAY: &str = "everyday words";
const FAMILIAR: &str = "familiar words";
const LESS_COMMON: &str = "less common words";
const UNCOMMON: &str = "uncommon words";
/// By rarity. They stand as the ladder's techniques.
const VOCABULARIES: [&str; 5] = [EVERYDAY, FAMILIAR, LESS_COMMON, UNCOMMON, "rare words"];

const SIZE: Knob = Knob {
    key: "size",
    about: "Cells on a side",
    values: Values::Range(4, 15),
    by_tier: [4, 4, 5, 5, 7, 7, 7, 9, 9, 9],
};
const RARITY: Knob = Knob {
    key: "rarity",
    about: "How rare a word may be; rarer words have less direct clues",
    values: Values::Range(0, 4),
    by_tier: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3],
};
const GIVENS: Knob = Knob {
    key: "givens",
    about: "The percentage of the letters that are given",
    values: Values::Range(0, 60),
    by_tier: [55, 35, 35, 25, 30, 15, 10, 15, 0, 0],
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
        knobs: &[SIZE, RARITY, GIVENS],
        ladder: Ladder {
            score_floors: [0.0, 3.5, 6.0, 8.5, 13.0, 18.5, 26.0, 36.0, 46.0, 55.0],
            steps: Ladder::bands(
                [2, 3, 4, 4, 6, 6, 6, 10, 10, 10],
                [4, 4, 6, 6, 14, 14, 14, 28, 28, 28],
            ),
            techniques: Some([
                EVERYDAY,
                EVERYDAY,
                EVERYDAY,
                FAMILIAR,
                FAMILIAR,
                FAMILIAR,
                LESS_COMMON,
                LESS_COMMON,
                LESS_COMMON,
                UNCOMMON,
            ]),
            seconds: [25, 40, 65, 90, 150, 200, 280, 400, 520, 720],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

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
    const fn without_clues(grid: Grid) -> Self {
        Self { grid, clued: None, own_clues: Vec::new() }
    }

    /// From a file, with a clue for each slot in order.
    fn with_clues(grid: Grid, solution: Grid, clues: Vec<String>) -> Result<Self, &'static str> {
        let mut own_clues = Vec::new();
        for ((at, slot), text) in (0..).zip(grid.slots()).zip(clues) {
            if text.len() > MAX_CLUE_BYTES {
                return Err("a clue may be at most 500 bytes");
            }
            if words::common(&solution.word(&slot))
                .map(Common::clue)
                .is_none_or(|ours| ours != text)
            {
                own_clues.push((at, text.into()));
            }
        }
        let crossword = Self { grid, clued: Some(solution), own_clues };
        crossword.check().map(|()| crossword)
    }

    fn clued_slots(&self) -> Vec<CluedSlot> {
        let clued = |(at, slot): (u16, Slot)| {
            let own = self.own_clues.iter().find(|own| own.0 == at).map(|own| &*own.1);
            let clue = self.clued.as_ref().map(|words| Clue::new(words.word(&slot).into(), own));
            CluedSlot { slot, clue }
        };
        (0..).zip(self.grid.slots()).map(clued).collect()
    }
}
