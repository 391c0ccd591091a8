//! Rooms, and what time does in them.

use puzzlewright_difficulty::pressure::{Pressure, Room, Standing, Zone};
use puzzlewright_difficulty::{Assists, Error, RawDamage};

use super::Difficulty;
use crate::dealing::Ending;
use crate::presentation;
use crate::protocol::{Answer, Notice};

#[derive(Clone, Copy)]
pub enum Passage {
    NewPuzzle,
    NewRoom {
        number: u32,
    },
    /// The severity of what a failed room brings. It takes no time.
    Mishap(RawDamage),
    /// A puzzle's first solving, which takes none either.
    Win(Ending),
    Wait {
        seconds: f64,
    },
    WrongAnswer {
        damage: Option<RawDamage>,
    },
    /// A hint, or a move that is priced as one.
    Hint,
}

/// What a [`Passage`] came to.
pub struct Timing {
    pub seconds: f64,
    pub zone: Zone,
    /// Set once the game has rooms.
    pub pressure_tier: Option<u8>,
    pub notices: Vec<Notice>,
    /// A mishap's, as the setting scales it.
    pub severity: u32,
    /// A win's.
    pub standing: Option<Standing>,
}

#[derive(Clone, Default)]
pub struct Clock {
    room: Room,
    /// Until a game names a room, each puzzle is the first room afresh.
    number: Option<u32>,
    pace: String,
    modifier: String,
}

impl Clock {
    pub fn first(pressure: &Pressure) -> Result<Self, Error> {
        let (pace, modifier) = (pressure.paces[0].name.clone(), pressure.modifiers[0].name.clone());
        Self { pace, modifier, ..Self::default() }.restarted(pressure)
    }

    fn restarted(self, pressure: &Pressure) -> Result<Self, Error> {
        Ok(Self {
            room: pressure.room(self.number.unwrap_or(1), &self.pace, &self.modifier)?,
            ..self
        })
    }

    /// The same moment, under patched tables.
    pub fn retimed(&self, pressure: &Pressure) -> Result<Self, Error> {
        let fresh = self.clone().restarted(pressure)?;
        Ok(Self { room: self.room.retimed(fresh.room), ..fresh })
    }
}

impl Difficulty {
    /// The pace carries on from the last room; a modifier does not.
    pub(super) fn enter(
        &mut self,
        number: u32,
        pace: Option<String>,
        modifier: Option<String>,
        assists: &Assists,
    ) -> Result<Answer, Error> {
        let pressure = &self.config.pressure;
        let pace = pace.unwrap_or_else(|| self.clock.pace.clone());
        let modifier = modifier.unwrap_or_else(|| pressure.modifiers[0].name.clone());
        self.clock = Clock { room: Room::default(), number: Some(number), pace, modifier }
            .restarted(pressure)?;
        Ok(Answer::Room {
            pressure_tier: pressure.tier(number),
            thresholds: self.clock.room.thresholds(assists),
            intrusion: pressure.intrusion.chance(number),
        })
    }

    pub(super) fn time(&mut self, passage: Passage, assists: &Assists) -> Result<Timing, Error> {
        let (pressure, earlier, mut notices) = (&self.config.pressure, self.clock.room, Vec::new());
        let (mut severity, mut standing) = (0, None);
        let seconds = match passage {
            Passage::NewPuzzle if self.clock.number.is_none() => {
                self.clock = self.clock.clone().restarted(pressure)?;
                0.0
            }
            Passage::NewPuzzle => 0.0,
            Passage::NewRoom { number } => {
                self.clock =
                    Clock { number: Some(number), ..self.clock.clone() }.restarted(pressure)?;
                0.0
            }
            Passage::Mishap(raw) => {
                severity = self.setting.hit(raw).points();
                0.0
            }
            Passage::Win(ending) => {
                standing = Some(ending.standing(&self.config));
                0.0
            }
            Passage::Wait { seconds } => {
                self.clock.room.advance(seconds)?;
                self.run.iter_mut().for_each(|(_, survived)| *survived += seconds);
                seconds
            }
            Passage::WrongAnswer { damage } => {
                notices.extend(
                    damage
                        .map(|damage| Notice::Damage { taken: self.setting.hit(damage).points() }),
                );
                self.clock.room.charge(&pressure.wrong_guess, assists)
            }
            Passage::Hint if assists.free_hints => 0.0,
            Passage::Hint => self.clock.room.charge(&pressure.hint, assists),
        };

        let (room, zone) = (&self.clock.room, self.clock.room.zone(assists));
        notices.extend((zone != earlier.zone(assists)).then_some(Notice::Zone { zone }));
        if room.is_bark_due(&earlier, pressure.bark_repeat_seconds, assists) {
            let bark = pressure.bark(zone, self.player.streak(), &self.clock.modifier);
            notices.extend(bark.map(|bark| Notice::Bark {
                key: bark.name.clone(),
                text: presentation::bark(bark),
            }));
        }
        Ok(Timing {
            seconds,
            zone,
            notices,
            severity,
            standing,
            pressure_tier: self.clock.number.map(|number| pressure.tier(number)),
        })
    }
}
