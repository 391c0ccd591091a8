//! Walks from word to word, by meaning where it can, and then adds false leads.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::Word;

use super::link::Link;
use super::{DECOYS, HIDDEN, KINDS, LINKS, WordChain, pairs};
use crate::worn::Resting;

const MAX_STRIDES: usize = 250;
/// From this many links, a false lead must catch anyone who does not look ahead.
const LONG_CHAIN: usize = 4;

impl Proposer for WordChain {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (length, kinds) = (params.count(&LINKS), &Link::ALL[..params.count(&KINDS)]);
        let resting = Resting::draw(include_str!("worn.txt"), rng);
        let (mut words, links) = walk(length, kinds, &resting, rng)?;
        // A false lead for the last link would be a second answer.
        let mut forks = rng.shuffled(0..length - 1).into_iter();
        for _ in 0..params.count(&DECOYS) {
            let lead = forks.find_map(|at| {
                let lead = follow(&words[at], links[at], &words, &Resting::default(), rng)?;
                // One that rejoins the chain would be a second answer too.
                (!links[at + 1].joins(&lead, &words[at + 2])).then_some(lead)
            });
            words.push(lead.or_else(|| stray(&words, rng))?);
        }
        let first = words.remove(0);
        words.sort_unstable();
        let links =
            links.into_iter().map(|link| (!rng.chance(params.get(&HIDDEN))).then_some(link));
        let chain = WordChain { first, links: links.collect(), bank: words };
        let needs_thought = length < LONG_CHAIN
            || params.count(&DECOYS) == 0
            || chain.greedy_chain().len() < length;
        needs_thought.then_some(chain)
    }
}

/// A decoy that leads from nothing. Its meanings are among the checked ones, so that it cannot be
/// the same as a word of the chain, or its opposite, without the proof knowing.
fn stray(words: &[Word], rng: &mut Rng) -> Option<Word> {
    let is_unrelated =
        |stray: &Word| words.iter().all(|word| word != stray && !pairs::are_near(word, stray));
    (0..MAX_STRIDES).map(|_| any_word(rng)).find(is_unrelated)
}

fn any_word(rng: &mut Rng) -> Word {
    pairs::WORDS[rng.below(pairs::WORDS.len())].into()
}

/// A chain's words and links. From a dead end it steps back, and tries again.
fn walk(
    length: usize,
    kinds: &[Link],
    resting: &Resting,
    rng: &mut Rng,
) -> Option<(Vec<Word>, Vec<Link>)> {
    let (mut words, mut links) = (vec![any_word(rng)], Vec::new());
    for _ in 0..MAX_STRIDES {
        if let Some((link, word)) = stride(&words, links.last().copied(), kinds, resting, rng) {
            words.push(word);
            links.push(link);
        } else if let Some(kept) = links.len().checked_sub(1 + rng.below(3)) {
            links.truncate(kept);
            words.truncate(kept + 1);
        } else {
            (words, links) = (vec![any_word(rng)], Vec::new());
        }
        if links.len() == length {
            return Some((words, links));
        }
    }
    None
}

/// The next link and word. A chain starts by meaning, and never uses one kind twice running.
fn stride(
    words: &[Word],
    last: Option<Link>,
    kinds: &[Link],
    resting: &Resting,
    rng: &mut Rng,
) -> Option<(Link, Word)> {
    let is_allowed =
        |link: &Link| last.map_or(link.is_of_meaning(), |it| it != *link || kinds.len() == 1);
    let mut order = rng.shuffled(kinds.iter().copied().filter(is_allowed));
    order.sort_by_key(|link| !link.is_of_meaning());
    order
        .into_iter()
        .find_map(|link| Some((link, follow(words.last()?, link, words, resting, rng)?)))
}

/// A familiar word that `link` leads to, and that is not `used`.
fn follow(from: &str, link: Link, used: &[Word], resting: &Resting, rng: &mut Rng) -> Option<Word> {
    // Of two words that are near in meaning, a player could take either for a link of meaning.
    let is_fresh = |word: &&Word| {
        used.iter().all(|it| it != *word && (it == from || !pairs::are_near(it, word)))
    };
    let leads = link.leads(from);
    rng.pick(leads.iter().filter(|it| !resting.has(&**it)).filter(is_fresh).collect::<Vec<_>>())
        .cloned()
}
