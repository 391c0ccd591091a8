//! What each wire carries so far, and what the lamps still need of it.
//!
//! Wires are numbered as a socket's inputs are: the switches, and then one for each slot.

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::scene::Name;

use super::{Circuit, GATES, LOOSE, MAX_SLOTS, VALUES};

/// Whether a wire is live, with a bit for each way to set the switches.
pub type Signal = u8;
/// By slot: what is plugged in.
pub type Plugged = [Option<u8>; MAX_SLOTS];

/// When each switch is on.
const SWITCH_SIGNALS: [Signal; 3] = [0b1010_1010, 0b1100_1100, 0b1111_0000];
const SWITCH_NAMES: [&str; 3] = ["X", "Y", "Z"];
const MAX_WIRES: usize = SWITCH_NAMES.len() + MAX_SLOTS;
/// A lead's values are the switches and then the sockets, as far as a slot can hold them.
const FIRST_SOCKET_VALUE: u8 = GATES + SWITCH_NAMES.len() as u8;

/// A signal, as far as it is known.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    pub lit: Signal,
    pub dark: Signal,
}

impl Pattern {
    pub const fn of(lit: Signal) -> Self {
        Self { lit, dark: !lit }
    }

    pub const fn known(self) -> Signal {
        self.lit | self.dark
    }

    /// Whether it is lit at one setting of the switches, if that is known.
    pub fn at(self, case: u32) -> Option<bool> {
        (self.known() >> case & 1 == 1).then_some(self.lit >> case & 1 == 1)
    }

    pub const fn is_whole(self) -> bool {
        self.known() == Signal::MAX
    }

    const fn inverted_if(self, is_inverted: bool) -> Self {
        if is_inverted { Self { lit: self.dark, dark: self.lit } } else { self }
    }

    const fn and(self, other: Self) -> Self {
        Self { lit: self.lit & other.lit, dark: self.dark | other.dark }
    }

    const fn or(self, other: Self) -> Self {
        Self { lit: self.lit | other.lit, dark: self.dark & other.dark }
    }

    const fn xor(self, other: Self) -> Self {
        Self {
            lit: self.lit & other.dark | self.dark & other.lit,
            dark: self.lit & other.lit | self.dark & other.dark,
        }
    }

    /// Where one is lit and the other dark.
    pub const fn against(self, other: Self) -> Signal {
        self.xor(other).lit
    }

    const fn add(&mut self, more: Self) {
        self.lit |= more.lit;
        self.dark |= more.dark;
    }
}

/// What a gate gives. One input can be enough: AND is dark wherever either is.
pub const fn output(gate: u8, one: Pattern, other: Pattern) -> Pattern {
    let plain = match gate % 3 {
        0 => one.and(other),
        1 => one.or(other),
        _ => one.xor(other),
    };
    plain.inverted_if(gate >= 3)
}

/// What one input must carry for a gate to give what is `wanted`, beside the `other`.
const fn input_for(gate: u8, wanted: Pattern, other: Pattern) -> Pattern {
    let wanted = wanted.inverted_if(gate >= 3);
    match gate % 3 {
        0 => Pattern { dark: wanted.dark & other.lit, ..wanted },
        1 => Pattern { lit: wanted.lit & other.dark, ..wanted },
        _ => wanted.xor(other),
    }
}

/// A board that is partly filled, by wire.
#[derive(Default)]
pub struct Trace {
    /// What comes from the switches.
    pub carried: [Pattern; MAX_WIRES],
    /// What comes back from the lamps.
    pub needed: [Pattern; MAX_WIRES],
}

impl Trace {
    /// Where a wire cannot give what is needed of it.
    pub const fn clashes(&self, wire: usize) -> Signal {
        self.needed[wire].against(self.carried[wire]) | self.needed[wire].against(self.needed[wire])
    }
}

impl Circuit {
    pub(super) fn trace(&self, plugged: &Plugged) -> Trace {
        let mut trace = Trace::default();
        let Trace { carried, needed } = &mut trace;
        for switch in 0..self.switches.into() {
            carried[switch] = Pattern::of(SWITCH_SIGNALS[switch]);
        }
        for (socket, it) in self.sockets.iter().enumerate() {
            let [one, other] = self.inputs(socket);
            // A lead from a lamp carries that lamp's pattern, or else the lamp is wrong already.
            if it.inputs[0] == LOOSE {
                let source = plugged[self.lead_of(socket)].map(|value| self.tapped(value));
                carried[one] =
                    source.and_then(|it| self.listed(it)).map(Pattern::of).unwrap_or_default();
            }
            if let Some(gate) = plugged[socket] {
                carried[self.wire(socket)] = output(gate, carried[one], carried[other]);
            }
            needed[self.wire(socket)] = it.lamp.map(Pattern::of).unwrap_or_default();
        }
        for socket in (0..self.sockets.len()).rev() {
            let Some(gate) = plugged[socket] else { continue };
            let ([one, other], wanted) = (self.inputs(socket), needed[self.wire(socket)]);
            needed[one].add(input_for(gate, wanted, carried[other]));
            needed[other].add(input_for(gate, wanted, carried[one]));
        }
        trace
    }

    /// Whether an empty slot could give what is needed of it with this value, going by its own wires.
    pub(super) fn could_give(&self, trace: &Trace, slot: usize, value: u8) -> bool {
        let given = match value {
            ..GATES => {
                let [one, other] = self.inputs(slot);
                output(value, trace.carried[one], trace.carried[other])
            }
            _ => self.listed(self.tapped(value)).map(Pattern::of).unwrap_or_default(),
        };
        trace.needed[self.wire(slot)].against(given) == 0
    }

    pub(super) fn lamps(&self) -> impl Iterator<Item = (usize, Signal)> {
        self.sockets.iter().enumerate().filter_map(|(socket, it)| Some((socket, it.lamp?)))
    }

    /// The wire that leaves a slot.
    pub(super) const fn wire(&self, slot: usize) -> usize {
        self.switches as usize + slot
    }

    /// The slot that a wire leaves, unless it leaves a switch.
    pub(super) const fn source(&self, wire: usize) -> Option<usize> {
        wire.checked_sub(self.switches as usize)
    }

    pub(super) fn wire_name(&self, wire: usize) -> Name {
        self.source(wire).map_or_else(|| SWITCH_NAMES[wire].into(), |slot| self.name(slot))
    }

    /// The wires into a socket.
    pub(super) fn inputs(&self, socket: usize) -> [usize; 2] {
        match self.sockets[socket].inputs {
            [LOOSE, other] => [self.wire(self.lead_of(socket)), other.into()],
            [one, other] => [one.into(), other.into()],
        }
    }

    /// The sockets that have a loose lead.
    pub(super) fn loose(&self) -> impl Iterator<Item = usize> {
        (0..self.sockets.len()).filter(|&socket| self.sockets[socket].inputs[0] == LOOSE)
    }

    /// The slot of a socket's loose lead.
    fn lead_of(&self, socket: usize) -> usize {
        self.sockets.len() + self.loose().take_while(|&earlier| earlier < socket).count()
    }

    /// The socket that a slot feeds, if the slot is a lead.
    pub(super) fn fed_by(&self, slot: usize) -> Option<usize> {
        self.loose().nth(slot.checked_sub(self.sockets.len())?)
    }

    /// The values of a loose lead into `socket`: the switches and earlier lamps that it lacks.
    pub(super) fn taps(&self, socket: usize) -> impl Iterator<Item = u8> {
        let switches = GATES..GATES + self.switches;
        switches.chain((FIRST_SOCKET_VALUE..VALUES).take(socket)).filter(move |&value| {
            let wire = self.tapped(value);
            wire != usize::from(self.sockets[socket].inputs[1]) && self.listed(wire).is_some()
        })
    }

    /// The wire that a lead with this value is taken from.
    pub(super) fn tapped(&self, value: u8) -> usize {
        let socket = value.checked_sub(FIRST_SOCKET_VALUE);
        socket.map_or(value - GATES, |socket| self.switches + socket).into()
    }

    /// The signal of a switch, or of a socket that has a lamp.
    fn listed(&self, wire: usize) -> Option<Signal> {
        self.source(wire).map_or_else(|| Some(SWITCH_SIGNALS[wire]), |it| self.sockets[it].lamp)
    }
}
