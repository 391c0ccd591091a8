//! Small line drawings.

use serde::Serialize;

/// A line drawing on a 24×24 square. A game may draw its own art by the name instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Icon {
    /// What it shows, as a key.
    pub name: &'static str,
    /// The strokes, as SVG path data.
    pub path: &'static str,
}
