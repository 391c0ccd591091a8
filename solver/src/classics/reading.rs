//! What every puzzle reader shares.

use crate::classics::game_id;

/// Taken for comments, these would turn the rest of their row into blanks.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// What a spreadsheet may put between the cells of a row.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Why some text is not a puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ReadError {
    /// An error on `line`. A cause that quotes a long stretch of the file is cut short.
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: format!("{:.300}", cause.to_string()) }
    }

    /// The one puzzle among what a reader found.
    pub fn only<T>(found: Vec<Result<T, Self>>) -> Result<T, Self> {
        let mut puzzles = found.into_iter().collect::<Result<Vec<T>, Self>>()?;
        match puzzles.pop() {
            Some(only) if puzzles.is_empty() => Ok(only),
            Some(_) => Err(Self::new(1, "there are several puzzles here; give one")),
            None => Err(Self::new(1, "there is no puzzle here")),
        }
    }
}

/// A small whole number as a data frame saves it: `4.0`, or `4.00e+00`.
pub fn exported_number(field: &str) -> Option<u8> {
    let is_float = field.starts_with(|symbol: char| symbol.is_ascii_digit())
        && field.ends_with(|symbol: char| symbol.is_ascii_digit())
        && field.contains(['.', 'e', 'E']);
    let number: f64 = field.parse().ok().filter(|_| is_float)?;
    Some(number as u8).filter(|&whole| f64::from(whole) == number)
}

/// Whether a spreadsheet's row has several cells, and one field that holds something else, such as `n/a`.
pub fn has_one_bad_field(line: &str, is_cell: impl Fn(&str) -> bool) -> bool {
    let fields = || line.split(DELIMITERS).map(str::trim).filter(|field| !field.is_empty());
    let good = fields().filter(|field| is_cell(field)).count();
    good > 1 && fields().count() == good + 1
}

/// Each line with its number, however the lines end.
///
/// ```
/// assert!(puzzlewright_solver::numbered_lines("a\r\nb\rc").eq([(1, "a"), (2, "b"), (3, "c")]));
/// ```
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')))
}

/// Each line's number and trimmed text, without blank lines and `#` or `//` comments.
///
/// ```
/// let lines = puzzlewright_solver::content_lines("# 2027-03-28\n\n 1 2 3 # top\r\n");
/// assert!(lines.eq([(3, "1 2 3")]));
/// ```
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered_lines(text).filter_map(|(number, line)| Some((number, content(line)?)))
}

/// A line without its comment and the space around it, if that leaves anything.
fn content(line: &str) -> Option<&str> {
    Some(uncommented(line).trim()).filter(|content| !content.is_empty())
}

fn uncommented(line: &str) -> &str {
    let is_cell = |at: usize| SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_cell(at));
    let before = &line[..comment.unwrap_or(line.len())];
    if before.trim_start().starts_with("//") { "" } else { before }
}

/// Like [`content_lines`], for a grid from a spreadsheet: where tabs part the cells, one at either
/// end of a row is an empty cell, and stays. So does a `#` that is no comment, as in `3x3#12345`.
pub fn table_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered_lines(text).filter_map(|(number, line)| {
        if line.contains('#')
            && game_id::find(line).is_some_and(|id| !id.is_ok_and(|id| id.is_abridged))
        {
            return Some((number, line.trim()));
        }
        let row = uncommented(line).trim_matches(' ');
        let fewest_tabs = if row.trim().is_empty() { 3 } else { 2 };
        let is_tabbed = row.matches('\t').count() >= fewest_tabs && !row.contains([',', ';']);
        Some((number, if is_tabbed { row } else { content(line)? }))
    })
}
