//! Saving and loading in a new engine changes no later reply, and every saved field is needed for
//! that. `SEQUENCES=10000` runs more sessions.

use std::collections::{BTreeMap, BTreeSet};

use puzzlewright_gen::catalogue;
use puzzlewright_persistence::{Error, Format, Save, SavedPuzzle, Section};
use serde_json::{Value, json};

use super::sections::{ALL, Part};
use crate::fuzzing::{HANDOVER, Recording, Transcript, verbs};
use crate::protocol::{Answer, Reply};

/// A section's type, erased.
pub struct Erased {
    name: &'static str,
    schemas: fn() -> Result<Vec<String>, Error>,
    to_json: fn(&Section) -> Value,
    from_json: fn(Value) -> Option<Section>,
}

impl Erased {
    pub const fn of<P: Part>() -> Self {
        Self {
            name: P::NAME,
            schemas: P::schemas,
            to_json: |section| json!(section.read::<P>().unwrap()),
            from_json: |value| Section::of(&serde_json::from_value::<P>(value).ok()?).ok(),
        }
    }
}

/// The sessions that are written out, and then the random ones.
fn sessions() -> impl Iterator<Item = Transcript> {
    let written = include_str!("rare-sessions.txt").replace('\r', "");
    let play = |lines: &str| {
        let mut recording = Recording::new(catalogue::built_in());
        lines.lines().filter(|line| !line.starts_with('#')).for_each(|line| match line {
            "save" => recording.hand_over(),
            message => _ = recording.ask(message.into()),
        });
        recording.transcript
    };
    let count = std::env::var("SEQUENCES").map_or(150, |count| count.parse::<u64>().unwrap());
    let random =
        |seed: u64| Transcript::play(catalogue::built_in(), &Transcript::dice(seed.into()));
    written.split("\n\n").map(play).collect::<Vec<_>>().into_iter().chain((0..count).map(random))
}

#[test]
fn no_section_has_changed_without_a_new_version() {
    let pinned = include_str!("sections.schema").replace('\r', "");
    let of_part = |part: &Erased| {
        let versions = (part.schemas)().unwrap().into_iter().zip(1..);
        versions
            .map(|(schema, version)| format!("{} {version}: {}\n", part.name, schema.trim()))
            .collect()
    };
    let now = ALL.iter().map(of_part).collect::<Vec<String>>().concat();
    assert!(
        now == pinned,
        "only a new version may be added to sections.schema, which would be:\n{now}"
    );
}

#[test]
fn saving_and_loading_in_a_new_engine_changes_no_later_reply() {
    let mut unused: BTreeSet<&str> = verbs().collect();
    assert!(unused.contains("next"));
    for (number, transcript) in sessions().enumerate() {
        transcript.check_saves().unwrap_or_else(|account| panic!("session {number}:\n{account}"));
        for (message, _) in transcript.exchanges.iter().filter(|(_, it)| it.error_kind.is_none()) {
            unused.remove(serde_json::from_str::<Value>(message).unwrap()["do"].as_str().unwrap());
        }
    }
    assert!(unused.is_empty(), "{unused:?} was always refused: give its fields likelier values");
}

#[test]
fn leaving_out_any_one_saved_field_changes_a_later_reply() {
    // A later save would show any omission, so what it holds does not count.
    let is_same = |one: &Reply, other: &Reply| match (&one.answer, &other.answer) {
        (Answer::Bytes { .. }, Answer::Bytes { .. }) => {
            one.answer.puzzle() == other.answer.puzzle()
        }
        _ => one == other,
    };
    let mut is_missed: BTreeMap<String, bool> = BTreeMap::new();
    for transcript in sessions() {
        for (after, storage) in &transcript.handovers {
            let save = Save::from_bytes(&storage.0[HANDOVER]).unwrap().value;
            let is_open = |field: &str| !is_missed.get(field).is_some_and(|&it| it);
            for (field, lacking) in omissions(&save, is_open) {
                let diverges = || {
                    let mut storage = storage.clone();
                    storage.0.insert(HANDOVER.into(), lacking.to_bytes().unwrap());
                    transcript.divergence(*after, storage, is_same).is_some()
                };
                *is_missed.entry(field).or_default() |= lacking != save && diverges();
            }
        }
        let has_met = |part: &Erased| is_missed.keys().any(|field| field.starts_with(part.name));
        if is_missed.values().all(|&it| it) && ALL.iter().all(has_met) {
            return println!("each of {} fields was missed", is_missed.len());
        }
    }
    is_missed.retain(|_, is_missed| !*is_missed);
    panic!("no reply missed {:?}; add a session to rare-sessions.txt", is_missed.keys());
}

/// The save without each wanted field in turn.
fn omissions(save: &Save, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Save)> {
    let mut all = Vec::new();
    for (field, omit) in OWN_FIELDS.iter().filter(|(field, _)| is_wanted(field)) {
        let mut lacking = save.clone();
        omit(&mut lacking);
        all.push((field.to_string(), lacking));
    }
    for (name, section) in &save.sections {
        let part = ALL.iter().find(|part| name.split('.').next() == Some(part.name)).unwrap();
        let (whole, mut fields) = ((part.to_json)(section), BTreeSet::new());
        list_fields(&whole, "", &mut fields);
        for path in fields.into_iter().filter(|path| is_wanted(&format!("{}{path}", part.name))) {
            let (steps, mut lacking) = (path.split('.').skip(1).collect::<Vec<_>>(), save.clone());
            let without = |omit: fn(&mut Value)| {
                let mut value = whole.clone();
                visit(&mut value, &steps, omit);
                (part.from_json)(value)
            };
            // A struct that is not optional can only lose its fields one by one.
            if let Some(section) = without(|field| *field = Value::Null).or_else(|| without(blank))
            {
                lacking.sections.insert(name.clone(), section);
                all.push((format!("{}{path}", part.name), lacking));
            }
        }
    }
    all
}

fn list_fields(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    match value {
        Value::Object(object) => object.iter().for_each(|(name, inner)| {
            fields.insert(format!("{path}.{name}"));
            list_fields(inner, &format!("{path}.{name}"), fields);
        }),
        Value::Array(items) => items.iter().for_each(|item| list_fields(item, path, fields)),
        _ => {}
    }
}

fn visit(value: &mut Value, path: &[&str], omit: fn(&mut Value)) {
    match (value, path) {
        (field, []) => omit(field),
        (Value::Array(items), _) => items.iter_mut().for_each(|item| visit(item, path, omit)),
        (Value::Object(object), [name, rest @ ..]) => visit(&mut object[*name], rest, omit),
        _ => {}
    }
}

fn blank(field: &mut Value) {
    match field {
        // Only the skill filter has lists of numbers that cannot be empty.
        Value::Array(items) if items.len() == 11 => items.iter_mut().for_each(blank),
        Value::Array(items) => items.clear(),
        Value::String(text) => text.clear(),
        Value::Bool(flag) => *flag = false,
        Value::Number(number) => *number = 0.into(),
        Value::Object(_) | Value::Null => *field = Value::Null,
    }
}

fn each_puzzle(save: &mut Save, omit: fn(&mut SavedPuzzle)) {
    save.puzzles.iter_mut().for_each(omit);
}

/// The fields of the save itself, but for `extra` and a puzzle's `origin`, which no reply shows.
#[allow(clippy::type_complexity, reason = "it is a name and a function")]
const OWN_FIELDS: &[(&str, fn(&mut Save))] = &[
    ("level", |save| save.setting.iter_mut().for_each(|it| it.level = "normal".into())),
    ("locked", |save| save.setting.iter_mut().for_each(|it| it.locked = false)),
    ("changes", |save| save.setting.iter_mut().for_each(|it| it.changes = 0)),
    ("free_hints", |save| save.assists.free_hints = false),
    ("no_timer", |save| save.assists.no_timer = false),
    ("time_scale", |save| save.assists.time_scale = 1.0),
    ("colorblind", |save| save.assists.colorblind = false),
    ("audio_cues", |save| save.assists.audio_cues = false),
    ("preset", |save| save.preset = "normal".into()),
    ("best_seconds", |save| save.best_seconds.clear()),
    ("gold", |save| save.gold = 0),
    ("handle", |save| each_puzzle(save, |it| it.handle = 0)),
    ("code", |save| each_puzzle(save, |it| it.code.clear())),
    ("progress", |save| each_puzzle(save, |it| it.progress.clear())),
    ("elapsed_seconds", |save| each_puzzle(save, |it| it.elapsed_seconds = 0.0)),
    ("restarted_at_seconds", |save| each_puzzle(save, |it| it.restarted_at_seconds = 0.0)),
    ("hint_rung", |save| each_puzzle(save, |it| it.hint_rung = 0)),
    ("hint_target", |save| each_puzzle(save, |it| it.hint_target.clear())),
    ("hints_taken", |save| each_puzzle(save, |it| it.hints_taken = 0)),
];
