//! Mends a wrong entry, or else gives the first lesson that the player has not yet drawn.

use puzzlewright_solver::{Advice, AdviceKind};

use super::model::Solution;
use super::prelude::*;
use crate::template::{Adviser, Explanation, Model, Stuck, follow_entries};

impl<P: Tutor> Adviser for Form<P> {
    type Guide = Option<Solution<P::Why>>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        self.prove(fuel).any()
    }

    fn knows(&self, state: &State, guide: &Self::Guide) -> bool {
        guide.as_ref().filter(|solution| !solution.is_complete).is_none_or(|solution| {
            (0..self.slots())
                .all(|slot| state.entry(slot).is_none_or(|it| it == solution.values[slot]))
        })
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Self::Guide,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        if let Some(solution) = guide.as_mut().filter(|solution| !solution.is_complete) {
            let entries = (0..self.slots()).filter_map(|slot| Some((slot, state.entry(slot)?)));
            follow_entries(
                &mut solution.values,
                &entries.collect::<Vec<_>>(),
                |values, &(slot, entry)| values[slot] == entry,
                |given| self.solve_given(given, fuel),
            )?;
        }
        let Solution { values, lessons, .. } = guide.as_ref().ok_or(Stuck::Unsure)?;
        let is_wrong = |&slot: &usize| state.entry(slot).is_some_and(|entry| entry != values[slot]);
        if let Some(slot) = (0..self.slots()).find(is_wrong) {
            return Ok(self.mend(slot));
        }
        let missing: Vec<usize> = (0..self.slots())
            .filter(|&slot| self.value(state, slot) != Some(values[slot]))
            .collect();
        let is_new = |&(slot, _): &(usize, u8)| state.entry(slot).is_none();
        let (advice, mut entries) =
            match (lessons.iter().find(|it| it.slots.iter().any(is_new)), missing.first()) {
                (_, None) => (all_in_place(), Vec::new()),
                (None, Some(&slot)) => (self.by_trial(slot), vec![(slot, values[slot])]),
                (Some(lesson), _) => match ones(lesson.needs)
                    .find(|&hidden| !state.has_found(hidden))
                {
                    Some(hidden) => return self.send_for(hidden).ok_or(Stuck::Unsure),
                    None => {
                        (self.teach(lesson), lesson.slots.iter().copied().filter(is_new).collect())
                    }
                },
            };
        // A grid takes no more moves once it is won, so the entries that can win it come last.
        entries.sort_by_key(|(slot, _)| missing.contains(slot));
        let is_last = missing.iter().all(|slot| entries.iter().any(|entry| entry.0 == *slot));
        Ok(advice
            .look_at(entries.iter().map(|&(slot, _)| self.name(slot)))
            .play(entries.iter().map(|&(slot, value)| self.command(slot, Some(value))))
            .play((is_last && self.grid_width().is_none()).then_some("submit")))
    }
}

impl<P: Tutor> Form<P> {
    fn teach(&self, lesson: &Lesson<P::Why>) -> Advice<Explanation> {
        let Account { place, method, reason, premises } = self.explain(lesson);
        let words = Explanation { nudge: look_at(place), guidance: method, step: reason };
        words.advise(AdviceKind::Next).rests_on(premises)
    }

    fn mend(&self, slot: usize) -> Advice<Explanation> {
        let name = self.name(slot);
        let guidance = Phrase::new(
            "worksheet.mistake.guidance",
            "Check {slot} against the clues that bear on it.",
        );
        let step = Phrase::new(
            "worksheet.mistake",
            "What you have at {slot} cannot be squared with every clue. Take it back.",
        );
        let words = Explanation {
            nudge: Phrase::new(
                "worksheet.mistake.nudge",
                "Something that you have entered is wrong.",
            ),
            guidance: guidance.with("slot", name.clone()),
            step: step.with("slot", name.clone()),
        };
        words
            .advise(AdviceKind::Mistake)
            .look_at([&name])
            .rests_on([&name])
            .play([self.command(slot, None)])
    }

    fn send_for(&self, hidden: usize) -> Option<Advice<Explanation>> {
        let (id, step) = self.whereabouts(hidden)?;
        let words = Explanation {
            nudge: Phrase::new("worksheet.missing.nudge", "You have not seen every clue."),
            guidance: Phrase::new(
                "worksheet.missing",
                "The next step rests on a clue that is still hidden.",
            ),
            step,
        };
        Some(
            words
                .advise(AdviceKind::MissingClue)
                .look_at([&id])
                .rests_on([&id])
                .play(self.searches().get(hidden)),
        )
    }

    /// For an import that is ambiguous, or beyond every technique.
    fn by_trial(&self, slot: usize) -> Advice<Explanation> {
        let step = Phrase::new(
            "worksheet.trial",
            "No short argument settles {slot}, but a search finds an entry there that leads to a solution.",
        );
        let words = Explanation {
            nudge: look_at(self.name(slot)),
            guidance: Phrase::new(
                "worksheet.trial.guidance",
                "Try each possibility there, and follow it through.",
            ),
            step: step.with("slot", self.name(slot)),
        };
        words.advise(AdviceKind::Next)
    }
}

fn look_at(place: impl Into<Argument>) -> Phrase {
    Phrase::new("worksheet.nudge", "Look at {place}.").with("place", place)
}

fn all_in_place() -> Advice<Explanation> {
    Explanation::ready(Phrase::new("worksheet.done", "Everything is in place, so submit."))
}
