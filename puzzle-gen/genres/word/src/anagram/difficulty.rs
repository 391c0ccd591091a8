//! How long people take to find a word in a rack.
//!
//! Each word that the letters make has a time of its own, and they race: the rack's time is near
//! that of its easiest word. `examples/fit_graders.rs` fits the weights.

use std::sync::LazyLock;

use puzzlewright_words::{Answer, Word, is_known, length};

/// The logarithm of a word's seconds is the sum of each of these times one of its [`traits`].
pub const WEIGHTS: [f64; 11] =
    [1.318, 0.437, -0.140, 0.374, 0.231, 1.120, -0.435, -0.144, -0.381, -0.968, 0.141];
/// The higher, the more that only the easiest word counts.
pub const RACE: f64 = 2.0;
/// How often a game's own word is taken to be used, since its players know it.
const OWN_USES: f64 = 5.0;

/// What the written clues show of everyday English.
struct Usage {
    /// By a hash of a word: how often the clues use it.
    uses: Vec<u8>,
    /// By a letter and the next, with 0 for a word's edge: how often answers have the two together.
    pairs: [[u32; 32]; 32],
}

static USAGE: LazyLock<Usage> = LazyLock::new(|| {
    let mut usage = Usage { uses: vec![0; 1 << 18], pairs: [[1; 32]; 32] };
    for answer in Answer::all() {
        pairs_in(answer.word).for_each(|[one, next]| usage.pairs[one][next] += 1);
        let clues = [answer.plain].into_iter().chain(answer.oblique);
        for word in clues.flat_map(|clue| clue.as_bytes().split(|it| !it.is_ascii_alphabetic())) {
            usage.uses[hash(word)] = usage.uses[hash(word)].saturating_add(1);
        }
    }
    usage
});

fn hash(word: &[u8]) -> usize {
    let mixed =
        word.iter().fold(0_u32, |hash, it| (hash ^ u32::from(it % 32)).wrapping_mul(0x9E37_79B1));
    (mixed >> 14) as usize
}

fn pairs_in(word: &str) -> impl Iterator<Item = [usize; 2]> {
    let letters = word.chars().map(|it| it as usize % 32);
    [0].into_iter().chain(letters.clone()).zip(letters.chain([0])).map(Into::into)
}

/// What makes `word` hard or easy to see in `rack`.
pub fn traits(rack: &str, word: &str, is_own: bool) -> [f64; 11] {
    let letters: Vec<char> = word.chars().collect();
    let likelihood = |[one, next]: [usize; 2]| {
        let row = &USAGE.pairs[one];
        libm::log(f64::from(row[next]) / f64::from(row.iter().sum::<u32>()))
    };
    let kept = |run: usize| {
        letters.windows(run).filter(|it| rack.contains(&String::from_iter(*it))).count() as f64
    };
    let places: Vec<_> = letters.iter().map(|&letter| rack.find(letter)).collect();
    let pairs = (0..places.len()).flat_map(|at| (0..at).map(move |before| (before, at)));
    let in_order = pairs.clone().filter(|&(before, at)| places[before] < places[at]).count();
    [
        1.0,
        letters.len() as f64,
        // How common the word is, and whether it is an everyday one at all.
        libm::log(1.0 + if is_own { OWN_USES } else { USAGE.uses[hash(word.as_bytes())].into() }),
        f64::from(!is_own && Answer::find(word).is_none()),
        // A rack that can be pronounced is hard to break up, and so is one that is a word already.
        pairs_in(rack).map(likelihood).sum::<f64>() / (length(rack) + 1) as f64,
        f64::from(!is_own && is_known(rack)),
        // What the rack keeps of the word: its end, runs of two and three, and its order either way round.
        f64::from(rack.chars().last() == word.chars().last()),
        kept(2),
        kept(3),
        (in_order as f64 / pairs.count().max(1) as f64 - 0.5).abs(),
        // People try a consonant first.
        f64::from(word.starts_with(['a', 'e', 'i', 'o', 'u'])),
    ]
}

/// The seconds until one of `words` is seen in `rack`.
pub(super) fn seconds(rack: &str, words: &[Word], are_own: bool) -> f64 {
    let pace = |word: &Word| {
        let time: f64 =
            traits(rack, word, are_own).iter().zip(WEIGHTS).map(|(it, weight)| it * weight).sum();
        libm::exp(-RACE * time)
    };
    libm::pow(words.iter().map(pace).sum(), -1.0 / RACE)
}
