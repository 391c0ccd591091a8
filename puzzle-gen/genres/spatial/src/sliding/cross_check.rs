//! Counts walks from the start until one reaches the station, with moves of its own.

use std::collections::{BTreeMap, BTreeSet};

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use puzzlewright_solver::Direction;
use puzzlewright_solver::sliding::{BLOCKED, GAP, Move};

use super::{Railway, Sliding, Stop};

/// The tiles, the train's cell, and the way that it faces as a place in `Direction::ALL`.
type Layout = (Vec<u8>, usize, usize);

impl Sliding {
    fn layout(&self, stop: Stop) -> Layout {
        let facing = Direction::ALL.iter().position(|&it| it == stop.facing).unwrap();
        (self.tray.cells().to_vec(), stop.at.index(self.tray.width()), facing)
    }

    fn beside(&self, cell: usize, way: usize) -> Option<usize> {
        let width = usize::from(self.tray.width());
        match Direction::ALL[way] {
            Direction::Up => cell.checked_sub(width),
            Direction::Down => Some(cell + width).filter(|&it| it < self.tray.cells().len()),
            Direction::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Direction::Right => Some(cell + 1).filter(|it| !it.is_multiple_of(width)),
        }
    }

    fn successors(&self, (cells, train, facing): &Layout) -> Vec<Layout> {
        let gap = cells.iter().position(|&it| it == GAP).unwrap();
        let tracks = &self.railway.as_ref().unwrap().tracks;
        let slide = |from: usize| {
            let (mut cells, mut now) = (cells.clone(), (*train, *facing));
            cells.swap(from, gap);
            while let Some(next) = self.beside(now.0, now.1)
                && ![GAP, BLOCKED].contains(&cells[next])
                && let entry = Direction::ALL[now.1].opposite()
                && let lines = tracks[usize::from(cells[next]) - 1].lines()
                && let Some(line) = lines.iter().find(|line| line.contains(&entry))
            {
                let is_exit = |way: &Direction| *way != entry && line.contains(way);
                now = (next, Direction::ALL.iter().position(is_exit).unwrap());
                if now == (*train, *facing) {
                    break;
                }
            }
            (cells, now.0, now.1)
        };
        let around = (0..4).filter_map(|way| self.beside(gap, way));
        around.filter(|&cell| cell != *train && cells[cell] != BLOCKED).map(slide).collect()
    }

    /// The fewest slides that reach the station, if `most` are enough, and how many ways are that short.
    fn shortest_walks(&self, most: u32) -> Option<(u32, usize)> {
        let Railway { train, station, .. } = *self.railway.as_ref().unwrap();
        let (_, cell, facing) = self.layout(station);
        let (mut walks, mut seen) = (BTreeMap::from([(self.layout(train), 1)]), BTreeSet::new());
        (1..=most).find_map(|par| {
            seen.extend(walks.keys().cloned());
            for (layout, count) in std::mem::take(&mut walks) {
                let is_live =
                    |it: &Layout| !seen.contains(it) && self.beside(layout.1, layout.2).is_some();
                for next in self.successors(&layout).into_iter().filter(is_live) {
                    *walks.entry(next).or_default() += count;
                }
            }
            let arrivals = walks.iter().filter(|(it, _)| (it.1, it.2) == (cell, facing));
            Some((par, arrivals.map(|it| it.1).sum())).filter(|it| it.1 > 0)
        })
    }
}

impl CrossCheck for Sliding {
    fn recount(&self) -> Recount {
        let (par, plans) = self.shortest_walks(24).expect("no tier takes longer");
        Recount::of(plans).with_par(par)
    }

    /// The same with two tiles exchanged, wherever that can soon be won.
    fn loosened(&self) -> Vec<Self> {
        let exchanged = |tile| {
            let mut variant = self.clone();
            variant.railway.as_mut().unwrap().tracks.swap(tile - 1, tile);
            variant
        };
        (1..8).map(exchanged).filter(|it| it.shortest_walks(12).is_some()).collect()
    }

    /// How many ways each tile turns the train, which turning the board leaves alone.
    fn essence(&self) -> String {
        let Railway { tracks, train, station } = self.railway.as_ref().unwrap();
        let width = self.tray.width();
        let cells = self.tray.cells().iter().enumerate().map(|(cell, &tile)| {
            let lines = tracks.get(usize::from(tile).wrapping_sub(1)).map(|it| it.lines());
            let bends =
                lines.map(|it| it.iter().map(|[a, b]| a.opposite() != *b).collect::<Vec<_>>());
            (bends, [train, station].map(|it| it.at.index(width) == cell))
        });
        let mut square: Vec<_> = cells.map(Some).collect();
        square.resize(usize::from(width).pow(2), None);
        least_image(&square, width.into(), |it| {
            format!("{:?}", Vec::from_iter(it.iter().flatten()))
        })
    }
}

impl DepthCheck for Sliding {
    const LAZY_WAY: &str = "slide whichever tile brings the train nearest to the station";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }

    /// The way that the gap goes.
    fn shape(&self, actions: &[String]) -> Option<String> {
        let mut position = self.tray.start();
        let stride = |action: &String| {
            let (from, tile) = (position.gap(), action.strip_prefix("slide ")?.parse().ok()?);
            position = self.tray.after(&position, Move::Slide(tile))?;
            Some(format!("{:+}", position.gap() as i32 - from as i32))
        };
        actions.iter().map(stride).collect()
    }
}

#[test]
fn hints_put_a_numbered_tray_in_order() {
    use puzzlewright_kit::catalogue::Entry;

    let puzzle = Entry::of::<Sliding>().import("3x3:4,1,3,7,2,6,0,5,8").unwrap();
    let mut game = puzzle.play();
    while let Some(advice) = game.advise() {
        advice.step.iter().for_each(|action| drop(game.act(action).unwrap()));
    }
    assert_eq!((game.status(), game.counters().moves), (puzzlewright_kit::Status::Solved, 6));
}

#[test]
fn a_train_that_faces_a_nook_with_the_wrong_tile_is_said_to_be_stranded() {
    use puzzlewright_kit::Tier;
    use puzzlewright_kit::catalogue::Entry;

    let mut game = Entry::of::<Sliding>().generate(Tier::nearest(9), 417.into()).unwrap().play();
    let remarks =
        [5, 9, 8, 4, 9].map(|tile| game.act(&format!("slide {tile}")).unwrap().outcome.remark);
    let advice = game.advise().unwrap();
    assert_eq!(advice.reason.guidance.key(), "sliding.stranded.nook");
    assert_eq!(advice.area, ["tile7", "train"]);
    assert_eq!(remarks, [None, None, None, None, Some(advice.reason.guidance)]);
}
