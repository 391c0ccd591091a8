//! The tanks from the side, ruled so that each cell is a litre.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::flow::SIXTHS;
use super::{Action, Fitting, Fluids, Litres, Pipe, RIM, Tank};

/// The width and the height of a litre.
const UNIT: i32 = 28;
const ROW: i32 = 48;
const GAP: i32 = 58;
const VALVE_RADIUS: i32 = 26;
/// How far a valve stands above its pipe.
const STEM: i32 = 42;
/// The room for the scale of heights.
const SCALE: i32 = 40;
const TOP: i32 = 36;

/// The tanks in play. A litre fills one unit of width to one unit of height, and rims are 12 high.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The tanks, from the left.
    pub tanks: Vec<Tank>,
    /// The pipes. Those that are no overflow are the valves, numbered in this order.
    pub pipes: Vec<Pipe>,
    /// By tank: what it holds.
    pub litres: Vec<u8>,
    /// By tank: what it must hold.
    pub marks: Vec<u8>,
}

/// The scene's `y` at a height in sixths.
fn y(sixths: u16) -> i32 {
    TOP + ROW * i32::from(RIM) - ROW * i32::from(sixths) / i32::from(SIXTHS)
}

impl View for Fluids {
    type Board = Board;

    fn board(&self, litres: &Litres) -> Board {
        let [litres, marks] = [litres, &self.marks].map(|it| it[..self.tanks.len()].to_vec());
        Board { tanks: self.tanks.to_vec(), pipes: self.pipes.to_vec(), litres, marks }
    }

    fn scene(&self, litres: &Litres) -> Scene {
        let goal = Phrase::new("fluids.goal", "Open valves to bring every tank to its mark.");
        let mut scene = Scene::new(Phrase::new("fluids.title", "Waterworks"), goal);
        scene.notes.push(Phrase::new(
            "fluids.rule",
            "Water flows until both tanks are level, or the higher has sunk to the pipe.",
        ));
        scene.notes.push(Phrase::new(
            "fluids.forecast-rule",
            "Each cell is a litre. An odd litre stays where it is. A tank showing +3 needs 3 more.",
        ));
        scene.notes.extend((self.tanks.len() <= 3).then_some(Phrase::new(
            "fluids.example",
            "For example, a valve showing 3→ sends 3 litres right.",
        )));
        let right = self.vessel(self.tanks.len() - 1).right();
        for height in (0..=RIM).step_by(2) {
            let y = y(SIXTHS * u16::from(height));
            let area = Rect::new(0, y - 15, SCALE - 6, 30);
            scene.add(Element::ruler(format_args!("height{height}"), area, height));
            let ends = [SCALE - 6, right].map(|x| Point::new(x, y));
            scene.stroke(format_args!("level{height}"), "ruling", ends, 1, Tone::Sky);
        }
        (0..self.tanks.len()).for_each(|tank| self.draw_tank(&mut scene, tank, litres[tank]));
        (0..self.pipes.len()).for_each(|pipe| self.draw_pipe(&mut scene, pipe));
        self.valves()
            .for_each(|(opening, pipe)| self.draw_valve(&mut scene, litres, opening, pipe));
        let one_way = Phrase::new("fluids.one-way-rule", "A black arrow makes a pipe one-way.");
        scene.notes.extend((self.count(Fitting::OneWay) > 0).then_some(one_way));
        scene.notes.extend((self.count(Fitting::Overflow) > 0).then_some(Phrase::new(
            "fluids.overflow-rule",
            "A pipe with no valve is always open.",
        )));
        scene
    }
}

fn describe(pipe: Pipe) -> Phrase {
    let words = match pipe.fitting {
        Fitting::Valve => {
            Phrase::new("fluids.pipe", "a pipe between {from} and {to} at height {height}")
        }
        Fitting::OneWay => {
            Phrase::new("fluids.one-way", "a one-way pipe from {from} to {to} at height {height}")
        }
        Fitting::Overflow => {
            Phrase::new("fluids.overflow", "an overflow from {from} to {to} at height {height}")
        }
    };
    words.with("from", letter(pipe.from)).with("to", letter(pipe.to)).with("height", pipe.height)
}

impl Fluids {
    fn vessel(&self, tank: usize) -> Rect {
        let width = |tank: &Tank| UNIT * i32::from(tank.width);
        let x = SCALE + self.tanks[..tank].iter().map(|tank| width(tank) + GAP).sum::<i32>();
        Rect::new(x, TOP, width(&self.tanks[tank]), y(self.tanks[tank].level(0)) - TOP)
    }

    pub(super) fn water(&self, tank: usize, litres: u8) -> Rect {
        let (vessel, surface) = (self.vessel(tank), y(self.tanks[tank].level(litres)));
        Rect { y: surface, height: vessel.bottom() - surface, ..vessel }
    }

    fn middle(&self, pipe: Pipe) -> Point {
        let left = self.vessel(pipe.from.min(pipe.to).into());
        Point::new(left.right() + GAP / 2, y(SIXTHS * u16::from(pipe.height)))
    }

    /// A valve bears what would flow through it, with its number underneath.
    fn draw_valve(&self, scene: &mut Scene, litres: &Litres, opening: Action, pipe: Pipe) {
        let (Action::Open(place), middle) = (opening, self.middle(pipe));
        let (number, left) = (place.0 + 1, pipe.from.min(pipe.to));
        let after = self.after(litres, opening).unwrap_or(*litres);
        let flow = Self::crossing(left.into(), litres, &after);
        let label = Phrase::new("fluids.valve", "valve {number}, on {pipe}");
        let label = label.with("number", number).with("pipe", describe(pipe));
        let sending = |sink: u8| {
            Phrase::new("fluids.forecast", "{valve}, which would send {flow} to {sink}")
                .with("valve", label.clone())
                .with("flow", flow.abs())
                .with("sink", letter(sink))
        };
        let (tag, tone, label) = match flow {
            0 => ("0".into(), Tone::Muted, label),
            1.. => (format!("{flow}→"), Tone::Gold, sending(left + 1)),
            _ => (format!("←{}", -flow), Tone::Gold, sending(left)),
        };
        let (id, centre) = (format!("valve{number}"), middle.offset(0, -STEM));
        let stem = [centre, middle.offset(0, -8)];
        scene.stroke(format_args!("stem{number}"), "ruling", stem, 5, Tone::Metal);
        let valve = Element::disc(&id, "valve", centre, VALVE_RADIUS, label);
        scene.add(valve.glyph(tag).tone(tone).offer(opening));
        let area = Rect::new(middle.x - 25, middle.y + 8, 50, 30);
        let name = Element::overlay(format_args!("name{number}"), "badge", area);
        scene.add(name.glyph(format_args!("#{number}")).tone(Tone::Muted).owner(id));
    }

    fn draw_pipe(&self, scene: &mut Scene, index: usize) {
        let pipe = self.pipes[index];
        let (middle, forward) = (self.middle(pipe), i32::from(pipe.to) - i32::from(pipe.from));
        let point = |ahead, down| middle.offset(forward * ahead, down);
        let bore = Rect::centred(middle, GAP + 12, 14);
        // A valve's label tells its pipe.
        let label = (pipe.fitting == Fitting::Overflow).then(|| describe(pipe));
        let tube = Element::new(format_args!("pipe{index}"), "pipe", bore, Shape::Block, label);
        scene.add(tube.tone(Tone::Metal));
        if pipe.fitting != Fitting::Valve {
            let corners = [(-22, -3), (6, -3), (6, -12), (24, 0), (6, 12), (6, 3), (-22, 3)];
            let corners = corners.map(|(ahead, down)| point(ahead, down));
            let arrow = Element::fill(format!("arrow{index}"), "arrow", corners);
            scene.add(arrow.tone(Tone::Ink));
        }
    }

    fn draw_tank(&self, scene: &mut Scene, index: usize, litres: u8) {
        let (tank, vessel) = (self.tanks[index], self.vessel(index));
        let (name, wanted) = (letter(index), self.marks[index]);
        let (left, right, floor) = (vessel.x, vessel.right(), vessel.bottom());
        let part =
            |role, area, shape| Element::new(format!("{role}{name}"), role, area, shape, ORNAMENT);
        let line = |role, points: &[(i32, i32)], thickness| {
            let points = points.iter().map(|&(x, y)| Point::new(x, y));
            Element::stroke(format_args!("{role}{name}"), role, points, thickness)
        };
        let stand = Rect { y: floor, height: y(0) + 52 - floor, ..vessel };
        scene.add(part("stand", stand, Shape::Block).tone(Tone::Wood));
        scene.add(part("tank", vessel, Shape::Cell));

        let label = Phrase::new(
            "fluids.tank",
            "tank {name}, {width} wide with its floor at height {floor}, holding {litres} and marked at {wanted} litres",
        );
        let label = label.with("name", name).with("width", tank.width).with("floor", tank.floor);
        let label = label.with("litres", litres).with("wanted", wanted);
        let (id, water) = (format!("water{name}"), self.water(index, litres));
        scene.add(Element::new(id, "water", water, Shape::Block, label).tone(Tone::Blue));

        // One line snakes across the tank and then down it, ruling it into squares.
        let across =
            (TOP..=floor).step_by(ROW as usize).map(|y| [(left, y), (right, y), (left, y)]);
        let columns = (left + UNIT..right).step_by(UNIT as usize);
        let down = columns.map(|x| [(x, floor), (x, TOP), (x, floor)]);
        scene.add(
            line("ruling", &Vec::from_iter(across.chain(down).flatten()), 1).tone(Tone::Metal),
        );
        let walls = [(left, TOP), (left, floor), (right, floor), (right, TOP)];
        scene.add(line("walls", &walls, 3).tone(Tone::Ink));

        let (is_met, level, middle) = (litres == wanted, y(tank.level(wanted)), vessel.centre().x);
        let mark =
            line("mark", &[(left - 5, level), (right + 5, level)], 5).flag(Flag::Done, is_met);
        scene.add(mark.tone(if is_met { Tone::Green } else { Tone::Red }));
        scene.add(part("name", Rect::new(middle - 15, 0, 30, TOP), Shape::None).glyph(name));
        let (need, tone) = match i32::from(wanted) - i32::from(litres) {
            0 => ("✓".into(), Tone::Green),
            short @ 1.. => (format!("+{short}"), Tone::Paper),
            over => (format!("−{}", -over), Tone::Paper),
        };
        let gauge = part("gauge", Rect::new(middle - 34, y(0) + 56, 68, 42), Shape::Card);
        scene.add(gauge.tone(tone).glyph(need));
    }
}
