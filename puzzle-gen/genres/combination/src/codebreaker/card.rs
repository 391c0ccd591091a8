//! Codes, and the cards that score guesses at them.

use puzzlewright_kit::HeapSize;
use puzzlewright_solver::deduce::Domain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::notes::Set;
use super::{ANY_DIGIT, MAX_DIGITS};

pub type Digits = ArrayVec<[u8; MAX_DIGITS]>;

/// Digits in a form that scores quickly: ten bits for the set of them all, then ten for each place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Code(u64);

impl Code {
    pub fn new(digits: &[u8]) -> Self {
        (0..).zip(digits).fold(Self::default(), |code, (place, &digit)| code.with(place, digit))
    }

    pub const fn with(self, place: usize, digit: u8) -> Self {
        Self(self.0 | (1 | 1 << (10 * (place + 1))) << digit)
    }

    pub const fn digits(self) -> Domain {
        self.0 as Domain & ANY_DIGIT
    }

    pub const fn at(self, place: usize) -> u8 {
        (self.0 >> (10 * (place + 1))).trailing_zeros() as u8
    }

    /// The dials under which it shows a digit.
    pub const fn places_of(self, digit: u8) -> Set {
        let bits = self.0 >> (10 + digit);
        (bits & 1 | bits >> 9 & 2 | bits >> 18 & 4 | bits >> 27 & 8 | bits >> 36 & 16) as Set
    }

    pub const fn distinct(self) -> usize {
        self.digits().count_ones() as usize
    }

    /// How many of the code's digits a guess has in their place, and how many only elsewhere.
    /// The code must have no digit twice.
    pub const fn score(self, guess: Self) -> (u8, u8) {
        let placed = ((self.0 & guess.0) >> 10).count_ones() as u8;
        (placed, (self.digits() & guess.digits()).count_ones() as u8 - placed)
    }
}

/// A guess, and how it scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Card {
    /// Its digits.
    pub guess: Digits,
    /// How many of the code's digits it has in their place.
    pub placed: u8,
    /// How many it has only elsewhere. Nothing, where a dark room hides that.
    pub misplaced: Option<u8>,
    /// How it looks.
    pub face: Face,
}

/// How a card looks. Neither the proof nor the hints read it.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Face {
    #[default]
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
    PowerUp(PowerUp),
    FlickeringUncommon,
    FlickeringRare,
    FlickeringEpic,
}

/// A card so telling that it is kept for the draw pile.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum PowerUp {
    Oracle,
    Sniper,
    Void,
    Probe,
}

impl Card {
    pub(super) const fn is_power_up(&self) -> bool {
        matches!(self.face, Face::PowerUp(_))
    }

    pub(super) fn fits(&self, code: Code) -> bool {
        self.test()(code)
    }

    /// Whether it fits the dials, once they are all set or already score more than it does.
    pub(super) fn fits_so_far(&self, dials: &[Option<u8>]) -> Option<bool> {
        let set = dials.iter().enumerate().filter_map(|(place, digit)| Some((place, (*digit)?)));
        let code =
            set.clone().fold(Code::default(), |code, (place, digit)| code.with(place, digit));
        let (placed, misplaced) = match code.distinct() == set.count() {
            true => code.score(Code::new(&self.guess)),
            false => return None,
        };
        let is_over = placed > self.placed || self.misplaced.is_some_and(|most| misplaced > most);
        (is_over || !dials.contains(&None)).then(|| !is_over && self.fits(code))
    }

    /// [`fits`](Self::fits), made ready for many codes.
    pub(super) fn test(&self) -> impl Fn(Code) -> bool + use<> {
        let (guess, Self { placed, misplaced, .. }) = (Code::new(&self.guess), *self);
        // Most codes fail on their digits alone, which are quicker to count.
        let right = misplaced.map(|count| u32::from(placed) + u32::from(count));
        move |code| {
            right.is_none_or(|it| (code.digits() & guess.digits()).count_ones() == it)
                && code.score(guess).0 == placed
        }
    }
}
