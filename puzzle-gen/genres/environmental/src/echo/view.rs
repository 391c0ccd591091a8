//! The cave from above, with the ripples that are on show, and under it what each post hears.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show, caption};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{
    Element, Flag, Lattice, ORNAMENT, PROPS, Point, Prop, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::acoustics::FULL_LOUDNESS;
use super::rules::Action;
use super::{Echo, MAX_SOURCES, Reading, Readings, SOURCE_NAMES};

const GRID: Lattice = Lattice::new(Point::new(20, 20), 58, 58);
const CHIP: i32 = 58;
const CHIP_HEIGHT: i32 = 44;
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
    /// Whether the posts after the first hear only delays, in no order. No loudness is heard then.
    pub is_jumbled: bool,
    /// The post and the delay of each ripple that is on show.
    pub ripples: Vec<(usize, u8)>,
}

impl Show for Echo {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let walls = Square::all(self.side, self.side).map(|at| self.is_wall(at)).collect();
        let delays =
            self.heard.iter().flat_map(|heard| heard.iter().map(|it| it.delay).enumerate());
        let ripples = delays.filter(|&(post, delay)| self.is_shown(sheet, post, delay)).collect();
        Data {
            side: self.side,
            walls,
            posts: self.posts.to_vec(),
            heard: self.heard.to_vec(),
            is_jumbled: self.is_jumbled,
            ripples,
        }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new("echo.goal", "Mark where each sound comes from.");
        let mut scene = Scene::new(Phrase::new("echo.title", "Echoes"), goal);
        scene.notes.extend(self.rules());
        scene.add_rulers(GRID, self.side, self.side);
        let map = self.sound_map();
        for (place, &would) in Square::all(self.side, self.side).zip(&map) {
            self.draw_square(&mut scene, sheet, place, would);
        }
        let top = scene.height + 12;
        (0..self.heard.len()).for_each(|source| self.draw_source(&mut scene, sheet, source, top));
        let marked = Vec::from_iter(
            (0..self.heard.len()).filter_map(|it| map[usize::from(sheet.entry(it)?)]),
        );
        (0..self.posts.len()).for_each(|post| self.draw_post(&mut scene, sheet, post, &marked));
        scene.place_from("sound", "");
        scene
    }
}

impl Echo {
    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let (is_plain, loudness) = (
            self.heard.len() <= 2,
            Phrase::new(
                "echo.loudness-law",
                "After each delay comes a loudness: {full}, less 1 for each corner on the straightest of the quickest ways.",
            ),
        );
        let rules = [
            (
                true,
                Phrase::new(
                    "echo.delay-law",
                    "A delay counts the steps to a post, round walls. Press one to see its ripple.",
                ),
            ),
            (!self.is_jumbled, loudness.with("full", FULL_LOUDNESS)),
            (
                self.is_jumbled && self.heard.len() > 1,
                Phrase::new(
                    "echo.jumble-rule",
                    "Only post A knows which sound is which. Each sound uses up one number at every post.",
                ),
            ),
            (
                is_plain,
                Phrase::new(
                    "echo.example",
                    "For example, the bell is on a bell square that a ripple from every other post crosses.",
                ),
            ),
        ];
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule)
    }

    pub(super) fn caption(&self, source: usize) -> Phrase {
        Phrase::new("echo.caption", "The {name} is heard at post A after {delay}.")
            .with("name", prop(source).name.clone())
            .with("delay", self.heard[source][0].delay)
    }

    /// The ids of the delays that a sound at `place` would explain.
    pub(super) fn delay_ids(&self, place: Square) -> Vec<String> {
        let would = self.sound_map()[place.index(self.side)].unwrap_or_default();
        let nth =
            |post: usize| self.heard.iter().position(|it| it[post].delay == would[post].delay);
        (0..would.len()).filter_map(|post| Some(delay_id(post, nth(post)?))).collect()
    }

    fn is_shown(&self, sheet: Sheet<Self>, post: usize, delay: u8) -> bool {
        self.ripple(post, delay).is_some_and(|ripple| sheet.has_found(ripple))
    }

    /// Draws a square, of which the posts `would` hear this.
    fn draw_square(
        &self,
        scene: &mut Scene,
        sheet: Sheet<Self>,
        place: Square,
        would: Option<Readings>,
    ) {
        let area = GRID.area(place);
        if self.is_wall(place) {
            let label = Phrase::new("echo.wall", "a wall at {place}");
            return scene
                .add(GRID.element(place, "wall", place, Shape::Block, label).tone(Tone::Ink));
        }
        let Some(would) = would else {
            return scene.paint(place, "floor", area, Shape::Cell, Tone::Paper);
        };
        let is_due = |&source: &usize| self.heard[source][0].delay == would[0].delay;
        let due = (0..self.heard.len()).find(is_due).filter(|_| self.is_jumbled);
        let is_elsewhere =
            |&source: &usize| sheet.entry(source).map(|it| self.square(it)) != Some(place);
        let sources = (0..self.heard.len())
            .filter(|&it| !self.is_jumbled || due == Some(it))
            .filter(is_elsewhere);
        let ripples =
            would.iter().enumerate().filter(|(post, it)| self.is_shown(sheet, *post, it.delay));
        let ripples = Vec::from_iter(
            ripples.map(|(post, it)| (post, format!("{}{}", letter(post), it.delay))),
        );

        let names = due.map(|it| prop(it).name.clone()).into_iter();
        let on = Vec::from_iter(names.chain(ripples.iter().map(|it| Phrase::own(&it.1))));
        let label = match on.is_empty() {
            true => Phrase::new("echo.floor", "floor at {place}"),
            false => Phrase::new("echo.rippled", "floor at {place}, on the ripple of {ripples}")
                .with_list("ripples", on),
        };
        let floor = GRID.element(place, "floor", place, Shape::Cell, label);
        let floor = floor
            .offer_all(sources.map(|source| Action::Place(SOURCE_NAMES[source].into(), place)));
        scene.add(floor.tone(due.map_or(Tone::Paper, |it| SOURCE_TONES[it])));
        if let Some(source) = due {
            let area = Rect::new(area.centre().x - 15, area.y + 4, 30, 30);
            let sign =
                Element::new(format_args!("{place}-sound"), "ripple", area, Shape::None, ORNAMENT);
            scene.add(sign.icon(prop(source).icon).flag(Flag::Faint, true).owner(place));
        }
        for (post, text) in ripples {
            let (x, y) = [(15, 48), (43, 48), (43, 10)][post - 1];
            scene.add(
                caption(format_args!("{place}-{text}"), Point::new(area.x + x, area.y + y), &text)
                    .owner(place),
            );
        }
    }

    fn draw_source(&self, scene: &mut Scene, sheet: Sheet<Self>, source: usize, top: i32) {
        let (name, Prop { icon, name: said, .. }, tone) =
            (SOURCE_NAMES[source], prop(source), SOURCE_TONES[source]);
        let area = Rect::new(GRID.origin.x + CHIP * (source as i32 + 1), top, CHIP, CHIP_HEIGHT);
        scene.add(
            Element::new(name, "sound", area, Shape::Tile, self.caption(source))
                .icon(*icon)
                .tone(tone),
        );
        if let Some(place) = sheet.entry(source).map(|cell| self.square(cell)) {
            let label = Phrase::new("echo.marker", "your marker for the {name}, at {place}");
            let (id, label) = (format_args!("{name}-marker"), label.with("name", said.clone()));
            let marker = GRID.element(id, "marker", place, Shape::Disc, label).inset(1);
            scene.add(marker.icon(*icon).tone(tone).selected(true));
        }
    }

    /// Draws a post, and a row of what it hears, in which what the `marked` sounds explain is ticked.
    fn draw_post(&self, scene: &mut Scene, sheet: Sheet<Self>, post: usize, marked: &[Readings]) {
        let (name, top) =
            (letter(post), scene.height + if post == 1 && self.is_jumbled { 14 } else { 0 });
        let label = Phrase::new("echo.post", "post {name}, at {place}").with("name", name);
        let disc =
            GRID.element(format_args!("post{name}"), "post", self.posts[post], Shape::Disc, label);
        scene.add(disc.inset(8).glyph(name).tone(Tone::Blue));
        let chip =
            |nth: usize| Rect::new(GRID.origin.x + CHIP * nth as i32, top, CHIP, CHIP_HEIGHT);
        let head = Element::new(
            format_args!("row{name}"),
            "post",
            Rect::around(chip(0).centre(), 17),
            Shape::Disc,
            ORNAMENT,
        );
        scene.add(head.glyph(name).tone(Tone::Blue));
        for (nth, heard) in self.heard.iter().enumerate() {
            let Reading { delay, loudness } = heard[post];
            let times = |all: &[Readings]| all.iter().filter(|it| it[post].delay == delay).count();
            let is_explained = self.is_jumbled && times(marked) > times(&self.heard[..nth]);
            let (label, text) = match (self.is_jumbled, is_explained) {
                (false, _) => (
                    Phrase::new(
                        "echo.reading",
                        "at post {name}, sound {number} has delay {delay} and loudness {loudness}",
                    ),
                    format!("{delay} · {loudness}"),
                ),
                (_, false) => (
                    Phrase::new("echo.delay", "at post {name}, arrival {number} has delay {delay}"),
                    delay.to_string(),
                ),
                (_, true) => (
                    Phrase::new(
                        "echo.explained",
                        "at post {name}, arrival {number} has delay {delay}, which a marker explains",
                    ),
                    format!("{delay}✓"),
                ),
            };
            let label = label
                .with("name", name)
                .with("number", nth + 1)
                .with("delay", delay)
                .with("loudness", loudness);
            let shape = if post == 0 { Shape::None } else { Shape::Tile };
            // Jumbled delays are set off from the sounds above them, to which they do not belong.
            let area = Rect {
                x: chip(nth + 1).x + if post > 0 && self.is_jumbled { CHIP / 2 } else { 0 },
                ..chip(nth + 1)
            };
            let reading =
                Element::new(delay_id(post, nth), "reading", area, shape, label).glyph(text);
            let reading = reading.tone(if is_explained { Tone::Green } else { Tone::Paper });
            scene.add(
                reading
                    .selected(self.is_shown(sheet, post, delay))
                    .offer_all((post > 0).then_some(Action::Listen(post.into(), delay))),
            );
        }
    }
}

fn delay_id(post: usize, nth: usize) -> String {
    format!("delay{}{}", letter(post), nth + 1)
}
