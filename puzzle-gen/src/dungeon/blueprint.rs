//! What kind of dungeon to make.

use std::sync::Arc;

use puzzlewright_difficulty::skill::Pacing;
use puzzlewright_difficulty::{Genre, Setting, TierBand};
use serde::{Deserialize, Serialize};

use super::map::MAX_ROOMS;
use super::planner::Plan;
use super::{Dungeon, Map, Refusal, layout};
use crate::template::Sense;
use crate::theme::Theme;
use crate::{Rng, Seed};

/// What kind of dungeon to make.
#[derive(Clone, Debug)]
pub struct Blueprint {
    /// Where everything comes from.
    pub seed: Seed,
    /// The first room is at its lowest tier, and the boss alone at its highest.
    pub band: TierBand,
    /// The curve between them.
    pub pacing: Pacing,
    /// Genres to use wherever no neighbour has them.
    pub favoured: Vec<Genre>,
    /// Genres to use only where every other has a neighbour.
    pub avoided: Vec<Genre>,
    /// No puzzle speaks to these senses.
    pub lacking: Vec<Sense>,
    /// The most side rooms that a hall of a generated map has, up to two.
    pub side_rooms: usize,
    /// Which puzzles stand between the player and the exit.
    pub necessity: Necessity,
    /// Its set pieces, characters and story. Without one there is no story.
    pub theme: Option<Arc<Theme>>,
}

/// Which of a dungeon's puzzles must be faced. Even those can be skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Necessity {
    /// All: on a generated map, every side room holds something that the way on needs.
    Required,
    /// Those on the way to the exit, and one side room of each hall.
    #[default]
    Mixed,
    /// Only the boss's and the exit's. A player may walk on past any other.
    Optional,
}

impl Blueprint {
    /// A blueprint for the default level.
    pub fn new(seed: Seed) -> Self {
        let (pacing, favoured, avoided, lacking, necessity, theme) = Default::default();
        let band = Setting::default().level().band;
        Self { seed, band, pacing, favoured, avoided, lacking, side_rooms: 2, necessity, theme }
    }

    /// A dungeon on a map of its own.
    pub fn build(&self, rooms: usize) -> Result<Dungeon, Refusal> {
        if !(1..=MAX_ROOMS).contains(&rooms) {
            return Err(Refusal::Invalid(format!(
                "a dungeon has 1 to {MAX_ROOMS} rooms, not {rooms}"
            )));
        }
        self.fill(layout::generate(self, rooms, &mut Rng::new(self.seed.child("layout"))), true)
    }

    /// A dungeon on a game's map, unless a player could get stuck on it.
    pub fn furnish(&self, map: Map) -> Result<Dungeon, Refusal> {
        self.fill(map, false)
    }

    fn fill(&self, map: Map, is_generated: bool) -> Result<Dungeon, Refusal> {
        let map = map.checked()?;
        map.prove()?;
        let order = map.explore(None);
        if let Some(lost) = (0..map.room_count()).find(|room| !order.contains(room)) {
            return Err(Refusal::Invalid(format!(
                "{} can never be reached",
                map.map.rooms[lost].id
            )));
        }
        let rooms = Plan::new(self, &map, order).rooms(is_generated)?;
        Ok(Dungeon { map, rooms, quest: self.theme().quest() })
    }

    pub(super) fn theme(&self) -> &Theme {
        self.theme.as_deref().unwrap_or_else(|| Theme::plain())
    }
}
