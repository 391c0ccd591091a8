//! Joins the skill model, which knows no puzzles, to the catalogue.

use puzzlewright_difficulty::pressure::{Basis, LogNormal, Percentiles, Standing};
use puzzlewright_difficulty::skill::{Outcome, Player};
use puzzlewright_difficulty::{Config, Genre, Level, Tier};
use puzzlewright_gen::catalogue::{self, Entry};
use puzzlewright_gen::template::Facts;
use puzzlewright_gen::{Rng, Seed};

/// How a graded puzzle ended.
#[derive(Clone, Copy)]
pub struct Ending {
    pub facts: &'static Facts,
    pub tier: Tier,
    pub won: bool,
    pub seconds: f64,
    pub hints: u32,
}

impl Ending {
    /// With the tier and the time that calibration has found, where it has.
    pub fn outcome(&self, config: &Config) -> Outcome {
        let Self { facts, tier, won, seconds, hints } = *self;
        let measured = config.measured(facts.id, tier).and_then(|it| it.time);
        let expected_seconds =
            measured.map_or(facts.ladder.seconds[tier.index()].into(), |time| time.median_seconds);
        Outcome {
            genre: facts.genre,
            tier: config.plays_as(facts.id, tier),
            won,
            seconds,
            expected_seconds,
            hints,
        }
    }

    /// Where its time stands: among those measured for its template and tier, or else around the
    /// expected time, with the spread of a room under no pressure.
    pub fn standing(&self, config: &Config) -> Standing {
        let Percentiles { badge_from, tiers } = &config.pressure.percentiles;
        let median_seconds = self.facts.ladder.seconds[self.tier.index()].into();
        let prior = LogNormal { median_seconds, sigma: tiers[0].sigma, basis: Basis::Prior };
        let times =
            config.measured(self.facts.id, self.tier).and_then(|it| it.time).unwrap_or(prior);
        let faster_than = times.faster_than(self.seconds);
        Standing { faster_than, badge: faster_than >= *badge_from, basis: times.basis }
    }
}

/// The next template and tier for a player, unless this build has no templates.
pub fn deal(
    player: &mut Player,
    config: &Config,
    level: &Level,
    seed: Seed,
) -> Option<(&'static Entry, Tier)> {
    let of_genre =
        |genre| catalogue::all().iter().filter(move |entry| entry.facts().genre == genre);
    let genres: Vec<Genre> =
        Genre::ALL.into_iter().filter(|&genre| of_genre(genre).next().is_some()).collect();
    let (genre, tier) = player.next(config, level, &genres, seed.child("genre").0)?;
    let entry = Rng::new(seed).pick(of_genre(genre))?;
    Some((entry, config.tier_to_deal(entry.facts().id, tier)))
}
