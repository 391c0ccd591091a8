//! `dungeon`: plans a whole run.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzlewright::Seed;
use puzzlewright::difficulty::Genre;
use puzzlewright::puzzles::dungeon::{Blueprint, Dungeon, Map, Refusal, Stage};
use puzzlewright::puzzles::render;
use serde_json::{Value, json};

use super::pack;
use crate::output::{Format, Output, complain, inert};
use crate::{Exit, config, input};

#[derive(clap::Args)]
pub struct Args {
    /// How many rooms; a map has its own number
    #[arg(long, default_value_t = 12)]
    rooms: usize,
    /// The game's own rooms and doors, in TOML or JSON
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// A number or any text [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The level whose band of tiers to use [default: the config's start]
    #[arg(long)]
    level: Option<String>,
    /// Print a pack for a real escape room, as HTML
    #[arg(long)]
    pack: bool,
    /// Genres to favour
    #[arg(long, value_delimiter = ',')]
    genres: Vec<Genre>,
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let config = args.config.load()?;
    let mut setting = config.new_setting()?;
    args.level.iter().try_for_each(|level| setting.choose(level).map(drop))?;
    let seed = args.seed.as_deref().map_or_else(input::fresh_seed, Seed::from);
    let blueprint = Blueprint {
        seed,
        band: setting.level().band,
        pacing: config.pacing,
        favoured: args.genres.clone(),
    };

    let planned = match &args.map {
        Some(path) => {
            blueprint.furnish(read_map(path).with_context(|| path.display().to_string())?)
        }
        None => blueprint.build(args.rooms),
    };
    let dungeon = match planned {
        Err(softlock @ Refusal::Softlock { .. }) => {
            complain(softlock);
            return Ok(Exit::CheckFailed);
        }
        planned => planned?,
    };
    match out.format {
        _ if args.pack => pack::write(&dungeon, out)?,
        Format::Json => out.json(&to_json(&dungeon, seed))?,
        Format::Svg => out.write_all(render::svg(&dungeon.chart(), &[]).as_bytes())?,
        Format::Text => out.write_all(render::text(&dungeon.chart()).as_bytes())?,
        Format::Pretty => list(&dungeon, seed, out)?,
    }
    Ok(Exit::Done)
}

fn read_map(path: &Path) -> Result<Map> {
    fn lower_keys(value: Value) -> Value {
        match value {
            Value::Object(fields) => {
                fields.into_iter().map(|(key, it)| (key.to_lowercase(), lower_keys(it))).collect()
            }
            Value::Array(items) => items.into_iter().map(lower_keys).collect(),
            other => other,
        }
    }
    let text = input::read_text(path)?;
    let value = if text.trim_start().starts_with('{') {
        serde_json::from_str(&text)?
    } else {
        toml::from_str(&text)?
    };
    Ok(serde_path_to_error::deserialize(lower_keys(value))?)
}

fn to_json(dungeon: &Dungeon, seed: Seed) -> Value {
    let stage = |Stage { puzzle, clues }: &Stage| {
        let clue = |clue: &puzzlewright::puzzles::dungeon::Clue| {
            let found_in = &dungeon.map().rooms[dungeon.rooms()[clue.found_at.0].place].id;
            json!({ "found_in": found_in, "element": clue.secret.element, "text": clue.secret.words, "code_without": clue.secret.without.code() })
        };
        let clues: Vec<Value> = clues.iter().map(clue).collect();
        json!({ "template": puzzle.facts().id, "genre": puzzle.facts().genre, "tier": puzzle.tier(), "code": puzzle.code(), "clues": clues })
    };
    let rooms = dungeon.rooms().iter().map(|room| {
        let (place, stages) = (&dungeon.map().rooms[room.place], room.stages.iter().map(stage).collect::<Vec<_>>());
        let mut fields = json!({ "id": place.id, "boss": room.is_boss(), "required": room.is_required, "gives": place.gives });
        ["template", "genre", "tier", "code"].into_iter().for_each(|key| fields[key] = stages[0][key].clone());
        fields["stages"] = stages.into();
        fields
    });
    json!({ "seed": seed, "rooms": rooms.collect::<Vec<_>>(), "doors": dungeon.map().doors })
}

fn list(dungeon: &Dungeon, seed: Seed, out: &mut Output) -> Result<()> {
    writeln!(out, "Dungeon of {} rooms, seed {seed}\n", dungeon.rooms().len())?;
    for (number, room) in (1..).zip(dungeon.rooms()) {
        let place = &dungeon.map().rooms[room.place];
        for Stage { puzzle, clues } in &room.stages {
            let (facts, tier) = (puzzle.facts(), puzzle.tier().map_or(0, |tier| tier.get()));
            let roles = [
                room.is_boss().then(|| "boss".into()),
                (!room.is_required).then(|| "optional".into()),
            ];
            let remarks: Vec<String> = roles
                .into_iter()
                .flatten()
                .chain(place.gives.iter().map(|item| format!("gives {item}")))
                .collect();
            let line = format!(
                "{number:>3}  {:<12} {:<15}{:<15}{:<10} {tier:>2}  {}",
                place.id,
                facts.id,
                facts.genre,
                "▪".repeat(tier.into()),
                remarks.join(", ")
            );
            writeln!(out, "{}", inert(line.trim_end()))?;
            clues.iter().rev().try_for_each(|clue| {
                writeln!(out, "{:18}from room {}: {}", "", clue.found_at.0 + 1, clue.secret.words)
            })?;
        }
    }
    Ok(())
}
