//! The ways in which the weights that are left can level some of the arms.

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_solver::{Fuel, OutOfFuel, ones};

use super::{Arm, Balance, MAX_HOOKS, MAX_LOAD, load, turning};

/// Arms, as a set.
pub type Arms = u16;
/// By hook and then by arm: what it weighs, or 0 if that is not known.
pub type Loads = [u8; 2 * MAX_HOOKS];

struct Search<'a> {
    balance: &'a Balance,
    loads: Loads,
    tray: [u8; 10],
    ways: Vec<Loads>,
    most: usize,
}

impl Balance {
    pub(super) fn all_arms(&self) -> Arms {
        (1 << self.arms.len()) - 1
    }

    pub(super) fn items(&self, arm: usize) -> impl Iterator<Item = usize> + Clone {
        self.arms[arm].iter().map(|it| it.item.into())
    }

    /// The arms of a group that hang from no other of it.
    pub(super) fn tops(&self, group: Arms) -> impl Iterator<Item = usize> {
        ones(ones(group).fold(group, |tops, arm| tops & !self.lower(arm)))
    }

    /// An arm, and the arms of a group that it leads down to without leaving the group.
    pub(super) fn branch(&self, top: usize, group: Arms) -> Arms {
        ones(self.lower(top) & group).fold(1 << top, |arms, arm| arms | self.branch(arm, group))
    }

    fn lower(&self, arm: usize) -> Arms {
        self.items(arm).filter_map(|item| item.checked_sub(self.slots())).map(|it| 1 << it).sum()
    }

    /// The weight on each hook, and the load of each arm that has no empty hook.
    pub(super) fn loads(&self, weight: impl Fn(usize) -> Option<u8>) -> Loads {
        let mut loads = Loads::default();
        (0..self.slots()).for_each(|hook| loads[hook] = weight(hook).unwrap_or(0));
        for (at, arm) in self.arms.iter().enumerate() {
            if self.items(at).all(|item| loads[item] > 0) {
                loads[self.slots() + at] = load(arm, &loads);
            }
        }
        loads
    }

    /// The empty hooks of a group, and the unfinished arms that hang from it.
    pub(super) fn unknowns(&self, group: Arms, loads: &Loads) -> impl Iterator<Item = usize> {
        let is_outside = move |item: &usize| {
            item.checked_sub(self.slots()).is_none_or(|it| group >> it & 1 == 0)
        };
        ones(group).flat_map(|arm| self.items(arm)).filter(is_outside).filter(|&it| loads[it] == 0)
    }

    /// At `most` so many ways to level a group. An unfinished arm outside it may weigh anything.
    pub(super) fn ways(
        &self,
        group: Arms,
        loads: Loads,
        most: usize,
        fuel: &mut Fuel,
    ) -> Result<Vec<Loads>, OutOfFuel> {
        let mut tray = self.tray;
        for hook in self.open_slots() {
            let stock = &mut tray[usize::from(loads[hook])];
            *stock = stock.saturating_sub(1);
        }
        let mut search = Search { balance: self, loads, tray, ways: Vec::new(), most };
        search.level(group, fuel)?;
        Ok(search.ways)
    }
}

impl Search<'_> {
    /// The only load worth trying, if just one thing on an arm has none.
    fn last_load(&self, arm: &Arm) -> Option<u8> {
        let mut empty = arm.iter().filter(|it| self.loads[usize::from(it.item)] == 0);
        let last = empty.next().filter(|_| empty.next().is_none())?;
        let load = (-turning(arm, &self.loads)).checked_div(last.offset.into())?;
        Some(load.try_into().unwrap_or(0))
    }

    /// Levels the arms from the lowest up, trying each load for the first thing that has none.
    fn level(&mut self, arms: Arms, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        let Some(at) = ones(arms).next() else {
            self.ways.push(self.loads);
            return Ok(());
        };
        let (arm, hooks) = (&self.balance.arms[at], self.balance.slots());
        let Some(item) = self.balance.items(at).find(|&item| self.loads[item] == 0) else {
            let (load, is_top) = (load(arm, &self.loads), at + 1 == self.balance.arms.len());
            if turning(arm, &self.loads) == 0 && (load <= MAX_LOAD || is_top) {
                self.loads[hooks + at] = load;
                self.level(arms & !(1 << at), fuel)?;
            }
            return Ok(());
        };
        fuel.burn(1)?;
        let (least, most) = if item < hooks { (1, 9) } else { (2, MAX_LOAD) };
        let (from, to) =
            self.last_load(arm).map_or((least, most), |it| (it.max(least), it.min(most)));
        for load in from..=to {
            // Nothing is taken from the tray for an arm's load.
            let (kind, taken) = if item < hooks { (usize::from(load), 1) } else { (0, 0) };
            if self.tray[kind] >= taken && self.ways.len() < self.most {
                (self.loads[item], self.tray[kind]) = (load, self.tray[kind] - taken);
                self.level(arms, fuel)?;
                (self.loads[item], self.tray[kind]) = (0, self.tray[kind] + taken);
            }
        }
        Ok(())
    }
}
