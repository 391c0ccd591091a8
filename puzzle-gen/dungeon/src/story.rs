//! The thread that runs through a dungeon: its quest, its lore, and what failing brings.

use puzzlewright_kit::{Phrase, Rng};
use serde::{Deserialize, Serialize};

use super::Place;
use crate::theme::{Story, Theme};

/// On a generated map, someone sets the puzzle in about this share of rooms.
const PERCENT_WITH_A_CHARACTER: i32 = 30;

/// What the player is there for. Solving a required room advances it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    /// The story's name.
    pub title: Phrase,
    /// What to do.
    pub goal: Phrase,
    /// How far it has come, given `done` and `of`.
    pub progress: Phrase,
    /// The ending for a player who has done it all.
    pub won: Phrase,
    /// The ending for one who has only got out.
    pub left: Phrase,
}

/// One room's part in the story.
#[derive(Clone, Debug, PartialEq)]
pub struct Tale {
    /// Its name, on a generated map. A game's own rooms have their ids.
    pub name: Option<Phrase>,
    /// Who sets its puzzle.
    pub character: Option<String>,
    /// The line of the story that solving it reveals. On any route these come in order.
    pub lore: Option<Phrase>,
    /// What failing it brings.
    pub consequence: Consequence,
}

/// What comes of failing a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    /// Which kind.
    pub kind: Mishap,
    /// What the player is told.
    pub text: Phrase,
    /// How bad it is, before the setting scales that.
    pub severity: u32,
}

/// A kind of [`Consequence`]. Saves hold its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Mishap {
    /// Its severity is damage.
    Trap,
    /// Its severity is how far the guards are roused.
    Alarm,
    /// Its severity is the goodwill that the room's character loses.
    Disappointment,
}

impl Mishap {
    pub(crate) const fn id(self) -> &'static str {
        ["trap", "alarm", "disappointment"][self as usize]
    }

    pub(crate) const fn plainly(self) -> Consequence {
        let text = match self {
            Self::Trap => Phrase::new("dungeon.trap", "A trap springs."),
            Self::Alarm => Phrase::new("dungeon.alarm", "An alarm rings out."),
            Self::Disappointment => {
                Phrase::new("dungeon.disappointment", "{Who} had hoped for better.")
            }
        };
        Consequence { kind: self, text, severity: 10 }
    }
}

impl Quest {
    pub(crate) fn into_phrases(self) -> [Phrase; 5] {
        [self.title, self.goal, self.progress, self.won, self.left]
    }
}

/// A tale for each of `places`, which are in order of play. The lore is spread along the `spine`:
/// rooms that every player meets, and in that order.
pub fn tell(
    (theme, story): (&Theme, &Story),
    places: &[&Place],
    naming: Naming,
    spine: &[usize],
    rng: &mut Rng,
) -> Vec<Tale> {
    let names = theme.room_names();
    // All but the exit's name go round again in a long dungeon.
    let name_of = |room: usize| match names.split_last()? {
        (last, _) if room + 1 == places.len() => Some(last.clone()),
        (_, others) => others.get(room.checked_rem(others.len())?).cloned(),
    };
    let tale = |(room, place): (usize, &&Place)| {
        let (name, extra) = match naming {
            Naming::Own => (None, None),
            Naming::Generated { boss } if room == boss => (story.lair.clone(), None),
            Naming::Generated { .. } => {
                let extra = rng.pick(theme.cast()).filter(|_| rng.chance(PERCENT_WITH_A_CHARACTER));
                (name_of(room), extra)
            }
        };
        let character = place.characters.first().or(extra).cloned();
        let kind = match character {
            Some(_) => Mishap::Disappointment,
            None => [Mishap::Trap, Mishap::Alarm][room % 2],
        };
        Tale { name, character, lore: None, consequence: theme.consequence(kind) }
    };
    let mut tales: Vec<Tale> = places.iter().enumerate().map(tale).collect();

    // Both the story and the spine keep their two ends, and the longer of them is thinned.
    let lore = &story.lore;
    let told = lore.len().min(spine.len());
    let spread = |nth: usize, length: usize| nth * (length - 1) / (told - 1).max(1);
    for nth in 0..told {
        tales[spine[spread(nth, spine.len())]].lore = Some(lore[spread(nth, lore.len())].clone());
    }
    tales
}

/// Whose map it is.
#[derive(Clone, Copy)]
pub enum Naming {
    /// A game's, which has its own names and characters.
    Own,
    Generated {
        boss: usize,
    },
}
