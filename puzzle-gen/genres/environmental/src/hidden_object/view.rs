//! The cabinet, shelf by shelf, with the sketches under it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{
    Element, Flag, Icon, Lattice, ORNAMENT, Point, PropId, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, Clue, HiddenObject, State};

pub const CABINET: Lattice = Lattice::new(Point::new(28, 28), 62, 62);
const SKETCH_CELL: i32 = 38;
/// The paper round a sketch.
const BORDER: i32 = 14;
const CURTAIN: Icon = Icon {
    name: "curtain",
    path: "M2 3h20M4 3v18q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0V3M8 3v18M12 3v18M16 3v18",
};
/// Things of one kind share a tint, which helps the eye to find them.
const TINTS: [Tone; 6] =
    [Tone::Sky, Tone::Green, Tone::Red, Tone::Violet, Tone::Paper, Tone::Metal];

/// A cabinet in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The nooks along a side.
    pub side: u8,
    /// By nook, in reading order: what stands there, unless a curtain hides it.
    pub things: Vec<Option<PropId>>,
    /// By coin: the things in its sketch. The coin is behind the first.
    pub sketches: Vec<Vec<Sketched>>,
    /// Where coins have been found, in order.
    pub found: Vec<Square>,
    /// Whether each coin lies in the row or column of the one before.
    pub is_trail: bool,
    /// Whether a sketch may be any way up.
    pub is_turned: bool,
}

/// One square of a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Sketched {
    /// Squares to the right of the coin, and below it.
    pub at: Point,
    /// What stands there; nothing, for a gap of any length, or of none.
    pub thing: Option<PropId>,
}

impl Clue {
    fn sketch(self) -> Vec<Sketched> {
        let (mut at, mut squares) = (Point::default(), Vec::new());
        squares.push(Sketched { at, thing: Some(self.subject) });
        for link in self.links {
            let (across, down) = link.way.opposite().offset();
            for thing in link.is_loose.then_some(None).into_iter().chain([Some(link.landmark)]) {
                at = Point::new(at.x + i32::from(across), at.y + i32::from(down));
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
        Board {
            side: self.side,
            things: self.nooks().map(in_sight).collect(),
            sketches: self.clues.iter().map(|clue| clue.sketch()).collect(),
            found: self.trail().iter().take(state.found.into()).map(|it| it.choice).collect(),
            is_trail: self.is_trail,
            is_turned: self.is_turned,
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let Board { side, things, sketches, found, .. } = self.board(state);
        let goal = Phrase::new(
            "hidden-object.goal",
            "Each sketch shows part of the cabinet, with a number on what hides a coin. Lift those things in order.",
        );
        let mut scene =
            Scene::new(Phrase::new("hidden-object.title", "Cabinet of curiosities"), goal);
        scene.notes.extend(self.rules());
        scene.add_rulers(CABINET, side, side);
        let case = CABINET.block(Square::default(), side, side).inset(-6);
        scene.paint("cabinet", "cabinet", case, Shape::Block, Tone::Wood);
        scene.extend(self.nooks().zip(things).map(|(nook, thing)| self.picture(nook, thing)));
        for (coin, &nook) in found.iter().enumerate() {
            let label = Phrase::new("hidden-object.found", "coin {number}, found at {place}");
            let label = label.with("number", coin + 1).with("place", nook);
            let disc = Element::new(
                numbered("coin", coin),
                "coin",
                badge(CABINET.area(nook).inset(3)),
                Shape::Disc,
                label,
            );
            scene.add(disc.glyph(coin + 1).tone(Tone::Gold).owner(nook));
        }

        let (mut corner, right) = (Point::new(case.x, case.bottom() + 12), case.right().max(540));
        for (coin, squares) in sketches.iter().enumerate() {
            let span = Rect::holding(&Vec::from_iter(squares.iter().map(|it| it.at)));
            let [width, height] =
                [span.width, span.height].map(|it| SKETCH_CELL * (it + 1) + 2 * BORDER);
            if corner.x + width > right {
                corner = Point::new(case.x, scene.height + 8);
            }
            let origin = Point::new(
                corner.x + BORDER - SKETCH_CELL * span.x,
                corner.y + BORDER - SKETCH_CELL * span.y,
            );
            let label = Phrase::new("hidden-object.sketch", "sketch {number}: {words}");
            let label = label.with("number", coin + 1).with("words", self.clues[coin].words());
            let paper = Element::new(
                numbered("sketch", coin),
                "sketch",
                Rect::new(corner.x, corner.y, width, height),
                Shape::Block,
                label,
            );
            scene.add(
                paper
                    .tone(if coin < found.len() { Tone::Muted } else { Tone::Paper })
                    .flag(Flag::Selected, coin == found.len()),
            );
            self.draw_sketch(&mut scene, coin, squares, origin);
            corner.x += width + 8;
        }
        scene
    }
}

/// The top right corner of a thing.
const fn badge(thing: Rect) -> Rect {
    Rect::new(thing.right() - 18, thing.y, 18, 18)
}

impl HiddenObject {
    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let has_gaps = self.clues.iter().flat_map(|clue| clue.links).any(|link| link.is_loose);
        let rules = [
            (
                self.is_trail,
                Phrase::new(
                    "hidden-object.trail-rule",
                    "A sketch may fit in several places, but each coin is in the same row or column as the one before.",
                ),
            ),
            (
                self.is_turned,
                Phrase::new(
                    "hidden-object.turn-rule",
                    "A sketch may be turned, but is never mirrored.",
                ),
            ),
            (
                has_gaps,
                Phrase::new(
                    "hidden-object.gap-rule",
                    "Dots stand for any number of nooks, or none.",
                ),
            ),
            (
                self.clues.len() == 1,
                Phrase::new(
                    "hidden-object.example",
                    "For example, if it shows one thing above another, look for those two stacked in just that way.",
                ),
            ),
        ];
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule)
    }

    fn tint(&self, thing: PropId) -> Tone {
        let kinds = self.things.iter().fold(0_u32, |kinds, it| kinds | 1 << it.position());
        TINTS[(kinds % (1 << thing.position())).count_ones() as usize % TINTS.len()]
    }

    fn draw_sketch(&self, scene: &mut Scene, coin: usize, squares: &[Sketched], origin: Point) {
        let id = numbered("sketch", coin);
        let area = |at: Point| {
            Rect::new(
                origin.x + SKETCH_CELL * at.x,
                origin.y + SKETCH_CELL * at.y,
                SKETCH_CELL,
                SKETCH_CELL,
            )
        };
        for (index, &Sketched { at, thing }) in squares.iter().enumerate() {
            let square = Element::new(
                format_args!("{id}-{index}"),
                "sketched",
                area(at),
                Shape::Cell,
                ORNAMENT,
            );
            scene.add(match thing {
                Some(thing) => square.icon(thing.icon).tone(self.tint(thing)),
                None => square.glyph('…'),
            });
        }
        let number = Element::new(
            format_args!("{id}-coin"),
            "coin",
            badge(area(Point::default())),
            Shape::Disc,
            ORNAMENT,
        );
        scene.add(number.glyph(coin + 1).tone(Tone::Gold));
    }

    fn picture(&self, nook: Square, thing: Option<PropId>) -> Element {
        let Some(thing) = thing else {
            let label = Phrase::new("hidden-object.curtain", "a curtain at {place}");
            let curtain = CABINET.element(nook, "curtain", nook, Shape::Tile, label);
            return curtain.icon(CURTAIN).tone(Tone::Ink).offer(Action::Draw(nook));
        };
        let label = Phrase::new("hidden-object.thing", "a {name} at {place}").with("name", thing);
        let element = CABINET.element(nook, "thing", nook, Shape::Tile, label);
        element.icon(thing.icon).tone(self.tint(thing)).offer(Action::Lift(nook))
    }
}
