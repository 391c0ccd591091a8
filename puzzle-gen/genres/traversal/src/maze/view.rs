//! The maze from above. A key and its door share a letter as well as a colour.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves::{self, WALKER};
use puzzlewright_kit::naming::{heading, letter};
use puzzlewright_kit::scene::{Element, Flag, Icon, Lattice, ORNAMENT, Point, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::{Direction, Square};

use super::rules::Walker;
use super::{MAX_LOCKS, Maze};

const GRID: Lattice = Lattice::RULED;
const FLAG: Icon = Icon { name: "exit", path: "M6 22V3h13l-3.5 4.5L19 12H6" };
const LOCK_TONES: [Tone; MAX_LOCKS] = [Tone::Gold, Tone::Red, Tone::Violet, Tone::Metal];

impl View for Maze {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, walker: &Walker) -> Scene {
        let goal = Phrase::new(
            "maze.goal",
            "Walk between the walls to the flag, by the shortest way that you can find.",
        );
        let mut scene = Scene::new(Phrase::new("maze.title", "Maze"), goal);
        scene.add_rulers(GRID, self.side, self.side);
        let options = moves::options(self, walker);
        for place in Square::all(self.side, self.side) {
            let ways = Direction::ALL.into_iter().filter(|&way| self.through(place, way).is_some());
            let label = Phrase::new("maze.square", "{place}, open {ways}")
                .with("place", place)
                .with_list("ways", ways.map(heading));
            let steps = options.iter().filter(|(_, next)| next.at == place).map(|(step, _)| step);
            scene.add(
                Element::new(place, "floor", GRID.area(place), Shape::None, label).offer_all(steps),
            );
        }
        self.draw_walls(&mut scene);
        self.draw_locks(&mut scene, *walker);
        let label =
            Phrase::new("maze.exit", "the flag of the exit, at {place}").with("place", self.exit);
        scene.add(
            Element::new("exit", "exit", GRID.area(self.exit).inset(5), Shape::Block, label)
                .icon(FLAG)
                .glyph('⚑')
                .tone(Tone::Green),
        );
        let label = Phrase::new("maze.walker", "you, at {place}").with("place", walker.at);
        scene.add(
            Element::new("walker", "player", GRID.area(walker.at).inset(5), Shape::Disc, label)
                .icon(WALKER)
                .tone(Tone::Blue),
        );
        scene
    }
}

impl Maze {
    fn draw_walls(&self, scene: &mut Scene) {
        let mut has_drops = false;
        for (place, way) in
            Square::all(self.side, self.side).flat_map(|at| Direction::ALL.map(|way| (at, way)))
        {
            let (centre, (across, down)) = (GRID.area(place).centre(), way.offset());
            let (across, down) = (i32::from(across), i32::from(down));
            let point = |ahead, aside| {
                Point::new(
                    centre.x + across * ahead + down * aside,
                    centre.y + down * ahead + across * aside,
                )
            };
            let id = format_args!("{place}-{}", moves::word(way));
            // A wall between two squares is drawn from the first of them.
            let is_wall = self.through(place, way).is_none()
                && place.step(way, self.side, self.side).is_none_or(|next| {
                    place < next && self.through(next, way.opposite()).is_none()
                });
            if is_wall {
                scene.add(
                    Element::line(id, "wall", vec![point(20, -20), point(20, 20)], 4, ORNAMENT)
                        .tone(Tone::Ink),
                );
            } else if self.is_drop(place, way) {
                let label = Phrase::new("maze.drop", "a drop from {place}, leading {way}")
                    .with("place", place)
                    .with("way", heading(way));
                scene.add(
                    Element::polygon(
                        id,
                        "drop",
                        vec![point(15, -12), point(27, 0), point(15, 12)],
                        label,
                    )
                    .tone(Tone::Wood),
                );
                has_drops = true;
            }
        }
        scene.notes.extend(has_drops.then_some(Phrase::new(
            "maze.drop-rule",
            "An arrow is a drop: you can pass it only the way that it points.",
        )));
    }

    fn draw_locks(&self, scene: &mut Scene, walker: Walker) {
        for (index, lock) in self.locks.iter().enumerate() {
            let (name, is_held) = (letter(index), walker.holds(index));
            let label = match is_held {
                true => {
                    Phrase::new("maze.door.unlocked", "door {name}, at {place}, whose key you hold")
                }
                false => Phrase::new("maze.door", "door {name}, at {place}"),
            };
            let label = label.with("name", name).with("place", lock.door);
            let door = Element::new(
                format_args!("door{name}"),
                "door",
                GRID.area(lock.door).inset(3),
                Shape::Block,
                label,
            );
            scene.add(
                door.glyph(name)
                    .tone(LOCK_TONES[index])
                    .flag(Flag::Faint, is_held)
                    .flag(Flag::Done, is_held),
            );
            if !is_held {
                let label = Phrase::new("maze.key", "key {name}, at {place}")
                    .with("name", name)
                    .with("place", lock.key);
                let key = Element::new(
                    format_args!("key{name}"),
                    "key",
                    GRID.area(lock.key).inset(9),
                    Shape::Disc,
                    label,
                );
                scene.add(key.glyph(name.to_ascii_lowercase()).tone(LOCK_TONES[index]));
            }
        }
        scene.notes.extend(self.locks.first().map(|_| {
            Phrase::new("maze.key-rule", "A round key opens the square door with the same letter.")
        }));
    }
}
