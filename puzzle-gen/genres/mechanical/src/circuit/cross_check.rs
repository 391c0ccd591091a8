//! Tries every gate in every socket, with every way to wire its lead, one row of the table at a
//! time.

use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Move};
use puzzlewright_kit::{Rng, TypedGame};

use super::signals::Signal;
use super::{Circuit, GATES, LOOSE, Socket};

/// A gate, and where its first input comes from.
type Plug = (u8, u8);

impl Circuit {
    fn is_live(&self, input: u8, row: u8, plugs: &[Plug]) -> bool {
        let Some(socket) = input.checked_sub(self.switches).map(usize::from) else {
            return row >> input & 1 == 1;
        };
        let (gate, first) = plugs[socket];
        let [one, other] =
            [first, self.sockets[socket].inputs[1]].map(|input| self.is_live(input, row, plugs));
        match ["and", "or", "xor", "nand", "nor", "xnor"][usize::from(gate)] {
            "and" => one && other,
            "or" => one || other,
            "xor" => one != other,
            "nand" => !one || !other,
            "nor" => !one && !other,
            _ => one == other,
        }
    }

    /// A loose lead reaches the switches, and the lamps of earlier sockets from A to F.
    fn plugs(&self, socket: usize) -> Vec<Plug> {
        let Socket { inputs: [first, second], soldered, .. } = self.sockets[socket];
        let lamps = (self.switches..).zip(&self.sockets[..socket.min(6)]);
        let lamps = lamps.filter(|(_, it)| it.lamp.is_some()).map(|(input, _)| input);
        let firsts = match first {
            LOOSE => (0..self.switches).chain(lamps).filter(|&input| input != second).collect(),
            _ => vec![first],
        };
        let gates = soldered.map_or(0..GATES, |gate| gate..gate + 1);
        gates.flat_map(|gate| firsts.iter().map(move |&first| (gate, first))).collect()
    }
}

impl CrossCheck for Circuit {
    fn recount(&self) -> Recount {
        let choices: Vec<_> = (0..self.sockets.len()).map(|socket| self.plugs(socket)).collect();
        let answers = brute_force::answers(&choices, |plugs| {
            let last = plugs.len() - 1;
            let (gate, output) = (plugs[last].0, self.switches + last as u8);
            let from_tray = self.sockets.iter().zip(plugs).filter(|it| it.0.soldered.is_none());
            let follows = |table: Signal| {
                (0..1 << self.switches)
                    .all(|row| self.is_live(output, row, plugs) == (table >> row & 1 == 1))
            };
            from_tray.filter(|it| it.1.0 == gate).count() <= self.tray[usize::from(gate)].into()
                && self.sockets[last].lamp.is_none_or(follows)
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { tray: [2; 6], ..self.clone() }]
    }

    /// Each lamp's wiring and how often it is lit, whatever the switches and sockets are called.
    fn essence(&self) -> String {
        fn shape(circuit: &Circuit, socket: usize) -> String {
            let Socket { inputs, lamp, .. } = circuit.sockets[socket];
            let inputs = inputs.map(|input| {
                let source = circuit.source(input.into()).filter(|_| input != LOOSE);
                (input == LOOSE, source.map(|source| shape(circuit, source)))
            });
            format!("{:?}{}", lamp.map(u8::count_ones), sorted(inputs))
        }
        format!("{}{:?}", sorted(self.lamps().map(|(socket, _)| shape(self, socket))), self.tray)
    }
}

impl DepthCheck for Circuit {
    const LAZY_WAY: &str =
        "plug in or swap whatever puts the most squares of the lamps right, while that helps";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let circuit = Self::clone(game.puzzle());
        let plugged = circuit.climb(&mut Rng::new(0.into()));
        let entries = circuit.open_slots().map(|slot| Move::Enter(slot, plugged[slot].unwrap()));
        for step in entries {
            game.act(circuit.action(step).unwrap()).unwrap();
        }
    }
}
