//! The mobile, above the tray of weights.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show, caption};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};

use super::reasoning::equation;
use super::spread::{Spread, WEIGHT_RADIUS};
use super::{Balance, MAX_LOAD};

const WEIGHT_DROP: i32 = 40;
const ARM_DROP: i32 = 100;

impl Show for Balance {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "balance.goal",
            "Hang a weight from the tray on each hook so that every arm balances, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("balance.title", "Mobile"), goal);
        let mut spreads = Vec::new();
        for arm in &self.arms {
            spreads.push(Spread::of(arm, self.slots(), &spreads));
        }
        let top = self.arms.len() - 1;
        self.add_arm(&mut scene, sheet, &spreads, top, Point::new(-spreads[top].left, 40), 40);
        sheet.add_tray(&mut scene, &self.tray, 40, |weight, piece| piece.glyph(weight));
        scene.notes.push(Phrase::new(
            "balance.example",
            "For example, a 2 hung three marks from the pivot balances a 6 hung one mark from it.",
        ));
        if top > 0 {
            let rule = Phrase::new(
                "balance.strings",
                "An arm (#) weighs what hangs from it. The string between two arms holds at most {most}.",
            );
            scene.notes.push(rule.with("most", MAX_LOAD));
        }
        scene
    }
}

impl Balance {
    fn add_arm(
        &self,
        scene: &mut Scene,
        sheet: Sheet<Self>,
        spreads: &[Spread],
        index: usize,
        pivot: Point,
        drop: i32,
    ) {
        let (arm, number) = (&self.arms[index], index + 1);
        let at = |offset: i8, down: i32| {
            Point::new(pivot.x + i32::from(offset) * spreads[index].mark, pivot.y + down)
        };
        let string = |id: String, ends: [Point; 2]| {
            Element::line(id, "string", ends.into(), 2, ORNAMENT).tone(Tone::Metal)
        };
        let (first, last) = (arm[0].offset, arm[arm.len() - 1].offset);
        let name = |item: usize| {
            item.checked_sub(self.slots())
                .map_or(letter(item).into(), |arm| format!("#{}", arm + 1))
        };
        let label = Phrase::new("balance.arm-sum", "arm {arm} ({sum})")
            .with("arm", number)
            .with("sum", equation(arm, name));
        scene.add(string(format!("string{number}"), [at(0, -drop), pivot]));
        let points = vec![at(first, 0), at(last, 0)];
        let element = Element::line(format_args!("arm{number}"), "arm", points, 9, label);
        scene.add(element.tone(Tone::Wood));
        scene.add(caption(
            format_args!("number{number}"),
            Point::new(pivot.x + 16, pivot.y - 20),
            format_args!("#{number}"),
        ));
        for hanger in arm {
            let item = usize::from(hanger.item);
            if let Some(inner) = item.checked_sub(self.slots()) {
                self.add_arm(scene, sheet, spreads, inner, at(hanger.offset, ARM_DROP), ARM_DROP);
                continue;
            }
            let centre = at(hanger.offset, WEIGHT_DROP);
            scene.add(string(format!("string{}", letter(item)), [at(hanger.offset, 0), centre]));
            let label = Phrase::new("balance.hook", "hook {slot}, holding {weight}")
                .with("weight", sheet.shown(item));
            let hook = sheet.element(
                item,
                "hook",
                Rect::around(centre, WEIGHT_RADIUS),
                Shape::Disc,
                label,
            );
            scene.add(hook.glyph(sheet.shown(item)).tone(sheet.piece_tone(item)));
            let below = at(hanger.offset, WEIGHT_DROP + WEIGHT_RADIUS + 8);
            scene.add(sheet.slot_caption(item, below));
        }
        for offset in first..=last {
            let (radius, tone) = if offset == 0 { (6, Tone::Red) } else { (3, Tone::Paper) };
            let id = format_args!("mark{number}{offset:+}");
            scene.paint(id, "mark", Rect::around(at(offset, 0), radius), Shape::Disc, tone);
        }
    }
}
