//! The shafts from the side, over the pit.

use std::cmp::Ordering::{Equal, Greater, Less};

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::{Moves, WALKER};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{
    Arrows, Element, Flag, Gesture, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{BACK, FORWARD};
use super::{Action, Drive, Jet, Lift, Platforms, Rider};

const SHAFT: i32 = 76;
/// A shaft needs less room where no jet stands beside its rail.
const NARROW_SHAFT: i32 = 56;
/// How far into its shaft a lift runs. Jets stand to its right.
const RAIL: i32 = 24;
/// The height that the levels share, as far as each can be stretched.
const TOWER: i32 = 440;
/// The room above the highest level, for balloons and pulleys.
const HEADROOM: i32 = 44;
const FLAME: Icon = Icon {
    name: "flame",
    path: "M12 22c-8 0-9-8-4-13c0 2 1 3 2 3c0-4 1-8 4-10c0 5 6 8 6 13c0 4-3 7-8 7",
};

const FLAG: Icon = Icon { name: "exit", path: "M6 22V3h13l-3.5 4.5L19 12H6" };
const GEM: Icon =
    Icon { name: "gem", path: "M7 4h10l5 6l-10 12L2 10zM2 10h20M9 4l-1 6l4 12l4-12l-1-6" };
const ROPE_TONES: [Tone; 3] = [Tone::Gold, Tone::Violet, Tone::Blue];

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
            true => Phrase::new(
                "platforms.goal.gems",
                "Take every gem to the flag, in the fewest waits and jumps.",
            ),
            false => Phrase::new("platforms.goal", "Reach the flag in the fewest waits and jumps."),
        };
        let mut scene = Scene::new(Phrase::new("platforms.title", "Platforms"), goal);
        scene.notes.extend(self.rules());

        let pit = Rect::new(30, self.pit_top(), self.shaft_width() * self.lifts.len() as i32, 24);
        for (level, y) in
            (1..=self.levels()).map(|level| (level, self.cell(0, level - 1).bottom() - 8))
        {
            let ends = [pit.x, pit.right()].map(|x| Point::new(x, y));
            scene.stroke(format_args!("line{level}"), "guide", ends, 2, Tone::Sky);
            scene.add(Element::ruler(format!("level{level}"), Rect::new(0, y - 8, 20, 16), level));
        }
        scene.paint("pit", "pit", pit, Shape::Block, Tone::Muted);
        for (at, lift) in self.shafts(rider).zip(self.lifts) {
            self.draw_shaft(&mut scene, at, lift);
            scene.extend(
                lift.jet.into_iter().flat_map(|it| jet(it, at, self.cell(at.lift, it.level))),
            );
        }
        for (shaft, level) in
            self.gems_left(rider).filter_map(|it| Some((it, self.lift(rider.on(it)).gem?)))
        {
            let label = Phrase::new("platforms.gem-at", "a gem at level {level} of shaft {lift}");
            let label = label.with("level", level + 1).with("lift", shaft + 1);
            let gem = Element::new(
                format_args!("gem{}", shaft + 1),
                "gem",
                self.standing(shaft, level),
                Shape::Disc,
                label,
            );
            scene.add(gem.icon(GEM).glyph('◆').tone(Tone::Green));
        }
        let landings = [BACK, FORWARD].into_iter().filter_map(|jump| self.after(&rider, jump));
        scene.extend(landings.map(|to| self.leap(rider, to)));
        let label = Phrase::new("platforms.rider", "you, on platform {lift}");
        let (area, label) = (self.figure(rider), label.with("lift", rider.lift + 1));
        let player = Element::new("rider", "player", area, Shape::Disc, label);
        scene.add(player.icon(WALKER).tone(Tone::Blue).offer(Action::Wait));
        scene.actions.push(Action::Wait.to_string().into());
        let [left, right] = [BACK, FORWARD].map(|it| Some(it.to_string()));
        let arrows = Box::new(Arrows { left, right, ..Arrows::default() });
        scene.gesture = Gesture::Move { arrows, walks: false };
        for jump in [BACK, FORWARD] {
            let Some(id) = self.aim(rider, jump).map(|to| lift_id(to.lift)) else { continue };
            let deck = scene.elements.iter_mut().filter(|it| it.id == id);
            deck.for_each(|it| it.actions.push(jump.to_string().into()));
        }
        scene
    }
}

impl Platforms {
    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let has = |is_kind: fn(&Lift) -> bool| self.lifts.iter().any(is_kind);
        let rules = [
            (
                true,
                Phrase::new(
                    "platforms.jump-rule",
                    "You can jump straight across, or one level down.",
                ),
            ),
            (
                has(|it| matches!(it.drive, Drive::Rope(_))),
                Phrase::new(
                    "platforms.rope-rule",
                    "Wait on a roped platform: it sinks, and its twin rises.",
                ),
            ),
            (
                has(|it| it.drive == Drive::Balloon),
                Phrase::new(
                    "platforms.balloon-rule",
                    "Balloons rise as you wait, and drop when you leave.",
                ),
            ),
            (
                has(|it| it.drive == Drive::Motor && it.travel > 0),
                Phrase::new(
                    "platforms.motor-rule",
                    "An arrowed platform moves every turn, even as you jump.",
                ),
            ),
            (
                has(|it| it.jet.is_some()),
                Phrase::new(
                    "platforms.jet-rule",
                    "A jet marked 1/3 fires in 1 turn, and then every 3.",
                ),
            ),
            (
                self.lifts.len() <= 5 && !has(|it| it.gem.is_some()),
                Phrase::new("platforms.example", "To board a higher platform, rise first."),
            ),
        ];
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule)
    }

    /// The same moment, seen from each lift.
    fn shafts(&self, rider: Rider) -> impl Iterator<Item = Rider> {
        (0..self.lifts.len() as u8).map(move |lift| rider.on(lift))
    }

    fn levels(&self) -> u8 {
        let top = |it: &Lift| [Some(it.lowest + it.travel), it.gem, it.jet.map(|jet| jet.level)];
        self.lifts.iter().flat_map(top).flatten().fold(0, u8::max) + 1
    }

    fn shaft_width(&self) -> i32 {
        if self.lifts.iter().any(|it| it.jet.is_some()) { SHAFT } else { NARROW_SHAFT }
    }

    fn storey(&self) -> i32 {
        (TOWER / i32::from(self.levels())).clamp(72, 12 * self.lifts.len().max(6) as i32)
    }

    fn pit_top(&self) -> i32 {
        HEADROOM + self.storey() * i32::from(self.levels()) + 10
    }

    /// One level of one shaft: the room for a rider, with the deck below it.
    fn cell(&self, lift: u8, level: u8) -> Rect {
        let y = HEADROOM + self.storey() * i32::from(self.levels() - 1 - level);
        Rect::new(30 + self.shaft_width() * i32::from(lift), y, self.shaft_width(), self.storey())
    }

    /// The room for a rider or a gem.
    fn standing(&self, lift: u8, level: u8) -> Rect {
        let cell = self.cell(lift, level);
        Rect::new(cell.x + RAIL - 17, cell.bottom() - 50, 34, 34)
    }

    pub(super) fn deck(&self, at: Rider) -> Rect {
        let cell = self.cell(at.lift, self.level(at));
        Rect::new(cell.x + RAIL - 22, cell.bottom() - 16, 44, 16)
    }

    pub(super) fn figure(&self, at: Rider) -> Rect {
        self.standing(at.lift, self.level(at))
    }

    /// The arc of a jump that is safe. One that drops ends at the near edge, clear of any gem above.
    fn leap(&self, from: Rider, to: Rider) -> Element {
        let (start, end) = (self.figure(from).centre(), self.figure(to).centre());
        let point = |tenths: i32| {
            let short = if end.y > start.y { 20 * (end.x - start.x).signum() } else { 0 };
            let (across, down) = (end.x - short - start.x, end.y + 12 - start.y);
            let lift = tenths * (10 - tenths);
            Point::new(
                start.x + across * tenths / 10,
                start.y + down * tenths * tenths / 100 - lift,
            )
        };
        let label = Phrase::new("platforms.leap", "a safe jump to platform {lift}");
        let (id, points) = (format!("leap{}", to.lift + 1), (0..=10).map(point).collect());
        let arc = Element::line(id, "guide", points, 5, label.with("lift", to.lift + 1));
        arc.tone(Tone::Green).flag(Flag::Faint, true)
    }

    fn draw_shaft(&self, scene: &mut Scene, at: Rider, lift: Lift) {
        let (number, level, x) = (at.lift + 1, self.level(at), self.cell(at.lift, 0).x + RAIL);
        let [low, high] = [lift.lowest, lift.lowest + lift.travel];
        let label = Phrase::new("platforms.rail", "rail {lift}, from level {low} to {high}");
        let label = label.with("lift", number).with("low", low + 1).with("high", high + 1);
        let ends =
            [low, high].map(|end| Point::new(x, self.cell(at.lift, end).bottom() - 8)).into();
        let label = (low < high).then_some(label);
        scene.add(Element::line(format!("rail{number}"), "rail", ends, 2, label).tone(Tone::Metal));
        for stop in (low..=high).filter(|_| low < high) {
            let y = self.cell(at.lift, stop).bottom() - 8;
            let ends = [x - 7, x + 7].map(|x| Point::new(x, y));
            scene.stroke(format_args!("stop{number}-{stop}"), "ruling", ends, 2, Tone::Metal);
        }
        if lift.drive == Drive::Balloon {
            draw_balloon(scene, at.lift, self.deck(at));
        }
        let plate = Rect::new(x - 15, self.pit_top() + 3, 30, 18);
        scene.add(Element::ruler(shaft_id(at.lift), plate, number));

        let deck = self.deck(at);
        let (sign, tone, label) = match (lift.drive, lift.level(at.turn + 1).cmp(&level)) {
            (Drive::Rope(twin), _) => {
                let pair = self.draw_rope(scene, at, twin);
                let label = Phrase::new(
                    "platforms.roped",
                    "platform {lift}, at level {level} and roped to platform {twin}",
                );
                (letter(pair), ROPE_TONES[pair % ROPE_TONES.len()], label.with("twin", twin + 1))
            }
            (Drive::Balloon, _) => (
                ' ',
                Tone::Red,
                Phrase::new(
                    "platforms.balloon",
                    "platform {lift}, at level {level} under a balloon",
                ),
            ),
            (_, Greater) => (
                '▲',
                Tone::Metal,
                Phrase::new("platforms.rising", "platform {lift}, at level {level} and rising"),
            ),
            (_, Less) => (
                '▼',
                Tone::Metal,
                Phrase::new("platforms.sinking", "platform {lift}, at level {level} and sinking"),
            ),
            (_, Equal) => {
                let pillar = Rect { height: self.pit_top() - deck.y, ..deck };
                scene.paint(
                    format_args!("pillar{number}"),
                    "pillar",
                    pillar,
                    Shape::Block,
                    Tone::Wood,
                );
                (
                    ' ',
                    Tone::Green,
                    Phrase::new("platforms.ledge", "platform {lift}, fixed at level {level}"),
                )
            }
        };
        let label = label.with("lift", number).with("level", level + 1);
        scene.add(
            Element::new(lift_id(at.lift), "lift", deck, Shape::Block, label)
                .glyph(sign)
                .tone(tone),
        );
        if usize::from(number) == self.lifts.len() {
            let label =
                Phrase::new("platforms.flag", "the flag, on platform {lift}").with("lift", number);
            let flag = Element::new("flag", "exit", self.figure(at), Shape::None, label);
            scene.add(flag.icon(FLAG).glyph('⚑').tone(Tone::Green));
        }
    }

    /// Draws a lift's half of its rope, and gives the rope's number from the left.
    fn draw_rope(&self, scene: &mut Scene, at: Rider, twin: u8) -> usize {
        let starts_rope =
            |&(at, lift): &(u8, &Lift)| matches!(lift.drive, Drive::Rope(to) if at < to);
        let pair = (0..at.lift.min(twin)).zip(&self.lifts).filter(starts_rope).count();
        let (deck, tone) = (self.deck(at), ROPE_TONES[pair % ROPE_TONES.len()]);
        let pulley = Point::new(deck.x + 3, 10 + 18 * pair as i32);
        let halfway = pulley.x + self.shaft_width() * (i32::from(twin) - i32::from(at.lift)) / 2;
        let rope = [Point { y: deck.y, ..pulley }, pulley, Point { x: halfway, ..pulley }];
        scene.stroke(format_args!("rope{}", at.lift + 1), "rope", rope, 3, tone);
        scene.paint(
            format_args!("pulley{}", at.lift + 1),
            "pulley",
            Rect::around(pulley, 7),
            Shape::Disc,
            tone,
        );
        pair
    }
}

fn draw_balloon(scene: &mut Scene, lift: u8, deck: Rect) {
    let centre = Point::new(deck.centre().x, deck.y - 38);
    let strings = vec![Point::new(deck.x, deck.y), centre, Point::new(deck.right(), deck.y)];
    let parts = [
        Element::line(format_args!("strings{}", lift + 1), "rope", strings, 1, ORNAMENT),
        Element::new(
            format_args!("balloon{}", lift + 1),
            "balloon",
            Rect::around(centre, 18),
            Shape::Disc,
            ORNAMENT,
        ),
    ];
    scene.extend(parts.map(|part| part.tone(Tone::Red).owner(lift_id(lift))));
}

/// A jet's flame, and its timer.
fn jet(jet: Jet, Rider { lift, turn, .. }: Rider, cell: Rect) -> [Element; 2] {
    let (number, wait) = (lift + 1, jet.countdown(turn + 1) + 1);
    let label = Phrase::new(
        "platforms.jet",
        "a jet at level {level} of shaft {lift}, firing in {wait} and then every {period} turns",
    );
    let label = label.with("level", jet.level + 1).with("lift", number);
    let label = label.with("wait", wait).with("period", jet.period);
    let area = Rect::new(cell.x + 49, cell.bottom() - 20, 24, 24);
    let flame = Element::new(format_args!("jet{number}"), "jet", area, Shape::Disc, label);
    let tone = if jet.countdown(turn) == 0 { Tone::Red } else { Tone::Gold };
    let area = Rect { y: area.y - 14, height: 10, ..area };
    let timer = Element::new(format_args!("timer{number}"), "timer", area, Shape::None, ORNAMENT);
    let timer = timer.glyph(format_args!("{wait}/{}", jet.period)).tone(Tone::Red);
    [flame.icon(FLAME).glyph('♨').tone(tone), timer]
}
