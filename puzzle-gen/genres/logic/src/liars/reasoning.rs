//! Each statement ties its speaker to those spoken of.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled};
use puzzlewright_kit::scene::Name;
use puzzlewright_solver::deduce::{Domain, Table, Web};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::statement::Claim;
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
            let rule = Phrase::new("liars.one-fickle", "the rule that at most one is fickle");
            return ("cast".into(), rule);
        };
        let speaker = NAMES[usize::from(statement.speaker)];
        let nth =
            self.statements[..clue].iter().filter(|it| it.speaker == statement.speaker).count();
        let words = match self.said_by(statement.speaker.into()).count() {
            1 => Phrase::new("liars.words", "{speaker}'s words"),
            _ => Phrase::new("liars.nth-words", "{speaker}'s line {nth}"),
        };
        (format!("says{speaker}").into(), words.with("speaker", speaker).with("nth", nth + 1))
    }

    fn working(
        &self,
        clue: usize,
        known: &[(usize, Domain)],
        about: usize,
        natures: Domain,
    ) -> Option<Phrase> {
        let statement = self.statements.get(clue)?;
        let speaker = usize::from(statement.speaker);
        let words = match (known.iter().find(|it| it.0 == speaker).map(|it| it.1), natures) {
            (Some(0b010), _) => Phrase::new("liars.true", "{speaker}'s {quote} must be true"),
            (Some(0b001), _) => Phrase::new("liars.false", "{speaker}'s {quote} must be false"),
            (Some(_), _) if statement.claim == Claim::BothLying && statement.is_of_self() => {
                Phrase::new(
                    "liars.self-accusing",
                    "only a liar could say {quote}, and it must then be false",
                )
            }
            (Some(_), _) => Phrase::new(
                "liars.either-way",
                "whether {speaker} is truthful or lying, {quote} can be said only if {claim}",
            ),
            (None, 0b001 | 0b101) => Phrase::new(
                "liars.not-if-truthful",
                "from a truthful {speaker}, {quote} would be a lie",
            ),
            (None, 0b010 | 0b110) => Phrase::new(
                "liars.not-if-lying",
                "from a lying {speaker}, {quote} would be the truth",
            ),
            (None, _) => return None,
        };
        let words = words.with("speaker", NAMES[speaker]).with("quote", statement.quote());
        Some(words.with("claim", self.claim(about, natures)))
    }

    fn method(&self, _: usize) -> Phrase {
        Phrase::new(
            "liars.method",
            "Try the speaker as truthful, and then as a liar. Could they say that?",
        )
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        self.statements.get(clue).map_or(0.1, |statement| statement.effort())
    }
}
