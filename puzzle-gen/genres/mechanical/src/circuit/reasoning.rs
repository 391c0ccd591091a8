//! Each lamp is a clue about the sockets and leads that feed it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::tray::{count_the_tray, the_tray};
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled, alternatives};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_solver::deduce::{Domain, Table, Web};
use puzzlewright_solver::{Fuel, OutOfFuel, ones};

use super::signals::Signal;
use super::{Circuit, LOOSE};

impl Circuit {
    /// The lamps, those with the fewest gates behind them first.
    fn clues(&self) -> Vec<(usize, Signal)> {
        let mut lamps: Vec<_> = self.lamps().collect();
        lamps.sort_by_key(|&(socket, _)| self.cone(socket).count_ones());
        lamps
    }

    /// How a socket's output is made, as `C(A(X, Y), Z)`. A loose lead stands as its number.
    fn formula(&self, socket: usize) -> String {
        let part = |input| match (input, self.source(input)) {
            (LOOSE, _) => self.name(self.lead_of(socket)).into(),
            (_, Some(source)) => self.formula(source),
            (_, None) => self.input_name(input).into(),
        };
        let [one, other] = self.sockets[socket].inputs.map(part);
        format!("{}({one}, {other})", letter(socket))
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

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        let Some(&(socket, _)) = self.clues().get(clue) else { return the_tray() };
        let words = Phrase::new("circuit.row", "the table's row for {formula}")
            .with("formula", self.formula(socket));
        (format!("lamp{}", letter(socket)).into(), words)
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
