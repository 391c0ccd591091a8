//! This actor's part of a save.

use puzzlewright_difficulty::Error;
use puzzlewright_difficulty::presets::Profile;
use puzzlewright_difficulty::skill::Player;
use puzzlewright_persistence::{Save, Section, codec};

use super::Difficulty;

const SECTION: &str = "adaptation";
const VERSION: u32 = 1;

/// The player, and the adaptive preset's position and recent times.
type Stored = (Player, f64, Vec<f64>);

impl Difficulty {
    pub(super) fn store(&self, mut save: Save) -> Result<Save, Error> {
        let Profile { choice, best_seconds, position, recent_seconds } = self.profile.clone();
        let stored: Stored = (self.player.clone(), position, recent_seconds);
        let bytes = codec::encode(&stored).map_err(|cause| Error::Invalid(cause.to_string()))?;
        save.sections.insert(SECTION.into(), Section { version: VERSION, bytes });
        Ok(Save { setting: Some(self.setting.record()), preset: choice, best_seconds, ..save })
    }

    pub(super) fn restore(&mut self, save: &Save) -> Result<(), Error> {
        let is_sound = |(player, position, recent): &Stored| {
            player.is_sound()
                && (0.0..=1.0).contains(position)
                && recent.iter().all(|seconds| seconds.is_finite())
        };
        let (player, position, recent_seconds) = match save.sections.get(SECTION) {
            None => Stored::default(),
            Some(section) => (codec::decode(&section.bytes).ok())
                .filter(|stored| section.version == VERSION && is_sound(stored))
                .ok_or_else(|| {
                    Error::Invalid(
                        "the save's skill profile is damaged, or from a newer release".into(),
                    )
                })?,
        };
        let choice = self
            .config
            .presets
            .choice(&save.preset)
            .or(self.config.presets.choice(&self.config.presets.default))?
            .name
            .clone();
        save.setting.iter().try_for_each(|record| self.setting.restore(record))?;
        self.player = player;
        self.profile =
            Profile { choice, best_seconds: save.best_seconds.clone(), position, recent_seconds };
        Ok(())
    }
}
