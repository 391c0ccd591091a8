//! States the chain to a SAT solver, with its own reading of each link.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount};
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

impl CrossCheck for WordChain {
    fn recount(&self) -> Recount {
        let (WordChain { first, links, bank }, mut formula) = (self, Formula::default());
        let placed: Vec<_> = links.iter().map(|_| formula.variables(bank.len())).collect();
        for (place, link) in links.iter().enumerate() {
            let kinds = link.map_or(Link::ALL.to_vec(), |link| vec![link]);
            let followers = |from: &str| -> Vec<_> {
                let joined =
                    bank.iter().map(|to| kinds.iter().any(|kind| leads_to(*kind, from, to)));
                joined.zip(&placed[place]).filter(|it| it.0).map(|it| *it.1).collect()
            };
            formula.exactly_one(placed[place].iter().copied());
            for (at, word) in bank.iter().enumerate() {
                placed[..place]
                    .iter()
                    .for_each(|earlier| formula.any([!earlier[at], !placed[place][at]]));
                match place.checked_sub(1) {
                    Some(before) => {
                        formula.any([vec![!placed[before][at]], followers(word)].concat())
                    }
                    None => formula.any(followers(first)),
                }
            }
        }
        formula.count(&placed.concat())
    }

    /// Cut short, a chain no longer rules its false leads out.
    fn loosened(&self) -> Vec<Self> {
        let cut = |length| WordChain { links: self.links[..length].to_vec(), ..self.clone() };
        (1..self.links.len().min(3)).map(cut).collect()
    }

    fn essence(&self) -> String {
        self.bank.join(" ")
    }
}

impl DepthCheck for WordChain {
    const LAZY_WAY: &str = "hang the first word in the bank that fits each link";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let puzzle = Self::clone(game.puzzle());
        for (place, choice) in puzzle.greedy_chain().into_iter().enumerate() {
            drop(game.act(super::Action::Put(place.into(), puzzle.word(choice).into())));
        }
        drop(game.act(super::Action::Submit));
    }

    /// The kinds of link.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some(format!("{:?}", self.links))
    }

    fn answer_words(&self, actions: &[String]) -> Vec<String> {
        actions.iter().filter_map(|action| action.split(' ').nth(2)).map(String::from).collect()
    }
}
