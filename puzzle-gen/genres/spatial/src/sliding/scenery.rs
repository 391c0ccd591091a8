//! The railway from above: meadows, track, the station and the train.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::scene::{Element, Flag, Icon, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::sliding::Position;
use puzzlewright_solver::{Direction, Square};

use super::view::TILE;
use super::{Sliding, State, Stop, Track};

pub const MARGIN: i32 = 52;
/// Half the distance between the rails.
const GAUGE: i32 = 9;
/// How far along its tile's line the train stands.
const HALT: f64 = 0.55;
const TREE: Icon = Icon { name: "tree", path: "M12 2l5 7h-3l5 8H5l5-8H7zM12 17v5" };
const DUCK: Icon = Icon {
    name: "duck",
    path: "M3 12h9a4 4 0 1 1 6-3h3l-3 2q3 8-7 8q-7 0-8-7zM2 22q2-2 5 0t5 0t5 0t5 0",
};
const ENGINE_RIGHT: Icon = Icon {
    name: "engine-right",
    path: "M2 4h9M3 4v11h17l2 4h-3M10 4v5h10v6M15 9l-1-5h5l-1 5M7 15a3 3 0 1 0 .1 0M15 17a2 2 0 1 0 .1 0",
};
const ENGINE_LEFT: Icon = Icon {
    name: "engine-left",
    path: "M22 4h-9M21 4v11H4l-2 4h3M14 4v5H4v6M9 9l1-5H5l1 5M17 15a3 3 0 1 0 .1 0M9 17a2 2 0 1 0 .1 0",
};
const STATION: Icon = Icon { name: "station", path: "M2 11l10-8l10 8M5 9v12h14V9M9 21v-7h6v7" };

/// A line of track across a square, from one side to another.
#[derive(Clone, Copy)]
struct Line {
    centre: Point,
    sides: [Direction; 2],
}

/// In turns clockwise from up, which is the order of the directions.
fn bearing(way: Direction) -> f64 {
    f64::from(way as u8) / 4.0
}

impl Line {
    /// The point that is a `share` of the way along it, and its bearing there in turns.
    fn at(self, share: f64) -> (Point, f64) {
        let [from, to] = self.sides.map(|side| Point::default().toward(side, TILE / 2));
        let along = |from: i32, to: i32| {
            let (from, to) = (f64::from(from) * (1.0 - share), f64::from(to) * share);
            (libm::round(from * (1.0 - share) + to * share) as i32, to - from)
        };
        let ((x, across), (y, down)) = (along(from.x, to.x), along(from.y, to.y));
        (self.centre.offset(x, y), libm::atan2(across, -down) / std::f64::consts::TAU)
    }

    fn aside(self, share: f64, distance: i32) -> Point {
        let (point, bearing) = self.at(share);
        point.polar(distance, bearing + 0.25)
    }

    fn draw(self, scene: &mut Scene, owner: &str, nth: usize) {
        let mut stroke = |part: String, role, points: Vec<Point>, thickness, tone| {
            let id = format_args!("{owner}-{nth}{part}");
            scene.add(Element::stroke(id, role, points, thickness).tone(tone).owner(owner));
        };
        for sleeper in 0..5 {
            let ends = [-1, 1].map(|side| self.aside(0.1 + 0.2 * f64::from(sleeper), side * 14));
            stroke(format!("sleeper{sleeper}"), "ruling", ends.into(), 5, Tone::Wood);
        }
        // Plain text has room for one rail, and leaves out a ruling.
        for (side, role) in [(-GAUGE, "rail"), (GAUGE, "ruling")] {
            let points = (0..=6).map(|step| self.aside(f64::from(step) / 6.0, side)).collect();
            stroke(role.into(), role, points, 3, Tone::Ink);
        }
    }
}

/// The line that the train is on at `stop`.
fn line_under(puzzle: &Sliding, position: &Position, stop: Stop) -> Option<Line> {
    let track = puzzle.railway.as_ref()?.track(&puzzle.tray, position, stop.at)?;
    let sides = [track.across(stop.facing)?, stop.facing];
    Some(Line { centre: puzzle.grid().area(stop.at).centre(), sides })
}

pub fn train_centre(puzzle: &Sliding, position: &Position, stop: Stop) -> Option<Point> {
    Some(line_under(puzzle, position, stop)?.at(HALT).0)
}

pub fn draw_land(scene: &mut Scene, grid: Lattice, tray: Rect, Stop { at, facing }: Stop) {
    scene.paint("land", "land", tray.inset(-MARGIN), Shape::Block, Tone::Green);
    let label = Phrase::new("sliding.station", "the station, one step {way} from {place}");
    let label = label.with("way", heading(facing)).with("place", at);
    let area = Rect::around(grid.area(at).centre().toward(facing, (TILE + MARGIN) / 2), MARGIN / 2);
    let station = Element::new("station", "station", area, Shape::Card, label);
    scene.add(station.icon(STATION).tone(Tone::Gold));
}

pub fn draw_pond(scene: &mut Scene, block: Element, place: Square) {
    let label = Phrase::new("sliding.pond", "a pond, at {place}").with("place", place);
    scene.paint(format_args!("{place}-bank"), "land", block.area, Shape::Block, Tone::Green);
    scene.add(Element { label, shape: Shape::Disc, ..block }.inset(12).icon(DUCK).tone(Tone::Blue));
}

pub fn draw_track(
    scene: &mut Scene,
    face: Element,
    number: u8,
    track: Track,
    train: Option<Point>,
) {
    let lines = track.lines().iter().map(|sides| {
        Phrase::new("sliding.line", "track that leads {ways}").with_list("ways", sides.map(heading))
    });
    let label = match track {
        Track::Meadow => Phrase::new("sliding.tile.meadow", "{tile}, with no track"),
        _ => Phrase::new("sliding.tile.track", "{tile}, with {lines}").with_list("lines", lines),
    };
    let (id, area) = (face.id.clone(), face.area);
    scene.add(Element { label: label.with("tile", face.label.clone()), ..face });
    for (nth, &sides) in track.lines().iter().enumerate() {
        Line { centre: area.centre(), sides }.draw(scene, &id, nth);
    }
    let part = |role, area, shape| Element::part(&id, role, role, area, shape);
    if track == Track::Meadow {
        scene.add(part("tree", area.inset(26), Shape::Disc).icon(TREE).tone(Tone::Green));
    }
    let corner = Rect::new(area.x + 3, area.y + 3, 30, 30);
    // A train on the bend round that corner would hide the number.
    let is_hidden = train.is_some_and(|it| {
        (area.x..area.centre().x).contains(&it.x) && (area.y..area.centre().y).contains(&it.y)
    });
    let corner = if is_hidden { Rect { x: area.x + area.width - 33, ..corner } } else { corner };
    scene.add(part("badge", corner, Shape::None).glyph(number).tone(Tone::Muted));
}

pub fn draw_train(scene: &mut Scene, puzzle: &Sliding, state: &State) {
    let Some(stop) = state.train else { return };
    let Some(line) = line_under(puzzle, &state.position, stop) else { return };
    let (centre, bearing) = (line.at(HALT).0, bearing(stop.facing));
    let at = |ahead, aside| centre.facing(bearing, ahead, aside);
    let label = Phrase::new("sliding.train", "the train, on {place}, heading {way}");
    let label = label.with("place", stop.at).with("way", heading(stop.facing));
    let nose = vec![at(15, -14), at(15, 14), at(35, 0)];
    scene.add(Element::fill("train-nose", "paint", nose).tone(Tone::Ink).owner("train"));
    let engine = if stop.facing == Direction::Left { ENGINE_LEFT } else { ENGINE_RIGHT };
    let train = Element::disc("train", "train", centre, 22, label);
    scene.add(
        train.icon(engine).tone(Tone::Red).flag(Flag::Wrong, puzzle.why_stranded(state).is_some()),
    );
}
