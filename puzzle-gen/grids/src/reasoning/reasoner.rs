//! What is known of each cell, and what follows from one constraint at a time.

use super::agenda::Agenda;
use super::log::{Change, Log};
use super::network::{Id, Network, Node, Packed, between, unpack};
use super::reason::{Breach, Level, Reason};
use super::unseen::Unseen;
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::{Demand, Quota};
use crate::definition::{VALUE_BITS, Values};

/// A cell's word holds its options, and above them the one that is placed. Adding words, shifted
/// down to one value, then counts its places and its placings at once.
const PLACED: u32 = 16;

#[derive(Clone)]
pub struct Known {
    words: [u32; 256],
    /// The cells in which nothing is placed yet.
    pub open: Cells,
    /// The numbers of the clues that are shown.
    pub shown: Cells,
}

impl Known {
    pub fn nothing(network: &Network) -> Self {
        let words = [network.values.into(); 256];
        Self { words, open: network.cells().collect(), shown: Cells::NONE }
    }

    pub const fn options(&self, cell: Cell) -> Values {
        self.words[cell as usize] as Values
    }

    pub const fn is_open(&self, cell: Cell) -> bool {
        self.words[cell as usize] >> PLACED == 0
    }

    /// By cell: its lowest option, which is its value once it is placed.
    pub fn answer(&self, network: &Network) -> Vec<u8> {
        network.cells().map(|cell| self.options(cell).trailing_zeros() as u8).collect()
    }

    /// How many of some cells may hold a value, and how many of those do.
    pub fn count(&self, cells: &[Cell], value: u8) -> (u32, u32) {
        let bits = |&cell: &Cell| self.words[usize::from(cell)] >> value & (1 << PLACED | 1);
        let both: u32 = cells.iter().map(bits).sum();
        (both & 0xffff, both >> PLACED)
    }

    /// The values that any of these cells may hold, of those in which nothing is placed.
    pub fn open_options(&self, cells: &[Cell]) -> Values {
        let words = cells.iter().map(|&cell| self.words[usize::from(cell)]);
        words.fold(0, |all, word| all | word ^ word >> PLACED) as Values
    }

    pub fn packed(&self, cells: &[Cell]) -> Packed {
        cells.iter().rfold(0, |all, &cell| all << VALUE_BITS | Packed::from(self.options(cell)))
    }

    /// The values that some way of meeting a listed constraint still uses.
    pub fn used(&self, network: &Network, node: &Node) -> Packed {
        let held = self.packed(&node.constraint.cells);
        let fillings = network.fillings(node).iter();
        fillings.fold(0, |all, &it| all | if it & !held == 0 { it } else { 0 })
    }

    pub const fn leave(&mut self, cell: Cell, left: Values, is_placed: bool) {
        self.words[cell as usize] = (left as u32) << (PLACED * is_placed as u32) | left as u32;
        if is_placed {
            self.open.remove(cell);
        }
    }

    /// Whether a constraint holds now, which that of a hidden clue does not.
    pub fn is_in_force(&self, node: &Node) -> bool {
        node.clue.is_none_or(|clue| self.shown.has(clue))
    }
}

/// Why reasoning has stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Broken(Breach),
    /// Every wanted cell is placed, or the steps have run out.
    Enough,
}

pub type Flow = Result<(), Halt>;

/// Reasoning in progress: what is known, and what is still to be looked at.
#[derive(Clone)]
pub struct Reasoner<'a> {
    pub network: &'a Network,
    pub known: Known,
    /// The hardest reasoning that is allowed.
    pub level: Level,
    /// The hardest that has been used.
    pub hardest: Level,
    /// Grows with each step that is not a single, and more with a harder one.
    pub strain: u32,
    /// The cells whose placing is enough, if not all are needed.
    pub wanted: Option<Cells>,
    pub steps_left: usize,
    /// Once this is an error, nothing more is concluded.
    pub ending: Flow,
    /// The fuel that is owed.
    pub work: u64,
    pub log: Option<Box<Log>>,
    pub unseen: Unseen,
    /// The open cells that have one option.
    singles: Cells,
    constraints: Agenda,
    /// Cages and marks with several cells open, which wait until every single is placed.
    waiting: Agenda,
}

impl<'a> Reasoner<'a> {
    /// `known` must hold all that follows directly from the constraints, unless they are then woken.
    pub fn new(network: &'a Network, known: Known, level: Level) -> Self {
        Self {
            network,
            known,
            level,
            hardest: Level::Singles,
            strain: 0,
            wanted: None,
            steps_left: usize::MAX,
            ending: Ok(()),
            work: 3,
            log: None,
            unseen: Unseen::everything(),
            singles: Cells::NONE,
            constraints: Agenda::default(),
            waiting: Agenda::default(),
        }
    }

    /// One that knows nothing, and has every constraint still to look at.
    pub fn fresh(network: &'a Network, level: Level) -> Self {
        let mut reasoner = Self::new(network, Known::nothing(network), level);
        (0..network.nodes.len()).for_each(|id| reasoner.wake(id as Id));
        reasoner
    }

    pub fn wake(&mut self, id: Id) {
        self.constraints.push(id);
    }

    /// Takes it as given that a cell has one of these values, and perhaps places a single one.
    pub fn assume(&mut self, cell: Cell, values: Values, is_placed: bool) {
        self.ending = self.ending.and_then(|()| self.keep(cell, values, is_placed));
    }

    /// Draws every conclusion that one constraint gives alone.
    pub fn settle(&mut self) {
        self.ending = self.ending.and_then(|()| self.run());
    }

    fn run(&mut self) -> Flow {
        loop {
            if let Some(id) = self.constraints.pop() {
                self.consult(id)?;
            } else if let Some(cell) = self.singles.first() {
                self.begin(Reason::OnlyValue(cell))?;
                self.keep(cell, Values::MAX, true)?;
            } else if let Some(id) = self.waiting.pop() {
                let is_mark = matches!(self.network.node(id).constraint.demand, Demand::Mark(_));
                self.fit(id, if is_mark { Reason::Fit(id) } else { Reason::Combinations(id) })?;
            } else {
                return Ok(());
            }
        }
    }

    /// Begins a step, to which the changes that follow belong.
    pub fn begin(&mut self, reason: Reason) -> Flow {
        self.hardest = self.hardest.max(reason.level());
        self.strain += (reason.level() as u32).pow(2);
        if !reason.goes_without_saying(self.network, &self.known) {
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Halt::Enough)?;
        }
        if let Some(log) = &mut self.log {
            log.begin(reason, self.network, &self.known);
        }
        Ok(())
    }

    /// Leaves a cell only these values. If one is left, it is placed now or else as a step apart.
    pub fn keep(&mut self, cell: Cell, values: Values, places_at_once: bool) -> Flow {
        let (before, was_open) = (self.known.options(cell), self.known.is_open(cell));
        let left = before & values;
        let is_placed = was_open && left.is_power_of_two() && places_at_once;
        if left == before && !is_placed {
            return Ok(());
        }
        if let Some(log) = &mut self.log {
            log.change(Change { cell, removed: before & !left, left, is_placed });
        }
        if left == 0 {
            return Err(Halt::Broken(Breach::Cell(cell)));
        }
        self.known.leave(cell, left, is_placed);
        self.unseen.note(cell, if is_placed { before } else { before & !left });
        self.constraints.extend(self.network.watchers(cell));
        if is_placed {
            self.singles.remove(cell);
            if self.wanted.is_some_and(|wanted| !wanted.meets(self.known.open)) {
                return Err(Halt::Enough);
            }
        } else if left.is_power_of_two() {
            self.singles.insert(cell);
        }
        Ok(())
    }

    fn consult(&mut self, id: Id) -> Flow {
        let node = self.network.node(id);
        self.work += 1;
        match node.constraint.demand {
            _ if !self.known.is_in_force(node) => Ok(()),
            Demand::Quota(quota) => self.meet(id, quota, &node.constraint.cells),
            _ if (node.cells & self.known.open).iter().nth(1).is_none() => {
                self.fit(id, Reason::Fit(id))
            }
            Demand::Arithmetic(..) if self.level < Level::Combinations => Ok(()),
            Demand::Arithmetic(..) | Demand::Mark(_) => {
                self.waiting.push(id);
                Ok(())
            }
        }
    }

    fn meet(&mut self, id: Id, quota: Quota, cells: &[Cell]) -> Flow {
        let QuotaState { over, under, full, tight } = match quota {
            Quota { least: 0 | 1, most: 1, .. } => self.tally_ones(quota, cells),
            _ => self.tally(quota, cells),
        };
        if over | under | full | tight == 0 {
            return Ok(());
        } else if over | under != 0 {
            let (value, breach): (_, fn(Id, u8) -> Breach) =
                if over != 0 { (over, Breach::TooMany) } else { (under, Breach::TooFew) };
            return Err(Halt::Broken(breach(id, value.trailing_zeros() as u8)));
        }
        let is_two_valued = self.network.is_two_valued;
        for value in each_value(full) {
            self.begin(Reason::Full(id, value))?;
            self.keep_where_open(cells, value, !(1 << value), is_two_valued)?;
        }
        // After any change the constraint is consulted again, and its tally is then fresh.
        if let Some(value) = each_value(tight).next().filter(|_| full == 0) {
            self.begin(Reason::OnlyPlaces(id, value))?;
            self.keep_where_open(cells, value, 1 << value, true)?;
        }
        Ok(())
    }

    /// [`keep`](Self::keep) for each open one of these cells that may hold `value`.
    fn keep_where_open(
        &mut self,
        cells: &[Cell],
        value: u8,
        values: Values,
        places_at_once: bool,
    ) -> Flow {
        for cells in cells.chunks(Values::BITS as usize) {
            // Gathering them first spares a branch on each, which no processor could predict.
            let is_open_to = |cell: Cell| self.known.count(&[cell], value) == (1, 0);
            let open = cells.iter().rfold(0, |set, &it| set << 1 | Values::from(is_open_to(it)));
            each_value(open)
                .try_for_each(|at| self.keep(cells[usize::from(at)], values, places_at_once))?;
        }
        Ok(())
    }

    fn tally(&self, Quota { values, least, most }: Quota, cells: &[Cell]) -> QuotaState {
        let (mut tally, least, most) = (QuotaState::default(), u32::from(least), u32::from(most));
        let mut judge = |value: u8, (possible, placed): (u32, u32)| {
            let bit = |holds: bool| Values::from(holds) << value & values;
            tally.over |= bit(placed > most);
            tally.under |= bit(possible < least);
            tally.full |= bit((placed == most) & (possible > placed));
            tally.tight |= bit((possible == least) & (possible > placed));
        };
        if self.network.is_two_valued {
            // A cell may hold one value just if the other is not placed there.
            let ((possible, placed), all) = (self.known.count(cells, 1), cells.len() as u32);
            let fullest = placed.max(all - possible);
            if fullest < most.min(all.saturating_sub(least)) {
                return QuotaState::default();
            }
            judge(0, (all - placed, all - possible));
            judge(1, (possible, placed));
        } else {
            each_value(values).for_each(|value| judge(value, self.known.count(cells, value)));
        }
        tally
    }

    /// [`tally`](Self::tally) for every value at once, where none may come twice.
    fn tally_ones(&self, Quota { values, least, .. }: Quota, cells: &[Cell]) -> QuotaState {
        let (mut once, mut twice) = (0, 0);
        for &cell in cells {
            let word = self.known.words[usize::from(cell)];
            twice |= once & word;
            once |= word;
        }
        let (placed, needed) = ((once >> PLACED) as Values, if least == 1 { values } else { 0 });
        QuotaState {
            over: (twice >> PLACED) as Values & values,
            under: needed & !once as Values,
            full: placed & twice as Values & values,
            tight: needed & (once & !twice) as Values & !placed,
        }
    }

    /// Keeps the values that some way of meeting a cage, a sum or a mark uses.
    fn fit(&mut self, id: Id, reason: Reason) -> Flow {
        let (network, node) = (self.network, self.network.node(id));
        if !node.is_listed() {
            return self.bound(id, reason);
        }
        let cells = &node.constraint.cells;
        self.work += 1 + network.fillings(node).len() as u64 / 24;
        let (held, used) = (self.known.packed(cells), self.known.used(network, node));
        if used == 0 {
            return Err(Halt::Broken(Breach::Unfit(id)));
        } else if used != held {
            self.begin(reason)?;
            for (position, &cell) in cells.iter().enumerate() {
                if unpack(held & !used, position) != 0 {
                    self.keep(cell, unpack(used, position), true)?;
                }
            }
            self.constraints.remove(id);
        }
        Ok(())
    }

    /// Keeps each cell of a long sum within what the least and the most of the others allow.
    fn bound(&mut self, id: Id, reason: Reason) -> Flow {
        let constraint = &self.network.node(id).constraint;
        let Demand::Arithmetic(_, target) = constraint.demand else { return Ok(()) };
        let ends = |options: Values| (options.trailing_zeros(), options.ilog2());
        let all = constraint.cells.iter().map(|&cell| ends(self.known.options(cell)));
        let (least, most) = all.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        if !(least..=most).contains(&target) {
            return Err(Halt::Broken(Breach::Unfit(id)));
        }
        let mut reason = Some(reason);
        for &cell in &constraint.cells {
            let (options, (low, high)) = (self.known.options(cell), ends(self.known.options(cell)));
            let allowed = between(high.saturating_sub(most - target), low + (target - least));
            if options & !allowed != 0 {
                reason.take().map_or(Ok(()), |reason| self.begin(reason))?;
                self.keep(cell, allowed, true)?;
            }
        }
        Ok(())
    }
}

/// The values of a quota that are placed too often, that have too few places, that can go in no
/// more of their places, and that must go in them all.
#[derive(Default)]
struct QuotaState {
    over: Values,
    under: Values,
    full: Values,
    tight: Values,
}

impl Reason {
    /// Whether the board shows its conclusion, or a player sees it without being told.
    pub fn goes_without_saying(&self, network: &Network, known: &Known) -> bool {
        match *self {
            Self::Full(_, value) => !network.is_two_valued || network.has_blank && value != 0,
            Self::OnlyValue(cell) => network.has_blank && known.options(cell) == 1,
            _ => false,
        }
    }
}
