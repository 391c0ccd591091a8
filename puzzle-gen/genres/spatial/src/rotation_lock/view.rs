//! Rings within rings, with a plate that says which drags which.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;

use super::rules::{Action, State};
use super::{Link, RotationLock};

const HUB_RADIUS: i32 = 40;
const RING_WIDTH: i32 = 28;
const POINTER_HEIGHT: i32 = 22;

pub fn ring_id(ring: u8) -> String {
    format!("ring{}", letter(ring))
}

pub fn plate_id(ring: u8) -> String {
    format!("plate{}", letter(ring))
}

impl View for RotationLock {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "rotation-lock.goal",
            "Turn the rings until every letter is under the pointer, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("rotation-lock.title", "Rotation lock"), goal);
        let radius = HUB_RADIUS + RING_WIDTH * i32::from(self.rings().end);
        let centre = Point::new(radius, radius + POINTER_HEIGHT);

        for (ring, &mark) in self.rings().zip(&state.marks) {
            self.add_ring(
                &mut scene,
                ring,
                mark,
                Rect::around(centre, radius - RING_WIDTH * i32::from(ring)),
            );
        }
        let hub =
            Element::new("hub", "hub", Rect::around(centre, HUB_RADIUS - 3), Shape::Disc, ORNAMENT);
        scene.add(hub.tone(Tone::Ink));
        let tip =
            [(-12, 0), (12, 0), (0, POINTER_HEIGHT - 3)].map(|(x, y)| Point::new(centre.x + x, y));
        let label = Phrase::new("rotation-lock.pointer", "the pointer, at the top");
        scene.add(Element::polygon("pointer", "pointer", tip.into(), label).tone(Tone::Red));

        let mut corner = Point::new((2 * radius + 30) / 10 * 10, 20);
        for ring in self.rings() {
            let links: Vec<_> =
                self.links.iter().filter(|link| link.driver == ring).map(describe).collect();
            if !links.is_empty() {
                let words = Phrase::new("rotation-lock.plate", "{ring} drags {links}.")
                    .with("ring", letter(ring));
                let plate = Element::card(
                    plate_id(ring),
                    "plate",
                    corner,
                    300,
                    words.with_list("links", links),
                );
                corner.y = plate.area.bottom();
                scene.add(plate);
            }
        }
        scene.actions.push("submit".into());
        let rule = Phrase::new(
            "rotation-lock.rule",
            "Each ring has {notches} notches, and right is clockwise. Only a ring turned by hand drags others.",
        );
        scene.notes.push(rule.with("notches", self.notches));
        scene
    }
}

impl RotationLock {
    fn add_ring(&self, scene: &mut Scene, ring: u8, mark: u8, area: Rect) {
        let label = Phrase::new(
            "rotation-lock.ring",
            "ring {ring}, its mark {notches} {notches:notch|notches} right of the top",
        );
        let label = label.with("ring", letter(ring)).with("notches", mark);
        let band = Element::new(
            ring_id(ring),
            "ring",
            area,
            Shape::Ring { thickness: RING_WIDTH - 2 },
            label,
        );
        let turns = [true, false].map(|clockwise| Action::Turn { ring, clockwise });
        scene.add(
            band.tone(if ring.is_multiple_of(2) { Tone::Metal } else { Tone::Wood })
                .offer_all(turns),
        );

        let middle = (area.width - RING_WIDTH) / 2 + 1;
        let at =
            |notch: u8| area.centre().polar(middle, f64::from(notch) / f64::from(self.notches));
        for notch in (0..self.notches).filter(|&notch| notch != mark) {
            let id = format_args!("notch{}{notch}", letter(ring));
            scene.add(
                Element::new(id, "notch", Rect::around(at(notch), 2), Shape::Disc, ORNAMENT)
                    .tone(Tone::Ink)
                    .flag(Flag::Faint, true),
            );
        }
        let id = format_args!("mark{}", letter(ring));
        let stud = Element::new(id, "mark", Rect::around(at(mark), 12), Shape::Disc, ORNAMENT)
            .glyph(letter(ring));
        scene.add(
            stud.tone(if mark == 0 { Tone::Green } else { Tone::Gold }).flag(Flag::Done, mark == 0),
        );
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
