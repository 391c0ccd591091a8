//! Builds a cave, hides the sounds in it, and jumbles what the later posts hear.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::{Echo, GHOSTS, MAX_POSTS, POSTS, Reading, Readings, SIZE, SOURCES, WALLS};

const SWAPS: usize = 60;

/// The delay at each post.
type Delays = ArrayVec<[u8; MAX_POSTS]>;

impl Proposer for Echo {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let side = params.get(&SIZE) as u8;
        let mut echo = Self {
            side,
            walls: Default::default(),
            posts: ArrayVec::new(),
            heard: ArrayVec::new(),
            is_jumbled: true,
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
        let (map, count) = (echo.sound_map(), params.count(&SOURCES));
        let all: Vec<Readings> =
            echo.hideouts().map(|at| map[at.index(side)]).collect::<Option<_>>()?;
        // A square that sounds like another could never be told from it.
        let delays = |heard: &Readings| heard.iter().map(|it| it.delay).collect::<Delays>();
        let all: Vec<_> = all.iter().map(delays).collect();
        let is_fair = |it: &&Delays| {
            it.iter().all(|&it| it > 1) && all.iter().filter(|other| other == it).count() == 1
        };
        let fair: Vec<&Delays> = all.iter().filter(is_fair).collect();
        let mut sounds = haunt(&all, &fair, count, params.count(&GHOSTS), rng)?;
        echo.heard = sounds.iter().map(|_| Readings::new()).collect();
        for post in 0..echo.posts.len() {
            sounds.sort_by_key(|delays| delays[post]);
            for (heard, delays) in echo.heard.iter_mut().zip(&sounds) {
                heard.push(Reading { delay: delays[post], loudness: 0 });
            }
        }
        Some(echo)
    }
}

/// Chooses sounds among the `fair` squares, and swaps them for others until their ripples cross at
/// enough other squares. If there are ghosts enough to go round, each sound must have one.
fn haunt<'a>(
    all: &[Delays],
    fair: &[&'a Delays],
    count: usize,
    ghosts: usize,
    rng: &mut Rng,
) -> Option<Vec<&'a Delays>> {
    let rate = |sounds: &[&Delays]| {
        let is_heard = |(post, delay): (usize, &u8)| sounds.iter().any(|it| it[post] == *delay);
        let crossings = all.iter().filter(|square| square.iter().enumerate().all(is_heard));
        let firsts = Vec::from_iter(crossings.map(|it| it[0]));
        let has_ghost = |sound: &&&Delays| firsts.iter().filter(|&&it| it == sound[0]).count() > 1;
        let haunted = if ghosts < count { count } else { sounds.iter().filter(has_ghost).count() };
        (haunted, firsts.len())
    };
    let mut best = (0, 0);
    let mut sounds: Vec<&Delays> = Vec::new();
    for _ in 0..SWAPS {
        let (new, mut changed) = (*rng.pick(fair)?, sounds.clone());
        // The first post tells the sounds apart by their delays.
        changed.retain(|it| it[0] != new[0]);
        if changed.len() == count {
            changed.swap_remove(rng.below(count));
        }
        changed.push(new);
        let rating = rate(&changed);
        if changed.len() > sounds.len() || rating >= best {
            (sounds, best) = (changed, rating);
        }
        if sounds.len() == count && best.0 == count && best.1 >= count + ghosts {
            return Some(sounds);
        }
    }
    None
}
