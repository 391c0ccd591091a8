//! Draws messages from the protocol's own schema, so that a new one joins in by itself.

use std::sync::LazyLock;

use puzzlewright_gen::catalogue::Catalogue;
use serde_json::{Map, Value, json};

use super::dice::Dice;
use crate::protocol::{Answer, Call, Reply};

static SCHEMA: LazyLock<Value> = LazyLock::new(|| schemars::schema_for!(Call).to_value());

/// These come up in every session, and more often, since little else matters without them.
const STAPLES: [&str; 6] = ["start", "act", "act", "wait", "wait", "hint"];
/// Not messages, but runs of `act`: the last hint's actions, and a whole solution.
const RUNS: [&str; 3] = ["follow", "solve", "solve"];

/// A small grid puzzle, for `define`.
const LATIN: &str = r#"id = "latin"
title = "Latin"
sizes = [3, 4, 4, 4, 5, 5, 5, 6, 6, 6]
givens = "many"
rules = [{ kind = "different", in = ["rows", "columns"], says = "No line repeats a digit." }]"#;

/// Each `do` of the protocol.
pub fn verbs() -> impl Iterator<Item = &'static str> {
    variants().filter_map(|variant| variant["properties"]["do"]["const"].as_str())
}

fn variants() -> impl Iterator<Item = &'static Value> {
    SCHEMA["oneOf"].as_array().into_iter().flatten()
}

/// One session's source of messages. Each session keeps to a few kinds, and so goes deep with them.
pub struct Messages {
    catalogue: Catalogue,
    verbs: Vec<&'static str>,
    templates: Vec<&'static str>,
    /// What replies have offered, to be sent back.
    actions: Vec<String>,
    hinted: Vec<String>,
    codes: Vec<String>,
    saves: Vec<Value>,
}

impl Messages {
    /// Chooses the session's kinds of message and its templates from any `bytes`.
    pub fn new(catalogue: &Catalogue, bytes: &[u8]) -> Self {
        let (dice, all) = (&mut Dice(bytes), verbs().collect::<Vec<_>>());
        let templates =
            (0..2).filter_map(|_| Some(dice.pick(catalogue.all())?.facts().id)).collect();
        let mut verbs: Vec<&str> = (0..9).filter_map(|_| dice.pick(&all).copied()).collect();
        // Each of these is of no use without its partner.
        for pair in [
            ["dungeon", "enter"],
            ["next", "skip"],
            ["run-start", "run-end"],
            ["save", "load"],
            ["delivery", "wallet"],
            ["level-next", "level-result"],
        ] {
            if pair.iter().any(|verb| verbs.contains(verb)) {
                verbs.extend(pair);
            }
        }
        verbs.extend(STAPLES.into_iter().chain(RUNS));
        let (actions, hinted, codes, saves) = Default::default();
        Self { catalogue: catalogue.clone(), verbs, templates, actions, hinted, codes, saves }
    }

    /// The messages of one turn, in JSON, from any `bytes`.
    pub fn draw(&self, bytes: &[u8]) -> Vec<String> {
        let dice = &mut Dice(bytes);
        let act = |action: &String| json!({ "do": "act", "action": action }).to_string();
        match dice.pick(&self.verbs).copied().unwrap_or_default() {
            "follow" => self.hinted.iter().map(act).collect(),
            "solve" => self.solution().iter().flatten().map(act).collect(),
            verb => vec![Value::Object(self.message(verb, dice)).to_string()],
        }
    }

    /// Notes what a reply offers.
    pub fn hear(&mut self, reply: &Reply) {
        if let Some(view) = reply.answer.puzzle() {
            if view.board.is_none() {
                self.actions = view.scene.offered().map(String::from).collect();
            }
            self.codes.extend((self.codes.last() != Some(&view.code)).then(|| view.code.clone()));
        }
        match &reply.answer {
            Answer::Hint { hint, .. } => self.hinted.clone_from(&hint.hint.actions),
            Answer::Bytes { bytes: Some(bytes), .. } => self.saves.push(json!(bytes)),
            _ => {}
        }
    }

    fn solution(&self) -> Option<Vec<String>> {
        let advice = self.catalogue.open(self.codes.last()?).ok()?.play().advise_to_the_end()?;
        let actions = [vec!["restart".into()], advice.step, advice.rest].concat();
        // A long one would take most of the time, and show nothing more.
        (actions.len() <= 30).then_some(actions)
    }

    fn message(&self, verb: &str, dice: &mut Dice) -> Map<String, Value> {
        let forms: Vec<_> =
            variants().filter(|it| it["properties"]["do"]["const"] == verb).collect();
        let form = dice.pick(&forms).copied().unwrap_or(&Value::Null);
        let mut message = self.telling_fields(verb, dice);
        for (name, schema) in form["properties"].as_object().into_iter().flatten() {
            let is_required =
                form["required"].as_array().is_some_and(|it| it.contains(&json!(name)));
            let rarity = if name == "puzzle" { 5 } else { 2 };
            if !message.contains_key(name) && (is_required || dice.one_in(rarity)) {
                message.insert(name.clone(), self.value(name, schema, dice));
            }
        }
        message.retain(|_, value| !value.is_null());
        message
    }

    /// The fields that must agree with each other if a message is to be accepted.
    fn telling_fields(&self, verb: &str, dice: &mut Dice) -> Map<String, Value> {
        let fields = match verb {
            "start" if dice.one_in(4) => json!({
                "code": dice.pick(&self.codes), "template": null, "tier": null, "seed": null
            }),
            "start" => json!({
                "template": dice.pick(&self.templates), "tier": dice.pick(&[1, 2, 3, 3, 4, 7]), "code": null
            }),
            "define" => json!({ "toml": LATIN }),
            "dungeon" => json!({ "rooms": 1 + dice.below(4) }),
            "tune" => json!(dice.pick(&[
                json!({ "key": "damage_step", "value": 0.2 }),
                json!({ "key": "pressure.hint.seconds", "value": 40 }),
                json!({ "key": "pressure.paces.progression.thresholds", "value": [[5, 20, 60]] }),
                json!({ "key": "levels.normal.band", "value": [1, 3] }),
                json!({ "key": "presets.knobs.enemy_density.values.normal", "value": 0.75 }),
            ])),
            _ => Value::Null,
        };
        fields.as_object().cloned().unwrap_or_default()
    }

    /// A value that the engine is likely to accept, by the field's name or else by its type.
    fn value(&self, name: &str, schema: &Value, dice: &mut Dice) -> Value {
        let values = match name {
            "do" => return schema["const"].clone(),
            "action" => return json!(dice.pick(&self.actions).map_or("submit", String::as_str)),
            "bytes" => return json!(dice.pick(&self.saves)),
            "path" => json!(["a", "b"]),
            "seconds" => json!([0, 1, 4, 20, 20, 45, 45, 80, 300, 9_000]),
            "seed" | "puzzle" | "rung" | "pressure_tier" => json!([1, 2, 3, 3, 4]),
            "failure" => json!(["reset", { "partial-reset": 1 }, { "damage": 9 }]),
            "level" => json!(["relaxed", "normal", "hard"]),
            "preset" => json!(["normal", "hard", "adaptive", "adaptive"]),
            "mode" => json!(["survival", "survival", "story"]),
            "pace" => json!(["zen", "frantic"]),
            "modifier" => json!(["dark", "noisy"]),
            "name" | "theme" => json!(["pirate", "lab"]),
            "fluent" => json!([
                "advice-undo = { $moves ->\n [one] un\n *[other] des\n}\nbark-amber = { 0 ->\n [one] un\n *[other] des\n}"
            ]),
            "pack" => {
                json!([null, "moat: a wet ditch\n> Speak, friend", "@language es\naño: doce meses"])
            }
            "skill" => json!(["combat", "stealth"]),
            "tier" => json!([2, 5, 8]),
            "daily" => json!([null, null, null, null, null, "2027-03-28"]),
            "locale" => json!(["fr", "de"]),
            "companion" => json!([{ "name": "Owl", "openings": ["Hoo."] }]),
            "profile" => json!([null, { "hints": "paid" }, { "puzzles": "optional" }]),
            // What `changes` start from belongs to a connection, and is no part of a save.
            "view" => json!([null, null, null, "board"]),
            "roll" => json!([0.25, 0.75]),
            "door" => json!([null, null, 0, 1]),
            _ => match schema["type"].get(0).unwrap_or(&schema["type"]).as_str() {
                Some("boolean") => json!([true, false]),
                Some("integer" | "number") => json!([1, 2, 5, 30]),
                _ => Value::Null,
            },
        };
        values.as_array().and_then(|values| dice.pick(values)).cloned().unwrap_or_default()
    }
}
