//! Light Up game IDs.

use std::fmt::{self, Write};
use std::iter::repeat_n;

use super::{Cell, MAX_SIDE, Room};
use crate::ReadError;
use crate::classics::game_id::{self, GameId};

const LONGEST_RUN: usize = 26;

/// Every room in `text`, one game ID a line. A bad one is an error in its place, and loses no other.
pub fn read(text: &str) -> Vec<Result<Room, ReadError>> {
    game_id::read(text, MAX_SIDE, parse)
}

fn parse(GameId { width, height, body, .. }: GameId) -> Result<Room, String> {
    let mut room = Room { width, height, cells: Vec::new() };
    for symbol in body.chars() {
        room.cells.extend(match symbol {
            'a'..='z' => repeat_n(Cell::Open, usize::from(symbol as u8 - b'a') + 1),
            '0'..='4' => repeat_n(Cell::Numbered(symbol as u8 - b'0'), 1),
            'B' => repeat_n(Cell::Wall, 1),
            _ => return Err(format!("{symbol:?} is neither a wall nor a run of open squares")),
        });
        if room.cells.len() > usize::from(width) * usize::from(height) {
            return Err(format!("there are too many squares for a {width}×{height} grid"));
        }
    }
    room.check().map(|()| room)
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}:", self.width, self.height)?;
        let runs = self.cells.chunk_by(|one, next| [*one, *next] == [Cell::Open; 2]);
        runs.flat_map(|run| run.chunks(LONGEST_RUN)).try_for_each(|run| match run[0] {
            Cell::Open => f.write_char(char::from(b'a' + run.len() as u8 - 1)),
            Cell::Wall => f.write_char('B'),
            Cell::Numbered(lamps) => write!(f, "{lamps}"),
        })
    }
}
