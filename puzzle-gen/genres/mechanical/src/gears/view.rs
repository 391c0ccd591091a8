//! A frame of rails on a plate, to scale, with each gear coloured by the way that it turns.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::machine::{Frame, Machine};
use super::outline::{band, bearing, outline};
use super::{Action, BARE, CROSSED, Fitting, Gap, Gears, Kind, SCALE, Speed};
use crate::stock::offering_stock;

const TEETH_PER_SIZE: i32 = 7;
const TRAY_SIDE: i32 = 40;
const HUB: i32 = 14;
const DRUM: i32 = 29;
/// A machine is enlarged until it is this wide, or this tall.
const ROOM: Point = Point::new(450, 470);
/// Beyond the largest gear at the edge, for its teeth.
const RIM: i32 = 6;

/// A machine as the player has it, and where it lies in the scene.
struct Picture<'a> {
    gears: &'a Gears,
    machine: Machine,
    pegs: Vec<Point>,
    /// The radius of a gear of size 1.
    unit: i32,
}

impl Show for Gears {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "gears.goal",
            "Fit gears so that the crank, with its red handle, turns each drum the way its arrow points.",
        );
        let mut scene = Scene::new(Phrase::new("gears.title", "Gear train"), goal);
        scene.notes.extend(self.rules());

        // There is room for the largest gears, so that fitting one never moves the picture.
        let spread = Rect::holding(&Vec::from_iter(self.parts.iter().map(|it| it.peg())));
        let spread = spread.inset(-SCALE * i32::from(self.largest().max(3)));
        let unit = (SCALE * ROOM.x / spread.width).min(SCALE * ROOM.y / spread.height);
        let unit = unit.clamp(if self.is_layered() { SCALE } else { 20 }, 30);
        let zoomed = |length: i32| length * unit / SCALE;
        let width = (zoomed(spread.width) + 2 * RIM).max(ROOM.x);
        let left = (width - zoomed(spread.width)) / 2;
        let pegs = self.parts.iter().map(|it| it.peg());
        let pegs = pegs
            .map(|it| Point::new(left + zoomed(it.x - spread.x), RIM + zoomed(it.y - spread.y)));
        let machine = Frame::of(self).machine(&self.fitted(|part| sheet.value(part)));
        let picture = Picture { gears: self, machine, pegs: pegs.collect(), unit };

        let plate = Rect::new(0, 0, width, zoomed(spread.height) + 2 * RIM);
        scene.paint("plate", "plate", plate, Shape::Block, Tone::Wood);
        for (index, [x, y]) in [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().enumerate() {
            let at = Point::new(14 + x * (plate.width - 28), 14 + y * (plate.height - 28));
            scene.paint(
                format_args!("screw{index}"),
                "screw",
                Rect::around(at, 5),
                Shape::Disc,
                Tone::Metal,
            );
        }
        self.gaps.iter().for_each(|&gap| picture.add_rail(&mut scene, gap));
        picture.add_wheels(&mut scene);
        self.all().for_each(|part| picture.add_fixtures(&mut scene, part));
        scene.extend(self.gaps.iter().filter_map(|&gap| picture.length(gap)));
        self.all().for_each(|part| scene.extend(picture.signs(part)));
        self.all().for_each(|part| scene.add(picture.seat(sheet, part)));
        sheet.add_tray(&mut scene, &self.tray, TRAY_SIDE, |size, piece| {
            let radius = 11 + 9 * i32::from(size) / i32::from(self.largest());
            let points = outline(piece.area.centre(), radius, radius * 2 / 3, 0.0);
            let tone = if piece.is(Flag::Faint) { Tone::Muted } else { Tone::Metal };
            Element { shape: Shape::Polygon { points }, tone, ..piece.glyph(size) }
        });
        scene
    }
}

impl Gears {
    /// Whether a drum's speed depends on its chain.
    fn has_speeds(&self) -> bool {
        self.followers().next().is_some()
    }

    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let (is_layered, has_speeds) = (self.is_layered(), self.has_speeds());
        let notes = [
            (
                true,
                Phrase::new(
                    "gears.mesh",
                    "Gears mesh, and turn opposite ways, if their sizes add up to the rail between them.",
                ),
            ),
            (
                !has_speeds,
                Phrase::new(
                    "gears.mesh.example",
                    "So a rail of 5 takes a 2 and a 3. Gears may not overlap.",
                ),
            ),
            (
                has_speeds,
                Phrase::new(
                    "gears.law.speed",
                    "Match each sign’s speed; the crank’s is ×1. A 2 drives a 1 twice as fast.",
                ),
            ),
            (
                has_speeds && !is_layered,
                Phrase::new("gears.law.joined", "Belted gears share one speed and direction."),
            ),
            (
                is_layered,
                Phrase::new(
                    "gears.law.layered",
                    "Gears sharing a peg turn together. A crossed belt reverses.",
                ),
            ),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
    }
}

impl Picture<'_> {
    /// Where a part is pressed. Two that share a peg lie above and below it.
    fn hub(&self, part: usize) -> Point {
        let shares = |other: usize| other != part && self.pegs.get(other) == Some(&self.pegs[part]);
        let down = HUB * (i32::from(shares(part.wrapping_sub(1))) - i32::from(shares(part + 1)));
        Point::new(self.pegs[part].x, self.pegs[part].y + down)
    }

    fn speed(&self, part: usize) -> Option<Speed> {
        self.machine.speed(part).filter(|_| self.machine.snag.is_none())
    }

    /// The point at `distance` from a part that is furthest from its rails and from drums. Signs are wider
    /// than they are tall, so none goes straight to one side.
    fn clear_spot(&self, part: usize, distance: i32) -> Point {
        let ends = self.gears.gaps.iter().map(|gap| gap.ends.map(usize::from));
        let ends = ends.chain(self.gears.followers().map(|it| [it - 1, it]));
        let others = ends.filter(|it| it.contains(&part)).map(|it| self.pegs[it[0] + it[1] - part]);
        let peg = self.hub(part);
        let drums = self.gears.drums().filter(|&it| it != part).map(|it| self.pegs[it]);
        let others = others.chain(drums.filter(|&it| it.is_within(7 * self.unit, peg)));
        let taken = Vec::from_iter(others.map(|it| peg.polar(distance, bearing(peg, it))));
        let room = |spot: &Point| {
            taken.iter().map(|it| (it.x - spot.x).pow(2) + (it.y - spot.y).pow(2)).min()
        };
        let sideways = if self.gears.is_crank(part) { &[2, 4, 8, 10][..] } else { &[] };
        let spots = sideways
            .iter()
            .chain(&[1, 5, 7, 11, 0, 6])
            .map(|&it| peg.polar(distance, f64::from(it) / 12.0));
        spots.max_by_key(room).unwrap_or_default()
    }

    /// The turn that puts a gear's teeth between those of its driver.
    fn phase(&self, part: usize) -> f64 {
        let teeth = |part: usize| f64::from(TEETH_PER_SIZE * i32::from(self.machine.fitted[part]));
        self.machine.path(part).nth(1).map_or(0.0, |driver| {
            let bearing = bearing(self.pegs[driver], self.pegs[part]);
            bearing + 0.5 - (0.5 - (bearing - self.phase(driver)) * teeth(driver)) / teeth(part)
        })
    }

    fn add_wheels(&self, scene: &mut Scene) {
        let Machine { fitted, snag, .. } = self.machine;
        let wheels = self.gears.all().filter(|&it| fitted[it] != BARE && !self.gears.is_belt(it));
        let mut wheels = Vec::from_iter(wheels);
        wheels.sort_by_key(|&part| std::cmp::Reverse(fitted[part]));
        for part in wheels {
            let (peg, size) = (self.pegs[part], i32::from(fitted[part]));
            let points = outline(peg, self.unit * size, TEETH_PER_SIZE * size, self.phase(part));
            let area = Rect::around(peg, self.unit * size + 4);
            let wheel =
                Element::new(wheel_id(part), "gear", area, Shape::Polygon { points }, ORNAMENT);
            let is_snagged = snag.is_some_and(|snag| snag.parts().contains(&part));
            let tone = self.speed(part).map_or(Tone::Metal, tone_of);
            scene.add(wheel.tone(tone).flag(Flag::Wrong, is_snagged).owner(letter(part)));
        }
    }

    fn add_rail(&self, scene: &mut Scene, gap: Gap) {
        let ends = gap.ends.map(usize::from);
        let id = format!("rail{}", String::from_iter(ends.map(letter)));
        let label = Phrase::new("gears.distance", "a rail of {gap} between {parts}");
        let label = label.with("gap", gap.length).with_list("parts", ends.map(letter));
        let points = band(ends.map(|it| self.pegs[it]), 10);
        scene.add(Element::polygon(id, "rail", points, label).tone(Tone::Muted));
    }

    /// A rail's length is stamped on it, clear of a gear's teeth, until nothing more can mesh along it.
    fn length(&self, gap: Gap) -> Option<Element> {
        let mut ends = gap.ends.map(usize::from);
        let id = format!("gap{}", String::from_iter(ends.map(letter)));
        ends.sort_by_key(|&end| self.machine.fitted[end]);
        let [bare, size] = ends.map(|end| i32::from(self.machine.fitted[end]));
        let (length, [to, from]) = (i32::from(gap.length), ends.map(|end| self.pegs[end]));
        let along = match length - size {
            rest if rest <= 0 || bare != 0 => return None,
            _ if size == 0 => self.unit * length / 2,
            1 => self.unit * size - 5,
            _ => (self.unit * (size + length) + 4 - HUB) / 2,
        };
        let area = Rect::around(from.polar(along, bearing(from, to)), 11);
        let plate = if size == 0 { Shape::None } else { Shape::Block };
        Some(Element::new(id, "badge", area, plate, ORNAMENT).glyph(length))
    }

    /// The crank's handle, a belt, a drum, and the arrow round a hub.
    fn add_fixtures(&self, scene: &mut Scene, part: usize) {
        let (peg, name, fitted) = (self.pegs[part], letter(part), self.machine.fitted[part]);
        let (kind, order) = (self.gears.parts[part].kind, self.gears.parts[part].order);
        if let Some(order) = order {
            let tone = if self.speed(part) == Some(order) { Tone::Green } else { tone_of(order) };
            scene.paint(
                format_args!("drum{name}"),
                "drum",
                Rect::around(peg, DRUM),
                Shape::Disc,
                tone,
            );
        }
        if matches!(kind, Kind::Shaft | Kind::Belt) && self.pegs[part - 1] != peg {
            let mut points = band([self.pegs[part - 1], peg], HUB + 3);
            let half = points.len() / 2;
            if fitted == CROSSED {
                points[half..].reverse();
            }
            points.push(points[0]);
            let belt = Element::line(format_args!("belt{name}"), "belt", points, 5, ORNAMENT);
            scene.add(
                belt.tone(Tone::Violet).flag(Flag::Faint, kind == Kind::Belt && fitted == BARE),
            );
        }
        if kind == Kind::Crank {
            let handle = self.clear_spot(part, 44);
            scene.stroke(format_args!("crank{name}"), "crank", [peg, handle], 10, Tone::Red);
            let area = Rect::around(handle, 11);
            scene.paint(format_args!("handle{name}"), "crank", area, Shape::Disc, Tone::Red);
        }
        let is_roomy = self.unit * i32::from(fitted) > DRUM;
        if let Some(speed) = order.or(self.speed(part).filter(|_| is_roomy)) {
            let way = f64::from(speed.turns.signum());
            let at = |out: i32, turns: f64| peg.polar(HUB + 7 + out, way * turns);
            let arc = (-8..=4).map(|step| at(0, f64::from(step) / 24.0));
            let head = [at(6, 0.11), at(0, 4.0 / 24.0), at(-6, 0.09)];
            let (width, tone) = order.map_or((2, tone_of(speed)), |_| (4, Tone::Ink));
            scene.stroke(format_args!("arrow{name}"), "arrow", arc.chain(head), width, tone);
        }
    }

    fn seat(&self, sheet: Sheet<Gears>, part: usize) -> Element {
        let label = match self.gears.parts[part].kind {
            Kind::Peg => Phrase::new("gears.peg", "peg {slot}, at {place}: {size}"),
            Kind::Crank => {
                Phrase::new("gears.peg.crank", "peg {slot}, on the crank, at {place}: {size}")
            }
            Kind::Shaft => Phrase::new(
                "gears.peg.shaft",
                "peg {slot}, which turns as one with {other}, at {place}: {size}",
            ),
            Kind::Belt => Phrase::new(
                "gears.peg.belt",
                "belt {slot}, from {other} to a drum at {place}: {size}",
            ),
        };
        let [x, y] =
            self.gears.parts[part].at.map(|it| format!("{:.2}", f64::from(it) / f64::from(SCALE)));
        let place = Phrase::new("gears.at", "{x} across, {y} down");
        let label = label
            .with("place", place.with("x", x.as_str()).with("y", y.as_str()))
            .with("other", letter(part.saturating_sub(1)))
            .with("size", sheet.shown(part));
        let size =
            Some(self.machine.fitted[part]).filter(|&it| it != BARE && !self.gears.is_belt(part));
        let glyph = size.map_or(letter(part).to_string(), |it| it.to_string());
        let area = Rect::around(self.hub(part), HUB);
        let nut = (0..6).map(|it| area.centre().polar(HUB + 2, (f64::from(it) + 0.5) / 6.0));
        let shape = size.map_or(Shape::Polygon { points: nut.collect() }, |_| Shape::Disc);
        let mut seat = sheet.element(part, "seat", area, shape, label).glyph(glyph);
        let bare = Action::Fit(part.into(), Fitting::Bare).to_string();
        seat.actions.retain(|action| *action != bare);
        let clear = size.and(sheet.entry(part)).map(|_| Action::Clear(part.into()));
        let seat =
            seat.offer_all(clear).tone(if size.is_some() { Tone::Paper } else { Tone::Metal });
        offering_stock(self.gears, sheet, &self.gears.tray, part, seat)
    }

    /// What a part does, and what it must do if it is a drum.
    fn signs(&self, part: usize) -> impl Iterator<Item = Element> {
        let (name, order, speed) = (letter(part), self.gears.parts[part].order, self.speed(part));
        let sign = |id: &str, centre: Point, text: String, speed: Speed, label: Phrase| {
            let way = match speed.is_clockwise() {
                true => Phrase::new("gears.clockwise", "clockwise"),
                false => Phrase::new("gears.anticlockwise", "anticlockwise"),
            };
            let label =
                label.with("name", name).with("way", way).with("speed", speed.factor().as_str());
            let reach = 7 + 5 * text.chars().count() as i32;
            let area = Rect::new((centre.x - reach).max(0), (centre.y - 12).max(0), 2 * reach, 24);
            Element::new(format_args!("{id}{name}"), "badge", area, Shape::Block, label).glyph(text)
        };
        let has_speeds = self.gears.has_speeds();
        let tag = speed.filter(|&it| Some(it) != order).map(|speed| {
            let label = Phrase::new("gears.turning", "{name} turns {way}, at {speed}");
            let below = Point::new(self.hub(part).x, self.hub(part).y + HUB + 8);
            let text = if has_speeds && order.is_none() && !self.gears.is_crank(part) {
                speed.factor()
            } else {
                String::new()
            };
            Element { shape: Shape::None, ..sign("speed", below, text, speed, label) }
                .tone(Tone::Ink)
        });
        let board = order.map(|order| {
            let label = Phrase::new("gears.order", "drum {name} must turn {way}, at {speed}");
            let text = if has_speeds { format!("{name} {}", order.factor()) } else { name.into() };
            let sign = sign("order", self.clear_spot(part, DRUM + 14), text, order, label);
            let met =
                Phrase::new("gears.met", "{order}, and does").with("order", sign.label.clone());
            match speed == Some(order) {
                true => Element { label: met, ..sign }.tone(Tone::Green).flag(Flag::Done, true),
                false => sign.flag(Flag::Wrong, speed.is_some()),
            }
        });
        tag.into_iter().chain(board)
    }
}

pub fn wheel_id(part: usize) -> String {
    format!("gear{}", letter(part))
}

const fn tone_of(speed: Speed) -> Tone {
    if speed.is_clockwise() { Tone::Gold } else { Tone::Blue }
}
