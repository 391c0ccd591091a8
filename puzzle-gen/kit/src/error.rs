//! Why a request could not be met.

use puzzlewright_solver::ReadError;

use crate::Phrase;

/// A refusal, with its cause. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// A name that nothing has.
    #[error("there is no {kind} {name:?}; {suggestion}")]
    Unknown {
        /// What kind of thing was named.
        kind: &'static str,
        /// What was given.
        name: String,
        /// What might have been meant.
        suggestion: String,
    },
    /// A knob was set outside its range.
    #[error("`{key}` must be {allowed}, not {value:?}")]
    BadParam {
        /// The knob.
        key: &'static str,
        /// Its range, in words.
        allowed: String,
        /// What was given.
        value: String,
    },
    /// No puzzle met the request within its fuel.
    #[error("{0}")]
    Unreachable(String),
    /// Some text is not a puzzle.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// A share code or stored progress is not what was written.
    #[error("{0}")]
    Damaged(String),
    /// A share code comes from a later release.
    #[error("this {0} puzzle comes from a newer version of the game")]
    Newer(&'static str),
    /// The puzzle is well formed, but nobody could finish it.
    #[error("this puzzle has no solution")]
    Unsolvable,
    /// A theme cannot be read, or could not work.
    #[error("this theme cannot be used: {0}")]
    Theme(String),
    /// The rules do not allow an action.
    #[error("{0}")]
    Illegal(Phrase),
}

impl Error {
    /// The error for a `name` that is not among the `known` things of its `kind`.
    pub fn unknown<'a>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let name: String = name.chars().take(64).collect();
        Self::Unknown { kind, suggestion: did_you_mean(&name, known), name }
    }
}

/// Suggests the known name that is closest to a mistyped one, or else lists them all.
///
/// ```
/// use puzzlewright_gen::did_you_mean;
///
/// assert_eq!(did_you_mean("soduku", ["sliding", "sudoku"]), "did you mean `sudoku`?");
/// assert_eq!(did_you_mean("chess", ["sliding", "sudoku"]), "choose from sliding, sudoku");
/// ```
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let name = name.chars().take(64).collect::<String>().to_lowercase();
    let likeness = known.iter().map(|&other| (strsim::jaro_winkler(&name, other), other));
    match likeness.max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((likeness, closest)) if likeness > 0.75 => format!("did you mean `{closest}`?"),
        Some(_) => format!("choose from {}", known.join(", ")),
        None => "there are none".into(),
    }
}
