//! Whole dungeons, filled with the built-in templates unless a game gives a catalogue of its own.
//!
//! ```
//! use puzzlewright_gen::dungeon::Blueprint;
//!
//! let dungeon = Blueprint::new(7.into()).build(8)?;
//! assert!(dungeon.rooms().iter().any(|room| room.is_boss()));
//! # Ok::<(), puzzlewright_gen::dungeon::Refusal>(())
//! ```

use std::borrow::Borrow;

pub use puzzlewright_dungeon::*;

use crate::catalogue::{self, Catalogue};

/// What kind of dungeon to make: `Blueprint::new` for the built-in catalogue, and
/// `Blueprint::over` for any other.
pub type Blueprint = puzzlewright_dungeon::Blueprint<Templates>;

/// A catalogue that is the built-in one by default.
#[derive(Clone, Debug)]
pub struct Templates(pub Catalogue);

impl Default for Templates {
    fn default() -> Self {
        Self(catalogue::built_in().clone())
    }
}

impl From<Catalogue> for Templates {
    fn from(catalogue: Catalogue) -> Self {
        Self(catalogue)
    }
}

impl Borrow<Catalogue> for Templates {
    fn borrow(&self) -> &Catalogue {
        &self.0
    }
}
