//! Reads Sudoku files as people have them.
//!
//! A line is a whole puzzle if one of its fields is, whatever id, rating or solution stands beside
//! it. Otherwise it may be a row of a grid, a rule between rows, or a title.

use super::{Grid, Size};
use crate::reading::exported_number;
use crate::{ReadError, content_lines};

/// Every puzzle in `text`, in order. A bad one is an error in its place, and loses no other.
///
/// ```
/// use puzzlewright_solver::sudoku;
///
/// let found = sudoku::read("Two small ones\n1.|.4\n..|1.\n--+--\n.1|..\n4.|.1\n\n2x2:1b4b1b1b4b1");
/// assert_eq!(found.len(), 2);
/// assert_eq!(found[0], found[1]);
/// ```
pub fn read(text: &str) -> Vec<Result<Grid, ReadError>> {
    let mut reader = Reader::default();
    for (number, line) in content_lines(text) {
        reader.take(number, line);
    }
    reader.end_rows();
    reader.found
}

/// A row's line number and cells.
type Row = (usize, Vec<u8>);

#[derive(Default)]
struct Reader {
    found: Vec<Result<Grid, ReadError>>,
    /// The rows since the last line that was something else.
    rows: Vec<Row>,
    /// The lines among those rows that hold only delimiters.
    bare_rows: Vec<usize>,
    /// Inside a section of an `.sdk` file that holds a player's progress.
    skipping: bool,
}

impl Reader {
    fn take(&mut self, number: usize, line: &str) {
        if line.starts_with('[') && line.ends_with(']') && line.contains(char::is_alphabetic) {
            self.end_rows();
            self.skipping = ["[state]", "[pencilmarks]"].contains(&&*line.to_ascii_lowercase());
        } else if self.skipping || is_rule(line) {
            // Neither ends a grid.
        } else if let Some(puzzle) = whole_puzzle(line) {
            self.end_rows();
            self.found.push(puzzle.map_err(|cause| ReadError::new(number, cause)));
        } else if let Some(row) = cells(line).filter(|row| !is_caption(line, row)) {
            self.rows.push((number, row));
            self.bare_rows.extend(
                (!line.contains(|symbol: char| !DELIMITERS.contains(&symbol))).then_some(number),
            );
        } else if has_one_bad_field(line)
            || !self.rows.is_empty() && line.contains(char::is_alphabetic) && is_mostly_cells(line)
        {
            // A row with a stray letter. Counting it keeps the grids after it in step.
            self.rows.push((number, Vec::new()));
        } else {
            self.end_rows();
        }
    }

    /// A gap between rows may part two bands or two grids. Blocks are joined while they fit in one
    /// grid, so a grid that lacks a row never borrows one from the next.
    fn end_rows(&mut self) {
        let (mut rows, bare) =
            (std::mem::take(&mut self.rows), std::mem::take(&mut self.bare_rows));
        // A spreadsheet saves a row of blanks and a spacer alike. If the rows do not add up to whole
        // grids, they are spacers.
        if rows.len().checked_rem(side(&rows)) != Some(0) {
            rows.retain(|(line, _)| bare.binary_search(line).is_err());
        }
        let (mut start, mut end) = (0, 0);
        for block in rows.chunk_by(|above, below| below.0 == above.0 + 1) {
            if start < end && end + block.len() - start > side(&rows[start..end]) {
                self.found.push(grid(&rows[start..end]));
                start = end;
            }
            end += block.len();
            let side = side(&rows[start..end]);
            if side > 0 && (end - start) % side == 0 {
                self.found.extend(rows[start..end].chunks(side).map(grid));
                start = end;
            }
        }
        self.found.extend((start < end).then(|| grid(&rows[start..])));
    }
}

/// The length that most of the first rows have.
fn side(rows: &[Row]) -> usize {
    let lengths = rows.iter().take(9).map(|(_, row)| row.len());
    let votes = |length: &usize| lengths.clone().filter(|other| other == length).count();
    lengths.clone().max_by_key(votes).unwrap_or(0)
}

fn grid(rows: &[Row]) -> Result<Grid, ReadError> {
    let (side, first_line) = (side(rows), rows.first().map_or(1, |(line, _)| *line));
    if let Some((line, _)) = rows.iter().find(|(_, row)| row.len() != side) {
        return Err(ReadError::new(*line, format!("this row is not {side} digits and blanks")));
    }
    let digits: Vec<u8> = rows.iter().flat_map(|(_, row)| row).copied().collect();
    let grid = match Size::with_side(side) {
        None => Err(format!("{side} cells make neither a row (4, 6, 9) nor a Sudoku (16, 36, 81)")),
        Some(_) if rows.len() != side => {
            Err(format!("the grid that starts here has {} rows, not {side}", rows.len()))
        }
        Some(_) => Grid::from_digits(&digits),
    };
    grid.map_err(|cause| ReadError::new(first_line, cause))
}

/// A date, or a number too short for a row, such as a version.
fn is_caption(line: &str, cells: &[u8]) -> bool {
    cells.len() < 4 || line.split(['-', '.']).map(str::len).eq([4, 2, 2])
}

const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn cell(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'.' | b'_' | b'*' | b'-' | b'x' | b'X' | b'?' => Some(0),
        _ => None,
    }
}

fn is_mostly_cells(text: &str) -> bool {
    let strays = text.chars().filter(|symbol| symbol.is_alphabetic()).count();
    strays * 5 < text.chars().filter(|symbol| !symbol.is_whitespace()).count()
}

/// A spreadsheet's row in which one cell holds something else, such as `n/a`.
fn has_one_bad_field(line: &str) -> bool {
    let fields = || line.split(DELIMITERS);
    let is_cell =
        |field: &&str| matches!(field.trim().as_bytes(), &[symbol] if cell(symbol).is_some());
    let filled = || fields().filter(|field| !field.trim().is_empty());
    let good = filled().filter(is_cell).count();
    Size::with_side(fields().count()).is_some() && good > 1 && filled().count() == good + 1
}

/// The cells of a row or a whole puzzle in which every number is written as a float.
fn exported_cells(line: &str) -> Option<Vec<u8>> {
    let is_delimited = line.contains(DELIMITERS);
    let fields =
        line.split(|it: char| if is_delimited { DELIMITERS.contains(&it) } else { it == ' ' });
    let digit = |field: &str| match field.trim() {
        "" if is_delimited => Some(0),
        number => exported_number(number).filter(|&digit| digit <= 9),
    };
    fields.map(digit).collect::<Option<Vec<u8>>>().filter(|cells| is_whole(cells.len()))
}

/// Whether so many cells make a row or a puzzle.
fn is_whole(count: usize) -> bool {
    Size::with_side(count).or(Size::with_cells(count)).is_some()
}

/// A line between rows. A bare run of dashes as long as a row is a row of blanks.
fn is_rule(line: &str) -> bool {
    let drawn =
        |symbol| "-=+|!*.:' ".contains(symbol) || ('\u{2500}'..='\u{257F}').contains(&symbol);
    let is_blank_row =
        || line.len() == line.matches('-').count() && Size::with_side(line.len()).is_some();
    line.chars().all(drawn)
        && (line.contains(['+', '=', '─', '━', '═']) || line.contains("--") && !is_blank_row())
}

/// The cells of a line that holds nothing else. Between delimiters, an empty field is a blank.
fn cells(line: &str) -> Option<Vec<u8>> {
    if let exported @ Some(_) = exported_cells(line) {
        return exported;
    }
    let decoration = |symbol: char| symbol.is_whitespace() || "|!\"'[]│┃║".contains(symbol);
    let symbols = |text: &str| -> Option<Vec<u8>> {
        let kept = text.chars().filter(|&symbol| !decoration(symbol));
        kept.map(|symbol| cell(symbol.try_into().ok()?)).collect()
    };
    let fields: Vec<Vec<u8>> = line.split(DELIMITERS).map(symbols).collect::<Option<_>>()?;

    if is_whole(fields.len()) && fields.iter().all(|field| field.len() <= 1) {
        return Some(fields.iter().map(|field| field.first().copied().unwrap_or(0)).collect());
    }
    Some(fields.concat())
}

/// The puzzle that a line holds by itself, or what is wrong with what was meant as one.
fn whole_puzzle(line: &str) -> Option<Result<Grid, String>> {
    if let Some(grid) = one_field(line) {
        return Some(grid);
    }
    let fields = line.split(|symbol: char| symbol.is_whitespace() || ",;|\"'".contains(symbol));
    // An id can look like a small puzzle, so the longest field wins; a solution comes later.
    let longest = fields.rev().max_by_key(|field| field.len())?;
    if let Some((kind, description)) = longest.split_once(':')
        && kind.starts_with(|symbol: char| symbol.is_ascii_digit())
        && kind.contains('x')
    {
        return Some(solo(kind, description));
    }
    let longest = longest.rsplit(':').next()?;
    one_field(longest)
        .or_else(|| Some(Grid::from_digits(&cells(line).filter(|cells| cells.len() > 12)?)))
        .or_else(|| {
            let stray =
                longest.chars().find(|&symbol| symbol.try_into().ok().and_then(cell).is_none());
            let cause = match stray {
                Some(stray) => format!("{stray:?} is neither a digit nor a blank"),
                None => format!("a Sudoku has 16, 36 or 81 cells, not {}", longest.len()),
            };
            (longest.len() > 14 && is_mostly_cells(longest) && !longest.contains(['/', '+']))
                .then_some(Err(cause))
        })
}

fn one_field(field: &str) -> Option<Result<Grid, String>> {
    let mut digits = [0; 81];
    let digits = &mut digits[..Size::with_cells(field.len())?.cells()];
    for (digit, symbol) in digits.iter_mut().zip(field.bytes()) {
        *digit = cell(symbol).unwrap_or(u8::MAX);
    }
    (!digits.contains(&u8::MAX)).then(|| Grid::from_digits(digits))
}

/// A Solo game ID, in which `a` to `z` stand for runs of blanks.
fn solo(kind: &str, description: &str) -> Result<Grid, String> {
    let (shape, options) = kind.split_at_checked(3).unwrap_or((kind, ""));
    let is_variant =
        options.starts_with(|symbol: char| symbol.is_ascii_digit() || "xjk".contains(symbol));
    if !["2x2", "2x3", "3x3"].contains(&shape) || is_variant {
        return Err(format!("Solo's `{kind}` is not a plain 2x2, 2x3 or 3x3 Sudoku"));
    }
    let mut digits = Vec::new();
    for symbol in description.chars().take(200) {
        match symbol {
            'a'..='z' => digits.resize(digits.len() + usize::from(symbol as u8 - b'a') + 1, 0),
            '1'..='9' => digits.push(symbol as u8 - b'0'),
            '_' => {}
            _ => return Err(format!("{symbol:?} has no meaning in a Solo ID")),
        }
    }
    let grid = Grid::from_digits(&digits)?;
    let fits = shape == format!("{}x{}", grid.size().box_height(), grid.size().box_width());
    fits.then_some(grid).ok_or_else(|| format!("{} cells do not make a `{shape}`", digits.len()))
}
