//! What a player's puzzles add up to: their skill, their best times, and the answers that they have
//! already seen.
//!
//! ```
//! use puzzlewright_difficulty::career::{Career, Ending, Fingerprint};
//! use puzzlewright_difficulty::{Config, Genre, Tier};
//!
//! let (config, mut career) = (Config::default(), Career::default());
//! let win = Ending {
//!     puzzle: Fingerprint(1),
//!     template: "sudoku",
//!     genre: Genre::Logic,
//!     tier: Tier::MIDDLE,
//!     expected_seconds: 300.0,
//!     is_solved: true,
//!     seconds: 100.0,
//! };
//! assert!(career.conclude(&config, &win).is_some_and(|results| results.new_best));
//!
//! // The same puzzle again earns nothing, however quickly it is solved.
//! let again = career.conclude(&config, &Ending { seconds: 9.0, ..win });
//! assert_eq!(again.and_then(|results| results.best_seconds), Some(100.0));
//! ```

mod encounters;

use alloc::collections::BTreeMap;
use alloc::string::String;

pub use encounters::{Encounter, Encounters, Fingerprint, Help};
use serde::Serialize;

use crate::pressure::{Basis, LogNormal, Standing};
use crate::skill::{NamedSkills, Outcome, Player};
use crate::{Config, Genre, Tier};

/// One player's record over all their puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    /// What adaptation knows.
    pub player: Player,
    /// What it knows of the player in a game's own levels.
    pub named_skills: NamedSkills,
    /// The best time without help, by template and tier.
    pub best_seconds: BTreeMap<(String, Tier), f64>,
    /// What the player has been shown of each recent puzzle.
    pub encounters: Encounters,
}

/// How a graded puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending<'a> {
    /// Which puzzle it was.
    pub puzzle: Fingerprint,
    /// Its template's id.
    pub template: &'a str,
    /// Its genre.
    pub genre: Genre,
    /// The tier that its grader gives.
    pub tier: Tier,
    /// The time that its template expects, which calibration may overrule.
    pub expected_seconds: f64,
    /// Whether it was solved, and not failed or skipped.
    pub is_solved: bool,
    /// The time taken, costs included.
    pub seconds: f64,
}

/// How a solve compares with other players', and with this player's of the same template and tier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Results {
    /// The time that it took, costs included.
    pub seconds: f64,
    /// Where that stands.
    #[serde(flatten)]
    pub standing: Standing,
    /// The player's best without hints.
    pub best_seconds: Option<f64>,
    /// Whether this is it.
    pub new_best: bool,
    /// Whether the player had seen the answer before. Such a solve is faster than nobody's.
    pub answer_known: bool,
}

impl Career {
    /// Takes in how a puzzle ended, and gives the results if it was solved.
    ///
    /// Only a puzzle's first ending says anything about skill, and one whose answer was shown is
    /// no win. A time earns no badge and sets no best if hints helped, or if the game keeps no clock.
    pub fn conclude(&mut self, config: &Config, ending: &Ending) -> Option<Results> {
        let before = self.encounters.end(ending.puzzle, ending.is_solved);
        if !before.has_ended {
            let won = ending.is_solved && !before.knows_answer;
            let outcome = Outcome { won, ..ending.outcome(config, before.hints) };
            self.player.learn(config, &outcome);
        }
        ending.is_solved.then(|| self.compare(config, ending, before))
    }

    fn compare(&mut self, config: &Config, ending: &Ending, before: Encounter) -> Results {
        let (key, seconds) = ((ending.template.into(), ending.tier), ending.seconds);
        let best = self.best_seconds.get(&key).copied();
        let is_earned = before.hints == 0 && !before.knows_answer && seconds > 0.0;
        let new_best = is_earned && best.is_none_or(|best| seconds < best);
        self.best_seconds.extend(new_best.then_some((key, seconds)));

        let times = ending.times(config);
        let faster_than = if before.knows_answer { 0.0 } else { times.faster_than(seconds) };
        let badge = is_earned && faster_than >= config.pressure.percentiles.badge_from;
        Results {
            seconds,
            standing: Standing { faster_than, badge, basis: times.basis },
            best_seconds: new_best.then_some(seconds).or(best),
            new_best,
            answer_known: before.knows_answer,
        }
    }
}

impl Ending<'_> {
    /// What the skill model is told, with the tier and the time that calibration has found.
    pub fn outcome(&self, config: &Config, hints: u32) -> Outcome {
        Outcome {
            genre: self.genre,
            tier: config.plays_as(self.template, self.tier),
            won: self.is_solved,
            seconds: self.seconds,
            expected_seconds: self.times(config).median_seconds,
            hints,
        }
    }

    /// The times measured for its template and tier, or else the expected one with the spread of a
    /// room under no pressure.
    fn times(&self, config: &Config) -> LogNormal {
        let sigma = config.pressure.percentiles.tiers.first().map_or(0.5, |times| times.sigma);
        let prior = LogNormal { median_seconds: self.expected_seconds, sigma, basis: Basis::Prior };
        config.measured(self.template, self.tier).and_then(|it| it.time).unwrap_or(prior)
    }
}
