//! Water finding its level, a whole litre at a time.

use puzzlewright_kit::notation::Ordinal;
use tinyvec::ArrayVec;

use super::{Action, Fitting, Fluids, Litres, MAX_PIPES, MAX_WIDTH, Pipe, Tank};

/// Heights are counted in sixths, so that a litre is a whole number of them in any tank.
pub const SIXTHS: u16 = 6;
const _: () = assert!(MAX_WIDTH <= 3, "every width must divide SIXTHS");

impl Tank {
    /// The height of the surface, in sixths.
    pub(super) const fn level(self, litres: u8) -> u16 {
        SIXTHS * self.floor as u16 + self.rise() * litres as u16
    }

    /// How far one litre lifts the surface, in sixths.
    const fn rise(self) -> u16 {
        (SIXTHS as u8 / self.width) as u16
    }
}

impl Fluids {
    /// Where the water settles while `valve` is open.
    pub(super) fn settle(
        &self,
        mut litres: Litres,
        overflows: &[Pipe],
        valve: Option<Pipe>,
    ) -> Litres {
        // An overflow may take its turn after any litre.
        let at_once = if overflows.is_empty() { u8::MAX } else { 1 };
        // Every litre that moves ends lower than it began, so this ends.
        while overflows.iter().any(|&pipe| self.pass(&mut litres, pipe, 1))
            || valve.is_some_and(|valve| self.pass(&mut litres, valve, at_once))
        {}
        litres
    }

    pub(super) fn overflows(&self) -> ArrayVec<[Pipe; MAX_PIPES]> {
        self.pipes.iter().copied().filter(|pipe| pipe.fitting == Fitting::Overflow).collect()
    }

    /// The pipes that the player can open, each with the action that opens it.
    pub(super) fn valves(&self) -> impl Iterator<Item = (Action, Pipe)> {
        let valves = self.pipes.iter().copied().filter(|pipe| pipe.fitting != Fitting::Overflow);
        (0..).map(|number| Action::Open(Ordinal(number))).zip(valves)
    }

    pub(super) fn valve(&self, Action::Open(Ordinal(number)): Action) -> Option<Pipe> {
        self.valves().nth(number.into()).map(|(_, valve)| valve)
    }

    /// Moves up to `most` litres, as long as their tank stays no lower than the pipe or the other tank.
    /// It says whether more might follow.
    #[inline(always)]
    fn pass(&self, litres: &mut Litres, pipe: Pipe, most: u8) -> bool {
        let end = |tank: u8| {
            let (at, tank) = (usize::from(tank), self.tanks[usize::from(tank)]);
            (at, tank.level(litres[at]), tank.rise())
        };
        let ((from, upper, fall), (to, lower, rise)) = match (end(pipe.from), end(pipe.to)) {
            (from, to) if pipe.fitting == Fitting::Valve && from.1 < to.1 => (to, from),
            forward => forward,
        };
        let to_pipe = upper.saturating_sub(SIXTHS * u16::from(pipe.height)) / fall;
        let to_level = upper.saturating_sub(lower) / (fall + rise);
        let moved = to_pipe.min(to_level).min(litres[from].min(most).into()) as u8;
        litres[from] -= moved;
        litres[to] += moved;
        moved == most
    }

    /// The litres that cross to the right of a tank on the way from one state to another.
    pub(super) fn crossing(tank: usize, before: &Litres, after: &Litres) -> i32 {
        (0..=tank).map(|it| i32::from(before[it]) - i32::from(after[it])).sum()
    }

    /// Water only runs downhill, so its energy falls, its highest surface never rises, and its
    /// lowest never sinks.
    pub(super) fn could_reach_marks(&self, litres: &Litres) -> bool {
        let extremes = |litres: &Litres| {
            let levels = self.tanks.iter().zip(litres).map(|(tank, &litres)| tank.level(litres));
            levels.fold((u16::MAX, 0), |(low, high), level| (low.min(level), high.max(level)))
        };
        let ((low, high), (lowest_mark, highest_mark)) = (extremes(litres), extremes(&self.marks));
        low <= lowest_mark && high >= highest_mark && self.energy(litres) > self.energy(&self.marks)
    }

    /// Twice the potential energy, in sixths.
    fn energy(&self, litres: &Litres) -> u32 {
        let of_tank = |(tank, &litres): (&Tank, &u8)| {
            u32::from(litres) * u32::from(tank.level(0) + tank.level(litres))
        };
        self.tanks.iter().zip(litres).map(of_tank).sum()
    }
}
