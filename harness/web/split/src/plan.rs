//! Decides what goes in the core, and what in each part.
//!
//! The core is all that the exports reach without passing a door. A part is all the rest that its
//! doors reach, so code that several parts use is in each of them. Any choice of doors gives an
//! engine that works; a good one keeps the first download small.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use wasmparser::ExternalKind;

use crate::linked::{Item, Linked};

/// The parts that are not templates, each with what the names of its functions hold.
const FEATURES: [(&str, &[&str]); 18] = [
    ("accents", &["word::transliterated", "word::spelling", "unicode_normalization::"]),
    ("built-in-grids", &["grids::built_in"]),
    ("changes", &["Scene>::changes_since"]),
    ("config", &["Config>::overlaid", "Config>::change"]),
    ("dates", &["Day as core::str::traits::FromStr"]),
    ("date-errors", &["jiff::error::Error as core::fmt::Debug"]),
    ("decimals", &["FromStr for f64>::from_str"]),
    ("definitions", &["puzzlewright_gen::define"]),
    ("difficulty", &["Difficulty>::serve", "Difficulty>::restore"]),
    ("dressing", &["Staging>::dress", "Staging>::reword"]),
    (
        "dungeons",
        &["Blueprint<dyn", "Dungeon>::resume", "Session>::chart", "request::Plan as serde"],
    ),
    ("files", &["sudoku::format::read", "nonogram::non::read"]),
    ("packs", &["own::Pack>::read", "preferences::Words>::new"]),
    ("phrases", &["Template>::FACTS::{closure", "::PHRASES::{closure"]),
    ("saves", &["deliver::<puzzlewright_engine::actors::persistence", "freeze::freeze"]),
    ("themes", &["Theme>::of_table", "Theme>::from_source", "reading::built_in_table"]),
    ("threads", &["threaded::Threaded>::start"]),
    ("translation", &["Translation>::translate", "preferences::Language>::new"]),
];
/// What the names of the functions in a template's catalogue entry hold.
const ENTRY_POINTS: [&str; 3] =
    ["driver::attempt::<", "entry::Entry>::of<", "template::Template>::vocabulary"];
/// A constant of this many bytes gets a file to itself, so that parts can share it.
const BULK_BYTES: u32 = 16_000;

pub struct Plan {
    pub core: BTreeSet<Item>,
    pub parts: Vec<Part>,
    /// By function: the position of the part that it is a door of.
    pub doors: BTreeMap<u32, usize>,
}

pub struct Part {
    pub name: String,
    pub items: BTreeSet<Item>,
    pub bulk: Vec<Range<u32>>,
}

impl Plan {
    /// `owner` names the part that a function of some name is a door of.
    pub fn new(linked: &Linked, owner: fn(&str) -> Option<&str>) -> Self {
        let owners: Vec<Option<&str>> = linked.functions.iter().map(|it| owner(&it.name)).collect();
        let mut walk = Walk { linked, owners, doors: Vec::new() };
        let exports = linked.exports.iter().filter(|it| it.kind == ExternalKind::Func);
        let roots = exports.map(|it| it.index).chain(0..linked.imports.len() as u32);
        let mut core = BTreeSet::new();
        roots.for_each(|root| walk.spread(root, None, &BTreeSet::new(), &mut core));

        let mut reached: BTreeMap<&str, BTreeSet<Item>> = BTreeMap::new();
        let mut doors = BTreeMap::new();
        while let Some((name, door)) = walk.doors.pop() {
            doors.insert(door, name);
            walk.spread(door, Some(name), &core, reached.entry(name).or_default());
        }
        let position = |name| reached.keys().take_while(|&&other| other != name).count();
        let doors = doors.into_iter().map(|(door, name)| (door, position(name))).collect();
        let parts = reached.into_iter().map(|(name, items)| Part::new(name, items, linked));
        Self { core, parts: parts.collect(), doors }
    }
}

impl Part {
    fn new(name: &str, mut items: BTreeSet<Item>, linked: &Linked) -> Self {
        let mut bulk = Vec::new();
        items.retain(|item| match *item {
            // Writing a variable again, as its part is loaded, would undo what has become of it.
            Item::Data(start, _) if start >= linked.first_writable => false,
            Item::Data(start, end) if end - start >= BULK_BYTES => {
                bulk.push(start..end);
                false
            }
            _ => true,
        });
        Self { name: name.into(), items, bulk }
    }
}

struct Walk<'a> {
    linked: &'a Linked<'a>,
    /// By function: the part that it would be a door of.
    owners: Vec<Option<&'a str>>,
    /// The doors that have been met, with their parts.
    doors: Vec<(&'a str, u32)>,
}

impl Walk<'_> {
    /// Adds to `items` what a function leads to, short of the `core` and of other parts' doors.
    fn spread(
        &mut self,
        from: u32,
        part: Option<&str>,
        core: &BTreeSet<Item>,
        items: &mut BTreeSet<Item>,
    ) {
        let mut waiting = vec![Item::Function(from)];
        while let Some(item) = waiting.pop() {
            // One that refers to nothing is too small to fetch, and may stand for others like it.
            if let Item::Function(function) = item
                && let Some(owner) = self.owners[function as usize]
                && Some(owner) != part
                && self.linked.references(item).next().is_some()
            {
                self.doors.push((owner, function));
            } else if !core.contains(&item) && items.insert(item) {
                waiting.extend(self.linked.references(item));
            }
        }
    }
}

/// The part that a function belongs to by its name: a template's module, or one of [`FEATURES`].
pub fn owner(function: &str) -> Option<&str> {
    let holds_any = |marks: &[&str]| marks.iter().any(|mark| function.contains(mark));
    if holds_any(&ENTRY_POINTS) {
        let in_genre = function.split_once("puzzlewright_genre_");
        return in_genre.map_or(Some("grids"), |(_, path)| path.split("::").nth(1));
    }
    FEATURES.iter().find(|(_, marks)| holds_any(marks)).map(|&(name, _)| name)
}
