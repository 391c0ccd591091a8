//! Pattern game IDs.
//!
//! Given cells follow a comma. Each letter skips as many cells as it is past `a` and gives the
//! next, painted if it is a capital; `z` only skips.

use std::fmt::{self, Write};

use super::{Nonogram, PAINTED};
use crate::classics::game_id::GameId;

const LONGEST_SKIP: usize = 25;

pub fn parse(id: GameId) -> Result<Nonogram, String> {
    let (clues, givens) = id.body.split_once(',').unwrap_or((id.body, ""));
    let lines = clues.split('/').map(|line| runs(line, &['.']));
    let mut puzzle = Nonogram::new(id.width, id.height, lines.collect::<Result<Vec<_>, _>>()?)?;
    let mut cell = 0;
    for symbol in givens.chars() {
        if !symbol.is_ascii_alphabetic() || cell >= puzzle.cells() {
            return Err(format!("{symbol:?} is out of place among the given cells"));
        }
        let skip = usize::from(symbol.to_ascii_lowercase() as u8 - b'a');
        cell += skip;
        if skip < LONGEST_SKIP && cell < puzzle.cells() {
            puzzle.givens.push((cell as u16, symbol.is_ascii_uppercase().into()));
            cell += 1;
        }
    }
    Ok(puzzle)
}

pub fn runs(line: &str, separators: &[char]) -> Result<Vec<u8>, String> {
    let fields = line.split(separators).map(str::trim).filter(|field| !field.is_empty());
    fields
        .map(|field| field.parse().map_err(|_| format!("{field:?} is not the length of a run")))
        .collect()
}

impl fmt::Display for Nonogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |runs: &[u8]| runs.iter().map(u8::to_string).collect::<Vec<_>>().join(".");
        write!(
            f,
            "{}x{}:{}",
            self.width,
            self.height,
            self.lines().map(line).collect::<Vec<_>>().join("/")
        )?;
        if self.givens.is_empty() {
            return Ok(());
        }
        f.write_char(',')?;
        let mut next = 0;
        let givens = self.givens.iter().map(|&(cell, value)| (usize::from(cell), value == PAINTED));
        for (cell, is_painted) in givens.chain([(self.cells(), false)]) {
            let Some(skip) = cell.checked_sub(next) else { break };
            f.write_str(&"z".repeat(skip / LONGEST_SKIP))?;
            if cell < self.cells() || skip % LONGEST_SKIP > 0 {
                f.write_char(char::from(
                    (skip % LONGEST_SKIP) as u8 + if is_painted { b'A' } else { b'a' },
                ))?;
            }
            next = cell + 1;
        }
        Ok(())
    }
}
