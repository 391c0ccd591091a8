//! What a type declares in order to be saved.

use crate::{Error, MAX_FILE_BYTES, Version, codec, envelope};

/// A live type, which is free to change, with the frozen one that it is stored as.
///
/// ```
/// use puzzlewright_persistence::{Error, First, Format};
/// use serde::{Deserialize, Serialize};
///
/// struct Volume(f32);
/// #[derive(Serialize, Deserialize)]
/// struct V1 { percent: u8 }
///
/// impl First for V1 {}
/// impl Format for Volume {
///     const MAGIC: [u8; 4] = *b"VOLM";
///     type Frozen = V1;
///
///     fn freeze(&self) -> V1 {
///         V1 { percent: (self.0 * 100.0) as u8 }
///     }
///     fn thaw(frozen: V1) -> Result<Self, Error> {
///         Ok(Self(f32::from(frozen.percent) / 100.0))
///     }
/// }
///
/// assert_eq!(Volume::from_bytes(&Volume(0.5).to_bytes()?)?.value.0, 0.5);
/// # Ok::<(), Error>(())
/// ```
pub trait Format: Sized {
    /// The first bytes of every file.
    const MAGIC: [u8; 4];
    /// The latest of its versions.
    type Frozen: Version;
    /// The number of the version that is written.
    const VERSION: u32 = Self::Frozen::NUMBER;

    /// Its stored form.
    fn freeze(&self) -> Self::Frozen;

    /// The live value, or [`Error::Damaged`] if no value could have been stored so.
    fn thaw(frozen: Self::Frozen) -> Result<Self, Error>;

    /// Reads a file from before there was an envelope, which counts as version 0.
    fn decode_legacy(_bytes: &[u8]) -> Result<Opened<Self>, Error> {
        Err(Error::damaged("it is not a save"))
    }

    /// Whether bytes that [`decode_legacy`](Self::decode_legacy) refuses were once such a file.
    fn resembles_legacy(_bytes: &[u8]) -> bool {
        false
    }

    /// Whether a file is in this format, even if it is damaged.
    fn recognises(bytes: &[u8]) -> bool {
        envelope::has_magic(bytes, Self::MAGIC) || Self::resembles_legacy(bytes)
    }

    /// Reads the payload of any version from 1 to the current one.
    fn decode(version: u32, payload: &[u8]) -> Result<Opened<Self>, Error> {
        if version > Self::VERSION {
            return Err(Error::Newer { found: version, supported: Self::VERSION });
        }
        let mut changes = Vec::new();
        let value = Self::thaw(Self::Frozen::migrate(version, payload, &mut changes)?)?;
        Ok(Opened { value, version, changes })
    }

    /// The whole file, checked to read back.
    fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let bytes = envelope::seal(Self::MAGIC, Self::VERSION, &codec::encode(&self.freeze())?)?;
        Self::from_bytes(&bytes).map_err(|cause| Error::Unstorable(cause.to_string()))?;
        Ok(bytes)
    }

    /// Reads a whole file of any version up to the current one.
    fn from_bytes(bytes: &[u8]) -> Result<Opened<Self>, Error> {
        if bytes.len() > MAX_FILE_BYTES {
            Err(Error::damaged("it is over the limit of 32 MiB"))
        } else if bytes.iter().all(|&byte| byte == 0) {
            Err(Error::damaged("it is empty, or all zeros"))
        } else if bytes.starts_with(&Self::MAGIC) {
            envelope::open(bytes).and_then(|(version, payload)| Self::decode(version, payload))
        } else {
            Self::decode_legacy(bytes)
        }
    }
}

/// What a file held.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened<T> {
    /// The value, in its current form.
    pub value: T,
    /// The version that the file was in.
    pub version: u32,
    /// What migration changed, in words.
    pub changes: Vec<String>,
}
