//! What players call things: by a letter, by a direction, or in a list.

use puzzlewright_solver::Direction;
use serde_json::{Map, Value};

use crate::Phrase;

/// The capital for a position counted from 0.
pub fn letter(index: impl Into<usize>) -> char {
    char::from(b'A' + (index.into() % 26) as u8)
}

/// The position that a typed, lower-case letter names, if it is below `count`.
pub fn position(typed: &str, count: usize) -> Option<usize> {
    (0..count).find(|&index| typed.chars().eq([letter(index).to_ascii_lowercase()]))
}

/// The id of an element at a position counted from 0, such as `note1` for the first note.
pub fn numbered(role: &str, position: usize) -> String {
    format!("{role}{}", position + 1)
}

/// A direction as it is said.
pub const fn heading(direction: Direction) -> Phrase {
    match direction {
        Direction::Up => Phrase::new("direction.up", "up"),
        Direction::Right => Phrase::new("direction.right", "right"),
        Direction::Down => Phrase::new("direction.down", "down"),
        Direction::Left => Phrase::new("direction.left", "left"),
    }
}

/// The parts of an answer or a plan, as text.
pub fn written(parts: impl IntoIterator<Item: ToString>) -> String {
    joined(parts, ", ")
}

/// Letters or digits with spaces between, which a screen reader says one at a time.
pub fn spaced(parts: impl IntoIterator<Item: ToString>) -> String {
    joined(parts, " ")
}

/// A table as someone typed it, with its keys in lower case at every depth.
pub fn with_lower_keys(table: Map<String, Value>) -> Map<String, Value> {
    fn within(value: Value) -> Value {
        match value {
            Value::Object(table) => with_lower_keys(table).into(),
            Value::Array(items) => items.into_iter().map(within).collect(),
            other => other,
        }
    }
    table.into_iter().map(|(key, value)| (key.to_lowercase(), within(value))).collect()
}

fn joined(parts: impl IntoIterator<Item: ToString>, between: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(between)
}
