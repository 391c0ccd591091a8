//! Walks the cave square by square, where the proof spreads whole waves at once.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_solver::{Direction, Square};
use tinyvec::ArrayVec;

use super::acoustics::FULL_LOUDNESS;
use super::{Action, Echo, Reading, Readings, Rockfall};

impl Echo {
    fn sounded(&self, source: Square) -> Option<Readings> {
        let (mut best, mut queue) = (
            BTreeMap::new(),
            BinaryHeap::from([0, 1, 2, 3].map(|heading| Reverse((0, 0, source, heading)))),
        );
        while let Some(Reverse((delay, corners, at, heading))) = queue.pop() {
            let is_rock = self.walls[usize::from(at.row)] & 1 << at.column != 0;
            if !is_rock && !best.contains_key(&(at, heading)) {
                best.insert((at, heading), (delay, corners));
                let onward = Direction::ALL
                    .into_iter()
                    .filter_map(|way| Some((at.step(way, self.side, self.side)?, way as u8)));
                queue.extend(onward.map(|(next, way)| {
                    Reverse((delay + 1, corners + u8::from(way != heading), next, way))
                }));
            }
        }
        let first = |&post: &Square| (0..4).filter_map(|heading| best.get(&(post, heading))).min();
        self.posts
            .iter()
            .map(|post| {
                first(post).map(|&(delay, corners)| Reading {
                    delay,
                    loudness: FULL_LOUDNESS.saturating_sub(corners),
                })
            })
            .collect()
    }
}

impl Echo {
    /// Counts the ways to add `left` walls among some squares. A post that is reached too soon needs
    /// one on a quickest way to it, and so each such way is tried square by square.
    fn rockfalls(&self, bell: Square, left: u8, mut among: Vec<Square>) -> usize {
        let mut ways = BTreeMap::from([(bell, Vec::new())]);
        let mut front = VecDeque::from([bell]);
        while let Some(at) = front.pop_front() {
            for next in
                Direction::ALL.into_iter().filter_map(|it| at.step(it, self.side, self.side))
            {
                if !self.is_wall(next) && !ways.contains_key(&next) {
                    ways.insert(next, [&ways[&at][..], &[next]].concat());
                    front.push_back(next);
                }
            }
        }
        let mut suspects = None;
        for (post, heard) in self.posts.iter().zip(self.heard[0]) {
            match ways.get(post).filter(|way| way.len() <= heard.delay.into()) {
                None => return 0,
                Some(way) if way.len() < heard.delay.into() => {
                    suspects = suspects.into_iter().chain([way.clone()]).min_by_key(Vec::len);
                }
                Some(_) => {}
            }
        }
        if left == 0 {
            return usize::from(suspects.is_none());
        }
        let mut count = 0;
        for at in suspects.unwrap_or(among.clone()) {
            if let Some(nth) = among.iter().position(|&it| it == at).filter(|_| count < 2) {
                among.remove(nth);
                let mut cave = self.clone();
                cave.walls[usize::from(at.row)] |= 1 << at.column;
                count += cave.rockfalls(bell, left - 1, among.clone());
            }
        }
        count
    }
}

impl CrossCheck for Echo {
    fn recount(&self) -> Recount {
        if let Some(Rockfall { bell, rocks }) = self.rockfall {
            let spare = self.hideouts().filter(|&at| at != bell).collect();
            return Recount::of(self.rockfalls(bell, rocks, spare));
        }
        let all = Vec::from_iter(self.hideouts().filter_map(|at| self.sounded(at)));
        let places = |heard| all.iter().filter(|it| *it == heard).count();
        Recount::of(self.heard.iter().map(places).product())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut one_post = self.clone();
        one_post.posts.truncate(1);
        one_post.heard.iter_mut().for_each(|readings| readings.truncate(1));
        (self.side < 7).then_some(one_post).into_iter().collect()
    }

    fn essence(&self) -> String {
        let squares: Vec<_> = Square::all(self.side, self.side)
            .map(|at| (self.is_wall(at), self.heard_at(at)))
            .collect();
        least_image(&squares, self.side.into(), |squares| format!("{squares:?}"))
    }
}

impl DepthCheck for Echo {
    const LAZY_WAY: &str = "drop each rock on the first square that puts the most posts right";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let mut cave = Self::clone(game.puzzle());
        let Rockfall { bell, rocks } = cave.rockfall.unwrap();
        for _ in 0..rocks {
            let wrong = |at: &Square| {
                let mut cave = cave.clone();
                cave.walls[usize::from(at.row)] |= 1 << at.column;
                let heard = cave.earshot(bell);
                let is_wrong =
                    |&&it: &&Square| heard.from(it).map(|it| it.delay) != cave.heard_at(it);
                cave.posts.iter().filter(is_wrong).count()
            };
            let at = cave.hideouts().filter(|&at| at != bell).min_by_key(wrong).unwrap();
            cave.walls[usize::from(at.row)] |= 1 << at.column;
            game.act(Action::Rock(at)).unwrap();
        }
        drop(game.act(Action::Submit));
    }
}

#[test]
fn a_wall_delays_and_muffles_a_sound() {
    let mut cave = Echo {
        side: 3,
        walls: Default::default(),
        posts: [Square::default()].into_iter().collect(),
        heard: ArrayVec::new(),
        rockfall: None,
    };
    let source = Square { row: 0, column: 2 };
    assert_eq!(cave.earshots()[0].from(source), Some(Reading { delay: 2, loudness: 9 }));
    cave.walls[..2].fill(0b010);
    assert_eq!(cave.earshots()[0].from(source), Some(Reading { delay: 6, loudness: 7 }));
}
