//! A save that travels in a message.

use std::fmt;

use puzzlewright_persistence::codec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The bytes of a save file, for a game that keeps its saves itself. In JSON they are Base64.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&codec::to_text(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = codec::from_text(String::deserialize(deserializer)?.trim());
        bytes.map(Self).map_err(|_| de::Error::custom("it is not Base64"))
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.0.len())
    }
}
