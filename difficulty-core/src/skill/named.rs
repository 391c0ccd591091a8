//! Adaptation for a game's own levels, under skills that the game names.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::player::Specialist;
use super::{Forecast, Outcome, Player};
use crate::error::within;
use crate::{Config, Error, Genre, Level, Tier};

const MOST_SKILLS: usize = 100;
const MOST_NAME_BYTES: usize = 100;
const GENRE: Genre = Specialist::GENRE;

/// How one of a game's own levels ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LevelResult {
    /// The skill that it tests, by any name.
    pub skill: String,
    /// The tier that the game gives it.
    pub tier: Tier,
    /// Whether the player won.
    pub won: bool,
    /// The time taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// The time that an average player takes. Without it, `seconds` says nothing of skill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_seconds: Option<f64>,
    /// Its id, by which calibration can find how hard this one level really is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
}

impl LevelResult {
    /// A result with no time and no id.
    pub fn new(skill: &str, tier: Tier, won: bool) -> Self {
        Self { skill: skill.into(), tier, won, seconds: None, expected_seconds: None, level: None }
    }
}

/// A player's standing in each skill that a game has named. One skill says nothing of another. Its
/// serialised form is a stored format.
///
/// ```
/// use puzzlewright_difficulty::skill::{LevelResult, NamedSkills};
/// use puzzlewright_difficulty::{Config, Setting};
///
/// let (config, setting, mut skills) = (Config::default(), Setting::default(), NamedSkills::default());
/// let next = |skills: &NamedSkills, skill| skills.wanted(&config, setting.level(), skill);
/// for _ in 0..12 {
///     let result = LevelResult::new("combat", next(&skills, "combat"), true);
///     skills.learn(&config, setting.level(), &result)?;
/// }
/// assert!(next(&skills, "combat") > next(&skills, "stealth"));
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedSkills(Vec<(String, Specialist)>);

impl NamedSkills {
    /// How hard a level of this skill should really be now. Asking changes nothing.
    /// [`Config::level_tier_to_deal`] turns it into one of the game's own labels.
    pub fn wanted(&self, config: &Config, level: &Level, skill: &str) -> Tier {
        self.player(skill).next(config, level, &[GENRE], 0).map_or(Tier::MIN, |(_, tier)| tier)
    }

    /// What is expected of the player in this skill.
    pub fn forecast(&self, config: &Config, skill: &str) -> Forecast {
        self.player(skill).estimate(config).forecast(&config.skill, GENRE)
    }

    /// Takes in how a level ended, and moves on along the session's curve.
    pub fn learn(
        &mut self,
        config: &Config,
        level: &Level,
        result: &LevelResult,
    ) -> Result<(), Error> {
        let LevelResult { skill, tier, won, seconds, expected_seconds, level: id } = result;
        check_name("skill", skill)?;
        id.iter().try_for_each(|id| check_name("level", id))?;
        seconds.map(|it| within("seconds", it, 0.0..=1e9)).transpose()?;
        expected_seconds.map(|it| within("expected_seconds", it, 0.001..=1e9)).transpose()?;
        if self.0.len() >= MOST_SKILLS && self.0.iter().all(|known| known.0 != *skill) {
            return Err(Error::Invalid(format!("a game can name at most {MOST_SKILLS} skills")));
        }
        // A time that cannot be compared is neither quick nor slow.
        let (seconds, expected_seconds) = seconds.zip(*expected_seconds).unwrap_or((0.0, f64::NAN));
        let tier = config.level_plays_as(skill, id.as_deref(), *tier);
        let mut player = self.player(skill);
        player.next(config, level, &[GENRE], 0);
        player.learn(
            config,
            &Outcome { genre: GENRE, tier, won: *won, seconds, expected_seconds, hints: 0 },
        );
        self.0.retain(|known| known.0 != *skill);
        self.0.push((skill.clone(), Specialist::of(player)));
        Ok(())
    }

    /// Whether a decoded one holds only numbers that make sense.
    pub fn is_sound(&self) -> bool {
        self.0.len() <= MOST_SKILLS && self.0.iter().all(|known| known.1.player().is_sound())
    }

    fn player(&self, skill: &str) -> Player {
        self.0
            .iter()
            .find(|known| known.0 == skill)
            .map(|known| known.1.player())
            .unwrap_or_default()
    }
}

fn check_name(key: &str, name: &str) -> Result<(), Error> {
    match name.len() {
        1..=MOST_NAME_BYTES => Ok(()),
        _ => Err(Error::Invalid(format!("`{key}` must be a name of 1 to {MOST_NAME_BYTES} bytes"))),
    }
}
