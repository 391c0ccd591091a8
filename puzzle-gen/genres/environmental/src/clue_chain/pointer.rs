//! What a note says, and which places fit it.
//!
//! A place fits if any fair reading lets it, so the proof of one answer holds for every reading.

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use serde::{Deserialize, Serialize};

use super::room::SQUARES;
use super::{ClueChain, Furniture, Places};

/// Distances in the picture that differ by less than this factor look alike.
const NEAR_TIE: f64 = 1.15;

/// Where each lead was found, up to the one that hid a note.
pub type Trail<'a> = &'a [Option<u8>];

/// A sort of thing, which a note can speak of without a name.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Sort {
    Vessel,
    Instrument,
    Worn,
    Measure,
    Writing,
    Cover,
}

impl Sort {
    pub const ALL: [Self; 6] =
        [Self::Vessel, Self::Instrument, Self::Worn, Self::Measure, Self::Writing, Self::Cover];

    fn places(self, room: &ClueChain) -> impl Iterator<Item = u8> {
        let words: &[&str] = match self {
            Self::Vessel => &["vase", "teapot", "barrel", "bottle"],
            Self::Instrument => &["bell", "drum", "harp"],
            Self::Worn => &["boot", "crown"],
            Self::Measure => &["clock", "scales"],
            Self::Writing => &["book", "quill"],
            Self::Cover => &["shield", "umbrella"],
        };
        room.places().filter(move |&it| words.contains(&room.prop(it).word()))
    }

    /// Each is worded so that nobody can doubt which props it takes in.
    const fn words(self) -> Phrase {
        match self {
            Self::Vessel => Phrase::new("clue-chain.vessel", "a vase or a container for drink"),
            Self::Instrument => {
                Phrase::new("clue-chain.instrument", "a bell or a musical instrument")
            }
            Self::Worn => Phrase::new("clue-chain.worn", "something worn on the head or foot"),
            Self::Measure => {
                Phrase::new("clue-chain.measure", "something that measures time or weight")
            }
            Self::Writing => {
                Phrase::new("clue-chain.writing", "something to read or to write with")
            }
            Self::Cover => {
                Phrase::new("clue-chain.cover", "something held up against rain or arrows")
            }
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
    FirstFind,
}

/// Something that may be true of a hiding place.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Quality {
    OnFloor,
    By(Furniture),
    /// Anywhere on one side of it.
    Toward(Mention, Direction),
    Of(Sort),
    /// At the same height.
    Level(Mention),
    /// One column to the left or right of such a thing, at its height.
    Beside(Sort),
    /// Anywhere in the column of such a thing.
    InLine(Sort),
    /// Nearer to the first than to the second.
    Nearer(Mention, Mention),
    /// In a column between theirs.
    Between(Mention, Mention),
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
    pub fn place(self, trail: Trail) -> Option<u8> {
        match self {
            Self::Name(place) | Self::Riddle(place) => Some(place),
            Self::Here => *trail.last()?,
            Self::FirstFind => *trail.first()?,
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
            Self::FirstFind => Phrase::new("clue-chain.first-find", "your first find"),
        }
    }
}

impl Quality {
    const fn mentions(self) -> [Option<Mention>; 2] {
        match self {
            Self::Toward(only, _) | Self::Level(only) => [Some(only), None],
            Self::Nearer(one, other) | Self::Between(one, other) => [Some(one), Some(other)],
            _ => [None; 2],
        }
    }

    /// A reading that `is_loose` lets a thing line up with itself, and a near tie go either way.
    fn fits(self, room: &ClueChain, trail: Trail, place: u8, is_loose: bool) -> bool {
        let counts = |other| is_loose || other != place;
        let offsets = |one: Mention, other: Mention| {
            Some([one.place(trail)?, other.place(trail)?].map(|it| room.offset(it, place)))
        };
        let square = room.square(place);
        match self {
            Self::OnFloor => square.row + 1 == room.rows(),
            Self::By(piece) => room.furniture.get(usize::from(square.column / 2)) == Some(&piece),
            Self::Toward(mention, way) => mention.place(trail).is_some_and(|other| {
                let ((x, y), (across, down)) = (room.offset(other, place), way.offset());
                x * i32::from(across) + y * i32::from(down) > 0
            }),
            Self::Level(mention) => mention
                .place(trail)
                .is_some_and(|it| counts(it) && room.square(it).row == square.row),
            Self::Of(sort) => sort.places(room).any(|it| it == place),
            Self::Beside(sort) => {
                sort.places(room).any(|it| matches!(room.offset(it, place), (-1 | 1, 0)))
            }
            Self::InLine(sort) => {
                sort.places(room).any(|it| counts(it) && room.offset(it, place).0 == 0)
            }
            Self::Nearer(one, other) => offsets(one, other).is_some_and(|offsets| {
                let [near, far] = offsets.map(|(x, y)| {
                    f64::from((x * SQUARES.cell_width).pow(2) + (y * SQUARES.cell_height).pow(2))
                        .sqrt()
                });
                if is_loose { near < far * NEAR_TIE } else { near * NEAR_TIE < far }
            }),
            Self::Between(one, other) => offsets(one, other).is_some_and(|[a, b]| a.0 * b.0 < 0),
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
            Self::Nearer(one, other) | Self::Between(one, other) => match self {
                Self::Nearer(..) => {
                    Phrase::new("clue-chain.nearer", "nearer to {one} than to {other}")
                }
                _ => Phrase::new("clue-chain.between", "in a column between {one} and {other}"),
            }
            .with("one", one.words(room))
            .with("other", other.words(room)),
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
        own.into_iter().chain(self.qualities().flat_map(Quality::mentions)).flatten()
    }

    /// Whether it speaks of an earlier find.
    pub fn looks_back(self) -> bool {
        self.mentions().any(|it| matches!(it, Mention::Here | Mention::FirstFind))
    }

    /// The places that it is true of, on some fair reading.
    pub fn places(self, room: &ClueChain, trail: Trail) -> Places {
        room.places().filter(|&it| self.fits(room, trail, it, true)).map(|it| 1 << it).sum()
    }

    /// The places that it is true of on every reading.
    pub fn sure_places(self, room: &ClueChain, trail: Trail) -> Places {
        room.places().filter(|&it| self.fits(room, trail, it, false)).map(|it| 1 << it).sum()
    }

    fn fits(self, room: &ClueChain, trail: Trail, place: u8, is_loose: bool) -> bool {
        let seen_from = |mention: Mention| mention.place(trail).map(|it| room.offset(it, place));
        let has = |quality: Quality| quality.fits(room, trail, place, is_loose);
        let lacks = |quality: Quality| !quality.fits(room, trail, place, !is_loose);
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
            Self::Not(only) => lacks(only),
            Self::Either(one, other) => has(one) || has(other),
            Self::If(one, other) => lacks(one) || has(other),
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
