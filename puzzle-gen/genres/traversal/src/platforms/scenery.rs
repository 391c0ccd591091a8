//! Where things lie in the picture, and how they are drawn: rocks, balloons and hoists over the sea.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::view::{lift_id, shaft_id};
use super::{Drive, Jet, Lift, Platforms, Rider};

pub const ROPE_TONES: [Tone; 3] = [Tone::Gold, Tone::Violet, Tone::Blue];

const SHAFT: i32 = 62;
/// A shaft with a jet to its right.
const WIDE_SHAFT: i32 = 88;
const STOREY: i32 = 104;
const MARGIN: i32 = 26;
/// The room above the highest deck, for balloons and pulleys.
const HEADROOM: i32 = 116;
/// From the lowest deck down to the sea, and then to the foot of the picture.
const SHORE: i32 = 34;
const SEA: i32 = 34;
const FIGURE: i32 = 44;
const FLAME: Icon = Icon {
    name: "flame",
    path: "M12 22c-8 0-9-8-4-13c0 2 1 3 2 3c0-4 1-8 4-10c0 5 6 8 6 13c0 4-3 7-8 7",
};

fn scenery(id: impl std::fmt::Display, points: Vec<Point>, tone: Tone) -> Element {
    Element::fill(id, "scenery", points).tone(tone)
}

fn top_of(area: Rect) -> Point {
    Point { y: area.y, ..area.centre() }
}

impl Platforms {
    fn top_level(&self) -> u8 {
        let top = |it: &Lift| [Some(it.lowest + it.travel), it.gem, it.jet.map(|jet| jet.level)];
        self.lifts.iter().flat_map(top).flatten().fold(0, u8::max)
    }

    fn shaft_width(&self) -> i32 {
        let is_wide = self.lifts.len() < 6 || self.lifts.iter().any(|it| it.jet.is_some());
        if is_wide { WIDE_SHAFT } else { SHAFT }
    }

    /// The middle of the top of a deck.
    fn footing(&self, lift: u8, level: u8) -> Point {
        let x = MARGIN + self.shaft_width() * i32::from(lift) + SHAFT / 2;
        Point::new(x, HEADROOM + STOREY * i32::from(self.top_level() - level))
    }

    /// The room for a rider or a gem.
    pub(super) fn standing(&self, lift: u8, level: u8) -> Rect {
        let Point { x, y } = self.footing(lift, level);
        Rect::new(x - FIGURE / 2, y - FIGURE, FIGURE, FIGURE)
    }

    pub(super) fn deck(&self, at: Rider) -> Rect {
        let Point { x, y } = self.footing(at.lift, self.level(at));
        Rect::new(x - 26, y, 52, 18)
    }

    /// A rider stands aside for the crate.
    pub(super) fn figure(&self, at: Rider) -> Rect {
        let room = self.standing(at.lift, self.level(at));
        Rect { x: room.x + if at.crate_on == Some(at.lift) { 12 } else { 0 }, ..room }
    }

    pub(super) fn draw_backdrop(&self, scene: &mut Scene) {
        let width = MARGIN + self.shaft_width() * self.lifts.len() as i32 + 6;
        let shore = self.footing(0, 0).y + SHORE;
        scene.paint("sky", "scenery", Rect::new(0, 0, width, shore + SEA), Shape::Block, Tone::Sky);
        for level in 0..=self.top_level() {
            let y = self.footing(0, level).y;
            let ends = [MARGIN, width - 4].map(|x| Point::new(x, y));
            let line = Element::stroke(format_args!("line{level}"), "ruling", ends, 2);
            scene.add(line.tone(Tone::Blue).flag(Flag::Faint, true));
            let margin = Rect::new(0, y - 14, MARGIN, 28);
            scene.add(Element::ruler(format_args!("level{}", level + 1), margin, level + 1));
            let corner = Point::new(MARGIN + (97 + 211 * i32::from(level)) % (width - 110), y - 58);
            let puffs =
                [(14, -9, 9), (34, -13, 13), (54, -8, 8)].into_iter().flat_map(|(x, y, radius)| {
                    let centre = corner.offset(x, y / 2);
                    (-4..=4).map(move |it| centre.polar(radius + 2, f64::from(it) / 18.0))
                });
            let cloud = corner.offsets([(68, 2), (0, 2)]).into_iter().chain(puffs).collect();
            scene.add(
                scenery(format_args!("cloud{level}"), cloud, Tone::Paper).flag(Flag::Faint, true),
            );
        }
        let waves =
            (0..=width / 6).map(|it| Point::new(6 * it, shore + [0, 3, 4, 3][it as usize % 4]));
        let bed = Point::new(0, shore).offsets([(width, 2), (width, SEA), (0, SEA)]);
        scene.add(scenery("sea", waves.chain(bed).collect(), Tone::Blue));
        for lift in 0..self.lifts.len() as u8 {
            let plate = Rect::new(self.footing(lift, 0).x - 20, shore + 6, 40, 28);
            scene.add(Element::ruler(shaft_id(lift), plate, lift + 1).tone(Tone::Blue));
        }
    }

    pub(super) fn draw_rock(&self, scene: &mut Scene, at: Rider) {
        let (top, depth) = (top_of(self.deck(at)), STOREY * i32::from(self.level(at)) + SHORE + 5);
        let side = |way: i32| {
            let crag = move |it: i32| way * [24, 20, 26, 22, 28][(it + way + 1) as usize % 5];
            (0..=depth / 30).map(move |it| (crag(it), 4 + 29 * it)).chain([(way * 29, depth)])
        };
        let edge = top.offsets(side(-1).chain(side(1).rev()));
        scene.add(scenery(format_args!("rock{}", at.lift + 1), edge, Tone::Wood));
    }

    /// The dotted way from a balloon's foot to its top, less what the balloon covers.
    pub(super) fn draw_flight(&self, scene: &mut Scene, at: Rider, levels: [u8; 2]) {
        let mut ends = levels.map(|it| self.footing(at.lift, it));
        ends[0].y -= if self.level(at) == levels[0] { 94 } else { 0 };
        let way = Element::stroke(format_args!("flight{}", at.lift + 1), "ruling", ends, 3);
        scene.add(way.tone(Tone::Red).flag(Flag::Faint, true));
    }

    pub(super) fn draw_stop(&self, scene: &mut Scene, lift: u8, level: u8, tone: Tone) {
        let dash = self.footing(lift, level).offsets([(-13, 0), (13, 0)]);
        scene.stroke(format_args!("stop{}-{}", lift + 1, level + 1), "ruling", dash, 4, tone);
    }

    /// Draws a lift's half of its rope, and gives the rope's number from the left.
    pub(super) fn draw_rope(&self, scene: &mut Scene, at: Rider, twin: u8) -> usize {
        let starts_rope =
            |&(at, lift): &(u8, &Lift)| matches!(lift.drive, Drive::Rope(to) if at < to);
        let pair = (0..at.lift.min(twin)).zip(&self.lifts).filter(starts_rope).count();
        let (deck, tone, number) =
            (top_of(self.deck(at)), ROPE_TONES[pair % ROPE_TONES.len()], at.lift + 1);
        let (inward, y) =
            (if twin < at.lift { -10 } else { 10 }, 18 + 22 * (pair % ROPE_TONES.len()) as i32);
        let (wheel, halfway) =
            (Point::new(deck.x + inward, y), (deck.x + self.footing(twin, 0).x) / 2);
        let rope = [(deck.x, deck.y - 54), (deck.x, y), (wheel.x, y - 10), (halfway, y - 10)];
        let rope = rope.map(|(x, y)| Point::new(x, y));
        scene.stroke(format_args!("rope{number}"), "rope", rope, 3, tone);
        let sling = deck.offsets([(-24, 0), (-22, -40), (0, -54), (22, -40), (24, 0)]);
        let sling = Element::stroke(format_args!("sling{number}"), "rope", sling, 2);
        scene.add(sling.tone(tone).owner(lift_id(at.lift)));
        scene.disc(format_args!("pulley{number}"), "pulley", wheel, 11, tone);
        let hanger = [wheel, Point { y: 1, ..wheel }];
        scene.stroke(format_args!("hanger{number}"), "pulley", hanger, 4, Tone::Metal);
        pair
    }
}

pub fn balloon(scene: &mut Scene, lift: u8, deck: Rect) {
    let (foot, number) = (top_of(deck), lift + 1);
    let envelope = |width: i32| {
        let crown = (-8..=8).map(|it| Point::default().polar(22, f64::from(it) / 24.0));
        let crown = crown.map(|it| (it.x * width / 22, it.y - 72));
        foot.offsets(crown.chain([(width / 3, -46), (-width / 3, -46)]))
    };
    let strings = foot.offsets([(-24, 0), (-7, -47), (7, -47), (24, 0)]);
    let parts = [
        Element::stroke(format_args!("strings{number}"), "rope", strings, 1).tone(Tone::Red),
        scenery(format_args!("balloon{number}"), envelope(25), Tone::Red),
        scenery(format_args!("stripe{number}"), envelope(10), Tone::Paper),
    ];
    scene.extend(parts.map(|part| part.owner(lift_id(lift))));
}

/// Low on a deck, where a ring clears the cords.
pub fn ring_centre(room: Rect) -> Point {
    Point { y: room.bottom() - 15, ..room.centre() }
}

pub fn ring(scene: &mut Scene, owner: &str, area: Rect) {
    let band = Shape::Ring { thickness: 4 };
    let ring = Element::new(format_args!("ring-{owner}"), "guide", area, band, ORNAMENT);
    scene.add(ring.tone(Tone::Blue).owner(owner));
}

/// The arc of a jump to a lift, from the edge of one ring to the edge of the next.
pub fn hop(scene: &mut Scene, lift: u8, rooms: [Rect; 2]) {
    let [start, end] = rooms.map(ring_centre);
    let (across, down) = (end.x - start.x, end.y - start.y);
    let last = if down == 0 { 17 } else { 19 };
    let arc = (3..=last).map(|it| {
        let leap = it * (20 - it) * (18 + down / 6) / 100;
        start.offset(across * it / 20, down * it * it / 400 - leap)
    });
    scene.stroke(format_args!("hop{}", lift + 1), "guide", arc, 3, Tone::Blue);
}

pub fn gem(scene: &mut Scene, shaft: u8, room: Rect, label: Phrase) {
    let (id, centre) = (format!("gem{}", shaft + 1), room.centre());
    let stone = centre.offsets([(-9, -12), (9, -12), (16, -3), (0, 15), (-16, -3)]);
    scene.add(Element::polygon(&id, "gem", stone, label).tone(Tone::Green));
    let facets =
        centre.offsets([(-16, -3), (16, -3), (6, -3), (0, 15), (-6, -3), (0, -12), (6, -3)]);
    scene.stroke(format_args!("facets-{id}"), "ruling", facets, 1, Tone::Green);
}

pub fn climber(scene: &mut Scene, room: Rect, label: Phrase) {
    let top = top_of(room);
    let half = [(7, 16), (14, 28), (10, 30), (7, 25), (8, 44), (2, 44), (0, 34)];
    let body = top.offsets(half.into_iter().chain(half.into_iter().rev().map(|(x, y)| (-x, y))));
    scene.add(Element::polygon("rider", "player", body, label).tone(Tone::Ink));
    let head = Element::disc("head", "player", top.offset(0, 10), 7, ORNAMENT).tone(Tone::Wood);
    let hat = top.offsets([(-11, 7), (-6, 5), (-4, -1), (4, -1), (6, 5), (11, 7)]);
    scene.extend([head, scenery("hat", hat, Tone::Gold)].map(|it| it.owner("rider")));
}

pub fn wooden_crate(scene: &mut Scene, area: Rect, label: Phrase) {
    scene.add(Element::new("crate", "crate", area, Shape::Block, label).tone(Tone::Wood));
    let braces = area.centre().offsets([(-11, -11), (11, 11), (-11, 11), (11, -11), (-11, -11)]);
    scene.stroke("braces", "ruling", braces, 2, Tone::Wood);
}

/// It flies high over the far edge of its deck, clear of the rider and the crate.
pub fn flag(scene: &mut Scene, deck: Rect, label: Phrase) {
    let foot = Point::new(deck.right(), deck.y);
    scene.stroke("pole", "scenery", foot.offsets([(0, -100), (0, 0)]), 3, Tone::Ink);
    let cloth = foot.offsets([(-1, -100), (-32, -100), (-24, -89), (-32, -78), (-1, -78)]);
    scene.add(Element::polygon("flag", "exit", cloth, label).tone(Tone::Red));
}

/// A jet's flame, and its timer.
pub fn jet(jet: Jet, Rider { lift, turn, .. }: Rider, room: Rect) -> [Element; 2] {
    let (number, wait) = (lift + 1, jet.countdown(turn + 1) + 1);
    let label = Phrase::new(
        "platforms.jet",
        "a jet at level {level} of column {lift}, firing in {wait} and then every {period} turns",
    );
    let label = label.with("level", jet.level + 1).with("lift", number);
    let label = label.with("wait", wait).with("period", jet.period);
    let area = Rect::new(room.right() + 9, room.y + 16, 24, 24);
    let flame = Element::new(format_args!("jet{number}"), "jet", area, Shape::Disc, label);
    let tone = if jet.countdown(turn) == 0 { Tone::Red } else { Tone::Gold };
    let area = Rect { y: area.y - 14, height: 10, ..area };
    let timer = Element::overlay(format_args!("timer{number}"), "timer", area);
    let timer = timer.glyph(format_args!("{wait}/{}", jet.period)).tone(Tone::Red);
    [flame.icon(FLAME).glyph('♨').tone(tone), timer]
}
