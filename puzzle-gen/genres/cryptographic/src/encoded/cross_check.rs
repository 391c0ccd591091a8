//! Encodes every known word forward, and compares the signs.

use std::sync::LazyLock;

use puzzlewright_kit::conformance::{CrossCheck, Recount};
use puzzlewright_words::{self as words, Word};

use super::{Encoded, Encoding, Tape, Twist};

static KNOWN: LazyLock<Vec<Word>> = LazyLock::new(|| words::all_known().collect());
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

fn twisted(word: &str, twist: Twist) -> Word {
    let mut letters: Vec<(usize, char)> = word.chars().enumerate().collect();
    match twist {
        Twist::Reversal => letters.reverse(),
        Twist::RailFence => letters.sort_by_key(|(at, _)| at % 2),
        Twist::Mirror => letters.iter_mut().for_each(|(_, letter)| {
            *letter = ('a'..='z').rev().nth(('a'..*letter).count()).unwrap();
        }),
    }
    letters.into_iter().map(|(_, letter)| letter).collect()
}

fn count(tape: &Tape, shows_order: bool) -> usize {
    let (signs, orders) = (tape.signs(), &ORDERS[..if shows_order { 1 } else { 6 }]);
    // Only words whose letters all occur on the tape are worth encoding.
    let is_mirrored = tape.twists.contains(&Twist::Mirror);
    let occurs: Vec<bool> = (0..26)
        .map(|at| if is_mirrored { b'z' - at } else { b'a' + at })
        .map(|letter| signs.contains(tape.encoding.signs(letter).as_str()))
        .collect();
    let encodes = |word: &Word, order: &[usize; 3]| {
        let twists = order.iter().filter_map(|&at| tape.twists.get(at));
        let letters = twists.fold(word.clone(), |word, twist| twisted(&word, *twist));
        letters == tape.letters
            || !tape.has_gaps && Tape { letters, ..tape.clone() }.signs() == signs
    };
    (KNOWN.iter().filter(|word| word.len() == tape.letters.len()))
        .filter(|word| word.bytes().all(|letter| occurs[usize::from(letter - b'a')]))
        .filter(|word| orders.iter().any(|order| encodes(word, order)))
        .count()
}

impl CrossCheck for Encoded {
    fn recount(&self) -> Recount {
        let ways = self.tapes.iter().map(|tape| count(tape, self.shows_order));
        Recount::of(ways.product())
    }

    /// In one order these layers hide EAT, and in the other ATE.
    fn loosened(&self) -> Vec<Self> {
        let twists = [Twist::Reversal, Twist::RailFence].into_iter().collect();
        let tape =
            Tape { letters: "tea".into(), encoding: Encoding::Morse, twists, has_gaps: true };
        vec![Encoded { tapes: vec![tape], shows_order: false }]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.tapes)
    }
}
