//! Whole dungeons: rooms, doors, keys, puzzles, clues and a boss, proven finishable in every order
//! of play. They are filled from any catalogue, and this crate never knows a template by name.
//!
//! ```
//! use puzzlewright_gen::dungeon::{Blueprint, Expedition};
//!
//! let dungeon = Blueprint::new(7.into()).build(8)?;
//! let mut expedition = Expedition::new(&dungeon);
//! while !expedition.is_finished(&dungeon) {
//!     // A game would have each stage played here. However that ends, the way goes on.
//!     while expedition.conclude(&dungeon, true).is_some() {}
//!     if let Some(door) = expedition.doors(&dungeon).first() {
//!         expedition.open(&dungeon, *door)?;
//!     }
//! }
//! assert!(!expedition.journal(&dungeon).is_empty());
//! # Ok::<(), puzzlewright_gen::dungeon::Refusal>(())
//! ```

pub mod theme;

mod blueprint;
mod chart;
mod expedition;
mod explored;
mod layout;
mod map;
mod planner;
mod playthrough;
mod safety;
mod stored;
mod story;
#[cfg(test)]
mod tests;

pub use blueprint::{Blueprint, Necessity};
pub use expedition::Expedition;
pub use explored::{KnownDoor, KnownMap, KnownRoom, Visit};
pub use map::{Door, MAX_ROOMS, Map, Place};
pub use playthrough::{News, Playthrough};
use puzzlewright_kit::scene::{Flag, Scene};
use puzzlewright_kit::{Game, Phrase, Puzzle};
use serde_json::Value;
pub use story::{Consequence, Mishap, Quest, Tale};

/// What this crate says to players, apart from any theme.
pub const PHRASES: puzzlewright_kit::Patterns = puzzlewright_kit::phrases!();

/// A map with a puzzle in every room.
#[derive(Clone, Debug)]
pub struct Dungeon {
    map: map::CheckedMap,
    rooms: Vec<Room>,
    quest: Option<Quest>,
}

/// One room's contents.
#[derive(Clone, Debug)]
pub struct Room {
    /// Its position among the map's rooms.
    pub place: usize,
    /// Whether its puzzle stands between the player and the exit.
    pub is_required: bool,
    /// Its puzzle; for a boss, several of different genres, each feeding the next.
    pub stages: Vec<Stage>,
    /// Its part in the story.
    pub tale: Tale,
}

/// One puzzle of a room.
#[derive(Clone, Debug)]
pub struct Stage {
    /// The whole puzzle. Pass its scenes through [`Stage::veil`].
    pub puzzle: Puzzle,
    /// The parts of it that are found elsewhere. Without any one of them it has several answers.
    pub clues: Vec<Clue>,
}

/// A part of one puzzle that finishing another reveals.
#[derive(Clone, Debug)]
pub struct Clue {
    /// The room, in order of play, and the stage that reveal it.
    pub found_at: (usize, usize),
    /// The part itself.
    pub secret: puzzlewright_kit::template::Secret<Puzzle>,
}

/// Why a dungeon cannot be made, or a door opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The map does not hold together, or the request is out of range.
    #[error("{0}")]
    Invalid(String),
    /// A player could get stuck.
    #[error("a player can get stuck: {}; then {why}", steps.join(", "))]
    Softlock {
        /// The losing sequence.
        steps: Vec<String>,
        /// What is out of reach after it.
        why: String,
    },
    /// A puzzle could not be made.
    #[error(transparent)]
    Puzzle(#[from] puzzlewright_kit::Error),
}

impl Dungeon {
    /// The rooms, in an order in which they can all be played.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The map.
    pub const fn map(&self) -> &Map {
        &self.map.source
    }

    /// What the player is there for, if it has a theme that says.
    pub const fn quest(&self) -> Option<&Quest> {
        self.quest.as_ref()
    }

    /// Every clue, with the room and the stage that need it.
    fn clues(&self) -> impl Iterator<Item = (usize, usize, &Clue)> {
        self.rooms.iter().enumerate().flat_map(|(room, Room { stages, .. })| {
            let stages = stages.iter().enumerate();
            stages.flat_map(move |(at, stage)| stage.clues.iter().map(move |clue| (room, at, clue)))
        })
    }

    /// What the player knows one of its rooms as.
    pub fn name(&self, room: &Room) -> Phrase {
        let id = self.map().rooms.get(room.place).map_or("", |place| &place.id);
        let by_id = || match id.strip_prefix("room-") {
            Some(number) => Phrase::new("dungeon.room", "room {number}").with("number", number),
            None => Phrase::own(id),
        };
        let Some(name) = room.tale.name.clone() else { return by_id() };
        let earlier = self.rooms.iter().take_while(|it| it.place != room.place);
        match earlier.filter(|it| it.tale.name == room.tale.name).count() {
            0 => name,
            others => Phrase::new("dungeon.namesake", "{name} {number}")
                .with("name", name)
                .with("number", others + 1),
        }
    }
}

impl Room {
    /// Whether it is the boss's.
    pub fn is_boss(&self) -> bool {
        self.stages.len() > 1
    }
}

impl Stage {
    /// The board of a game of this puzzle, without the parts that belong in the journal.
    pub fn board(&self, game: &Game) -> Value {
        game.board_without(&Vec::from_iter(self.clues.iter().map(|it| &*it.secret.element)))
    }

    /// Hides from a scene of this puzzle the parts that belong in the journal.
    pub fn veil(&self, scene: &mut Scene) {
        let is_hidden = |id: &str| {
            let mut rests = self.clues.iter().filter_map(|it| id.strip_prefix(&it.secret.element));
            rests.any(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        for element in scene.elements.iter_mut().filter(|it| is_hidden(&it.id)) {
            let is_card = element.text.take().is_some() && element.icon.take().is_none();
            if is_card {
                element.label = Phrase::new("dungeon.lost", "Lost: see your journal.");
                element.text = Some(element.label.clone());
            } else {
                let label = Phrase::new("dungeon.elsewhere", "{part}: lost; see your journal");
                (element.label, element.glyph) =
                    (label.with("part", element.id.clone()), "?".into());
            }
            element.flags.retain(|&flag| flag == Flag::Given);
        }
    }
}
