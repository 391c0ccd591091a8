//! Seeds, and random draws that are the same on every machine.

use std::fmt;
use std::ops::RangeInclusive;

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Where a puzzle's randomness comes from: any number, or any text. It is written as a string,
/// because JSON readers round large numbers.
///
/// ```
/// use puzzlewright_gen::Seed;
///
/// assert_eq!(Seed::from("42"), Seed::from(42));
/// assert_ne!(Seed::from(42).child("left"), Seed::from(42).child("right"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("type" = ["integer", "string"])))]
pub struct Seed(pub u64);

impl Seed {
    /// The seed for a named part of whatever this one makes. It shares nothing with its parent.
    pub fn child(self, name: &str) -> Self {
        name.bytes().fold(self.nth(name.len() as u64), |seed, byte| seed.nth(byte.into()))
    }

    /// The seed for a numbered part. Neighbouring numbers share nothing.
    pub fn nth(self, index: u64) -> Self {
        let mix = |number| SplitMix64::seed_from_u64(number).next_u64();
        Self(mix(mix(self.0) ^ index))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        text.trim().parse().map_or_else(|_| Self(0).child(text.trim()), Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Number(u64),
            Negative(i64),
            Text(String),
        }
        match Written::deserialize(deserializer) {
            Ok(Written::Number(number)) => Ok(Self(number)),
            Ok(Written::Negative(number)) => Ok(number.to_string().as_str().into()),
            Ok(Written::Text(text)) => Ok(text.as_str().into()),
            Err(_) => Err(de::Error::custom("a seed is a whole number or a string")),
        }
    }
}

/// The only source of randomness. Everything is built on one 64-bit draw, and no `usize` enters a
/// draw, so 32-bit targets agree with 64-bit ones.
///
/// ```
/// use puzzlewright_gen::Rng;
///
/// let mut rng = Rng::new(7.into());
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// assert_eq!(rng.shuffled(0..5).len(), 5);
/// assert_eq!(rng.sample(0..5, 2).len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The stream of `seed`.
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A number below `bound`, or 0 if there is none. The bias is under 2⁻³² of a share.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `range`, or its start if it is empty.
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = range.end().saturating_sub(*range.start()).saturating_add(1).max(0);
        range.start() + self.below(count as usize) as i32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: i32) -> bool {
        self.range(0..=99) < percent
    }

    /// 1 or −1.
    pub fn sign(&mut self) -> i32 {
        self.range(0..=1) * 2 - 1
    }

    /// One of `items`, if there are any.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T, IntoIter: Clone>) -> Option<T> {
        let mut items = items.into_iter();
        items.nth(self.below(items.clone().count()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }

    /// `count` of `items` in a random order, or all of them if there are fewer.
    pub fn sample<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items = self.shuffled(items);
        items.truncate(count);
        items
    }
}
