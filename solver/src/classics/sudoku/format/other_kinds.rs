//! Sudokus that cannot be read, so that each gets one error that names its kind.

use super::{DELIMITERS, cell, is_rule};

const LARGE_SIDES: [usize; 3] = [12, 16, 25];
const CANDIDATES: &str =
    "this is a grid of candidates (pencil marks); give only its digits and blanks";

fn too_large(side: usize) -> String {
    format!("this is a {side}×{side} Sudoku, and only 4×4, 6×6 and 9×9 can be read")
}

/// What a puzzle in one field is, if it is another kind.
pub fn in_field(field: &str) -> Option<String> {
    let cause = match field.len() {
        729 => CANDIDATES.into(),
        cells => too_large(LARGE_SIDES.into_iter().find(|side| side * side == cells)?),
    };
    field.bytes().all(is_symbol).then_some(cause)
}

/// What grid `lines` begin with, if it is another kind, and how many lines it takes.
pub fn in_rows(lines: &[(usize, &str)]) -> Option<(String, usize)> {
    // How many of the first `side` rows pass `is_marked`, if all have `side` cells; and their lines.
    let square = |side: usize, split: fn(&str) -> Vec<&str>, is_marked: fn(&str) -> bool| {
        let mut rows = (1..).zip(lines).take(3 * side).filter(|(_, (_, line))| !is_rule(line));
        (0..side).try_fold((0, 0), |(marked, _), _| {
            let (taken, (_, line)) = rows.next()?;
            let cells = Some(split(line)).filter(|cells| cells.len() == side)?;
            let are_cells = cells.iter().all(|cell| cell.bytes().all(is_symbol));
            are_cells.then(|| (marked + usize::from(cells.into_iter().any(is_marked)), taken))
        })
    };
    let first = lines.first().filter(|(_, line)| line.len() < 200 && !is_rule(line))?.1;
    let are_marks = |cell: &str| cell.len() > 1 && cell.bytes().all(|it| matches!(it, b'1'..=b'9'));
    if let Some((2.., taken)) = square(9, fields, are_marks) {
        return Some((CANDIDATES.into(), taken));
    }
    // Sixteen 4×4 puzzles, one a line, also make a square. They have nothing above 4.
    let is_high =
        |text: &str| text.len() > 1 || text.bytes().any(|it| cell(it).is_none_or(|it| it > 4));
    let side = Some(cells(first).len()).filter(|side| LARGE_SIDES.contains(side))?;
    let (high, taken) = square(side, cells, is_high)?;
    (2 * high > side).then(|| (too_large(side), taken))
}

fn is_symbol(symbol: u8) -> bool {
    symbol.is_ascii_alphanumeric() || cell(symbol).is_some()
}

fn fields(line: &str) -> Vec<&str> {
    match line.contains(DELIMITERS) {
        true => line.split(DELIMITERS).map(|field| field.trim_matches([' ', '"'])).collect(),
        false => {
            line.split([' ', '|', '!', ':', '│', '┃', '║']).filter(|it| !it.is_empty()).collect()
        }
    }
}

/// A row's fields, or if they are too long to be numbers up to 25, their symbols.
fn cells(line: &str) -> Vec<&str> {
    let fields = fields(line);
    match fields.iter().all(|field| field.len() <= 2) {
        true => fields,
        false => fields.into_iter().flat_map(|field| field.matches(|_| true)).collect(),
    }
}
