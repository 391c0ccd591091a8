//! Rings within rings, with a plate that says which drags which.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Drag, Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::turns_of;
use super::{Link, RotationLock, State};

const HUB_RADIUS: i32 = 40;
const RING_WIDTH: i32 = 36;
const POINTER_HEIGHT: i32 = 22;

/// A lock in play. Rings are counted from 0, outermost first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The positions of each ring.
    pub notches: u8,
    /// By ring: how many notches clockwise of the top its mark is.
    pub marks: Vec<u8>,
    /// Which rings drag which.
    pub links: Vec<Link>,
    /// Whether it has been opened.
    pub is_open: bool,
}

pub fn ring_id(ring: u8) -> String {
    format!("ring{}", letter(ring))
}

pub fn plate_id(ring: u8) -> String {
    format!("plate{}", letter(ring))
}

impl View for RotationLock {
    type Board = Board;

    fn board(&self, &State { marks, is_open }: &State) -> Board {
        Board { notches: self.notches, marks: marks.to_vec(), links: self.links.to_vec(), is_open }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "rotation-lock.goal",
            "Turn the rings until every letter is under the pointer, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("rotation-lock.title", "Rotation lock"), goal);
        let radius = HUB_RADIUS + RING_WIDTH * i32::from(self.rings().end);
        let face = Rect::new(0, POINTER_HEIGHT, 2 * radius, 2 * radius);
        for (ring, &mark) in self.rings().zip(&state.marks) {
            self.draw_ring(&mut scene, ring, mark, face.inset(RING_WIDTH * i32::from(ring)));
        }
        let hub = Rect::around(face.centre(), HUB_RADIUS - 3);
        scene.paint("hub", "hub", hub, Shape::Disc, Tone::Ink);
        let tip = [(-12, 0), (12, 0), (0, face.y - 3)].map(|(x, y)| Point::new(radius + x, y));
        let label = Phrase::new("rotation-lock.pointer", "the pointer, at the top");
        scene.add(Element::polygon("pointer", "pointer", tip.into(), label).tone(Tone::Red));

        let mut corner = scene.next_row(12);
        for ring in self.rings().filter(|&ring| self.moved_by(ring).count() > 1) {
            let links = self.links.iter().filter(|link| link.driver == ring).map(describe);
            let words = Phrase::new("rotation-lock.plate", "{ring} drags {links}.");
            let words = words.with("ring", letter(ring)).with_list("links", links);
            let plate = Element::card(plate_id(ring), "plate", corner, face.width.max(400), words);
            corner.y = plate.area.bottom();
            scene.add(plate);
        }
        scene.actions.push("submit".into());
        let rule = Phrase::new(
            "rotation-lock.rule",
            "Each of a ring's {notches} notches is a move, and right is clockwise. Only a ring turned by hand drags others.",
        );
        scene.notes.push(rule.with("notches", self.notches));
        scene.notes.extend((self.marks.len() <= 3).then_some(Phrase::new(
            "rotation-lock.example",
            "For example, if A drags B, bring A home first. Then B can be turned without upsetting A.",
        )));
        scene
    }
}

impl RotationLock {
    fn draw_ring(&self, scene: &mut Scene, ring: u8, mark: u8, area: Rect) {
        let (name, shape) = (letter(ring), Shape::Ring { thickness: RING_WIDTH - 2 });
        let label = Phrase::new(
            "rotation-lock.ring",
            "ring {ring}, its mark {notches} {notches:notch|notches} right of the top",
        );
        let label = label.with("ring", name).with("notches", mark);
        let band =
            Element::new(ring_id(ring), "ring", area, shape, label).offer_all(turns_of(ring));
        scene.add(band.tone(if ring.is_multiple_of(2) { Tone::Metal } else { Tone::Wood }));

        let [clockwise, anticlockwise] = turns_of(ring).map(|turn| turn.to_string());
        scene.adjust(ring_id(ring), Drag::Turn { notches: self.notches, clockwise, anticlockwise });
        let disc = |id: String, role, notch: u8, radius| {
            let turns = f64::from(notch) / f64::from(self.notches);
            let centre = area.centre().polar((area.width - RING_WIDTH) / 2 + 1, turns);
            Element::new(id, role, Rect::around(centre, radius), Shape::Disc, ORNAMENT)
                .owner(ring_id(ring))
        };
        for notch in (0..self.notches).filter(|&notch| notch != mark) {
            let dot = disc(format!("notch{name}{notch}"), "notch", notch, 2);
            scene.add(dot.tone(Tone::Ink).flag(Flag::Faint, true));
        }
        let stud = disc(format!("mark{name}"), "mark", mark, 15).flag(Flag::Done, mark == 0);
        scene.add(stud.glyph(name).tone(if mark == 0 { Tone::Green } else { Tone::Gold }));
    }
}

fn describe(link: &Link) -> Phrase {
    let words = match link.notches {
        1 => Phrase::new("rotation-lock.with", "{ring} the same way"),
        -1 => Phrase::new("rotation-lock.against", "{ring} the other way"),
        2.. => Phrase::new("rotation-lock.with-faster", "{ring} by {notches} notches the same way"),
        _ => {
            Phrase::new("rotation-lock.against-faster", "{ring} by {notches} notches the other way")
        }
    };
    words.with("ring", letter(link.follower)).with("notches", link.notches.abs())
}
