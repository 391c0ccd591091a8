//! One player's history, and the choice of their next puzzle.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Estimate, Evidence};
use crate::{Config, Genre, Level, Tier};

/// The tiers by which each further loss in a row, or a thrown one, eases what is dealt.
const RELIEF_TIERS: f64 = 0.7;
/// How far below the estimate that can go. Each win takes a tier of it back.
const MAX_RELIEF_TIERS: f64 = 6.0;

/// How one puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// Its genre.
    pub genre: Genre,
    /// Its tier.
    pub tier: Tier,
    /// Whether it was solved, and not failed, skipped or given away.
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
    /// Puzzles failed, skipped or given away.
    pub failed: u32,
    /// Hints taken.
    pub hints: u32,
    /// Time spent, leaving out what was idle.
    pub seconds: f64,
}

/// Where the dealing of one genre stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Dealing {
    /// The skill that puzzles are chosen for. It follows the estimate by at most a tier a result,
    /// and sinks below it while the player keeps losing.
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

/// All that matters of a player who only ever meets one genre. Its serialised form is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Specialist {
    estimate: Option<Estimate>,
    dealing: Dealing,
    is_losing: bool,
    has_clock: bool,
}

impl Specialist {
    /// The genre that its results are filed under. Any would do.
    pub const GENRE: Genre = Genre::Logic;

    pub fn of(player: Player) -> Self {
        let (dealing, is_losing, has_clock) =
            (player.dealing[Self::GENRE.index()], player.is_losing(), player.has_clock());
        Self { estimate: player.estimate, dealing, is_losing, has_clock }
    }

    pub fn player(&self) -> Player {
        let record = GenreRecord {
            failed: self.is_losing.into(),
            seconds: self.has_clock.into(),
            ..GenreRecord::default()
        };
        let (estimate, dealt) = (self.estimate.clone(), self.dealing.last_turn);
        Player {
            estimate,
            dealt,
            records: [record; 10],
            dealing: [self.dealing; 10],
            ..Player::default()
        }
    }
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

    fn is_losing(&self) -> bool {
        self.streak == 0 && self.records.iter().any(|record| record.failed > 0)
    }

    fn has_clock(&self) -> bool {
        self.records.iter().any(|record| record.seconds > 0.0)
    }

    /// Takes in how a puzzle ended.
    pub fn learn(
        &mut self,
        config: &Config,
        &Outcome { genre, tier, won, seconds, expected_seconds, hints }: &Outcome,
    ) {
        let (model, share) = (&config.skill, seconds / expected_seconds);
        let is_attended = (0.0..=model.idle_above).contains(&share);
        // Whoever takes a hint has tried. A game that has never reported any time cannot be told
        // to have been thrown.
        let has_clock = seconds > 0.0 || self.has_clock();
        let is_thrown = !won && hints == 0 && has_clock && share < model.thrown_below;
        let was_losing = self.is_losing();

        let record = &mut self.records[genre.index()];
        record.solved = record.solved.saturating_add(won.into());
        record.failed = record.failed.saturating_add((!won).into());
        record.hints = record.hints.saturating_add(hints);
        record.seconds += if is_attended { seconds.clamp(0.0, 1e9) } else { 0.0 };
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };

        let estimate = self.estimate.get_or_insert_with(|| Estimate::new(model));
        if !is_thrown {
            // Losing an eased puzzle too says no more than losing the usual one would have.
            let eased_by = (estimate.skill(genre) - self.dealing[genre.index()].skill).max(0.0);
            let evidence = Evidence {
                genre,
                difficulty: model.difficulty(tier) + f64::from(was_losing && !won) * eased_by,
                credit: if won { libm::pow(model.hint_credit, hints.into()) } else { 0.0 },
                log_time: (won && is_attended && hints == 0).then(|| libm::log(share)),
            };
            estimate.learn(model, &evidence);
        }

        // A settled estimate moves slowly, and a thrown game does not move it, but someone who
        // keeps losing needs easier puzzles now.
        let (step, relief) = (model.tier_step, f64::from(is_thrown || was_losing) * RELIEF_TIERS);
        for (dealing, genre) in self.dealing.iter_mut().zip(Genre::ALL) {
            let skill = estimate.skill(genre);
            let floor = (skill - MAX_RELIEF_TIERS * step).max(-10.0);
            let eased = (dealing.skill - relief * step).clamp(floor, skill);
            dealing.skill += (if won { skill } else { eased } - dealing.skill).clamp(-step, step);
        }
    }

    /// Deals the next puzzle: its position among `templates`, which are ids with their genres, and
    /// the tier to ask for once calibration is allowed for. `roll` is any random number, and `pick`
    /// draws one below a count.
    ///
    /// ```
    /// use puzzlewright_difficulty::skill::Player;
    /// use puzzlewright_difficulty::{Config, Genre, Setting};
    ///
    /// let templates = [("sudoku", Genre::Logic), ("nonogram", Genre::Logic)];
    /// let dealt = Player::default().deal(&Config::default(), Setting::default().level(), &templates, 7, |_| 1);
    /// assert_eq!(dealt.map(|(template, tier)| (template, tier.get())), Some((1, 3)));
    /// ```
    pub fn deal(
        &mut self,
        config: &Config,
        level: &Level,
        templates: &[(&str, Genre)],
        roll: u64,
        pick: impl FnOnce(usize) -> usize,
    ) -> Option<(usize, Tier)> {
        let of_genre = |genre| (0..templates.len()).filter(move |&at| templates[at].1 == genre);
        let genres: Vec<Genre> =
            Genre::ALL.into_iter().filter(|&genre| of_genre(genre).next().is_some()).collect();
        let (genre, tier) = self.next(config, level, &genres, roll)?;
        let template = of_genre(genre).nth(pick(of_genre(genre).count()))?;
        Some((template, config.tier_to_deal(templates[template].0, tier)))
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

        // A genre's tier moves by at most one for each puzzle since its last turn.
        let last = dealing.last_tier.filter(|_| adapts).map_or(ideal, |tier| tier.get().into());
        let reach = f64::from(self.dealt.wrapping_sub(dealing.last_turn)) + 1.0;
        let wanted = ideal.max(last - reach).min(last + reach);
        let tier = level.band.clamp(Tier::nearest(libm::round(wanted) as i32));
        self.dealt = self.dealt.wrapping_add(1);
        let remainder = (ideal - f64::from(tier.get())).clamp(-0.5, 0.5);
        *dealing = Dealing { last_tier: Some(tier), last_turn: self.dealt, remainder, ..*dealing };
        Some((genre, tier))
    }
}
