//! Each lamp is a clue about the sockets that feed it.

use super::*;

impl Circuit {
    /// The lamps, those with the fewest gates behind them first.
    fn clues(&self) -> Vec<(usize, Signal)> {
        let mut lamps: Vec<_> = self.lamps().collect();
        lamps.sort_by_key(|&(socket, _)| self.cone(socket).count_ones());
        lamps
    }

    /// How a socket's output is made, as `C(A(X, Y), Z)`.
    fn formula(&self, socket: usize) -> String {
        let part = |input| {
            self.source(input).map_or_else(|| self.input_name(input).into(), |it| self.formula(it))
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
        web.add(Table::Stock(self.tray.into()), self.open_slots());
        Ok(web)
    }

    fn claim(&self, socket: usize, gates: Domain) -> Phrase {
        let gates = alternatives(gates, |gate| Self::VALUES[gate].to_uppercase());
        Phrase::new("circuit.is", "{socket} is {gates}")
            .with("socket", letter(socket))
            .with("gates", gates)
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        let Some(&(socket, _)) = self.clues().get(clue) else { return the_tray() };
        let words = Phrase::new("circuit.row", "the table's row for {formula}")
            .with("formula", self.formula(socket));
        (format!("lamp{}", letter(socket)).into(), words)
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.clues().get(clue).map(|&(socket, _)| self.cone(socket).count_ones()) {
            None => count_the_tray(),
            Some(1) => Phrase::new(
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
