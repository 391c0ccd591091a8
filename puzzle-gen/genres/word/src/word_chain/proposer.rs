//! Walks from word to word, by meaning where it can, and then tangles false trails around the walk.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::Word;

use super::link::Link;
use super::web::End;
use super::{DECOYS, HIDDEN, KINDS, LINKS, WordChain, pairs};
use crate::worn::Resting;

const MAX_STRIDES: usize = 250;
const TRAIL_TRIES: usize = 6;
/// From this many places, a false lead must catch anyone who does not look ahead.
const LONG_CHAIN: usize = 4;

impl Proposer for WordChain {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (places, kinds) = (params.count(&LINKS), &Link::ALL[..params.count(&KINDS)]);
        let resting = Resting::draw(include_str!("worn.txt"), rng);
        let (mut words, walked) = walk(places + 1, kinds, &resting, rng)?;
        let hide = |&link: &Link| (!rng.chance(params.get(&HIDDEN))).then_some(link);
        let links: Vec<_> = walked.iter().map(hide).collect();
        let hidden = walked.iter().zip(&links).filter(|it| it.1.is_none());
        let mut loose: Vec<Link> = hidden.map(|it| *it.0).collect();
        loose.sort_unstable();

        let (decoys, mut leads) = (params.count(&DECOYS), Leads::default());
        // A fork at one end only could be dodged by working from the other.
        for end in [End::Bottom, End::Top].into_iter().filter(|_| !loose.is_empty()) {
            let trail = |_| {
                let inset = rng.below(1 + places / 3);
                let (fork, beyond) = match end {
                    End::Top => (inset, &walked[inset..]),
                    End::Bottom => (places + 1 - inset, &walked[..=places - inset]),
                };
                let kinds = beyond.iter().filter(|link| end == End::Top || link.goes_both_ways());
                let kinds = rng.shuffled(kinds.copied());
                with_trail(&words, fork, kinds, decoys.saturating_sub(2) / 2, rng)
            };
            words = (0..TRAIL_TRIES).find_map(trail)?;
        }
        for (at, word) in words.iter().enumerate() {
            leads.add(word, loose.iter().chain(links.get(at).into_iter().flatten()), 1);
        }
        while words.len() < places + 2 + decoys {
            let decoy = leads.most_tempting(&words, rng).or_else(|| stray(&words, rng))?;
            leads.add(&decoy, &loose, 2);
            words.push(decoy);
        }
        let (last, first) = (Some(words.remove(places + 1)), words.remove(0));
        words.sort_unstable();
        let chain = WordChain { first, last, links, loose, bank: words };
        let needs_thought =
            places < LONG_CHAIN || decoys == 0 || chain.greedy_row().contains(&None);
        needs_thought.then_some(chain)
    }
}

/// The words, and then a false trail that leaves them at `fork` and spends each of `kinds` once at most.
fn with_trail(
    words: &[Word],
    fork: usize,
    mut kinds: Vec<Link>,
    length: usize,
    rng: &mut Rng,
) -> Option<Vec<Word>> {
    let (mut words, mut from) = (words.to_vec(), fork);
    for _ in 0..length.min(kinds.len()) {
        let (spent, word) = kinds.iter().enumerate().find_map(|(at, &kind)| {
            Some((at, follow(&words[from], kind, &words, &Resting::default(), rng)?))
        })?;
        kinds.remove(spent);
        from = words.len();
        words.push(word);
    }
    Some(words)
}

/// The words that a puzzle's words lead to: how tempting each is, and the last that led to it.
/// One that several lead to makes a way round, and one that a decoy leads to makes a trail.
#[derive(Default)]
struct Leads(BTreeMap<Word, (u32, Word)>);

impl Leads {
    fn add<'a>(&mut self, from: &Word, kinds: impl IntoIterator<Item = &'a Link>, lure: u32) {
        for kind in kinds.into_iter().collect::<BTreeSet<_>>() {
            for word in kind.leads(from) {
                let lead = self.0.entry(word).or_default();
                *lead = (lead.0 + lure, from.clone());
            }
        }
    }

    fn most_tempting(&self, used: &[Word], rng: &mut Rng) -> Option<Word> {
        let mut leads = rng.shuffled(self.0.iter());
        leads.sort_by_key(|(_, (lure, _))| Reverse(*lure));
        let (word, _) = leads.into_iter().find(|(word, (_, from))| is_fresh(word, from, used))?;
        Some(word.clone())
    }
}

/// Of two words that are near in meaning, a player could take either for a link of meaning.
fn is_fresh(word: &Word, from: &str, used: &[Word]) -> bool {
    !used.contains(word) && used.iter().all(|it| it == from || !pairs::are_near(it, word))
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
    let leads = link.leads(from).into_iter().filter(|it| !resting.has(&**it));
    rng.shuffled(leads).into_iter().find(|it| is_fresh(it, from, used))
}
