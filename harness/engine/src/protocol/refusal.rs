//! Why a request was refused, for programs and for people.

use serde::Serialize;

use super::{Answer, Reply};

/// A stable word for why a request was refused. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The message is no request: not JSON, an unknown `do` or field, or a field of the wrong type.
    BadRequest,
    /// A value is out of range, or does not hold together.
    BadValue,
    /// There is no template, level, preset or the like of that name.
    UnknownName,
    /// No such puzzle is open, or there is no dungeon.
    NotOpen,
    /// The request makes no sense as things stand.
    NotNow,
    /// The puzzle's rules do not allow the action. The error is worded for the player.
    IllegalAction,
    /// The wallet cannot cover it.
    CannotPay,
    /// The puzzle's hints are all used.
    NoHintsLeft,
    /// Some text is not a puzzle, a theme or a translation.
    Unreadable,
    /// The puzzle or the map cannot be finished.
    Unsolvable,
    /// No puzzle or hint was found within the fuel.
    NotFound,
    /// A save or a share code is not what was written.
    Damaged,
    /// A save or a share code comes from a later release.
    Newer,
    /// There is no save at that path.
    NoSave,
    /// Storage failed.
    Storage,
    /// The game cancelled it.
    Cancelled,
    /// The engine failed, and has carried on.
    Internal,
}

impl ErrorKind {
    pub(crate) fn because(self, cause: impl ToString) -> Refusal {
        Refusal { kind: self, cause: cause.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub kind: ErrorKind,
    pub cause: String,
}

impl From<Refusal> for Reply {
    fn from(Refusal { kind, cause }: Refusal) -> Self {
        Self { id: None, answer: Answer::error(cause), error_kind: Some(kind), events: Vec::new() }
    }
}

impl From<puzzlewright_difficulty::Error> for Refusal {
    fn from(error: puzzlewright_difficulty::Error) -> Self {
        match error {
            puzzlewright_difficulty::Error::Unknown { .. } => ErrorKind::UnknownName,
            _ => ErrorKind::BadValue,
        }
        .because(error)
    }
}

impl From<puzzlewright_gen::Error> for Refusal {
    fn from(error: puzzlewright_gen::Error) -> Self {
        use puzzlewright_gen::Error;
        match error {
            Error::Unknown { .. } => ErrorKind::UnknownName,
            Error::BadParam { .. } => ErrorKind::BadValue,
            Error::Unreachable(_) => ErrorKind::NotFound,
            Error::Unreadable(_) | Error::Theme(_) => ErrorKind::Unreadable,
            Error::Damaged(_) => ErrorKind::Damaged,
            Error::Newer(_) => ErrorKind::Newer,
            Error::Unsolvable => ErrorKind::Unsolvable,
            Error::Illegal(_) => ErrorKind::IllegalAction,
        }
        .because(error)
    }
}

impl From<puzzlewright_gen::dungeon::Refusal> for Refusal {
    fn from(refusal: puzzlewright_gen::dungeon::Refusal) -> Self {
        use puzzlewright_gen::dungeon::Refusal;
        match refusal {
            Refusal::Invalid(cause) => ErrorKind::BadValue.because(cause),
            Refusal::Softlock { .. } => ErrorKind::Unsolvable.because(refusal),
            Refusal::Puzzle(error) => error.into(),
        }
    }
}

impl From<puzzlewright_persistence::Error> for Refusal {
    fn from(error: puzzlewright_persistence::Error) -> Self {
        use puzzlewright_persistence::Error;
        match error {
            Error::Missing => ErrorKind::NoSave,
            Error::Damaged(_) => ErrorKind::Damaged,
            Error::Newer { .. } => ErrorKind::Newer,
            _ => ErrorKind::Storage,
        }
        .because(error)
    }
}
