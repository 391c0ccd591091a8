//! What a description fits, and how it reads.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::PropId;
use puzzlewright_solver::{Direction, Square};
use tinyvec::ArrayVec;

use super::{Clue, HiddenObject, Link, MAX_LINKS};

/// Nooks that fit a description, from its subject to its last landmark.
pub type Chain = ArrayVec<[Square; MAX_LINKS + 1]>;

impl Clue {
    /// The same sketch, turned clockwise.
    pub fn turned(mut self, quarters: usize) -> Self {
        self.links
            .iter_mut()
            .for_each(|it| it.way = Direction::ALL[(it.way as usize + quarters) % 4]);
        self
    }

    /// The sketch as a sentence.
    pub fn words(self) -> Phrase {
        let placed = Phrase::new("hidden-object.placed", "{name} {rest}");
        let words = Phrase::new("hidden-object.clue", "A coin is behind the {thing}.");
        words.with("thing", describe(self.subject, &self.links, placed))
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

    pub(super) fn nooks(&self) -> impl Iterator<Item = Square> + Clone {
        Square::all(self.side, self.side)
    }

    /// The nooks in which a link's landmark could be, nearest first.
    pub(super) fn reach(&self, from: Square, link: Link) -> impl Iterator<Item = Square> + Clone {
        let line = std::iter::successors(Some(from), move |at| {
            at.step(link.way.opposite(), self.side, self.side)
        });
        line.skip(1).take(if link.is_loose { usize::MAX } else { 1 })
    }

    /// One way in which `nook` fits `clue`, if it does.
    pub(super) fn chain(&self, clue: Clue, nook: Square) -> Option<Chain> {
        let mut turns = 0..if self.is_turned { 4 } else { 1 };
        turns.find_map(|quarters| self.follow(nook, clue.subject, &clue.turned(quarters).links))
    }

    fn follow(&self, nook: Square, kind: PropId, links: &[Link]) -> Option<Chain> {
        let mut chain = match links {
            _ if self.kind(nook) != kind => return None,
            [] => Chain::new(),
            [link, rest @ ..] => {
                self.reach(nook, *link).find_map(|next| self.follow(next, link.landmark, rest))?
            }
        };
        chain.insert(0, nook);
        Some(chain)
    }

    /// The nooks that fit a sketch by itself.
    pub(super) fn fits(&self, clue: Clue) -> Vec<Square> {
        self.nooks()
            .filter(|&nook| self.kind(nook) == clue.subject && self.chain(clue, nook).is_some())
            .collect()
    }

    /// Whether a coin could be in `nook`, given the coins before it.
    pub(super) fn can_follow(&self, before: &[Square], nook: Square) -> bool {
        let is_in_line = |last: &Square| last.row == nook.row || last.column == nook.column;
        !self.is_trail || !before.contains(&nook) && before.last().is_none_or(is_in_line)
    }
}
