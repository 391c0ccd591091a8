//! A dungeon's map as a scene, for the same renderers that draw puzzles.

use super::{Dungeon, Room};
use crate::Phrase;
use crate::scene::{Element, Point, Rect, Scene, Shape, Tone};

const CARD: Rect = Rect::new(0, 0, 220, 80);
const COLUMN_WIDTH: i32 = 250;
const ROW_HEIGHT: i32 = 100;

impl Dungeon {
    /// The map from the top down, with each room's puzzles and what it holds: a host's view.
    pub fn chart(&self) -> Scene {
        let goal = Phrase::new(
            "dungeon.chart.goal",
            "Rooms are numbered in an order of play. Grey ones can be passed by.",
        );
        let mut scene = Scene::new(Phrase::new("dungeon.chart.title", "Dungeon map"), goal);
        let areas = self.areas();
        for (door, link) in self.map.links.iter().enumerate() {
            let points = link.ends.map(|end| areas[end].centre()).into();
            let (tone, thickness) =
                if link.key.or(link.needs).is_some() { (Tone::Gold, 8) } else { (Tone::Muted, 4) };
            let label = Phrase::new("dungeon.chart.door", "a door between {from} and {to}");
            let label = label
                .with("from", &*self.map().doors[door].from)
                .with("to", &*self.map().doors[door].to);
            scene.add(
                Element::line(format_args!("door{door}"), "door", points, thickness, label)
                    .tone(tone),
            );
        }
        for (index, room) in self.rooms.iter().enumerate() {
            let words = self.caption(index, room);
            let tone = match room {
                _ if room.is_boss() => Tone::Red,
                Room { is_required: true, .. } => Tone::Paper,
                _ => Tone::Muted,
            };
            let card = Element::new(
                format_args!("room{}", index + 1),
                "room",
                areas[room.place],
                Shape::Card,
                words.clone(),
            );
            scene.add(card.text(words).tone(tone));
        }
        scene.notes.push(Phrase::new(
            "dungeon.chart.locks",
            "A thick door needs something that an earlier room gives.",
        ));
        scene
    }

    /// By place. A room lies a row below the one that leads to it, but a dead end lies beside it.
    fn areas(&self) -> Vec<Rect> {
        let depths = self.map.distances(self.map.start, |_| true);
        let is_dead_end = |place| {
            ![self.map.start, self.map.exit].contains(&place) && self.map.doors_of[place].len() == 1
        };
        let row =
            |place: usize| depths[place].unwrap_or(0).saturating_sub(is_dead_end(place).into());
        let mut places: Vec<usize> = (0..self.rooms.len()).collect();
        places.sort_by_key(|&place| is_dead_end(place));

        // The first in a row takes the middle, and the rest go to its right and left by turns.
        let (mut filled, mut corners) =
            (vec![0; places.len()], vec![Point::default(); places.len()]);
        for place in places {
            let nth: &mut i32 = &mut filled[row(place)];
            corners[place] = Point::new(
                COLUMN_WIDTH * if *nth % 2 == 1 { (*nth + 1) / 2 } else { -*nth / 2 },
                ROW_HEIGHT * row(place) as i32,
            );
            *nth += 1;
        }
        let left = Rect::holding(&corners).x;
        corners.into_iter().map(|corner| Rect { x: corner.x - left, y: corner.y, ..CARD }).collect()
    }

    fn caption(&self, index: usize, room: &Room) -> Phrase {
        let tier =
            room.stages.first().and_then(|stage| stage.puzzle.tier()).map_or(0, |tier| tier.get());
        let has_key = !self.map.gifts[room.place].is_empty();
        let has_clue = self.rooms[index + 1..]
            .iter()
            .flat_map(|later| &later.stages)
            .flat_map(|stage| &stage.clues)
            .any(|clue| clue.found_at.0 == index);
        let words = match (has_key, has_clue) {
            (false, false) => {
                Phrase::new("dungeon.chart.room", "{number}. {templates}, tier {tier}")
            }
            (true, false) => {
                Phrase::new("dungeon.chart.key", "{number}. {templates}, tier {tier}; a key")
            }
            (false, true) => {
                Phrase::new("dungeon.chart.clue", "{number}. {templates}, tier {tier}; a clue")
            }
            (true, true) => Phrase::new(
                "dungeon.chart.both",
                "{number}. {templates}, tier {tier}; a key and a clue",
            ),
        };
        words
            .with("number", index + 1)
            .with_list("templates", room.stages.iter().map(|stage| stage.puzzle.facts().id))
            .with("tier", tier)
    }
}
