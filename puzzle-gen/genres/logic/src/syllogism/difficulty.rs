//! How often people miss a conclusion about named kinds.
//!
//! People expect a conclusion in the mood of the premises: negative if one is, and "some" if one is.
//! They go wrong where that expectation misleads. `examples/fit_graders.rs` fits the weights.

use super::logic::{NO, NOTHING, SOME, SOME_NOT, World};
use super::{Sentence, Syllogism, logic};

/// The share who miss it is the first, and each of the others times one of the [`traps`].
pub const WEIGHTS: [f64; 7] = [0.320, 0.283, 0.110, 0.170, -0.029, 0.334, 0.272];
/// Two premises that everybody gets wrong take this effort.
const MISS_EFFORT: f64 = 6.0;
/// For each further premise. No data bears on it.
const PREMISE_EFFORT: f64 = 0.8;

/// What makes a puzzle's first conclusion easy to miss, for fitting the weights.
pub fn traps(puzzle: &Syllogism) -> [f64; 7] {
    let form = World::new(&puzzle.premises).strongest(puzzle.questions[0]).trailing_zeros();
    traps_in(&puzzle.premises, form as u8)
}

fn traps_in(premises: &[Sentence], form: u8) -> [f64; 7] {
    let count = |forms: [u8; 2]| premises.iter().filter(|it| forms.contains(&it.form)).count();
    let (negative, particular) = (count([NO, SOME_NOT]), count([SOME, SOME_NOT]));
    let mood = u8::from(negative > 0) + 2 * u8::from(particular > 0);
    let is_open = form == NOTHING;
    let leads_to = |one: &Sentence| premises.iter().any(|next| next.subject == one.predicate);
    let is_repetitive = premises.windows(2).all(|pair| pair[0].form == pair[1].form);
    [
        1.0,
        // That nothing follows is missed unless two premises are negative, or two say "some",
        f64::from(is_open && negative < 2 && particular < 2),
        // is missed more for each "some", and when one premise seems to lead into the next,
        f64::from(is_open) * particular as f64,
        f64::from(is_open && premises.iter().any(leads_to)),
        // and is seen sooner when the premises are all of one form.
        f64::from(is_open && is_repetitive),
        // A conclusion is missed if it is weak and negative, or is out of the premises' mood.
        f64::from(form == SOME_NOT),
        f64::from(!is_open && form != mood),
    ]
}

/// The effort of a conclusion, and the premises that it rests on.
pub(super) fn weigh(puzzle: &Syllogism, conclusion: Sentence) -> (f64, Vec<usize>) {
    let grounds = logic::grounds(&puzzle.premises, conclusion);
    let used: Vec<Sentence> = match conclusion.form {
        NOTHING => puzzle.premises.to_vec(),
        _ => grounds.iter().map(|&number| puzzle.premises[number]).collect(),
    };
    let missed: f64 = traps_in(&used, conclusion.form)
        .iter()
        .zip(WEIGHTS)
        .map(|(trap, weight)| trap * weight)
        .sum();
    (MISS_EFFORT * missed + PREMISE_EFFORT * grounds.len().saturating_sub(2) as f64, grounds)
}
