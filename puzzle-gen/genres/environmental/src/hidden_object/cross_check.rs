//! Slides each sketch over the cabinet as a picture, and tries every way to keep them apart.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, least_image};

use super::{Action, Clue, HiddenObject, Sketched};

impl CrossCheck for HiddenObject {
    fn recount(&self) -> Recount {
        let side = i32::from(self.side);
        let places = |clue: &Clue| {
            let (mut picture, mut places) = (clue.sketch(), BTreeSet::new());
            for _ in 0..if self.is_turned { 4 } else { 1 } {
                for corner in 0..side * side {
                    let under = |it: &Sketched| {
                        let (x, y) = (corner % side + it.at.x, corner / side + it.at.y);
                        let at = Some(y * side + x)
                            .filter(|_| (0..side).contains(&x) && (0..side).contains(&y))?;
                        (Some(self.things[at as usize]) == it.thing).then_some(1_u64 << at)
                    };
                    places.extend(picture.iter().map(under).sum::<Option<u64>>());
                }
                picture.iter_mut().for_each(|it| (it.at.x, it.at.y) = (-it.at.y, it.at.x));
            }
            Vec::from_iter(places)
        };
        let mut places = Vec::from_iter(self.clues.iter().map(places));
        // The fake lies nowhere.
        places.iter_mut().for_each(|it| it.extend(self.hiding.map(|_| 0)));
        let leaves_coin = |laid: &[u64]| {
            let taken: u64 = laid.iter().sum();
            let bare = self.things.iter().enumerate().filter(|it| taken >> it.0 & 1 == 0);
            self.hiding.is_none_or(|hiding| bare.map(|it| *it.1).eq([hiding]))
        };
        let holds = |laid: &[u64]| {
            laid.iter().rev().skip(1).all(|it| it & laid[laid.len() - 1] == 0)
                && laid.iter().filter(|&&it| it == 0).count() <= 1
                && (laid.len() < places.len() || leaves_coin(laid))
        };
        Recount::of(brute_force::answers(&places, holds).len())
    }

    /// Sketches that may be turned fit in more places.
    fn loosened(&self) -> Vec<Self> {
        Vec::from_iter((!self.is_turned).then(|| Self { is_turned: true, ..self.clone() }))
    }

    fn essence(&self) -> String {
        least_image(&self.things, self.side.into(), |things| {
            format!(
                "{:?}",
                things
                    .iter()
                    .map(|kind| things.iter().position(|other| other == kind))
                    .collect::<Vec<_>>()
            )
        })
    }
}

impl DepthCheck for HiddenObject {
    const LAZY_WAY: &str = "lay each sketch in turn on the first free place that it matches";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for fits in game.puzzle().all_fits() {
            let Some(fit) = fits.iter().find(|it| it.bits & game.state().covered() == 0) else {
                return;
            };
            drop(game.act(Action::Lay(fit.sketch.into(), fit.nooks[0])));
        }
    }

    /// How the cabinet is shared out.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some(puzzlewright_kit::conformance::sorted(self.forks().iter().map(|it| it.choice.bits)))
    }
}
