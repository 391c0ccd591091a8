//! The ipuz format, as far as plain crosswords need it.

use puzzlewright_kit::template::Rules;
use puzzlewright_solver::ReadError;
use puzzlewright_solver::crossword::Grid;
use puzzlewright_words::{self as words, Common};
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value, json};

use super::Crossword;

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_CLUE_BYTES: usize = 500;
const DIRECTIONS: [(&str, bool); 2] = [("Across", true), ("Down", false)];

pub fn write(crossword: &Crossword) -> String {
    let (grid, entries) = (&crossword.grid, crossword.entries());
    let letter = |cell: u8| json!(char::from(cell).to_ascii_uppercase());
    let rows = |cells: Vec<Value>| json!(cells.chunks(grid.width.into()).collect::<Vec<_>>());
    let cells = grid.cells.iter().enumerate().map(|(at, &cell)| {
        let number =
            entries.iter().find(|it| it.slot.cells[0] == at).map_or(0, |it| it.slot.number);
        match cell {
            Grid::BLOCK => json!("#"),
            Grid::OPEN => json!(number),
            _ => json!({ "cell": number, "value": letter(cell) }),
        }
    });
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": { "width": grid.width, "height": grid.height() },
        "puzzle": rows(cells.collect()),
    });
    if let Some(words) = &crossword.clued {
        file["solution"] = rows(words.cells.iter().copied().map(letter).collect());
        for (direction, is_across) in DIRECTIONS {
            let entries = entries.iter().filter(|entry| entry.slot.is_across == is_across);
            let clues =
                entries.filter_map(|it| Some(json!([it.slot.number, it.clue.as_ref()?.text()])));
            file["clues"][direction] = clues.collect();
        }
    }
    file.to_string()
}

/// Every crossword in a text, or nothing if the text is not ipuz.
pub fn read(text: &str) -> Option<Vec<Result<Crossword, ReadError>>> {
    let start = text.find('{')?;
    let is_ipuz = ["", "ipuz("].contains(&text[..start].trim_start_matches('\u{feff}').trim());
    let json = is_ipuz.then(|| text[start..].trim_end().trim_end_matches(')'))?;
    let (mut files, mut found) =
        (Deserializer::from_str(json).into_iter::<IgnoredAny>(), Vec::new());
    let first_line = 1 + text[..start].matches('\n').count();
    let (mut line, mut counted) = (first_line, 0);
    loop {
        let begins = json.len() - json[files.byte_offset()..].trim_start().len();
        line += json[counted..begins].matches('\n').count();
        counted = begins;
        found.push(match files.next() {
            Some(Ok(_)) => parse(&json[begins..files.byte_offset()])
                .map_err(|cause| ReadError::new(line, cause)),
            Some(Err(error)) => {
                let cause = format!("this is not valid JSON, at column {}", error.column());
                found.push(Err(ReadError::new(first_line + error.line().max(1) - 1, cause)));
                return Some(found);
            }
            None => return Some(found),
        });
    }
}

fn parse(json: &str) -> Result<Crossword, &'static str> {
    if json.len() > MAX_FILE_BYTES {
        return Err("a crossword may be at most 1 MiB");
    }
    let file: Value =
        serde_json::from_str(json).map_err(|_| "its JSON is nested too deeply, or out of range")?;
    let block = file["block"].as_str().unwrap_or("#");
    let grid = read_grid(&file["puzzle"], block, |cell| &cell["value"])
        .ok_or("`puzzle` must be rows of cells, with one letter in each at most")?;
    grid.check()?;
    let mut crossword = Crossword { grid, clued: None, own_clues: Vec::new() };
    if file["clues"].is_null() && file["solution"].is_null() {
        return Ok(crossword);
    }
    let solution = read_grid(&file["solution"], block, |cell| cell.get("value").unwrap_or(cell))
        .filter(|solution| crossword.grid.leads_to(solution))
        .ok_or("clues need a `solution` that fits the grid, with one letter in each cell")?;
    for (at, slot) in (0..).zip(crossword.grid.slots()) {
        let text =
            read_clue(&file["clues"], slot.is_across, slot.number).ok_or("a word has no clue")?;
        if text.len() > MAX_CLUE_BYTES {
            return Err("a clue may be at most 500 bytes");
        }
        if words::common(&solution.word(&slot)).map(Common::clue).is_none_or(|ours| ours != text) {
            crossword.own_clues.push((at, text.into()));
        }
    }
    crossword.clued = Some(solution);
    crossword.check().map(|()| crossword)
}

fn read_grid(rows: &Value, block: &str, letter: impl Fn(&Value) -> &Value) -> Option<Grid> {
    let rows: Vec<&Vec<Value>> =
        rows.as_array()?.iter().map(Value::as_array).collect::<Option<_>>()?;
    let width = u8::try_from(rows.first()?.len()).ok()?;
    let cell = |cell: &Value| {
        if cell.is_null() || cell.get("cell").unwrap_or(cell) == block {
            return Some(Grid::BLOCK);
        }
        match words::normalise(letter(cell).as_str().unwrap_or_default()).as_bytes() {
            [] => Some(Grid::OPEN),
            &[letter] => Some(letter),
            _ => None,
        }
    };
    let cells = rows.iter().flat_map(|row| row.iter().map(cell)).collect::<Option<_>>()?;
    rows.iter().all(|row| row.len() == usize::from(width)).then_some(Grid { width, cells })
}

fn read_clue(clues: &Value, is_across: bool, number: u16) -> Option<&str> {
    // A direction may carry a label for display, as in `Across:Horizontal`.
    let is_wanted =
        |key: &str| DIRECTIONS.iter().any(|it| it.1 == is_across && key.starts_with(it.0));
    let (_, list) = clues.as_object()?.iter().find(|(key, _)| is_wanted(key))?;
    list.as_array()?.iter().find_map(|clue| {
        let (label, text) =
            (clue.get(0).or(clue.get("number"))?, clue.get(1).or(clue.get("clue"))?);
        let label = label.as_f64().or_else(|| label.as_str()?.parse().ok())?;
        text.as_str().filter(|_| label == f64::from(number))
    })
}
