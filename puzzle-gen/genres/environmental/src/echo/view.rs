//! The cave from above, with the ripples that are on show, and under it what each post hears.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{
    Element, Flag, Lattice, ORNAMENT, PROPS, Point, Prop, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::Serialize;

use super::acoustics::FULL_LOUDNESS;
use super::rules::Action;
use super::{Echo, MAX_SOURCES, Reading, Readings, SOURCE_NAMES};

const GRID: Lattice = Lattice::new(Point::new(20, 20), 60, 60);
const CHIP: i32 = 64;
/// With no more sounds than this, the board shows the way that each travels, and rules nothing out.
const FEW: usize = 2;
const CHIP_HEIGHT: i32 = 44;
const ROCK: [(i32, i32); 8] =
    [(2, 20), (16, 3), (42, 1), (58, 16), (59, 44), (46, 58), (14, 59), (1, 46)];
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
        let goal = match self.is_jumbled {
            true => Phrase::new(
                "echo.goal.jumbled",
                "Put each sound on one of its squares, so that every number the posts heard is ticked.",
            ),
            false => {
                Phrase::new("echo.goal", "Mark where each sound is, from what the posts hear.")
            }
        };
        let mut scene = Scene::new(Phrase::new("echo.title", "Echoes"), goal);
        scene.notes.extend(self.rules());
        scene.add_rulers(GRID, self.side, self.side);
        let map = self.sound_map();
        let placed =
            Vec::from_iter((0..self.heard.len()).filter_map(|it| Some((it, sheet.entry(it)?))));
        for cell in 0..map.len() as u8 {
            self.draw_square(&mut scene, sheet, &map, &placed, cell);
        }
        for &(source, cell) in placed.iter().filter(|_| self.heard.len() <= FEW) {
            self.draw_ways(&mut scene, source, self.square(cell));
        }
        let top = scene.height + 8;
        (0..self.heard.len())
            .for_each(|source| self.draw_source(&mut scene, &map, &placed, source, top));
        let marked = Vec::from_iter(placed.iter().filter_map(|it| map[usize::from(it.1)]));
        (0..self.posts.len()).for_each(|post| self.draw_post(&mut scene, sheet, post, &marked));
        scene.place_from("sound", "");
        scene
    }
}

impl Echo {
    fn rules(&self) -> Vec<Phrase> {
        let loudness = Phrase::new(
            "echo.loudness-law",
            "Posts hear the steps round walls, and then a loudness: {full}, less 1 for each corner on the straightest of the quickest ways.",
        );
        let example =
            Phrase::new("echo.example", "B4 means a sound there takes 4 steps to post B.");
        let jumble = Phrase::new("echo.jumble-rule", "Only post A can tell the sounds apart.");
        match self.is_jumbled {
            true => [example].into_iter().chain((self.heard.len() > 1).then_some(jumble)).collect(),
            false => vec![loudness.with("full", FULL_LOUDNESS)],
        }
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
        (1..would.len()).filter_map(|post| Some(delay_id(post, nth(post)?))).collect()
    }

    fn is_shown(&self, sheet: Sheet<Self>, post: usize, delay: u8) -> bool {
        self.ripple(post, delay).is_some_and(|ripple| sheet.has_found(ripple))
    }

    /// Draws a square. One that a sound could be on has its picture, and its steps to the other posts.
    fn draw_square(
        &self,
        scene: &mut Scene,
        sheet: Sheet<Self>,
        map: &[Option<Readings>],
        placed: &[(usize, u8)],
        cell: u8,
    ) {
        let (place, area) = (self.square(cell), GRID.area(self.square(cell)));
        let Some(would) = map[usize::from(cell)] else {
            scene.paint(format_args!("{place}-floor"), "floor", area, Shape::Cell, Tone::Muted);
            let rock = ROCK.map(|(x, y)| Point::new(area.x + x, area.y + y)).into();
            let label = Phrase::new("echo.wall", "a rock at {place}").with("place", place);
            let rock = Element::polygon(place, "wall", rock, label).tone(Tone::Ink);
            return scene.extend(self.is_wall(place).then_some(rock));
        };
        let is_due = |&source: &usize| self.heard[source][0].delay == would[0].delay;
        let due = (0..self.heard.len()).find(is_due).filter(|_| self.is_jumbled);
        let is_few = self.heard.len() <= FEW;
        let is_numbered = due.is_some_and(|it| is_few || self.fits(map, &[], (it, cell)));
        let open = due.filter(|&source| {
            let is_free = is_few || self.fits(map, placed, (source, cell));
            is_free && sheet.entry(source).is_none()
        });
        let is_rippled = |post: usize| self.is_shown(sheet, post, would[post].delay);
        let posts = (1..would.len()).filter(|&post| is_numbered || is_rippled(post));
        let steps = posts.map(|post| (post, format!("{}{}", letter(post), would[post].delay)));

        let pictured = due.filter(|_| is_numbered);
        let names = pictured.map(|it| prop(it).name.clone()).into_iter();
        let on = Vec::from_iter(names.chain(steps.clone().map(|it| Phrase::own(&it.1))));
        let label = match on.is_empty() {
            true => Phrase::new("echo.floor", "floor at {place}"),
            false => Phrase::new("echo.rippled", "floor at {place}, marked {ripples}")
                .with_list("ripples", on),
        };
        let sources = (0..self.heard.len())
            .filter(|&it| (!self.is_jumbled || due == Some(it)) && sheet.entry(it) != Some(cell));
        let floor = (GRID.element(place, "floor", place, Shape::Cell, label))
            .offer_all(sources.map(|source| Action::Place(SOURCE_NAMES[source].into(), place)));
        scene.add(floor.tone(open.map_or(Tone::Muted, |it| SOURCE_TONES[it])));
        let part = |name: &str, area, shape| {
            Element::new(format_args!("{place}-{name}"), "ripple", area, shape, ORNAMENT)
                .owner(place)
        };
        if let Some(source) = pictured {
            let sign = part("sound", picture_area(area).inset(1), Shape::None);
            scene.add(sign.icon(prop(source).icon).flag(Flag::Faint, open.is_none()));
        }
        for (post, text) in steps {
            let (x, y) = [(0, 36), (30, 36), (30, 0)][post - 1];
            let shape = if is_rippled(post) { Shape::Block } else { Shape::None };
            let number = part(&text, Rect::new(area.x + x, area.y + y, 30, 24), shape).glyph(&text);
            let is_spent =
                open.is_none() && !is_rippled(post) && placed.iter().all(|it| it.1 != cell);
            scene.add(
                Element { role: "badge", ..number }.tone(Tone::Blue).flag(Flag::Faint, is_spent),
            );
        }
    }

    /// Draws a quickest way from a marker to each post.
    fn draw_ways(&self, scene: &mut Scene, source: usize, from: Square) {
        for (post, earshot) in self.earshots().iter().enumerate() {
            let nearer = |&at: &Square| {
                let delay = earshot.delay(at)?.checked_sub(1)?;
                let around = Direction::ALL.map(|way| at.step(way, self.side, self.side));
                around.into_iter().flatten().find(|&it| earshot.delay(it) == Some(delay))
            };
            let way = std::iter::successors(Some(from), nearer)
                .map(|at| picture_area(GRID.area(at)).centre());
            let way = way.map(|it| Point::new(it.x + 5 * source as i32, it.y + 5 * source as i32));
            let line = Element::line(
                format_args!("way{source}-{post}"),
                "way",
                way.collect(),
                4,
                ORNAMENT,
            );
            scene.add(line.tone(SOURCE_TONES[source]).flag(Flag::Faint, true));
        }
    }

    /// The place of the `nth` thing in a row under the cave, after the row's heading.
    fn chip(&self, nth: usize, top: i32) -> Rect {
        let spare = GRID.cell_width * i32::from(self.side) - CHIP * (self.heard.len() as i32 + 1);
        Rect::new(GRID.origin.x + spare.max(0) / 2 + CHIP * nth as i32, top, CHIP, CHIP_HEIGHT)
    }

    fn draw_source(
        &self,
        scene: &mut Scene,
        map: &[Option<Readings>],
        placed: &[(usize, u8)],
        source: usize,
        top: i32,
    ) {
        let (name, Prop { icon, name: said, .. }, tone) =
            (SOURCE_NAMES[source], prop(source), SOURCE_TONES[source]);
        let area = self.chip(source + 1, top);
        scene.add(Element::new(name, "sound", area, Shape::Tile, self.caption(source)).tone(tone));
        let half = |part: &str, x| {
            let area = Rect::new(area.x + x, top + 4, 30, 32);
            Element::new(format_args!("{name}-{part}"), "part", area, Shape::None, ORNAMENT)
                .owner(name)
        };
        scene.extend([
            half("picture", 3).icon(*icon),
            half("delay", 33).glyph(self.heard[source][0].delay),
        ]);
        let (own, others): (Vec<_>, Vec<_>) = placed.iter().partition(|it| it.0 == source);
        for (_, cell) in own {
            let label = Phrase::new("echo.marker", "your marker for the {name}, at {place}");
            let label = label.with("name", said.clone()).with("place", self.square(cell));
            let area = picture_area(GRID.area(self.square(cell)));
            let marker =
                Element::new(format_args!("{name}-marker"), "marker", area, Shape::Disc, label);
            let is_wrong = self.is_jumbled && !self.fits(map, &others, (source, cell));
            scene
                .add(marker.icon(*icon).tone(tone).selected(!is_wrong).flag(Flag::Wrong, is_wrong));
        }
    }

    /// Draws a post, and a row of what it hears, in which what the `marked` sounds explain is ticked.
    fn draw_post(&self, scene: &mut Scene, sheet: Sheet<Self>, post: usize, marked: &[Readings]) {
        // The first post's delays are written on the sounds, if that is all that it hears.
        let is_on_sounds = post == 0 && self.is_jumbled;
        let (name, top) = (letter(post), scene.height - if is_on_sounds { CHIP_HEIGHT } else { 0 });
        let label = Phrase::new("echo.post", "post {name}, at {place}").with("name", name);
        let disc =
            GRID.element(format_args!("post{name}"), "post", self.posts[post], Shape::Disc, label);
        scene.add(disc.inset(8).glyph(name).tone(Tone::Blue));
        let chip = |nth| self.chip(nth, top);
        let head = Element::new(
            format_args!("row{name}"),
            "post",
            Rect::around(chip(0).centre(), 17),
            Shape::Disc,
            ORNAMENT,
        );
        scene.add(head.glyph(name).tone(Tone::Blue));
        for (nth, heard) in self.heard.iter().enumerate().filter(|_| !is_on_sounds) {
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
                x: chip(nth + 1).x + i32::from(self.is_jumbled) * CHIP / 3,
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

/// The top of a square, above its numbers.
const fn picture_area(square: Rect) -> Rect {
    Rect::new(square.centre().x - 19, square.y + 1, 38, 38)
}

fn delay_id(post: usize, nth: usize) -> String {
    format!("delay{}{}", letter(post), nth + 1)
}
