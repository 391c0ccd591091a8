//! A distribution of solving times. It holds only whole numbers, so any two merge exactly.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Fewer results than this prove nothing.
pub const ENOUGH: u64 = 30;
/// Longer times count as this, which is over a day.
const LONGEST_MS: f64 = 1e8;
/// Standard errors to each end of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Times {
    total_ms: u64,
    /// How often each [`rounded`] time was seen: at most 3,700 entries.
    counts_by_ms: BTreeMap<u32, u64>,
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

/// To three significant digits, and no finer than a tenth of a second.
fn rounded(ms: u32) -> u32 {
    let step = 10_u32.pow(ms.max(10_000).ilog10() - 2);
    (ms + step / 2) / step * step
}

/// Counts stop at the top of their range, whatever a stored summary claims.
pub fn raise(count: &mut u64, by: u64) {
    *count = count.saturating_add(by);
}

impl Times {
    pub fn add(&mut self, seconds: f64) {
        let ms = (seconds * 1e3).round().clamp(0.0, LONGEST_MS) as u32;
        // A game that reports no time has measured none.
        if rounded(ms) > 0 {
            raise(&mut self.total_ms, ms.into());
            raise(self.counts_by_ms.entry(rounded(ms)).or_default(), 1);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        raise(&mut self.total_ms, other.total_ms);
        for (&ms, &count) in &other.counts_by_ms {
            raise(self.counts_by_ms.entry(ms).or_default(), count);
        }
    }

    pub fn count(&self) -> u64 {
        self.counts_by_ms.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    pub fn mean_seconds(&self) -> Option<f64> {
        let count = self.count();
        (count > 0).then(|| self.total_ms as f64 / count as f64 / 1e3)
    }

    /// The least time that at least `percent` of the times do not exceed.
    pub fn percentile_seconds(&self, percent: u8) -> Option<f64> {
        let rank = (u128::from(self.count()) * u128::from(percent)).div_ceil(100);
        let mut seen = 0;
        self.counts_by_ms.iter().find_map(|(&ms, &count)| {
            seen += u128::from(count);
            (seen >= rank).then(|| f64::from(ms) / 1e3)
        })
    }

    pub fn fit(&self) -> Option<Fit> {
        let samples = Some(self.count()).filter(|&count| count >= ENOUGH)?;
        let count = samples as f64;
        let sum_over_logs = |term: &dyn Fn(f64) -> f64| -> f64 {
            let log = |ms: u32| libm::log(f64::from(ms.max(1)) / 1e3);
            self.counts_by_ms.iter().map(|(&ms, &count)| count as f64 * term(log(ms))).sum()
        };
        let mean = sum_over_logs(&|log| log) / count;
        let sigma = (sum_over_logs(&|log| (log - mean) * (log - mean)) / (count - 1.0)).sqrt();
        let around = |value: f64, log_error: f64| {
            [-Z, Z].map(|errors| value * libm::exp(errors * log_error))
        };
        Some(Fit {
            samples,
            median_seconds: libm::exp(mean),
            median_interval: around(libm::exp(mean), sigma / count.sqrt()),
            sigma,
            sigma_interval: around(sigma, (2.0 * (count - 1.0)).sqrt().recip()),
        })
    }
}
