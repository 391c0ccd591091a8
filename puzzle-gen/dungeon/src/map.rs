//! Rooms and doors, as a game describes them.

use std::collections::BTreeMap;

use puzzlewright_kit::did_you_mean;
use serde::{Deserialize, Serialize};

use super::Refusal;

/// The most rooms that a dungeon can have.
pub const MAX_ROOMS: usize = 1_000;
const MAX_DOORS_AND_ITEMS: usize = 4 * MAX_ROOMS;
const MAX_CONTENTS: usize = 200;

/// A graph of rooms. Names are compared in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Map {
    /// The room that play begins in; by default the first.
    pub start: Option<String>,
    /// The room that ends it; by default the last.
    pub exit: Option<String>,
    /// The rooms.
    pub rooms: Vec<Place>,
    /// The doors, which open both ways.
    #[serde(default)]
    pub doors: Vec<Door>,
}

/// One room of a map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// Its name.
    pub id: String,
    /// The keys and other things that finishing its puzzle gives.
    #[serde(default)]
    pub gives: Vec<String>,
    /// What stands in it. Its puzzle is built from these where a template can be.
    #[serde(default)]
    pub props: Vec<String>,
    /// Who is in it. The first of them sets its puzzle.
    #[serde(default)]
    pub characters: Vec<String>,
}

/// A way between two rooms. It can be opened from a room whose puzzle is over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Door {
    /// One room.
    pub from: String,
    /// The other.
    pub to: String,
    /// A key that opening it uses up.
    pub key: Option<String>,
    /// Something that must have been found, and is kept.
    pub needs: Option<String>,
    /// It closes for good behind the player. Only generated maps have such doors.
    #[serde(skip_deserializing)]
    pub seals: bool,
}

/// A map whose names are all resolved.
#[derive(Clone, Debug)]
pub struct CheckedMap {
    pub source: Map,
    pub start: usize,
    pub exit: usize,
    pub links: Vec<Link>,
    /// By room: the positions of its doors.
    pub doors_of: Vec<Vec<usize>>,
    /// By room: the items that it gives.
    pub gifts: Vec<Vec<usize>>,
    pub item_count: usize,
}

/// A door, by positions.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub ends: [usize; 2],
    pub key: Option<usize>,
    pub needs: Option<usize>,
    pub seals: bool,
}

/// Gives each name a position.
#[derive(Default)]
struct Names(BTreeMap<String, usize>);

impl Names {
    fn add(&mut self, name: &str) -> usize {
        let next = self.0.len();
        *self.0.entry(name.trim().to_lowercase()).or_insert(next)
    }

    fn find(&self, name: &str, complaint: &str) -> Result<usize, Refusal> {
        let suggestion = || did_you_mean(name, self.0.keys().take(50).map(String::as_str));
        let found = self.0.get(&name.trim().to_lowercase()).copied();
        found.ok_or_else(|| Refusal::Invalid(format!("{complaint} {name:?}; {}", suggestion())))
    }
}

impl Map {
    pub(super) fn checked(self) -> Result<CheckedMap, Refusal> {
        let things =
            self.doors.len() + self.rooms.iter().map(|room| room.gives.len()).sum::<usize>();
        if !(1..=MAX_ROOMS).contains(&self.rooms.len()) || things > MAX_DOORS_AND_ITEMS {
            return Err(Refusal::Invalid(format!(
                "a map has 1 to {MAX_ROOMS} rooms, and at most {MAX_DOORS_AND_ITEMS} doors and items"
            )));
        }
        let is_crowded = |room: &&Place| room.props.len() + room.characters.len() > MAX_CONTENTS;
        if let Some(room) = self.rooms.iter().find(is_crowded) {
            return Err(Refusal::Invalid(format!(
                "{:?} has over {MAX_CONTENTS} props and characters",
                room.id
            )));
        }
        let (mut rooms, mut items) = (Names::default(), Names::default());
        if let Some((_, twin)) =
            self.rooms.iter().enumerate().find(|(at, room)| rooms.add(&room.id) != *at)
        {
            return Err(Refusal::Invalid(format!("two rooms are named {:?}", twin.id)));
        }
        let gifts = self
            .rooms
            .iter()
            .map(|room| room.gives.iter().map(|item| items.add(item)).collect())
            .collect();

        let room = |name: &String| rooms.find(name, "there is no room");
        let item = |name: &Option<String>| {
            name.as_ref().map(|name| items.find(name, "no room gives")).transpose()
        };
        let link = |door: &Door| {
            Ok(Link {
                ends: [room(&door.from)?, room(&door.to)?],
                key: item(&door.key)?,
                needs: item(&door.needs)?,
                seals: door.seals,
            })
        };
        let links: Vec<Link> = self.doors.iter().map(link).collect::<Result<_, Refusal>>()?;
        let mut doors_of = vec![Vec::new(); self.rooms.len()];
        for (door, link) in links.iter().enumerate() {
            link.ends.into_iter().for_each(|end| doors_of[end].push(door));
        }
        Ok(CheckedMap {
            start: self.start.as_ref().map_or(Ok(0), room)?,
            exit: self.exit.as_ref().map_or(Ok(self.rooms.len() - 1), room)?,
            links,
            doors_of,
            gifts,
            item_count: items.0.len(),
            source: self,
        })
    }
}

impl Link {
    pub const fn is_locked(&self) -> bool {
        self.key.is_some() || self.needs.is_some()
    }

    /// The room on the other side from `room`, if this door is one of its own.
    fn beyond(&self, room: usize) -> Option<usize> {
        self.ends.iter().position(|&end| end == room).map(|side| self.ends[1 - side])
    }
}

impl CheckedMap {
    pub fn room_count(&self) -> usize {
        self.gifts.len()
    }

    /// Each door of a room, with the room beyond it.
    pub fn ways_from(&self, room: usize) -> impl Iterator<Item = (&Link, usize)> {
        self.doors_of[room]
            .iter()
            .filter_map(move |&door| Some((&self.links[door], self.links[door].beyond(room)?)))
    }

    /// By room: the fewest doors from `origin`, through those that are `passable`.
    pub fn distances(&self, origin: usize, passable: impl Fn(&Link) -> bool) -> Vec<Option<usize>> {
        let (mut distances, mut queue) =
            (vec![None; self.room_count()], std::collections::VecDeque::from([(origin, 0)]));
        while let Some((room, distance)) = queue.pop_front() {
            if distances[room].is_none() {
                distances[room] = Some(distance);
                let open = self.ways_from(room).filter(|(link, _)| passable(link));
                queue.extend(open.map(|(_, beyond)| (beyond, distance + 1)));
            }
        }
        distances
    }
}
