//! The clues are each gap between pegs, each drum's speed and direction, and the tray.

use super::*;

enum Clue {
    /// A part, and its distance from the one before.
    Gap(usize, u8),
    /// A drum's number, and its train.
    Speed(usize, Range<usize>),
    Direction(usize, Range<usize>),
}

impl Gears {
    fn clues(&self) -> impl Iterator<Item = Clue> {
        (1..).zip(self.trains()).flat_map(|(drum, train)| {
            let gaps = self.meshes(train.clone()).map(|(part, distance)| Clue::Gap(part, distance));
            gaps.chain([Clue::Speed(drum, train.clone()), Clue::Direction(drum, train)])
        })
    }
}

impl Tabled for Gears {
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(self.domains());
        for clue in self.clues() {
            match clue {
                Clue::Gap(part, distance) => web.tabulate(
                    [part - 1, part],
                    |sizes| sizes[part - 1] + sizes[part] == distance,
                    fuel,
                ),
                Clue::Speed(_, train) => {
                    let gears = self.gearing(&train).map(|(part, _)| part).chain([train.start]);
                    web.tabulate(gears, |sizes| self.has_speed(&train, sizes), fuel)
                }
                Clue::Direction(_, train) => {
                    web.tabulate([train.end - 1], |values| self.has_direction(&train, values), fuel)
                }
            }?;
        }
        web.add(
            Table::Stock(self.tray.into()),
            self.open_slots().filter(|&part| !self.parts[part].is_belt()),
        );
        Ok(web)
    }

    fn claim(&self, part: usize, values: Domain) -> Phrase {
        let values = alternatives(values, |value| Self::VALUES[value]);
        Phrase::new("gears.is", "{part} is {values}")
            .with("part", letter(part))
            .with("values", values)
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        match self.clues().nth(clue) {
            None => the_tray(),
            Some(Clue::Gap(part, distance)) => {
                let words = Phrase::new("gears.gap", "the gap ({one} + {other} = {distance})")
                    .with("distance", distance);
                (
                    format!("gap{}", letter(part)).into(),
                    words.with("one", letter(part - 1)).with("other", letter(part)),
                )
            }
            Some(Clue::Speed(drum, train)) => {
                let side = |drives| {
                    let parts = self.gearing(&train).filter(|gear| gear.1 == drives);
                    parts.map(|(part, _)| letter(part).to_string()).collect::<Vec<_>>().join("×")
                };
                let words =
                    Phrase::new("gears.speed", "the speed of drum {drum} ({drivers} : {driven})")
                        .with("drum", drum);
                (
                    format!("order{drum}").into(),
                    words.with("drivers", side(true)).with("driven", side(false)),
                )
            }
            Some(Clue::Direction(drum, train)) => {
                let words = Phrase::new(
                    "gears.direction",
                    "the direction of drum {drum} (after {count} {count:mesh|meshes})",
                );
                (
                    format!("order{drum}").into(),
                    words.with("drum", drum).with("count", self.meshes(train).count()),
                )
            }
        }
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.clues().nth(clue) {
            None => count_the_tray(),
            Some(Clue::Gap(..)) => Phrase::new(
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
            Some(Clue::Gap(..)) => 0.2 + 0.1 * self.meshes(0..self.slots()).count() as f64,
            Some(Clue::Speed(_, train)) => 0.4 * self.gearing(&train).count() as f64,
            Some(Clue::Direction(_, train)) => 0.3 * self.meshes(train).count() as f64,
        }
    }
}
