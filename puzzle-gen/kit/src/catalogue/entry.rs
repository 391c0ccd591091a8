//! One template, with its types erased.

use base64::prelude::{BASE64_STANDARD, Engine};
use puzzlewright_difficulty::Tier;
use puzzlewright_solver::{Fuel, ReadError, content_lines};

use super::Catalogue;
use crate::job::JOB_FUEL;
use crate::scene::verb;
use crate::template::{Borrows, Definition, Facts, Params, Rules, Template, versions};
use crate::word::OwnWords;
use crate::{Error, Job, Phrase, Puzzle, Rejection, Seed, driver};

/// The longest text that [`Entry::import`] reads.
const MAX_IMPORT_BYTES: usize = 1 << 20;

type Found = Vec<Result<Puzzle, ReadError>>;
type Decoder = fn(Option<Definition>, u8, &[u8]) -> Result<Puzzle, String>;
type BinaryReader = fn(&[u8]) -> Option<Found>;

fn erased<T: Template>(found: Vec<Result<T, ReadError>>) -> Found {
    found.into_iter().map(|puzzle| Ok(Puzzle::unproven::<T>(puzzle?.into()))).collect()
}

/// One template.
#[derive(Clone, Copy)]
pub struct Entry {
    facts: &'static Facts,
    definition: Option<Definition>,
    has_secrets: bool,
    borrows: Borrows,
    custom_job_fuel: u64,
    can_use: fn(&dyn OwnWords) -> bool,
    vocabulary: fn() -> Vec<Phrase>,
    attempt: fn(&Params, Seed, u32, &mut Fuel) -> Result<Puzzle, Rejection>,
    format: u8,
    decode: Decoder,
    read: fn(&str) -> Option<Found>,
    read_binary: Option<BinaryReader>,
    #[cfg(feature = "schema")]
    board_schema: fn() -> schemars::Schema,
}

impl Entry {
    /// The entry for a template, whether ours or a game's own.
    pub const fn of<T: Template>() -> Self {
        Self {
            facts: T::FACTS,
            definition: None,
            has_secrets: T::SECRETS.is_some(),
            borrows: T::BORROWS,
            custom_job_fuel: T::CUSTOM_JOB_FUEL,
            can_use: T::CAN_USE,
            vocabulary: T::vocabulary,
            attempt: driver::attempt::<T>,
            format: versions::puzzle_version::<T>(),
            decode: |definition, format, bytes| {
                let mut puzzle: T = versions::decode_puzzle(format, bytes)?;
                definition.into_iter().for_each(|definition| puzzle.adopt(definition));
                let rules = T::Rules::from(puzzle);
                rules.check()?;
                Ok(Puzzle::unproven::<T>(rules))
            },
            read: |text| Some(erased(T::READER?(text))),
            read_binary: match T::BINARY {
                Some(_) => Some(|bytes| T::BINARY?(bytes).map(erased)),
                None => None,
            },
            #[cfg(feature = "schema")]
            board_schema: || schemars::schema_for!(crate::template::BoardOf<T>),
        }
    }

    /// The entry for one of many templates that share the type `T`. Its proposer finds the
    /// `definition` in its [`Params`], and a decoded puzzle [adopts](Template::adopt) it.
    pub const fn defined<T: Template>(facts: &'static Facts, definition: Definition) -> Self {
        Self { facts, definition: Some(definition), ..Self::of::<T>() }
    }

    /// Whether it was made by [`defined`](Self::defined).
    pub const fn is_defined(&self) -> bool {
        self.definition.is_some()
    }

    /// What the template declares.
    pub const fn facts(&self) -> &'static Facts {
        self.facts
    }

    /// The version in which its puzzles are stored today.
    pub const fn format(&self) -> u8 {
        self.format
    }

    /// The JSON Schema of its [board](crate::Game::board).
    #[cfg(feature = "schema")]
    pub fn board_schema(&self) -> schemars::Schema {
        (self.board_schema)()
    }

    pub(super) const fn is_named(&self, id: &str) -> bool {
        self.facts.id.eq_ignore_ascii_case(id)
    }

    /// Whether a dungeon can leave parts of its puzzles in other rooms.
    pub const fn has_secrets(&self) -> bool {
        self.has_secrets
    }

    /// What its proposer takes from a room.
    pub const fn borrows(&self) -> Borrows {
        self.borrows
    }

    /// Whether it can be made with a game's pack. Only one that replaces English rules any out.
    pub fn can_use(&self, pack: &dyn OwnWords) -> bool {
        !pack.language().replaces_english() || (self.can_use)(pack)
    }

    /// Every phrase of its own, for translators.
    pub fn phrases(&self) -> Vec<Phrase> {
        let in_code =
            (self.facts.phrases)().iter().map(|&(key, pattern)| Phrase::new(key, pattern));
        let verbs = self.facts.actions.iter().map(|action| Phrase::word(verb(action)));
        in_code.chain((self.vocabulary)()).chain(verbs).collect()
    }

    /// A request for `tier`, or with `None` for whatever tier the knobs give.
    pub fn params(&self, tier: impl Into<Option<Tier>>) -> Params {
        Params::new(self.facts, self.definition, tier.into())
    }

    /// A proven puzzle that measures `tier`.
    pub fn generate(&self, tier: Tier, seed: Seed) -> Result<Puzzle, Error> {
        self.job(self.params(tier), seed).run()
    }

    /// The same work as [`generate`](Self::generate), to be done a slice at a time.
    pub fn job(&self, params: Params, seed: Seed) -> Job {
        Job::new(*self, params, seed)
    }

    pub(crate) const fn job_fuel(&self, params: &Params) -> u64 {
        if params.is_custom() { self.custom_job_fuel } else { JOB_FUEL }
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
        self.decode_format(self.format, bytes)
    }

    /// Like [`decode`](Self::decode), for bytes that were written in an earlier `format`.
    pub fn decode_format(&self, format: u8, bytes: &[u8]) -> Result<Puzzle, Error> {
        if format > self.format {
            return Err(Error::Newer(self.facts.id));
        }
        let damaged =
            |cause| Error::Damaged(format!("this is no {} puzzle: {cause}", self.facts.id));
        (self.decode)(self.definition, format, bytes).map_err(damaged)
    }

    /// Every puzzle in a binary file, such as a crossword's `.puz`, not yet proven. For any other
    /// file it gives nothing: decode that as text, and [`read`](Self::read) it.
    pub fn read_binary(&self, bytes: &[u8]) -> Option<Found> {
        self.read_binary?(bytes)
    }

    /// Every puzzle in a file, not yet proven. The file is in one of the template's formats, a
    /// binary one being in Base64, or else has a share code on each line.
    pub fn read(&self, text: &str) -> Found {
        let bytes = || BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).ok();
        if let Some(found) = self.read_binary.and_then(|read| read(&bytes()?)) {
            return found;
        }
        let prefix = format!("{}_", self.facts.id);
        let has_codes =
            content_lines(text).next().is_some_and(|(_, line)| line.starts_with(&prefix));
        let alone = Catalogue::from_iter([*self]);
        let as_code = |(number, line): (usize, &str)| match line.starts_with(&prefix) {
            true => alone.open(line).map_err(|cause| ReadError::new(number, cause)),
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
