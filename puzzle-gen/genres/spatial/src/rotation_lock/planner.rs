//! The lock as a linear system, with one unknown for each arm's net turn. Hints set the arms in the
//! order of their clues.

use std::iter::repeat_n;

use puzzlewright_kit::frames::shortest_plan::{Plan, Planner};
use puzzlewright_kit::naming::{letter, spaced};
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::search::Plans;
use puzzlewright_solver::{Verdict, modular};

use super::clues::Clue;
use super::rules::turns_of;
use super::view::{cap_id, ring_id, slot_id};
use super::{Action, RotationLock, State, TECHNIQUES};

/// By technique: setting one arm.
const EFFORTS: [f64; 3] = [1.0, 4.0, 7.0];
const PIN_EFFORT: f64 = 0.5;

impl Planner for RotationLock {
    /// Plans count as one if each arm's net turn is the same.
    fn solve(&self, state: &State, _: Plans, fuel: &mut Fuel) -> Verdict<Vec<Action>> {
        let (size, clues) = (self.marks.len(), self.clues());
        let matrix: Vec<_> =
            self.gearing()[..size].iter().map(|row| row[..size].to_vec()).collect();
        let targets: Vec<i32> = state.marks.iter().map(|&mark| -i32::from(mark)).collect();
        modular::solve(&matrix, &targets, self.notches.into(), fuel).map(|clockwise| {
            let mut arms: Vec<_> = self.rings().zip(clockwise).collect();
            arms.sort_by_key(|&(arm, _)| clues.iter().position(|it| it.0 == arm).unwrap_or(size));
            let turns = arms.into_iter().flat_map(|(arm, right)| {
                let [right, left] = [right as usize, usize::from(self.notches) - right as usize];
                repeat_n(turns_of(arm)[usize::from(left < right)], right.min(left))
            });
            turns.chain(self.needs_submit.then_some(Action::Submit)).collect()
        })
    }

    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let clues = self.clues();
        let level = |arm| match clues.iter().find(|it| it.0 == arm) {
            Some((_, Clue::Alone(_))) => 0,
            Some((_, Clue::Alike(..))) => 1,
            _ => 2,
        };
        let steps = self.rings().filter(|&arm| net_turn(plan.moves, arm) != 0).count();
        let score = self.rings().map(|arm| EFFORTS[level(arm)]).sum::<f64>()
            + PIN_EFFORT * self.links.len() as f64;
        let technique = TECHNIQUES[self.rings().map(level).max()?];
        // A random walk soon leaves every setting as likely as any other.
        let settings = self.rings().map(|_| f64::from(self.notches)).product();
        Some(Grade { technique, ..Grade::new(steps.max(1) as u32, score).one_in(settings) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let &Action::Turn(Letter(arm), _) = plan.moves.first()? else {
            let aligned =
                Phrase::new("rotation-lock.aligned", "Every slot is under the bolt, so submit.");
            return Some(Explanation::ready(aligned).look_at(["pointer"]).play([Action::Submit]));
        };
        let clues = self.clues();
        let clue = clues.iter().find(|it| it.0 == arm).map(|it| it.1);
        let set: Vec<u8> = clues.iter().map(|it| it.0).take_while(|&it| it != arm).collect();
        let rings = clue.map_or_else(|| self.rings().collect(), Clue::rings);

        let nudge = Phrase::new(
            "rotation-lock.nudge.pins",
            "Look at the pins on {rings:ring|rings} {rings}.",
        );
        let done = Phrase::new("rotation-lock.set", "Leave {arms:arm|arms} {arms} alone now.");
        let done = done.with_list("arms", set.iter().copied().map(letter));
        let [nudge, reason] = [nudge, reason(clue)]
            .map(|it| it.with_list("rings", rings.iter().map(|ring| ring + 1)));
        let reason = reason.with("arm", letter(arm));
        let guidance =
            Phrase::sentences((!set.is_empty()).then_some(done).into_iter().chain([reason]));
        let notches = net_turn(plan.moves, arm);
        let step = match notches {
            1.. => Phrase::new(
                "rotation-lock.step.right",
                "Turn arm {arm} clockwise by {notches} {notches:notch|notches}.",
            ),
            _ => Phrase::new(
                "rotation-lock.step.left",
                "Turn arm {arm} anticlockwise by {notches} {notches:notch|notches}.",
            ),
        };
        let step = step.with("arm", letter(arm)).with("notches", notches.abs());

        // The last arm's turns are given together with any `submit` after them.
        let turns = notches.unsigned_abs() as usize;
        let moves = turns + usize::from(plan.moves.get(turns) == Some(&Action::Submit));
        let words = Explanation::concluding(nudge, guidance, step);
        let advice =
            plan.advise(moves, words, rings.into_iter().flat_map(|it| [ring_id(it), slot_id(it)]))?;
        Some(advice.rests_on([cap_id(arm)]))
    }

    fn spell(&self, plan: &[Action]) -> String {
        spaced(self.rings().map(|arm| format!("{}{:+}", letter(arm), net_turn(plan, arm))))
    }

    fn count_moves(&self, plan: &[Action]) -> usize {
        plan.iter().filter(|&&action| action != Action::Submit).count()
    }

    fn is_obvious(&self, plan: &[Action]) -> bool {
        self.rings().all(|arm| net_turn(plan, arm) == net_turn(plan, 0))
    }
}

/// How many notches clockwise a plan turns an arm.
fn net_turn(plan: &[Action], arm: u8) -> i32 {
    let [right, left] = turns_of(arm).map(|turn| plan.iter().filter(|&&it| it == turn).count());
    right as i32 - left as i32
}

/// It still needs its `rings` and `arm`. Only a stored puzzle has an arm with no clue.
const fn reason(clue: Option<Clue>) -> Phrase {
    match clue {
        Some(Clue::Alone(_)) => Phrase::new(
            "rotation-lock.alone",
            "Of the arms still to set, only {arm} has a pin in ring {rings}, so it must bring slot {rings} to the top.",
        ),
        Some(Clue::Alike(..)) => Phrase::new(
            "rotation-lock.alike",
            "Watch the gap between slots {rings}. Arm {arm} changes it. The other arms you still need move both slots together, or neither. So use {arm} to line the two up, anywhere. They will stay lined up.",
        ),
        Some(Clue::Opposite(..)) => Phrase::new(
            "rotation-lock.opposite",
            "Apart from {arm}, each arm still to set turns rings {rings} opposite ways, or not at all. So use {arm} to make those slots mirror each other: equally far from the top, one on each side.",
        ),
        None => Phrase::new(
            "rotation-lock.together",
            "The arms that are left must be worked out together.",
        ),
    }
}
