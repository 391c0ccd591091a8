//! Codes, and the cards that score guesses at them.

use super::*;

/// The weights of extremity, placed digits and distinct digits in a card's rarity.
const RARITY_WEIGHTS: [f64; 3] = [0.5, 0.3, 0.2];
/// The least score of each rarity above common.
const RARITY_CUT_OFFS: [(f64, Rarity); 4] =
    [(0.4, Rarity::Uncommon), (0.5, Rarity::Rare), (0.62, Rarity::Epic), (0.72, Rarity::Legendary)];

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub guess: Digits,
    pub placed: u8,
    /// Nothing, where a dark room hides it.
    pub misplaced: Option<u8>,
    pub rarity: Rarity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

/// A card so telling that it is kept for the draw pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PowerUp {
    /// The code's digits in another order.
    Oracle,
    /// Right in every place but one.
    Sniper,
    /// All different, and all absent.
    Void,
    /// One digit throughout, which is in the code.
    Probe,
}

impl Card {
    /// A card that shows these counts, with the rarity that they earn.
    pub fn new(guess: Digits, (placed, misplaced): (u8, u8)) -> Self {
        let card = Self { guess, placed, misplaced: Some(misplaced), rarity: Rarity::Common };
        Self { rarity: card.earned_rarity().unwrap_or_default(), ..card }
    }

    pub fn truthful(guess: Digits, code: Code) -> Self {
        Self::new(guess, code.score(Code::new(&guess)))
    }

    pub fn fits(&self, code: Code) -> bool {
        self.test()(code)
    }

    /// [`fits`](Self::fits), made ready for many codes.
    pub fn test(&self) -> impl Fn(Code) -> bool + use<> {
        let (guess, Self { placed, misplaced, .. }) = (Code::new(&self.guess), *self);
        move |code| {
            let score = code.score(guess);
            score.0 == placed && misplaced.is_none_or(|count| count == score.1)
        }
    }

    pub fn earned_rarity(&self) -> Option<Rarity> {
        let share = |count: f64| count / self.guess.len() as f64;
        let correct = f64::from(self.placed) + f64::from(self.misplaced?);
        let parts = [
            2.0 * (share(correct) - 0.5).abs(),
            share(self.placed.into()),
            share(Code::new(&self.guess).distinct() as f64),
        ];
        let score: f64 = parts.iter().zip(RARITY_WEIGHTS).map(|(part, weight)| part * weight).sum();
        Some(
            RARITY_CUT_OFFS
                .iter()
                .rfind(|(least, _)| score >= *least)
                .map_or(Rarity::Common, |it| it.1),
        )
    }

    pub fn power_up(&self) -> Option<PowerUp> {
        let (length, distinct) = (self.guess.len(), Code::new(&self.guess).distinct());
        match (usize::from(self.placed), usize::from(self.misplaced?)) {
            (placed, misplaced @ 1..) if placed + misplaced == length => Some(PowerUp::Oracle),
            (placed, 0) if placed + 1 == length => Some(PowerUp::Sniper),
            (0, 0) if distinct == length => Some(PowerUp::Void),
            (1, 0) if distinct == 1 => Some(PowerUp::Probe),
            _ => None,
        }
    }
}
