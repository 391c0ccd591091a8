//! What each wire carries.

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::naming::letter;

use super::{Circuit, GATES, LOOSE, VALUES};

/// Whether a wire is live, with a bit for each way to set the switches.
pub type Signal = u8;

/// When each switch is on.
const SWITCH_SIGNALS: [Signal; 3] = [0b1010_1010, 0b1100_1100, 0b1111_0000];
const SWITCH_NAMES: [char; 3] = ['X', 'Y', 'Z'];
/// A lead's values are the switches and then the sockets, as far as a slot can hold them.
const FIRST_SOCKET_VALUE: u8 = GATES + SWITCH_NAMES.len() as u8;

impl Circuit {
    pub(super) fn lamps(&self) -> impl Iterator<Item = (usize, Signal)> {
        self.sockets.iter().enumerate().filter_map(|(socket, it)| Some((socket, it.lamp?)))
    }

    pub(super) fn open_sockets(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.sockets.len()).filter(|&socket| self.given(socket).is_none())
    }

    /// The sockets that have a loose lead.
    pub(super) fn loose(&self) -> impl Iterator<Item = usize> {
        (0..self.sockets.len()).filter(|&socket| self.sockets[socket].inputs[0] == LOOSE)
    }

    /// The slot of a socket's loose lead.
    pub(super) fn lead_of(&self, socket: usize) -> usize {
        self.sockets.len() + self.loose().take_while(|&earlier| earlier < socket).count()
    }

    /// The socket that a slot feeds, if the slot is a lead.
    pub(super) fn fed_by(&self, slot: usize) -> Option<usize> {
        self.loose().nth(slot.checked_sub(self.sockets.len())?)
    }

    /// The socket that an input is fixed to, if any.
    pub(super) fn source(&self, input: u8) -> Option<usize> {
        input.checked_sub(self.switches).filter(|_| input != LOOSE).map(usize::from)
    }

    pub(super) fn input_name(&self, input: u8) -> char {
        self.source(input).map_or_else(|| SWITCH_NAMES[usize::from(input)], letter)
    }

    /// The row of the table for a switch, or for a socket that has a lamp.
    pub(super) fn listed(&self, input: u8) -> Option<Signal> {
        self.source(input).map_or_else(
            || Some(SWITCH_SIGNALS[usize::from(input)]),
            |socket| self.sockets[socket].lamp,
        )
    }

    /// The inputs that a loose lead into `socket` could come from.
    pub(super) fn taps(&self, socket: usize) -> impl Iterator<Item = u8> {
        let is_named = |&input: &u8| self.tap_value(input) < VALUES;
        let is_other = move |&input: &u8| input != self.sockets[socket].inputs[1];
        (0..self.switches + socket as u8)
            .filter(is_named)
            .filter(is_other)
            .filter(|&input| self.listed(input).is_some())
    }

    pub(super) fn tap_value(&self, input: u8) -> u8 {
        self.source(input).map_or(GATES + input, |socket| FIRST_SOCKET_VALUE + socket as u8)
    }

    pub(super) fn tapped(&self, value: u8) -> u8 {
        value.checked_sub(FIRST_SOCKET_VALUE).map_or(value - GATES, |socket| self.switches + socket)
    }

    pub(super) fn signal(&self, input: u8, values: &[u8]) -> Signal {
        self.source(input).map_or_else(
            || SWITCH_SIGNALS[usize::from(input)],
            |socket| self.output(socket, values),
        )
    }

    /// A lead from a lamp is taken to carry that lamp's row. If it does not, the circuit is wrong
    /// at that lamp already.
    pub(super) fn output(&self, socket: usize, values: &[u8]) -> Signal {
        let [one, other] = self.sockets[socket].inputs.map(|input| match input {
            LOOSE => self.listed(self.tapped(values[self.lead_of(socket)])).unwrap_or(0),
            _ => self.signal(input, values),
        });
        let plain = [one & other, one | other, one ^ other][usize::from(values[socket] % 3)];
        if values[socket] < 3 { plain } else { !plain }
    }

    /// The slots that a socket's output depends on, as a set.
    pub(super) fn cone(&self, socket: usize) -> u32 {
        let behind = |input| match input {
            LOOSE => 1 << self.lead_of(socket),
            _ => self.source(input).map_or(0, |source| self.cone(source)),
        };
        self.sockets[socket]
            .inputs
            .into_iter()
            .fold(1 << socket, |cone, input| cone | behind(input))
    }
}
