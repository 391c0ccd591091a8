//! A map beside the padlock, with an arrow for each note, so that the rings can be seen.

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::fragment::Fragment;

const LETTER_RADIUS: i32 = 18;
const MOST_RADIUS: i32 = 72;
/// Half the size of an arrow's head.
const HEAD: i32 = 8;

/// Draws it left of the lock's `body`.
pub fn draw<'a>(
    scene: &mut Scene,
    body: Rect,
    dials: usize,
    ties: impl Iterator<Item = (&'a Fragment, Tone)>,
) {
    let radius = (body.x / 2 - LETTER_RADIUS - 2).clamp(LETTER_RADIUS, MOST_RADIUS);
    let centre = Point::new((body.x / 2).max(2 * LETTER_RADIUS), body.bottom() / 2);
    let turns = |dial: usize| (dial as f64 - 0.5) / dials as f64;
    let spot = |dial: usize| centre.polar(radius, turns(dial));
    for (note, tone) in ties {
        let [to, from, _] = note.dials.map(usize::from);
        // A chord runs at right angles to the spoke through its middle.
        let way = (turns(from) + turns(to)) / 2.0 + if from < to { 0.25 } else { -0.25 };
        let start = spot(from).polar(HEAD / 2, way + 0.25);
        let tip = spot(to).polar(HEAD / 2, way + 0.25).polar(-LETTER_RADIUS, way);
        let neck = tip.polar(-2 * HEAD, way);
        let name = note.place().icon.name;
        scene.stroke(format_args!("{name}-arrow"), "arrow", [start, neck], 5, tone);
        let head = vec![tip, neck.polar(HEAD, way + 0.25), neck.polar(HEAD, way - 0.25)];
        scene.add(Element::polygon(format!("{name}-head"), "arrow", head, ORNAMENT).tone(tone));
    }
    for dial in 0..dials {
        let (id, area) = (format!("map{dial}"), Rect::around(spot(dial), LETTER_RADIUS));
        scene.add(Element::new(id, "badge", area, Shape::Disc, ORNAMENT).glyph(letter(dial)));
    }
}
