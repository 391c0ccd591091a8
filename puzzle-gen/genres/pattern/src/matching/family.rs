//! The rules that an attribute can follow, along the rows or down the columns.

use puzzlewright_kit::Phrase;

use super::Attribute;

/// The values of the attributes that have an order.
pub const CYCLE: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Constant,
    /// Each value is this many further round the cycle.
    Progression(u8),
    /// Each line has the same three values.
    Distribution,
    Sum,
    Union,
    Overlap,
    Xor,
}

impl Rule {
    /// The rules for an attribute, easiest first.
    pub fn of(attribute: Attribute) -> Vec<Self> {
        let ordered = [1, 4, 2, 3].map(Self::Progression).into_iter().chain([Self::Distribution]);
        let rest: Vec<Self> = match attribute {
            Attribute::Shape | Attribute::Colour => ordered.collect(),
            Attribute::Dots => ordered.chain([Self::Sum]).collect(),
            Attribute::Edges => vec![Self::Distribution, Self::Union, Self::Overlap, Self::Xor],
        };
        [vec![Self::Constant], rest].concat()
    }

    /// Its kind's place in the `rules` knob.
    pub const fn level(self) -> usize {
        match self {
            Self::Constant => 0,
            Self::Progression(1 | 4) => 1,
            Self::Progression(_) | Self::Distribution => 2,
            Self::Sum | Self::Union | Self::Overlap | Self::Xor => 3,
        }
    }

    /// What must follow `one` and `two` in a line, given the `first` line.
    pub fn third(self, one: u8, two: u8, first: [u8; 3]) -> Option<u8> {
        match self {
            Self::Constant => (one == two).then_some(one),
            Self::Progression(step) => {
                ((one + step) % CYCLE == two).then_some((two + step) % CYCLE)
            }
            Self::Distribution => {
                let is_dealt = one != two && first.contains(&one) && first.contains(&two);
                first.into_iter().find(|&value| is_dealt && value != one && value != two)
            }
            // A value counts from 0, and its dots from 1.
            Self::Sum => Some(one + two + 1).filter(|&sum| sum < CYCLE),
            Self::Union => Some(one | two),
            Self::Overlap => Some(one & two),
            Self::Xor => Some(one ^ two),
        }
    }

    /// The missing value, if the rule holds along the rows of `shown`.
    pub fn complete(self, [a, b, c, d, e, f, g, h]: [u8; 8]) -> Option<u8> {
        let third = |one, two| self.third(one, two, [a, b, c]);
        third(g, h).filter(|_| third(a, b) == Some(c) && third(d, e) == Some(f))
    }

    pub fn describe(self) -> Phrase {
        match self {
            Self::Constant => Phrase::new("matching.constant", "nothing changes"),
            Self::Progression(step @ ..=2) => {
                Phrase::new("matching.forward", "it moves {step} on each time").with("step", step)
            }
            Self::Progression(step) => {
                Phrase::new("matching.back", "it moves {step} back each time")
                    .with("step", CYCLE - step)
            }
            Self::Distribution => Phrase::new("matching.distribution", "the same three appear"),
            Self::Sum => Phrase::new("matching.sum", "the first two add up to the third"),
            Self::Union => {
                Phrase::new("matching.union", "the third has every edge of the first two")
            }
            Self::Overlap => {
                Phrase::new("matching.overlap", "the third has the edges that the first two share")
            }
            Self::Xor => Phrase::new(
                "matching.xor",
                "the third has the edges that just one of the first two has",
            ),
        }
    }
}

/// The same values, with rows and columns exchanged.
pub const fn transposed([a, b, c, d, e, f, g, h]: [u8; 8]) -> [u8; 8] {
    [a, d, g, b, e, h, c, f]
}
