//! The cave from above, and beside it what each post hears.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Lattice, PROPS, Point, Prop, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::acoustics::FULL_LOUDNESS;
use super::rules::Action;
use super::{Echo, MAX_SOURCES, Readings, SOURCE_NAMES};

const GRID: Lattice = Lattice::RULED;
const SOURCE_TONES: [Tone; MAX_SOURCES] =
    [Tone::Gold, Tone::Red, Tone::Green, Tone::Violet, Tone::Wood];

/// The thing that makes a sound.
pub fn prop(source: usize) -> &'static Prop {
    PROPS.iter().find(|prop| prop.icon.name == SOURCE_NAMES[source]).unwrap_or(&PROPS[0])
}

/// The cave. The slots are the sounds, and their values are cells in reading order.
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
}

impl Show for Echo {
    type Data = Data;

    fn data(&self, _: Sheet<Self>) -> Data {
        let walls = Square::all(self.side, self.side).map(|at| self.is_wall(at)).collect();
        Data { side: self.side, walls, posts: self.posts.to_vec(), heard: self.heard.to_vec() }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new("echo.goal", "Mark the square that each sound comes from.");
        let mut scene = Scene::new(Phrase::new("echo.title", "Echoes"), goal);
        scene.notes.push(Phrase::new("echo.delay-law", "Sound moves one square a tick, along rows and columns, by the quickest way round the walls."));
        scene.notes.push(Phrase::new("echo.loudness-law", "It starts at loudness {full} and loses 1 at each corner. Of the quickest ways, the loudest is heard.").with("full", FULL_LOUDNESS));
        let marker = |source| sheet.entry(source).map(|cell| self.square(cell));
        scene.add_rulers(GRID, self.side, self.side);
        for place in Square::all(self.side, self.side) {
            // A post's label tells its square.
            let square = |role, shape, label: Phrase| {
                let label = (!self.posts.contains(&place)).then(|| label.with("place", place));
                Element::new(place, role, GRID.area(place), shape, label)
            };
            let sources = (0..self.heard.len())
                .filter(|&source| marker(source) != Some(place) && !self.posts.contains(&place));
            scene.add(match self.is_wall(place) {
                true => square("wall", Shape::Block, Phrase::new("echo.wall", "a wall at {place}"))
                    .tone(Tone::Ink),
                false => {
                    square("floor", Shape::Cell, Phrase::new("echo.floor", "floor at {place}"))
                        .offer_all(
                            sources.map(|source| Action::Place(SOURCE_NAMES[source].into(), place)),
                        )
                }
            });
        }
        for (post, &place) in self.posts.iter().enumerate() {
            let label = Phrase::new("echo.post", "post {name}, at {place}")
                .with("name", letter(post))
                .with("place", place);
            let id = format_args!("post{}", letter(post));
            let element = Element::new(id, "post", GRID.area(place).inset(4), Shape::Disc, label);
            scene.add(element.glyph(letter(post)).tone(Tone::Blue));
        }
        (0..self.heard.len())
            .for_each(|source| self.draw_source(&mut scene, source, marker(source)));
        scene.place_from("sound", "");
        scene
    }
}

impl Echo {
    fn readings(&self, source: usize) -> impl Iterator<Item = Phrase> {
        self.heard[source].iter().enumerate().map(|(post, heard)| {
            Phrase::new("echo.reading", "{post}: delay {delay}, loudness {loudness}")
                .with("post", letter(post))
                .with("delay", heard.delay)
                .with("loudness", heard.loudness)
        })
    }

    pub(super) fn caption(&self, source: usize) -> Phrase {
        Phrase::new("echo.caption", "The {name} is heard at {readings}.")
            .with("name", prop(source).name.clone())
            .with_list("readings", self.readings(source))
    }

    fn draw_source(&self, scene: &mut Scene, source: usize, marker: Option<Square>) {
        let (name, Prop { icon, name: said, .. }, tone) =
            (SOURCE_NAMES[source], prop(source), SOURCE_TONES[source]);
        let left = GRID.block(Square::default(), self.side, 1).right() + 20;
        let height = 40 * self.posts.len() as i32;
        let top = GRID.origin.y + (height + 8) * source as i32;
        let area = Rect::new(left, top, 70, height);
        let badge = Element::new(name, "sound", area, Shape::Card, self.caption(source));
        scene.add(badge.icon(*icon).text(said.clone()).tone(tone));
        for (post, words) in self.readings(source).enumerate() {
            let id = format_args!("{name}{}", letter(post));
            let corner = Point::new(left + 70, top + 40 * post as i32);
            scene.add(Element::card(id, "reading", corner, 280, words).ornament());
        }
        if let Some(place) = marker {
            let label = Phrase::new("echo.marker", "your marker for the {name}, at {place}")
                .with("name", said.clone())
                .with("place", place);
            let id = format_args!("{name}-marker");
            let marker = Element::new(id, "marker", GRID.area(place).inset(3), Shape::Disc, label);
            scene.add(marker.icon(*icon).tone(tone));
        }
    }
}
