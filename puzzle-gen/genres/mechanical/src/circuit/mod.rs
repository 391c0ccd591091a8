//! Circuit: plug gates into sockets, and wire them up, so that the lamps follow a truth table.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod signals;
mod view;

use puzzlewright_kit::frames::worksheet::prelude::*;
use signals::Signal;

const MAX_SOCKETS: usize = 12;
/// The most slots that one socket's output may depend on, itself included.
const MAX_CONE: u32 = 4;
/// The values below this are gates. The rest say where a lead comes from.
const GATES: u8 = 6;
/// In place of a socket's first input: a lead that the player wires.
const LOOSE: u8 = u8::MAX;

/// Its slots are the sockets, and then the loose leads.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Circuit {
    switches: u8,
    sockets: ArrayVec<[Socket; MAX_SOCKETS]>,
    /// By gate: how many there are to plug in.
    tray: [u8; 6],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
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
    by_tier: [1, 2, 3, 2, 4, 4, 6, 7, 9, 10],
};
const LEADS: Knob = Knob {
    key: "leads",
    about: "The most inputs that the player must wire",
    values: Values::Range(0, 6),
    by_tier: [0, 1, 0, 1, 1, 2, 2, 3, 3, 4],
};
const SOLDERED: Knob = Knob {
    key: "soldered",
    about: "Gates that are in place from the start",
    values: Values::Range(0, 3),
    by_tier: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0],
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

impl Template for Circuit {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "circuit",
        about: "Wires gates into sockets so that the lamps match a truth table",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gate or lead plugged in",
        actions: &["plug A xor", "plug 1 Y", "clear A", "submit"],
        knobs: &[SOCKETS, LEADS, SOLDERED, SWITCHES, KINDS, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.9, 4.0, 8.0, 13.0, 19.0, 25.0, 33.0, 42.0, 52.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [12, 25, 55, 85, 130, 180, 240, 330, 420, 560],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 300_000,
        revision: 2,
        phrases: phrases!(),
    };
}

impl Worksheet for Circuit {
    const VERB: Option<&str> = Some("plug");
    const VALUES: &[&str] =
        &["and", "or", "xor", "nand", "nor", "xnor", "x", "y", "z", "a", "b", "c", "d", "e", "f"];

    fn say(value: u8) -> Argument {
        Argument::Phrase(match value {
            0 => Phrase::new("circuit.and", "AND"),
            1 => Phrase::new("circuit.or", "OR"),
            2 => Phrase::new("circuit.xor", "XOR"),
            3 => Phrase::new("circuit.nand", "NAND"),
            4 => Phrase::new("circuit.nor", "NOR"),
            5 => Phrase::new("circuit.xnor", "XNOR"),
            _ => return Self::VALUES[usize::from(value)].to_uppercase().into(),
        })
    }

    fn validate(&self) -> Result<(), &'static str> {
        require(
            (2..=3).contains(&self.switches) && self.slots() > 0,
            "it needs two or three switches, and a socket",
        )?;
        for (signals, &Socket { inputs: [one, other], soldered, .. }) in
            (self.switches..).zip(&self.sockets)
        {
            let is_wired = (one < signals || one == LOOSE) && other < signals;
            require(
                is_wired && soldered.is_none_or(|gate| gate < GATES),
                "a socket is out of range",
            )?;
        }
        require(
            self.tray != [0; 6] && self.tray.iter().all(|&count| count <= 16),
            "its tray is out of range",
        )
    }

    fn slots(&self) -> usize {
        self.sockets.len() + self.loose().count()
    }

    fn options(&self, slot: usize) -> Domain {
        match self.fed_by(slot) {
            Some(socket) => {
                self.taps(socket).fold(0, |values, input| values | 1 << self.tap_value(input))
            }
            None if self.resting(slot).is_some() => 0,
            None => kinds_in(&self.tray),
        }
    }

    fn resting(&self, slot: usize) -> Option<u8> {
        self.sockets.get(slot)?.soldered
    }

    fn name(&self, slot: usize) -> Name {
        match slot.checked_sub(self.sockets.len()) {
            Some(lead) => compact_str::format_compact!("{}", lead + 1),
            None => compact_str::format_compact!("{}", letter(slot)),
        }
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let wrong = self.lamps().find(|&(socket, wanted)| self.output(socket, values) != wanted);
        let words = Phrase::new("circuit.wrong", "Lamp {lamp} does not follow the table.");
        let fault = wrong.map(|(socket, _)| words.with("lamp", letter(socket)));
        fault.or_else(|| overdrawn(&self.tray, self.open_sockets().map(|socket| values[socket])))
    }
}
