//! `dungeon` and `enter`: a run of rooms, whose puzzles are played like any other.

use puzzlewright_difficulty::RawDamage;
use puzzlewright_gen::dungeon::{Blueprint, Dungeon, Expedition, Stage};
use puzzlewright_gen::template::Outcome;
use puzzlewright_gen::{Puzzle, Status};

use super::{Errand, Next, Session, Step};
use crate::actors::difficulty::{self, Passage};
use crate::actors::{Mail, generator};
use crate::protocol::{DoorView, DungeonView, Handle, Notice, Plan, PuzzleView};

const DEFAULT_ROOMS: usize = 12;
/// What the trap deals when a room is failed, before the setting scales it.
const TRAP: RawDamage = RawDamage(10);

pub struct Delve {
    pub dungeon: Dungeon,
    pub expedition: Expedition,
    /// The latest puzzle of the dungeon, and which stage of the room it is.
    pub handle: Handle,
    pub stage: usize,
}

impl Delve {
    fn current(&self) -> Option<&Stage> {
        self.dungeon.rooms()[self.expedition.room()].stages.get(self.stage)
    }

    fn is_over(&self) -> bool {
        self.expedition.stages_over() > self.stage
    }

    /// Adds the dungeon to the view of its puzzle, and hides what belongs in the journal.
    pub fn dress(&self, view: &mut PuzzleView) {
        let (Self { dungeon, expedition, .. }, true) = (self, view.puzzle == self.handle) else {
            return;
        };
        // A simplified puzzle stands by itself.
        if let Some(stage) = self
            .current()
            .filter(|stage| !stage.clues.is_empty() && stage.puzzle.code() == view.code)
        {
            stage.veil(&mut view.scene);
        }
        let (room, map) = (&dungeon.rooms()[expedition.room()], dungeon.map());
        let door = |door: usize| {
            let beyond = &dungeon.rooms()[expedition.beyond(dungeon, door)?];
            let (to, key) = (map.rooms[beyond.place].id.clone(), map.doors[door].key.clone());
            Some(DoorView { door, to, key, optional: !beyond.is_required, boss: beyond.is_boss() })
        };
        let journal = expedition
            .journal(dungeon)
            .into_iter()
            .filter(|(about, _)| *about >= expedition.room());
        view.dungeon = Some(DungeonView {
            room: expedition.room() + 1,
            rooms: dungeon.rooms().len(),
            id: map.rooms[room.place].id.clone(),
            boss: room.is_boss(),
            stage: self.stage + 1,
            stages: room.stages.len(),
            doors: expedition.doors(dungeon).into_iter().filter_map(door).collect(),
            journal: journal.map(|(_, clue)| clue.secret.words.clone()).collect(),
            finished: expedition.is_finished(dungeon),
        });
    }
}

impl Session {
    pub(super) fn ask_for_blueprint(&self, plan: Plan) -> Next {
        let seed =
            plan.seed.unwrap_or_else(|| self.seed.child("dungeon").nth(self.table.last_handle));
        Next::Ask(
            Mail::Difficulty(difficulty::Message::Outline(seed)),
            Errand::Planning(Box::new(plan)),
        )
    }

    pub(super) fn begin_delve(&mut self, dungeon: Dungeon) -> Step {
        let expedition = Expedition::new(&dungeon);
        self.delve = Some(Delve { dungeon, expedition, handle: 0, stage: 0 });
        self.open_stage()
    }

    pub(super) fn enter(&mut self, door: Option<usize>) -> Step {
        let delve = self.delve.as_mut().ok_or("there is no dungeon; send `dungeon` first")?;
        if !delve.is_over() {
            return Err("this room's puzzle is not over; solve it or `skip` it".into());
        }
        let Delve { dungeon, expedition, .. } = delve;
        if expedition.stage(dungeon).is_none() {
            let first = expedition.doors(dungeon).first().copied();
            expedition.open(dungeon, door.or(first).ok_or("no door is left to open")?)?;
        }
        self.open_stage()
    }

    fn open_stage(&mut self) -> Step {
        let delve = self.delve.as_ref().ok_or("there is no dungeon")?;
        let puzzle: Puzzle =
            delve.expedition.stage(&delve.dungeon).ok_or("this room is empty")?.puzzle.clone();
        let (number, stage) = (delve.expedition.room() as u32 + 1, delve.expedition.stages_over());
        let handle = self.seat(&puzzle, None);
        self.delve.iter_mut().for_each(|delve| (delve.handle, delve.stage) = (handle, stage));
        Ok(self.time(
            Passage::NewRoom { number },
            Errand::Showing { handle, outcome: Outcome::default() },
        ))
    }

    /// Hands out what a dungeon's puzzle guards, however it ended.
    pub(super) fn leave_stage(&mut self, handle: Handle, status: Status) {
        let Some(delve) =
            self.delve.as_mut().filter(|delve| delve.handle == handle && !delve.is_over())
        else {
            return;
        };
        let Delve { dungeon, expedition, stage, .. } = delve;
        expedition.conclude(dungeon);
        let found = expedition
            .journal(dungeon)
            .into_iter()
            .filter(|(_, clue)| clue.found_at == (expedition.room(), *stage));
        self.notices
            .extend(found.map(|(_, clue)| Notice::Clue { text: clue.secret.words.clone() }));
        if expedition.stage(dungeon).is_none() {
            let place = &dungeon.map().rooms[dungeon.rooms()[expedition.room()].place];
            self.notices.extend(place.gives.iter().map(|item| Notice::Item { item: item.clone() }));
            self.notices.extend(expedition.is_finished(dungeon).then_some(Notice::Escaped));
        }
        self.trap = (status == Status::Failed).then_some(TRAP);
    }
}

pub fn ask_for_dungeon(mut blueprint: Blueprint, plan: Plan) -> Next {
    blueprint.favoured = plan.genres;
    let message = generator::Message::Plan {
        blueprint,
        rooms: plan.rooms.unwrap_or(DEFAULT_ROOMS),
        map: plan.map,
    };
    Next::Ask(Mail::Generator(message), Errand::Relaying)
}
