//! The pendulums on their beam, and under each the trail that it would leave, beat by beat.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Move, caption};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Drag, Effect, Element, Flag, Point, Rect, Scene, Shape, Stop, Tone};

use super::swing::{Dials, LENGTHS, Swing, cord_used, length};
use super::{Chart, Gate, Ring};
use crate::pendulums::{TITLE, TONES, bob_id};

const MARGIN: i32 = 28;
const BAY: i32 = 96;
const BEAM: i32 = 16;
/// How far a bob swings to either side.
const REACH: i32 = 27;
const BOB_RADIUS: i32 = 20;
const CHART_TOP: i32 = 206;
const CHART_HEIGHT: i32 = 400;
/// The points that are drawn for each beat of a trail or a swing.
const SMOOTHNESS: u16 = 3;

fn pivot(bob: usize) -> Point {
    Point::new(MARGIN + BAY * bob as i32 + BAY / 2, BEAM)
}

/// Where a bob is held before it starts.
fn held(bob: usize, dial: u8) -> Point {
    Point::new(pivot(bob).x - REACH, BEAM + 40 + 23 * i32::from(dial))
}

/// The times at which a swing is drawn, from beat 0 to the last.
fn moments(last_beat: u8) -> impl Iterator<Item = f64> {
    (0..=SMOOTHNESS * u16::from(last_beat)).map(|step| f64::from(step) / f64::from(SMOOTHNESS))
}

pub fn swinging(bob: usize, dials @ [dial, _]: Dials, last_beat: u8) -> Effect {
    let swing = Swing::of(dials);
    let lean = libm::atan2(REACH.into(), (held(bob, dial).y - BEAM).into()).to_degrees();
    let degrees = moments(last_beat).map(|time| (-lean * (1.0 + swing.displacement(time))) as i32);
    let (element, beats) = (bob_id(bob), last_beat.into());
    Effect::Swing { element, pivot: pivot(bob), degrees: degrees.collect(), beats }
}

impl Chart {
    pub(in super::super) fn scene(&self, settings: &[Dials]) -> Scene {
        let goal = Phrase::new(
            "pendulums.goal",
            "Drag the bobs until each trail passes through its rings, then swing.",
        );
        let mut scene = Scene::new(TITLE, goal);
        scene.notes.extend(self.rules(settings));
        let width = BAY * self.gates.len() as i32;
        scene.paint("beam", "beam", Rect::new(MARGIN, 0, width, BEAM), Shape::Block, Tone::Wood);
        self.draw_chart(&mut scene, width);
        for (bob, &dials) in settings.iter().enumerate() {
            self.draw_trail(&mut scene, bob, Swing::of(dials));
            self.draw_bob(&mut scene, bob, dials);
        }
        scene
    }

    fn rules(&self, settings: &[Dials]) -> impl Iterator<Item = Phrase> {
        let release = self.has_timers.then_some(Phrase::new(
            "pendulums.timer-rule",
            "Drag a timer down to start its bob later.",
        ));
        let cord = self.cord.map(|cord| {
            let words = Phrase::new(
                "pendulums.cord",
                "The lengths must add up to {cord}, and now make {used}.",
            );
            words.with("cord", cord).with("used", cord_used(settings))
        });
        let law = Phrase::new(
            "pendulums.lengths",
            "From a side to the middle, length 4 takes 2 beats, length 9 takes 3, and so on.",
        );
        [Some(law), release, cord].into_iter().flatten()
    }

    /// Where the chart has a bob at this displacement and time.
    fn plot(&self, bob: usize, displacement: f64, time: f64) -> Point {
        let pitch = (CHART_HEIGHT / i32::from(self.last_beat())).clamp(1, 20);
        let along = |share: f64, of: i32| libm::round(share * f64::from(of)) as i32;
        Point::new(pivot(bob).x + along(displacement, REACH), CHART_TOP + along(time, pitch))
    }

    fn draw_chart(&self, scene: &mut Scene, width: i32) {
        let y = |beat: u8| self.plot(0, 0.0, beat.into()).y;
        let paper = Rect::new(MARGIN, y(0) - 14, width, y(self.last_beat()) - y(0) + 34);
        let label = Phrase::new(
            "pendulums.chart",
            "a chart of where each bob is, with the beats running down it",
        );
        scene.add(Element::new("chart", "chart", paper, Shape::Block, label));
        let stride = if self.last_beat() > 40 { 10 } else { 2 };
        for beat in (0..=self.last_beat()).step_by(stride / 2) {
            let ends = [MARGIN, paper.right()].map(|x| Point::new(x, y(beat)));
            scene.stroke(format_args!("line{beat}"), "ruling", ends, 1, Tone::Muted);
            if usize::from(beat) % stride == 0 {
                let area = Rect::new(0, y(beat) - 5, 24, 10);
                scene.add(Element::ruler(format_args!("beat{beat}"), area, beat));
            }
        }
        for bob in 0..self.gates.len() {
            let ends = [paper.y, paper.bottom()].map(|y| Point { y, ..pivot(bob) });
            scene.stroke(format_args!("middle{}", letter(bob)), "ruling", ends, 1, Tone::Metal);
        }
    }

    fn draw_trail(&self, scene: &mut Scene, bob: usize, swing: Swing) {
        let name = letter(bob);
        let start = swing.start;
        let times = moments(self.last_beat()).filter(|&time| time >= start.into());
        let points: Vec<Point> =
            times.map(|it| self.plot(bob, swing.displacement(it), it)).collect();
        if !points.is_empty() {
            let label = Phrase::new(
                "pendulums.trail",
                "the trail of {name}, which leaves the left on beat {start}",
            );
            let label = label.with("name", name).with("start", start);
            let trail = Element::line(format_args!("trail{name}"), "trail", points, 3, label);
            scene.add(trail.tone(TONES[bob % TONES.len()]));
        }
        for (number, ring @ Ring { beat, gate }) in (1..).zip(self.rings(bob)) {
            let is_met = swing.passes(ring);
            let label = match is_met {
                true => Phrase::new(
                    "pendulums.ring.met",
                    "a ring for {name} at the {gate} on beat {beat}, met",
                ),
                false => {
                    Phrase::new("pendulums.ring", "a ring for {name} at the {gate} on beat {beat}")
                }
            };
            let label = label.with("name", name).with("gate", gate_name(gate)).with("beat", beat);
            let centre = self.plot(bob, f64::from(gate as u8) - 1.0, beat.into());
            let ring = Element::disc(format_args!("ring{name}{number}"), "gate", centre, 12, label);
            scene.add(match is_met {
                true => ring.glyph('✓').tone(Tone::Green).flag(Flag::Done, true),
                false => ring.glyph(beat).tone(Tone::Gold),
            });
        }
    }

    fn draw_bob(&self, scene: &mut Scene, bob: usize, dials @ [dial, now]: Dials) {
        let (name, id, centre) = (letter(bob), bob_id(bob), held(bob, dial));
        let cord = Element::stroke(format_args!("cord{name}"), "cord", [pivot(bob), centre], 2);
        scene.add(cord.tone(Tone::Ink).owner(&id));
        scene.add(caption(format_args!("name{name}"), Point { y: BEAM / 2, ..pivot(bob) }, name));

        let stop = |slot: usize, to: u8, at: Point| {
            Some(Stop::new(at, Self::action(Move::Enter(slot, to))?, dials[slot % 2] == to))
        };
        let mut add_handle = |handle: Element, stops: Vec<Stop>| {
            let id = handle.id.clone();
            scene.add(handle.offer_all(stops.iter().filter_map(|stop| stop.action.as_ref())));
            scene.adjust(id, Drag::Slide { stops });
        };
        let label = Phrase::new("pendulums.bob", "bob {name}, set to {length}");
        let label = label.with("name", name).with("length", length(dial));
        let disc = Element::disc(&id, "bob", centre, BOB_RADIUS, label);
        add_handle(
            disc.glyph(length(dial)).tone(TONES[bob % TONES.len()]),
            (0..LENGTHS).filter_map(|to| stop(2 * bob, to, held(bob, to))).collect(),
        );
        if self.has_timers {
            let at =
                |beat: u8| Point { x: pivot(bob).x + REACH, y: BEAM + 30 + 17 * i32::from(beat) };
            let label = Phrase::new("pendulums.timer", "the timer of {name}, set for beat {beat}");
            let (area, label) =
                (Rect::around(at(now), BOB_RADIUS), label.with("name", name).with("beat", now));
            add_handle(
                Element::new(Self::name(2 * bob + 1), "timer", area, Shape::Tile, label).glyph(now),
                (0..self.positions()[1]).filter_map(|to| stop(2 * bob + 1, to, at(to))).collect(),
            );
        }
    }
}

const fn gate_name(gate: Gate) -> Phrase {
    match gate {
        Gate::Left => Phrase::new("pendulums.left", "left"),
        Gate::Middle => Phrase::new("pendulums.middle", "middle"),
        Gate::Right => Phrase::new("pendulums.right", "right"),
    }
}
