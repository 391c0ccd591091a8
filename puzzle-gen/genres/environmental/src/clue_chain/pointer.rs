//! What a note says, and which places fit it.

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use serde::{Deserialize, Serialize};

use super::{ClueChain, Places};

/// A way to speak of one place.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Mention {
    Name(u8),
    Riddle(u8),
    /// Where the note was found.
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Pointer {
    At(Mention),
    Beyond(Mention, Direction, u8),
    Midway(Mention, Mention),

    ShelfOf(Mention),
    ColumnOf(Mention),
    /// Anywhere on one side of it.
    Toward(Mention, Direction),
    Touching(Mention),
    /// Neither on its shelf nor in its column.
    Clear(Mention),
    Diagonal(Mention),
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
            Self::Here => Phrase::new("clue-chain.here", "where you found this note"),
        }
    }
}

impl Pointer {
    pub fn mentions(self) -> impl Iterator<Item = Mention> + Clone {
        match self {
            Self::Midway(one, other) => [Some(one), Some(other)],
            Self::At(only)
            | Self::Beyond(only, ..)
            | Self::ShelfOf(only)
            | Self::ColumnOf(only)
            | Self::Toward(only, _)
            | Self::Touching(only)
            | Self::Clear(only)
            | Self::Diagonal(only) => [Some(only), None],
        }
        .into_iter()
        .flatten()
    }

    /// The places that it is true of, on a note that was found at `origin`.
    pub fn places(self, room: &ClueChain, origin: Option<u8>) -> Places {
        room.places().filter(|&place| self.fits(room, origin, place)).map(|place| 1 << place).sum()
    }

    fn fits(self, room: &ClueChain, origin: Option<u8>, place: u8) -> bool {
        let position =
            |place| (i32::from(room.square(place).column), i32::from(room.square(place).row));
        let (x, y) = position(place);
        let seen_from = |mention: Mention| {
            mention.place(origin).map(position).map(|(left, top)| (x - left, y - top))
        };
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
            Self::Toward(mention, way) => {
                let (across, down) = way.offset();
                seen_from(mention)
                    .is_some_and(|(x, y)| x * i32::from(across) + y * i32::from(down) > 0)
            }
            Self::Touching(mention) => {
                seen_from(mention).is_some_and(|(x, y)| x.abs() + y.abs() == 1)
            }
            Self::Clear(mention) => seen_from(mention).is_some_and(|(x, y)| x != 0 && y != 0),
            Self::Diagonal(mention) => seen_from(mention).is_some_and(|(x, y)| x.abs() == y.abs()),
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
            Self::Toward(_, Direction::Up) => {
                Phrase::new("clue-chain.higher", "It is on a higher shelf than {first}.")
            }
            Self::Toward(_, Direction::Down) => {
                Phrase::new("clue-chain.lower", "It is on a lower shelf than {first}.")
            }
            Self::Toward(_, Direction::Left) => {
                Phrase::new("clue-chain.further-left", "It is further left than {first}.")
            }
            Self::Toward(_, Direction::Right) => {
                Phrase::new("clue-chain.further-right", "It is further right than {first}.")
            }
            Self::Touching(_) => {
                Phrase::new("clue-chain.touching", "It is just beside, above or below {first}.")
            }
            Self::Clear(_) => {
                Phrase::new("clue-chain.clear", "It shares no shelf or column with {first}.")
            }
            Self::Diagonal(_) => {
                Phrase::new("clue-chain.diagonal", "It is on a diagonal line from {first}.")
            }
        };
        ["first", "second"]
            .into_iter()
            .zip(self.mentions())
            .fold(words, |words, (name, it)| words.with(name, it.words(room)))
    }
}
