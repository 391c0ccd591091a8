//! The tanks from the side, ruled so that each square is a litre.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;

use super::flow::SIXTHS;
use super::rules::Open;
use super::{Fitting, Fluids, Litres, Pipe, RIM, Tank};

const UNIT: i32 = 24;
const GAP: i32 = 56;
const TOP: i32 = 30;

/// The scene's `y` at a height in sixths.
fn y(sixths: u16) -> i32 {
    TOP + UNIT * i32::from(RIM) - UNIT * i32::from(sixths) / i32::from(SIXTHS)
}

impl View for Fluids {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, litres: &Litres) -> Scene {
        let goal = Phrase::new(
            "fluids.goal",
            "Open valves, one at a time, until every tank stands at its mark.",
        );
        let mut scene = Scene::new(Phrase::new("fluids.title", "Tanks and valves"), goal);
        scene.notes.push(Phrase::new("fluids.rule", "Each square holds a litre. Whole litres run through an open valve until one more would leave their tank lower than the other, or than the pipe."));
        self.pipes
            .iter()
            .enumerate()
            .for_each(|(index, &pipe)| self.draw_pipe(&mut scene, index, pipe));
        (0..self.tanks.len()).for_each(|tank| self.draw_tank(&mut scene, tank, litres[tank]));
        for (number, pipe) in self.valves() {
            let label = Phrase::new("fluids.valve", "valve {number}, on {pipe}")
                .with("number", number + 1)
                .with("pipe", describe(pipe));
            let area = Rect::around(self.middle(pipe), 13);
            scene.add(
                Element::new(valve_id(Open(number)), "valve", area, Shape::Disc, label)
                    .glyph(number + 1)
                    .tone(Tone::Gold)
                    .offer(Open(number)),
            );
        }
        let has = |fitting| self.pipes.iter().any(|pipe| pipe.fitting == fitting);
        scene.notes.extend(has(Fitting::OneWay).then_some(Phrase::new(
            "fluids.one-way-rule",
            "Water passes an arrow only the way that it points.",
        )));
        scene.notes.extend(has(Fitting::Overflow).then_some(Phrase::new(
            "fluids.overflow-rule",
            "A pipe with an arrow and no valve is an overflow, and is always open.",
        )));
        scene
    }
}

pub fn valve_id(Open(number): Open) -> String {
    format!("valve{}", number + 1)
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
        Point::new(
            self.vessel(pipe.from.min(pipe.to).into()).right() + GAP / 2,
            y(SIXTHS * u16::from(pipe.height)),
        )
    }

    fn draw_pipe(&self, scene: &mut Scene, index: usize, pipe: Pipe) {
        let (middle, forward) = (self.middle(pipe), i32::from(pipe.to) - i32::from(pipe.from));
        let point = |ahead, down| Point::new(middle.x + forward * ahead, middle.y + down);
        scene.add(
            Element::line(
                format_args!("pipe{index}"),
                "pipe",
                vec![point(3 - GAP / 2, 0), point(GAP / 2 - 3, 0)],
                6,
                // A valve's label tells its pipe.
                (pipe.fitting == Fitting::Overflow).then(|| describe(pipe)),
            )
            .tone(Tone::Metal),
        );
        if pipe.fitting != Fitting::Valve {
            let arrow = vec![point(13, -10), point(27, 0), point(13, 10)];
            scene.add(
                Element::polygon(format_args!("arrow{index}"), "arrow", arrow, ORNAMENT)
                    .tone(Tone::Ink),
            );
        }
    }

    fn draw_tank(&self, scene: &mut Scene, index: usize, litres: u8) {
        let (tank, vessel, name, wanted) =
            (self.tanks[index], self.vessel(index), letter(index), self.marks[index]);
        let label = Phrase::new(
            "fluids.tank",
            "tank {name}, {width} wide with its floor at height {floor}, holding {litres} and marked at {wanted} litres",
        );
        let label = label
            .with("name", name)
            .with("width", tank.width)
            .with("floor", tank.floor)
            .with("litres", litres)
            .with("wanted", wanted);
        let part = |role, area, shape| {
            Element::new(format_args!("{role}{name}"), role, area, shape, ORNAMENT)
        };
        let line = |role, points, thickness| {
            Element::line(format_args!("{role}{name}"), role, points, thickness, ORNAMENT)
        };

        scene.add(
            part(
                "stand",
                Rect { y: vessel.bottom(), height: y(0) + 16 - vessel.bottom(), ..vessel },
                Shape::Block,
            )
            .tone(Tone::Wood),
        );
        scene.add(part("tank", vessel, Shape::Cell));
        let water = Element::new(
            format_args!("water{name}"),
            "water",
            self.water(index, litres),
            Shape::Block,
            label,
        );
        scene.add(water.tone(Tone::Blue));
        scene.add(line("ruling", ruling(vessel), 1).tone(Tone::Metal));
        let walls = [
            (vessel.x, TOP),
            (vessel.x, vessel.bottom()),
            (vessel.right(), vessel.bottom()),
            (vessel.right(), TOP),
        ];
        scene.add(line("walls", walls.map(|(x, y)| Point::new(x, y)).into(), 3).tone(Tone::Ink));

        let (is_met, mark) = (litres == wanted, y(tank.level(wanted)));
        let tone = if is_met { Tone::Green } else { Tone::Red };
        scene.add(
            line(
                "mark",
                vec![Point::new(vessel.x - 5, mark), Point::new(vessel.right() + 5, mark)],
                3,
            )
            .tone(tone)
            .flag(Flag::Done, is_met),
        );
        scene.add(
            part("name", Rect::new(vessel.centre().x - 15, 0, 30, 26), Shape::None).glyph(name),
        );
        let gauge =
            part("gauge", Rect::new(vessel.centre().x - 38, y(0) + 22, 76, 26), Shape::Card)
                .tone(if is_met { Tone::Green } else { Tone::Paper });
        scene
            .add(gauge.glyph(format_args!("{litres} {} {wanted}", if is_met { '=' } else { '→' })));
    }
}

/// One line that snakes across a tank and then down it, ruling it into squares.
fn ruling(tank: Rect) -> Vec<Point> {
    let across = (0..=tank.height / UNIT)
        .flat_map(|row| [tank.x, tank.right(), tank.x].map(|x| Point::new(x, tank.y + UNIT * row)));
    let down = (1..tank.width / UNIT).flat_map(|column| {
        [tank.bottom(), tank.y, tank.bottom()].map(|y| Point::new(tank.x + UNIT * column, y))
    });
    across.chain(down).collect()
}
