//! Everyday things that furnish a room, for any template to use.

use super::Icon;
use crate::Phrase;

/// A thing that a player can recognise by its picture, its name or a riddle.
#[derive(Debug)]
pub struct Prop {
    /// Its picture, whose name is also its one-word id.
    pub icon: Icon,
    /// Its name, without an article.
    pub name: Phrase,
    /// A description that fits no other prop, and does not name it.
    pub riddle: Phrase,
}

impl Prop {
    /// The position in [`PROPS`] of the prop with this name, in any letter case.
    pub fn position(name: &str) -> Option<u8> {
        (0..)
            .zip(&PROPS)
            .find(|(_, it)| it.icon.name.eq_ignore_ascii_case(name.trim()))
            .map(|it| it.0)
    }
}

macro_rules! props {
    ($($name:literal, $riddle:literal, $path:literal;)+) => {
        [$(Prop {
            icon: Icon { name: $name, path: $path },
            name: Phrase::new(concat!("prop.", $name), $name),
            riddle: Phrase::new(concat!("prop.", $name, ".riddle"), $riddle),
        }),+]
    };
}

/// Every prop. Stored puzzles hold positions in this list, so it only ever grows at the end.
pub static PROPS: [Prop; 24] = props! {
    "clock", "the keeper of the hours", "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v5l3.5 2M12 3v1.5M21 12h-1.5M12 21v-1.5M3 12h1.5";
    "vase", "the home of cut flowers", "M8.5 3h7M9.5 3c1 5-4 6-4 11c0 3 2 5 3 7h7c1-2 3-4 3-7c0-5-5-6-4-11M6 12h12M6 15.5h12";
    "book", "the one with a spine but no bones", "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1v14M6 9h3M6 12h3M15 9h3M15 12h3";
    "candle", "the one that shrinks as it shines", "M9 11h6v9H9zM5 20h14M12 11V9M12 9c-3-1-2-4 0-6c2 2 3 5 0 6";
    "mirror", "the one that always looks back", "M12 2a6 7.5 0 1 0 0 15a6 7.5 0 1 0 0-15M12 17v4M8 21h8M9.5 9l3-3M10.5 12l4-4";
    "chest", "the pirate's strongbox", "M3 11a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v8H3zM3 12h7.5M13.5 12H21M10.5 10.5h3v4h-3zM6.5 6.5V19M17.5 6.5V19";
    "bell", "the one that calls with an iron tongue", "M4 18h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7M10 18a2 2.5 0 0 0 4 0M12 5V3";
    "boot", "the walker with a sole", "M6 3h8v9l6 3c1 1 1 3 1 5H6zM6 17.5h15M11.5 6H14M11.5 9H14";
    "teapot", "the one that pours at four", "M6 10c-2 4-1 8 2 9h7c3-1 4-5 2-9zM8 10c0-4 7-4 7 0M11.5 7V5.5M5 15L2 10M18 11c5-1 5 5 0 5";
    "drum", "the one that is beaten for music", "M4 10a8 3 0 1 0 16 0a8 3 0 1 0-16 0v8a8 3 0 0 0 16 0v-8M8 12.6v8M16 12.6v8M11 9L5 3M13 9l6-6";
    "globe", "the whole world on a stand", "M12 3a7 7 0 1 0 0 14a7 7 0 1 0 0-14c-4 4-4 10 0 14c4-4 4-10 0-14M5 10h14M12 17v4M8 21h8";
    "crown", "what a king wears", "M5 18L3 7l5 5l4-7l4 7l5-5l-2 11zM5 21h14";
    "anchor", "what holds a ship still", "M12 3a2 2 0 1 0 0 4a2 2 0 1 0 0-4M12 7v14M8 10h8M4 14c0 4 4 7 8 7s8-3 8-7M2.5 16L4 14l2.5 1M21.5 16L20 14l-2.5 1";
    "cage", "a prison for a song", "M5 20v-9a7 7 0 0 1 14 0v9M3 20h18M12 2v18M8.5 20v-9c0-4 1.5-6 3.5-7c2 1 3.5 3 3.5 7v9M5 13h14";
    "barrel", "the cooper's round work", "M7 3c-3 6-3 12 0 18h10c3-6 3-12 0-18zM5.3 8h13.4M5.3 16h13.4M10.5 3c-1 6-1 12 0 18M13.5 3c1 6 1 12 0 18";
    "chair", "the one with four legs and a back", "M7 21V3h10v18M7 7h10M7 10h10M5 14h14v2H5z";
    "shield", "what turns a blade aside", "M12 3l8 3c0 8-3 12-8 15c-5-3-8-7-8-15zM12 3v18M4.5 11h15";
    "harp", "the one with strings for an angel", "M5 21V3c5 0 7 4 15 3c0 7-6 13-15 15M8.5 3.6V20M12 5v13.2M15.5 6v9.7";
    "plant", "the only one here that grows", "M7 15h10l-1.5 6h-7zM12 15V9M12 11C8 11 6 9 6 5c4 0 6 2 6 6M12 9c0-4 2-6 6-6c0 4-2 6-6 6";
    "scales", "the judge of what is heavier", "M12 3v17M8 20h8M5 6h14M5 6l-3 7a3 2.5 0 0 0 6 0zM19 6l-3 7a3 2.5 0 0 0 6 0z";
    "quill", "the feather that writes", "M4 21L15 8M7.5 17C6 9 12 4 21 3c-1 8-5 14-13.5 14M11.5 12H17";
    "bottle", "the one with a neck and a cork", "M10 5h4v4c2 1 3 2 3 4v8H7v-8c0-2 1-3 3-4zM10.5 5V2.5h3V5M7 14h10M7 18h10";
    "skull", "the one that grins for ever", "M8 21v-4c-3-1-4-3-4-6a8 8 0 0 1 16 0c0 3-1 5-4 6v4zM9 9.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3M15 9.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3M10.7 18.5V21M13.3 18.5V21";
    "umbrella", "the one that opens for the rain", "M3 12a9 9 0 0 1 18 0c-2-2-4-2-6 0c-2-2-4-2-6 0c-2-2-4-2-6 0M12 10.5V19a2 2 0 0 1-4 0M12 3V2";
};
