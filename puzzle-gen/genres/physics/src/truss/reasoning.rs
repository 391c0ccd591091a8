//! Finds a line with one bay left for a rope. A bay is ruled out by a rope of its slant in its row or
//! column, by closing a short loop, or by forcing ropes that leave some line with no bay.

use puzzlewright_solver::{Fuel, OutOfFuel, Verdict, ones};

use super::lattice::{Bays, Lattice, Need};

pub const MAX_LOOKAHEAD: usize = 4;
const LONGEST_REFUTATION: usize = 6;
const LOOP_EFFORT: f64 = 2.0;
const LOOKAHEAD_EFFORT: f64 = 2.0;

/// Why a rope goes in a bay.
#[derive(Clone)]
pub struct Deduction {
    pub bay: usize,
    pub need: Need,
    /// The ropes before it.
    pub ropes: Bays,
    /// The need's other bays that would close a short loop.
    pub looping: Bays,
    /// What rules out its one remaining rival, if it has one.
    pub trial: Option<Trial>,
}

/// A rope that comes to nothing.
#[derive(Clone)]
pub struct Trial {
    /// That rope, and then each that it forces.
    pub bays: Vec<usize>,
    /// What then cannot be met.
    pub need: Need,
    /// That need's bays which would close a short loop.
    pub looping: Bays,
}

impl Deduction {
    /// Its technique's place, from the easiest.
    pub fn level(&self) -> usize {
        if self.trial.is_some() { 2 } else { (self.looping != 0).into() }
    }

    pub fn effort(&self) -> f64 {
        let imagined = self.trial.as_ref().map_or(0, |trial| trial.bays.len());
        1.0 + LOOP_EFFORT * self.level() as f64 + LOOKAHEAD_EFFORT * imagined as f64
    }
}

/// Ropes that break no rule so far.
#[derive(Clone, Copy)]
struct Rigging {
    ropes: Bays,
    /// The bays whose row and column both lack their slant.
    open: Bays,
    looping: Bays,
    /// Four bits by line, for one at the end of a chain: the line at its other end.
    far_ends: u64,
}

pub struct Reasoner<'a> {
    lattice: &'a Lattice,
    needs: Vec<Need>,
}

impl<'a> Reasoner<'a> {
    pub fn new(lattice: &'a Lattice) -> Self {
        Self { lattice, needs: lattice.needs() }
    }

    pub fn answers(&self, fuel: &mut Fuel) -> Result<Verdict<Bays>, OutOfFuel> {
        self.answers_from(self.start(), fuel)
    }

    /// Whether any answer has a rope in `bay`.
    pub fn can_use(&self, bay: usize, fuel: &mut Fuel) -> Result<bool, OutOfFuel> {
        Ok(self.lattice.bays[bay].is_some()
            && self.answers_from(self.with(self.start(), bay), fuel)?.any().is_some())
    }

    fn answers_from(&self, start: Rigging, fuel: &mut Fuel) -> Result<Verdict<Bays>, OutOfFuel> {
        let (mut waiting, mut found) = (vec![start], None);
        while let Some(rigging) = waiting.pop() {
            fuel.burn(1)?;
            let choices = || self.unmet(&rigging).map(|it| it.1);
            let forced = choices().find(|left| left & left.wrapping_sub(1) == 0);
            match forced.or_else(|| choices().min_by_key(|left| left.count_ones())) {
                Some(left) => waiting.extend(ones(left).map(|bay| self.with(rigging, bay))),
                None => {
                    if let Some(first) = found.replace(rigging.ropes) {
                        return Ok(Verdict::Several(first, rigging.ropes));
                    }
                }
            }
        }
        Ok(found.map_or(Verdict::None, Verdict::Unique))
    }

    /// The easiest way to each rope in turn, unless one takes more than `lookahead`.
    pub fn deductions(&self, lookahead: usize) -> Option<Vec<Deduction>> {
        let (mut rigging, mut made) = (self.start(), Vec::<Deduction>::new());
        for _ in self.lattice.lines() {
            let next = self.plain(&rigging, made.last().map(|it| it.bay));
            let next =
                next.or_else(|| (1..=lookahead).find_map(|it| self.by_trial(&rigging, it)))?;
            rigging = self.with(rigging, next.bay);
            made.push(next);
        }
        Some(made)
    }

    /// The shortest way in which a `wrong` rope fails beside the `right` ones, if it can be told.
    pub fn refutation(&self, right: Bays, wrong: usize) -> Option<Trial> {
        let rigging = ones(right).fold(self.start(), |rigging, bay| self.with(rigging, bay));
        (1..=LONGEST_REFUTATION).find_map(|ropes| self.refute(rigging, wrong, ropes))
    }

    fn start(&self) -> Rigging {
        let open = self.needs.iter().fold(0, |all, need| all | need.bays);
        Rigging { ropes: 0, open, looping: 0, far_ends: 0xfedc_ba98_7654_3210 }
    }

    fn with(&self, mut rigging: Rigging, bay: usize) -> Rigging {
        let (lines, size) = (self.lattice.lines_of(bay), self.lattice.size);
        let slant = self.lattice.bays[bay].map_or(0, |slant| slant as usize);
        rigging.ropes |= 1 << bay;
        lines.iter().for_each(|line| rigging.open &= !self.needs[2 * line + slant].bays);
        let [one, other] = lines.map(|line| (rigging.far_ends >> (4 * line)) as u8 & 15);
        for (end, far) in [(one, other), (other, one)] {
            rigging.far_ends = rigging.far_ends & !(15 << (4 * end)) | u64::from(far) << (4 * end);
        }
        let (row, column) = (one.min(other), one.max(other));
        if row < size && column >= size && rigging.ropes.count_ones() + 1 < 2 * u32::from(size) {
            rigging.looping |= 1 << (row * size + column - size);
        }
        rigging
    }

    /// Each need that has no rope, with the bays that are left for it.
    fn unmet(&self, rigging: &Rigging) -> impl Iterator<Item = (Need, Bays)> {
        let (ropes, left) = (rigging.ropes, rigging.open & !rigging.looping);
        self.needs
            .iter()
            .filter(move |it| it.bays & ropes == 0)
            .map(move |&it| (it, it.bays & left))
    }

    /// A need with one bay left. People look first near the `last` rope.
    fn plain(&self, rigging: &Rigging, last: Option<usize>) -> Option<Deduction> {
        let near = last.map(|bay| self.lattice.lines_of(bay));
        let forced = self.unmet(rigging).filter(|(_, left)| left.is_power_of_two());
        let (need, left) = forced.min_by_key(|(need, _)| {
            (rigging.looping_in(*need) != 0, near.is_none_or(|it| !it.contains(&need.line)))
        })?;
        Some(rigging.deduce(need, left, None))
    }

    /// A need with two bays left, of which one fails within this many `ropes`.
    fn by_trial(&self, rigging: &Rigging, ropes: usize) -> Option<Deduction> {
        let mut pairs = self.unmet(rigging).filter(|(_, left)| left.count_ones() == 2);
        pairs.find_map(|(need, left)| {
            let trial = ones(left).find_map(|bay| self.refute(*rigging, bay, ropes))?;
            Some(rigging.deduce(need, left ^ 1 << trial.bays[0], Some(trial)))
        })
    }

    fn refute(&self, rigging: Rigging, bay: usize, ropes: usize) -> Option<Trial> {
        let (rigging, mut forced): (_, Bays) = (self.with(rigging, bay), 0);
        for (need, left) in self.unmet(&rigging) {
            if left == 0 {
                return Some(Trial { bays: vec![bay], need, looping: rigging.looping_in(need) });
            } else if left.is_power_of_two() && ropes > 1 {
                forced |= left;
            }
        }
        let mut trial = ones(forced).find_map(|next| self.refute(rigging, next, ropes - 1))?;
        trial.bays.insert(0, bay);
        Some(trial)
    }
}

impl Rigging {
    const fn looping_in(&self, need: Need) -> Bays {
        need.bays & self.open & self.looping
    }

    const fn deduce(&self, need: Need, left: Bays, trial: Option<Trial>) -> Deduction {
        let bay = left.trailing_zeros() as usize;
        Deduction { bay, need, ropes: self.ropes, looping: self.looping_in(need), trial }
    }
}
