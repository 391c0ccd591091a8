//! A schematic with a row for each socket, which runs on to its lamp and its row of the table.

use super::*;

const ROW: i32 = 40;
const SOCKET_WIDTH: i32 = 80;
/// Between the upright wires that carry signals down.
const LANE: i32 = 14;
const TABLE_CELL: i32 = 24;
const WIRE_TONES: [Tone; 6] =
    [Tone::Red, Tone::Green, Tone::Blue, Tone::Violet, Tone::Wood, Tone::Metal];

impl View for Form<Circuit> {
    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "circuit.goal",
            "Plug gates from the tray into the sockets so that each lamp is lit (1) just as its row of the table says. Then submit.",
        );
        let mut scene = self.blank_scene(Phrase::new("circuit.title", "Circuit"), goal);
        let (outlets, lanes, right) = self.layout();
        for (input, (&outlet, &lane)) in (0..).zip(outlets.iter().zip(&lanes)) {
            self.add_wires(&mut scene, input, outlet, lane, &outlets);
        }
        for (input, outlet) in (0..).zip(outlets) {
            let name = self.input_name(input);
            let Some(socket) = self.source(input) else {
                let label = Phrase::new("circuit.switch", "switch {name}").with("name", name);
                let area = Rect::around(outlet, 11);
                scene.add(
                    Element::new(name, "switch", area, Shape::Cell, label)
                        .glyph(name)
                        .tone(WIRE_TONES[usize::from(input)]),
                );
                self.add_row(
                    &mut scene,
                    input,
                    Point::new(right, outlet.y),
                    SWITCH_SIGNALS[usize::from(input)],
                );
                continue;
            };
            if let Some(wanted) = self.sockets[socket].lamp {
                let (end, label) = (
                    Point::new(right, outlet.y),
                    Phrase::new("circuit.lead", "the lead to lamp {name}").with("name", name),
                );
                scene.add(
                    Element::line(format_args!("lead{name}"), "wire", vec![outlet, end], 2, label)
                        .tone(wire_tone(input)),
                );
                self.add_row(&mut scene, input, end, wanted);
            }
            let gate = self.shown(state, socket).to_uppercase();
            let label =
                Phrase::new("circuit.socket", "socket {slot}, fed by {inputs}, holding {gate}")
                    .with("gate", &*gate);
            let label = label.with_list(
                "inputs",
                self.sockets[socket].inputs.map(|input| self.input_name(input)),
            );
            let area = Rect::new(outlet.x - SOCKET_WIDTH, outlet.y - 15, SOCKET_WIDTH, 30);
            let element = self.slot_element(state, socket, "socket", area, Shape::Cell, label);
            scene.add(
                element.glyph(format_args!("{name}:{gate}")).tone(self.piece_tone(state, socket)),
            );
        }
        self.add_tray(&mut scene, state, &self.tray, &Shape::Tile, 60);
        scene.notes.push(Phrase::new("circuit.gates", "AND is on when both inputs are, OR when at least one is, and XOR when exactly one is. NAND, NOR and XNOR are their opposites. Wires join only at dots."));
        scene
    }
}

impl Form<Circuit> {
    fn depth(&self, input: u8) -> usize {
        self.source(input).map_or(0, |socket| {
            1 + self.sockets[socket].inputs.map(|it| self.depth(it)).into_iter().fold(0, usize::max)
        })
    }

    /// By signal: where it leaves its part, and the lane that carries it down. Then the lamps' place.
    fn layout(&self) -> (Vec<Point>, Vec<i32>, i32) {
        let depths: Vec<usize> =
            (0..self.switches + self.slots() as u8).map(|input| self.depth(input)).collect();
        let (mut outlets, mut lanes, mut x) =
            (vec![Point::default(); depths.len()], vec![0; depths.len()], 11);
        for depth in 0..=depths.iter().copied().fold(0, usize::max) {
            let column = x + if depth == 0 { 0 } else { LANE + SOCKET_WIDTH };
            x = column + if depth == 0 { 10 } else { 0 };
            for input in (0..depths.len()).rev().filter(|&input| depths[input] == depth) {
                let switches = input.min(self.switches.into()) as i32;
                outlets[input] = Point::new(
                    column,
                    12 + switches * TABLE_CELL
                        + (input as i32 - switches) * ROW
                        + if depth == 0 { 0 } else { 16 },
                );
                x += if self.sockets.iter().any(|it| it.inputs.contains(&(input as u8))) {
                    LANE
                } else {
                    0
                };
                lanes[input] = x;
            }
        }
        (outlets, lanes, x + 40)
    }

    fn add_wires(&self, scene: &mut Scene, input: u8, outlet: Point, lane: i32, outlets: &[Point]) {
        let name = self.input_name(input);
        let label = Phrase::new("circuit.wire", "a wire from {name}").with("name", name);
        for (socket, (it, end)) in
            self.sockets.iter().zip(&outlets[self.switches.into()..]).enumerate()
        {
            let Some(pin) = it.inputs.iter().position(|&it| it == input) else { continue };
            let tap = Point::new(lane, end.y + [-8, 8][pin]);
            let points = vec![
                outlet,
                Point::new(lane, outlet.y),
                tap,
                Point::new(end.x - SOCKET_WIDTH, tap.y),
            ];
            scene.add(
                Element::line(format_args!("wire{name}{socket}"), "wire", points, 2, label.clone())
                    .tone(wire_tone(input)),
            );
            for (dot, at) in [tap, Point::new(lane, outlet.y)].into_iter().enumerate() {
                let id = format_args!("dot{name}{socket}-{dot}");
                scene.add(
                    Element::new(id, "junction", Rect::around(at, 3), Shape::Disc, label.clone())
                        .tone(Tone::Ink),
                );
            }
        }
    }

    /// A switch's name or a lamp at `start`, then when it is on.
    fn add_row(&self, scene: &mut Scene, input: u8, start: Point, signal: Signal) {
        let (name, is_lamp) = (self.input_name(input), self.source(input).is_some());
        let bits = (0..1 << self.switches).map(|case| signal >> case & 1);
        let label = Phrase::new("circuit.table-row", "{name} in the table: {bits}")
            .with("name", name)
            .with_list("bits", bits.clone());
        let (shape, tone) =
            if is_lamp { (Shape::Disc, Tone::Gold) } else { (Shape::None, Tone::Ink) };
        scene.add(
            Element::new(format_args!("lamp{name}"), "lamp", Rect::around(start, 12), shape, label)
                .glyph(name)
                .tone(tone),
        );
        for (case, bit) in (0..).zip(bits) {
            let area =
                Rect::around(Point::new(start.x + 32 + case * TABLE_CELL, start.y), TABLE_CELL / 2);
            let label =
                Phrase::new("circuit.bit", "{name} is {bit}").with("name", name).with("bit", bit);
            let tone =
                [Tone::Paper, if is_lamp { Tone::Gold } else { Tone::Metal }][usize::from(bit)];
            scene.add(
                Element::new(format_args!("bit{name}{case}"), "bit", area, Shape::Cell, label)
                    .glyph(bit)
                    .tone(tone),
            );
        }
    }
}

fn wire_tone(input: u8) -> Tone {
    WIRE_TONES[usize::from(input) % WIRE_TONES.len()]
}
