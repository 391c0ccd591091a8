//! One player's way through a dungeon.

use puzzlewright_kit::Phrase;
use serde::{Deserialize, Serialize};

use super::map::Link;
use super::{Clue, Dungeon, Refusal, Room, Stage};

/// Where a player has been, and what they hold. Pass every method the dungeon that it began in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expedition {
    /// The room that the player is in, in order of play.
    room: usize,
    /// By room: how many of its stages are over.
    concluded: Vec<usize>,
    /// The rooms in which a stage was failed or skipped.
    missed: Vec<usize>,
    /// The finished rooms that the player can still walk back to, by place.
    behind: Vec<usize>,
    /// The doors that have been gone through.
    opened: Vec<usize>,
    /// Every item found, and those that are not yet used up.
    found: Vec<usize>,
    held: Vec<usize>,
}

impl Expedition {
    /// A player in the first room.
    pub fn new(dungeon: &Dungeon) -> Self {
        Self {
            room: 0,
            concluded: vec![0; dungeon.rooms.len()],
            missed: Vec::new(),
            behind: Vec::new(),
            opened: Vec::new(),
            found: Vec::new(),
            held: Vec::new(),
        }
    }

    /// The room that the player is in, in order of play.
    pub const fn room(&self) -> usize {
        self.room
    }

    /// How many of this room's puzzles are over.
    pub fn stages_over(&self) -> usize {
        self.concluded[self.room]
    }

    pub(super) fn has_entered(&self, room: usize) -> bool {
        room == self.room || self.concluded.get(room) > Some(&0)
    }

    /// Whether a room that the player has left, or whose puzzles are over, was solved.
    pub(super) fn has_solved(&self, room: usize) -> bool {
        self.concluded.get(room) > Some(&0) && !self.missed.contains(&room)
    }

    fn solved<'a>(&self, dungeon: &'a Dungeon) -> impl Iterator<Item = &'a Room> {
        let is_solved = |&(at, room): &(usize, &Room)| {
            self.has_solved(at) && self.concluded[at] >= room.stages.len()
        };
        dungeon.rooms.iter().enumerate().filter(is_solved).map(|(_, room)| room)
    }

    /// How many of the required rooms are solved, and how many there are.
    pub fn progress(&self, dungeon: &Dungeon) -> (usize, usize) {
        let done = self.solved(dungeon).filter(|room| room.is_required).count();
        (done, dungeon.rooms.iter().filter(|room| room.is_required).count())
    }

    /// The story that solving has revealed so far, in order. The exit's line tells of victory, so
    /// it is only for a player who has done the whole quest.
    pub fn lore<'a>(&self, dungeon: &'a Dungeon) -> Vec<&'a Phrase> {
        let (done, of) = self.progress(dungeon);
        let told = self.solved(dungeon).filter(|room| room.place != dungeon.map.exit || done == of);
        told.filter_map(|room| room.tale.lore.as_ref()).collect()
    }

    pub(super) fn has_found(&self, clue: &Clue) -> bool {
        self.concluded.get(clue.found_at.0) > Some(&clue.found_at.1)
    }

    /// Counts the last missed puzzle of this room as solved after all.
    pub(super) fn forgive_miss(&mut self) {
        self.missed.pop_if(|room| *room == self.room);
    }

    pub(super) fn fits(&self, rooms: usize) -> bool {
        self.room < rooms && self.concluded.len() == rooms
    }

    /// The room, in order of play, that one of the [`doors`](Self::doors) leads to.
    pub fn beyond(&self, dungeon: &Dungeon, door: usize) -> Option<usize> {
        let place = self
            .leads_to(dungeon.map.links.get(door)?)
            .filter(|_| self.doors(dungeon).contains(&door))?;
        dungeon.rooms.iter().position(|room| room.place == place)
    }

    /// The puzzle before the player, unless this room's are over.
    pub fn stage<'a>(&self, dungeon: &'a Dungeon) -> Option<&'a Stage> {
        dungeon.rooms.get(self.room)?.stages.get(*self.concluded.get(self.room)?)
    }

    /// Ends the puzzle before the player, and returns it. Solved, failed or skipped, it gives
    /// whatever later rooms need; only solving advances the quest and reveals lore.
    pub fn conclude<'a>(&mut self, dungeon: &'a Dungeon, is_solved: bool) -> Option<&'a Stage> {
        let stage = self.stage(dungeon)?;
        self.missed.extend((!is_solved).then_some(self.room));
        self.concluded[self.room] += 1;
        if self.stage(dungeon).is_none() {
            let place = dungeon.rooms[self.room].place;
            self.behind.push(place);
            self.found.extend(&dungeon.map.gifts[place]);
            self.held.extend(&dungeon.map.gifts[place]);
        }
        Some(stage)
    }

    /// Whether the exit's puzzle is over.
    pub fn is_finished(&self, dungeon: &Dungeon) -> bool {
        self.behind.contains(&dungeon.map.exit)
    }

    /// The doors to new rooms that can be opened now, as positions among the map's doors.
    pub fn doors(&self, dungeon: &Dungeon) -> Vec<usize> {
        let links = dungeon.map.links.iter().enumerate().filter(|_| self.stage(dungeon).is_none());
        links
            .filter(|&(door, link)| !self.opened.contains(&door) && self.leads_to(link).is_some())
            .map(|(door, _)| door)
            .collect()
    }

    fn leads_to(&self, link: &Link) -> Option<usize> {
        let is_unlocked = link.key.is_none_or(|key| self.held.contains(&key))
            && link.needs.is_none_or(|item| self.found.contains(&item));
        match link.ends.map(|end| self.behind.contains(&end)) {
            [true, false] if is_unlocked => Some(link.ends[1]),
            [false, true] if is_unlocked && !link.seals => Some(link.ends[0]),
            _ => None,
        }
    }

    /// Goes through one of the [`doors`](Self::doors).
    pub fn open(&mut self, dungeon: &Dungeon, door: usize) -> Result<(), Refusal> {
        let room = self
            .beyond(dungeon, door)
            .ok_or_else(|| Refusal::Invalid(format!("door {door} cannot be opened now")))?;
        let link = dungeon.map.links[door];
        if let Some(key) = self.held.iter().position(|&item| Some(item) == link.key) {
            self.held.remove(key);
        }
        if link.seals {
            self.behind.clear();
        }
        self.opened.push(door);
        self.room = room;
        Ok(())
    }

    /// The clues found so far, each with the room that it is about.
    pub fn journal<'a>(&self, dungeon: &'a Dungeon) -> Vec<(usize, &'a Clue)> {
        let found = dungeon.clues().filter(|(.., clue)| self.has_found(clue));
        found.map(|(room, _, clue)| (room, clue)).collect()
    }
}
