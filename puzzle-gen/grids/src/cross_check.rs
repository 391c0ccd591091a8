//! Counts solutions with a SAT solver, from a formula that is built from the definition alone.

use std::collections::BTreeMap;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Lit, Recount, least_image};
use puzzlewright_kit::template::View;

use crate::clues::Clue;
use crate::definition::{Around, Family, Rule, RuleKind, Touching};
use crate::{Action, Grid, Mark, Operation};

type RowColumn = (i32, i32);

struct Encoding<'a> {
    grid: &'a Grid,
    size: i32,
    values: Vec<i64>,
    /// By cell, and then by the position of a value: whether the cell holds it.
    holds: Vec<Vec<Lit>>,
    formula: Formula,
}

impl Encoding<'_> {
    fn index(&self, (row, column): RowColumn) -> Option<usize> {
        [row, column]
            .iter()
            .all(|it| (0..self.size).contains(it))
            .then(|| (row * self.size + column) as usize)
    }

    fn places(&self) -> impl Iterator<Item = RowColumn> + use<> {
        let size = self.size;
        (0..size * size).map(move |cell| (cell / size, cell % size))
    }

    /// The cells that share a key.
    fn by_key(&self, key: impl Fn(RowColumn) -> Option<i32>) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<i32, Vec<usize>>::new();
        for (cell, place) in self.places().enumerate() {
            key(place).into_iter().for_each(|key| groups.entry(key).or_default().push(cell));
        }
        groups.into_values().collect()
    }

    fn wherever_it_fits(&self, shape: &[RowColumn]) -> Vec<Vec<usize>> {
        let at = |(row, column): RowColumn| {
            shape.iter().map(|it| self.index((row + it.0, column + it.1))).collect()
        };
        self.places().filter_map(at).collect()
    }

    fn near(&self, cell: usize, is_near: impl Fn(i32, i32) -> bool) -> Vec<usize> {
        let (row, column) = (cell as i32 / self.size, cell as i32 % self.size);
        let near = self.places().filter(|it| is_near((it.0 - row).abs(), (it.1 - column).abs()));
        near.filter_map(|place| self.index(place)).collect()
    }

    fn groups(&self, family: Family) -> Vec<Vec<usize>> {
        let (size, clues) = (self.size, &self.grid.clues);
        let numbered =
            |numbers: &[u8]| self.by_key(|place| Some(numbers[self.index(place)?].into()));
        let box_rows =
            (1..=size).filter(|rows| size % rows == 0 && rows * rows <= size).max().unwrap();
        match family {
            Family::Rows => self.by_key(|it| Some(it.0)),
            Family::Columns => self.by_key(|it| Some(it.1)),
            Family::Boxes => {
                self.by_key(|it| Some(it.0 / box_rows * size + it.1 * box_rows / size))
            }
            Family::Diagonals => [
                self.by_key(|it| (it.0 == it.1).then_some(0)),
                self.by_key(|it| (it.0 + it.1 + 1 == size).then_some(0)),
            ]
            .concat(),
            Family::Regions => numbered(&clues.region_of),
            Family::Cages => numbered(&clues.cage_of),
            Family::Squares => self.wherever_it_fits(&[(0, 0), (0, 1), (1, 0), (1, 1)]),
            Family::Neighbours => (0..self.holds.len())
                .map(|cell| self.near(cell, |rows, columns| rows.max(columns) == 1))
                .collect(),
            Family::Runs(length) => {
                let run = |down, across| {
                    (0..length.into()).map(|step| (step * down, step * across)).collect::<Vec<_>>()
                };
                [self.wherever_it_fits(&run(0, 1)), self.wherever_it_fits(&run(1, 0))].concat()
            }
        }
    }

    /// Requires that folding the cells' values with `step`, from `start`, ends in something accepted.
    fn require(
        &mut self,
        cells: &[usize],
        start: i64,
        step: impl Fn(i64, i64) -> i64,
        accepts: impl Fn(i64) -> bool,
    ) {
        let mut layers = vec![vec![start]];
        for _ in cells {
            let mut next: Vec<i64> = layers
                .last()
                .unwrap()
                .iter()
                .flat_map(|&it| self.values.iter().map(move |&value| (it, value)))
                .map(|(it, value)| step(it, value))
                .collect();
            next.sort_unstable();
            next.dedup();
            layers.push(next);
        }
        // Going backwards, a variable for each running result from which the end can be accepted.
        let ends = layers.pop().unwrap().into_iter().filter(|&it| accepts(it));
        let mut ahead: BTreeMap<i64, Lit> =
            ends.map(|it| (it, self.formula.variables(1)[0])).collect();
        for (&cell, layer) in cells.iter().zip(layers).rev() {
            let mut here = BTreeMap::new();
            for so_far in layer
                .into_iter()
                .filter(|&it| self.values.iter().any(|&value| ahead.contains_key(&step(it, value))))
            {
                let reached = self.formula.variables(1)[0];
                for (&value, &holds) in self.values.iter().zip(&self.holds[cell]) {
                    self.formula.any(
                        [!reached, !holds]
                            .into_iter()
                            .chain(ahead.get(&step(so_far, value)).copied()),
                    );
                }
                here.insert(so_far, reached);
            }
            ahead = here;
        }
        self.formula.any(ahead.into_values());
    }

    fn count(&mut self, cells: &[usize], of: Option<u8>, least: i64, most: i64) {
        for (at, counted) in self
            .values
            .clone()
            .into_iter()
            .enumerate()
            .filter(|it| of.is_none_or(|of| it.1 == i64::from(of)))
        {
            let literals: Vec<Lit> = cells.iter().map(|&cell| self.holds[cell][at]).collect();
            match (least, most) {
                (1, 1) => self.formula.exactly_one(literals),
                (0, 1) => (0..literals.len()).for_each(|one| {
                    literals[..one]
                        .iter()
                        .for_each(|&other| self.formula.any([!literals[one], !other]))
                }),
                _ => self.require(
                    cells,
                    0,
                    |sum, value| sum + i64::from(value == counted),
                    |sum| (least..=most).contains(&sum),
                ),
            }
        }
    }

    fn pair(&mut self, cells: &[usize], holds: impl Fn(i64, i64) -> bool) {
        self.require(
            cells,
            0,
            |digits, value| 10 * digits + value,
            |digits| holds(digits / 10, digits % 10),
        );
    }

    fn total(&mut self, cells: &[usize], of: Option<u8>, total: i64) {
        match of {
            Some(_) => self.count(cells, of, total, total),
            None => self.require(cells, 0, |sum, value| sum + value, |sum| sum == total),
        }
    }

    fn rule(&mut self, Rule { kind, families, of, .. }: &Rule, amount: i64) {
        let groups: Vec<Vec<usize>> =
            families.iter().flat_map(|&family| self.groups(family)).collect();
        let shown = &self.grid.clues.shown;
        match kind {
            RuleKind::Different => groups
                .iter()
                .for_each(|it| self.count(it, None, (it.len() == self.values.len()).into(), 1)),
            RuleKind::OneToN => groups.iter().for_each(|it| {
                (1..=it.len() as u8).for_each(|digit| self.count(it, Some(digit), 1, 1))
            }),
            RuleKind::Exactly => groups.iter().for_each(|it| self.count(it, *of, amount, amount)),
            RuleKind::AtMost => groups.iter().for_each(|it| self.count(it, *of, 0, amount)),
            RuleKind::AtLeast => groups.iter().for_each(|it| self.count(it, *of, amount, i64::MAX)),
            RuleKind::Sum => groups.iter().for_each(|it| self.total(it, None, amount)),
            RuleKind::NoRun => self
                .groups(Family::Runs(amount as u8))
                .iter()
                .for_each(|it| self.count(it, *of, 0, amount - 1)),
            RuleKind::Apart(touching) => {
                for cell in 0..self.holds.len() {
                    let others = self.near(cell, |rows, columns| match touching {
                        Touching::Sides => rows + columns == 1,
                        Touching::Corners => rows.max(columns) == 1,
                        Touching::Knight => rows * columns == 2,
                    });
                    others.into_iter().for_each(|other| self.count(&[cell, other], *of, 0, 1));
                }
            }
            RuleKind::Cages(_) => {
                for (cage, &(operation, target)) in
                    self.groups(Family::Cages).iter().zip(&self.grid.clues.targets)
                {
                    let target = i64::from(target);
                    match operation {
                        Operation::Add => self.total(cage, None, target),
                        Operation::Multiply => self.require(
                            cage,
                            1,
                            |product, value| product * value,
                            |it| it == target,
                        ),
                        Operation::Subtract => {
                            self.pair(cage, |one, other| (one - other).abs() == target)
                        }
                        Operation::Divide => self.pair(cage, |one, other| {
                            one == other * target || other == one * target
                        }),
                    }
                }
            }
            RuleKind::Edges(_) | RuleKind::Neighbours(_) | RuleKind::Totals => {
                shown.iter().for_each(|clue| self.clue(clue, kind, *of))
            }
        }
    }

    fn clue(&mut self, clue: &Clue, kind: &RuleKind, of: Option<u8>) {
        match (*clue, kind) {
            (Clue::Edge { cells, mark }, RuleKind::Edges(_)) => {
                self.pair(&cells.map(usize::from), |one, other| match mark {
                    Mark::Less => one < other,
                    Mark::Same => one == other,
                    Mark::Different => one != other,
                    Mark::Consecutive => (one - other).abs() == 1,
                    Mark::Double => one.max(other) == 2 * one.min(other),
                })
            }
            (Clue::Count { cell, count }, RuleKind::Neighbours(around)) => {
                let cells = self.near(cell.into(), |rows, columns| match around {
                    Around::Sides => rows + columns == 1,
                    Around::Corners => rows.max(columns) == 1,
                    Around::Block => rows.max(columns) <= 1,
                });
                self.total(&cells, of, count.into());
                if *around != Around::Block {
                    self.total(&[cell.into()], of, 0);
                }
            }
            (Clue::Total { is_row, line, total }, RuleKind::Totals) => {
                let lines = self.groups(if is_row { Family::Rows } else { Family::Columns });
                self.total(&lines[usize::from(line)], of, total.into());
            }
            _ => {}
        }
    }
}

impl CrossCheck for Grid {
    fn recount(&self) -> Recount {
        let (definition, mut formula) = (self.definition(), Formula::default());
        let values: Vec<i64> = match definition.symbols.len() as i64 {
            0 => (1..=definition.digits.unwrap_or(self.size()).into()).collect(),
            symbols => (0..symbols).collect(),
        };
        let holds: Vec<_> =
            (0..self.clues.cell_count()).map(|_| formula.variables(values.len())).collect();
        holds.iter().for_each(|choices| formula.exactly_one(choices.iter().copied()));
        let mut encoding =
            Encoding { grid: self, size: self.size().into(), values, holds, formula };
        for clue in &self.clues.shown {
            if let Clue::Given { cell, value } = *clue {
                encoding.count(&[cell.into()], Some(value), 1, 1);
            }
        }
        definition
            .rules
            .iter()
            .zip(&self.clues.amounts)
            .for_each(|(rule, &amount)| encoding.rule(rule, amount.into()));
        encoding.formula.count(&encoding.holds.concat())
    }

    /// With fewer clues, or with a border moved, or with two cages made one.
    fn loosened(&self) -> Vec<Self> {
        let (mut fewer, mut moved, mut joined) = (self.clone(), self.clone(), self.clone());
        fewer.clues.shown.truncate(self.clues.shown.len().saturating_sub(2));
        if let [first, .., last] = &mut moved.clues.region_of[..] {
            let size = usize::from(self.size());
            (*first, *last) =
                (self.clues.region_of[size + 1], self.clues.region_of[size * size - size - 2]);
        }
        if let [.., (Operation::Add, sum), (Operation::Add, last)] = &mut joined.clues.targets[..] {
            *sum += *last;
            joined.clues.targets.pop();
            let last = joined.clues.targets.len() as u8 - 1;
            joined.clues.cage_of.iter_mut().for_each(|cage| *cage = last.min(*cage));
        }
        [fewer, moved, joined].into_iter().filter(|variant| variant != self).collect()
    }

    fn essence(&self) -> String {
        let board = self.board(&puzzlewright_kit::template::Rules::start(self));
        let clues_at = |cell: u8| {
            board
                .edges
                .iter()
                .flatten()
                .filter(|it| it.cells[0] == cell || it.cells[1] == cell && it.mark != Mark::Less)
                .map(|it| it.mark as u32 + 1)
                .sum::<u32>()
        };
        let part = |numbers: &[u8], cell: usize| numbers.get(cell).copied();
        let cells: Vec<_> = (0..self.clues.cell_count())
            .map(|cell| {
                (
                    board.givens[cell],
                    part(&self.clues.region_of, cell),
                    part(&self.clues.cage_of, cell).map(|it| self.clues.targets[usize::from(it)]),
                    clues_at(cell as u8),
                )
            })
            .collect();
        least_image(&cells, self.size().into(), |cells| {
            let renamed = cells.iter().map(|&(given, region, cage, marks)| {
                (
                    given.and(cells.iter().position(|it| it.0 == given)),
                    cells.iter().position(|it| it.1 == region),
                    cage,
                    marks,
                )
            });
            format!("{:?}", renamed.collect::<Vec<_>>())
        })
    }
}

impl DepthCheck for Grid {
    const LAZY_WAY: &str = "give each square in turn the first value that breaks no rule yet";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let grid = Self::clone(game.puzzle());
        let is_wanted = |&value: &u8| !grid.definition().is_blank(value);
        for cell in crate::cells::all(grid.size()) {
            let enter = |value| Action::Set(grid.square(cell), grid.word(value));
            let is_calm = |&value: &u8| {
                let mut ahead = game.clone();
                ahead.act(enter(value)).is_ok() && ahead.board().conflicts.is_empty()
            };
            if let Some(value) =
                crate::cells::each_value(grid.values()).filter(is_wanted).find(is_calm)
            {
                game.act(enter(value)).unwrap();
            }
        }
    }
}
