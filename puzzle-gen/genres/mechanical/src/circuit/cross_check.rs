//! Tries every gate in every socket, with every way to wire the leads.

use super::*;

impl CrossCheck for Circuit {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    fn loosened(&self) -> Vec<Self> {
        let mut circuit = self.clone();
        circuit.sockets[self.sockets.len() - 1].lamp = None;
        vec![circuit]
    }

    /// Each lamp's wiring and how often it is lit, whatever the switches and sockets are called.
    fn essence(&self) -> String {
        fn shape(circuit: &Circuit, socket: usize) -> String {
            let Socket { inputs, lamp, .. } = circuit.sockets[socket];
            let inputs = inputs.map(|input| {
                (input == LOOSE, circuit.source(input).map(|source| shape(circuit, source)))
            });
            format!("{:?}{}", lamp.map(u8::count_ones), sorted(inputs))
        }
        format!("{}{:?}", sorted(self.lamps().map(|(socket, _)| shape(self, socket))), self.tray)
    }
}
