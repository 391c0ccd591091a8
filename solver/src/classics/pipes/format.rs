//! Net game IDs.

use std::fmt;

use super::{FORWARD, MAX_SIDE, Network, Tile, opening};
use crate::ReadError;
use crate::classics::game_id::{self, GameId};

/// What follows a tile that has a barrier on each of its [`FORWARD`] sides.
const BARRIER_MARKS: [char; 2] = ['v', 'h'];

/// Every network in `text`, one game ID a line. A bad one is an error in its place, and loses no
/// other.
pub fn read(text: &str) -> Vec<Result<Network, ReadError>> {
    game_id::read(text, MAX_SIDE, parse)
}

fn parse(GameId { width, height, options, body, .. }: GameId) -> Result<Network, String> {
    let mut tiles: Vec<Tile> = Vec::new();
    for symbol in body.chars() {
        let barrier = BARRIER_MARKS.iter().position(|mark| mark.eq_ignore_ascii_case(&symbol));
        match (symbol.to_digit(16), barrier.zip(tiles.last_mut())) {
            (Some(shape), _) => tiles.push(Tile { shape: shape as u8, barriers: 0 }),
            (None, Some((side, tile))) => tile.barriers |= opening(FORWARD[side]),
            (None, None) => {
                return Err(format!("{symbol:?} is neither a tile nor a barrier after one"));
            }
        }
        if tiles.len() > usize::from(width) * usize::from(height) {
            return Err(format!("there are too many tiles for a {width}×{height} grid"));
        }
    }
    let network = Network { width, height, wraps: options.starts_with(['w', 'W']), tiles };
    network.check().map(|()| network)
}

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}{}:", self.width, self.height, if self.wraps { "w" } else { "" })?;
        for tile in &self.tiles {
            write!(f, "{:x}", tile.shape)?;
            let mut marks = FORWARD
                .into_iter()
                .zip(BARRIER_MARKS)
                .filter(|&(way, _)| tile.barriers & opening(way) != 0);
            marks.try_for_each(|(_, mark)| write!(f, "{mark}"))?;
        }
        Ok(())
    }
}
