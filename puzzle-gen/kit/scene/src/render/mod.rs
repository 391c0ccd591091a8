//! Draws any scene, as text or as SVG, or tells it in words.

mod canvas;
mod description;
mod svg;
mod text;

pub use description::describe;
pub use svg::{Escaped, svg, svg_of_area};
pub use text::{for_text, text};

use crate::Phrase;

/// Scene units that one character takes up.
const CHARACTER_WIDTH: i32 = 10;
const LINE_HEIGHT: i32 = 20;

/// Breaks words into lines that fit `width` scene units, the same way for every renderer.
pub(crate) fn wrap(words: &Phrase, width: i32) -> Vec<String> {
    let columns = (width / CHARACTER_WIDTH).max(1) as usize;
    textwrap::wrap(&words.to_string(), columns).into_iter().map(String::from).collect()
}
