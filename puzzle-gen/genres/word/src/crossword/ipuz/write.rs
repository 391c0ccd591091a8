//! A crossword as ipuz.

use puzzlewright_solver::crossword::Grid;
use puzzlewright_words::capitals;
use serde_json::{Value, json};

use super::super::{CluedSlot, Crossword, letters};
use super::DIRECTIONS;

pub fn write(crossword: &Crossword) -> String {
    let (grid, entries) = (&crossword.grid, crossword.clued_slots());
    let letter = |cell: u8| json!(capitals(&letters::read(&crossword.language, &[cell])));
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
            let clues = entries.filter_map(|CluedSlot { slot, clue }| {
                Some(json!([slot.number, html_escape::encode_text(&clue.as_ref()?.text())]))
            });
            file["clues"][direction] = clues.collect();
        }
    }
    file.to_string()
}
