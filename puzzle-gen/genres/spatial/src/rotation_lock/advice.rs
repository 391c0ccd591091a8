//! Settles first the rings that nothing else will disturb.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::RotationLock;
use super::model::Turns;
use super::rules::{Action, State};
use super::view::{plate_id, ring_id};

impl Adviser for RotationLock {
    /// Solving afresh takes microseconds.
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(
        &self,
        state: &State,
        (): &mut (),
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let turns = self.turns_from(&state.marks, fuel).any().ok_or(Stuck::Unsure)?;
        let unsettled = self.rings().filter(|&ring| turns[usize::from(ring)] != 0);
        let Some(ring) = unsettled.min_by_key(|&ring| self.upstream(ring).count_ones()) else {
            let aligned =
                Phrase::new("rotation-lock.aligned", "Every mark is at the top, so submit.");
            return Ok(Explanation::ready(aligned).look_at(["pointer"]).play([Action::Submit]));
        };

        let turn = Action::Turn { ring, clockwise: turns[usize::from(ring)] > 0 };
        let is_last = turns.iter().map(|turn| turn.abs()).sum::<i32>() == 1;
        Ok((self.explain(ring, &turns).advise(AdviceKind::Next))
            .look_at([ring_id(ring)])
            .rests_on(self.loop_with(ring).map(ring_id))
            .rests_on(self.draggers(ring).map(|link| plate_id(link.driver)))
            .play([turn].into_iter().chain(is_last.then_some(Action::Submit))))
    }
}

impl RotationLock {
    fn explain(&self, ring: u8, turns: &Turns) -> Explanation {
        let needed = |ring: u8| {
            let turn = turns[usize::from(ring)];
            let words = match turn {
                0 => Phrase::new("rotation-lock.needs-none", "{ring} not at all"),
                1.. => Phrase::new(
                    "rotation-lock.needs-right",
                    "{ring} {notches} {notches:notch|notches} right",
                ),
                _ => Phrase::new(
                    "rotation-lock.needs-left",
                    "{ring} {notches} {notches:notch|notches} left",
                ),
            };
            words.with("ring", letter(ring)).with("notches", turn.abs())
        };
        let together = self.loop_with(ring);
        let draggers = self.draggers(ring).map(|link| letter(link.driver));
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
            (why.with("ring", letter(ring)).with_list("rings", draggers), task)
        };
        let step =
            Phrase::new("rotation-lock.step", "You must turn {turns}; give {ring} a notch now.");
        Explanation {
            nudge: Phrase::new("rotation-lock.nudge", "Look at ring {ring}.")
                .with("ring", letter(ring)),
            guidance: Phrase::sentences([why.clone(), task]),
            step: Phrase::sentences([
                why,
                step.with_list("turns", together.map(needed)).with("ring", letter(ring)),
            ]),
        }
    }
}
