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

/// The kind of puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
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

impl Spec {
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

/// A puzzle that the spec's level of reasoning solves, and that likely needs it.
pub fn make(
    definition: &Definition,
    spec: &Spec,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Result<Clues, Failure> {
    let (fingerprint, amounts) = (definition.fingerprint(), spec.amounts.clone());
    let mut clues = Clues { fingerprint, size: spec.size, amounts, ..Clues::default() };
    let (answer, network) = planting::plant(definition, &mut clues, rng, fuel)?;
    // Singles get nowhere with cages alone, and a few givens are better than many cages of one cell.
    let needs_givens = spec.hardest == Level::Singles && definition.operations().is_some();
    let givens = if needs_givens { Givens::Many } else { definition.givens };
    let candidates = choosing::candidates(definition, givens, &answer, spec.size, rng);
    let maker = Maker { definition, spec, answer: &answer, candidates: &candidates };

    let draft = maker.settle_layout(clues, network, rng, fuel)?;
    let Draft { layout: mut clues, mut chooser, .. } = maker.harden(draft, rng, fuel)?;
    chooser.prune(spec.hardest, fuel)?;
    if chooser.hardest < spec.hardest && !spec.may_be_easier {
        return Err(Failure::TooEasy);
    }
    clues.shown = chooser.clues();
    add_spare_givens(definition, &answer, spec.spare_percent, &mut clues, rng);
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
) -> Result<Network, Failure> {
    let constraints = constraints::of_layout(definition, clues);
    if constraints.len() > MOST_CONSTRAINTS {
        return Err(Failure::TooManyRules);
    }
    let network = Network::after(earlier, definition, clues.size, constraints);
    fuel.burn(network.cost() + 10 * clues.region_of.len() as u64)?;
    Ok(network)
}

struct Maker<'a> {
    definition: &'a Definition,
    spec: &'a Spec,
    answer: &'a [u8],
    candidates: &'a [Clue],
}

/// A layout of regions or cages, with the clues that it needs and how far reasoning gets from them.
struct Draft<'a> {
    layout: Clues,
    chooser: Chooser<'a>,
    known: Known,
}

impl<'a> Maker<'a> {
    /// Cuts any cages, and changes them or the regions until the clues suffice. A change is kept
    /// unless it leaves more in doubt.
    fn settle_layout(
        &self,
        mut layout: Clues,
        mut network: Network,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Result<Draft<'a>, Failure> {
        if self.definition.operations().is_some() {
            self.cutter().cut(&mut layout, rng);
            network = layout_network(self.definition, &layout, None, fuel)?;
        }
        let (mut draft, mut failures) = (self.draft(layout, network, fuel)?, 0);
        for _ in 0..CHANGES_PER_ROW * usize::from(self.spec.size) {
            let open = draft.known.open;
            if open.is_empty() {
                return Ok(draft);
            }
            failures += 1;
            if failures > 2 * usize::from(self.spec.size) {
                break;
            }
            let may_isolate = failures > PATIENCE;
            let is_far_off = !draft.layout.cage_of.is_empty() && !may_isolate;
            let count = if is_far_off { open.len().div_ceil(OPEN_PER_RECUT) } else { 1 };
            let tighten = |layout: &Clues| self.tighten(layout, open, may_isolate, rng);
            let Some(other) = self.redraft(&draft, count, tighten, fuel)? else { break };
            if doubt(&other.known) < doubt(&draft.known) {
                failures = 0;
            }
            if doubt(&other.known) <= doubt(&draft.known) {
                draft = other;
            }
        }
        Err(Failure::Unsettled)
    }

    /// Where the layout is the only clue, loosens it until it needs the spec's level. A change is
    /// kept if it leaves the puzzle solvable, and no easier.
    fn harden(
        &self,
        mut draft: Draft<'a>,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Result<Draft<'a>, Failure> {
        let can_harden = self.candidates.is_empty()
            && !self.spec.may_be_easier
            && self.spec.hardest > Level::Combinations;
        // Most shifts of a border make no difference, so on a large grid several are judged at once.
        let size = usize::from(self.spec.size);
        let count = if draft.layout.cage_of.is_empty() { (size / 3).max(1) } else { 1 };
        for _ in 0..CHANGES_PER_ROW * size {
            if draft.chooser.hardest == self.spec.hardest || !can_harden {
                break;
            }
            let loosen = |layout: &Clues| self.loosen(layout, rng);
            let Some(other) = self.redraft(&draft, count, loosen, fuel)? else { break };
            if other.known.open.is_empty() && other.chooser.strain >= draft.chooser.strain {
                draft = other;
            }
        }
        Ok(draft)
    }

    fn draft(
        &self,
        layout: Clues,
        network: Network,
        fuel: &mut Fuel,
    ) -> Result<Draft<'a>, OutOfFuel> {
        let mut chooser = Chooser::new(self.definition, network);
        let known = chooser.add(self.candidates, self.spec.hardest, fuel)?;
        Ok(Draft { layout, chooser, known })
    }

    /// The draft after `count` changes to its layout, if that many can be found.
    fn redraft(
        &self,
        draft: &Draft,
        count: usize,
        mut change: impl FnMut(&Clues) -> Option<Clues>,
        fuel: &mut Fuel,
    ) -> Result<Option<Draft<'a>>, Failure> {
        let change = |layout: Clues, _| (0..TRIES).find_map(|_| change(&layout));
        let Some(layout) = (0..count).try_fold(draft.layout.clone(), change) else {
            return Ok(None);
        };
        let network = layout_network(self.definition, &layout, Some(&draft.chooser.network), fuel)?;
        Ok(Some(self.draft(layout, network, fuel)?))
    }

    /// A layout that tells less, and has the same answer.
    fn loosen(&self, clues: &Clues, rng: &mut Rng) -> Option<Clues> {
        let mut changed = clues.clone();
        match clues.cage_of.is_empty() {
            true => self.shift_border(clues, cells::all(clues.size).collect(), Shift::ToSmall, rng),
            false => self.cutter().join(&mut changed, rng).map(|()| changed),
        }
    }

    /// A layout that tells more near an `open` cell, and has the same answer.
    fn tighten(
        &self,
        clues: &Clues,
        open: Cells,
        may_isolate: bool,
        rng: &mut Rng,
    ) -> Option<Clues> {
        let mut changed = clues.clone();
        match clues.cage_of.is_empty() {
            true => self.shift_border(clues, open, Shift::FromSmall, rng),
            false => self.cutter().recut(&mut changed, open, may_isolate, rng).map(|()| changed),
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
        let least_cells = if self.spec.hardest == Level::Singles { 1 } else { 2 };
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
            most_cells: self.spec.cage_cells,
        }
    }
}

/// How many values are still possible in the open cells.
fn doubt(known: &Known) -> u32 {
    known.open.iter().map(|cell| known.options(cell).count_ones()).sum()
}
