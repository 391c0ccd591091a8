//! Each lamp is a clue about the sockets and leads that feed it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::tray::{count_the_tray, the_tray};
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled, alternatives};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_solver::deduce::{Domain, Table, Web, combinations};
use puzzlewright_solver::{Fuel, OutOfFuel, ones};

use super::Circuit;
use super::signals::Signal;

impl Circuit {
    /// The lamps, those with the fewest gates behind them first.
    fn clues(&self) -> Vec<(usize, Signal)> {
        let mut lamps: Vec<_> = self.lamps().collect();
        lamps.sort_by_key(|&(socket, _)| self.cone(socket).count_ones());
        lamps
    }

    /// How the switches stand in one column of the table, and what a lamp must do there.
    fn case(&self, socket: usize, wanted: Signal, column: u8) -> Phrase {
        let switches =
            (0..self.switches).map(|it| format!("{}={}", self.input_name(it), column >> it & 1));
        Phrase::new("circuit.case", "lamp {lamp} must be {bit} when {switches}")
            .with("lamp", letter(socket))
            .with("bit", wanted >> column & 1)
            .with("switches", switches.collect::<Vec<_>>().join(" "))
    }
}

impl Tabled for Circuit {
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(self.domains());
        for (socket, wanted) in self.clues() {
            web.tabulate(
                ones(self.cone(socket)),
                |gates| self.output(socket, gates) == wanted,
                fuel,
            )?;
        }
        web.add(Table::Stock(self.tray.into()), self.open_sockets());
        Ok(web)
    }

    fn claim(&self, slot: usize, values: Domain) -> Phrase {
        let words = match self.fed_by(slot) {
            Some(_) => Phrase::new("circuit.comes-from", "lead {slot} comes from {values}"),
            None => Phrase::new("circuit.is", "{slot} is {values}"),
        };
        words
            .with("slot", self.name(slot))
            .with("values", alternatives(values, |value| Self::say(value as u8)))
    }

    fn element_for(&self, slot: usize, value: u8) -> Option<Name> {
        self.fed_by(slot).map(|_| self.input_name(self.tapped(value)).to_string().into())
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        let Some(&(socket, _)) = self.clues().get(clue) else { return the_tray() };
        (format!("lamp{}", letter(socket)).into(), Phrase::new("circuit.row", "the lamp's row"))
    }

    /// Up to two columns of the table, each of which rules some values out whatever the other slots hold.
    fn working(
        &self,
        clue: usize,
        known: &[(usize, Domain)],
        slot: usize,
        values: Domain,
    ) -> Option<Phrase> {
        let ((socket, wanted), mut domains) = (*self.clues().get(clue)?, self.domains());
        // A lead's values are the names of other things, which would only be clutter here.
        let mut unexplained = if slot < self.sockets.len() { domains[slot] & !values } else { 0 };
        known.iter().for_each(|&(other, values)| domains[other] = values);
        // By column: the values with which the lamp could be right there.
        let mut possible: [Domain; 8] = [0; 8];
        combinations(
            &Vec::from_iter(ones(self.cone(socket))),
            &domains,
            &mut Fuel::new(u64::MAX),
            |gates| {
                ones(!(self.output(socket, gates) ^ wanted))
                    .for_each(|column| possible[column] |= 1 << gates[slot]);
            },
        )
        .ok()?;
        let cases = std::iter::from_fn(|| {
            let columns = (0..1 << self.switches)
                .rev()
                .map(|it: u8| (it, unexplained & !possible[usize::from(it)]));
            let (column, failing) =
                columns.max_by_key(|it| it.1.count_ones()).filter(|it| it.1 != 0)?;
            unexplained &= !failing;
            let words = Phrase::new("circuit.rules-out", "{case}, which rules out {values}");
            Some(
                words
                    .with("case", self.case(socket, wanted, column))
                    .with_list("values", ones(failing).map(|it| Self::say(it as u8))),
            )
        });
        let cases: Vec<Phrase> = cases.take(2).collect();
        (!cases.is_empty())
            .then(|| Phrase::new("circuit.cases", "{cases}").with_list("cases", cases))
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.clues().get(clue).map(|&(socket, _)| self.cone(socket)) {
            None => count_the_tray(),
            Some(cone) if cone >> self.sockets.len() != 0 => Phrase::new(
                "circuit.method.lead",
                "Hold the lamp's row against each row that the loose lead could carry, and see which could make it.",
            ),
            Some(cone) if cone.is_power_of_two() => Phrase::new(
                "circuit.method.direct",
                "See whether the lamp is lit with neither input on, with one, and with both.",
            ),
            Some(_) => Phrase::new(
                "circuit.method.nested",
                "Compare columns that differ in one switch, to see what each gate on the way lets through.",
            ),
        }
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        self.clues()
            .get(clue)
            .map_or(0.1, |&(socket, _)| 0.6 * f64::from(self.cone(socket).count_ones()))
    }
}
