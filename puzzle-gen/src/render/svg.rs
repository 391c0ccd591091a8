//! Draws a scene as a standalone SVG picture.

use std::fmt::{self, Write};

use super::palette::{BACKGROUND, Colours, HIGHLIGHT, colours};
use super::{CHARACTER_WIDTH, LINE_HEIGHT, wrap};
use crate::Phrase;
use crate::scene::{Element, Flag, Point, Rect, Scene, Shape, Tone};

const MARGIN: i32 = 24;
const LEAST_WIDTH: i32 = 440;

/// The scene with its title, goal and notes. The elements in `focus` are highlighted.
pub fn svg(scene: &Scene, focus: &[String]) -> String {
    let mut page = Page { body: String::new(), width: scene.width.max(LEAST_WIDTH), y: MARGIN };
    // Writing to a string cannot fail.
    let _ = page.draw(scene, focus);
    let (width, height) = (page.width + 2 * MARGIN, page.y + MARGIN);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='{} 0 {width} {height}' font-family='Inter, Segoe UI, DejaVu Sans, sans-serif' \
         stroke-linecap='round' stroke-linejoin='round'><title>{}</title>\
         <rect x='{0}' width='{width}' height='{height}' rx='12' fill='{BACKGROUND}'/>\n{}</svg>\n",
        -MARGIN,
        Escaped(&scene.title),
        page.body,
    )
}

struct Page {
    body: String,
    width: i32,
    /// How far down the page is filled.
    y: i32,
}

impl Page {
    fn draw(&mut self, scene: &Scene, focus: &[String]) -> fmt::Result {
        self.paragraph(&scene.title, "font-size='22' font-weight='700'", Tone::Paper)?;
        self.paragraph(&scene.goal, "font-size='15'", Tone::Paper)?;
        self.y += 10;
        writeln!(
            self.body,
            "<g transform='translate({} {})'>",
            (self.width - scene.width) / 2,
            self.y
        )?;
        for element in &scene.elements {
            draw_element(&mut self.body, element)?;
        }
        for element in focus.iter().filter_map(|id| scene.element(id)) {
            let style = format!(
                "fill='{HIGHLIGHT}' fill-opacity='.18' stroke='{HIGHLIGHT}' stroke-width='2'"
            );
            rectangle(&mut self.body, element.area, 4, &style)?;
        }
        self.body.push_str("</g>\n");
        self.y += scene.height + 16;
        self.buttons(scene)?;
        scene.notes.iter().try_for_each(|note| self.paragraph(note, "font-size='14'", Tone::Muted))
    }

    fn paragraph(&mut self, words: &Phrase, style: &str, tone: Tone) -> fmt::Result {
        for line in wrap(words, self.width * 6 / 5) {
            self.y += LINE_HEIGHT;
            let (y, ink) = (self.y - 4, colours(tone).ink);
            writeln!(self.body, "<text y='{y}' fill='{ink}' {style}>{}</text>", Escaped(&line))?;
        }
        self.y += 6;
        Ok(())
    }

    fn buttons(&mut self, scene: &Scene) -> fmt::Result {
        let (Colours { fill, ink, .. }, mut x) = (colours(Tone::Ink), 0);
        for action in &scene.actions {
            let width = action.chars().count() as i32 * CHARACTER_WIDTH + 30;
            if x > 0 && x + width > self.width {
                (x, self.y) = (0, self.y + 38);
            }
            let area = Rect::new(x, self.y, width, 30);
            rectangle(&mut self.body, area, 15, &format!("fill='{fill}'"))?;
            centred(&mut self.body, area.centre(), 14, ink, 600, action)?;
            x += width + 8;
        }
        self.y += if x > 0 { 42 } else { 0 };
        Ok(())
    }
}

fn draw_element(out: &mut String, element: &Element) -> fmt::Result {
    let opacity = if element.is(Flag::Faint) { " opacity='.5'" } else { "" };
    let (id, label) = (Escaped(&element.id), Escaped(&element.label));
    write!(out, "<g data-id='{id}'{opacity}><title>{label}</title>")?;
    let colours = colours(if element.is(Flag::Wrong) { Tone::Red } else { element.tone });
    draw_shape(out, element, &colours)?;
    draw_content(out, element, &colours)?;
    writeln!(out, "</g>")
}

fn draw_shape(
    out: &mut String,
    element: &Element,
    &Colours { fill, edge, .. }: &Colours,
) -> fmt::Result {
    let (area, Point { x, y }) = (element.area, element.area.centre());
    let radius = area.width.min(area.height) / 2;
    let (edge, weight) = match element.is(Flag::Selected) {
        true => (colours(Tone::Blue).edge, 3.0),
        false if element.shape == Shape::Cell => (edge, 1.0),
        false => (edge, 1.5),
    };
    // A dashed edge shows a fault to those who cannot tell red.
    let dashes = if element.is(Flag::Wrong) { " stroke-dasharray='4 4'" } else { "" };
    let outline = format!("stroke='{edge}' stroke-width='{weight}'{dashes}");
    let filled = format!("fill='{fill}' {outline}");
    match &element.shape {
        Shape::None => Ok(()),
        Shape::Cell => rectangle(out, area, 0, &filled),
        Shape::Block => rectangle(out, area, 2, &filled),
        Shape::Card => rectangle(out, area.inset(2), 6, &filled),
        Shape::Frame => {
            let edge = if element.tone == Tone::Paper { colours(Tone::Ink).edge } else { edge };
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
                "{circle} stroke='{fill}' stroke-width='{}'/>",
                (f64::from(*thickness) - 2.0 * weight).max(0.0)
            )
        }
        Shape::Line { points, thickness } => {
            let dots = if element.is(Flag::Faint) {
                format!(" stroke-dasharray='0 {}'", thickness * 2)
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

fn draw_content(out: &mut String, element: &Element, colours: &Colours) -> fmt::Result {
    let (area, mut centre) = (element.area, element.area.centre());
    let ink = match element.shape {
        Shape::None if element.tone == Tone::Ink => colours.edge,
        _ if element.is(Flag::Entered) && !element.is(Flag::Wrong) => {
            super::palette::colours(Tone::Blue).edge
        }
        _ => colours.ink,
    };
    centre.y -= i32::from(element.shape == Shape::Tile);

    if let Some(icon) = element.icon {
        let caption_height = if element.text.is_some() { LINE_HEIGHT + 4 } else { 0 };
        let side = area.width.min(area.height - caption_height) * 3 / 4;
        let (x, y) =
            (centre.x - side / 2, centre.y - (side + caption_height) / 2 + caption_height / 8);
        let scale = f64::from(side) / 24.0;
        write!(
            out,
            "<path transform='translate({x} {y}) scale({scale:.3})' d='{}' fill='none' stroke='{ink}' stroke-width='1.3'/>",
            Escaped(&icon.path)
        )?;
        if let Some(caption) = &element.text {
            centred(out, Point::new(centre.x, area.bottom() - 18), 13, ink, 400, caption)?;
        }
        // Beside a picture, the glyph is a badge in the corner.
        return centred(
            out,
            Point::new(area.right() - 16, area.y + 16),
            13,
            ink,
            700,
            &element.glyph,
        );
    }
    if let Some(words) = &element.text {
        for (line, words) in (1..).zip(wrap(words, area.width - 30)) {
            let (x, y) = (area.x + 14, area.y + line * LINE_HEIGHT + 5);
            write!(
                out,
                "<text x='{x}' y='{y}' font-size='15' fill='{ink}'>{}</text>",
                Escaped(&words)
            )?;
        }
    }
    for (index, mark) in (0..).zip(element.marks.chars()) {
        let slot = mark.to_digit(10).map_or(index, |digit| (digit as i32 + 8) % 9);
        let offset = |third: i32, side: i32| (third - 1) * side * 3 / 10;
        let at = Point::new(
            centre.x + offset(slot % 3, area.width),
            centre.y + offset(slot / 3, area.height),
        );
        centred(out, at, 10, super::palette::colours(Tone::Muted).ink, 400, &mark)?;
    }
    let characters = element.glyph.chars().count().max(1) as i32;
    let size = (area.height * 3 / 5).min(area.width * 2 / (2 * characters + 1)).clamp(12, 26);
    let size = if element.shape == Shape::None && area.width.min(area.height) < LINE_HEIGHT {
        12
    } else {
        size
    };
    centred(out, centre, size, ink, if element.is(Flag::Given) { 700 } else { 500 }, &element.glyph)
}

fn rectangle(out: &mut String, area: Rect, corner: i32, style: &str) -> fmt::Result {
    let Rect { x, y, width, height } = area;
    write!(out, "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{corner}' {style}/>")
}

fn centred(
    out: &mut String,
    at: Point,
    size: i32,
    ink: &str,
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

struct Points<'a>(&'a [Point]);

impl fmt::Display for Points<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|Point { x, y }| write!(f, "{x},{y} "))
    }
}

/// Keeps text as text, in an attribute or between tags.
struct Escaped<'a, T>(&'a T);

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
