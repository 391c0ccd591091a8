//! What a note says, and which places fit it.

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use serde::{Deserialize, Serialize};

use super::{ClueChain, Furniture, Places};

/// A sort of thing, which a note can speak of without a name.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Sort {
    Vessel,
    Instrument,
    Worn,
}

impl Sort {
    pub const ALL: [Self; 3] = [Self::Vessel, Self::Instrument, Self::Worn];

    fn places(self, room: &ClueChain) -> impl Iterator<Item = u8> {
        let words: &[&str] = match self {
            Self::Vessel => &["vase", "teapot", "barrel", "bottle"],
            Self::Instrument => &["bell", "drum", "harp"],
            Self::Worn => &["boot", "crown"],
        };
        room.places().filter(move |&it| words.contains(&room.prop(it).word()))
    }

    const fn words(self) -> Phrase {
        match self {
            Self::Vessel => Phrase::new("clue-chain.vessel", "something made for liquid"),
            Self::Instrument => Phrase::new("clue-chain.instrument", "something to play or ring"),
            Self::Worn => Phrase::new("clue-chain.worn", "something to wear"),
        }
    }
}

/// A way to speak of one place.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Mention {
    Name(u8),
    Riddle(u8),
    /// Where the note was found.
    Here,
}

/// Something that may be true of a hiding place.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Quality {
    OnFloor,
    By(Furniture),
    /// Anywhere on one side of it.
    Toward(Mention, Direction),
    Of(Sort),
    /// At the same height, as it is itself.
    Level(Mention),
    /// One column to the left or right of such a thing, at its height.
    Beside(Sort),
    /// Anywhere else in the column of such a thing.
    InLine(Sort),
}

/// Only stored puzzles have the first five, which speak of bare shelves.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Pointer {
    At(Mention),
    Beyond(Mention, Direction, u8),
    Midway(Mention, Mention),
    ShelfOf(Mention),
    ColumnOf(Mention),

    Is(Quality),
    Not(Quality),
    Either(Quality, Quality),
    If(Quality, Quality),
}

impl Default for Pointer {
    fn default() -> Self {
        Self::At(Mention::Here)
    }
}

impl Mention {
    pub const fn place(self, origin: Option<u8>) -> Option<u8> {
        match self {
            Self::Name(place) | Self::Riddle(place) => Some(place),
            Self::Here => origin,
        }
    }

    pub fn words(self, room: &ClueChain) -> Phrase {
        match self {
            Self::Name(place) => {
                Phrase::new("clue-chain.the", "the {prop}").with("prop", room.prop(place))
            }
            Self::Riddle(place) => room.prop(place).riddle.clone(),
            Self::Here if room.furniture.is_empty() => {
                Phrase::new("clue-chain.here", "where you found this note")
            }
            Self::Here => Phrase::new("clue-chain.last-find", "your last find"),
        }
    }
}

impl Quality {
    const fn mention(self) -> Option<Mention> {
        match self {
            Self::Toward(mention, _) | Self::Level(mention) => Some(mention),
            _ => None,
        }
    }

    fn fits(self, room: &ClueChain, origin: Option<u8>, place: u8) -> bool {
        let square = room.square(place);
        match self {
            Self::OnFloor => square.row + 1 == room.rows(),
            Self::By(piece) => room.furniture.get(usize::from(square.column / 2)) == Some(&piece),
            Self::Toward(mention, way) => mention.place(origin).is_some_and(|other| {
                let ((x, y), (across, down)) = (room.offset(other, place), way.offset());
                x * i32::from(across) + y * i32::from(down) > 0
            }),
            Self::Level(mention) => {
                mention.place(origin).is_some_and(|it| room.square(it).row == square.row)
            }
            Self::Of(sort) => sort.places(room).any(|it| it == place),
            Self::Beside(sort) => {
                sort.places(room).any(|it| matches!(room.offset(it, place), (-1 | 1, 0)))
            }
            Self::InLine(sort) => {
                sort.places(room).any(|it| it != place && room.offset(it, place).0 == 0)
            }
        }
    }

    fn words(self, room: &ClueChain) -> Phrase {
        match self {
            Self::OnFloor => Phrase::new("clue-chain.floor", "on the floor"),
            Self::By(piece) => piece.words(),
            Self::Toward(other, way) => match way {
                Direction::Up => Phrase::new("clue-chain.higher", "higher than {other}"),
                Direction::Down => Phrase::new("clue-chain.lower", "lower than {other}"),
                Direction::Left => {
                    Phrase::new("clue-chain.further-left", "further left than {other}")
                }
                Direction::Right => {
                    Phrase::new("clue-chain.further-right", "further right than {other}")
                }
            }
            .with("other", other.words(room)),
            Self::Level(other) => Phrase::new("clue-chain.level", "level with {other}")
                .with("other", other.words(room)),
            Self::Of(sort) => sort.words(),
            Self::Beside(sort) => {
                Phrase::new("clue-chain.beside", "next to {sort}").with("sort", sort.words())
            }
            Self::InLine(sort) => Phrase::new("clue-chain.in-line", "in the same column as {sort}")
                .with("sort", sort.words()),
        }
    }
}

impl Pointer {
    pub fn qualities(self) -> impl Iterator<Item = Quality> + Clone {
        match self {
            Self::Is(only) | Self::Not(only) => [Some(only), None],
            Self::Either(one, other) | Self::If(one, other) => [Some(one), Some(other)],
            _ => [None; 2],
        }
        .into_iter()
        .flatten()
    }

    pub fn mentions(self) -> impl Iterator<Item = Mention> + Clone {
        let own = match self {
            Self::Midway(one, other) => [Some(one), Some(other)],
            Self::At(only)
            | Self::Beyond(only, ..)
            | Self::ShelfOf(only)
            | Self::ColumnOf(only) => [Some(only), None],
            _ => [None; 2],
        };
        own.into_iter().flatten().chain(self.qualities().filter_map(Quality::mention))
    }

    /// Whether it speaks of the place where it was found.
    pub fn looks_back(self) -> bool {
        self.mentions().any(|it| it == Mention::Here)
    }

    /// The places that it is true of, on a note that was found at `origin`.
    pub fn places(self, room: &ClueChain, origin: Option<u8>) -> Places {
        room.places().filter(|&place| self.fits(room, origin, place)).map(|place| 1 << place).sum()
    }

    fn fits(self, room: &ClueChain, origin: Option<u8>, place: u8) -> bool {
        let seen_from = |mention: Mention| mention.place(origin).map(|it| room.offset(it, place));
        let has = |quality: Quality| quality.fits(room, origin, place);
        match self {
            Self::At(mention) => seen_from(mention) == Some((0, 0)),
            Self::Beyond(mention, direction, distance) => {
                let (across, down) = direction.offset();
                let far = |unit: i8| i32::from(unit) * i32::from(distance);
                seen_from(mention) == Some((far(across), far(down)))
            }
            Self::Midway(one, other) => {
                seen_from(one).is_some_and(|(x, y)| seen_from(other) == Some((-x, -y)))
            }
            Self::ShelfOf(mention) => seen_from(mention).is_some_and(|(_, down)| down == 0),
            Self::ColumnOf(mention) => seen_from(mention).is_some_and(|(across, _)| across == 0),
            Self::Is(only) => has(only),
            Self::Not(only) => !has(only),
            Self::Either(one, other) => has(one) || has(other),
            Self::If(one, other) => !has(one) || has(other),
        }
    }

    pub fn words(self, room: &ClueChain) -> Phrase {
        let words = match self {
            Self::At(Mention::Riddle(_)) => Phrase::new("clue-chain.seek", "Seek {first}."),
            Self::At(_) => Phrase::new("clue-chain.search", "Search {first}."),
            Self::Beyond(_, direction, distance) => match direction {
                Direction::Up => Phrase::new(
                    "clue-chain.above",
                    "Look {distance} {distance:shelf|shelves} above {first}.",
                ),
                Direction::Down => Phrase::new(
                    "clue-chain.below",
                    "Look {distance} {distance:shelf|shelves} below {first}.",
                ),
                Direction::Left => {
                    Phrase::new("clue-chain.left", "Look {distance} to the left of {first}.")
                }
                Direction::Right => {
                    Phrase::new("clue-chain.right", "Look {distance} to the right of {first}.")
                }
            }
            .with("distance", distance),
            Self::Midway(..) => {
                Phrase::new("clue-chain.midway", "Look midway between {first} and {second}.")
            }
            Self::ShelfOf(_) => Phrase::new("clue-chain.shelf", "It shares a shelf with {first}."),
            Self::ColumnOf(_) => {
                Phrase::new("clue-chain.column", "It shares a column with {first}.")
            }
            Self::Is(_) => Phrase::new("clue-chain.is", "It is {first}."),
            Self::Not(_) => Phrase::new("clue-chain.not", "It is not {first}."),
            Self::Either(..) => Phrase::new("clue-chain.either", "It is {first} or {second}."),
            Self::If(..) => Phrase::new("clue-chain.if", "If it is {first}, then it is {second}."),
        };
        let mut parts = Vec::from_iter(self.qualities().map(|it| it.words(room)));
        if parts.is_empty() {
            parts.extend(self.mentions().map(|it| it.words(room)));
        }
        ["first", "second"]
            .into_iter()
            .zip(parts)
            .fold(words, |words, (name, it)| words.with(name, it))
    }
}
