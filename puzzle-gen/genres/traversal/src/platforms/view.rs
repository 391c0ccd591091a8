//! The shafts from the side, over the pit.

use std::cmp::Ordering::{Equal, Greater, Less};

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::{Moves, WALKER};
use puzzlewright_kit::scene::{
    Arrows, Element, Gesture, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{BACK, FORWARD};
use super::{Action, Jet, LEVELS, Lift, Platforms, Rider};

const SHAFT: i32 = 76;
/// How far into its shaft a lift runs. Jets stand to its right.
const RAIL: i32 = 24;
const STOREY: i32 = 50;
const PIT_TOP: i32 = STOREY * LEVELS as i32 + 10;
const FLAME: Icon = Icon {
    name: "flame",
    path: "M12 22c-8 0-9-8-4-13c0 2 1 3 2 3c0-4 1-8 4-10c0 5 6 8 6 13c0 4-3 7-8 7",
};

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

/// One level of one shaft: the room for a rider, with the deck below it.
fn cell(lift: u8, level: u8) -> Rect {
    Rect::new(30 + SHAFT * i32::from(lift), STOREY * i32::from(LEVELS - 1 - level), SHAFT, STOREY)
}

impl View for Platforms {
    type Board = Board;

    fn board(&self, &rider: &Rider) -> Board {
        let levels = self.lifts.iter().map(|lift| lift.level(rider.turn)).collect();
        Board { lifts: self.lifts.to_vec(), levels, rider }
    }

    fn scene(&self, &rider: &Rider) -> Scene {
        let goal =
            Phrase::new("platforms.goal", "Reach the green ledge in as few turns as you can.");
        let mut scene = Scene::new(Phrase::new("platforms.title", "Moving platforms"), goal);
        scene.notes.push(Phrase::new("platforms.rule", "Each turn, every lift moves one level the way its arrow points, and turns back at the end of its rail."));
        scene.notes.push(Phrase::new("platforms.jump-rule", "A jump takes a turn. You land if the next lift is then at the level that you left, or one below."));
        if self.lifts.iter().any(|lift| lift.jet.is_some()) {
            scene.notes.push(Phrase::new("platforms.jet-rule", "A jet marked 1/3 fires in 1 turn, and then every 3. Do not be at its level when it does."));
        }
        let pit = Rect::new(30, PIT_TOP, SHAFT * self.lifts.len() as i32, 24);
        for (level, y) in (1..=LEVELS).map(|level| (level, cell(0, level - 1).bottom() - 8)) {
            let ends = [pit.x, pit.right()].map(|x| Point::new(x, y));
            scene.stroke(format_args!("line{level}"), "guide", ends, 2, Tone::Sky);
            scene.add(Element::ruler(format!("level{level}"), Rect::new(0, y - 8, 20, 16), level));
        }
        scene.paint("pit", "pit", pit, Shape::Block, Tone::Red);
        for (at, lift) in (0..).map(|lift| Rider { lift, ..rider }).zip(self.lifts) {
            self.draw_shaft(&mut scene, at, lift);
            scene.extend(lift.jet.into_iter().flat_map(|it| jet(it, at)));
        }
        let label = Phrase::new("platforms.rider", "you, on lift {lift}");
        let (area, label) = (self.figure(rider), label.with("lift", rider.lift + 1));
        let player = Element::new("rider", "player", area, Shape::Disc, label);
        scene.add(player.icon(WALKER).tone(Tone::Blue));
        let [left, down, right] = [BACK, Action::Wait, FORWARD].map(|it| Some(it.to_string()));
        let arrows = Box::new(Arrows { up: down.clone(), down, left, right });
        scene.gesture = Gesture::Move { arrows, walks: false };
        let actions = [BACK, Action::Wait, FORWARD].into_iter();
        let actions = actions.filter(|&action| self.aim(rider, action).is_some());
        scene.actions.extend(actions.map(|action| action.to_string().into()));
        scene
    }
}

impl Platforms {
    pub(super) fn deck(&self, at: Rider) -> Rect {
        let cell = cell(at.lift, self.level(at));
        Rect::new(cell.x + RAIL - 22, cell.bottom() - 16, 44, 16)
    }

    pub(super) fn figure(&self, at: Rider) -> Rect {
        let cell = cell(at.lift, self.level(at));
        Rect::new(cell.x + RAIL - 15, cell.y + 4, 30, 30)
    }

    fn draw_shaft(&self, scene: &mut Scene, at: Rider, lift: Lift) {
        let (number, level, x) = (at.lift + 1, self.level(at), cell(at.lift, 0).x + RAIL);
        let [low, high] = [lift.lowest, lift.lowest + lift.travel];
        let label = Phrase::new("platforms.rail", "rail {lift}, from level {low} to {high}");
        let label = label.with("lift", number).with("low", low + 1).with("high", high + 1);
        let ends = [low, high].map(|end| Point::new(x, cell(at.lift, end).bottom() - 8)).into();
        let label = (low < high).then_some(label);
        scene.add(Element::line(format!("rail{number}"), "rail", ends, 5, label).tone(Tone::Metal));
        let plate = Rect::new(x - 15, PIT_TOP + 3, 30, 18);
        scene.add(Element::ruler(format_args!("shaft{number}"), plate, number).tone(Tone::Red));

        let (arrow, label) = match lift.level(at.turn + 1).cmp(&level) {
            Greater => {
                ("▲", Phrase::new("platforms.rising", "lift {lift}, at level {level} and rising"))
            }
            Less => {
                ("▼", Phrase::new("platforms.sinking", "lift {lift}, at level {level} and sinking"))
            }
            Equal => ("★", Phrase::new("platforms.ledge", "ledge {lift}, fixed at level {level}")),
        };
        let label = label.with("lift", number).with("level", level + 1);
        let deck = Element::new(lift_id(at.lift), "lift", self.deck(at), Shape::Block, label);
        scene.add(deck.glyph(arrow).tone(if self.is_goal(&at) { Tone::Green } else { Tone::Wood }));
    }
}

/// A jet's flame, and its timer.
fn jet(jet: Jet, Rider { lift, turn }: Rider) -> [Element; 2] {
    let (cell, number, wait) = (cell(lift, jet.level), lift + 1, jet.countdown(turn + 1) + 1);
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
