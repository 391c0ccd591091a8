//! Chooses the clues to show: adds them until the puzzle can be solved, and then takes away each
//! that can be done without.

use puzzlewright_kit::Rng;
use puzzlewright_solver::{Fuel, OutOfFuel};

use crate::cells::{self, Cell, Cells, shifted};
use crate::clues::{Clue, MOST_CLUES};
use crate::constraints::Constraint;
use crate::definition::{Definition, Family, Givens};
use crate::reasoning::{Halt, Id, Known, Level, MOST_CONSTRAINTS, Network, Reasoner};

/// A clue, with what showing it tells a reasoner.
#[derive(Clone, Copy)]
struct ShownClue {
    clue: Clue,
    given: Option<(Cell, u8)>,
    /// Its constraint, and the number that switches that on.
    constraint: Option<(Id, u8)>,
    /// Once these cells are placed, it has nothing more to say.
    cells: Cells,
}

pub struct Chooser<'a> {
    definition: &'a Definition,
    pub network: Network,
    shown: Vec<ShownClue>,
    /// By clue: what direct steps make of those before it.
    states: Vec<Known>,
    /// The hardest reasoning that the clues are known to need.
    pub hardest: Level,
    /// The [`Reasoner::strain`] of solving from them.
    pub strain: u32,
}

impl<'a> Chooser<'a> {
    /// `network` has the constraints of the layout.
    pub const fn new(definition: &'a Definition, network: Network) -> Self {
        Self {
            definition,
            network,
            shown: Vec::new(),
            states: Vec::new(),
            hardest: Level::Singles,
            strain: 0,
        }
    }

    pub fn clues(&self) -> Vec<Clue> {
        self.shown.iter().map(|shown| shown.clue).collect()
    }

    /// Shows `candidates` until direct steps solve the puzzle. If they run out first, it gives what
    /// is known after all the reasoning of `level`.
    pub fn add(
        &mut self,
        candidates: &[Clue],
        level: Level,
        fuel: &mut Fuel,
    ) -> Result<Known, OutOfFuel> {
        let mut reasoner = Reasoner::fresh(&self.network, level);
        reasoner.settle();
        let (mut known, mut work) = (reasoner.known, reasoner.work);
        self.hardest = reasoner.hardest;
        for &clue in candidates {
            let is_full =
                self.shown.len() == MOST_CLUES || self.network.nodes.len() >= MOST_CONSTRAINTS;
            if known.open.is_empty() || is_full {
                break;
            }
            let given = clue.given(self.definition);
            let constraint = Constraint::of_clue(&clue, self.definition, self.network.size);
            let cells = constraint
                .iter()
                .flat_map(|it| it.cells.iter().copied())
                .chain(given.map(|it| it.0));
            let (cells, number) = (cells.collect::<Cells>(), self.shown.len() as u8);
            if cells.meets(known.open) {
                let constraint = constraint.map(|it| (self.network.add(it, Some(number)), number));
                let shown = ShownClue { clue, given, constraint, cells };
                self.states.push(known.clone());
                let mut reasoner = Reasoner::new(&self.network, known, level);
                show(&mut reasoner, &[shown]);
                reasoner.settle();
                (known, work) = (reasoner.known, work + reasoner.work);
                self.shown.push(shown);
            }
        }
        let mut reasoner = Reasoner::new(&self.network, known, level);
        reasoner.work = work;
        reasoner.reason(fuel)?;
        (self.hardest, self.strain) = (self.hardest.max(reasoner.hardest), reasoner.strain);
        Ok(reasoner.known)
    }

    /// Takes away each clue that the reasoning of `level` can do without.
    ///
    /// A clue is tried from the state that the earlier ones lead to, and only until its own cells
    /// are placed, since from there the way on is already known.
    pub fn prune(&mut self, level: Level, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        for (at, known) in std::mem::take(&mut self.states).into_iter().enumerate().rev() {
            // One clue that only supposing can replace is hard enough, and looking for more is slow.
            let level = if self.hardest == level { level.min(Level::Subsets) } else { level };
            let (mut reasoner, cells) =
                (Reasoner::new(&self.network, known, level), self.shown[at].cells);
            reasoner.wanted = Some(cells);
            show(&mut reasoner, &self.shown[at + 1..]);
            reasoner.reason(fuel)?;
            if reasoner.ending == Err(Halt::Enough) {
                self.hardest = self.hardest.max(reasoner.hardest);
                self.shown.remove(at);
            }
        }
        Ok(())
    }
}

fn show(reasoner: &mut Reasoner, clues: &[ShownClue]) {
    for ShownClue { given, constraint, .. } in clues {
        given.iter().for_each(|&(cell, value)| reasoner.assume(cell, 1 << value, true));
        if let &Some((id, number)) = constraint {
            reasoner.known.shown.insert(number);
            reasoner.wake(id);
        }
    }
}

/// Every true clue that the definition allows, in the order in which to try them.
pub fn candidates(
    definition: &Definition,
    givens: Givens,
    answer: &[u8],
    size: u8,
    rng: &mut Rng,
) -> Vec<Clue> {
    let value = |cell: Cell| answer[usize::from(cell)];
    let mut others = Vec::new();
    if let Some((_, marks)) = definition.marks() {
        for (cell, offset) in cells::all(size).flat_map(|cell| [(cell, (0, 1)), (cell, (1, 0))]) {
            let Some(next) = shifted(cell, offset, size) else { continue };
            let ways = marks.iter().flat_map(|&mark| [([cell, next], mark), ([next, cell], mark)]);
            let mut true_ways =
                ways.filter(|&([one, other], mark)| mark.holds(value(one), value(other)));
            others.extend(true_ways.next().map(|(cells, mark)| Clue::Edge { cells, mark }));
        }
    }
    // A number is found by counting over its own constraint.
    let tally = |clue: Clue| {
        let Constraint { cells, rule, .. } = Constraint::of_clue(&clue, definition, size)?;
        let of = definition.rules[usize::from(rule)].of;
        let is_true = clue.given(definition).is_none_or(|(cell, given)| value(cell) == given);
        is_true.then(|| {
            cells.iter().map(|&cell| of.map_or(value(cell), |of| (value(cell) == of).into())).sum()
        })
    };
    if definition.neighbours().is_some() {
        let count =
            |cell| Some(Clue::Count { cell, count: tally(Clue::Count { cell, count: 0 })? });
        others.extend(cells::all(size).filter_map(count));
    }
    for &family in
        definition.totals().iter().flat_map(|&rule| &definition.rules[usize::from(rule)].families)
    {
        let with = |line, total| Clue::Total { is_row: family == Family::Rows, line, total };
        others.extend((0..size).filter_map(|line| Some(with(line, tally(with(line, 0))?))));
    }
    rng.shuffle(&mut others);

    let percent = match givens {
        Givens::None => return others,
        Givens::Few => 4,
        Givens::Many => 70,
    };
    let mut givens =
        rng.shuffled(cells::all(size).map(|cell| Clue::Given { cell, value: value(cell) }));
    let next = || match rng.chance(percent) {
        true => givens.pop().or_else(|| others.pop()),
        false => others.pop().or_else(|| givens.pop()),
    };
    std::iter::from_fn(next).collect()
}
