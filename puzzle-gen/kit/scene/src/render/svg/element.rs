//! Draws one element.

use std::fmt::{self, Write};

use super::markup::{self, Escaped, Points, centred, rectangle};
use crate::Phrase;
use crate::render::{LINE_HEIGHT, wrap};
use crate::scene::{CELL, Colour, Element, Flag, Palette, Point, Rect, Shape, Swatch, Tone};

pub fn draw(out: &mut String, element: &Element, palette: &Palette) -> fmt::Result {
    let opacity = if element.is(Flag::Faint) { " opacity='.5'" } else { "" };
    let (id, label) = (Escaped(&element.id), Escaped(&element.label));
    match element.is(Flag::Ornament) {
        true => write!(out, "<g data-id='{id}'{opacity} aria-hidden='true'>")?,
        false => write!(out, "<g data-id='{id}'{opacity}><title>{label}</title>")?,
    }
    let swatch = palette.swatch(if element.is(Flag::Wrong) { Tone::Red } else { element.tone });
    draw_shape(out, element, swatch, palette)?;
    draw_content(out, element, swatch, palette)?;
    writeln!(out, "</g>")
}

fn draw_shape(
    out: &mut String,
    element: &Element,
    Swatch { fill, edge, pattern, .. }: Swatch,
    palette: &Palette,
) -> fmt::Result {
    let (area, Point { x, y }) = (element.area, element.area.centre());
    let radius = area.width.min(area.height) / 2;
    let (edge, weight) = match element.is(Flag::Selected) {
        true => (palette.swatch(Tone::Blue).edge, 3.0),
        false if element.shape == Shape::Cell => (edge, 1.0),
        false => (edge, 1.5),
    };
    // A dashed edge shows a fault to those who cannot tell red.
    let dashes = if element.is(Flag::Wrong) { " stroke-dasharray='4 4'" } else { "" };
    let outline = format!("stroke='{edge}' stroke-width='{weight}'{dashes}");
    let texture = pattern.map(markup::texture);
    let paint = texture.map_or(fill.to_string(), |(name, ..)| format!("url(#{name})"));
    let filled = format!("fill='{paint}' {outline}");
    match &element.shape {
        Shape::None => Ok(()),
        Shape::Cell => rectangle(out, area, 0, &filled),
        Shape::Block => rectangle(out, area, 2, &filled),
        Shape::Card => rectangle(out, area.inset(2), 6, &filled),
        Shape::Frame => {
            let edge =
                if element.tone == Tone::Paper { palette.swatch(Tone::Ink).edge } else { edge };
            rectangle(out, area, 1, &format!("fill='none' stroke='{edge}' stroke-width='2.5'"))
        }
        Shape::Tile => {
            let face = Rect { height: area.height - 8, ..area.inset(3) };
            rectangle(out, Rect { y: face.y + 3, ..face }, 7, &format!("fill='{edge}' {outline}"))?;
            rectangle(out, face, 7, &filled)
        }
        Shape::Disc => write!(out, "<circle cx='{x}' cy='{y}' r='{radius}' {filled}/>"),
        Shape::Ring { thickness } => {
            let middle = f64::from(2 * radius - thickness) / 2.0;
            let circle = format!("<circle cx='{x}' cy='{y}' r='{middle}' fill='none'");
            write!(out, "{circle} stroke='{edge}' stroke-width='{thickness}'/>")?;
            write!(
                out,
                "{circle} stroke='{paint}' stroke-width='{}'/>",
                (f64::from(*thickness) - 2.0 * weight).max(0.0)
            )
        }
        Shape::Line { points, thickness } => {
            let dots = if element.is(Flag::Faint) {
                format!(" stroke-dasharray='0 {}'", thickness * 2)
            } else if let Some((.., dashes)) = texture {
                format!(" stroke-dasharray='{dashes}' stroke-linecap='butt'")
            } else {
                dashes.into()
            };
            write!(
                out,
                "<polyline points='{}' fill='none' stroke='{edge}' stroke-width='{thickness}'{dots}/>",
                Points(points)
            )
        }
        Shape::Polygon { points } => write!(out, "<polygon points='{}' {filled}/>", Points(points)),
    }
}

fn draw_content(
    out: &mut String,
    element: &Element,
    swatch: Swatch,
    palette: &Palette,
) -> fmt::Result {
    let (area, mut centre) = (element.area, element.area.centre());
    let ink = match element.shape {
        Shape::None if element.tone == Tone::Ink => swatch.edge,
        _ if element.is(Flag::Entered) && !element.is(Flag::Wrong) => {
            palette.swatch(Tone::Blue).edge
        }
        _ => swatch.ink,
    };
    centre.y -= i32::from(element.shape == Shape::Tile);

    if let Some(icon) = element.icon {
        let caption_height = if element.text.is_some() { LINE_HEIGHT + 4 } else { 0 };
        let side = area.width.min(area.height - caption_height) * 3 / 4;
        let (x, y) =
            (centre.x - side / 2, centre.y - (side + caption_height) / 2 + caption_height / 8);
        markup::icon(out, icon, Point::new(x, y), side, ink)?;
        if let Some(caption) = &element.text {
            let size = fitting_size(caption, area, 13);
            centred(out, Point::new(centre.x, area.bottom() - 18), size, ink, 400, caption)?;
        }
        // Beside a picture, the glyph is a badge in the corner, if there is room for one.
        let badge = if area.width > CELL { &*element.glyph } else { "" };
        return centred(out, Point::new(area.right() - 16, area.y + 16), 13, ink, 700, &badge);
    }
    match &element.text {
        // A strip this low has room for one line and no margins.
        Some(words) if area.height < 2 * LINE_HEIGHT => {
            centred(out, centre, fitting_size(words, area, area.height - 2), ink, 400, words)?;
        }
        Some(words) => draw_words(out, words, area, ink)?,
        None => {}
    }
    for (index, mark) in (0..).zip(element.marks.chars()) {
        let slot = mark.to_digit(10).map_or(index, |digit| (digit as i32 + 8) % 9);
        let offset = |third: i32, side: i32| (third - 1) * side * 3 / 10;
        let at = Point::new(
            centre.x + offset(slot % 3, area.width),
            centre.y + offset(slot / 3, area.height),
        );
        centred(out, at, 10, palette.swatch(Tone::Muted).ink, 400, &mark)?;
    }
    let characters = element.glyph.chars().count().max(1) as i32;
    let by_height = (area.height * 3 / 5).max(area.height.min(LINE_HEIGHT) * 3 / 4);
    let size = by_height.min(area.width * 7 / (5 * characters + 5)).clamp(12, 26);
    let size = if element.shape == Shape::None && area.width.min(area.height) < LINE_HEIGHT {
        12
    } else {
        size
    };
    centred(out, centre, size, ink, if element.is(Flag::Given) { 700 } else { 500 }, &element.glyph)
}

/// The size of type at which one line fits across an area.
fn fitting_size(line: &Phrase, area: Rect, largest: i32) -> i32 {
    (area.width * 7 / 4 / line.to_string().chars().count().max(1) as i32).min(largest).max(8)
}

/// An area is made for its English words, so a theme's or a translation's may need smaller type.
fn draw_words(out: &mut String, words: &Phrase, area: Rect, ink: Colour) -> fmt::Result {
    let room = (area.height - LINE_HEIGHT).max(LINE_HEIGHT);
    let lines_at = |percent: i32, slack: i32| wrap(words, (area.width - 30) * slack / percent);
    let fits = |&(percent, slack): &(i32, i32)| {
        lines_at(percent, slack).len() as i32 * LINE_HEIGHT * percent / 100 <= room
    };
    // Proportional type is narrower than the characters that lines are measured in.
    let sizes = [(100, 100), (100, 125), (85, 125), (70, 125)];
    let (percent, slack) = sizes.into_iter().find(fits).unwrap_or((50, 125));
    for (line, words) in (0..).zip(lines_at(percent, slack)) {
        let (x, y) = (area.x + 14, area.y + 10 + (line * LINE_HEIGHT + 15) * percent / 100);
        let (size, words) = (15 * percent / 100, Escaped(&words));
        write!(out, "<text x='{x}' y='{y}' font-size='{size}' fill='{ink}'>{words}</text>")?;
    }
    Ok(())
}
