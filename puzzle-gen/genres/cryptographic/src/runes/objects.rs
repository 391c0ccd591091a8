//! The things that can be labelled: the props, and more whose names are hard to tell apart in runes.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Icon, PROPS};

/// The number of the first of [`MORE`], which leaves the props room to grow.
const FIRST: u8 = 128;

macro_rules! icons {
    ($($name:literal $path:literal,)+) => { [$(Icon { name: $name, path: $path }),+] };
}
pub(super) use icons;

/// No name repeats a letter. Stored puzzles hold positions in this list.
const MORE: &[Icon] = &icons! {
    "boat" "M3 16h18l-3 5H6zM12 16V3l7 10h-7M12 6l-6 7h6",
    "bone" "M8 10h8a2.5 2.5 0 1 1 4 2a2.5 2.5 0 1 1-4 2H8a2.5 2.5 0 1 1-4-2a2.5 2.5 0 1 1 4-2z",
    "cake" "M4 21V11h16v10M2 21h20M4 15q2 2 4 0t4 0t4 0t4 0M12 11V7M12 4.5V3",
    "comb" "M3 17V7h18v10M3 10h18M6.6 10v7M10.2 10v7M13.8 10v7M17.4 10v7",
    "fish" "M2 12c4-7 11-7 15 0c-4 7-11 7-15 0M17 12l5-4v8zM7 11v.5",
    "flag" "M5 22V3M5 4c5-3 9 3 15 0v9c-6 3-10-3-15 0",
    "fork" "M7 2v6a5 4 0 0 0 10 0V2M12 2v20",
    "gate" "M3 4v17M21 4v17M3 7h18M3 12.5h18M3 18h18L3 7",
    "kite" "M13 2l6 6l-6 9l-6-9zM7 8h12M13 2v15c0 5-5 1-7 5",
    "lamp" "M8 3h8l3 9H5zM12 12v9M7 21h10",
    "leaf" "M6 18C2 9 10 3 21 3c0 11-6 19-15 15M3 21L15 9",
    "nail" "M7 3h10v2H7zM10.5 5v12l1.5 5l1.5-5V5",
    "pear" "M12 6c-4 0-2 4-5 7c-3 5 1 9 5 9s8-4 5-9c-3-3-1-7-5-7q0-3 2-4",
    "rake" "M12 2v14M4 21v-5h16v5M8 16v5M12 16v5M16 16v5",
    "ring" "M12 9a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13L8 5l2-3h4l2 3z",
    "sock" "M10 2h8v12l-8 7c-4 2-7-3-4-5l4-4zM10 6h8",
    "sofa" "M5 11V6h14v5M2 11h4v4h12v-4h4v8H2zM5 19v2M19 19v2M12 6v9",
    "star" "M12 2l3 7l7 .5l-5.5 5l2 7.5l-6.5-4l-6.5 4l2-7.5L2 9.5L9 9z",
    "bread" "M5 11C0 9 4 4 12 4s12 5 7 7v9H5z",
    "brush" "M10.5 2h3v8H18v4H6v-4h4.5zM6 14v8h12v-8M10 18v4M14 18v4",
    "cloud" "M7 19a4.5 4.5 0 0 1-.5-9a6 6 0 0 1 11.5 1a4 4 0 0 1 0 8z",
    "flask" "M8 3h8M10 3v6L4 21h16L14 9V3M7 15h10",
    "heart" "M12 21C-4 10 6-1 12 8c6-9 16 2 0 13z",
    "house" "M2 12l10-9l10 9M5 10v11h14V10M10 21v-6h4v6",
    "knife" "M3 20l8-8l2 2l-8 8zM11 12L21 2c2 6-2 11-6 14z",
    "lemon" "M2 12l2-2c3-6 13-6 16 0l2 2l-2 2c-3 6-13 6-16 0zM8 11q1-2 4-2",
    "mouse" "M2 16q5-8 11-7q6 1 6 8H4zM9 6a2.3 2.3 0 1 0 .1 0M19 17c5 2 1 5-6 4M6.5 14v.5",
    "plane" "M12 2l2 3v4l8 5v2l-8-2v4l3 3l-5-1l-5 1l3-3v-4l-8 2v-2l8-5V5z",
    "shirt" "M8 3L2 7l2 4l3-1v11h10V10l3 1l2-4l-6-4q-4 4-8 0z",
    "snail" "M2 20h16q3 0 3-8M21 12l-2-4M21 12l1-4M10 20a6.5 6.5 0 1 1 6-6.5a4 4 0 0 1-8 0a2 2 0 0 1 4 0",
    "snake" "M3 21h13a3 3 0 0 0 0-7H8a3 3 0 0 1 0-8h5M13 6a3 2.3 0 1 0 0-.1M19 6h3",
    "spade" "M9 2h6v3H9zM12 5v8M7 13h10v4q0 4-5 5q-5-1-5-5z",
    "sword" "M21 3v4L11 16l-3-3l9-10zM5 11l8 8M9 15l-6 6",
    "table" "M2 8h20v3H2zM5 11v9M19 11v9",
    "torch" "M7 11h10l-2 3H9zM10 14l1 8h2l1-8M9 11C6 7 11 6 11 2c5 3 6 6 4 9",
    "train" "M3 17V6h7v5h11v6zM16 11V6h3v5M2 6h9M7 17a2 2 0 1 0 .1 0M17 17a2 2 0 1 0 .1 0",
    "watch" "M12 7a5 5 0 1 0 .1 0M9 8V2h6v6M9 16v6h6v-6M12 10v2h2",
    "whale" "M2 15c0-8 11-7 14-1q3 0 3-4l-2-2M19 10l3-2M19 10c1 8-4 10-11 10q-6 0-6-5M6 14v.5M8 7V4M5 3l3 2l3-2",
    "basket" "M3 11h18l-2 10H5zM6 11a6 8 0 0 1 12 0M4 16h16M9.5 11v10M14.5 11v10",
    "bridge" "M2 9h20v10h-4a6 6 0 0 0-12 0H2zM2 5h20M5 5v4M12 5v4M19 5v4",
    "bucket" "M4 9h16l-2 12H6zM4 9a8 7 0 0 1 16 0M5 13h14",
    "castle" "M3 21V4h3v3h3V4h6v3h3V4h3v17zM9 21v-5a3 3 0 0 1 6 0v5",
    "flower" "M9.5 5a2.5 2.5 0 1 1 5 0a2.5 2.5 0 1 1 0 5a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 0-5M12 7v1M12 13v9q0-5 6-5",
    "guitar" "M11 10C7 7 7 12 4 13c-5 4 3 12 7 7c1-3 6-3 3-7zM9 15L20 4M18 3l3 3",
    "magnet" "M4 3h5v10a3 3 0 0 0 6 0V3h5v10a8 8 0 0 1-16 0zM4 7h5M15 7h5",
    "pencil" "M3 21l1-6L17 2l5 5L9 20zM4 15l5 5M14 5l5 5",
    "planet" "M12 6a6 6 0 1 0 .1 0M6 12c-9 7 3 6 11 1s5-8 0-5",
    "rocket" "M8 17C7 10 8 6 12 2c4 4 5 6 4 15zM8 13l-4 6h4M16 13l4 6h-4M12 19v3M12 8a1.5 1.5 0 1 0 .1 0",
    "spider" "M12 9a3.5 4.5 0 1 0 .1 0M12 9V2M9 11L5 7L2 9M15 11l4-4l3 2M8.5 13H5l-3 3M15.5 13H19l3 3M9 16l-3 2v4M15 16l3 2v4",
    "trophy" "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 6M17 5h4q0 6-5 6M12 14v6M7 21h10",
    "wrench" "M3 18l9-9a5 5 0 0 1 6-6l-3 3l3 3l3-3a5 5 0 0 1-6 6l-9 9z",
    "chisel" "M9 2h6v9H9zM10.5 11v3L9 22h6l-1.5-8v-3M9.5 19.5h5",
    "goblet" "M6 3h12c0 7-3 9-6 9S6 10 6 3M12 12v7l-4 2h8l-4-2M6.5 6.5h11",
    "grapes" "M7 7a2.5 2.5 0 1 0 .1 0M12 7a2.5 2.5 0 1 0 .1 0M17 7a2.5 2.5 0 1 0 .1 0M9.5 11.5a2.5 2.5 0 1 0 .1 0M14.5 11.5a2.5 2.5 0 1 0 .1 0M12 16a2.5 2.5 0 1 0 .1 0M12 7q0-4 4-5",
    "hanger" "M9 7a3 3 0 1 1 3 3v1L2 19h20l-10-8",
    "island" "M3 20q9-8 18 0M1 20h22M12 16q2-5 0-10M12 6Q8 3 5 8M12 6q4-3 7 2M12 6q-1-4-4-4M12 6q1-4 5-4",
    "jacket" "M9 3L4 5L2 19h4l1-9v11h10V10l1 9h4L20 5l-5-2l-3 6zM12 9v12",
    "peanut" "M9 12a5 5.5 0 1 1 6 0a5 5.5 0 1 1-6 0M11 6v1M14 8v1M10 16v1M13 18v1",
    "sickle" "M8 16C-1 6 12-3 21 7C13 2 5 8 10 14M9 14l2 2l-6 6l-2-2z",
    "socket" "M4 4h16v16H4zM12 6.5a5.5 5.5 0 1 0 .1 0M10 11v2M14 11v2",
    "turnip" "M12 9C2 9 4 18 11 20l1 3l1-3c7-2 9-11-1-11M12 9V2M12 9L7 3M12 9l5-6",
};

/// The number of every object.
pub fn all() -> impl Iterator<Item = u8> {
    (0..PROPS.len() as u8).chain(FIRST..FIRST + MORE.len() as u8)
}

/// An object's picture, whose name is what its label spells.
pub fn icon(object: u8) -> &'static Icon {
    match object.checked_sub(FIRST) {
        Some(at) => &MORE[usize::from(at)],
        None => &PROPS[usize::from(object)].icon,
    }
}

/// An object's name in the player's language.
pub fn name(object: u8) -> Phrase {
    let prop = PROPS.get(usize::from(object));
    prop.map_or_else(|| Phrase::word(icon(object).name), |it| it.name.clone())
}

pub fn vocabulary() -> Vec<Phrase> {
    MORE.iter().map(|it| Phrase::word(it.name)).collect()
}
