//! Each train on a rail, to scale, with its drum's order below.

use std::ops::Range;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show, caption};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::train::{Drive, Link, Part, SCALE};
use super::{BARE, CROSSED, Gears};

/// The room that the largest gear needs round its peg.
const LARGEST: i32 = 7 * SCALE + 4;
const TEETH_PER_SIZE: i32 = 4;
/// The faint wheel on an empty seat, which is smaller than any real one.
const PLACEHOLDER: i32 = 20;
const DRUM_RADIUS: i32 = 24;
const BELT_LENGTH: i32 = 210;
const ORDER_WIDTH: i32 = 600;

impl Show for Gears {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "gears.goal",
            "Fit gears so that every drum turns as ordered, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("gears.title", "Gear train"), goal);
        for (drum, train) in (1..).zip(self.trains()) {
            self.add_train(&mut scene, sheet, drum, train);
        }
        sheet.add_tray(&mut scene, &self.tray, 80, |size, piece| {
            let points =
                outline(piece.area.centre(), 16 + 3 * i32::from(size), 6 + 2 * i32::from(size));
            Element { shape: Shape::Polygon { points }, ..piece.glyph(size) }
        });
        let has = |is_kind: fn(&Part) -> bool| self.parts.iter().any(is_kind);
        scene.notes.extend([
            Phrase::new(
                "gears.law.mesh",
                "Neighbours mesh if their sizes add up to the gap, and turn opposite ways.",
            ),
            Phrase::new("gears.law.belt", "The crank turns clockwise; a crossed belt reverses."),
            Phrase::new("gears.example", "Size 6 drives size 3 twice as fast."),
        ]);
        let shaft = Phrase::new("gears.law.shaft", "Gears sharing a peg turn together.");
        scene.notes.extend(has(|part| part.drive == Drive::Shaft).then_some(shaft));
        let aside = Phrase::new(
            "gears.law.aside",
            "A high peg may stay bare: three gears all touching jam.",
        );
        scene.notes.extend(has(Part::is_aside).then_some(aside));
        scene
    }
}

impl Gears {
    fn add_train(&self, scene: &mut Scene, sheet: Sheet<Self>, drum: i32, train: Range<usize>) {
        let mut pegs = self.pegs(&train);
        let span = Rect::holding(&pegs.iter().map(|peg| peg.1).collect::<Vec<_>>());
        let first = Point::new(LARGEST - span.x, (scene.height + LARGEST - span.y) / 20 * 20 + 20);
        pegs.iter_mut().for_each(|(_, peg)| *peg = Point::new(first.x + peg.x, first.y + peg.y));
        let (peg, belt) = (|part: usize| pegs[part - train.start].1, train.end - 1);

        scene.stroke(format_args!("rail{drum}"), "rail", [first, peg(belt - 1)], 6, Tone::Muted);
        let mut wheels = pegs.clone();
        wheels.sort_by_key(|&(part, _)| std::cmp::Reverse(sheet.value(part)));
        wheels
            .into_iter()
            .filter_map(|(part, peg)| self.wheel(sheet, part, peg))
            .for_each(|wheel| scene.add(wheel));
        add_crank(scene, drum, first);
        self.links(train.clone()).for_each(|link| add_gaps(scene, link, peg));
        self.add_belt(scene, sheet, drum, belt, peg(belt - 1));
        pegs.iter().for_each(|&(part, peg)| scene.add(self.seat(sheet, part, peg)));

        if let Drive::Belt { turns, per, clockwise } = self.parts[belt].drive {
            let order = match clockwise {
                true => Phrase::new(
                    "gears.order.clockwise",
                    "Drum {drum}: {turns} {turns:turn|turns} clockwise for {per} of the crank.",
                ),
                false => Phrase::new(
                    "gears.order.anticlockwise",
                    "Drum {drum}: {turns} {turns:turn|turns} anticlockwise for {per} of the crank.",
                ),
            };
            let order = order.with("drum", drum).with("turns", turns).with("per", per);
            let corner = Point::new(0, first.y + LARGEST + 19);
            let id = format_args!("order{drum}");
            scene.add(Element::card(id, "order", corner, ORDER_WIDTH, order).tone(Tone::Sky));
        }
    }

    fn wheel(&self, sheet: Sheet<Self>, part: usize, peg: Point) -> Option<Element> {
        let (id, is_shaft) =
            (format_args!("gear{}", letter(part)), self.parts[part].drive == Drive::Shaft);
        let Some(size) = sheet.value(part) else {
            let points = outline(
                peg,
                PLACEHOLDER + if is_shaft { 10 } else { 0 },
                if is_shaft { 12 } else { 8 },
            );
            return Some(
                Element::polygon(id, "gear", points, ORNAMENT)
                    .tone(Tone::Metal)
                    .flag(Flag::Faint, true),
            );
        };
        let points = outline(peg, SCALE * i32::from(size), TEETH_PER_SIZE * i32::from(size));
        let tone = if is_shaft { Tone::Wood } else { sheet.piece_tone(part) };
        (size != BARE).then(|| Element::polygon(id, "gear", points, ORNAMENT).tone(tone))
    }

    fn seat(&self, sheet: Sheet<Self>, part: usize, peg: Point) -> Element {
        let is_shaft = |part: usize| self.parts[part].drive == Drive::Shaft;
        let down = 9 * (i32::from(is_shaft(part)) - i32::from(is_shaft(part + 1)));
        let label = match self.parts[part].drive {
            Drive::Crank => Phrase::new("gears.seat.crank", "seat {slot}, on a crank: {size}"),
            Drive::Aside(_) => {
                Phrase::new("gears.seat.aside", "seat {slot}, above the rail: {size}")
            }
            Drive::Shaft => {
                Phrase::new("gears.seat.shaft", "seat {slot}, on one peg with {other}: {size}")
                    .with("other", letter(part - 1))
            }
            Drive::Mesh(_) | Drive::Belt { .. } => Phrase::new("gears.seat", "seat {slot}: {size}"),
        };
        let label = label.with("size", sheet.shown(part));
        let size = if sheet.value(part) == Some(BARE) { '–'.into() } else { sheet.shown(part) };
        let area = Rect::new(peg.x - 13, peg.y - 9 + down, 26, 18);
        sheet
            .element(part, "seat", area, Shape::Cell, label)
            .glyph(format_args!("{}:{size}", letter(part)))
    }

    fn add_belt(&self, scene: &mut Scene, sheet: Sheet<Self>, drum: i32, belt: usize, peg: Point) {
        let centre = Point::new(peg.x + BELT_LENGTH, peg.y);
        let twist = if sheet.value(belt) == Some(CROSSED) { -1 } else { 1 };
        let corners = [
            (peg.x, -9),
            (centre.x, -DRUM_RADIUS * twist),
            (centre.x, DRUM_RADIUS * twist),
            (peg.x, 9),
        ];
        let words = Phrase::new("gears.belt", "Belt {slot}: {twist}")
            .with("slot", letter(belt))
            .with("twist", sheet.shown(belt));
        let points = corners.map(|(x, down)| Point::new(x, peg.y + down)).into();
        let label =
            Phrase::new("gears.belt-of", "belt {slot}, from {gear} to drum {drum}: {twist}")
                .with("gear", letter(belt - 1))
                .with("drum", drum)
                .with("twist", sheet.shown(belt));
        let band = Element::line(format_args!("belt{drum}"), "belt", points, 3, ORNAMENT);
        scene.add(band.tone(Tone::Ink).flag(Flag::Faint, sheet.value(belt).is_none()));

        let id = format_args!("drum{drum}");
        let drum_area = Rect::around(centre, DRUM_RADIUS);
        let element = Element::new(id, "drum", drum_area, Shape::Disc, ORNAMENT);
        scene.add(element.glyph(drum).tone(Tone::Blue));
        let area = Rect::new(peg.x + 90, peg.y + 40, 190, 40);
        scene.add(sheet.element(belt, "belt", area, Shape::Card, label).text(words));
    }
}

fn add_crank(scene: &mut Scene, drum: i32, peg: Point) {
    let arm = vec![peg, Point::new(peg.x - 30, peg.y - 30), Point::new(peg.x - 48, peg.y - 30)];
    scene.stroke(format_args!("crank{drum}"), "crank", arm, 6, Tone::Red);
}

/// Measures the way between a link's pegs below the rail, and to its side peg along each slant.
fn add_gaps(scene: &mut Scene, link: Link, peg: impl Fn(usize) -> Point) {
    let mut measure =
        |id: String, parts: [usize; 2], gap: u8, points: Vec<Point>, centre: Point| {
            let label = Phrase::new("gears.distance", "a gap of {gap} between {parts}")
                .with("gap", gap)
                .with_list("parts", parts.map(letter));
            scene.add(
                Element::line(format_args!("span{id}"), "span", points, 1, label).tone(Tone::Metal),
            );
            let number = caption(format_args!("gap{id}"), centre, gap);
            scene.add(Element { shape: Shape::Cell, ..number.tone(Tone::Muted) });
        };
    let middle =
        |one: Point, other: Point| Point::new((one.x + other.x) / 2, (one.y + other.y) / 2);
    let lower = |part: usize, by: i32| Point::new(peg(part).x, peg(part).y + by);
    let ends = [link.driver, link.driven];
    let (left, right) = (lower(link.driver, LARGEST + 6), lower(link.driven, LARGEST + 6));
    let bracket = vec![lower(link.driver, 0), left, right, lower(link.driven, 0)];
    measure(letter(link.driven).into(), ends, link.gap, bracket, middle(left, right));
    for (aside, gaps) in link.aside.into_iter() {
        for (end, gap) in ends.into_iter().zip(gaps) {
            let id = [end, aside].map(letter).iter().collect();
            measure(
                id,
                [end, aside],
                gap,
                vec![peg(end), peg(aside)],
                middle(peg(end), peg(aside)),
            );
        }
    }
}

/// The rim of a gear whose teeth meet others at `radius`.
fn outline(centre: Point, radius: i32, teeth: i32) -> Vec<Point> {
    let corners = [(0.0, -4), (0.15, 3), (0.45, 3), (0.6, -4)];
    let corner = |tooth: i32, (along, out): (f64, i32)| {
        centre.polar(radius + out, (f64::from(tooth) + along) / f64::from(teeth))
    };
    (0..teeth).flat_map(|tooth| corners.map(|it| corner(tooth, it))).collect()
}
