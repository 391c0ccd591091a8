//! Who can be in a party.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::Icon;
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Who a traveller is. Only people can row.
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
}

macro_rules! wearing {
    ($hat:literal) => {
        concat!("M8 9a4 4.5 0 1 0 8 0M4 22c0-7 16-7 16 0", $hat)
    };
}

/// By role: its name and its picture.
const ICONS: [(&str, &str); 14] = [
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
];

impl Role {
    /// The people other than the warden.
    pub(super) const ROWERS: [Self; 7] = [
        Self::Queen,
        Self::Wizard,
        Self::Cook,
        Self::Knight,
        Self::Sailor,
        Self::Jester,
        Self::Monk,
    ];
    pub(super) const ANIMALS: [Self; 6] =
        [Self::Wolf, Self::Goat, Self::Goose, Self::Cat, Self::Pig, Self::Hare];

    /// Whether it can work the boat.
    pub const fn can_row(self) -> bool {
        self as u8 <= Self::Monk as u8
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
