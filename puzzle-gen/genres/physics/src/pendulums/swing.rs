//! A pendulum's small swings, in units where its period is 4√length beats.

use puzzlewright_solver::sweep;

use super::{Gate, Gates, Pendulums};

/// The positions of the length dial and the release dial.
pub type Dials = [u8; 2];

pub const POSITIONS: Dials = [6, 8];
/// How near to a gate a bob must be, as a share of its reach.
const GATE_WIDTH: f64 = 0.01;

/// The beats from one side to the middle.
pub const fn quarter([length, _]: Dials) -> u8 {
    length + 2
}

pub const fn length(dials: Dials) -> u8 {
    quarter(dials) * quarter(dials)
}

/// Where the bob is on `beat`, from −1 on the left, where it is held until its release, to 1.
pub fn displacement(dials: Dials, beat: u8) -> f64 {
    let period = 4.0 * libm::sqrt(length(dials).into());
    -libm::cos(std::f64::consts::TAU * f64::from(beat.saturating_sub(dials[1])) / period)
}

impl Gate {
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    pub(super) fn displacement(self) -> f64 {
        f64::from(self as u8) - 1.0
    }

    /// The gate that the swinging bob is in on `beat`, if any.
    pub(super) fn holding(dials: Dials, beat: u8) -> Option<Self> {
        let bob = (beat > dials[1]).then(|| displacement(dials, beat))?;
        Self::ALL.into_iter().find(|gate| (gate.displacement() - bob).abs() < GATE_WIDTH)
    }
}

impl Pendulums {
    /// Each gate of a pendulum, with the beat of its bell.
    pub(super) fn schedule(&self, gates: Gates) -> impl Iterator<Item = (u8, Gate)> + Clone {
        self.bells.iter().zip(gates).filter_map(|(&beat, gate)| Some((beat, gate?)))
    }

    /// The first beat on which a pendulum misses a gate.
    pub(super) fn miss(&self, gates: Gates, dials: Dials) -> Option<u8> {
        self.schedule(gates)
            .find(|&(beat, gate)| Gate::holding(dials, beat) != Some(gate))
            .map(|(beat, _)| beat)
    }

    pub(super) fn positions(&self) -> Dials {
        [POSITIONS[0], if self.has_timers { POSITIONS[1] } else { 1 }]
    }

    /// Every setting that takes one pendulum through its gates.
    pub(super) fn fits(&self, gates: Gates) -> Vec<Dials> {
        sweep::settings(self.positions())
            .filter(|&dials| self.miss(gates, dials).is_none())
            .collect()
    }
}

pub fn cord_used(settings: &[Dials]) -> u16 {
    settings.iter().map(|&dials| u16::from(length(dials))).sum()
}
