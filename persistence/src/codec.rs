//! The one place where this crate uses `bincode`.
//!
//! Use plain structs and enums: `flatten`, `tag`, `untagged` and `skip` do not work in it, and
//! `default` does not let old bytes gain a field.
//!
//! ```
//! use puzzlewright_persistence::codec;
//!
//! let bytes = codec::encode(&(7_u8, "seven"))?;
//! assert_eq!(codec::decode::<(u8, String)>(&bytes)?, (7, "seven".into()));
//! assert!(codec::decode::<String>(&[0xFF; 9]).is_err());
//! # Ok::<(), puzzlewright_persistence::Error>(())
//! ```

use base64::prelude::{BASE64_STANDARD, Engine};
use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, MAX_FILE_BYTES};

/// Without a limit, nine bytes can claim a length that aborts the process.
fn limited() -> impl Config {
    config::standard().with_limit::<{ 2 * MAX_FILE_BYTES }>()
}

/// The bytes of `value`.
pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Error> {
    bincode::serde::encode_to_vec(value, limited())
        .map_err(|cause| Error::Unstorable(cause.to_string()))
}

/// The value that takes up exactly `bytes`.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    match bincode::serde::decode_from_slice(bytes, limited()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        _ => Err(Error::damaged("its contents are not in the format of its version")),
    }
}

/// `bytes` in Base64, for places that hold only text.
///
/// ```
/// use puzzlewright_persistence::codec;
///
/// assert_eq!(codec::from_text(&codec::to_text(b"PZWS"))?, b"PZWS");
/// # Ok::<(), puzzlewright_persistence::Error>(())
/// ```
pub fn to_text(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// The bytes that [`to_text`] was given.
pub fn from_text(text: &str) -> Result<Vec<u8>, Error> {
    BASE64_STANDARD.decode(text).map_err(Error::damaged)
}
