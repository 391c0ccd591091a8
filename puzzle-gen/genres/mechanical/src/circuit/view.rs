//! The board, live: under each switch and gate, a picture of what it carries.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::scene::{
    Element, Flag, Icon, Name, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};

use super::layout::{Kind, MARGIN, Node};
use super::signals::Trace;
use super::{Circuit, GATES};
use crate::stock::offering_stock;

const SQUARE: i32 = 14;
const SIDE: i32 = 7;
const WIDTH: i32 = SIDE * SQUARE;
/// The height of the gate or name over a pattern.
const HEAD: i32 = 44;
/// The setting of the switches that a square shows, by how far down and across it is from the
/// centre. X is a diamond, Y a target and Z a cross, so whatever gates make of them is an emblem.
const CASES: [[u32; 4]; 4] = [[7, 1, 1, 3], [1, 5, 1, 2], [1, 1, 6, 0], [3, 2, 0, 4]];
const BULB: Icon =
    Icon { name: "bulb", path: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20h4" };

/// By gate.
static MEANINGS: [Phrase; GATES as usize] = [
    Phrase::new("circuit.and.means", "{gate}: two lit."),
    Phrase::new("circuit.or.means", "{gate}: at least one lit."),
    Phrase::new("circuit.xor.means", "{gate}: just one lit."),
    Phrase::new("circuit.nand.means", "{gate}: at most one lit."),
    Phrase::new("circuit.nor.means", "{gate}: neither lit."),
    Phrase::new("circuit.xnor.means", "{gate}: both or neither."),
];

/// What one square of a pattern shows.
#[derive(Clone, Copy)]
enum Square {
    Unknown,
    Carries { is_lit: bool },
    Needs { is_lit: bool },
    Clash { is_lit: Option<bool> },
}

fn square_id(owner: &str, place: i32) -> String {
    format!("bit{owner}-{place}")
}

impl Show for Circuit {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "circuit.goal",
            "Give each lamp its picture. A gate overlays two pictures, and lights the squares where its word is true.",
        );
        let mut scene = Scene::new(Phrase::new("circuit.title", "Circuit"), goal);
        scene.notes.extend(self.rules());
        let (nodes, trace) = (self.layout(), self.trace(&self.plugged(|slot| sheet.value(slot))));
        let corners = Vec::from_iter(nodes.iter().map(|it| it.at));
        let Rect { width, height, .. } = Rect::holding(&corners);
        let board = Rect::new(0, 0, width + WIDTH + 2 * MARGIN, height + HEAD + WIDTH + 2 * MARGIN);
        scene.paint("board", "board", board, Shape::Card, Tone::Green);
        for (index, node) in nodes.iter().enumerate() {
            for (pin, feeder) in node.feeders.iter().map(|&it| &nodes[it]).enumerate() {
                let offset = (2 * pin as i32 + 1 - node.feeders.len() as i32) * HEAD / 5;
                let from = Point::new(feeder.at.x + WIDTH, feeder.at.y + HEAD + WIDTH / 2);
                let down =
                    if node.kind == Kind::Lamp { from.y - feeder.at.y } else { HEAD / 2 + offset };
                let points = curve(from, Point::new(node.at.x + 3, node.at.y + down));
                let tone =
                    if trace.carried[feeder.wire].is_whole() { Tone::Gold } else { Tone::Green };
                scene.stroke(format_args!("wire{index}-{pin}"), "wire", points, 5, tone);
            }
        }
        for (index, node) in nodes.iter().enumerate().rev() {
            self.add_node(&mut scene, sheet, &trace, index, node);
        }
        sheet.add_tray(&mut scene, &self.tray, 62, |gate, piece| {
            let tone = if piece.is(Flag::Faint) { Tone::Muted } else { Tone::Sky };
            Element { shape: Shape::Tile, tone, area: piece.area.inset(-4), ..piece }
                .word(Phrase::new("circuit.gate", "{gate}").with("gate", Self::say(gate)))
        });
        scene
    }
}

impl Circuit {
    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let needs = Phrase::new("circuit.needs", "Circles show what a gate must give.");
        let leads = Phrase::new("circuit.choose", "Press a lead to choose its source.");
        let is_used = |&gate: &u8| {
            self.tray[usize::from(gate)] > 0
                || self.sockets.iter().any(|it| it.soldered == Some(gate))
        };
        let meanings = (0..GATES).filter(is_used);
        let meanings =
            meanings.map(|it| MEANINGS[usize::from(it)].clone().with("gate", Self::say(it)));
        let example = Phrase::new("circuit.example", "{meanings}")
            .with("meanings", Phrase::sentences(meanings));
        [example, needs].into_iter().chain(self.loose().next().map(|_| leads))
    }

    fn case_at(&self, place: i32) -> u32 {
        let [down, across] = [place / SIDE, place % SIDE].map(|it| it.abs_diff(SIDE / 2) as usize);
        CASES[down][across] % (1 << self.switches)
    }

    /// One square that shows a setting, in a socket's picture and in those that feed it.
    pub(super) fn squares_of(&self, socket: usize, case: u32) -> Vec<Name> {
        let place = (0..SIDE * SIDE).find(|&it| self.case_at(it) == case).unwrap_or(0);
        let nodes = self.layout();
        let own =
            nodes.iter().position(|it| it.wire == self.wire(socket) && it.kind == Kind::Source);
        let shown = own.into_iter().flat_map(|it| nodes[it].feeders.iter().copied().chain([it]));
        let owner = |index: usize| match nodes[index].kind {
            Kind::Repeat => format!("repeat{index}").into(),
            _ => self.wire_name(nodes[index].wire),
        };
        shown.map(|it| square_id(&owner(it), place).into()).collect()
    }

    fn add_node(
        &self,
        scene: &mut Scene,
        sheet: Sheet<Self>,
        trace: &Trace,
        index: usize,
        node: &Node,
    ) {
        let (name, slot) = (self.wire_name(node.wire), self.source(node.wire));
        let lamp = slot.filter(|_| node.kind == Kind::Lamp).and_then(|it| self.sockets[it].lamp);
        let square = |case| match lamp {
            Some(wanted) => Square::Carries { is_lit: wanted >> case & 1 == 1 },
            None => Square::on(trace, node.wire, case, slot.is_some()),
        };
        let area = Rect::new(node.at.x, node.at.y, WIDTH, HEAD);
        let badge = Rect::around(area.centre(), HEAD / 2 - 4);
        let head = match (node.kind, slot) {
            (Kind::Lamp, _) => {
                let is_right = trace.carried[node.wire].is_whole()
                    && lamp == Some(trace.carried[node.wire].lit);
                let label = Phrase::new(
                    "circuit.lamp",
                    "the lamp of socket {name}, which must show {squares}",
                );
                Element::new(
                    format_args!("lamp{name}"),
                    "lamp",
                    badge,
                    Shape::Disc,
                    label.with("name", name.clone()),
                )
                .icon(BULB)
                .tone(if is_right { Tone::Gold } else { Tone::Paper })
                .flag(Flag::Done, is_right)
            }
            (Kind::Repeat, _) => {
                Element::new(format_args!("repeat{index}"), "switch", badge, Shape::Disc, ORNAMENT)
                    .glyph(name)
                    .tone(Tone::Metal)
            }
            (Kind::Source, None) => {
                let label = Phrase::new("circuit.switch", "switch {name}, with squares {squares}");
                Element::new(&name, "switch", badge, Shape::Disc, label.with("name", name.clone()))
                    .glyph(name)
                    .tone(Tone::Metal)
            }
            (Kind::Source, Some(slot)) => self.slot_element(sheet, slot, area),
        };
        let (id, top) = (head.id.clone(), area.bottom());
        scene.add(match node.kind {
            Kind::Repeat => head,
            _ => Element {
                label: head
                    .label
                    .clone()
                    .with_list("squares", (0..1 << self.switches).map(|it| square(it).word())),
                ..head
            },
        });
        if lamp.is_some() {
            let frame = Rect::new(area.x, top, WIDTH, WIDTH).inset(-3);
            scene.paint(format_args!("frame{id}"), "frame", frame, Shape::Frame, Tone::Gold);
        }
        for place in 0..SIDE * SIDE {
            let (x, y) = (area.x + place % SIDE * SQUARE, top + place / SIDE * SQUARE);
            let area = Rect::new(x, y, SQUARE, SQUARE);
            square(self.case_at(place)).draw(scene, &square_id(&id, place), area);
        }
    }

    fn slot_element(&self, sheet: Sheet<Self>, slot: usize, area: Rect) -> Element {
        let (role, label) = match self.fed_by(slot) {
            Some(_) => (
                "jack",
                Phrase::new("circuit.jack", "lead {slot}, from {piece}, with squares {squares}"),
            ),
            None => {
                let label = Phrase::new(
                    "circuit.socket",
                    "socket {slot}, fed by {inputs}, holding {piece}, with squares {squares}",
                );
                (
                    "socket",
                    label.with_list("inputs", self.inputs(slot).map(|it| self.wire_name(it))),
                )
            }
        };
        let element =
            sheet.element(slot, role, area, Shape::Tile, label.with("piece", sheet.shown(slot)));
        let element = offering_stock(self, sheet, &self.tray, slot, element);
        let named = Phrase::new("circuit.gate", "{gate}");
        match sheet.value(slot) {
            Some(value) => element
                .word(named.with("gate", Self::say(value)))
                .tone(self.given(slot).map_or(Tone::Sky, |_| Tone::Metal)),
            None if role == "jack" => element.word(self.title(slot)),
            None => element.glyph(self.name(slot)),
        }
    }
}

impl Square {
    /// Nothing is needed of a switch, since the player cannot change it.
    fn on(trace: &Trace, wire: usize, case: u32, can_change: bool) -> Self {
        match (trace.carried[wire].at(case), trace.needed[wire].at(case)) {
            (is_lit, _) if can_change && trace.clashes(wire) >> case & 1 == 1 => {
                Self::Clash { is_lit }
            }
            (Some(is_lit), _) => Self::Carries { is_lit },
            (None, Some(is_lit)) => Self::Needs { is_lit },
            (None, None) => Self::Unknown,
        }
    }

    fn word(self) -> Phrase {
        let state = |is_lit| match is_lit {
            Some(true) => Phrase::new("circuit.lit", "lit"),
            Some(false) => Phrase::new("circuit.dark", "dark"),
            None => Phrase::new("circuit.unknown", "unknown"),
        };
        match self {
            Self::Unknown => state(None),
            Self::Carries { is_lit } => state(Some(is_lit)),
            Self::Needs { is_lit } => {
                Phrase::new("circuit.needed", "needed {state}").with("state", state(Some(is_lit)))
            }
            Self::Clash { is_lit } => {
                Phrase::new("circuit.clash", "{state} but wrong").with("state", state(is_lit))
            }
        }
    }

    /// Light against dark keeps it readable without colour.
    fn draw(self, scene: &mut Scene, id: &str, area: Rect) {
        let tone = |is_lit| if is_lit { Tone::Gold } else { Tone::Ink };
        let cell = Element::new(id, "bit", area, Shape::Cell, ORNAMENT);
        scene.add(match self {
            Self::Carries { is_lit: true } => cell.tone(Tone::Gold),
            Self::Carries { is_lit: false } => {
                Element { shape: Shape::Block, ..cell }.tone(Tone::Ink)
            }
            Self::Clash { is_lit } => cell.tone(is_lit.map_or(Tone::Paper, tone)),
            Self::Unknown | Self::Needs { .. } => cell,
        });
        let mark =
            Element::new(format_args!("mark{id}"), "mark", area.inset(1), Shape::Disc, ORNAMENT);
        scene.extend(match self {
            Self::Needs { is_lit } => Some(mark.tone(tone(is_lit))),
            Self::Clash { .. } => Some(mark.glyph('×').tone(Tone::Red)),
            Self::Unknown | Self::Carries { .. } => None,
        });
    }
}

/// A wire that leaves and arrives level.
fn curve(from: Point, to: Point) -> Vec<Point> {
    const STEPS: i32 = 10;
    let point = |done: i32| {
        let eased = done * done * (3 * STEPS - 2 * done);
        Point::new(
            from.x + (to.x - from.x) * done / STEPS,
            from.y + (to.y - from.y) * eased / STEPS.pow(3),
        )
    };
    (0..=STEPS).map(point).collect()
}
