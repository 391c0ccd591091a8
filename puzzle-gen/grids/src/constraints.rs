//! A puzzle's rules and clues, as demands on groups of cells.
//!
//! Most rules come down to a [`Quota`]: all different is at most one of each value, and no two
//! touching is at most one in any block of four. So one set of techniques serves them all.

use tinyvec::TinyVec;

use crate::arithmetic::{Mark, Operation};
use crate::cells::{self, AROUND, Cell, Cells, Offset, SIDES, each_value, shifted};
use crate::clues::{Clue, Clues};
use crate::definition::{Around, Definition, Family, RuleKind, Touching, Values, box_height};

pub type CellList = TinyVec<[Cell; 16]>;

#[derive(Clone, Debug)]
pub struct Constraint {
    pub cells: CellList,
    pub demand: Demand,
    pub group: Group,
    /// The position of its rule in the definition.
    pub rule: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Quota(Quota),
    Arithmetic(Operation, u32),
    Mark(Mark),
}

/// How many of the cells hold each of some values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub values: Values,
    pub least: u8,
    pub most: u8,
}

/// What a player would call a constraint's cells. Numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Row(u8),
    Column(u8),
    Box(u8),
    Diagonal {
        falls: bool,
    },
    Region,
    Cage,
    Around(Cell),
    /// A few cells with no name but their own.
    Patch,
}

impl Quota {
    pub const fn counts(self, value: u8) -> bool {
        self.values >> value & 1 == 1
    }
}

impl Group {
    /// The cell that it lies around and is named after, if there is one.
    pub fn centre(self) -> Cells {
        if let Self::Around(cell) = self { Cells::only(cell) } else { Cells::NONE }
    }

    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row(_) | Self::Column(_))
    }
}

impl Constraint {
    pub fn set(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    /// Whether a value for each of its cells, in order, meets it.
    pub fn is_met_by(&self, values: &[u8]) -> bool {
        match self.demand {
            Demand::Quota(quota) => each_value(quota.values).all(|value| {
                let count = values.iter().filter(|&&held| held == value).count();
                (quota.least.into()..=quota.most.into()).contains(&count)
            }),
            Demand::Arithmetic(operation, target) => operation.result(values) == Some(target),
            Demand::Mark(mark) => mark.holds(values[0], values[1]),
        }
    }

    pub fn holds_in(&self, answer: &[u8]) -> bool {
        self.is_met_by(
            &self.cells.iter().map(|&cell| answer[usize::from(cell)]).collect::<CellList>(),
        )
    }

    /// Whether it is a number's count of its neighbours, and not a rule for every cell.
    pub fn is_neighbour_count(&self, definition: &Definition) -> bool {
        definition.neighbours().is_some_and(|(rule, _)| rule == self.rule)
    }

    /// The constraint of a clue that does more than fill a cell.
    pub fn of_clue(clue: &Clue, definition: &Definition, size: u8) -> Option<Self> {
        let counting = |rule: u8, count| match definition.rules[usize::from(rule)].of {
            Some(value) => Demand::Quota(Quota { values: 1 << value, least: count, most: count }),
            None => Demand::Arithmetic(Operation::Add, count.into()),
        };
        let (rule, (group, cells), demand) = match *clue {
            Clue::Given { .. } => return None,
            Clue::Edge { cells, mark } => {
                (definition.marks()?.0, (Group::Patch, cells[..].into()), Demand::Mark(mark))
            }
            Clue::Count { cell, count } => {
                let (rule, reach) = definition.neighbours()?;
                (rule, around(cell, reach, size), counting(rule, count))
            }
            Clue::Total { is_row, line: number, total } => {
                let rule = definition.totals()?;
                (rule, line(is_row, number, size), counting(rule, total))
            }
        };
        Some(Self { cells, demand, group, rule })
    }
}

/// Every constraint of a puzzle.
pub fn all(definition: &Definition, clues: &Clues) -> Vec<Constraint> {
    let mut all = of_layout(definition, clues);
    all.extend(
        clues.shown.iter().filter_map(|clue| Constraint::of_clue(clue, definition, clues.size)),
    );
    all
}

/// The constraints that hold whichever clues are shown. The quotas come first.
pub fn of_layout(definition: &Definition, clues: &Clues) -> Vec<Constraint> {
    let (size, every) = (clues.size, definition.values(clues.size));
    let mut all = Vec::with_capacity(2 * clues.cell_count());
    for ((rule, stated), &amount) in (0..).zip(&definition.rules).zip(&clues.amounts) {
        let families = &stated.families[..];
        let values = stated.of.map_or(every, |value| 1 << value);
        let quota = |least, most| Demand::Quota(Quota { values, least, most });
        let mut add = |(group, cells), demand| all.push(Constraint { cells, demand, group, rule });
        let mut add_each = |families: &[Family], demand| {
            for &family in families {
                each_group(family, clues, |group| add(group, demand));
            }
        };
        match stated.kind {
            RuleKind::Apart(Touching::Corners) => add_each(&[Family::Squares], quota(0, 1)),
            RuleKind::Apart(Touching::Sides) => add_each(&[Family::Runs(2)], quota(0, 1)),
            RuleKind::Apart(Touching::Knight) => [(1, -2), (1, 2), (2, -1), (2, 1)]
                .into_iter()
                .flat_map(|leap| patches([(0, 0), leap].into(), size))
                .for_each(|pair| add(pair, quota(0, 1))),
            RuleKind::NoRun => {
                // Where a run may not be all of one symbol, it has at least one of the other.
                let least = u8::from(definition.is_two_valued() && stated.of.is_none());
                add_each(&[Family::Runs(amount)], quota(least, amount - 1));
            }
            RuleKind::Exactly => add_each(families, quota(amount, amount)),
            RuleKind::AtMost => add_each(families, quota(0, amount)),
            RuleKind::AtLeast => add_each(families, quota(amount, u8::MAX)),
            RuleKind::Sum => add_each(families, Demand::Arithmetic(Operation::Add, amount.into())),
            RuleKind::Different | RuleKind::OneToN => families.iter().for_each(|&family| {
                each_group(family, clues, |group| {
                    for quota in once_each(group.1.len(), every, stated.kind == RuleKind::OneToN) {
                        add(group.clone(), Demand::Quota(quota));
                    }
                });
            }),
            RuleKind::Cages(_) => {
                let cages = cells::parts(&clues.cage_of);
                for (cage, &(operation, target)) in cages.iter().zip(&clues.targets) {
                    let demand = Demand::Arithmetic(operation, target);
                    add((Group::Cage, cage.iter().collect()), demand);
                }
            }
            RuleKind::Edges(_) | RuleKind::Neighbours(_) | RuleKind::Totals => {}
        }
    }
    all.sort_by_key(|constraint| !matches!(constraint.demand, Demand::Quota(_)));
    all
}

/// A group with a cell for each value must hold them all.
fn once_each(cells: usize, every: Values, is_from_one: bool) -> impl Iterator<Item = Quota> {
    let values = if is_from_one && cells < 9 { every & ((2 << cells) - 2) } else { every };
    let least = u8::from(cells == values.count_ones() as usize);
    let others = Quota { values: every & !values, least: 0, most: 0 };
    [Quota { values, least, most: 1 }, others].into_iter().filter(|quota| quota.values != 0)
}

fn each_group(family: Family, clues: &Clues, mut visit: impl FnMut((Group, CellList))) {
    let size = clues.size;
    let listed = |group| move |part: Cells| (group, part.iter().collect());
    match family {
        Family::Rows => (0..size).map(|row| line(true, row, size)).for_each(visit),
        Family::Columns => (0..size).map(|column| line(false, column, size)).for_each(visit),
        Family::Boxes => {
            let numbered = (0..).zip(cells::parts(&box_of(size)));
            numbered.map(|(number, cells)| listed(Group::Box(number))(cells)).for_each(visit);
        }
        Family::Diagonals => [true, false].into_iter().for_each(|falls| {
            let cell = |row| row * size + if falls { row } else { size - 1 - row };
            visit((Group::Diagonal { falls }, (0..size).map(cell).collect()));
        }),
        Family::Regions => {
            cells::parts(&clues.region_of).into_iter().map(listed(Group::Region)).for_each(visit)
        }
        Family::Cages => {
            cells::parts(&clues.cage_of).into_iter().map(listed(Group::Cage)).for_each(visit)
        }
        Family::Squares => patches(vec![(0, 0), (0, 1), (1, 0), (1, 1)], size).for_each(visit),
        Family::Neighbours => {
            cells::all(size).map(|cell| around(cell, Around::Corners, size)).for_each(visit)
        }
        Family::Runs(length) => {
            for (_, line) in [true, false]
                .into_iter()
                .flat_map(|is_row| (0..size).map(move |it| line(is_row, it, size)))
            {
                line.windows(length.into()).for_each(|run| visit((Group::Patch, run.into())));
            }
        }
    }
}

pub fn line(is_row: bool, number: u8, size: u8) -> (Group, CellList) {
    match is_row {
        true => (Group::Row(number), (0..size).map(|column| number * size + column).collect()),
        false => (Group::Column(number), (0..size).map(|row| row * size + number).collect()),
    }
}

/// By cell: the number of its box.
pub fn box_of(size: u8) -> Vec<u8> {
    let height = box_height(size);
    let number = |cell: Cell| cell / size / height * height + cell % size / (size / height);
    cells::all(size).map(number).collect()
}

fn around(cell: Cell, reach: Around, size: u8) -> (Group, CellList) {
    let offsets: &[Offset] = if reach == Around::Sides { &SIDES } else { &AROUND };
    let others = offsets.iter().filter_map(|&offset| shifted(cell, offset, size));
    (Group::Around(cell), others.chain((reach == Around::Block).then_some(cell)).collect())
}

/// A shape at each place where all of it fits.
fn patches(shape: Vec<Offset>, size: u8) -> impl Iterator<Item = (Group, CellList)> {
    cells::all(size).filter_map(move |corner| {
        let cells = shape.iter().map(|&offset| shifted(corner, offset, size));
        Some((Group::Patch, cells.collect::<Option<_>>()?))
    })
}
