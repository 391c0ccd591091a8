//! Stocks the cabinet, and sketches a trail of nooks by wandering away from each.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::clue::Chain;
use super::{COINS, CURTAINS, Clue, FITS, HiddenObject, KINDS, LINKS, LOOSE, Link, SIZE, TURNED};

const TRIES_PER_CLUE: usize = 60;

impl Proposer for HiddenObject {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let side = params.get(&SIZE) as u8;
        let mut kinds = params.flavour().prop_ids(rng);
        // Clues say "a" before every name.
        kinds.retain(|kind| !kind.word().starts_with(['a', 'u']) && kind.word() != "scales");
        kinds.truncate(params.count(&KINDS));
        let things = rng.shuffled(kinds.into_iter().cycle().take(usize::from(side).pow(2)));
        let (coins, is_turned) = (params.count(&COINS), params.is_on(&TURNED));
        let mut cabinet = Self {
            side,
            things,
            curtains: 0,
            clues: ArrayVec::new(),
            is_trail: coins > 1,
            is_turned,
        };
        let (mut used, mut trail) = (Vec::<Chain>::new(), Vec::new());
        for coin in 0..coins {
            // In a short trail the first sketch is sure, and gives the player somewhere to start.
            let most = if coin == 0 && params.count(&FITS) <= 2 { 1 } else { params.count(&FITS) };
            let (clue, chain) = (0..TRIES_PER_CLUE).find_map(|_| {
                let nook =
                    rng.pick(cabinet.nooks().filter(|&it| cabinet.can_follow(&trail, it)))?;
                let (clue, chain) = cabinet.wander(nook, params, rng)?;
                (most.min(2)..=most).contains(&cabinet.fits(clue).len()).then_some((clue, chain))
            })?;
            cabinet.clues.push(clue.turned(if is_turned { rng.below(4) } else { 0 }));
            trail.push(chain[0]);
            used.push(chain);
        }
        // Half of the curtains hide something that matters.
        let curtains = params.count(&CURTAINS);
        let telling = rng.shuffled(used.into_iter().flatten()).into_iter().take(curtains / 2);
        cabinet.curtains =
            cabinet.bits(telling.chain(rng.shuffled(cabinet.nooks())).take(curtains));
        Some(cabinet)
    }
}

impl HiddenObject {
    /// A true sketch of a nook, which never doubles back.
    fn wander(&self, mut at: Square, params: &Params, rng: &mut Rng) -> Option<(Clue, Chain)> {
        let (mut clue, mut chain) =
            (Clue { subject: self.kind(at), links: ArrayVec::new() }, Chain::from_iter([at]));
        for _ in 0..params.count(&LINKS) {
            let back = clue.links.last().map(|last| last.way.opposite());
            let ways = Direction::ALL.into_iter().filter(|&way| {
                Some(way) != back && at.step(way.opposite(), self.side, self.side).is_some()
            });
            let (way, is_loose) = (rng.pick(ways)?, rng.chance(params.get(&LOOSE)));
            let link = Link { way, is_loose, ..Link::default() };
            at = rng.pick(self.reach(at, link))?;
            clue.links.push(Link { landmark: self.kind(at), ..link });
            chain.push(at);
        }
        Some((clue, chain))
    }
}
