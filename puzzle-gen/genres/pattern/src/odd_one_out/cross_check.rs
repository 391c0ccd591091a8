//! Tries every choice of one value for each feature.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};

use super::{Action, OddOneOut, Trait};
use crate::figures::{Feature, Figure};

impl OddOneOut {
    fn values_of(&self, feature: usize) -> BTreeSet<u8> {
        self.groups.iter().flatten().map(|figure| figure[feature]).collect()
    }
}

fn wearers<'a>(figures: impl IntoIterator<Item = &'a Figure>, feature: usize, value: u8) -> usize {
    figures.into_iter().filter(|figure| figure[feature] == value).count()
}

impl CrossCheck for OddOneOut {
    fn recount(&self) -> Recount {
        let choices: Vec<Vec<u8>> = (0..6).map(|it| Vec::from_iter(self.values_of(it))).collect();
        let answers = brute_force::answers(&choices, |guilty| {
            let is_odd =
                |figure: &&Figure| figure.iter().zip(guilty).any(|(a, b)| a == b && *a > 0);
            guilty.len() < 6 || self.groups.iter().all(|it| it.iter().filter(is_odd).count() == 1)
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { groups: self.groups[1..].to_vec(), ..*self }]
    }

    /// For each figure, how common each of its values is.
    fn essence(&self) -> String {
        let company = |figure: &Figure| {
            sorted((0..6).map(|it| wearers(self.groups.iter().flatten(), it, figure[it])))
        };
        sorted(self.groups.iter().map(|group| sorted(group.iter().map(company))))
    }
}

impl DepthCheck for OddOneOut {
    const LAZY_WAY: &str = "of each feature, accuse the rarest value that no group has twice";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let puzzle = Self::clone(game.puzzle());
        for (index, feature) in Feature::ALL.into_iter().enumerate() {
            let is_lone =
                |&value: &u8| puzzle.groups.iter().all(|it| wearers(it, index, value) < 2);
            let values = puzzle.values_of(index).into_iter().filter(is_lone);
            let rarest =
                values.min_by_key(|&it| wearers(puzzle.groups.iter().flatten(), index, it));
            if let Some(value) = rarest {
                game.act(Action::Accuse(Trait::new(feature, value))).unwrap();
            }
        }
        drop(game.act(Action::Submit));
    }
}
