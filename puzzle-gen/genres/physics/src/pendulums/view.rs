//! The pins and bells, with each bob at rest in the middle of the band that it swings along.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{
    Drag, Effect, Element, Flag, Icon, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Stop, Tone,
};
use puzzlewright_solver::Square;

use super::belfry::{Belfry, Swing};
use super::{Action, TITLE, TONES, bob_id};
use crate::curve::trace;

const SIDE: i32 = 56;
const GRID: Lattice = Lattice::new(Point::new(24, 24), SIDE, SIDE);
const BOB_RADIUS: i32 = 24;
const BELL_RADIUS: i32 = 18;
/// How far a band's middle lies below the middle of its row, and its ends above.
const SAG: i32 = 6;
/// Half the width of a band.
const BAND: f64 = 21.0;
const BELL: Icon = Icon {
    name: "bell",
    path: "M4 18h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7M10 18a2 2.5 0 0 0 4 0M12 5V3",
};

impl Belfry {
    pub(super) fn scene(&self, hung: &[Swing]) -> Scene {
        let goal = Phrase::new("pendulums.hang.goal", "Swing every bob, so that every bell rings.");
        let mut scene = Scene::new(TITLE, goal);
        scene.notes.extend([
            Phrase::new(
                "pendulums.hang.rule",
                "Drag a bob down and to one side. It swings just as far to the other.",
            ),
            Phrase::new(
                "pendulums.hang.room",
                "Swings may not overlap, or cross a hanging cord. A cord may not cover a bell.",
            ),
        ]);
        scene.notes.extend(
            self.sample
                .and(Some(Phrase::new("pendulums.example", "For example, A is swinging already."))),
        );
        scene.add_rulers(GRID, self.width, self.height());
        for at in 0..self.width * self.height() {
            // A bell takes its square's name.
            let square = self.square(at);
            let id = if self.bells.contains(&at) {
                format!("under-{square}")
            } else {
                square.to_string()
            };
            scene.paint(id, "cell", GRID.area(square), Shape::Cell, Tone::Paper);
        }
        let tone = |swing: Swing| match self.collisions(swing, hung) {
            0 => TONES[swing.bob % TONES.len()],
            _ => Tone::Red,
        };
        hung.iter().for_each(|&swing| scene.add(self.band(swing).tone(tone(swing))));
        scene.extend(self.bells.iter().map(|&bell| self.bell(bell, hung)));
        (0..self.pins.len()).for_each(|bob| self.draw_bob(&mut scene, bob, hung));
        scene
    }

    /// The squares where a swing turns back.
    pub(super) fn ends(&self, Swing { bob, drop, reach }: Swing) -> [Square; 2] {
        let middle = self.pins[bob] + drop * self.width;
        [middle - reach, middle + reach].map(|at| self.square(at))
    }

    /// To one side, to the other, and back to rest.
    pub(super) fn motion(&self, Swing { bob, drop, reach }: Swing) -> Effect {
        let lean = libm::atan2(reach.into(), drop.into()).to_degrees();
        let at =
            |step: u8| (lean * libm::sin(f64::from(step) * std::f64::consts::TAU / 24.0)) as i32;
        let degrees = (0..=48).map(at).collect();
        Effect::Swing { element: bob_id(bob), pivot: self.pivot(bob), degrees, beats: 8 }
    }

    fn pivot(&self, bob: usize) -> Point {
        let area = GRID.area(self.square(self.pins[bob]));
        Point { y: area.y + 5, ..area.centre() }
    }

    fn rest(&self, swing: Swing) -> Point {
        let pin = GRID.area(self.square(self.pins[swing.bob])).centre();
        Point::new(pin.x, pin.y + SIDE * i32::from(swing.drop) + SAG / 2)
    }

    fn band(&self, swing: Swing) -> Element {
        let (rest, half) = (self.rest(swing), SIDE * i32::from(swing.reach) + 3);
        // Round one long side, and then round the end that it leads to.
        let half_outline = |side: f64| {
            let place = move |along: f64, [out, down]: [f64; 2]| {
                let lift = f64::from(SAG) * (2.0 * along * along - 0.5);
                let x = f64::from(rest.x) + side * (along * f64::from(half) + out);
                [x, f64::from(rest.y) - lift + side * down]
            };
            let edge = trace(2 * half, |share| place(2.0 * share - 1.0, [0.0, -BAND]));
            let end = trace(120, |share| {
                let (sine, cosine) = libm::sincos(share * std::f64::consts::PI);
                place(1.0, [BAND * sine, -BAND * cosine])
            });
            edge.into_iter().chain(end)
        };
        let outline = half_outline(1.0).chain(half_outline(-1.0));
        Element::polygon(
            format_args!("band{}", letter(swing.bob)),
            "band",
            outline.collect(),
            ORNAMENT,
        )
    }

    fn bell(&self, bell: u8, hung: &[Swing]) -> Element {
        let (square, ringer) = (self.square(bell), self.ringer(bell, hung));
        let label = match ringer {
            Some(bob) => Phrase::new("pendulums.bell.rung", "a bell at {place}, rung by {name}")
                .with("name", letter(bob)),
            None => Phrase::new("pendulums.bell", "a bell at {place}"),
        };
        let bell =
            GRID.element(square, "bell", square, Shape::Disc, label).inset(SIDE / 2 - BELL_RADIUS);
        let (sign, tone) =
            if ringer.is_some() { ('✓', Tone::Green) } else { ('♪', Tone::Gold) };
        bell.icon(BELL).glyph(sign).tone(tone).flag(Flag::Done, ringer.is_some())
    }

    fn draw_bob(&self, scene: &mut Scene, bob: usize, hung: &[Swing]) {
        let (id, name, pivot) = (bob_id(bob), letter(bob), self.pivot(bob));
        let now = hung.iter().copied().find(|it| it.bob == bob);
        let waiting = Point { y: pivot.y + SIDE - 7 - BELL_RADIUS, ..pivot };
        let (centre, radius) = now.map_or((waiting, BELL_RADIUS), |it| (self.rest(it), BOB_RADIUS));
        let cord =
            Element::line(format_args!("cord{name}"), "cord", vec![pivot, centre], 4, ORNAMENT);
        scene.add(cord.tone(Tone::Ink).owner(&id));
        let peg = Rect::new(pivot.x - 14, pivot.y - 4, 28, 7);
        scene.paint(format_args!("pin{name}"), "pin", peg, Shape::Block, Tone::Ink);
        let label = match now.map(|it| self.ends(it)) {
            None => Phrase::new(
                "pendulums.waiting",
                "bob {name}, on its pin at {pin} of a grid {width} wide",
            )
            .with("width", self.width),
            Some([left, right]) => Phrase::new(
                "pendulums.hung",
                "bob {name}, hung from {pin} to swing from {left} to {right}",
            )
            .with("left", left)
            .with("right", right),
        };
        let label = label.with("name", name).with("pin", self.square(self.pins[bob]));

        let stop = |swing: Swing, side: usize| match now == Some(swing) {
            true => Stop::new(centre, Action::from(swing), true),
            false => {
                Stop::new(GRID.area(self.ends(swing)[side]).centre(), Action::from(swing), false)
            }
        };
        let mut stops = vec![Stop::new(waiting, Action::Lift(bob.into()), now.is_none())];
        stops.extend(self.swings_of(bob).map(|it| stop(it, 1)));
        let disc = Element::new(&id, "bob", Rect::around(centre, radius), Shape::Disc, label)
            .glyph(name)
            .tone(TONES[bob % TONES.len()])
            .flag(Flag::Wrong, now.is_some_and(|it| self.collisions(it, hung) != 0));
        if self.given(bob).is_some() {
            return scene.add(disc.flag(Flag::Given, true));
        }
        scene.add(disc.offer_all(stops.iter().filter_map(|it| it.action.as_ref())));
        // The arrow keys take the stops in order, so those on the left, which repeat them, come last.
        stops.extend(self.swings_of(bob).filter(|&it| now != Some(it)).map(|it| stop(it, 0)));
        scene.adjust(id, Drag::Slide { stops });
    }
}
