//! The maze from above. An opener and its gates share a letter as well as a colour.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::{Moves, WALKER};
use puzzlewright_kit::naming::{heading, letter, numbered};
use puzzlewright_kit::scene::{
    Element, Flag, Gesture, Icon, Lattice, ORNAMENT, Point, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Gate, MAX_OPENERS, Maze, Opener, Walker};

const SQUARE: i32 = 56;
pub const GRID: Lattice = Lattice::new(Point::new(20, 20), SQUARE, SQUARE);
const FLAG: Icon = Icon { name: "exit", path: "M6 22V3h13l-3.5 4.5L19 12H6" };
const KEY: Icon =
    Icon { name: "key", path: "M6 11a4 4 0 1 0 0 8a4 4 0 1 0 0-8M10 15h12v4M18 15v3" };
const TONES: [Tone; MAX_OPENERS] = [Tone::Red, Tone::Gold, Tone::Violet, Tone::Metal];

/// A maze in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The squares along a side.
    pub side: u8,
    /// By square, in reading order: the ways in which it can be left. One with no way back is a drop.
    pub openings: Vec<Vec<Direction>>,
    /// The switches and keys.
    pub openers: Vec<Opener>,
    /// By opener: whether its gates are the other way from how they started.
    pub flipped: Vec<bool>,
    /// The gates and doors.
    pub gates: Vec<Gate>,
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
        let (openers, gates) = (self.openers.to_vec(), self.gates.to_vec());
        let flipped = (0..openers.len() as u8).map(|it| walker.has_flipped(it)).collect();
        Board { side, openings, openers, flipped, gates, walker: walker.at, exit }
    }

    fn scene(&self, walker: &Walker) -> Scene {
        let goal =
            Phrase::new("maze.goal", "Walk between the walls to the flag, in the fewest steps.");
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
        (0..).zip(self.openers).for_each(|(index, it)| draw_opener(&mut scene, index, it, *walker));
        (0..self.gates.len()).for_each(|gate| self.draw_gate(&mut scene, gate, *walker));
        for place in Square::all(self.side, self.side) {
            scene.extend(Direction::ALL.into_iter().filter_map(|way| self.edge(place, way)));
        }
        self.add_notes(&mut scene);
        let label = Phrase::new("maze.exit", "the flag of the exit, at {place}");
        let exit = GRID.element("exit", "exit", self.exit, Shape::Block, label);
        scene.add(exit.inset(9).icon(FLAG).glyph('⚑').tone(Tone::Green));
        let label = Phrase::new("maze.walker", "you, at {place}");
        let player = GRID.element("walker", "player", walker.at, Shape::Disc, label);
        scene.add(player.inset(11).icon(WALKER).tone(Tone::Blue));
        scene
    }
}

impl Maze {
    /// Only the rules that this maze uses.
    fn add_notes(&self, scene: &mut Scene) {
        let has = |is_key| self.openers.iter().any(|it| it.is_key == is_key);
        let switches = Phrase::new(
            "maze.switch-rule",
            "A round switch flips every gate of its letter: barred gates open, and open gates shut.",
        );
        let example = Phrase::new(
            "maze.example",
            "For example, if a shut gate A bars the way, step on switch A first. But see what else it shuts!",
        );
        let keys = Phrase::new("maze.key-rule", "A key opens the door of its letter for good.");
        let drops =
            Phrase::new("maze.drop-rule", "An arrow can be passed only the way that it points.");
        scene.notes.extend(has(false).then_some(switches));
        scene.notes.extend((has(false) && self.openers.len() <= 2).then_some(example));
        scene.notes.extend(has(true).then_some(keys));
        scene.notes.extend(self.has_drops().then_some(drops));
    }

    /// The wall or the drop on one side of a square.
    fn edge(&self, place: Square, way: Direction) -> Option<Element> {
        let (centre, (across, down)) = (GRID.area(place).centre(), way.offset());
        let (across, down) = (i32::from(across), i32::from(down));
        let point = |(ahead, aside)| {
            let (x, y) = (across * ahead + down * aside, down * ahead + across * aside);
            centre.offset(x, y)
        };
        let id = format_args!("{place}-{}", heading(way));
        if self.is_drop(place, way) {
            let label = Phrase::new("maze.drop", "a drop from {place}, leading {way}");
            let label = label.with("place", place).with("way", heading(way));
            let arrow = [(21, -17), (37, 0), (21, 17)].map(point).into();
            return Some(Element::polygon(id, "drop", arrow, label).tone(Tone::Blue));
        }
        // A wall between two squares is drawn from the first of them.
        let is_shut = |next| place < next && self.through(next, way.opposite()).is_none();
        let is_wall = self.through(place, way).is_none()
            && place.step(way, self.side, self.side).is_none_or(is_shut);
        let ends = [(SQUARE / 2, -SQUARE / 2), (SQUARE / 2, SQUARE / 2)].map(point);
        is_wall.then(|| Element::stroke(id, "wall", ends, 6).tone(Tone::Ink))
    }

    /// A shut gate is a barred block. An open one leaves only its outline.
    fn draw_gate(&self, scene: &mut Scene, index: usize, walker: Walker) {
        let (gate, id) = (self.gates[index], numbered("gate", index));
        let (is_open, tone) = (walker.can_pass(gate), TONES[usize::from(gate.opener)]);
        let label = match (self.openers[usize::from(gate.opener)].is_key, is_open) {
            (true, true) => {
                Phrase::new("maze.door.unlocked", "door {name}, at {place}, whose key you hold")
            }
            (true, false) => Phrase::new("maze.door", "door {name}, at {place}"),
            (false, true) => Phrase::new("maze.gate.open", "an open gate {name}, at {place}"),
            (false, false) => Phrase::new("maze.gate.shut", "a shut gate {name}, at {place}"),
        };
        let (name, area) = (letter(gate.opener), GRID.area(gate.at).inset(6));
        let shape = if is_open { Shape::Frame } else { Shape::Block };
        let body = GRID.element(&id, "door", gate.at, shape, label.with("name", name)).inset(6);
        scene.add(body.tone(tone).flag(Flag::Faint, is_open).flag(Flag::Done, is_open));
        for x in (area.x + 6..area.right()).step_by(8).filter(|_| !is_open) {
            let ends = [area.y + 2, area.bottom() - 2].map(|y| Point::new(x, y));
            scene.stroke(format_args!("{id}-bar{x}"), "ruling", ends, 3, tone);
        }
        let shape = if is_open { Shape::None } else { Shape::Block };
        let plate =
            Element::new(format_args!("{id}-name"), "plate", area.inset(10), shape, ORNAMENT);
        scene.add(plate.glyph(name).tone(tone));
    }
}

pub fn opener_id(opener: u8) -> String {
    format!("opener{}", letter(opener))
}

fn draw_opener(scene: &mut Scene, index: u8, Opener { at, is_key }: Opener, walker: Walker) {
    let (name, tone) = (letter(index), TONES[usize::from(index)]);
    let part = |role, shape, label: Phrase| {
        GRID.element(opener_id(index), role, at, shape, label.with("name", name)).tone(tone)
    };
    if !is_key {
        let label = Phrase::new("maze.switch", "switch {name}, at {place}");
        scene.paint(format_args!("rim{name}"), "rim", GRID.area(at).inset(6), Shape::Disc, tone);
        scene.add(part("switch", Shape::Disc, label).inset(11).glyph(name));
    } else if !walker.has_flipped(index) {
        let label = Phrase::new("maze.key", "key {name}, at {place}");
        scene.add(part("key", Shape::None, label).icon(KEY).glyph(name));
    }
}
