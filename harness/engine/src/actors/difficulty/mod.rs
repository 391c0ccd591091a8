//! Owns the config, the setting, the rooms' clocks, the runs and the player's career.

mod lasting;
mod levels;
mod requests;
mod runs;

use puzzlewright_difficulty::career::{Career, Ending, Fingerprint, Help};
use puzzlewright_difficulty::presets::{Profile, Run};
use puzzlewright_difficulty::pressure::{Cost, RoomClock};
use puzzlewright_difficulty::{Assists, RawDamage, Setting, ValidConfig};
use puzzlewright_gen::Seed;
use puzzlewright_gen::catalogue::Catalogue;

use super::{Actor, Conclusion, Outbox, Report};
use crate::dealing::deal;
use crate::presentation;
use crate::protocol::{ErrorKind, Notice, Refusal, Request};
use crate::state::Lasting;

pub enum Message {
    /// A request that is wholly about difficulty.
    Serve(Box<Request>, Assists, Seed),
    /// Chooses the next puzzle.
    Deal(Catalogue, Seed),
    /// Gives a dungeon its band and its curve, for the named level or else the player's.
    Outline(Option<String>),
    /// A puzzle begins, perhaps in a dungeon's room of this number.
    Begin { dungeon_room: Option<u32> },
    /// Puts a cost on a room's clock, and scales any damage that comes with it.
    Spend { cost: Cost, damage: Option<RawDamage>, assists: Assists, is_in_dungeon: bool },
    /// A hint was given.
    Helped(Fingerprint, Help),
    /// A puzzle has ended. `harm` is what failing its room brings, to be scaled.
    Conclude { ending: Option<Ending<'static>>, harm: RawDamage, is_in_dungeon: bool },
    /// Gives this actor's part of a save.
    Store,
    /// Takes up this actor's part of a save.
    Restore(Box<Lasting>),
}

pub struct Difficulty {
    /// The config before any `tune`.
    base: ValidConfig,
    config: ValidConfig,
    setting: Setting,
    room: RoomClock,
    /// A dungeon's room has a clock apart, so that a puzzle on the side neither resets nor inherits it.
    dungeon_room: Option<RoomClock>,
    career: Career,
    profile: Profile,
    /// The run in progress, and its seconds so far.
    run: Option<(Run, f64)>,
}

impl Actor for Difficulty {
    const NAME: &str = "difficulty";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        outbox.report_or_refuse(self.report(message));
    }
}

impl Difficulty {
    pub fn new(config: ValidConfig) -> Self {
        // A valid config always has its start level and a first room.
        Self {
            setting: config.new_setting().unwrap_or_default(),
            room: RoomClock::new(&config.pressure).unwrap_or_default(),
            dungeon_room: None,
            career: Career::default(),
            profile: Profile::new(&config.presets),
            run: None,
            base: config.clone(),
            config,
        }
    }

    fn report(&mut self, message: Message) -> Result<Report, Refusal> {
        let (config, level) = (&self.config, self.setting.level());
        Ok(match message {
            Message::Serve(request, assists, seed) => self.serve(*request, &assists, seed)?,
            Message::Deal(catalogue, seed) => {
                let dealt = deal(&mut self.career.player, config, level, &catalogue, seed);
                let (entry, tier) =
                    dealt.ok_or_else(|| ErrorKind::NotFound.because("there are no templates"))?;
                Report::Dealt { template: entry.facts().id, tier }
            }
            Message::Outline(name) => {
                let levels = self.setting.levels().to_vec();
                let named = Setting::new(levels, name.as_ref().unwrap_or(&level.name))?;
                Report::Outlined { band: named.level().band, pacing: config.pacing }
            }
            Message::Begin { dungeon_room: None } => {
                self.room.begin_puzzle(&config.pressure)?;
                Report::Noted
            }
            Message::Begin { dungeon_room: Some(number) } => {
                self.dungeon_room = Some(self.room.renumbered(&config.pressure, number)?);
                self.room = self.room.restarted(&config.pressure)?;
                Report::Noted
            }
            Message::Spend { cost, damage, assists, is_in_dungeon } => {
                self.spend(cost, damage, &assists, is_in_dungeon)?
            }
            Message::Helped(puzzle, help) => {
                self.career.encounters.help(puzzle, help);
                Report::Noted
            }
            Message::Conclude { ending, harm, is_in_dungeon } => {
                let room = self.dungeon_room.as_ref().filter(|_| is_in_dungeon);
                let unseen = ending.filter(|it| !self.career.encounters.get(it.puzzle).has_ended);
                Report::Concluded(Conclusion {
                    forecast: unseen.map(|it| {
                        self.career.player.estimate(config).forecast(&config.skill, it.genre)
                    }),
                    results: ending.and_then(|ending| self.career.conclude(config, &ending)),
                    severity: self.setting.hit(harm).points(),
                    pressure_tier: room.unwrap_or(&self.room).tier(&config.pressure),
                })
            }
            Message::Store => Report::Lasting(Box::new(self.lasting()?)),
            Message::Restore(lasting) => Report::Restored(self.restore(*lasting)),
        })
    }

    fn spend(
        &mut self,
        cost: Cost,
        damage: Option<RawDamage>,
        assists: &Assists,
        is_in_dungeon: bool,
    ) -> Result<Report, Refusal> {
        let room = self.dungeon_room.as_mut().filter(|_| is_in_dungeon).unwrap_or(&mut self.room);
        let spent =
            room.spend(&self.config.pressure, cost, assists, self.career.player.streak())?;
        if let (Some((_, survived)), Cost::Wait(seconds)) = (&mut self.run, cost) {
            *survived += seconds;
        }
        let notices = [
            damage.map(|damage| Notice::Damage { taken: self.setting.hit(damage).points() }),
            spent.is_new_zone.then_some(Notice::Zone { zone: spent.zone }),
            spent
                .bark
                .map(|it| Notice::Bark { key: it.name.clone(), text: presentation::bark(it) }),
        ];
        let notices = notices.into_iter().flatten().collect();
        Ok(Report::Spent { seconds: spent.seconds, zone: spent.zone, notices })
    }
}
