//! What a fragment can say about the dials.

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{PROPS, Prop};
use puzzlewright_kit::{Argument, HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Lock;
use super::exhibit::{Exhibit, Pieces};

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Fragment {
    /// Where it lies, in [`PROPS`].
    pub prop: u8,
    pub telling: Telling,
    /// The dials that it is about. It uses as many as it needs, from the first.
    pub dials: [u8; 3],
    /// What it tells of them.
    pub number: u8,
}

/// What a fragment's number is: a digit, told by a note, a sign or a count of keys; its parity; its
/// third, of 0–3, 4–6 and 7–9; or a sum, difference or product, or 1 if the first is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Telling {
    #[default]
    Note,
    Sign,
    Count,
    Parity,
    Third,
    Sum,
    Difference,
    Product,
    Greater,
    SumOfThree,
    /// Gives the first dial from the second, or from the fragment's number if it names only one.
    Exhibit(Exhibit, Pieces),
}

impl Telling {
    pub(super) const fn dials(self) -> usize {
        match self {
            Self::Note | Self::Sign | Self::Count | Self::Parity | Self::Third => 1,
            Self::SumOfThree => 3,
            _ => 2,
        }
    }
}

impl Fragment {
    pub fn is_sound(&self, dials: usize) -> bool {
        let is_digit = match self.telling {
            Telling::Exhibit(_, pieces) => self.number < 10 && pieces.iter().all(|&it| it <= 12),
            telling => self.number < 10 || telling.dials() > 1,
        };
        usize::from(self.prop) < PROPS.len()
            && is_digit
            && self.dials.iter().all(|&dial| usize::from(dial) < dials)
    }

    pub fn place(&self) -> &'static Prop {
        &PROPS[usize::from(self.prop)]
    }

    pub fn scope(&self) -> impl Iterator<Item = usize> {
        let count = if self.stands_alone() { 1 } else { self.telling.dials() };
        self.dials.into_iter().take(count).map(usize::from)
    }

    /// Whether it is an exhibit that needs no other dial.
    pub const fn stands_alone(&self) -> bool {
        matches!(self.telling, Telling::Exhibit(..)) && self.dials[0] == self.dials[1]
    }

    pub fn fits(&self, digits: &[u8]) -> bool {
        let [a, b, c] = self.dials.map(|dial| digits[usize::from(dial)]);
        let measure = match self.telling {
            Telling::Exhibit(exhibit, pieces) => {
                return exhibit.read(&pieces, if self.stands_alone() { self.number } else { b })
                    == Some(a);
            }
            Telling::Note | Telling::Sign | Telling::Count => a,
            Telling::Parity => a % 2,
            Telling::Third => a.saturating_sub(1) / 3,
            Telling::Sum => a + b,
            Telling::Difference => a.abs_diff(b),
            Telling::Product => a * b,
            Telling::Greater => (a > b).into(),
            Telling::SumOfThree => a + b + c,
        };
        measure == self.number
    }
}

/// A dial as `[A]`, which cannot be read as a word, or as `[A=4]` once it is set.
fn dialled(dial: usize, digit: Option<u8>) -> String {
    format!("[{}{}]", letter(dial), digit.map_or(String::new(), |it| format!("={it}")))
}

impl Lock {
    /// What a fragment says. A dial goes by its letter, and by its `digit` too if that is known.
    pub(super) fn words(&self, fragment: &Fragment, digit: impl Fn(usize) -> Option<u8>) -> Phrase {
        let name = |dial: usize| Argument::from(dialled(dial, digit(dial)));
        let words = match (fragment.telling, fragment.number) {
            (Telling::Exhibit(exhibit, _), number) => {
                let [to, from, _] = fragment.dials.map(|dial| name(dial.into()));
                let from = if fragment.stands_alone() { number.into() } else { from };
                return Phrase::new("lock.sentence", "{Words}.")
                    .with("words", exhibit.note(from, to));
            }
            (Telling::Note, _) => Phrase::new("lock.note", "{a} is {number}"),
            (Telling::Sign, digit) => {
                Phrase::new("lock.sign", "{a} is {sign}").with("sign", self.sign(digit))
            }
            (Telling::Count, _) => Phrase::new("lock.count", "{a} counts the keys"),
            (Telling::Parity, 0) => Phrase::new("lock.even", "{a} is even"),
            (Telling::Parity, _) => Phrase::new("lock.odd", "{a} is odd"),
            (Telling::Third, 0) => Phrase::new("lock.low", "{a} is under 4"),
            (Telling::Third, 1) => Phrase::new("lock.middling", "{a} is 4, 5 or 6"),
            (Telling::Third, _) => Phrase::new("lock.high", "{a} is over 6"),
            (Telling::Sum, _) => Phrase::new("lock.sum", "{a} + {b} = {number}"),
            (Telling::Difference, _) => {
                Phrase::new("lock.difference", "{a} and {b} differ by {number}")
            }
            (Telling::Product, _) => Phrase::new("lock.product", "{a} × {b} = {number}"),
            (Telling::Greater, 0) => Phrase::new("lock.not-greater", "{a} is at most {b}"),
            (Telling::Greater, _) => Phrase::new("lock.greater", "{a} is more than {b}"),
            (Telling::SumOfThree, _) => {
                Phrase::new("lock.sum-of-three", "{a} + {b} + {c} = {number}")
            }
        };
        let named = ["a", "b", "c"].into_iter().zip(fragment.scope());
        let words = named.fold(words, |words, (slot, dial)| words.with(slot, name(dial)));
        words.with("number", fragment.number)
    }

    pub(super) fn sign(&self, digit: u8) -> char {
        ['Δ', 'Ω', 'Ψ', 'Σ', 'Φ', 'Ж', 'Ξ', 'Я', 'Þ', 'Ю']
            [usize::from(self.signs[usize::from(digit)])]
    }
}
