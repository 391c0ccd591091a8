//! A control for every value in the config. Nothing here lists a key or a range: the keys come from
//! the config, the words from its schema, and the ranges from asking its validation.

use puzzlewright_engine::difficulty::Config;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct Control {
    pub key: String,
    /// The table that holds it.
    group: String,
    label: String,
    about: String,
    value: Value,
    /// Numbers have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    slider: Option<Slider>,
    /// The row of numbers that it is in, if it is in one.
    #[serde(skip)]
    row: Vec<f64>,
}

#[derive(Serialize)]
struct Slider {
    min: f64,
    max: f64,
    step: f64,
}

pub fn of(config: &Config) -> Vec<Control> {
    let (schema, values) = (schemars::schema_for!(Config).to_value(), serde_json::json!(config));
    let mut walk = Walk { root: &schema, path: Vec::new(), controls: Vec::new() };
    walk.visit(&values, Context { schema: &schema, ..Context::EMPTY });
    walk.controls.par_iter_mut().for_each(|control| control.slider = slider(config, control));
    walk.controls
}

/// What a value takes from the tables and lists around it.
#[derive(Clone, Copy)]
struct Context<'a> {
    schema: &'a Value,
    about: &'a str,
    /// How many parts of the path name the group.
    group_depth: usize,
    is_in_list: bool,
    row: &'a [Value],
}

impl Context<'_> {
    const EMPTY: Self =
        Self { schema: &Value::Null, about: "", group_depth: 0, is_in_list: false, row: &[] };
}

struct Walk<'a> {
    root: &'a Value,
    /// Each part as a key has it, and as a person reads it.
    path: Vec<(String, String)>,
    controls: Vec<Control>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, value: &'a Value, mut context: Context<'a>) {
        context.about = context.schema["description"].as_str().unwrap_or(context.about);
        let target = context.schema["$ref"].as_str().and_then(|it| it.strip_prefix('#'));
        let schema = target.and_then(|it| self.root.pointer(it)).unwrap_or(context.schema);
        match value {
            Value::Object(fields) => {
                // A list's item is one group, whatever tables it holds.
                if !context.is_in_list {
                    context.group_depth = self.path.len();
                }
                // An item's name is part of its key, so it cannot be tuned.
                for (key, field) in fields.iter().filter(|(key, _)| *key != "name") {
                    let context = Context { schema: &schema["properties"][key], ..context };
                    self.descend(key.clone(), key, field, context);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    let key = item["name"].as_str().map_or_else(|| index.to_string(), String::from);
                    let mut context =
                        Context { schema: &schema["items"], is_in_list: true, ..context };
                    if item.is_object() {
                        context.group_depth = self.path.len() + 1;
                    }
                    context.row = if item.is_number() { items } else { &[] };
                    let words = slot_name(context.row.len(), index).unwrap_or(&key);
                    self.descend(key.clone(), words, item, context);
                }
            }
            Value::Null => {}
            _ => self.add(value, context),
        }
    }

    fn descend(&mut self, key: String, words: &str, value: &'a Value, context: Context<'a>) {
        self.path.push((key, words.replace('_', " ")));
        self.visit(value, context);
        self.path.pop();
    }

    fn add(&mut self, value: &Value, context: Context) {
        let (keys, words): (Vec<&str>, Vec<&str>) =
            self.path.iter().map(|(key, words)| (&**key, &**words)).unzip();
        let (group, label) = words.split_at(context.group_depth);
        self.controls.push(Control {
            key: keys.join("."),
            group: group.join(" › "),
            label: label.join(" "),
            about: plain(context.about),
            value: value.clone(),
            slider: None,
            row: context.row.iter().filter_map(Value::as_f64).collect(),
        });
    }
}

/// Each row of numbers in the config is a range, or has a number for each zone.
fn slot_name(length: usize, index: usize) -> Option<&'static str> {
    let names: &[&str] = match length {
        2 => &["least", "most"],
        3 => &["amber", "red", "critical"],
        4 => &["green", "amber", "red", "critical"],
        _ => &[],
    };
    names.get(index).copied()
}

/// A doc comment without its Markdown.
fn plain(comment: &str) -> String {
    let mut parts = comment.split("](");
    let first = parts.next().into_iter();
    let rest = parts.map(|part| part.split_once(')').map_or(part, |(_, after)| after));
    first.chain(rest).collect::<String>().replace(['[', '`'], "").replace('\n', " ")
}

/// A round span of at least twice the value either way, less whatever the config refuses.
fn slider(config: &Config, control: &Control) -> Option<Slider> {
    let (value, is_whole) = (control.value.as_f64()?, !control.value.is_f64());
    // The numbers of a row share a scale, so that their sliders can be compared by eye.
    let size = control.row.iter().fold(value.abs(), |size, other| size.max(other.abs()));
    let reach = (2.0 * size).max(if is_whole || size == 0.0 { 10.0 } else { 0.0 });
    let decade = libm::exp10(libm::floor(libm::log10(reach)));
    let top = [1.0, 2.0, 5.0, 10.0].map(|it| it * decade).into_iter().find(|&it| it >= reach)?;
    let per_unit = if is_whole { 1.0 } else { 100.0 / decade };

    // A row's numbers limit each other, but they can be moved one after another.
    let row = control.key.rsplit_once('.').filter(|_| !control.row.is_empty());
    let is_allowed = |number: f64| {
        config.patched(&control.key, number).is_ok()
            || row.is_some_and(|(row, _)| {
                config.patched(row, vec![number; control.row.len()]).is_ok()
            })
    };
    let furthest = |limit: f64| {
        let notch = |number: f64| (number * per_unit).round() as i64;
        let (mut allowed, mut refused) = (notch(value), notch(limit));
        if is_allowed(limit) {
            return limit;
        }
        while allowed.abs_diff(refused) > 1 {
            let middle = allowed.midpoint(refused);
            *if is_allowed(middle as f64 / per_unit) { &mut allowed } else { &mut refused } =
                middle;
        }
        allowed as f64 / per_unit
    };
    Some(Slider { min: furthest(-top), max: furthest(top), step: per_unit.recip() })
}
