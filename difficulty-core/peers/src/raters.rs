//! Each rating system behind one face, in logits.

use puzzlewright_difficulty::Genre;
use puzzlewright_difficulty::skill::{Estimate, Evidence, SkillModel};
use skillratings::Outcomes;
use skillratings::elo::{self, EloConfig, EloRating};
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

const POINTS_PER_LOGIT: f64 = 173.7178;

#[derive(Clone)]
pub enum Rater {
    Ours(SkillModel, Box<Estimate>),
    /// One rating for each genre, or a single pooled one.
    Elo {
        k: f64,
        ratings: Vec<EloRating>,
    },
    Glicko(Vec<Glicko2Rating>),
}

impl Rater {
    pub fn ours(model: SkillModel) -> (String, Self) {
        ("Puzzlewright".into(), Self::Ours(model, Box::new(Estimate::new(&model))))
    }

    pub fn elos(pools: &[usize]) -> Vec<(String, Self)> {
        let setups = pools.iter().flat_map(|&pool| {
            [20.0, 30.0, 45.0, 65.0, 90.0, 130.0, 180.0, 250.0].map(|k| (pool, k))
        });
        let rater = |(pool, k)| {
            (
                format!("Elo, {}, K {k}", sharing(pool)),
                Self::Elo { k, ratings: vec![EloRating { rating: 1500.0 }; pool] },
            )
        };
        setups.map(rater).collect()
    }

    pub fn glickos(pools: &[usize]) -> Vec<(String, Self)> {
        let starts = [150.0, 250.0, 340.0, 450.0, 600.0].into_iter().flat_map(|deviation| {
            [0.01, 0.06, 0.15, 0.3, 0.5].map(|volatility| (deviation, volatility))
        });
        let rater = |(pool, (deviation, volatility))| {
            let name = format!(
                "Glicko-2, {}, deviation {deviation}, volatility {volatility}",
                sharing(pool)
            );
            (
                name,
                Self::Glicko(vec![Glicko2Rating { rating: 1500.0, deviation, volatility }; pool]),
            )
        };
        pools
            .iter()
            .flat_map(|&pool| starts.clone().map(move |start| (pool, start)))
            .map(rater)
            .collect()
    }

    pub fn skill(&self, genre: Genre) -> f64 {
        match self {
            Self::Ours(_, estimate) => estimate.skill(genre),
            Self::Elo { ratings, .. } => {
                (ratings[genre.index() % ratings.len()].rating - 1500.0) / POINTS_PER_LOGIT
            }
            Self::Glicko(ratings) => {
                (ratings[genre.index() % ratings.len()].rating - 1500.0) / POINTS_PER_LOGIT
            }
        }
    }

    pub fn win_chance(&self, genre: Genre, difficulty: f64) -> f64 {
        match self {
            Self::Ours(model, estimate) => estimate.win_chance(model, genre, difficulty),
            Self::Elo { ratings, .. } => {
                elo::expected_score(
                    &ratings[genre.index() % ratings.len()],
                    &EloRating { rating: puzzle(difficulty).rating },
                )
                .0
            }
            Self::Glicko(ratings) => {
                glicko2::expected_score(
                    &ratings[genre.index() % ratings.len()],
                    &puzzle(difficulty),
                )
                .0
            }
        }
    }

    pub fn learn(&mut self, evidence: &Evidence) {
        let (genre, puzzle) = (evidence.genre.index(), puzzle(evidence.difficulty));
        let outcome = if evidence.credit > 0.5 { Outcomes::WIN } else { Outcomes::LOSS };
        match self {
            Self::Ours(model, estimate) => estimate.learn(model, evidence),
            Self::Elo { k, ratings } => {
                let at = genre % ratings.len();
                ratings[at] = elo::elo(
                    &ratings[at],
                    &EloRating { rating: puzzle.rating },
                    &outcome,
                    &EloConfig { k: *k },
                )
                .0;
            }
            Self::Glicko(ratings) => {
                let at = genre % ratings.len();
                ratings[at] =
                    glicko2::glicko2(&ratings[at], &puzzle, &outcome, &Glicko2Config::new()).0;
            }
        }
    }
}

fn sharing(pool: usize) -> &'static str {
    if pool == 1 { "pooled" } else { "per genre" }
}

/// A puzzle as an opponent, whose rating is as uncertain as its label.
fn puzzle(difficulty: f64) -> Glicko2Rating {
    Glicko2Rating {
        rating: 1500.0 + POINTS_PER_LOGIT * difficulty,
        deviation: 0.5 * POINTS_PER_LOGIT,
        volatility: 0.01,
    }
}
