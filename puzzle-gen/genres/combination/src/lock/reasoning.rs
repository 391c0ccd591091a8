//! Each fragment is a clue about one, two or three dials.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled, numbers, values_in};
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

    fn working(
        &self,
        clue: usize,
        known: &[(usize, Domain)],
        dial: usize,
        digits: Domain,
    ) -> Option<Phrase> {
        let fragment = &self.fragments[clue];
        let Telling::Exhibit(exhibit, pieces) = fragment.telling else { return None };
        let left = |it: u8| {
            known
                .iter()
                .find(|known| known.0 == usize::from(it))
                .filter(|_| dial != usize::from(it))
                .map_or(digits, |known| known.1)
        };
        let starts =
            if fragment.stands_alone() { 1 << fragment.number } else { left(fragment.dials[1]) };
        let ends = values_in(starts).filter_map(|from| Some((from, exhibit.read(&pieces, from)?)));
        let pairs = Vec::from_iter(ends.filter(|&(_, to)| left(fragment.dials[0]) >> to & 1 == 1));
        let words = match pairs[..] {
            [(from, to)] => {
                let reading = exhibit.reading(&pieces).with("from", from).with("to", to);
                match known.iter().all(|it| it.1.is_power_of_two()) {
                    true => reading,
                    false => Phrase::new(
                        "lock.one-pair",
                        "just one reading fits the digits still possible: {reading}",
                    )
                    .with("reading", reading),
                }
            }
            _ => Phrase::new("lock.pairs", "all that {exhibit} can give is {pairs}")
                .with("exhibit", exhibit.name())
                .with_list("pairs", pairs.iter().map(|(from, to)| format!("{from}→{to}"))),
        };
        (pairs.len() <= 4).then_some(words)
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
