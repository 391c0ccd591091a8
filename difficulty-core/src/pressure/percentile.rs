//! How a time compares with other players'.

use alloc::format;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::error::{Error, within};

/// What a distribution rests on, from the weakest evidence to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// A designer's estimate.
    #[default]
    Prior,
    /// Bots.
    Simulation,
    /// Real players.
    Players,
}

/// A distribution of times.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LogNormal {
    /// The time that half of all players beat.
    pub median_seconds: f64,
    /// The standard deviation of the time's logarithm.
    pub sigma: f64,
    /// What it rests on.
    #[serde(default)]
    pub basis: Basis,
}

impl LogNormal {
    /// The percentage of players who take longer than `seconds`.
    pub fn faster_than(&self, seconds: f64) -> f64 {
        50.0 * libm::erfc(
            libm::log(seconds / self.median_seconds) / (self.sigma * core::f64::consts::SQRT_2),
        )
    }

    pub(crate) fn validate(&self, key: &str) -> Result<(), Error> {
        within(&format!("{key}.median_seconds"), self.median_seconds, 0.01..=1e6)?;
        within(&format!("{key}.sigma"), self.sigma, 0.01..=10.0).map(drop)
    }
}

/// How long rooms take, and what earns the Speed Demon badge.
///
/// ```
/// use puzzlewright_difficulty::pressure::Percentiles;
///
/// let run = Percentiles::default().standing(&[0, 0, 5], 270.0)?;
/// assert_eq!((run.faster_than, run.badge), (50.0, false));
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Percentiles {
    /// The percentage of players that one must be faster than.
    pub badge_from: f64,
    /// One distribution for each pressure tier.
    pub tiers: Vec<LogNormal>,
}

/// Where a time stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    /// The percentage of players who are slower.
    pub faster_than: f64,
    /// Whether it earns the badge.
    pub badge: bool,
    /// The weakest evidence that it rests on.
    pub basis: Basis,
}

impl Default for Percentiles {
    fn default() -> Self {
        let priors =
            [(45.0, 0.5), (60.0, 0.54), (80.0, 0.58), (105.0, 0.62), (135.0, 0.66), (180.0, 0.7)];
        let tiers = priors.map(|(median_seconds, sigma)| LogNormal {
            median_seconds,
            sigma,
            basis: Basis::Prior,
        });
        Self { badge_from: 90.0, tiers: tiers.into() }
    }
}

impl Percentiles {
    /// The standing of a time over one room or a whole run, given each room's pressure tier. A run
    /// has the sum of their medians and the mean of their sigmas.
    pub fn standing(&self, pressure_tiers: &[u8], seconds: f64) -> Result<Standing, Error> {
        let rooms = within("the number of rooms", pressure_tiers.len() as f64, 1.0..)?;
        let mut whole = LogNormal { median_seconds: 0.0, sigma: 0.0, basis: Basis::Players };
        for &tier in pressure_tiers {
            within("pressure_tier", tier.into(), 0.0..=self.tiers.len() as f64 - 1.0)?;
            let room = self.tiers[usize::from(tier)];
            whole.median_seconds += room.median_seconds;
            whole.sigma += room.sigma / rooms;
            whole.basis = whole.basis.min(room.basis);
        }
        let faster_than = whole.faster_than(within("seconds", seconds, 0.0..)?);
        Ok(Standing { faster_than, badge: faster_than >= self.badge_from, basis: whole.basis })
    }

    pub(super) fn validate(&self, top_tier: u8) -> Result<(), Error> {
        within("pressure.percentiles.badge_from", self.badge_from, 0.0..=100.0)?;
        within("pressure.top_tier", top_tier.into(), 0.0..=self.tiers.len() as f64 - 1.0)?;
        let mut tiers = self.tiers.iter().enumerate();
        tiers.try_for_each(|(tier, time)| {
            time.validate(&format!("pressure.percentiles.tiers.{tier}"))
        })
    }
}
