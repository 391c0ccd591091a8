//! The board, live: under each switch and gate, a picture of what it carries.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::tray::kinds_in;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, Show};
use puzzlewright_kit::scene::{
    Element, Flag, Icon, Name, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};

use super::layout::{Kind, MARGIN, Node};
use super::pictures::{Cases, SIDE};
use super::signals::{Pattern, Trace, output};
use super::{Action, Circuit, GATES};
use crate::stock::offering_stock;

const SQUARE: i32 = 20;
const WIDTH: i32 = SIDE as i32 * SQUARE;
/// The height of the gate or name over a picture.
const HEAD: i32 = 38;
/// The room for one kind of gate in the tray: its sketch, and then its piece.
const STACK: Point = Point::new(176, 50);
const SKETCH: i32 = 56;
const STACKS_IN_A_ROW: i32 = 3;
const BULB: Icon =
    Icon { name: "bulb", path: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20h4" };

/// By gate.
static MEANINGS: [Phrase; GATES as usize] = [
    Phrase::new("circuit.and.means", "{gate}: both lit."),
    Phrase::new("circuit.or.means", "{gate}: one or both."),
    Phrase::new("circuit.xor.means", "{gate}: just one lit."),
    Phrase::new("circuit.nand.means", "{gate}: at most one lit."),
    Phrase::new("circuit.nor.means", "{gate}: neither lit."),
    Phrase::new("circuit.xnor.means", "{gate}: both or neither."),
];

/// What one square of a pattern shows.
#[derive(Clone, Copy)]
enum Pixel {
    Unknown,
    Carries { is_lit: bool },
    Needs { is_lit: bool },
    Clash { is_lit: Option<bool> },
}

fn named(value: u8) -> Phrase {
    Phrase::new("circuit.gate", "{gate}").with("gate", Circuit::say(value))
}

fn square_id(owner: &str, place: usize) -> String {
    format!("bit{owner}-{place}")
}

impl Show for Circuit {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.subjects() {
            Some(subjects) => Phrase::new(
                "circuit.goal.pictures",
                "Make {subjects:this picture|these pictures} with gates: {subjects}.",
            )
            .with_list("subjects", subjects),
            None => Phrase::new(
                "circuit.goal",
                "Place gates so that each bottom picture matches its dots.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("circuit.title", "Circuit"), goal);
        scene.notes.extend(self.rules());
        let (mut nodes, trace) =
            (self.layout(), self.trace(&self.plugged(|slot| sheet.value(slot))));
        let corners = Vec::from_iter(nodes.iter().map(|it| it.at));
        let Rect { width, height, .. } = Rect::holding(&corners);
        let width = width + WIDTH + 2 * MARGIN;
        let tray_width = STACK.x * STACKS_IN_A_ROW.min(kinds_in(&self.tray).count() as i32);
        let board = Rect::new(0, 0, width.max(tray_width), height + HEAD + WIDTH + 3 * MARGIN);
        nodes.iter_mut().for_each(|it| it.at.x += (board.width - width) / 2);
        scene.paint("board", "board", board, Shape::Card, Tone::Green);
        for (index, node) in nodes.iter().enumerate() {
            for (pin, feeder) in node.feeders.iter().map(|&it| &nodes[it]).enumerate() {
                let x = node.at.x + WIDTH / 2 + (2 * pin as i32 - 1) * WIDTH / 4;
                let start = x.clamp(feeder.at.x + WIDTH / 5, feeder.at.x + 4 * WIDTH / 5);
                let from = Point::new(start, feeder.at.y + HEAD + WIDTH);
                let points = curve(from, Point::new(x, node.at.y + 4));
                let tone =
                    if trace.carried[feeder.wire].is_whole() { Tone::Gold } else { Tone::Green };
                scene.stroke(format_args!("wire{index}-{pin}"), "wire", points, 5, tone);
            }
        }
        let cases = self.cases();
        for (index, node) in nodes.iter().enumerate().rev() {
            self.add_node(&mut scene, sheet, (&trace, &cases), self.node_id(&nodes, index), node);
        }
        self.add_tray(&mut scene, sheet, (board.width - tray_width) / 2);
        scene
    }
}

impl Circuit {
    fn rules(&self) -> Vec<Phrase> {
        let leads = Phrase::new("circuit.choose", "Press a lead to choose its source.");
        let is_used = |&gate: &u8| {
            self.tray[usize::from(gate)] > 0
                || self.sockets.iter().any(|it| it.soldered == Some(gate))
        };
        // Each gate shares a line with its opposite.
        let lines = (0..GATES / 2).filter_map(|gate| {
            let pair = Vec::from_iter([gate, gate + GATES / 2].into_iter().filter(is_used));
            let meanings = pair
                .iter()
                .map(|&it| MEANINGS[usize::from(it)].clone().with("gate", Self::say(it)));
            let line = Phrase::new("circuit.example", "{meanings}");
            (!pair.is_empty()).then(|| line.with("meanings", Phrase::sentences(meanings)))
        });
        let rule = Phrase::new(
            "circuit.rule",
            "A gate compares two pictures, lighting squares where its word holds. Dots show what a picture must become. Placing gates reveals more dots above.",
        );
        Vec::from_iter([rule].into_iter().chain(lines).chain(self.loose().next().map(|_| leads)))
    }

    /// One square that shows a setting, in a socket's picture and in those that feed it.
    pub(super) fn squares_of(&self, socket: usize, case: u32) -> Vec<Name> {
        let case = case % (1 << self.switches);
        let place = self.cases().iter().position(|&it| it == case).unwrap_or(0);
        let owners = self.feeders(socket).into_iter().chain([self.name(socket)]);
        owners.map(|it| square_id(&it, place).into()).collect()
    }

    /// A stack of each kind of gate, with how many are left.
    fn add_tray(&self, scene: &mut Scene, sheet: Sheet<Self>, left: i32) {
        let (top, plugged) = (scene.height + 8, self.plugged(|slot| sheet.entry(slot)));
        for (at, gate) in (0..).zip(kinds_in(&self.tray)) {
            let Some(Action::Plug(_, word)) = self.action(Move::Enter(0, gate)) else { continue };
            let used = plugged.iter().filter(|&&it| it == Some(gate)).count();
            let count = usize::from(self.tray[usize::from(gate)]).saturating_sub(used);
            let (x, y) =
                (left + at % STACKS_IN_A_ROW * STACK.x, top + at / STACKS_IN_A_ROW * STACK.y);
            let (id, area) =
                (format!("piece-{word}"), Rect::new(x + SKETCH, y, STACK.x - SKETCH - 8, 44));
            add_sketch(scene, &id, gate, Rect::new(x, y + 2, SKETCH, 38));
            let label = Phrase::new("circuit.stack", "the tray has {count} of {gate}");
            let label = label.with("count", count).with("gate", Self::say(gate));
            let piece = Element::new(&id, "piece", area, Shape::Tile, label).word(named(gate));
            let tone = if count == 0 { Tone::Muted } else { Tone::Sky };
            scene.add(piece.tone(tone).flag(Flag::Faint, count == 0));
            let corner = Point::new(area.right() - 5, y + 6);
            scene.add(
                Element::badge(format_args!("count-{word}"), corner, 12).glyph(count).owner(id),
            );
        }
        scene.place_from("piece", "piece-");
    }

    fn add_node(
        &self,
        scene: &mut Scene,
        sheet: Sheet<Self>,
        (trace, cases): (&Trace, &Cases),
        id: Name,
        node: &Node,
    ) {
        let (name, slot) = (self.wire_name(node.wire), self.source(node.wire));
        let square = |case| Pixel::on(trace, node.wire, case, slot.is_some());
        let area = Rect::new(node.at.x, node.at.y, WIDTH, HEAD);
        let picture = Rect::new(area.x, area.bottom(), WIDTH, WIDTH);
        let lamp =
            slot.filter(|_| node.kind == Kind::Source).and_then(|it| self.sockets.get(it)?.lamp);
        let carried = trace.carried[node.wire];
        let is_right = carried.is_whole() && lamp == Some(carried.lit);
        let glow = if is_right { Tone::Gold } else { Tone::Paper };
        if lamp.is_some() {
            let glass = Rect { height: WIDTH + 18, ..picture.inset(-9) };
            scene.paint(format_args!("glass{id}"), "lamp", glass, Shape::Card, glow);
        }
        let tag = |label: Option<Phrase>| {
            let disc = Rect::around(Point::new(area.centre().x, area.bottom() - 16), 14);
            Element::new(&id, "switch", disc, Shape::Disc, label).glyph(&name).tone(Tone::Metal)
        };
        let mut head = match (node.kind, slot) {
            (Kind::Repeat, _) => tag(ORNAMENT),
            (Kind::Source, None) => {
                let label = Phrase::new("circuit.switch", "switch {name}, with squares {squares}");
                tag(Some(label.with("name", name.clone())))
            }
            (Kind::Source, Some(slot)) => self.slot_element(sheet, slot, area),
        };
        if node.kind == Kind::Source {
            let squares = (0..1 << self.switches).map(|it| square(it).word());
            head.label = head.label.with_list("squares", squares);
        }
        scene.add(head);
        if node.kind == Kind::Source && slot.is_some_and(|it| sheet.value(it).is_some()) {
            let letter = Element::badge(format_args!("letter{id}"), node.at.offset(-1, 7), 13);
            scene.add(letter.glyph(&name).owner(&id));
        }
        for (place, &case) in cases.iter().enumerate() {
            let [across, down] = [place % SIDE, place / SIDE].map(|it| it as i32 * SQUARE);
            let area = Rect::new(picture.x + across, picture.y + down, SQUARE, SQUARE);
            square(case).draw(scene, &square_id(&id, place), area);
        }
        scene.extend(lamp.map(|wanted| {
            let squares = (0..1 << self.switches)
                .map(|it| Pixel::Carries { is_lit: wanted >> it & 1 == 1 }.word());
            let label =
                Phrase::new("circuit.lamp", "the lamp of socket {name}, which must show {squares}");
            let label = label.with("name", name.clone()).with_list("squares", squares);
            let bulb = Rect::around(Point::new(picture.centre().x, picture.bottom() + 16), 15);
            let bulb = Element::new(format_args!("lamp{name}"), "lamp", bulb, Shape::Disc, label);
            bulb.icon(BULB).tone(glow).flag(Flag::Done, is_right)
        }));
    }

    fn slot_element(&self, sheet: Sheet<Self>, slot: usize, area: Rect) -> Element {
        let is_jack = self.fed_by(slot).is_some();
        let label = match is_jack {
            true => {
                Phrase::new("circuit.jack", "lead {slot}, from {piece}, with squares {squares}")
            }
            false => Phrase::new(
                "circuit.socket",
                "socket {slot}, fed by {inputs}, holding {piece}, with squares {squares}",
            )
            .with_list("inputs", self.inputs(slot).map(|it| self.wire_name(it))),
        };
        let role = if is_jack { "jack" } else { "socket" };
        let element =
            sheet.element(slot, role, area, Shape::Tile, label.with("piece", sheet.shown(slot)));
        let clear = sheet.entry(slot).filter(|_| !is_jack).map(|_| Action::Clear(slot.into()));
        let element = offering_stock(self, sheet, &self.tray, slot, element.offer_all(clear));
        match sheet.value(slot) {
            Some(value) => {
                element.word(named(value)).tone(self.given(slot).map_or(Tone::Sky, |_| Tone::Metal))
            }
            None if is_jack => element.word(self.title(slot)),
            None => element.glyph(self.name(slot)),
        }
    }
}

impl Pixel {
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
            Self::Clash { .. } => cell.flag(Flag::Wrong, true),
            Self::Unknown | Self::Needs { .. } => cell,
        });
        let mark =
            Element::new(format_args!("mark{id}"), "mark", area.inset(1), Shape::Disc, ORNAMENT);
        scene.extend(match self {
            Self::Needs { is_lit } => Some(mark.tone(tone(is_lit))),
            Self::Clash { is_lit } => is_lit.map(|it| mark.inset(4).tone(tone(!it))),
            Self::Unknown | Self::Carries { .. } => None,
        });
    }
}

/// What a gate makes of two circles that overlap.
fn add_sketch(scene: &mut Scene, id: &str, gate: u8, area: Rect) {
    let made = output(gate, Pattern::of(0b110), Pattern::of(0b100)).lit;
    let [neither, one, both] =
        [0, 1, 2].map(|case| if made >> case & 1 == 1 { Tone::Gold } else { Tone::Ink });
    let centres = [-8, 8].map(|it| area.centre().offset(it, 0));
    let arc = |centre: Point, start: f64| {
        (0..=8).map(move |it| centre.polar(16, start + f64::from(it) / 24.0))
    };
    let lens = arc(centres[0], 1.0 / 12.0).chain(arc(centres[1], 7.0 / 12.0)).collect();
    let [left, right] = centres.map(|it| Rect::around(it, 16));
    let parts = [
        (area, Shape::Block, neither),
        (left, Shape::Disc, one),
        (right, Shape::Disc, one),
        (area, Shape::Polygon { points: lens }, both),
    ];
    for (index, (area, shape, tone)) in parts.into_iter().enumerate() {
        let part =
            Element::new(format_args!("sketch{index}-{id}"), "sketch", area, shape, ORNAMENT);
        scene.add(part.tone(tone).owner(id));
    }
}

/// A wire that leaves and arrives upright.
fn curve(from: Point, to: Point) -> Vec<Point> {
    const STEPS: i32 = 10;
    let point = |done: i32| {
        let eased = done * done * (3 * STEPS - 2 * done);
        from.offset((to.x - from.x) * eased / STEPS.pow(3), (to.y - from.y) * done / STEPS)
    };
    (0..=STEPS).map(point).collect()
}
