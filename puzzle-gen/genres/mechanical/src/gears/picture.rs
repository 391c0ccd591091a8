//! Each part of a machine as it is drawn, with each gear coloured by the way that it turns.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::Sheet;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::machine::Machine;
use super::outline::{band, bearing, outline};
use super::{Action, BARE, CROSSED, Fitting, Gap, Gears, Kind, SCALE, Speed};
use crate::stock::offering_stock;

const TEETH_PER_SIZE: i32 = 7;
const HUB: i32 = 14;
const DRUM: i32 = 29;
const BELT: i32 = HUB + 3;
/// The radius of the room that a rail's number needs.
const NUMBER: i32 = 10;

/// A machine as the player has it, and where it lies in the scene.
pub struct Picture<'a> {
    pub gears: &'a Gears,
    pub machine: Machine,
    pub pegs: Vec<Point>,
    /// The radius of a gear of size 1.
    pub unit: i32,
    pub is_won: bool,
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

    /// Whether a peg is bare, and either has no room for a gear or will never need one.
    pub fn is_dead(&self, part: usize) -> bool {
        let covers = |other: usize| {
            let reach = self.unit * i32::from(self.machine.fitted[other]) + self.unit * 3 / 4;
            other != part && self.pegs[other].is_within(reach, self.pegs[part])
        };
        let is_covered = !self.gears.is_layered() && self.gears.all().any(covers);
        self.machine.fitted[part] == BARE && (self.is_won || is_covered)
    }

    /// The point at `distance` from a part that is furthest from other pegs and from its own rails.
    /// Signs are wider than they are tall, so room to the side counts for less.
    fn clear_spot(&self, part: usize, distance: i32) -> Point {
        let (peg, others) = (self.hub(part), self.gears.all().filter(|&it| it != part));
        let ends = self.gears.gaps.iter().map(|gap| gap.ends.map(usize::from));
        let rails = ends.filter(|it| it.contains(&part)).map(|it| self.pegs[it[0] + it[1] - part]);
        let rails = rails.map(|it| peg.polar(distance + self.unit / 2, bearing(peg, it)));
        let taken = Vec::from_iter(others.map(|it| self.pegs[it]).chain(rails));
        let room = |spot: &Point| {
            taken.iter().map(|it| (it.x - spot.x).pow(2) / 3 + (it.y - spot.y).pow(2)).min()
        };
        let sideways = if self.gears.is_crank(part) { &[2, 4, 8, 10][..] } else { &[] };
        let spots = sideways.iter().chain(&[1, 5, 7, 11, 0, 6]);
        spots
            .map(|&it| peg.polar(distance, f64::from(it) / 12.0))
            .max_by_key(room)
            .unwrap_or_default()
    }

    /// The turn that puts a gear's teeth between those of its driver.
    fn phase(&self, part: usize) -> f64 {
        let teeth = |part: usize| f64::from(TEETH_PER_SIZE * i32::from(self.machine.fitted[part]));
        self.machine.path(part).nth(1).map_or(0.0, |driver| {
            let bearing = bearing(self.pegs[driver], self.pegs[part]);
            bearing + 0.5 - (0.5 - (bearing - self.phase(driver)) * teeth(driver)) / teeth(part)
        })
    }

    pub fn add_wheels(&self, scene: &mut Scene) {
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

    pub fn add_rail(&self, scene: &mut Scene, gap: Gap) {
        let ends = gap.ends.map(usize::from);
        let id = format!("rail{}", String::from_iter(ends.map(letter)));
        let label = Phrase::new("gears.distance", "a rail of {gap} between {parts}");
        let label = label.with("gap", gap.length).with_list("parts", ends.map(letter));
        let points = band(ends.map(|it| self.pegs[it]), 10);
        let is_live = !self.is_won && !ends.into_iter().any(|it| self.is_dead(it));
        scene
            .extend(is_live.then(|| Element::polygon(id, "rail", points, label).tone(Tone::Muted)));
    }

    /// A rail's length is stamped on it, clear of a gear's teeth, until nothing more can mesh along it.
    pub fn add_length(&self, scene: &mut Scene, gap: Gap) {
        let mut ends = gap.ends.map(usize::from);
        let id = format!("gap{}", String::from_iter(ends.map(letter)));
        ends.sort_by_key(|&end| self.machine.fitted[end]);
        let [bare, size] = ends.map(|end| i32::from(self.machine.fitted[end]));
        let (length, [to, from]) = (i32::from(gap.length), ends.map(|end| self.pegs[end]));
        let along = match length - size {
            rest if rest <= 0 || bare != 0 || ends.into_iter().any(|it| self.is_dead(it)) => return,
            _ if size == 0 => self.unit * length / 2,
            1 => self.unit * length - HUB - 11,
            _ => (self.unit * (size + length) + 4 - HUB) / 2,
        };
        let spot = from.polar(along, bearing(from, to));
        // Where a gear leaves the number no room, the end of the rail lies over its teeth.
        let end =
            Element::polygon(format_args!("{id}-end"), "rail", band([to, spot], 10), ORNAMENT);
        if length - size == 1 {
            scene.add(end.tone(Tone::Muted));
        } else if self.is_crossed(spot, ends) {
            scene.disc(format_args!("{id}-tag"), "rail", spot, NUMBER, Tone::Muted);
        }
        scene.add(
            Element::new(id, "badge", Rect::around(spot, 12), Shape::None, ORNAMENT).glyph(length),
        );
    }

    /// Whether a belt, or a gear that is not at the `ends` of its rail, would run through a number.
    fn is_crossed(&self, spot: Point, ends: [usize; 2]) -> bool {
        let is_belted = |part: usize| {
            let (from, to) = (self.pegs[part - 1], self.pegs[part]);
            let at = |it| from.offset((to.x - from.x) * it / 16, (to.y - from.y) * it / 16);
            from != to && (0..=16).any(|it| spot.is_within(BELT + NUMBER + 2, at(it)))
        };
        let is_toothed = |part: usize| {
            let radius = self.unit * i32::from(self.machine.fitted[part]);
            !ends.contains(&part) && radius > 0 && spot.is_within(radius + NUMBER, self.pegs[part])
        };
        self.gears.followers().any(is_belted) || self.gears.all().any(is_toothed)
    }

    /// The belt that leads to a part, unless it shares its driver's peg.
    pub fn belt(&self, part: usize) -> Option<Element> {
        let (ends, fitted) = ([self.pegs[part - 1], self.pegs[part]], self.machine.fitted[part]);
        let mut points = (ends[0] != ends[1]).then(|| band(ends, BELT))?;
        let half = points.len() / 2;
        if fitted == CROSSED {
            points[half..].reverse();
        }
        points.push(points[0]);
        let belt = Element::line(format_args!("belt{}", letter(part)), "belt", points, 5, ORNAMENT);
        Some(belt.tone(Tone::Violet).flag(Flag::Faint, self.gears.is_belt(part) && fitted == BARE))
    }

    /// The crank's handle, a drum, and the arrow round a hub.
    pub fn add_fixtures(&self, scene: &mut Scene, part: usize) {
        let (peg, name, fitted) = (self.pegs[part], letter(part), self.machine.fitted[part]);
        let (kind, order) = (self.gears.parts[part].kind, self.gears.parts[part].order);
        if let Some(order) = order {
            let tone = if self.speed(part) == Some(order) { Tone::Green } else { Tone::Paper };
            scene.paint(
                format_args!("drum{name}"),
                "drum",
                Rect::around(peg, DRUM),
                Shape::Disc,
                tone,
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

    pub fn seat(&self, sheet: Sheet<Gears>, part: usize) -> Element {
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
        let area = Rect::around(self.hub(part), size.map_or(HUB + 3, |_| HUB));
        let nut = (0..6).map(|it| area.centre().polar(HUB + 2, (f64::from(it) + 0.5) / 6.0));
        let shape = size.map_or(Shape::Polygon { points: nut.collect() }, |_| Shape::Disc);
        let mut seat = sheet.element(part, "seat", area, shape, label).glyph(glyph);
        let bare = Action::Fit(part.into(), Fitting::Bare).to_string();
        seat.actions.retain(|action| *action != bare);
        let clear = size.and(sheet.entry(part)).map(|_| Action::Clear(part.into()));
        let tone = match size {
            _ if self.gears.followers().any(|it| (it - 1..=it).contains(&part)) => Tone::Violet,
            Some(_) => Tone::Paper,
            None => Tone::Metal,
        };
        let seat = seat.offer_all(clear).tone(tone).flag(Flag::Faint, self.is_dead(part));
        offering_stock(self.gears, sheet, &self.gears.tray, part, seat)
    }

    /// What a part does, and what it must do if it is a drum.
    pub fn signs(&self, part: usize) -> impl Iterator<Item = Element> {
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
            let label = match has_speeds {
                true => Phrase::new("gears.turning", "{name} turns {way}, at {speed}"),
                false => Phrase::new("gears.turning.way", "{name} turns {way}"),
            };
            let below = Point::new(self.hub(part).x, self.hub(part).y + HUB + 10);
            let text = if has_speeds && order.is_none() && !self.gears.is_crank(part) {
                speed.factor()
            } else {
                String::new()
            };
            let shape = if text.is_empty() { Shape::None } else { Shape::Block };
            Element { shape, ..sign("speed", below, text, speed, label) }
        });
        let board = order.map(|order| {
            let label = match has_speeds {
                true => Phrase::new("gears.order", "drum {name} must turn {way}, at {speed}"),
                false => Phrase::new("gears.order.way", "drum {name} must turn {way}"),
            };
            let text = if has_speeds { format!("{name} {}", order.factor()) } else { name.into() };
            let sign = sign("order", self.clear_spot(part, DRUM + 14), text, order, label);
            let met =
                Phrase::new("gears.met", "{order}, and does").with("order", sign.label.clone());
            match speed == Some(order) {
                true => Element { label: met, ..sign }.tone(Tone::Green).flag(Flag::Done, true),
                false => sign.tone(Tone::Ink).flag(Flag::Wrong, speed.is_some()),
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

#[cfg(test)]
mod tests {
    use puzzlewright_kit::{Tier, TypedPuzzle};

    use super::*;

    fn scene(tier: i32) -> Scene {
        let puzzle = TypedPuzzle::<Gears>::generate(Tier::nearest(tier), 417.into());
        puzzle.unwrap().play().scene()
    }

    #[test]
    fn a_speed_is_told_only_where_it_is_asked_for() {
        let tells = |tier| scene(tier).elements.iter().any(|it| it.label.to_string().contains('×'));
        assert_eq!([2, 9].map(tells), [false, true]);
    }
}
