//! A padlock above the room's things, each with the fragment that it holds.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, Show, Tabled};
use puzzlewright_kit::scene::{
    Element, Flag, Icon, ORNAMENT, Point, Prop, Rect, Scene, Shape, Tone,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::Lock;
use super::fragment::{Fragment, Telling};

const COLUMN: i32 = 350;
const GUTTER: i32 = 10;
const PROP_WIDTH: i32 = 90;
const KEY: Icon =
    Icon { name: "key", path: "M6 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10M11 12h12M19 12v5M23 12v5" };
const COIN: Icon =
    Icon { name: "coin", path: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M9.5 9.5h5v5h-5z" };
/// Keys and coins together.
const TRINKETS: u8 = 9;

pub fn note_id(fragment: &Fragment) -> String {
    format!("{}-note", fragment.place().icon.name)
}

/// The lock and its room. The slots are the dials, and their values are digits.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// By dial: its digit, if it is stuck there.
    pub givens: Vec<Option<u8>>,
    /// By digit: the sign that stands for it.
    pub signs: Vec<char>,
    /// The things that hold fragments.
    pub props: Vec<Holder>,
}

/// A thing in the room.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Holder {
    /// Its name.
    pub prop: &'static str,
    /// Whether there is nothing more to find there.
    pub is_searched: bool,
    /// What it holds, unless that is not yet found, or a dungeon has left it in another room.
    pub fragment: Option<Shown>,
}

/// What a fragment says.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Shown {
    /// What kind of thing it tells.
    pub telling: Telling,
    /// The dials that it is about.
    pub dials: Vec<usize>,
    /// What it tells of them.
    pub number: u8,
}

impl Show for Lock {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let holder = |(at, fragment): (usize, &Fragment)| {
            let is_searched = self.hiding(at).is_none() || sheet.has_found(at);
            let Fragment { telling, number, .. } = *fragment;
            let shown = Shown { telling, dials: fragment.scope().collect(), number };
            Holder {
                prop: fragment.place().icon.name,
                is_searched,
                fragment: is_searched.then_some(shown),
            }
        };
        let mut props: Vec<_> = self.fragments.iter().enumerate().map(holder).collect();
        props.sort_by_key(|holder| holder.prop);
        let signs = (0..10).map(|digit| self.sign(digit)).collect();
        Data { givens: self.dials.to_vec(), signs, props }
    }

    fn veil(&self, data: &mut Data, element: &str) {
        let lost =
            data.props.iter_mut().filter(|it| element.strip_suffix("-note") == Some(it.prop));
        lost.for_each(|holder| holder.fragment = None);
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "lock.goal",
            "Piece the combination together from the fragments in the room. Set the dials, then submit.",
        );
        let mut scene = Scene::new(Phrase::new("lock.title", "Combination lock"), goal);
        let width = COLUMN * self.fragments.len().clamp(1, 2) as i32 - GUTTER;
        sheet.add_padlock(&mut scene, width);
        if self.fragments.iter().any(|it| it.telling == Telling::Sign) {
            let top = scene.height + 20;
            for digit in 0..10 {
                let label = Phrase::new("lock.means", "{sign} means {digit}")
                    .with("sign", self.sign(digit))
                    .with("digit", digit);
                let area = Rect::new(width / 10 * i32::from(digit), top, width / 10, 40);
                let entry =
                    Element::new(format_args!("sign{digit}"), "sign", area, Shape::Cell, label);
                scene
                    .add(entry.glyph(format_args!("{}={digit}", self.sign(digit))).tone(Tone::Sky));
            }
        }
        let mut order: Vec<usize> = (0..self.fragments.len()).collect();
        order.sort_by_key(|&index| self.fragments[index].prop);
        let top = scene.height + 20;
        for (at, index) in (0..).zip(order) {
            self.add_fragment(
                &mut scene,
                sheet,
                index,
                Point::new(at % 2 * COLUMN, top + at / 2 * 80),
            );
        }
        scene
    }
}

impl Lock {
    fn add_fragment(&self, scene: &mut Scene, sheet: Sheet<Self>, index: usize, corner: Point) {
        let fragment = &self.fragments[index];
        let Prop { icon, name, .. } = fragment.place();

        let prop = |label: Option<Phrase>| {
            Element::new(
                icon.name,
                "prop",
                Rect::new(corner.x, corner.y, PROP_WIDTH, 80),
                Shape::Tile,
                label,
            )
            .icon(*icon)
            .text(name.clone())
        };

        let note = |down: i32, words| {
            let corner = Point::new(corner.x + PROP_WIDTH, corner.y + down);
            Element::card(
                note_id(fragment),
                "fragment",
                corner,
                COLUMN - PROP_WIDTH - GUTTER,
                words,
            )
        };
        if self.hiding(index).is_some() && !sheet.has_found(index) {
            let label = Phrase::new("lock.unsearched-prop", "the {prop}, not searched yet");
            let prop = prop(Some(label.with("prop", name.clone())));
            scene
                .add(prop.tone(Tone::Wood).glyph('?').offer_all(self.action(Move::Uncover(index))));
            let unseen = note(20, Phrase::new("lock.unsearched", "Not searched yet"));
            return scene.add(unseen.ornament().tone(Tone::Muted).flag(Flag::Faint, true));
        }
        scene.add(prop(ORNAMENT).tone(Tone::Muted));

        let is_count = fragment.telling == Telling::Count;
        // A stride with no factor in common with the count scatters the keys among the coins.
        let trinket = |at: u8| match (4 * at + fragment.prop) % TRINKETS < fragment.number {
            true => (KEY, Phrase::new("lock.key", "a key")),
            false => (COIN, Phrase::new("lock.coin", "a coin")),
        };
        let label = match is_count {
            true => Phrase::new("lock.trinkets", "at the {prop}: {words} among {trinkets}")
                .with_list("trinkets", (0..TRINKETS).map(|at| trinket(at).1)),
            false => Phrase::new("lock.at", "at the {prop}: {words}"),
        };
        let label = label.with("prop", name.clone()).with("words", self.words(fragment));
        scene.add(Element { label, ..note(if is_count { 0 } else { 20 }, self.words(fragment)) });
        for at in (0..TRINKETS).filter(|_| is_count) {
            let area = Rect::new(corner.x + PROP_WIDTH + 27 * i32::from(at), corner.y + 44, 27, 27);
            let id = format_args!("{}-{at}", icon.name);
            let element = Element::new(id, "trinket", area, Shape::None, ORNAMENT);
            scene.add(element.icon(trinket(at).0).tone(Tone::Gold));
        }
    }
}
