//! The clues are each gap between pegs, each drum's speed and direction, and the tray.

use std::ops::Range;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::tray::{count_the_tray, the_tray};
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled, alternatives};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_solver::deduce::{Domain, Table, Web};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::train::{Drive, Link};
use super::{BARE, Gears};

enum Clue {
    Gap(Link),
    /// A drum's number, and its train.
    Speed(usize, Range<usize>),
    Direction(usize, Range<usize>),
}

impl Gears {
    fn clues(&self) -> impl Iterator<Item = Clue> {
        (1..).zip(self.trains()).flat_map(|(drum, train)| {
            let gaps = self.links(train.clone()).map(Clue::Gap);
            gaps.chain([Clue::Speed(drum, train.clone()), Clue::Direction(drum, train)])
        })
    }
}

impl Tabled for Gears {
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(self.domains());
        for clue in self.clues() {
            match clue {
                Clue::Gap(link) => {
                    web.tabulate(link.parts(), |sizes| link.snag(sizes).is_none(), fuel)
                }
                Clue::Speed(_, train) => {
                    let gears = self.gearing(&train).map(|(part, _)| part).chain([train.start]);
                    web.tabulate(gears, |sizes| self.has_speed(&train, sizes), fuel)
                }
                Clue::Direction(_, train) => {
                    let asides = train.clone().filter(|&part| self.parts[part].is_aside());
                    web.tabulate(
                        asides.chain([train.end - 1]),
                        |values| self.has_direction(&train, values),
                        fuel,
                    )
                }
            }?;
        }
        let mut stock = self.tray;
        stock[usize::from(BARE)] = u8::MAX;
        web.add(
            Table::Stock(stock.into()),
            self.open_slots().filter(|&part| !self.parts[part].is_belt()),
        );
        Ok(web)
    }

    fn claim(&self, part: usize, values: Domain) -> Phrase {
        let values = alternatives(values, |value| Self::say(value as u8));
        let words = match self.parts[part].is_belt() {
            true => Phrase::new("gears.belt-is", "belt {part} is {values}"),
            false => Phrase::new("gears.is", "{part} is {values}"),
        };
        words.with("part", letter(part)).with("values", values)
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        match self.clues().nth(clue) {
            None => the_tray(),
            Some(Clue::Gap(Link { driven, gap, aside, .. })) => {
                let words = match aside {
                    None => Phrase::new("gears.gap", "the gap of {gap}").with("gap", gap),
                    Some((_, [before, after])) => {
                        Phrase::new("gears.triangle", "the triangle of gaps {gaps}")
                            .with_list("gaps", [before, after, gap])
                    }
                };
                (format!("gap{}", letter(driven)).into(), words)
            }
            Some(Clue::Speed(drum, _)) => {
                let words = Phrase::new("gears.speed", "the speed ordered for drum {drum}");
                (format!("order{drum}").into(), words.with("drum", drum))
            }
            Some(Clue::Direction(drum, _)) => {
                let words = Phrase::new("gears.direction", "the direction ordered for drum {drum}");
                (format!("order{drum}").into(), words.with("drum", drum))
            }
        }
    }

    fn working(&self, clue: usize, _: &[(usize, Domain)], _: usize, _: Domain) -> Option<Phrase> {
        Some(match self.clues().nth(clue)? {
            Clue::Gap(Link { driver, driven, gap, aside }) => {
                let words = match aside {
                    None => Phrase::new("gears.sum", "{one} and {other} must add up to {gap}"),
                    Some((side, [before, after])) => Phrase::new(
                        "gears.sums",
                        "either {one} and {other} add up to {gap}, or {side} makes {before} with {one} and {after} with {other}",
                    )
                    .with("side", letter(side))
                    .with("before", before)
                    .with("after", after),
                };
                words.with("one", letter(driver)).with("other", letter(driven)).with("gap", gap)
            }
            Clue::Speed(drum, train) => {
                let Drive::Belt { turns, per, .. } = self.parts[train.end - 1].drive else {
                    return None;
                };
                let side = |drives| {
                    let parts = self.gearing(&train).filter(|gear| gear.1 == drives);
                    parts.map(|(part, _)| letter(part).to_string()).collect::<Vec<_>>().join("×")
                };
                Phrase::new("gears.ratio", "for the speed of drum {drum}, {drivers} must be to {driven} as {turns} is to {per}")
                    .with("drum", drum)
                    .with("drivers", side(true))
                    .with("driven", side(false))
                    .with("turns", turns)
                    .with("per", per)
            }
            Clue::Direction(drum, _) => Phrase::new(
                "gears.reversals",
                "each mesh reverses the turning on its way to drum {drum}",
            )
            .with("drum", drum),
        })
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.clues().nth(clue) {
            None => count_the_tray(),
            Some(Clue::Gap(Link { aside: Some(_), .. })) => Phrase::new(
                "gears.method.triangle",
                "If the two on the rail touch, a third would jam them. If they do not, it must bridge them.",
            ),
            Some(Clue::Gap(_)) => Phrase::new(
                "gears.method.gap",
                "Two gears mesh when their sizes add up to the gap between their pegs.",
            ),
            Some(Clue::Speed(..)) => Phrase::new(
                "gears.method.speed",
                "The speed is driving sizes over driven sizes; a gear between two others cancels out.",
            ),
            Some(Clue::Direction(..)) => Phrase::new(
                "gears.method.direction",
                "Follow the turning from the crank: each mesh reverses it, and so does a crossed belt.",
            ),
        }
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        match self.clues().nth(clue) {
            None => 0.1,
            Some(Clue::Gap(link)) => {
                let gaps = if link.aside.is_some() { 3.0 } else { 1.0 };
                0.2 * gaps + 0.1 * self.links(0..self.slots()).count() as f64
            }
            Some(Clue::Speed(_, train)) => 0.4 * self.gearing(&train).count() as f64,
            Some(Clue::Direction(_, train)) => 0.3 * self.links(train).count() as f64,
        }
    }
}
