//! `.non` files, and packs of them with `====` between.

use super::pattern::runs;
use super::{MAX_SIDE, Nonogram};
use crate::{Fuel, ReadError, numbered_lines};

/// For choosing the givens of a picture that comes without clues: under a second.
const PICTURE_FUEL: u64 = 20_000_000;
const PADDING: [char; 6] = [' ', '\t', '"', ',', ';', '\u{a0}'];
const DIVIDER: &str = "====";
/// Lines without any of these hold no puzzle.
const SHAPING_KEYS: [&str; 4] = ["width", "height", "rows", "columns"];

type Line<'a> = (usize, &'a str);

/// A key, the rest of its line, and the lines up to the next key.
struct Entry<'a> {
    line: usize,
    key: String,
    value: &'a str,
    below: &'a [Line<'a>],
}

pub fn read(text: &str) -> Vec<Result<Nonogram, ReadError>> {
    let lines = numbered_lines(text).map(|(number, line)| (number, line.trim_matches(PADDING)));
    let lines: Vec<Line> = lines.filter(|(_, line)| !is_remark(line)).collect();
    lines.split(|(_, line)| line.starts_with(DIVIDER)).flat_map(files).map(File::puzzle).collect()
}

/// A comment, a credit, a date or a rule: a line that is neither a key nor a try at a clue.
fn is_remark(line: &str) -> bool {
    let has_word = line.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > 1);
    let is_date = line.split(['-', '.', '/']).map(str::len).eq([4, 2, 2]);
    let is_rule = line.len() > 2 && !line.contains(char::is_alphanumeric);
    !line.starts_with(char::is_alphabetic)
        && !line.starts_with(DIVIDER)
        && (line.starts_with('#') || has_word || is_date || is_rule)
}

/// The puzzles in `lines`. A key that comes again begins the next, as when files are joined.
fn files<'a>(lines: &'a [Line<'a>]) -> Vec<File<'a>> {
    let (mut files, mut file, mut keys) = (Vec::new(), File(Vec::new()), Vec::new());
    for lines in lines.chunk_by(|_, (_, next)| !next.starts_with(char::is_alphabetic)) {
        let (line, text) = lines[0];
        let value = text.trim_start_matches(|it: char| it.is_alphabetic() || "-_".contains(it));
        let key = text[..text.len() - value.len()].to_lowercase();
        let value = value.trim_start_matches([':', '=', ' ']).trim_matches(PADDING);
        if let Some(shaping) = SHAPING_KEYS.into_iter().find(|it| *it == key) {
            // A sentence may happen to begin with a key.
            if value.starts_with(char::is_alphabetic) && value.contains(' ') {
                continue;
            }
            if keys.contains(&shaping) {
                files.push(std::mem::replace(&mut file, File(Vec::new())));
                keys.clear();
            }
            keys.push(shaping);
        }
        file.0.push(Entry { line, key, value, below: &lines[1..] });
    }
    files.extend((!keys.is_empty()).then_some(file));
    files
}

struct File<'a>(Vec<Entry<'a>>);

impl<'a> File<'a> {
    fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.0.iter().rfind(|entry| entry.key == key)
    }

    fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::new(self.0[0].line, cause)
    }

    fn puzzle(self) -> Result<Nonogram, ReadError> {
        if let Some(colour) = self.get("color").or(self.get("colour")) {
            return Err(ReadError::new(
                colour.line,
                "this is a colour nonogram, and only black and white ones can be read",
            ));
        }
        let (width, height) = (self.side("width", "columns")?, self.side("height", "rows")?);
        if let (Some(goal), None, None) = (self.get("goal"), self.get("rows"), self.get("columns"))
        {
            return from_picture(width, height, goal.value)
                .map_err(|cause| ReadError::new(goal.line, cause));
        }
        let lines =
            [self.clues("columns", width, height)?, self.clues("rows", height, width)?].concat();
        Nonogram::new(width, height, lines).map_err(|cause| self.error(cause))
    }

    /// A side as it is stated, or else as its clues imply.
    fn side(&self, key: &str, clues: &str) -> Result<u8, ReadError> {
        let (line, side) = match (self.get(key), self.get(clues)) {
            (Some(stated), _) => (stated.line, stated.value.parse().ok()),
            (None, Some(clues)) => {
                (clues.line, u8::try_from(without_blank_end(clues.below).len()).ok())
            }
            (None, None) => return Err(self.error(format!("`{key}` is missing"))),
        };
        side.filter(|side| (1..=MAX_SIDE).contains(side))
            .ok_or_else(|| ReadError::new(line, format!("the {key} must be from 1 to {MAX_SIDE}")))
    }

    fn clues(&self, key: &str, count: u8, length: u8) -> Result<Vec<Vec<u8>>, ReadError> {
        let entry = self.get(key).ok_or_else(|| self.error(format!("`{key}` is missing")))?;
        let count = usize::from(count);
        let written: Vec<Line> =
            entry.below.iter().copied().filter(|(_, line)| !line.is_empty()).collect();
        // A blank line is an empty clue, unless the others are enough without it.
        let lines = match entry.below.get(..count) {
            _ if written.len() == count => &written,
            Some(lines) if without_blank_end(entry.below).len() <= count => lines,
            _ => {
                return Err(ReadError::new(
                    entry.line,
                    format!(
                        "there should be {count} {key}, but {} follow",
                        without_blank_end(entry.below).len()
                    ),
                ));
            }
        };
        lines
            .iter()
            .map(|&(number, line)| {
                clue(line, length).map_err(|cause| ReadError::new(number, cause))
            })
            .collect()
    }
}

fn clue(line: &str, length: u8) -> Result<Vec<u8>, String> {
    if line.contains(char::is_alphabetic) {
        return Err("a letter in a clue makes this a colour nonogram, and only black and white ones can be read".into());
    }
    let runs = runs(line, &PADDING)?;
    let cells: usize = runs.iter().filter(|&&run| run > 0).map(|&run| usize::from(run) + 1).sum();
    if cells <= usize::from(length) + 1 {
        Ok(runs)
    } else {
        Err(format!("these runs do not fit in {length} cells"))
    }
}

fn without_blank_end<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    &lines[..lines.iter().rposition(|(_, line)| !line.is_empty()).map_or(0, |last| last + 1)]
}

fn from_picture(width: u8, height: u8, goal: &str) -> Result<Nonogram, String> {
    let cell = |symbol: char| {
        symbol
            .to_digit(2)
            .map(|bit| bit as u8)
            .ok_or(format!("{symbol:?} in the goal is neither 0 nor 1"))
    };
    let picture = goal.chars().map(cell).collect::<Result<Vec<u8>, _>>()?;
    let (mut puzzle, fuel) =
        (Nonogram::of_picture(width, height, &picture)?, &mut Fuel::new(PICTURE_FUEL));
    puzzle.make_fair(&picture, 0, |open| open / 2, fuel);
    if fuel.left() > 0 {
        Ok(puzzle)
    } else {
        Err("the picture is too speckled to make a puzzle of".into())
    }
}
