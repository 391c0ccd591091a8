//! Stores a field so that decoding a share code's Base64 does not spell it out. Write
//! `#[serde(with = "masked")]`. It keeps a glance from spoiling a puzzle, and is no encryption.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::code;

/// Its own inverse. The constants are part of the stored format.
fn mask(mut bytes: Vec<u8>) -> Vec<u8> {
    let mut key = bytes.len() as u32;
    for byte in &mut bytes {
        key = key.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        // The high bit takes every ASCII letter out of ASCII.
        *byte ^= (key >> 24) as u8 | 0x80;
    }
    bytes
}

/// Writes `value` masked.
pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    mask(code::to_bytes(value)).serialize(to)
}

/// Reads what [`serialize`] wrote.
pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    code::from_bytes(&mask(Vec::deserialize(from)?)).map_err(D::Error::custom)
}
