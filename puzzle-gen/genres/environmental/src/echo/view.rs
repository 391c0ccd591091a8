//! The cave from above, with the tick at which the ripple reaches each square.

use std::cmp::Ordering;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::scene::{Element, Flag, Gesture, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::{Square, ones};
use schemars::JsonSchema;
use serde::Serialize;

use super::ripple::{Cave, Cells};
use super::rules::rocks;
use super::sounds::prop;
use super::{Echo, Readings, Rockfall};

pub const GRID: Lattice = Lattice::new(Point::new(20, 20), 60, 60);
const ROCK: [(i32, i32); 8] =
    [(5, 22), (18, 6), (40, 4), (55, 18), (56, 42), (44, 55), (16, 56), (4, 44)];

/// The cave. The slots are its cells, with 1 for a rock. If it has no `rockfall` they are its sounds,
/// whose values are cells in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The cells along a side.
    pub side: u8,
    /// By cell: whether it is a wall.
    pub walls: Vec<bool>,
    /// Where the listening posts are.
    pub posts: Vec<Square>,
    /// By sound: what each post hears.
    pub heard: Vec<Readings>,
    /// The bell, and how many rocks to drop.
    pub rockfall: Option<Rockfall>,
    /// By cell: when the bell's ripple gets there, round the player's rocks.
    pub ripple: Vec<Option<u8>>,
}

impl Show for Echo {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let walls = Vec::from_iter(Square::all(self.side, self.side).map(|at| self.is_wall(at)));
        let times = |it| self.cave(it).times(rocks(&sheet.values().unwrap_or_default()));
        Data {
            side: self.side,
            posts: self.posts.to_vec(),
            heard: self.heard.to_vec(),
            rockfall: self.rockfall,
            ripple: self.rockfall.into_iter().flat_map(times).take(walls.len()).collect(),
            walls,
        }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let title = Phrase::new("echo.title", "Echoes");
        let Some(rockfall) = self.rockfall else { return self.sounds_scene(title, sheet) };
        let goal = Phrase::new(
            "echo.goal.rocks",
            "Drop {rocks} {rocks:rock|rocks} so the echo reaches each circle in exactly that many steps. Then submit.",
        );
        let mut scene = Scene::new(title, goal.with("rocks", rockfall.rocks));
        scene.gesture = Gesture::Cycle;
        scene.add_rulers(GRID, self.side, self.side);
        let (cave, rocks) = (self.cave(rockfall), rocks(&sheet.values().unwrap_or_default()));
        self.draw_floor(&mut scene, sheet, &cave, rocks);
        let times = cave.times(rocks);
        for &post in &self.posts {
            self.draw_way(&mut scene, &cave, &times, post);
        }
        for &post in &self.posts {
            self.draw_post(&mut scene, post, times[post.index(self.side)]);
        }
        let label = Phrase::new("echo.bell", "the bell, at {place}");
        let bell = GRID.element("bell", "sound", rockfall.bell, Shape::Disc, label);
        scene.add(bell.inset(5).icon(prop(0).icon).tone(Tone::Gold));
        draw_heap(&mut scene, cave.rocks, rocks.count_ones());
        let rule = Phrase::new("echo.rule", "Small numbers count the fewest steps from the bell.");
        scene.notes.push(rule);
        scene.notes.extend((rockfall.rocks <= 2).then_some(Phrase::new(
            "echo.example",
            "For example, a 4 that is reached in 2 needs a rock in the way.",
        )));
        scene
    }
}

impl Echo {
    /// Squares that the rocks have put in shadow are tinted.
    fn draw_floor(&self, scene: &mut Scene, sheet: Sheet<Self>, cave: &Cave, rocks: Cells) {
        let (times, unhindered) = (cave.times(rocks), cave.times(0));
        for (cell, place) in Square::all(self.side, self.side).enumerate() {
            let (area, has_rock) = (GRID.area(place), rocks >> cell & 1 == 1);
            if self.is_wall(place) {
                scene.add(wall(place));
                continue;
            }
            let is_shaded = times[cell] != unhindered[cell] && !has_rock;
            let tone = if is_shaded { Tone::Sky } else { Tone::Paper };
            if cave.spare() >> cell & 1 == 0 {
                scene.paint(format_args!("floor-{place}"), "floor", area, Shape::Cell, tone);
                continue;
            }
            let label = match times[cell] {
                _ if has_rock => Phrase::new("echo.rock", "your rock at {place}"),
                None => Phrase::new("echo.silent", "{place}, shut off"),
                Some(tick) => {
                    Phrase::new("echo.reached", "{place}, reached in {tick}").with("tick", tick)
                }
            };
            let floor = GRID.element(place, "floor", place, Shape::Cell, label);
            let can_change = has_rock || rocks.count_ones() < cave.rocks;
            scene.add(floor.tone(tone).offer_all(sheet.changes(cell).filter(|_| can_change)));
            scene.extend(has_rock.then(|| rock(format!("{place}-rock"), area, 60).owner(place)));
            scene.extend(times[cell].map(|tick| tick_badge(place, tick).flag(Flag::Faint, true)));
        }
    }

    /// Draws a quickest way to a post that the ripple reaches too soon.
    fn draw_way(&self, scene: &mut Scene, cave: &Cave, times: &[Option<u8>], post: Square) {
        let cell = post.index(self.side);
        if times[cell].is_some() && times[cell] < self.heard_at(post) {
            let nearer = |&at: &usize| {
                let tick = times[at]?.checked_sub(1)?;
                ones(cave.spread(1 << at)).find(|&it| times[it] == Some(tick))
            };
            let way = std::iter::successors(Some(cell), nearer);
            let way = way.map(|it| GRID.area(self.square(it as u8)).centre());
            scene.stroke(format_args!("way-{post}"), "way", way, 5, Tone::Gold);
        }
    }

    fn draw_post(&self, scene: &mut Scene, place: Square, tick: Option<u8>) {
        let heard = self.heard_at(place).unwrap_or_default();
        let (label, tone) = match tick.unwrap_or(u8::MAX).cmp(&heard) {
            Ordering::Less => {
                (Phrase::new("echo.post.soon", "circle {heard} at {place}: too soon"), Tone::Blue)
            }
            Ordering::Equal => {
                (Phrase::new("echo.post.right", "circle {heard} at {place}: on time"), Tone::Green)
            }
            Ordering::Greater => {
                (Phrase::new("echo.post.late", "circle {heard} at {place}: too late"), Tone::Red)
            }
        };
        let post = GRID.element(place, "post", place, Shape::Disc, label.with("heard", heard));
        scene.add(post.inset(12).glyph(heard).tone(tone).flag(Flag::Wrong, tone == Tone::Red));
        scene.add(match tick {
            Some(tick) if tick != heard => tick_badge(place, tick),
            Some(_) => tick_badge(place, '✓').tone(Tone::Green),
            None => tick_badge(place, '✗'),
        });
    }
}

pub fn wall(place: Square) -> Element {
    let label = Phrase::new("echo.wall", "a wall at {place}");
    GRID.element(place, "wall", place, Shape::Block, label).tone(Tone::Ink)
}

fn tick_badge(place: Square, text: impl std::fmt::Display) -> Element {
    let area = Rect { width: 18, height: 20, ..GRID.area(place) };
    Element::part(&place.to_string(), "tick", "badge", area, Shape::None).glyph(text)
}

fn rock(id: String, area: Rect, size: i32) -> Element {
    let corners = ROCK.map(|(x, y)| area.top_left().offset(x * size / 60, y * size / 60));
    Element::fill(id, "rock", corners).tone(Tone::Wood)
}

/// The rocks that are still to be dropped, under the cave.
fn draw_heap(scene: &mut Scene, all: u32, dropped: u32) {
    const SIZE: i32 = 36;
    let width = SIZE * all as i32;
    let area =
        Rect::new((scene.width + GRID.origin.x - width).max(0) / 2, scene.height + 8, width, SIZE);
    let left = all.saturating_sub(dropped) as usize;
    let label = Phrase::new("echo.heap", "rocks left: {left}").with("left", left);
    scene.add(Element::new("heap", "panel", area, Shape::None, label));
    for nth in 0..left as i32 {
        let area = Rect { x: area.x + SIZE * nth, ..area };
        scene.add(rock(format!("heap-{nth}"), area, SIZE).owner("heap"));
    }
}
