//! Circuit: plug gates into sockets so that the lamps follow a truth table.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod view;

use crate::templates::deduction::worksheet::prelude::*;

const MAX_SOCKETS: usize = 12;
/// The most sockets that may feed one socket, itself included.
const MAX_CONE: u32 = 4;
const SWITCH_NAMES: [char; 3] = ['X', 'Y', 'Z'];
/// When each switch is on.
const SWITCH_SIGNALS: [Signal; 3] = [0b1010_1010, 0b1100_1100, 0b1111_0000];

/// Whether a wire is live, with a bit for each way to set the switches.
type Signal = u8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circuit {
    switches: u8,
    sockets: ArrayVec<[Socket; MAX_SOCKETS]>,
    /// By gate: how many there are to plug in.
    tray: [u8; 6],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Socket {
    /// A switch's number, or the number of switches plus an earlier socket's.
    inputs: [u8; 2],
    /// When its lamp must be lit, if it has one.
    lamp: Option<Signal>,
    soldered: Option<u8>,
}

const SOCKETS: Knob = Knob {
    key: "sockets",
    about: "Sockets on the board",
    values: Values::Range(1, MAX_SOCKETS as i32),
    by_tier: [1, 2, 3, 3, 5, 6, 7, 9, 10, 12],
};
const SOLDERED: Knob = Knob {
    key: "soldered",
    about: "Gates that are in place from the start",
    values: Values::Range(0, 3),
    by_tier: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0],
};
const SWITCHES: Knob = Knob {
    key: "switches",
    about: "Inputs to the truth table",
    values: Values::Range(2, 3),
    by_tier: [2, 3, 3, 3, 3, 3, 3, 3, 3, 3],
};
const KINDS: Knob = Knob {
    key: "kinds",
    about: "Kinds of gate, from AND, OR, XOR, NAND, NOR and XNOR",
    values: Values::Range(3, 6),
    by_tier: [5, 4, 4, 5, 5, 5, 6, 6, 6, 6],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Gates in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [2, 2, 2, 3, 1, 1, 1, 1, 1, 1],
};

impl Worksheet for Circuit {
    const FACTS: &Facts = &Facts {
        id: "circuit",
        about: "Plugs gates into sockets so that the lamps match a truth table",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gate plugged in",
        actions: &["plug A xor", "clear A", "submit"],
        knobs: &[SOCKETS, SOLDERED, SWITCHES, KINDS, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.9, 4.0, 8.0, 13.0, 19.0, 25.0, 33.0, 42.0, 52.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [12, 25, 55, 85, 130, 180, 240, 330, 420, 560],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 300_000,
        revision: 1,
        format: 1,
    };
    const VERB: Option<&str> = Some("plug");
    const VALUES: &[&str] = &["and", "or", "xor", "nand", "nor", "xnor"];

    fn validate(&self) -> Result<(), &'static str> {
        require(
            (2..=3).contains(&self.switches) && self.slots() > 0,
            "it needs two or three switches, and a socket",
        )?;
        for (signals, socket) in (self.switches..).zip(&self.sockets) {
            let is_wired = socket.inputs.iter().all(|&input| input < signals);
            require(
                is_wired && socket.soldered.is_none_or(|gate| gate < 6),
                "a socket is out of range",
            )?;
        }
        require(
            self.tray != [0; 6] && self.tray.iter().all(|&count| count <= 16),
            "its tray is out of range",
        )
    }

    fn slots(&self) -> usize {
        self.sockets.len()
    }

    fn options(&self, socket: usize) -> Domain {
        if self.resting(socket).is_some() { 0 } else { kinds_in(&self.tray) }
    }

    fn resting(&self, socket: usize) -> Option<u8> {
        self.sockets[socket].soldered
    }

    fn fault(&self, gates: &[u8]) -> Option<Phrase> {
        let wrong = self.lamps().find(|&(socket, wanted)| self.output(socket, gates) != wanted);
        let words = Phrase::new("circuit.wrong", "Lamp {lamp} does not follow the table.");
        let fault = wrong.map(|(socket, _)| words.with("lamp", letter(socket)));
        fault.or_else(|| overdrawn(&self.tray, self.open_slots().map(|socket| gates[socket])))
    }
}

impl Circuit {
    fn lamps(&self) -> impl Iterator<Item = (usize, Signal)> {
        self.sockets.iter().enumerate().filter_map(|(socket, it)| Some((socket, it.lamp?)))
    }

    /// The socket that an input comes from, unless it is a switch.
    fn source(&self, input: u8) -> Option<usize> {
        input.checked_sub(self.switches).map(usize::from)
    }

    fn signal(&self, input: u8, gates: &[u8]) -> Signal {
        self.source(input)
            .map_or_else(|| SWITCH_SIGNALS[usize::from(input)], |socket| self.output(socket, gates))
    }

    fn output(&self, socket: usize, gates: &[u8]) -> Signal {
        let [one, other] = self.sockets[socket].inputs.map(|input| self.signal(input, gates));
        let plain = [one & other, one | other, one ^ other][usize::from(gates[socket] % 3)];
        if gates[socket] < 3 { plain } else { !plain }
    }

    /// A socket and all that feed it, as a set.
    fn cone(&self, socket: usize) -> u16 {
        let sources =
            self.sockets[socket].inputs.into_iter().filter_map(|input| self.source(input));
        sources.fold(1 << socket, |cone, source| cone | self.cone(source))
    }

    fn input_name(&self, input: u8) -> char {
        self.source(input).map_or_else(|| SWITCH_NAMES[usize::from(input)], letter)
    }
}
