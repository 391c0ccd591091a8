//! Reads Sudoku files as people have them.
//!
//! A line holds whole puzzles if its fields do, whatever id, rating or solution stands beside
//! them. Otherwise it may be a row of a grid, a rule between rows, or a title.

mod other_kinds;
mod solo;

use super::{Grid, Size};
use crate::ReadError;
use crate::classics::reading::{DELIMITERS, exported_number, has_one_bad_field, table_lines};
use crate::classics::{game_id, xml};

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
    if let Some(games) = xml::read(text, "opensudoku", "game", open_sudoku) {
        return games;
    }
    let start = text.trim_start_matches('\u{feff}').trim_start();
    if start.trim_start_matches("ipuz(").starts_with('{') && text.contains("ipuz.org") {
        return vec![Err(ReadError::new(1, "this is ipuz, in which only crosswords can be read"))];
    }
    let (mut reader, lines) = (Reader::default(), Vec::from_iter(table_lines(text)));
    let mut rest = &lines[..];
    while !rest.is_empty() {
        rest = &rest[reader.take_some(rest)..];
    }
    reader.end_rows();
    reader.found
}

fn open_sudoku(game: xml::Record) -> Result<Grid, ReadError> {
    let data = game.attributes.iter().find(|(name, _)| *name == "data");
    let grid = match data.map(|(_, data)| data.trim()) {
        None => Err("this game has no `data`".into()),
        Some(data) if data.contains('|') => {
            Err("this is an OpenSudoku game in progress; export the puzzles alone".into())
        }
        // An editor may have wrapped the attribute.
        Some(data) => field(&data.replace(['\r', '\n'], "")),
    };
    grid.map_err(|cause| ReadError::new(game.line, cause))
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
    /// Takes the first of `lines`, or all of a grid of another kind, and says how many that was.
    fn take_some(&mut self, lines: &[(usize, &str)]) -> usize {
        let (number, line) = lines[0];
        let is_between_grids = self.rows.len().is_multiple_of(side(&self.rows));
        // Large packs are all one-line 9×9 puzzles, which need not be looked at twice.
        let is_plain = line.len() == 81 && !line.contains(' ');
        if is_between_grids
            && !is_plain
            && !self.skipping
            && let Some((cause, taken)) = other_kinds::in_rows(lines)
        {
            self.end_rows();
            self.found.push(Err(ReadError::new(number, cause)));
            return taken;
        }
        self.take(number, line);
        1
    }

    fn take(&mut self, number: usize, line: &str) {
        if line.starts_with('[') && line.ends_with(']') && line.contains(char::is_alphabetic) {
            self.end_rows();
            self.skipping = ["[state]", "[pencilmarks]"].contains(&&*line.to_ascii_lowercase());
        } else if self.skipping || is_rule(line) {
            // Neither ends a grid.
        } else if let Some(grid) = one_field(line).or_else(|| solo_id(line)) {
            self.add(number, [grid]);
        } else if let Some(grids) = whole_puzzles(line) {
            self.add(number, grids);
        } else if let Some(row) = cells(line).filter(|row| !is_caption(line, row)) {
            self.rows.push((number, row));
            self.bare_rows.extend(
                (!line.contains(|symbol: char| !DELIMITERS.contains(&symbol))).then_some(number),
            );
        } else if is_bad_row(line)
            || !self.rows.is_empty() && line.contains(char::is_alphabetic) && is_mostly_cells(line)
        {
            // A row with a stray letter. Counting it keeps the grids after it in step.
            self.rows.push((number, Vec::new()));
        } else {
            self.end_rows();
        }
    }

    fn add(&mut self, line: usize, grids: impl IntoIterator<Item = Result<Grid, String>>) {
        self.end_rows();
        let located = |grid: Result<_, _>| grid.map_err(|cause| ReadError::new(line, cause));
        self.found.extend(grids.into_iter().map(located));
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

/// A spreadsheet's row of the right length, in which one cell holds something else.
fn is_bad_row(line: &str) -> bool {
    let is_cell = |field: &str| matches!(field.as_bytes(), &[symbol] if cell(symbol).is_some());
    Size::with_side(line.split(DELIMITERS).count()).is_some() && has_one_bad_field(line, is_cell)
}

/// The cells of a row or a whole puzzle in which numbers are written as floats.
fn exported_cells(line: &str) -> Option<Vec<u8>> {
    let is_delimited = line.contains(DELIMITERS);
    let fields =
        line.split(|it: char| if is_delimited { DELIMITERS.contains(&it) } else { it == ' ' });
    let digit = |field: &str| match field.trim() {
        "" if is_delimited => Some(0),
        number if number.len() == 1 => number.parse().ok(),
        number => exported_number(number).filter(|&digit| digit <= 9),
    };
    let fields = without_padding(fields.collect(), |field| field.trim().is_empty())?;
    fields.into_iter().map(digit).collect()
}

/// The fields of a row or a puzzle, without the empty ones that trailing delimiters add.
fn without_padding<T>(mut fields: Vec<T>, is_empty: impl Fn(&T) -> bool) -> Option<Vec<T>> {
    while !is_whole(fields.len()) {
        fields.pop().filter(&is_empty)?;
    }
    Some(fields)
}

/// Whether so many cells make a row or a puzzle.
fn is_whole(count: usize) -> bool {
    Size::with_side(count).or(Size::with_cells(count)).is_some()
}

/// A line between rows. A bare run of dashes as long as a row is a row of blanks.
fn is_rule(line: &str) -> bool {
    let drawn =
        |symbol| "-=+|!*.:' \t".contains(symbol) || ('\u{2500}'..='\u{257F}').contains(&symbol);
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

    let joined = fields.concat();
    match without_padding(fields, Vec::is_empty) {
        Some(fields) if fields.iter().all(|field| field.len() <= 1) => {
            Some(fields.iter().map(|field| field.first().copied().unwrap_or(0)).collect())
        }
        _ => Some(joined),
    }
}

/// A line's Solo ID. After a lone number and a colon there may also be a title or a plain puzzle.
fn solo_id(line: &str) -> Option<Result<Grid, String>> {
    let id = match game_id::find(line)? {
        Ok(id) => id,
        Err(seed) => return Some(Err(seed)),
    };
    let body = id.body.split(is_separator).next()?;
    let is_solo = !line.contains(": ") && body.contains(|it| matches!(it, 'a'..='z' | '_'));
    (!id.is_abridged || is_solo && one_field(body).is_none()).then(|| solo::parse(id))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|\"'[]<>=&".contains(symbol)
}

/// The puzzles that a line holds by itself, or what is wrong with what was meant as one.
fn whole_puzzles(line: &str) -> Option<Vec<Result<Grid, String>>> {
    // An id can look like a small puzzle, so only the fields near the longest in length count.
    let fields = line.split(is_separator).filter(|text| is_meant_as_puzzle(text));
    let longest = fields.clone().map(str::len).max().unwrap_or(0);
    let mut fields: Vec<&str> = fields.filter(|text| text.len() >= longest - longest / 8).collect();
    // Beside a puzzle, a field without blanks is its solution.
    let has_blank = |text: &&str| text.bytes().any(|symbol| cell(symbol) == Some(0));
    if fields.iter().any(has_blank) {
        fields.retain(has_blank);
    }
    let grids: Vec<_> = fields.into_iter().map(field).collect();
    if !grids.iter().any(Result::is_ok)
        && let Some(cells) = cells(line).filter(|cells| cells.len() > 12)
        && (grids.is_empty() || is_whole(cells.len()))
    {
        return Some(vec![Grid::from_digits(&cells)]);
    }
    Some(grids).filter(|grids| !grids.is_empty())
}

fn is_meant_as_puzzle(text: &str) -> bool {
    text.len() > 14
        && (is_mostly_cells(text) && !text.contains(['/', '+'])
            || one_field(text).is_some()
            || other_kinds::in_field(text).is_some())
}

/// The puzzle in a field that is meant as one.
fn field(text: &str) -> Result<Grid, String> {
    one_field(text).unwrap_or_else(|| {
        let stray = text.chars().find(|&symbol| symbol.try_into().ok().and_then(cell).is_none());
        Err(other_kinds::in_field(text).unwrap_or_else(|| match stray {
            Some(stray) => format!("{stray:?} is neither a digit nor a blank"),
            None => format!("a Sudoku has 16, 36 or 81 cells, not {}", text.len()),
        }))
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
