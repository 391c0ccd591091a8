//! Fits solving times to events, and finds what too many players fail.

use std::collections::BTreeMap;

use puzzlewright_difficulty::pressure::{Basis, LogNormal};
use puzzlewright_difficulty::{Calibrated, Config, Tier};
use serde::Serialize;

use crate::{Event, Record, Subject};

/// Fewer results than this change nothing.
const ENOUGH: u64 = 30;
/// A template and tier that more than this share of players do not solve is dealt as a harder one.
const TOO_HARD: f64 = 0.8;
/// Bounds memory whatever a log names.
const MAX_PAIRS: usize = 100_000;
/// Standard errors to each end of a 95% interval.
const Z: f64 = 1.96;

/// Sums over any number of events, in bounded memory.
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
pub struct Calibration {
    puzzles: BTreeMap<(String, Tier), Results>,
    rooms: BTreeMap<u8, Times>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Results {
    started: u64,
    solved: u64,
    times: Times,
}

/// The count, sum and sum of squares of the times' logarithms.
#[derive(Clone, Copy, Debug, Default)]
struct Times {
    count: u64,
    sum: f64,
    squares: f64,
}

/// A log-normal, with 95% intervals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Fit {
    /// The times that it rests on.
    pub samples: u64,
    /// The median.
    pub median_seconds: f64,
    /// Where the true median lies.
    pub median_interval: [f64; 2],
    /// The standard deviation of the logarithm.
    pub sigma: f64,
    /// Where the true sigma lies.
    pub sigma_interval: [f64; 2],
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

impl Times {
    fn add(&mut self, seconds: f64) {
        // A game that reports no time has measured none.
        if seconds > 0.0 && seconds.is_finite() {
            let log = libm::log(seconds);
            *self = Self {
                count: self.count + 1,
                sum: self.sum + log,
                squares: self.squares + log * log,
            };
        }
    }

    fn fit(&self) -> Option<Fit> {
        let count = Some(self.count).filter(|&count| count >= ENOUGH)? as f64;
        let mean = self.sum / count;
        let sigma = ((self.squares - count * mean * mean) / (count - 1.0)).max(0.0).sqrt();
        let around = |value: f64, log_error: f64| {
            [-Z, Z].map(|errors| value * libm::exp(errors * log_error))
        };
        Some(Fit {
            samples: self.count,
            median_seconds: libm::exp(mean),
            median_interval: around(libm::exp(mean), sigma / count.sqrt()),
            sigma,
            sigma_interval: around(sigma, (2.0 * (count - 1.0)).sqrt().recip()),
        })
    }
}

impl Fit {
    /// To the precision that a config needs, and within the ranges that it allows.
    fn rounded(&self, basis: Basis) -> LogNormal {
        let round = |value: f64, most: f64| (value.clamp(0.01, most) * 100.0).round() / 100.0;
        LogNormal {
            median_seconds: round(self.median_seconds, 1e6),
            sigma: round(self.sigma, 10.0),
            basis,
        }
    }
}

impl Calibration {
    /// Takes in one event.
    pub fn add(&mut self, record: &Record) {
        match &record.event {
            Event::PuzzleStart(subject) => self.update(subject, |results| results.started += 1),
            Event::Solve(tally) => {
                self.update(&tally.subject, |results| {
                    results.solved += 1;
                    results.times.add(tally.seconds);
                });
                if let Some(tier) = tally.pressure_tier {
                    self.rooms.entry(tier).or_default().add(tally.seconds);
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, subject: &Subject, change: impl FnOnce(&mut Results)) {
        let key = subject.tier.map(|tier| (subject.template.clone(), tier));
        if let Some(key) =
            key.filter(|key| self.puzzles.len() < MAX_PAIRS || self.puzzles.contains_key(key))
        {
            change(self.puzzles.entry(key).or_default());
        }
    }

    /// What was seen of each template and tier.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.puzzles.iter().map(|((template, tier), &Results { started, solved, times })| {
            let unsolved = started.saturating_sub(solved) as f64 / started.max(1) as f64;
            let too_hard = started >= ENOUGH && unsolved > TOO_HARD;
            Finding {
                template: template.clone(),
                tier: *tier,
                started,
                unsolved,
                too_hard,
                time: times.fit(),
            }
        })
    }

    /// The time that rooms take, at each pressure tier that has enough results.
    pub fn rooms(&self) -> impl Iterator<Item = (u8, Fit)> {
        self.rooms.iter().filter_map(|(&tier, times)| Some((tier, times.fit()?)))
    }

    /// `config` with these results in it. A simulation never replaces what real players showed.
    pub fn applied_to(&self, mut config: Config, basis: Basis) -> Config {
        for (tier, fit) in self.rooms() {
            if let Some(time) = config
                .pressure
                .percentiles
                .tiers
                .get_mut(usize::from(tier))
                .filter(|time| time.basis <= basis)
            {
                *time = fit.rounded(basis);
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
                known.insert(
                    key,
                    Calibrated {
                        template,
                        tier,
                        plays_as,
                        time: time.map(|fit| fit.rounded(basis)),
                    },
                );
            }
        }
        Config { calibrated: known.into_values().collect(), ..config }
    }
}
