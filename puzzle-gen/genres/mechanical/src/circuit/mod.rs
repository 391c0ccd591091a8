//! Circuit: plug gates into sockets so that each lamp gets its pattern.
//!
//! The insight is to work backward: a lamp's pattern betrays its gate, and that gate says what the
//! wire before it must carry. Higher tiers share wires between lamps, and must be
//! taken in the right order, since a socket is often settled only once its rival gate is used up.
//! At the highest, no socket can be settled alone: one gate must be tried against its neighbours.

#[cfg(test)]
mod cross_check;
mod layout;
mod mistakes;
mod pictures;
mod proposer;
mod reasoning;
mod signals;
mod v1;
mod view;
mod wording;

use puzzlewright_kit::frames::fill_in::tray::{kinds_in, overdrawn};
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, Sheet, State, assignments};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::{Letter, Notation, Ordinal, SmallLetter};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Outcome, Sense,
    Template, Values, require,
};
use puzzlewright_kit::{Argument, Genre, HeapSize, Phrase, format_name, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use signals::{Plugged, Signal};
use tinyvec::ArrayVec;

const MAX_SOCKETS: usize = 12;
/// Each socket may have a loose lead.
const MAX_SLOTS: usize = 2 * MAX_SOCKETS;
/// The values below this are gates. The rest say where a lead comes from.
const GATES: u8 = 6;
/// One more than the highest value of a lead.
const VALUES: u8 = 15;
/// In place of a socket's first input: a lead that the player wires.
const LOOSE: u8 = u8::MAX;

/// The board. Its slots are the sockets and then the loose leads. A socket's value is a gate: AND, OR,
/// XOR, NAND, NOR or XNOR, from 0. A lead's is 6 to 8 for a switch, or 9 plus a socket's number.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Circuit {
    /// How many switches there are: X, Y and perhaps Z.
    pub switches: u8,
    /// In order of their letters.
    pub sockets: ArrayVec<[Socket; MAX_SOCKETS]>,
    /// By gate: how many there are to plug in.
    pub tray: [u8; 6],
    /// Whether it waits for `submit`, as only a stored puzzle does.
    pub needs_submit: bool,
}

/// A place for a gate.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Socket {
    /// A switch's number; the number of switches plus an earlier socket's; or 255 for a loose lead.
    pub inputs: [u8; 2],
    /// If it has a lamp: a bit for each setting of the switches in which that must be lit.
    pub lamp: Option<Signal>,
    /// Its gate, if that is given.
    pub soldered: Option<u8>,
}

const SOCKETS: Knob = Knob {
    key: "sockets",
    about: "Sockets on the board",
    values: Values::Range(1, MAX_SOCKETS as i32),
    by_tier: [1, 2, 3, 4, 5, 6, 7, 7, 7, 7],
};
const LAMPS: Knob = Knob {
    key: "lamps",
    about: "Lamps to light, whose gates share their inputs; a tier may have one fewer than three",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 2, 2, 3, 3, 3, 3, 3, 3],
};
const LEADS: Knob = Knob {
    key: "leads",
    about: "The most inputs that the player must wire",
    values: Values::Range(0, 6),
    by_tier: [0; 10],
};
const SOLDERED: Knob = Knob {
    key: "soldered",
    about: "Gates that are in place from the start",
    values: Values::Range(0, 3),
    by_tier: [0; 10],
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
    by_tier: [5, 5, 5, 5, 6, 6, 6, 6, 6, 6],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Gates in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [2, 2, 2, 2, 2, 2, 1, 2, 3, 4],
};
const CLIMBS: Knob = Knob {
    key: "climbs",
    about: "Tries at mending the lamps one change at a time, all of which must get stuck",
    values: Values::Range(0, 8),
    by_tier: [0, 0, 0, 0, 3, 3, 3, 3, 2, 2],
};
const LOOKAHEAD: Knob = Knob {
    key: "lookahead",
    about: "At some point every socket has two gates that fit, and only a neighbour tells them apart",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};

const FITTING: &str = "finding what fits";
const BACK: &str = "working back";
const AHEAD: &str = "looking ahead";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Plugs a gate into a socket.
    Plug(Letter, Gate),
    /// Takes a loose lead from a switch, `x` to `z`, or from a socket's lamp.
    #[notation("plug")]
    Wire(Ordinal, SmallLetter),
    /// Empties a socket.
    Clear(Letter),
    /// Pulls out a lead.
    #[notation("clear")]
    Unwire(Ordinal),
    /// Asks whether the answer is right.
    Submit,
}

/// What a socket can hold. As values they count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Gate {
    And,
    Or,
    Xor,
    Nand,
    Nor,
    Xnor,
}

impl Template for Circuit {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "circuit",
        about: "Plugs gates into a live circuit, working back from the pattern that each lamp must show",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gate or lead plugged in",
        actions: &["plug A xor", "plug 1 Y", "clear A"],
        knobs: &[SOCKETS, LAMPS, LEADS, SOLDERED, SWITCHES, KINDS, SPARES, CLIMBS, LOOKAHEAD],
        ladder: Ladder {
            score_floors: [0.0, 3.0, 5.0, 7.8, 10.3, 12.9, 15.0, 17.4, 20.5, 22.8],
            steps: Ladder::bands([1, 2, 3, 4, 5, 6, 7, 7, 7, 7], [1, 2, 3, 4, 5, 6, 7, 7, 8, 9]),
            techniques: Ladder::introduce([(1, FITTING), (2, BACK), (8, AHEAD)]),
            seconds: [12, 22, 40, 65, 90, 115, 140, 170, 200, 250],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 3_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Circuit>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Circuit {
    type Action = Action;

    fn say(value: u8) -> Argument {
        Argument::Phrase(match value {
            0 => Phrase::new("circuit.and", "BOTH"),
            1 => Phrase::new("circuit.or", "ANY"),
            2 => Phrase::new("circuit.xor", "DIFFER"),
            3 => Phrase::new("circuit.nand", "NOT BOTH"),
            4 => Phrase::new("circuit.nor", "NONE"),
            5 => Phrase::new("circuit.xnor", "SAME"),
            _ => return letter(source_letter(value)).into(),
        })
    }

    fn check(&self) -> Result<(), &'static str> {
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
        let is_used = |socket: usize| {
            let mut inputs = self.sockets.iter().flat_map(|it| it.inputs);
            self.sockets[socket].lamp.is_some()
                || inputs.any(|it| self.wire(socket) == usize::from(it))
        };
        require((0..self.sockets.len()).all(is_used), "a socket leads to no lamp")?;
        require(self.open_slots().next().is_some(), "it leaves nothing to plug in")?;
        require(
            self.tray != [0; 6] && self.tray.iter().all(|&count| count <= 16),
            "its tray is out of range",
        )
    }

    fn slots(&self) -> usize {
        self.sockets.len() + self.loose().count()
    }

    fn given(&self, slot: usize) -> Option<u8> {
        self.sockets.get(slot)?.soldered
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        let fed = self.fed_by(slot);
        let gates = kinds_in(&self.tray).filter(move |_| fed.is_none());
        gates.chain(fed.into_iter().flat_map(|socket| self.taps(socket)))
    }

    fn action(&self, step: Move) -> Option<Action> {
        let gates = [Gate::And, Gate::Or, Gate::Xor, Gate::Nand, Gate::Nor, Gate::Xnor];
        let lead = |slot: usize| Ordinal::from(slot - self.sockets.len());
        Some(match step {
            Move::Enter(socket, gate @ ..GATES) => {
                Action::Plug(socket.into(), gates[usize::from(gate)])
            }
            Move::Enter(slot, value) => Action::Wire(lead(slot), SmallLetter(source_letter(value))),
            Move::Clear(socket) if socket < self.sockets.len() => Action::Clear(socket.into()),
            Move::Clear(slot) => Action::Unwire(lead(slot)),
            Move::Submit if self.needs_submit => Action::Submit,
            _ => return None,
        })
    }

    fn wins_at_once(&self) -> bool {
        !self.needs_submit
    }

    /// A gate that plainly spoils a square is a wrong answer, so that trying each in turn costs.
    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let sheet = Sheet::new(self, state);
        match self.interpret(action, sheet) {
            Some(Move::Enter(slot, value)) if !self.needs_submit => {
                self.misfit(sheet, slot, value).map_or(outcome, Outcome::wrong)
            }
            _ => outcome,
        }
    }

    fn spell(&self, values: &[u8]) -> String {
        assignments(self, 0..values.len(), values)
    }

    fn name(&self, slot: usize) -> Name {
        match slot.checked_sub(self.sockets.len()) {
            Some(lead) => format_name!("{}", lead + 1),
            None => format_name!("{}", letter(slot)),
        }
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let carried = self.trace(&self.plugged(|slot| Some(values[slot]))).carried;
        let wrong = self.lamps().find(|&(socket, wanted)| carried[self.wire(socket)].lit != wanted);
        let words = Phrase::new("circuit.wrong", "Lamp {lamp} does not get its pattern.");
        let fault = wrong.map(|(socket, _)| words.with("lamp", letter(socket)));
        fault.or_else(|| overdrawn(&self.tray, self.open_slots().map(|slot| values[slot])))
    }
}

impl Circuit {
    fn plugged(&self, value: impl Fn(usize) -> Option<u8>) -> Plugged {
        std::array::from_fn(|slot| (slot < self.slots()).then(|| value(slot)).flatten())
    }
}

/// The place in the alphabet of where a lead with this value comes from: X, Y, Z, and then A on.
const fn source_letter(value: u8) -> u8 {
    (value - GATES + b'X' - b'A') % 26
}
