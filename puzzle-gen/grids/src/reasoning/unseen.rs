//! What has changed since each costly technique last looked. Elsewhere it would find nothing new.

use std::cell::Cell as Slot;

use crate::cells::{Cell, Cells};
use crate::definition::Values;

/// A technique takes its own field as it looks, which leaves that empty.
#[derive(Clone)]
pub struct Unseen {
    pub by_confinement: Slot<Cells>,
    pub by_subsets: Slot<Cells>,
    pub by_covers: Slot<Values>,
}

impl Unseen {
    pub const fn everything() -> Self {
        Self {
            by_confinement: Slot::new(Cells::EVERY),
            by_subsets: Slot::new(Cells::EVERY),
            by_covers: Slot::new(Values::MAX),
        }
    }

    /// Notes that some values have been ruled out of a cell, or placed there.
    pub const fn note(&mut self, cell: Cell, values: Values) {
        self.by_confinement.get_mut().insert(cell);
        self.by_subsets.get_mut().insert(cell);
        *self.by_covers.get_mut() |= values;
    }
}
