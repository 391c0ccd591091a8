//! What a type declares in order to be saved.

use crate::{Error, MAX_FILE_BYTES, envelope};

/// A type with a versioned stored form.
///
/// ```
/// use puzzlewright_persistence::{Error, Format, codec};
///
/// struct Volume(u8);
///
/// impl Format for Volume {
///     const MAGIC: [u8; 4] = *b"VOLM";
///     const VERSION: u32 = 1;
///
///     fn encode(&self) -> Result<Vec<u8>, Error> {
///         codec::encode(&self.0)
///     }
///     fn decode(_version: u32, payload: &[u8]) -> Result<Self, Error> {
///         codec::decode(payload).map(Self)
///     }
/// }
///
/// assert_eq!(Volume::from_bytes(&Volume(11).to_bytes()?)?.value.0, 11);
/// # Ok::<(), Error>(())
/// ```
pub trait Format: Sized {
    /// The first bytes of every file.
    const MAGIC: [u8; 4];
    /// The version that is written, from 1.
    const VERSION: u32;

    /// The payload of the current version.
    fn encode(&self) -> Result<Vec<u8>, Error>;

    /// Reads the payload of any version from 1 to the current one.
    fn decode(version: u32, payload: &[u8]) -> Result<Self, Error>;

    /// Reads a file from before there was an envelope, which counts as version 0.
    fn decode_legacy(_bytes: &[u8]) -> Result<Opened<Self>, Error> {
        Err(Error::damaged("it is not a save"))
    }

    /// The whole file, checked to read back.
    fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let payload = self.encode()?;
        Self::decode(Self::VERSION, &payload)
            .map_err(|cause| Error::Unstorable(cause.to_string()))?;
        envelope::seal(Self::MAGIC, Self::VERSION, &payload)
    }

    /// Reads a whole file of any version up to the current one.
    fn from_bytes(bytes: &[u8]) -> Result<Opened<Self>, Error> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::damaged("it is over the limit of 32 MiB"));
        }
        if !bytes.starts_with(&Self::MAGIC) {
            return Self::decode_legacy(bytes);
        }
        match envelope::open(bytes)? {
            (0, _) => Err(Error::damaged("no envelope has version 0")),
            (found, _) if found > Self::VERSION => {
                Err(Error::Newer { found, supported: Self::VERSION })
            }
            (version, payload) => {
                Ok(Opened { value: Self::decode(version, payload)?, version, changes: Vec::new() })
            }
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
