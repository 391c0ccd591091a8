//! A prop, as a puzzle holds it.

use std::fmt;
use std::ops::Deref;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::{Line, Notation, Words};
use crate::scene::{Element, PROPS, Prop, Rect, Shape};
use crate::{Argument, HeapSize, Phrase};

/// One of the props that furnish rooms. Boards and actions give its name, such as `clock`.
///
/// It is stored as its position in [`PROPS`], and no other position can be decoded.
///
/// ```
/// use puzzlewright_kit::notation::Notation;
/// use puzzlewright_kit::scene::PropId;
///
/// let clock = PropId::parse(&["the", "clock"]).unwrap();
/// assert_eq!(clock.riddle.to_string(), "the keeper of the hours");
/// assert_eq!(serde_json::to_string(&clock).unwrap(), r#""clock""#);
/// assert_eq!(PropId::at(200), None);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, HeapSize, schemars::JsonSchema,
)]
#[schemars(with = "String", description = "The name of a prop, such as `clock`.")]
pub struct PropId(u8);

impl PropId {
    /// The prop at a position in [`PROPS`], if there is one.
    pub fn at(position: u8) -> Option<Self> {
        PROPS.get(usize::from(position)).map(|_| Self(position))
    }

    /// Its position in [`PROPS`].
    pub const fn position(self) -> u8 {
        self.0
    }

    /// Its name as one word, for actions and for the ids of elements.
    pub fn word(self) -> &'static str {
        self.icon.name
    }

    /// An element that shows its picture above its name.
    pub fn element(
        self,
        id: impl fmt::Display,
        role: &'static str,
        area: Rect,
        shape: Shape,
        label: Phrase,
    ) -> Element {
        Element::new(id, role, area, shape, label).icon(self.icon).text(self.name.clone())
    }
}

impl Deref for PropId {
    type Target = Prop;

    fn deref(&self) -> &Prop {
        &PROPS[usize::from(self.0)]
    }
}

impl From<PropId> for Argument {
    fn from(prop: PropId) -> Self {
        prop.name.clone().into()
    }
}

impl Serialize for PropId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => serializer.serialize_str(self.word()),
            false => serializer.serialize_u8(self.0),
        }
    }
}

impl<'de> Deserialize<'de> for PropId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let position = match deserializer.is_human_readable() {
            true => Prop::position(&String::deserialize(deserializer)?),
            false => Some(u8::deserialize(deserializer)?),
        };
        position.and_then(Self::at).ok_or_else(|| D::Error::custom("there is no such prop"))
    }
}

impl Notation for PropId {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        words.attempt(|words| words.keyword("the"));
        Prop::position(words.word()?).map(Self)
    }

    fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result {
        line.word(self.word())
    }
}
