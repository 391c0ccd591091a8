//! Turns a summary into config: fitted solving times, and a higher tier for what is too hard.

use std::collections::BTreeMap;

use puzzlewright_difficulty::pressure::{Basis, LogNormal};
use puzzlewright_difficulty::{Calibrated, Config, Tier};
use serde::Serialize;

use crate::{Fit, Record, Row, Summary};

/// What a [`Summary`] implies for a config. It moves exactly what a report calls too hard.
///
/// ```
/// use puzzlewright_difficulty::pressure::Basis;
/// use puzzlewright_difficulty::{Config, Genre, Tier};
/// use puzzlewright_telemetry::{Calibration, Event, Record, Subject};
///
/// let subject = Subject { puzzle: 1, template: "maze".into(), genre: Genre::Traversal, tier: Some(Tier::MIN) };
/// let mut calibration = Calibration::default();
/// (0..50).for_each(|_| calibration.add(&Record::new(0.0, Event::PuzzleStart(subject.clone()))));
///
/// let config = calibration.applied_to(Config::default(), Basis::Players);
/// assert_eq!(config.plays_as("maze", Tier::MIN).get(), 2, "everyone abandoned it");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Calibration(Summary);

/// What was seen of one template at one tier.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// The template's id.
    pub template: String,
    /// The tier.
    pub tier: Tier,
    /// How many were started.
    pub started: u64,
    /// The share that were failed, skipped or abandoned.
    pub unsolved: f64,
    /// Whether that is over 80%, of enough.
    pub too_hard: bool,
    /// The solving time, if enough were solved.
    pub time: Option<Fit>,
}

/// To the precision that a config needs, and within the ranges that it allows.
fn rounded(fit: Fit, basis: Basis) -> LogNormal {
    let round = |value: f64, most: f64| (value.clamp(0.01, most) * 100.0).round() / 100.0;
    LogNormal {
        median_seconds: round(fit.median_seconds, 1e6),
        sigma: round(fit.sigma, 10.0),
        basis,
    }
}

impl From<Summary> for Calibration {
    fn from(summary: Summary) -> Self {
        Self(summary)
    }
}

impl Calibration {
    /// Takes in one event.
    pub fn add(&mut self, record: &Record) {
        self.0.add(record);
    }

    /// What was seen of each template and tier.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.0.results().filter_map(|(template, tier, results)| {
            let Row { template, started, abandonment, too_hard, .. } =
                Row::new(template, tier, results);
            let time = results.times.fit();
            Some(Finding { template, tier: tier?, started, unsolved: abandonment?, too_hard, time })
        })
    }

    /// The time that rooms take, at each pressure tier that has enough results.
    pub fn rooms(&self) -> impl Iterator<Item = (u8, Fit)> {
        self.0.rooms.iter().filter_map(|(&tier, times)| Some((tier, times.fit()?)))
    }

    /// `config` with these results in it. A simulation never replaces what real players showed.
    pub fn applied_to(&self, mut config: Config, basis: Basis) -> Config {
        for (tier, fit) in self.rooms() {
            let time = config.pressure.percentiles.tiers.get_mut(usize::from(tier));
            if let Some(time) = time.filter(|time| time.basis <= basis) {
                *time = rounded(fit, basis);
            }
        }
        let mut known: BTreeMap<_, _> =
            config.calibrated.drain(..).map(|it| ((it.template.clone(), it.tier), it)).collect();
        for Finding { template, tier, too_hard, time, .. } in
            self.findings().filter(|it| it.too_hard || it.time.is_some())
        {
            let key = (template.clone(), tier);
            // A move with no time beside it was made by real players or by hand.
            let old_basis =
                known.get(&key).map(|old| old.time.map_or(Basis::Players, |time| time.basis));
            if old_basis.is_none_or(|old| old <= basis) {
                let plays_as = Tier::nearest(i32::from(tier.get()) + i32::from(too_hard));
                let time = time.map(|fit| rounded(fit, basis));
                known.insert(key, Calibrated { template, tier, plays_as, time });
            }
        }
        Config { calibrated: known.into_values().collect(), ..config }
    }
}
