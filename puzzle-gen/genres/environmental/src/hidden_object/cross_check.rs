//! Reads each clue backward over sets of nooks, where the proof follows it forward from each.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, least_image};
use puzzlewright_solver::Square;

use super::{Action, Clue, HiddenObject};

impl CrossCheck for HiddenObject {
    fn recount(&self) -> Recount {
        let fitting = |clue: &Clue, quarters: usize| {
            let kinds: Vec<_> = [clue.subject]
                .into_iter()
                .chain(clue.links.iter().map(|link| link.landmark))
                .collect();
            let of_kind = |kind| self.nooks().filter(move |&nook| self.kind(nook) == kind);
            let mut nooks: Vec<Square> = of_kind(kinds[clue.links.len()]).collect();
            for (link, &kind) in clue.links.iter().zip(&kinds).rev() {
                let (across, down) = (0..quarters).fold(link.way.offset(), |(x, y), _| (-y, x));
                let farthest = if link.is_loose { 8 } else { 1 };
                let stands = |nook: &Square, from: &Square| {
                    (1..=farthest).any(|far| {
                        nook.row as i8 == from.row as i8 + far * down
                            && nook.column as i8 == from.column as i8 + far * across
                    })
                };
                nooks = of_kind(kind)
                    .filter(|nook| nooks.iter().any(|from| stands(nook, from)))
                    .collect();
            }
            nooks
        };
        let any_way_up = |clue| {
            let turns = 0..if self.is_turned { 4 } else { 1 };
            Vec::from_iter(std::collections::BTreeSet::from_iter(
                turns.flat_map(|it| fitting(clue, it)),
            ))
        };
        let trails =
            brute_force::answers(&Vec::from_iter(self.clues.iter().map(any_way_up)), |trail| {
                match trail {
                    [.., last, next] if self.is_trail => {
                        (last.row == next.row || last.column == next.column)
                            && trail.iter().filter(|it| *it == next).count() == 1
                    }
                    _ => true,
                }
            });
        Recount::of(trails.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut vaguer = self.clone();
        vaguer.clues[0].links.pop();
        vec![vaguer]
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
    const LAZY_WAY: &str = "lift the first thing that fits the sketch";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for clue in game.puzzle().clues {
            drop(game.act(Action::Lift(game.puzzle().fits(clue)[0])));
        }
    }

    /// How far the trail goes at each stride, and which way.
    fn shape(&self, _: &[String]) -> Option<String> {
        let places = self
            .trail()
            .into_iter()
            .map(|it| i32::from(it.choice.row) * 16 + i32::from(it.choice.column));
        Some(format!(
            "{:?}",
            Vec::from_iter(Vec::from_iter(places).windows(2).map(|it| it[1] - it[0]))
        ))
    }
}
