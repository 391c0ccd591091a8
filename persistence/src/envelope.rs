//! The frame around a payload: magic, version, length and checksum, each four bytes.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use crate::Error;

/// The largest save that is read or written.
pub const MAX_FILE_BYTES: usize = 32 << 20;

const HEADER_BYTES: usize = 16;

pub fn seal(magic: [u8; 4], version: u32, payload: &[u8]) -> Result<Vec<u8>, Error> {
    if payload.len() > MAX_FILE_BYTES - HEADER_BYTES {
        return Err(Error::Unstorable("it is over the limit of 32 MiB".into()));
    }
    let fields = [magic, version.to_le_bytes(), (payload.len() as u32).to_le_bytes()];
    Ok([fields.as_flattened(), &checksum(fields, payload), payload].concat())
}

/// The version and the payload. The checksum covers the version, so damage is never taken for a
/// newer file.
pub fn open(bytes: &[u8]) -> Result<(u32, &[u8]), Error> {
    let (header, payload) = bytes.split_at_checked(HEADER_BYTES).unwrap_or_default();
    let &[magic, version, length, sum] = header.as_chunks().0 else {
        return Err(Error::damaged("it is cut short"));
    };
    let expected = u32::from_le_bytes(length);
    if u64::from(expected) != payload.len() as u64 {
        return Err(Error::damaged(format!(
            "it holds {} bytes where it should hold {expected}",
            payload.len()
        )));
    }
    if sum != checksum([magic, version, length], payload) {
        return Err(Error::damaged("its checksum does not match"));
    }
    Ok((u32::from_le_bytes(version), payload))
}

/// Whether `bytes` begin with `magic`, or did before they were cut short or it was damaged.
pub fn has_magic(bytes: &[u8], magic: [u8; 4]) -> bool {
    match bytes.split_first_chunk() {
        Some((first, rest)) => *first == magic || open(&[&magic, rest].concat()).is_ok(),
        None => !bytes.is_empty() && magic.starts_with(bytes),
    }
}

fn checksum(fields: [[u8; 4]; 3], payload: &[u8]) -> [u8; 4] {
    static CRC_32: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC);
    let mut hasher = CRC_32.digest();
    hasher.update(fields.as_flattened());
    hasher.update(payload);
    hasher.finalize().to_le_bytes()
}
