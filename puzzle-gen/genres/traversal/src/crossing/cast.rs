//! Who can be in a party.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::Icon;

pub struct Role {
    /// Its picture, whose name is also what the player types.
    pub icon: Icon,
    /// Its name under its picture, and in a sentence.
    pub tag: Phrase,
    pub name: Phrase,
}

const fn role(word: &'static str, tag: Phrase, name: Phrase, path: &'static str) -> Role {
    Role { icon: Icon { name: word, path }, tag, name }
}

macro_rules! wearing {
    ($hat:literal) => {
        concat!("M8 9a4 4.5 0 1 0 8 0M4 22c0-7 16-7 16 0", $hat)
    };
}

/// The roles before this one can row.
pub const FIRST_ANIMAL: u8 = 8;

/// The warden, other people, and animals. Stored puzzles hold positions in this list.
pub static CAST: [Role; 14] = [
    role(
        "warden",
        Phrase::new("crossing.tag.warden", "warden"),
        Phrase::new("crossing.cast.warden", "the warden"),
        wearing!("M4 9h16M8 9l1-5h6l1 5M12 18v3"),
    ),
    role(
        "queen",
        Phrase::new("crossing.tag.queen", "queen"),
        Phrase::new("crossing.cast.queen", "the queen"),
        wearing!("M8 9L7 3l3 3l2-4l2 4l3-3l-1 6z"),
    ),
    role(
        "wizard",
        Phrase::new("crossing.tag.wizard", "wizard"),
        Phrase::new("crossing.cast.wizard", "the wizard"),
        wearing!("M5 9h14M8 9l4-8l4 8"),
    ),
    role(
        "cook",
        Phrase::new("crossing.tag.cook", "cook"),
        Phrase::new("crossing.cast.cook", "the cook"),
        wearing!("M8 9V6C4 3 9 1 10 3c1-2 3-2 4 0c1-2 6 0 2 3v3z"),
    ),
    role(
        "knight",
        Phrase::new("crossing.tag.knight", "knight"),
        Phrase::new("crossing.cast.knight", "the knight"),
        wearing!("M8 9a4 5 0 0 1 8 0zM12 4c0-3 3-3 5-2M12 9v3"),
    ),
    role(
        "sailor",
        Phrase::new("crossing.tag.sailor", "sailor"),
        Phrase::new("crossing.cast.sailor", "the sailor"),
        wearing!("M8 9L6 5h12l-2 4zM9 17l3 4l3-4"),
    ),
    role(
        "jester",
        Phrase::new("crossing.tag.jester", "jester"),
        Phrase::new("crossing.cast.jester", "the jester"),
        wearing!("M8 9L3 4l7 2l2-4l2 4l7-2l-5 5z"),
    ),
    role(
        "monk",
        Phrase::new("crossing.tag.monk", "monk"),
        Phrase::new("crossing.cast.monk", "the monk"),
        wearing!("M6 13C4 1 20 1 18 13M8 9c2-3 6-3 8 0"),
    ),
    role(
        "wolf",
        Phrase::new("crossing.tag.wolf", "wolf"),
        Phrase::new("crossing.cast.wolf", "the wolf"),
        "M5 3l4 4h6l4-4v10l-7 8l-7-8zM8.5 11l1.5 1M15.5 11L14 12M11 17h2",
    ),
    role(
        "goat",
        Phrase::new("crossing.tag.goat", "goat"),
        Phrase::new("crossing.cast.goat", "the goat"),
        "M8 8h8l-2 10h-4zM9 8C9 3 6 2 4 4M15 8c0-5 3-6 5-4M8 9l-4 2M16 9l4 2M12 18v4",
    ),
    role(
        "goose",
        Phrase::new("crossing.tag.goose", "goose"),
        Phrase::new("crossing.cast.goose", "the goose"),
        "M3 7l3-2c3-3 6 0 4 4l-1 4h12c0 8-15 9-15 2l1-7zM12 19v3",
    ),
    role(
        "cat",
        Phrase::new("crossing.tag.cat", "cat"),
        Phrase::new("crossing.cast.cat", "the cat"),
        "M5 4l4 3h6l4-3v10a7 6 0 0 1-14 0zM9 12v1M15 12v1M2 16h7M15 16h7",
    ),
    role(
        "pig",
        Phrase::new("crossing.tag.pig", "pig"),
        Phrase::new("crossing.cast.pig", "the pig"),
        "M12 5a8 8 0 1 0 0 16a8 8 0 1 0 0-16M6 7L5 3l4 2M18 7l1-4l-4 2M9 14h6v4H9zM9 10v1M15 10v1",
    ),
    role(
        "hare",
        Phrase::new("crossing.tag.hare", "hare"),
        Phrase::new("crossing.cast.hare", "the hare"),
        "M12 11a5 5 0 1 0 0 10a5 5 0 1 0 0-10M9 12C5 0 12 0 11 11M15 12c4-12-3-12-2-1M10 15v1M14 15v1",
    ),
];
