//! Each train on a rail, to scale, with its drum's order below.

use super::*;

/// Scene units for one of size.
const SCALE: i32 = 10;
const LARGEST: i32 = 7 * SCALE + 4;
const TEETH_PER_SIZE: i32 = 4;
const DRUM_RADIUS: i32 = 22;

impl View for Form<Gears> {
    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "gears.goal",
            "Fit gears from the tray, and each belt straight or crossed, so that every drum turns as ordered. Then submit.",
        );
        let mut scene = self.blank_scene(Phrase::new("gears.title", "Gear train"), goal);
        for (drum, train) in (1..).zip(self.trains()) {
            self.add_train(&mut scene, state, drum, train);
        }
        self.add_tray(&mut scene, state, &self.tray, &Shape::Disc, 40);
        scene.notes.push(Phrase::new("gears.law.mesh", "Neighbours mesh when their sizes add up to the gap. They turn opposite ways, and size 6 drives size 3 at twice its speed."));
        scene.notes.push(Phrase::new("gears.law.belt", "The crank, on the left, turns clockwise. Gears on one peg turn together: the upper label is driven and the lower drives on. A belt keeps the speed, and reverses the turning if crossed."));
        scene
    }
}

impl Form<Gears> {
    fn add_train(&self, scene: &mut Scene, state: &State, drum: i32, train: Range<usize>) {
        let (belt, y) = (train.end - 1, scene.height / 20 * 20 + 80);
        let mut pegs = Vec::new();
        for part in train.start..belt {
            let step = self
                .meshes(part..part + 1)
                .map(|(_, distance)| i32::from(distance) * SCALE)
                .sum::<i32>();
            pegs.push((
                part,
                Point::new(pegs.last().map_or(LARGEST, |(_, peg): &(_, Point)| peg.x) + step, y),
            ));
        }
        let (first, last) = (pegs[0].1, pegs[pegs.len() - 1].1);
        let rail = Phrase::new("gears.rail", "the rail");
        scene.add(
            Element::line(format_args!("rail{drum}"), "rail", vec![first, last], 8, rail)
                .tone(Tone::Muted),
        );
        let mut wheels: Vec<_> = pegs
            .iter()
            .filter_map(|&(part, peg)| Some((self.value(state, part)?, part, peg)))
            .collect();
        wheels.sort_by_key(|wheel| std::cmp::Reverse(wheel.0));
        for (size, part, peg) in wheels {
            let label = self.claim(part, 1 << size);
            let tone = if self.parts[part].drive == Drive::Shaft {
                Tone::Wood
            } else {
                self.piece_tone(state, part)
            };
            scene.add(
                Element::polygon(
                    format_args!("gear{}", letter(part)),
                    "gear",
                    outline(peg, size),
                    label,
                )
                .tone(tone),
            );
        }
        let crank = vec![first, Point::new(first.x - 26, y - 26), Point::new(first.x - 40, y - 26)];
        scene.add(
            Element::line(
                format_args!("crank{drum}"),
                "crank",
                crank,
                5,
                Phrase::new("gears.crank", "the crank"),
            )
            .tone(Tone::Red),
        );
        self.add_belt(scene, state, drum, belt, last);
        for &(part, peg) in &pegs {
            self.add_seat(scene, state, part, peg);
        }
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
            scene.add(
                Element::card(
                    format_args!("order{drum}"),
                    "order",
                    Point::new(0, y + 100),
                    560,
                    order,
                )
                .tone(Tone::Sky),
            );
        }
    }

    fn add_seat(&self, scene: &mut Scene, state: &State, part: usize, peg: Point) {
        let is_shaft = |part: usize| self.parts[part].drive == Drive::Shaft;
        let down = 11 * (i32::from(is_shaft(part)) - i32::from(is_shaft(part + 1)));
        let label = Phrase::new("gears.seat", "seat {slot}, holding size {size}")
            .with("size", self.shown(state, part));
        let seat = self.slot_element(
            state,
            part,
            "seat",
            Rect::new(peg.x - 18, peg.y - 11 + down, 36, 22),
            Shape::Cell,
            label,
        );
        scene.add(seat.glyph(format_args!("{}:{}", letter(part), self.shown(state, part))));
        if let Drive::Mesh(distance) = self.parts[part].drive {
            let (name, width) = (letter(part), i32::from(distance) * SCALE);
            let label = Phrase::new("gears.distance", "a gap of {distance} before {part}")
                .with("distance", distance)
                .with("part", name);
            let ends = [(-width, 0), (-width, 6), (0, 6), (0, 0)]
                .map(|(x, y)| Point::new(peg.x + x, peg.y + LARGEST + y));
            scene.add(
                Element::line(format_args!("span{name}"), "span", ends.into(), 1, label.clone())
                    .tone(Tone::Metal),
            );
            scene.add(caption(
                format_args!("gap{name}"),
                Point::new(peg.x - width / 2, peg.y + LARGEST + 16),
                distance,
                label,
            ));
        }
    }

    fn add_belt(&self, scene: &mut Scene, state: &State, drum: i32, belt: usize, peg: Point) {
        let centre = Point::new(peg.x + 190, peg.y);
        let twist = if self.value(state, belt) == Some(CROSSED) { -1 } else { 1 };
        let corners = [
            (peg.x, -12),
            (centre.x, -DRUM_RADIUS * twist),
            (centre.x, DRUM_RADIUS * twist),
            (peg.x, 12),
        ];
        let label = Phrase::new("gears.belt", "belt {slot}: {twist}")
            .with("twist", self.shown(state, belt));
        let points = corners.map(|(x, down)| Point::new(x, peg.y + down)).into();
        let band = Element::line(
            format_args!("belt{drum}"),
            "belt",
            points,
            3,
            label.clone().with("slot", letter(belt)),
        );
        scene.add(band.tone(Tone::Ink).flag(Flag::Faint, self.value(state, belt).is_none()));
        let name = Phrase::new("gears.drum", "drum {drum}").with("drum", drum);
        scene.add(
            Element::new(
                format_args!("drum{drum}"),
                "drum",
                Rect::around(centre, DRUM_RADIUS),
                Shape::Disc,
                name,
            )
            .glyph(drum)
            .tone(Tone::Blue),
        );
        let tag = self.slot_element(
            state,
            belt,
            "belt",
            Rect::new(peg.x + 80, peg.y - 56, 110, 22),
            Shape::Cell,
            label,
        );
        scene.add(tag.glyph(format_args!("{}:{}", letter(belt), self.shown(state, belt))));
    }
}

fn outline(centre: Point, size: u8) -> Vec<Point> {
    let corners = 4 * TEETH_PER_SIZE * i32::from(size);
    let radius = |corner: i32| i32::from(size) * SCALE + if corner % 4 < 2 { 3 } else { -4 };
    (0..corners)
        .map(|corner| centre.polar(radius(corner), f64::from(corner) / f64::from(corners)))
        .collect()
}
