//! Mends the word with the most wrong letters, or else finds the one that has the most filled in.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::notation::Text;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::crossword::{Grid, Slot};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};
use puzzlewright_words::capitals;

use super::Crossword;
use super::model::easiest;
use super::rules::{Action, State};
use super::view::title;

impl Adviser for Crossword {
    /// The fill.
    type Guide = Option<Grid>;

    fn guide(&self, fuel: &mut Fuel) -> Option<Grid> {
        self.prove(fuel).any()
    }

    fn advise(
        &self,
        State { grid, .. }: &State,
        guide: &mut Option<Grid>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (answer, slots) = (guide.as_ref().ok_or(Stuck::Unsure)?, self.grid.slots());
        let is_wrong =
            |&&cell: &&usize| ![Grid::OPEN, answer.cells[cell]].contains(&grid.cells[cell]);
        let faults = |slot: &&Slot| slot.cells.iter().filter(is_wrong).count();
        let mistaken = slots.iter().max_by_key(faults).filter(|slot| faults(slot) > 0);
        let slot = mistaken.or(easiest(&slots, grid)).ok_or(Stuck::Unsure)?;
        let (word, so_far) = (self.word(answer, slot), self.pattern(grid, slot));

        let (kind, guidance) = match mistaken {
            Some(_) => (
                AdviceKind::Mistake,
                Phrase::new("crossword.mistake", "{so_far} cannot stand at {slot}."),
            ),
            None => {
                let mut letters: Vec<char> = capitals(&word).chars().collect();
                letters.sort_unstable();
                let words = Phrase::new(
                    "crossword.guidance",
                    "So far {slot} reads {so_far}. Its letters are {letters}, in some order.",
                );
                (AdviceKind::Next, words.with_list("letters", letters))
            }
        };
        let words = Explanation::concluding(
            Phrase::new("crossword.nudge", "Look at {slot}.").with("slot", title(slot)),
            guidance.with("slot", title(slot)).with("so_far", so_far),
            Phrase::new("crossword.step", "The word that fits there is {word}.")
                .with("word", capitals(&word)),
        );
        Ok((words.advise(kind))
            .look_at(slot.cells.iter().map(|&cell| Square::at(cell, grid.width)))
            .rests_on([slot.name()])
            .rests_on(slot.cells.iter().map(|&cell| Square::at(cell, grid.width)))
            .play([Action::Write(slot.name().into(), Text(word))]))
    }
}
