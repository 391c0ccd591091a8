//! Turns a summary into config: fitted solving times, and the tier that each thing really plays as.

use std::collections::BTreeMap;

use puzzlewright_difficulty::pressure::{Basis, LogNormal};
use puzzlewright_difficulty::{Calibrated, CalibratedLevel, Config, Tier};
use serde::Serialize;

use crate::levels::Played;
use crate::times::ENOUGH;
use crate::{Fit, Record, Row, Summary};

/// What a [`Summary`] implies for a config. A tier moves up or down by as much as its wins show.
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
/// assert!(config.plays_as("maze", Tier::MIN) > Tier::nearest(3), "everyone abandoned it");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Calibration {
    summary: Summary,
    /// By template: the seconds that it expects at each tier.
    expected_seconds: BTreeMap<String, [u32; 10]>,
}

/// A time within this factor of the expected one says nothing, since that is only a prior.
const TIME_SLACK: f64 = 2.0;

/// What was seen of one of a game's own levels, or of all those of one tier.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LevelFinding {
    /// Which, and what it plays as.
    #[serde(flatten)]
    pub level: CalibratedLevel,
    /// How many results there were.
    pub results: u64,
    /// How many of those were wins.
    pub wins: u64,
}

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
        Self { summary, ..Self::default() }
    }
}

impl Calibration {
    /// Takes in one event.
    pub fn add(&mut self, record: &Record) {
        self.summary.add(record);
    }

    /// Tells it how long a template's tiers should take. Wins alone cannot show how easy a tier is
    /// that everyone wins, and then its times can.
    pub fn expect(&mut self, template: &str, seconds: [u32; 10]) {
        self.expected_seconds.insert(template.into(), seconds);
    }

    /// What was seen of each of the game's own levels that has enough results.
    pub fn level_findings(&self, config: &Config) -> impl Iterator<Item = LevelFinding> {
        let known = self.summary.levels.0.iter().filter(|(_, played)| played.results >= ENOUGH);
        known.map(|((skill, tier, level), &Played { results, wins, ref odds })| {
            let plays_as = odds.true_tier(config, *tier, *tier, [wins, results]);
            let level = CalibratedLevel {
                skill: skill.clone(),
                level: level.clone(),
                tier: *tier,
                plays_as,
            };
            LevelFinding { level, results, wins }
        })
    }

    /// The tier that a template's times point to.
    fn tier_by_time(
        &self,
        config: &Config,
        template: &str,
        tier: Tier,
        time: Option<Fit>,
    ) -> Option<Tier> {
        let expected = f64::from(self.expected_seconds.get(template)?[tier.index()]);
        let (slower, slack) = (libm::log(time?.median_seconds / expected), libm::log(TIME_SLACK));
        let tiers = (slower - slower.clamp(-slack, slack))
            / (config.skill.time_slope * config.skill.tier_step);
        Some(Tier::nearest(i32::from(tier.get()).saturating_add(tiers as i32)))
    }

    /// What was seen of each template and tier.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.summary.results().filter_map(|(template, tier, results)| {
            let Row { template, started, abandonment, too_hard, .. } =
                Row::new(template, tier, results);
            let time = results.times.fit();
            Some(Finding { template, tier: tier?, started, unsolved: abandonment?, too_hard, time })
        })
    }

    /// The time that rooms take, at each pressure tier that has enough results.
    pub fn rooms(&self) -> impl Iterator<Item = (u8, Fit)> {
        self.summary.rooms.iter().filter_map(|(&tier, times)| Some((tier, times.fit()?)))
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
        for (template, tier, results) in self.summary.results() {
            let (started, time) = (results.started(), results.times.fit());
            let Some(tier) = tier.filter(|_| started >= ENOUGH || time.is_some()) else { continue };
            let likely = self.tier_by_time(&config, template, tier, time).unwrap_or(tier);
            let plays_as = results.odds.true_tier(&config, tier, likely, [results.solves, started]);
            let key = (template.to_owned(), tier);
            // A move with no time beside it was made by real players or by hand.
            let old_basis =
                known.get(&key).map(|old| old.time.map_or(Basis::Players, |time| time.basis));
            if old_basis.map_or(plays_as != tier || time.is_some(), |old| old <= basis) {
                let time = time.map(|fit| rounded(fit, basis));
                known.insert(key, Calibrated { template: template.into(), tier, plays_as, time });
            }
        }
        let found = self.level_findings(&config).map(|finding| finding.level);
        let key = |it: &CalibratedLevel| {
            (it.skill.clone(), it.level.clone(), it.level.is_none().then_some(it.tier))
        };
        let levels: BTreeMap<_, _> = config
            .calibrated_levels
            .iter()
            .cloned()
            .chain(found)
            .map(|it| (key(&it), it))
            .collect();
        config.calibrated_levels = levels.into_values().collect();
        Config { calibrated: known.into_values().collect(), ..config }
    }
}
