//! A scene as coloured text, and where each element lies in it.

use puzzlewright_engine::puzzles::render;
use puzzlewright_engine::puzzles::scene::{Colour, Element, Flag, Scene, Shape, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::gestures::stops;
use super::ui::Ui;

/// The characters that an element covers, with the picture's top left at the origin.
pub fn cells(element: &Element) -> Rect {
    let area = element.area;
    let [left, top, right, bottom] =
        [area.x / 10, area.y / 20, area.right() / 10, area.bottom() / 20]
            .map(|edge| edge.max(0) as u16);
    // Outlines are shared with the neighbours, so they belong to nobody.
    let has_outline =
        matches!(element.shape, Shape::Cell | Shape::Tile | Shape::Card) && area.height >= 40;
    let inset = u16::from(has_outline);
    Rect::new(
        left + inset,
        top + inset,
        (right - left).saturating_sub(inset).max(1),
        (bottom - top).saturating_sub(inset).max(1),
    )
}

/// The whole scene, and the row at which its picture begins.
pub fn paint(scene: &Scene, ui: &Ui) -> (Buffer, u16) {
    let scene = &ui.pending.drafted(scene);
    let (text, scene) = (render::text(scene), &*render::for_text(scene));
    let picture_row = text.lines().position(str::is_empty).map_or(0, |row| row as u16 + 1);
    let mut page = Buffer::with_lines(text.lines());
    let title = Rect::new(0, 0, page.area.width, 1);
    page.set_style(title, Modifier::BOLD);
    if let Some(palette) = scene.palette.as_ref().filter(|_| scene.banner.is_some()) {
        let band = Style::new().fg(rgb(palette.page)).bg(rgb(palette.banner));
        page.set_style(Rect { height: 2, ..title }, band);
    }
    for element in &scene.elements {
        let mut style =
            colour(element, scene).map_or(Style::new(), |colour| Style::new().fg(colour));
        if element.is(Flag::Given) {
            style = style.add_modifier(Modifier::BOLD);
        }
        if ui.focus.iter().chain(&ui.pending.held).any(|id| element.id == id) {
            style = style.fg(Color::Black).bg(Color::Yellow);
        }
        let mut area = cells(element);
        area.y += picture_row;
        // A line's area is mostly other things.
        if !matches!(element.shape, Shape::Line { .. } | Shape::Frame) {
            page.set_style(area, style);
        }
        if element.id == ui.cursor && matches!(element.shape, Shape::Ring { .. } | Shape::Frame) {
            page.set_style(Rect { height: 1, ..area }, Modifier::REVERSED);
        } else if element.id == ui.cursor {
            page.set_style(area, Modifier::REVERSED);
        }
    }
    (page, picture_row)
}

fn rgb(colour: Colour) -> Color {
    Color::from_u32(colour.0)
}

/// The terminal's own colours suit its background, so only a colour-blind palette replaces them.
fn colour(element: &Element, scene: &Scene) -> Option<Color> {
    let safe =
        scene.palette.as_ref().map(|it| it.swatch(element.tone)).filter(|it| it.pattern.is_some());
    match element.tone {
        _ if safe.is_some() => safe.map(|swatch| rgb(swatch.fill)),
        _ if element.is(Flag::Wrong) => Some(Color::LightRed),
        _ if element.is(Flag::Entered) => Some(Color::LightCyan),
        Tone::Paper | Tone::Ink | Tone::Sky => None,
        Tone::Muted | Tone::Metal => Some(Color::Gray),
        Tone::Wood | Tone::Gold => Some(Color::Yellow),
        Tone::Blue => Some(Color::LightBlue),
        Tone::Green => Some(Color::Green),
        Tone::Red => Some(Color::Red),
        Tone::Violet => Some(Color::Magenta),
    }
}

/// The smallest element at a position that can be played.
pub fn element_at(scene: &Scene, position: Position) -> Option<&Element> {
    let under = stops(scene).filter(|element| cells(element).contains(position));
    under.min_by_key(|element| cells(element).area())
}

/// The nearest element that can be played in a direction, or else the next in the list, so that
/// things with one centre can all be reached.
pub fn neighbour<'a>(
    scene: &'a Scene,
    from: &str,
    (across, down): (i32, i32),
) -> Option<&'a Element> {
    let centre = scene.element(from)?.area.centre();
    let live: Vec<&Element> = stops(scene).collect();
    let distance = |element: &&Element| {
        let (x, y) = (element.area.centre().x - centre.x, element.area.centre().y - centre.y);
        let ahead = x * across + y * down;
        (ahead > 0).then(|| ahead + 3 * (x * down + y * across).abs())
    };
    let nearest =
        live.iter().copied().filter(|element| distance(element).is_some()).min_by_key(distance);
    let at = live.iter().position(|element| element.id == from)? as i32;
    nearest.or(live.get((at + across + down).rem_euclid(live.len() as i32) as usize).copied())
}
