//! Mends the word with the most wrong letters, or else finds the one that has the most filled in.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::notation::Text;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::crossword::{Grid, Slot};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};
use puzzlewright_words::capitals;
use puzzlewright_words::clued::{Clue, pun};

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
                Phrase::new("crossword.mistake", "{so_far} cannot stand at {slot}.")
                    .with("slot", title(slot))
                    .with("so_far", so_far),
            ),
            None => {
                let reads = Phrase::new("crossword.guidance", "So far {slot} reads {so_far}.");
                let reads = reads.with("slot", title(slot)).with("so_far", so_far.clone());
                let help = self.help(slot, &so_far, &capitals(&word));
                (AdviceKind::Next, Phrase::sentences([reads].into_iter().chain(help)))
            }
        };
        let words = Explanation::concluding(
            Phrase::new("crossword.nudge", "Look at {slot}.").with("slot", title(slot)),
            guidance,
            Phrase::new("crossword.step", "It is {word}.").with("word", capitals(&word)),
        );
        Ok((words.advise(kind))
            .look_at(slot.cells.iter().map(|&cell| Square::at(cell, grid.width)))
            .rests_on([slot.name()])
            .rests_on(slot.cells.iter().map(|&cell| Square::at(cell, grid.width)))
            .play([Action::Write(slot.name().into(), Text(word))]))
    }
}

impl Crossword {
    /// A plainer clue if there is one, or else a letter, unless that would finish the word.
    fn help(&self, slot: &Slot, so_far: &str, word: &str) -> Option<Phrase> {
        let clue =
            self.clued_slots().into_iter().find(|it| it.slot == *slot).and_then(|it| it.clue);
        let is_pun = |it: &Clue| pun(it.word()) == Some(it.text().as_str());
        let plainer = clue.filter(|it| it.is_oblique() || is_pun(it)).map(|clue| {
            Phrase::new("crossword.plainer", "A plainer clue: {clue}.")
                .with("clue", Clue::new(clue.word().into(), None).words())
        });
        let mut missing = so_far.chars().zip(word.chars()).filter(|it| it.0 == '_');
        let letter = missing.next().filter(|_| missing.next().is_some());
        plainer.or_else(|| {
            Some(
                Phrase::new("crossword.letter", "Try {letter} in the first gap.")
                    .with("letter", letter?.1),
            )
        })
    }
}
