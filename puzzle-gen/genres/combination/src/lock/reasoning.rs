//! Each fragment is a clue about one, two or three dials.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled, numbers};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Name, Prop};
use puzzlewright_solver::deduce::{Domain, Table, Web};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::Lock;
use super::fragment::{Fragment, Telling};

impl Tabled for Lock {
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(self.domains());
        let add = |fragment: &Fragment| {
            web.tabulate(fragment.scope(), |digits| fragment.fits(digits), fuel)
        };
        self.fragments.iter().try_for_each(add)?;
        Ok(web)
    }

    fn claim(&self, dial: usize, digits: Domain) -> Phrase {
        Phrase::new("lock.is", "{dial} is {digits}")
            .with("dial", letter(dial))
            .with("digits", numbers(digits))
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        let Prop { icon, name, .. } = self.fragments[clue].place();
        let words = match self.fragments[clue].telling {
            Telling::Exhibit(exhibit, _) => exhibit.name(),
            _ => Phrase::new("lock.fragment", "the fragment at the {prop}")
                .with("prop", name.clone()),
        };
        (icon.name.into(), words)
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.fragments[clue].telling {
            Telling::Exhibit(exhibit, _) => exhibit.method(),
            Telling::Note => Phrase::new("lock.method.note", "It names a digit outright."),
            Telling::Sign => {
                Phrase::new("lock.method.sign", "Find its sign in the table under the lock.")
            }
            Telling::Count => {
                Phrase::new("lock.method.count", "Count the keys, and leave out the coins.")
            }
            _ => Phrase::new(
                "lock.method.narrow",
                "Strike out the digits that cannot make it true, given what the other fragments allow.",
            ),
        }
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        match self.fragments[clue].telling {
            Telling::Exhibit(exhibit, _) => exhibit.effort(),
            Telling::Note => 0.2,
            Telling::Sign | Telling::Count | Telling::Parity | Telling::Third => 0.6,
            Telling::Sum | Telling::Greater => 0.9,
            Telling::Difference | Telling::Product | Telling::SumOfThree => 1.3,
        }
    }

    fn hiding(&self, clue: usize) -> Option<usize> {
        (clue < self.hidden.into()).then_some(clue)
    }

    fn hiding_place(&self, hidden: usize) -> Option<(Name, Phrase)> {
        let Prop { icon, name, .. } = self.fragments[hidden].place();
        Some((
            icon.name.into(),
            Phrase::new("lock.search", "Search the {prop}.").with("prop", name.clone()),
        ))
    }
}
