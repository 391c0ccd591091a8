//! Owns the setting and the room's clock.

use puzzlewright_difficulty::{
    Assists, Cost, Error, RawDamage, RoomClock, Setting, SettingRecord, Zone, rescale_health,
};
use puzzlewright_persistence::Save;

use super::{Actor, Outbox, Report};
use crate::protocol::{Answer, Request};

pub enum Message {
    /// A request that is wholly about the setting.
    Serve(Request),
    /// Accounts for something that takes time.
    Time(Passage, Assists),
    /// Adds this actor's part to a save.
    Store(Box<Save>),
    /// Takes this actor's part from a save.
    Restore(Box<Save>),
}

#[derive(Clone, Copy)]
pub enum Passage {
    NewPuzzle,
    Wait { seconds: f64 },
    WrongAnswer { damage: Option<RawDamage> },
    Hint,
}

/// What a [`Passage`] came to.
pub struct Timing {
    pub seconds: f64,
    pub zone: Zone,
    pub is_new_zone: bool,
    pub damage_taken: Option<u32>,
}

#[derive(Default)]
pub struct Difficulty {
    setting: Setting,
    clock: RoomClock,
}

impl Actor for Difficulty {
    const NAME: &str = "difficulty";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        outbox.report_or_refuse(match message {
            Message::Serve(request) => self.serve(request),
            Message::Time(passage, assists) => self.time(passage, &assists).map(Report::Timed),
            Message::Store(save) => Ok(Report::Drafted(Box::new(Save {
                setting: Some(self.setting.record()),
                ..*save
            }))),
            Message::Restore(save) => {
                let restored =
                    save.setting.iter().try_for_each(|record| self.setting.restore(record));
                restored.map(|()| Report::Restored(save))
            }
        });
    }
}

impl Difficulty {
    fn serve(&mut self, request: Request) -> Result<Report, Error> {
        let setting = &mut self.setting;
        Ok(Report::Done(match request {
            Request::Choose { level } => {
                return self.change(|setting| setting.choose(&level).map(drop));
            }
            Request::Lock => {
                return self.change(|setting| {
                    setting.lock();
                    Ok(())
                });
            }
            Request::Tune { key, value } => {
                Answer::Tuned { value: setting.tune(&key, value)?, key }
            }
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
            _ => Answer::error("this request is not about the setting"),
        }))
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Setting) -> Result<(), Error>,
    ) -> Result<Report, Error> {
        let before: SettingRecord = self.setting.record();
        change(&mut self.setting)?;
        let now = self.setting.record();
        Ok(Report::Setting { is_changed: now != before, now })
    }

    fn time(&mut self, passage: Passage, assists: &Assists) -> Result<Timing, Error> {
        let (before, mut damage_taken) = (self.clock.zone(assists), None);
        let seconds = match passage {
            Passage::NewPuzzle => {
                self.clock = RoomClock::default();
                0.0
            }
            Passage::Wait { seconds } => self.clock.advance(seconds).map(|()| seconds)?,
            Passage::WrongAnswer { damage } => {
                damage_taken = damage.map(|damage| self.setting.hit(damage).points());
                self.clock.charge(Cost::WrongGuess, assists)
            }
            Passage::Hint if assists.free_hints => 0.0,
            Passage::Hint => self.clock.charge(Cost::Hint, assists),
        };
        let zone = self.clock.zone(assists);
        Ok(Timing { seconds, zone, is_new_zone: zone != before, damage_taken })
    }
}
