//! A puzzle's constraints, indexed for reasoning.

use std::ops::Range;

use tinyvec::TinyVec;

use crate::arithmetic::{Mark, Operation};
use crate::cells::{self, Cell, Cells, each_value};
use crate::constraints::{Constraint, Demand, Group, Quota};
use crate::definition::{Definition, MOST_CAGE_CELLS, VALUE_BITS, Values};

/// The position of a constraint in its network.
pub type Id = u16;

/// A set of values for each cell of a small constraint, [`VALUE_BITS`] to a cell. A *filling* has
/// one value in each, so it is still possible just if all its bits are among the cells' own.
pub type Packed = u64;

pub struct Network {
    pub size: u8,
    pub values: Values,
    pub is_two_valued: bool,
    pub has_blank: bool,
    pub nodes: Vec<Node>,
    /// The marks that say two cells are the same.
    pub twins: Vec<Id>,
    /// The cages that are sums, with their totals.
    pub sums: Vec<(Cells, u32)>,
    /// The quotas, other than those that make rivals, which another group could fill.
    pub fillable: Vec<Id>,
    /// The quotas that are exact, and always hold.
    pub counted: Vec<Id>,
    /// By cell: the cells that can never hold what it holds, unless that is blank. Empty if none has any.
    pub rivals: Vec<Cells>,
    /// By cell: the constraints that it is in.
    watchers: Vec<TinyVec<[Id; 12]>>,
    fillings: Vec<Packed>,
}

pub struct Node {
    pub constraint: Constraint,
    pub cells: Cells,
    /// The number of its clue, if it holds only while that is shown.
    pub clue: Option<u8>,
    fillings: Range<usize>,
}

impl Node {
    pub const fn quota(&self) -> Option<Quota> {
        if let Demand::Quota(quota) = self.constraint.demand { Some(quota) } else { None }
    }

    /// Whether its fillings are listed. A longer sum is reasoned about by its bounds.
    pub fn is_listed(&self) -> bool {
        self.quota().is_none() && self.constraint.cells.len() <= MOST_CAGE_CELLS
    }
}

pub const fn unpack(packed: Packed, position: usize) -> Values {
    (packed >> (VALUE_BITS * position)) as Values & ((1 << VALUE_BITS) - 1)
}

impl Network {
    pub fn new(definition: &Definition, size: u8, constraints: Vec<Constraint>) -> Self {
        Self::after(None, definition, size, constraints)
    }

    /// A network that takes the fillings of each cage that an `earlier` layout also had.
    pub fn after(
        earlier: Option<&Self>,
        definition: &Definition,
        size: u8,
        constraints: Vec<Constraint>,
    ) -> Self {
        let mut network = Self {
            size,
            values: definition.values(size),
            is_two_valued: definition.is_two_valued(),
            has_blank: definition.has_blank,
            twins: Vec::new(),
            sums: Vec::new(),
            fillable: Vec::new(),
            counted: Vec::new(),
            rivals: Vec::new(),
            nodes: Vec::with_capacity(constraints.len()),
            watchers: vec![TinyVec::new(); usize::from(size).pow(2)],
            fillings: Vec::new(),
        };
        for constraint in constraints {
            if !network.implies(&constraint) {
                let fillings = earlier.and_then(|it| it.fillings_of_cage(&constraint));
                network.add_filled(constraint, None, fillings);
            }
        }
        network
    }

    pub fn add(&mut self, constraint: Constraint, clue: Option<u8>) -> Id {
        self.add_filled(constraint, clue, None)
    }

    fn add_filled(
        &mut self,
        constraint: Constraint,
        clue: Option<u8>,
        known: Option<&[Packed]>,
    ) -> Id {
        let (id, start) = (self.nodes.len() as Id, self.fillings.len());
        let mut node = Node { cells: constraint.set(), constraint, clue, fillings: start..start };
        match node.constraint.demand {
            Demand::Mark(Mark::Same) => self.twins.push(id),
            Demand::Arithmetic(Operation::Add, sum) if node.constraint.group == Group::Cage => {
                self.sums.push((node.cells, sum));
            }
            Demand::Quota(_) if self.makes_rivals(&node) => {
                self.rivals.resize(self.watchers.len(), Cells::NONE);
                node.constraint
                    .cells
                    .iter()
                    .for_each(|&cell| self.rivals[usize::from(cell)] |= node.cells);
            }
            Demand::Quota(quota) if quota.most == 1 || node.constraint.group != Group::Patch => {
                self.fillable.push(id);
            }
            _ => {}
        }
        self.counted
            .extend(node.quota().filter(|it| it.least == it.most && clue.is_none()).map(|_| id));
        if let Some(known) = known {
            self.fillings.extend(known);
        } else if node.is_listed() {
            let mut fillings = std::mem::take(&mut self.fillings);
            self.each_filling(&node.constraint, |_| self.values, |filling| fillings.push(filling));
            self.fillings = fillings;
        }
        node.fillings.end = self.fillings.len();
        node.constraint.cells.iter().for_each(|&cell| self.watchers[usize::from(cell)].push(id));
        self.nodes.push(node);
        id
    }

    fn fillings_of_cage(&self, cage: &Constraint) -> Option<&[Packed]> {
        let first = *cage.cells.first().filter(|_| cage.group == Group::Cage)?;
        let mut nodes = self.watchers(first).iter().map(|&id| self.node(id));
        let same = nodes
            .find(|it| it.constraint.demand == cage.demand && it.constraint.cells == cage.cells)?;
        Some(self.fillings(same))
    }

    /// Whether a constraint only keeps apart cells that are rivals already, as a straight cage does.
    fn implies(&self, constraint: &Constraint) -> bool {
        let are_rivals = |&cell: &Cell| {
            let rivals = self.rivals.get(usize::from(cell));
            rivals.is_some_and(|rivals| constraint.cells.iter().all(|&other| rivals.has(other)))
        };
        matches!(constraint.demand, Demand::Quota(Quota { least: 0, most: 1, .. }))
            && !self.has_blank
            && constraint.cells.iter().all(are_rivals)
    }

    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[usize::from(id)]
    }

    pub fn watchers(&self, cell: Cell) -> &[Id] {
        &self.watchers[usize::from(cell)]
    }

    pub fn fillings(&self, node: &Node) -> &[Packed] {
        &self.fillings[node.fillings.clone()]
    }

    /// The fuel that building it is worth.
    pub fn cost(&self) -> u64 {
        (3 * self.nodes.len() + self.fillings.len() / 2) as u64
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        cells::all(self.size)
    }

    /// Whether a constraint always keeps every value but a blank from coming twice.
    pub fn makes_rivals(&self, node: &Node) -> bool {
        let is_whole = |values: Values| values | Values::from(self.has_blank) == self.values;
        node.clue.is_none() && node.quota().is_some_and(|it| it.most == 1 && is_whole(it.values))
    }

    /// The named groups, other than cages, that hold all of these cells and no value twice.
    pub fn groups_around(&self, cells: Cells) -> impl Iterator<Item = Id> + Clone {
        let watchers = cells.first().map_or(&[][..], |cell| self.watchers(cell));
        watchers.iter().copied().filter(move |&id| {
            let node = self.node(id);
            self.makes_rivals(node)
                && !matches!(node.constraint.group, Group::Patch | Group::Cage)
                && (cells - node.cells).is_empty()
        })
    }

    /// Each way to meet a small constraint from its cells' `options`, with no value in two rivals.
    pub fn each_filling(
        &self,
        constraint: &Constraint,
        options: impl Fn(Cell) -> Values,
        mut visit: impl FnMut(Packed),
    ) {
        let mut filler =
            Filler { constraint, slots: Default::default(), chosen: Default::default() };
        for (position, &cell) in constraint.cells.iter().enumerate() {
            let rivals = self.rivals.get(usize::from(cell)).filter(|_| !self.has_blank);
            let (rivals, earlier) = (rivals.unwrap_or(&Cells::NONE), &constraint.cells[..position]);
            let clashes =
                earlier.iter().rfold(0, |set, &it| set << 1 | Values::from(rivals.has(it)));
            filler.slots[position] = Slot { options: options(cell), clashes };
        }
        filler.fill(0, 0, &mut visit);
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    options: Values,
    /// The earlier positions that it must differ from, as a set.
    clashes: Values,
}

struct Filler<'a> {
    constraint: &'a Constraint,
    slots: [Slot; MOST_CAGE_CELLS],
    chosen: [u8; MOST_CAGE_CELLS],
}

impl Filler<'_> {
    fn fill(&mut self, position: usize, so_far: Packed, visit: &mut impl FnMut(Packed)) {
        let Slot { options, clashes } = self.slots[position];
        let taken = each_value(clashes).fold(0, |taken, it| taken | unpack(so_far, it.into()));
        let left = self.constraint.cells.len() - 1 - position;
        // The last value of a sum is within reach only if it is right.
        let is_sum = matches!(self.constraint.demand, Demand::Arithmetic(Operation::Add, _));
        for value in each_value(options & !taken & self.within_reach(position, left)) {
            self.chosen[position] = value;
            let filling = so_far | 1 << (VALUE_BITS * position + usize::from(value));
            if left > 0 {
                self.fill(position + 1, filling, visit);
            } else if is_sum || self.constraint.is_met_by(&self.chosen[..=position]) {
                visit(filling);
            }
        }
    }

    /// A shortcut: the values here with which the `left` later cells could still reach the target.
    fn within_reach(&self, position: usize, left: usize) -> Values {
        let (earlier, left) =
            (self.chosen[..position].iter().map(|&it| u32::from(it)), left as u32);
        match self.constraint.demand {
            Demand::Arithmetic(Operation::Add, target) => {
                let rest = target.saturating_sub(earlier.sum());
                between(rest.saturating_sub(9 * left), rest.saturating_sub(left))
            }
            Demand::Arithmetic(Operation::Multiply, target) => {
                let rest = target / earlier.product::<u32>();
                let divides =
                    |digit: &u32| rest.is_multiple_of(*digit) && (left > 0 || rest == *digit);
                (1..=9).filter(divides).fold(0, |set, digit| set | 1 << digit)
            }
            _ => Values::MAX,
        }
    }
}

/// The values from `least` to `most`.
pub fn between(least: u32, most: u32) -> Values {
    ((2 << most.min(9)) - 1) & (Values::MAX << least.min(10))
}
