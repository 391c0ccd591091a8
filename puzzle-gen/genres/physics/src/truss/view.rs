//! The frame, leaning as far as its ropes let it, with what each row and column still needs.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::Sheet;
use puzzlewright_kit::scene::{Element, Flag, Gesture, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::{Square, ones};

use super::lattice::{Bays, Lattice, MAX_SIZE, Need, Slant};
use super::{TITLE, Truss};

const BAY: i32 = 72;
/// The room that the frame needs to lean in.
const SWAY: i32 = 24;
const MARGIN: i32 = 52 + SWAY;
/// How far each row and each column turns clockwise while it is loose, in degrees.
const ROW_LEANS: [f64; MAX_SIZE as usize] = [0.0, 5.0, -5.0, 4.0, -4.0, 5.5, -3.0];
const COLUMN_LEANS: [f64; MAX_SIZE as usize] = [-4.5, 4.5, -3.5, 3.5, -5.5, 3.0, -2.5];
const SLACK_LEAN: f64 = 5.0;

pub const fn sign(slant: Slant) -> char {
    match slant {
        Slant::Rising => '╱',
        Slant::Falling => '╲',
    }
}

const fn tone(slant: Slant) -> Tone {
    match slant {
        Slant::Rising => Tone::Blue,
        Slant::Falling => Tone::Violet,
    }
}

pub fn need_id(need: Need) -> String {
    format!("need{}", 2 * need.line + need.slant as usize + 1)
}

/// The id of a link that shows only when a hint outlines it.
pub fn ghost_id([one, other]: [usize; 2]) -> String {
    format!("ghost{one}-{other}")
}

/// The ends of a rope across a bay, whose corners are given clockwise from the top left.
const fn diagonal(
    slant: Slant,
    [top_left, top_right, bottom_right, bottom_left]: [Point; 4],
) -> [Point; 2] {
    match slant {
        Slant::Rising => [bottom_left, top_right],
        Slant::Falling => [top_left, bottom_right],
    }
}

/// The joints, row by row.
struct Joints(Vec<Vec<Point>>);

impl Joints {
    /// Clockwise from the top left.
    fn corners(&self, at: Square) -> [Point; 4] {
        let (row, column) = (usize::from(at.row), usize::from(at.column));
        [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, across)| self.0[row + down][column + across])
    }

    fn centre(&self, at: Square) -> Point {
        Rect::holding(&self.corners(at)).centre()
    }
}

/// A small frame that is finished, under the real one.
fn add_example(scene: &mut Scene) {
    const SIDE: i32 = 34;
    // The row and column of each rope, in the order of the loop.
    const ROPES: [(i32, i32); 6] = [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 0)];
    let corner = Point::new((scene.width - 3 * SIDE) / 2, scene.height);
    let bay =
        |(row, column)| Rect::new(corner.x + SIDE * column, corner.y + SIDE * row, SIDE, SIDE);
    for at in 0..9 {
        let area = bay((at / 3, at % 3));
        scene.paint(format_args!("example{at}"), "example", area, Shape::Cell, Tone::Paper);
    }
    let band = ROPES.into_iter().chain([ROPES[0]]).map(|it| bay(it).centre());
    scene.stroke("example-band", "ruling", band, 4, Tone::Green);
    for (nth, area) in ROPES.map(|it| bay(it).inset(3)).into_iter().enumerate() {
        let slant = Slant::BOTH[nth % 2];
        let ends = diagonal(slant, area.corners());
        scene.stroke(format_args!("example-rope{nth}"), "rope", ends, 7, tone(slant));
    }
    scene.notes.push(Phrase::new("truss.example", "The small frame is a finished example."));
}

impl Lattice {
    pub(super) fn scene(&self, ropes: Bays, sheet: Sheet<Truss>) -> Scene {
        let goal = Phrase::new(
            "truss.rig.goal",
            "Tighten one ╱ and one ╲ rope in each row and column. A line joins the two. All the lines must make one loop, which may cross itself.",
        );
        let mut scene = Scene::new(TITLE, goal);
        scene.gesture = Gesture::Cycle;
        scene.notes.extend([
            Phrase::new(
                "truss.rig.slants",
                "Press a rope to tighten it, and again to cross it out.",
            ),
            Phrase::new("truss.rig.dotted", "A rope goes dotted when a tight one rules it out."),
        ]);
        let side = MARGIN + BAY * i32::from(self.size) + SWAY;
        (scene.width, scene.height) = (side, side);
        if self.size <= 4 {
            add_example(&mut scene);
        }

        let needs = self.needs();
        let bays_with = |fewest| {
            let met = needs.iter().filter(|need| (need.bays & ropes).count_ones() >= fewest);
            met.fold(0, |all, need| all | need.bays)
        };
        let (spent, wrong) = (bays_with(1), ropes & bays_with(2));
        // Ropes that break the rule hold nothing, so that only the answer pulls the frame square.
        let joints = self.joints(ropes & !wrong);
        needs.iter().for_each(|&need| self.draw_need(&mut scene, need, ropes));
        self.draw_bays(&mut scene, &joints, sheet);
        self.draw_bars(&mut scene, &joints);
        self.draw_links(&mut scene, &joints, ropes, wrong | self.short_loops(ropes));
        for (bay, &slant) in self.bays.iter().enumerate() {
            let Some(slant) = slant else { continue };
            let [is_rigged, is_spent, is_wrong] =
                [ropes, spent, wrong].map(|it| it >> bay & 1 == 1);
            let at = self.square(bay);
            let ends = diagonal(slant, joints.corners(at));
            let thickness = if is_rigged { 11 } else { 3 };
            let tone = if is_wrong { Tone::Red } else { tone(slant) };
            let rope = Element::stroke(format_args!("rope{bay}"), "rope", ends, thickness);
            scene.add(rope.tone(tone).flag(Flag::Faint, is_spent && !is_rigged).owner(at));
            if sheet.entry(bay) == Some(0) {
                let cross = Element::badge(format_args!("cross{bay}"), joints.centre(at), 15);
                scene.add(cross.glyph('×').owner(at));
            }
        }
        for (nth, &joint) in joints.0.iter().flatten().enumerate() {
            scene.disc(format_args!("hinge{nth}"), "ruling", joint, 4, Tone::Ink);
        }
        scene
    }

    pub(super) fn line_name(&self, line: usize) -> Phrase {
        match line.checked_sub(self.size.into()) {
            None => Phrase::new("truss.row", "row {number}").with("number", line + 1),
            Some(at) => Phrase::new("truss.column", "column {number}").with("number", at + 1),
        }
    }

    /// By line, in degrees. Lines that are tied together lean alike, until all are; then only a slack
    /// rope shows what can still give.
    fn leans(&self, ropes: Bays) -> Vec<f64> {
        let size = usize::from(self.size);
        if self.tied(0, ropes).count_ones() as usize == 2 * size {
            let sets = self.lines().map(|line| self.dragged(line, ropes));
            let loose =
                sets.filter(|set| (set.count_ones() as usize) < 2 * size).min().unwrap_or(0);
            return self.lines().map(|line| SLACK_LEAN * f64::from(loose >> line & 1)).collect();
        }
        let lean = |first: usize| {
            first.checked_sub(size).map_or_else(|| ROW_LEANS[first], |it| COLUMN_LEANS[it])
        };
        self.lines().map(|line| lean(self.tied(line, ropes).trailing_zeros() as usize)).collect()
    }

    /// The middle of the frame stays where it is.
    fn joints(&self, ropes: Bays) -> Joints {
        let (leans, size) = (self.leans(ropes), usize::from(self.size));
        // How far to one side each bar between the lines lies.
        let drifts = |leans: &[f64]| -> Vec<i32> {
            let drift = |to: usize| f64::from(BAY) * leans[..to].iter().sum::<f64>().to_radians();
            let middle = drift(size / 2).midpoint(drift(size.div_ceil(2)));
            (0..=size).map(|to| ((drift(to) - middle) as i32).clamp(5 - SWAY, SWAY - 5)).collect()
        };
        let (lefts, downs) = (drifts(&leans[..size]), drifts(&leans[size..]));
        let row = |(row, left): (i32, &i32)| {
            let joint = |(column, down)| {
                Point::new(MARGIN + BAY * column - left, MARGIN + BAY * row + down)
            };
            (0..).zip(downs.iter().copied()).map(joint).collect()
        };
        Joints((0..).zip(&lefts).map(row).collect())
    }

    fn draw_need(&self, scene: &mut Scene, need: Need, ropes: Bays) {
        let size = usize::from(self.size);
        let place = |out: i32, aside: i32| {
            let along = MARGIN + BAY * (need.line % size) as i32 + BAY / 2 + aside;
            if need.line < size { Point::new(out, along) } else { Point::new(along, out) }
        };
        if need.slant == Slant::Rising {
            let (id, area) = (format!("ruler{}", need.line), Rect::around(place(10, 0), 10));
            scene.add(Element::ruler(id, area, need.line % size + 1));
        }
        let count = (need.bays & ropes).count_ones();
        let label = Phrase::new("truss.need", "{line} has {count} {slant} {count:rope|ropes}");
        let label = label.with("line", self.line_name(need.line)).with("slant", sign(need.slant));
        let area = Rect::around(place(36, 30 * need.slant as i32 - 15), 14);
        let mark =
            Element::new(need_id(need), "clue", area, Shape::Disc, label.with("count", count));
        scene.add(match count {
            0 => mark.glyph(sign(need.slant)).tone(tone(need.slant)),
            1 => mark.glyph('✓').flag(Flag::Faint, true),
            _ => mark.glyph(sign(need.slant)).tone(Tone::Red).flag(Flag::Wrong, true),
        });
    }

    fn draw_bays(&self, scene: &mut Scene, joints: &Joints, sheet: Sheet<Truss>) {
        for (bay, &slant) in self.bays.iter().enumerate() {
            let at = self.square(bay);
            let label = match (slant, sheet.entry(bay)) {
                (None, _) => Phrase::new("truss.window", "{bay}: no rope"),
                (_, None) => Phrase::new("truss.bay", "{bay}: a loose {slant} rope"),
                (_, Some(0)) => Phrase::new("truss.crossed", "{bay}: a {slant} rope, crossed out"),
                _ => Phrase::new("truss.rigged", "{bay}: a tight {slant} rope"),
            };
            let label = label.with("bay", at).with_list("slant", slant.map(sign));
            let outline = Element::polygon(at, "bay", joints.corners(at).into(), label);
            scene.add(outline.offer_all(sheet.changes(bay)));
        }
    }

    fn draw_bars(&self, scene: &mut Scene, Joints(rows): &Joints) {
        for (nth, row) in rows.iter().enumerate() {
            let (crossbar, upright) = (row.iter().copied(), rows.iter().map(|row| row[nth]));
            scene.stroke(format_args!("crossbar{nth}"), "ruling", crossbar, 3, Tone::Muted);
            scene.stroke(format_args!("upright{nth}"), "ruling", upright, 3, Tone::Muted);
        }
    }

    /// A band along each line, between its ropes.
    fn draw_links(&self, scene: &mut Scene, joints: &Joints, ropes: Bays, wrong: Bays) {
        let sound = if self.is_rigged(ropes) { Tone::Green } else { Tone::Ink };
        for link in self.links(Bays::MAX) {
            let area = Rect::holding(&link.map(|it| joints.centre(self.square(it))));
            let Point { x, y } = area.centre();
            let area = match area.width > area.height {
                true => Rect::new(area.x, y, area.width, 1),
                false => Rect::new(x, area.y, 1, area.height),
            };
            scene.paint(ghost_id(link), "guide", area, Shape::None, Tone::Muted);
        }
        for line in self.lines() {
            let is_in_line = |&bay: &usize| self.lines_of(bay).contains(&line);
            let linked: Vec<usize> = ones(ropes).filter(is_in_line).collect();
            let &[first, .., last] = linked.as_slice() else { continue };
            let tone = if linked.iter().any(|it| wrong >> it & 1 == 1) { Tone::Red } else { sound };
            let points = (first..=last).filter(is_in_line).map(|it| joints.centre(self.square(it)));
            scene.stroke(format_args!("link{line}"), "ruling", points, 6, tone);
        }
    }
}
