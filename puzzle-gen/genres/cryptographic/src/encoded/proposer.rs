//! Wraps each word of a line in layers of its own.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Language, Word, hides_blocked};

use super::{
    Encoded, Encoding, HIDDEN_ORDER, NOTATIONS, RUN_TOGETHER, TWISTS, Tape, Twist, Twists, WORDS,
};
use crate::lore;

impl Proposer for Encoded {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let line = lore::line(params.count(&WORDS), params, Language::ENGLISH, rng)?;
        let tapes = line.into_iter().map(|word| wrap(word, params, rng)).collect::<Option<_>>()?;
        Some(Encoded { tapes, shows_order: !params.is_on(&HIDDEN_ORDER) })
    }
}

fn wrap(mut letters: Word, params: &Params, rng: &mut Rng) -> Option<Tape> {
    let count = params.count(&TWISTS).saturating_sub(rng.below(2));
    let mut twists: Twists = rng.shuffled(Twist::ALL).into_iter().take(count).collect();
    for twist in twists {
        letters = Some(twist.apply(&letters)).filter(|stage| !hides_blocked(stage))?;
    }
    if params.is_on(&HIDDEN_ORDER) {
        twists.sort_unstable_by_key(|&twist| twist as u8);
    }
    let encoding = Encoding::ALL[rng.below(params.count(&NOTATIONS))];
    let has_gaps = encoding == Encoding::Morse || !rng.chance(params.get(&RUN_TOGETHER));
    Some(Tape { letters, encoding, twists, has_gaps })
}
