//! Each statement ties its speaker to those spoken of.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled};
use puzzlewright_kit::scene::Name;
use puzzlewright_solver::deduce::{Domain, Table, Web};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::{Liars, NAMES};

impl Tabled for Liars {
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(self.domains());
        for statement in &self.statements {
            web.tabulate(statement.people(), |natures| statement.fits(natures), fuel)?;
        }
        if self.allows_fickle {
            web.add(Table::Stock(vec![u8::MAX, u8::MAX, 1]), 0..self.slots());
        }
        Ok(web)
    }

    fn claim(&self, speaker: usize, natures: Domain) -> Phrase {
        let words = match natures {
            0b001 => Phrase::new("liars.is-lying", "{speaker} is a liar"),
            0b010 => Phrase::new("liars.is-truthful", "{speaker} is truthful"),
            0b100 => Phrase::new("liars.is-fickle", "{speaker} is fickle"),
            0b110 => Phrase::new("liars.not-lying", "{speaker} is no liar"),
            0b101 => Phrase::new("liars.not-truthful", "{speaker} is a liar or fickle"),
            _ => Phrase::new("liars.not-fickle", "{speaker} is not fickle"),
        };
        words.with("speaker", NAMES[speaker])
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        let Some(statement) = self.statements.get(clue) else {
            return (
                "fickle".into(),
                Phrase::new("liars.one-fickle", "the rule that at most one is fickle"),
            );
        };
        let speaker = NAMES[usize::from(statement.speaker)];
        let nth =
            self.statements[..clue].iter().filter(|it| it.speaker == statement.speaker).count();
        let words = match self.said_by(statement.speaker.into()).count() {
            1 => Phrase::new("liars.words", "{speaker}'s words"),
            _ => Phrase::new("liars.nth-words", "{speaker}'s sentence {nth}"),
        };
        (format!("says{speaker}").into(), words.with("speaker", speaker).with("nth", nth + 1))
    }

    fn method(&self, _: usize) -> Phrase {
        Phrase::new(
            "liars.method",
            "What the truthful say must be true, and what a liar says must be false.",
        )
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        self.statements.get(clue).map_or(0.1, |statement| statement.effort())
    }
}
