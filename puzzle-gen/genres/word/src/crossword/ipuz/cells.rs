//! The `puzzle` and `solution` of an ipuz file.

use puzzlewright_solver::crossword::Grid;
use serde_json::Value;

use super::{items, label};
use puzzlewright_words as words;

/// The end of Unicode's Latin letters, whose accents an answer may leave off.
const LAST_LATIN: char = '\u{24f}';

/// The blocks and given letters, and the number that the file prints in each cell.
pub fn puzzle(file: &Value) -> Result<(Grid, Vec<Option<String>>), String> {
    let grid = grid(file, "puzzle", |cell| &cell["value"])?;
    let size = [("width", grid.width.into()), ("height", grid.height())];
    let differs = |(key, side): (&str, usize)| {
        label(&file["dimensions"][key]).is_some_and(|stated| stated != side.to_string())
    };
    if size.into_iter().any(differs) {
        return Err("`puzzle` is not the size that `dimensions` says".into());
    }
    grid.check()?;
    let cells = || items(&file["puzzle"]).iter().flat_map(items);
    if cells().enumerate().any(|(at, cell)| parts_a_word(bars(file, cell), at, &grid)) {
        return Err("a barred crossword cannot be read, only one with blocks".into());
    }
    let number = |cell| label(own(cell)).filter(|number| !is_empty(file, number));
    let numbers =
        cells().zip(&grid.cells).map(|(cell, &it)| number(cell).filter(|_| it != Grid::BLOCK));
    let numbers = numbers.collect();
    Ok((grid, numbers))
}

/// `puzzle`, with as many of its letters as the file tells.
pub fn solution(file: &Value, puzzle: &Grid) -> Result<Grid, String> {
    if items(&file["solution"]).is_empty() {
        return Ok(puzzle.clone());
    }
    let mut solution = grid(file, "solution", |cell| cell.get("value").unwrap_or(cell))?;
    for (cell, &given) in solution.cells.iter_mut().zip(&puzzle.cells) {
        if *cell == Grid::OPEN {
            *cell = given;
        }
    }
    let fits = puzzle.leads_to(&solution);
    Ok(fits
        .then_some(solution)
        .ok_or("`solution` does not fit the blocks and letters of `puzzle`")?)
}

fn grid(file: &Value, key: &str, content: fn(&Value) -> &Value) -> Result<Grid, String> {
    let rows = items(&file[key]);
    let width = rows.first().map_or(0, |row| items(row).len());
    if width == 0 || rows.iter().any(|row| items(row).len() != width) {
        return Err(format!("`{key}` must be rows of cells, all of one length"));
    }
    if width.max(rows.len()) > Grid::MAX_SIDE {
        return Err(format!("a grid has at most {} cells on a side", Grid::MAX_SIDE));
    }
    let block = label(&file["block"]).unwrap_or("#".into());
    let is_block = |value: &Value| label(value).is_some_and(|text| text == block);
    let cell = |cell: &Value| match own(cell).is_null()
        || is_block(own(cell))
        || is_block(content(cell))
    {
        true => Ok(Grid::BLOCK),
        false => letter(file, content(cell)),
    };
    let cells = rows.iter().flat_map(items).map(cell).collect::<Result<_, _>>()?;
    Ok(Grid { width: width as u8, cells })
}

/// A cell's number or block, which stands alone or under `cell`.
fn own(cell: &Value) -> &Value {
    cell.get("cell").unwrap_or(cell)
}

fn is_empty(file: &Value, text: &str) -> bool {
    text.is_empty() || text == label(&file["empty"]).as_deref().unwrap_or("0")
}

fn letter(file: &Value, content: &Value) -> Result<u8, String> {
    let text = match items(content) {
        [] if content.get("Across").is_none() => label(content),
        [only] => label(only),
        _ => return Err("a cell with more than one right answer cannot be read".into()),
    };
    let Some(text) = text.filter(|text| !is_empty(file, text)) else { return Ok(Grid::OPEN) };
    let is_latin = text.chars().all(|it| !it.is_alphabetic() || it <= LAST_LATIN);
    match words::normalise(&text).as_bytes() {
        &[letter @ b'a'..=b'z'] if is_latin => Ok(letter),
        _ if text.chars().count() > 1 => Err(Grid::REBUS.into()),
        _ => Err(format!("a cell holds {text:?}, which is no letter from A to Z")),
    }
}

/// The sides of a cell that have a bar. Its style is written out, or named in `styles`.
fn bars<'a>(file: &'a Value, cell: &'a Value) -> &'a str {
    let style = cell["style"].as_str().map_or(&cell["style"], |name| &file["styles"][name]);
    style["barred"].as_str().unwrap_or_default()
}

/// A bar along the edge, or beside a block, changes no word.
fn parts_a_word(bars: &str, at: usize, grid: &Grid) -> bool {
    let width = usize::from(grid.width);
    let is_white = |at: usize| grid.cells.get(at).is_some_and(|&cell| cell != Grid::BLOCK);
    let beyond = |side: char| match side.to_ascii_uppercase() {
        'T' => at.checked_sub(width),
        'B' => Some(at + width),
        'L' => (!at.is_multiple_of(width)).then(|| at - 1),
        'R' => Some(at + 1).filter(|next| !next.is_multiple_of(width)),
        _ => None,
    };
    is_white(at) && bars.chars().filter_map(beyond).any(is_white)
}
