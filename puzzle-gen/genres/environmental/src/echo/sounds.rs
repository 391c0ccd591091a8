//! A stored puzzle: the walls are all known, and each sound is located from what the posts hear.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, PROPS, Prop, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, Square, Verdict};

use super::acoustics::FULL_LOUDNESS;
use super::foresight::Why;
use super::view::{GRID, wall};
use super::{Action, Echo, SOURCE_NAMES};

const EFFORT_PER_POST: f64 = 1.0;

/// The thing that makes a sound.
pub fn prop(source: usize) -> &'static Prop {
    PROPS.iter().find(|prop| prop.icon.name == SOURCE_NAMES[source]).unwrap_or(&PROPS[0])
}

impl Echo {
    pub(super) fn study_sounds(&self) -> Study<Why> {
        let map = self.sound_map();
        let verdict = Verdict::of_parts(self.heard.iter().map(|&heard| {
            (0..).zip(&map).filter(|it| *it.1 == Some(heard)).map(|it| it.0).collect()
        }));
        let effort = EFFORT_PER_POST * self.posts.len() as f64;
        let lesson = |(source, cell)| Lesson::new(source, cell, effort, Why::default());
        Study::new(verdict, |cells| Some(cells.iter().copied().enumerate().map(lesson).collect()))
    }

    pub(super) fn explain_sound(&self, (source, cell): (usize, u8)) -> Advice<Explanation> {
        let (name, place) = (prop(source).name.clone(), self.square(cell));
        let words = Explanation::concluding(
            Phrase::new("echo.sound.nudge", "Listen to the {name}.").with("name", name),
            Phrase::new("echo.sound.guidance", "Count its steps out from each post."),
            Phrase::new("echo.sound.step", "Only {place} suits them all.").with("place", place),
        );
        words.about(&[SOURCE_NAMES[source]]).rests_on([place])
    }

    pub(super) fn sounds_scene(&self, title: Phrase, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new("echo.goal", "Mark where each sound is, from what the posts hear.");
        let mut scene = Scene::new(title, goal);
        let law = Phrase::new(
            "echo.loudness-law",
            "Posts hear the steps round walls, and then a loudness: {full}, less 1 for each corner on the straightest of the quickest ways.",
        );
        scene.notes.push(law.with("full", FULL_LOUDNESS));
        scene.add_rulers(GRID, self.side, self.side);
        for place in Square::all(self.side, self.side) {
            scene.add(self.sounds_square(sheet, place));
        }
        for (source, heard) in self.heard.iter().enumerate() {
            let (Prop { icon, name, .. }, top) = (prop(source), scene.height + 6);
            let area = Rect::new(GRID.origin.x, top, 48, 48);
            let sound =
                Element::new(SOURCE_NAMES[source], "sound", area, Shape::Tile, name.clone());
            scene.add(sound.icon(*icon).tone(Tone::Gold));
            for (post, it) in heard.iter().enumerate() {
                let label = Phrase::new(
                    "echo.reading",
                    "at post {post}, the {name} has delay {delay} and loudness {loudness}",
                );
                let label = (label.with("post", letter(post)).with("name", name.clone()))
                    .with("delay", it.delay)
                    .with("loudness", it.loudness);
                let area = Rect::new(area.right() + 6 + 96 * post as i32, top, 90, 48);
                let id = format!("delay{}{}", letter(post), source + 1);
                let text = format!("{} {} · {}", letter(post), it.delay, it.loudness);
                scene.add(Element::new(id, "reading", area, Shape::None, label).glyph(text));
            }
        }
        scene.place_from("sound", "");
        scene
    }

    fn sounds_square(&self, sheet: Sheet<Self>, place: Square) -> Element {
        if self.is_wall(place) {
            return wall(place);
        }
        if let Some(post) = self.posts.iter().position(|&it| it == place).map(letter) {
            let label = Phrase::new("echo.post", "post {name}, at {place}").with("name", post);
            let disc = GRID.element(format_args!("post{post}"), "post", place, Shape::Disc, label);
            return disc.inset(8).glyph(post).tone(Tone::Blue);
        }
        let is_here = |&source: &usize| sheet.entry(source) == Some(place.index(self.side) as u8);
        let floor = |label| GRID.element(place, "floor", place, Shape::Cell, label);
        let floor = match (0..self.heard.len()).find(is_here).map(prop) {
            Some(Prop { icon, name, .. }) => {
                let label = Phrase::new("echo.marker", "your marker for the {name}, at {place}");
                floor(label.with("name", name.clone())).icon(*icon).tone(Tone::Gold)
            }
            None => floor(Phrase::new("echo.floor", "floor at {place}")),
        };
        let others = (0..self.heard.len()).filter(|it| !is_here(it));
        floor.offer_all(others.map(|source| Action::Place(SOURCE_NAMES[source].into(), place)))
    }
}
