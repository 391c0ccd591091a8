//! Keeps a new game from replacing the progress in a save.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail};
use puzzlewright_engine::persistence::FileStorage;
use puzzlewright_engine::protocol::{Answer, PuzzleView, Request};
use puzzlewright_engine::{Engine, Status};

/// How many of the latest handles are looked at.
const MAX_HANDLES: usize = 100_000;

/// Keeps any other `play` from the save until it is dropped: each would save over the other's moves.
pub fn claim(save: &str) -> Result<File> {
    let open = || {
        Path::new(save).parent().into_iter().try_for_each(fs::create_dir_all)?;
        File::create(FileStorage::destination(save)?.with_added_extension("play.lock"))
    };
    let file = open().with_context(|| format!("cannot write beside {save}"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!("another `play` is using {save}; quit that one, or name another file with --save")
        }
        // A system without file locks can still play.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// The dungeon and the puzzles in a save that are not over, latest first. Looking at a puzzle
/// turns a session to it, so this takes an `engine` of its own.
pub fn unfinished(mut engine: Engine, save: &str) -> Vec<PuzzleView> {
    let latest = match engine.ask(Request::Load { path: save.into() }).answer {
        Answer::Stored { puzzle: Some(view), .. } => view.puzzle,
        _ => return Vec::new(),
    };
    let look = |handle| match engine.ask(Request::Look { puzzle: Some(handle) }).answer {
        Answer::Puzzle(view) => Some(*view),
        _ => None,
    };
    let is_unfinished = |view: &PuzzleView| match &view.dungeon {
        Some(place) => !place.finished,
        None => view.status == Status::Playing,
    };
    (1..=latest).rev().take(MAX_HANDLES).filter_map(look).filter(is_unfinished).collect()
}

#[cfg(test)]
mod tests {
    use puzzlewright_engine::Options;
    use puzzlewright_engine::protocol::{Plan, Start};

    use super::super::menu::act;
    use super::super::ui::Ui;
    use super::*;

    #[test]
    fn a_dungeon_is_found_and_played_on_beneath_a_later_puzzle() {
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("slot").display().to_string();
        let engine = || Engine::new(Options::default());
        let mut ui = Ui::new(engine(), save.clone());
        ui.send(Request::Dungeon(Plan { rooms: Some(3), ..Plan::default() }));
        let text = Some("2x2:1,2,0,3".into());
        ui.send(Request::Start(Start {
            template: Some("sliding".into()),
            text,
            ..Start::default()
        }));
        let found = unfinished(engine(), &save);
        assert!(found.iter().map(|view| view.dungeon.is_some()).eq([false, true]));

        ui.send(Request::Look { puzzle: Some(found[1].puzzle) });
        let Answer::Hint { hint, .. } =
            ui.ask(Request::Hint { puzzle: None, rung: 3.try_into().ok() })
        else {
            panic!("the room has no hint");
        };
        ui.send(act(&hint.hint.actions[0]));
        let played = ui.view.unwrap();
        assert_eq!(played.puzzle, found[1].puzzle);
        assert_ne!(played.scene, found[1].scene);
        assert!(
            unfinished(engine(), &save)
                .iter()
                .map(|it| &it.scene)
                .eq([&found[0].scene, &played.scene])
        );
    }

    #[test]
    fn only_one_game_at_a_time_has_a_save() {
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("saves/slot").display().to_string();
        let first = claim(&save).unwrap();
        assert!(claim(&save).unwrap_err().to_string().starts_with("another `play`"));
        drop(first);
        claim(&save).unwrap();
    }
}
