//! One player's history, and the choice of their next puzzle.

use serde::{Deserialize, Serialize};

use super::{Estimate, Evidence};
use crate::{Config, Genre, Level, Tier};

/// How one puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// Its genre.
    pub genre: Genre,
    /// Its tier.
    pub tier: Tier,
    /// Whether it was solved, and not failed or skipped.
    pub won: bool,
    /// The time taken.
    pub seconds: f64,
    /// The time that an average player takes.
    pub expected_seconds: f64,
    /// The hints taken.
    pub hints: u32,
}

/// What a player has done in one genre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GenreRecord {
    /// Puzzles solved.
    pub solved: u32,
    /// Puzzles failed or skipped.
    pub failed: u32,
    /// Hints taken.
    pub hints: u32,
    /// Time spent, leaving out what was idle.
    pub seconds: f64,
}

/// Where the dealing of one genre stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Dealing {
    /// The skill that puzzles are chosen for. It follows the estimate by at most a tier a result.
    skill: f64,
    last_tier: Option<Tier>,
    /// When the genre was last dealt, counted from 1.
    last_turn: u32,
    /// What rounding to a whole tier left over, so that the mean comes out right.
    remainder: f64,
}

/// All that adaptation knows of a player. Its serialised form is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Set when the player has switched adaptation on or off, whatever the level.
    pub wants_adaptation: Option<bool>,
    estimate: Option<Estimate>,
    records: [GenreRecord; 10],
    dealing: [Dealing; 10],
    dealt: u32,
    streak: u32,
}

impl Player {
    /// Whether puzzles follow this player's skill at `level`: the flag for a game to show.
    pub fn adapts(&self, level: &Level) -> bool {
        self.wants_adaptation.unwrap_or(level.adapts)
    }

    /// The player's skills.
    pub fn estimate(&self, config: &Config) -> Estimate {
        self.estimate.clone().unwrap_or_else(|| Estimate::new(&config.skill))
    }

    /// What the player has done in a genre.
    pub const fn record(&self, genre: Genre) -> GenreRecord {
        self.records[genre.index()]
    }

    /// The wins in a row.
    pub const fn streak(&self) -> u32 {
        self.streak
    }

    /// Whether a decoded player holds only numbers that make sense.
    pub fn is_sound(&self) -> bool {
        self.estimate.as_ref().is_none_or(Estimate::is_sound)
            && self.dealing.iter().all(|it| it.skill.abs() <= 10.0 && it.remainder.abs() <= 1.0)
            && self.records.iter().all(|record| record.seconds.is_finite())
    }

    /// Takes in how a puzzle ended.
    pub fn learn(
        &mut self,
        config: &Config,
        &Outcome { genre, tier, won, seconds, expected_seconds, hints }: &Outcome,
    ) {
        let (model, share) = (&config.skill, seconds / expected_seconds);
        let is_attended = (0.0..=model.idle_above).contains(&share);
        let record = &mut self.records[genre.index()];
        record.solved = record.solved.saturating_add(won.into());
        record.failed = record.failed.saturating_add((!won).into());
        record.hints = record.hints.saturating_add(hints);
        record.seconds += if is_attended { seconds.clamp(0.0, 1e9) } else { 0.0 };
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };

        // A game that reports no time at all cannot be told to have been thrown.
        if !won && share > 0.0 && share < model.thrown_below {
            return;
        }
        let evidence = Evidence {
            genre,
            difficulty: model.difficulty(tier),
            credit: if won { libm::pow(model.hint_credit, hints.into()) } else { 0.0 },
            log_time: (won && is_attended && hints == 0).then(|| libm::log(share)),
        };
        let estimate = self.estimate.get_or_insert_with(|| Estimate::new(model));
        estimate.learn(model, &evidence);
        for (dealing, genre) in self.dealing.iter_mut().zip(Genre::ALL) {
            dealing.skill +=
                (estimate.skill(genre) - dealing.skill).clamp(-model.tier_step, model.tier_step);
        }
    }

    /// Deals the next puzzle's genre, from those on offer, and its tier. `roll` is any random number.
    pub fn next(
        &mut self,
        config: &Config,
        level: &Level,
        genres: &[Genre],
        roll: u64,
    ) -> Option<(Genre, Tier)> {
        // A genre waits until half of the others have had a turn.
        let since = |genre: &Genre| {
            Some(self.dealing[genre.index()].last_turn)
                .filter(|&turn| turn > 0)
                .map(|turn| self.dealt.wrapping_sub(turn))
        };
        let rested = genres
            .iter()
            .filter(|genre| since(genre).is_none_or(|turns| turns as usize >= genres.len() / 2));
        let genre = *rested
            .clone()
            .nth(roll.checked_rem(rested.count() as u64).unwrap_or(0) as usize)
            .or(genres.first())?;

        let (model, pacing, adapts) = (&config.skill, &config.pacing, self.adapts(level));
        let dealing = &mut self.dealing[genre.index()];
        let lead = libm::log(pacing.success_rate / (1.0 - pacing.success_rate));
        let own_tier = match adapts {
            true => model.even_tier + (dealing.skill - lead) / model.tier_step,
            false => f64::from(level.band.lowest().get() + level.band.highest().get()) / 2.0,
        };
        let ideal = own_tier
            + pacing.offset(self.dealt % pacing.session_puzzles.max(1), pacing.session_puzzles)
            + dealing.remainder;

        let last = dealing.last_tier.filter(|_| adapts).map_or(ideal, |tier| tier.get().into());
        let tier = level
            .band
            .clamp(Tier::nearest(libm::round(ideal.max(last - 1.0).min(last + 1.0)) as i32));
        self.dealt = self.dealt.wrapping_add(1);
        let remainder = (ideal - f64::from(tier.get())).clamp(-0.5, 0.5);
        *dealing = Dealing { last_tier: Some(tier), last_turn: self.dealt, remainder, ..*dealing };
        Some((genre, tier))
    }
}
