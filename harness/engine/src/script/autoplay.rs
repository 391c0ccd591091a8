//! The step in which a bot stands in for a player.

use std::collections::BTreeMap;

use puzzlewright_gen::{Genre, Seed};
use serde::Deserialize;
use serde_json::json;

use crate::bots::{Bot, Host, ask};
use crate::protocol::{Answer, Reply};

/// So far above any tier that the bot never slips.
const FLAWLESS: f64 = 50.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Autoplay {
    skill: Option<Skill>,
    #[serde(default)]
    pace: f64,
    /// How many `next` puzzles to play. Without it, the bot plays the one that is open.
    puzzles: Option<u16>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "`skill` is a number, or a table of numbers by genre")]
enum Skill {
    Overall(f64),
    ByGenre(BTreeMap<String, f64>),
}

impl Autoplay {
    pub fn bot(&self, seed: Seed) -> Result<Bot, String> {
        let mut skills = [0.0; 10];
        match &self.skill {
            None => skills.fill(FLAWLESS),
            Some(Skill::Overall(skill)) => skills.fill(*skill),
            Some(Skill::ByGenre(table)) => {
                for (genre, &skill) in table {
                    skills[genre.parse::<Genre>().map_err(|cause| cause.to_string())?.index()] =
                        skill;
                }
            }
        }
        // Flawless is not the same as instant.
        let pace = self.pace - if self.skill.is_none() { FLAWLESS - 3.0 } else { 0.0 };
        Ok(Bot::new(skills, pace, seed))
    }

    /// How each puzzle ended and then, after several, the player's profile.
    pub fn play(&self, mut bot: Bot, engine: &mut dyn Host) -> Vec<Reply> {
        let Some(puzzles) = self.puzzles else { return vec![bot.play(engine)] };
        let play_next = |_| match ask(engine, json!({ "do": "next" })) {
            refusal @ Reply { answer: Answer::Error { .. }, .. } => refusal,
            _ => bot.play(engine),
        };
        let mut replies: Vec<Reply> = (0..puzzles).map(play_next).collect();
        replies.push(ask(engine, json!({ "do": "profile" })));
        replies
    }
}
