//! Tries every combination against the fragments as they are worded.

use puzzlewright_kit::conformance::{CrossCheck, Recount, brute_force, sorted};

use super::Lock;
use super::fragment::{Fragment, Telling};

/// Whether a fragment is true, once its dials are set.
fn is_true(&Fragment { telling, dials, number, .. }: &Fragment, digits: &[u8]) -> Option<bool> {
    let digit = |nth: usize| digits.get(usize::from(dials[nth])).copied();
    let first = digit(0)?;
    Some(match (telling, number) {
        (Telling::Note | Telling::Sign | Telling::Count, _) => first == number,
        (Telling::Parity, _) => [0, 2, 4, 6, 8].contains(&first) == (number == 0),
        (Telling::Third, 0) => first < 4,
        (Telling::Third, 1) => [4, 5, 6].contains(&first),
        (Telling::Third, _) => first > 6,
        (Telling::Sum, _) => first + digit(1)? == number,
        (Telling::Difference, _) => first + number == digit(1)? || digit(1)? + number == first,
        (Telling::Product, _) => first * digit(1)? == number,
        (Telling::Greater, 0) => first <= digit(1)?,
        (Telling::Greater, _) => first > digit(1)?,
        (Telling::SumOfThree, _) => first + digit(1)? + digit(2)? == number,
    })
}

impl CrossCheck for Lock {
    fn recount(&self) -> Recount {
        let digits = |stuck: &Option<u8>| stuck.map_or((0..10).collect(), |digit| vec![digit]);
        let choices: Vec<_> = self.dials.iter().map(digits).collect();
        let answers = brute_force::answers(&choices, |digits| {
            self.fragments.iter().all(|fragment| is_true(fragment, digits) != Some(false))
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let fragments = self.fragments.iter().copied().skip(1).collect();
        vec![Lock { fragments, hidden: 0, ..self.clone() }]
    }

    fn essence(&self) -> String {
        sorted(self.fragments.iter().map(|it| (it.telling, it.number)))
    }
}
