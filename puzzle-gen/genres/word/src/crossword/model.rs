//! The fills that fit every clue, and the order in which a person finds the words.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::crossword::{Filler, Grid, Lexicon, Slot};
use puzzlewright_solver::{Fuel, Verdict};
use puzzlewright_words::clued::rarity;
use puzzlewright_words::{self as words, ALPHABET, Word};

use super::{Crossword, VOCABULARIES};

/// For each letter that is missing when a word is sought, and more for each degree of rarity.
const LETTER_EFFORT: f64 = 0.5;
const RARITY_EFFORT: f64 = 0.25;

/// Indexed when the first grid without clues is filled.
static EVERY_WORD: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(words::all_known()));

impl Model for Crossword {
    type Answer = Grid;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Grid> {
        if self.clued.is_none() {
            return Filler::new(&self.grid, &EVERY_WORD).count(fuel);
        }
        let entries = self
            .clued_slots()
            .into_iter()
            .filter_map(|it| Some((it.slot.cells, it.clue?.answers())));
        let candidates: Vec<(Vec<usize>, Vec<Word>)> = entries.collect();
        let lexicon = Lexicon::new(candidates.iter().flat_map(|it| &it.1).collect::<BTreeSet<_>>());
        let fits_clue = |cells: &[usize], word: &[u8]| {
            candidates
                .iter()
                .any(|(slot, words)| slot == cells && words.iter().any(|it| it.as_bytes() == word))
        };
        Filler::new(&self.grid, &lexicon).restrict(fits_clue).count(fuel)
    }

    fn grade(&self, answer: &Grid, _: &mut Fuel) -> Option<Grade> {
        let (slots, mut grid) = (self.grid.slots(), self.grid.clone());
        let (mut steps, mut score, mut rarest, mut ways) = (0, 0.0, 0, 1.0);
        while let Some(slot) = easiest(&slots, &grid) {
            let (word, missing) = (answer.word(slot), gaps(slot, &grid));
            steps += 1;
            score += missing as f64 * (LETTER_EFFORT + RARITY_EFFORT * f64::from(rarity(&word)));
            rarest = rarest.max(rarity(&word));
            ways *= (0..missing).map(|_| ALPHABET.len() as f64).product::<f64>();
            grid.write(slot, &word);
        }
        Some(Grade {
            technique: VOCABULARIES[usize::from(rarest)],
            ..Grade::new(steps, score).one_in(ways)
        })
    }

    fn write(&self, answer: &Grid) -> String {
        answer.to_string()
    }
}

fn gaps(slot: &Slot, grid: &Grid) -> usize {
    slot.cells.iter().filter(|&&cell| grid.cells[cell] == Grid::OPEN).count()
}

/// The unfinished slot with the least share of its letters missing.
pub fn easiest<'a>(slots: &'a [Slot], grid: &Grid) -> Option<&'a Slot> {
    let unfinished = slots.iter().filter(|slot| gaps(slot, grid) > 0);
    unfinished.min_by_key(|slot| 1_000 * gaps(slot, grid) / slot.cells.len())
}
