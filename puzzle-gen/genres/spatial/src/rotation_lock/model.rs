//! The lock as a linear system: one unknown for each ring's net turn.

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Verdict, modular, ones};

use super::{Marks, RotationLock};

/// Reading a link; allowing for what it drags; and solving a ring together with others.
const READING_EFFORT: f64 = 1.0;
const DRAG_EFFORT: f64 = 1.0;
const LOOP_EFFORT: f64 = 2.5;
const RING_EFFORT: f64 = 0.3;

/// By ring: the notches to turn it clockwise, by the shorter way.
pub type Turns = Vec<i32>;

impl Model for RotationLock {
    type Answer = Turns;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Turns> {
        self.turns_from(&self.marks, fuel)
    }

    fn grade(&self, turns: &Turns, _: &mut Fuel) -> Option<Grade> {
        let steps: u32 = turns.iter().map(|turn| turn.unsigned_abs()).sum();
        let active = self.links.iter().filter(|link| turns[usize::from(link.driver)] != 0);
        let drags: u32 = active.map(|link| u32::from(link.notches.unsigned_abs())).sum();
        let looped = self.rings().filter(|&ring| self.loop_with(ring).count() > 1).count();
        let score = f64::from(steps)
            + RING_EFFORT * self.marks.len() as f64
            + READING_EFFORT * self.links.len() as f64
            + DRAG_EFFORT * f64::from(drags)
            + LOOP_EFFORT * looped as f64;

        // A random walk must take the right turns in some order, and then submit.
        let choices = (2 * self.marks.len() + 1) as f64;
        let odds = (1..=steps).map(|step| choices / f64::from(step.min(turns.len() as u32)));
        Some(Grade::new(steps.max(1), score).one_in(choices * odds.product::<f64>()))
    }

    fn write(&self, turns: &Turns) -> String {
        let parts = self.rings().zip(turns).map(|(ring, turn)| format!("{}{turn:+}", letter(ring)));
        parts.collect::<Vec<_>>().join(" ")
    }

    fn par(&self, turns: &Turns) -> Option<u32> {
        Some(turns.iter().map(|turn| turn.unsigned_abs()).sum())
    }

    fn is_guessable(&self, turns: &Turns) -> bool {
        turns.iter().all(|turn| *turn == turns[0])
    }
}

impl RotationLock {
    pub(super) fn turns_from(&self, marks: &Marks, fuel: &mut Fuel) -> Verdict<Turns> {
        let mut matrix = vec![vec![0; marks.len()]; marks.len()];
        for ring in self.rings() {
            for (moved, ratio) in self.moved_by(ring) {
                matrix[usize::from(moved)][usize::from(ring)] += ratio;
            }
        }
        let targets: Vec<i32> = marks.iter().map(|&mark| -i32::from(mark)).collect();
        let verdict = modular::solve(&matrix, &targets, self.notches.into(), fuel);
        verdict.map(|turns| turns.into_iter().map(|turn| self.shorter_way(turn.into())).collect())
    }

    /// `ring`, and every ring whose turning bears on how it must be turned, as a set.
    pub(super) fn upstream(&self, ring: u8) -> u8 {
        self.rings().fold(1 << ring, |found, _| {
            let feeding = self.links.iter().filter(|link| found >> link.follower & 1 == 1);
            feeding.fold(found, |more, link| more | 1 << link.driver)
        })
    }

    /// The rings that must be solved together with `ring`, itself included.
    pub(super) fn loop_with(&self, ring: u8) -> impl Iterator<Item = u8> + Clone {
        let upstream = ones(self.upstream(ring)).map(|other| other as u8);
        upstream.filter(move |&other| self.upstream(other) >> ring & 1 == 1)
    }
}
