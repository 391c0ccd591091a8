//! What a player can do in each genre, and which puzzle should come next.
//!
//! ```
//! use puzzlewright_difficulty::skill::{Outcome, Player};
//! use puzzlewright_difficulty::{Config, Genre, Setting};
//!
//! let (config, setting, mut player) = (Config::default(), Setting::default(), Player::default());
//! let (genre, tier) = player.next(&config, setting.level(), &Genre::ALL, 7).unwrap();
//! let quick_win = Outcome { genre, tier, won: true, seconds: 20.0, expected_seconds: 40.0, hints: 0 };
//! player.learn(&config, &quick_win);
//! assert!(player.estimate(&config).skill(Genre::Word) > 0.0, "genres share evidence");
//! ```

mod estimate;
mod model;
mod named;
mod pacing;
mod player;

pub use estimate::{Estimate, Evidence, Forecast};
pub use model::SkillModel;
pub use named::{LevelResult, NamedSkills};
pub use pacing::Pacing;
pub use player::{GenreRecord, Outcome, Player};
