//! Sums over any number of events. Each event counts alone, so neither order nor batching matters.

use std::collections::BTreeMap;
use std::io;

use puzzlewright_difficulty::Tier;
use serde::{Deserialize, Serialize};

use crate::levels::Levels;
use crate::odds::Odds;
use crate::times::{Times, raise};
use crate::{Event, Record, Sink, Subject, Tally};

/// These two bound memory whatever a log names.
const MAX_TEMPLATES: usize = 200;
const MAX_ID_BYTES: usize = 100;

/// All that a [`Report`](crate::Report) or a [`Calibration`](crate::Calibration) needs, in bounded
/// memory. It can be stored with serde, and merged with others from any machine.
///
/// ```
/// use puzzlewright_telemetry::{Event, Record, Summary};
///
/// let record = Record::new(0.0, Event::Dropped { count: 3 });
/// let mut here = Summary::from_iter([&record]);
/// here.merge(&Summary::from_iter([&record]));
/// assert_eq!(here, Summary::from_iter([&record, &record]));
/// assert_eq!(here.report().dropped, 6);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub(crate) events: u64,
    pub(crate) dropped: u64,
    pub(crate) left_out: u64,
    /// By template, then by tier, where 0 is for puzzles without one.
    templates: BTreeMap<String, BTreeMap<u8, Counts>>,
    /// By pressure tier.
    pub(crate) rooms: BTreeMap<u8, Times>,
    #[serde(default)]
    pub(crate) levels: Levels,
}

/// What happened to one template at one tier.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counts {
    pub events: u64,
    pub starts: u64,
    pub solves: u64,
    pub fails: u64,
    pub skips: u64,
    /// Solves with no wrong answer.
    pub first_tries: u64,
    /// Endings after a hint.
    pub hinted: u64,
    /// Skips before any move or hint.
    pub untouched: u64,
    pub ratings: u64,
    pub stars: u64,
    pub times: Times,
    #[serde(default)]
    pub odds: Odds,
}

impl Summary {
    /// Takes in one event.
    pub fn add(&mut self, Record { event, forecast, .. }: &Record) {
        raise(&mut self.events, 1);
        match event {
            Event::Dropped { count } => raise(&mut self.dropped, *count),
            Event::Solve(Tally { pressure_tier: Some(tier), seconds, .. }) => {
                self.rooms.entry(*tier).or_default().add(*seconds);
            }
            Event::LevelResult(result) => self.levels.add(result, *forecast),
            _ => {}
        }
        if let Some(Subject { template, tier, .. }) = event.subject() {
            self.update(template, *tier, |results| {
                results.add(event);
                forecast.iter().for_each(|&forecast| results.odds.add(forecast));
            });
        }
    }

    /// Takes in another summary, exactly as if its events had been added here.
    pub fn merge(&mut self, other: &Self) {
        raise(&mut self.events, other.events);
        raise(&mut self.dropped, other.dropped);
        raise(&mut self.left_out, other.left_out);
        self.levels.merge(&other.levels);
        for (&tier, times) in &other.rooms {
            self.rooms.entry(tier).or_default().merge(times);
        }
        for (template, tier, theirs) in other.results() {
            self.update(template, tier, |ours| ours.merge(theirs));
        }
    }

    pub(crate) fn results(&self) -> impl Iterator<Item = (&str, Option<Tier>, &Counts)> {
        self.templates.iter().flat_map(|(template, tiers)| {
            tiers.iter().map(|(&tier, results)| (template.as_str(), Tier::new(tier).ok(), results))
        })
    }

    /// Past the limit, the ids that sort last are left out, so that order still does not matter.
    fn update(&mut self, template: &str, tier: Option<Tier>, change: impl FnOnce(&mut Counts)) {
        let tier = tier.map_or(0, Tier::get);
        if let Some(tiers) = self.templates.get_mut(template) {
            return change(tiers.entry(tier).or_default());
        }
        change(self.templates.entry(template.into()).or_default().entry(tier).or_default());
        let surplus = if template.len() > MAX_ID_BYTES {
            self.templates.remove(template)
        } else if self.templates.len() > MAX_TEMPLATES {
            self.templates.pop_last().map(|(_, tiers)| tiers)
        } else {
            None
        };
        for results in surplus.unwrap_or_default().values() {
            raise(&mut self.left_out, results.events);
        }
    }
}

impl<'a> FromIterator<&'a Record> for Summary {
    fn from_iter<I: IntoIterator<Item = &'a Record>>(records: I) -> Self {
        let mut summary = Self::default();
        records.into_iter().for_each(|record| summary.add(record));
        summary
    }
}

impl Sink for Summary {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        self.add(record);
        Ok(())
    }
}

impl Counts {
    /// A log may have lost a puzzle's start, so there are taken to be as many as were solved.
    pub fn started(&self) -> u64 {
        self.starts.max(self.solves)
    }

    fn add(&mut self, event: &Event) {
        raise(&mut self.events, 1);
        if let Event::Solve(tally) | Event::Fail(tally) | Event::Skip(tally) = event {
            raise(&mut self.hinted, (tally.hints > 0).into());
        }
        match event {
            Event::PuzzleStart(_) => raise(&mut self.starts, 1),
            Event::Solve(tally) => {
                raise(&mut self.solves, 1);
                raise(&mut self.first_tries, (tally.wrong == 0).into());
                self.times.add(tally.seconds);
            }
            Event::Fail(_) => raise(&mut self.fails, 1),
            Event::Skip(tally) => {
                raise(&mut self.skips, 1);
                raise(&mut self.untouched, (tally.moves == 0 && tally.hints == 0).into());
            }
            Event::Rating { stars: stars @ 1..=5, .. } => {
                raise(&mut self.ratings, 1);
                raise(&mut self.stars, (*stars).into());
            }
            _ => {}
        }
    }

    fn merge(&mut self, other: &Self) {
        raise(&mut self.events, other.events);
        raise(&mut self.starts, other.starts);
        raise(&mut self.solves, other.solves);
        raise(&mut self.fails, other.fails);
        raise(&mut self.skips, other.skips);
        raise(&mut self.first_tries, other.first_tries);
        raise(&mut self.hinted, other.hinted);
        raise(&mut self.untouched, other.untouched);
        raise(&mut self.ratings, other.ratings);
        raise(&mut self.stars, other.stars);
        self.times.merge(&other.times);
        self.odds.merge(&other.odds);
    }
}
