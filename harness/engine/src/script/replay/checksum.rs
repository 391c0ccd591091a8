//! A reply's checksum, which covers what happened in play and not how it is worded or drawn.

use puzzlewright_gen::Seed;
use serde_json::Value;

/// The fields of a reply that format 2 covers, at any depth. A field that a later release adds is
/// not among them, so it spoils no recording. To change this list is to make a new format.
#[rustfmt::skip]
const COVERED: &[&str] = &[
    // A puzzle.
    "puzzle", "template", "status", "tier", "par", "counters", "moves", "wrong", "elapsed_seconds",
    "seconds_left", "penalty_seconds", "result", "seconds", "faster_than", "badge", "best_seconds",
    "new_best", "stars",
    // A hint.
    "hint", "rung", "kind", "actions", "cost", "coins",
    // A dungeon.
    "dungeon", "room", "rooms", "stage", "stages", "doors", "door", "to", "finished",
    // Difficulty.
    "level", "locked", "changes", "adaptive", "preset", "knobs", "factor", "factors", "pace",
    "genres", "genre", "skill", "uncertainty", "zone", "pressure_tier", "thresholds", "amber",
    "red", "critical", "intrusion", "taken", "health", "amount", "free_hints", "no_timer",
    "time_scale",
    // Events.
    "events", "event", "item", "done", "of", "severity",
];
/// Events that only say or show something.
const FOR_SHOW: [&str; 3] = ["bark", "highlight", "lore"];

pub fn checksum(reply: &Value) -> String {
    let facts = if reply.get("error").is_some() { "refused".into() } else { facts(reply) };
    // A seed's hash is the one that is the same on every target and in every release.
    format!("{:016x}", Seed::default().child(&facts.to_string()).0)
}

fn facts(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            // The setting's `changes` are a count, and a scene's are drawing.
            let is_fact = |key: &str, value: &Value| {
                !(value.is_null() || key == "changes" && value.is_object())
            };
            let stated =
                |key: &&'static str| Some((*key, fields.get(*key).filter(|it| is_fact(key, it))?));
            COVERED.iter().filter_map(stated).map(|(key, value)| (key, facts(value))).collect()
        }
        Value::Array(items) => {
            let is_play = |item: &&Value| FOR_SHOW.iter().all(|kind| item["event"] != *kind);
            items.iter().filter(is_play).map(facts).collect()
        }
        other => other.clone(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn it_is_the_same_in_every_release_and_sees_only_play() {
        assert_eq!(checksum(&json!({ "taken": 10, "events": [] })), "6ba41c0a02fa118b");

        let played = json!({ "status": "playing", "counters": { "moves": 2 }, "events": [] });
        let shown = json!({
            "events": [{ "event": "bark", "text": "Hurry." }],
            "counters": { "moves": 2, "added_later": 1 },
            "scene": { "actions": ["submit"] },
            "remark": "Close.",
            "status": "playing",
        });
        assert_eq!(checksum(&shown), checksum(&played));
        assert_eq!(checksum(&json!({ "error": "No." })), checksum(&json!({ "error": "Nein." })));
        for (key, other) in [
            ("status", json!("solved")),
            ("counters", json!({ "moves": 3 })),
            ("events", json!([{ "event": "time-up" }])),
            ("error", json!("No.")),
        ] {
            let mut changed = played.clone();
            changed[key] = other;
            assert_ne!(checksum(&changed), checksum(&played), "{key}");
        }
    }
}
