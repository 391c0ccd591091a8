//! The warehouse from above.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::{Go, WALKER};
use puzzlewright_kit::scene::{Flag, Gesture, Icon, Lattice, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::sokoban::Tile;
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Sokoban, State};

const GRID: Lattice = Lattice::RULED;
const CRATE: Icon = Icon { name: "box", path: "M3 3h18v18H3zM3 3l18 18M21 3L3 21" };
const STOWED: Icon = Icon { name: "stowed-box", path: "M3 3h18v18H3zM7 12l4 4l6-8" };

/// A warehouse in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The squares in a row.
    pub width: u8,
    /// The squares in a column.
    pub height: u8,
    /// The squares that nothing can enter.
    pub walls: Vec<Square>,
    /// The squares that boxes belong on.
    pub goals: Vec<Square>,
    /// The boxes, each always at the same place in the list.
    pub boxes: Vec<Square>,
    /// The player.
    pub keeper: Square,
}

pub fn box_id(index: usize) -> String {
    format!("box{}", index + 1)
}

impl View for Sokoban {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let (width, height) = (self.width(), self.height());
        let all = |tile| Square::all(width, height).filter(|&at| self.tile(at) == tile).collect();
        let (walls, goals) = (all(Tile::Wall), all(Tile::Goal));
        Board { width, height, walls, goals, boxes: state.boxes.clone(), keeper: state.keeper }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new("sokoban.goal", "Push every box onto a goal (◎).");
        let mut scene = Scene::new(Phrase::new("sokoban.title", "Sokoban"), goal);
        scene.gesture = Gesture::walking();
        let rule = Phrase::new(
            "sokoban.rule",
            "You push one box at a time, and can never pull. Each push is a move, and walking is free.",
        );
        scene.notes.push(rule);
        scene.notes.extend((state.boxes.len() == 1).then_some(Phrase::new("sokoban.example", "For example, to move a box up, walk round and stand below it. In a corner it is stuck.")));
        scene.add_rulers(GRID, self.width(), self.height());
        let (interior, position) = (self.0.interior(), self.unnumbered(state));
        let steps = Direction::ALL.map(|way| Some((Go(way), self.0.step(&position, way)?.keeper)));
        for cell in self.0.cells() {
            let place = self.0.square(cell);
            let tile = |role, shape, label| GRID.element(place, role, place, shape, label);
            let element = match self.0.tile(cell) {
                Tile::Wall => {
                    tile("wall", Shape::Block, Phrase::new("sokoban.wall", "a wall at {place}"))
                        .tone(Tone::Ink)
                }
                _ if interior.binary_search(&cell).is_err() => continue,
                Tile::Goal => {
                    tile("goal", Shape::Cell, Phrase::new("sokoban.ring", "a goal at {place}"))
                        .glyph('◎')
                        .tone(Tone::Green)
                }
                Tile::Floor => {
                    tile("floor", Shape::Cell, Phrase::new("sokoban.floor", "floor at {place}"))
                }
            };
            let steps_here = steps.iter().flatten().filter(|(_, to)| *to == cell);
            scene.add(element.offer_all(steps_here.map(|(step, _)| step)));
        }
        for (index, &place) in state.boxes.iter().enumerate() {
            let is_home = self.tile(place) == Tile::Goal;
            let (icon, sign, tone) =
                if is_home { (STOWED, "✓", Tone::Green) } else { (CRATE, "", Tone::Wood) };
            let label = Phrase::new("sokoban.box", "a box at {place}");
            let element = GRID.element(box_id(index), "box", place, Shape::Block, label);
            scene.add(element.inset(2).icon(icon).glyph(sign).tone(tone).flag(Flag::Done, is_home));
        }
        let label = Phrase::new("sokoban.keeper", "you, at {place}");
        let keeper = GRID.element("keeper", "player", state.keeper, Shape::Disc, label);
        scene.add(keeper.inset(5).icon(WALKER).tone(Tone::Blue));
        scene
    }
}
