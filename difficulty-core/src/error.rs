//! Why a value was refused.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds};

/// A refused name or value. Whatever was in force stays in force.
///
/// ```
/// use puzzlewright_difficulty::Setting;
///
/// let error = Setting::default().tune("damage_step", 2.0).unwrap_err();
/// assert_eq!(error.to_string(), "`damage_step` must be from 0 to 0.9, not 2");
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// A number outside its range.
    #[error("`{key}` must be {range}, not {value}")]
    OutOfRange {
        /// The value's key.
        key: String,
        /// The allowed range, in words.
        range: String,
        /// What was given.
        value: f64,
    },
    /// A config or a record that does not hold together.
    #[error("{0}")]
    Invalid(String),
    /// A name that is not in its table.
    #[error("there is no {kind} `{name}`; choose from {}", known.join(", "))]
    Unknown {
        /// What kind of thing was named, such as `level`.
        kind: &'static str,
        /// What was given.
        name: String,
        /// The names that exist.
        known: Vec<String>,
    },
}

impl Error {
    pub(crate) fn unknown<'a>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known = known.into_iter().map(String::from).collect();
        Self::Unknown { kind, name: name.into(), known }
    }
}

/// An item of a list that config files and messages refer to by name.
pub(crate) trait Named {
    const KIND: &'static str;

    fn name(&self) -> &str;
}

/// Where `name` is in `items`, in any letter case.
pub(crate) fn position<T: Named>(items: &[T], name: &str) -> Result<usize, Error> {
    let found = items.iter().position(|item| item.name().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| Error::unknown(T::KIND, name, items.iter().map(T::name)))
}

/// Refuses a list that is too long to be meant, or in which a name stands twice.
pub(crate) fn distinct<T: Named>(items: &[T]) -> Result<(), Error> {
    within(&alloc::format!("the number of {}s", T::KIND), items.len() as f64, 0.0..=256.0)?;
    match (0..items.len()).find(|&at| position(items, items[at].name()) != Ok(at)) {
        Some(at) => Err(Error::Invalid(alloc::format!(
            "the {} `{}` is listed twice",
            T::KIND,
            items[at].name()
        ))),
        None => Ok(()),
    }
}

/// Passes `value` through if it is finite and inside `range`.
pub(crate) fn within(key: &str, value: f64, range: impl RangeBounds<f64>) -> Result<f64, Error> {
    use Bound::{Excluded, Included, Unbounded};
    use alloc::format;

    if value.is_finite() && range.contains(&value) {
        return Ok(value);
    }
    let range = match (range.start_bound(), range.end_bound()) {
        (Included(least), Included(most)) => format!("from {least} to {most}"),
        (Included(least), Excluded(limit)) => format!("at least {least} and below {limit}"),
        (Included(least), Unbounded) => format!("{least} or more"),
        (Excluded(floor), _) => format!("above {floor}"),
        (Unbounded, _) => "a finite number".to_string(),
    };
    Err(Error::OutOfRange { key: key.into(), range, value })
}
