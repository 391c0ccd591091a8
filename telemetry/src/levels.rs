//! Sums over the results of a game's own levels.

use std::collections::BTreeMap;

use puzzlewright_difficulty::Tier;
use puzzlewright_difficulty::skill::{Forecast, LevelResult};
use serde::{Deserialize, Serialize};

use crate::odds::Odds;
use crate::times::raise;

/// These two bound memory whatever a log names.
const MAX_LEVELS: usize = 20_000;
const MAX_NAME_BYTES: usize = 100;

/// A skill, a tier, and a level's id. Without an id it stands for all the levels of that tier.
pub type Key = (String, Tier, Option<String>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub results: u64,
    pub wins: u64,
    pub odds: Odds,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Key, Played)>", into = "Vec<(Key, Played)>")]
pub struct Levels(pub BTreeMap<Key, Played>);

impl Levels {
    pub fn add(
        &mut self,
        LevelResult { skill, tier, won, level, .. }: &LevelResult,
        forecast: Option<Forecast>,
    ) {
        let mut played = Played { results: 1, wins: (*won).into(), odds: Odds::default() };
        forecast.into_iter().for_each(|forecast| played.odds.add(forecast));
        for id in [None].into_iter().chain(level.clone().map(Some)) {
            self.take_in((skill.clone(), *tier, id), &played);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, played)| self.take_in(key.clone(), played));
    }

    /// Past the limit, those that sort last are left out, so that order does not matter.
    fn take_in(&mut self, key: Key, more: &Played) {
        if key.2.iter().chain([&key.0]).all(|name| name.len() <= MAX_NAME_BYTES) {
            let played = self.0.entry(key).or_default();
            raise(&mut played.results, more.results);
            raise(&mut played.wins, more.wins);
            played.odds.merge(&more.odds);
        }
        if self.0.len() > MAX_LEVELS {
            self.0.pop_last();
        }
    }
}

impl From<Vec<(Key, Played)>> for Levels {
    fn from(list: Vec<(Key, Played)>) -> Self {
        Self(list.into_iter().collect())
    }
}

impl From<Levels> for Vec<(Key, Played)> {
    fn from(levels: Levels) -> Self {
        levels.0.into_iter().collect()
    }
}
