//! Tallies every value afresh after each figure leaves.

use std::collections::BTreeMap;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, sorted};
use puzzlewright_kit::notation::Letter;

use super::{Action, OddOneOut};
use crate::figures::Figure;

/// By figure: how many figures share each of its values.
fn company(crowd: &[Figure]) -> Vec<Vec<usize>> {
    let mut tally = BTreeMap::<(usize, u8), usize>::new();
    let values = |&figure: &Figure| figure.into_iter().enumerate().filter(|it| it.1 > 0);
    crowd.iter().flat_map(values).for_each(|value| *tally.entry(value).or_default() += 1);
    crowd.iter().map(|figure| values(figure).map(|value| tally[&value]).collect()).collect()
}

fn ways(crowd: &[Figure], rounds: u8) -> usize {
    let Some(later) = rounds.checked_sub(1) else { return 1 };
    let odd = company(crowd).into_iter().enumerate().filter(|(_, shared)| shared.contains(&1));
    odd.flat_map(|(at, _)| 0..ways(&[&crowd[..at], &crowd[at + 1..]].concat(), later))
        .take(2)
        .count()
}

impl CrossCheck for OddOneOut {
    fn recount(&self) -> Recount {
        Recount::of(ways(&self.groups[0], self.rounds))
    }

    /// Only the first figure has a dot, so it is odd too.
    fn loosened(&self) -> Vec<Self> {
        let mut loose = self.clone();
        loose.groups[0][0][5] = 1;
        vec![loose]
    }

    fn essence(&self) -> String {
        sorted(company(&self.groups[0]))
    }
}

impl DepthCheck for OddOneOut {
    const LAZY_WAY: &str = "rank the figures once by how unusual they look";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let mut ranked: Vec<_> = company(&game.puzzle().groups[0]).into_iter().zip(0..).collect();
        ranked.iter_mut().for_each(|(shared, _)| shared.sort_unstable());
        ranked.sort();
        for (round, (_, place)) in ranked.into_iter().take(game.puzzle().rounds.into()).enumerate()
        {
            drop(game.act(Action::Mark(round.into(), Letter(place))));
        }
        drop(game.act(Action::Submit));
    }

    /// The feature that is odd in each round.
    fn shape(&self, actions: &[String]) -> Option<String> {
        let marked: Vec<u8> = actions
            .iter()
            .filter(|it| *it != "submit")
            .map(|it| it.as_bytes()[it.len() - 1] - b'A')
            .collect();
        let feature = |round| match self.odd_after(&marked[..round])[0].1 {
            super::model::Oddity::Alone(feature) => feature.id(),
            super::model::Oddity::Counted(_) => "counted",
        };
        Some((0..marked.len()).map(feature).collect())
    }
}
