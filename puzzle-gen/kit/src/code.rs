//! Share codes, and the one place where this crate uses `bincode`.
//!
//! A code is the template's id, `_`, and then in URL-safe Base64: the format version, the puzzle,
//! and a CRC-32 of the id and both.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bincode::config::{self, Config};
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;

/// The longest code that is read.
const MAX_CODE_BYTES: usize = 1 << 16;

/// Bounds what a decoder will allocate, whatever lengths the bytes claim.
fn codec() -> impl Config {
    config::standard().with_limit::<{ 1 << 24 }>()
}

/// A value in its stored form.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    // Only types that bincode cannot express fail, and the conformance suite would catch one.
    bincode::serde::encode_to_vec(value, codec()).unwrap_or_default()
}

/// The value that all of `bytes` stand for, or why they do not.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    match split(bytes)? {
        (value, []) => Ok(value),
        _ => Err("there are bytes left over".into()),
    }
}

/// The value that `bytes` begin with, and the bytes after it.
pub(crate) fn split<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), String> {
    match bincode::serde::decode_from_slice(bytes, codec()) {
        Ok((value, used)) => Ok((value, &bytes[used..])),
        Err(bincode::error::DecodeError::OtherString(cause)) => Err(cause),
        Err(_) => Err("its bytes are not in the stored format".into()),
    }
}

pub(crate) fn seal(id: &str, format: u8, puzzle: &[u8]) -> String {
    let mut bytes = [&[format], puzzle].concat();
    bytes.extend(checksum(id, &bytes));
    format!("{id}_{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The template's id, the format version and the puzzle's bytes.
pub(crate) fn unseal(code: &str) -> Result<(&str, u8, Vec<u8>), Error> {
    let damaged = |cause| Error::Damaged(format!("this share code is damaged: {cause}"));
    if code.len() > MAX_CODE_BYTES {
        return Err(damaged("it is longer than 65,536 characters"));
    }
    let (id, text) = code.trim().split_once('_').ok_or_else(|| damaged("it names no template"))?;
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged("it is cut short or mistyped"))?;
    match bytes.split_last_chunk() {
        Some((body @ [format, puzzle @ ..], sum)) if *sum == checksum(id, body) => {
            Ok((id, *format, puzzle.to_vec()))
        }
        _ => Err(damaged("its checksum does not match")),
    }
}

/// The CRC-32 of some bytes, as gzip and PNG have it.
///
/// ```
/// assert_eq!(puzzlewright_kit::code::crc_32(b"123456789"), 0xcbf4_3926);
/// ```
pub fn crc_32(bytes: &[u8]) -> u32 {
    static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC_32.checksum(bytes)
}

fn checksum(id: &str, body: &[u8]) -> [u8; 4] {
    crc_32(&[id.as_bytes(), body].concat()).to_le_bytes()
}
