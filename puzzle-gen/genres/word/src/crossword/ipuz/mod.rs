//! The ipuz format. A crossword that is not plain is refused by name.

mod cells;
mod clues;
mod write;

use puzzlewright_solver::ReadError;
use puzzlewright_solver::crossword::Grid;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};
pub use write::write;

use super::Crossword;

const MAX_FILE_BYTES: usize = 1 << 20;
const DIRECTIONS: [(&str, bool); 2] = [("Across", true), ("Down", false)];
const WRAPPER: &str = "ipuz(";

/// Every crossword in a text, or nothing if the text is not ipuz.
pub fn read(text: &str) -> Option<Vec<Result<Crossword, ReadError>>> {
    let mut rest = at_next_file(text);
    if !rest.starts_with('{') {
        return None;
    }
    let (mut found, mut line, mut counted) = (Vec::new(), 1, 0);
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let length = match values.next() {
            Some(Err(error)) => {
                let lines_before = error.line().saturating_sub(1);
                let cause = format!("this is not valid JSON, at column {}", error.column());
                found.push(Err(ReadError::new(line + lines_before, cause)));
                broken_length(rest, lines_before)
            }
            _ => {
                let crossword = parse(&rest[..values.byte_offset()]);
                found.push(crossword.map_err(|cause| ReadError::new(line, cause)));
                values.byte_offset()
            }
        };
        rest = at_next_file(&rest[length..]);
    }
    Some(found)
}

/// `text` without the end of one wrapper and the start of the next.
fn at_next_file(text: &str) -> &str {
    let text = text.trim_start_matches(|it: char| it.is_whitespace() || ");\u{feff}".contains(it));
    text.strip_prefix(WRAPPER).unwrap_or(text).trim_start()
}

/// A broken file reaches to the next line that begins another, after the lines that made sense.
fn broken_length(text: &str, sound_lines: usize) -> usize {
    let begins_file = |line: &str| {
        line.starts_with(WRAPPER) || line.starts_with('{') && line.contains("ipuz.org")
    };
    let lines = text.split_inclusive('\n').enumerate();
    let broken = lines.take_while(|&(at, line)| at < sound_lines.max(1) || !begins_file(line));
    broken.map(|(_, line)| line.len()).sum()
}

fn parse(json: &str) -> Result<Crossword, String> {
    if json.len() > MAX_FILE_BYTES {
        return Err("a crossword may be at most 1 MiB".into());
    }
    let file: Value =
        serde_json::from_str(json).map_err(|_| "its JSON is nested too deeply, or out of range")?;
    check_kind(&file["kind"])?;
    let (grid, numbers) = cells::puzzle(&file)?;
    let solution = cells::solution(&file, &grid)?;
    let entries = clues::read(&file["clues"], &grid, &numbers)?;
    if entries.iter().all(|entry| entry.text().is_none_or(str::is_empty)) && solution == grid {
        return Ok(Crossword::without_clues(grid));
    }
    let clues = entries.iter().map(clues::Entry::clue).collect::<Result<_, _>>()?;
    let solution = if solution.is_full() { solution } else { with_answers(solution, &entries)? };
    Ok(Crossword::with_clues(grid, solution, clues)?)
}

/// Another site's kind only adds to one of ipuz.org's, and is judged by its cells and clues.
fn check_kind(kinds: &Value) -> Result<(), String> {
    let kinds: Vec<&str> = items(kinds).iter().chain([kinds]).filter_map(Value::as_str).collect();
    let standard: Vec<&str> = kinds
        .iter()
        .filter_map(|kind| kind.split_once("//ipuz.org/")?.1.split('#').next())
        .collect();
    let is_plain = |kind: &str| matches!(kind, "crossword" | "crossword/crypticcrossword");
    let other = match standard.is_empty() {
        true => kinds.first(),
        false => standard.iter().find(|kind| !is_plain(kind)),
    };
    other.map_or(Ok(()), |kind| {
        Err(format!("its kind is `{kind}`, and only plain crosswords can be read"))
    })
}

/// A file without a `solution` may give an `answer` with each clue.
fn with_answers(mut solution: Grid, entries: &[clues::Entry]) -> Result<Grid, &'static str> {
    for (slot, answer) in entries.iter().filter_map(|it| Some((&it.slot, it.answer()?))) {
        let before = solution.clone();
        solution.write(slot, &answer);
        if !before.leads_to(&solution) {
            return Err("its answers do not agree where they cross");
        }
    }
    solution
        .is_full()
        .then_some(solution)
        .ok_or("it has clues, but no whole `solution` to judge them by")
}

/// The items of a list, and none of anything else.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A string or a number as text: files mix `1` and `"1"`.
fn label(value: &Value) -> Option<String> {
    value.as_f64().map(|number| number.to_string()).or_else(|| Some(value.as_str()?.trim().into()))
}
