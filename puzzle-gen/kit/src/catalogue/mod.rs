//! Sets of templates, with their types erased. Nothing else names a template.

mod entry;

use std::fmt;
use std::sync::Arc;

pub use entry::Entry;

use crate::{Error, Puzzle, code};

/// The templates that a game has. Cloning is cheap, and the default one is empty.
///
/// ```
/// use puzzlewright_gen::logic::sudoku::Sudoku;
/// use puzzlewright_kit::Tier;
/// use puzzlewright_kit::catalogue::{Catalogue, Entry};
///
/// let catalogue = Catalogue::default().with(Entry::of::<Sudoku>());
/// let puzzle = catalogue.find("sudoku")?.generate(Tier::MIN, 1.into())?;
/// assert_eq!(catalogue.open(&puzzle.code())?.text(), puzzle.text());
/// assert!(catalogue.find("maze").is_err());
/// # Ok::<(), puzzlewright_kit::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Catalogue(Arc<Vec<Entry>>);

impl Catalogue {
    /// These templates and one more, which comes last in its genre. It takes the place of any that
    /// has its id.
    #[must_use]
    pub fn with(&self, entry: Entry) -> Self {
        self.all().iter().copied().chain([entry]).collect()
    }

    /// Every template, by genre.
    pub fn all(&self) -> &[Entry] {
        &self.0
    }

    /// The template with this id, in any letter case.
    pub fn find(&self, id: &str) -> Result<&Entry, Error> {
        let found = self.all().iter().find(|entry| entry.is_named(id.trim()));
        found.ok_or_else(|| Error::unknown("template", id, self.ids()))
    }

    /// The puzzle in a share code, not yet proven or graded.
    pub fn open(&self, code: &str) -> Result<Puzzle, Error> {
        let (id, format, bytes) = code::unseal(code)?;
        // The checksum covers the id, so this is no slip of the pen.
        let missing = |_| Error::Unknown {
            kind: "template",
            name: id.chars().take(64).collect(),
            suggestion: "this code needs it, so load its definition or add it first".into(),
        };
        self.find(id).map_err(missing)?.decode_format(format, &bytes)
    }

    fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.all().iter().map(|entry| entry.facts().id)
    }
}

impl FromIterator<Entry> for Catalogue {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut all: Vec<Entry> = Vec::new();
        for entry in entries {
            all.retain(|earlier| !earlier.is_named(entry.facts().id));
            all.push(entry);
        }
        all.sort_by_key(|entry| entry.facts().genre);
        Self(Arc::new(all))
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ids()).finish()
    }
}
