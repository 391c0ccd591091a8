//! A schematic with a row for each socket, which runs on to its lamp and its row of the table.

use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::{Argument, Phrase};

use super::signals::Signal;
use super::{Circuit, GATES, LOOSE};

const ROW: i32 = 80;
const SOCKET_WIDTH: i32 = 80;
const SOCKET_HEIGHT: i32 = 60;
/// From the middle of a socket's side to each of its two pins.
const PIN: i32 = 15;
/// The room before a socket for the jack of a loose lead.
const JACK: i32 = 50;
/// Between the upright wires that carry signals down.
const LANE: i32 = 14;
const TABLE_CELL: i32 = 20;
const WIRE_TONES: [Tone; 6] =
    [Tone::Red, Tone::Green, Tone::Blue, Tone::Violet, Tone::Wood, Tone::Metal];
const SYMBOLS: [Icon; GATES as usize] = [
    Icon { name: "and", path: "M4 4h6a8 8 0 0 1 0 16H4zM0 8h4M0 16h4M18 12h6" },
    Icon { name: "or", path: "M3 4q11 0 15 8q-4 8-15 8q5-8 0-16M0 8h4.5M0 16h4.5M18 12h6" },
    Icon {
        name: "xor",
        path: "M5 4q9 0 13 8q-4 8-13 8q5-8 0-16M2 4q5 8 0 16M0 8h3M0 16h3M18 12h6",
    },
    Icon {
        name: "nand",
        path: "M4 4h6a8 8 0 0 1 0 16H4zM0 8h4M0 16h4M18 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M22 12h2",
    },
    Icon {
        name: "nor",
        path: "M3 4q11 0 15 8q-4 8-15 8q5-8 0-16M0 8h4.5M0 16h4.5M18 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M22 12h2",
    },
    Icon {
        name: "xnor",
        path: "M5 4q9 0 13 8q-4 8-13 8q5-8 0-16M2 4q5 8 0 16M0 8h3M0 16h3M18 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M22 12h2",
    },
];

/// Where things lie on the board.
struct Layout {
    /// By signal: where it leaves its switch or socket.
    outlets: Vec<Point>,
    /// By signal: the lane that carries it down.
    lanes: Vec<i32>,
    lamps: i32,
}

impl Show for Circuit {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let (has_gates, has_leads) =
            (self.open_sockets().next().is_some(), self.loose().next().is_some());
        let goal =
            Phrase::new("circuit.goal", "Make each lamp follow its row of the table, then submit.");
        let mut scene = Scene::new(Phrase::new("circuit.title", "Circuit"), goal);
        let layout = self.layout();
        (0..layout.outlets.len() as u8)
            .for_each(|input| self.add_wires(&mut scene, input, &layout));
        self.loose().for_each(|socket| self.add_lead(&mut scene, sheet, socket, &layout));
        for (input, &outlet) in (0..).zip(&layout.outlets) {
            let (name, end) = (self.input_name(input), Point::new(layout.lamps, outlet.y));
            match self.source(input) {
                Some(socket) => scene.add(self.socket(sheet, socket, outlet)),
                None => {
                    let area = Rect::around(outlet, TABLE_CELL / 2);
                    let switch = Element::new(name, "switch", area, Shape::Cell, ORNAMENT);
                    scene.add(switch.glyph(name).tone(wire_tone(input)));
                }
            }
            if let Some(signal) = self.listed(input) {
                self.add_row(&mut scene, input, end, signal);
            }
        }
        if has_gates {
            sheet.add_tray(&mut scene, &self.tray, 70, |gate, piece| {
                as_gate(Element { shape: Shape::Tile, ..piece }, gate)
            });
        }
        scene.notes.push(Phrase::new(
            "circuit.gates",
            "AND needs both inputs on, OR at least one, XOR exactly one. NAND, NOR and XNOR are their opposites.",
        ));
        scene.notes.extend(has_leads.then_some(Phrase::new(
            "circuit.leads",
            "A numbered lead comes from a switch or a higher lamp up to F, but not its socket's other input.",
        )));
        scene.notes.push(match self.sockets.len() <= 2 {
            true => {
                Phrase::new("circuit.example", "For example, AND turns 1100 and 1010 into 1000.")
            }
            false => Phrase::new("circuit.dots", "Wires join only at dots."),
        });
        scene
    }
}

impl Circuit {
    fn depth(&self, input: u8) -> usize {
        self.source(input).map_or(0, |socket| {
            1 + self.sockets[socket].inputs.map(|it| self.depth(it)).into_iter().fold(0, usize::max)
        })
    }

    /// Each socket lies in a row of its own, and to the right of all that are fixed to feed it.
    fn layout(&self) -> Layout {
        let depths: Vec<usize> =
            (0..self.switches + self.sockets.len() as u8).map(|input| self.depth(input)).collect();
        let (mut outlets, mut lanes, mut x) =
            (vec![Point::default(); depths.len()], vec![0; depths.len()], 11);
        for depth in 0..=depths.iter().copied().fold(0, usize::max) {
            let has_jack =
                self.loose().any(|socket| depths[usize::from(self.switches) + socket] == depth);
            let column =
                x + if depth == 0 { 0 } else { LANE + SOCKET_WIDTH + JACK * i32::from(has_jack) };
            x = column + if depth == 0 { 10 } else { 0 };
            for input in (0..depths.len()).rev().filter(|&input| depths[input] == depth) {
                let y = self
                    .source(input as u8)
                    .map_or(TABLE_CELL / 2 + input as i32 * TABLE_CELL, |socket| {
                        110 + socket as i32 * ROW
                    });
                outlets[input] = Point::new(column, y);
                x += LANE
                    * i32::from(self.sockets.iter().any(|it| it.inputs.contains(&(input as u8))));
                lanes[input] = x;
            }
        }
        Layout { outlets, lanes, lamps: x + 40 }
    }

    fn pin(&self, socket: usize, pin: usize, layout: &Layout) -> Point {
        let outlet = layout.outlets[usize::from(self.switches) + socket];
        Point::new(outlet.x - SOCKET_WIDTH, outlet.y + [-PIN, PIN][pin])
    }

    fn socket(&self, sheet: Sheet<Self>, socket: usize, outlet: Point) -> Element {
        let inputs = self.sockets[socket].inputs.map(|input| match input {
            LOOSE => Phrase::new("circuit.lead-name", "lead {slot}")
                .with("slot", self.name(self.lead_of(socket)))
                .into(),
            _ => Argument::from(self.input_name(input)),
        });
        let label = Phrase::new("circuit.socket", "socket {slot}, fed by {inputs}, holding {gate}")
            .with("gate", sheet.shown(socket))
            .with_list("inputs", inputs);
        let area = Rect::new(
            outlet.x - SOCKET_WIDTH,
            outlet.y - SOCKET_HEIGHT / 2,
            SOCKET_WIDTH,
            SOCKET_HEIGHT,
        );
        let element = sheet
            .element(socket, "socket", area, Shape::Cell, label)
            .tone(sheet.piece_tone(socket));
        match sheet.value(socket) {
            Some(gate) => as_gate(element.glyph(letter(socket)), gate),
            None => element.glyph(format_args!("{}:?", letter(socket))),
        }
    }

    /// The fixed wires that carry one signal, to sockets and to its lamp.
    fn add_wires(&self, scene: &mut Scene, input: u8, layout: &Layout) {
        let (name, outlet, lane) = (
            self.input_name(input),
            layout.outlets[usize::from(input)],
            layout.lanes[usize::from(input)],
        );

        let wire = |id: String, points| {
            Element::line(id, "wire", points, 2, ORNAMENT).tone(wire_tone(input))
        };
        if self.source(input).and(self.listed(input)).is_some() {
            scene
                .add(wire(format!("lead{name}"), vec![outlet, Point::new(layout.lamps, outlet.y)]));
        }
        for (socket, it) in self.sockets.iter().enumerate() {
            let Some(pin) = it.inputs.iter().position(|&it| it == input) else { continue };
            let end = self.pin(socket, pin, layout);
            let bends = [outlet.y, end.y].map(|y| Point::new(lane, y));
            scene.add(wire(format!("wire{name}{socket}"), vec![outlet, bends[0], bends[1], end]));
            for (dot, bend) in bends.into_iter().enumerate() {
                let id = format_args!("dot{name}{socket}-{dot}");
                scene.paint(id, "junction", Rect::around(bend, 3), Shape::Disc, Tone::Ink);
            }
        }
    }

    /// A loose lead's jack, and the cord that the player has run to it.
    fn add_lead(&self, scene: &mut Scene, sheet: Sheet<Self>, socket: usize, layout: &Layout) {
        let (slot, pin) = (self.lead_of(socket), self.pin(socket, 0, layout));
        let (name, from) = (self.name(slot), sheet.shown(slot));
        let label = Phrase::new("circuit.jack", "lead {slot}, into socket {socket}, from {from}")
            .with("socket", letter(socket))
            .with("from", from.clone());
        let area = Rect::new(pin.x - JACK, pin.y - 12, JACK - 10, 24);
        let (mut points, input) =
            (vec![area.centre(), pin], sheet.entry(slot).map(|value| self.tapped(value)));
        if let Some(input) = input {
            points.splice(..0, cord(layout.outlets[usize::from(input)], Point::new(area.x, pin.y)));
        }
        let tone = input.map_or(Tone::Gold, wire_tone);
        scene.stroke(format_args!("cord{name}"), "wire", points, 4, tone);
        scene.add(
            sheet
                .element(slot, "jack", area, Shape::Cell, label)
                .glyph(format_args!("{name}:{from}"))
                .tone(tone),
        );
    }

    /// A switch's name or a lamp at `start`, then when it is on.
    fn add_row(&self, scene: &mut Scene, input: u8, start: Point, signal: Signal) {
        let (name, is_lamp) = (self.input_name(input), self.source(input).is_some());
        let bits = (0..1 << self.switches).map(|case| signal >> case & 1);
        let label = match is_lamp {
            true => {
                Phrase::new("circuit.lamp-row", "the lamp of socket {name}, which must show {bits}")
            }
            false => Phrase::new("circuit.switch-row", "switch {name}, which goes {bits}"),
        };
        let label = label.with("name", name).with_list("bits", bits.clone());
        let (shape, tone, radius) = match is_lamp {
            true => (Shape::Disc, Tone::Gold, 12),
            false => (Shape::None, Tone::Ink, TABLE_CELL / 2),
        };
        let lamp_area = Rect::around(start, radius);
        let lamp = Element::new(format_args!("lamp{name}"), "lamp", lamp_area, shape, label);
        scene.add(lamp.glyph(name).tone(tone));
        for (case, bit) in (0..).zip(bits) {
            let area =
                Rect::around(Point::new(start.x + 32 + case * TABLE_CELL, start.y), TABLE_CELL / 2);
            let tone =
                [Tone::Paper, if is_lamp { Tone::Gold } else { Tone::Metal }][usize::from(bit)];
            let id = format_args!("bit{name}{case}");
            scene.add(Element::new(id, "bit", area, Shape::Cell, ORNAMENT).glyph(bit).tone(tone));
        }
    }
}

fn wire_tone(input: u8) -> Tone {
    WIRE_TONES[usize::from(input) % WIRE_TONES.len()]
}

fn as_gate(element: Element, gate: u8) -> Element {
    element
        .icon(SYMBOLS[usize::from(gate)])
        .text(Phrase::new("circuit.gate", "{gate}").with("gate", Circuit::say(gate)))
}

/// A cord curves, so that it cannot be taken for a fixed wire. It leaves and arrives level.
fn cord(from: Point, to: Point) -> impl Iterator<Item = Point> {
    const STEPS: i32 = 16;
    const SLACK: i32 = 50;
    (0..=STEPS).map(move |done| {
        let left = STEPS - done;
        let weights = [left.pow(3), 3 * left * left * done, 3 * left * done * done, done.pow(3)];
        let blend = |stops: [i32; 4]| {
            stops.iter().zip(weights).map(|(stop, weight)| stop * weight).sum::<i32>()
                / STEPS.pow(3)
        };
        Point::new(
            blend([from.x, from.x + SLACK, (to.x - SLACK).max(0), to.x]),
            blend([from.y, from.y, to.y, to.y]),
        )
    })
}
