//! The requests that are wholly about difficulty.

use puzzlewright_difficulty::pressure::RoomClock;
use puzzlewright_difficulty::{
    Assists, Error, Factor, Genre, RawDamage, SettingRecord, ValidConfig, rescale_health,
};
use puzzlewright_gen::Seed;
use puzzlewright_telemetry::Event;
use serde_json::Value;

use super::Difficulty;
use crate::actors::Report;
use crate::protocol::{Answer, ErrorKind, GenreSkill, Refusal, Request};

impl Difficulty {
    /// Kept apart, so that a browser fetches it only for a game that asks.
    #[inline(never)]
    pub(super) fn serve(
        &mut self,
        request: Request,
        assists: &Assists,
        seed: Seed,
    ) -> Result<Report, Refusal> {
        let (setting, pressure) = (&self.setting, &self.config.pressure);
        let answer = match request {
            Request::Hit { damage } => {
                Answer::Taken { taken: setting.hit(RawDamage(damage)).points() }
            }
            Request::Spawn { health } => Answer::Health { health: setting.spawn(health) },
            Request::Loot { amount, roll } => {
                Answer::Amount { amount: setting.loot(amount, roll)? }
            }
            Request::Rescale { health, max, new_max } => {
                Answer::Health { health: rescale_health(health, max, new_max)? }
            }
            Request::Choose { level } => {
                let is_changed = self.setting.choose(&level)?;
                return Ok(self.setting_report(is_changed));
            }
            Request::Lock => {
                let is_changed = !setting.is_locked();
                self.setting.lock();
                return Ok(self.setting_report(is_changed));
            }
            Request::Adapt { enabled } => {
                self.career.player.wants_adaptation = Some(enabled);
                return Ok(self.setting_report(false));
            }
            Request::Tune { key, value } => self.tune(key, value)?,
            Request::Room { number, pace, modifier } => {
                self.room = self.room.entered(pressure, number, pace, modifier)?;
                self.dungeon_room = None;
                Answer::Room {
                    pressure_tier: pressure.tier(number),
                    thresholds: self.room.thresholds(assists),
                    intrusion: pressure.intrusion.chance(number),
                }
            }
            Request::Percentile { pressure_tier, seconds } => {
                Answer::Standing(pressure.percentiles.standing(pressure_tier.as_slice(), seconds)?)
            }
            Request::RunStart { preset, mode } => return self.start_run(preset, mode),
            Request::RunEnd => return self.end_run(),
            Request::Knobs { player_level } => self.knobs(player_level)?,
            Request::LevelNext { skill } => self.next_level(skill),
            Request::LevelResult(result) => return self.learn_level(result),
            Request::Profile => self.read_out(assists, seed),
            _ => return Err(ErrorKind::Internal.because("this request is not about difficulty")),
        };
        Ok(Report::served(answer))
    }

    fn setting_report(&self, is_changed: bool) -> Report {
        let SettingRecord { level, locked, changes } = self.setting.record();
        let event = is_changed.then(|| Event::SettingChange { level: level.clone(), locked });
        let adaptive = self.career.player.adapts(self.setting.level());
        Report::Served {
            answer: Answer::Setting { level, locked, changes, adaptive },
            event,
            forecast: None,
            new_choice: None,
        }
    }

    fn tune(&mut self, key: String, value: Value) -> Result<Answer, Error> {
        self.reconfigure(ValidConfig::try_from(self.config.patched(&key, &value)?)?)?;
        Ok(Answer::Tuned { key, value })
    }

    /// Takes up another config, unless it lacks something that is in use.
    fn reconfigure(&mut self, config: ValidConfig) -> Result<(), Error> {
        let retimed = |room: &RoomClock| RoomClock::restored(&config.pressure, room.record());
        let rooms = (retimed(&self.room)?, self.dungeon_room.as_ref().map(retimed).transpose()?);
        config.presets.choice(&self.profile.choice)?;
        self.setting.reconfigure(config.levels.clone(), config.setting)?;
        (self.config, (self.room, self.dungeon_room)) = (config, rooms);
        Ok(())
    }

    fn read_out(&self, assists: &Assists, seed: Seed) -> Answer {
        let player = &self.career.player;
        let estimate = player.estimate(&self.config);
        let of_genre = |genre| GenreSkill {
            genre,
            skill: estimate.skill(genre),
            uncertainty: estimate.uncertainty(genre),
            record: player.record(genre),
        };
        let knobs = self
            .run
            .iter()
            .flat_map(|(run, _)| self.config.presets.factors(run, self.moment(None)));
        Answer::Profile {
            seed,
            level: self.setting.level().name.clone(),
            locked: self.setting.is_locked(),
            adaptive: player.adapts(self.setting.level()),
            pace: estimate.pace(),
            genres: Genre::ALL.map(of_genre).into(),
            factors: Factor::in_force(&self.setting, assists, knobs, []),
        }
    }
}
