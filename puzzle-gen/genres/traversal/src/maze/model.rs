//! The one shortest walk, and how many choices lie along it.

use puzzlewright_kit::frames::moves::{self, Go};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model, Rules};
use puzzlewright_solver::search::{self, Plans};
use puzzlewright_solver::{Direction, Fuel, Square, Verdict};

use super::rules::Walker;
use super::{LOCKS, Maze, ONE_WAY, PATHS};

const SQUARE_EFFORT: f64 = 0.1;
const STEP_EFFORT: f64 = 0.25;
const FORK_EFFORT: f64 = 0.75;
const KEY_EFFORT: f64 = 3.0;
/// Beyond this, sixty random steps all but never arrive.
const LONGEST_LUCKY_WALK: usize = 30;

impl Model for Maze {
    type Answer = Vec<Go>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Go>> {
        search::shortest(self, &self.start(), Plans::Count, fuel)
    }

    fn grade(&self, plan: &Vec<Go>, _: &mut Fuel) -> Option<Grade> {
        let trail = moves::trail(self, self.start(), plan);
        let corridors = trail.windows(2).filter(|pair| self.is_stop(pair[0], pair[1])).count();
        let keys = trail.last()?.keys.count_ones();
        let has_drops = Square::all(self.side, self.side)
            .any(|at| Direction::ALL.iter().any(|&way| self.is_drop(at, way)));
        let score = SQUARE_EFFORT * self.ways_out.len() as f64
            + STEP_EFFORT * plan.len() as f64
            + FORK_EFFORT * corridors as f64
            + KEY_EFFORT * f64::from(keys);
        Some(Grade {
            technique: match (has_drops, keys) {
                (true, _) => ONE_WAY,
                (_, 0) => PATHS,
                _ => LOCKS,
            },
            luck: if plan.len() > LONGEST_LUCKY_WALK {
                0.0
            } else {
                moves::luck(self, &self.start())
            },
            ..Grade::new(corridors as u32, score)
        })
    }

    fn write(&self, plan: &Vec<Go>) -> String {
        written(plan)
    }

    fn par(&self, plan: &Vec<Go>) -> Option<u32> {
        Some(plan.len() as u32)
    }
}

impl Maze {
    /// Whether a step ends a corridor: at a key, at the exit, or where there is a choice.
    pub(super) fn is_stop(&self, from: Walker, to: Walker) -> bool {
        let onward = Direction::ALL
            .iter()
            .filter_map(|&way| self.through(to.at, way))
            .filter(|&next| next != from.at);
        to.keys != from.keys || to.at == self.exit || onward.count() > 1
    }
}
