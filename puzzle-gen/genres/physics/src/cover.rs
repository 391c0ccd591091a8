//! Choosing options that do not clash, so that every need is met: the proof, and a person's way to it.

use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};

/// Some options, a bit each.
pub type Set = u128;

/// The most options that a set holds.
pub const MAX_OPTIONS: usize = Set::BITS as usize;
/// The level of the hardest deduction.
pub const MAX_LEVEL: usize = 3;

const FUEL_PER_CHOICE: u64 = 8;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// The places of the items that pass a test.
pub fn set_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> Set {
    items.iter().enumerate().fold(0, |set, (at, it)| set | Set::from(test(it)) << at)
}

pub struct Cover<Loops> {
    /// By need: the options that meet it.
    pub needs: Vec<Set>,
    /// By option: those that cannot stand with it, itself included.
    pub clashes: Vec<Set>,
    /// Whether an option would close a loop with those that are chosen.
    pub loops: Loops,
}

/// The one option left for a need.
#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub need: usize,
    pub option: usize,
    /// What is wrong with the others that do not plainly clash.
    pub faults: Vec<Fault>,
}

/// Why some options cannot be chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub rivals: Set,
    /// A need that they leave with one option, and that option.
    pub forced: Option<(usize, usize)>,
    /// The need that then has no option. Without one, a loop is closed.
    pub unmet: Option<usize>,
}

impl Deduction {
    pub fn level(&self) -> usize {
        if self.faults.iter().any(|it| it.forced.is_some()) { MAX_LEVEL } else { self.faults.len() }
    }

    pub fn effort(&self) -> f64 {
        1.0 + self.level() as f64
    }

    /// 0 for the last option left, 1 for looking one step ahead, and 2 for two.
    pub fn technique(&self) -> usize {
        self.level().div_ceil(2)
    }
}

/// How far some deductions are from using the technique of `level`, with levels that add up to `thought`.
pub fn shortfall(deductions: &[Deduction], level: usize, thought: usize) -> usize {
    let is_used = deductions.iter().any(|it| it.technique() == level.div_ceil(2));
    let total: usize = deductions.iter().map(Deduction::level).sum();
    total.abs_diff(thought) + MAX_LEVEL * usize::from(!is_used)
}

#[derive(Clone, Copy)]
struct Position {
    chosen: Set,
    open: Set,
}

impl Position {
    const START: Self = Self { chosen: 0, open: Set::MAX };
}

impl<Loops: Fn(Set, usize) -> bool> Cover<Loops> {
    pub fn answers(&self, fuel: &mut Fuel) -> Result<Verdict<Set>, OutOfFuel> {
        let mut found = Vec::new();
        self.search(Position::START, &mut found, fuel)?;
        Ok(match found[..] {
            [] => Verdict::None,
            [only] => Verdict::Unique(only),
            [one, other, ..] => Verdict::Several(one, other),
        })
    }

    /// The easiest deduction at each turn, if those up to `level` meet every need.
    pub fn deductions(&self, level: usize) -> Option<Vec<Deduction>> {
        let (mut at, mut deductions) = (Position::START, Vec::new());
        while self.unmet(at).next().is_some() {
            let next = self.easiest(at, level)?;
            at = self.after(at, next.option);
            deductions.push(next);
        }
        Some(deductions)
    }

    /// The options chosen `before` a deduction that narrowed the needs which it is about.
    pub fn grounds(&self, deduction: &Deduction, before: Set) -> Set {
        let needs = deduction.faults.iter().filter_map(|it| it.unmet).chain([deduction.need]);
        let options = needs.fold(0, |all, it| all | self.needs[it]);
        members(before)
            .filter(|&it| self.clashes[it] & options != 0)
            .fold(0, |all, it| all | 1 << it)
    }

    /// How many groups the deductions fall into, of which none rests on another.
    pub fn parts(&self, deductions: &[Deduction]) -> usize {
        let (mut parts, mut before) = (Vec::<Set>::new(), 0);
        for deduction in deductions {
            let grounds = self.grounds(deduction, before);
            let joined = parts.extract_if(.., |it| *it & grounds != 0).sum::<Set>();
            parts.push(joined | 1 << deduction.option);
            before |= 1 << deduction.option;
        }
        parts.len()
    }

    fn search(
        &self,
        mut at: Position,
        found: &mut Vec<Set>,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        fuel.burn(FUEL_PER_CHOICE)?;
        let Some((_, options)) = self.unmet(at).min_by_key(|it| it.1.count_ones()) else {
            found.push(at.chosen);
            return Ok(());
        };
        for option in members(options) {
            if found.len() < 2 && !(self.loops)(at.chosen, option) {
                self.search(self.after(at, option), found, fuel)?;
            }
            at.open &= !(1 << option);
        }
        Ok(())
    }

    fn after(&self, at: Position, option: usize) -> Position {
        Position { chosen: at.chosen | 1 << option, open: at.open & !self.clashes[option] }
    }

    /// Each need that is not met yet, with the options that are open to it.
    fn unmet(&self, at: Position) -> impl Iterator<Item = (usize, Set)> {
        let unmet = self.needs.iter().enumerate().filter(move |(_, it)| *it & at.chosen == 0);
        unmet.map(move |(need, options)| (need, options & at.open))
    }

    /// Each need that has one option open, with that option.
    fn forced(&self, at: Position) -> impl Iterator<Item = (usize, usize)> {
        let forced = self.unmet(at).filter(|it| it.1.is_power_of_two());
        forced.map(|(need, only)| (need, only.trailing_zeros() as usize))
    }

    fn easiest(&self, at: Position, level: usize) -> Option<Deduction> {
        if let Some((need, option)) = self.forced(at).next() {
            return Some(Deduction { need, option, faults: Vec::new() });
        }
        let faults = if level == 0 { Vec::new() } else { self.faults(at) };
        let doomed = faults.iter().fold(0, |all, it| all | it.rivals);
        let by_faults = self.unmet(at).filter_map(|(need, options)| {
            let left = Some(options & !doomed).filter(|it| it.is_power_of_two())?;
            let (mut rivals, mut told) = (options & doomed, Vec::new());
            while rivals != 0 {
                let widest = faults.iter().max_by_key(|it| (it.rivals & rivals).count_ones())?;
                told.push(Fault { rivals: widest.rivals & rivals, ..*widest });
                rivals &= !widest.rivals;
            }
            let option = left.trailing_zeros() as usize;
            (told.len() <= level.min(2))
                .then_some((options, Deduction { need, option, faults: told }))
        });
        let plainest = by_faults.min_by_key(|(options, it)| (it.level(), options.count_ones()));
        plainest.map(|it| it.1).or_else(|| self.by_chain(at).filter(|_| level == MAX_LEVEL))
    }

    /// All that goes wrong at once. Needs come last to first, since the last of equals is told.
    fn faults(&self, at: Position) -> Vec<Fault> {
        let blocking = |(need, options): (usize, Set)| {
            let rivals =
                members(options).fold(at.open & !options, |all, it| all & self.clashes[it]);
            Fault { rivals, forced: None, unmet: Some(need) }
        };
        let open = members(at.open).take_while(|&it| it < self.clashes.len());
        let rivals =
            open.filter(|&it| (self.loops)(at.chosen, it)).fold(0, |all, it| all | 1 << it);
        let looping = Fault { rivals, forced: None, unmet: None };
        let mut faults: Vec<Fault> =
            [looping].into_iter().chain(self.unmet(at).map(blocking)).collect();
        faults.reverse();
        faults
    }

    /// Of two options, one forces another that goes wrong.
    fn by_chain(&self, at: Position) -> Option<Deduction> {
        let pairs = self.unmet(at).filter(|it| it.1.count_ones() == 2);
        let mut trials =
            pairs.flat_map(|(need, pair)| members(pair).map(move |it| (need, pair, it)));
        trials.find_map(|(need, pair, rival)| {
            let tried = self.after(at, rival);
            let fault = self.forced(tried).find_map(|forced @ (_, next)| {
                let unmet = self.unmet(self.after(tried, next)).find(|it| it.1 == 0).map(|it| it.0);
                let fault = Fault { rivals: 1 << rival, forced: Some(forced), unmet };
                (unmet.is_some() || (self.loops)(tried.chosen, next)).then_some(fault)
            })?;
            let option = (pair & !fault.rivals).trailing_zeros() as usize;
            Some(Deduction { need, option, faults: vec![fault] })
        })
    }
}
