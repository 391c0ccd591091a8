//! Water finding its level, a whole litre at a time.

use puzzlewright_solver::search::{self, Problem};
use tinyvec::ArrayVec;

use super::rules::Open;
use super::{Fitting, Fluids, Litres, MAX_PIPES, MAX_WIDTH, Pipe, Tank};

/// Heights are counted in sixths, so that a litre is a whole number of them in any tank.
pub const SIXTHS: u16 = 6;

impl Tank {
    /// The height of the surface, in sixths.
    pub const fn level(self, litres: u8) -> u16 {
        SIXTHS * self.floor as u16 + self.rise() * litres as u16
    }

    /// How far one litre lifts the surface. This is too hot a path to divide by the width.
    const fn rise(self) -> u16 {
        match self.width {
            1 => SIXTHS,
            2 => SIXTHS / 2,
            _ => SIXTHS / MAX_WIDTH as u16,
        }
    }
}

impl Fluids {
    /// Where the water settles while `valve` is open.
    pub(super) fn settle(&self, litres: Litres, valve: Option<Pipe>) -> Litres {
        self.drain(litres, &self.overflows(), valve)
    }

    pub(super) fn drain(
        &self,
        mut litres: Litres,
        overflows: &[Pipe],
        valve: Option<Pipe>,
    ) -> Litres {
        // Every litre that moves ends lower than it began, so this ends.
        while overflows.iter().any(|&pipe| self.pass_litre(&mut litres, pipe))
            || valve.is_some_and(|valve| self.pass_litre(&mut litres, valve))
        {}
        litres
    }

    pub(super) fn overflows(&self) -> ArrayVec<[Pipe; MAX_PIPES]> {
        self.pipes.iter().copied().filter(|pipe| pipe.fitting == Fitting::Overflow).collect()
    }

    /// Moves one litre if its tank would then still be no lower than the pipe or the other tank.
    #[inline(always)]
    fn pass_litre(&self, litres: &mut Litres, pipe: Pipe) -> bool {
        let end = |tank: u8| {
            let (at, tank) = (usize::from(tank), self.tanks[usize::from(tank)]);
            (at, tank.level(litres[at]), tank.rise())
        };
        let ((from, upper, fall), (to, lower, rise)) = match (end(pipe.from), end(pipe.to)) {
            (from, to) if pipe.fitting == Fitting::Valve && from.1 < to.1 => (to, from),
            forward => forward,
        };
        let sill = (SIXTHS * u16::from(pipe.height)).max(lower + rise);
        let runs = litres[from] > 0 && upper >= sill + fall;
        if runs {
            litres[from] -= 1;
            litres[to] += 1;
        }
        runs
    }

    /// The pipes that the player can open, numbered from 0.
    pub(super) fn valves(&self) -> impl Iterator<Item = (u8, Pipe)> {
        (0..).zip(self.pipes.iter().copied().filter(|pipe| pipe.fitting != Fitting::Overflow))
    }

    /// Whether the marks could still be reached. Water only runs downhill, so its energy falls, its
    /// highest surface never rises, and its lowest never sinks.
    fn has_head_left(&self, litres: &Litres) -> bool {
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

impl Problem for Fluids {
    type State = Litres;
    type Move = Open;

    fn is_goal(&self, litres: &Litres) -> bool {
        *litres == self.marks
    }

    fn expand(&self, litres: &Litres, mut visit: impl FnMut(Open, Litres)) {
        let overflows = self.overflows();
        for (number, valve) in self.valves() {
            let settled = self.drain(*litres, &overflows, Some(valve));
            if settled != *litres {
                visit(Open(number), settled);
            }
        }
    }

    /// Each gap that water must cross takes a valve, unless an overflow spans it.
    fn estimate(&self, litres: &Litres) -> Option<u32> {
        let (mut surplus, mut gaps) = (0, 0_u8);
        for (tank, (&held, mark)) in litres.iter().zip(self.marks).enumerate() {
            surplus += i32::from(held) - i32::from(mark);
            gaps |= u8::from(surplus != 0) << tank;
        }
        let overflows = self.pipes.iter().filter(|pipe| pipe.fitting == Fitting::Overflow);
        let valved = overflows.fold(gaps, |gaps, pipe| gaps & !(1 << pipe.from.min(pipe.to)));
        (gaps == 0 || self.has_head_left(litres)).then_some(valved.count_ones())
    }

    fn is_same_plan(&self, one: &[Open], other: &[Open]) -> bool {
        search::is_reordering(one, other)
    }
}
