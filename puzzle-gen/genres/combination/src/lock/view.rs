//! A padlock above the room's things, and the notes that say how to read them.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, Show};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::scene::{
    Element, Flag, Icon, ORNAMENT, Point, Prop, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::ones;
use schemars::JsonSchema;
use serde::Serialize;

use super::display::{Easel, describe};
use super::fragment::{Fragment, Telling};
use super::rings::Set;
use super::{Lock, map};

const PANEL_WIDTH: i32 = 280;
const PANEL_HEIGHT: i32 = 190;
/// The foot of a panel, which names the dials that it ties.
const TAG_HEIGHT: i32 = 42;
/// The strip under a panel, which lists the digits that it takes and gives.
const RANGE_HEIGHT: i32 = 34;
/// More panels than this would make a picture too tall for a phone in two columns.
const MOST_IN_TWO_COLUMNS: usize = 4;
/// Each note has the colour of the tag on its picture, and of its arrow on the map.
const TONES: [Tone; 6] =
    [Tone::Blue, Tone::Gold, Tone::Green, Tone::Violet, Tone::Metal, Tone::Wood];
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
    /// Whether exactly one fragment is false.
    pub has_liar: bool,
}

/// A thing in the room.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Holder {
    /// Its name.
    pub prop: &'static str,
    /// Whether there is nothing more to find there.
    pub is_searched: bool,
    /// Whether the player has marked its note as the lie.
    pub is_doubted: bool,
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
            let is_searched = self.is_found(at, sheet);
            let Fragment { telling, number, .. } = *fragment;
            let shown = Shown { telling, dials: fragment.scope().collect(), number };
            Holder {
                prop: fragment.place().icon.name,
                is_searched,
                is_doubted: self.is_doubted(at, sheet),
                fragment: is_searched.then_some(shown),
            }
        };
        let mut props: Vec<_> = self.fragments.iter().enumerate().map(holder).collect();
        props.sort_by_key(|holder| holder.prop);
        let signs = (0..10).map(|digit| self.sign(digit)).collect();
        Data { givens: self.dials.to_vec(), signs, props, has_liar: self.has_liar }
    }

    fn veil(&self, data: &mut Data, element: &str) {
        let lost =
            data.props.iter_mut().filter(|it| element.strip_suffix("-note") == Some(it.prop));
        lost.for_each(|holder| holder.fragment = None);
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.has_liar {
            true => Phrase::new(
                "lock.goal.liar",
                "Each letter is a digit of the lock. One note is a lie. Make all the others true.",
            ),
            false => Phrase::new(
                "lock.goal",
                "Each letter is a digit of the lock. Find the digits that make every note true.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("lock.title", "Combination lock"), goal);
        let columns = if self.fragments.len() <= MOST_IN_TWO_COLUMNS { 2 } else { 3 };
        let width = columns * PANEL_WIDTH;
        sheet.add_padlock(&mut scene, width);
        // The notes are all about these letters, so they must be easy to read.
        for name in scene.elements.iter_mut().filter(|it| it.role == "caption") {
            (name.role, name.area) = ("badge", Rect::around(name.area.centre(), 19));
        }
        if self.fragments.iter().any(|it| it.telling == Telling::Sign) {
            self.add_signs(&mut scene, width);
        }
        let mut order: Vec<usize> = (0..self.fragments.len()).collect();
        order.sort_by_key(|&index| self.fragments[index].prop);
        let is_found = |&index: &usize| self.is_found(index, sheet);
        // With no stuck dial and no note about one dial alone, the player needs a way in.
        let has_start = self.open_slots().count() < self.slots()
            || self.fragments.iter().any(|it| it.scope().count() == 1);
        let top = scene.height + 14;
        let pitch = PANEL_HEIGHT + if has_start { 0 } else { RANGE_HEIGHT + 6 };
        for (at, &index) in (0..).zip(&order) {
            let (row, column) = (at / columns, at % columns);
            let indent = (columns * (row + 1) - order.len() as i32).max(0) * PANEL_WIDTH / 2;
            let (x, y) = (indent + column * PANEL_WIDTH, top + row * pitch);
            let panel = Rect::new(x, y, PANEL_WIDTH, PANEL_HEIGHT);
            let fragment = &self.fragments[index];
            if is_found(&index) {
                add_panel(&mut scene, fragment, panel, self.tone(index, sheet));
                scene.extend(self.range(index, panel).filter(|_| !has_start));
            } else {
                let search = self.action(Move::Uncover(index));
                scene.add(unsearched(fragment.place(), panel).offer_all(search));
            }
        }
        for index in order.iter().copied().filter(is_found) {
            scene.add(self.note(index, scene.next_row(6), width, sheet));
        }
        if !has_start {
            let ties = order
                .into_iter()
                .filter(is_found)
                .map(|it| (&self.fragments[it], self.tone(it, sheet)));
            map::draw(&mut scene, sheet.lock_body(width), self.slots(), ties);
        }
        scene.notes.extend(match (self.has_liar, has_start) {
            (true, _) => Some(Phrase::new("lock.ring.liar", "Each arrow is a note. A ring of three that no digits fit holds the lie. Test it where two pictures share the fewest digits for a letter. Press a note to doubt it.")),
            (_, false) => Some(Phrase::new("lock.ring", "Each arrow beside the lock is a note. Under each picture are the only digits that it allows. Start with the letter whose pictures share the fewest.")),
            (_, true) => self.example(),
        });
        scene
    }
}

impl Lock {
    /// The table that gives each sign's digit.
    fn add_signs(&self, scene: &mut Scene, width: i32) {
        let top = scene.height + 20;
        for digit in 0..10 {
            let (sign, label) =
                (self.sign(digit), Phrase::new("lock.means", "{sign} means {digit}"));
            let label = label.with("sign", sign).with("digit", digit);
            let area = Rect::new(width / 10 * i32::from(digit), top, width / 10, 40);
            let entry = Element::new(format_args!("sign{digit}"), "sign", area, Shape::Cell, label);
            scene.add(entry.glyph(format_args!("{sign}={digit}")).tone(Tone::Sky));
        }
    }

    /// The digits that an exhibit allows each of its dials, but not which leads to which.
    fn range(&self, note: usize, panel: Rect) -> Option<Element> {
        let fragment = &self.fragments[note];
        let Telling::Exhibit(exhibit, _) = fragment.telling else { return None };
        let [to, from, _] = fragment.dials.map(usize::from);
        let digits = |dial| runs(self.survivors(1 << note, dial));
        let [label, words] = [
            Phrase::new(
                "lock.range.label",
                "by {name}, {from} is one of {takes}, and {to} is one of {gives}",
            ),
            Phrase::new("lock.range", "{from}: {takes} → {to}: {gives}"),
        ]
        .map(|it| {
            let it =
                it.with("name", exhibit.name()).with("from", letter(from)).with("to", letter(to));
            it.with("takes", digits(from)).with("gives", digits(to))
        });
        let id = format!("{}-range", fragment.place().icon.name);
        let area = Rect { y: panel.bottom(), height: RANGE_HEIGHT, ..panel };
        Some(Element::new(id, "tag", area, Shape::Card, label).word(words))
    }

    /// The first exhibit of a lock that has a stuck dial, read from a digit that it does not use.
    fn example(&self) -> Option<Phrase> {
        self.dials.iter().flatten().next()?;
        self.fragments.iter().skip(self.hidden.into()).find_map(|fragment| {
            let Telling::Exhibit(exhibit, pieces) = fragment.telling else { return None };
            let stuck = self.dials[usize::from(fragment.dials[1])];
            let used = if fragment.stands_alone() { fragment.number } else { stuck? };
            let others = (1..10).filter(|&it| it != used);
            let readings = others.filter_map(|it| Some((it, exhibit.read(&pieces, it)?)));
            // A digit that leads to itself would not show which way to read.
            let (from, to) = readings.min_by_key(|(from, to)| from == to)?;
            let words =
                Phrase::new("lock.example", "For example, {reading}. Now do the same with {used}.");
            let reading = exhibit.reading(&pieces, from, to);
            Some(words.with("reading", reading).with("used", used))
        })
    }

    fn is_found(&self, note: usize, sheet: Sheet<Self>) -> bool {
        !self.is_hidden(note) || sheet.has_found(note)
    }

    pub(super) fn is_doubted(&self, note: usize, sheet: Sheet<Self>) -> bool {
        self.doubt(note).is_some() && sheet.has_found(note)
    }

    fn tone(&self, note: usize, sheet: Sheet<Self>) -> Tone {
        let place = self.fragments.iter().filter(|it| it.prop < self.fragments[note].prop).count();
        match self.is_doubted(note, sheet) {
            true => Tone::Red,
            false => TONES[place % TONES.len()],
        }
    }

    /// A thing's note, with the digit beside each letter whose dial is set.
    fn note(&self, at: usize, corner: Point, width: i32, sheet: Sheet<Self>) -> Element {
        let fragment = &self.fragments[at];
        let words = self.words(fragment, |dial| sheet.value(dial));
        let words = match self.is_doubted(at, sheet) {
            true => Phrase::new("lock.doubted", "Lie? {words}").with("words", words),
            false => words,
        };
        let card = Element::card(note_id(fragment), "fragment", corner, width, words);
        card.tone(self.tone(at, sheet)).offer_all(self.doubt(at))
    }
}

/// Digits with their runs shortened, as in "1 3–7", so that they can be written large.
fn runs(digits: Set) -> String {
    let digits = Vec::from_iter(ones(digits));
    spaced(digits.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => spaced(run),
    }))
}

fn unsearched(Prop { icon, name, .. }: &Prop, panel: Rect) -> Element {
    let label = Phrase::new("lock.unsearched-prop", "the {prop}, not searched yet")
        .with("prop", name.clone());
    let words = Phrase::new("lock.unsearched", "Look behind");
    Element::new(icon.name, "prop", panel, Shape::Tile, label)
        .icon(*icon)
        .text(words)
        .tone(Tone::Wood)
}

/// A fragment's exhibit, or else the prop that it lay by.
fn add_panel(scene: &mut Scene, fragment: &Fragment, panel: Rect, tone: Tone) {
    let Prop { icon, name, .. } = fragment.place();
    // A stride with no factor in common with the count scatters the keys among the coins.
    let trinket = |at: u8| match (4 * at + fragment.prop) % TRINKETS < fragment.number {
        true => (KEY, Phrase::new("lock.key", "a key")),
        false => (COIN, Phrase::new("lock.coin", "a coin")),
    };
    let label = match fragment.telling {
        Telling::Exhibit(exhibit, pieces) => Phrase::new("lock.at", "by the {prop}: {exhibit}")
            .with("exhibit", describe(exhibit, &pieces)),
        Telling::Count => Phrase::new("lock.trinkets", "by the {prop}: {trinkets}")
            .with_list("trinkets", (0..TRINKETS).map(|at| trinket(at).1)),
        _ => Phrase::new("lock.searched", "the {prop}, which held a note"),
    };
    let label = label.with("prop", name.clone());
    scene.add(Element::new(icon.name, "prop", panel, Shape::Card, label));
    let foot = Rect { y: panel.bottom() - TAG_HEIGHT, height: TAG_HEIGHT, ..panel };
    // Labels and actions go by the prop, so it must be there to see.
    if matches!(fragment.telling, Telling::Exhibit(..) | Telling::Count) {
        let area = Rect { x: foot.x + 2, width: TAG_HEIGHT - 2, ..foot };
        scene.add(Element::overlay(format!("{}-picture", icon.name), "trinket", area).icon(*icon));
    }
    if let Telling::Exhibit(exhibit, _) = fragment.telling {
        let [to, from, _] = fragment.dials.map(|it| letter(it).to_string());
        let from = if fragment.stands_alone() { fragment.number.to_string() } else { from };
        let area = Rect { x: foot.x + TAG_HEIGHT, width: foot.width - TAG_HEIGHT, ..foot };
        let tag =
            Element::new(format_args!("{}-tag", icon.name), "tag", area, Shape::Card, ORNAMENT);
        let words = Phrase::new("lock.tag", "{Name}: {from} → {to}").with("name", exhibit.name());
        scene.add(
            tag.word(words.with("from", from).with("to", to)).tone(tone).flag(Flag::Given, true),
        );
    }
    let mut picture =
        |id: String, area, icon| scene.add(Element::overlay(id, "trinket", area).icon(icon));
    match fragment.telling {
        Telling::Exhibit(exhibit, pieces) => {
            Easel { scene, id: icon.name, panel }.draw(exhibit, &pieces)
        }
        Telling::Count => (0..TRINKETS).for_each(|at| {
            let area = Rect::new(panel.x + 12 + 30 * i32::from(at), panel.y + 60, 30, 30);
            picture(format!("{}-{at}", icon.name), area, trinket(at).0);
        }),
        _ => picture(format!("{}-picture", icon.name), panel.inset(30), *icon),
    }
}
