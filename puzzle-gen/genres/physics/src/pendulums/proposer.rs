//! Swings a chain of bobs, and sets rings on their trails.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::swing::{Dials, LENGTHS};
use super::{BARE, BELLS, PENDULUMS, Pendulums, Release};

/// How many beats after a bob starts its rings lie, which is long enough for other cords to fit too.
const RING_DELAYS: std::ops::RangeInclusive<u8> = 6..=21;
/// The chart must stay easy to read.
const LAST_BEAT: u8 = 36;

impl Proposer for Pendulums {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let count = params.count(&PENDULUMS);
        let settings: Vec<Dials> = rng.shuffled((0..LENGTHS).map(|dial| [dial, 0]));
        let mut bare = rng.shuffled(0..count - 1);
        bare.truncate(params.count(&BARE));
        let mut chain = Self { rings: ArrayVec::new(), release: Release::Chain, cord: None };
        for bob in 0..count {
            let swing = chain.swing(&settings[..bob], settings[bob]);
            let beats = RING_DELAYS.map(|delay| swing.start + delay).filter(|&it| it <= LAST_BEAT);
            let rings = rng.shuffled(beats.filter_map(|beat| swing.ring_at(beat)));
            let wanted = if bare.contains(&bob) { 0 } else { params.count(&BELLS) };
            chain.rings.push(rings.get(..wanted)?.iter().copied().collect());
        }
        Some(chain)
    }
}
