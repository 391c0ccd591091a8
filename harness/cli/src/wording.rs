//! Answers and events in plain English, for the transcript and the terminal game.

use puzzlewright_engine::protocol::{Answer, Notice, PuzzleView, Request};
use puzzlewright_engine::puzzles::Phrase;
use serde_json::{Value, json};

pub fn moves(view: &PuzzleView) -> Phrase {
    Phrase::new("transcript.moves", "{moves} {moves:move|moves}").with("moves", view.counters.moves)
}

/// What follows a count of moves, if the puzzle has a par.
pub fn against_par(view: &PuzzleView) -> String {
    view.par.map_or(String::new(), |par| format!(", against a par of {par}"))
}

/// What follows a remark or a hint, if it has cost time.
pub fn time_cost(seconds: Option<f64>) -> String {
    seconds.map_or(String::new(), |seconds| format!(" (+{seconds} s)"))
}

/// A JSON value without its quotes, and a dash for none.
pub fn unquoted(value: &Value) -> String {
    match value {
        Value::Null => "–".into(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// A verb and some words, for an answer that has nothing to do with a puzzle.
pub fn tell_answer(answer: &Answer, request: Option<&Request>) -> (&'static str, String) {
    match (answer, request) {
        (Answer::Setting { level, locked: true, .. }, _) => {
            ("level", format!("{level}, and locked there"))
        }
        (Answer::Setting { level, .. }, _) => ("level", level.clone()),
        (Answer::Zone { .. }, Some(Request::Wait { seconds })) => ("wait", format!("{seconds} s")),
        (Answer::Room { pressure_tier, thresholds, .. }, Some(Request::Room { number, .. })) => {
            let zones = thresholds.map_or("no clock".into(), |at| {
                format!(
                    "amber at {} s, red at {} s, critical at {} s",
                    at.amber, at.red, at.critical
                )
            });
            ("room", format!("{number}, at pressure tier {pressure_tier}: {zones}"))
        }
        (Answer::Standing(standing), _) => {
            let badge = if standing.badge { ": Speed Demon!" } else { "" };
            (
                "time",
                format!(
                    "faster than {:.1}% (by {}){badge}",
                    standing.faster_than,
                    unquoted(&json!(standing.basis))
                ),
            )
        }
        (Answer::Delivery(delivery), _) => {
            let price = delivery.coins.map_or("time".into(), |coins| format!("{coins} coins"));
            let voice = delivery
                .companion
                .as_ref()
                .map_or(String::new(), |it| format!(", and {} gives them", it.name));
            ("hints", format!("cost {price}{voice}"))
        }
        (Answer::Theme { theme }, _) => ("theme", theme.clone().unwrap_or("none".into())),
        (Answer::RunStarted { preset, .. }, _) => ("run", format!("begins on {preset}")),
        (Answer::RunEnded { preset, seconds, new_best, .. }, _) => (
            "run",
            format!(
                "ends after {seconds} s on {preset}{}",
                if *new_best { ", a new best" } else { "" }
            ),
        ),
        (Answer::Knobs { knobs, .. }, _) => (
            "knobs",
            knobs
                .iter()
                .map(|it| format!("{} × {:.2}", it.knob.name, it.factor))
                .collect::<Vec<_>>()
                .join(", "),
        ),
        (Answer::Tuned { key, value }, _) => ("tune", format!("{key} is {value}")),
        (Answer::Taken { taken }, Some(Request::Hit { damage })) => {
            ("hit", format!("a blow of {damage} lands as {taken}"))
        }
        (Answer::Health { health }, Some(Request::Spawn { health: base })) => {
            ("spawn", format!("an enemy of {base} health starts with {health}"))
        }
        (Answer::Health { health }, Some(Request::Rescale { health: was, max, new_max })) => {
            ("rescale", format!("{was} of {max} becomes {health} of {new_max}"))
        }
        (Answer::Amount { amount }, Some(Request::Loot { amount: base, .. })) => {
            ("loot", format!("a drop of {base} pays {amount}"))
        }
        _ => {
            let fields = json!(answer).as_object().cloned().unwrap_or_default();
            (
                "now",
                fields
                    .iter()
                    .map(|(key, value)| format!("{key} {}", unquoted(value)))
                    .collect::<Vec<_>>()
                    .join(", "),
            )
        }
    }
}

pub fn tell(notice: &Notice) -> String {
    match notice {
        Notice::Zone { zone } => format!("The clock turns {}.", unquoted(&json!(zone))),
        Notice::Offer { text } | Notice::Quest { text, .. } => text.to_string(),
        Notice::Lore { text } => format!("❝{text}❞"),
        Notice::Highlight { .. } => "What you can touch glows for a moment.".into(),
        Notice::Clue { text } => format!("Into the journal: {text}"),
        Notice::Item { item } => format!("You take {item}."),
        Notice::Consequence { text, severity, .. } => format!("{text} (Severity {severity}.)"),
        Notice::Escaped => "You are out!".into(),
        Notice::Bark { text, .. } => format!("“{text}”"),
        Notice::Unsaved { cause } => format!("The choice is not saved: {cause}."),
        Notice::Damage { taken } => format!("That hurts: {taken} damage."),
        Notice::TimeUp { puzzle } => format!("Time is up for puzzle {puzzle}."),
        Notice::Closed { puzzle } => format!("Puzzle {puzzle} is closed to make room."),
        Notice::Recovered { cause } => {
            format!("The latest save is {cause}; this is the one before.")
        }
        Notice::Unread { part, cause, .. } => format!("The save's {part} was left out: {cause}"),
        Notice::Carried { puzzle, cause } => {
            format!("Puzzle {puzzle} is kept but cannot be opened: {cause}.")
        }
    }
}
