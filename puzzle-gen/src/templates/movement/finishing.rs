//! The last hint of a puzzle that ends with one deliberate action.

use puzzlewright_solver::{Advice, AdviceKind};

use crate::Phrase;
use crate::template::Explanation;

/// Advice that all is in place, and only `action` is left.
pub fn ready(words: Phrase, action: impl ToString) -> Advice<Explanation> {
    let nudge = Phrase::new("advice.ready", "Look over what you have done.");
    Explanation { nudge, guidance: words.clone(), step: words }
        .advise(AdviceKind::Next)
        .play([action])
}
