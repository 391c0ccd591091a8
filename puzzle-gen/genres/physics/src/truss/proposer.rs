//! Lays one loop of ropes, and changes the other bays one at a time until it is hard enough to find.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::Tutor;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_solver::Fuel;

use super::reasoning::{Deduction, Reasoner};
use super::{LOOKAHEAD, Lattice, SIZE, Slant, Truss};

/// How often each spare bay is changed.
const ROUNDS: usize = 8;
const FUEL_PER_CHANGE: u64 = 40;
const WINDOW_PERCENT: i32 = 15;

impl Proposer for Truss {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut lattice = Lattice::looped(params.get(&SIZE) as u8, rng);
        let spare: Vec<usize> =
            (0..lattice.bays.len()).filter(|&it| lattice.bays[it].is_none()).collect();
        let (ladder, mut best, mut suits) = (&Self::FACTS.ladder, 0.0, false);
        for round in 0..ROUNDS {
            for bay in rng.shuffled(spare.iter().copied()) {
                fuel.burn(FUEL_PER_CHANGE).ok()?;
                let slant = rng.pick(Slant::BOTH).filter(|_| !rng.chance(WINDOW_PERCENT));
                let before = std::mem::replace(&mut lattice.bays[bay], slant);
                if before == slant {
                    continue;
                }
                let graded =
                    lattice.graded(params.count(&LOOKAHEAD), fuel).filter(|&(score, _)| {
                        score >= best && params.tier().is_none_or(|tier| ladder.tier(score) <= tier)
                    });
                let Some((score, technique)) = graded else {
                    lattice.bays[bay] = before;
                    continue;
                };
                best = score;
                suits = params.tier().map_or(round + 1 == ROUNDS, |tier| {
                    ladder.tier(score) == tier
                        && ladder.techniques.is_some_and(|it| it[tier.index()] == technique)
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

    /// The score and the hardest technique, if reasoning finds the answer.
    fn graded(&self, lookahead: usize, fuel: &mut Fuel) -> Option<(f64, &'static str)> {
        let reasoner = Reasoner::new(self);
        // A second answer is found sooner than reasoning gives up.
        reasoner.answers(fuel).ok()?.unique()?;
        let deductions = reasoner.deductions(lookahead)?;
        let level = deductions.iter().map(Deduction::level).max()?;
        Some((deductions.iter().map(Deduction::effort).sum(), Truss::TECHNIQUES[level]))
    }
}
