//! The tanks from the side, ruled so that each square is a litre.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::flow::SIXTHS;
use super::{Action, Fitting, Fluids, Litres, Pipe, RIM, Tank};

const UNIT: i32 = 24;
const GAP: i32 = 56;
const TOP: i32 = 30;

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
    TOP + UNIT * i32::from(RIM) - UNIT * i32::from(sixths) / i32::from(SIXTHS)
}

impl View for Fluids {
    type Board = Board;

    fn board(&self, litres: &Litres) -> Board {
        let [litres, marks] = [litres, &self.marks].map(|it| it[..self.tanks.len()].to_vec());
        Board { tanks: self.tanks.to_vec(), pipes: self.pipes.to_vec(), litres, marks }
    }

    fn scene(&self, litres: &Litres) -> Scene {
        let goal =
            Phrase::new("fluids.goal", "Bring every tank to its mark. Opening a valve is a move.");
        let mut scene = Scene::new(Phrase::new("fluids.title", "Tanks and valves"), goal);
        scene.notes.push(Phrase::new(
            "fluids.rule",
            "A valve drains whole squares from the higher tank, never taking it below the other or the pipe. Then it shuts.",
        ));
        scene.notes.push(Phrase::new(
            "fluids.forecast-rule",
            "Its tag shows how many squares would flow.",
        ));
        scene.notes.extend((self.tanks.len() <= 3).then_some(Phrase::new(
            "fluids.example",
            "For example, 3→ moves 3 squares to the right.",
        )));
        (0..self.pipes.len()).for_each(|pipe| self.draw_pipe(&mut scene, pipe));
        (0..self.tanks.len()).for_each(|tank| self.draw_tank(&mut scene, tank, litres[tank]));
        for (number, (opening, pipe)) in (1_u8..).zip(self.valves()) {
            let label = Phrase::new("fluids.valve", "valve {number}, on {pipe}");
            let label = label.with("number", number).with("pipe", describe(pipe));
            let area = Rect::around(self.middle(pipe), 13);
            let label = self.draw_forecast(&mut scene, litres, opening, pipe, label);
            let tone = if self.after(litres, opening).is_some() { Tone::Gold } else { Tone::Muted };
            let valve = Element::new(format!("valve{number}"), "valve", area, Shape::Disc, label);
            scene.add(valve.glyph(number).tone(tone).offer(opening));
        }
        scene.notes.extend((self.count(Fitting::OneWay) > 0).then_some(Phrase::new(
            "fluids.one-way-rule",
            "Water passes an arrow only the way that it points.",
        )));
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
        let x = GAP / 2 + self.tanks[..tank].iter().map(|tank| width(tank) + GAP).sum::<i32>();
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

    /// Tags a valve with what would flow through it, and gives its label with that added.
    fn draw_forecast(
        &self,
        scene: &mut Scene,
        litres: &Litres,
        opening: Action,
        pipe: Pipe,
        valve: Phrase,
    ) -> Phrase {
        let (left, right) = (pipe.from.min(pipe.to), pipe.from.max(pipe.to));
        let on_left = |it: &Litres| it[..=left.into()].iter().map(|&it| i32::from(it)).sum::<i32>();
        let flow = self.after(litres, opening).map_or(0, |after| on_left(litres) - on_left(&after));
        let (tag, sink) = match flow {
            0 => return valve,
            1.. => (format!("{flow}→"), right),
            _ => (format!("←{}", -flow), left),
        };
        let (Action::Open(number), middle) = (opening, self.middle(pipe));
        let area = Rect::new(middle.x - 24, middle.y - 35, 48, 22);
        let tag = Element::new(
            format_args!("forecast{}", number.0),
            "badge",
            area,
            Shape::None,
            ORNAMENT,
        )
        .glyph(tag);
        scene.add(tag.tone(Tone::Blue));
        let words = Phrase::new("fluids.forecast", "{valve}, which would send {flow} to {sink}");
        words.with("valve", valve).with("flow", flow.abs()).with("sink", letter(sink))
    }

    fn draw_pipe(&self, scene: &mut Scene, index: usize) {
        let pipe = self.pipes[index];
        let (middle, forward) = (self.middle(pipe), i32::from(pipe.to) - i32::from(pipe.from));
        let point = |ahead, down| Point::new(middle.x + forward * ahead, middle.y + down);
        let ends = vec![point(3 - GAP / 2, 0), point(GAP / 2 - 3, 0)];
        // A valve's label tells its pipe.
        let label = (pipe.fitting == Fitting::Overflow).then(|| describe(pipe));
        scene.add(Element::line(format!("pipe{index}"), "pipe", ends, 6, label).tone(Tone::Metal));
        if pipe.fitting != Fitting::Valve {
            let corners = vec![point(13, -10), point(27, 0), point(13, 10)];
            let arrow = Element::polygon(format!("arrow{index}"), "arrow", corners, ORNAMENT);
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
            let points = points.iter().map(|&(x, y)| Point::new(x, y)).collect();
            Element::line(format_args!("{role}{name}"), role, points, thickness, ORNAMENT)
        };
        let stand = Rect { y: floor, height: y(0) + 16 - floor, ..vessel };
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
            (TOP..=floor).step_by(UNIT as usize).map(|y| [(left, y), (right, y), (left, y)]);
        let columns = (left + UNIT..right).step_by(UNIT as usize);
        let down = columns.map(|x| [(x, floor), (x, TOP), (x, floor)]);
        scene.add(
            line("ruling", &Vec::from_iter(across.chain(down).flatten()), 1).tone(Tone::Metal),
        );
        let walls = [(left, TOP), (left, floor), (right, floor), (right, TOP)];
        scene.add(line("walls", &walls, 3).tone(Tone::Ink));

        let (is_met, level, middle) = (litres == wanted, y(tank.level(wanted)), vessel.centre().x);
        let mark =
            line("mark", &[(left - 5, level), (right + 5, level)], 3).flag(Flag::Done, is_met);
        scene.add(mark.tone(if is_met { Tone::Green } else { Tone::Red }));
        scene.add(part("name", Rect::new(middle - 15, 0, 30, 26), Shape::None).glyph(name));
        let (sign, tone) = if is_met { ('=', Tone::Green) } else { ('→', Tone::Paper) };
        let gauge = part("gauge", Rect::new(middle - 38, y(0) + 22, 76, 26), Shape::Card);
        scene.add(gauge.tone(tone).glyph(format_args!("{litres} {sign} {wanted}")));
    }
}
