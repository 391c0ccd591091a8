//! The room that the player is in, and what time does there.

use alloc::string::String;

use super::{Bark, Pressure, Room, Thresholds, Zone};
use crate::{Assists, Error};

/// Follows a player from room to room. Pass every method the same [`Pressure`].
///
/// ```
/// use puzzlewright_difficulty::Assists;
/// use puzzlewright_difficulty::pressure::{Cost, Pressure, RoomClock, Zone};
///
/// let (pressure, assists) = (Pressure::default(), Assists::default());
/// let mut clock = RoomClock::new(&pressure)?;
/// assert_eq!(clock.spend(&pressure, Cost::Wait(100.0), &assists, 0)?.zone, Zone::Amber);
/// assert_eq!(clock.spend(&pressure, Cost::WrongAnswer, &assists, 0)?.seconds, 15.0);
/// # Ok::<(), puzzlewright_difficulty::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomClock {
    room: Room,
    number: Option<u32>,
    pace: String,
    modifier: String,
}

/// What a save keeps of a [`RoomClock`].
#[derive(Clone, Debug, PartialEq)]
pub struct RoomRecord {
    /// The room's number, once the game has named one.
    pub number: Option<u32>,
    /// The pace's name.
    pub pace: String,
    /// The modifier's name.
    pub modifier: String,
    /// The time spent in the room, costs included.
    pub elapsed_seconds: f64,
}

/// Something that takes time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    /// This many seconds pass.
    Wait(f64),
    /// A wrong answer.
    WrongAnswer,
    /// A hint, or a move that is priced as one.
    Hint,
}

/// What a [`Cost`] came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spent<'a> {
    /// The seconds that it took.
    pub seconds: f64,
    /// The zone after it.
    pub zone: Zone,
    /// Whether that differs from the zone before.
    pub is_new_zone: bool,
    /// A line that has come due.
    pub bark: Option<&'a Bark>,
}

impl RoomClock {
    /// The clock of a game that has named no room, at the first pace and modifier.
    pub fn new(pressure: &Pressure) -> Result<Self, Error> {
        let pace = pressure.paces.first().map(|pace| pace.name.clone()).unwrap_or_default();
        Self { pace, modifier: first_modifier(pressure), ..Self::default() }.restarted(pressure)
    }

    /// The clock for this room again, with no time spent.
    pub fn restarted(&self, pressure: &Pressure) -> Result<Self, Error> {
        let room = pressure.room(self.number.unwrap_or(1), &self.pace, &self.modifier)?;
        Ok(Self { room, ..self.clone() })
    }

    /// The clock on entering a room. The pace carries on from the last room; a modifier does not.
    pub fn entered(
        &self,
        pressure: &Pressure,
        number: u32,
        pace: Option<String>,
        modifier: Option<String>,
    ) -> Result<Self, Error> {
        let pace = pace.unwrap_or_else(|| self.pace.clone());
        let modifier = modifier.unwrap_or_else(|| first_modifier(pressure));
        Self { room: Room::default(), number: Some(number), pace, modifier }.restarted(pressure)
    }

    /// The clock on entering another room with the same pace and modifier.
    pub fn renumbered(&self, pressure: &Pressure, number: u32) -> Result<Self, Error> {
        Self { number: Some(number), ..self.clone() }.restarted(pressure)
    }

    /// Notes a new puzzle. Until a game names a room, each puzzle is the first room afresh.
    pub fn begin_puzzle(&mut self, pressure: &Pressure) -> Result<(), Error> {
        if self.number.is_none() {
            *self = self.restarted(pressure)?;
        }
        Ok(())
    }

    /// Puts a cost on the clock. `streak`, the player's wins in a row, helps to choose a bark.
    pub fn spend<'a>(
        &mut self,
        pressure: &'a Pressure,
        cost: Cost,
        assists: &Assists,
        streak: u32,
    ) -> Result<Spent<'a>, Error> {
        let (earlier, room) = (self.room, &mut self.room);
        let seconds = match cost {
            Cost::Wait(seconds) => room.advance(seconds).map(|()| seconds)?,
            Cost::WrongAnswer => room.charge(&pressure.wrong_guess, assists),
            Cost::Hint if assists.free_hints => 0.0,
            Cost::Hint => room.charge(&pressure.hint, assists),
        };
        let zone = room.zone(assists);
        let is_bark_due = room.is_bark_due(&earlier, pressure.bark_repeat_seconds, assists);
        let bark = is_bark_due.then(|| pressure.bark(zone, streak, &self.modifier)).flatten();
        Ok(Spent { seconds, zone, is_new_zone: zone != earlier.zone(assists), bark })
    }

    /// The room's pressure tier, once the game has named a room.
    pub fn tier(&self, pressure: &Pressure) -> Option<u8> {
        self.number.map(|number| pressure.tier(number))
    }

    /// Where each zone begins, if the clock presses at all.
    pub fn thresholds(&self, assists: &Assists) -> Option<Thresholds> {
        self.room.thresholds(assists)
    }

    /// The part that belongs in a save.
    pub fn record(&self) -> RoomRecord {
        let Self { room, number, pace, modifier } = self.clone();
        RoomRecord { number, pace, modifier, elapsed_seconds: room.elapsed_seconds() }
    }

    /// The clock that a record describes, under these tables, which may have been patched since.
    pub fn restored(pressure: &Pressure, record: RoomRecord) -> Result<Self, Error> {
        let RoomRecord { number, pace, modifier, elapsed_seconds } = record;
        let fresh = Self { room: Room::default(), number, pace, modifier }.restarted(pressure)?;
        Ok(Self { room: fresh.room.at(elapsed_seconds)?, ..fresh })
    }
}

fn first_modifier(pressure: &Pressure) -> String {
    pressure.modifiers.first().map(|modifier| modifier.name.clone()).unwrap_or_default()
}
