//! `save` and `load`. A load changes nothing until every part of the save has been accepted.

use puzzlewright_gen::dungeon::Dungeon;
use puzzlewright_gen::template::Outcome;
use puzzlewright_gen::{Game, Origin, Puzzle, catalogue};
use puzzlewright_hints::Ladder;
use puzzlewright_persistence::{Loaded, Save, SavedPuzzle, Section, codec};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bests::{self, Bests};
use super::delve::Delve;
use super::open::{Open, Table};
use super::preferences::Preferences;
use super::{Errand, Next, Refusal, Session, Step};
use crate::actors::{Mail, difficulty, persistence, solver};
use crate::protocol::{Answer, Notice};

/// The section that keeps a later session from dealing the same puzzles again.
const DRAWS: &str = "draws";
const DUNGEON: &str = "dungeon";
/// Of each of the session's sections.
const VERSION: u32 = 1;

/// The session's parts of a save, all read and none yet taken up.
pub struct Thawed {
    table: Table,
    delve: Option<Delve>,
    bests: Bests,
    preferences: Preferences,
}

/// Puts one of the session's sections into a save.
pub fn put(save: &mut Save, name: &str, value: &impl Serialize) -> Result<(), Refusal> {
    save.sections.insert(name.into(), Section { version: VERSION, bytes: codec::encode(value)? });
    Ok(())
}

/// What [`put`] put there, if it did.
pub fn take<T: DeserializeOwned>(save: &Save, name: &str) -> Result<Option<T>, Refusal> {
    match save.sections.get(name) {
        Some(Section { version: VERSION, bytes }) => Ok(Some(codec::decode(bytes)?)),
        Some(_) => Err(format!("its {name} section is from a newer release").into()),
        None => Ok(None),
    }
}

pub fn read(path: String) -> Next {
    Next::Ask(
        Mail::Persistence(persistence::Message::Read { path: path.clone() }),
        Errand::Reading { path },
    )
}

pub fn write(path: String, save: Box<Save>) -> Next {
    Next::Ask(
        Mail::Persistence(persistence::Message::Write { path: path.clone(), save }),
        Errand::Saving { path },
    )
}

impl Session {
    pub(super) fn draft_save(&self, path: String) -> Step {
        let mut save = Box::new(Save { assists: self.assists, ..self.carried.clone() });
        let latest = self.table.iter().next_back().map(|open| open.handle);
        let in_dungeon = self.delve.as_ref().map(|delve| delve.handle);
        let kept = self.table.iter().filter(|open| {
            !open.is_finished() || [latest, in_dungeon].contains(&Some(open.handle))
        });
        if let Some(Delve { dungeon, expedition, handle, stage }) = &self.delve {
            put(&mut save, DUNGEON, &(dungeon.store(expedition), handle, *stage as u32))?;
        }
        let kept: Vec<&Open> = kept.collect();
        save.puzzles.extend(kept.iter().copied().map(freeze));
        bests::store(&self.bests, &kept, &mut save)?;
        put(&mut save, DRAWS, &self.draws)?;
        Ok(Next::Ask(Mail::Difficulty(difficulty::Message::Store(save)), Errand::Saving { path }))
    }

    pub(super) fn measure_saved(
        &mut self,
        path: String,
        Loaded { value: mut save, fell_back }: Loaded<Save>,
    ) -> Next {
        self.notices.extend(fell_back.map(|cause| Notice::Recovered { cause: cause.to_string() }));
        // A puzzle that this build does not know stays in the save.
        let mut puzzles = Vec::new();
        let opens = |saved: &mut SavedPuzzle| match catalogue::open(&saved.code) {
            Ok(puzzle) => {
                puzzles.push(puzzle);
                true
            }
            Err(cause) => {
                self.notices
                    .push(Notice::Carried { puzzle: saved.handle, cause: cause.to_string() });
                false
            }
        };
        let known = save.puzzles.extract_if(.., opens).collect();
        Next::Ask(
            Mail::Solver(solver::Message::MeasureAll(puzzles)),
            Errand::Measuring { path, save: Box::new(save), known },
        )
    }

    /// Seats the `known` puzzles, now measured, at a new table.
    pub(super) fn reopen(
        path: String,
        save: Box<Save>,
        known: impl Iterator<Item = (SavedPuzzle, Puzzle)>,
    ) -> Step {
        let unusable = |cause: Refusal| format!("the save {path:?} cannot be used: {cause}");
        let (bests, mut results) = bests::restore(&save).map_err(unusable)?;
        let mut table = Table::default();
        table.last_handle = save.puzzles.iter().map(|carried| carried.handle).max().unwrap_or(0);
        for (saved, puzzle) in known {
            let open = thaw(&puzzle, saved).map_err(unusable)?;
            table.insert(Open { results: results.remove(&open.handle), ..open });
        }
        let delve = thaw_dungeon(&save).map_err(unusable)?;
        let preferences = Preferences::of(&save).map_err(unusable)?;
        let thawed = Box::new(Thawed { table, delve, bests, preferences });
        Ok(Next::Ask(
            Mail::Difficulty(difficulty::Message::Restore(save)),
            Errand::Restoring { path, thawed },
        ))
    }

    pub(super) fn take_up(&mut self, path: String, thawed: Thawed, save: Save) -> Step {
        let Thawed { mut table, delve, bests, preferences } = thawed;
        // A handle that the game may still hold is never given to another puzzle.
        table.last_handle = table.last_handle.max(self.table.last_handle);
        self.draws = take(&save, DRAWS).ok().flatten().unwrap_or_default();
        (self.table, self.delve, self.bests, self.assists) = (table, delve, bests, save.assists);
        self.take_up_preferences(preferences, save);
        Ok(self.stored(path))
    }

    /// A new choice of preset goes into the last save at once, before the request is answered.
    pub(super) fn keep_choice(&self, choice: Option<String>, answer: Answer) -> Next {
        match self.save_path.clone().zip(choice) {
            Some((path, preset)) => Next::Ask(
                Mail::Persistence(persistence::Message::KeepChoice { path, preset }),
                Errand::Holding(answer),
            ),
            None => Next::Reply(answer),
        }
    }

    pub(super) fn stored(&mut self, path: String) -> Next {
        self.save_path = Some(path.clone());
        let puzzle = self
            .table
            .iter()
            .next_back()
            .map(|open| open.view(&self.assists, Outcome::default(), None));
        Next::Reply(Answer::Stored { path, puzzle })
    }
}

fn thaw_dungeon(save: &Save) -> Result<Option<Delve>, Refusal> {
    let Some((bytes, handle, stage)) = take::<(Vec<u8>, _, u32)>(save, DUNGEON)? else {
        return Ok(None);
    };
    let (dungeon, expedition) = Dungeon::resume(&bytes, catalogue::built_in())?;
    Ok(Some(Delve { dungeon, expedition, handle, stage: stage as usize }))
}

fn freeze(open: &Open) -> SavedPuzzle {
    SavedPuzzle {
        handle: open.handle,
        code: open.code.clone(),
        origin: open.origin.map(|origin| (origin.seed.0, origin.revision)),
        progress: open.game.progress(),
        elapsed_seconds: open.elapsed_seconds,
        restarted_at_seconds: open.restarted_at_seconds,
        hint_rung: open.ladder.reached.map_or(0, u8::from),
        hint_target: open.ladder.target.clone(),
        hints_taken: open.ladder.taken,
    }
}

fn thaw(puzzle: &Puzzle, saved: SavedPuzzle) -> Result<Open, Refusal> {
    Ok(Open {
        origin: saved.origin.map(|(seed, revision)| Origin { seed: seed.into(), revision }),
        ladder: Ladder {
            reached: saved.hint_rung.try_into().ok(),
            target: saved.hint_target,
            taken: saved.hints_taken,
        },
        elapsed_seconds: saved.elapsed_seconds,
        restarted_at_seconds: saved.restarted_at_seconds,
        ..Open::new(saved.handle, Game::resume(puzzle, &saved.progress)?)
    })
}
