//! A second route that knows only the rules.

use super::prelude::*;

const MOST_ANSWERS: usize = 50_000;

impl<P: Worksheet> Form<P> {
    /// Tries every answer that a player could give, if there are few enough.
    pub fn count_by_rules(&self) -> Option<u8> {
        let choices: Vec<Vec<usize>> =
            self.domains().into_iter().map(|it| ones(it).collect()).collect();
        let answers = choices.iter().map(Vec::len).fold(1, usize::saturating_mul);
        let wins = |&(mut number): &usize| {
            let digit = |choices: &Vec<usize>| {
                let value = choices[number % choices.len()];
                number /= choices.len();
                value as u8
            };
            self.fault(&choices.iter().map(digit).collect::<Vec<_>>()).is_none()
        };
        (answers <= MOST_ANSWERS).then(|| (0..answers).filter(wins).take(2).count() as u8)
    }
}

/// A description of some things that does not depend on their order.
pub fn sorted(things: impl IntoIterator<Item: std::fmt::Debug>) -> String {
    let mut parts: Vec<String> =
        things.into_iter().map(|it| format!("{it:?}").replace(['"', '\\'], "")).collect();
    parts.sort_unstable();
    format!("({})", parts.join(","))
}
