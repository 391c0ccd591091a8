//! What a cage or a mark asks of its digits.

use puzzlewright_kit::HeapSize;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a cage's digits make its target. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub enum Operation {
    /// Their sum. A cage of one cell has this.
    #[serde(rename = "+")]
    Add,
    /// The greater of two, less the other.
    #[serde(rename = "-")]
    Subtract,
    /// Their product.
    #[serde(rename = "*")]
    Multiply,
    /// The greater of two, divided by the other.
    #[serde(rename = "/")]
    Divide,
}

/// What a mark on an edge says of the cells on its two sides. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub enum Mark {
    /// The first is less.
    #[serde(rename = "<")]
    Less,
    /// They are the same.
    #[serde(rename = "=")]
    Same,
    /// They differ.
    #[serde(rename = "x")]
    Different,
    /// They differ by one.
    #[serde(rename = "consecutive")]
    Consecutive,
    /// One is twice the other.
    #[serde(rename = "double")]
    Double,
}

impl Operation {
    pub(crate) const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub(crate) const fn sign(self) -> &'static str {
        ["+", "-", "*", "/"][self as usize]
    }

    pub(crate) const fn printed_sign(self) -> &'static str {
        ["+", "−", "×", "÷"][self as usize]
    }

    /// What these digits make, if it applies to them.
    pub(crate) fn result(self, digits: &[u8]) -> Option<u32> {
        let all = digits.iter().map(|&digit| u32::from(digit));
        let pair = || Some((all.clone().min()?, all.clone().max()?)).filter(|_| digits.len() == 2);
        match self {
            Self::Add => Some(all.sum()),
            Self::Multiply => Some(all.product()),
            Self::Subtract => pair().map(|(low, high)| high - low).filter(|&gap| gap > 0),
            Self::Divide => {
                let (low, high) = pair().filter(|(low, high)| low < high)?;
                high.is_multiple_of(low).then(|| high / low)
            }
        }
    }
}

impl Mark {
    pub(crate) const ALL: [Self; 5] =
        [Self::Less, Self::Same, Self::Different, Self::Consecutive, Self::Double];

    pub(crate) const fn name(self) -> &'static str {
        ["<", "=", "x", "consecutive", "double"][self as usize]
    }

    pub(crate) const fn needs_digits(self) -> bool {
        !matches!(self, Self::Same | Self::Different)
    }

    pub(crate) const fn holds(self, first: u8, second: u8) -> bool {
        match self {
            Self::Less => first < second,
            Self::Same => first == second,
            Self::Different => first != second,
            Self::Consecutive => first.abs_diff(second) == 1,
            Self::Double => first == 2 * second || second == 2 * first,
        }
    }
}
