//! Things in the room that turn one digit into another, for anyone who sees how to read them.

use puzzlewright_kit::{HeapSize, Phrase, Rng};
use puzzlewright_solver::{Direction, Square};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What an exhibit is made of. Each kind says what its pieces are.
pub type Pieces = [u8; 12];

/// A kind of thing to read a digit off.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Exhibit {
    /// The digits on six books, and then each one's rank by height, from 0 for the tallest.
    Books,
    /// The corners of each of twelve shapes, with 0 for a disc.
    Shapes,
    /// The digits under six threads, and then from the top the left one of each two that cross.
    Threads,
    /// The digits on nine keys, and then three arrows: 0 up, 1 right, 2 down and 3 left.
    Keypad,
    /// The hour of a clock that is seen in a mirror.
    Clock,
    /// Six digits, each drawn back to back with its reflection.
    Signs,
    /// The faces of an unfolded die: a strip of four, one above and one below; then those two's columns.
    Die,
}

impl Exhibit {
    /// From the easiest to read.
    pub(super) const ALL: [Self; 7] = [
        Self::Books,
        Self::Shapes,
        Self::Threads,
        Self::Keypad,
        Self::Clock,
        Self::Signs,
        Self::Die,
    ];

    /// The digit that it gives for `number`, if any.
    pub(super) fn read(self, pieces: &Pieces, number: u8) -> Option<u8> {
        let (front, back) = pieces.split_at(6);
        let nth = || (1..=6).contains(&number).then(|| number - 1);
        let digit = match self {
            Self::Books => front[back.iter().position(|&rank| Some(rank) == nth())?],
            Self::Shapes => (3..=6)
                .contains(&number)
                .then(|| pieces.iter().filter(|&&it| it == number).count() as u8)?,
            Self::Threads => front[usize::from(back.iter().fold(nth()?, cross))],
            Self::Keypad => {
                let start = Square::at(pieces[..9].iter().position(|&key| key == number)?, 3);
                let end = pieces[9..].iter().try_fold(start, |at, &arrow| {
                    at.step(Direction::ALL[usize::from(arrow % 4)], 3, 3)
                })?;
                pieces[end.index(3)]
            }
            Self::Clock => (number > 0).then(|| (pieces[0] + number - 1) % 12 + 1)?,
            Self::Signs => front[usize::from(nth()?)],
            Self::Die => {
                front[[2, 3, 0, 1, 5, 4][front.iter().position(|&face| face == number)?]]
            }
        };
        (digit < 10).then_some(digit)
    }

    pub(super) fn arrange(self, rng: &mut Rng) -> Pieces {
        let mut some =
            |digits: std::ops::RangeInclusive<u8>, count| rng.shuffled(digits)[..count].to_vec();
        let pieces = match self {
            Self::Books => [some(1..=9, 6), some(0..=5, 6)].concat(),
            Self::Shapes => (0..12)
                .map(|_| [0, 3, 3, 4, 4, 5, 5, 6, 6][usize::from(some(0..=8, 1)[0])])
                .collect(),
            Self::Threads => [some(1..=9, 6), some(0..=4, 5), some(0..=4, 1)].concat(),
            Self::Keypad => [some(1..=9, 9), some(0..=3, 3)].concat(),
            // At six and twelve a mirror changes nothing.
            Self::Clock => vec![some(1..=5, 1)[0] + 6 * some(0..=1, 1)[0]],
            Self::Signs => some(1..=7, 6),
            Self::Die => [some(1..=6, 6), some(0..=3, 2)].concat(),
        };
        std::array::from_fn(|at| pieces.get(at).copied().unwrap_or(0))
    }

    pub(super) const fn name(self) -> Phrase {
        match self {
            Self::Books => Phrase::new("lock.books", "the books"),
            Self::Shapes => Phrase::new("lock.shapes", "the shapes"),
            Self::Threads => Phrase::new("lock.threads", "the threads"),
            Self::Keypad => Phrase::new("lock.keypad", "the keypad"),
            Self::Clock => Phrase::new("lock.clock", "the clock in the mirror"),
            Self::Signs => Phrase::new("lock.signs", "the twin signs"),
            Self::Die => Phrase::new("lock.die", "the paper die"),
        }
    }

    /// How it leads `from` one digit `to` another, in few enough letters to fit under it.
    pub(super) const fn note(self) -> Phrase {
        match self {
            Self::Books => Phrase::new("lock.books.note", "{nth} tallest says {to}"),
            Self::Shapes => {
                Phrase::new("lock.shapes.note", "{to} {to_count:has|have} {from} corners")
            }
            Self::Threads => Phrase::new("lock.threads.note", "thread {from} leads to {to}"),
            Self::Keypad => Phrase::new("lock.keypad.note", "arrows take {from} to {to}"),
            Self::Clock => Phrase::new("lock.clock.note", "real hour + {from} is {to}"),
            Self::Signs => Phrase::new("lock.signs.note", "sign {from} hides {to}"),
            Self::Die => Phrase::new("lock.die.note", "{from} folds opposite {to}"),
        }
    }

    /// What its note says once it is read, with the trick told where there is one.
    pub(super) fn reading(self, pieces: &Pieces) -> Phrase {
        match self {
            Self::Clock => Phrase::new(
                "lock.clock.read",
                "out of the mirror the clock shows {hour}, so {from} {from:hour|hours} later it is {to}",
            )
            .with("hour", pieces[0]),
            Self::Signs => Phrase::new(
                "lock.signs.read",
                "sign {from} is the digit {to} back to back with its reflection",
            ),
            Self::Books => Phrase::new(
                "lock.books.read",
                "counting down from the tallest book, number {from} is marked {to}",
            ),
            Self::Shapes => Phrase::new("lock.shapes.read", "{to} {to:shape has|shapes have} {from} corners"),
            _ => self.note(),
        }
    }

    pub(super) const fn method(self) -> Phrase {
        match self {
            Self::Books => Phrase::new(
                "lock.books.method",
                "Put the books in order of height, and read a spine.",
            ),
            Self::Shapes => Phrase::new(
                "lock.shapes.method",
                "Count each shape's corners, whichever way it is turned.",
            ),
            Self::Threads => Phrase::new(
                "lock.threads.method",
                "Follow one thread. At a crossing it goes straight on.",
            ),
            Self::Keypad => {
                Phrase::new("lock.keypad.method", "Each arrow is one step, from key to key.")
            }
            Self::Clock => Phrase::new(
                "lock.clock.method",
                "A mirror swaps left and right, so three o'clock looks like nine.",
            ),
            Self::Signs => Phrase::new(
                "lock.signs.method",
                "Cover the left half of a sign, and see what is left.",
            ),
            Self::Die => Phrase::new(
                "lock.die.method",
                "Faces that are two apart in the strip end up opposite, and so do the two flaps.",
            ),
        }
    }

    pub(super) const fn effort(self) -> f64 {
        [0.4, 0.4, 0.5, 0.5, 1.0, 1.4, 1.0][self as usize]
    }
}

/// Where a thread is after the one at `left` has crossed its neighbour.
pub fn cross(thread: u8, &left: &u8) -> u8 {
    let left = left.min(4);
    if thread == left {
        left + 1
    } else if thread == left + 1 {
        left
    } else {
        thread
    }
}
