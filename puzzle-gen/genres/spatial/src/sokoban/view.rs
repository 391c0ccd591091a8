//! The warehouse from above.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves::{Go, WALKER};
use puzzlewright_kit::scene::{Element, Flag, Icon, Lattice, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Direction;
use puzzlewright_solver::sokoban::{Cell, Position, Tile};

use super::Sokoban;

const CRATE: Icon = Icon { name: "box", path: "M3 3h18v18H3zM3 3l18 18M21 3L3 21" };
const STOWED: Icon = Icon { name: "stowed-box", path: "M3 3h18v18H3zM7 12l4 4l6-8" };

impl View for Sokoban {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, position: &Position) -> Scene {
        let goal = Phrase::new("sokoban.goal", "Push every box onto a goal (◎).");
        let mut scene = Scene::new(Phrase::new("sokoban.title", "Sokoban"), goal);
        scene
            .notes
            .push(Phrase::new("sokoban.rule", "You push one box at a time, and can never pull."));
        scene.add_rulers(Lattice::RULED, self.0.width(), self.0.height());
        let interior = self.0.interior();
        for cell in self.0.cells() {
            let (place, area) = (self.0.square(cell), self.area(cell));
            if self.0.tile(cell) == Tile::Wall {
                let label = Phrase::new("sokoban.wall", "a wall at {place}").with("place", place);
                scene.add(Element::new(place, "wall", area, Shape::Block, label).tone(Tone::Ink));
            } else if interior.binary_search(&cell).is_ok() {
                let leads_here = |way: &Direction| {
                    self.0.beside(position.keeper, *way) == cell
                        && self.0.step(position, *way).is_some()
                };
                let floor = |role, label: Phrase| {
                    Element::new(place, role, area, Shape::Cell, label.with("place", place))
                };
                let floor = match self.0.tile(cell) {
                    Tile::Goal => floor("goal", Phrase::new("sokoban.ring", "a goal at {place}"))
                        .glyph('◎')
                        .tone(Tone::Green),
                    _ => floor("floor", Phrase::new("sokoban.floor", "floor at {place}")),
                };
                scene.add(floor.offer_all(Direction::ALL.into_iter().filter(leads_here).map(Go)));
            }
        }
        for &cell in &position.boxes {
            let is_home = self.0.tile(cell) == Tile::Goal;
            let (icon, sign, tone) =
                if is_home { (STOWED, "✓", Tone::Green) } else { (CRATE, "", Tone::Wood) };
            let label =
                Phrase::new("sokoban.box", "a box at {place}").with("place", self.0.square(cell));
            let element = Element::new(
                self.box_id(cell),
                "box",
                self.area(cell).inset(2),
                Shape::Block,
                label,
            );
            scene.add(element.icon(icon).glyph(sign).tone(tone).flag(Flag::Done, is_home));
        }
        let label = Phrase::new("sokoban.keeper", "you, at {place}")
            .with("place", self.0.square(position.keeper));
        let keeper = Element::new(
            "keeper",
            "player",
            self.area(position.keeper).inset(5),
            Shape::Disc,
            label,
        );
        scene.add(keeper.icon(WALKER).tone(Tone::Blue));
        scene
    }
}

impl Sokoban {
    pub(super) const fn area(&self, cell: Cell) -> Rect {
        Lattice::RULED.area(self.0.square(cell))
    }

    /// Boxes are all alike, so each is named for where it stands.
    pub(super) fn box_id(&self, cell: Cell) -> String {
        format!("box-{}", self.0.square(cell))
    }
}
