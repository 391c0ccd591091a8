//! The cups, with every throw in its cup's colour: bold if it is chosen, and faint once it is ruled out.

use std::cmp::Reverse;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Element, Flag, Gesture, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::hints::naming;
use super::relay::{FIELD, Relay, comes_within, smooth_arc};
use super::{Action, TITLE};
use crate::cover::{Set, members, set_of};

const CUP_RADIUS: i32 = 22;
const HOOP_RADIUS: i32 = 18;
/// Arcs that come this near to each other should differ in colour.
const NEAR: i32 = 14;
const COLOURING_ROUNDS: usize = 4;
const TONES: [Tone; 5] = [Tone::Metal, Tone::Blue, Tone::Wood, Tone::Violet, Tone::Green];
/// Outlines about their middles, as they stand upright.
const BARREL: [(i32, i32); 10] = [
    (-15, -23),
    (15, -23),
    (19, -12),
    (21, 0),
    (19, 12),
    (15, 23),
    (-15, 23),
    (-19, 12),
    (-21, 0),
    (-19, -12),
];
const MOUTH: [(i32, i32); 4] = [(-13, -27), (13, -27), (15, -21), (-15, -21)];
/// The iron band round a barrel's top, and mirrored round its foot.
const BAND: [(i32, i32); 4] = [(-17, -17), (17, -17), (18, -14), (-18, -14)];
const CANNON: [(i32, i32); 8] =
    [(-10, -50), (10, -50), (10, -44), (8, -44), (14, 8), (-14, 8), (-8, -44), (-10, -44)];
const PENNANT: [(i32, i32); 5] = [(-16, -17), (26, -17), (19, -2), (26, 13), (-16, 13)];

pub fn arc_id(throw: usize) -> String {
    format!("arc{throw}")
}

pub fn hoop_id(hoop: usize) -> String {
    format!("hoop{}", hoop + 1)
}

pub fn place_id(place: u8) -> String {
    format!("cup{}", letter(place))
}

impl Relay {
    /// By place. Each cup takes the colour that fewest arcs near its own have, and then the one whose
    /// nearest holder is farthest away.
    fn tones(&self) -> Vec<Tone> {
        let paths =
            Vec::from_iter(self.throws.iter().map(|&it| (usize::from(it[0]), self.path(it))));
        let mut meetings = vec![vec![0; self.places.len()]; self.places.len()];
        for (nth, (one, path)) in paths.iter().enumerate() {
            let bounds = Rect::holding(path).inset(-NEAR);
            for (other, crossing) in &paths[..nth] {
                let mut near =
                    crossing.iter().filter(|&&it| bounds.has(it) && comes_within(path, NEAR, it));
                // At a cup, they only crowd.
                let weight = near.clone().next().map_or(0, |_| 1)
                    + 9 * i32::from(
                        near.any(|&it| !comes_within(&self.places, 2 * CUP_RADIUS, it)),
                    );
                let ways = [[*one, *other], [*other, *one]].map(|it| it.map(|it| it as u8));
                let weight = weight + i32::from(ways.iter().any(|it| self.throws.contains(it)));
                meetings[*one][*other] += weight;
                meetings[*other][*one] += weight;
            }
        }
        let mut tones = vec![Tone::Ink; self.places.len()];
        for cup in (0..COLOURING_ROUNDS).flat_map(|_| 1..self.flag().into()) {
            let here: Point = self.places[cup];
            let gap = |it: usize| {
                (self.places[it].x - here.x).pow(2) + (self.places[it].y - here.y).pow(2)
            };
            let room = |tone: &Tone| {
                let holders = (1..tones.len()).filter(|&it| it != cup && tones[it] == *tone);
                let met: i32 = holders.clone().map(|it| meetings[cup][it]).sum();
                (-met, holders.map(gap).min().unwrap_or(i32::MAX))
            };
            tones[cup] = TONES.into_iter().max_by_key(room).unwrap_or(Tone::Ink);
        }
        tones
    }

    pub(super) fn scene(&self, chosen: Set) -> Scene {
        let goal = Phrase::new(
            "trajectory.relay.goal",
            "Send the ball from cannon A to the flag, by way of every barrel and hoop.",
        );
        let mut scene = Scene::new(TITLE, goal);
        scene.gesture = Gesture::Cycle;
        scene.notes.push(Phrase::new(
            "trajectory.relay.rule",
            "Each barrel catches the ball once, and shoots it on. Press one to aim it along each of its arrows in turn.",
        ));
        scene.notes.extend((self.places.len() <= 5).then_some(Phrase::new(
            "trajectory.example",
            "For example, a hoop on just one arc needs that arc.",
        )));
        scene.paint("sky", "sky", FIELD, Shape::Block, Tone::Sky);
        let ground = Rect::new(0, FIELD.bottom() - 10, FIELD.width, 18);
        scene.paint("ground", "ground", ground, Shape::Block, Tone::Green);

        let spent =
            members(chosen).fold(0, |all, it| all | self.clashes(self.throws[it])) & !chosen;
        let (passers, tones) = (self.passers(), self.tones());
        let mut order: Vec<usize> = (0..self.throws.len()).collect();
        order.sort_by_key(|&it| (chosen >> it & 1, !spent >> it & 1, Reverse(self.throws[it])));
        for throw in order {
            let tone = tones[usize::from(self.throws[throw][0])];
            self.draw_throw(&mut scene, throw, tone, [chosen, spent], &passers);
        }
        for (hoop, (&centre, passers)) in self.hoops.iter().zip(passers).enumerate() {
            let (is_passed, is_lost) = (passers & chosen != 0, passers & !spent == 0);
            let label = Phrase::new("trajectory.hoop", "hoop {hoop}, {across} across and {up} up");
            let (area, label) =
                (Rect::around(centre, HOOP_RADIUS), located(label, centre).with("hoop", hoop + 1));
            let ring =
                Element::new(hoop_id(hoop), "target", area, Shape::Ring { thickness: 6 }, label);
            let ring = ring.tone(if is_passed { Tone::Green } else { Tone::Gold });
            scene.add(ring.flag(Flag::Done, is_passed).flag(Flag::Wrong, is_lost));
        }
        scene.paint("ball", "ball", Rect::around(self.places[0], 8), Shape::Disc, Tone::Red);
        (0..).zip(tones).for_each(|(place, tone)| self.draw_place(&mut scene, place, tone, chosen));
        scene.actions.push("fire".into());
        scene
    }

    fn draw_throw(
        &self,
        scene: &mut Scene,
        at: usize,
        tone: Tone,
        [chosen, spent]: [Set; 2],
        passers: &[Set],
    ) {
        let throw = self.throws[at];
        let is_wrong = || self.clashes(throw) & chosen != 1 << at || self.loops(chosen, at);
        let (thickness, tone, label) = if chosen >> at & 1 == 1 {
            let words = Phrase::new("trajectory.throw.chosen", "the chosen {arc}");
            (7, if is_wrong() { Tone::Red } else { tone }, words)
        } else if spent >> at & 1 == 1 {
            (2, Tone::Muted, Phrase::new("trajectory.throw.spent", "a ruled out {arc}"))
        } else {
            (3, tone, Phrase::new("trajectory.throw.open", "an open {arc}"))
        };
        let hoops = set_of(passers, |it| it >> at & 1 == 1);
        let arc = match hoops {
            0 => Phrase::new("trajectory.arc", "arc from {from} to {to}"),
            _ => Phrase::new(
                "trajectory.arc.hoops",
                "arc from {from} to {to}, through {hoops:hoop|hoops} {hoops}",
            )
            .with_list("hoops", members(hoops).map(|it| it + 1)),
        };
        let [from, to] = throw.map(|it| self.places[usize::from(it)]);
        let (mut path, is_spent) = (smooth_arc(from, to), spent >> at & 1 == 1);
        // While an arc is open both ways, each end has the colour of its own barrel.
        let back = set_of(&self.throws, |it| *it == [throw[1], throw[0]]);
        if back & !spent != 0 && (chosen | spent) >> at & 1 == 0 && throw[0] < throw[1] {
            path.truncate(path.len() / 2 + 1);
        }
        let head = arrowhead(&self.path(throw), 5 + thickness).filter(|_| !is_spent);
        let line = Element::line(
            arc_id(at),
            "guide",
            path,
            thickness,
            label.with("arc", naming(arc, throw)),
        );
        scene.add(line.tone(tone).flag(Flag::Faint, is_spent));
        if let Some(head) = head {
            scene.stroke(format_args!("head{at}"), "ruling", head, thickness.midpoint(5), tone);
        }
    }

    fn draw_place(&self, scene: &mut Scene, place: u8, tone: Tone, chosen: Set) {
        let (at, id) = (self.places[usize::from(place)], place_id(place));
        let own: Vec<usize> = members(set_of(&self.throws, |it| it[0] == place)).collect();
        let mut round: Vec<Action> = own.iter().map(|&it| self.throws[it].into()).collect();
        round.insert(0, Action::Rest(Letter(place)));
        let now = own.iter().position(|it| chosen >> it & 1 == 1);
        round.rotate_left(now.map_or(0, |it| it + 1));

        let path = now.map(|it| self.path(self.throws[own[it]])).unwrap_or_default();
        let aim =
            path.into_iter().find(|it| !it.is_within(CUP_RADIUS + 8, at)).map(|it| bearing(at, it));
        let mut draw = |role, outline: &[(i32, i32)], turns: f64, tone| {
            let (sine, cosine) = libm::sincos(turns * std::f64::consts::TAU);
            let turned = outline.iter().map(|&(x, y)| {
                let (x, y) = (f64::from(x), f64::from(y));
                let [x, y] =
                    [x * cosine - y * sine, x * sine + y * cosine].map(|it| libm::round(it) as i32);
                Point::new((at.x + x).max(0), (at.y + y).max(0))
            });
            let part =
                Element::polygon(format_args!("{id}-{role}"), role, turned.collect(), ORNAMENT);
            scene.add(part.tone(tone).owner(&id));
        };
        let (label, shape, tone) = if place == 0 {
            draw("cannon", &CANNON, aim.unwrap_or(0.23), Tone::Ink);
            let label = Phrase::new(
                "trajectory.place.cannon",
                "cannon {name}, {across} across and {up} up",
            );
            (label, Shape::Disc, Tone::Wood)
        } else if place == self.flag() {
            draw("pole", &[(-19, -20), (-16, -20), (-16, 28), (-19, 28)], 0.0, Tone::Ink);
            draw("pennant", &PENNANT, 0.0, Tone::Gold);
            let label =
                Phrase::new("trajectory.place.flag", "flag {name}, {across} across and {up} up");
            (label, Shape::None, Tone::Gold)
        } else {
            let turns = aim.unwrap_or(0.0);
            draw("barrel", &BARREL, turns, tone);
            draw("neck", &BAND, turns, tone);
            draw("foot", &BAND, turns + 0.5, tone);
            aim.into_iter().for_each(|turns| draw("mouth", &MOUTH, turns, Tone::Ink));
            let label =
                Phrase::new("trajectory.place.cup", "barrel {name}, {across} across and {up} up");
            (label, Shape::None, tone)
        };
        let label = located(label, at).with("name", letter(place));
        let cup = Element::new(id, "cup", Rect::around(at, CUP_RADIUS), shape, label);
        scene.add(
            cup.glyph(letter(place))
                .tone(tone)
                .offer_all(round[1..].iter().filter(|_| own.len() > 1)),
        );
    }
}

/// The turns of a circle, clockwise from straight up, at which one point sees another.
fn bearing(from: Point, to: Point) -> f64 {
    libm::atan2((to.x - from.x).into(), (from.y - to.y).into()) / std::f64::consts::TAU
}

/// A chevron on an arc, just after the barrel that it leaves.
fn arrowhead(path: &[Point], size: i32) -> Option<[Point; 3]> {
    let &start = path.first()?;
    let clear = path.iter().position(|it| !it.is_within(2 * CUP_RADIUS, start))?;
    let (tip, behind) = (path[clear], path[clear.saturating_sub(2)]);
    let turns = bearing(tip, behind);
    Some([tip.polar(size + 3, turns - 0.07), tip, tip.polar(size + 3, turns + 0.07)])
}

fn located(words: Phrase, at: Point) -> Phrase {
    words.with("across", at.x).with("up", FIELD.bottom() - at.y)
}
