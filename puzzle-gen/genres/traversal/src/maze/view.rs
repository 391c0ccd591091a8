//! The maze from above. A key and its door share a letter as well as a colour.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::{Moves, WALKER};
use puzzlewright_kit::naming::{heading, letter};
use puzzlewright_kit::scene::{
    Element, Flag, Gesture, Icon, Lattice, ORNAMENT, Point, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Lock, MAX_LOCKS, Maze, Walker};

const GRID: Lattice = Lattice::RULED;
const FLAG: Icon = Icon { name: "exit", path: "M6 22V3h13l-3.5 4.5L19 12H6" };
const LOCK_TONES: [Tone; MAX_LOCKS] = [Tone::Gold, Tone::Red, Tone::Violet, Tone::Metal];

/// A maze in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The squares along a side.
    pub side: u8,
    /// By square, in reading order: the ways in which it can be left. One with no way back is a drop.
    pub openings: Vec<Vec<Direction>>,
    /// The doors and their keys.
    pub locks: Vec<Lock>,
    /// By lock: whether the player has its key.
    pub held: Vec<bool>,
    /// Where the player is.
    pub walker: Square,
    /// Where the player must go.
    pub exit: Square,
}

impl View for Maze {
    type Board = Board;

    fn board(&self, walker: &Walker) -> Board {
        let Self { side, exit, .. } = *self;
        let openings = Square::all(side, side).map(|at| self.openings(at).collect()).collect();
        let held = (0..self.locks.len()).map(|lock| walker.holds(lock)).collect();
        Board { side, openings, locks: self.locks.to_vec(), held, walker: walker.at, exit }
    }

    fn scene(&self, walker: &Walker) -> Scene {
        let goal = Phrase::new(
            "maze.goal",
            "Walk between the walls to the flag, by the shortest way. Each step is a move.",
        );
        let mut scene = Scene::new(Phrase::new("maze.title", "Maze"), goal);
        scene.gesture = Gesture::walking();
        scene.add_rulers(GRID, self.side, self.side);
        let options: Vec<_> = self.options(walker).collect();
        for place in Square::all(self.side, self.side) {
            let label = Phrase::new("maze.square", "{place}, open {ways}");
            let label = label.with_list("ways", self.openings(place).map(heading));
            let steps = options.iter().filter(|(_, next)| next.at == place).map(|(step, _)| step);
            scene.add(GRID.element(place, "floor", place, Shape::None, label).offer_all(steps));
        }
        for place in Square::all(self.side, self.side) {
            scene.extend(Direction::ALL.into_iter().filter_map(|way| self.edge(place, way)));
        }
        scene.notes.extend((self.side <= 5).then_some(Phrase::new(
            "maze.example",
            "For example, a corridor that heads for the flag may be a dead end. Trace back from the flag to see which one joins you.",
        )));
        scene.notes.extend(self.has_drops().then_some(Phrase::new(
            "maze.drop-rule",
            "An arrow is a drop: you can pass it only the way that it points.",
        )));
        scene.notes.extend(self.locks.first().map(|_| {
            Phrase::new("maze.key-rule", "A round key opens the square door with the same letter.")
        }));
        (0..self.locks.len()).for_each(|lock| self.draw_lock(&mut scene, lock, walker.holds(lock)));
        let label = Phrase::new("maze.exit", "the flag of the exit, at {place}");
        let exit = GRID.element("exit", "exit", self.exit, Shape::Block, label);
        scene.add(exit.inset(5).icon(FLAG).glyph('⚑').tone(Tone::Green));
        let label = Phrase::new("maze.walker", "you, at {place}");
        let player = GRID.element("walker", "player", walker.at, Shape::Disc, label);
        scene.add(player.inset(5).icon(WALKER).tone(Tone::Blue));
        scene
    }
}

impl Maze {
    /// The wall or the drop on one side of a square.
    fn edge(&self, place: Square, way: Direction) -> Option<Element> {
        let (centre, (across, down)) = (GRID.area(place).centre(), way.offset());
        let (across, down) = (i32::from(across), i32::from(down));
        let point = |(ahead, aside)| {
            let (x, y) = (across * ahead + down * aside, down * ahead + across * aside);
            Point::new(centre.x + x, centre.y + y)
        };
        let id = format_args!("{place}-{}", heading(way));
        if self.is_drop(place, way) {
            let label = Phrase::new("maze.drop", "a drop from {place}, leading {way}");
            let label = label.with("place", place).with("way", heading(way));
            let arrow = [(15, -12), (27, 0), (15, 12)].map(point).into();
            return Some(Element::polygon(id, "drop", arrow, label).tone(Tone::Wood));
        }
        // A wall between two squares is drawn from the first of them.
        let is_shut = |next| place < next && self.through(next, way.opposite()).is_none();
        let is_wall = self.through(place, way).is_none()
            && place.step(way, self.side, self.side).is_none_or(is_shut);
        let ends = [(20, -20), (20, 20)].map(point);
        is_wall.then(|| Element::line(id, "wall", ends.into(), 4, ORNAMENT).tone(Tone::Ink))
    }

    fn draw_lock(&self, scene: &mut Scene, lock: usize, is_held: bool) {
        let (Lock { door, key }, name) = (self.locks[lock], letter(lock));
        let part = |role, at, shape, label: Phrase| {
            let (id, label) = (format!("{role}{name}"), label.with("name", name));
            GRID.element(id, role, at, shape, label).tone(LOCK_TONES[lock])
        };
        let label = match is_held {
            true => {
                Phrase::new("maze.door.unlocked", "door {name}, at {place}, whose key you hold")
            }
            false => Phrase::new("maze.door", "door {name}, at {place}"),
        };
        let door = part("door", door, Shape::Block, label).inset(3).glyph(name);
        scene.add(door.flag(Flag::Faint, is_held).flag(Flag::Done, is_held));
        if !is_held {
            let label = Phrase::new("maze.key", "key {name}, at {place}");
            scene.add(part("key", key, Shape::Disc, label).inset(9).glyph(name.to_lowercase()));
        }
    }
}
