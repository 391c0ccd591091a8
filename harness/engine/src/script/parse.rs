//! Reads a script, and finds its mistakes before anything is played.

use std::collections::BTreeMap;
use std::str::FromStr;

use puzzlewright_gen::{Seed, did_you_mean};
use serde::Deserialize;
use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::autoplay::Autoplay;
use super::{Script, ScriptStep, StepKind};
use crate::protocol::Call;

const MAX_SCRIPT_BYTES: usize = 2 << 20;

/// A step as it is written.
type Fields = BTreeMap<String, Value>;

/// Why some text is not a script or a replay, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        if text.len() > MAX_SCRIPT_BYTES {
            return Err(ScriptError { line: 1, cause: "a script may be at most 2 MiB".into() });
        }
        let breaks: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset| breaks.partition_point(|&at| at < offset) + 1;
        let error_at = |offset, cause: String| ScriptError { line: line_at(offset), cause };
        let from_toml = |error: toml::de::Error| {
            error_at(error.span().map_or(0, |span| span.start), error.message().into())
        };

        let (mut seed, mut steps) = (Seed::default(), None);
        for (key, value) in DeTable::parse(text).map_err(from_toml)?.into_inner() {
            match key.get_ref().to_lowercase().as_str() {
                "seed" => seed = read(value).map_err(from_toml)?,
                "steps" => steps = Some(read::<Vec<Spanned<Fields>>>(value).map_err(from_toml)?),
                other => {
                    let cause = format!(
                        "a script has no key {other:?}; {}",
                        did_you_mean(other, ["seed", "steps"])
                    );
                    return Err(error_at(key.span().start, cause));
                }
            }
        }
        let steps = steps
            .ok_or_else(|| error_at(0, "a script needs `steps`, a list of messages".into()))?;
        let steps = steps.into_iter().map(|fields| {
            let line = line_at(fields.span().start);
            step(line, fields.into_inner(), seed.nth(line as u64))
                .map_err(|cause| ScriptError { line, cause })
        });
        Ok(Self { seed, steps: steps.collect::<Result<_, _>>()? })
    }
}

fn read<'de, T: Deserialize<'de>>(value: Spanned<DeValue<'de>>) -> Result<T, toml::de::Error> {
    T::deserialize(ValueDeserializer::from(value))
}

fn step(line: usize, fields: Fields, bot_seed: Seed) -> Result<ScriptStep, String> {
    let mut fields: Map<_, _> =
        fields.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect();
    let say = fields
        .remove("say")
        .map(|say| say.as_str().map(String::from).ok_or("`say` must be a string"))
        .transpose()?;
    let expect = fields.remove("expect");
    if expect.as_ref().is_some_and(|expect| !expect.is_object()) {
        return Err("`expect` must be a table".into());
    }

    let verb = fields.get("do").and_then(Value::as_str).unwrap_or_default();
    let kind = if verb.eq_ignore_ascii_case("follow") {
        (fields.len() == 1)
            .then_some(StepKind::Follow)
            .ok_or("`follow` takes only `expect` and `say`")?
    } else if verb.eq_ignore_ascii_case("autoplay") {
        fields.remove("do");
        let autoplay = Autoplay::deserialize(Value::from(fields))
            .map_err(|cause| format!("`autoplay`: {cause}"))?;
        let bot = Box::new(autoplay.bot(bot_seed)?);
        StepKind::Autoplay(autoplay, bot)
    } else {
        let message = Value::from(fields).to_string();
        let expects_error = expect.as_ref().is_some_and(|expect| expect.get("error").is_some());
        match Call::from_json(&message) {
            Err(bad) if !expects_error => return Err(bad.cause),
            _ => StepKind::Send(message),
        }
    };
    Ok(ScriptStep { line, say, kind, expect })
}
