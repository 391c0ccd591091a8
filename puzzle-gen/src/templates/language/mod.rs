//! Templates of words, ciphers and patterns.

use crate::catalogue::Entry;

pub const ENTRIES: &[Entry] = &[];
