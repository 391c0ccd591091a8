//! The shafts from the side, over the pit.

use std::cmp::Ordering;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves::WALKER;
use puzzlewright_kit::scene::{Element, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::search::Problem;

use super::rules::{Action, Rider};
use super::{LEVELS, Platforms};

const SHAFT: i32 = 76;
/// How far into its shaft a lift runs. Jets stand to its right.
const RAIL: i32 = 24;
const STOREY: i32 = 50;
const FLAME: Icon = Icon {
    name: "flame",
    path: "M12 22c-8 0-9-8-4-13c0 2 1 3 2 3c0-4 1-8 4-10c0 5 6 8 6 13c0 4-3 7-8 7",
};

pub fn lift_id(lift: u8) -> String {
    format!("lift{}", lift + 1)
}

/// The space that a rider takes up in a shaft, with the deck below it.
fn berth(lift: u8, level: u8) -> Rect {
    Rect::new(30 + SHAFT * i32::from(lift), STOREY * i32::from(LEVELS - 1 - level), SHAFT, STOREY)
}

impl View for Platforms {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, rider: &Rider) -> Scene {
        let goal =
            Phrase::new("platforms.goal", "Reach the green ledge in as few turns as you can.");
        let mut scene = Scene::new(Phrase::new("platforms.title", "Moving platforms"), goal);
        scene.notes.push(Phrase::new("platforms.rule", "Each turn, every lift moves one level the way its arrow points, and turns back at the end of its rail."));
        scene.notes.push(Phrase::new("platforms.jump-rule", "A jump takes a turn. You land if the next lift is then at the level that you left, or one below."));
        let width = SHAFT * self.lifts.len() as i32;
        for level in 0..LEVELS {
            let y = berth(0, level).bottom() - 8;
            let line = vec![Point::new(30, y), Point::new(30 + width, y)];
            scene.add(
                Element::line(format_args!("line{}", level + 1), "guide", line, 2, ORNAMENT)
                    .tone(Tone::Sky),
            );
            scene.add(Element::ruler(
                format_args!("level{}", level + 1),
                Rect::new(0, y - 8, 20, 16),
                level + 1,
            ));
        }
        let pit = Rect::new(30, STOREY * i32::from(LEVELS) + 10, width, 24);
        scene.add(Element::new("pit", "pit", pit, Shape::Block, ORNAMENT).tone(Tone::Red));
        (0..self.lifts.len() as u8)
            .for_each(|lift| self.draw_shaft(&mut scene, Rider { lift, ..*rider }, pit));
        if self.lifts.iter().any(|lift| lift.jet.is_some()) {
            scene.notes.push(Phrase::new("platforms.jet-rule", "A jet marked 1/3 fires in 1 turn, and then every 3. Do not be at its level when it does."));
        }
        let label =
            Phrase::new("platforms.rider", "you, on lift {lift}").with("lift", rider.lift + 1);
        scene.add(
            Element::new("rider", "player", self.figure(*rider), Shape::Disc, label)
                .icon(WALKER)
                .tone(Tone::Blue),
        );
        let actions = [Action::JumpLeft, Action::Wait, Action::JumpRight]
            .into_iter()
            .filter(|&it| self.aim(*rider, it).is_some());
        scene.actions.extend(actions.map(|action| action.to_string().into()));
        scene
    }
}

impl Platforms {
    pub(super) fn deck(&self, at: Rider) -> Rect {
        let berth = berth(at.lift, self.level(at));
        Rect::new(berth.x + RAIL - 22, berth.bottom() - 16, 44, 16)
    }

    pub(super) fn figure(&self, at: Rider) -> Rect {
        let berth = berth(at.lift, self.level(at));
        Rect::new(berth.x + RAIL - 15, berth.y + 4, 30, 30)
    }

    fn draw_shaft(&self, scene: &mut Scene, at: Rider, pit: Rect) {
        let (lift, number, level) = (self.lifts[usize::from(at.lift)], at.lift + 1, self.level(at));
        let ends = [lift.lowest, lift.lowest + lift.travel];
        let label = Phrase::new("platforms.rail", "rail {lift}, from level {low} to {high}")
            .with("lift", number)
            .with("low", ends[0] + 1)
            .with("high", ends[1] + 1);
        let rail = ends
            .map(|end| berth(at.lift, end))
            .map(|end| Point::new(end.x + RAIL, end.bottom() - 8));
        scene.add(
            Element::line(
                format_args!("rail{number}"),
                "rail",
                rail.into(),
                5,
                (lift.travel > 0).then_some(label),
            )
            .tone(Tone::Metal),
        );
        let plate = Rect::new(berth(at.lift, 0).x + RAIL - 15, pit.y + 3, 30, 18);
        scene.add(Element::ruler(format_args!("shaft{number}"), plate, number).tone(Tone::Red));

        let (arrow, label) = match lift.level(at.turn + 1).cmp(&level) {
            Ordering::Greater => {
                ("▲", Phrase::new("platforms.rising", "lift {lift}, at level {level} and rising"))
            }
            Ordering::Less => {
                ("▼", Phrase::new("platforms.sinking", "lift {lift}, at level {level} and sinking"))
            }
            Ordering::Equal => {
                ("★", Phrase::new("platforms.ledge", "ledge {lift}, fixed at level {level}"))
            }
        };
        let deck = Element::new(
            lift_id(at.lift),
            "lift",
            self.deck(at),
            Shape::Block,
            label.with("lift", number).with("level", level + 1),
        );
        scene.add(deck.glyph(arrow).tone(if self.is_goal(&at) { Tone::Green } else { Tone::Wood }));

        let Some(jet) = lift.jet else { return };
        let (berth, wait) = (berth(at.lift, jet.level), jet.countdown(at.turn + 1) + 1);
        let label = Phrase::new(
            "platforms.jet",
            "a jet at level {level} of shaft {lift}, firing in {wait} and then every {period} turns",
        );
        let label = label
            .with("level", jet.level + 1)
            .with("lift", number)
            .with("wait", wait)
            .with("period", jet.period);
        let tone = if jet.countdown(at.turn) == 0 { Tone::Red } else { Tone::Gold };
        scene.add(
            Element::new(
                format_args!("jet{number}"),
                "jet",
                Rect::new(berth.x + 49, berth.bottom() - 20, 24, 24),
                Shape::Disc,
                label,
            )
            .icon(FLAME)
            .glyph('♨')
            .tone(tone),
        );
        let timer = Element::new(
            format_args!("timer{number}"),
            "timer",
            Rect::new(berth.x + 49, berth.bottom() - 34, 24, 10),
            Shape::None,
            ORNAMENT,
        );
        scene.add(timer.glyph(format_args!("{wait}/{}", jet.period)).tone(Tone::Red));
    }
}
