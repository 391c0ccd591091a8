//! Sets of templates, with their types erased. Nothing else names a template.

mod entry;

use std::fmt;
use std::sync::{Arc, OnceLock};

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
pub struct Catalogue(Arc<Contents>);

#[derive(Default)]
struct Contents {
    ready: Vec<Entry>,
    later: Option<fn() -> &'static [Entry]>,
    /// Both together, once something has needed them.
    all: OnceLock<Catalogue>,
}

impl Catalogue {
    /// These templates and one more, which comes last in its genre. It takes the place of any that
    /// has its id.
    #[must_use]
    pub fn with(&self, entry: Entry) -> Self {
        self.all().iter().copied().chain([entry]).collect()
    }

    /// These templates, and more that take work to make. `later` is not called while only the
    /// first ones are looked up, so none of its templates can take the place of one of those.
    ///
    /// ```
    /// use puzzlewright_gen::logic::sudoku::Sudoku;
    /// use puzzlewright_kit::catalogue::{Catalogue, Entry};
    ///
    /// let first = Catalogue::default().with(Entry::of::<Sudoku>());
    /// assert!(first.with_later(|| unreachable!()).find("sudoku").is_ok());
    /// assert!(first.with_later(puzzlewright_gen::grids::built_in).find("queens").is_ok());
    /// ```
    #[must_use]
    pub fn with_later(&self, later: fn() -> &'static [Entry]) -> Self {
        let ready = self.all().to_vec();
        Self(Arc::new(Contents { ready, later: Some(later), all: OnceLock::new() }))
    }

    /// Every template, by genre.
    pub fn all(&self) -> &[Entry] {
        let Contents { ready, later, all } = &*self.0;
        let Some(later) = later else { return ready };
        let is_new = |entry: &&Entry| !ready.iter().any(|it| it.is_named(entry.facts().id));
        all.get_or_init(|| ready.iter().chain(later().iter().filter(is_new)).copied().collect())
            .all()
    }

    /// The template with this id, in any letter case.
    pub fn find(&self, id: &str) -> Result<&Entry, Error> {
        let is_wanted = |entry: &&Entry| entry.is_named(id.trim());
        let found =
            self.0.ready.iter().find(is_wanted).or_else(|| self.all().iter().find(is_wanted));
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
        let mut ready: Vec<Entry> = Vec::new();
        for entry in entries {
            ready.retain(|earlier| !earlier.is_named(entry.facts().id));
            ready.push(entry);
        }
        ready.sort_by_key(|entry| entry.facts().genre);
        Self(Arc::new(Contents { ready, ..Contents::default() }))
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ids()).finish()
    }
}
