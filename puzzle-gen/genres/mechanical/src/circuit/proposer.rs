//! Wires a random circuit, adds lamps until they pin every gate down, and pulls out leads that the
//! lamps pin down too.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled};
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::{Circuit, KINDS, LEADS, LOOSE, MAX_CONE, SOCKETS, SOLDERED, SPARES, SWITCHES, Socket};

const TRIES: usize = 40;

impl Proposer for Circuit {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut circuit = Circuit {
            switches: params.get(&SWITCHES) as u8,
            sockets: ArrayVec::new(),
            tray: [0; 6],
        };
        let (mut gates, kinds) = (Vec::new(), params.count(&KINDS));
        for _ in 0..params.count(&SOCKETS) {
            (0..TRIES).find(|_| circuit.try_socket(&mut gates, kinds, rng))?;
        }
        for socket in rng.shuffled(0..gates.len()).into_iter().take(params.count(&SOLDERED)) {
            circuit.sockets[socket].soldered = Some(gates[socket]);
        }
        let loose = (0..gates.len())
            .filter(|&socket| circuit.given(socket).is_none())
            .map(|socket| gates[socket]);
        let spares = rng.shuffled(0..kinds as u8).into_iter().take(params.count(&SPARES));
        circuit.tray = stock_of(loose.chain(spares));

        let mut dark: Vec<usize> =
            (0..gates.len()).filter(|&socket| !circuit.feeds_another(socket)).collect();
        while !dark.is_empty() {
            dark.iter().for_each(|&socket| {
                circuit.sockets[socket].lamp = Some(circuit.output(socket, &gates))
            });
            let unlit = circuit
                .undecided(fuel)?
                .into_iter()
                .filter(|&socket| circuit.sockets[socket].lamp.is_none());
            dark = rng.pick(unlit).into_iter().collect();
        }
        let pins = rng.shuffled((0..gates.len()).flat_map(|socket| [(socket, 0), (socket, 1)]));
        let is_fair = |circuit: &Circuit| {
            circuit.lamps().all(|(socket, _)| circuit.cone(socket).count_ones() <= MAX_CONE)
                && circuit.undecided(fuel).is_some_and(|slots| slots.is_empty())
        };
        circuit.pull_leads(pins, params.count(&LEADS), is_fair);
        (params.count(&LEADS) == 0 || circuit.loose().next().is_some()).then_some(circuit)
    }
}

impl Circuit {
    /// Loosens up to `wanted` of the `pins`, where the puzzle stays fair.
    fn pull_leads(
        &mut self,
        pins: Vec<(usize, usize)>,
        wanted: usize,
        mut is_fair: impl FnMut(&Self) -> bool,
    ) {
        for (socket, pin) in pins {
            let (inputs, mut looser) = (self.sockets[socket].inputs, self.clone());
            looser.sockets[socket].inputs = [LOOSE, inputs[1 - pin]];
            let can_be_put_back =
                !inputs.contains(&LOOSE) && looser.taps(socket).any(|tap| tap == inputs[pin]);
            if self.loose().count() < wanted && can_be_put_back && is_fair(&looser) {
                *self = looser;
            }
        }
    }

    fn feeds_another(&self, socket: usize) -> bool {
        self.sockets.iter().flat_map(|it| it.inputs).any(|input| self.source(input) == Some(socket))
    }

    /// Adds a random socket, if it does something new and its gate can be told from any other.
    fn try_socket(&mut self, gates: &mut Vec<u8>, kinds: usize, rng: &mut Rng) -> bool {
        let (socket, signals) = (gates.len(), usize::from(self.switches) + gates.len());
        let newest = if socket > 0 && rng.chance(60) { signals - 1 } else { rng.below(signals) };
        let inputs = [rng.below(signals) as u8, newest as u8];
        let [one, other] = inputs.map(|input| self.signal(input, gates));
        self.sockets.push(Socket { inputs, ..Socket::default() });
        gates.push(rng.below(kinds) as u8);

        let output = self.output(socket, gates);
        let is_new = (0..signals as u8).all(|input| self.signal(input, gates) != output);
        let meets_every_case = ![one & other, one ^ other, !(one | other)].contains(&0);
        let is_good = is_new && meets_every_case && self.cone(socket).count_ones() <= MAX_CONE;
        if !is_good {
            self.sockets.pop();
            gates.pop();
        }
        is_good
    }
}
