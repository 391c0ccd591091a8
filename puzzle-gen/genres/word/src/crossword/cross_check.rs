//! States the fill to a SAT solver, with a variable for each word that fits a clue.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount, least_image};
use puzzlewright_solver::crossword::Grid;
use puzzlewright_words::{self as words, Tie};

use super::Crossword;

impl CrossCheck for Crossword {
    fn recount(&self) -> Recount {
        let (mut formula, mut placed) = (Formula::default(), Vec::new());
        for entry in self.clued_slots() {
            let words = entry.clue.unwrap().answers();
            let chosen = formula.variables(words.len());
            formula.exactly_one(chosen.iter().copied());
            for (word, chosen) in words.into_iter().zip(chosen) {
                let letters: Vec<_> = entry.slot.cells.iter().copied().zip(word.bytes()).collect();
                if letters
                    .iter()
                    .any(|&(cell, it)| ![Grid::OPEN, it].contains(&self.grid.cells[cell]))
                {
                    formula.any([!chosen]);
                }
                placed.push((word, letters, chosen));
            }
        }
        for (at, (word, letters, chosen)) in placed.iter().enumerate() {
            for (other_word, others, other) in &placed[..at] {
                let clashes = letters
                    .iter()
                    .any(|one| others.iter().any(|it| it.0 == one.0 && it.1 != one.1));
                if clashes || word == other_word {
                    formula.any([!*chosen, !*other]);
                }
            }
        }
        formula.count(&placed.iter().map(|it| it.2).collect::<Vec<_>>())
    }

    /// Each word with a rival, on its own, where no crossing can settle it.
    fn loosened(&self) -> Vec<Self> {
        let solution = self.clued.as_ref().unwrap();
        let words = solution.slots().into_iter().map(|slot| solution.word(&slot));
        let rivalled = words
            .filter(|word| words::common(word).is_some_and(|it| !it.tied(Tie::Rival).is_empty()));
        let alone = |word: String| Self {
            grid: ".".repeat(word.len()).parse().unwrap(),
            clued: word.parse().ok(),
            ..self.clone()
        };
        rivalled.map(alone).collect()
    }

    fn essence(&self) -> String {
        let solution = self.clued.as_ref().unwrap();
        least_image(&solution.cells, solution.width.into(), |cells| format!("{cells:?}"))
    }
}

impl DepthCheck for Crossword {
    const LAZY_WAY: &str = "write any everyday word that fits the crossings, whatever the clue";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for clue in game.board().clues {
            let grid = game.state().grid.cells.clone();
            let fits = |word: &str| {
                clue.cells.iter().zip(word.bytes()).all(|(&at, it)| {
                    !grid[at].is_ascii_alphabetic() || grid[at].eq_ignore_ascii_case(&it)
                })
            };
            let answer = puzzlewright_words::Answer::of_length(clue.cells.len())
                .iter()
                .find(|it| fits(it.word));
            let action =
                answer.and_then(|it| game.parse(&format!("write {} {}", clue.slot, it.word)).ok());
            action.into_iter().for_each(|action| drop(game.run(action)));
        }
    }

    /// The slots, in the order that they fall.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.iter().filter_map(|action| action.split(' ').nth(1)).collect())
    }

    /// Words of three letters are left out. Resting them all enough makes a dense grid take four
    /// times as long to fill, which is more than a frame.
    fn answer_words(&self, actions: &[String]) -> Vec<String> {
        let words = actions.iter().filter_map(|action| action.split(' ').nth(2));
        words.filter(|word| word.len() > 3).map(String::from).collect()
    }
}
