//! Every template, with its types erased. Nothing else names a template.

use puzzlewright_difficulty::Tier;
use puzzlewright_solver::{Fuel, ReadError, content_lines};

use crate::template::{Borrows, Facts, Params, Template};
use crate::templates::CATALOGUE;
use crate::{Error, Job, Phrase, Puzzle, Rejection, Seed, code, driver};

/// The longest text that [`Entry::import`] reads.
const MAX_IMPORT_BYTES: usize = 1 << 20;

/// Every template that this build has, by genre.
pub fn all() -> &'static [Entry] {
    &CATALOGUE
}

/// The template with this id, in any letter case.
///
/// ```
/// use puzzlewright_gen::catalogue;
///
/// let error = catalogue::find("sodoku").err().unwrap();
/// assert_eq!(error.to_string(), r#"there is no template "sodoku"; did you mean `sudoku`?"#);
/// ```
pub fn find(id: &str) -> Result<&'static Entry, Error> {
    let found = all().iter().find(|entry| entry.facts.id.eq_ignore_ascii_case(id.trim()));
    found.ok_or_else(|| Error::unknown("template", id, all().iter().map(|entry| entry.facts.id)))
}

/// The puzzle in a share code, not yet proven or graded.
///
/// ```
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let puzzle = catalogue::find("sliding")?.generate(Tier::MIN, 1.into())?;
/// assert_eq!(catalogue::open(&puzzle.code())?.text(), puzzle.text());
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
pub fn open(code: &str) -> Result<Puzzle, Error> {
    let (id, format, bytes) = code::unseal(code)?;
    let entry = find(id)?;
    if format > entry.facts.format {
        return Err(Error::Newer(entry.facts.id));
    }
    entry.decode(&bytes)
}

type Found = Vec<Result<Puzzle, ReadError>>;

/// One template.
#[derive(Clone, Copy)]
pub struct Entry {
    facts: &'static Facts,
    has_secrets: bool,
    borrows: Borrows,
    vocabulary: fn() -> Vec<Phrase>,
    attempt: fn(&Params, Seed, u32, &mut Fuel) -> Result<Puzzle, Rejection>,
    decode: fn(&[u8]) -> Result<Puzzle, String>,
    read: fn(&str) -> Option<Found>,
    #[cfg(test)]
    pub(crate) probe: crate::conformance::Probe,
}

impl Entry {
    /// The entry for a template, whether ours or a game's own.
    pub const fn of<T: Template>() -> Self {
        Self {
            facts: T::FACTS,
            has_secrets: T::SECRETS.is_some(),
            borrows: T::BORROWS,
            vocabulary: T::vocabulary,
            attempt: driver::attempt::<T>,
            decode: |bytes| {
                let puzzle: T = code::from_bytes(bytes)?;
                puzzle.check()?;
                Ok(Puzzle::unproven(puzzle))
            },
            read: |text| {
                Some(T::read(text)?.into_iter().map(|found| found.map(Puzzle::unproven)).collect())
            },
            #[cfg(test)]
            probe: crate::conformance::Probe::of::<T>(),
        }
    }

    /// What the template declares.
    pub const fn facts(&self) -> &'static Facts {
        self.facts
    }

    pub(crate) const fn has_secrets(&self) -> bool {
        self.has_secrets
    }

    pub(crate) const fn borrows(&self) -> Borrows {
        self.borrows
    }

    pub(crate) fn vocabulary(&self) -> Vec<Phrase> {
        (self.vocabulary)()
    }

    /// A request for `tier`, or with `None` for whatever tier the knobs give.
    pub fn params(&self, tier: impl Into<Option<Tier>>) -> Params {
        Params::new(self.facts, tier.into())
    }

    /// A proven puzzle that measures `tier`.
    pub fn generate(&self, tier: Tier, seed: Seed) -> Result<Puzzle, Error> {
        self.job(self.params(tier), seed).run()
    }

    /// The same work as [`generate`](Self::generate), to be done a slice at a time.
    pub fn job(&self, params: Params, seed: Seed) -> Job {
        Job::new(*self, params, seed)
    }

    /// One numbered try of a job, and why it failed if it did.
    pub fn attempt(&self, params: &Params, seed: Seed, number: u32) -> Result<Puzzle, Rejection> {
        self.attempt_with(params, seed, number, &mut driver::attempt_fuel(self.facts, params))
    }

    pub(crate) fn attempt_with(
        &self,
        params: &Params,
        seed: Seed,
        number: u32,
        fuel: &mut Fuel,
    ) -> Result<Puzzle, Rejection> {
        (self.attempt)(params, seed, number, fuel)
    }

    /// The puzzle whose bytes a share code holds, without the code around them.
    pub fn decode(&self, bytes: &[u8]) -> Result<Puzzle, Error> {
        let damaged =
            |cause| Error::Damaged(format!("this is no {} puzzle: {cause}", self.facts.id));
        (self.decode)(bytes).map_err(damaged)
    }

    /// Every puzzle in a file, not yet proven. The file is in one of the template's formats, or
    /// else has a share code on each line.
    pub fn read(&self, text: &str) -> Found {
        let prefix = format!("{}_", self.facts.id);
        let has_codes =
            content_lines(text).next().is_some_and(|(_, line)| line.starts_with(&prefix));
        let as_code = |(number, line): (usize, &str)| match line.starts_with(&prefix) {
            true => open(line).map_err(|cause| ReadError::new(number, cause)),
            false => Err(ReadError::new(
                number,
                format!("a share code that begins `{prefix}` was expected"),
            )),
        };
        let formatted = if has_codes { None } else { (self.read)(text) };
        formatted.unwrap_or_else(|| content_lines(text).map(as_code).collect())
    }

    /// The one puzzle in `text`, not yet proven.
    pub fn import(&self, text: &str) -> Result<Puzzle, Error> {
        if text.len() > MAX_IMPORT_BYTES {
            return Err(ReadError::new(1, "a puzzle's text may be at most 1 MiB").into());
        }
        Ok(ReadError::only(self.read(text))?)
    }
}
