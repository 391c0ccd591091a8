//! Who can be in a party.

use std::ops::RangeInclusive;

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::{Icon, Tone};
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Who a traveller is. Only people can row, and the baby cannot.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    HeapSize,
    Notation,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its own name")]
pub enum Role {
    #[default]
    Warden,
    Queen,
    Wizard,
    Cook,
    Knight,
    Sailor,
    Jester,
    Monk,
    Wolf,
    Goat,
    Goose,
    Cat,
    Pig,
    Hare,
    Farmer,
    Boy,
    Girl,
    Thief,
    Pirate,
    Bandit,
    Baby,
    Bear,
    Fox,
    Mouse,
    Cabbage,
    Cheese,
}

macro_rules! wearing {
    ($hat:literal) => {
        concat!("M8 9a4 4.5 0 1 0 8 0M4 22c0-7 16-7 16 0", $hat)
    };
}

/// By role: its name and its picture.
const ICONS: [(&str, &str); 26] = [
    ("warden", wearing!("M4 9h16M8 9l1-5h6l1 5M12 18v3")),
    ("queen", wearing!("M8 9L7 3l3 3l2-4l2 4l3-3l-1 6z")),
    ("wizard", wearing!("M5 9h14M8 9l4-8l4 8")),
    ("cook", wearing!("M8 9V6C4 3 9 1 10 3c1-2 3-2 4 0c1-2 6 0 2 3v3z")),
    ("knight", wearing!("M8 9a4 5 0 0 1 8 0zM12 4c0-3 3-3 5-2M12 9v3")),
    ("sailor", wearing!("M8 9L6 5h12l-2 4zM9 17l3 4l3-4")),
    ("jester", wearing!("M8 9L3 4l7 2l2-4l2 4l7-2l-5 5z")),
    ("monk", wearing!("M6 13C4 1 20 1 18 13M8 9c2-3 6-3 8 0")),
    ("wolf", "M5 3l4 4h6l4-4v10l-7 8l-7-8zM8.5 11l1.5 1M15.5 11L14 12M11 17h2"),
    ("goat", "M8 8h8l-2 10h-4zM9 8C9 3 6 2 4 4M15 8c0-5 3-6 5-4M8 9l-4 2M16 9l4 2M12 18v4"),
    ("goose", "M3 7l3-2c3-3 6 0 4 4l-1 4h12c0 8-15 9-15 2l1-7zM12 19v3"),
    ("cat", "M5 4l4 3h6l4-3v10a7 6 0 0 1-14 0zM9 12v1M15 12v1M2 16h7M15 16h7"),
    (
        "pig",
        "M12 5a8 8 0 1 0 0 16a8 8 0 1 0 0-16M6 7L5 3l4 2M18 7l1-4l-4 2M9 14h6v4H9zM9 10v1M15 10v1",
    ),
    (
        "hare",
        "M12 11a5 5 0 1 0 0 10a5 5 0 1 0 0-10M9 12C5 0 12 0 11 11M15 12c4-12-3-12-2-1M10 15v1M14 15v1",
    ),
    ("farmer", wearing!("M2 8q10 3 20 0M8 8c0-6 8-6 8 0M9 17v5M15 17v5M9 20h6")),
    ("boy", "M8.5 12a3.5 3.5 0 1 0 7 0a3.5 4 0 0 0-7 0h11M7 22c0-5 10-5 10 0"),
    (
        "girl",
        "M8.5 12a3.5 3.5 0 1 0 7 0a3.5 4 0 0 0-7 0M8.5 10C5 9 4 12 4 15M15.5 10C19 9 20 12 20 15M7 22l5-5l5 5z",
    ),
    ("thief", wearing!("M8 9a4 5 0 0 1 8 0M5 7h14v3H5zM6 19h12")),
    ("pirate", wearing!("M3 8c4 0 4-6 9-6s5 6 9 6zM8 9l8 3M13 11v1h2M11 5h2")),
    ("bandit", wearing!("M3 5q9 5 18 0M8 6l1-4l3 1l3-1l1 4M8 10h8l-4 7z")),
    (
        "baby",
        "M12 7a7 7 0 1 0 0 14a7 7 0 1 0 0-14c-2-3 2-5 2-2M9 13v1M15 13v1M12 16a1.5 1.5 0 1 0 .1 0",
    ),
    (
        "bear",
        "M12 6a8 7.5 0 1 0 0 15a8 7.5 0 1 0 0-15M5 10a3 3 0 1 1 4-4M19 10a3 3 0 1 0-4-4M9 12v1M15 12v1M10.5 16h3L12 18z",
    ),
    ("fox", "M4 3l5 5h6l5-5l2 10l-10 8l-10-8zM2 13c5-1 8 2 10 8c2-6 5-9 10-8M9 12v.5M15 12v.5"),
    (
        "mouse",
        "M8 11a4 4 0 1 1 2-3h4a4 4 0 1 1 2 3l-4 10zM10.5 13v.5M13.5 13v.5M5 20l6-1M19 20l-6-1",
    ),
    (
        "cabbage",
        "M7 9a5 5 0 0 1 10 0M12 21C4 21 2 14 3 8c6 0 9 5 9 13c8 0 10-7 9-13c-6 0-9 5-9 13M6 12l3 5M18 12l-3 5",
    ),
    ("cheese", "M3 11h18v8H3zM3 11l13-6q4 2 5 6M8 14a1 1 0 1 0 .1 0M15 14a1.5 1.5 0 1 0 .1 0"),
];

impl Role {
    pub(super) const ADULTS: [Self; 8] = [
        Self::Warden,
        Self::Queen,
        Self::Wizard,
        Self::Cook,
        Self::Knight,
        Self::Sailor,
        Self::Jester,
        Self::Monk,
    ];
    pub(super) const CHILDREN: [Self; 2] = [Self::Boy, Self::Girl];
    pub(super) const ROGUES: [Self; 3] = [Self::Thief, Self::Pirate, Self::Bandit];
    /// Animals that leave each other alone.
    pub(super) const PETS: [Self; 5] = [Self::Goat, Self::Goose, Self::Cat, Self::Pig, Self::Hare];
    /// Who eats what.
    pub(super) const MEALS: [[Self; 2]; 12] = [
        [Self::Wolf, Self::Goat],
        [Self::Wolf, Self::Pig],
        [Self::Wolf, Self::Hare],
        [Self::Wolf, Self::Goose],
        [Self::Fox, Self::Goose],
        [Self::Fox, Self::Hare],
        [Self::Fox, Self::Mouse],
        [Self::Cat, Self::Mouse],
        [Self::Goat, Self::Cabbage],
        [Self::Hare, Self::Cabbage],
        [Self::Pig, Self::Cabbage],
        [Self::Mouse, Self::Cheese],
    ];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        ICONS.iter().filter_map(|(name, _)| Self::parse(&[name]))
    }

    /// Whether it can work the boat.
    pub const fn can_row(self) -> bool {
        !self.is_animal() && !matches!(self, Self::Baby | Self::Cabbage | Self::Cheese)
    }

    pub(super) const fn is_animal(self) -> bool {
        use Role::{Bear, Cat, Fox, Goat, Goose, Hare, Mouse, Pig, Wolf};
        matches!(self, Wolf | Goat | Goose | Cat | Pig | Hare | Bear | Fox | Mouse)
    }

    /// What it could weigh, beside the others.
    pub(super) const fn weights(self) -> RangeInclusive<i32> {
        match self {
            Self::Mouse | Self::Cabbage | Self::Cheese | Self::Baby => 1..=1,
            Self::Goose | Self::Cat | Self::Hare => 1..=2,
            Self::Fox => 2..=3,
            Self::Boy | Self::Girl => 2..=4,
            Self::Goat | Self::Wolf => 3..=5,
            Self::Pig => 4..=7,
            Self::Bear => 8..=9,
            _ => 4..=9,
        }
    }

    pub(super) fn tone(self) -> Tone {
        match self {
            _ if Self::ROGUES.contains(&self) => Tone::Violet,
            _ if self.can_row() => Tone::Paper,
            _ => Tone::Wood,
        }
    }

    pub(super) const fn icon(self) -> Icon {
        let (name, path) = ICONS[self as usize];
        Icon { name, path }
    }

    /// Its name under its picture.
    pub(super) fn tag(self) -> Phrase {
        Phrase::keyed(format!("crossing.tag.{self}"), self.to_string())
    }

    /// Its name in a sentence.
    pub(super) fn name(self) -> Phrase {
        Phrase::keyed(format!("crossing.cast.{self}"), format!("the {self}"))
    }
}
