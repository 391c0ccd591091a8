//! Mends the player's mistake, or else gives the easiest step from where they stand.

use std::sync::Arc;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Rules, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use crate::cells::{self, Cell, each_value};
use crate::constraints;
use crate::definition::Values;
use crate::reasoning::{Change, Network, Reason, Step};
use crate::wording::Telling;
use crate::{Action, Grid, State, study};

/// The answer, and each hint from some state to the end with the state that it is for.
#[derive(Clone)]
pub struct Guide {
    answer: Arc<[u8]>,
    plan: Arc<[(State, Advice<Explanation>)]>,
}

impl Guide {
    fn planned(&self, state: &State) -> Option<&Advice<Explanation>> {
        self.plan.iter().find(|(planned, _)| planned == state).map(|(_, advice)| advice)
    }
}

impl Adviser for Grid {
    type Guide = Option<Guide>;

    fn guide(&self, fuel: &mut Fuel) -> Option<Guide> {
        let answer: Arc<[u8]> = self.prove(fuel).any()?.values.into();
        Some(Guide { plan: self.plan(self.start(), &answer, fuel)?.into(), answer })
    }

    fn knows(&self, state: &State, guide: &Option<Guide>) -> bool {
        guide
            .as_ref()
            .is_none_or(|it| it.planned(state).is_some() || self.mend(state, &it.answer).is_some())
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Option<Guide>,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let guide = guide.as_mut().ok_or(Stuck::Unsure)?;
        if let Some(mending) = self.mend(state, &guide.answer) {
            return Ok(mending);
        } else if guide.planned(state).is_none() {
            guide.plan = self.plan(state.clone(), &guide.answer, fuel).ok_or(Stuck::Unsure)?.into();
        }
        guide.planned(state).cloned().ok_or(Stuck::Unsure)
    }

    fn finish(&self, state: &State, guide: &Option<Guide>) -> Option<Vec<Action>> {
        let answer = &guide.as_ref()?.answer;
        let right = |cell: Cell| answer[usize::from(cell)];
        let unlike = cells::all(self.size()).filter(|&cell| state.value(cell) != Some(right(cell)));
        // Wrong entries go first, so that no right one clashes with them.
        let wrong = unlike.clone().filter(|&cell| state.value(cell).is_some());
        let missing = unlike.filter(|&cell| !self.definition().is_blank(right(cell)));
        let clears = wrong.map(|cell| Action::Clear(self.square(cell)));
        Some(
            clears
                .chain(missing.map(|cell| Action::Set(self.square(cell), self.word(right(cell)))))
                .collect(),
        )
    }
}

impl Grid {
    /// The advice for a wrong entry, or for pencil marks that leave out the answer.
    fn mend(&self, state: &State, answer: &[u8]) -> Option<Advice<Explanation>> {
        let right = |cell: Cell| answer[usize::from(cell)];
        let is_wrong = |&cell: &Cell| state.value(cell).is_some_and(|held| held != right(cell));
        let lacks_mark = |&cell: &Cell| {
            state.value(cell).is_none()
                && state.notes(cell) != 0
                && state.notes(cell) >> right(cell) & 1 == 0
        };
        let all = cells::all(self.size());
        let cell = all.clone().find(is_wrong).or_else(|| all.clone().find(lacks_mark))?;
        let square = self.square(cell);
        let ([nudge, guidance, step], action) = match state.value(cell) {
            Some(_) => (
                [
                    Phrase::new("grid.slip.nudge", "Check your entries in row {row}."),
                    Phrase::new(
                        "grid.slip.guidance",
                        "The grid cannot be finished with what is in {cell}.",
                    ),
                    Phrase::new("grid.slip.step", "What you have in {cell} is wrong, so clear it."),
                ],
                Action::Clear(square),
            ),
            None => (
                [
                    Phrase::new("grid.mark.nudge", "Check your pencil marks in row {row}."),
                    Phrase::new(
                        "grid.mark.guidance",
                        "The marks in {cell} leave out something that is still possible.",
                    ),
                    Phrase::new(
                        "grid.mark.step",
                        "Nothing rules out {value} in {cell}, so mark it too.",
                    )
                    .with("value", self.called(right(cell))),
                ],
                Action::Note(square, self.word(right(cell))),
            ),
        };
        let words = Explanation {
            nudge: nudge.with("row", square.row + 1),
            guidance: guidance.with("cell", square),
            step: step.with("cell", square),
        };
        let row = constraints::line(true, square.row, self.size()).1;
        let advice =
            words.advise(AdviceKind::Mistake).look_at(row.iter().map(|&it| self.square(it)));
        Some(advice.rests_on([square]).play([action]))
    }

    /// The hints from a state with no mistake in it.
    fn plan(
        &self,
        mut state: State,
        answer: &[u8],
        fuel: &mut Fuel,
    ) -> Option<Vec<(State, Advice<Explanation>)>> {
        let (network, mut plan) = (study::network(self.definition(), &self.clues)?, Vec::new());
        for step in self.steps(&network, &state, answer, fuel) {
            let telling = Telling::new(self, &network, &state, &step);
            let actions = self.actions(&state, &step, |cell| telling.left_in(cell));
            if actions.is_empty() || self.is_solved(&state) {
                continue;
            }
            let (advice, before) = (telling.advice(), state.clone());
            let mut played = Vec::new();
            for action in actions {
                if !self.is_solved(&state) {
                    played.push(action.to_string());
                    self.apply(&mut state, action).ok()?;
                }
            }
            plan.push((before, advice.play(played)));
        }
        Some(plan)
    }

    fn steps(&self, network: &Network, state: &State, answer: &[u8], fuel: &mut Fuel) -> Vec<Step> {
        let mut reasoner = study::logging(network, &state.values);
        for cell in reasoner.known.open.iter().filter(|&cell| state.notes(cell) != 0) {
            reasoner.assume(cell, state.notes(cell), false);
        }
        let start = reasoner.known.clone();
        // Out of fuel, the steps so far are still sound.
        let mut reasoned = reasoner.reason_in_order(fuel);
        while reasoned.is_ok()
            && reasoner.ending.is_ok()
            && let Some(cell) = reasoner.known.open.first()
        {
            reasoner.ending = reasoner.begin(Reason::Trial);
            reasoner.assume(cell, 1 << answer[usize::from(cell)], true);
            reasoned = reasoner.reason(fuel);
        }
        reasoner.told_steps(&start)
    }

    /// What enters a step's placings, and pencils in what is `left` in its other cells.
    fn actions(&self, state: &State, step: &Step, left: impl Fn(Cell) -> Values) -> Vec<Action> {
        let (placings, narrowings): (Vec<_>, Vec<_>) =
            step.changes.iter().partition(|it| it.is_placed);
        let notes = narrowings.into_iter().flat_map(|change: &Change| {
            let toggled = each_value(state.notes(change.cell) ^ left(change.cell));
            toggled.map(|value| Action::Note(self.square(change.cell), self.word(value)))
        });
        let sets = placings
            .into_iter()
            .filter_map(|it| Some(Action::Set(self.square(it.cell), self.word(it.placed()?))));
        notes.chain(sets).collect()
    }
}
