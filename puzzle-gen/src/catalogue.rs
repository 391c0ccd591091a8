//! The built-in templates.

use std::sync::LazyLock;

pub use puzzlewright_kit::catalogue::{Catalogue, Entry};

use crate::{Error, Puzzle};

/// The templates of every genre that this build has. [`Catalogue::with`] adds a game's own.
pub fn built_in() -> &'static Catalogue {
    static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| {
        let genres: &[&[Entry]] = &[
            #[cfg(feature = "logic")]
            crate::logic::TEMPLATES,
            #[cfg(feature = "spatial")]
            crate::spatial::TEMPLATES,
            #[cfg(feature = "pattern")]
            crate::pattern::TEMPLATES,
            #[cfg(feature = "mechanical")]
            crate::mechanical::TEMPLATES,
            #[cfg(feature = "cryptographic")]
            crate::cryptographic::TEMPLATES,
            #[cfg(feature = "environmental")]
            crate::environmental::TEMPLATES,
            #[cfg(feature = "combination")]
            crate::combination::TEMPLATES,
            #[cfg(feature = "traversal")]
            crate::traversal::TEMPLATES,
            #[cfg(feature = "word")]
            crate::word::TEMPLATES,
            #[cfg(feature = "physics")]
            crate::physics::TEMPLATES,
        ];
        let catalogue = Catalogue::from_iter(genres.concat());
        // These are read from their definitions, which no other puzzle should wait for.
        #[cfg(feature = "logic")]
        let catalogue = catalogue.with_later(crate::grids::built_in);
        catalogue
    });
    &BUILT_IN
}

/// Every built-in template, by genre.
pub fn all() -> &'static [Entry] {
    built_in().all()
}

/// The built-in template with this id, in any letter case.
///
/// ```
/// use puzzlewright_gen::catalogue;
///
/// let error = catalogue::find("sodoku").err().unwrap();
/// assert_eq!(error.to_string(), r#"there is no template "sodoku"; did you mean `sudoku`?"#);
/// ```
pub fn find(id: &str) -> Result<&'static Entry, Error> {
    built_in().find(id)
}

/// The puzzle in a share code of a built-in template, not yet proven or graded.
///
/// ```
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let puzzle = catalogue::find("sliding")?.generate(Tier::MIN, 1.into())?;
/// assert_eq!(catalogue::open(&puzzle.code())?.text(), puzzle.text());
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
pub fn open(code: &str) -> Result<Puzzle, Error> {
    built_in().open(code)
}
