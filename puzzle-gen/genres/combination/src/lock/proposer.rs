//! Ties the dials together in a chain or in rings, each tie through a different exhibit.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::fragment::{Fragment, Telling};
use super::rings::{Code, Set};
use super::{DIALS, Exhibit, HIDDEN, LINKS, Lock, NARROWING, STUCK};

/// The settings of the `links` knob.
const CHAINED: i32 = 1;
const BACKWARD: i32 = 2;
const RING: i32 = 3;
const TWO_RINGS: i32 = 4;
const LIAR: i32 = 5;
const DRAWS: usize = 60;

/// The dial that a note gives and the one that it starts from, by their turns in the chain.
type Tie = [usize; 2];

const ONE_RING: &[Tie] = &[[1, 0], [2, 1], [0, 2]];
const LONG_AND_SHORT: &[Tie] = &[[1, 0], [2, 1], [0, 2], [3, 0], [0, 3]];
const FIGURE_OF_EIGHT: &[Tie] = &[[1, 0], [2, 1], [0, 2], [3, 0], [4, 3], [0, 4]];
/// With a false note between the last two dials, each note is on two rings.
const SIDE_BY_SIDE: &[Tie] = &[[1, 0], [2, 1], [0, 2], [3, 1], [0, 3]];

impl Proposer for Lock {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (order, level) = (rng.shuffled(0..params.get(&DIALS) as u8), params.get(&LINKS));
        let stuck = &order[..params.count(&STUCK)];
        let rings = match (level, order.len()) {
            (LIAR, 4..) => SIDE_BY_SIDE,
            (TWO_RINGS, 5..) if rng.chance(50) => FIGURE_OF_EIGHT,
            (TWO_RINGS, 4..) => LONG_AND_SHORT,
            (RING.., _) => ONE_RING,
            _ => &[],
        };
        let first_loose = rings.iter().map(|it| it[0] + 1).max().unwrap_or(stuck.len());
        let chain = (first_loose..order.len()).map(|at| match at {
            3.. if level >= BACKWARD && rng.chance(50) => [at - 1, at],
            1.. if level >= CHAINED => [at, at - 1],
            _ => [at, at],
        });
        let ties = Vec::from_iter(rings.iter().copied().chain(chain));

        // Most exhibits have six places, so only a digit that leads to no other can be higher.
        let (mut digits, mut lows) = (vec![0; order.len()], rng.shuffled(1..=6));
        for (at, &dial) in order.iter().enumerate() {
            let is_free = at + 1 == order.len() && ties.iter().all(|it| it[1] != at);
            let low = lows.pop().filter(|_| !is_free);
            digits[usize::from(dial)] =
                low.or_else(|| rng.pick((1..=9).filter(|it| !digits.contains(it))))?;
        }
        let digit = |at: usize| digits[usize::from(order[at])];
        let kinds = if stuck.is_empty() { Exhibit::ALL.len() } else { Exhibit::PLAIN };
        let mut exhibits = rng.shuffled(Exhibit::ALL.into_iter().take(kinds));
        let mut lock = Lock {
            dials: (0..).zip(&digits).map(|(at, &it)| stuck.contains(&at).then_some(it)).collect(),
            fragments: Default::default(),
            hidden: 0,
            signs: std::array::from_fn(|digit| digit as u8),
            has_liar: rings == SIDE_BY_SIDE,
        };
        let note = |[to, from]: Tie, telling, number| Fragment {
            prop: 0,
            telling,
            dials: [order[to], order[from], order[from]],
            number,
        };
        for tie @ [to, from] in ties {
            let number = if to == from { rng.range(1..=6) as u8 } else { 0 };
            lock.fragments.push(if to != from && rng.chance(params.get(&NARROWING)) {
                note(tie, Telling::Sum, digit(to) + digit(from))
            } else {
                // Each of two rings must leave a choice for the other to make.
                let closes_one_of_two = level == TWO_RINGS && rings != ONE_RING && to == 0;
                let suits = |telling| {
                    let note = note(tie, telling, number);
                    note.fits(&digits)
                        && (!closes_one_of_two || lock.with(note).has_only_loose_rings())
                };
                note(tie, draw(&mut exhibits, digit(to), rng, suits)?, number)
            });
        }
        // A lone ring of exhibits has a way in: a dial that its two notes narrow to two digits.
        let has_way_in = |&dial: &u8| lock.openings(0b111, dial.into()).count_ones() == 2;
        (rings != ONE_RING || params.get(&NARROWING) > 0 || order[..3].iter().any(has_way_in))
            .then_some(())?;
        if lock.has_liar {
            let is_caught = |it| lock.with(note([2, 3], it, 0)).broken_rings().is_some();
            let lie = draw(&mut exhibits, digit(2), rng, is_caught)?;
            lock.fragments.push(note([2, 3], lie, 0));
        }
        rng.shuffle(&mut lock.fragments);
        let props = params.flavour().props(rng);
        lock.fragments.iter_mut().zip(props).for_each(|(it, prop)| it.prop = prop);
        lock.hidden = params.count(&HIDDEN).min(lock.fragments.len()) as u8;
        Some(lock)
    }
}

impl Lock {
    fn with(&self, note: Fragment) -> Self {
        let mut fuller = self.clone();
        fuller.fragments.push(note);
        fuller
    }

    /// Whether several digits get round each ring.
    fn has_only_loose_rings(&self) -> bool {
        let mut rings = Self::groups(self.all_notes()).into_iter().filter(|&it| self.is_ring(it));
        rings.all(|it| self.ways(it, Set::MAX, Code::default()).len() > 1)
    }
}

/// Takes the first of the `exhibits` that can be arranged to suit.
fn draw(
    exhibits: &mut Vec<Exhibit>,
    highest: u8,
    rng: &mut Rng,
    suits: impl Fn(Telling) -> bool,
) -> Option<Telling> {
    let tries = (0..exhibits.len()).flat_map(|it| [it; DRAWS]);
    let (at, telling) = tries
        .map(|at| (at, Telling::Exhibit(exhibits[at], exhibits[at].arrange(highest, rng))))
        .find(|it| suits(it.1))?;
    exhibits.remove(at);
    Some(telling)
}
