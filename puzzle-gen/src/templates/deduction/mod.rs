//! Templates of deduction: logic, machines, light and locks.

use crate::catalogue::Entry;

pub const ENTRIES: &[Entry] = &[];
