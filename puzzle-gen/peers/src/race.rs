//! One piece of work, done in turn by us and by a peer, each in a process of its own.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::UsageWho;

use crate::contestant::cpu_seconds;

/// Each side's time is its best of this many rounds, or of fewer once they have taken this long.
const ROUNDS: usize = 6;
const PATIENCE_SECONDS: f64 = 15.0;

pub struct Race {
    pub name: &'static str,
    /// How many times faster than the peer we mean to be.
    pub target: Option<f64>,
    /// The arguments of [`crate::ours::run`].
    pub ours: &'static str,
    pub peer: Peer,
    pub work: Work,
}

#[derive(Clone, Copy)]
pub enum Peer {
    /// Its name, and its task in `crates/`. Rounds take its native and default builds in turn.
    Crate(&'static str, &'static str),
    /// One of Simon Tatham's games, and its parameters.
    Tatham(&'static str, &'static str),
    GymSokoban,
    /// No registry offers it, so only we run.
    Absent(&'static str),
}

pub enum Work {
    /// Make so many puzzles: ours, then the peer's. Every one must pass the check.
    Make([usize; 2], fn(&str) -> bool),
    /// Both sides must give the same answer to each item.
    Answer(fn() -> Result<Vec<String>>),
    /// Each side's answer must suit its item.
    Complete(fn() -> Result<Vec<String>>, fn(&str, &str) -> bool),
}

pub struct Lap {
    /// For one item.
    pub seconds: f64,
    pub answers: Vec<String>,
}

impl Race {
    /// Our seconds for one item, and the peer's if it can be run.
    pub fn run(&self) -> Result<(f64, Option<f64>)> {
        let [our_items, their_items] = match self.work {
            Work::Make(counts, _) => counts.map(seeds),
            Work::Answer(items) | Work::Complete(items, _) => [items()?, items()?],
        };
        let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
        let started = cpu_seconds(UsageWho::RUSAGE_CHILDREN)?;
        for round in 0..ROUNDS {
            let (ours, theirs) =
                (ours(self.ours, &our_items)?, self.peer.run(&their_items, round)?);
            self.check(&our_items, &ours, theirs.as_ref())?;
            our_times.push(ours.seconds);
            their_times.extend(theirs.map(|lap| lap.seconds));
            let has_tried_each_build = round > 0 || !matches!(self.peer, Peer::Crate(..));
            let spent = cpu_seconds(UsageWho::RUSAGE_CHILDREN)? - started;
            if has_tried_each_build && spent > PATIENCE_SECONDS {
                break;
            }
        }
        let best = |times: Vec<f64>| times.into_iter().reduce(f64::min);
        Ok((best(our_times).context("no round was run")?, best(their_times)))
    }

    fn check(&self, items: &[String], ours: &Lap, theirs: Option<&Lap>) -> Result<()> {
        for lap in [ours].into_iter().chain(theirs) {
            for ((answer, item), our_answer) in lap.answers.iter().zip(items).zip(&ours.answers) {
                let is_right = match self.work {
                    Work::Make(_, is_sound) => is_sound(answer),
                    Work::Answer(_) => !answer.is_empty() && answer == our_answer,
                    Work::Complete(_, suits) => suits(item, answer),
                };
                ensure!(is_right, "for {item}, the answer {answer:?}; ours was {our_answer:?}");
            }
        }
        Ok(())
    }
}

impl Peer {
    pub fn name(self) -> String {
        match self {
            Self::Crate(name, _) => format!("`{name}`"),
            Self::Tatham(game, params) => format!("`sgt-{game} {params}`"),
            Self::GymSokoban => "`gym-sokoban`".into(),
            Self::Absent(name) => format!("{name}, which no registry offers"),
        }
    }

    pub fn run(self, items: &[String], round: usize) -> Result<Option<Lap>> {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        let lap = match self {
            Self::Crate(_, task) => {
                let build = ["native", "default"][round % 2];
                let program = here.join(format!("target/{build}/release/peer-crates"));
                contest(Command::new(program).arg(task), items)?
            }
            Self::Tatham(game, params) => {
                // Loading the program's toolkit is no part of the work.
                let (loading, _) = tatham(game, &["--version"])?;
                let (count, request) = (items.len().to_string(), format!("{params}#1"));
                let (seconds, answers) = tatham(game, &["--generate", &count, &request])?;
                ensure!(answers.len() == items.len(), "sgt-{game} made too few");
                Lap { seconds: (seconds - loading) / items.len() as f64, answers }
            }
            Self::GymSokoban => {
                let mut python = Command::new(here.join("target/venv/bin/python"));
                contest(python.arg(here.join("gym_rooms.py")), items)?
            }
            Self::Absent(_) => return Ok(None),
        };
        Ok(Some(lap))
    }
}

pub fn seeds(count: usize) -> Vec<String> {
    (0..count).map(|seed| seed.to_string()).collect()
}

pub fn ours(task: &str, items: &[String]) -> Result<Lap> {
    contest(Command::new(std::env::current_exe()?).arg("--ours").args(task.split(' ')), items)
}

/// Runs one of Tatham's games: its CPU seconds, and the lines that it prints.
pub fn tatham(game: &str, arguments: &[&str]) -> Result<(f64, Vec<String>)> {
    let started = cpu_seconds(UsageWho::RUSAGE_CHILDREN)?;
    let lines = converse(Command::new(format!("sgt-{game}")).args(arguments), &[])?;
    Ok((cpu_seconds(UsageWho::RUSAGE_CHILDREN)? - started, lines))
}

fn contest(contestant: &mut Command, items: &[String]) -> Result<Lap> {
    let mut answers = converse(contestant, items)?;
    ensure!(answers.len() == 1 + items.len(), "{contestant:?} left items unanswered");
    Ok(Lap { seconds: answers.remove(0).parse::<f64>()? / items.len() as f64, answers })
}

fn converse(program: &mut Command, lines: &[String]) -> Result<Vec<String>> {
    let mut input = tempfile::tempfile()?;
    lines.iter().try_for_each(|line| writeln!(input, "{line}"))?;
    input.rewind()?;
    let output = program.stdin(input).output().with_context(|| format!("running {program:?}"))?;
    ensure!(output.status.success(), "{program:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.lines().map(String::from).collect())
}
