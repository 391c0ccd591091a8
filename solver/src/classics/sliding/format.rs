//! Fifteen game IDs, and plain grids of numbers.
//!
//! Two additions cover the boards that Fifteen lacks: `x` is a blocked cell, and `4x4t2:` puts a
//! turntable's top left on the second cell in reading order.

use std::fmt;
use std::str::FromStr;

use super::{BLOCKED, Board, GAP};
use crate::classics::game_id::{self, GameId};
use crate::classics::reading::{DELIMITERS, exported_number, has_one_bad_field, table_lines};
use crate::{ReadError, Square};

/// Every board in `text`, in order. A bad one is an error in its place, and loses no other.
///
/// ```
/// use puzzlewright_solver::sliding;
///
/// let found = sliding::read("2x2:1,2,0,3\n\n1 2\n_ 3\n");
/// assert_eq!(found[0], found[1]);
/// ```
pub fn read(text: &str) -> Vec<Result<Board, ReadError>> {
    let mut found = Vec::new();
    let mut rows: Vec<(usize, Vec<u8>)> = Vec::new();
    // A delimiter at one end of one row is the gap, but on every row it is padding.
    let rows_of_tiles = || table_lines(text).filter(|(_, line)| row(line).is_some());
    let is_habit = |has_it: fn(&str) -> bool| {
        rows_of_tiles().nth(1).is_some() && rows_of_tiles().all(|(_, line)| has_it(line))
    };
    let is_indented = is_habit(|line| line.starts_with(DELIMITERS));
    let is_padded = is_habit(|line| line.ends_with(DELIMITERS));
    for (number, line) in table_lines(text) {
        let line = line.strip_prefix(DELIMITERS).filter(|_| is_indented).unwrap_or(line);
        let line = line.strip_suffix(DELIMITERS).filter(|_| is_padded).unwrap_or(line);
        let is_rule = line.contains("--") && !line.contains(|symbol: char| symbol.is_ascii_digit());
        if is_rule {
            continue;
        }
        // After a lone number and a colon, anything but a list of tiles is a title.
        let is_title = |id: &GameId| id.is_abridged && row(id.body).is_none();
        let id = game_id::find(line).filter(|id| !id.as_ref().is_ok_and(is_title));
        let is_bad_row = || id.is_none() && has_one_bad_field(line, |field| cell(field).is_ok());
        let row = row(line).or_else(|| is_bad_row().then(Vec::new));
        if row.is_none() || is_finished(&rows, number) {
            found.extend(grid(&std::mem::take(&mut rows)));
        }
        found.extend(
            id.map(|id| id.and_then(fifteen).map_err(|cause| ReadError::new(number, cause))),
        );
        rows.extend(row.map(|row| (number, row)));
    }
    found.extend(grid(&rows));
    found
}

/// Rows make a whole board when they hold the gap and every tile, and a break or a full square
/// shows that no more follow.
fn is_finished(rows: &[(usize, Vec<u8>)], next_line: usize) -> bool {
    let Some((last_line, last_row)) = rows.last() else { return false };
    let is_square = rows.len() == last_row.len();
    let is_break = next_line > last_line + 1;
    rows.len() > usize::from(super::MAX_SIDE)
        || (is_square && is_break)
        || ((is_square || is_break || rows.len() == 1)
            && grid(rows).is_some_and(|board| board.is_ok()))
}

fn row(line: &str) -> Option<Vec<u8>> {
    cells(line).ok().filter(|row| row.len() > 1)
}

fn cell(field: &str) -> Result<u8, String> {
    let tile = match field {
        "" | "_" | "." | "-" | "*" => return Ok(GAP),
        "x" | "X" => return Ok(BLOCKED),
        _ => field.parse().ok().or_else(|| exported_number(field)),
    };
    tile.filter(|&tile| tile != BLOCKED).ok_or_else(|| format!("{field:?} is no tile"))
}

fn cells(line: &str) -> Result<Vec<u8>, String> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;|\"[]".contains(symbol);
    let mut fields: Vec<&str> =
        line.split(is_separator).filter(|field| !field.is_empty()).collect();
    // A spreadsheet saves the gap as an empty field.
    let delimited: Vec<&str> =
        line.split(DELIMITERS).map(|field| field.trim().trim_matches('"')).collect();
    if delimited.len() == fields.len() + 1 && !fields.contains(&"0") && !line.contains('[') {
        fields = delimited;
    }

    fields.into_iter().map(cell).collect()
}

fn grid(rows: &[(usize, Vec<u8>)]) -> Option<Result<Board, ReadError>> {
    let (first_line, first) = rows.first()?;
    if let Some((line, _)) = rows.iter().find(|(_, row)| row.is_empty()) {
        return Some(Err(ReadError::new(*line, "this row holds something that is no tile")));
    }
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != first.len()) {
        let cause = format!("this row has {} cells, and the first has {}", row.len(), first.len());
        return Some(Err(ReadError::new(*line, cause)));
    }
    let cells: Vec<u8> = rows.iter().flat_map(|(_, row)| row).copied().collect();
    // One long line is a square board written out in reading order.
    let side = cells.len().isqrt();
    let is_unrolled = rows.len() == 1 && side > 2 && side * side == cells.len();
    let width = if is_unrolled { side } else { first.len() };
    let board = Board::new(width.try_into().unwrap_or(u8::MAX), &cells, None);
    Some(board.map_err(|cause| ReadError::new(*first_line, cause)))
}

fn fifteen(GameId { width, height, options, body, .. }: GameId) -> Result<Board, String> {
    let turntable = match options.strip_prefix('t').map(str::parse::<u8>) {
        None if options.is_empty() => None,
        Some(Ok(at @ 1..)) => Some(Square::at(usize::from(at) - 1, width)),
        _ => return Err(format!("{options:?} has no meaning after the size of a Fifteen ID")),
    };
    let cells = cells(body)?;
    if cells.len() != usize::from(width) * usize::from(height) {
        return Err(format!("{} numbers do not fill a {width}×{height} board", cells.len()));
    }
    Board::new(width, &cells, turntable)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only(read(text))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())?;
        if let Some([corner, ..]) = self.turntable() {
            write!(f, "t{}", corner + 1)?;
        }
        let cell = |&tile: &u8| if tile == BLOCKED { "x".into() } else { tile.to_string() };
        write!(f, ":{}", self.cells().iter().map(cell).collect::<Vec<_>>().join(","))
    }
}
