//! The platforms from the side, with a ring at each place that the player can go to.

use std::cmp::Ordering::{Equal, Greater, Less};

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Ordinal;
use puzzlewright_kit::scene::{Arrows, Element, Gesture, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{BACK, FORWARD};
use super::scenery::{self, ROPE_TONES};
use super::{Action, Drive, Lift, Platforms, Rider};

/// The lifts in play. Levels are counted from 0 at the bottom.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The lifts, from the left.
    pub lifts: Vec<Lift>,
    /// By lift: its level now.
    pub levels: Vec<u8>,
    /// The player's lift, and the turn.
    pub rider: Rider,
}

pub fn lift_id(lift: u8) -> String {
    format!("lift{}", lift + 1)
}

pub fn shaft_id(lift: u8) -> String {
    format!("shaft{}", lift + 1)
}

impl View for Platforms {
    type Board = Board;

    fn board(&self, &rider: &Rider) -> Board {
        let levels = self.shafts(rider).map(|at| self.level(at)).collect();
        Board { lifts: self.lifts.to_vec(), levels, rider }
    }

    fn scene(&self, &rider: &Rider) -> Scene {
        let goal = match self.lifts.iter().any(|lift| lift.gem.is_some()) {
            true => Phrase::new("platforms.goal.gems", "Collect every gem, then reach the flag."),
            false => Phrase::new("platforms.goal", "Reach the flag."),
        };
        let mut scene = Scene::new(Phrase::new("platforms.title", "Platforms"), goal);
        self.add_notes(&mut scene);

        self.draw_backdrop(&mut scene);
        self.shafts(rider).for_each(|at| self.draw_shaft(&mut scene, at));
        for (shaft, level) in
            self.gems_left(rider).filter_map(|it| Some((it, self.lift(rider.on(it)).gem?)))
        {
            let label = Phrase::new("platforms.gem-at", "a gem at level {level} of column {lift}");
            let label = label.with("level", level + 1).with("lift", shaft + 1);
            scenery::gem(&mut scene, shaft, self.standing(shaft, level), label);
        }
        let label = Phrase::new("platforms.rider", "you, in column {lift}");
        scenery::climber(&mut scene, self.figure(rider), label.with("lift", rider.lift + 1));
        self.draw_crate(&mut scene, rider);
        self.offer_moves(&mut scene, rider);
        scene
    }
}

impl Platforms {
    fn add_notes(&self, scene: &mut Scene) {
        let has = |is_kind: fn(&Lift) -> bool| self.lifts.iter().any(is_kind);
        scene
            .notes
            .push(Phrase::new("platforms.jump-rule", "Hop sideways: same height, or one lower."));
        scene.notes.extend((self.cycle() == 1).then_some(Phrase::new(
            "platforms.ring-rule",
            "Press a ring to go there, hop by hop. Dashes are platform stops.",
        )));
        scene.notes.extend(has(|it| matches!(it.drive, Drive::Rope(_))).then_some(Phrase::new(
            "platforms.rope-rule",
            "Ride a roped platform down: its twin rises.",
        )));
        scene.notes.extend(self.crate_on.is_some().then_some(Phrase::new(
            "platforms.crate-rule",
            "Leave the crate on one, then board its twin to ride up.",
        )));
        scene.notes.extend(has(|it| it.drive == Drive::Balloon).then_some(Phrase::new(
            "platforms.balloon-rule",
            "Ride a balloon up; it drops when you leave.",
        )));
        scene.notes.extend((has(|it| it.drive == Drive::Motor && it.travel > 0)).then_some(
            Phrase::new(
                "platforms.motor-rule",
                "An arrowed platform moves every turn, even as you jump.",
            ),
        ));
        scene.notes.extend(has(|it| it.jet.is_some()).then_some(Phrase::new(
            "platforms.jet-rule",
            "A jet marked 1/3 fires in 1 turn, and then every 3.",
        )));
        scene.notes.extend((self.lifts.len() <= 5 && !has(|it| it.gem.is_some())).then_some(
            Phrase::new(
                "platforms.example",
                "For example, from level 3 you can land on level 3 or 2.",
            ),
        ));
    }

    /// The same moment, seen from each lift.
    fn shafts(&self, rider: Rider) -> impl Iterator<Item = Rider> {
        (0..self.lifts.len() as u8).map(move |lift| rider.on(lift))
    }

    /// Every other platform can be pressed, so that one which is out of reach can say why.
    fn offer_moves(&self, scene: &mut Scene, rider: Rider) {
        if self.cycle() > 1 {
            let [left, right] = [BACK, FORWARD].map(|it| Some(it.to_string()));
            let arrows = Box::new(Arrows { left, right, ..Arrows::default() });
            scene.gesture = Gesture::Move { arrows, walks: false };
            scene.actions.push(Action::Wait.to_string().into());
        }
        let options = Vec::from_iter(self.options(&rider));
        let runs =
            self.shafts(rider).filter_map(|to| match i32::from(to.lift) - i32::from(rider.lift) {
                0 => None,
                _ if self.cycle() == 1 => Some((Action::Go(Ordinal(to.lift)), to)),
                way => (way.abs() == 1).then_some((if way < 0 { BACK } else { FORWARD }, to)),
            });
        let rides = options.iter().copied().filter(|it| matches!(it.0, Action::Ride(_)));
        for (action, to) in runs.chain(rides) {
            let (is_open, level) = (options.iter().any(|it| it.0 == action), self.level(to));
            let label = match is_open {
                true => Phrase::new("platforms.spot", "column {lift} at level {level}, in reach"),
                false => Phrase::new("platforms.far", "column {lift}, out of reach"),
            };
            let (id, area) = (format!("spot{}-{}", to.lift + 1, level + 1), self.figure(to));
            if is_open {
                let has_gem = self.lift(to).gem == Some(level)
                    && self.gems_left(rider).any(|it| it == to.lift);
                let (centre, radius) =
                    if has_gem { (area.centre(), 22) } else { (scenery::ring_centre(area), 14) };
                scenery::ring(scene, &id, Rect::around(centre, radius));
            }
            if is_open && to.lift != rider.lift {
                let last = if to.lift < rider.lift { to.lift + 1 } else { to.lift - 1 };
                scenery::hop(scene, to.lift, [self.figure(rider.on(last)), area]);
            }
            let label = label.with("lift", to.lift + 1).with("level", level + 1);
            let area = self.spot(to, 8);
            scene.add(Element::new(id, "spot", area, Shape::None, label).offer(action));
        }
    }

    /// Where a press counts: a deck, and the room on it with some `headroom`.
    fn spot(&self, at: Rider, headroom: i32) -> Rect {
        let Rect { x, y, width, height } = self.standing(at.lift, self.level(at));
        Rect::new(x - 8, y - headroom, width + 16, height + headroom + 20)
    }

    /// It has a ring when it can be taken or dropped.
    fn draw_crate(&self, scene: &mut Scene, rider: Rider) {
        let (label, area) = match rider.crate_on {
            Some(lift) => {
                let label = Phrase::new("platforms.crate", "the crate, in column {lift}");
                let deck = self.deck(rider.on(lift));
                (label.with("lift", lift + 1), Rect::new(deck.x - 2, deck.y - 26, 26, 26))
            }
            None if self.is_carrying(rider) => {
                let room = self.figure(rider);
                let label = Phrase::new("platforms.carried", "the crate, which you carry");
                (label, Rect::new(room.x + 9, room.y - 28, 26, 26))
            }
            None => return,
        };
        scenery::wooden_crate(scene, area, label);
        let mut options = self.options(&rider).map(|it| it.0);
        if let Some(shift) = options.find(|it| matches!(it, Action::Take | Action::Drop)) {
            scenery::ring(scene, "handle", Rect::around(area.centre(), 22));
            let label = Phrase::new("platforms.handle", "the crate, in reach");
            let handle = Element::new("handle", "spot", self.spot(rider, 30), Shape::None, label);
            scene.add(handle.offer(shift));
            scene.actions.push(shift.to_string().into());
        }
    }

    fn draw_shaft(&self, scene: &mut Scene, at: Rider) {
        let (lift, number, level, deck) =
            (self.lift(at), at.lift + 1, self.level(at), self.deck(at));
        let [low, high] = [lift.lowest, lift.lowest + lift.travel];
        let (sign, tone, label) = match (lift.drive, lift.level(at.turn + 1).cmp(&level)) {
            (Drive::Rope(twin), _) => {
                let pair = self.draw_rope(scene, at, twin);
                let label = Phrase::new(
                    "platforms.roped",
                    "column {lift}, at level {level} and roped to column {twin}",
                );
                (letter(pair), ROPE_TONES[pair % ROPE_TONES.len()], label.with("twin", twin + 1))
            }
            (Drive::Balloon, _) => {
                self.draw_flight(scene, at, [low, high]);
                scenery::balloon(scene, at.lift, deck);
                let label = Phrase::new(
                    "platforms.balloon",
                    "column {lift}, at level {level} under a balloon",
                );
                (' ', Tone::Red, label)
            }
            (_, Greater) => {
                let label =
                    Phrase::new("platforms.rising", "column {lift}, at level {level} and rising");
                ('▲', Tone::Metal, label)
            }
            (_, Less) => {
                let label =
                    Phrase::new("platforms.sinking", "column {lift}, at level {level} and sinking");
                ('▼', Tone::Metal, label)
            }
            (_, Equal) => {
                self.draw_rock(scene, at);
                let label = Phrase::new("platforms.ledge", "column {lift}, fixed at level {level}");
                (' ', Tone::Green, label)
            }
        };
        let mut label = label.with("lift", number).with("level", level + 1);
        if low < high {
            let words =
                Phrase::new("platforms.rail", "{platform}, with stops from level {low} to {high}");
            label = words.with("platform", label).with("low", low + 1).with("high", high + 1);
        }
        let is_stop = |&it: &u8| lift.drive != Drive::Balloon || it == low || it == high;
        for stop in (low..=high).filter(is_stop).filter(|&it| it != level) {
            self.draw_stop(scene, at.lift, stop, tone);
        }
        let platform = Element::new(lift_id(at.lift), "lift", deck, Shape::Block, label);
        scene.add(platform.glyph(sign).tone(tone));
        if let Some(jet) = lift.jet {
            scene.extend(scenery::jet(jet, at, self.standing(at.lift, jet.level)));
        }
        if usize::from(number) == self.lifts.len() {
            let label = Phrase::new("platforms.flag", "the flag, in column {lift}");
            scenery::flag(scene, deck, label.with("lift", number));
        }
    }
}
