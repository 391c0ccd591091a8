//! Ids and actions as text.

use std::fmt::{Arguments, Write};

use compact_str::CompactString;

/// A short string, such as an id or an action, that needs no allocation.
pub type Name = CompactString;

/// As `format!`, but it gives a [`Name`].
///
/// ```
/// assert_eq!(puzzlewright_scene::format_name!("door{}", 2), "door2");
/// ```
#[macro_export]
macro_rules! format_name {
    ($($parts:tt)*) => {
        $crate::scene::write_name(::core::format_args!($($parts)*))
    };
}

/// The work of [`format_name!`]. It is not generic, so every template shares one copy.
#[doc(hidden)]
pub fn write_name(parts: Arguments) -> Name {
    let mut name = Name::default();
    // Only a faulty `Display` can fail, and what it wrote is still the best name to be had.
    _ = name.write_fmt(parts);
    name
}
