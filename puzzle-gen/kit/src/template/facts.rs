//! What a template declares about itself.

use puzzlewright_difficulty::{Genre, Tier};
use serde::{Deserialize, Serialize};

use super::Knob;
use crate::Patterns;

/// A template's declarations, which the driver enforces and the docs print.
#[derive(Clone, Debug)]
pub struct Facts {
    /// The name in messages, codes and commands: lower case, with hyphens.
    pub id: &'static str,
    /// What the player does, in a sentence for developers.
    pub about: &'static str,
    /// The kind of thinking.
    pub genre: Genre,
    /// What is proven.
    pub guarantee: Guarantee,
    /// What one rung-3 hint gives.
    pub step: &'static str,
    /// An example of each action.
    pub actions: &'static [&'static str],
    /// What can be set, with each tier's values.
    pub knobs: &'static [Knob],
    /// What each tier means.
    pub ladder: Ladder,
    /// What a wrong answer does by default, besides costing time.
    pub failure: FailureMode,
    /// The senses that the puzzle speaks to.
    pub senses: &'static [Sense],
    /// The fuel for proposing, proving and grading one candidate of a tier.
    pub attempt_fuel: u64,
    /// Rises whenever a seed would give a different puzzle than before.
    pub revision: u16,
    /// What it says, for translators: write [`phrases!()`](crate::phrases).
    pub phrases: Patterns,
}

/// What is proven before anyone gets a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guarantee {
    /// Exactly one answer meets the rules.
    UniqueAnswer,
    /// Par is proven, and exactly one plan reaches it.
    UniqueShortestPlan,
    /// Exactly one connected range of settings wins.
    UniqueWindow,
}

/// What a wrong answer does, besides costing time. Tutorials always use `TimePenalty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum FailureMode {
    /// Nothing more.
    TimePenalty,
    /// The puzzle goes back to its start.
    Reset,
    /// This many moves are taken back.
    PartialReset(u16),
    /// The player takes this much damage, before the setting scales it.
    Damage(u32),
}

/// A way in which a puzzle reaches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sense {
    /// Shapes and positions.
    Sight,
    /// Words.
    Reading,
    /// Sounds, which always have captions.
    Hearing,
}

/// The fewest steps and, if there is a limit, the most.
pub type StepBand = (u32, Option<u32>);

/// What each of the ten tiers means for one template.
#[derive(Clone, Debug)]
pub struct Ladder {
    /// The least score of each tier.
    pub score_floors: [f64; 10],
    /// The steps that each tier takes.
    pub steps: [StepBand; 10],
    /// The hardest technique that each tier needs, if the template names techniques.
    pub techniques: Option<[&'static str; 10]>,
    /// The expected solving time. It is a prior until a game calibrates it.
    pub seconds: [u32; 10],
}

impl Ladder {
    /// The step counts of any template that is not made of many small moves.
    pub const USUAL_STEPS: [StepBand; 10] = [
        (1, Some(1)),
        (1, Some(1)),
        (2, Some(3)),
        (2, Some(3)),
        (4, Some(6)),
        (4, Some(6)),
        (7, Some(10)),
        (7, Some(10)),
        (10, None),
        (10, None),
    ];

    /// Step bands from the fewest and the most of each tier.
    pub const fn bands(fewest: [u32; 10], most: [u32; 10]) -> [StepBand; 10] {
        let (mut bands, mut tier) = ([(0, None); 10], 0);
        while tier < 10 {
            bands[tier] = (fewest[tier], Some(most[tier]));
            tier += 1;
        }
        bands
    }

    /// Step bands for a template whose every tier takes just so many steps.
    pub const fn exactly(steps: [u32; 10]) -> [StepBand; 10] {
        Self::bands(steps, steps)
    }

    /// The [techniques](Self::techniques), from the tier at which each takes over, lowest first.
    ///
    /// ```
    /// use puzzlewright_kit::template::Ladder;
    ///
    /// let techniques = Ladder::introduce([(1, "counting"), (3, "supposing")]).unwrap();
    /// assert_eq!(techniques[..4], ["counting", "counting", "supposing", "supposing"]);
    /// ```
    pub const fn introduce<const N: usize>(
        firsts: [(usize, &'static str); N],
    ) -> Option<[&'static str; 10]> {
        let (mut techniques, mut index, mut nth) = ([""; 10], 0, 0);
        while index < 10 && nth < N {
            if nth + 1 < N && firsts[nth + 1].0 <= index + 1 {
                nth += 1;
            }
            techniques[index] = firsts[nth].1;
            index += 1;
        }
        Some(techniques)
    }

    /// The tier that a score falls in.
    pub fn tier(&self, score: f64) -> Tier {
        Tier::nearest(self.score_floors.partition_point(|&floor| floor <= score) as i32)
    }

    /// Whether a tier may take this many steps.
    pub fn allows(&self, tier: Tier, steps: u32) -> bool {
        let (fewest, most) = self.steps[tier.index()];
        steps >= fewest && most.is_none_or(|most| steps <= most)
    }

    /// From tier 7, four times the expected seconds.
    pub fn time_limit_seconds(&self, tier: Tier) -> Option<u32> {
        (tier.get() >= 7).then(|| 4 * self.seconds[tier.index()])
    }
}
