//! A dungeon in play, and what the player knows of it.

use puzzlewright_gen::Phrase;
use puzzlewright_gen::dungeon::{Clue, Dungeon, Expedition, Room};

use crate::presentation::{Presentation, Subject};
use crate::protocol::{DoorView, DungeonView, Handle, Notice, PuzzleView, QuestView};

pub struct Delve {
    pub dungeon: Dungeon,
    pub expedition: Expedition,
    /// The latest puzzle of the dungeon, and which stage of the room it is.
    pub handle: Handle,
    pub stage: usize,
}

impl Delve {
    pub fn room(&self) -> &Room {
        &self.dungeon.rooms()[self.expedition.room()]
    }

    /// Whether the latest puzzle is.
    pub fn is_over(&self) -> bool {
        self.expedition.stages_over() > self.stage
    }

    /// The expedition as it would be if the player walked on now, past an optional puzzle.
    pub fn walking_on(&self) -> Expedition {
        let mut expedition = self.expedition.clone();
        if !self.room().is_required {
            expedition.conclude(&self.dungeon, false);
        }
        expedition
    }

    /// Hides what belongs in the journal. A simplified puzzle stands by itself.
    pub fn veil(&self, view: &mut PuzzleView) {
        let stage = self.room().stages.get(self.stage).filter(|stage| !stage.clues.is_empty());
        if let Some(stage) = stage.filter(|stage| stage.puzzle.code() == view.code) {
            stage.veil(&mut view.scene);
        }
    }

    pub fn view(&self, presentation: &Presentation) -> DungeonView {
        let (Self { dungeon, expedition, .. }, room, ahead) =
            (self, self.room(), self.walking_on());
        let say = |phrase: &Phrase| presentation.said(phrase, Subject::default());
        let door = |door: usize| {
            let beyond = &dungeon.rooms()[ahead.beyond(dungeon, door)?];
            Some(DoorView {
                door,
                to: dungeon.map().rooms[beyond.place].id.clone(),
                name: say(&dungeon.name(beyond)),
                key: dungeon.map().doors[door].key.clone(),
                optional: !beyond.is_required,
                boss: beyond.is_boss(),
            })
        };
        let journal = expedition.journal(dungeon).into_iter();
        let journal = journal.filter(|(about, _)| *about >= expedition.room());
        DungeonView {
            room: expedition.room() + 1,
            rooms: dungeon.rooms().len(),
            id: dungeon.map().rooms[room.place].id.clone(),
            name: say(&dungeon.name(room)),
            character: self.character(presentation).as_ref().map(say),
            optional: !room.is_required,
            boss: room.is_boss(),
            stage: self.stage + 1,
            stages: room.stages.len(),
            doors: ahead.doors(dungeon).into_iter().filter_map(door).collect(),
            journal: journal.map(|(about, clue)| self.clue(about, clue, presentation)).collect(),
            quest: dungeon.quest().map(|quest| QuestView {
                title: say(&quest.title),
                goal: say(&quest.goal),
                progress: say(&self.counted(&quest.progress)),
            }),
            lore: expedition.lore(dungeon).into_iter().map(say).collect(),
            finished: expedition.is_finished(dungeon),
        }
    }

    pub fn character(&self, presentation: &Presentation) -> Option<Phrase> {
        Some(presentation.theme_or_plain().character(self.room().tale.character.as_ref()?))
    }

    /// A clue in the words of the puzzle that it is `about`.
    pub fn clue(&self, about: usize, clue: &Clue, presentation: &Presentation) -> Phrase {
        let character = self.dungeon.rooms()[about].tale.character.as_deref();
        presentation.said(
            &clue.secret.words,
            Subject { template: clue.secret.without.facts().id, character },
        )
    }

    pub fn quest_notice(&self, text: &Phrase) -> Notice {
        let (done, of) = self.expedition.progress(&self.dungeon);
        Notice::Quest { text: self.counted(text), done, of }
    }

    fn counted(&self, text: &Phrase) -> Phrase {
        let (done, of) = self.expedition.progress(&self.dungeon);
        text.clone().with("done", done).with("of", of)
    }
}
