//! XSB levels, `.sok` packs with run-length rows, and `.slc` packs.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Level, MAX_SIDE, Position, Tile};
use crate::classics::xml;
use crate::{ReadError, numbered_lines};

const SYMBOLS: &str = "#@+$*.-_ pPbB";
const FLOOR: [char; 3] = [' ', '-', '_'];
const RUN_SYMBOLS: &str = "0123456789()|";
/// The most that one line may unfold to: a whole level and its row breaks.
const MAX_UNFOLDED: usize = (MAX_SIDE as usize + 1) * MAX_SIDE as usize;
const MAX_NESTING: usize = 16;

/// Every level in `text`, in order. A bad one is an error in its place, and loses no other.
///
/// ```
/// use puzzlewright_solver::sokoban;
///
/// let found = sokoban::read("Title: One\n#####\n#@$.#\n#####\n\n; Two\n5#|#@$.#|5#\n");
/// assert_eq!(found[0], found[1]);
/// ```
pub fn read(text: &str) -> Vec<Result<Level, ReadError>> {
    xml::read(text, "SokobanLevels", "Level", slc_level).unwrap_or_else(|| read_rows(text))
}

fn slc_level(record: xml::Record) -> Result<Level, ReadError> {
    let lines = record.children.iter().filter(|(_, name, _)| name.eq_ignore_ascii_case("L"));
    let block: Vec<_> = lines.map(|&(line, _, row)| (line, row.trim_end())).collect();
    if let Some(&(line, _)) = block.iter().find(|(_, row)| row.contains('\n')) {
        return Err(ReadError::new(line, "this row runs over several lines"));
    }
    assemble(&rows(&block)?).map_err(|cause| ReadError::new(record.line, cause))
}

fn read_rows(text: &str) -> Vec<Result<Level, ReadError>> {
    let (mut found, mut block, lines) = (Vec::new(), Vec::new(), uncommented(text));
    // Some editors and mailers put a blank line after every line.
    let is_double_spaced = !lines.windows(2).any(|pair| pair.iter().all(|(_, line)| is_row(line)));
    for (at, &(number, line)) in lines.iter().enumerate() {
        let is_mistyped_row =
            !block.is_empty() && line.trim().starts_with('#') && line.ends_with('#');
        let goes_on = if is_row(line) || is_mistyped_row {
            if has_keeper(line)
                && let Some(rows) = whole_start(&block)
            {
                found.extend(level(&block[..rows]));
                block.drain(..rows);
            }
            block.push((number, line));
            !(block.len() == 1 && is_whole(&block))
        } else if is_floor(line) && is_inside_level(&block, &lines[at..]) {
            block.push((number, line));
            true
        } else {
            let is_row_by_row =
                block.len() <= MAX_SIDE.into() && block.iter().all(|(_, line)| !line.contains('|'));
            line.is_empty() && is_double_spaced && is_row_by_row && !is_whole(&block)
        };
        if !goes_on {
            found.extend(level(&std::mem::take(&mut block)));
        }
    }
    found.extend(level(&block));
    found
}

/// The numbered lines, without the text between each `Comment:` and its `Comment-End:`.
fn uncommented(text: &str) -> Vec<(usize, &str)> {
    let (mut lines, mut opened) = (Vec::new(), None);
    for (number, line) in numbered_lines(text) {
        match line.trim().trim_end_matches(':').to_ascii_lowercase().as_str() {
            "comment" => opened = Some(lines.len()),
            "comment-end" | "comment_end" => lines.truncate(opened.take().unwrap_or(lines.len())),
            _ => {}
        }
        lines.push((number, content(line)));
    }
    lines
}

fn is_whole(block: &[(usize, &str)]) -> bool {
    level(block).is_some_and(|level| level.is_ok())
}

/// A row with nothing on it, or else a rule between levels.
fn is_floor(line: &str) -> bool {
    !line.is_empty() && line.trim_matches(FLOOR).is_empty()
}

/// Whether the floor that `rest` begins with has rows above and below, which are not two levels.
fn is_inside_level(above: &[(usize, &str)], rest: &[(usize, &str)]) -> bool {
    let rest = rest.iter().take(MAX_SIDE.into()).skip_while(|(_, line)| is_floor(line));
    let below: Vec<_> = rest.copied().take_while(|(_, line)| is_row(line)).collect();
    let is_level = |rows: &[(usize, &str)]| rows.iter().any(|(_, line)| has_keeper(line));
    (1..MAX_SIDE.into()).contains(&above.len())
        && below.first().is_some_and(|(_, line)| !is_heading(line))
        && !(is_level(above) && is_level(&below))
}

fn has_keeper(line: &str) -> bool {
    line.contains(['@', '+', 'p', 'P'])
}

/// How many rows make a whole level, where the next one follows with no line between them.
fn whole_start(block: &[(usize, &str)]) -> Option<usize> {
    let block = Some(block).filter(|block| block.len() < 2 * usize::from(MAX_SIDE))?;
    let mut keepers = (0..block.len()).filter(|&row| has_keeper(block[row].1));
    let keeper = keepers.next().filter(|_| keepers.next().is_none())?;
    (keeper + 1..=block.len()).find(|&rows| is_whole(&block[..rows]))
}

/// A line without its comment and trailing space.
fn content(line: &str) -> &str {
    line.split_once(';').map_or(line, |(before, _)| before).trim_end()
}

fn is_row(line: &str) -> bool {
    line.contains('#')
        && line.chars().all(|it| SYMBOLS.contains(it) || RUN_SYMBOLS.contains(it) || it == '\t')
}

/// The level in a block of rows. A lone row with no piece in it is a heading, such as `#12`.
fn level(block: &[(usize, &str)]) -> Option<Result<Level, ReadError>> {
    let has_pieces = block.iter().any(|(_, line)| has_keeper(line) || line.contains(['$', '*']));
    let block = &block[block.iter().take_while(|(_, line)| is_heading(line)).count()..];
    let &(first_line, _) = block.first().filter(|_| has_pieces || block.len() > 2)?;
    Some(
        rows(block)
            .and_then(|rows| assemble(&rows).map_err(|cause| ReadError::new(first_line, cause))),
    )
}

fn is_heading(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| rest.trim().parse::<u32>().is_ok())
}

fn rows(block: &[(usize, &str)]) -> Result<Vec<String>, ReadError> {
    let mut rows = Vec::new();
    for &(number, line) in block {
        let unfolded = unfold(line).map_err(|cause| ReadError::new(number, cause))?;
        let parts = unfolded.strip_suffix('|').unwrap_or(&unfolded).split('|');
        rows.extend(parts.map(|row| row.trim_end_matches(FLOOR).to_string()));
        if rows.len() > MAX_SIDE.into() || rows.iter().any(|row| row.len() > MAX_SIDE.into()) {
            return Err(ReadError::new(number, too_big()));
        }
    }
    Ok(rows)
}

fn too_big() -> String {
    format!("a level may be at most {MAX_SIDE} squares along a side")
}

/// Writes out the runs and groups in a line.
fn unfold(line: &str) -> Result<String, String> {
    let (mut text, mut groups, mut count) = (String::new(), Vec::new(), None::<usize>);
    for symbol in line.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some((count.unwrap_or(0) * 10 + digit as usize).min(MAX_UNFOLDED + 1));
            continue;
        }
        let times = count.take().unwrap_or(1);
        let (run, times) = match symbol {
            '(' if groups.len() == MAX_NESTING => {
                return Err(format!("groups may nest {MAX_NESTING} deep at most"));
            }
            '(' => {
                groups.push((text.len(), times));
                continue;
            }
            ')' => {
                let (start, times) = groups.pop().ok_or("a `)` closes no group")?;
                (text.split_off(start), times)
            }
            '\t' => return Err("a tab has no certain width; use spaces".into()),
            _ if symbol == '|' || SYMBOLS.contains(symbol) => (symbol.into(), times),
            _ => return Err(format!("{symbol:?} is no Sokoban symbol")),
        };
        if text.len() + run.len() * times > MAX_UNFOLDED {
            return Err(too_big());
        }
        text.push_str(&run.repeat(times));
    }
    match (groups.is_empty(), count) {
        (true, None) => Ok(text),
        (false, _) => Err("a `(` is never closed".into()),
        (_, Some(_)) => Err("a count has nothing after it to repeat".into()),
    }
}

fn assemble(rows: &[String]) -> Result<Level, String> {
    let is_drawn = |row: &String| !row.is_empty();
    let ends = rows.iter().position(is_drawn).zip(rows.iter().rposition(is_drawn));
    let rows = ends.map(|(first, last)| &rows[first..=last]).ok_or("this level has no rows")?;
    let indent =
        rows.iter().filter_map(|row| row.find(|it| !FLOOR.contains(&it))).min().unwrap_or(0);
    let rows = rows.iter().map(|row| row.get(indent..).unwrap_or_default());
    let width = rows.clone().map(str::len).max().unwrap_or(0);
    let symbols: Vec<u8> = rows.flat_map(|row| format!("{row:width$}").into_bytes()).collect();
    let cells = |wanted: &'static [u8]| {
        (0..).zip(&symbols).filter_map(move |(cell, it)| wanted.contains(it).then_some(cell))
    };
    let keepers: Vec<Cell> = cells(b"@+pP").collect();
    let [keeper] = keepers[..] else {
        return Err(format!("a level needs one keeper (`@`), and this has {}", keepers.len()));
    };
    let tile = |symbol: &u8| match symbol {
        b'#' => Tile::Wall,
        b'.' | b'*' | b'+' | b'B' | b'P' => Tile::Goal,
        _ => Tile::Floor,
    };
    Level::new(
        width as u8,
        symbols.iter().map(tile).collect(),
        Position { keeper, boxes: cells(b"$*bB").collect() },
    )
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only(read(text))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { keeper, boxes } = self.start();
        let symbol = |cell: Cell| {
            let symbols = match self.tile(cell) {
                Tile::Wall => b"###",
                Tile::Floor => b" $@",
                Tile::Goal => b".*+",
            };
            char::from(symbols[if cell == *keeper { 2 } else { boxes.contains(&cell).into() }])
        };
        let symbols: Vec<char> = self.cells().map(symbol).collect();
        let rows = symbols
            .chunks(self.width().into())
            .map(|row| String::from_iter(row).trim_end().to_string())
            // A blank line would end the level.
            .map(|row| if row.is_empty() { "-".into() } else { row });
        f.write_str(&rows.collect::<Vec<_>>().join("\n"))
    }
}
