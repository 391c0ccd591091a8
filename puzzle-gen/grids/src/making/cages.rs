//! Cuts an answer into cages, and cuts again where a solver is stuck.

use std::ops::RangeInclusive;

use puzzlewright_kit::Rng;

use super::regions::fringe;
use crate::arithmetic::Operation;
use crate::cells::{self, Cells};
use crate::clues::Clues;
use crate::constraints::CellList;
use crate::definition::{Definition, Family, RuleKind};

/// Cuts `area` into connected parts that each `fit`, of about these numbers of cells. A part takes in a
/// stray cell, unless it would then have more than `most_of_all`.
pub fn grow(
    area: Cells,
    cells: RangeInclusive<u8>,
    most_of_all: usize,
    size: u8,
    fits: &dyn Fn(Cells) -> bool,
    rng: &mut Rng,
) -> Vec<Cells> {
    let (mut parts, mut left) = (Vec::<Cells>::new(), area);
    let most_with_stray = usize::from(cells.end() + 1).min(most_of_all);
    // Working from one corner strands fewer cells than scattering would.
    while let Some(seed) = left.first() {
        let mut part = Cells::only(seed);
        for _ in 1..rng.range((*cells.start()).into()..=(*cells.end()).into()) {
            let options: Cells = (fringe(part, size) & left)
                .iter()
                .filter(|&it| fits(part | Cells::only(it)))
                .collect();
            part |= rng.pick(options.iter()).into_iter().collect();
        }
        left = left - part;
        let beside = fringe(part, size);
        let has_room = |host: &&mut Cells| {
            part.len() == 1
                && host.meets(beside)
                && host.len() < most_with_stray
                && fits(**host | part)
        };
        match parts.iter_mut().find(has_room) {
            Some(host) => *host |= part,
            None => parts.push(part),
        }
    }
    parts
}

pub struct Cutter<'a> {
    pub definition: &'a Definition,
    pub answer: &'a [u8],
    pub most_cells: u8,
}

impl Cutter<'_> {
    pub fn cut(&self, clues: &mut Clues, rng: &mut Rng) {
        let cages = self.grow(cells::all(clues.size).collect(), self.most_cells, clues, rng);
        self.replace(Cells::EVERY, cages, clues, rng);
    }

    /// Cuts again around one of the `open` cells, which may get a cage of its own if `may_isolate`.
    pub fn recut(
        &self,
        clues: &mut Clues,
        open: Cells,
        may_isolate: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let (cell, all) = (rng.pick(open.iter())?, cells::parts(&clues.cage_of));
        let cage_of = |cell: u8| all[usize::from(clues.cage_of[usize::from(cell)])];
        let mut area = cage_of(cell);
        let cages = if may_isolate {
            let rest = self.grow(area - Cells::only(cell), self.most_cells, clues, rng);
            [rest, vec![Cells::only(cell)]].concat()
        } else {
            if area.len() < 4 {
                area |= cage_of(rng.pick(fringe(area, clues.size).iter())?);
            }
            let cages =
                self.grow(area, self.most_cells.min(area.len() as u8 - 2).clamp(2, 3), clues, rng);
            cages.iter().all(|cage| cage.len() > 1).then_some(cages)?
        };
        self.replace(area, cages, clues, rng);
        Some(())
    }

    /// Makes one cage of two, or else gives one the operation that tells the least.
    pub fn join(&self, clues: &mut Clues, rng: &mut Rng) -> Option<()> {
        let all = cells::parts(&clues.cage_of);
        let (at, &cage) = rng.pick(all.iter().enumerate())?;
        let beside = rng.pick(fringe(cage, clues.size).iter())?;
        let both = cage | all[usize::from(clues.cage_of[usize::from(beside)])];
        if both.len() <= self.most_cells.into() && self.fits(both, clues) {
            self.replace(both, vec![both], clues, rng);
            return Some(());
        }
        let target = self.target(cage, rng);
        let is_vaguer =
            matches!(target.0, Operation::Add | Operation::Subtract) && target != clues.targets[at];
        is_vaguer.then(|| clues.targets[at] = target)
    }

    fn grow(&self, area: Cells, most_cells: u8, clues: &Clues, rng: &mut Rng) -> Vec<Cells> {
        grow(
            area,
            2..=most_cells,
            self.most_cells.max(4).into(),
            clues.size,
            &|cage| self.fits(cage, clues),
            rng,
        )
    }

    /// Whether the answer keeps the rules that bind a cage.
    fn fits(&self, cage: Cells, clues: &Clues) -> bool {
        let limits = self.definition.rules.iter().zip(&clues.amounts);
        limits.filter(|(rule, _)| rule.families.contains(&Family::Cages)).all(|(rule, &amount)| {
            let (digits, most) = (
                self.digits(cage),
                if rule.kind == RuleKind::Different { 1 } else { amount.into() },
            );
            let mut limited = digits.iter().filter(|&&digit| rule.of.is_none_or(|of| of == digit));
            limited.all(|digit| digits.iter().filter(|&it| it == digit).count() <= most)
        })
    }

    /// Puts new cages in place of those within `area`.
    fn replace(&self, area: Cells, cages: Vec<Cells>, clues: &mut Clues, rng: &mut Rng) {
        let old = cells::parts(&clues.cage_of).into_iter().zip(clues.targets.iter().copied());
        let mut all: Vec<_> = old.filter(|(cage, _)| !cage.meets(area)).collect();
        all.extend(cages.into_iter().map(|cage| (cage, self.target(cage, rng))));
        all.sort_by_key(|(cage, _)| cage.first());
        let mut cages: Vec<Cells>;
        (cages, clues.targets) = all.into_iter().unzip();
        clues.cage_of = cells::numbered(&mut cages);
    }

    fn target(&self, cage: Cells, rng: &mut Rng) -> (Operation, u32) {
        let digits = self.digits(cage);
        let allowed =
            self.definition.operations().filter(|_| digits.len() > 1).map_or(&[][..], |it| it.1);
        let apply = |&operation: &Operation| Some((operation, operation.result(&digits)?));
        // Few pairs divide, and a difference fits only pairs, so each gets its chances.
        let weight = |(operation, _): &(Operation, u32)| [1, 2, 1, 4][*operation as usize];
        let lots =
            allowed.iter().filter_map(apply).flat_map(|it| std::iter::repeat_n(it, weight(&it)));
        rng.pick(lots)
            .unwrap_or_else(|| (Operation::Add, digits.iter().map(|&it| u32::from(it)).sum()))
    }

    fn digits(&self, cage: Cells) -> CellList {
        cage.iter().map(|cell| self.answer[usize::from(cell)]).collect()
    }
}
