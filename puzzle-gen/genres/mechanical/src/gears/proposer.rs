//! Builds working trains, writes down what their drums do, and takes the gears off again.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::scene::Point;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::train::{Drive, Part, SCALE};
use super::{
    BARE, COMPOUND, CROSSED, FITTED, Gears, SEATS, SIDE_PEGS, SIZES, SPARES, STRAIGHT, TRAINS,
};

/// A machine that works.
#[derive(Default)]
struct Draft {
    parts: ArrayVec<[Part; 21]>,
    values: Vec<u8>,
    /// Gears that would fit a side peg, and jam there.
    lures: Vec<u8>,
}

impl Proposer for Gears {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (mut draft, seats) = (Draft::default(), params.count(&SEATS));
        for train in 0..params.count(&TRAINS) {
            let is_compound = train < params.count(&COMPOUND) && seats >= 4;
            let shaft = is_compound.then(|| 2 + rng.below(seats - 3));
            let meshes = (1..seats).filter(|&seat| shaft != Some(seat));
            let aside = rng.pick(meshes).filter(|_| train < params.count(&SIDE_PEGS));
            draft.add_train(seats, shaft, aside, rng)?;
        }
        let Draft { mut parts, values, lures } = draft;
        let fittable = rng.shuffled((0..parts.len()).filter(|&part| !parts[part].is_aside()));
        for part in fittable.into_iter().take(params.count(&FITTED)) {
            parts[part].fixed = Some(values[part]);
        }
        let loose = parts
            .iter()
            .zip(values)
            .filter(|(part, size)| part.fixed.is_none() && SIZES.contains(size));
        let spares =
            rng.shuffled(SIZES).into_iter().take(params.count(&SPARES).saturating_sub(lures.len()));
        let tray = stock_of(loose.map(|(_, size)| size).chain(lures).chain(spares));
        Some(Gears { parts, tray })
    }
}

impl Draft {
    fn add(&mut self, drive: Drive, value: u8) {
        self.parts.push(Part { drive, fixed: None });
        self.values.push(value);
    }

    /// `shaft` is the seat that shares the peg before it, and `aside` the one after a side peg.
    fn add_train(
        &mut self,
        seats: usize,
        shaft: Option<usize>,
        aside: Option<usize>,
        rng: &mut Rng,
    ) -> Option<()> {
        let start = self.parts.len();
        self.add(Drive::Crank, rng.pick(SIZES)?);
        for seat in 1..seats {
            // Two gears of one size on a peg would be one gear.
            let before = *self.values.last()?;
            let size = rng.pick(SIZES.filter(|&size| shaft != Some(seat) || size != before))?;
            let slack = if aside == Some(seat) { self.add_side_peg(before, size, rng)? } else { 0 };
            self.add(
                if shaft == Some(seat) { Drive::Shaft } else { Drive::Mesh(before + size + slack) },
                size,
            );
        }
        let clockwise = rng.chance(50);
        self.add(Drive::Belt { turns: 1, per: 1, clockwise }, STRAIGHT);

        // The drum is asked for whatever speed it has now, and the belt is twisted to suit.
        let (gears, train) = (Gears { parts: self.parts, tray: [0; 8] }, start..self.parts.len());
        let (turns, per) = gears.ratio(&train, &self.values);
        let common = (1..=per).rfind(|divisor| turns % divisor == 0 && per % divisor == 0)?;
        self.parts.last_mut()?.drive =
            Drive::Belt { turns: (turns / common) as u16, per: (per / common) as u16, clockwise };
        if !gears.has_direction(&train, &self.values) {
            *self.values.last_mut()? = CROSSED;
        }
        self.is_clear(&gears.pegs(&train)).then_some(())
    }

    /// Adds a peg beside gears of these sizes, and says how far apart to set their teeth.
    fn add_side_peg(&mut self, before: u8, after: u8, rng: &mut Rng) -> Option<u8> {
        let (size, slack) = (rng.pick(2..=5)?, rng.pick([0, 0, 1, 2])?);
        self.lures.extend((slack == 0).then_some(size));
        self.add(Drive::Aside([before + size, size + after]), if slack == 0 { BARE } else { size });
        Some(slack)
    }

    /// Whether each gear on a side peg keeps clear of all but the pegs next to it.
    fn is_clear(&self, pegs: &[(usize, Point)]) -> bool {
        let mut asides = (0..pegs.len()).filter(|&at| self.parts[pegs[at].0].is_aside());
        asides.all(|at| {
            let ((aside, centre), near) = (pegs[at], &pegs[at - 1..=at + 1]);
            let mut far = pegs.iter().filter(|(_, peg)| near.iter().all(|(_, other)| other != peg));
            far.all(|&(part, peg)| {
                !centre
                    .is_within(SCALE * i32::from(self.values[aside] + self.values[part] + 1), peg)
            })
        })
    }
}
