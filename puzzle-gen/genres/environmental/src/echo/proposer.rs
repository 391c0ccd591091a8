//! Builds a cave, and hides the sounds in squares that sound like no other.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::acoustics::listen;
use super::{Echo, POSTS, Readings, SIZE, SOURCES, SUBTLE, WALLS};

impl Proposer for Echo {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let side = params.get(&SIZE) as u8;
        let mut echo = Self {
            side,
            walls: Default::default(),
            posts: ArrayVec::new(),
            heard: ArrayVec::new(),
        };
        for _ in 0..params.count(&WALLS) {
            let (start, way) = (rng.pick(Square::all(side, side)), rng.pick(Direction::ALL)?);
            for at in
                std::iter::successors(start, |at| at.step(way, side, side)).take(2 + rng.below(2))
            {
                echo.walls[usize::from(at.row)] |= 1 << at.column;
            }
        }
        // Posts that stand close together hear much the same.
        for at in rng.shuffled(echo.hideouts()) {
            let is_far = |post: &Square| {
                post.row.abs_diff(at.row) + post.column.abs_diff(at.column) > side / 2
            };
            if echo.posts.len() < params.count(&POSTS) && echo.posts.iter().all(is_far) {
                echo.posts.push(at);
            }
        }

        // A square that some post cannot hear is sealed off, and spoils the cave.
        let earshots = echo.earshots();
        let all: Vec<Readings> =
            echo.hideouts().map(|at| listen(&earshots, at)).collect::<Option<_>>()?;
        let is_fair = |heard: &Readings| {
            heard.iter().all(|it| it.delay > 1)
                && all.iter().filter(|&other| other == heard).count() == 1
        };
        let (subtle, plain): (Vec<_>, Vec<_>) = rng
            .shuffled(all.iter().copied().filter(is_fair))
            .into_iter()
            .partition(|heard| echo.is_subtle(&earshots, heard));
        let count = params.count(&SOURCES);
        let subtle = subtle.get(..params.count(&SUBTLE).min(count))?;
        echo.heard = plain.get(..count - subtle.len())?.iter().chain(subtle).copied().collect();
        Some(echo)
    }
}
