//! What one player knows of a dungeon's map.

use puzzlewright_kit::Phrase;
use serde::Serialize;

use super::{Dungeon, Expedition};

/// The rooms that a player has been in or next to, and the doors between those.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KnownMap {
    /// The rooms, in order of play.
    pub rooms: Vec<KnownRoom>,
    /// The doors.
    pub doors: Vec<KnownDoor>,
}

/// A room that a player has seen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KnownRoom {
    /// Its name on the map.
    pub id: String,
    /// Its name for the player.
    pub name: Phrase,
    /// Whether it is the boss's.
    pub boss: bool,
    /// What the player has done there.
    pub visit: Visit,
}

/// A door between two rooms that a player has seen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KnownDoor {
    /// Its position among the map's doors.
    pub door: usize,
    /// The ids of its rooms.
    pub between: [String; 2],
    /// Whether it needs something that a room gives.
    pub locked: bool,
}

/// What a player has done in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Visit {
    /// They are in it.
    Here,
    /// They solved it.
    Solved,
    /// They left it unsolved.
    Left,
    /// They have only seen its door.
    NotEntered,
}

impl Dungeon {
    /// The map as one player knows it, for a game that draws its own.
    pub fn known_map(&self, expedition: &Expedition) -> KnownMap {
        let id = |place: usize| self.map().rooms[place].id.clone();
        let mut is_known = vec![false; self.rooms.len()];
        let mut rooms = Vec::new();
        for (room, visit) in self.rooms.iter().zip(self.visits(expedition)) {
            let Some(visit) = visit else { continue };
            is_known[room.place] = true;
            rooms.push(KnownRoom {
                id: id(room.place),
                name: self.name(room),
                boss: room.is_boss(),
                visit,
            });
        }
        let links = self
            .map
            .links
            .iter()
            .enumerate()
            .filter(|(_, it)| it.ends.iter().all(|&end| is_known[end]));
        let doors = links.map(|(door, link)| KnownDoor {
            door,
            between: link.ends.map(id),
            locked: link.is_locked(),
        });
        KnownMap { rooms, doors: doors.collect() }
    }

    /// By room, in order of play. Nothing, for one that the player has not seen.
    pub(super) fn visits(&self, expedition: &Expedition) -> Vec<Option<Visit>> {
        let mut is_seen = vec![false; self.rooms.len()];
        let visited = self.rooms.iter().enumerate().filter(|(at, _)| expedition.has_entered(*at));
        for (_, beyond) in visited.flat_map(|(_, room)| self.map.ways_from(room.place)) {
            is_seen[beyond] = true;
        }
        let visit = |index| match index {
            _ if index == expedition.room() => Some(Visit::Here),
            _ if expedition.has_solved(index) => Some(Visit::Solved),
            _ if expedition.has_entered(index) => Some(Visit::Left),
            _ => is_seen[self.rooms[index].place].then_some(Visit::NotEntered),
        };
        (0..self.rooms.len()).map(visit).collect()
    }
}
