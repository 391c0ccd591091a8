//! A dungeon in a save: the puzzles themselves, so that a better planner never changes one.

use puzzlewright_kit::catalogue::Catalogue;
use puzzlewright_kit::{Error, Phrase, code};
use serde::{Deserialize, Serialize};

use super::{
    Clue, Consequence, Door, Dungeon, Expedition, Map, Mishap, Place, Quest, Room, Stage, Tale,
};

/// This is a stored format.
#[derive(Serialize, Deserialize)]
struct StoredDungeon {
    ends: [Option<String>; 2],
    /// Each id, and what it gives, its props and its characters.
    places: Vec<(String, [Vec<String>; 3])>,
    /// Each door's rooms, its key and what it needs, and whether it seals.
    doors: Vec<([String; 2], [Option<String>; 2], bool)>,
    rooms: Vec<(u32, bool, Vec<StoredStage>, StoredTale)>,
    quest: Option<[StoredPhrase; 5]>,
    expedition: Expedition,
}

/// A share code, and each clue's element with the room and stage that reveal it.
type StoredStage = (String, Vec<(String, u32, u32)>);

/// A name and a line of lore, a character, and a consequence.
type StoredTale = ([Option<StoredPhrase>; 2], Option<String>, (Mishap, StoredPhrase, u32));

/// A phrase's key and pattern.
type StoredPhrase = (String, String);

fn freeze(phrase: Phrase) -> StoredPhrase {
    (phrase.key().into(), phrase.pattern().into())
}

fn thaw((key, pattern): StoredPhrase) -> Phrase {
    Phrase::keyed(key, pattern)
}

fn freeze_tale(Tale { name, character, lore, consequence }: Tale) -> StoredTale {
    let Consequence { kind, text, severity } = consequence;
    ([name, lore].map(|it| it.map(freeze)), character, (kind, freeze(text), severity))
}

fn thaw_tale((lines, character, (kind, text, severity)): StoredTale) -> Tale {
    let [name, lore] = lines.map(|it| it.map(thaw));
    Tale { name, character, lore, consequence: Consequence { kind, text: thaw(text), severity } }
}

impl Dungeon {
    /// The dungeon and a player's progress through it.
    pub fn store(&self, expedition: &Expedition) -> Vec<u8> {
        let Map { start, exit, rooms, doors } = self.map().clone();
        let clue = |clue: &Clue| {
            (clue.secret.element.clone(), clue.found_at.0 as u32, clue.found_at.1 as u32)
        };
        let stage = |stage: &Stage| (stage.puzzle.code(), stage.clues.iter().map(clue).collect());
        code::to_bytes(&StoredDungeon {
            ends: [start, exit],
            places: rooms
                .into_iter()
                .map(|place| (place.id, [place.gives, place.props, place.characters]))
                .collect(),
            doors: doors
                .into_iter()
                .map(|door| ([door.from, door.to], [door.key, door.needs], door.seals))
                .collect(),
            rooms: self
                .rooms
                .iter()
                .map(|room| {
                    let stages = room.stages.iter().map(stage).collect();
                    (room.place as u32, room.is_required, stages, freeze_tale(room.tale.clone()))
                })
                .collect(),
            quest: self.quest.clone().map(|quest| quest.into_phrases().map(freeze)),
            expedition: expedition.clone(),
        })
    }

    /// Takes up what [`store`](Self::store) gave. `catalogue` must have its templates.
    pub fn resume(bytes: &[u8], catalogue: &Catalogue) -> Result<(Self, Expedition), Error> {
        let damaged =
            |cause: String| Error::Damaged(format!("the saved dungeon is damaged: {cause}"));
        let StoredDungeon { ends: [start, exit], places, doors, rooms, quest, expedition } =
            code::from_bytes(bytes).map_err(damaged)?;
        let places = places
            .into_iter()
            .map(|(id, [gives, props, characters])| Place { id, gives, props, characters })
            .collect();
        let doors = doors
            .into_iter()
            .map(|([from, to], [key, needs], seals)| Door { from, to, key, needs, seals })
            .collect();
        let map = Map { start, exit, rooms: places, doors }
            .checked()
            .map_err(|cause| damaged(cause.to_string()))?;

        let mut listed: Vec<usize> =
            rooms.iter().filter(|room| !room.2.is_empty()).map(|room| room.0 as usize).collect();
        listed.sort_unstable();
        if !listed.into_iter().eq(0..map.room_count())
            || rooms.len() != map.room_count()
            || !expedition.fits(rooms.len())
        {
            return Err(damaged("its rooms do not match its map".into()));
        }
        let stage = |(code, clues): StoredStage| {
            let puzzle = catalogue.open(&code)?.measured()?;
            let clue = |(element, room, stage): (String, u32, u32)| {
                let secret = puzzle.secret(&element).filter(|_| (room as usize) < map.room_count());
                Ok(Clue {
                    found_at: (room as usize, stage as usize),
                    secret: secret.ok_or_else(|| damaged("a clue is lost".into()))?,
                })
            };
            Ok(Stage { clues: clues.into_iter().map(clue).collect::<Result<_, Error>>()?, puzzle })
        };
        let room =
            |(place, is_required, stages, tale): (u32, bool, Vec<StoredStage>, StoredTale)| {
                Ok(Room {
                    place: place as usize,
                    is_required,
                    tale: thaw_tale(tale),
                    stages: stages.into_iter().map(&stage).collect::<Result<_, Error>>()?,
                })
            };
        let rooms = rooms.into_iter().map(room).collect::<Result<_, Error>>()?;
        let quest = quest.map(|lines| lines.map(thaw));
        let quest = quest.map(|[title, goal, progress, won, left]| Quest {
            title,
            goal,
            progress,
            won,
            left,
        });
        Ok((Self { map, rooms, quest }, expedition))
    }
}
