//! The range, seen from the side, with the two dials beneath it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Direction;
use schemars::JsonSchema;
use serde::Serialize;

use super::flight::{DIALS, FIELD, HOOP_RADIUS, MUZZLE, degrees};
use super::{Action, Aim, Obstacle, State, Surface, Trajectory};

const GROUND_HEIGHT: i32 = 20;
const WAYPOINTS: usize = 4;

/// The shot in play. The field is 720 by 360 with `y` downward, and the muzzle is at 30, 330.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// How many shots have been made, and how many there are.
    pub shots: [u8; 2],
    /// What the ball can hit.
    pub obstacles: Vec<Obstacle>,
    /// The centres of the hoops, whose radius is 16.
    pub hoops: Vec<Point>,
    /// Above zero, it blows to the right.
    pub wind: i8,
    /// The angle in degrees, and the power from 1.
    pub aim: [u8; 2],
    /// Whether only the power can be set.
    pub is_bolted: bool,
    /// How the flight would begin with this aim.
    pub guide: Vec<Point>,
    /// The flight of the last miss at this shot.
    pub last_miss: Option<Vec<Point>>,
}

pub fn hoop_id(hoop: usize) -> String {
    format!("hoop{}", hoop + 1)
}

impl View for Trajectory {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let shot = self.shot(state);
        // A path is every other tick of a flight, held inside the field.
        let path = |aim, ticks| {
            let flight = self.launch(shot.wind, aim).take(ticks).step_by(2);
            flight.map(|ball| Point { y: ball.y.max(0), ..ball }).collect()
        };
        Board {
            shots: [state.made, self.shots.len() as u8],
            obstacles: self.obstacles.to_vec(),
            hoops: shot.hoops.to_vec(),
            wind: shot.wind,
            aim: [degrees(state.aim[0]), state.aim[1] + 1],
            is_bolted: self.fixed_angle.is_some(),
            guide: path(state.aim, self.guide_ticks.into()),
            last_miss: state.last_miss.map(|aim| path(aim, usize::MAX)),
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let board @ Board { shots: [made, shots], aim: [angle, power], .. } = self.board(state);
        let goal = Phrase::new(
            "trajectory.goal",
            "Shot {shot} of {shots}: set the dials so that the ball passes through every hoop, then fire.",
        );
        let goal = goal.with("shot", shots.min(made + 1)).with("shots", shots);
        let mut scene = Scene::new(Phrase::new("trajectory.title", "Trajectory"), goal);
        let label =
            Phrase::new("trajectory.sky", "the range, where places are measured from the cannon");
        scene.add(Element::new("sky", "sky", FIELD, Shape::Block, label).tone(Tone::Sky));
        let ground = Rect::new(0, FIELD.bottom(), FIELD.width, GROUND_HEIGHT);
        scene.paint("ground", "ground", ground, Shape::Block, Tone::Green);
        scene.extend((1..).zip(&self.obstacles).map(|(number, it)| obstacle(number, it)));
        if let Some(([angle, power], path)) = state.last_miss.zip(board.last_miss) {
            let label = Phrase::new(
                "trajectory.trace",
                "the last miss, at angle {angle} and power {power}, which passed {places}",
            );
            let label = label.with("angle", degrees(angle)).with("power", power + 1);
            scene.add(dotted("trace", path, 3, label).tone(Tone::Red));
        }
        let label = Phrase::new("trajectory.guide", "the aiming guide, which passes {places}");
        scene.add(dotted("guide", board.guide, 4, label).tone(Tone::Blue));
        for (index, &centre) in board.hoops.iter().enumerate() {
            let label = Phrase::new("trajectory.hoop", "hoop {hoop}, {across} across and {up} up");
            let label = located(label, centre).with("hoop", index + 1);
            let (area, ring) =
                (Rect::around(centre, HOOP_RADIUS + 4), Shape::Ring { thickness: 6 });
            let hoop = Element::new(hoop_id(index), "target", area, ring, label);
            scene.add(hoop.glyph(index + 1).tone(Tone::Gold));
        }
        scene.extend(cannon(state.aim));
        scene.extend((board.wind != 0).then(|| wind(board.wind)));
        let angles = (0..DIALS[0]).filter(|&it| self.allows([it, 0])).map(degrees);
        let name = Phrase::new("trajectory.angle", "Angle");
        draw_dial(&mut scene, ("angle", name), angle, angles.map(|it| (it, Action::Angle(it))));
        let (name, powers) = (Phrase::new("trajectory.power", "Power"), 1..=DIALS[1]);
        draw_dial(&mut scene, ("power", name), power, powers.map(|it| (it, Action::Power(it))));

        scene.actions.push("fire".into());
        scene.notes.push(Phrase::new("trajectory.law", "Gravity and wind pull steadily, and the dots show how the flight begins. Walls stop the ball; springs and slanted plates bounce it at full speed."));
        scene
    }
}

fn draw_dial(
    scene: &mut Scene,
    (id, name): (&str, Phrase),
    now: u8,
    notches: impl Iterator<Item = (u8, Action)>,
) {
    let y = scene.height / 20 * 20 + 20;
    let words = Phrase::new("trajectory.notch", "{dial} {value}").with("dial", name.clone());
    let reading = |value: u8| words.clone().with("value", value);
    let area = Rect::new(0, y - 20, 100, 40);
    scene.add(Element::new(id, "dial", area, Shape::None, reading(now)).text(name));
    for (x, (value, action)) in (100..).step_by(40).zip(notches) {
        let (area, is_set) = (Rect::new(x, y - 14, 40, 32), value == now);
        let notch =
            Element::new(format!("{id}{value}"), "notch", area, Shape::Tile, reading(value));
        let notch =
            notch.ornament().glyph(value).tone(if is_set { Tone::Blue } else { Tone::Paper });
        scene.add(notch.flag(Flag::Selected, is_set).offer_all((!is_set).then_some(action)));
    }
}

fn located(words: Phrase, at: Point) -> Phrase {
    words.with("across", at.x - MUZZLE.x).with("up", MUZZLE.y - at.y)
}

/// A flight, whose label is given a few `{places}` along it, the last of which is its end.
fn dotted(id: &'static str, path: Vec<Point>, thickness: i32, label: Phrase) -> Element {
    let stride = path.len().div_ceil(WAYPOINTS).max(1);
    let place = |&at| located(Phrase::new("trajectory.place", "({across} across, {up} up)"), at);
    let label = label.with_list("places", path.iter().rev().step_by(stride).rev().map(place));
    Element::line(id, id, path, thickness, label).flag(Flag::Faint, true)
}

fn obstacle(number: u8, &Obstacle { area, kind }: &Obstacle) -> Element {
    let (id, corner) = (format!("obstacle{number}"), Point::new(area.x, area.y));
    let words = Phrase::new(
        "trajectory.obstacle",
        "{what}, {width} wide and {height} high, its top left {across} across and {up} up",
    );
    let words = located(words, corner).with("width", area.width).with("height", area.height);
    match kind {
        Surface::Wall => {
            let label = words.with("what", Phrase::new("trajectory.wall", "a wall"));
            Element::new(id, "wall", area, Shape::Block, label).tone(Tone::Metal)
        }
        Surface::Bumper => {
            // A zigzag along its length makes it a spring, whatever its colour.
            let is_upright = area.height > area.width;
            let zigzag = (0..=area.width.max(area.height) / 10).map(|bend| match is_upright {
                true => Point::new(area.x + bend % 2 * area.width, area.y + 10 * bend),
                false => Point::new(area.x + 10 * bend, area.y + bend % 2 * area.height),
            });
            let label = words.with("what", Phrase::new("trajectory.bumper", "a spring"));
            Element::line(id, "bumper", zigzag.collect(), 4, label).tone(Tone::Violet)
        }
        Surface::Deflector => {
            let what = Phrase::new("trajectory.deflector", "a plate that slants down to the right");
            let ends = vec![corner, Point::new(area.right(), area.bottom())];
            Element::line(id, "deflector", ends, 6, words.with("what", what)).tone(Tone::Violet)
        }
    }
}

fn cannon([angle, _]: Aim) -> [Element; 3] {
    let mouth = MUZZLE.polar(34, f64::from(90 - degrees(angle)) / 360.0);
    let wheel = Rect::around(Point::new(MUZZLE.x, FIELD.bottom() - 16), 16);
    let label = Phrase::new("trajectory.ball", "the ball, in the cannon");
    [
        Element::line("barrel", "cannon", vec![MUZZLE, mouth], 16, ORNAMENT).tone(Tone::Ink),
        Element::new("wheel", "cannon", wheel, Shape::Disc, ORNAMENT).tone(Tone::Wood),
        Element::new("ball", "ball", wheel.inset(12), Shape::Disc, label).tone(Tone::Ink),
    ]
}

fn wind(strength: i8) -> Element {
    let (arrow, way) =
        if strength > 0 { ("→", Direction::Right) } else { ("←", Direction::Left) };
    let arrows = arrow.repeat(strength.unsigned_abs().into());
    let words = Phrase::new("trajectory.wind", "Wind {arrows}").with("arrows", arrows);
    let label = Phrase::new("trajectory.blowing", "a wind of strength {strength}, blowing {way}");
    let label = label.with("strength", strength.abs()).with("way", heading(way));
    let sign = Element::new("wind", "wind", Rect::new(0, 0, 160, 30), Shape::None, label);
    sign.text(words).tone(Tone::Sky)
}
