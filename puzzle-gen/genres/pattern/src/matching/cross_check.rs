//! Tries every patch in every hole, against each ribbon.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Move};

use super::{Action, Matching, Quilt};
use crate::figures::Figure;

impl Matching {
    fn quilt(&self) -> &Quilt {
        let Self::Quilt(quilt) = self else { unreachable!("only quilts are made") };
        quilt
    }
}

impl CrossCheck for Matching {
    fn recount(&self) -> Recount {
        let Quilt { patches, tray, ribbons, .. } = self.quilt();
        let choices = vec![Vec::from_iter(0..tray.len()); self.slots()];
        let answers = brute_force::answers(&choices, |chosen| {
            let mut loose = chosen.iter().map(|&it| tray[it]);
            let placed = Vec::from_iter(patches.iter().map(|it| it.or_else(|| loose.next())));
            !chosen[..chosen.len() - 1].contains(&chosen[chosen.len() - 1])
                && ribbons.iter().all(|ribbon| {
                    let at = [0, 1, 5][usize::from(ribbon.feature)];
                    let [one, other] = ribbon.ends.map(|end| placed[usize::from(end)]);
                    one.zip(other).is_none_or(|(one, other)| one[at] == other[at])
                })
        });
        Recount::of(answers.len())
    }

    /// With a patch in the tray twice, either will do. With a ribbon less, another may.
    fn loosened(&self) -> Vec<Self> {
        let (mut doubled, mut untied) = (self.quilt().clone(), self.quilt().clone());
        doubled.tray.push(doubled.tray[0]);
        untied.ribbons.pop();
        vec![Self::Quilt(doubled), Self::Quilt(untied)]
    }

    fn essence(&self) -> String {
        let Quilt { patches, tray, ribbons, .. } = self.quilt();
        // Each value is renamed by the first patch in place that has it.
        let renamed = |figure: &Figure| {
            [0, 1, 5].map(|at| patches.iter().flatten().position(|it| it[at] == figure[at]))
        };
        let placed: Vec<_> = patches.iter().map(|it| it.as_ref().map(renamed)).collect();
        format!("{placed:?}{ribbons:?}{}", sorted(tray.iter().map(renamed)))
    }
}

impl DepthCheck for Matching {
    const LAZY_WAY: &str = "give each hole in turn the first patch that fits";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let puzzle = Self::clone(game.puzzle());
        for (hole, patch) in puzzle.quilt().first_fits().into_iter().enumerate() {
            drop(game.act(puzzle.action(Move::Enter(hole, patch)).unwrap()));
        }
        drop(game.act(Action::Submit));
    }

    /// The order in which the holes are settled, and how.
    fn shape(&self, _: &[String]) -> Option<String> {
        let lessons = self.quilt().lessons(super::reasoning::MOST_COUNTS)?;
        let steps = lessons.iter().map(|it| (it.slots[0].0, it.why.counts.len()));
        Some(format!("{:?}", Vec::from_iter(steps)))
    }
}
