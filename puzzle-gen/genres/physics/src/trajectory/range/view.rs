//! The range, seen from the side, with the arc as it is aimed now.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::scene::{Drag, Element, Flag, Point, Rect, Scene, Shape, Stop, Tone};
use puzzlewright_solver::Direction;

use super::flight::{DIALS, FIELD, HOOP_RADIUS, MAX_TICKS, MUZZLE, degrees};
use super::{Obstacle, Range, Surface};
use crate::trajectory::{Action, State, TITLE};

const GROUND_HEIGHT: i32 = 20;
const WHEEL_RADIUS: i32 = 22;
const WAYPOINTS: usize = 4;

impl Range {
    pub(in super::super) fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "trajectory.goal",
            "Send the ball through every hoop. Drag to aim, then fire.",
        );
        let (mut scene, shot, shots) =
            (Scene::new(TITLE, goal), self.shot(state), self.shots.len());
        let count = Phrase::new("trajectory.shots", "This is shot {shot} of {shots}.");
        let number = shots.min(usize::from(state.made) + 1);
        scene.notes.push(count.with("shot", number).with("shots", shots));
        scene.notes.extend(self.obstacles.iter().any(|it| it.kind != Surface::Wall).then_some(
            Phrase::new("trajectory.bounce-rule", "Springs and slanted plates bounce the ball."),
        ));
        let label =
            Phrase::new("trajectory.sky", "the range, where places are measured from the cannon");
        scene.add(Element::new("sky", "sky", FIELD, Shape::Block, label).tone(Tone::Sky));
        let ground = Rect::new(0, FIELD.bottom(), FIELD.width, GROUND_HEIGHT);
        scene.paint("ground", "ground", ground, Shape::Block, Tone::Green);
        scene.extend((1..).zip(&self.obstacles).map(|(number, it)| obstacle(number, it)));

        // A path is every other tick of a flight, held inside the field.
        let path = |aim, ticks| {
            let flight = self.launch(shot.wind, aim).take(ticks).step_by(2);
            flight.map(|ball| Point { y: ball.y.max(0), ..ball }).collect()
        };
        if let Some(aim) = state.last_miss {
            let label = Phrase::new("trajectory.trace", "the last miss, which passed {places}");
            scene.add(
                arc("trace", path(aim, MAX_TICKS), label).tone(Tone::Red).flag(Flag::Faint, true),
            );
        }
        let label = Phrase::new("trajectory.guide", "the start of the arc, which passes {places}");
        scene.add(arc("guide", path(state.aim, self.guide_ticks.into()), label).tone(Tone::Blue));
        for (number, &centre) in (1_u8..).zip(&shot.hoops) {
            let label = Phrase::new("trajectory.hoop", "hoop {hoop}, {across} across and {up} up");
            let (id, label) =
                (format!("hoop{number}"), located(label, centre).with("hoop", number));
            let (area, ring) =
                (Rect::around(centre, HOOP_RADIUS + 3), Shape::Ring { thickness: 6 });
            scene.add(Element::new(id, "target", area, ring, label).glyph(number).tone(Tone::Gold));
        }
        self.draw_cannon(&mut scene, state);
        scene.extend((shot.wind != 0).then(|| wind(shot.wind)));
        scene.actions.push("fire".into());
        scene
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

        let barrel = Element::stroke("barrel", "cannon", [MUZZLE, toward(36, angle)], 16);
        scene.add(barrel.tone(Tone::Ink).owner("cannon"));
        let label =
            Phrase::new("trajectory.aimed", "the cannon, at {angle} degrees and power {power}");
        let label = label.with("angle", degrees(angle)).with("power", power + 1);
        scene.disc("ball", "ball", MUZZLE, 6, Tone::Ink);
        let wheel = Element::disc("cannon", "cannon", MUZZLE, WHEEL_RADIUS, label);
        let actions = angles.iter().chain(&powers).filter_map(|stop| stop.action.as_ref());
        scene.add(wheel.glyph(power + 1).tone(Tone::Red).offer_all(actions));
        let aim = Drag::Aim { from: MUZZLE, angles, powers };
        scene.adjust("cannon", aim.clone());
        scene.adjust("sky", aim);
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
    let (id, corner) = (format!("obstacle{number}"), area.top_left());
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
            let ends = vec![corner, area.bottom_right()];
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
