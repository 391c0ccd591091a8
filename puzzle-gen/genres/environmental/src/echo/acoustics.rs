//! How the sounds of a stored puzzle spread: a square each tick, round the walls, and fainter for each corner.

use puzzlewright_solver::search::flood;
use puzzlewright_solver::{Direction, Square};

use super::{Echo, Reading, Readings};

pub const FULL_LOUDNESS: u8 = 9;

/// What one post would hear from each square, if anything.
pub struct Earshot {
    side: u8,
    readings: Vec<Option<Reading>>,
}

impl Earshot {
    pub fn from(&self, source: Square) -> Option<Reading> {
        self.readings[source.index(self.side)]
    }
}

impl Echo {
    /// By cell: what the posts would hear from it, if a sound could be there and all would hear it.
    pub(super) fn sound_map(&self) -> Vec<Option<Readings>> {
        let earshots = self.earshots();
        let listen = |at| earshots.iter().map(|earshot| earshot.from(at)).collect();
        Square::all(self.side, self.side)
            .map(|at| (!self.posts.contains(&at)).then(|| listen(at))?)
            .collect()
    }

    pub(super) fn is_wall(&self, at: Square) -> bool {
        self.walls[usize::from(at.row)] >> at.column & 1 == 1
    }

    /// The squares in which a sound could be.
    pub(super) fn hideouts(&self) -> impl Iterator<Item = Square> + Clone {
        Square::all(self.side, self.side)
            .filter(|at| !self.is_wall(*at) && !self.posts.contains(at))
    }

    pub(super) fn earshots(&self) -> Vec<Earshot> {
        self.posts.iter().map(|&post| self.earshot(post)).collect()
    }

    /// Sound takes the same way in both directions, so one wave from the post serves every square.
    pub(super) fn earshot(&self, post: Square) -> Earshot {
        let (side, squares) = (self.side, usize::from(self.side).pow(2));
        let mut readings = vec![None; squares];
        // By square and heading: how loud the first wave is as it comes in.
        let mut waves = vec![[0; 4]; squares];
        readings[post.index(side)] = Some(Reading { delay: 0, loudness: FULL_LOUDNESS });
        waves[post.index(side)] = [FULL_LOUDNESS; 4];
        flood([post], |at, front| {
            let Some(here) = readings[at.index(side)] else { return };
            for way in Direction::ALL {
                let Some(next) = at.step(way, side, side).filter(|&next| !self.is_wall(next))
                else {
                    continue;
                };
                let loudness =
                    waves[at.index(side)][way as usize].max(here.loudness.saturating_sub(1));
                let there = readings[next.index(side)].get_or_insert_with(|| {
                    front.push(next);
                    Reading { delay: here.delay + 1, loudness }
                });
                if there.delay > here.delay {
                    there.loudness = there.loudness.max(loudness);
                    waves[next.index(side)][way as usize] = loudness;
                }
            }
        });
        Earshot { side, readings }
    }
}
