//! Choosing options that do not clash, so that every need is met: the proof, and a person's way to it.

use puzzlewright_solver::{Fuel, OutOfFuel, Verdict, ones};
use tinyvec::ArrayVec;

/// Some options, a bit each.
pub type Set = u64;

/// The most options that a set holds.
pub const MAX_OPTIONS: usize = Set::BITS as usize;
/// The level of the hardest deduction.
pub const MAX_LEVEL: usize = 2 + MAX_LINKS;

/// The longest chain that a hint can tell.
const MAX_LINKS: usize = 3;
/// A missing technique counts as this much missing thought.
const TECHNIQUE_SHORTFALL: usize = 8;
/// From here an exact amount is hard to come by, and a little more will do.
const MUCH_THOUGHT: usize = 5;
const FUEL_PER_CHOICE: u64 = 8;

/// The places of the items that pass a test.
#[inline]
pub fn set_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> Set {
    items.iter().enumerate().fold(0, |set, (at, it)| set | Set::from(test(it)) << at)
}

pub struct Cover {
    /// By need: the options that meet it.
    pub needs: Vec<Set>,
    /// By option: those that cannot stand with it, itself included.
    pub clashes: Vec<Set>,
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
    /// Each need that is left with one option in turn, and that option.
    pub forced: ArrayVec<[(usize, usize); MAX_LINKS]>,
    /// The need that then has no option.
    pub unmet: usize,
}

impl Fault {
    #[inline]
    fn plain(rivals: Set, unmet: usize) -> Self {
        Self { rivals, forced: ArrayVec::new(), unmet }
    }

    pub fn needs(&self) -> impl Iterator<Item = usize> {
        self.forced.iter().map(|it| it.0).chain([self.unmet])
    }

    pub fn options(&self) -> impl Iterator<Item = usize> {
        ones(self.rivals).chain(self.forced.iter().map(|it| it.1))
    }
}

impl Deduction {
    /// Up to 2 it counts the faults, and from there the links of a chain.
    pub fn level(&self) -> usize {
        match self.faults.iter().map(|it| it.forced.len()).sum() {
            0 => self.faults.len(),
            links => 2 + links,
        }
    }

    pub fn effort(&self) -> f64 {
        1.0 + self.level() as f64
    }

    /// 0 for the last option left, 1 for looking one step ahead, and 2 for more.
    pub fn technique(&self) -> usize {
        self.level().div_ceil(2).min(2)
    }
}

/// How far some deductions are from using the technique of `level`, with levels that add up to `thought`
/// over several of them.
pub fn shortfall(deductions: &[Deduction], level: usize, thought: usize) -> usize {
    // More thought of an easier kind brings the technique no nearer.
    if deductions.iter().all(|it| it.technique() != level.div_ceil(2).min(2)) {
        return TECHNIQUE_SHORTFALL;
    }
    let total: usize = deductions.iter().map(Deduction::level).sum();
    let looks = deductions.iter().filter(|it| it.level() > 0).count();
    let most = if thought < MUCH_THOUGHT { thought } else { thought + level.min(MAX_LINKS) };
    total.abs_diff(total.clamp(thought, most)) + thought.div_ceil(2).saturating_sub(looks)
}

#[derive(Clone, Copy)]
struct Position {
    chosen: Set,
    open: Set,
}

impl Cover {
    pub fn answers(&self, fuel: &mut Fuel) -> Result<Verdict<Set>, OutOfFuel> {
        let mut found = Vec::new();
        self.search(self.position(0), &mut found, fuel)?;
        Ok(match found[..] {
            [] => Verdict::None,
            [only] => Verdict::Unique(only),
            [one, other, ..] => Verdict::Several(one, other),
        })
    }

    /// The easiest deduction at each turn, if those up to `level` prove that `answer` is the only one.
    pub fn deductions(&self, answer: Set, level: usize) -> Option<Vec<Deduction>> {
        let (mut at, mut deductions) = (self.position(0), Vec::with_capacity(self.needs.len()));
        while at.chosen != answer {
            let next = self.easiest(at, answer, level)?;
            at = self.after(at, next.option);
            deductions.push(next);
        }
        Some(deductions)
    }

    /// A deduction without the rivals that the `chosen` options have already shut out.
    pub fn given(&self, chosen: Set, deduction: &Deduction) -> Deduction {
        let open = self.position(chosen).open;
        let faults = deduction.faults.iter().map(|it| Fault { rivals: it.rivals & open, ..*it });
        Deduction { faults: faults.filter(|it| it.rivals != 0).collect(), ..*deduction }
    }

    /// The shortest way in which a `wrong` option fails beside the `chosen` ones, if it can be told.
    pub fn refutation(&self, chosen: Set, wrong: usize) -> Option<Fault> {
        (0..=MAX_LINKS).find_map(|links| self.chain(self.position(chosen), wrong, links))
    }

    /// As few of the options chosen `before` a deduction as it needs.
    pub fn blockers(&self, deduction: &Deduction, before: Set) -> Set {
        let left = |chosen| self.position(chosen).open & self.at_stake(deduction);
        let without =
            |kept: Set, it: usize| Some(kept ^ 1 << it).filter(|&it| left(it) == left(before));
        ones(before).fold(before, |kept, it| without(kept, it).unwrap_or(kept))
    }

    /// The options of the needs that a deduction is about.
    fn at_stake(&self, deduction: &Deduction) -> Set {
        let needs = deduction.faults.iter().flat_map(Fault::needs).chain([deduction.need]);
        needs.fold(0, |all, it| all | self.needs[it])
    }

    /// The options chosen `before` a deduction that narrowed those needs.
    fn grounds(&self, deduction: &Deduction, before: Set) -> Set {
        let options = self.at_stake(deduction);
        ones(before).filter(|&it| self.clashes[it] & options != 0).fold(0, |all, it| all | 1 << it)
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
        for option in ones(options) {
            if found.len() < 2 {
                self.search(self.after(at, option), found, fuel)?;
            }
            at.open &= !(1 << option);
        }
        Ok(())
    }

    fn position(&self, chosen: Set) -> Position {
        let start = Position { chosen: 0, open: self.needs.iter().fold(0, |all, it| all | it) };
        ones(chosen).fold(start, |at, option| self.after(at, option))
    }

    fn after(&self, at: Position, option: usize) -> Position {
        Position { chosen: at.chosen | 1 << option, open: at.open & !self.clashes[option] }
    }

    /// Each need that is not met yet, with the options that are open to it.
    fn unmet(&self, at: Position) -> impl Iterator<Item = (usize, Set)> {
        let unmet = self.needs.iter().enumerate().filter(move |(_, it)| *it & at.chosen == 0);
        unmet.map(move |(need, options)| (need, options & at.open))
    }

    fn easiest(&self, at: Position, answer: Set, level: usize) -> Option<Deduction> {
        let settle = |need: usize, faults| Deduction {
            need,
            option: (self.needs[need] & answer).trailing_zeros() as usize,
            faults,
        };
        if let Some((need, _)) = self.unmet(at).find(|it| it.1.is_power_of_two()) {
            return Some(settle(need, Vec::new()));
        }
        let faults = if level == 0 { return None } else { self.faults(at) };
        let doomed = faults.iter().fold(0, |all, it| all | it.rivals);
        let told = |mut rivals: Set, most: usize| {
            let mut told = Vec::new();
            while rivals != 0 {
                let widest = faults.iter().max_by_key(|it| (it.rivals & rivals).count_ones())?;
                told.push(Fault { rivals: widest.rivals & rivals, ..*widest });
                rivals &= !widest.rivals;
            }
            (told.len() <= most).then_some(told)
        };
        // A need that the answer meets twice over forces neither option.
        let single = || self.unmet(at).filter(|it| (it.1 & answer).is_power_of_two());
        let rivals = || single().map(|(need, options)| (need, options & !answer));
        let plain = rivals().filter(|it| it.1 & !doomed == 0);
        let plain = plain.filter_map(|(need, all)| Some((need, all, told(all, level.min(2))?)));
        if let Some((need, _, told)) = plain.min_by_key(|it| (it.2.len(), it.1.count_ones())) {
            return Some(settle(need, told));
        }
        // A hint has room for one plain fault beside a chain, unless that is of the longest.
        (1..=level.saturating_sub(2)).find_map(|links| {
            rivals().filter(|it| (it.1 & !doomed).is_power_of_two()).find_map(|(need, all)| {
                let chain = self.chain(at, (all & !doomed).trailing_zeros() as usize, links)?;
                let is_short = links < MAX_LINKS && (all & doomed).is_power_of_two();
                let told = told(all & doomed, is_short.into())?;
                Some(settle(need, [told, vec![chain]].concat()))
            })
        })
    }

    /// All that goes wrong at once. Needs come last to first, since the last of equals is told.
    fn faults(&self, at: Position) -> Vec<Fault> {
        let blocking = |(need, options): (usize, Set)| {
            let rivals = ones(options).fold(at.open & !options, |all, it| all & self.clashes[it]);
            Fault::plain(rivals, need)
        };
        let faults = self.unmet(at).map(blocking);
        let mut faults: Vec<Fault> = faults.filter(|it| it.rivals != 0).collect();
        faults.reverse();
        faults
    }

    /// How an option goes wrong after forcing this many others, each by the one before.
    fn chain(&self, at: Position, option: usize, links: usize) -> Option<Fault> {
        let tried = self.after(at, option);
        if links == 0 {
            let (unmet, _) = self.unmet(tried).find(|it| it.1 == 0)?;
            return Some(Fault::plain(1 << option, unmet));
        }
        let is_forced = |&(need, left): &(usize, Set)| {
            left.is_power_of_two() && self.needs[need] & at.open != left
        };
        self.unmet(tried).filter(is_forced).find_map(|(need, left)| {
            let next = left.trailing_zeros() as usize;
            let mut fault = self.chain(tried, next, links - 1)?;
            fault.forced.insert(0, (need, next));
            Some(Fault { rivals: 1 << option, ..fault })
        })
    }
}
