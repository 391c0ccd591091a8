//! Tries every patch in every hole, against the patterns written out as pictures.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Move};

use super::{Action, Matching, Quilt};
use crate::figures::Figure;

const SMALL: [&str; 4] = ["aaabbbccc", "abcabcabc", "abccabbca", "abcbcacab"];
const LARGE: [&str; 7] = [
    "aaaabbbbccccdddd",
    "abcdabcdabcdabcd",
    "abcddabccdabbcda",
    "abcdbcdacdabdabc",
    "aabbaabbccddccdd",
    "ababcdcdababcdcd",
    "abbacddccddcabba",
];

impl Matching {
    fn quilt(&self) -> &Quilt {
        let Self::Quilt(quilt) = self else { unreachable!("only quilts are made") };
        quilt
    }
}

impl CrossCheck for Matching {
    fn recount(&self) -> Recount {
        let Quilt { side, patches, tray, patterns } = self.quilt();
        let pictures = &if *side == 3 { &SMALL[..] } else { &LARGE }[..usize::from(*patterns)];
        let choices = vec![Vec::from_iter(0..tray.len()); self.slots()];
        let answers = brute_force::answers(&choices, |chosen| {
            let mut loose = chosen.iter().map(|&it| tray[it]);
            let placed = patches
                .iter()
                .enumerate()
                .filter_map(|(cell, it)| Some((cell, it.or_else(|| loose.next())?)));
            let placed: Vec<(usize, Figure)> = placed.collect();
            let follows = |feature: usize, picture: &[u8]| {
                let agree = |one: &(usize, Figure), other: &(usize, Figure)| {
                    (picture[one.0] == picture[other.0]) == (one.1[feature] == other.1[feature])
                };
                placed
                    .iter()
                    .all(|one| one.1[feature] == 0 || placed.iter().all(|it| agree(one, it)))
            };
            !chosen[..chosen.len() - 1].contains(&chosen[chosen.len() - 1])
                && (0..6).all(|feature| pictures.iter().any(|it| follows(feature, it.as_bytes())))
        });
        Recount::of(answers.len())
    }

    /// With a patch in the tray twice, either will do.
    fn loosened(&self) -> Vec<Self> {
        let mut quilt = self.quilt().clone();
        quilt.tray.push(quilt.tray[0]);
        vec![Self::Quilt(quilt)]
    }

    fn essence(&self) -> String {
        let Quilt { patches, tray, .. } = self.quilt();
        // Each value is renamed by the first patch in place that has it.
        let renamed = |figure: &Figure| {
            [0, 1, 5].map(|at| patches.iter().flatten().position(|it| it[at] == figure[at]))
        };
        let placed: Vec<_> = patches.iter().map(|it| it.as_ref().map(renamed)).collect();
        format!("{placed:?}{}", sorted(tray.iter().map(renamed)))
    }
}

impl DepthCheck for Matching {
    const LAZY_WAY: &str = "take the patch that is most like those in its row and column";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let puzzle = Self::clone(game.puzzle());
        let (Quilt { patches, tray, .. }, side) =
            (puzzle.quilt(), usize::from(puzzle.quilt().side));
        let mut loose = Vec::from_iter(0..tray.len());
        for (hole, cell) in puzzle.quilt().holes().enumerate() {
            let in_line = (0..patches.len())
                .filter(|it| it / side == cell / side || it % side == cell % side);
            let likeness = |patch: usize| {
                in_line
                    .clone()
                    .filter_map(|it| patches[it])
                    .flat_map(|it| it.into_iter().zip(tray[patch]))
                    .filter(|it| it.0 == it.1)
                    .count()
            };
            loose.sort_by_key(|&patch| likeness(patch));
            drop(game.act(puzzle.action(Move::Enter(hole, loose.pop().unwrap() as u8)).unwrap()));
        }
        drop(game.act(Action::Submit));
    }

    /// The pattern that each feature follows.
    fn shape(&self, _: &[String]) -> Option<String> {
        let last = self.quilt().lessons()?.pop()?;
        Some(format!("{:?}", last.why.map(|outlook| outlook.patterns)))
    }
}
