//! Sets of values in words.

use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::ones;

use crate::{Argument, Phrase};

/// More numbers in a row than this are told as a range.
const FEW_VALUES: u32 = 3;

/// A set of numbers, as a range if it is a long one.
pub fn numbers(values: Domain) -> Phrase {
    let (least, count) = (values.trailing_zeros(), values.count_ones());
    match count > FEW_VALUES && (values >> least).trailing_ones() == count {
        true => Phrase::new("worksheet.range", "from {least} to {most}")
            .with("least", least)
            .with("most", least + count - 1),
        false => alternatives(values, |value| value),
    }
}

/// A set of values as "2, 3 or 5".
pub fn alternatives<Word: Into<Argument>>(values: Domain, word: impl Fn(usize) -> Word) -> Phrase {
    let mut words = ones(values).map(word).collect::<Vec<_>>().into_iter().rev();
    let mut joined = Phrase::new("worksheet.one", "{one}").with_list("one", words.next());
    for (index, word) in words.enumerate() {
        let pair = match index {
            0 => Phrase::new("worksheet.or", "{one} or {rest}"),
            _ => Phrase::new("worksheet.comma", "{one}, {rest}"),
        };
        joined = pair.with("one", word).with("rest", joined);
    }
    joined
}
