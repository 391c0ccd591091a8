//! The lock as a linear system, with one unknown for each ring's net turn. Hints settle first the
//! rings that nothing else will disturb.

use std::iter::repeat_n;

use puzzlewright_kit::frames::shortest_plan::{Plan, Planner};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::search::Plans;
use puzzlewright_solver::{Verdict, modular, ones};

use super::rules::turns_of;
use super::view::{plate_id, ring_id};
use super::{Action, RotationLock, State};

/// Reading a link; allowing for what it drags; and solving a ring together with others.
const READING_EFFORT: f64 = 1.0;
const DRAG_EFFORT: f64 = 1.0;
const LOOP_EFFORT: f64 = 2.5;
const RING_EFFORT: f64 = 0.3;

impl Planner for RotationLock {
    /// Plans count as one if each ring's net turn is the same.
    fn solve(&self, state: &State, _: Plans, fuel: &mut Fuel) -> Verdict<Vec<Action>> {
        let mut matrix = vec![vec![0; self.marks.len()]; self.marks.len()];
        for ring in self.rings() {
            for (moved, ratio) in self.moved_by(ring) {
                matrix[usize::from(moved)][usize::from(ring)] += ratio;
            }
        }
        let targets: Vec<i32> = state.marks.iter().map(|&mark| -i32::from(mark)).collect();
        modular::solve(&matrix, &targets, self.notches.into(), fuel).map(|clockwise| {
            let mut rings: Vec<_> = self.rings().zip(clockwise).collect();
            rings.sort_by_key(|&(ring, _)| self.upstream(ring).count_ones());
            let turns = rings.into_iter().flat_map(|(ring, right)| {
                let [right, left] = [right as usize, usize::from(self.notches) - right as usize];
                repeat_n(turns_of(ring)[usize::from(left < right)], right.min(left))
            });
            turns.chain([Action::Submit]).collect()
        })
    }

    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let (steps, rings) = (self.count_moves(plan.moves) as u32, self.marks.len());
        let active = self.links.iter().filter(|link| net_turn(plan.moves, link.driver) != 0);
        let drags: u32 = active.map(|link| u32::from(link.notches.unsigned_abs())).sum();
        let looped = self.rings().filter(|&ring| self.loop_with(ring).count() > 1).count();
        let score = f64::from(steps)
            + RING_EFFORT * rings as f64
            + READING_EFFORT * self.links.len() as f64
            + DRAG_EFFORT * f64::from(drags)
            + LOOP_EFFORT * looped as f64;
        // A random walk must take the right turns in some order, and then submit.
        let choices = (2 * rings + 1) as f64;
        let odds = (1..=steps).map(|step| choices / f64::from(step.min(rings as u32)));
        Some(Grade::new(steps.max(1), score).one_in(choices * odds.product::<f64>()))
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let &Action::Turn(Letter(ring), _) = plan.moves.first()? else {
            let aligned =
                Phrase::new("rotation-lock.aligned", "Every mark is at the top, so submit.");
            return Some(Explanation::ready(aligned).look_at(["pointer"]).play([Action::Submit]));
        };
        let together = self.loop_with(ring);
        let draggers = self.links.iter().filter(|it| it.follower == ring).map(|it| it.driver);
        let (why, task) = if together.clone().count() > 1 {
            let why = Phrase::new(
                "rotation-lock.loop",
                "{rings} drag one another, and nothing else will disturb them.",
            );
            let task = Phrase::new(
                "rotation-lock.loop.task",
                "Find the turns that bring them home together.",
            );
            (why.with_list("rings", together.clone().map(letter)), task)
        } else {
            let why = match draggers.clone().count() {
                0 => Phrase::new("rotation-lock.free", "Nothing drags {ring}."),
                _ => Phrase::new(
                    "rotation-lock.freed",
                    "{ring} is dragged only by {rings}, which {rings:needs|need} no more turning.",
                ),
            };
            let task =
                Phrase::new("rotation-lock.free.task", "Once it is home, it will stay there.");
            (why.with("ring", letter(ring)).with_list("rings", draggers.clone().map(letter)), task)
        };
        let turns = together.clone().map(|ring| describe_turn(ring, net_turn(plan.moves, ring)));
        let step =
            Phrase::new("rotation-lock.step", "You must turn {turns}; give {ring} a notch now.");
        let step = step.with_list("turns", turns).with("ring", letter(ring));
        let words = Explanation {
            nudge: Phrase::new("rotation-lock.nudge", "Look at ring {ring}.")
                .with("ring", letter(ring)),
            guidance: Phrase::sentences([why.clone(), task]),
            step: Phrase::sentences([why, step]),
        };
        // The last turn is given together with the `submit` after it.
        let advice =
            plan.advise(if plan.moves.len() == 2 { 2 } else { 1 }, words, [ring_id(ring)])?;
        Some(advice.rests_on(together.map(ring_id)).rests_on(draggers.map(plate_id)))
    }

    fn spell(&self, plan: &[Action]) -> String {
        spaced(self.rings().map(|ring| format!("{}{:+}", letter(ring), net_turn(plan, ring))))
    }

    fn count_moves(&self, plan: &[Action]) -> usize {
        plan.iter().filter(|&&action| action != Action::Submit).count()
    }

    fn is_obvious(&self, plan: &[Action]) -> bool {
        self.rings().all(|ring| net_turn(plan, ring) == net_turn(plan, 0))
    }
}

/// How many notches clockwise a plan turns a ring by hand.
fn net_turn(plan: &[Action], ring: u8) -> i32 {
    let [right, left] = turns_of(ring).map(|turn| plan.iter().filter(|&&it| it == turn).count());
    right as i32 - left as i32
}

fn describe_turn(ring: u8, notches: i32) -> Phrase {
    let words = match notches {
        0 => Phrase::new("rotation-lock.needs-none", "{ring} not at all"),
        1.. => Phrase::new(
            "rotation-lock.needs-right",
            "{ring} {notches} {notches:notch|notches} right",
        ),
        _ => {
            Phrase::new("rotation-lock.needs-left", "{ring} {notches} {notches:notch|notches} left")
        }
    };
    words.with("ring", letter(ring)).with("notches", notches.abs())
}

impl RotationLock {
    /// `ring`, and every ring whose turning bears on how it must be turned, as a set.
    fn upstream(&self, ring: u8) -> u8 {
        self.rings().fold(1 << ring, |found, _| {
            let feeding = self.links.iter().filter(|link| found >> link.follower & 1 == 1);
            feeding.fold(found, |more, link| more | 1 << link.driver)
        })
    }

    /// The rings that must be solved together with `ring`, itself included.
    fn loop_with(&self, ring: u8) -> impl Iterator<Item = u8> + Clone {
        let upstream = ones(self.upstream(ring)).map(|other| other as u8);
        upstream.filter(move |&other| self.upstream(other) >> ring & 1 == 1)
    }
}
