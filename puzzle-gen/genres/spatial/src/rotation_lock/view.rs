//! Rings within rings, under arms whose pins show which rings they turn.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Drag, Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::clues::Clue;
use super::rules::turns_of;
use super::{Action, Link, RotationLock, State};

const HUB_RADIUS: i32 = 48;
const RING_WIDTH: i32 = 30;
/// Room around the rings for the bolt and the arms' buttons.
const MARGIN: i32 = 50;
/// Of each ring and its own arm. Green is kept for a slot that is home.
const TONES: [Tone; 6] = [Tone::Blue, Tone::Gold, Tone::Red, Tone::Metal, Tone::Violet, Tone::Wood];

/// A lock in play. Rings are counted from 0, outermost first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The positions of each ring.
    pub notches: u8,
    /// By ring: how many notches clockwise of the top its slot is.
    pub marks: Vec<u8>,
    /// Which rings each arm is pinned to, besides its own.
    pub links: Vec<Link>,
    /// Whether it has been opened.
    pub is_open: bool,
    /// By arm: whether the player has ticked it off.
    pub ticked: Vec<bool>,
}

pub fn ring_id(ring: u8) -> String {
    format!("ring{}", letter(ring))
}

pub fn slot_id(ring: u8) -> String {
    format!("mark{}", ring + 1)
}

/// The disc that bears an arm's letter. Lighting the whole arm would hide its pins.
pub fn cap_id(arm: u8) -> String {
    format!("arm{}-name", letter(arm))
}

impl View for RotationLock {
    type Board = Board;

    fn board(&self, &State { marks, is_open, ticked }: &State) -> Board {
        let ticked = self.rings().map(|arm| ticked >> arm & 1 == 1).collect();
        Board {
            notches: self.notches,
            marks: marks.to_vec(),
            links: self.links.to_vec(),
            is_open,
            ticked,
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new("rotation-lock.goal", "Line every numbered slot up under the bolt.");
        let mut scene = Scene::new(Phrase::new("rotation-lock.title", "Rotation lock"), goal);
        let (centre, rim) = (self.centre(), self.rim());
        scene.paint("door", "door", Rect::around(centre, rim + MARGIN), Shape::None, Tone::Paper);
        self.rings()
            .zip(state.marks)
            .for_each(|(ring, mark)| self.draw_ring(&mut scene, ring, mark));
        for aside in [-14, 14] {
            let edge = [HUB_RADIUS - 6, rim].map(|out| self.point(0.0, out, aside));
            scene.stroke(format_args!("channel{aside:+}"), "ruling", edge, 2, Tone::Ink);
        }
        let hub_tone = if state.is_open { Tone::Gold } else { Tone::Ink };
        scene.disc("hub", "hub", centre, HUB_RADIUS - 2, hub_tone);
        self.rings().for_each(|arm| self.draw_arm(&mut scene, arm, state.ticked >> arm & 1 == 1));

        let tip = if state.is_open { 0 } else { rim + 2 };
        let corners = [(rim + 40, -9), (rim + 40, 9), (tip + 14, 9), (tip, 0), (tip + 14, -9)];
        let corners = corners.map(|(out, aside)| self.point(0.0, out, aside)).into();
        let label = Phrase::new("rotation-lock.pointer", "the bolt, at the top");
        scene.add(Element::polygon("pointer", "pointer", corners, label).tone(Tone::Ink));

        scene.actions.extend(self.needs_submit.then(|| "submit".into()));
        scene.notes.push(Phrase::new(
            "rotation-lock.rule",
            "Arms turn the rings they pin. Dragging a ring works the arm of its colour. Press a finished arm's letter to dim it.",
        ));
        scene.notes.extend(self.links.iter().any(|link| link.notches < 0).then_some(Phrase::new(
            "rotation-lock.rule.minus",
            "A black pin turns its ring the opposite way.",
        )));
        scene.notes.extend(self.links.iter().any(|link| link.notches.abs() > 1).then_some(
            Phrase::new(
                "rotation-lock.rule.numbered",
                "A pin marked ×2 or ×3 turns it that many notches.",
            ),
        ));
        let is_plain = self.clues().iter().all(|it| matches!(it.1, Clue::Alone(_)));
        // Harder locks have a trick, which is for the player to find or a hint to teach.
        scene.notes.extend(is_plain.then_some(Phrase::new(
            "rotation-lock.example",
            "For example, a ring with just one pin can be moved by no other arm, so bring it home first.",
        )));
        scene
    }
}

impl RotationLock {
    /// The radius of the outermost ring.
    fn rim(&self) -> i32 {
        HUB_RADIUS + RING_WIDTH * i32::from(self.rings().end)
    }

    /// The radius of the middle of a ring's band.
    fn track(&self, ring: u8) -> i32 {
        self.rim() - RING_WIDTH * i32::from(ring) - RING_WIDTH / 2
    }

    fn centre(&self) -> Point {
        Point::new(self.rim() + MARGIN, self.rim() + MARGIN)
    }

    /// The point that is `out` along the spoke at `turns`, and `aside` of it, clockwise.
    fn point(&self, turns: f64, out: i32, aside: i32) -> Point {
        self.centre().facing(turns, out, aside)
    }

    fn draw_ring(&self, scene: &mut Scene, ring: u8, mark: u8) {
        let (id, name, track) = (ring_id(ring), ring + 1, self.track(ring));
        // A host's own buttons turn the ring in hand, so its label must say which arm they work.
        let label = Phrase::new(
            "rotation-lock.ring",
            "ring {ring} (arm {arm}), its slot {notches} of {all} notches clockwise of the top",
        );
        let label = label.with("ring", name).with("arm", letter(ring));
        let label = label.with("notches", mark).with("all", self.notches);
        let area = Rect::around(self.centre(), track + RING_WIDTH / 2);
        let band = Element::new(&id, "ring", area, Shape::Ring { thickness: RING_WIDTH }, label);
        scene.add(band.tone(tone_of(ring)).offer_all(turns_of(ring)));
        let [clockwise, anticlockwise] = turns_of(ring).map(|turn| turn.to_string());
        scene.adjust(&id, Drag::Turn { notches: self.notches, clockwise, anticlockwise });

        let at = |notch: u8, out, aside| {
            self.point(f64::from(notch) / f64::from(self.notches), track + out, aside)
        };
        for notch in (0..self.notches).filter(|&notch| notch != mark) {
            let at = at(notch, 0, 0);
            let dot = Element::disc(format!("notch{name}-{notch}"), "notch", at, 2, ORNAMENT);
            scene.add(dot.tone(Tone::Ink).flag(Flag::Faint, true).owner(&id));
        }
        let corners = [(-15, -12), (15, -12), (15, 12), (-15, 12)];
        let corners = corners.map(|(out, aside)| at(mark, out, aside)).into();
        let (area, shape) = (Rect::around(at(mark, 0, 0), 16), Shape::Polygon { points: corners });
        let slot = Element::new(slot_id(ring), "mark", area, shape, ORNAMENT).glyph(name);
        let tone = if mark == 0 { Tone::Green } else { Tone::Paper };
        scene.add(slot.tone(tone).flag(Flag::Done, mark == 0).owner(&id));
    }

    /// Arms lie between the notches, where they hide no slot.
    fn draw_arm(&self, scene: &mut Scene, arm: u8, is_ticked: bool) {
        let first = scene.elements.len();
        let (name, tone, arms) = (letter(arm), tone_of(arm), self.rings().end);
        let id = format!("arm{name}");
        let gaps = self.notches * arms.div_ceil(self.notches);
        let turns = (f64::from((2 * arm + 1) * gaps / (2 * arms)) + 0.5) / f64::from(gaps);
        let at = |out, aside| self.point(turns, out, aside);
        let innermost = self.moved_by(arm).map(|(ring, _)| ring).max().unwrap_or(arm);
        let end = self.rim() + 24;

        let label = Phrase::new("rotation-lock.arm", "arm {arm}, which turns {rings}");
        let label = label.with("arm", name).with_list("rings", self.moved_by(arm).map(describe));
        let rod = vec![at(self.track(innermost), 0), at(end, 0)];
        scene.add(Element::line(&id, "arm", rod, 5, label).tone(tone));
        for (nth, (ring, ratio)) in self.moved_by(arm).enumerate() {
            let radius = 6 + 3 * ratio.abs().min(2);
            let pin =
                Element::badge(format_args!("{id}-pin{nth}"), at(self.track(ring), 0), radius);
            let pin = pin.tone(if ratio < 0 { Tone::Ink } else { Tone::Paper });
            scene.add(match ratio {
                1 => pin,
                -1 => pin.glyph('−'),
                _ => pin.glyph(format!("×{}", ratio.abs())),
            });
        }

        let [right, left] = turns_of(arm);
        let buttons = [
            (left, -38, '↺', Phrase::new("rotation-lock.button.left", "arm {arm}, anticlockwise")),
            (right, 38, '↻', Phrase::new("rotation-lock.button.right", "arm {arm}, clockwise")),
        ];
        scene.stroke(format!("{id}-bar"), "arm", [at(end, -38), at(end, 38)], 5, tone);
        for (turn, aside, sign, label) in buttons {
            let (id, area) = (format!("{id}-button{aside:+}"), Rect::around(at(end, aside), 19));
            let button = Element::new(id, "button", area, Shape::Disc, label.with("arm", name));
            scene.add(button.glyph(sign).tone(tone).ornament().offer(turn));
        }
        for part in scene.elements.split_off(first) {
            scene.add(part.flag(Flag::Faint, is_ticked));
        }
        let label = match is_ticked {
            true => Phrase::new("rotation-lock.ticked", "arm {arm}, ticked off"),
            false => Phrase::new("rotation-lock.unticked", "arm {arm}, not ticked off"),
        };
        let cap = Element::disc(cap_id(arm), "button", at(end, 0), 19, label.with("arm", name));
        let tone = if is_ticked { Tone::Muted } else { tone };
        scene.add(cap.glyph(name).tone(tone).offer(Action::Tick(Letter(arm))));
    }
}

fn tone_of(ring: u8) -> Tone {
    TONES[usize::from(ring) % TONES.len()]
}

fn describe((ring, ratio): (u8, i32)) -> Phrase {
    let words = match ratio {
        1 => Phrase::new("rotation-lock.with", "{ring}"),
        -1 => Phrase::new("rotation-lock.against", "{ring} the other way"),
        2.. => Phrase::new("rotation-lock.with-faster", "{ring} by {notches} notches"),
        _ => {
            Phrase::new("rotation-lock.against-faster", "{ring} by {notches} notches the other way")
        }
    };
    words.with("ring", ring + 1).with("notches", ratio.abs())
}
