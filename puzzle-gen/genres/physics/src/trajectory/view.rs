//! The cups, with every throw in its cup's colour: bold if it is chosen, and faint once it is ruled out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{
    Element, Flag, Gesture, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};

use super::hints::naming;
use super::relay::{FIELD, Relay};
use super::{Action, TITLE};
use crate::cover::{Set, members, set_of};

const CUP_RADIUS: i32 = 22;
const HOOP_RADIUS: i32 = 16;
const COLOURING_ROUNDS: usize = 3;
const TONES: [Tone; 5] = [Tone::Ink, Tone::Blue, Tone::Wood, Tone::Violet, Tone::Green];
const FLAG: Icon = Icon { name: "exit", path: "M6 22V3h13l-3.5 4.5L19 12H6" };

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
    /// Each cup takes the colour whose nearest holder is farthest away.
    fn tone(&self, place: u8) -> Tone {
        let mut tones = vec![TONES[0]; self.places.len()];
        for cup in (0..COLOURING_ROUNDS).flat_map(|_| 1..self.places.len()) {
            let here = self.places[cup];
            let gap = |it: Point| (it.x - here.x).pow(2) + (it.y - here.y).pow(2);
            let room = |tone: &Tone| {
                let holders = (1..tones.len()).filter(|&it| it != cup && tones[it] == *tone);
                holders.map(|it| gap(self.places[it])).min().unwrap_or(i32::MAX)
            };
            tones[cup] = TONES[1..].iter().copied().max_by_key(room).unwrap_or(TONES[0]);
        }
        tones[usize::from(place)]
    }

    pub(super) fn scene(&self, chosen: Set) -> Scene {
        let goal = Phrase::new(
            "trajectory.relay.goal",
            "Send the ball from cannon A to the flag, by way of every cup and hoop.",
        );
        let mut scene = Scene::new(TITLE, goal);
        scene.gesture = Gesture::Cycle;
        scene.notes.push(Phrase::new(
            "trajectory.relay.rule",
            "Each cup throws once, along one of its arcs.",
        ));
        scene.notes.extend((self.places.len() <= 5).then_some(Phrase::new(
            "trajectory.example",
            "For example, a hoop on just one arc needs that arc.",
        )));
        scene.paint("sky", "sky", FIELD, Shape::Block, Tone::Paper);
        let ground = Rect::new(0, FIELD.bottom() - 10, FIELD.width, 18);
        scene.paint("ground", "ground", ground, Shape::Block, Tone::Green);

        let spent =
            members(chosen).fold(0, |all, it| all | self.clashes(self.throws[it])) & !chosen;
        let passers = self.passers();
        let mut order: Vec<usize> = (0..self.throws.len()).collect();
        order.sort_by_key(|it| (chosen >> it & 1, !spent >> it & 1));
        order.into_iter().for_each(|it| self.draw_throw(&mut scene, it, [chosen, spent], &passers));
        for (hoop, (&centre, passers)) in self.hoops.iter().zip(passers).enumerate() {
            let (is_passed, is_lost) = (passers & chosen != 0, passers & !spent == 0);
            let label = Phrase::new("trajectory.hoop", "hoop {hoop}, {across} across and {up} up");
            let (area, label) =
                (Rect::around(centre, HOOP_RADIUS), located(label, centre).with("hoop", hoop + 1));
            scene.paint(
                format_args!("hole{hoop}"),
                "hole",
                area.inset(3),
                Shape::Disc,
                Tone::Paper,
            );
            let ring =
                Element::new(hoop_id(hoop), "target", area, Shape::Ring { thickness: 5 }, label);
            let ring = ring.glyph(hoop + 1).tone(if is_passed { Tone::Green } else { Tone::Gold });
            scene.add(ring.flag(Flag::Done, is_passed).flag(Flag::Wrong, is_lost));
        }
        scene.paint("ball", "ball", Rect::around(self.places[0], 8), Shape::Disc, Tone::Red);
        (0..=self.flag()).for_each(|place| self.draw_place(&mut scene, place, chosen));
        scene.actions.push("fire".into());
        scene
    }

    fn draw_throw(&self, scene: &mut Scene, at: usize, [chosen, spent]: [Set; 2], passers: &[Set]) {
        let throw @ [from, _] = self.throws[at];
        let is_wrong = || self.clashes(throw) & chosen != 1 << at || self.loops(chosen, at);
        let (thickness, tone, label) = if chosen >> at & 1 == 1 {
            let words = Phrase::new("trajectory.throw.chosen", "the chosen {arc}");
            (7, if is_wrong() { Tone::Red } else { self.tone(from) }, words)
        } else if spent >> at & 1 == 1 {
            (2, Tone::Muted, Phrase::new("trajectory.throw.spent", "a ruled out {arc}"))
        } else {
            (2, self.tone(from), Phrase::new("trajectory.throw.open", "an open {arc}"))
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
        let (path, is_spent) = (self.path(throw), spent >> at & 1 == 1);
        let head = arrowhead(&path, 5 + thickness).filter(|_| !is_spent);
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

    fn draw_place(&self, scene: &mut Scene, place: u8, chosen: Set) {
        let (at, id) = (self.places[usize::from(place)], place_id(place));
        let own: Vec<usize> = members(set_of(&self.throws, |it| it[0] == place)).collect();
        let mut round: Vec<Action> = own.iter().map(|&it| self.throws[it].into()).collect();
        round.insert(0, Action::Rest(Letter(place)));
        let now = own.iter().position(|it| chosen >> it & 1 == 1);
        round.rotate_left(now.map_or(0, |it| it + 1));

        let label = if place == 0 {
            let path = now.map(|it| self.path(self.throws[own[it]])).unwrap_or_default();
            let muzzle = path.into_iter().find(|it| !it.is_within(CUP_RADIUS + 4, at));
            let barrel = vec![at, muzzle.unwrap_or(at.polar(CUP_RADIUS + 4, 0.12))];
            scene.add(
                Element::line("barrel", "cannon", barrel, 16, ORNAMENT).tone(Tone::Ink).owner(&id),
            );
            Phrase::new("trajectory.place.cannon", "cannon {name}, {across} across and {up} up")
        } else if place == self.flag() {
            Phrase::new("trajectory.place.flag", "flag {name}, {across} across and {up} up")
        } else {
            Phrase::new("trajectory.place.cup", "cup {name}, {across} across and {up} up")
        };
        let label = located(label, at).with("name", letter(place));
        let disc = Element::new(id, "cup", Rect::around(at, CUP_RADIUS), Shape::Disc, label)
            .glyph(letter(place));
        scene.add(match place == self.flag() {
            true => Element { shape: Shape::Tile, ..disc }
                .icon(FLAG)
                .text(Phrase::own(&letter(place).to_string()))
                .glyph("")
                .tone(Tone::Gold),
            false => disc
                .tone(if place == 0 { Tone::Metal } else { self.tone(place) })
                .offer_all(&round[1..]),
        });
    }
}

/// A chevron on an arc, just before the cup that it lands in.
fn arrowhead(path: &[Point], size: i32) -> Option<[Point; 3]> {
    let &end = path.last()?;
    let mut back = path.iter().rev().filter(|it| !it.is_within(CUP_RADIUS + 5, end));
    let (&tip, &behind) = (back.next()?, back.nth(1)?);
    let turns =
        libm::atan2((behind.x - tip.x).into(), (tip.y - behind.y).into()) / std::f64::consts::TAU;
    Some([tip.polar(size + 4, turns - 0.08), tip, tip.polar(size + 4, turns + 0.08)])
}

fn located(words: Phrase, at: Point) -> Phrase {
    words.with("across", at.x).with("up", FIELD.bottom() - at.y)
}
