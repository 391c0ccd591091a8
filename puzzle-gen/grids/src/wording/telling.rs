//! One step as a hint: where to look, what to think about, and what follows.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use crate::cells::{Cell, Cells};
use crate::constraints::{self, CellList, Constraint, Group};
use crate::definition::Values;
use crate::reasoning::{Id, Network, Reason, Step};
use crate::{Grid, State};

/// More cells than this are not listed with what each can still be.
const MOST_CLAIMS: usize = 3;
pub(super) const MOST_NAMED: usize = 8;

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

impl Account {
    pub fn also_resting_on(self, cells: Cells) -> Self {
        Self { premises: self.premises | cells, ..self }
    }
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
        own.fold(
            self.options(cell),
            |left, it| if it.is_placed { it.left } else { left & !it.removed },
        )
    }

    pub fn advice(&self) -> Advice<Explanation> {
        let Account { place, method, because, premises } = self.account();
        let changed = self.step.changed();
        let place = place.map(|id| &self.network.node(id).constraint);
        let (group, cells) = match place {
            Some(named) if named.group != Group::Patch && named.cells.len() > 1 => {
                (named.group, named.cells.clone())
            }
            _ => self.line_through(place.map_or(changed, Constraint::set)),
        };
        let is_alone = place.is_some_and(|it| it.group != Group::Patch && it.cells.len() == 1);
        let alone = Phrase::new("grid.alone.method", "One square there is fenced off by itself.");
        let words = Explanation {
            nudge: Phrase::new("grid.nudge", "Look at {group}.")
                .with("group", self.grid.cells_as(group, &cells)),
            guidance: if is_alone { alone } else { method },
            step: Phrase::sentences([because, self.conclusion(changed)]),
        };
        let area = Cells::from_iter(cells) | group.centre();
        let advice = words.advise(AdviceKind::Next).look_at(self.grid.squares(area));
        advice.rests_on(self.grid.squares(premises | changed))
    }

    /// The column that holds several cells, or else the row of the first.
    fn line_through(&self, cells: Cells) -> (Group, CellList) {
        let (size, first) = (self.grid.size(), cells.first().unwrap_or(0));
        let is_row = cells.len() == 1 || cells.iter().any(|cell| cell % size != first % size);
        constraints::line(is_row, if is_row { first / size } else { first % size }, size)
    }

    /// Such as "r1c1 is 2 or 3", or "r1c1 and r1c2 are moons".
    pub(super) fn claim(&self, cells: Cells, values: Values) -> Phrase {
        let plural = self.grid.plural(values).filter(|_| cells.len() > 1);
        let words = match (cells.len(), &plural) {
            (..=MOST_NAMED, Some(_)) => Phrase::new("grid.claim.alike", "{cells} are {values}"),
            (..=MOST_NAMED, _) => Phrase::new("grid.claim", "{cells} {cells:is|are each} {values}"),
            (_, Some(_)) => Phrase::new("grid.claim.many.alike", "the other squares are {values}"),
            _ => Phrase::new("grid.claim.many", "the other squares are each {values}"),
        };
        let values = plural.unwrap_or_else(|| self.grid.any_of(values));
        words.with_list("cells", self.grid.squares(cells)).with("values", values)
    }

    fn conclusion(&self, changed: Cells) -> Phrase {
        let placed: Cells =
            self.step.changes.iter().filter(|it| it.is_placed).map(|it| it.cell).collect();
        let (placings, mut narrowings) = (self.claims(placed), self.claims(changed - placed));
        let so = |claims| Phrase::new("grid.so", "So {claims}.").with_list("claims", claims);
        let mut sentences = Vec::new();
        if self.is_denial() {
            let removed = self.step.changes.iter().fold(0, |all, change| all | change.removed);
            let denial = match self.step.reason {
                Reason::UsedUp { values, .. } => {
                    Phrase::new("grid.denial.rest", "no other square there can be {values}")
                        .with("values", self.grid.any_of(values))
                }
                _ => self.denial(changed, removed),
            };
            sentences.push(so(vec![denial]));
            sentences.extend((!placed.is_empty()).then(|| then(placings)));
        } else if placings.len() == changed.len() {
            sentences.push(so(placings));
        } else {
            let is_long =
                narrowings.len() > MOST_CLAIMS && !matches!(self.step.reason, Reason::Rising(_));
            if is_long {
                narrowings.truncate(1);
                narrowings.push(Phrase::new(
                    "grid.pencilled",
                    "the other squares keep the digits that fit",
                ));
            }
            // These have "and" and "or" within them.
            let joined = placings.into_iter().chain(narrowings).reduce(|one, next| {
                Phrase::new("grid.claims", "{one}; {next}").with("one", one).with("next", next)
            });
            sentences.push(so(joined.into_iter().collect()));
        }
        Phrase::sentences(sentences)
    }

    /// Whether the reason shows what cells cannot be, and only through that what they are.
    pub(super) fn is_denial(&self) -> bool {
        match self.step.reason {
            _ if self.network.is_two_valued => false,
            Reason::Confined(..)
            | Reason::UsedUp { .. }
            | Reason::Overlap { .. }
            | Reason::NakedSet { .. }
            | Reason::Cover { .. } => true,
            Reason::Suppose { .. } => self.step.changes.iter().all(|change| !change.is_placed),
            // It is shorter to say the little that goes than all that stays.
            Reason::Fit(_) | Reason::Combinations(_) => {
                let [first, rest @ ..] = &self.step.changes[..] else { return false };
                rest.iter().all(|it| it.removed == first.removed)
                    && self
                        .step
                        .changes
                        .iter()
                        .all(|it| it.left.count_ones() > 2 * it.removed.count_ones().max(1))
            }
            _ => false,
        }
    }

    pub(super) fn denial(&self, cells: Cells, values: Values) -> Phrase {
        Phrase::new("grid.denial", "{cells} cannot be {values}")
            .with_list("cells", self.grid.squares(cells))
            .with("values", self.grid.any_of(values))
    }

    /// What the step leaves in some cells, with those that are alike told together.
    fn claims(&self, mut untold: Cells) -> Vec<Phrase> {
        let mut claims = Vec::new();
        while let Some(values) = untold.first().map(|cell| self.left_in(cell)) {
            let cells: Cells = untold.iter().filter(|&cell| self.left_in(cell) == values).collect();
            claims.push(self.claim(cells, values));
            untold = untold - cells;
        }
        claims
    }
}

pub(super) fn then(claims: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::new("grid.then", "Then {claims}.").with_list("claims", claims)
}
