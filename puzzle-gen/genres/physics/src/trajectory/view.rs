//! The range, seen from the side, with the two dials beneath it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Direction;

use super::flight::{DIALS, FIELD, HOOP_RADIUS, MUZZLE, degrees};
use super::rules::{Action, State};
use super::{Aim, Obstacle, Surface, Trajectory};

const GROUND_HEIGHT: i32 = 20;
const WAYPOINTS: usize = 4;

pub fn hoop_id(hoop: usize) -> String {
    format!("hoop{}", hoop + 1)
}

impl View for Trajectory {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let shot = self.shot(state);
        let goal = Phrase::new(
            "trajectory.goal",
            "Shot {shot} of {shots}: set the dials so that the ball passes through every hoop, then fire.",
        );
        let goal = goal
            .with("shot", self.shots.len().min(usize::from(state.made) + 1))
            .with("shots", self.shots.len());
        let mut scene = Scene::new(Phrase::new("trajectory.title", "Trajectory"), goal);

        scene.add(
            Element::new(
                "sky",
                "sky",
                FIELD,
                Shape::Block,
                Phrase::new(
                    "trajectory.sky",
                    "the range, where places are measured from the cannon",
                ),
            )
            .tone(Tone::Sky),
        );
        let ground = Rect::new(0, FIELD.bottom(), FIELD.width, GROUND_HEIGHT);
        scene.add(
            Element::new("ground", "ground", ground, Shape::Block, ORNAMENT).tone(Tone::Green),
        );
        (1..).zip(&self.obstacles).for_each(|(number, it)| scene.add(obstacle(number, it)));
        if let Some(miss) = state.last_miss {
            let trace = self.path(shot.wind, miss, usize::MAX);
            let label = Phrase::new(
                "trajectory.trace",
                "the last miss, at angle {angle} and power {power}, which passed {places}",
            )
            .with("angle", degrees(miss[0]))
            .with("power", miss[1] + 1)
            .with_list("places", waypoints(&trace));
            scene.add(
                Element::line("trace", "trace", trace, 3, label)
                    .tone(Tone::Red)
                    .flag(Flag::Faint, true),
            );
        }
        let guide = self.path(shot.wind, state.aim, self.guide_ticks.into());
        let label = Phrase::new("trajectory.guide", "the aiming guide, which passes {places}")
            .with_list("places", waypoints(&guide));
        scene.add(
            Element::line("guide", "guide", guide, 4, label)
                .tone(Tone::Blue)
                .flag(Flag::Faint, true),
        );
        for (index, &centre) in shot.hoops.iter().enumerate() {
            let label = located(
                Phrase::new("trajectory.hoop", "hoop {hoop}, {across} across and {up} up"),
                centre,
            )
            .with("hoop", index + 1);
            let hoop = Element::new(
                hoop_id(index),
                "target",
                Rect::around(centre, HOOP_RADIUS + 4),
                Shape::Ring { thickness: 6 },
                label,
            );
            scene.add(hoop.glyph(index + 1).tone(Tone::Gold));
        }
        add_cannon(&mut scene, state.aim);
        if shot.wind != 0 {
            scene.add(wind(shot.wind));
        }
        self.add_dials(&mut scene, state.aim);

        scene.actions.push("fire".into());
        scene.notes.push(Phrase::new("trajectory.law", "Gravity and wind pull steadily, and the dots show how the flight begins. Walls stop the ball; springs and slanted plates bounce it at full speed."));
        scene
    }
}

impl Trajectory {
    /// Every other tick of a flight, held inside the field.
    fn path(&self, wind: i8, aim: Aim, ticks: usize) -> Vec<Point> {
        self.launch(wind, aim)
            .take(ticks)
            .step_by(2)
            .map(|ball| Point { y: ball.y.max(0), ..ball })
            .collect()
    }

    fn add_dials(&self, scene: &mut Scene, [angle, power]: Aim) {
        let mut add_dial =
            |id, name: Phrase, now: u8, notches: &mut dyn Iterator<Item = (u8, bool, Action)>| {
                let y = scene.height / 20 * 20 + 20;
                let reading = |value: u8| {
                    Phrase::new("trajectory.notch", "{dial} {value}")
                        .with("dial", name.clone())
                        .with("value", value)
                };
                let title = Element::new(
                    id,
                    "dial",
                    Rect::new(0, y - 20, 100, 40),
                    Shape::None,
                    reading(now),
                );
                scene.add(title.text(name.clone()));
                for (x, (value, is_set, action)) in (100..).step_by(40).zip(notches) {
                    let notch = Element::new(
                        format_args!("{id}{value}"),
                        "notch",
                        Rect::new(x, y - 14, 40, 32),
                        Shape::Tile,
                        reading(value),
                    );
                    let notch = notch.ornament().glyph(value).tone(if is_set {
                        Tone::Blue
                    } else {
                        Tone::Paper
                    });
                    scene.add(
                        notch.flag(Flag::Selected, is_set).offer_all((!is_set).then_some(action)),
                    );
                }
                scene.height = y + 20;
            };
        let angles = (0..DIALS[0]).filter(|&it| self.allows([it, 0]));
        add_dial(
            "angle",
            Phrase::new("trajectory.angle", "Angle"),
            degrees(angle),
            &mut angles.map(|it| (degrees(it), it == angle, Action::Angle(it))),
        );
        add_dial(
            "power",
            Phrase::new("trajectory.power", "Power"),
            power + 1,
            &mut (0..DIALS[1]).map(|it| (it + 1, it == power, Action::Power(it))),
        );
    }
}

fn located(words: Phrase, at: Point) -> Phrase {
    words.with("across", at.x - MUZZLE.x).with("up", MUZZLE.y - at.y)
}

/// A few places along a path, the last of which is its end.
fn waypoints(path: &[Point]) -> impl Iterator<Item = Phrase> {
    let stride = path.len().div_ceil(WAYPOINTS).max(1);
    let place = |&at| located(Phrase::new("trajectory.place", "({across} across, {up} up)"), at);
    path.iter().rev().step_by(stride).rev().map(place)
}

fn obstacle(number: u8, &Obstacle { area, kind }: &Obstacle) -> Element {
    let (id, corner) = (format!("obstacle{number}"), Point::new(area.x, area.y));
    let label = |what: Phrase| {
        let words = Phrase::new(
            "trajectory.obstacle",
            "{what}, {width} wide and {height} high, its top left {across} across and {up} up",
        );
        located(words, corner)
            .with("what", what)
            .with("width", area.width)
            .with("height", area.height)
    };
    match kind {
        Surface::Wall => {
            let label = label(Phrase::new("trajectory.wall", "a wall"));
            Element::new(id, "wall", area, Shape::Block, label).tone(Tone::Metal)
        }
        Surface::Bumper => {
            // A zigzag along its length makes it a spring, whatever its colour.
            let is_upright = area.height > area.width;
            let zigzag = (0..=area.width.max(area.height) / 10).map(|bend| match is_upright {
                true => Point::new(area.x + bend % 2 * area.width, area.y + 10 * bend),
                false => Point::new(area.x + 10 * bend, area.y + bend % 2 * area.height),
            });
            let label = label(Phrase::new("trajectory.bumper", "a spring"));
            Element::line(id, "bumper", zigzag.collect(), 4, label).tone(Tone::Violet)
        }
        Surface::Deflector => {
            let label =
                label(Phrase::new("trajectory.deflector", "a plate that slants down to the right"));
            Element::line(
                id,
                "deflector",
                vec![corner, Point::new(area.right(), area.bottom())],
                6,
                label,
            )
            .tone(Tone::Violet)
        }
    }
}

fn add_cannon(scene: &mut Scene, [angle, _]: Aim) {
    let mouth = MUZZLE.polar(34, f64::from(90 - degrees(angle)) / 360.0);
    scene.add(Element::line("barrel", "cannon", vec![MUZZLE, mouth], 16, ORNAMENT).tone(Tone::Ink));
    let wheel = Rect::around(Point::new(MUZZLE.x, FIELD.bottom() - 16), 16);
    scene.add(Element::new("wheel", "cannon", wheel, Shape::Disc, ORNAMENT).tone(Tone::Wood));
    let label = Phrase::new("trajectory.ball", "the ball, in the cannon");
    scene.add(
        Element::new("ball", "ball", Rect::around(wheel.centre(), 4), Shape::Disc, label)
            .tone(Tone::Ink),
    );
}

fn wind(strength: i8) -> Element {
    let arrows = (if strength > 0 { "→" } else { "←" }).repeat(strength.unsigned_abs().into());
    let words = Phrase::new("trajectory.wind", "Wind {arrows}").with("arrows", arrows);
    let way = heading(if strength > 0 { Direction::Right } else { Direction::Left });
    let label = Phrase::new("trajectory.blowing", "a wind of strength {strength}, blowing {way}")
        .with("strength", strength.abs())
        .with("way", way);
    Element::new("wind", "wind", Rect::new(0, 0, 160, 30), Shape::None, label)
        .text(words)
        .tone(Tone::Sky)
}
