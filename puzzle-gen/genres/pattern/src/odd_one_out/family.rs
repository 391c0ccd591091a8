//! The rules. Each measures a figure, and a figure is odd if it alone measures differently.

use puzzlewright_kit::Phrase;

use super::{Figure, Row};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Count,
    Parity,
    Comparison,
    Difference,
    Sum,
}

/// A rule about one attribute or, from [`Kind::Comparison`] on, about that one and the next.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub kind: Kind,
    pub attribute: usize,
}

impl Kind {
    /// From the easiest to see.
    pub const ALL: [Self; 5] =
        [Self::Count, Self::Parity, Self::Comparison, Self::Difference, Self::Sum];
}

impl Rule {
    /// The whole family, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.into_iter().flat_map(|kind| (0..3).map(move |attribute| Self { kind, attribute }))
    }

    const fn partner(self) -> usize {
        (self.attribute + 1) % 3
    }

    pub fn measure(self, figure: Figure) -> i32 {
        let (one, other) = (i32::from(figure[self.attribute]), i32::from(figure[self.partner()]));
        match self.kind {
            Kind::Count => one,
            Kind::Parity => one % 2,
            Kind::Comparison => (one - other).signum(),
            Kind::Difference => one - other,
            Kind::Sum => one + other,
        }
    }

    pub fn odd_figure(self, row: &Row) -> Option<u8> {
        let measures = row.map(|figure| self.measure(figure));
        let usual = if measures[0] == measures[1] { measures[0] } else { measures[2] };
        let mut unusual = (0..).zip(measures).filter(|&(_, measure)| measure != usual);
        unusual.next().filter(|_| unusual.next().is_none()).map(|(figure, _)| figure)
    }

    /// What to look at.
    pub fn guidance(self) -> Phrase {
        self.about(match self.kind {
            Kind::Count => Phrase::new("odd-one-out.count", "Count each figure's {one}."),
            Kind::Parity => {
                Phrase::new("odd-one-out.parity", "See whether the number of {one} is odd or even.")
            }
            Kind::Sum => Phrase::new("odd-one-out.sum", "Add each figure's {one} and {other}."),
            _ => {
                Phrase::new("odd-one-out.compare", "Compare each figure's {one} with its {other}.")
            }
        })
    }

    /// What `figure` has under this rule.
    pub fn describe(self, figure: Figure) -> Phrase {
        let measure = self.measure(figure);
        let words = match (self.kind, measure) {
            (Kind::Count, _) => Phrase::new("odd-one-out.has", "a count of {amount}"),
            (Kind::Parity, 0) => Phrase::new("odd-one-out.even", "an even number of {one}"),
            (Kind::Parity, _) => Phrase::new("odd-one-out.odd", "an odd number of {one}"),
            (Kind::Sum, _) => Phrase::new("odd-one-out.total", "{amount} in all"),
            (_, 0) => Phrase::new("odd-one-out.equal", "as many {one} as {other}"),
            (Kind::Comparison, 1..) => Phrase::new("odd-one-out.more", "more {one} than {other}"),
            (Kind::Comparison, _) => Phrase::new("odd-one-out.fewer", "fewer {one} than {other}"),
            (_, 1..) => Phrase::new("odd-one-out.more-by", "more {one} than {other}, by {amount}"),
            _ => Phrase::new("odd-one-out.fewer-by", "fewer {one} than {other}, by {amount}"),
        };
        self.about(words).with("amount", measure.abs())
    }

    fn about(self, words: Phrase) -> Phrase {
        const NAMES: [Phrase; 3] = [
            Phrase::new("odd-one-out.sides", "sides"),
            Phrase::new("odd-one-out.dots", "dots"),
            Phrase::new("odd-one-out.bars", "bars"),
        ];
        words
            .with("one", NAMES[self.attribute].clone())
            .with("other", NAMES[self.partner()].clone())
    }
}
