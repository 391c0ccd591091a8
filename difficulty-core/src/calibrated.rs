//! What calibration has measured, and how dealing follows it.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::pressure::LogNormal;
use crate::{Config, Tier};

/// How players really fare with one template at one tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Calibrated {
    /// The template's id.
    pub template: String,
    /// The tier that its grader gives.
    pub tier: Tier,
    /// The tier that it is dealt as, since players fare with it as with that one.
    pub plays_as: Tier,
    /// The solving time, if enough players solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<LogNormal>,
}

/// How players really fare with one of a game's own levels, or with all those of one tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CalibratedLevel {
    /// The skill that it tests.
    pub skill: String,
    /// Its id. Without one, this is about the skill's levels of this tier as a whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// The tier that the game gives it.
    pub tier: Tier,
    /// The tier that it is dealt as.
    pub plays_as: Tier,
}

impl Config {
    /// What has been measured about a template at a tier.
    pub fn measured(&self, template: &str, tier: Tier) -> Option<&Calibrated> {
        self.calibrated.iter().find(|it| it.tier == tier && it.template == template)
    }

    /// The tier that a template's `tier` really plays as.
    pub fn plays_as(&self, template: &str, tier: Tier) -> Tier {
        self.measured(template, tier).map_or(tier, |it| it.plays_as)
    }

    /// The tier of a template that plays most like `wanted`, and no harder if any does.
    pub fn tier_to_deal(&self, template: &str, wanted: Tier) -> Tier {
        most_like(wanted, Tier::all(), |&tier| (self.plays_as(template, tier), tier))
            .unwrap_or(wanted)
    }

    /// The tier that a game's own level really plays as, going by its id or else by its tier.
    pub fn level_plays_as(&self, skill: &str, level: Option<&str>, tier: Tier) -> Tier {
        let own = self.levels_of(skill).find(|it| level.is_some() && it.level.as_deref() == level);
        let of_tier = || self.levels_of(skill).find(|it| it.level.is_none() && it.tier == tier);
        own.or_else(of_tier).map_or(tier, |it| it.plays_as)
    }

    /// The tier, by the game's own labels, whose levels of a skill play most like `wanted`.
    pub fn level_tier_to_deal(&self, skill: &str, wanted: Tier) -> Tier {
        most_like(wanted, Tier::all(), |&tier| (self.level_plays_as(skill, None, tier), tier))
            .unwrap_or(wanted)
    }

    /// The ids of the measured levels of a skill that play most like `wanted`.
    pub fn levels_to_deal(&self, skill: &str, wanted: Tier) -> Vec<&str> {
        let named =
            self.levels_of(skill).filter_map(|it| Some((it.level.as_deref()?, it.plays_as)));
        let best = most_like(wanted, named.clone(), |&(_, plays_as)| (plays_as, plays_as));
        named.filter(|level| best.is_some_and(|best| best.1 == level.1)).map(|(id, _)| id).collect()
    }

    fn levels_of(&self, skill: &str) -> impl Iterator<Item = &CalibratedLevel> + Clone {
        self.calibrated_levels.iter().filter(move |it| it.skill == skill)
    }
}

/// `tiers` gives what a choice plays as, and what it is labelled.
fn most_like<T>(
    wanted: Tier,
    choices: impl Iterator<Item = T>,
    tiers: impl Fn(&T) -> (Tier, Tier),
) -> Option<T> {
    let gap = |tier: Tier| tier.get().abs_diff(wanted.get());
    choices.min_by_key(|choice| {
        let (plays_as, label) = tiers(choice);
        // A tier too hard is worse than a tier too easy, and better than two.
        (2 * gap(plays_as) + u8::from(plays_as > wanted), gap(label))
    })
}
