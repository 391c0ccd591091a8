//! The range, seen from the side, with the arc of every throw as it is aimed now.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::{heading, letter};
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{
    Drag, Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Stop, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Direction;
use schemars::JsonSchema;
use serde::Serialize;

use super::advice::course;
use super::flight::{
    CUP_RADIUS, DIALS, FIELD, HOOP_RADIUS, HOURS, MAX_TICKS, MUZZLE, Throw, degrees, passed,
    toward_hour,
};
use super::{Action, Obstacle, State, Surface, Trajectory};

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
    /// The flight of the last miss at this shot, where the guide does not show it all.
    pub last_miss: Option<Vec<Point>>,
    /// The cups, from A.
    pub cups: Vec<Cup>,
}

/// Something that catches the ball once, and throws it on.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Cup {
    /// Its centre. Its radius is 22.
    pub at: Point,
    /// The hour of the clock that it points at.
    pub hour: u8,
    /// How it would throw the ball.
    pub guide: Vec<Point>,
}

pub fn hoop_id(hoop: usize) -> String {
    format!("hoop{}", hoop + 1)
}

/// The id of a cup, or else of the cannon.
pub fn thrower_id(cup: Option<u8>) -> String {
    cup.map_or("cannon".into(), |cup| format!("cup{}", letter(cup)))
}

pub fn thrower_name(cup: Option<u8>) -> Phrase {
    match cup {
        Some(cup) => Phrase::new("trajectory.cup", "cup {name}").with("name", letter(cup)),
        None => Phrase::new("trajectory.cannon", "the cannon"),
    }
}

impl View for Trajectory {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let (shot, ticks) = (self.shot(state), self.guide_ticks.into());
        // A path is every other tick of a flight, held inside the field.
        let path = |throw, ticks| {
            let flight = self.launch(shot.wind, throw).take(ticks).step_by(2);
            flight.map(|ball| Point { y: ball.y.max(0), ..ball }).collect()
        };
        let cup = |(cup, (&at, hour)): (u8, (&Point, u8))| Cup {
            at,
            hour,
            guide: path(Throw::Cup { cup, hour }, ticks),
        };
        let last_miss = state.last_miss.filter(|_| ticks < MAX_TICKS);
        Board {
            shots: [state.made, self.shots.len() as u8],
            obstacles: self.obstacles.to_vec(),
            hoops: shot.hoops.to_vec(),
            wind: shot.wind,
            aim: [degrees(state.aim[0]), state.aim[1] + 1],
            is_bolted: self.fixed_angle.is_some(),
            guide: path(state.throw(None), ticks),
            last_miss: last_miss.map(|aim| path(Throw::Cannon(aim), MAX_TICKS)),
            cups: (0..).zip(self.cups.iter().zip(state.hours)).map(cup).collect(),
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let board = self.board(state);
        let goal = Phrase::new(
            "trajectory.goal",
            "Send the ball through every hoop. Drag to aim, then fire.",
        );
        let mut scene = Scene::new(Phrase::new("trajectory.title", "Trajectory"), goal);
        scene.notes.extend(self.rules(state));
        let label =
            Phrase::new("trajectory.sky", "the range, where places are measured from the cannon");
        scene.add(Element::new("sky", "sky", FIELD, Shape::Block, label).tone(Tone::Sky));
        let ground = Rect::new(0, FIELD.bottom(), FIELD.width, GROUND_HEIGHT);
        scene.paint("ground", "ground", ground, Shape::Block, Tone::Green);
        scene.extend((1..).zip(&self.obstacles).map(|(number, it)| obstacle(number, it)));

        if let Some(path) = board.last_miss {
            let label = Phrase::new("trajectory.trace", "the last miss, which passed {places}");
            scene.add(arc("trace", path, label).tone(Tone::Red).flag(Flag::Faint, true));
        }
        let (legs, shows_all) = (self.course(state), usize::from(self.guide_ticks) >= MAX_TICKS);
        let of_cups = (0..).map(Some).zip(board.cups.into_iter().map(|cup| cup.guide));
        for (cup, path) in of_cups.chain([(None, board.guide)]) {
            let label = match shows_all {
                true => Phrase::new(
                    "trajectory.arc",
                    "the arc from {from}, which goes {course} by way of {places}",
                )
                .with("course", course(self.leg(self.shot(state), state.throw(cup)))),
                false => Phrase::new(
                    "trajectory.guide",
                    "the start of the arc from {from}, which passes {places}",
                ),
            };
            let is_live = legs.iter().any(|leg| leg.throw.cup() == cup);
            let arc = arc(
                &format!("{}-arc", thrower_id(cup)),
                path,
                label.with("from", thrower_name(cup)),
            );
            scene.add(
                arc.tone(if is_live { Tone::Blue } else { Tone::Ink }).flag(Flag::Faint, !is_live),
            );
        }
        for (index, &centre) in board.hoops.iter().enumerate() {
            let label = Phrase::new("trajectory.hoop", "hoop {hoop}, {across} across and {up} up");
            let label = located(label, centre).with("hoop", index + 1);
            let (area, ring) =
                (Rect::around(centre, HOOP_RADIUS + 3), Shape::Ring { thickness: 6 });
            let is_passed = shows_all && passed(&legs) >> index & 1 == 1;
            let hoop = Element::new(hoop_id(index), "target", area, ring, label).glyph(index + 1);
            scene.add(
                hoop.tone(if is_passed { Tone::Green } else { Tone::Gold })
                    .flag(Flag::Done, is_passed),
            );
        }
        self.draw_cannon(&mut scene, state);
        (0..self.cups.len() as u8).for_each(|cup| self.draw_cup(&mut scene, cup, state));
        scene.extend((board.wind != 0).then(|| wind(board.wind)));
        scene.actions.push("fire".into());
        scene
    }
}

impl Trajectory {
    fn rules(&self, state: &State) -> impl Iterator<Item = Phrase> {
        let (shots, bounces) =
            (self.shots.len(), self.obstacles.iter().any(|it| it.kind != Surface::Wall));
        let count = Phrase::new("trajectory.shots", "This is shot {shot} of {shots}.");
        let rules = [
            (
                shots > 1,
                count.with("shot", shots.min(usize::from(state.made) + 1)).with("shots", shots),
            ),
            (
                !self.cups.is_empty(),
                Phrase::new(
                    "trajectory.cup-rule",
                    "A cup catches the ball, and throws it again where you point it. Each cup throws only once.",
                ),
            ),
            (
                bounces,
                Phrase::new(
                    "trajectory.bounce-rule",
                    "Springs and slanted plates bounce the ball.",
                ),
            ),
            (
                self.cups.len() <= 1,
                Phrase::new(
                    "trajectory.example",
                    "For example, if the line falls short, drag further from the cannon.",
                ),
            ),
        ];
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule)
    }

    fn draw_cannon(&self, scene: &mut Scene, &State { aim: [angle, power], .. }: &State) {
        let toward =
            |distance, angle| MUZZLE.polar(distance, f64::from(90 - degrees(angle)) / 360.0);
        let angles = (0..DIALS[0]).filter(|_| self.fixed_angle.is_none());
        let angles: Vec<Stop> = angles
            .map(|it| Stop::new(toward(200, it), Action::Angle(degrees(it)), it == angle))
            .collect();
        let reach = |it: u8| toward(50 + 22 * i32::from(it), angle);
        let powers: Vec<Stop> = (0..DIALS[1])
            .map(|it| Stop::new(reach(it), Action::Power(it + 1), it == power))
            .collect();

        let barrel =
            Element::line("barrel", "cannon", vec![MUZZLE, toward(36, angle)], 16, ORNAMENT);
        scene.add(barrel.tone(Tone::Ink).owner("cannon"));
        let label =
            Phrase::new("trajectory.aimed", "the cannon, at {angle} degrees and power {power}");
        let label = label.with("angle", degrees(angle)).with("power", power + 1);
        let ball = Rect::around(MUZZLE, 6);
        scene.add(Element::new("ball", "ball", ball, Shape::Disc, ORNAMENT).tone(Tone::Ink));
        let wheel =
            Element::new("cannon", "cannon", Rect::around(MUZZLE, CUP_RADIUS), Shape::Disc, label);
        let actions = angles.iter().chain(&powers).filter_map(|stop| stop.action.as_ref());
        scene.add(wheel.glyph(power + 1).tone(Tone::Red).offer_all(actions));
        let aim = Drag::Aim { from: MUZZLE, angles, powers };
        scene.adjust("cannon", aim.clone());
        // Among cups, a drag that just misses one must not upset the cannon.
        if self.cups.is_empty() {
            scene.adjust("sky", aim);
        }
    }

    fn draw_cup(&self, scene: &mut Scene, cup: u8, state: &State) {
        let (at, hour) = (self.cups[usize::from(cup)], state.hours[usize::from(cup)]);
        let stop =
            |it| Stop::new(toward_hour(at, 100, it), Action::Point(Letter(cup), it), it == hour);
        let (id, angles) = (thrower_id(Some(cup)), Vec::from_iter((1..=HOURS).map(stop)));
        let spout = vec![at, toward_hour(at, CUP_RADIUS + 6, hour)];
        let spout = Element::line(format_args!("{id}-spout"), "spout", spout, 14, ORNAMENT);
        scene.add(spout.tone(Tone::Ink).owner(&id));
        let label = Phrase::new(
            "trajectory.pointed",
            "cup {name}, {across} across and {up} up, pointing at {hour} o'clock",
        );
        let label = located(label, at).with("name", letter(cup)).with("hour", hour);
        let bowl = Element::new(&id, "cup", Rect::around(at, CUP_RADIUS), Shape::Disc, label);
        let actions = angles.iter().filter_map(|stop| stop.action.as_ref());
        scene.add(bowl.glyph(letter(cup)).tone(Tone::Wood).offer_all(actions));
        scene.adjust(id, Drag::Aim { from: at, angles, powers: Vec::new() });
    }
}

fn located(words: Phrase, at: Point) -> Phrase {
    words.with("across", at.x - MUZZLE.x).with("up", MUZZLE.y - at.y)
}

/// A flight, whose label is given a few `{places}` along it, the last of which is its end.
fn arc(id: &str, path: Vec<Point>, label: Phrase) -> Element {
    let stride = path.len().div_ceil(WAYPOINTS).max(1);
    let place = |&at| located(Phrase::new("trajectory.place", "({across} across, {up} up)"), at);
    let label = label.with_list("places", path.iter().rev().step_by(stride).rev().map(place));
    Element::line(id, "guide", path, 3, label)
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
