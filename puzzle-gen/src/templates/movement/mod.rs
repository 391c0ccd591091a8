//! Templates of movement, space and physics.

use crate::catalogue::Entry;

pub const ENTRIES: &[Entry] = &[];
