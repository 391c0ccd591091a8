//! Loads every frame that the budget allows, and proves that one stands.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Verdict, eliminate, ones};

use super::statics::Failure;
use super::{BRACING, FORCES, Frame, TENSION, Truss};

const FUEL_PER_FRAME: u64 = 20;
/// Effort for each joint, each weight, and each doubling of the affordable frames that look
/// rigid but fail.
const JOINT_EFFORT: f64 = 2.0;
const LOAD_EFFORT: f64 = 0.5;
const TEMPTATION_EFFORT: f64 = 1.0;

impl Model for Truss {
    type Answer = Frame;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Frame> {
        let frames = self.frames(2..=2);
        if fuel.burn(FUEL_PER_FRAME * frames.len() as u64).is_err() {
            return Verdict::Unknown;
        }
        eliminate::verdict(frames, |&frame| self.bear(frame).is_ok(), |&frame| frame, fuel)
    }

    fn grade(&self, _: &Frame, _: &mut Fuel) -> Option<Grade> {
        let failures: Vec<_> = self
            .frames(2..=2)
            .into_iter()
            .filter_map(|frame| self.bear(frame).err())
            .filter(|&it| it != Failure::Folds)
            .collect();
        let steps = self.free_joints().len();
        let loads = self.joints.iter().filter(|joint| joint.load > 0).count();
        let score = JOINT_EFFORT * steps as f64
            + LOAD_EFFORT * loads as f64
            + TEMPTATION_EFFORT * libm::log2(1.0 + failures.len() as f64);
        let technique = match failures.iter().any(|failure| matches!(failure, Failure::Breaks(..)))
        {
            true => FORCES,
            false if failures.is_empty() => BRACING,
            false => TENSION,
        };
        // Random clicks wander over every affordable set of pieces, finished or not.
        let buildable = self.frames(0..=2).len();
        Some(Grade { technique, ..Grade::new(steps as u32, score).one_in(buildable as f64) })
    }

    fn write(&self, &answer: &Frame) -> String {
        written(ones(answer).map(|member| self.members[member].name()))
    }
}
