//! Actions as the words that a person types.
//!
//! Derive [`Notation`] for an enum of actions. A variant is its name in kebab case and then its
//! fields in order, so an enum with no fields is itself a word for a field to hold.
//! `#[notation("word")]` gives a variant another first word, and `#[notation("")]` none.
//!
//! ```
//! use puzzlewright_kit::notation::{Letter, Notation};
//! use puzzlewright_kit::solver::Direction;
//!
//! #[derive(Debug, PartialEq, Notation)]
//! enum Action {
//!     Drive { car: Letter, way: Direction, squares: u8 },
//!     #[notation("honk")]
//!     SoundHorn,
//! }
//!
//! let action = Action::Drive { car: Letter(1), way: Direction::Left, squares: 2 };
//! assert_eq!(action.to_string(), "drive B left 2");
//! assert_eq!(Action::parse(&["drive", "b", "left", "2"]), Some(action));
//! assert_eq!(Action::parse(&["honk"]), Some(Action::SoundHorn));
//! assert_eq!(Action::parse(&["honk", "twice"]), None);
//! ```

use std::fmt::{self, Display};

use compact_str::CompactString;
pub use puzzlewright_macros::Notation;
use puzzlewright_solver::{Direction, Square};

use crate::naming::{letter, position};

/// An action, or a part of one, that can be read from words and written as them.
pub trait Notation: Sized {
    /// Takes one from the front of `words`.
    fn read(words: &mut Words<'_>) -> Option<Self>;

    /// Adds its words to `line`.
    fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result;

    /// Reads one from exactly these words, which are in lower case.
    fn parse(words: &[&str]) -> Option<Self> {
        let mut words = Words(words);
        Self::read(&mut words).filter(|_| words.0.is_empty())
    }
}

/// The words of an action that are still to be read.
#[derive(Clone, Copy)]
pub struct Words<'a>(&'a [&'a str]);

impl<'a> Words<'a> {
    /// Takes the next word.
    pub fn word(&mut self) -> Option<&'a str> {
        self.0.split_off_first().copied()
    }

    /// Takes the next word, which must be `wanted`.
    pub fn keyword(&mut self, wanted: &str) -> Option<()> {
        (self.word()? == wanted).then_some(())
    }

    /// Runs `read`, and puts its words back if it fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }
}

/// An action being written, with a space between its words.
pub struct Line<'a, 'b> {
    formatter: &'a mut fmt::Formatter<'b>,
    separator: &'static str,
}

impl<'a, 'b> Line<'a, 'b> {
    /// An empty line.
    pub const fn new(formatter: &'a mut fmt::Formatter<'b>) -> Self {
        Self { formatter, separator: "" }
    }

    /// Adds a word.
    pub fn word(&mut self, word: impl Display) -> fmt::Result {
        write!(self.formatter, "{}{word}", std::mem::replace(&mut self.separator, " "))
    }
}

/// A position counted from 0, and written as a capital from `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(pub u8);

/// A position counted from 0, and written as a small letter from `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallLetter(pub u8);

/// A position counted from 0, and written as a number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ordinal(pub u8);

macro_rules! from_position {
    ($($type:ty),+) => {$(
        impl From<usize> for $type {
            fn from(position: usize) -> Self {
                Self(position as u8)
            }
        }
    )+};
}

from_position!(Letter, SmallLetter, Ordinal);

/// The one-word name of something in the puzzle, which is the same in any letter case.
#[derive(Clone, Debug, Eq)]
pub struct Named(pub CompactString);

impl<T: Into<CompactString>> From<T> for Named {
    fn from(name: T) -> Self {
        Self(name.into())
    }
}

impl PartialEq for Named {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

/// All the words that are left, of which there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(pub String);

impl Notation for Text {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(Self(std::mem::take(&mut words.0).join(" "))).filter(|text| !text.0.is_empty())
    }

    fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result {
        line.word(&self.0)
    }
}

/// Implements the trait for types that are one word, from how each is read and written.
macro_rules! one_word {
    ($($($type:ty),+: |$word:ident| $read:expr, |$value:ident| $write:expr;)+) => {$($(
        impl Notation for $type {
            fn read(words: &mut Words<'_>) -> Option<Self> {
                let $word = words.word()?;
                $read
            }

            fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result {
                let $value = self;
                line.word($write)
            }
        }
    )+)+};
}

const DIRECTIONS: [&str; 4] = ["up", "right", "down", "left"];

one_word! {
    u8, u16, u32, i8, i16, i32, char, Square, CompactString: |word| word.parse().ok(), |value| value;
    Named: |word| Some(word.into()), |value| &value.0;
    Letter: |word| Some(Self(position(word, 26)? as u8)), |value| letter(value.0);
    SmallLetter: |word| Some(Self(position(word, 26)? as u8)), |value| letter(value.0).to_lowercase();
    Ordinal: |word| word.parse::<u8>().ok()?.checked_sub(1).map(Self), |value| u16::from(value.0) + 1;
    Direction:
        |word| Some(Self::ALL[DIRECTIONS.iter().position(|known| *known == word)?]),
        |value| DIRECTIONS[*value as usize];
}
