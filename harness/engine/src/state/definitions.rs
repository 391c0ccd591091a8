//! The grid puzzles that a game has defined in this session.

use std::sync::Arc;

use puzzlewright_gen::catalogue::{Catalogue, Entry};

use crate::protocol::{ErrorKind, Refusal};

/// Each takes up to a second to load.
const MOST: usize = 32;

/// Each template, with the text that it came from.
#[derive(Clone, Default)]
pub struct Definitions(Vec<(Arc<str>, Entry)>);

impl Definitions {
    /// These and one more, with its id. It takes the place of any grid puzzle that has that id.
    pub fn with(mut self, toml: &str, base: &Catalogue) -> Result<(Self, &'static str), Refusal> {
        let entry = puzzlewright_gen::define(toml, base)?;
        let id = entry.facts().id;
        self.0.retain(|(_, earlier)| earlier.facts().id != id);
        if self.0.len() >= MOST {
            return Err(
                ErrorKind::NotNow.because(format!("a session has at most {MOST} definitions"))
            );
        }
        self.0.push((toml.into(), entry));
        Ok((self, id))
    }

    /// Those in force after a load. One that the game has sent is likely to be newer than a saved one.
    pub fn after_loading(&self, saved: &[String], base: &Catalogue) -> Result<Self, Refusal> {
        let mut all = saved.iter().map(String::as_str).take(MOST).chain(self.sources());
        all.try_fold(Self::default(), |so_far, toml| Ok(so_far.with(toml, base)?.0))
    }

    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(source, _)| &**source)
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|(_, entry)| entry.facts().id == id)
    }

    /// A catalogue with these added.
    pub fn over(&self, base: &Catalogue) -> Catalogue {
        self.0.iter().fold(base.clone(), |catalogue, &(_, entry)| catalogue.with(entry))
    }
}
