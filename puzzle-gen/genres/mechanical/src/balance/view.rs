//! The mobile, which tilts with what hangs from it, above the tray of weights.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::reasoning::equation;
use super::spread::{Spread, WEIGHT_RADIUS};
use super::{Balance, MAX_LOAD, load, turning};
use crate::stock::offering_stock;

const WEIGHT_DROP: i32 = 46;
const ARM_DROP: i32 = 136;
/// How far the longer end of an arm dips or rises when it does not balance.
const TILT: i32 = 12;
const MARGIN: i32 = 8;

/// A mobile as the player has hung it. Hooks and then arms are its items.
struct Mobile<'a> {
    balance: &'a Balance,
    sheet: Sheet<'a, Balance>,
    spreads: Vec<Spread>,
    /// By item: what hangs there so far.
    loads: Vec<u8>,
    /// By item: whether no hook of it is empty.
    is_full: Vec<bool>,
}

impl Show for Balance {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "balance.goal",
            "Hang the weights so that every arm is level. A weight pulls by its size times its distance from the pivot.",
        );
        let mut scene = Scene::new(Phrase::new("balance.title", "Mobile"), goal);
        let hooks = (0..self.slots())
            .map(|hook| (sheet.value(hook).unwrap_or(0), sheet.value(hook).is_some()));
        let (loads, is_full) = hooks.unzip();
        let spreads = Spread::of_all(&self.arms, self.slots());
        let mut mobile = Mobile { balance: self, sheet, spreads, loads, is_full };
        for arm in &self.arms {
            mobile.loads.push(load(arm, &mobile.loads));
            mobile.is_full.push(arm.iter().all(|it| mobile.is_full[usize::from(it.item)]));
        }
        let (top, spread) = (self.arms.len() - 1, mobile.spreads[self.arms.len() - 1]);
        // The wall leaves room for every tilt, so that the tray stays where it is.
        let height = spread.levels * (ARM_DROP + TILT) + 10;
        let wall = Rect::new(0, 0, spread.width() + 2 * MARGIN, height);
        scene.paint("wall", "wall", wall, Shape::Card, Tone::Sky);
        let ceiling = Point::new(MARGIN - spread.left, 3);
        mobile.add_arm(&mut scene, top, ceiling, 58);
        sheet.add_tray(&mut scene, &self.tray, 44, |weight, piece| piece.glyph(weight));

        scene.notes.push(match top {
            0 => Phrase::new(
                "balance.example",
                "For example, a 2 at distance 3 balances a 6 at distance 1.",
            ),
            _ => Phrase::new(
                "balance.nested.example",
                "A lower arm weighs as much as all its weights: for example, 9 with a 3 and a 6.",
            ),
        });
        scene.notes.extend(
            (self.tray.iter().map(|&it| usize::from(it)).sum::<usize>()
                > self.open_slots().count())
            .then_some(Phrase::new("balance.spares", "Not every weight is needed.")),
        );
        scene.notes.extend(
            (!Spread::are_even(&mobile.spreads)).then_some(Phrase::new(
                "balance.scales",
                "Arms differ in scale: trust the numbers.",
            )),
        );
        if (0..top).any(|arm| mobile.loads[self.slots() + arm] > MAX_LOAD) {
            scene.notes.push(
                Phrase::new("balance.strings", "A lower arm holds at most {most}.")
                    .with("most", MAX_LOAD),
            );
        }
        scene
    }
}

impl Mobile<'_> {
    /// Adds an arm on a string from `knot`, and all that hangs from it.
    fn add_arm(&self, scene: &mut Scene, index: usize, knot: Point, drop: i32) {
        let (arm, hooks, number) = (&self.balance.arms[index], self.balance.slots(), index + 1);
        let (first, last) = (arm[0].offset, arm[arm.len() - 1].offset);
        let (pivot, lean) = (Point::new(knot.x, knot.y + drop), turning(arm, &self.loads).signum());
        let at = |offset: i8| {
            let dip = lean * TILT * i32::from(offset) / i32::from(first.abs().max(last.abs()));
            pivot.offset(i32::from(offset) * self.spreads[index].mark, dip)
        };
        let (load, is_full) = (self.loads[hooks + index], self.is_full[hooks + index]);
        let label = match lean {
            0 => Phrase::new("balance.arm.level", "arm {arm} ({sum}), level"),
            1 => Phrase::new("balance.arm.right", "arm {arm} ({sum}), down on the right"),
            _ => Phrase::new("balance.arm.left", "arm {arm} ({sum}), down on the left"),
        };
        let label =
            label.with("arm", number).with("sum", equation(arm, |item| self.balance.symbol(item)));
        let is_done = is_full && lean == 0;
        scene.stroke(format_args!("string{number}"), "string", [knot, pivot], 2, Tone::Metal);
        let ends = vec![at(first), at(last)];
        let beam = Element::line(format_args!("arm{number}"), "arm", ends, 9, label);
        scene.add(
            beam.tone(if is_done { Tone::Green } else { Tone::Wood }).flag(Flag::Done, is_done),
        );

        let is_lower = number < self.balance.arms.len();
        let area = Rect::new(pivot.x - 24, pivot.y - 54, 48, 30);
        let tag =
            Element::new(format_args!("number{number}"), "badge", area, Shape::Card, ORNAMENT);
        scene.extend((self.balance.arms.len() > 1).then(|| match is_full && is_lower {
            true => tag.glyph(load).tone(Tone::Gold).flag(Flag::Wrong, load > MAX_LOAD),
            false => tag.glyph(format_args!("#{number}")).tone(Tone::Sky),
        }));
        for hanger in arm {
            match usize::from(hanger.item).checked_sub(hooks) {
                Some(lower) => self.add_arm(scene, lower, at(hanger.offset), ARM_DROP),
                None => self.add_hook(scene, hanger.item.into(), at(hanger.offset)),
            }
        }
        for offset in first..=last {
            let is_hung = arm.iter().any(|it| it.offset == offset);
            let mark =
                |radius| Element::badge(format_args!("mark{number}{offset:+}"), at(offset), radius);
            scene.add(match offset {
                _ if is_hung => mark(13).glyph(offset.abs()).tone(Tone::Wood),
                0 => mark(7).tone(Tone::Red),
                _ => mark(3),
            });
        }
    }

    fn add_hook(&self, scene: &mut Scene, hook: usize, knot: Point) {
        let Self { balance, sheet, .. } = *self;
        let (name, centre) = (letter(hook), knot.offset(0, WEIGHT_DROP));
        scene.stroke(format_args!("string{name}"), "string", [knot, centre], 2, Tone::Metal);
        let label = Phrase::new("balance.hook", "hook {slot}, holding {weight}")
            .with("weight", sheet.shown(hook));
        let element =
            sheet.element(hook, "hook", Rect::around(centre, WEIGHT_RADIUS), Shape::Disc, label);
        let element = match sheet.value(hook) {
            Some(weight) => element.glyph(weight),
            None => element.glyph(name),
        };
        let element = element.tone(sheet.piece_tone(hook));
        scene.add(offering_stock(balance, sheet, &balance.tray, hook, element));
    }
}
