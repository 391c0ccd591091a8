//! Makes a puzzle: plants an answer, and then finds a layout and clues from which it follows.

mod cages;
mod choosing;
mod planting;
mod regions;

use cages::Cutter;
use choosing::Chooser;
use puzzlewright_kit::{Rng, Tier};
use puzzlewright_solver::{Fuel, OutOfFuel};
use regions::Shift;

use crate::cells::{self, Cells};
use crate::clues::{Clue, Clues, MOST_CLUES};
use crate::constraints;
use crate::definition::{Definition, Givens, Regions};
use crate::reasoning::{Known, Level, MOST_CONSTRAINTS, Network};

/// By tier: the percentage of the empty cells that are given too, though nothing needs them.
const SPARE_PERCENT: [usize; 10] = [45, 20, 0, 0, 0, 0, 0, 0, 0, 0];
/// The changes to a layout, for each row of its grid, after which a fresh one is a better bet.
const CHANGES_PER_ROW: usize = 12;
/// The tries at finding one change that is allowed.
const TRIES: usize = 20;
/// The changes in a row that must fail before a cell gets a cage to itself.
const PATIENCE: usize = 5;
/// Cages are cut again at one place for each so many open cells, and those cuts are judged at once.
const OPEN_PER_RECUT: usize = 12;

/// What is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub size: u8,
    pub amounts: Vec<u8>,
    pub hardest: Level,
    pub may_be_easier: bool,
    cage_cells: u8,
    spare_percent: usize,
}

/// Why a try came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    TooManyRules,
    NoAnswer,
    /// Even with every clue, reasoning does not reach the answer.
    Unsettled,
    TooEasy,
}

impl From<OutOfFuel> for Failure {
    fn from(_: OutOfFuel) -> Self {
        Self::Unsettled
    }
}

impl Order {
    pub fn new(definition: &Definition, tier: Tier, size: u8, hardest: Level) -> Self {
        Self {
            size,
            amounts: definition.rules.iter().map(|rule| rule.amount.at(tier, size)).collect(),
            hardest,
            may_be_easier: false,
            cage_cells: definition.cage_cells[tier.index()],
            spare_percent: SPARE_PERCENT[tier.index()],
        }
    }
}

/// A puzzle that the order's level of reasoning solves, and that likely needs it.
pub fn make(
    definition: &Definition,
    order: &Order,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Result<Clues, Failure> {
    let (fingerprint, amounts) = (definition.fingerprint(), order.amounts.clone());
    let mut clues = Clues { fingerprint, size: order.size, amounts, ..Clues::default() };
    let (answer, network) = planting::plant(definition, &mut clues, rng, fuel)?;
    // Singles get nowhere with cages alone, and a few givens are better than many cages of one cell.
    let needs_givens = order.hardest == Level::Singles && definition.operations().is_some();
    let givens = if needs_givens { Givens::Many } else { definition.givens };
    let candidates = choosing::candidates(definition, givens, &answer, order.size, rng);
    let maker = Maker { definition, order, answer: &answer, candidates: &candidates };

    let mut chooser = maker.settle_layout(&mut clues, network, rng, fuel)?;
    chooser.prune(order.hardest, fuel)?;
    if chooser.hardest < order.hardest && !order.may_be_easier {
        return Err(Failure::TooEasy);
    }
    clues.shown = chooser.clues();
    add_spare_givens(definition, &answer, order.spare_percent, &mut clues, rng);
    clues.shown.sort_by_key(Clue::place);
    Ok(clues)
}

fn add_spare_givens(
    definition: &Definition,
    answer: &[u8],
    percent: usize,
    clues: &mut Clues,
    rng: &mut Rng,
) {
    let cells = cells::all(clues.size).zip(answer).zip(clues.givens(definition));
    let spare = cells.filter(|&((_, &value), given)| {
        percent > 0 && given.is_none() && !definition.is_blank(value)
    });
    let spare = rng.shuffled(spare.map(|((cell, &value), _)| Clue::Given { cell, value }));
    let count = (spare.len() * percent / 100).min(MOST_CLUES - clues.shown.len());
    clues.shown.extend(&spare[..count]);
}

fn layout_network(
    definition: &Definition,
    clues: &Clues,
    earlier: Option<&Network>,
    fuel: &mut Fuel,
) -> Result<Result<Network, OutOfFuel>, Failure> {
    let constraints = constraints::of_layout(definition, clues);
    if constraints.len() > MOST_CONSTRAINTS {
        return Err(Failure::TooManyRules);
    }
    let network = Network::after(earlier, definition, clues.size, constraints);
    Ok(fuel.burn(network.cost() + 10 * clues.region_of.len() as u64).map(|()| network))
}

struct Maker<'a> {
    definition: &'a Definition,
    order: &'a Order,
    answer: &'a [u8],
    candidates: &'a [Clue],
}

impl<'a> Maker<'a> {
    /// Cuts any cages, and changes them or the regions until the clues suffice. A change is kept
    /// unless it leaves more in doubt.
    fn settle_layout(
        &self,
        clues: &mut Clues,
        mut network: Network,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Result<Chooser<'a>, Failure> {
        if self.definition.operations().is_some() {
            self.cutter().cut(clues, rng);
            network = layout_network(self.definition, clues, None, fuel)??;
        }
        let (mut chooser, mut known) = self.with_clues(network, fuel)?;
        let mut failures = 0;
        for _ in 0..CHANGES_PER_ROW * usize::from(clues.size) {
            if known.open.is_empty() {
                return self.harden(clues, chooser, rng, fuel);
            }
            failures += 1;
            if failures > 2 * usize::from(clues.size) {
                break;
            }
            let is_desperate = failures > PATIENCE;
            let change = |it: Clues, _| {
                (0..TRIES).find_map(|_| self.change(&it, known.open, is_desperate, rng))
            };
            let is_far_off = !clues.cage_of.is_empty() && !is_desperate;
            let stride = if is_far_off { known.open.len().div_ceil(OPEN_PER_RECUT) } else { 1 };
            let Some(changed) = (0..stride).try_fold(clues.clone(), change) else { break };
            let network = layout_network(self.definition, &changed, Some(&chooser.network), fuel)??;
            let (other, now_known) = self.with_clues(network, fuel)?;
            if doubt(&now_known) < doubt(&known) {
                failures = 0;
            }
            if doubt(&now_known) <= doubt(&known) {
                (*clues, chooser, known) = (changed, other, now_known);
            }
        }
        Err(Failure::Unsettled)
    }

    /// Where the layout is the only clue, loosens it until it needs the order's level. A change is
    /// kept if it leaves the puzzle solvable, and no easier.
    fn harden(
        &self,
        clues: &mut Clues,
        mut chooser: Chooser<'a>,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Result<Chooser<'a>, Failure> {
        let can_harden = self.candidates.is_empty()
            && !self.order.may_be_easier
            && self.order.hardest > Level::Combinations;
        // Most shifts of a border make no difference, so on a large grid several are judged at once.
        let stride = if clues.cage_of.is_empty() { (clues.size / 3).max(1) } else { 1 };
        for _ in 0..CHANGES_PER_ROW * usize::from(clues.size) {
            if chooser.hardest == self.order.hardest || !can_harden {
                break;
            }
            let loosen = |it: Clues, _| (0..TRIES).find_map(|_| self.loosen(&it, rng));
            let Some(changed) = (0..stride).try_fold(clues.clone(), loosen) else { break };
            let network = layout_network(self.definition, &changed, Some(&chooser.network), fuel)??;
            let (other, known) = self.with_clues(network, fuel)?;
            if known.open.is_empty() && other.strain >= chooser.strain {
                (*clues, chooser) = (changed, other);
            }
        }
        Ok(chooser)
    }

    fn loosen(&self, clues: &Clues, rng: &mut Rng) -> Option<Clues> {
        let mut changed = clues.clone();
        match clues.cage_of.is_empty() {
            true => self.shift_border(clues, cells::all(clues.size).collect(), Shift::ToSmall, rng),
            false => self.cutter().join(&mut changed, rng).map(|()| changed),
        }
    }

    fn with_clues(
        &self,
        network: Network,
        fuel: &mut Fuel,
    ) -> Result<(Chooser<'a>, Known), OutOfFuel> {
        let mut chooser = Chooser::new(self.definition, network);
        let known = chooser.add(self.candidates, self.order.hardest, fuel)?;
        Ok((chooser, known))
    }

    /// A layout that differs near an `open` cell, and has the same answer.
    fn change(
        &self,
        clues: &Clues,
        open: Cells,
        is_desperate: bool,
        rng: &mut Rng,
    ) -> Option<Clues> {
        let mut changed = clues.clone();
        match clues.cage_of.is_empty() {
            true => self.shift_border(clues, open, Shift::FromSmall, rng),
            false => self.cutter().recut(&mut changed, open, is_desperate, rng).map(|()| changed),
        }
    }

    fn shift_border(
        &self,
        clues: &Clues,
        among: Cells,
        shift: Shift,
        rng: &mut Rng,
    ) -> Option<Clues> {
        if self.definition.regions != Some(Regions::Free) {
            return None;
        }
        // A region of one cell gives its answer away.
        let least_cells = if self.order.hardest == Level::Singles { 1 } else { 2 };
        let counted = planting::counted_in_regions(self.definition, clues).map(|(value, _)| value);
        let movable = among.iter().filter(|&cell| counted != Some(self.answer[usize::from(cell)]));
        let region_of = regions::shift_border(
            &clues.region_of,
            movable.collect(),
            shift,
            least_cells,
            clues.size,
            rng,
        )?;
        let changed = Clues { region_of, ..clues.clone() };
        let is_true = || {
            constraints::of_layout(self.definition, &changed)
                .iter()
                .all(|it| it.holds_in(self.answer))
        };
        (counted.is_some() || is_true()).then_some(changed)
    }

    const fn cutter(&self) -> Cutter<'a> {
        Cutter {
            definition: self.definition,
            answer: self.answer,
            most_cells: self.order.cage_cells,
        }
    }
}

/// How many values are still possible in the open cells.
fn doubt(known: &Known) -> u32 {
    known.open.iter().map(|cell| known.options(cell).count_ones()).sum()
}
