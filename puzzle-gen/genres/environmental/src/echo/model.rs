//! Sounds every square, and proves that one fits each set of readings.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Square, Verdict, eliminate};

use super::acoustics::{Earshot, is_on_time, listen};
use super::{CORNERS, DELAYS, Echo, Reading, SOURCE_NAMES};

/// Effort for each tick that must be counted out, for each that a wall adds to the direct way, and
/// for a sound that only loudness settles.
const TICK_EFFORT: f64 = 0.2;
const DETOUR_EFFORT: f64 = 0.25;
const CORNER_EFFORT: f64 = 2.0;

impl Model for Echo {
    type Answer = Vec<Square>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Square>> {
        let earshots = self.earshots();
        Verdict::of_parts(self.heard.iter().map(|&heard| {
            let fits = |&at: &Square| listen(&earshots, at) == Some(heard);
            eliminate::verdict(self.hideouts(), fits, |&at| at, fuel)
        }))
    }

    fn grade(&self, answer: &Vec<Square>, _: &mut Fuel) -> Option<Grade> {
        let earshots = self.earshots();
        let subtle = self.heard.iter().filter(|heard| self.is_subtle(&earshots, heard)).count();
        let mut score = answer.len() as f64 + CORNER_EFFORT * subtle as f64;
        for (heard, at) in self.heard.iter().zip(answer) {
            for (reading, post) in heard.iter().zip(self.posts) {
                let direct = post.row.abs_diff(at.row) + post.column.abs_diff(at.column);
                let effort = TICK_EFFORT * f64::from(reading.delay)
                    + DETOUR_EFFORT * f64::from(reading.delay - direct);
                // Two posts are counted out in full, and any more only confirm.
                score += effort * 2.0 / self.posts.len() as f64;
            }
        }
        let answers = libm::pow(self.hideouts().count() as f64, answer.len() as f64);
        Some(Grade {
            technique: if subtle > 0 { CORNERS } else { DELAYS },
            ..Grade::new(answer.len() as u32, score).one_in(answers)
        })
    }

    fn write(&self, answer: &Vec<Square>) -> String {
        written(SOURCE_NAMES.iter().zip(answer).map(|(name, at)| format!("{name} {at}")))
    }
}

impl Echo {
    /// Whether more than one square has these delays.
    pub(super) fn is_subtle(&self, earshots: &[Earshot], heard: &[Reading]) -> bool {
        self.hideouts().filter(|&at| is_on_time(earshots, heard, at)).nth(1).is_some()
    }
}
