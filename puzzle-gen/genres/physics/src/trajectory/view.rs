//! The towers between their forts. An arc is bold as far as its ball would fly now, and thin as far
//! as it might later.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Effect, Element, Flag, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::Outcome;

use super::search::Search;
use super::siege::{
    Cannon, Course, HALF, Hits, MAX_CANNONS, MAX_HEIGHT, PITCH, ROW, Ruin, Siege, TOWERS,
};
use super::{Action, TITLE};
use crate::curve::trace;

const GROUND: i32 = MAX_HEIGHT as i32 * ROW + 12;
/// From the edge of the field to its cannons.
const EDGE: i32 = 28;
const WIDTH: i32 = 4 * PITCH + 2 * EDGE;
/// Where an arc ends, at the back of the last tower.
const RANGE: i32 = 3 * PITCH + HALF;
const TONES: [Tone; MAX_CANNONS] = [
    Tone::Gold,
    Tone::Blue,
    Tone::Green,
    Tone::Ink,
    Tone::Red,
    Tone::Violet,
    Tone::Wood,
    Tone::Metal,
];
/// A barrel's corners: along it, and across it.
const BARREL: [(i32, i32); 8] =
    [(40, -8), (40, 8), (35, 8), (35, 6), (0, 12), (0, -12), (35, -6), (35, -8)];

/// What flies over a tower that is taken: across from its middle, and up.
const PENNANT: [(i32, i32); 6] = [(-2, 0), (-2, 50), (2, 50), (34, 38), (2, 26), (2, 0)];

pub fn cannon_id(cannon: u8) -> String {
    format!("cannon{}", letter(cannon))
}

pub fn tower_id(tower: usize) -> String {
    format!("tower{}", tower + 1)
}

impl Cannon {
    fn at(self, away: i32) -> Point {
        let x = if self.is_right { WIDTH - EDGE - away } else { EDGE + away };
        Point::new(x, (GROUND - self.height(away)).clamp(0, GROUND))
    }

    fn arc(self, from: i32, to: i32) -> Vec<Point> {
        let (start, side) = (self.at(0), if self.is_right { -1.0 } else { 1.0 });
        trace(to - from, |share| {
            let away = f64::from(from) + f64::from(to - from) * share;
            let towers = away / f64::from(PITCH);
            let rise = (f64::from(self.lift) - f64::from(self.fall) * towers) * towers;
            [f64::from(start.x) + side * away, (f64::from(start.y) - rise).max(0.0)]
        })
    }

    /// How far its ball flies.
    fn flight(self, hits: Hits) -> i32 {
        let struck = self.course().towers.into_iter().filter(|&it| hits.at(it).is_some());
        struck.map(|it| self.reach(it) - HALF).nth(self.is_heavy.into()).unwrap_or(RANGE)
    }
}

impl Siege {
    /// The places at which a tower was built.
    fn sites(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..TOWERS).filter(|&it| !self.towers[it].is_empty())
    }

    /// Whether it is small enough to be a beginner's.
    const fn is_lesson(&self) -> bool {
        self.cannons.len() < 5
    }

    pub(super) fn tower_name(&self, tower: usize) -> Phrase {
        match [self.sites().next(), self.sites().next_back()].map(|it| it == Some(tower)) {
            [true, _] => Phrase::new("trajectory.tower.left", "the left tower"),
            [_, true] => Phrase::new("trajectory.tower.right", "the right tower"),
            _ => Phrase::new("trajectory.tower.middle", "the middle tower"),
        }
    }

    pub(super) fn scene(&self, fired: &[u8]) -> Scene {
        let goal = Phrase::new(
            "trajectory.siege.goal",
            "Smash every target. Press a cannon to fire its one ball.",
        );
        let (mut scene, ruin) = (Scene::new(TITLE, goal), self.ruin(fired));
        scene.notes.push(Phrase::new(
            "trajectory.siege.rule",
            "A ball smashes the first box on its arc, and the boxes above fall.",
        ));
        let has_thin =
            (0..self.cannons.len() as u8).any(|it| !self.later_strikes(it, ruin).is_empty());
        scene.notes.extend(has_thin.then_some(Phrase::new(
            "trajectory.thin-rule",
            "Thin lines show where it could strike once towers are lower.",
        )));
        scene.notes.extend(self.cannons.iter().any(|it| it.is_heavy).then_some(Phrase::new(
            "trajectory.heavy-rule",
            "A ×2 ball smashes the first two boxes on its arc.",
        )));
        scene.notes.extend(self.is_lesson().then_some(Phrase::new(
            "trajectory.example",
            "For example, smash a low box to drop a target onto another arc.",
        )));
        scene.paint("sky", "sky", Rect::new(0, 0, WIDTH, GROUND), Shape::Block, Tone::Sky);
        scene.paint("ground", "ground", Rect::new(0, GROUND, WIDTH, 16), Shape::Block, Tone::Green);
        for row in 1..=i32::from(MAX_HEIGHT) {
            let ends = [4, WIDTH - 4].map(|x| Point::new(x, GROUND - ROW * row));
            let line = Element::stroke(format_args!("level{row}"), "ruling", ends, 2);
            scene.add(line.tone(Tone::Metal).flag(Flag::Faint, true));
        }
        for (is_right, x) in [(false, 2), (true, WIDTH - 26)] {
            let tops =
                self.cannons.iter().filter(|it| it.is_right == is_right).map(|it| it.at(0).y);
            let top = tops.min().unwrap_or(GROUND - ROW);
            let fort = Rect::new(x, top, 24, GROUND - top);
            scene.paint(format_args!("fort{x}"), "fort", fort, Shape::Block, Tone::Metal);
        }
        self.sites().for_each(|tower| self.draw_tower(&mut scene, tower, fired));
        (0..self.cannons.len() as u8).for_each(|it| self.draw_cannon(&mut scene, it, ruin));
        scene
    }

    /// Each box keeps its id as it falls.
    fn draw_tower(&self, scene: &mut Scene, tower: usize, fired: &[u8]) {
        let (courses, mut ruin) = (self.courses(), self.ruin(&[]));
        let mut left = Vec::from_iter(self.towers[tower].iter().enumerate());
        for &cannon in fired {
            if ruin.shoot(&courses, cannon).at(tower).is_some() {
                left.remove(courses[usize::from(cannon)].rows[tower].into());
            }
        }
        let (x, height) = (EDGE + PITCH * (tower as i32 + 1) - HALF, left.len() as i32);
        let label =
            Phrase::new("trajectory.tower", "{tower}, {height} high, made of boxes {boxes}");
        let label = label.with("tower", self.tower_name(tower)).with("height", height);
        let label = label.with_list("boxes", left.iter().map(|it| it.0 + 1));
        let area = Rect::new(x, GROUND - ROW * height, 2 * HALF, ROW * height + 4);
        scene.add(
            Element::new(tower_id(tower), "panel", area, Shape::Frame, label).tone(Tone::Wood),
        );
        if ruin.is_won() {
            let flag = PENNANT.map(|(across, up)| Point::new(x + HALF + across, area.y - up));
            let flag = Element::fill(format_args!("flag{tower}"), "scenery", flag);
            scene.add(flag.tone(Tone::Gold));
        }
        for (row, (nth, &is_target)) in (1..).zip(left) {
            let id = format!("box{}-{}", tower + 1, nth + 1);
            let area = Rect::new(x, GROUND - ROW * row, 2 * HALF, ROW);
            let label = Phrase::new("trajectory.box", "a target in {tower}, at height {row}");
            let label =
                is_target.then(|| label.with("tower", self.tower_name(tower)).with("row", row));
            let tone = if is_target { Tone::Red } else { Tone::Wood };
            scene.add(Element::new(&id, "crate", area, Shape::Block, label).tone(tone));
            for plank in (0..3).filter(|_| !is_target) {
                let board = Rect::new(x + 5 + 12 * plank, area.y + 6, 12, ROW - 12);
                let board =
                    Element::part(&id, format_args!("plank{plank}"), "badge", board, Shape::Block);
                scene.add(board.tone(tone).flag(Flag::Faint, true));
            }
            for radius in [18, 6].into_iter().filter(|_| is_target) {
                let ring = Element::badge(format_args!("{id}-{radius}"), area.centre(), radius);
                scene.add(ring.tone(if radius > 6 { Tone::Paper } else { Tone::Red }).owner(&id));
            }
        }
    }

    /// How far it is to each box that a cannon cannot strike now, but might later.
    fn later_strikes(&self, nth: u8, ruin: Ruin) -> Vec<i32> {
        let (cannon, courses) = (self.cannons[usize::from(nth)], self.courses());
        let Course { rows, towers, .. } = cannon.course();
        let furthest = ruin.furthest(&courses, nth).filter(|_| ruin.fired >> nth & 1 == 0);
        let span =
            cannon.flight(ruin.aim(&courses, nth)) + 1..furthest.map_or(0, |it| cannon.reach(it));
        let met = towers.into_iter().filter(|&it| rows[it] < ruin.heights[it]);
        met.map(|it| cannon.reach(it) - HALF).filter(|it| span.contains(it)).collect()
    }

    fn draw_cannon(&self, scene: &mut Scene, nth: u8, ruin: Ruin) {
        let (cannon, id) = (self.cannons[usize::from(nth)], cannon_id(nth));
        let (at, is_loaded) = (cannon.at(0), ruin.fired >> nth & 1 == 0);
        let tone = if is_loaded { TONES[usize::from(nth)] } else { Tone::Muted };
        let hits = ruin.aim(&self.courses(), nth);
        if is_loaded {
            let end = cannon.flight(hits);
            scene.stroke(format_args!("arc{nth}"), "guide", cannon.arc(0, end), 5, tone);
            let mut from = end;
            for away in self.later_strikes(nth, ruin) {
                let arc = cannon.arc(from, away);
                scene.stroke(format_args!("beyond{nth}-{away}"), "guide", arc, 2, tone);
                let (dot, hollow) =
                    (Rect::around(cannon.at(away), 5), Shape::Ring { thickness: 2 });
                scene.paint(format_args!("later{nth}-{away}"), "guide", dot, hollow, tone);
                from = away;
            }
            for tower in (0..TOWERS).filter(|&it| hits.at(it).is_some()) {
                let tip = cannon.at(cannon.reach(tower) - HALF);
                scene.disc(format_args!("tip{nth}-{tower}"), "badge", tip, 6, tone);
            }
            scene.disc(format_args!("ball{nth}"), "badge", at, 9, Tone::Ink);
        }
        let (across, down) = (cannon.at(36).x - at.x, cannon.at(36).y - at.y);
        let length = (across * across + down * down).isqrt();
        let barrel = BARREL.map(|(along, side)| {
            let [x, y] = [along * across - side * down, along * down + side * across];
            at.offset(x / length, y / length)
        });
        let barrel = Element::fill(format_args!("{id}-barrel"), "barrel", barrel);
        scene.add(barrel.tone(tone).owner(&id));
        let label = match is_loaded {
            true => Phrase::new(
                "trajectory.cannon",
                "cannon {name}, at height {row}, firing {power} deep from beside {tower}, whose arc crosses the towers from the left at heights {rows}, with lift {lift} and fall {fall}",
            ),
            false => Phrase::new("trajectory.cannon.spent", "cannon {name}, spent"),
        };
        let course = cannon.course();
        let nearest = self.sites().min_by_key(|&it| cannon.reach(it));
        let label = (label.with("name", letter(nth)).with("row", cannon.row + 1))
            .with("power", course.power)
            .with("lift", cannon.lift)
            .with("fall", cannon.fall)
            .with("tower", self.tower_name(nearest.unwrap_or(0)))
            .with_list("rows", self.sites().map(|it| course.rows[it] + 1));
        let action = if is_loaded { Action::Shoot } else { Action::Reload };
        let wheel = Element::disc(&id, "cannon", at, 22, label);
        let name = format!("{}{}", letter(nth), if cannon.is_heavy { "×2" } else { "" });
        scene.add(wheel.glyph(name).tone(tone).offer(action(Letter(nth))));
    }

    /// The flight of a cannon's ball, after those that have been `fired`.
    pub(super) fn fire(&self, fired: &[u8], nth: u8) -> Outcome {
        let (cannon, mut ruin) = (self.cannons[usize::from(nth)], self.ruin(fired));
        let hits = ruin.shoot(&self.courses(), nth);
        let is_lost = fired.len() + 1 == self.cannons.len() && !ruin.is_won();
        // A beginner is told of a dead end at once.
        let is_spoilt = self.is_lesson() && !Search::new(&self.courses()).can_win(ruin);
        let remark = match hits.0 {
            _ if is_lost => Phrase::new(
                "trajectory.lost",
                "No balls are left. Press a cannon to go back to before its shot.",
            ),
            _ if is_spoilt => Phrase::new(
                "trajectory.spoilt",
                "The balls that are left cannot smash every target. Press a spent cannon to go back.",
            ),
            0 => Phrase::new("trajectory.over", "The ball flies over everything."),
            _ => Phrase::new("trajectory.smash", "The ball smashes {boxes}.")
                .with_list("boxes", self.boxes(hits)),
        };
        let path = cannon.arc(0, cannon.flight(hits));
        Outcome::remark(remark).with(Effect::Motion { element: format!("ball{nth}"), path })
    }
}
