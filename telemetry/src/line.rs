//! A record as it is read: every field that any event has, side by side.
//!
//! Serde's tagged enums copy each object before they look at it. This reads it in one pass.

use puzzlewright_difficulty::skill::{Forecast, LevelResult};
use puzzlewright_difficulty::{Genre, Tier};
use serde::Deserialize;
use serde_json::Number;

use crate::{Event, Record, Subject, Tally};

#[derive(Deserialize)]
#[serde(expecting = "an event: an object with `v`, `at` and `event`")]
pub struct Line {
    v: KnownVersion,
    at: f64,
    event: EventKind,
    puzzle: Option<Number>,
    template: Option<String>,
    genre: Option<Genre>,
    tier: Option<Number>,
    correct: Option<bool>,
    rung: Option<Number>,
    stars: Option<Number>,
    seconds: Option<f64>,
    moves: Option<Number>,
    wrong: Option<Number>,
    hints: Option<Number>,
    pressure_tier: Option<Number>,
    level: Option<String>,
    preset: Option<String>,
    locked: Option<bool>,
    count: Option<Number>,
    skill: Option<String>,
    won: Option<bool>,
    expected_seconds: Option<f64>,
    even_tier: Option<f64>,
    spread: Option<f64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EventKind {
    RunStart,
    RunEnd,
    Rating,
    PuzzleStart,
    Attempt,
    Hint,
    Solve,
    Fail,
    Skip,
    LevelResult,
    SettingChange,
    Dropped,
}

/// A version that this release can read. It is judged as soon as it is met, ahead of whatever else
/// a newer release would have changed.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Number")]
struct KnownVersion(u32);

impl TryFrom<Number> for KnownVersion {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        match whole("v", &Some(number))? {
            known @ ..=Record::VERSION => Ok(Self(known)),
            newer => Err(format!("version {newer} is from a newer release")),
        }
    }
}

impl TryFrom<Line> for Record {
    type Error = String;

    fn try_from(mut line: Line) -> Result<Self, String> {
        let event = match line.event {
            EventKind::RunStart => Event::RunStart {
                level: given("level", line.level)?,
                preset: given("preset", line.preset)?,
            },
            EventKind::RunEnd => Event::RunEnd {
                level: given("level", line.level)?,
                preset: given("preset", line.preset)?,
                seconds: given("seconds", line.seconds)?,
            },
            EventKind::Rating => {
                Event::Rating { subject: line.subject()?, stars: whole("stars", &line.stars)? }
            }
            EventKind::PuzzleStart => Event::PuzzleStart(line.subject()?),
            EventKind::Attempt => Event::Attempt {
                subject: line.subject()?,
                correct: given("correct", line.correct)?,
            },
            EventKind::Hint => {
                Event::Hint { subject: line.subject()?, rung: whole("rung", &line.rung)? }
            }
            EventKind::Solve => Event::Solve(line.tally()?),
            EventKind::Fail => Event::Fail(line.tally()?),
            EventKind::Skip => Event::Skip(line.tally()?),
            EventKind::LevelResult => Event::LevelResult(LevelResult {
                tier: given("tier", line.tier()?)?,
                skill: given("skill", line.skill)?,
                won: given("won", line.won)?,
                seconds: line.seconds,
                expected_seconds: line.expected_seconds,
                level: line.level,
            }),
            EventKind::SettingChange => Event::SettingChange {
                level: given("level", line.level)?,
                locked: given("locked", line.locked)?,
            },
            EventKind::Dropped => Event::Dropped { count: whole("count", &line.count)? },
        };
        let forecast = line.even_tier.zip(line.spread.filter(|&spread| spread > 0.0));
        let forecast = forecast.map(|(even_tier, spread)| Forecast { even_tier, spread });
        Ok(Self { v: line.v.0, at: line.at, event, forecast })
    }
}

impl Line {
    fn tier(&self) -> Result<Option<Tier>, String> {
        optional("tier", &self.tier)?.map(Tier::new).transpose().map_err(|cause| cause.to_string())
    }

    fn subject(&mut self) -> Result<Subject, String> {
        Ok(Subject {
            puzzle: whole("puzzle", &self.puzzle)?,
            template: given("template", self.template.take())?,
            genre: given("genre", self.genre)?,
            tier: self.tier()?,
        })
    }

    fn tally(&mut self) -> Result<Tally, String> {
        Ok(Tally {
            subject: self.subject()?,
            seconds: given("seconds", self.seconds)?,
            moves: whole("moves", &self.moves)?,
            wrong: whole("wrong", &self.wrong)?,
            hints: whole("hints", &self.hints)?,
            pressure_tier: optional("pressure_tier", &self.pressure_tier)?,
        })
    }
}

fn given<T>(field: &str, value: Option<T>) -> Result<T, String> {
    value.ok_or_else(|| format!("`{field}` is missing"))
}

/// Data frames and other engines write `4` as `4.0`.
fn whole<T: TryFrom<u64>>(field: &str, number: &Option<Number>) -> Result<T, String> {
    let number = given(field, number.as_ref())?;
    let is_whole = |float: &f64| float.fract() == 0.0 && (0.0..9e15).contains(float);
    let value = number.as_u64().or_else(|| number.as_f64().filter(is_whole).map(|it| it as u64));
    value.and_then(|it| it.try_into().ok()).ok_or_else(|| format!("`{field}` cannot be {number}"))
}

fn optional<T: TryFrom<u64>>(field: &str, number: &Option<Number>) -> Result<Option<T>, String> {
    number.is_some().then(|| whole(field, number)).transpose()
}
