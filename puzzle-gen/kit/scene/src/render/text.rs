//! Draws a scene with Unicode characters.

use std::borrow::Cow;

use super::canvas::{Canvas, locate};
use super::{LINE_HEIGHT, wrap};
use crate::Phrase;
use crate::scene::{CELL, Element, Flag, Point, Rect, Scene, Shape, Tone};

const PROSE_WIDTH: i32 = 760;
/// The widest that a picture is enlarged to, which is 120 characters.
const WIDEST: i32 = 1_200;

/// The scene with its title, goal and notes, for a terminal or a log.
///
/// Three [roles](Element::role) ask for something that characters need and a picture does not:
/// - a block of `water` is shaded lightly, whatever its tone;
/// - a line that is a `ruling`, such as graph paper or other fine detail, is left out;
/// - a faint line that is a `cage` joins the cells inside it into one.
pub fn text(scene: &Scene) -> String {
    let scene = &*for_text(scene);
    let mut canvas = Canvas::new(scene.width, scene.height);
    scene.elements.iter().for_each(|element| draw_shape(&mut canvas, element));
    let cut_short = scene.elements.iter().filter_map(|element| draw_content(&mut canvas, element));
    let cut_short: Vec<&Phrase> = cut_short.collect();

    let prose = |words: &Phrase| {
        wrap(words, PROSE_WIDTH).into_iter().map(|line| line.replace(char::is_control, " "))
    };
    let mut lines: Vec<String> = scene.heading().flat_map(prose).collect();
    lines.push(String::new());
    lines.extend(canvas.lines());
    if !scene.actions.is_empty() {
        lines.push(scene.actions.iter().map(|it| format!("[ {} ] ", scene.caption(it))).collect());
    }
    lines.extend(cut_short.into_iter().chain(&scene.notes).flat_map(prose));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The scene at the size that [`text`] draws it, where a character is 10 units by 20: enlarged, if
/// its cells or its line art would be too fine to make out.
pub fn for_text(scene: &Scene) -> Cow<'_, Scene> {
    let is_blank_cell = |it: &&Element| it.shape == Shape::Cell && it.area.width == it.area.height;
    let cells = scene.elements.iter().filter(is_blank_cell).filter(|it| it.glyph.is_empty());
    let polygons = scene.elements.iter().filter(|it| matches!(it.shape, Shape::Polygon { .. }));
    let is_fine = polygons.filter(|it| it.area.width <= CELL).nth(12).is_some();
    let side = cells.map(|it| it.area.height).min().unwrap_or(CELL).min(CELL);
    let side = if is_fine { side.min(CELL * 2 / 3) } else { side };
    if side == CELL || side < CELL / 2 || scene.width * CELL / side > WIDEST {
        return Cow::Borrowed(scene);
    }
    let grow = |Point { x, y }| Point::new(x * CELL / side, y * CELL / side);
    let mut scene = scene.clone();
    Point { x: scene.width, y: scene.height } = grow(Point::new(scene.width, scene.height));
    for Element { area, shape, .. } in &mut scene.elements {
        *area = Rect::holding(&area.corners().map(grow));
        if let Shape::Line { points, .. } | Shape::Polygon { points } = shape {
            points.iter_mut().for_each(|point| *point = grow(*point));
        }
    }
    Cow::Owned(scene)
}

fn draw_shape(canvas: &mut Canvas, element: &Element) {
    let (area, (column, row)) = (element.area, locate(element.area.centre()));
    let is_small = area.width.max(area.height) <= CELL;
    let has_face = !element.glyph.is_empty() || element.icon.is_some();
    let circle = |radius: i32| -> Vec<Point> {
        (0..=48).map(|step| area.centre().polar(radius, f64::from(step) / 48.0)).collect()
    };
    match &element.shape {
        Shape::None => {}
        // Too small for an outline around its face.
        Shape::Cell | Shape::Tile if area.height < CELL && has_face => {}
        Shape::Block if area.height < CELL && is_small && has_face => {}
        Shape::Disc if is_small && has_face => {}
        Shape::Disc | Shape::Ring { .. }
            if area.height < 5 || element.tone == Tone::Muted && is_small =>
        {
            canvas.dot(area.centre());
        }
        Shape::Disc if is_small => {
            canvas.write(column, row, if area.height < 12 { "•" } else { "●" })
        }
        Shape::Ring { .. } if is_small => canvas.write(column, row, "○"),
        Shape::Disc | Shape::Ring { .. } => canvas.stroke(&circle(area.width.min(area.height) / 2)),
        Shape::Cell => canvas.outline(area, element.is(Flag::Selected)),
        Shape::Tile | Shape::Card => {
            canvas.clear(area);
            canvas.outline(area, element.is(Flag::Selected));
        }
        Shape::Frame => canvas.outline(area, true),
        Shape::Block if element.role == "water" => canvas.fill(area, '░'),
        Shape::Block if matches!(element.tone, Tone::Paper | Tone::Sky) => {}
        Shape::Block => canvas.fill(area, if element.tone == Tone::Ink { '█' } else { '▒' }),
        Shape::Line { .. } if element.role == "ruling" => {}
        Shape::Line { points, .. } if element.role == "cage" && element.is(Flag::Faint) => {
            canvas.join_within(points);
        }
        Shape::Line { points, .. } if element.is(Flag::Faint) => {
            points.iter().for_each(|&point| canvas.dot(point));
        }
        Shape::Line { points, thickness } => {
            let segments = points.iter().zip(points.iter().skip(1));
            if *thickness > 1 && segments.clone().all(|(from, to)| from.x == to.x || from.y == to.y)
            {
                segments.for_each(|(&from, &to)| {
                    canvas.outline(Rect::holding(&[from, to]), *thickness > 3)
                });
            } else {
                canvas.stroke(points);
            }
        }
        Shape::Polygon { .. } if element.is(Flag::Faint) => {}
        Shape::Polygon { points } => {
            canvas.hide(points);
            canvas.stroke(&[points, &points[..points.len().min(1)]].concat());
        }
    }
}

/// Returns the words that did not fit, as a theme's or a translation's may not.
fn draw_content<'a>(canvas: &mut Canvas, element: &'a Element) -> Option<&'a Phrase> {
    let (area, mut cut_short) = (element.area, None);
    let (middle, mut row) = locate(area.centre());
    let centred = |canvas: &mut Canvas, row, text: &str| {
        canvas.write(middle - text.chars().count() as i32 / 2, row, text);
    };
    match (&element.text, element.icon) {
        (Some(caption), Some(_)) => {
            centred(canvas, row, &caption.to_string());
            row += 1;
        }
        (Some(words), None) => {
            let (left, top) = locate(area.top_left());
            let mut lines = wrap(words, area.width - 30);
            let room = (area.height / LINE_HEIGHT - 1).max(1) as usize;
            if lines.len() > room {
                lines.truncate(room);
                lines[room - 1].push('…');
                cut_short = Some(words);
            }
            (top + 1..).zip(lines).for_each(|(row, line)| canvas.write(left + 2, row, &line));
        }
        (None, Some(icon)) if element.glyph.is_empty() => {
            let room = (area.width / 10 - 1).max(3) as usize;
            centred(canvas, row, &icon.name.chars().take(room).collect::<String>());
        }
        (None, _) => {}
    }
    centred(canvas, row, &small_marks(&element.marks));
    let is_bare = area.height < CELL || element.shape == Shape::Disc && area.height == CELL;
    match &*element.glyph {
        "" => {}
        glyph if element.is(Flag::Wrong) => centred(canvas, row, &format!("!{glyph}")),
        glyph if element.is(Flag::Selected) && is_bare => {
            centred(canvas, row, &format!("[{glyph}]"))
        }
        glyph if element.shape == Shape::Disc && is_bare && area.width >= 28 => {
            centred(canvas, row, &format!("({glyph})"))
        }
        glyph => centred(canvas, row, glyph),
    }
    cut_short
}

/// Up to three pencil marks, raised so that they cannot be taken for an entry.
fn small_marks(marks: &str) -> String {
    let raise =
        |mark: char| mark.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    let mut raised: Vec<char> = marks.chars().map(|mark| raise(mark).unwrap_or(mark)).collect();
    if raised.len() > 3 {
        raised.splice(2.., ['⁺']);
    }
    raised.into_iter().collect()
}
