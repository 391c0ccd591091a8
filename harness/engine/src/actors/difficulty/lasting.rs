//! This actor's part of a save.

use puzzlewright_difficulty::pressure::RoomClock;
use puzzlewright_difficulty::{Error, Setting, ValidConfig};

use super::Difficulty;
use crate::protocol::Notice;
use crate::state::Lasting;

impl Difficulty {
    pub(super) fn lasting(&self) -> Result<Lasting, Error> {
        let Self { base, config, setting, room, dungeon_room, career, profile, run } = self;
        Ok(Lasting {
            tuning: config.changes_from(base)?,
            setting: Some(setting.record()),
            rooms: Some((room.record(), dungeon_room.as_ref().map(RoomClock::record))),
            career: career.clone(),
            profile: profile.clone(),
            run: run.clone(),
        })
    }

    /// Takes up a save, and says what in it the game's config no longer has. Three things outlast a
    /// load: the lock, what the game has tuned, and the answers that the player has seen.
    #[inline(never)] // So that a browser fetches it only for a load.
    pub(super) fn restore(&mut self, lasting: Lasting) -> Vec<Notice> {
        let Lasting { tuning, setting, rooms, mut career, mut profile, run } = lasting;
        let mut notices = Vec::new();
        let mut unread = |part, cause: Error| notices.push(Notice::unread(part, cause.into()));

        let retuned = self.retuned(&tuning).map_err(|cause| unread("tuning", cause));
        let (config, mut restored) =
            retuned.unwrap_or_else(|()| (self.config.clone(), self.setting.clone()));
        if let Some(record) = setting
            && let Err(cause) = restored.restore(&record)
        {
            unread("setting", cause);
            record.locked.then(|| restored.lock());
        }

        let (own, dungeon) = rooms.unwrap_or_else(|| (self.room.record(), None));
        let mut clock = |record| {
            RoomClock::restored(&config.pressure, record).map_err(|it| unread("rooms", it)).ok()
        };
        let fresh = || RoomClock::new(&config.pressure).unwrap_or_default();
        let (room, dungeon_room) = (clock(own).unwrap_or_else(fresh), dungeon.and_then(clock));

        let choice = config.presets.choice(&profile.choice).map(|choice| &choice.name);
        profile.choice = choice.unwrap_or(&config.presets.default).clone();
        career.encounters.extend(self.career.encounters.iter());
        let base = self.base.clone();
        *self = Self { base, config, setting: restored, room, dungeon_room, career, profile, run };
        notices
    }

    /// The config with a save's tuning beneath this session's, and the setting under it.
    fn retuned(&self, saved: &str) -> Result<(ValidConfig, Setting), Error> {
        if saved.is_empty() {
            return Ok((self.config.clone(), self.setting.clone()));
        }
        let own = self.config.changes_from(&self.base)?;
        let config = ValidConfig::try_from(self.base.changed(saved)?.changed(&own)?)?;
        let mut setting = config.new_setting()?;
        match setting.restore(&self.setting.record()) {
            Err(cause) if self.setting.is_locked() => Err(cause),
            _ => Ok((config, setting)),
        }
    }
}
