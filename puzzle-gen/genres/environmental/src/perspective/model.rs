//! Casts the shadow of every pose from every hook, and proves that one staging forms the sign.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Verdict, eliminate};

use super::rules::{Action, Stage};
use super::solid::{Lamp, Solid, Twist};
use super::{IMAGINING, OUTLINES, Perspective, SLANTS};

/// Effort for each cube and each twist of a fragment, and for a second shadow to match.
const CUBE_EFFORT: f64 = 0.25;
const TWIST_EFFORT: f64 = 0.4;
const FLOOR_EFFORT: f64 = 0.8;
/// All of it is this much harder in the dark, and again in slanting light.
const DARK_FACTOR: f64 = 1.3;
const SLANT_FACTOR: f64 = 1.4;

impl Model for Perspective {
    type Answer = Stage;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Stage> {
        let poses: Vec<_> = self.fragments.iter().map(|it| it.solid.poses(self.twists())).collect();
        let mut stagings = Vec::new();
        for &lamp in self.hooks() {
            let verdict =
                Verdict::of_parts(self.fragments.iter().zip(&poses).map(|(fragment, poses)| {
                    let solids = poses.iter().map(|&(solid, _)| solid);
                    eliminate::verdict(solids, |&it| fragment.is_cast_by(it, lamp), |&it| it, fuel)
                }));
            match verdict.map(|solids| Stage { solids: solids.into_iter().collect(), lamp }) {
                Verdict::None => {}
                Verdict::Unique(stage) => stagings.push(stage),
                unsettled => return unsettled,
            }
        }
        stagings.into_iter().collect()
    }

    fn grade(&self, answer: &Stage, _: &mut Fuel) -> Option<Grade> {
        let is_slanted = answer.lamp != Lamp::Level;
        let (mut steps, mut score, mut stagings) =
            (u32::from(is_slanted), 0.0, self.hooks().len() as f64);
        for (fragment, wanted) in self.fragments.iter().zip(answer.solids) {
            let poses = fragment.solid.poses(self.twists());
            let twists = poses.iter().find(|(solid, _)| *solid == wanted)?.1.len();
            steps += u32::from(twists > 0);
            score += CUBE_EFFORT * wanted.cubes().count() as f64
                + TWIST_EFFORT * twists as f64
                + fragment.on_floor.map_or(0.0, |_| FLOOR_EFFORT)
                + f64::from(self.can_tumble);
            stagings *= poses.len() as f64;
        }
        let (technique, factor) = match (is_slanted, self.is_always_lit) {
            (true, _) => (SLANTS, DARK_FACTOR * SLANT_FACTOR),
            (false, false) => (IMAGINING, DARK_FACTOR),
            (false, true) => (OUTLINES, 1.0),
        };
        Some(Grade { technique, ..Grade::new(steps.max(1), score * factor).one_in(stagings) })
    }

    fn write(&self, answer: &Stage) -> String {
        let twists = self.fragments.iter().zip(answer.solids).enumerate().flat_map(
            |(index, (fragment, wanted))| {
                self.way(fragment.solid, wanted)
                    .into_iter()
                    .map(move |twist| Action::Twist(index, twist))
            },
        );
        written(twists.chain([Action::Hang(answer.lamp)]))
    }
}

impl Perspective {
    /// The fewest twists from one pose to another.
    pub(super) fn way(&self, from: Solid, to: Solid) -> Vec<Twist> {
        from.poses(self.twists())
            .into_iter()
            .find(|(solid, _)| *solid == to)
            .map(|(_, way)| way)
            .unwrap_or_default()
    }
}
