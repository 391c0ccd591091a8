//! What a figure can be odd by, such as being red or wearing a crown.

use std::fmt;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::notation::{Line, Notation, Words};
use puzzlewright_solver::ones;

use crate::figures::{Feature, Figure};

/// Traits as a set, with a byte for each feature.
pub type Traits = u64;

/// One value of one feature. It is typed as its name, such as `top-hat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trait(u8);

impl Trait {
    pub(super) const fn new(feature: Feature, value: u8) -> Self {
        Self(8 * feature as u8 + value)
    }

    pub(super) fn each(set: Traits) -> impl Iterator<Item = Self> + Clone {
        ones(set).map(|bit| Self(bit as u8))
    }

    pub(super) const fn feature(self) -> Feature {
        Feature::ALL[self.0 as usize / 8]
    }

    pub(super) const fn value(self) -> u8 {
        self.0 % 8
    }

    /// The set of it alone.
    pub(super) const fn bit(self) -> Traits {
        1 << self.0
    }

    /// The other values of its feature.
    pub(super) const fn rivals(self) -> Traits {
        of_feature(self.feature()) ^ self.bit()
    }

    pub(super) fn say(self) -> Phrase {
        self.feature().say(self.value())
    }

    pub(super) fn id(self) -> String {
        self.feature().values()[usize::from(self.value() - 1)].replace(' ', "-")
    }
}

impl Notation for Trait {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let word = words.word()?;
        let values = |it: Feature| (1..=it.values().len() as u8).map(move |at| Self::new(it, at));
        Feature::ALL.into_iter().flat_map(values).find(|it| it.id() == word)
    }

    fn write(&self, line: &mut Line<'_, '_>) -> fmt::Result {
        line.word(self.id())
    }
}

pub const fn of_feature(feature: Feature) -> Traits {
    0xff << (8 * feature as u8)
}

pub fn of_figure(figure: &Figure) -> Traits {
    let values = Feature::ALL.into_iter().zip(*figure).filter(|&(_, value)| value > 0);
    union(values.map(|(feature, value)| Trait::new(feature, value).bit()))
}

pub fn union(sets: impl IntoIterator<Item = Traits>) -> Traits {
    sets.into_iter().fold(0, |all, set| all | set)
}

/// The features that some of these traits belong to.
pub fn features(set: Traits) -> impl Iterator<Item = Feature> + Clone {
    Feature::ALL.into_iter().filter(move |&it| set & of_feature(it) != 0)
}

/// The figure that has these traits, and no others.
pub fn figure_with(set: Traits) -> Figure {
    Feature::ALL.map(|it| Trait::each(set & of_feature(it)).next().map_or(0, Trait::value))
}
