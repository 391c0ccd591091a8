//! Puts off pencil marks until they are about to be of use, as a person does.

use super::log::{Change, Step};
use super::network::Network;
use crate::cells::Cells;

/// Moves each step that places nothing past the placings that can do without it. No step is lost,
/// so the hints are as many as the grade says.
pub fn put_off_marks(steps: &mut [Step], network: &Network) {
    for at in (0..steps.len()).rev() {
        let passed = can_wait_for(&steps[at], &steps[at + 1..], network);
        steps[at..=at + passed].rotate_left(1);
    }
}

/// How many of the `later` steps, ending in a placing, can come before `step`.
fn can_wait_for(step: &Step, later: &[Step], network: &Network) -> usize {
    if step.changes.iter().any(|change| change.is_entry(network)) {
        return 0;
    }
    let (mut marks, mut passed) = (step.changes.clone(), 0);
    let involved = step.premises.0 | step.changed();
    for (at, next) in later.iter().enumerate() {
        let is_needed = marks.iter().any(|mark| next.premises.rest_on(mark));
        if is_needed || next.changed().meets(involved) {
            break;
        }
        for entry in next.changes.iter().filter(|change| change.is_entry(network)) {
            let rivals = network.rivals.get(usize::from(entry.cell)).unwrap_or(&Cells::NONE);
            for mark in marks.iter_mut().filter(|mark| rivals.has(mark.cell)) {
                (mark.removed, mark.left) = (mark.removed & !entry.left, mark.left & !entry.left);
            }
            if !marks.iter().all(is_worth_marking) {
                return passed;
            }
            passed = at + 1;
        }
    }
    passed
}

/// Whether it still rules something out, and has not become a placing.
const fn is_worth_marking(mark: &Change) -> bool {
    mark.removed != 0 && (mark.is_placed || mark.left.count_ones() > 1)
}
