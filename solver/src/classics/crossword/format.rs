//! Grids as rows of `.`, `#` and letters.

use std::fmt;
use std::str::FromStr;

use super::Grid;
use crate::{ReadError, numbered_lines};

/// Every grid in a text. A blank line ends a grid, a line that begins `//` is a comment, and rows
/// may share a line with `/` between them.
///
/// ```
/// let found = puzzlewright_solver::crossword::read("C . .\n. # #\n\n...\n..");
/// assert_eq!(found[0].as_ref().unwrap().to_string(), "C../.##");
/// assert_eq!(found[1].as_ref().unwrap_err().line, 5);
/// ```
pub fn read(text: &str) -> Vec<Result<Grid, ReadError>> {
    let lines = numbered_lines(text).map(|(number, line)| (number, line.trim()));
    let lines: Vec<_> = lines.filter(|(_, line)| !line.starts_with("//")).collect();
    lines
        .split(|(_, line)| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(read_one)
        .collect()
}

fn read_one(lines: &[(usize, &str)]) -> Result<Grid, ReadError> {
    let mut grid = Grid { width: 0, cells: Vec::new() };
    for (number, row) in
        lines.iter().flat_map(|&(number, line)| line.split('/').map(move |it| (number, it)))
    {
        let marks = row.chars().filter(|mark| !mark.is_whitespace()).take(Grid::MAX_SIDE + 1);
        let row = marks
            .map(cell)
            .collect::<Result<Vec<u8>, _>>()
            .map_err(|it| ReadError::new(number, it))?;
        if grid.cells.is_empty() {
            grid.width = row.len() as u8;
        } else if row.len() != usize::from(grid.width) {
            return Err(ReadError::new(
                number,
                format!("this row must have {} cells, as the first has", grid.width),
            ));
        }
        grid.cells.extend(row);
    }
    grid.check().map(|()| grid).map_err(|cause| ReadError::new(lines[0].0, cause))
}

fn cell(mark: char) -> Result<u8, String> {
    match mark {
        '#' => Ok(Grid::BLOCK),
        '.' | '_' | '-' | '?' => Ok(Grid::OPEN),
        'a'..='z' | 'A'..='Z' => Ok(mark.to_ascii_lowercase() as u8),
        _ => Err(format!("{mark:?} is no cell; use `.`, `#` and letters")),
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only(read(text))
    }
}

/// In capitals, with `/` between rows.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<&[u8]> = self.cells.chunks(self.width.max(1).into()).collect();
        f.write_str(&String::from_utf8_lossy(&rows.join(&b'/')).to_ascii_uppercase())
    }
}
