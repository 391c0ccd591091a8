//! Mends a wrong entry, or else gives the first lesson that the player has not yet drawn.

use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::model::Solution;
use super::tutor::look_at;
use super::{Form, Lesson, Move, Sheet, State, Tutor, can_clear, entry_for};
use crate::Phrase;
use crate::template::{Adviser, Explanation, Model, Stuck, follow_entries};

impl<P: Tutor> Adviser for Form<P> {
    type Guide = Option<Solution<P::Why>>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        self.prove(fuel).any()
    }

    fn knows(&self, state: &State, guide: &Self::Guide) -> bool {
        guide.as_ref().is_none_or(|it| it.is_complete || first_mistake(state, &it.values).is_none())
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Self::Guide,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let solution = guide.as_mut().ok_or(Stuck::Unsure)?;
        if !solution.is_complete {
            let entries = (0..self.0.slots()).filter_map(|slot| Some((slot, state.entry(slot)?)));
            follow_entries(
                &mut solution.values,
                &entries.collect::<Vec<_>>(),
                |values, &(slot, entry)| values[slot] == entry,
                |given| self.0.solve_given(given, fuel),
            )?;
        }
        let (sheet, Solution { values, lessons, .. }) = (Sheet::new(&self.0, state), &*solution);
        let mistake = first_mistake(state, values);
        let is_cleared =
            |&slot: &usize| can_clear(&self.0, slot) && !self.0.is_mended_by_lesson(slot);
        if let Some(slot) = mistake.filter(is_cleared) {
            return Ok(self.clear(slot, values, sheet));
        }

        let is_missing = |slot: usize| sheet.value(slot) != Some(values[slot]);
        let missing: Vec<usize> = (0..values.len()).filter(|&slot| is_missing(slot)).collect();
        let is_new =
            |&(slot, value): &(usize, u8)| state.entry(slot) != entry_for(&self.0, slot, value);
        // An entry that is not cleared is mended by the lesson that replaces it.
        let is_due = |entry: &(usize, u8)| is_new(entry) && mistake.is_none_or(|it| it == entry.0);
        let mut due = lessons.iter().filter(|lesson| lesson.slots.iter().any(is_due));
        let lesson = due.find(|lesson| !self.0.goes_without_saying(lesson, sheet));
        let (mut advice, mut entries) = match (lesson, mistake.or(missing.first().copied())) {
            (_, None) => (Explanation::ready(P::READY), Vec::new()),
            (None, Some(slot)) => (self.by_trial(slot), vec![(slot, values[slot])]),
            (Some(lesson @ Lesson { needs, slots, .. }), _) => {
                if let Some(hidden) = ones(*needs).find(|&hidden| !state.has_found(hidden)) {
                    return self.send_for(hidden).ok_or(Stuck::Unsure);
                }
                (self.0.explain(lesson, sheet), slots.iter().copied().filter(is_new).collect())
            }
        };
        if mistake.is_some() {
            advice.kind = AdviceKind::Mistake;
            advice.reason = advice.reason.with_warning();
        }
        if advice.area.is_empty() {
            advice = advice.look_at(entries.iter().map(|&(slot, _)| self.0.name(slot)));
        }
        // A grid takes no more moves once it is won, so the entries that can win it come last.
        entries.sort_by_key(|&(slot, _)| is_missing(slot));
        let is_last = missing.iter().all(|slot| entries.iter().any(|entry| entry.0 == *slot));
        let steps = entries.into_iter().map(|(slot, value)| Move::Enter(slot, value));
        let steps = steps.chain(is_last.then_some(Move::Submit));
        Ok(advice.play(steps.flat_map(|step| self.0.actions(step, sheet))))
    }
}

fn first_mistake(state: &State, answer: &[u8]) -> Option<usize> {
    (0..answer.len()).find(|&slot| state.entry(slot).is_some_and(|entry| entry != answer[slot]))
}

impl<P: Tutor> Form<P> {
    fn clear(&self, slot: usize, answer: &[u8], sheet: Sheet<P>) -> Advice<Explanation> {
        let name = self.0.name(slot);
        let guidance = Phrase::new(
            "worksheet.mistake.guidance",
            "Check {slot} against the clues that bear on it.",
        );
        let step = Phrase::new(
            "worksheet.mistake",
            "The puzzle cannot be finished with what you have at {slot}. Take it back.",
        );
        let nudge =
            Phrase::new("worksheet.mistake.nudge", "Something that you have entered is wrong.");
        let plain =
            Explanation { nudge, guidance, step }.with("slot", name.clone()).mistake_in(&[name]);
        self.0
            .explain_mistake(slot, answer, sheet)
            .unwrap_or(plain)
            .play(self.0.action(Move::Clear(slot)))
    }

    fn send_for(&self, hidden: usize) -> Option<Advice<Explanation>> {
        let (id, step) = self.0.whereabouts(hidden)?;
        let words = Explanation {
            nudge: Phrase::new("worksheet.missing.nudge", "You have not seen every clue."),
            guidance: Phrase::new(
                "worksheet.missing",
                "The next step rests on a clue that is still hidden.",
            ),
            step,
        };
        let advice = words.advise(AdviceKind::MissingClue).look_at([&id]).rests_on([&id]);
        Some(advice.play(self.0.action(Move::Uncover(hidden))))
    }

    /// For an import that is ambiguous, or beyond every technique.
    fn by_trial(&self, slot: usize) -> Advice<Explanation> {
        let step = Phrase::new(
            "worksheet.trial",
            "No short argument settles {slot}, but a search finds an entry there that leads to a solution.",
        );
        let words = Explanation {
            nudge: look_at(self.0.name(slot)),
            guidance: Phrase::new(
                "worksheet.trial.guidance",
                "Try each possibility there, and follow it through.",
            ),
            step: step.with("slot", self.0.name(slot)),
        };
        words.advise(AdviceKind::Next)
    }
}
