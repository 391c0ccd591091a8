//! From a session to its save.

use puzzlewright_difficulty::PuzzleClock;
use puzzlewright_difficulty::career::{Career, Encounter, Fingerprint, Results};
use puzzlewright_difficulty::presets::{Profile, RunRecord};
use puzzlewright_difficulty::pressure::{RoomRecord, Standing};
use puzzlewright_hints::{Delivery, Ladder, Prompter};
use puzzlewright_persistence::{Error, Save, SavedPuzzle, Section};

use super::puzzle_section;
use super::sections::{self, Part};
use crate::protocol::Handle;
use crate::state::{Lasting, Open, OpenDungeon, Preferences, State};

pub fn freeze(state: &State, difficulty: Lasting) -> Result<Save, Error> {
    let State {
        seed,
        draws,
        recent,
        definitions,
        assists,
        preferences,
        coins,
        table,
        dungeon,
        carried,
    } = state;
    let mut save = Save { assists: *assists, gold: *coins, ..carried.clone() };
    let (last_handle, attended) = (table.last_handle, table.attended);
    put(&mut save, sections::Session { seed: seed.0, last_handle, attended })?;
    put(&mut save, sections::Draws { by_template_and_tier: draws.clone().into_iter().collect() })?;
    put(&mut save, sections::Dealt { recent: recent.clone() })?;
    put(
        &mut save,
        sections::Definitions { sources: definitions.sources().map(String::from).collect() },
    )?;
    if let Some(OpenDungeon { playthrough, puzzle }) = dungeon {
        let bytes = playthrough.dungeon().store(playthrough.expedition());
        let stage = playthrough.stage_index() as u32;
        put(&mut save, sections::Dungeon { bytes, puzzle: *puzzle, stage })?;
    }
    put_preferences(&mut save, preferences)?;
    table.iter().try_for_each(|open| put_puzzle(&mut save, open))?;
    let results = table.iter().filter_map(|open| Some(results(open.handle, open.results?)));
    put_difficulty(&mut save, difficulty, results.collect())?;
    Ok(save)
}

fn put<P: Part>(save: &mut Save, part: P) -> Result<(), Error> {
    save.sections.insert(P::NAME.into(), Section::of(&part)?);
    Ok(())
}

fn put_preferences(save: &mut Save, preferences: &Preferences) -> Result<(), Error> {
    let Preferences { theme, language, delivery, words } = preferences.clone();
    if let Some(theme) = theme {
        put(save, sections::Theme { source: theme.map(|theme| theme.source().into()) })?;
    }
    if let Some(language) = language {
        let fluent = language.fluent.as_deref().map(String::from);
        put(save, sections::Language { fluent, locale: language.locale })?;
    }
    if let Some(words) = words {
        put(save, sections::Words { pack: words.source.as_deref().map(String::from) })?;
    }
    let Some(delivery) = delivery else { return Ok(()) };
    let Delivery {
        coins,
        offer_after_seconds,
        offer_after_wrong,
        highlight_after_seconds,
        companion,
    } = delivery;
    let companion = companion.map(|companion| (companion.name, companion.openings));
    put(
        save,
        sections::Delivery {
            coins,
            offer_after_seconds,
            offer_after_wrong,
            highlight_after_seconds,
            companion,
        },
    )
}

fn put_puzzle(save: &mut Save, open: &Open) -> Result<(), Error> {
    let &Open {
        handle,
        ref game,
        ref code,
        origin,
        clock: PuzzleClock { limit_seconds: _, elapsed_seconds, restarted_at_seconds },
        ladder: Ladder { reached, ref target, taken },
        prompter: Prompter { idle_seconds, wrong, has_offered },
        was_solved,
        has_ended,
        is_forfeited,
        results,
    } = open;
    save.puzzles.push(SavedPuzzle {
        handle,
        code: code.clone(),
        origin: origin.map(|origin| (origin.seed.0, origin.revision)),
        progress: game.progress(),
        elapsed_seconds,
        restarted_at_seconds,
        hint_rung: reached.map_or(0, u8::from),
        hint_target: target.clone(),
        hints_taken: taken,
    });
    let rest = sections::Puzzle {
        idle_seconds,
        wrong_since_hint: wrong,
        has_offered,
        was_solved,
        has_ended,
        is_forfeited,
        was_answer_known: results.is_some_and(|results| results.answer_known),
    };
    save.sections.insert(puzzle_section(handle), Section::of(&rest)?);
    Ok(())
}

fn results(puzzle: Handle, results: Results) -> sections::Results {
    let Results { seconds, standing, best_seconds, new_best, answer_known: _ } = results;
    let Standing { faster_than, badge, basis } = standing;
    sections::Results { puzzle, seconds, faster_than, basis, best_seconds, badge, new_best }
}

fn put_difficulty(
    save: &mut Save,
    Lasting { tuning, setting, rooms, career, profile, run }: Lasting,
    results: Vec<sections::Results>,
) -> Result<(), Error> {
    let Profile { choice, best_seconds, position, recent_seconds } = profile;
    (save.setting, save.preset, save.best_seconds) = (setting, choice, best_seconds);
    let Career { player, named_skills, best_seconds, encounters } = career;
    put(save, sections::Skills { named: named_skills })?;
    put(save, sections::Adaptation { player, position, recent_seconds })?;
    let bests = best_seconds.into_iter().map(|((id, tier), seconds)| ((id, tier.get()), seconds));
    put(save, sections::Bests { by_template_and_tier: bests.collect(), results })?;
    put(save, sections::Encounters { oldest_first: encounters.iter().map(encounter).collect() })?;
    put(save, sections::Tuning { changes: tuning })?;
    if let Some((own, dungeon)) = rooms {
        put(save, sections::Rooms { own: room(own), dungeon: dungeon.map(room) })?;
    }
    let Some((run, seconds)) = run else { return Ok(()) };
    let RunRecord { preset, table, toward_identity, counts } = run.record();
    put(save, sections::Run { preset, table, toward_identity, counts, seconds })
}

fn encounter(
    (Fingerprint(fingerprint), encounter): (Fingerprint, Encounter),
) -> sections::Encounter {
    let Encounter { hints, steps_shown, knows_answer, has_ended } = encounter;
    sections::Encounter { fingerprint, hints, steps_shown, knows_answer, has_ended }
}

fn room(RoomRecord { number, pace, modifier, elapsed_seconds }: RoomRecord) -> sections::Room {
    sections::Room { number, pace, modifier, elapsed_seconds }
}
