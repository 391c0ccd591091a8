//! Picks the bells, and then timetables that some setting keeps.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Fuel, sweep};
use tinyvec::ArrayVec;

use super::swing::{Dials, cord_used};
use super::{BELLS, Gate, Gates, PENDULUMS, Pendulums, TIED, TIMERS};

/// Gaps between bells that several leg times divide, so that the gap alone settles nothing.
const GAPS: [u8; 14] = [6, 8, 10, 12, 14, 15, 16, 18, 20, 21, 24, 28, 30, 36];

impl Proposer for Pendulums {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let has_timers = params.is_on(&TIMERS);
        let first = rng.range(if has_timers { 8..=24 } else { 3..=50 }) as u8;
        let later = rng.shuffled(GAPS).into_iter().map(|gap| first + gap);
        let mut bells: ArrayVec<_> =
            [first].into_iter().chain(later).take(params.count(&BELLS)).collect();
        bells.sort_unstable();
        let mut puzzle = Self { bells, gates: ArrayVec::new(), has_timers, cord: None };

        // Each timetable has a gate at the first bell, so that the bobs pass together.
        let timetable = |dials| std::array::from_fn(|bell| Gate::holding(dials, *bells.get(bell)?));
        let all = rng
            .shuffled(sweep::settings(puzzle.positions()).skip(1))
            .into_iter()
            .map(|dials| (timetable(dials), dials));
        let (mut settled, mut tied) = (Vec::<(Gates, Dials)>::new(), Vec::new());
        for (gates, dials) in all.filter(|(gates, _): &(Gates, _)| {
            gates[0].is_some() && gates.iter().flatten().count() >= bells.len().min(2)
        }) {
            let fits = puzzle.fits(gates);
            let has_rival_of_same_length =
                fits.iter().any(|other| other[0] == dials[0] && *other != dials);
            let pile = if fits.len() == 1 { &mut settled } else { &mut tied };
            if !has_rival_of_same_length && pile.iter().all(|&(known, _)| known != gates) {
                pile.push((gates, dials));
            }
        }
        let count = params.count(&PENDULUMS);
        let ties = params.count(&TIED).min(count);
        let chosen = rng.shuffled([tied.get(..ties)?, settled.get(..count - ties)?].concat());
        let settings: Vec<Dials>;
        (puzzle.gates, settings) = chosen.into_iter().unzip();
        puzzle.cord = (ties > 0).then(|| cord_used(&settings));
        Some(puzzle)
    }
}
