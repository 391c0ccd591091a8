//! The pegs on their plate, to scale, with each gear coloured and tagged by how it turns.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::machine::{Fitted, Motion};
use super::outline::{bearing, outline};
use super::{BARE, CROSSED, Gap, Gears, Kind, MAX_PARTS, SCALE, Speed};
use crate::stock::offering_stock;

const TEETH_PER_SIZE: i32 = 4;
const TRAY_SIDE: i32 = 44;
const HUB: i32 = 16;
const DRUM: i32 = 27;
/// A machine is enlarged until it is this wide, or this tall.
const ROOM: Point = Point::new(600, 540);
/// Beyond the largest gear at the edge, for its teeth.
const RIM: i32 = 6;

/// A machine as the player has it, and where it lies in the scene.
struct Picture<'a> {
    gears: &'a Gears,
    fitted: Fitted,
    motion: Motion,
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
        let goal = match self.crank_size() {
            Some(_) => Phrase::new(
                "gears.goal.sizes",
                "Build chains of gears from the red crank, to turn each drum as its arrow points. A drum’s sign gives its size.",
            ),
            None => Phrase::new(
                "gears.goal",
                "Build chains of gears from the red crank, to turn each drum as its sign says.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("gears.title", "Gear train"), goal);
        scene.notes.extend(self.rules());

        let fitted = self.fitted(|part| sheet.value(part));
        let largest = self
            .all()
            .filter(|&it| !self.is_belt(it))
            .flat_map(|it| self.given(it).into_iter().chain(self.options(it)));
        let spread = Rect::holding(&Vec::from_iter(self.parts.iter().map(|it| it.peg())));
        let spread = spread.inset(-SCALE * i32::from(largest.fold(5, u8::max)));
        let unit = (SCALE * ROOM.x / spread.width).min(SCALE * ROOM.y / spread.height);
        let unit = unit.clamp(SCALE, 3 * SCALE / 2);
        let zoomed = |length: i32| length * unit / SCALE;
        // A tray of one row leaves the machine more of the screen.
        let pieces: i32 = self.tray.into_iter().map(i32::from).sum();
        let width = (zoomed(spread.width) + 2 * RIM).max(pieces.min(10) * (TRAY_SIDE + 10) + 10);
        let left = (width - zoomed(spread.width)) / 2;
        let pegs = self.parts.iter().map(|it| it.peg());
        let pegs = pegs
            .map(|it| Point::new(left + zoomed(it.x - spread.x), RIM + zoomed(it.y - spread.y)));
        let picture = Picture {
            gears: self,
            fitted,
            motion: self.motion(&fitted),
            pegs: pegs.collect(),
            unit,
        };

        // Room for the largest gears, so that fitting one never moves the picture.
        let bench = Rect::new(0, 0, width, zoomed(spread.height) + 2 * RIM);
        scene.paint("bench", "bench", bench, Shape::None, Tone::Paper);
        scene.add(Element::polygon("plate", "plate", picture.plate(), ORNAMENT).tone(Tone::Wood));
        picture.add_wheels(&mut scene);
        self.gaps.iter().for_each(|&gap| picture.add_gap(&mut scene, gap));
        self.all().for_each(|part| picture.add_fixtures(&mut scene, part));
        self.all().for_each(|part| picture.add_signs(&mut scene, part));
        self.all().for_each(|part| scene.add(picture.seat(sheet, part)));
        sheet.add_tray(&mut scene, &self.tray, TRAY_SIDE, |size, piece| {
            let points =
                outline(piece.area.centre(), 9 + 2 * i32::from(size), 4 + 2 * i32::from(size), 0.0);
            let tone = if piece.is(Flag::Faint) { Tone::Muted } else { Tone::Metal };
            Element { shape: Shape::Polygon { points }, tone, ..piece.glyph(size) }
        });
        scene
    }
}

impl Gears {
    /// The crank's size, if it alone turns each drum's speed into a size. Then no sign needs a fraction.
    fn crank_size(&self) -> Option<i32> {
        let mut cranks = self.all().filter(|&part| self.is_crank(part));
        let size = i32::from(self.given(cranks.next()?)?);
        let is_whole = |it: Speed| size * it.per % it.turns == 0;
        (self.is_plain()
            && cranks.next().is_none()
            && self.parts.iter().filter_map(|it| it.order).all(is_whole))
        .then_some(size)
    }

    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let has = |kind| self.parts.iter().any(|part| part.kind == kind);
        let notes = [
            (
                true,
                Phrase::new(
                    "gears.mesh.example",
                    "Gears mesh if their sizes add up to the gap, and turn opposite ways.",
                ),
            ),
            (
                self.crank_size().is_none(),
                Phrase::new(
                    "gears.speed.example",
                    "Speed is the crank’s size over the drum’s: a 2 drives a 3 at ×2/3.",
                ),
            ),
            (true, Phrase::new("gears.law.bare", "Leave needless pegs bare.")),
            (
                has(Kind::Shaft),
                Phrase::new("gears.law.shaft", "Gears sharing a peg turn together."),
            ),
            (has(Kind::Belt), Phrase::new("gears.law.belt", "A crossed belt reverses.")),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
    }
}

impl Picture<'_> {
    /// A rounded outline round all the pegs.
    fn plate(&self) -> Vec<Point> {
        let corner = |step: i32| {
            let turns = f64::from(step) / 120.0;
            let way = Point::default().polar(1_000, turns);
            let furthest = self.pegs.iter().max_by_key(|it| it.x * way.x + it.y * way.y)?;
            Some(furthest.polar(4 * self.unit, turns))
        };
        (0..120).filter_map(corner).collect()
    }

    /// Where a part is pressed. Two that share a peg lie above and below it.
    fn hub(&self, part: usize) -> Point {
        let is_shaft =
            |part: usize| self.gears.parts.get(part).is_some_and(|it| it.kind == Kind::Shaft);
        let down = HUB * (i32::from(is_shaft(part)) - i32::from(is_shaft(part + 1)));
        Point::new(self.pegs[part].x, self.pegs[part].y + down)
    }

    fn speed(&self, part: usize) -> Option<Speed> {
        self.motion.speeds[part].filter(|_| self.motion.snag.is_none())
    }

    /// The point at `distance` from a part that is furthest from pegs, gaps and what is `taken`.
    fn clear_spot(&self, part: usize, distance: i32, taken: Option<Point>) -> Point {
        let others = self.gears.all().filter(|&it| it != part).map(|it| self.hub(it));
        let things = others.chain(self.gears.gaps.iter().map(|&gap| self.middle(gap))).chain(taken);
        let room = |spot: &Point| {
            things.clone().map(|it| (it.x - spot.x).pow(2) + 2 * (it.y - spot.y).pow(2)).min()
        };
        // Signs are wider than they are tall, so none goes straight to one side.
        let spots = [0, 1, 2, 6, 7, 8, 9, 10, 14, 15]
            .map(|it| self.hub(part).polar(distance, f64::from(it) / 16.0));
        spots.into_iter().max_by_key(room).unwrap_or_default()
    }

    /// Halfway along as much of a gap as no drum covers.
    fn middle(&self, gap: Gap) -> Point {
        let [from, to] = gap.ends.map(|end| self.hub(end.into()));
        let [near, far] =
            gap.ends.map(|end| self.gears.parts[usize::from(end)].order.map_or(HUB, |_| DRUM + 4));
        let length = self.unit * i32::from(gap.length.max(1));
        let along = (length + near - far).clamp(0, 2 * length) / 2;
        Point::new(
            from.x + (to.x - from.x) * along / length,
            from.y + (to.y - from.y) * along / length,
        )
    }

    fn add_wheels(&self, scene: &mut Scene) {
        let teeth = |part: usize| TEETH_PER_SIZE * i32::from(self.fitted[part]);
        // Each gear is turned so that its teeth fall between those of its driver.
        let mut phases = [0.0; MAX_PARTS];
        for &(part, driver) in &self.motion.driven {
            let bearing = bearing(self.pegs[driver], self.pegs[part]);
            let passed = (bearing - phases[driver]) * f64::from(teeth(driver));
            phases[part] = bearing + 0.5 - (0.5 - passed) / f64::from(teeth(part));
        }
        let mut wheels = Vec::from_iter(
            self.gears.all().filter(|&it| self.fitted[it] != BARE && !self.gears.is_belt(it)),
        );
        wheels.sort_by_key(|&part| std::cmp::Reverse(self.fitted[part]));
        for part in wheels {
            let (peg, radius) = (self.pegs[part], self.unit * i32::from(self.fitted[part]));
            let shape = Shape::Polygon { points: outline(peg, radius, teeth(part), phases[part]) };
            let wheel = Element::new(
                wheel_id(part),
                "gear",
                Rect::around(peg, radius + 4),
                shape,
                ORNAMENT,
            );
            let is_snagged = self.motion.snag.is_some_and(|snag| snag.parts().contains(&part));
            let tone = self.speed(part).map_or(Tone::Metal, tone_of);
            scene.add(wheel.tone(tone).flag(Flag::Wrong, is_snagged));
            for hole in (0..5).filter(|_| radius > 3 * self.unit) {
                let centre =
                    peg.polar((radius + HUB) / 2 - 2, phases[part] + f64::from(hole) / 5.0);
                let (id, area) =
                    (format!("hole{part}-{hole}"), Rect::around(centre, (radius - HUB) / 5));
                scene.add(
                    Element::new(id, "hole", area, Shape::Disc, ORNAMENT)
                        .tone(Tone::Wood)
                        .owner(wheel_id(part)),
                );
            }
        }
    }

    /// A gap is measured until both of its pegs have gears.
    fn add_gap(&self, scene: &mut Scene, gap: Gap) {
        let ends = gap.ends.map(usize::from);
        let ([from, to], name) = (ends.map(|it| self.hub(it)), String::from_iter(ends.map(letter)));
        let label = Phrase::new("gears.distance", "a gap of {gap} between {parts}");
        let label = label.with("gap", gap.length).with_list("parts", ends.map(letter));
        let is_open = ends.iter().any(|&end| self.fitted[end] == BARE);
        let line = Element::line(format_args!("span{name}"), "span", vec![from, to], 2, label);
        scene.add(line.tone(Tone::Wood).flag(Flag::Faint, !is_open));
        let area = Rect::around(self.middle(gap), 14);
        let number = Element::new(format_args!("gap{name}"), "badge", area, Shape::Disc, ORNAMENT);
        scene.extend(is_open.then(|| number.glyph(gap.length).tone(Tone::Ink)));
    }

    /// The crank's handle, a belt, and a drum's rim.
    fn add_fixtures(&self, scene: &mut Scene, part: usize) {
        let (peg, name) = (self.pegs[part], letter(part));
        if self.gears.is_crank(part) {
            let handle = self.clear_spot(part, 44, None);
            scene.stroke(format_args!("crank{name}"), "crank", [peg, handle], 9, Tone::Red);
            scene.paint(
                format_args!("handle{name}"),
                "crank",
                Rect::around(handle, 10),
                Shape::Disc,
                Tone::Red,
            );
        }
        if self.gears.is_belt(part) {
            let (from, twist) =
                (self.pegs[part - 1], if self.fitted[part] == CROSSED { -DRUM } else { DRUM });
            let points = [(from, -HUB), (peg, -twist), (peg, twist), (from, HUB)]
                .map(|(it, down)| Point::new(it.x, it.y + down));
            let band =
                Element::line(format_args!("belt{name}"), "belt", points.into(), 3, ORNAMENT);
            scene.add(band.tone(Tone::Ink).flag(Flag::Faint, self.fitted[part] == BARE));
        }
        if let Some(order) = self.gears.parts[part].order {
            scene.paint(
                format_args!("drum{name}"),
                "drum",
                Rect::around(peg, DRUM + 4),
                Shape::Disc,
                tone_of(order),
            );
            add_arrow(scene, part, peg, order);
        } else if let Some(speed) =
            self.speed(part).or(self.gears.is_crank(part).then_some(Speed::OF_CRANK))
        {
            add_arrow(scene, part, peg, speed);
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
                "seat {slot}, on one peg with {other}, at {place}: {size}",
            ),
            Kind::Belt => Phrase::new(
                "gears.peg.belt",
                "belt {slot}, from {other} to a drum at {place}: {size}",
            ),
        };
        let place = Phrase::new("gears.at", "{x} across, {y} down")
            .with("x", self.pegs[part].x)
            .with("y", self.pegs[part].y);
        let label = label
            .with("place", place)
            .with("other", letter(part.saturating_sub(1)))
            .with("size", sheet.shown(part));
        let size =
            Some(self.fitted[part]).filter(|&size| size != BARE && !self.gears.is_belt(part));
        let glyph = size.map_or(letter(part).to_string(), |it| it.to_string());
        let seat =
            sheet.element(part, "seat", Rect::around(self.hub(part), HUB), Shape::Disc, label);
        offering_stock(self.gears, sheet, &self.gears.tray, part, seat.glyph(glyph))
    }

    /// What a part does, and what it must do if it is a drum.
    fn add_signs(&self, scene: &mut Scene, part: usize) {
        let (name, order) = (letter(part), self.gears.parts[part].order);
        let (board, crank_size) = (self.clear_spot(part, 52, None), self.gears.crank_size());
        let tag = self.clear_spot(
            part,
            28,
            (order.is_some() || self.gears.is_crank(part)).then_some(board),
        );
        let sign = |id: String, area, speed: Speed, label: Phrase| {
            let (arrow, way) = match speed.is_clockwise() {
                true => ('↻', Phrase::new("gears.clockwise", "clockwise")),
                false => ('↺', Phrase::new("gears.anticlockwise", "anticlockwise")),
            };
            let ratio = match (speed.turns.abs(), speed.per) {
                (turns, 1) => format!("{turns}"),
                (turns, per) => format!("{turns}/{per}"),
            };
            let size = crank_size.map(|crank| crank * speed.per / speed.turns.abs());
            let pace = match size {
                Some(size) => Phrase::new("gears.with-size", "with size {size}").with("size", size),
                None => Phrase::new("gears.at-speed", "at {ratio} of the crank's speed")
                    .with("ratio", ratio.as_str()),
            };
            let label = label.with("name", name).with("way", way).with("pace", pace);
            Element::new(id, "badge", area, Shape::Block, label)
                .glyph(format_args!(
                    "{arrow}{}",
                    size.map_or(format!("×{ratio}"), |it| it.to_string())
                ))
                .tone(tone_of(speed))
        };
        let (speed, reach) = (self.speed(part), if crank_size.is_some() { 24 } else { 36 });
        scene.extend(speed.filter(|&it| Some(it) != order).map(|speed| {
            let label = Phrase::new("gears.turning", "{name} turns {way}, {pace}");
            let tag = sign(
                format!("speed{name}"),
                Rect::new(tag.x - 23, tag.y - 8, 46, 16),
                speed,
                label,
            );
            match order.is_none() && self.gears.is_plain() {
                true => Element { shape: Shape::None, ..tag }.glyph(""),
                false => tag.tone(Tone::Paper).flag(Flag::Wrong, order.is_some()),
            }
        }));
        scene.extend(order.map(|order| {
            let label = Phrase::new("gears.order", "drum {name} must turn {way}, {pace}");
            let sign = sign(
                format!("order{name}"),
                Rect::new(board.x - reach, board.y - 14, 2 * reach, 28),
                order,
                label,
            );
            let met =
                Phrase::new("gears.met", "{order}, and does").with("order", sign.label.clone());
            match speed == Some(order) {
                true => Element { label: met, ..sign }.tone(Tone::Green).flag(Flag::Done, true),
                false => sign,
            }
        }));
    }
}

/// An arrow round a hub, the way that it turns.
fn add_arrow(scene: &mut Scene, part: usize, peg: Point, speed: Speed) {
    let way = f64::from(speed.turns.signum());
    let at = |out: i32, turns: f64| peg.polar(HUB + 6 + out, way * turns);
    let arc = (-8..=4).map(|step| at(0, f64::from(step) / 24.0));
    let head = [at(6, 0.11), at(0, 4.0 / 24.0), at(-5, 0.1)];
    scene.stroke(format_args!("arrow{part}"), "arrow", arc.chain(head), 3, Tone::Ink);
}

pub fn wheel_id(part: usize) -> String {
    format!("gear{}", letter(part))
}

const fn tone_of(speed: Speed) -> Tone {
    if speed.is_clockwise() { Tone::Gold } else { Tone::Blue }
}
