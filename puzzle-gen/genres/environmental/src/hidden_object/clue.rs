//! What a description fits, and how it reads.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::PropId;
use puzzlewright_solver::{Direction, Square, ones};
use tinyvec::ArrayVec;

use super::{Clue, HiddenObject, Link, MAX_LINKS};

/// Nooks that fit a description, from its subject to its last landmark.
pub type Chain = ArrayVec<[Square; MAX_LINKS + 1]>;

/// One place where a sketch matches the cabinet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub sketch: usize,
    pub nooks: Chain,
    /// The same nooks, a bit each.
    pub bits: u64,
}

impl Clue {
    /// The same sketch, turned clockwise.
    pub fn turned(mut self, quarters: usize) -> Self {
        self.links
            .iter_mut()
            .for_each(|it| it.way = Direction::ALL[(it.way as usize + quarters) % 4]);
        self
    }

    /// What the sketch shows.
    pub fn words(self) -> Phrase {
        describe(self.subject, &self.links, Phrase::new("hidden-object.placed", "{name} {rest}"))
    }
}

/// A thing's name, and where it stands, as `joining` puts the two together.
fn describe(thing: PropId, links: &[Link], joining: Phrase) -> Phrase {
    let Some((link, rest)) = links.split_first() else { return thing.name.clone() };
    let that = Phrase::new("hidden-object.that", "{name} that is {rest}");
    let place = link.words().with("landmark", describe(link.landmark, rest, that));
    joining.with("name", thing).with("rest", place)
}

impl Link {
    fn words(self) -> Phrase {
        let side = match self.way {
            Direction::Up => Phrase::new("hidden-object.above", "above"),
            Direction::Right => Phrase::new("hidden-object.right", "right of"),
            Direction::Down => Phrase::new("hidden-object.below", "below"),
            Direction::Left => Phrase::new("hidden-object.left", "left of"),
        };
        let words = match self.is_loose {
            true => Phrase::new("hidden-object.loose", "somewhere {side} a {landmark}"),
            false => Phrase::new("hidden-object.tight", "just {side} a {landmark}"),
        };
        words.with("side", side)
    }
}

impl HiddenObject {
    pub(super) fn kind(&self, nook: Square) -> PropId {
        self.things[nook.index(self.side)]
    }

    /// The nooks that hold a kind of thing, a bit each.
    pub(super) fn holding(&self, thing: PropId) -> u64 {
        self.things.iter().rfold(0, |bits, &it| bits << 1 | u64::from(it == thing))
    }

    pub(super) fn nooks(&self) -> impl Iterator<Item = Square> + Clone {
        Square::all(self.side, self.side)
    }

    /// Adds the nooks that some links lead through from `nook`, last first, if the things there fit.
    fn follow(&self, nook: Square, links: &[Link], chain: &mut Chain) -> Option<()> {
        if let [link, rest @ ..] = links {
            let mut next = nook;
            loop {
                next = next.step(link.way.opposite(), self.side, self.side)?;
                if self.kind(next) == link.landmark && self.follow(next, rest, chain).is_some() {
                    break;
                }
                link.is_loose.then_some(())?;
            }
        }
        chain.push(nook);
        Some(())
    }

    /// Each place where a sketch fits by itself.
    pub(super) fn fits(&self, sketch: usize) -> Vec<Fit> {
        let (clue, mut fits) = (self.clues[sketch], Vec::<Fit>::new());
        let mut shelves = [0; MAX_LINKS + 1];
        let things = [clue.subject].into_iter().chain(clue.links.iter().map(|it| it.landmark));
        shelves.iter_mut().zip(things).for_each(|(bits, thing)| *bits = self.holding(thing));
        for quarters in 0..if self.is_turned { 4 } else { 1 } {
            let links = clue.turned(quarters).links;
            // Most starts are ruled out at once, by sliding each landmark's nooks back to the subject.
            let (mut starts, mut shift) = (shelves[0], 0);
            for (link, bits) in links.iter().take_while(|it| !it.is_loose).zip(&shelves[1..]) {
                let (across, down) = link.way.offset();
                shift += i32::from(across) + i32::from(down) * i32::from(self.side);
                starts &= bits.rotate_left(shift.cast_unsigned());
            }
            for subject in ones(starts).map(|it| Square::at(it, self.side)) {
                let mut nooks = Chain::new();
                if self.follow(subject, &links, &mut nooks).is_none() {
                    continue;
                }
                nooks.reverse();
                let bits = self.bits(nooks);
                // A jigsaw asks which nooks are covered, and a stored sketch only where the coin is.
                let is_same = |it: &Fit| {
                    if self.is_jigsaw { it.bits == bits } else { it.nooks[0] == nooks[0] }
                };
                if !fits.iter().any(is_same) {
                    fits.push(Fit { sketch, nooks, bits });
                }
            }
        }
        fits
    }

    /// By sketch: where it fits.
    pub(super) fn all_fits(&self) -> Vec<Vec<Fit>> {
        (0..self.clues.len()).map(|sketch| self.fits(sketch)).collect()
    }
}
