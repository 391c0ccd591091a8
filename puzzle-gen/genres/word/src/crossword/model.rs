//! The fills that fit every clue, and the order in which a person finds the words.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::crossword::{Filler, Grid, Lexicon, Slot};
use puzzlewright_solver::{Fuel, Verdict};
use puzzlewright_words::clued::{Clue, pun, rarity};
use puzzlewright_words::{self as words, capitals, length};

use super::{Crossword, OBLIQUE_CLUES, PLAIN_CLUES, Style, letters};

/// For each letter that is missing when a word is sought, and more for each degree of rarity and for
/// an oblique clue or a pun.
const LETTER_EFFORT: f64 = 0.5;
const RARITY_EFFORT: f64 = 0.15;
const OBLIQUE_EFFORT: f64 = 0.3;
const WORDPLAY_EFFORT: f64 = 0.3;

/// Indexed when the first grid without clues is filled.
static EVERY_WORD: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(words::all_known()));

impl Model for Crossword {
    type Answer = Grid;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Grid> {
        if self.clued.is_none() {
            return Filler::new(&self.grid, &EVERY_WORD).count(fuel);
        }
        let entries = self.clued_slots().into_iter().filter_map(|it| {
            let answers = it.clue?.answers();
            let encoded = answers.iter().filter_map(|it| letters::encode(&self.language, it));
            Some((it.slot.cells, encoded.collect()))
        });
        let candidates: Vec<(Vec<usize>, Vec<String>)> = entries.collect();
        let lexicon = Lexicon::new(candidates.iter().flat_map(|it| &it.1).collect::<BTreeSet<_>>());
        let fits_clue = |cells: &[usize], word: &[u8]| {
            candidates.iter().any(|(slot, words)| {
                slot == cells
                    && words.iter().any(|it| it.chars().eq(word.iter().copied().map(char::from)))
            })
        };
        Filler::new(&self.grid, &lexicon).restrict(fits_clue).count(fuel)
    }

    fn grade(&self, answer: &Grid, _: &mut Fuel) -> Option<Grade> {
        let (slots, clued, mut grid) = (self.grid.slots(), self.clued_slots(), self.grid.clone());
        let (mut steps, mut score, mut ways) = (0, 0.0, 1.0);
        let alphabet = length(self.language.alphabet()) as f64;
        while let Some(slot) = easiest(&slots, &grid) {
            let (word, missing) = (answer.word(slot), gaps(slot, &grid));
            let clue = clued.iter().find(|it| it.slot == *slot).and_then(|it| it.clue.as_ref());
            let rarity = clue.map_or_else(|| rarity(&word), Clue::rarity);
            // Nothing tells how direct a game's own clue is, so it counts as the rest do.
            let is_oblique =
                clue.is_some_and(|it| it.is_oblique() || it.is_own() && self.is_oblique());
            let effort = RARITY_EFFORT * f64::from(rarity) + OBLIQUE_EFFORT * f64::from(is_oblique);
            let is_pun = self.style == Style::Punning && pun(&word).is_some();
            let effort = effort + WORDPLAY_EFFORT * f64::from(is_pun);
            steps += 1;
            score += missing as f64 * (LETTER_EFFORT + effort);
            ways *= (0..missing).map(|_| alphabet).product::<f64>();
            grid.write(slot, &word);
        }
        let technique = if self.is_oblique() { OBLIQUE_CLUES } else { PLAIN_CLUES };
        Some(Grade { technique, ..Grade::new(steps, score).one_in(ways) })
    }

    fn write(&self, answer: &Grid) -> String {
        let rows = answer.cells.chunks(answer.width.into());
        capitals(&rows.map(|row| letters::read(&self.language, row)).collect::<Vec<_>>().join("/"))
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
