//! Takes steps in a person's order: pencil marks wait until they are about to be of use.

use super::log::{Change, Premises, Step};
use super::network::Network;
use super::outlook::Outlook;
use super::reason::Reason;
use super::reasoner::Known;
use crate::cells::{Cell, Cells};
use crate::definition::Values;

/// The steps that are worth telling to someone who begins from `start`.
pub fn pace(mut steps: Vec<Step>, network: &Network, start: &Known) -> Vec<Step> {
    // The board rules these out by itself.
    steps.retain(|step| step.is_told || !matches!(step.reason, Reason::Full(..)));
    let is_marked = |&cell: &Cell| start.options(cell) != network.values;
    let mut pacer = Pacer {
        sees: Outlook::new(network, start),
        marked: start.open.iter().filter(is_marked).collect(),
        told: Vec::with_capacity(steps.len()),
        waiting: steps.into_iter().map(Some).collect(),
        passed_over: Vec::new(),
    };
    for at in 0..pacer.waiting.len() {
        match &pacer.waiting[at] {
            Some(step) if !pacer.is_worthwhile(step) => {
                pacer.passed_over.push((at, step.changed()))
            }
            _ => pacer.take(at),
        }
    }
    pacer.told
}

struct Pacer<'a> {
    sees: Outlook<'a>,
    /// The cells that have pencil marks.
    marked: Cells,
    waiting: Vec<Option<Step>>,
    /// The positions of the steps that were left until needed, with the cells that they change.
    passed_over: Vec<(usize, Cells)>,
    told: Vec<Step>,
}

impl Pacer<'_> {
    /// Whether a step is taken for its own sake: it places something, or its cage has one set of digits.
    fn is_worthwhile(&self, step: &Step) -> bool {
        step.changes.iter().any(|change| change.is_entry(self.sees.network))
            || matches!(step.reason, Reason::Combinations(_))
                && self.sees.fitted(step).and_then(|cage| self.sees.only_digits(cage)).is_some()
    }

    /// Takes a step that is waiting, after as many of the earlier ones as it needs.
    fn take(&mut self, at: usize) {
        let Some(step) = self.waiting[at].take().filter(|step| self.has_news(step)) else { return };
        let involved = step.premises.0 | step.changed();
        for nth in 0..self.passed_over.partition_point(|earlier| earlier.0 < at) {
            let (earlier, changed) = self.passed_over[nth];
            let is_needed = changed.meets(involved)
                && self.waiting[earlier].as_ref().is_some_and(|it| self.needs(&step, it));
            if is_needed && self.has_news(&step) && !self.follows_already(&step) {
                self.take(earlier);
            }
        }
        if self.has_news(&step) {
            self.tell(self.sees.fullest(step));
            self.place_last_marks();
        }
    }

    fn needs(&self, step: &Step, earlier: &Step) -> bool {
        let is_used = |change: &Change| {
            step.premises.rest_on(change)
                || !matches!(step.reason, Reason::OnlyPlaces(..))
                    && step.changes.iter().any(|own| own.is_placed && own.cell == change.cell)
        };
        // A second look at a cage finds all that the first did.
        let is_redone = || {
            let cages = self.sees.fitted(step).zip(self.sees.fitted(earlier));
            cages.is_some_and(|(one, other)| std::ptr::eq(one, other))
        };
        earlier.changes.iter().any(|it| is_used(it) && self.sees.news(it).is_some()) && !is_redone()
    }

    fn has_news(&self, step: &Step) -> bool {
        step.changes.iter().any(|change| self.sees.news(change).is_some())
    }

    /// Whether a cage or a mark gives its step's conclusions from the board as it stands.
    fn follows_already(&self, step: &Step) -> bool {
        let is_narrow_enough = |(cell, values): (Cell, Values)| {
            step.changes.iter().all(|change| change.cell != cell || values & !change.allowed() == 0)
        };
        self.sees.fitted(step).is_some_and(|node| self.sees.fitting(node).all(is_narrow_enough))
    }

    fn tell(&mut self, step: Step) {
        self.sees.learn(&step.changes);
        self.marked |= step.changed();
        if step.is_told {
            self.told.push(step);
        }
    }

    /// Nobody goes on to something harder while a square has one pencil mark left.
    fn place_last_marks(&mut self) {
        while let Some(change) = (self.marked & self.sees.known.open)
            .iter()
            .find_map(|cell| self.sees.narrowed(cell, Values::MAX))
        {
            self.tell(Step {
                reason: Reason::OnlyValue(change.cell),
                changes: [change].into_iter().collect(),
                premises: Premises(Cells::only(change.cell), Values::MAX),
                is_told: true,
                refutation: None,
            });
        }
    }
}
