//! Tries every chain, with its own reading of each link.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_words as words;
use puzzlewright_words::Tie;

use super::link::Link;
use super::{WordChain, pairs};

fn leads_to(link: Link, from: &str, to: &str) -> bool {
    let lists = |one: &str, tie, other: &str| {
        words::common(one).is_some_and(|entry| entry.tied(tie).iter().any(|it| it == other))
    };
    let without = |word: &str, at: usize| [&word[..at], &word[at + 1..]].concat();
    let times = |word: &str, letter| word.matches(letter).count();
    let is_alike = from.len() == to.len() && from != to;
    pairs::from(from, link).any(|pair| pair.to == to)
        || match link {
            Link::Opposite => lists(from, Tie::Opposite, to) || lists(to, Tie::Opposite, from),
            Link::Synonym => lists(from, Tie::Synonym, to),
            Link::Compound => words::is_known(&format!("{from}{to}")),
            Link::Change => {
                is_alike && (0..to.len()).any(|at| without(from, at) == without(to, at))
            }
            Link::Addition => (0..to.len()).any(|at| without(to, at) == from),
            Link::Anagram => is_alike && to.chars().all(|it| times(from, it) == times(to, it)),
        }
}

/// Adds every way on from `chain` to `found`, spending the `loose` links in each possible order.
fn extend(puzzle: &WordChain, chain: &[&str], loose: &[Link], found: &mut BTreeSet<String>) {
    let gap = chain.len() - 1;
    let Some(&given) = puzzle.links.get(gap) else {
        found.insert(chain.join(" "));
        return;
    };
    let words: Vec<&str> = match &puzzle.last {
        Some(last) if gap + 1 == puzzle.links.len() => vec![last],
        _ => puzzle.bank.iter().map(|it| it.as_str()).filter(|it| !chain.contains(it)).collect(),
    };
    for kind in Link::ALL.into_iter().filter(|&kind| given.is_none_or(|it| it == kind)) {
        let mut left = loose.to_vec();
        if given.is_none() && !puzzle.loose.is_empty() {
            let Some(spent) = left.iter().position(|&it| it == kind) else { continue };
            left.remove(spent);
        }
        for word in words.iter().filter(|word| leads_to(kind, chain[gap], word)) {
            extend(puzzle, &[chain, &[word]].concat(), &left, found);
        }
    }
}

impl CrossCheck for WordChain {
    fn recount(&self) -> Recount {
        let mut found = BTreeSet::new();
        extend(self, &[&self.first], &self.loose, &mut found);
        Recount::of(found.len())
    }

    /// With no last word to reach, a short chain no longer rules its false leads out.
    fn loosened(&self) -> Vec<Self> {
        let cut = |length| {
            let links = self.links[..length].to_vec();
            WordChain { last: None, links, loose: Vec::new(), ..self.clone() }
        };
        (1..self.links.len().min(4)).map(cut).collect()
    }

    fn essence(&self) -> String {
        self.bank.join(" ")
    }
}

impl DepthCheck for WordChain {
    const LAZY_WAY: &str = "hang the first word in the bank that fits each link";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let puzzle = Self::clone(game.puzzle());
        for (place, choice) in puzzle.greedy_row().into_iter().flatten().enumerate() {
            drop(game.act(super::Action::Put(place.into(), puzzle.word(choice).into())));
        }
        drop(game.act(super::Action::Submit));
    }

    /// The kinds of link.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some(format!("{:?}", (&self.links, &self.loose)))
    }

    fn answer_words(&self, actions: &[String]) -> Vec<String> {
        actions.iter().filter_map(|action| action.split(' ').nth(2)).map(String::from).collect()
    }
}
