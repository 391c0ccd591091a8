//! Lays one loop of ropes, and changes the other bays one at a time until it is hard enough to find.

use puzzlewright_kit::frames::fill_in::Tutor;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_kit::{Rng, Tier};
use puzzlewright_solver::Fuel;

use super::reasoning::{Deduction, Reasoner};
use super::{LOOKAHEAD, Lattice, SIZE, Slant, Truss};

/// How often each spare bay is changed.
const ROUNDS: usize = 14;
const FUEL_PER_CHANGE: u64 = 40;
const WINDOW_PERCENT: i32 = 25;

struct Graded {
    score: f64,
    technique: &'static str,
    /// Whether both slants take thought, so that neither can just be filled in first.
    is_woven: bool,
}

impl Graded {
    const fn merit(&self) -> (bool, f64) {
        (self.is_woven, self.score)
    }
}

impl Proposer for Truss {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut lattice = Lattice::looped(params.get(&SIZE) as u8, rng);
        let spare: Vec<usize> =
            (0..lattice.bays.len()).filter(|&it| lattice.bays[it].is_none()).collect();
        let (ladder, mut best, mut suits) = (&Self::FACTS.ladder, (false, 0.0), false);
        for round in 0..ROUNDS {
            for bay in rng.shuffled(spare.iter().copied()) {
                fuel.burn(FUEL_PER_CHANGE).ok()?;
                let slant = rng.pick(Slant::BOTH).filter(|_| !rng.chance(WINDOW_PERCENT));
                let before = std::mem::replace(&mut lattice.bays[bay], slant);
                if before == slant {
                    continue;
                }
                let ceiling =
                    |it: &Graded| params.tier().is_none_or(|tier| ladder.tier(it.score) <= tier);
                let graded = lattice.graded(bay, params.count(&LOOKAHEAD), fuel).filter(ceiling);
                let Some(graded) = graded.filter(|it| it.merit() >= best) else {
                    lattice.bays[bay] = before;
                    continue;
                };
                best = graded.merit();
                suits = params.tier().map_or(round + 1 == ROUNDS, |tier| {
                    ladder.tier(graded.score) == tier
                        && ladder.techniques.is_some_and(|it| it[tier.index()] == graded.technique)
                        && (graded.is_woven || tier < Tier::MIDDLE)
                });
            }
            if suits {
                return Some(Self::Lattice(lattice));
            }
        }
        None
    }
}

impl Lattice {
    /// A frame with a window wherever its answer has no rope.
    fn looped(size: u8, rng: &mut Rng) -> Self {
        let side = usize::from(size);
        let [rows, columns] = [(); 2].map(|()| rng.shuffled(0..side));
        let mut bays = vec![None; side * side];
        for (nth, row) in rows.into_iter().enumerate() {
            bays[row * side + columns[nth]] = Some(Slant::Rising);
            bays[row * side + columns[(nth + 1) % side]] = Some(Slant::Falling);
        }
        Self { size, bays }
    }

    /// Nothing, unless reasoning still finds the answer now that a spare bay has `changed`.
    fn graded(&self, changed: usize, lookahead: usize, fuel: &mut Fuel) -> Option<Graded> {
        let reasoner = Reasoner::new(self);
        // A second answer is found sooner than reasoning gives up.
        (!reasoner.can_use(changed, fuel).ok()?).then_some(())?;
        let deductions = reasoner.deductions(lookahead)?;
        let level = deductions.iter().map(Deduction::level).max()?;
        let takes_thought =
            |slant| deductions.iter().any(|it| it.need.slant == slant && it.level() > 0);
        Some(Graded {
            score: deductions.iter().map(Deduction::effort).sum(),
            technique: Truss::TECHNIQUES[level],
            is_woven: Slant::BOTH.into_iter().all(takes_thought),
        })
    }
}
