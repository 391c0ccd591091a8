//! The cabinet, shelf by shelf, with the sketches under it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{
    Element, Flag, Gesture, Icon, Lattice, Point, PropId, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Clue, HiddenObject, State};

/// The cabinet is about this wide, as far as the size of a nook allows.
const CABINET: i32 = 390;
const NOOKS: (i32, i32) = (58, 98);
/// With no more sketches than this, a cabinet is a first lesson, and has room to draw them larger.
const FEW_SKETCHES: usize = 5;
/// The paper round a sketch.
const BORDER: i32 = 6;
const NUMBER_WIDTH: i32 = 18;
const TRAY_WIDTH: i32 = 600;
const CURTAIN: Icon = Icon {
    name: "curtain",
    path: "M2 3h20M4 3v18q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0V3M8 3v18M12 3v18M16 3v18",
};
/// Things of one kind share a tint, which helps the eye to find them.
const TINTS: [Tone; 6] =
    [Tone::Green, Tone::Red, Tone::Violet, Tone::Gold, Tone::Paper, Tone::Metal];
const BRIGHT_TINTS: u32 = 4;

/// A cabinet in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The nooks along a side.
    pub side: u8,
    /// By nook, in reading order: what stands there, unless a curtain hides it.
    pub things: Vec<Option<PropId>>,
    /// The things in each sketch. Outside a jigsaw, a coin is behind the first.
    pub sketches: Vec<Vec<Sketched>>,
    /// By sketch of a jigsaw: the nooks that it lies on.
    pub laid: Vec<Vec<Square>>,
    /// Where coins have been found, in order.
    pub found: Vec<Square>,
    /// Whether a sketch may be any way up.
    pub is_turned: bool,
    /// What the coin is behind. This is told when one sketch is a fake, which belongs nowhere.
    pub hiding: Option<PropId>,
}

/// One square of a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Sketched {
    /// Squares to the right of the first, and below it.
    pub at: Point,
    /// What stands there; nothing, for a gap of any length, or of none.
    pub thing: Option<PropId>,
}

impl Clue {
    /// From the top left square of its sketch to the bottom right one.
    pub(super) fn span(self) -> Rect {
        Rect::holding(&Vec::from_iter(self.sketch().iter().map(|it| it.at)))
    }

    pub(super) fn sketch(self) -> Vec<Sketched> {
        let (mut at, mut squares) = (Point::default(), Vec::new());
        squares.push(Sketched { at, thing: Some(self.subject) });
        for link in self.links {
            for thing in link.is_loose.then_some(None).into_iter().chain([Some(link.landmark)]) {
                at = at.toward(link.way.opposite(), 1);
                squares.push(Sketched { at, thing });
            }
        }
        squares
    }
}

impl View for HiddenObject {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let in_sight = |nook| (!self.is_shut(state, nook)).then(|| self.kind(nook));
        let under = |(sketch, &bits): (usize, &u64)| {
            let fit = self.fits(sketch).into_iter().find(|it| it.bits == bits);
            fit.map_or(Vec::new(), |it| it.nooks.to_vec())
        };
        Board {
            side: self.side,
            things: self.nooks().map(in_sight).collect(),
            sketches: self.clues.iter().map(|clue| clue.sketch()).collect(),
            laid: state.laid.iter().enumerate().map(under).collect(),
            found: self.coins(state).into_iter().take(state.found.into()).collect(),
            is_turned: self.is_turned,
            hiding: self.hiding,
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let Board { side, things, laid, found, .. } = self.board(state);
        let goal = match (self.is_jigsaw, self.hiding) {
            (_, Some(hiding)) => Phrase::new(
                "hidden-object.goal.fake",
                "One sketch is a fake. Lay the others on their matches, to cover everything but one {name}. It hides a coin.",
            )
            .with("name", hiding),
            (true, _) => Phrase::new(
                "hidden-object.goal.jigsaw",
                "Lay each sketch on its match, with no overlaps. The one thing left bare hides a coin.",
            ),
            _ => Phrase::new(
                "hidden-object.goal",
                "Each sketch shows part of the cabinet, with a number on what hides a coin. Lift those things in order.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("hidden-object.title", "Curio cabinet"), goal);
        self.add_notes(&mut scene);
        let grid = self.lattice();
        let case = grid.whole(side, side).inset(-6);
        scene.add_rulers(grid, side, side);
        scene.paint("cabinet", "cabinet", case, Shape::Block, Tone::Wood);
        for (sketch, nooks) in laid.iter().enumerate().filter(|it| !it.1.is_empty()) {
            self.draw_scrap(&mut scene, sketch, nooks);
        }
        for (nook, thing) in self.nooks().zip(things) {
            scene.add(self.picture(nook, thing, &laid));
        }
        for (sketch, nooks) in laid.iter().enumerate() {
            let corner = nooks.iter().min_by_key(|it| it.index(side)).map(|&it| grid.area(it));
            let tag =
                |at: Rect| Element::badge(numbered("tag", sketch), at.top_left().offset(8, 8), 11);
            scene.extend(corner.map(|at| tag(at).glyph(sketch + 1)));
        }
        for (coin, &nook) in found.iter().enumerate() {
            let label = Phrase::new("hidden-object.found", "coin {number}, found at {place}");
            let label = label.with("number", coin + 1);
            let disc = grid.element(numbered("coin", coin), "coin", nook, Shape::Disc, label);
            let glyph = if self.is_jigsaw { '★'.to_string() } else { (coin + 1).to_string() };
            scene.add(disc.inset(6).glyph(glyph).tone(Tone::Gold));
        }

        let papers = self.papers(scene.height + 14);
        let bottom = papers.iter().map(|it| it.bottom()).max().unwrap_or(0);
        let top = scene.height + 8;
        let desk = Rect::new(0, top, TRAY_WIDTH, bottom + 6 - top);
        scene.paint("desk", "desk", desk, Shape::Block, Tone::Wood);
        for (sketch, paper) in papers.into_iter().enumerate() {
            let is_done = laid.get(sketch).map_or(sketch < found.len(), |it| !it.is_empty());
            self.draw_sketch(&mut scene, sketch, paper, is_done);
            if !is_done && self.hiding.is_some() && !found.is_empty() {
                let area = Rect { y: paper.centre().y - 16, height: 32, ..paper };
                let label = Phrase::new("hidden-object.fake", "sketch {number} is the fake");
                let label = label.with("number", sketch + 1);
                let stamp = Element::new("fake", "stamp", area, Shape::Tile, label);
                scene.add(stamp.word(Phrase::new("hidden-object.stamp", "FAKE")).tone(Tone::Red));
            }
        }
        if self.is_jigsaw {
            let pieces = (0..laid.len()).map(|it| (numbered("sketch", it), (it + 1).to_string()));
            scene.gesture = Gesture::Place { pieces: pieces.collect() };
        }
        scene
    }
}

impl HiddenObject {
    /// Where the nooks are: centred over the tray.
    pub(super) fn lattice(&self) -> Lattice {
        let nook = (CABINET / i32::from(self.side.max(1))).clamp(NOOKS.0, NOOKS.1);
        let left = (TRAY_WIDTH - nook * i32::from(self.side)) / 2;
        Lattice::new(Point::new(left.max(28), 28), nook, nook)
    }

    /// A sketch as it lies on the cabinet: a strip through its nooks, filled in where it doubles back.
    fn draw_scrap(&self, scene: &mut Scene, sketch: usize, nooks: &[Square]) {
        let grid = self.lattice();
        let mut path = Vec::from_iter(nooks.iter().map(|&nook| grid.area(nook).centre()));
        let is_block = |four: &[Point]| {
            let Rect { width, height, .. } = Rect::holding(four);
            width.max(height) == grid.cell_width
        };
        if let Some(at) = path.windows(4).position(is_block) {
            let across = [0, 2, 3].map(|corner| path[at + corner]);
            path.splice(at + 4..at + 4, across);
        }
        let strips = [("edge", 6, Tone::Blue), ("scrap", 11, Tone::Sky)];
        for (name, margin, tone) in strips {
            let thickness = grid.cell_width - margin;
            scene.stroke(numbered(name, sketch), "scrap", path.iter().copied(), thickness, tone);
        }
    }

    fn sketch_cell(&self) -> i32 {
        if self.clues.len() <= FEW_SKETCHES { 58 } else { 42 }
    }

    /// By sketch: its paper in the tray, where each row is centred.
    fn papers(&self, top: i32) -> Vec<Rect> {
        let (mut papers, mut corner) = (Vec::<Rect>::new(), Point::new(0, top));
        for span in self.clues.iter().map(|clue| clue.span()) {
            let [width, height] =
                [span.width, span.height].map(|it| self.sketch_cell() * (it + 1) + 2 * BORDER);
            if corner.x + width + NUMBER_WIDTH > TRAY_WIDTH - 8 {
                corner =
                    Point::new(0, papers.iter().map(|it| it.bottom() + 4).max().unwrap_or(top));
            }
            papers.push(Rect::new(corner.x, corner.y, width + NUMBER_WIDTH, height));
            corner.x += width + NUMBER_WIDTH + 4;
        }
        for row in papers.chunk_by_mut(|one, next| one.y == next.y) {
            let slack = (TRAY_WIDTH - row[row.len() - 1].right()).max(0) / 2;
            row.iter_mut().for_each(|it| it.x += slack);
        }
        papers
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.clues.iter().flat_map(|clue| clue.links).any(|link| link.is_loose)
    }

    fn add_notes(&self, scene: &mut Scene) {
        scene.notes.extend(
            (!self.is_turned)
                .then_some(Phrase::new("hidden-object.upright-rule", "Sketches do not turn.")),
        );
        scene.notes.extend(self.hiding.is_some().then_some(Phrase::new(
            "hidden-object.fake-rule",
            "Sketches never overlap. Even the fake has a match somewhere.",
        )));
        scene.notes.extend(self.is_turned.then_some(Phrase::new(
                    "hidden-object.turn-rule",
                    "A sketch turns to fit as you lay it, but is never mirrored. Lay it again to try another way.",
                )));
        scene.notes.extend(self.has_gaps().then_some(Phrase::new(
            "hidden-object.gap-rule",
            "Dots stand for any number of nooks, or none.",
        )));
        scene
            .notes
            .extend((self.is_jigsaw && self.clues.len() <= FEW_SKETCHES).then_some(Phrase::new(
            "hidden-object.example",
            "If a sketch matches in two places, lay the others first and see which is still free.",
        )));
    }

    fn tint(&self, thing: PropId) -> Tone {
        let kinds = self.things.iter().fold(0_u32, |kinds, it| kinds | 1 << it.position());
        let rank = (kinds % (1 << thing.position())).count_ones();
        // Cabinets of a few kinds differ in which of the bright tints they leave out.
        let tint = if rank < BRIGHT_TINTS { (rank + kinds % 7) % BRIGHT_TINTS } else { rank };
        TINTS[tint as usize % TINTS.len()]
    }

    fn draw_sketch(&self, scene: &mut Scene, sketch: usize, paper: Rect, is_done: bool) {
        let (id, clue) = (numbered("sketch", sketch), self.clues[sketch]);
        let label = Phrase::new("hidden-object.sketch", "sketch {number}: a {words}");
        let label = label.with("number", sketch + 1).with("words", clue.words());
        let tone = if is_done { Tone::Muted } else { Tone::Paper };
        scene.add(Element::new(&id, "sketch", paper, Shape::Tile, label).tone(tone));
        let (span, inside, cell) = (clue.span(), paper.inset(BORDER), self.sketch_cell());
        let area = |at: Point| {
            let (x, y) = (cell * (at.x - span.x), cell * (at.y - span.y));
            Rect::new(inside.x + NUMBER_WIDTH + x, inside.y + y, cell, cell)
        };
        for (index, Sketched { at, thing }) in clue.sketch().into_iter().enumerate() {
            let square = Element::part(&id, index, "sketched", area(at), Shape::Cell);
            let square = match thing {
                Some(thing) if is_done => square.icon(thing.icon).tone(Tone::Muted),
                Some(thing) => square.icon(thing.icon).tone(self.tint(thing)),
                None => square.glyph('…'),
            };
            scene.add(square.flag(Flag::Faint, is_done));
        }
        // Outside a jigsaw, the number marks the coin.
        let (place, shape) = match self.is_jigsaw {
            true => (Rect::new(paper.x, paper.y + 2, BORDER + NUMBER_WIDTH, 32), Shape::None),
            false => (Rect { width: 18, height: 18, ..area(Point::default()) }, Shape::Disc),
        };
        let number = Element::part(&id, "number", "number", place, shape);
        scene.add(number.glyph(sketch + 1).tone(Tone::Gold));
    }

    fn picture(&self, nook: Square, thing: Option<PropId>, laid: &[Vec<Square>]) -> Element {
        let element = |role, shape, label| self.lattice().element(nook, role, nook, shape, label);
        let Some(thing) = thing else {
            let label = Phrase::new("hidden-object.curtain", "a curtain at {place}");
            let curtain = element("curtain", Shape::Tile, label);
            return curtain.icon(CURTAIN).tone(Tone::Ink).offer(Action::Draw(nook));
        };
        let cover = laid.iter().position(|nooks| nooks.contains(&nook));
        let (shape, label) = match cover {
            Some(sketch) => (
                Shape::Disc,
                Phrase::new("hidden-object.covered", "a {name} at {place}, under sketch {number}")
                    .with("number", sketch + 1),
            ),
            None => (Shape::Tile, Phrase::new("hidden-object.thing", "a {name} at {place}")),
        };
        // Under a sketch it leaves room for that sketch's paper and number.
        let picture =
            element("thing", shape, label.with("name", thing)).inset(cover.map_or(0, |_| 8));
        (picture.icon(thing.icon).tone(self.tint(thing)))
            .offer_all((0..laid.len()).map(|sketch| Action::Lay(sketch.into(), nook)))
            .offer_all(cover.map(|sketch| Action::Clear(sketch.into())))
            .offer_all((!self.is_jigsaw).then_some(Action::Lift(nook)))
    }
}
