//! Tears a winding path through the cabinet into sketches, and restocks it until few of them are sure.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, Rules};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::clue::Fit;
use super::refuting::covered;
use super::{
    CURTAINS, Clue, FAKE, HiddenObject, KINDS, LINKS, Link, MAX_CLUES, SIZE, SURE, TURNED,
};

const RESTOCKINGS: usize = 100;

impl Proposer for HiddenObject {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (side, length) = (params.get(&SIZE) as u8, params.count(&LINKS) + 1);
        let mut kinds = params.flavour().prop_ids(rng);
        // Clues say "a" before every name.
        kinds.retain(|kind| !kind.word().starts_with(['a', 'u']) && kind.word() != "scales");
        kinds.truncate(params.count(&KINDS));
        let path = winding_path(side, rng);
        let (before, after) = path.split_at(length * rng.below((path.len() - 1) / length + 1));
        let stray = params.is_on(&FAKE).then(|| winding_path(side, rng));
        let fake = stray.iter().map(|it| &it[it.len() / 2..][..length]);
        let scraps =
            rng.shuffled(before.chunks(length).chain(after[1..].chunks(length)).chain(fake));
        (scraps.len() <= MAX_CLUES && scraps.iter().all(|it| it.len() > 1)).then_some(())?;

        let mut cabinet = Self {
            side,
            things: rng.shuffled(kinds.into_iter().cycle().take(path.len())),
            curtains: 0,
            clues: ArrayVec::new(),
            is_turned: params.is_on(&TURNED),
            is_jigsaw: true,
            hiding: None,
        };
        for _ in 0..RESTOCKINGS {
            fuel.burn(path.len() as u64).ok()?;
            cabinet.clues = scraps.iter().map(|it| cabinet.sketch_of(it)).collect::<Option<_>>()?;
            let hiding = cabinet.kind(after[0]);
            cabinet.hiding = stray.is_some().then_some(hiding);
            if cabinet.check().is_err() {
                // Some sketch shows nothing but the coin's kind of thing.
                cabinet.things[after[0].index(side)] = *rng.pick(&cabinet.things)?;
                continue;
            }
            let sure = cabinet.give_aways(params.count(&SURE) + 1, rng);
            if sure.len() <= params.count(&SURE) {
                // A thing that is in no sketch would be the coin's at a glance.
                (cabinet.things.iter().filter(|&&it| it == hiding).count() > 1).then_some(())?;
                if cabinet.is_turned {
                    cabinet.clues.iter_mut().for_each(|clue| *clue = clue.on_its_side(rng));
                }
                // Sketches of a height share a row of the tray.
                cabinet.clues.sort_by_key(|clue| clue.span().height);
                let curtains = rng.sample(path.iter().copied(), params.count(&CURTAINS));
                cabinet.curtains = cabinet.bits(curtains);
                return Some(cabinet);
            }
            sure.into_iter().find_map(|(sketch, over)| cabinet.plant_look_alike(sketch, over, rng));
        }
        None
    }
}

/// A path through every nook. It starts as a zigzag, and is tangled by joining an end to a
/// neighbour, again and again, and breaking the loop that makes.
fn winding_path(side: u8, rng: &mut Rng) -> Vec<Square> {
    let mut path = Vec::from_iter(Square::all(side, side));
    path.chunks_mut(side.into()).step_by(2).for_each(<[Square]>::reverse);
    for _ in 0..8 * path.len() {
        if rng.chance(50) {
            path.reverse();
        }
        let neighbour = path[0].step(Direction::ALL[rng.below(4)], side, side);
        let joint = path.iter().position(|&it| Some(it) == neighbour).unwrap_or(0);
        path[..joint].reverse();
    }
    path
}

impl Clue {
    /// The sketch any way up in which it is no taller than it is wide, so that the tray stays low.
    fn on_its_side(self, rng: &mut Rng) -> Self {
        let turned = self.turned(rng.below(4));
        let span = turned.span();
        turned.turned(usize::from(span.height > span.width))
    }
}

impl HiddenObject {
    fn sketch_of(&self, nooks: &[Square]) -> Option<Clue> {
        let link = |pair: &[Square]| {
            let leads_back =
                |&way: &Direction| pair[1].step(way, self.side, self.side) == Some(pair[0]);
            let way = Direction::ALL.into_iter().find(leads_back)?;
            Some(Link { way, is_loose: false, landmark: self.kind(pair[1]) })
        };
        let links = nooks.windows(2).map(link).collect::<Option<_>>()?;
        Some(Clue { subject: self.kind(nooks[0]), links })
    }

    /// Up to so many plain moves, each as a sketch that wants a look-alike, and any nook that it must
    /// lie over.
    fn give_aways(&self, most: usize, rng: &mut Rng) -> Vec<(usize, Option<Square>)> {
        let sketches = rng.shuffled(0..self.clues.len()).into_iter();
        if self.hiding.is_none() {
            let sure = sketches.filter(|&it| self.fits(it).len() == 1);
            return sure.map(|it| (it, None)).take(most).collect();
        }
        let all = self.all_fits();
        let overlay =
            |(once, twice): (u64, u64), it: &Fit| (once | it.bits, twice | once & it.bits);
        let (_, shared) = all.iter().flatten().fold((0, 0), overlay);
        let spared = shared | self.hiding_places();
        let own = all.iter().map(|fits| covered(fits) & !spared).filter(|&bits| bits != 0);
        let plain = rng.shuffled(own.map(|bits| self.outside(!bits).next()));
        let sure = Vec::from_iter(sketches.clone().filter(|&it| all[it].len() == 1));
        // Most sketches must have a look-alike as well.
        if plain.len() < most && sure.len() > self.clues.len().div_ceil(3) {
            return sure.into_iter().map(|it| (it, None)).collect();
        }
        sketches.zip(plain).collect()
    }

    /// Changes one thing, at a place that a sketch would fit but for that.
    fn plant_look_alike(
        &mut self,
        sketch: usize,
        over: Option<Square>,
        rng: &mut Rng,
    ) -> Option<()> {
        let clue = self.clues[sketch].turned(if self.is_turned { rng.below(4) } else { 0 });
        let only_flaw = |mut at: Square| {
            let mut flaw = Some((at, clue.subject)).filter(|_| self.kind(at) != clue.subject);
            let mut is_over = over.is_none_or(|it| it == at);
            for link in clue.links {
                at = at.step(link.way.opposite(), self.side, self.side)?;
                is_over |= over == Some(at);
                if self.kind(at) != link.landmark && flaw.replace((at, link.landmark)).is_some() {
                    return None;
                }
            }
            flaw.filter(|_| is_over)
        };
        let (nook, thing) = *rng.pick(&Vec::from_iter(self.nooks().filter_map(only_flaw)))?;
        self.things[nook.index(self.side)] = thing;
        Some(())
    }
}
