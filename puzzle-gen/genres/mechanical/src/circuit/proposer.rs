//! Lays sockets like bricks, each after two neighbours, so that no wires cross and neighbours share
//! an input. Only the last row has lamps.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::reasoning::with;
use super::signals::{Pattern, Plugged, output};
use super::{
    CLIMBS, Circuit, KINDS, LAMPS, LEADS, LOOKAHEAD, LOOSE, SOCKETS, SOLDERED, SPARES, SWITCHES,
    Socket,
};

/// More rows than this are small on a phone, so only the largest boards have them.
const MOST_ROWS: usize = 3;
const WIDEST_ROW: usize = 3;
/// From this size, no lamp may be a mere look-up from two switches, and two must share a gate.
const LARGE_BOARD: usize = 5;
/// The lamps can seldom pin down more gates than this, so any others are soldered.
const MOST_OPEN: usize = 8;
const DRAFT_FUEL: u64 = 500;
const TRIES: usize = 20;
/// A row that fails this often is seldom possible under the rows before it.
const ROW_TRIES: usize = 4;
/// Rows are slow to find, so each set is tried with several trays.
const TRAYS: usize = 6;

/// A circuit with its gates still in.
#[derive(Clone)]
struct Draft {
    circuit: Circuit,
    gates: Plugged,
}

impl Proposer for Circuit {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let circuit = (0..TRIES).find_map(|_| Self::draft(params, rng))?;
        let is_won_blindly = |_| circuit.spoiled(&circuit.climb(rng)).is_none();
        let climbs = if circuit.sockets.len() > 2 { params.count(&CLIMBS) } else { 0 };
        (!(0..climbs).any(is_won_blindly)).then_some(circuit)
    }
}

impl Circuit {
    /// A circuit in which each gate in turn can be told from the others that are left.
    fn draft(params: &Params, rng: &mut Rng) -> Option<Self> {
        let switches = params.get(&SWITCHES) as u8;
        let circuit =
            Circuit { switches, sockets: ArrayVec::new(), tray: [0; 6], needs_submit: false };
        let mut draft = Draft { circuit, gates: Plugged::default() };
        let (mut above, mut firsts) = (0, Vec::new());
        for width in row_widths(params, rng) {
            firsts.push(draft.circuit.sockets.len());
            let is_tied = (LARGE_BOARD..MOST_OPEN).contains(&params.count(&SOCKETS)) && above > 0;
            draft =
                (0..ROW_TRIES).find_map(|_| draft.with_row(above, width, params, is_tied, rng))?;
            above = width;
        }
        let count = draft.circuit.sockets.len();
        let is_shared = |pair: &[Socket]| pair[0].inputs[1] >= switches;
        let lamps = &draft.circuit.sockets[count - above..];
        (count < LARGE_BOARD || above < 2 || lamps.windows(2).any(is_shared)).then_some(())?;
        let mut circuit =
            (0..TRAYS).find_map(|_| Self::stocked(draft.clone(), above, params, rng))?;

        // Only the wire at the start of a row feeds one socket alone, and can be pulled out.
        firsts.retain(|&socket| circuit.sockets[socket].inputs[0] < switches);
        for socket in rng.sample(firsts, params.count(&LEADS)) {
            circuit.sockets[socket].inputs[0] = LOOSE;
        }
        Some(circuit)
    }

    /// The puzzle with lamps on a draft's last sockets and its gates in the tray, if that is fair.
    fn stocked(
        Draft { mut circuit, mut gates }: Draft,
        lamps: usize,
        params: &Params,
        rng: &mut Rng,
    ) -> Option<Self> {
        let (count, kinds) = (circuit.sockets.len(), params.count(&KINDS));
        // A lamp's gate feeds no other, so its opposite does as well.
        for gate in gates[count - lamps..count].iter_mut().flatten().filter(|it| **it % 3 != 2) {
            *gate = *gate % 3 + if kinds > 4 && rng.chance(50) { 3 } else { 0 };
        }
        let trace = circuit.trace(&gates);
        for socket in count - lamps..count {
            circuit.sockets[socket].lamp = Some(trace.carried[circuit.wire(socket)].lit);
        }
        let order = rng.shuffled(0..count);
        let given = params.count(&SOLDERED).max(count.saturating_sub(MOST_OPEN));
        let (soldered, open) = order.split_at(given.min(count - 1));
        soldered.iter().for_each(|&socket| circuit.sockets[socket].soldered = gates[socket]);
        // Large boards that need no lookahead have few shapes, so their trays vary more.
        let varies =
            count >= LARGE_BOARD && !params.is_on(&LOOKAHEAD) && params.chosen(&SPARES).is_none();
        let spares = if varies { 1 + rng.below(4) } else { params.count(&SPARES) };
        // A spare XOR or XNOR fits wherever an input is unknown, and often stalls a longer circuit.
        let pool = (0..kinds as u8).filter(|gate| count <= 2 || gate % 3 != 2);
        let pool = pool.chain((0..kinds as u8).filter(|_| varies));
        let spares = rng.sample(pool, spares);
        circuit.tray = stock_of(open.iter().filter_map(|&socket| gates[socket]).chain(spares));
        let is_fair = match params.is_on(&LOOKAHEAD) {
            true => circuit.needs_lookahead(&gates, &mut Fuel::new(DRAFT_FUEL)),
            false => circuit.unravel().is_ok(),
        };
        (is_fair && circuit.subjects().is_some()).then_some(circuit)
    }

    /// Where a player ends who plugs in or swaps whatever puts the most squares of the lamps right.
    pub(super) fn climb(&self, rng: &mut Rng) -> Plugged {
        let merit = |plugged: &Plugged| {
            let carried = self.trace(plugged).carried;
            let right = self.lamps().map(|(socket, wanted)| {
                let Pattern { lit, dark } = carried[self.wire(socket)];
                (lit & wanted | dark & !wanted).count_ones()
            });
            (plugged.iter().flatten().count(), right.sum::<u32>())
        };
        let mut plugged = self.plugged(|slot| self.given(slot));
        loop {
            let plugs = self.open_slots().flat_map(|slot| {
                self.in_stock(plugged, slot).map(move |it| with(plugged, slot, it))
            });
            // While a socket is empty, any plug beats any swap.
            let mut changes = rng.shuffled(plugs);
            if changes.is_empty() {
                changes = rng.shuffled(self.swaps(plugged));
            }
            let best = changes.into_iter().max_by_key(merit);
            match best.filter(|it| merit(it) > merit(&plugged)) {
                Some(better) => plugged = better,
                None => return plugged,
            }
        }
    }

    /// The boards that differ from one by a swap between two sockets.
    fn swaps(&self, plugged: Plugged) -> impl Iterator<Item = Plugged> {
        let open = self.open_slots().filter(|&slot| slot < self.sockets.len());
        let pairs = open.clone().flat_map(move |one| open.clone().map(move |other| (one, other)));
        pairs.filter(move |&(one, other)| plugged[one] < plugged[other]).map(move |(one, other)| {
            let mut swapped = plugged;
            swapped.swap(one, other);
            swapped
        })
    }
}

/// How many sockets each row has, from the switches on.
fn row_widths(params: &Params, rng: &mut Rng) -> Vec<usize> {
    let (sockets, lamps) = (params.count(&SOCKETS), params.count(&LAMPS));
    let fewer = lamps > 2 && sockets < 7 && params.chosen(&LAMPS).is_none() && rng.chance(50);
    let mut widths = vec![sockets.min(lamps - usize::from(fewer))];
    let mut left = sockets - widths[0];
    while left > 0 {
        // Rows of three in a large board leave too few switches to start from.
        let most = left.min(widths[0] + 1).min(WIDEST_ROW - usize::from(sockets >= MOST_OPEN));
        let least = left
            .saturating_sub(
                WIDEST_ROW * MOST_ROWS.max(sockets / 2).saturating_sub(widths.len() + 1),
            )
            .max(if sockets < LARGE_BOARD { 1 } else { widths[0].div_ceil(2) })
            .min(most);
        widths.insert(0, least + rng.below(most + 1 - least));
        left -= widths[0];
    }
    widths
}

impl Draft {
    /// XOR and XNOR are the easiest to prove, so they are kept to under half of the sockets. The
    /// larger boards use only one of them, since there the two can seldom be told apart.
    fn has_room(&self, gate: u8, sockets: usize) -> bool {
        let mut parities = self.gates.iter().flatten().filter(|&it| it % 3 == 2);
        let is_few = parities.clone().count() < (sockets.saturating_sub(1) / 2).max(1);
        gate % 3 != 2 || is_few && (sockets <= LARGE_BOARD || parities.all(|&it| it == gate))
    }

    /// Adds `width` sockets after the last `above`, with switches to make up their inputs. Each
    /// gate must do something new, and meet every case that tells it from another. In a row that
    /// `is_tied`, each has an input from a socket.
    fn with_row(
        &self,
        above: usize,
        width: usize,
        params: &Params,
        is_tied: bool,
        rng: &mut Rng,
    ) -> Option<Self> {
        let (end, switches) =
            (self.circuit.wire(self.circuit.sockets.len()), self.circuit.switches);
        let mut wires = Vec::from_iter(end - above..end);
        let mut gaps = match is_tied {
            true => rng.shuffled(0..=above),
            false => Vec::from_iter((0..=width).map(|_| rng.below(above + 1))),
        };
        gaps.truncate((width + 1).saturating_sub(above));
        gaps.sort_unstable();
        // Taking the switches in turn keeps two sockets from having the same inputs.
        let spare = rng.shuffled(0..switches.into());
        gaps.iter().rev().zip(spare.iter().cycle()).for_each(|(&gap, &it)| wires.insert(gap, it));
        (wires.len() > width).then_some(())?;
        let (mut draft, mut carried) = (self.clone(), self.circuit.trace(&self.gates).carried);
        for (wire, pair) in (end..).zip(wires.windows(2)) {
            let (one, other) = (carried[pair[0]], carried[pair[1]]);
            let cases = [one.lit & other.lit, one.lit ^ other.lit, one.dark & other.dark];
            let is_new = |made: Pattern| {
                carried[..wire].iter().all(|it| ![it.lit, it.dark].contains(&made.lit))
            };
            (!cases.contains(&0)).then_some(())?;
            let has_room = |&gate: &u8| draft.has_room(gate, params.count(&SOCKETS));
            let gates = (0..params.count(&KINDS) as u8).filter(has_room);
            let gate = rng.pick(gates.filter(|&gate| is_new(output(gate, one, other))))?;
            carried[wire] = output(gate, one, other);
            draft.gates[draft.circuit.sockets.len()] = Some(gate);
            let inputs = [pair[0] as u8, pair[1] as u8];
            draft.circuit.sockets.push(Socket { inputs, ..Socket::default() });
        }
        Some(draft)
    }
}
