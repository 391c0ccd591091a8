//! What a note says, and which places fit it.

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use serde::{Deserialize, Serialize};

use super::ClueChain;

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
    /// Half a clue, which gives only the shelf.
    ShelfOf(Mention),
    /// Half a clue, which gives only the column.
    ColumnOf(Mention),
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
            | Self::ColumnOf(only) => [Some(only), None],
        }
        .into_iter()
        .flatten()
    }

    /// Whether it is true of `place`, on a note that was found at `origin`.
    pub fn fits(self, room: &ClueChain, origin: Option<u8>, place: u8) -> bool {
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
            Self::ShelfOf(_) => {
                Phrase::new("clue-chain.shelf", "Torn in half: “…on the same shelf as {first}…”")
            }
            Self::ColumnOf(_) => {
                Phrase::new("clue-chain.column", "Torn in half: “…in the same column as {first}.”")
            }
        };
        ["first", "second"]
            .into_iter()
            .zip(self.mentions())
            .fold(words, |words, (name, it)| words.with(name, it.words(room)))
    }
}
