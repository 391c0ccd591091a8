//! Draws a scene with Unicode characters.

use super::canvas::{Canvas, locate};
use super::wrap;
use crate::Phrase;
use crate::scene::{Element, Flag, Point, Scene, Shape, Tone};

const PROSE_WIDTH: i32 = 760;

/// The scene with its title, goal and notes, for a terminal or a log.
pub fn text(scene: &Scene) -> String {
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
        lines.push(
            scene.actions.iter().map(|action| format!("[ {} ] ", scene.caption(action))).collect(),
        );
    }
    lines.extend(cut_short.into_iter().chain(&scene.notes).flat_map(prose));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn draw_shape(canvas: &mut Canvas, element: &Element) {
    let area = element.area;
    let circle = |radius: i32| -> Vec<Point> {
        (0..=48).map(|step| area.centre().polar(radius, f64::from(step) / 48.0)).collect()
    };
    match &element.shape {
        Shape::None => {}
        // Too small for an outline around its glyph.
        Shape::Cell | Shape::Tile | Shape::Disc
            if area.height < 40 && !element.glyph.is_empty() => {}
        Shape::Cell | Shape::Tile | Shape::Card => canvas.outline(area, element.is(Flag::Selected)),
        Shape::Frame => canvas.outline(area, true),
        Shape::Block if matches!(element.tone, Tone::Paper | Tone::Sky) => {}
        Shape::Block => canvas.fill(area, if element.tone == Tone::Ink { '█' } else { '▒' }),
        Shape::Disc if area.height < 12 => canvas.dot(area.centre()),
        Shape::Disc | Shape::Ring { .. } => canvas.stroke(&circle(area.width.min(area.height) / 2)),
        Shape::Line { points, .. } if element.is(Flag::Faint) => {
            points.iter().for_each(|&point| canvas.dot(point));
        }
        Shape::Line { points, .. } => canvas.stroke(points),
        Shape::Polygon { points } => {
            canvas.stroke(&[points, &points[..points.len().min(1)]].concat())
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
            let (left, top) = locate(Point::new(area.x, area.y));
            let (mut lines, room) =
                (wrap(words, area.width - 30), (area.height / 20 - 1).max(1) as usize);
            if lines.len() > room {
                lines.truncate(room);
                lines[room - 1].push('…');
                cut_short = Some(words);
            }
            for (row, line) in (top + 1..).zip(lines) {
                canvas.write(left + 2, row, &line);
            }
        }
        (None, Some(icon)) if element.glyph.is_empty() => {
            centred(
                canvas,
                row,
                &icon.name.chars().take((area.width / 10 - 1).max(1) as usize).collect::<String>(),
            );
        }
        (None, _) => {}
    }
    centred(canvas, row, &small_marks(&element.marks));
    match &*element.glyph {
        "" => {}
        glyph if element.is(Flag::Wrong) => centred(canvas, row, &format!("!{glyph}")),
        glyph if element.is(Flag::Selected) && area.height < 40 => {
            centred(canvas, row, &format!("[{glyph}]"))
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
