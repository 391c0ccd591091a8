//! A Kalman filter over the ten genres and the player's pace.
//!
//! The prior ties the genres together, so a result in one says something of all. A time measures
//! skill and pace at once; wins and losses then tell the two apart.

use core::array::from_fn;

use serde::{Deserialize, Serialize};

use super::SkillModel;
use crate::Genre;

const PACE: usize = Genre::ALL.len();
const SIZE: usize = PACE + 1;
/// No estimate goes further from average than this many logits.
const BOUND: f64 = 10.0;
/// A time that is more standard deviations than this from its forecast counts as only this many.
const SURPRISE_LIMIT: f64 = 2.5;

/// Seven-point Gauss–Hermite quadrature of a standard normal: each place, and its weight.
const NORMAL_POINTS: [(f64, f64); 7] = [
    (-3.750_439_717_7, 0.000_548_268_9),
    (-2.366_759_410_7, 0.030_757_124_0),
    (-1.154_405_394_7, 0.240_123_178_6),
    (0.0, 0.457_142_857_1),
    (1.154_405_394_7, 0.240_123_178_6),
    (2.366_759_410_7, 0.030_757_124_0),
    (3.750_439_717_7, 0.000_548_268_9),
];

/// What one puzzle showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    /// Its genre.
    pub genre: Genre,
    /// Its difficulty, in logits.
    pub difficulty: f64,
    /// 1 for a win, 0 for a loss, and between them for a win with help.
    pub credit: f64,
    /// For a win: the logarithm of the time over an average player's on the same puzzle.
    pub log_time: Option<f64>,
}

/// What is expected of a player, in tiers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// The tier that they would win half the time.
    pub even_tier: f64,
    /// The tiers by which the odds of a win change e-fold. It is wider the less is known.
    pub spread: f64,
}

impl Forecast {
    /// The chance of a win at a tier, which need not be whole.
    pub fn win_chance(self, tier: f64) -> f64 {
        1.0 / (1.0 + libm::exp((tier - self.even_tier) / self.spread))
    }
}

/// A player's skills and pace, with their uncertainty. Its serialised form is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    mean: [f64; SIZE],
    covariance: [[f64; SIZE]; SIZE],
}

impl Estimate {
    /// An average player, of whom nothing is known.
    pub fn new(model: &SkillModel) -> Self {
        let square = |sd: f64| sd * sd;
        let prior = |one, other| match (one == PACE, other == PACE) {
            (true, true) => square(model.pace_sd),
            (false, false) => {
                square(model.general_sd) + f64::from(one == other) * square(model.genre_sd)
            }
            _ => 0.0,
        };
        Self { mean: [0.0; SIZE], covariance: from_fn(|one| from_fn(|other| prior(one, other))) }
    }

    /// The skill in a genre, in logits from average.
    pub const fn skill(&self, genre: Genre) -> f64 {
        self.mean[genre.index()]
    }

    /// The standard deviation of the [`skill`](Self::skill) in a genre.
    pub fn uncertainty(&self, genre: Genre) -> f64 {
        libm::sqrt(self.covariance[genre.index()][genre.index()].max(0.0))
    }

    /// How much quicker the player is than their skill explains.
    pub const fn pace(&self) -> f64 {
        self.mean[PACE]
    }

    /// The chance of winning a puzzle, allowing for what is not known.
    pub fn win_chance(&self, model: &SkillModel, genre: Genre, difficulty: f64) -> f64 {
        let spread = libm::sqrt(self.lead_variance(model, genre));
        let lead = self.skill(genre) - difficulty;
        NORMAL_POINTS
            .iter()
            .map(|(place, weight)| weight * chance(model, lead + place * spread))
            .sum()
    }

    /// What to expect in a genre, to two decimal places.
    pub fn forecast(&self, model: &SkillModel, genre: Genre) -> Forecast {
        // Averaging a logistic curve over a normal error gives nearly a flatter logistic curve.
        let flattening =
            libm::sqrt(1.0 + core::f64::consts::FRAC_PI_8 * self.lead_variance(model, genre));
        let rounded = |tiers: f64| libm::round(100.0 * tiers) / 100.0;
        Forecast {
            even_tier: rounded(model.even_tier + self.skill(genre) / model.tier_step),
            spread: rounded(flattening / model.tier_step),
        }
    }

    /// Takes in one result. Numbers that make no sense are passed over.
    pub fn learn(&mut self, model: &SkillModel, evidence: &Evidence) {
        if !evidence.difficulty.is_finite() || !(0.0..=1.0).contains(&evidence.credit) {
            return;
        }
        let prior = Self::new(model);
        for (now, at_first) in
            self.covariance.as_flattened_mut().iter_mut().zip(prior.covariance.as_flattened())
        {
            *now += model.drift * (at_first - *now);
        }
        if let Some(log_time) = evidence.log_time.filter(|time| time.is_finite()) {
            self.learn_time(model, evidence.genre.index(), log_time);
        }
        self.learn_result(model, evidence);
        // Only a damaged save could get here, and then starting afresh is all that can be done.
        if !self.is_sound() {
            *self = prior;
        }
    }

    /// Whether every number is finite and in range.
    pub fn is_sound(&self) -> bool {
        self.mean.iter().all(|mean| mean.abs() <= BOUND)
            && self.covariance.as_flattened().iter().all(|value| value.abs() <= 1e3)
            && (0..SIZE).all(|at| self.covariance[at][at] > 0.0)
    }

    fn lead_variance(&self, model: &SkillModel, genre: Genre) -> f64 {
        self.covariance[genre.index()][genre.index()] + model.label_sd * model.label_sd
    }

    fn learn_time(&mut self, model: &SkillModel, genre: usize, log_time: f64) {
        let slope = -model.time_slope;
        let link: [f64; SIZE] =
            from_fn(|at| slope * (self.covariance[at][genre] + self.covariance[at][PACE]));
        let label_noise = slope * model.label_sd;
        let variance = slope * (link[genre] + link[PACE])
            + model.time_sd * model.time_sd
            + label_noise * label_noise;
        let limit = SURPRISE_LIMIT * libm::sqrt(variance);
        let surprise =
            (log_time - slope * (self.mean[genre] + self.mean[PACE])).max(-limit).min(limit);
        self.shift(&link, surprise / variance, 1.0 / variance);
    }

    /// A win is no Gaussian measurement, so this finds the mean and variance of the player's lead
    /// after it by quadrature, and moves the filter to match.
    fn learn_result(
        &mut self,
        model: &SkillModel,
        &Evidence { genre, difficulty, credit, .. }: &Evidence,
    ) {
        let variance = self.lead_variance(model, genre);
        let (spread, lead) =
            (libm::sqrt(variance), (self.skill(genre) - difficulty).clamp(-30.0, 30.0));
        let [mut total, mut first, mut second] = [0.0; 3];
        for (place, weight) in NORMAL_POINTS {
            let wins = chance(model, lead + place * spread).clamp(1e-12, 1.0 - 1e-12);
            let weight = weight
                * libm::exp(credit * libm::log(wins) + (1.0 - credit) * libm::log(1.0 - wins));
            total += weight;
            first += weight * place;
            second += weight * place * place;
        }
        let moved = first / total;
        let narrowed = (1.0 - (second / total - moved * moved)).clamp(0.0, 0.9);
        let link = self.covariance[genre.index()];
        self.shift(&link, moved / spread, narrowed / variance);
    }

    /// The Kalman update, given how each unknown varies with what was seen.
    fn shift(&mut self, link: &[f64; SIZE], pull: f64, certainty: f64) {
        for ((mean, row), own) in self.mean.iter_mut().zip(&mut self.covariance).zip(link) {
            *mean = (*mean + own * pull).clamp(-BOUND, BOUND);
            row.iter_mut().zip(link).for_each(|(value, other)| *value -= own * other * certainty);
        }
    }
}

fn chance(model: &SkillModel, lead: f64) -> f64 {
    (1.0 - model.lapse) / (1.0 + libm::exp(-lead))
}
