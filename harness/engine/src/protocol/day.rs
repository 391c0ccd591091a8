//! A day of the calendar, in no time zone.

use std::str::FromStr;

use jiff::civil::{Date, date};
use serde::Deserialize;

/// A day, written as `2027-03-28`.
///
/// ```
/// use puzzlewright::protocol::Day;
///
/// assert_eq!("1970-02-01".parse(), Ok(Day(31)));
/// assert!("2027-02-30".parse::<Day>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Day(
    /// The days since 1970 began.
    pub i64,
);

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let day: Date = text
            .trim()
            .parse()
            .or(Err("a day is a date in the calendar, written like 2027-03-28"))?;
        Ok(Self(day.duration_since(date(1970, 1, 1)).as_hours() / 24))
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
