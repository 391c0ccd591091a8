//! Owns the config, the setting, the room's clock, the runs and what is known of the player.

mod clock;
mod runs;
mod storing;

use clock::Clock;
pub use clock::{Passage, Timing};
use puzzlewright_difficulty::presets::{Profile, Run};
use puzzlewright_difficulty::skill::Player;
use puzzlewright_difficulty::{
    Assists, Error, Factor, Genre, RawDamage, Setting, SettingRecord, ValidConfig, rescale_health,
};
use puzzlewright_gen::Seed;
use puzzlewright_gen::dungeon::Blueprint;
use puzzlewright_persistence::Save;
use puzzlewright_telemetry::Event;
use serde_json::Value;

use super::{Actor, Outbox, Report, crashed};
use crate::dealing::{Ending, deal};
use crate::protocol::{Answer, GenreSkill, Request};

pub enum Message {
    /// A request that is wholly about difficulty.
    Serve(Box<Request>, Assists),
    /// Accounts for something that takes time.
    Time(Passage, Assists),
    /// Chooses the next puzzle.
    Deal(Seed),
    /// Gives a dungeon its band and its curve.
    Outline(Seed),
    /// Adds this actor's part to a save.
    Store(Box<Save>),
    /// Takes this actor's part from a save.
    Restore(Box<Save>),
    /// News, which gets no report.
    Learn(Ending),
}

pub struct Difficulty {
    config: ValidConfig,
    setting: Setting,
    clock: Clock,
    player: Player,
    profile: Profile,
    /// The run in progress, and its seconds so far.
    run: Option<(Run, f64)>,
    owes_report: bool,
}

impl Actor for Difficulty {
    const NAME: &str = "difficulty";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        self.owes_report = !matches!(message, Message::Learn(_));
        outbox.report_or_refuse(match message {
            Message::Serve(request, assists) => self.serve(*request, &assists),
            Message::Time(passage, assists) => self.time(passage, &assists).map(Report::Timed),
            Message::Deal(seed) => deal(&mut self.player, &self.config, self.setting.level(), seed)
                .map(|(entry, tier)| Report::Dealt { template: entry.facts().id, tier })
                .ok_or_else(|| Error::Invalid("this build has no templates".into())),
            Message::Outline(seed) => Ok(Report::Outlined(Blueprint {
                band: self.setting.level().band,
                pacing: self.config.pacing,
                ..Blueprint::new(seed)
            })),
            Message::Store(save) => self.store(*save).map(|save| Report::Drafted(Box::new(save))),
            Message::Restore(save) => self.restore(&save).map(|()| Report::Restored(save)),
            Message::Learn(ending) => {
                return self.player.learn(&self.config, &ending.outcome(&self.config));
            }
        });
    }

    fn recover(&mut self, outbox: &mut Outbox) {
        if self.owes_report {
            outbox.report(Report::Done(crashed(Self::NAME)));
        }
    }
}

impl Difficulty {
    pub fn new(config: ValidConfig) -> Self {
        // A valid config always has its start level and a first room.
        let (setting, clock) = (
            config.new_setting().unwrap_or_default(),
            Clock::first(&config.pressure).unwrap_or_default(),
        );
        let profile = Profile::new(&config.presets);
        Self {
            config,
            setting,
            clock,
            player: Player::default(),
            profile,
            run: None,
            owes_report: false,
        }
    }

    fn serve(&mut self, request: Request, assists: &Assists) -> Result<Report, Error> {
        let setting = &self.setting;
        Ok(Report::Done(match request {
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
                self.player.wants_adaptation = Some(enabled);
                return Ok(self.setting_report(false));
            }
            Request::Tune { key, value } => self.tune(key, value)?,
            Request::Room { number, pace, modifier } => {
                self.enter(number, pace, modifier, assists)?
            }
            Request::Percentile { pressure_tier, seconds } => Answer::Standing(
                self.config.pressure.percentiles.standing(pressure_tier.as_slice(), seconds)?,
            ),
            Request::RunStart { preset, mode } => return self.start_run(preset, mode),
            Request::RunEnd => return self.end_run(),
            Request::Knobs { player_level } => self.knobs(player_level)?,
            Request::Profile => self.read_out(assists),
            _ => Answer::error("this request is not about difficulty"),
        }))
    }

    fn setting_report(&self, is_changed: bool) -> Report {
        let SettingRecord { level, locked, changes } = self.setting.record();
        let event = is_changed.then(|| Event::SettingChange { level: level.clone(), locked });
        let adaptive = self.player.adapts(self.setting.level());
        Report::Noted {
            answer: Answer::Setting { level, locked, changes, adaptive },
            event,
            new_choice: None,
        }
    }

    fn tune(&mut self, key: String, value: Value) -> Result<Answer, Error> {
        let config = ValidConfig::try_from(self.config.patched(&key, &value)?)?;
        let clock = self.clock.retimed(&config.pressure)?;
        config.presets.choice(&self.profile.choice)?;
        self.setting.reconfigure(config.levels.clone(), config.setting)?;
        (self.config, self.clock) = (config, clock);
        Ok(Answer::Tuned { key, value })
    }

    fn read_out(&self, assists: &Assists) -> Answer {
        let estimate = self.player.estimate(&self.config);
        let of_genre = |genre| GenreSkill {
            genre,
            skill: estimate.skill(genre),
            uncertainty: estimate.uncertainty(genre),
            record: self.player.record(genre),
        };
        let knobs = self
            .run
            .iter()
            .flat_map(|(run, _)| self.config.presets.factors(run, self.moment(None)));
        Answer::Profile {
            adaptive: self.player.adapts(self.setting.level()),
            pace: estimate.pace(),
            genres: Genre::ALL.map(of_genre).into(),
            factors: Factor::in_force(&self.setting, assists, knobs, []),
        }
    }
}
