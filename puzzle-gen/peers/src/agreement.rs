//! Checks against answers and programs that are not ours. Each returns what it found.

use anyhow::{Context, Result, ensure};
use puzzlewright_gen::Depth;

use crate::race::{Peer, ours, seeds, tatham};
use crate::rows::{examine, is_unique};
use crate::{human_times, sets};

type Check = fn() -> Result<String>;

pub const CHECKS: &[(&str, Check)] = &[
    ("agree-nonogram-goals", nonogram_goals),
    ("agree-pattern", || exchange("nonogram", "pattern", &["5x5", "10x15", "20x20", "30x30"])),
    ("agree-net", || exchange("pipes", "net", &["5x5", "13x11", "7x7w", "11x11wb0.2"])),
    ("agree-lightup", || {
        exchange("light", "lightup", &["7x7b20s4d0", "7x7b20s4d2", "10x10b20s2d1", "14x14b20s2d2"])
    }),
    ("agree-human-times", human_times::report),
];

const PUZZLES: usize = 200;

fn nonogram_goals() -> Result<String> {
    let files = sets::nonogram_files()?;
    for name in &files {
        let text = sets::text(name)?;
        let goal = text.lines().find_map(|line| line.strip_prefix("goal")).context("no goal")?;
        let found = examine("nonogram", &text, Depth::Count);
        ensure!(found.solutions == Some(1), "{name} is not found unique");
        ensure!(found.solution.as_deref() == Some(goal.trim_matches([' ', '"'])), "{name} differs");
    }
    Ok(format!("each of {} files has one solution, its goal", files.len()))
}

/// Reads the puzzles of one of Tatham's games, and has it read ours from every tier.
fn exchange(template: &str, game: &'static str, presets: &[&'static str]) -> Result<String> {
    let mut theirs = Vec::new();
    for params in presets {
        let lap = Peer::Tatham(game, params).run(&seeds(PUZZLES / presets.len()), 0)?;
        theirs.extend(lap.into_iter().flat_map(|lap| lap.answers));
    }
    for id in &theirs {
        ensure!(is_unique(template, id), "{id} is not found unique");
    }
    let mut exports = Vec::new();
    for tier in 1..=10 {
        exports.extend(ours(&format!("make {template} {tier}"), &seeds(PUZZLES / 10))?.answers);
    }
    for id in &exports {
        ensure!(tatham(game, &["--generate", "1", id])?.1 == [id.as_str()], "{id} is not accepted");
    }
    Ok(format!("{} of its puzzles are unique; it accepts {} of ours", theirs.len(), exports.len()))
}
