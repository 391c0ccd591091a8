//! Stocks the cabinet, and describes nooks by wandering away from them.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel};
use tinyvec::ArrayVec;

use super::clue::Chain;
use super::{COINS, CURTAINS, Clue, HiddenObject, KINDS, LINKS, LOOSE, Link, SIZE};

const TRIES_PER_CLUE: usize = 60;

impl Proposer for HiddenObject {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let side = params.get(&SIZE) as u8;
        let mut kinds = params.flavour().prop_ids(rng);
        // Clues say "a" before every name.
        kinds.retain(|kind| !kind.word().starts_with(['a', 'u']) && kind.word() != "scales");
        kinds.truncate(params.count(&KINDS));
        let things = rng.shuffled(kinds.into_iter().cycle().take(usize::from(side).pow(2)));
        let mut cabinet = Self { side, things, curtains: 0, clues: ArrayVec::new() };

        let mut used = Vec::<Chain>::new();
        for _ in 0..params.count(&COINS) {
            let (clue, chain) = (0..TRIES_PER_CLUE).find_map(|_| {
                let (clue, chain) = cabinet.wander(params, rng)?;
                let is_new = used.iter().all(|other| other[0] != chain[0]);
                (is_new && cabinet.chains(clue).count() == 1 && cabinet.near_misses(clue) > 0)
                    .then_some((clue, chain))
            })?;
            cabinet.clues.push(clue);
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
    /// A true description of some nook, which never doubles back.
    fn wander(&self, params: &Params, rng: &mut Rng) -> Option<(Clue, Chain)> {
        let mut at = rng.pick(self.nooks())?;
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
