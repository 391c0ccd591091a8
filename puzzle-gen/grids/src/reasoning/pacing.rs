//! Takes steps in a person's order. Pencil marks wait until they are about to be of use, and each
//! step concludes all that it can from what is on the board by then.

use tinyvec::TinyVec;

use super::chain::Chain;
use super::leftovers;
use super::log::{Change, Premises, Step};
use super::network::{Id, Network, unpack};
use super::reason::Reason;
use super::sheet::Known;
use crate::cells::{Cell, Cells, each_value};
use crate::definition::Values;

type Changes = TinyVec<[Change; 4]>;

/// The steps that are worth telling to someone who begins from `start`.
pub fn pace(mut steps: Vec<Step>, network: &Network, start: &Known) -> Vec<Step> {
    // The board rules these out by itself.
    steps.retain(|step| step.is_told || !matches!(step.reason, Reason::Full(..)));
    let is_marked = |&cell: &Cell| start.options(cell) != network.values;
    let mut player = Player {
        network,
        known: start.clone(),
        marked: start.open.iter().filter(is_marked).collect(),
        told: Vec::with_capacity(steps.len()),
        waiting: steps.into_iter().map(Some).collect(),
    };
    network.cells().filter(|&it| !start.is_open(it)).for_each(|it| player.rule_out_around(it));
    for at in 0..player.waiting.len() {
        if player.waiting[at].as_ref().is_some_and(|step| player.is_inviting(step)) {
            player.take(at);
        }
    }
    player.told
}

struct Player<'a> {
    network: &'a Network,
    /// What the board shows.
    known: Known,
    /// The cells that have pencil marks.
    marked: Cells,
    waiting: Vec<Option<Step>>,
    told: Vec<Step>,
}

impl Player<'_> {
    /// Whether a step is taken for its own sake: it places something, or its cage has one set of digits.
    fn is_inviting(&self, step: &Step) -> bool {
        let has_one_set = |id: Id| {
            let node = self.network.node(id);
            let used = self.known.used(self.network, node);
            let cells = node.constraint.cells.len();
            let digits = (0..cells).fold(0, |digits, at| digits | unpack(used, at));
            digits.count_ones() as usize <= cells
        };
        step.changes.iter().any(|change| change.is_entry(self.network))
            || matches!(step.reason, Reason::Combinations(id) if self.listed(id) && has_one_set(id))
    }

    fn listed(&self, id: Id) -> bool {
        self.network.node(id).is_listed()
    }

    /// Takes a step that is waiting, after as many of the earlier ones as it needs.
    fn take(&mut self, at: usize) {
        let Some(step) = self.waiting[at].take() else { return };
        for earlier in 0..at {
            let is_needed = self.waiting[earlier].as_ref().is_some_and(|it| self.needs(&step, it));
            if is_needed && self.has_news(&step) && !self.follows_already(&step) {
                self.take(earlier);
            }
        }
        if self.has_news(&step) {
            self.tell(step);
            self.place_last_marks();
        }
    }

    fn needs(&self, step: &Step, earlier: &Step) -> bool {
        // A second look at a cage finds all that the first did.
        let is_redone = step.reason.fitted().is_some_and(|id| self.listed(id))
            && step.reason.fitted() == earlier.reason.fitted();
        let is_used = |change: &Change| {
            step.premises.rest_on(change)
                || !matches!(step.reason, Reason::OnlyPlaces(..))
                    && step.changes.iter().any(|own| own.is_placed && own.cell == change.cell)
        };
        !is_redone && earlier.changes.iter().any(|it| is_used(it) && self.news(it).is_some())
    }

    fn has_news(&self, step: &Step) -> bool {
        step.changes.iter().any(|change| self.news(change).is_some())
    }

    /// Whether a cage or a mark gives its step's conclusions from the board as it stands.
    fn follows_already(&self, step: &Step) -> bool {
        let Some(id) = step.reason.fitted().filter(|&id| self.listed(id)) else { return false };
        let node = self.network.node(id);
        let used = self.known.used(self.network, node);
        let mut cells = node.constraint.cells.iter().enumerate();
        cells.all(|(at, &cell)| {
            let mut own = step.changes.iter().filter(|change| change.cell == cell);
            own.all(|change| unpack(used, at) & !change.allowed() == 0)
        })
    }

    /// What a change would do to the board now, if anything.
    fn news(&self, change: &Change) -> Option<Change> {
        self.narrowed(change.cell, change.allowed())
    }

    fn narrowed(&self, cell: Cell, values: Values) -> Option<Change> {
        let before = self.known.options(cell);
        let left = before & values;
        let is_placed = left.is_power_of_two() && self.known.is_open(cell);
        let change = Change { cell, removed: before & !left, left, is_placed };
        (left != before || change.is_entry(self.network)).then_some(change)
    }

    fn narrowing(&self, cells: impl IntoIterator<Item = (Cell, Values)>) -> Changes {
        cells.into_iter().filter_map(|(cell, values)| self.narrowed(cell, values)).collect()
    }

    /// The step with all that its reason gives now. A mark in a chain of them gives the chain.
    fn fullest(&self, step: Step) -> Step {
        if let Reason::Confined(id, value) = step.reason
            && let Some(cell) = self.last_place(id, value)
        {
            let changes = self.narrowing([(cell, 1 << value)]);
            return Step { reason: Reason::OnlyPlaces(id, value), changes, ..step };
        }
        let changes = match (&step.reason, step.reason.fitted()) {
            (_, Some(id)) if self.listed(id) => {
                let node = self.network.node(id);
                let used = self.known.used(self.network, node);
                let cells = node.constraint.cells.iter().enumerate();
                let own = self.narrowing(cells.map(|(at, &cell)| (cell, unpack(used, at))));
                if let Some(chain) = Chain::through(node, self.network, &self.known)
                    && let changes = self.narrowing(chain.bounds(&self.known))
                    && changes.len() > own.len()
                {
                    return Step { reason: Reason::Rising(chain), changes, ..step };
                }
                own
            }
            (&Reason::Leftover { cells, total, .. }, _) => {
                let unfit = leftovers::unfit(self.network, &self.known, cells, total);
                self.narrowing(unfit.map(|(cell, values)| (cell, !values)))
            }
            _ => Changes::new(),
        };
        match changes.is_empty() {
            true => Step {
                changes: step.changes.iter().filter_map(|it| self.news(it)).collect(),
                ..step
            },
            false => Step { changes, ..step },
        }
    }

    /// The one place that is left for a value, if the board will show what placing it rules out.
    fn last_place(&self, id: Id, value: u8) -> Option<Cell> {
        let open = (self.network.node(id).cells & self.known.open).iter();
        let mut places = open.filter(|&cell| self.known.options(cell) >> value & 1 == 1);
        let is_shown = Reason::Full(id, value).goes_without_saying(self.network, &self.known);
        places.next().filter(|_| is_shown && places.next().is_none())
    }

    fn tell(&mut self, step: Step) {
        let step = self.fullest(step);
        for change in &step.changes {
            self.known.leave(change.cell, change.left, change.is_placed);
            self.marked.insert(change.cell);
        }
        let entries = step.changes.iter().filter(|change| change.is_entry(self.network));
        entries.for_each(|entry| self.rule_out_around(entry.cell));
        if step.is_told {
            self.told.push(step);
        }
    }

    /// Nobody goes on to something harder while a square has one pencil mark left.
    fn place_last_marks(&mut self) {
        while let Some(change) = (self.marked & self.known.open)
            .iter()
            .filter(|&cell| self.known.options(cell).is_power_of_two())
            .find_map(|cell| self.narrowed(cell, Values::MAX))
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

    /// Does what the board does by itself when a cell is filled.
    fn rule_out_around(&mut self, filled: Cell) {
        for value in each_value(self.known.options(filled)) {
            for &id in self.network.watchers(filled) {
                let node = self.network.node(id);
                let placed = || self.known.count(&node.constraint.cells, value).1;
                let is_full = node.quota().is_some_and(|quota| {
                    quota.values >> value & 1 == 1
                        && (quota.most == 1 || placed() == u32::from(quota.most))
                });
                if is_full && Reason::Full(id, value).goes_without_saying(self.network, &self.known)
                {
                    for cell in (node.cells & self.known.open).iter() {
                        self.known.leave(cell, self.known.options(cell) & !(1 << value), false);
                    }
                }
            }
        }
    }
}
