//! Sends sound from each square to the posts, where the proof spreads one wave from each post.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, least_image};
use puzzlewright_solver::{Direction, Square};
use tinyvec::ArrayVec;

use super::acoustics::FULL_LOUDNESS;
use super::{Action, Echo, Reading, Readings, SOURCE_NAMES};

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

impl CrossCheck for Echo {
    fn recount(&self) -> Recount {
        let squares = Square::all(self.side, self.side).filter(|at| !self.posts.contains(at));
        let all: Vec<_> = squares.filter_map(|at| self.sounded(at)).collect();
        let could_be = |heard: &Readings| {
            let fits = |it: &&Readings| {
                if self.is_jumbled { it[0].delay == heard[0].delay } else { *it == heard }
            };
            all.iter().filter(fits).copied().collect()
        };
        let choices: Vec<Vec<Readings>> = self.heard.iter().map(could_be).collect();
        let answers = brute_force::answers(&choices, |sounds| {
            (1..self.posts.len()).all(|post| {
                let mut left: Vec<u8> = self.heard.iter().map(|it| it[post].delay).collect();
                sounds.iter().all(|sound| {
                    left.iter()
                        .position(|&it| it == sound[post].delay)
                        .map(|at| left.remove(at))
                        .is_some()
                })
            })
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut one_post = self.clone();
        one_post.posts.truncate(1);
        one_post.heard.iter_mut().for_each(|readings| readings.truncate(1));
        (self.side < 7).then_some(one_post).into_iter().collect()
    }

    fn essence(&self) -> String {
        let squares: Vec<_> = Square::all(self.side, self.side)
            .map(|at| (self.is_wall(at), self.posts.contains(&at)))
            .collect();
        least_image(&squares, self.side.into(), |squares| format!("{squares:?}"))
    }
}

impl DepthCheck for Echo {
    const LAZY_WAY: &str = "put each sound on the first square where ripples cross";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let cave = Self::clone(game.puzzle());
        for (source, name) in SOURCE_NAMES.into_iter().enumerate().take(cave.heard.len()) {
            let (_, cell) = cave.placings(&cave.sound_map(), source)[0];
            game.act(Action::Place(name.into(), cave.square(cell))).unwrap();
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
        is_jumbled: false,
    };
    let source = Square { row: 0, column: 2 };
    assert_eq!(cave.earshots()[0].from(source), Some(Reading { delay: 2, loudness: 9 }));
    cave.walls[..2].fill(0b010);
    assert_eq!(cave.earshots()[0].from(source), Some(Reading { delay: 6, loudness: 7 }));
}
