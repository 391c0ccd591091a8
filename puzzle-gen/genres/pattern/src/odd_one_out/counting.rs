//! The rules of stored puzzles, in which a figure is odd if it alone counts up differently.

use puzzlewright_kit::Phrase;

use crate::figures::Figure;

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
        let [shape, .., legs, dots] = figure.map(i32::from);
        let counts = [shape + 2, dots, legs];
        let (one, other) = (counts[self.attribute], counts[self.partner()]);
        match self.kind {
            Kind::Count => one,
            Kind::Parity => one % 2,
            Kind::Comparison => (one - other).signum(),
            Kind::Difference => one - other,
            Kind::Sum => one + other,
        }
    }

    pub fn odd_figure(self, row: &[Figure]) -> Option<u8> {
        let measures: Vec<i32> = row.iter().map(|&figure| self.measure(figure)).collect();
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

    fn about(self, words: Phrase) -> Phrase {
        const NAMES: [Phrase; 3] = [
            Phrase::new("odd-one-out.sides", "sides"),
            Phrase::new("odd-one-out.dots", "dots"),
            Phrase::new("odd-one-out.legs", "legs"),
        ];
        words
            .with("one", NAMES[self.attribute].clone())
            .with("other", NAMES[self.partner()].clone())
    }
}
