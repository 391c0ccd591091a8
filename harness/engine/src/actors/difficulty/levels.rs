//! Adaptation for a game's own levels.

use puzzlewright_difficulty::Level;
use puzzlewright_difficulty::skill::LevelResult;
use puzzlewright_telemetry::Event;

use super::Difficulty;
use crate::actors::Report;
use crate::protocol::{Answer, Refusal};

impl Difficulty {
    pub(super) fn next_level(&self, skill: String) -> Answer {
        let wanted = self.career.named_skills.wanted(&self.config, &self.level_in_force(), &skill);
        Answer::Level {
            tier: self.config.level_tier_to_deal(&skill, wanted),
            levels: self
                .config
                .levels_to_deal(&skill, wanted)
                .into_iter()
                .map(String::from)
                .collect(),
            skill,
        }
    }

    pub(super) fn learn_level(&mut self, result: LevelResult) -> Result<Report, Refusal> {
        let (level, skills) = (self.level_in_force(), &mut self.career.named_skills);
        let forecast = Some(skills.forecast(&self.config, &result.skill));
        skills.learn(&self.config, &level, &result)?;
        let answer = self.next_level(result.skill.clone());
        Ok(Report::Served {
            answer,
            event: Some(Event::LevelResult(result)),
            forecast,
            new_choice: None,
        })
    }

    /// The player's switch for adaptation holds for the game's levels as it does for puzzles.
    fn level_in_force(&self) -> Level {
        let level = self.setting.level();
        Level { adapts: self.career.player.adapts(level), ..level.clone() }
    }
}
