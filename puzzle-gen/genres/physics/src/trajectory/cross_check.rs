//! Fires the cannons in every order, along parabolas that are worked out afresh.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::notation::Letter;

use super::{Action, Cannon, Siege, Trajectory};

impl Trajectory {
    fn siege(&self) -> &Siege {
        let Self::Siege(siege) = self else { panic!("seeds make no range") };
        siege
    }
}

/// Each tower that loses a box, and whether that is a target.
fn smash(cannon: Cannon, towers: &mut [Vec<bool>; 3]) -> Vec<(usize, bool)> {
    let hits = (1..=3_u8).filter_map(|nth| {
        let (tower, time) =
            (if cannon.is_right { 3 - nth } else { nth - 1 }.into(), f64::from(nth));
        let rise = f64::from(cannon.lift) * time - f64::from(cannon.fall) * time * time;
        let row = (f64::from(cannon.row) + 0.5 + rise / 58.0) as usize;
        let boxes: &mut Vec<bool> = &mut towers[tower];
        (row < boxes.len()).then(|| (tower, boxes.remove(row)))
    });
    hits.take(if cannon.is_heavy { 2 } else { 1 }).collect()
}

impl CrossCheck for Trajectory {
    fn recount(&self) -> Recount {
        let Siege { cannons, towers } = self.siege();
        let mut pending = BTreeSet::from([(0, towers.clone(), vec![Vec::new(); cannons.len()])]);
        let mut plans = BTreeSet::new();
        while let Some((shots, towers, hits)) = pending.pop_first() {
            if !towers.iter().flatten().any(|&it| it) {
                plans.insert(hits);
                continue;
            }
            for nth in (0..cannons.len()).filter(|&it| hits[it].is_empty()) {
                let (mut towers, mut hits) = (towers.clone(), hits.clone());
                hits[nth] = smash(cannons[nth], &mut towers).iter().map(|it| it.0).collect();
                pending.extend((!hits[nth].is_empty()).then_some((shots + 1, towers, hits)));
            }
        }
        Recount::of(plans.len())
    }

    /// With a target less, some shots have nothing to do.
    fn loosened(&self) -> Vec<Self> {
        let mut siege = self.siege().clone();
        siege.towers.iter_mut().flatten().filter(|it| **it).take(1).for_each(|it| *it = false);
        vec![Self::Siege(siege)]
    }

    fn essence(&self) -> String {
        let arcs = self.siege().courses().into_iter().map(|it| (it.rows, it.towers));
        format!("{:?}", (Vec::from_iter(arcs), &self.siege().towers))
    }
}

impl DepthCheck for Trajectory {
    const LAZY_WAY: &str = "hit a target if one is in line, and otherwise fire the highest cannon";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let Siege { cannons, mut towers } = game.puzzle().siege().clone();
        let mut loaded = Vec::from_iter((0..).zip(cannons));
        while !loaded.is_empty() {
            let scores = |cannon| smash(cannon, &mut towers.clone()).iter().any(|it| it.1);
            loaded.sort_by_key(|it| (scores(it.1), it.1.row));
            let (nth, cannon) = loaded.pop().unwrap();
            smash(cannon, &mut towers);
            drop(game.act(Action::Shoot(Letter(nth))));
        }
    }

    /// The order of the shots is the whole solution.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.concat())
    }
}
