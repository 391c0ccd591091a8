//! Small pieces of SVG.

use std::fmt::{self, Write};

use crate::scene::{Colour, Icon, Pattern, Point, Rect};

pub fn rectangle(out: &mut String, area: Rect, corner: i32, style: &str) -> fmt::Result {
    let Rect { x, y, width, height } = area;
    write!(out, "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{corner}' {style}/>")
}

pub fn centred(
    out: &mut String,
    at: Point,
    size: i32,
    ink: Colour,
    weight: i32,
    words: &impl fmt::Display,
) -> fmt::Result {
    let (x, y, words) = (at.x, at.y + size * 9 / 25, Escaped(words).to_string());
    if words.is_empty() {
        return Ok(());
    }
    write!(
        out,
        "<text x='{x}' y='{y}' text-anchor='middle' font-size='{size}' font-weight='{weight}' fill='{ink}'>{words}</text>"
    )
}

/// An icon in a square of `side` at `corner`.
pub fn icon(out: &mut String, icon: Icon, corner: Point, side: i32, ink: Colour) -> fmt::Result {
    let (Point { x, y }, scale) = (corner, f64::from(side) / 24.0);
    write!(
        out,
        "<path transform='translate({x} {y}) scale({scale:.3})' d='{}' fill='none' stroke='{ink}' stroke-width='1.3'/>",
        Escaped(&icon.path)
    )
}

/// A pattern's name, its strokes on a tile of 10 units, and its dashes along a line.
pub const fn texture(pattern: Pattern) -> (&'static str, &'static str, &'static str) {
    match pattern {
        Pattern::Waves => ("waves", "M0 5q2.5-4 5 0t5 0", "14 5"),
        Pattern::Bars => ("bars", "M5 0v10", "8 4"),
        Pattern::Dots => ("dots", "M2 2.5h1M7 7.5h1", "2 4"),
        Pattern::Stripes => ("stripes", "M0 10L10 0", "12 4 2 4"),
        Pattern::Crosses => ("crosses", "M3 3l4 4M7 3l-4 4", "2 3 2 9"),
    }
}

pub struct Points<'a>(pub &'a [Point]);

impl fmt::Display for Points<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|Point { x, y }| write!(f, "{x},{y} "))
    }
}

/// Keeps text as text in SVG or HTML, in an attribute or between tags.
///
/// ```
/// assert_eq!(puzzlewright_gen::render::Escaped(&"<b>").to_string(), "&#60;b&#62;");
/// ```
pub struct Escaped<'a, T>(pub &'a T);

impl<T: fmt::Display> fmt::Display for Escaped<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '\'' | '"' => write!(f, "&#{};", u32::from(character)),
            '\u{FFFE}' | '\u{FFFF}' => f.write_char(' '),
            _ if character.is_control() => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
