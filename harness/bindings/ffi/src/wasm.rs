//! What a WebAssembly host needs beyond the C interface: memory to write requests in, and saves.

use std::io;

use puzzlewright::persistence::{MAX_FILE_BYTES, Storage};

/// Room for `length` zero bytes, which the host gives back with [`pw_release`].
#[unsafe(no_mangle)]
extern "C" fn pw_reserve(length: usize) -> *mut u8 {
    Box::into_raw(vec![0_u8; length].into_boxed_slice()).cast()
}

/// # Safety
///
/// `bytes` must come from [`pw_reserve`] with the same `length`.
#[unsafe(no_mangle)]
unsafe extern "C" fn pw_release(bytes: *mut u8, length: usize) {
    // SAFETY: this is the box that `pw_reserve` leaked.
    drop(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(bytes, length)) });
}

const MISSING: isize = -1;

// Each takes a name as its address and length. Any other negative result is a failure.
#[link(wasm_import_module = "saves")]
unsafe extern "C" {
    /// Copies up to `room` bytes, and returns how many there are in all, or [`MISSING`].
    fn read(name: *const u8, length: usize, into: *mut u8, room: usize) -> isize;
    fn write(name: *const u8, length: usize, bytes: *const u8, count: usize) -> isize;
    fn remove(name: *const u8, length: usize) -> isize;
}

/// The saves that the JavaScript side keeps.
pub struct HostStorage;

fn checked(result: isize) -> io::Result<usize> {
    result.try_into().map_err(|_| io::Error::other("the host's storage refused it"))
}

impl Storage for HostStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // SAFETY: both ranges are live, and the host writes no more than it is given room for.
        let fill = |into: &mut [u8]| unsafe {
            read(name.as_ptr(), name.len(), into.as_mut_ptr(), into.len())
        };
        let mut bytes = match fill(&mut []) {
            MISSING => return Ok(None),
            count => vec![0; checked(count)?.min(MAX_FILE_BYTES + 1)],
        };
        checked(fill(&mut bytes)).map(|_| Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // SAFETY: both ranges are live, and the host only reads them.
        checked(unsafe { write(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }).map(drop)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)?;
        // SAFETY: the range is live, and the host only reads it.
        checked(unsafe { remove(from.as_ptr(), from.len()) }).map(drop)
    }
}
