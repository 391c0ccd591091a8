//! What kind of dungeon to make.

use std::borrow::Borrow;
use std::sync::Arc;

use puzzlewright_difficulty::skill::Pacing;
use puzzlewright_difficulty::{Genre, Setting, TierBand};
use puzzlewright_kit::catalogue::Catalogue;
use puzzlewright_kit::template::Sense;
use puzzlewright_kit::word::OwnWords;
use puzzlewright_kit::{Rng, Seed};
use serde::{Deserialize, Serialize};

use super::map::MAX_ROOMS;
use super::planner::Planner;
use super::{Dungeon, Map, Refusal, layout};
use crate::theme::Theme;

/// What kind of dungeon to make. `Templates` holds its catalogue, and decides the default one.
#[derive(Clone, Debug)]
pub struct Blueprint<Templates: ?Sized = Catalogue> {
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
    /// The game's own words. A template that cannot use them is left out.
    pub pack: Option<Arc<dyn OwnWords>>,
    /// The templates that fill it.
    pub catalogue: Templates,
}

/// A blueprint however it holds its catalogue, so that the planner is compiled once.
pub(super) type AnyBlueprint = Blueprint<dyn Borrow<Catalogue>>;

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

impl<Templates: Borrow<Catalogue> + From<Catalogue> + Default + 'static> Blueprint<Templates> {
    /// A blueprint for the default level, over the default catalogue.
    pub fn new(seed: Seed) -> Self {
        Self::over(Templates::default().borrow(), seed)
    }

    /// A blueprint for the default level, over any catalogue.
    pub fn over(catalogue: &Catalogue, seed: Seed) -> Self {
        Self {
            seed,
            band: Setting::default().level().band,
            pacing: Pacing::default(),
            favoured: Vec::new(),
            avoided: Vec::new(),
            lacking: Vec::new(),
            side_rooms: 2,
            necessity: Necessity::default(),
            theme: None,
            pack: None,
            catalogue: catalogue.clone().into(),
        }
    }

    /// A dungeon on a map of its own.
    pub fn build(&self, rooms: usize) -> Result<Dungeon, Refusal> {
        if !(1..=MAX_ROOMS).contains(&rooms) {
            return Err(Refusal::Invalid(format!(
                "a dungeon has 1 to {MAX_ROOMS} rooms, not {rooms}"
            )));
        }
        let map = layout::generate(self, rooms, &mut Rng::new(self.seed.child("layout")));
        AnyBlueprint::fill(self, map, true)
    }

    /// A dungeon on a game's map, unless a player could get stuck on it.
    pub fn furnish(&self, map: Map) -> Result<Dungeon, Refusal> {
        AnyBlueprint::fill(self, map, false)
    }
}

impl AnyBlueprint {
    fn fill(&self, map: Map, is_generated: bool) -> Result<Dungeon, Refusal> {
        let map = map.checked()?;
        map.prove()?;
        let order = map.explore(None);
        if let Some(lost) = (0..map.room_count()).find(|room| !order.contains(room)) {
            let id = &map.source.rooms[lost].id;
            return Err(Refusal::Invalid(format!("{id} can never be reached")));
        }
        let story = self.theme().story(self.seed);
        let rooms = Planner::new(self, &map, order).rooms(&story, is_generated)?;
        Ok(Dungeon { map, rooms, quest: story.quest })
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.catalogue.borrow()
    }

    pub(super) fn theme(&self) -> &Theme {
        self.theme.as_deref().unwrap_or_else(|| Theme::plain())
    }
}
