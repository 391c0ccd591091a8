//! `dungeon`: plans a whole run.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use puzzlewright_engine::Seed;
use puzzlewright_engine::difficulty::{Assists, Genre};
use puzzlewright_engine::presentation::{Presentation, Subject};
use puzzlewright_engine::protocol::GameProfile;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::dungeon::{Blueprint, Clue, Dungeon, Refusal, Room, Stage};
use puzzlewright_engine::puzzles::scene::Scene;
use puzzlewright_engine::puzzles::{Phrase, render};
use serde_json::{Value, json};

use super::{game_files, pack};
use crate::exit::Exit;
use crate::look::LookArgs;
use crate::output::{Format, Output, complain, inert};
use crate::{config, input};

#[derive(clap::Args)]
pub struct Args {
    /// How many rooms; a map has its own number [default: the profile's, or 12]
    #[arg(long)]
    rooms: Option<usize>,
    /// The game's own rooms and doors, in TOML or JSON
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// What `init` wrote
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// A number or any text [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The level whose band of tiers to use [default: the config's start]
    #[arg(long)]
    level: Option<String>,
    /// Print a pack for a real escape room, as HTML
    #[arg(long)]
    pack: bool,
    /// Draw on your own words, clues and messages, as `gen --pack` does
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Genres to favour
    #[arg(long, value_delimiter = ',')]
    genres: Vec<Genre>,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    config: config::Args,
}

/// A dungeon, and how it is shown.
pub struct Planned {
    pub dungeon: Dungeon,
    pub presentation: Presentation,
    pub profile: GameProfile,
    seed: Seed,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    let config = args.config.load()?;
    let mut setting = config.new_setting()?;
    args.level.iter().try_for_each(|level| setting.choose(level).map(drop))?;
    let seed = input::seed(args.seed.as_deref());
    let mut presentation = args.look.presentation(catalogue)?;
    let blueprint = Blueprint {
        band: setting.level().band,
        pacing: config.pacing,
        favoured: args.genres.clone(),
        theme: presentation.theme.clone(),
        pack: args.words.as_deref().map(input::read_pack).transpose()?,
        ..Blueprint::over(catalogue, seed)
    };
    let (blueprint, profile) =
        match args.profile.as_deref().map(game_files::read_profile).transpose()? {
            Some(profile) => (profile.shape(blueprint), profile),
            None => (blueprint, GameProfile::default()),
        };
    presentation.colorblind |= profile.assists(Assists::default()).colorblind;

    let dungeon = match &args.map {
        Some(path) => blueprint.furnish(game_files::read_map(path)?),
        None => blueprint.build(args.rooms.unwrap_or(profile.rooms())),
    };
    if let Err(softlock @ Refusal::Softlock { .. }) = dungeon {
        complain(softlock);
        return Ok(Exit::CheckFailed);
    }
    let planned = Planned { dungeon: dungeon?, presentation, profile, seed };
    match out.format {
        _ if args.pack => pack::write(&planned, out)?,
        Format::Json => out.json(&planned.to_json())?,
        Format::Svg => out.write_all(render::svg(&planned.chart(), &[]).as_bytes())?,
        Format::Text => out.write_all(render::text(&planned.chart()).as_bytes())?,
        Format::Pretty => planned.list(out)?,
    }
    Ok(Exit::Done)
}

pub fn subject<'a>(room: &'a Room, stage: &Stage) -> Subject<'a> {
    Subject { template: stage.puzzle.facts().id, character: room.tale.character.as_deref() }
}

impl Planned {
    pub fn say(&self, phrase: &Phrase) -> Phrase {
        self.presentation.said(phrase, Subject::default())
    }

    pub fn chart(&self) -> Scene {
        let mut chart = self.dungeon.chart();
        self.presentation.show(&mut chart, Subject::default());
        chart
    }

    /// A puzzle's scene as the player sees it, without what belongs in the journal.
    pub fn show(&self, room: &Room, stage: &Stage, mut scene: Scene) -> Scene {
        stage.veil(&mut scene);
        self.presentation.show(&mut scene, subject(room, stage));
        scene
    }

    pub fn clue(&self, room: &Room, stage: &Stage, clue: &Clue) -> Phrase {
        self.presentation.said(&clue.secret.words, subject(room, stage))
    }

    /// What failing a room brings.
    pub fn consequence(&self, room: &Room) -> Phrase {
        let who =
            room.tale.character.iter().map(|it| self.presentation.theme_or_plain().character(it));
        self.say(&who.fold(room.tale.consequence.text.clone(), |text, who| text.with("who", who)))
    }

    fn to_json(&self) -> Value {
        let Self { dungeon, presentation, profile, seed } = self;
        let quest = dungeon.quest().map(|quest| {
            let [title, goal, won, left] =
                [&quest.title, &quest.goal, &quest.won, &quest.left].map(|it| self.say(it));
            json!({ "title": title, "goal": goal, "won": won, "left": left })
        });
        json!({
            "seed": seed,
            "theme": presentation.theme.as_ref().map(|theme| theme.name()),
            "quest": quest,
            "delivery": profile.delivery(),
            "assists": profile.assists(Assists { colorblind: presentation.colorblind, ..Assists::default() }),
            "rooms": dungeon.rooms().iter().map(|room| self.room_to_json(room)).collect::<Value>(),
            "doors": dungeon.map().doors,
        })
    }

    fn room_to_json(&self, room: &Room) -> Value {
        let place = |room: &Room| &self.dungeon.map().rooms[room.place];
        let stage = |stage: &Stage| {
            let clue = |clue: &Clue| {
                json!({
                    "found_in": place(&self.dungeon.rooms()[clue.found_at.0]).id,
                    "element": clue.secret.element,
                    "text": self.clue(room, stage, clue),
                    "code_without": clue.secret.without.code(),
                })
            };
            json!({
                "template": stage.puzzle.facts().id,
                "genre": stage.puzzle.facts().genre,
                "tier": stage.puzzle.tier(),
                "code": stage.puzzle.code(),
                "clues": stage.clues.iter().map(clue).collect::<Value>(),
            })
        };
        let (stages, tale) = (room.stages.iter().map(stage).collect::<Value>(), &room.tale);
        let mut fields = json!({
            "id": place(room).id,
            "name": self.say(&self.dungeon.name(room)),
            "boss": room.is_boss(),
            "required": room.is_required,
            "gives": place(room).gives,
            "character": tale.character,
            "lore": tale.lore.as_ref().map(|line| self.say(line)),
            "consequence": { "kind": tale.consequence.kind, "text": self.consequence(room), "severity": tale.consequence.severity },
        });
        for key in ["template", "genre", "tier", "code"] {
            fields[key] = stages[0][key].clone();
        }
        fields["stages"] = stages;
        fields
    }

    fn list(&self, out: &mut Output) -> Result<()> {
        let dungeon = &self.dungeon;
        writeln!(out, "Dungeon of {} rooms, seed {}", dungeon.rooms().len(), self.seed)?;
        if let Some(quest) = dungeon.quest() {
            writeln!(
                out,
                "{}",
                inert(format!("{}. {}", self.say(&quest.title), self.say(&quest.goal)))
            )?;
        }
        writeln!(out)?;
        for (number, room) in (1..).zip(dungeon.rooms()) {
            let roles = [
                room.is_boss().then(|| "boss".into()),
                (!room.is_required).then(|| "optional".into()),
                room.tale.character.as_ref().map(|who| {
                    format!("set by {}", self.presentation.theme_or_plain().character(who))
                }),
            ];
            let gifts =
                dungeon.map().rooms[room.place].gives.iter().map(|it| format!("gives {it}"));
            let remarks =
                roles.into_iter().flatten().chain(gifts).collect::<Vec<String>>().join(", ");
            let name = self.say(&dungeon.name(room)).to_string();
            for stage in &room.stages {
                let (facts, tier) =
                    (stage.puzzle.facts(), stage.puzzle.tier().map_or(0, |it| it.get()));
                let (id, genre, bar) = (facts.id, facts.genre, "▪".repeat(tier.into()));
                let line = format!(
                    "{number:>3}  {name:<27} {id:<15}{genre:<15}{bar:<10} {tier:>2}  {remarks}"
                );
                writeln!(out, "{}", inert(line.trim_end()))?;
                for clue in stage.clues.iter().rev() {
                    let words = inert(self.clue(room, stage, clue));
                    writeln!(out, "{:7}from room {}: {words}", "", clue.found_at.0 + 1)?;
                }
            }
        }
        Ok(())
    }
}
