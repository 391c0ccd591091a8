//! From a save to a session. A part that cannot be read costs only itself, and is carried along.

use std::sync::Arc;

use puzzlewright_difficulty::career::{Career, Encounter, Encounters, Fingerprint, Results};
use puzzlewright_difficulty::presets::{Profile, Run, RunRecord};
use puzzlewright_difficulty::pressure::{RoomRecord, Standing};
use puzzlewright_difficulty::skill::{NamedSkills, Player};
use puzzlewright_difficulty::{PuzzleClock, Tier};
use puzzlewright_gen::catalogue::Catalogue;
use puzzlewright_gen::dungeon::{Dungeon, Playthrough};
use puzzlewright_gen::theme::Theme;
use puzzlewright_gen::{Game, Origin, Seed};
use puzzlewright_hints::{Companion, Delivery, Ladder, Prompter, Rung};
use puzzlewright_persistence::{Save, SavedPuzzle};

use super::puzzle_section;
use super::sections::{self, Part};
use crate::protocol::{ErrorKind, Notice, Refusal};
use crate::state::{
    Definitions, Language, Lasting, Open, OpenDungeon, Preferences, State, Table, Words,
};

/// All that a save holds, read and not yet taken up.
pub struct Thawed {
    pub state: State,
    pub difficulty: Lasting,
    /// What could not be read.
    pub notices: Vec<Notice>,
}

/// What the session that takes up a save already has.
pub struct Surroundings {
    /// The templates that the engine was started with.
    pub catalogue: Catalogue,
    pub definitions: Definitions,
    /// For a save that has none of its own.
    pub seed: Seed,
}

pub fn thaw(save: Save, Surroundings { catalogue, definitions, seed }: Surroundings) -> Thawed {
    let mut reader = SectionReader { save, notices: Vec::new() };
    let merged =
        reader.take(|it: sections::Definitions| definitions.after_loading(&it.sources, &catalogue));
    let definitions = merged.unwrap_or(definitions);
    let catalogue = &definitions.over(&catalogue);
    let (best_seconds, results) = reader.take(bests).unwrap_or_default();
    let mut encounters = reader.take(encounters).unwrap_or_default();
    let session = reader.take(|session: sections::Session| Ok(session));
    let mut table = reader.table(catalogue, &results);
    encounters.extend(table.iter().filter_map(encounter_so_far));
    if let Some(session) = &session {
        table.last_handle = table.last_handle.max(session.last_handle);
        table.attended = session.attended.filter(|&handle| table.get(handle).is_some());
    }
    let dungeon = reader.take(|stored| dungeon(stored, catalogue, &mut table));

    let adaptation = reader.take(adaptation);
    let (player, position, recent_seconds) = adaptation.unwrap_or_default();
    let (choice, survivals) = (reader.save.preset.clone(), reader.save.best_seconds.clone());
    let difficulty = Lasting {
        tuning: reader.take(|it: sections::Tuning| Ok(it.changes)).unwrap_or_default(),
        setting: reader.save.setting.clone(),
        rooms: reader.take(|it: sections::Rooms| Ok((room(it.own), it.dungeon.map(room)))),
        career: Career {
            player,
            named_skills: reader.take(named_skills).unwrap_or_default(),
            best_seconds: best_seconds.into_iter().collect(),
            encounters,
        },
        profile: Profile { choice, best_seconds: survivals, position, recent_seconds },
        run: reader.take(run),
    };
    let draws = reader.take(|it: sections::Draws| Ok(it.by_template_and_tier));
    let state = State {
        seed: session.map_or(seed, |session| session.seed.into()),
        draws: draws.into_iter().flatten().collect(),
        recent: reader.take(|it: sections::Dealt| Ok(it.recent)).unwrap_or_default(),
        definitions,
        assists: reader.save.assists,
        preferences: Preferences {
            theme: reader.take(theme),
            language: reader.take(|it: sections::Language| Language::new(it.fluent, it.locale)),
            delivery: reader.take(delivery),
            words: reader.take(|it: sections::Words| Words::new(it.pack)),
        },
        coins: reader.save.gold,
        table,
        dungeon,
        carried: reader.save,
    };
    Thawed { state, difficulty, notices: reader.notices }
}

/// Takes parts out of a save, and leaves in it whatever it cannot read.
struct SectionReader {
    save: Save,
    notices: Vec<Notice>,
}

impl SectionReader {
    fn take<P: Part, T>(&mut self, thaw: impl FnOnce(P) -> Result<T, Refusal>) -> Option<T> {
        self.take_named(P::NAME, thaw)
    }

    /// A section that cannot be read is set aside under another name, where no later save replaces
    /// it and another build can still find it.
    fn take_named<P: Part, T>(
        &mut self,
        name: &str,
        thaw: impl FnOnce(P) -> Result<T, Refusal>,
    ) -> Option<T> {
        let (aside, sections) = (format!("{name}.unread"), &mut self.save.sections);
        let section = sections.remove(name).or_else(|| sections.remove(&aside))?;
        let thawed = section.read().map_err(Refusal::from).and_then(thaw);
        let set_aside = |refusal| {
            sections.insert(aside, section);
            self.notices.push(Notice::unread(name, refusal));
        };
        thawed.map_err(set_aside).ok()
    }

    fn table(&mut self, catalogue: &Catalogue, results: &[sections::Results]) -> Table {
        let mut table = Table::default();
        for saved in std::mem::take(&mut self.save.puzzles) {
            table.last_handle = table.last_handle.max(saved.handle);
            match puzzle(&saved, catalogue) {
                Ok(mut open) => {
                    let own = results.iter().find(|results| results.puzzle == open.handle);
                    open.results = own.map(self::results);
                    self.take_named(&puzzle_section(open.handle), |rest| complete(&mut open, rest));
                    table.insert(open, None);
                }
                Err(refusal) => {
                    self.notices.push(match refusal.kind {
                        ErrorKind::Damaged if catalogue.find(template(&saved)).is_ok() => {
                            Notice::unread(&puzzle_section(saved.handle), refusal)
                        }
                        _ => Notice::Carried { puzzle: saved.handle, cause: refusal.cause },
                    });
                    self.save.puzzles.push(saved);
                }
            }
        }
        table
    }
}

fn template(saved: &SavedPuzzle) -> &str {
    saved.code.split('_').next().unwrap_or_default()
}

fn puzzle(saved: &SavedPuzzle, catalogue: &Catalogue) -> Result<Open, Refusal> {
    let puzzle = catalogue.open(&saved.code)?;
    let puzzle = puzzle.clone().measured().unwrap_or(puzzle);
    let open = Open::new(saved.handle, Game::resume(&puzzle, &saved.progress)?);
    let &SavedPuzzle { elapsed_seconds, restarted_at_seconds, .. } = saved;
    Ok(Open {
        origin: saved.origin.map(|(seed, revision)| Origin { seed: seed.into(), revision }),
        clock: PuzzleClock { elapsed_seconds, restarted_at_seconds, ..open.clock },
        ladder: Ladder {
            reached: saved.hint_rung.try_into().ok(),
            target: saved.hint_target.clone(),
            taken: saved.hints_taken,
        },
        ..open
    })
}

fn complete(open: &mut Open, rest: sections::Puzzle) -> Result<(), Refusal> {
    let (idle_seconds, has_offered) = (time(rest.idle_seconds)?, rest.has_offered);
    open.prompter = Prompter { idle_seconds, wrong: rest.wrong_since_hint, has_offered };
    (open.was_solved, open.has_ended) = (rest.was_solved, rest.has_ended);
    open.is_forfeited = rest.is_forfeited;
    open.results.iter_mut().for_each(|results| results.answer_known = rest.was_answer_known);
    Ok(())
}

/// What an open puzzle itself shows the player to have seen, for a save that has no list of that.
fn encounter_so_far(open: &Open) -> Option<(Fingerprint, Encounter)> {
    let knows_answer = open.was_solved || open.ladder.reached == Some(Rung::Solution);
    let encounter = Encounter {
        hints: open.ladder.taken,
        steps_shown: 0,
        knows_answer,
        has_ended: open.has_ended,
    };
    (open.tier().is_some() && encounter != Encounter::default())
        .then(|| (open.fingerprint(), encounter))
}

/// If the room's puzzle is not at the table, it is set out afresh, so that the way goes on.
fn dungeon(
    stored: sections::Dungeon,
    catalogue: &Catalogue,
    table: &mut Table,
) -> Result<OpenDungeon, Refusal> {
    let playing = table.get(stored.puzzle).map(|open| (open.game.puzzle(), open.was_solved));
    let is_at_hand = playing.is_some();
    let playthrough = Playthrough::resume(
        Dungeon::resume(&stored.bytes, catalogue)?,
        stored.stage as usize,
        playing,
    )
    .map_err(|cause| ErrorKind::Damaged.because(cause))?;
    let puzzle = if is_at_hand { stored.puzzle } else { table.next_handle() };
    if !is_at_hand {
        table.insert(Open::new(puzzle, playthrough.stage().puzzle.play()), None);
    }
    Ok(OpenDungeon { playthrough, puzzle })
}

fn time(seconds: f64) -> Result<f64, Refusal> {
    let is_possible = seconds.is_finite() && seconds >= 0.0;
    is_possible
        .then_some(seconds)
        .ok_or_else(|| ErrorKind::Damaged.because("it holds an impossible time"))
}

type BestSeconds = Vec<((String, Tier), f64)>;

fn bests(stored: sections::Bests) -> Result<(BestSeconds, Vec<sections::Results>), Refusal> {
    let best = |((id, tier), seconds)| Ok(((id, Tier::nearest(i32::from(tier))), time(seconds)?));
    let bests = stored.by_template_and_tier.into_iter().map(best);
    Ok((bests.collect::<Result<_, Refusal>>()?, stored.results))
}

fn results(stored: &sections::Results) -> Results {
    let &sections::Results { seconds, faster_than, basis, best_seconds, badge, new_best, .. } =
        stored;
    let standing = Standing { faster_than, badge, basis };
    Results { seconds, standing, best_seconds, new_best, answer_known: false }
}

fn encounters(stored: sections::Encounters) -> Result<Encounters, Refusal> {
    let mut encounters = Encounters::default();
    encounters.extend(stored.oldest_first.into_iter().map(|stored| {
        let sections::Encounter { fingerprint, hints, steps_shown, knows_answer, has_ended } =
            stored;
        (Fingerprint(fingerprint), Encounter { hints, steps_shown, knows_answer, has_ended })
    }));
    Ok(encounters)
}

fn adaptation(
    sections::Adaptation { player, position, recent_seconds }: sections::Adaptation,
) -> Result<(Player, f64, Vec<f64>), Refusal> {
    if !player.is_sound() || !(0.0..=1.0).contains(&position) {
        return Err(impossible_skill());
    }
    Ok((player, position, recent_seconds.into_iter().map(time).collect::<Result<_, _>>()?))
}

fn named_skills(sections::Skills { named }: sections::Skills) -> Result<NamedSkills, Refusal> {
    named.is_sound().then_some(named).ok_or_else(impossible_skill)
}

fn impossible_skill() -> Refusal {
    ErrorKind::Damaged.because("it holds an impossible skill")
}

fn room(sections::Room { number, pace, modifier, elapsed_seconds }: sections::Room) -> RoomRecord {
    RoomRecord { number, pace, modifier, elapsed_seconds }
}

fn run(stored: sections::Run) -> Result<(Run, f64), Refusal> {
    let sections::Run { preset, table, toward_identity, counts, seconds } = stored;
    Ok((Run::restored(RunRecord { preset, table, toward_identity, counts })?, time(seconds)?))
}

fn theme(stored: sections::Theme) -> Result<Option<Arc<Theme>>, Refusal> {
    Ok(stored.source.as_deref().map(Theme::from_source).transpose()?.map(Arc::new))
}

fn delivery(stored: sections::Delivery) -> Result<Delivery, Refusal> {
    Ok(Delivery {
        coins: stored.coins,
        offer_after_seconds: stored.offer_after_seconds,
        offer_after_wrong: stored.offer_after_wrong,
        highlight_after_seconds: stored.highlight_after_seconds,
        companion: stored.companion.map(|(name, openings)| Companion { name, openings }),
    })
}
