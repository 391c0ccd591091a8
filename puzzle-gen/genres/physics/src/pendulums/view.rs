//! The pendulums on their beam, each with its gates, its timetable and its dials.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::rules::settings;
use super::swing::{Dials, cord_used, length};
use super::{Gate, Pendulums};

const BAY: i32 = 204;
const BEAM: i32 = 24;
const TABLE: i32 = 216;
/// How far a bob swings to either side, in turns.
const REACH: f64 = 0.075;

fn pivot(pendulum: usize) -> Point {
    Point::new(BAY * pendulum as i32 + BAY / 2, BEAM)
}

/// Where a bob hangs at this displacement.
pub fn bob(pendulum: usize, dials: Dials, displacement: f64) -> Point {
    pivot(pendulum).polar(94 + 3 * i32::from(length(dials)) / 2, 0.5 - REACH * displacement)
}

pub const fn gate_name(gate: Gate) -> Phrase {
    match gate {
        Gate::Left => Phrase::new("pendulums.left", "left"),
        Gate::Middle => Phrase::new("pendulums.middle", "middle"),
        Gate::Right => Phrase::new("pendulums.right", "right"),
    }
}

impl Show for Pendulums {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "pendulums.goal",
            "Set each pendulum so that its bob swings into the named gate on each bell's beat.",
        );
        let mut scene = Scene::new(Phrase::new("pendulums.title", "Pendulums"), goal);
        scene.notes.push(Phrase::new("pendulums.law", "A bob is let go on the left, and goes middle, right, middle, left. Each of these legs takes √length beats: 2 for length 4, 3 for length 9, and so on."));
        scene.notes.push(match self.has_timers {
            true => Phrase::new(
                "pendulums.timers",
                "The upper dial is the length, and the lower is the beat of release.",
            ),
            false => Phrase::new(
                "pendulums.no-timers",
                "The dial is the length. The bob is let go on beat 0.",
            ),
        });
        scene.notes.extend(self.cord.map(|cord| {
            let words = Phrase::new("pendulums.cord", "One cord runs through them all: the lengths must add up to {cord}. They now make {used}.");
            words.with("cord", cord).with("used", cord_used(&settings(sheet)))
        }));
        let beam = Rect::new(0, 8, BAY * self.gates.len() as i32, BEAM - 8);
        scene.paint("beam", "beam", beam, Shape::Block, Tone::Wood);
        for (pendulum, &dials) in settings(sheet).iter().enumerate() {
            self.draw_pendulum(&mut scene, pendulum, dials);
            self.draw_controls(&mut scene, pendulum, dials);
        }
        scene
    }
}

impl Pendulums {
    /// What each bell asks of a pendulum, and whether that is a gate.
    fn timetable(&self, pendulum: usize) -> impl Iterator<Item = (Phrase, bool)> {
        self.bells.iter().zip(self.gates[pendulum]).map(|(&beat, gate)| {
            let words = match gate {
                Some(gate) => Phrase::new("pendulums.due", "beat {beat}: {gate}")
                    .with("gate", gate_name(gate)),
                None => Phrase::new("pendulums.free", "beat {beat}: free"),
            };
            (words.with("beat", beat), gate.is_some())
        })
    }

    fn draw_pendulum(&self, scene: &mut Scene, pendulum: usize, dials: Dials) {
        let name = letter(pendulum);
        let label = Phrase::new(
            "pendulums.bob",
            "pendulum {name}, of length {length}, let go on beat {beat}; its timetable is {gates}",
        )
        .with("name", name)
        .with("length", length(dials))
        .with("beat", dials[1])
        .with_list("gates", self.timetable(pendulum).map(|(words, _)| words));
        let arc = (-4..=4).map(|step| bob(pendulum, dials, f64::from(step) / 4.0));
        let element = Element::line(format_args!("arc{name}"), "arc", arc.collect(), 2, ORNAMENT);
        scene.add(element.tone(Tone::Metal).flag(Flag::Faint, true));
        for gate in Gate::ALL.into_iter().filter(|&gate| self.gates[pendulum].contains(&Some(gate)))
        {
            let area = Rect::around(bob(pendulum, dials, gate.displacement()), 17);
            let id = format_args!("gate{name}{}", gate as u8);
            scene.paint(id, "gate", area, Shape::Ring { thickness: 4 }, Tone::Green);
        }
        let held = bob(pendulum, dials, -1.0);
        scene.stroke(format_args!("cord{name}"), "cord", [pivot(pendulum), held], 2, Tone::Ink);
        let id = format_args!("bob{name}");
        let bob = Element::new(id, "bob", Rect::around(held, 12), Shape::Disc, label);
        scene.add(bob.glyph(name).tone(Tone::Gold));
    }

    fn draw_controls(&self, scene: &mut Scene, pendulum: usize, dials: Dials) {
        let (name, left) = (letter(pendulum), BAY * pendulum as i32 + 6);
        for (bell, (words, has_gate)) in (0..).zip(self.timetable(pendulum)) {
            let id = format_args!("bell{name}{}", bell + 1);
            let corner = Point::new(left, TABLE + 40 * bell);
            let card = Element::card(id, "bell", corner, BAY - 12, words);
            scene.add(card.ornament().tone(if has_gate { Tone::Sky } else { Tone::Muted }));
        }
        for (dial, positions) in
            self.positions().into_iter().enumerate().filter(|&(_, positions)| positions > 1)
        {
            let top = TABLE + 40 * self.bells.len() as i32 + 8 + 34 * dial as i32;
            let width = (BAY - 12) / i32::from(positions);
            for to in 0..positions {
                let (number, is_set) = ([length([to, 0]), to][dial], dials[dial] == to);
                let slot = 2 * pendulum + dial;
                let label = [
                    Phrase::new("pendulums.length", "length {number} for {name}"),
                    Phrase::new("pendulums.release", "release on beat {number} for {name}"),
                ];
                let area = Rect::new(left + width * i32::from(to), top, width, 26);
                let id = format_args!("{}{number}", self.name(slot));
                let label = label[dial].clone().with("number", number).with("name", name);
                let notch = Element::new(id, "notch", area, Shape::Cell, label);
                let notch = notch
                    .ornament()
                    .glyph(number)
                    .tone(if is_set { Tone::Blue } else { Tone::Paper })
                    .flag(Flag::Selected, is_set);
                scene.add(notch.offer_all(self.action(Move::Enter(slot, to)).filter(|_| !is_set)));
            }
        }
    }
}
