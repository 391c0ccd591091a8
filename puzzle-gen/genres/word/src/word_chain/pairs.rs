//! The checked pairs that chains are set from.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use puzzlewright_solver::content_lines;

use super::Link;

/// A word that another leads to.
pub struct Pair {
    pub link: Link,
    pub to: &'static str,
    /// Whether nobody would dispute it, so that a chain may depend on it.
    pub is_firm: bool,
}

/// By the word that they lead from.
static PAIRS: LazyLock<BTreeMap<&str, Vec<Pair>>> = LazyLock::new(|| {
    let mut pairs = BTreeMap::<_, Vec<Pair>>::new();
    for (_, line) in content_lines(include_str!("meanings.txt")) {
        let sides = line.split('/').enumerate().flat_map(|(side, words)| {
            let parts = words.split('~').zip([true, false]);
            parts.flat_map(move |(part, is_firm)| {
                part.split_whitespace().map(move |it| (it, side, is_firm))
            })
        });
        let words: Vec<_> = sides.collect();
        for &(from, side, is_firm) in &words {
            let others = words.iter().filter(|other| other.0 != from);
            pairs.entry(from).or_default().extend(others.map(|&(to, other_side, is_also_firm)| {
                Pair {
                    link: if side == other_side { Link::Synonym } else { Link::Opposite },
                    to,
                    is_firm: is_firm && is_also_firm,
                }
            }));
        }
    }
    let compounds = content_lines(include_str!("compounds.txt"));
    for (head, tails) in compounds.filter_map(|(_, line)| line.split_once(':')) {
        let pair = |to| Pair { link: Link::Compound, to, is_firm: true };
        pairs.entry(head).or_default().extend(tails.split_whitespace().map(pair));
    }
    pairs
});

/// The words that chains are set from, in alphabetical order.
pub static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let pairs = PAIRS.iter().flat_map(|(&from, pairs)| {
        pairs.iter().filter(|pair| pair.is_firm).flat_map(move |pair| [from, pair.to])
    });
    let spelt = content_lines(include_str!("spellings.txt")).flat_map(|it| it.1.split(' '));
    pairs.chain(spelt).collect::<BTreeSet<_>>().into_iter().collect()
});

/// Where `word` leads by one kind of link.
pub fn from(word: &str, link: Link) -> impl Iterator<Item = &'static Pair> + use<> {
    PAIRS.get(word).into_iter().flatten().filter(move |pair| pair.link == link)
}

/// The words that are the same as `word` in meaning, or opposite.
pub fn kin(word: &str) -> impl Iterator<Item = &'static str> + use<> {
    from(word, Link::Synonym).chain(from(word, Link::Opposite)).map(|pair| pair.to)
}
