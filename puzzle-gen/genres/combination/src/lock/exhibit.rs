//! Things in the room that turn one digit into another, for anyone who sees how to read them.

use puzzlewright_kit::naming::spaced;
use puzzlewright_kit::{Argument, HeapSize, Phrase, Rng};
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
    /// The corners of each of ten shapes.
    Shapes,
    /// The digits under six threads, and then from the top the left one of each two that cross.
    Threads,
    /// The digits on nine keys, and then two arrows: 0 up, 1 right, 2 down and 3 left.
    Keypad,
    /// The hour of a clock that is seen in a mirror.
    Clock,
    /// Six digits, each drawn back to back with its reflection.
    Signs,
    /// The faces of an unfolded die: a strip of four, one above and one below; then those two's columns.
    Die,
    /// Whether each of the eleven possible bridges between six islands is there.
    Islands,
    /// The digits round a wheel of seven, and then how many places on from the arrow the star is.
    Wheel,
    /// Six digits, each of which is still one when it is upside down.
    Ticket,
}

/// The islands that a bridge may join. They lie in two rows of three.
pub const BRIDGES: [[u8; 2]; 11] =
    [[0, 1], [1, 2], [3, 4], [4, 5], [0, 3], [1, 4], [2, 5], [0, 4], [1, 3], [1, 5], [2, 4]];

impl Exhibit {
    /// From the easiest to read.
    pub(super) const ALL: [Self; 10] = [
        Self::Books,
        Self::Shapes,
        Self::Threads,
        Self::Keypad,
        Self::Islands,
        Self::Wheel,
        Self::Clock,
        Self::Signs,
        Self::Die,
        Self::Ticket,
    ];
    /// How many of those have no trick to them.
    pub(super) const PLAIN: usize = 6;

    /// The digit that it gives for `number`, if any.
    pub(super) fn read(self, pieces: &Pieces, number: u8) -> Option<u8> {
        let (front, back) = pieces.split_at(6);
        let nth = || (1..=6).contains(&number).then(|| number - 1);
        let digit = match self {
            Self::Books => front[back.iter().position(|&rank| Some(rank) == nth())?],
            Self::Shapes => (3..=6)
                .contains(&number)
                .then(|| pieces[..10].iter().filter(|&&it| it == number).count() as u8)?,
            Self::Threads => front[usize::from(back.iter().fold(nth()?, cross))],
            Self::Keypad => {
                let start = Square::at(pieces[..9].iter().position(|&key| key == number)?, 3);
                let end = pieces[9..11].iter().try_fold(start, |at, &arrow| {
                    at.step(Direction::ALL[usize::from(arrow % 4)], 3, 3)
                })?;
                pieces[end.index(3)]
            }
            Self::Clock => (number > 0).then(|| (pieces[0] + number - 1) % 12 + 1)?,
            Self::Signs => front[usize::from(nth()?)],
            Self::Die => {
                front[[2, 3, 0, 1, 5, 4][front.iter().position(|&face| face == number)?]]
            }
            Self::Islands => {
                let island = nth()?;
                BRIDGES.iter().zip(pieces).filter(|it| *it.1 > 0 && it.0.contains(&island)).count()
                    as u8
            }
            Self::Wheel => {
                let place = pieces[..7].iter().position(|&it| it == number)?;
                pieces[(place + usize::from(pieces[7])) % 7]
            }
            Self::Ticket => match front[5 - usize::from(nth()?)] {
                6 => 9,
                9 => 6,
                same => same,
            },
        };
        (digit < 10).then_some(digit)
    }

    /// Random pieces. Digits stop at 7, so that other exhibits can read them, unless `highest` is more.
    pub(super) fn arrange(self, highest: u8, rng: &mut Rng) -> Pieces {
        let top = highest.max(7);
        let mut some =
            |digits: std::ops::RangeInclusive<u8>, count| rng.shuffled(digits)[..count].to_vec();
        let pieces = match self {
            Self::Books => [some(1..=top, 6), some(0..=5, 6)].concat(),
            Self::Shapes => some(0..=19, 10).iter().map(|it| 3 + it % 4).collect(),
            Self::Threads => {
                let crossings = [some(0..=2, 2), some(0..=2, 2)].concat();
                let [a, b, c, d] = [0, 1, 2, 3].map(|at| 2 * crossings[at]);
                [some(1..=top, 6), vec![a, b, 1, 3, c, d]].concat()
            }
            Self::Keypad => {
                let turn = some(0..=3, 2);
                [some(1..=9, 9), vec![turn[0], (turn[0] + 1 + 2 * (turn[1] % 2)) % 4]].concat()
            }
            // At six and twelve a mirror changes nothing.
            Self::Clock => vec![some(1..=5, 1)[0] + 6 * some(0..=1, 1)[0]],
            Self::Signs => some(1..=7, 6),
            Self::Die => [some(1..=6, 6), some(0..=3, 2)].concat(),
            // Two bridges never cross.
            Self::Islands => {
                let straight = some(0..=6, 7).into_iter().map(|it| u8::from(it > 1));
                let slanting = some(0..=3, 2).into_iter().flat_map(|it| [it % 2, 1 - it % 2]);
                straight.chain(slanting).collect()
            }
            Self::Wheel => [some(1..=top, 7), some(3..=4, 1)].concat(),
            Self::Ticket => {
                some(0..=6, 6).iter().map(|&it| [1, 2, 5, 6, 9, 9, 8][usize::from(it)]).collect()
            }
        };
        std::array::from_fn(|at| pieces.get(at).copied().unwrap_or(0))
    }

    pub(super) const fn name(self) -> Phrase {
        match self {
            Self::Books => Phrase::new("lock.books", "the books"),
            Self::Shapes => Phrase::new("lock.shapes", "the shapes"),
            Self::Threads => Phrase::new("lock.threads", "the threads"),
            Self::Keypad => Phrase::new("lock.keypad", "the keypad"),
            Self::Clock => Phrase::new("lock.clock", "the clock"),
            Self::Signs => Phrase::new("lock.signs", "the signs"),
            Self::Die => Phrase::new("lock.die", "the cube"),
            Self::Islands => Phrase::new("lock.islands", "the islands"),
            Self::Wheel => Phrase::new("lock.wheel", "the wheel"),
            Self::Ticket => Phrase::new("lock.ticket", "the ticket"),
        }
    }

    /// How it leads `from` one digit `to` another.
    pub(super) fn note(self, from: Argument, to: Argument) -> Phrase {
        let words = match self {
            Self::Books => Phrase::new(
                "lock.books.note",
                "counting from the tallest, book {from} is marked {to}",
            ),
            Self::Shapes => {
                Phrase::new("lock.shapes.note", "count the shapes with {from} corners to get {to}")
            }
            Self::Threads => {
                Phrase::new("lock.threads.note", "the thread from {from} ends at {to}")
            }
            Self::Keypad => {
                Phrase::new("lock.keypad.note", "the keypad's arrows lead from {from} to {to}")
            }
            Self::Clock => Phrase::new(
                "lock.clock.note",
                "in {from} {froms:hour|hours}, the real clock (not this reflection) strikes {to}",
            ),
            Self::Signs => {
                Phrase::new("lock.signs.note", "cover the left half of sign {from} to read {to}")
            }
            Self::Die => {
                Phrase::new("lock.die.note", "fold up the cube, and {from} is opposite {to}")
            }
            Self::Islands => {
                Phrase::new("lock.islands.note", "island {from} has {to} {tos:bridge|bridges}")
            }
            Self::Wheel => {
                Phrase::new("lock.wheel.note", "spin {from} to the arrow: {to} is at the star")
            }
            Self::Ticket => Phrase::new(
                "lock.ticket.note",
                "turn the ticket upside down: place {from} shows {to}",
            ),
        };
        // A letter reads as a plural.
        let count = |it: &Argument| if matches!(it, Argument::Number(1)) { 1 } else { 2 };
        words.with("froms", count(&from)).with("tos", count(&to)).with("from", from).with("to", to)
    }

    /// What its note says once it is read, with the trick told where there is one.
    pub(super) fn reading(self, pieces: &Pieces, from: u8, to: u8) -> Phrase {
        let words = match self {
            Self::Clock => Phrase::new(
                "lock.clock.read",
                "out of the mirror the clock shows {hour}, so {from} {from:hour|hours} later it is {to}",
            )
            .with("hour", pieces[0]),
            Self::Wheel => Phrase::new(
                "lock.wheel.read",
                "the star is {places} places clockwise from the arrow, and {places} places clockwise from {from} is {to}",
            )
            .with("places", pieces[7] % 7),
            Self::Ticket => Phrase::new(
                "lock.ticket.read",
                "upside down the ticket reads {turned}, with {to} in place {from}",
            )
            .with("turned", spaced((1..=6).filter_map(|at| self.read(pieces, at)))),
            _ => return self.note(from.into(), to.into()),
        };
        words.with("from", from).with("to", to)
    }

    pub(super) const fn method(self) -> Phrase {
        match self {
            Self::Books => Phrase::new(
                "lock.books.method",
                "Put the books in order of height, and read a spine.",
            ),
            Self::Shapes => Phrase::new(
                "lock.shapes.method",
                "Each corner has a dot, and shapes of one colour have as many.",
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
                "Each sign is a digit, back to back with its mirror image.",
            ),
            Self::Die => Phrase::new(
                "lock.die.method",
                "Faces that are two apart in the strip end up opposite, and so do the two flaps.",
            ),
            Self::Islands => {
                Phrase::new("lock.islands.method", "Count only the bridges that touch the island.")
            }
            Self::Wheel => Phrase::new(
                "lock.wheel.method",
                "The arrow and the star stay still, so count the places between them.",
            ),
            Self::Ticket => Phrase::new(
                "lock.ticket.method",
                "Upside down, the last digit comes first, and 6 and 9 swap.",
            ),
        }
    }

    /// How hard it is to read, in the order that the kinds are declared.
    pub(super) const fn effort(self) -> f64 {
        [0.4, 0.4, 0.5, 0.5, 1.0, 1.4, 1.0, 0.4, 0.6, 1.0][self as usize]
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
