//! Version 1. These structs are the file format: once released, no field is added, moved or changed.

use puzzlewright_difficulty::{AssistChange, Assists, SettingRecord};
use serde::{Deserialize, Serialize};

use crate::{Error, First};

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// The level, whether it is locked, and its changes.
    setting: Option<(String, bool, u32)>,
    free_hints: bool,
    no_timer: bool,
    time_scale: f64,
    colorblind: bool,
    audio_cues: bool,
    preset: String,
    best_seconds: Vec<(String, f64)>,
    gold: u64,
    extra: String,
    puzzles: Vec<Puzzle>,
    /// Each name, version and bytes.
    sections: Vec<(String, u32, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
struct Puzzle {
    handle: u64,
    code: String,
    origin: Option<(u64, u16)>,
    progress: Vec<u8>,
    /// Elapsed in all, and before the last restart.
    seconds: [f64; 2],
    /// The last rung, its target, and the hints taken.
    hints: (u8, Vec<String>, u32),
}

impl First for Save {}

impl From<&super::Save> for Save {
    fn from(live: &super::Save) -> Self {
        let super::Save { setting, assists, preset, best_seconds, gold, extra, puzzles, sections } =
            live.clone();
        let Assists { free_hints, no_timer, time_scale, colorblind, audio_cues } = assists;
        let freeze = |puzzle: super::SavedPuzzle| Puzzle {
            handle: puzzle.handle,
            code: puzzle.code,
            origin: puzzle.origin,
            progress: puzzle.progress,
            seconds: [puzzle.elapsed_seconds, puzzle.restarted_at_seconds],
            hints: (puzzle.hint_rung, puzzle.hint_target, puzzle.hints_taken),
        };
        Self {
            setting: setting.map(|record| (record.level, record.locked, record.changes)),
            free_hints,
            no_timer,
            time_scale,
            colorblind,
            audio_cues,
            preset,
            best_seconds: best_seconds.into_iter().collect(),
            gold,
            extra,
            puzzles: puzzles.into_iter().map(freeze).collect(),
            sections: sections.into_iter().map(|(name, it)| (name, it.version, it.bytes)).collect(),
        }
    }
}

impl TryFrom<Save> for super::Save {
    type Error = Error;

    fn try_from(frozen: Save) -> Result<Self, Error> {
        let Save { free_hints, no_timer, time_scale, colorblind, audio_cues, .. } = frozen;
        let assists = Assists { free_hints, no_timer, time_scale, colorblind, audio_cues };
        let bests = frozen.best_seconds.iter().map(|(_, seconds)| *seconds);
        let mut times = bests.chain(frozen.puzzles.iter().flat_map(|puzzle| puzzle.seconds));
        if !times.all(|seconds| seconds.is_finite() && seconds >= 0.0) {
            return Err(Error::damaged("it holds an impossible time"));
        }
        let thaw = |Puzzle { handle, code, origin, progress, seconds, hints }| super::SavedPuzzle {
            handle,
            code,
            origin,
            progress,
            elapsed_seconds: seconds[0],
            restarted_at_seconds: seconds[1],
            hint_rung: hints.0,
            hint_target: hints.1,
            hints_taken: hints.2,
        };
        let section = |(name, version, bytes)| (name, super::Section { version, bytes });
        Ok(Self {
            setting: frozen.setting.map(|(level, locked, changes)| SettingRecord {
                level,
                locked,
                changes,
            }),
            assists: assists.changed(AssistChange::default()).map_err(Error::damaged)?,
            preset: frozen.preset,
            best_seconds: frozen.best_seconds.into_iter().collect(),
            gold: frozen.gold,
            extra: frozen.extra,
            puzzles: frozen.puzzles.into_iter().map(thaw).collect(),
            sections: frozen.sections.into_iter().map(section).collect(),
        })
    }
}
