//! One step as a hint: where to look, what to think about, and what follows.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use crate::cells::{Cell, Cells, each_value};
use crate::constraints::{self, Constraint, Group};
use crate::definition::Values;
use crate::reasoning::{Id, Network, Reason, Step};
use crate::{Grid, State};

/// More cells than this are not listed with what each can still be.
const MOST_CLAIMS: usize = 2;
const MOST_NAMED: usize = 8;

pub struct Telling<'a> {
    pub(super) grid: &'a Grid,
    pub(super) network: &'a Network,
    pub(super) state: &'a State,
    pub(super) step: &'a Step,
    /// By cell: what the entries rule out.
    pub(super) ruled_out: Vec<Values>,
}

/// A step's reason in words.
pub(super) struct Account {
    /// The constraint to look at. Without one, or with a nameless one, it is the step's line.
    pub place: Option<Id>,
    /// What to look for, without what will be found.
    pub method: Phrase,
    pub because: Phrase,
    /// The cells that `because` rests on.
    pub premises: Cells,
}

impl<'a> Telling<'a> {
    pub fn new(grid: &'a Grid, network: &'a Network, state: &'a State, step: &'a Step) -> Self {
        let ruled_out = state.ruled_out(network.nodes.iter().map(|node| &node.constraint));
        Self { grid, network, state, step, ruled_out }
    }

    /// What a cell's pencil marks allow, which is everything if it has none.
    pub(super) fn marked(&self, cell: Cell) -> Values {
        Some(self.state.notes(cell)).filter(|&notes| notes != 0).unwrap_or(self.network.values)
    }

    /// What the player can see that a cell may be, before the step.
    pub(super) fn options(&self, cell: Cell) -> Values {
        let open = || self.marked(cell) & !self.ruled_out[usize::from(cell)];
        self.state.value(cell).map_or_else(open, |value| 1 << value)
    }

    /// What a cell may be after the step.
    pub fn left_in(&self, cell: Cell) -> Values {
        let own = self.step.changes.iter().filter(|change| change.cell == cell);
        own.fold(self.options(cell), |left, it| {
            it.placed.map_or(left & !it.removed, |value| 1 << value)
        })
    }

    pub fn advice(&self) -> Advice<Explanation> {
        let Account { place, method, because, premises } = self.account();
        let changed: Cells = self.step.changes.iter().map(|change| change.cell).collect();
        let place = place.map(|id| &self.network.node(id).constraint);
        let looked_at = match place {
            Some(named) if named.group != Group::Patch && named.cells.len() > 1 => named.clone(),
            _ => self.line_through(place.map_or(changed, Constraint::set)),
        };
        let words = Explanation {
            nudge: Phrase::new("grid.nudge", "Look at {group}.")
                .with("group", self.grid.group(&looked_at)),
            guidance: method,
            step: Phrase::sentences([because, self.conclusion(changed)]),
        };
        let centre =
            if let Group::Around(cell) = looked_at.group { Cells::only(cell) } else { Cells::NONE };
        let advice =
            words.advise(AdviceKind::Next).look_at(self.grid.squares(looked_at.set() | centre));
        advice.rests_on(self.grid.squares(premises | changed))
    }

    /// The column that holds several cells, or else the row of the first.
    fn line_through(&self, cells: Cells) -> Constraint {
        let (size, first) = (self.grid.size(), cells.first().unwrap_or(0));
        let is_row = cells.len() == 1 || cells.iter().any(|cell| cell % size != first % size);
        let (group, cells) =
            constraints::line(is_row, if is_row { first / size } else { first % size }, size);
        Constraint { group, cells, ..self.network.nodes[0].constraint.clone() }
    }

    /// Such as "r1c1 is 2 or 3", or "r1c1 and r1c2 are each a moon".
    pub(super) fn claim(&self, cells: Cells, values: Values) -> Phrase {
        let words = match cells.len() {
            ..=MOST_NAMED => Phrase::new("grid.claim", "{cells} {cells:is|are each} {values}"),
            _ => Phrase::new("grid.claim.many", "the other squares are each {values}"),
        };
        words.with_list("cells", self.grid.squares(cells)).with("values", self.grid.any_of(values))
    }

    fn conclusion(&self, changed: Cells) -> Phrase {
        let placed: Cells =
            self.step.changes.iter().filter(|it| it.placed.is_some()).map(|it| it.cell).collect();
        let (narrowed, mut claims) = (changed - placed, Vec::new());
        let removed = self.step.changes.iter().fold(0, |all, change| all | change.removed);
        let is_about_values = matches!(
            self.step.reason,
            Reason::Confined(..)
                | Reason::Overlap { .. }
                | Reason::NakedSet { .. }
                | Reason::Cover { .. }
                | Reason::Suppose { .. }
        );
        if is_about_values && !narrowed.is_empty() {
            let words = Phrase::new("grid.denial", "{cells} cannot be {values}");
            claims.push(
                words
                    .with_list("cells", self.grid.squares(narrowed))
                    .with("values", self.grid.any_of(removed)),
            );
        }
        for value in each_value(self.network.values) {
            let cells: Cells =
                placed.iter().filter(|&cell| self.left_in(cell) == 1 << value).collect();
            claims.extend((!cells.is_empty()).then(|| self.claim(cells, 1 << value)));
        }
        let mut untold = if is_about_values { Cells::NONE } else { narrowed };
        let mut alike = Vec::new();
        while let Some(values) = untold.first().map(|cell| self.left_in(cell)) {
            let cells: Cells = untold.iter().filter(|&cell| self.left_in(cell) == values).collect();
            alike.push(self.claim(cells, values));
            untold = untold - cells;
        }
        match alike.len() {
            ..=MOST_CLAIMS => claims.append(&mut alike),
            _ => {
                claims.push(Phrase::new("grid.pencilled", "only what is now pencilled in is left"))
            }
        }
        Phrase::new("grid.so", "So {claims}.").with_list("claims", claims)
    }
}
