//! Swings every setting of each pendulum, and then shares out the cord.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Verdict, eliminate, sweep};

use super::swing::{Dials, cord_used, length};
use super::{MAX_PENDULUMS, PERIOD, Pendulums, SHARING, TIMING};

const FUEL_PER_SWING: u64 = 4;
/// Effort for each dial, each gate, and each pendulum that its gates alone do not settle.
const DIAL_EFFORT: f64 = 1.0;
const GATE_EFFORT: f64 = 0.5;
const CORD_EFFORT: f64 = 3.0;

impl Model for Pendulums {
    type Answer = Vec<Dials>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Dials>> {
        let mut fits = [const { Vec::new() }; MAX_PENDULUMS];
        let mut counts = [1; MAX_PENDULUMS];
        for (pendulum, &gates) in self.gates.iter().enumerate() {
            fits[pendulum] = self.fits(gates);
            counts[pendulum] = fits[pendulum].len() as u8;
        }
        let chosen = |picks: [u8; MAX_PENDULUMS]| {
            fits.iter()
                .zip(picks)
                .filter_map(|(fits, pick)| fits.get(pick as usize).copied())
                .collect::<Vec<_>>()
        };
        let uses_the_cord =
            |settings: &Vec<Dials>| self.cord.is_none_or(|cord| cord == cord_used(settings));
        if fuel.burn(FUEL_PER_SWING * self.settings_each() * self.gates.len() as u64).is_err() {
            return Verdict::Unknown;
        }
        eliminate::verdict(sweep::settings(counts).map(chosen), uses_the_cord, Clone::clone, fuel)
    }

    fn grade(&self, answer: &Vec<Dials>, _: &mut Fuel) -> Option<Grade> {
        let tied = self.gates.iter().filter(|&&gates| self.fits(gates).len() > 1).count();
        let gates: usize = self.gates.iter().map(|&gates| self.schedule(gates).count()).sum();
        let dials = self.gates.len() * (1 + usize::from(self.has_timers));
        let score =
            DIAL_EFFORT * dials as f64 + GATE_EFFORT * gates as f64 + CORD_EFFORT * tied as f64;
        let steps = answer.iter().filter(|&&dials| dials != [0, 0]).count().max(1);
        let technique = match (tied, self.has_timers) {
            (0, false) => PERIOD,
            (0, true) => TIMING,
            _ => SHARING,
        };
        Some(Grade {
            technique,
            ..Grade::new(steps as u32, score)
                .one_in(libm::pow(self.settings_each() as f64, answer.len() as f64))
        })
    }

    fn write(&self, answer: &Vec<Dials>) -> String {
        written(
            answer.iter().map(|&dials| format!("length {} release {}", length(dials), dials[1])),
        )
    }
}

impl Pendulums {
    fn settings_each(&self) -> u64 {
        self.positions().map(u64::from).iter().product()
    }
}
