//! What a summary says about each template and tier.

use puzzlewright_difficulty::Tier;
use serde::Serialize;

use crate::Summary;
use crate::summary::Counts;
use crate::times::ENOUGH;

/// The share of puzzles left unsolved, past which they are too hard.
pub const TOO_HARD: f64 = 0.8;
/// The share of endings that show a player at a loss, past which a puzzle is unclear.
const UNCLEAR: f64 = 0.5;

/// How each template plays at each tier. Serde gives it as JSON; it also renders as a table
/// (`Display`), as CSV and as a page.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The events that it rests on.
    pub events: u64,
    /// Events that never reached the log.
    pub dropped: u64,
    /// Events in no row, because there were over 200 templates or an id was over 100 bytes.
    pub left_out: u64,
    /// In order of template and tier.
    pub rows: Vec<Row>,
}

/// One template at one tier. Each figure follows the count that it rests on, and is `None` when
/// that is zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Row {
    /// The template's id.
    pub template: String,
    /// The tier, except for imports that could not be graded.
    pub tier: Option<Tier>,
    /// How many were solved.
    pub solved: u64,
    /// How often one was lost. It may have been restarted and solved afterwards.
    pub failed: u64,
    /// How many were skipped.
    pub skipped: u64,
    /// How many were started, and at least as many as were solved.
    pub started: u64,
    /// The share that were never solved: lost for good, skipped or walked away from.
    pub abandonment: Option<f64>,
    /// The share that were solved with no wrong answer.
    pub first_try: Option<f64>,
    /// Solves that took any time.
    pub timed: u64,
    /// Their mean.
    pub mean_seconds: Option<f64>,
    /// Their median, to three significant digits.
    pub median_seconds: Option<f64>,
    /// The time within which nine in ten came, likewise.
    pub p90_seconds: Option<f64>,
    /// Solves, losses and skips.
    pub ended: u64,
    /// The share of those that came after a hint.
    pub hint_rate: Option<f64>,
    /// How many ratings were given.
    pub ratings: u64,
    /// Their mean, from 1 to 5.
    pub satisfaction: Option<f64>,
    /// Over 80% of at least 30 were never solved.
    pub too_hard: bool,
    /// Over half of at least 30 endings came after a hint, or were skips before any move.
    pub unclear: bool,
}

impl Report {
    /// The same rows as a query for DuckDB, over the logs that its variable `events` names.
    pub const SQL: &str = include_str!("../sql/report.sql");
}

impl Summary {
    /// The figures for each template and tier.
    pub fn report(&self) -> Report {
        let rows =
            self.results().map(|(template, tier, results)| Row::new(template, tier, results));
        Report {
            events: self.events,
            dropped: self.dropped,
            left_out: self.left_out,
            rows: rows.collect(),
        }
    }
}

pub fn share(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

impl Row {
    pub(crate) fn new(template: &str, tier: Option<Tier>, results: &Counts) -> Self {
        let started = results.started();
        let ended = results.solves.saturating_add(results.fails).saturating_add(results.skips);
        let abandonment = share(started - results.solves, started);
        let at_a_loss = share(results.hinted.saturating_add(results.untouched), ended);
        Self {
            template: template.into(),
            tier,
            solved: results.solves,
            failed: results.fails,
            skipped: results.skips,
            started,
            abandonment,
            first_try: share(results.first_tries, started),
            timed: results.times.count(),
            mean_seconds: results.times.mean_seconds(),
            median_seconds: results.times.percentile_seconds(50),
            p90_seconds: results.times.percentile_seconds(90),
            ended,
            hint_rate: share(results.hinted, ended),
            ratings: results.ratings,
            satisfaction: share(results.stars, results.ratings),
            too_hard: started >= ENOUGH && abandonment > Some(TOO_HARD),
            unclear: ended >= ENOUGH && at_a_loss > Some(UNCLEAR),
        }
    }
}
