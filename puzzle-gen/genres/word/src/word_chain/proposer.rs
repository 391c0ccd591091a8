//! Walks from word to word, and then lays a false route and false trails beside the walk.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::Word;

use super::link::Link;
use super::term::{Step, Term};
use super::{DECOYS, HIDDEN, KINDS, LINKS, WordChain};
use crate::worn::Resting;

const MAX_STRIDES: usize = 250;
/// How many walks are tried for one that a false route runs beside.
const WALKS: usize = 20;
/// From this many places, a false route must catch anyone who does not look ahead.
pub const LONG_CHAIN: usize = 4;
const LONGEST_ROUTE: usize = 3;
/// The most words of a puzzle that end alike.
const MOST_RHYMES: usize = 2;
/// The most that begin with one letter.
const MOST_INITIALS: usize = 5;

type Words = Vec<Term>;

impl Proposer for WordChain {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (places, decoys) = (params.count(&LINKS), params.count(&DECOYS));
        let mut kinds = Link::ALL[..params.count(&KINDS)].to_vec();
        // Long chains would otherwise all have the same stock of links.
        if kinds.len() == Link::ALL.len() && rng.chance(60) {
            kinds.remove(rng.below(kinds.len()));
        }
        let dealer =
            Dealer { kinds: &kinds, resting: Resting::draw(include_str!("worn.txt"), rng) };
        let is_tangled = places >= LONG_CHAIN && decoys >= LONGEST_ROUTE && params.get(&HIDDEN) > 0;
        let (mut words, walked) = (0..WALKS).find_map(|_| {
            let (mut words, walked) = dealer.walk(places + 1, rng)?;
            walked.iter().find(|it| it.is_of_meaning())?;
            if is_tangled {
                // The first step must be a choice.
                words[0].steps().iter().filter(|it| walked.contains(&it.0)).nth(1)?;
                words.extend(false_route(&words, &walked, rng)?);
            }
            Some((words, walked))
        })?;
        let hide = |&link: &Link| (!rng.chance(params.get(&HIDDEN))).then_some(link);
        let links: Vec<_> = walked.iter().map(hide).collect();
        let hidden = walked.iter().zip(&links).filter(|it| it.1.is_none());
        let mut loose: Vec<Link> = hidden.map(|it| *it.0).collect();
        loose.sort_unstable();

        while words.len() < places + 2 + decoys {
            let decoy = most_tempting(&words, &walked, rng).or_else(|| stray(&words, rng))?;
            words.push(decoy);
        }
        let mut bank: Vec<Word> = words.into_iter().map(|it| it.word().into()).collect();
        let (last, first) = (Some(bank.remove(places + 1)), bank.remove(0));
        bank.sort_unstable();
        let chain = WordChain { first, last, links, loose, bank };
        (!is_tangled || chain.greedy_row().contains(&None)).then_some(chain)
    }
}

/// Two or more new words that could take the place of as many in the chain, but for the links
/// that they would spend.
fn false_route(chain: &[Term], links: &[Link], rng: &mut Rng) -> Option<Words> {
    let places = links.len() - 1;
    rng.shuffled(0..places - 1).into_iter().find_map(|fork| {
        let mut pending = vec![([(Link::Change, chain[0]); LONGEST_ROUTE], 0)];
        while let Some((room, length)) = pending.pop() {
            let route: &[Step] = &room[..length];
            let (last_link, from) = route.last().copied().unzip();
            let onward = from.unwrap_or(chain[fork]).steps().iter();
            let rejoins = fork + route.len() + 1;
            for &(link, to) in onward.filter(|it| links.contains(&it.0) && Some(it.0) != last_link)
            {
                if to == chain[rejoins] && route.len() >= 2 {
                    let spent = |kind| {
                        route.iter().filter(|it| it.0 == kind).count() + usize::from(link == kind)
                    };
                    let owed = |kind| links[fork..rejoins].iter().filter(|&&it| it == kind).count();
                    let mut used = chain.to_vec();
                    let is_sound = Link::ALL.into_iter().any(|kind| spent(kind) != owed(kind))
                        && route.iter().all(|it| {
                            let is_new = !used.contains(&it.1) && looks_new(it.1, &used);
                            used.push(it.1);
                            is_new
                        });
                    if is_sound {
                        return Some(used.split_off(chain.len()));
                    }
                } else if route.len() < LONGEST_ROUTE && rejoins <= places && !chain.contains(&to) {
                    let mut longer = room;
                    longer[length] = (link, to);
                    pending.push((longer, length + 1));
                }
            }
        }
        None
    })
}

/// The decoy that is tied to most of the words so far. Both ends come first until each has a fork,
/// since a fork at one end only could be dodged by working from the other.
fn most_tempting(words: &[Term], links: &[Link], rng: &mut Rng) -> Option<Term> {
    let mut lures = BTreeMap::<Term, (u32, Term)>::new();
    for (at, &from) in words.iter().enumerate() {
        let is_last = at == links.len();
        let fits = |it: &&Step| links.contains(&it.0) && (!is_last || it.0.goes_both_ways());
        let onward = from.steps().iter().filter(fits);
        let is_forced = onward.clone().filter(|it| words.contains(&it.1)).count() < 2;
        for &(link, to) in onward {
            let lure = lures.entry(to).or_insert((0, from));
            // A changed letter is seen at a glance, and leads to little but more of them.
            lure.0 += if link == Link::Change { 2 } else { 3 };
            lure.0 +=
                if is_forced && (at == 0 || is_last) { 9 } else { u32::from(at > links.len()) };
        }
    }
    let mut lures = rng.shuffled(lures);
    lures.sort_by_key(|(_, (lure, _))| Reverse(*lure));
    lures.into_iter().find(|&(word, (_, from))| is_fresh(word, from, words)).map(|it| it.0)
}

/// Of two words that are near in meaning, a player could take either for a link of meaning.
fn is_fresh(word: Term, from: Term, used: &[Term]) -> bool {
    !used.contains(&word)
        && !word.near().iter().any(|it| *it != from && used.contains(it))
        && looks_new(word, used)
}

fn looks_new(word: Term, used: &[Term]) -> bool {
    let word = word.word().as_bytes();
    let (ending, mut rhymes, mut initials) = (&word[word.len().saturating_sub(3).max(1)..], 0, 0);
    for other in used.iter().map(|it| it.word().as_bytes()) {
        rhymes += usize::from(other.last() == word.last() && other.ends_with(ending));
        initials += usize::from(other[0] == word[0]);
    }
    rhymes < MOST_RHYMES && initials < MOST_INITIALS
}

/// A decoy that leads from nothing.
fn stray(words: &[Term], rng: &mut Rng) -> Option<Term> {
    (0..MAX_STRIDES).map(|_| Term::any(rng)).find(|&it| is_fresh(it, it, words))
}

/// The links and words that one puzzle's chain may have.
struct Dealer<'a> {
    kinds: &'a [Link],
    resting: Resting,
}

impl Dealer<'_> {
    /// A chain's words and links. From a dead end it steps back, and tries again.
    fn walk(&self, length: usize, rng: &mut Rng) -> Option<(Words, Vec<Link>)> {
        let (mut words, mut links) = (vec![Term::any(rng)], Vec::new());
        for _ in 0..MAX_STRIDES {
            let stride = (links.len() < length).then(|| self.stride(&words, &links, rng));
            if let Some((link, word)) = stride.flatten() {
                words.push(word);
                links.push(link);
            } else if let Some(kept) = links.len().checked_sub(1 + rng.below(3)) {
                links.truncate(kept);
                words.truncate(kept + 1);
            } else {
                (words, links) = (vec![Term::any(rng)], Vec::new());
            }
            let is_short_cut = |link: &Link| link.joins(words[0].word(), words[length].word());
            if links.len() == length && !Link::ALL.iter().any(is_short_cut) {
                return Some((words, links));
            }
        }
        None
    }

    /// The next step, by the kind of link that is least used. None comes twice running, or a third
    /// time while there are others.
    fn stride(&self, words: &[Term], links: &[Link], rng: &mut Rng) -> Option<Step> {
        let (from, kinds) = (*words.last()?, self.kinds);
        let mut uses = [0; Link::ALL.len()];
        links.iter().for_each(|&link| uses[link as usize] += 1);
        let most = (links.len() / kinds.len()).max(1);
        let is_allowed = |(link, _): &&Step| {
            (links.last() != Some(link) || kinds.len() == 1)
                && uses[*link as usize] <= most
                && kinds.contains(link)
        };
        let mut order = rng.shuffled(from.steps().iter().filter(is_allowed).copied());
        order.sort_by_key(|it| (uses[it.0 as usize], !it.0.is_of_meaning()));
        order.into_iter().find(|it| is_fresh(it.1, from, words) && !self.resting.has(it.1.word()))
    }
}
