//! The track on the tiles, and how the train rolls along it.

use std::iter::successors;

use puzzlewright_kit::HeapSize;
use puzzlewright_solver::Direction::{self, Down, Left, Right, Up};
use puzzlewright_solver::Square;
use puzzlewright_solver::sliding::{BLOCKED, Board, Position};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What makes a tray a railway.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Railway {
    /// What is on each tile, from tile 1.
    pub tracks: Vec<Track>,
    /// Where the train is.
    pub train: Stop,
    /// Where it must leave the tray.
    pub station: Stop,
}

/// A place for the train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Stop {
    /// The square under it.
    pub at: Square,
    /// The side by which it will leave that square.
    pub facing: Direction,
}

/// What is on a tile. A bend is named for the sides that it joins.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for its look")]
pub enum Track {
    Meadow,
    LeftRight,
    UpDown,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Crossing,
    UpLeftAndDownRight,
    UpRightAndDownLeft,
}

impl Track {
    /// The two sides that each of its lines joins.
    pub const fn lines(self) -> &'static [[Direction; 2]] {
        match self {
            Self::Meadow => &[],
            Self::LeftRight => &[[Left, Right]],
            Self::UpDown => &[[Up, Down]],
            Self::UpLeft => &[[Up, Left]],
            Self::UpRight => &[[Up, Right]],
            Self::DownLeft => &[[Down, Left]],
            Self::DownRight => &[[Down, Right]],
            Self::Crossing => &[[Left, Right], [Up, Down]],
            Self::UpLeftAndDownRight => &[[Up, Left], [Down, Right]],
            Self::UpRightAndDownLeft => &[[Up, Right], [Down, Left]],
        }
    }

    /// The other end of the line that reaches `side`.
    #[inline]
    pub fn across(self, side: Direction) -> Option<Direction> {
        match *self.lines() {
            [[one, other], ..] | [_, [one, other]] if one == side => Some(other),
            [[one, other], ..] | [_, [one, other]] if other == side => Some(one),
            _ => None,
        }
    }
}

impl Stop {
    /// The square in front of the train, unless that is off the tray.
    pub fn ahead(self, tray: &Board) -> Option<Square> {
        self.at.step(self.facing, tray.width(), tray.height())
    }

    /// Its place in a table of a tray's stops.
    pub fn index(self, tray: &Board) -> usize {
        4 * self.at.index(tray.width()) + self.facing as usize
    }
}

impl Railway {
    /// The track on a square, unless no tile is there.
    pub fn track(&self, tray: &Board, position: &Position, at: Square) -> Option<Track> {
        let tile = position.cells()[at.index(tray.width())];
        self.tracks.get(usize::from(tile).checked_sub(1)?).copied()
    }

    /// Whether a train could stand at `stop`.
    pub fn is_on_track(&self, tray: &Board, position: &Position, stop: Stop) -> bool {
        stop.at.is_within(tray.width(), tray.height())
            && self
                .track(tray, position, stop.at)
                .is_some_and(|it| it.across(stop.facing).is_some())
    }

    /// Each stop that the train rolls through after `from`. On a ring it goes round only once.
    #[inline(always)]
    pub fn run(&self, tray: &Board, position: &Position, from: Stop) -> impl Iterator<Item = Stop> {
        let onward = move |stop: Stop| {
            let at = stop.ahead(tray)?;
            Some(Stop {
                at,
                facing: self.track(tray, position, at)?.across(stop.facing.opposite())?,
            })
        };
        successors(onward(from), move |&stop| onward(stop).filter(|_| stop != from))
    }

    /// By [`Stop::index`]: the tiles between there and the station, if any tile could be put anywhere.
    pub fn distances(&self, tray: &Board) -> Vec<Option<u8>> {
        let mut distances = vec![None; 4 * tray.cells().len()];
        let mut front = vec![self.station];
        for distance in 0..u8::MAX {
            let mut behind = Vec::new();
            for stop in front {
                let is_open = tray.cells()[stop.at.index(tray.width())] != BLOCKED;
                if is_open && distances[stop.index(tray)].is_none() {
                    distances[stop.index(tray)] = Some(distance);
                    behind.extend(self.tracks.iter().filter_map(|track| {
                        let side = track.across(stop.facing)?;
                        let at = Stop { facing: side, ..stop }.ahead(tray)?;
                        Some(Stop { at, facing: side.opposite() })
                    }));
                }
            }
            if behind.is_empty() {
                break;
            }
            front = behind;
        }
        distances
    }
}
