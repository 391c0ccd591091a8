//! Whether a reply contains what a step expects.

use serde_json::Value;

use crate::protocol::{Answer, Reply};

const TOLERANCE: f64 = 1e-6;

/// The first way in which `reply` falls short.
pub fn fault(expected: Option<&Value>, reply: &Reply) -> Option<String> {
    let expected_error = expected.and_then(|expected| expected.get("error"));
    match (&reply.answer, expected_error) {
        (Answer::Error { error }, None) => Some(error.clone()),
        (Answer::Error { .. }, Some(Value::Bool(true))) => None,
        _ => mismatch("", expected?, Some(&reply.to_json())),
    }
}

fn mismatch(path: &str, expected: &Value, found: Option<&Value>) -> Option<String> {
    let is_met = match (expected, found) {
        (Value::Object(fields), Some(Value::Object(found))) => {
            return fields.iter().find_map(|(key, expected)| {
                let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                mismatch(&path, expected, found.get(&key.to_lowercase()))
            });
        }
        // An empty list would otherwise be met by anything.
        (Value::Array(items), Some(Value::Array(found))) if !items.is_empty() => {
            let mut rest = found.iter();
            items
                .iter()
                .all(|item| rest.any(|candidate| mismatch(path, item, Some(candidate)).is_none()))
        }
        (Value::Number(one), Some(Value::Number(other))) => one
            .as_f64()
            .zip(other.as_f64())
            .is_some_and(|(one, other)| (one - other).abs() <= TOLERANCE),
        _ => Some(expected) == found,
    };
    let found = || found.map_or("missing".into(), |found| format!("{:.400}", found.to_string()));
    (!is_met).then(|| format!("expected `{path}` to be {expected}, but it is {}", found()))
}
