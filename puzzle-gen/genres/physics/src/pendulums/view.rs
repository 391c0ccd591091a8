//! The pins and bells, with each bob at rest in the middle of the band that it swings along.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{
    Effect, Element, Flag, Gesture, Icon, Lattice, Point, Rect, Scene, Shape, Tone,
};

use super::belfry::{Belfry, Swing};
use super::{Action, TITLE, TONES, bob_id};
use crate::curve::trace;

const SIDE: i32 = 56;
const GRID: Lattice = Lattice::new(Point::new(24, 24), SIDE, SIDE);
const BOB_RADIUS: i32 = 21;
const BELL_RADIUS: i32 = 20;
/// How far a band's middle lies below the middle of its row, and its ends above.
const SAG: i32 = 6;
/// The width of a band.
const BAND: i32 = 12;
/// A bob takes its own colour only when it is hung.
const WAITING: Tone = Tone::Ink;
const BELL: Icon = Icon {
    name: "bell",
    path: "M4 18h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7M10 18a2 2.5 0 0 0 4 0M12 5V3",
};

impl Belfry {
    pub(super) fn scene(&self, hung: &[Swing]) -> Scene {
        let goal = match self.bells.len() - self.pins.len() {
            0 => Phrase::new("pendulums.hang.goal", "Give every bob a bell of its own to ring."),
            spare => Phrase::new(
                "pendulums.spare",
                "Give every bob its own bell. {spare} {spare:bell is|bells are} spare.",
            )
            .with("spare", spare),
        };
        let mut scene = Scene::new(TITLE, goal);
        scene.notes.extend([
            Phrase::new(
                "pendulums.hang.rule",
                "A bob drops at least one row, then swings out to a bell, and equally far the other way.",
            ),
            Phrase::new(
                "pendulums.hang.room",
                "It takes up an upside-down T of squares, which must fit the frame and miss other bells and pendulums.",
            ),
        ]);
        scene.notes.extend(
            self.sample.and(Some(Phrase::new("pendulums.example", "For example, A has its bell."))),
        );
        scene.add_rulers(GRID, self.width, self.height());
        let tower = GRID.block(self.square(0), self.width, self.height()).inset(-3);
        scene.paint("tower", "wall", tower, Shape::Block, Tone::Wood);
        for at in 0..self.width * self.height() {
            let square = self.square(at);
            scene.paint(square, "cell", GRID.area(square), Shape::Cell, Tone::Sky);
        }
        let swings = self.swings();
        let tones = self.tones(&swings);
        let tone = |swing: Swing| match swing.collision(hung) {
            None => tones[swing.bob],
            Some(_) => Tone::Red,
        };
        hung.iter().for_each(|&swing| scene.add(self.room(swing).tone(tones[swing.bob])));
        hung.iter().for_each(|&swing| scene.add(self.band(swing).tone(tone(swing))));
        scene.extend(self.bells.iter().map(|&bell| self.bell(bell, &swings, hung, &tones)));
        swings.iter().for_each(|&swing| self.add_ghost(&mut scene, swing));
        (0..self.pins.len()).for_each(|bob| self.draw_bob(&mut scene, bob, tones[bob], hung));
        self.mark_clashes(&mut scene, hung);
        let loose = (0..self.pins.len()).filter(|&bob| self.given(bob).is_none());
        let pieces = loose.map(|bob| (bob_id(bob), letter(bob).to_lowercase().to_string()));
        scene.gesture = Gesture::Place { pieces: pieces.collect() };
        scene
    }

    /// By bob: the colour whose other bobs stay furthest from it, however they are hung.
    fn tones(&self, swings: &[Swing]) -> Vec<Tone> {
        let squares =
            Vec::from_iter(swings.chunk_by(|one, other| one.bob == other.bob).map(|own| {
                let room = own.iter().fold(0, |all, it| all | it.room);
                let taken = (0..self.width * self.height()).filter(|at| room >> at & 1 == 1);
                Vec::from_iter(taken.map(|at| self.square(at)))
            }));
        let mut tones = Vec::new();
        for own in &squares {
            let distance = |tone: &Tone| {
                let others =
                    squares.iter().zip(&tones).filter(|it| it.1 == tone).flat_map(|it| it.0);
                let gaps = others.flat_map(|&at| own.iter().map(move |it| it.steps_to(at)));
                gaps.min().unwrap_or(u16::MAX)
            };
            let choices = TONES.into_iter().filter(|&it| it != WAITING);
            tones.push(choices.rev().max_by_key(distance).unwrap_or(Tone::Blue));
        }
        tones
    }

    /// To one side, to the other, and back to rest.
    pub(super) fn motion(&self, Swing { bob, drop, reach, .. }: Swing) -> Effect {
        let lean = libm::atan2(reach.into(), drop.into()).to_degrees();
        let at =
            |step: u8| (lean * libm::sin(f64::from(step) * std::f64::consts::TAU / 24.0)) as i32;
        let degrees = (0..=24).map(at).collect();
        Effect::Swing { element: bob_id(bob), pivot: self.pivot(bob), degrees, beats: 3 }
    }

    fn pivot(&self, bob: usize) -> Point {
        let area = GRID.area(self.square(self.pins[bob]));
        Point { y: area.y + 5, ..area.centre() }
    }

    fn rest(&self, swing: Swing) -> Point {
        let pin = GRID.area(self.square(self.pins[swing.bob])).centre();
        Point::new(pin.x, pin.y + SIDE * i32::from(swing.drop) + SAG)
    }

    /// The squares that a swing takes up.
    fn room(&self, swing: Swing) -> Element {
        let pin = GRID.area(self.square(self.pins[swing.bob])).inset(2);
        let (down, out) = (SIDE * i32::from(swing.drop), SIDE * i32::from(swing.reach));
        let side = |x: i32, out: i32| {
            [(x, pin.y), (x, pin.y + down), (x + out, pin.y + down), (x + out, pin.bottom() + down)]
        };
        let corners = side(pin.x, -out).into_iter().chain(side(pin.right(), out).into_iter().rev());
        let corners = corners.map(|(x, y)| Point::new(x, y));
        Element::fill(format_args!("room{}", letter(swing.bob)), "guide", corners)
            .flag(Flag::Faint, true)
    }

    /// Frames each square that two swings take up.
    fn mark_clashes(&self, scene: &mut Scene, hung: &[Swing]) {
        for at in 0..self.width * self.height() {
            if hung.iter().filter(|it| it.room >> at & 1 == 1).count() > 1 {
                let edge = GRID.area(self.square(at)).inset(2).outline();
                scene.stroke(format_args!("clash{at}"), "guide", edge, 5, Tone::Red);
            }
        }
    }

    fn band(&self, swing: Swing) -> Element {
        let (rest, half) = (self.rest(swing), SIDE * i32::from(swing.reach) + 12);
        let arc = |share: f64| {
            let along = 2.0 * share - 1.0;
            let lift = f64::from(2 * SAG) * along * along;
            [f64::from(rest.x) + along * f64::from(half), f64::from(rest.y) - lift]
        };
        let id = format_args!("band{}", letter(swing.bob));
        Element::stroke(id, "band", trace(2 * half, arc), BAND)
    }

    /// The ids of a swing's cord and path, which show only when a hint outlines them.
    pub(super) fn ghost(&self, swing: Swing) -> [String; 2] {
        ["drop", "sweep"]
            .map(|part| format!("{part}{}-{}", letter(swing.bob), self.square(swing.bell)))
    }

    fn add_ghost(&self, scene: &mut Scene, swing: Swing) {
        let (rest, half) = (self.rest(swing), SIDE * i32::from(swing.reach));
        let (top, bottom) = (self.pivot(swing.bob).y + SIDE - 5, rest.y - SAG - BAND / 2);
        let cord = Rect::new(rest.x - 1, top, 2, bottom - top);
        let path = Rect::new(rest.x - half, bottom, 2 * half, BAND);
        for (id, area) in self.ghost(swing).into_iter().zip([cord, path]) {
            scene.paint(id, "guide", area, Shape::None, Tone::Muted);
        }
    }

    /// A bell that is rung takes its bob's colour.
    fn bell(&self, bell: u8, swings: &[Swing], hung: &[Swing], tones: &[Tone]) -> Element {
        let (square, ringer) = (self.square(bell), hung.iter().find(|it| it.bell == bell));
        let offers = swings.iter().filter(|it| it.bell == bell && !hung.contains(it));
        let offers = offers.map(|it| self.hang(it.bob, bell));
        let label = match ringer {
            Some(swing) => Phrase::new("pendulums.bell.rung", "a bell at {place}, rung by {name}")
                .with("name", letter(swing.bob)),
            None => Phrase::new("pendulums.bell", "a bell at {place}"),
        };
        let bell = GRID
            .element(format_args!("bell-{square}"), "bell", square, Shape::Disc, label)
            .inset(SIDE / 2 - BELL_RADIUS);
        let (sign, tone) = ringer.map_or(('♪', Tone::Gold), |it| ('✓', tones[it.bob]));
        let is_spare = ringer.is_none() && hung.len() == self.pins.len();
        bell.icon(BELL).glyph(sign).tone(tone).flag(Flag::Faint, is_spare).offer_all(offers)
    }

    fn draw_bob(&self, scene: &mut Scene, bob: usize, tone: Tone, hung: &[Swing]) {
        let (id, name, pivot) = (bob_id(bob), letter(bob), self.pivot(bob));
        let now = hung.iter().copied().find(|it| it.bob == bob);
        let waiting = Point { y: pivot.y + SIDE - 7 - BOB_RADIUS, ..pivot };
        let centre = now.map_or(waiting, |it| self.rest(it));
        let cord = Element::stroke(format_args!("cord{name}"), "cord", [pivot, centre], 4);
        scene.add(cord.tone(Tone::Ink).owner(&id));
        let peg = Rect::new(pivot.x - 14, pivot.y - 4, 28, 7);
        scene.paint(format_args!("pin{name}"), "pin", peg, Shape::Block, Tone::Ink);
        let pin = self.square(self.pins[bob]);
        let label = match now {
            None => Phrase::new(
                "pendulums.waiting",
                "bob {name}, on its pin at {pin} of a grid {width} wide",
            )
            .with("width", self.width),
            Some(swing) => {
                Phrase::new("pendulums.hung", "bob {name}, hung from {pin} to ring {bell}")
                    .with("bell", self.square(swing.bell))
            }
        };
        let (area, label) = (Rect::around(centre, BOB_RADIUS), label.with("name", name));
        let disc = Element::new(&id, "bob", area, Shape::Disc, label.with("pin", pin))
            .glyph(name)
            .tone(now.map_or(WAITING, |_| tone))
            .flag(Flag::Given, self.given(bob).is_some())
            .flag(Flag::Wrong, now.is_some_and(|it| it.collision(hung).is_some()));
        scene.add(disc);
        if now.is_some() && self.given(bob).is_none() {
            let label = Phrase::new("pendulums.pin", "the pin of {name}").with("name", name);
            let home = GRID.element(format_args!("home{name}"), "pin", pin, Shape::None, label);
            scene.add(home.ornament().offer(Action::Lift(bob.into())));
        }
    }
}
