//! A dungeon's map as a scene, for the same renderers that draw puzzles.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, Point, Rect, Scene, Shape, Tone};

use super::{Dungeon, Expedition, Room, Visit};

/// A host's map says what is in each room, and a player's little more than its name.
const HOST_CARD: Rect = Rect::new(0, 0, 260, 80);
const PLAYER_CARD: Rect = Rect::new(0, 0, 180, 80);
const GAP: Point = Point::new(30, 20);

impl Dungeon {
    /// The map from the top down, with each room's puzzles and what it holds: a host's view.
    pub fn chart(&self) -> Scene {
        let goal = Phrase::new(
            "dungeon.chart.goal",
            "Rooms are numbered in an order of play. Grey ones can be passed by.",
        );
        self.draw(goal, HOST_CARD, |index, room| {
            let tone = if room.is_required { Tone::Paper } else { Tone::Muted };
            Some((self.contents(index, room), if room.is_boss() { Tone::Red } else { tone }))
        })
    }

    /// The map as one player knows it: where they have been, and the rooms next to those.
    pub fn explored(&self, expedition: &Expedition) -> Scene {
        let goal = Phrase::new("dungeon.explored.goal", "The rooms that you have seen so far.");
        let visits = self.visits(expedition);
        let mut scene = self.draw(goal, PLAYER_CARD, |index, room| {
            let (words, tone) = match visits[index]? {
                Visit::Here => {
                    (Phrase::new("dungeon.explored.here", "{Room}: you are here"), Tone::Blue)
                }
                Visit::Solved => {
                    (Phrase::new("dungeon.explored.solved", "{Room}: solved"), Tone::Green)
                }
                Visit::Left => {
                    (Phrase::new("dungeon.explored.left", "{Room}: left unsolved"), Tone::Paper)
                }
                Visit::NotEntered => {
                    let tone = if room.is_boss() { Tone::Red } else { Tone::Muted };
                    (Phrase::new("dungeon.explored.ahead", "{Room}: not entered"), tone)
                }
            };
            Some((words.with("room", self.name(room)), tone))
        });
        let here = format!("room{}", expedition.room() + 1);
        scene
            .elements
            .iter_mut()
            .filter(|it| it.id == here)
            .for_each(|it| it.flags.push(Flag::Selected));
        scene
    }

    /// Each room that has a `caption`, and the doors between those.
    fn draw(
        &self,
        goal: Phrase,
        card: Rect,
        caption: impl Fn(usize, &Room) -> Option<(Phrase, Tone)>,
    ) -> Scene {
        let title = self.quest.as_ref().map(|quest| quest.title.clone());
        let mut scene =
            Scene::new(title.unwrap_or(Phrase::new("dungeon.chart.title", "Dungeon map")), goal);
        let (areas, mut names, mut cards) =
            (self.areas(card), vec![None; self.rooms.len()], Vec::new());
        for (index, room) in self.rooms.iter().enumerate() {
            let Some((words, tone)) = caption(index, room) else { continue };
            let (id, area) = (format!("room{}", index + 1), areas[room.place]);
            cards.push(
                Element::new(id, "room", area, Shape::Card, words.clone()).text(words).tone(tone),
            );
            names[room.place] = Some(self.name(room));
        }
        for (door, link) in self.map.links.iter().enumerate() {
            let [Some(from), Some(to)] = link.ends.map(|end| names[end].clone()) else { continue };
            let label = match link.is_locked() {
                true => {
                    Phrase::new("dungeon.chart.locked", "a locked door between {from} and {to}")
                }
                false => Phrase::new("dungeon.chart.door", "a door between {from} and {to}"),
            };
            let label = label.with("from", from).with("to", to);
            let (tone, thickness) =
                if link.is_locked() { (Tone::Gold, 8) } else { (Tone::Muted, 4) };
            let points = link.ends.map(|end| areas[end].centre()).into();
            let line = Element::line(format_args!("door{door}"), "door", points, thickness, label);
            scene.add(line.tone(tone));
        }
        scene.extend(cards);
        scene.notes.push(Phrase::new(
            "dungeon.chart.locks",
            "A thick door needs something that an earlier room gives.",
        ));
        scene
    }

    /// By place. A room lies a row below the one that leads to it, but a dead end lies beside it.
    fn areas(&self, card: Rect) -> Vec<Rect> {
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
                (card.width + GAP.x) * if *nth % 2 == 1 { (*nth + 1) / 2 } else { -*nth / 2 },
                (card.height + GAP.y) * row(place) as i32,
            );
            *nth += 1;
        }
        let left = Rect::holding(&corners).x;
        corners.into_iter().map(|corner| Rect { x: corner.x - left, y: corner.y, ..card }).collect()
    }

    fn contents(&self, index: usize, room: &Room) -> Phrase {
        let tier =
            room.stages.first().and_then(|stage| stage.puzzle.tier()).map_or(0, |tier| tier.get());
        let later = self.rooms[index + 1..].iter().flat_map(|later| &later.stages);
        let has_clue = later.flat_map(|stage| &stage.clues).any(|clue| clue.found_at.0 == index);
        let has_key = !self.map.gifts[room.place].is_empty();
        let finds = [
            has_key.then_some(Phrase::new("dungeon.chart.key", "A key.")),
            has_clue.then_some(Phrase::new("dungeon.chart.clue", "A clue.")),
        ];
        Phrase::new("dungeon.chart.room", "{number}. {Name}: {templates}, tier {tier}. {finds}")
            .with("number", index + 1)
            .with("name", self.name(room))
            .with_list("templates", room.stages.iter().map(|stage| stage.puzzle.facts().id))
            .with("tier", tier)
            .with("finds", Phrase::sentences(finds.into_iter().flatten()))
    }
}
