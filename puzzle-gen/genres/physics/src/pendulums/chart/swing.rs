//! A pendulum's small swings, in units where its period is 4√length beats.

use super::{Chart, Gate, Ring};

/// The positions of the length dial and the timer.
pub type Dials = [u8; 2];

pub const LENGTHS: u8 = 6;
const TIMER_BEATS: u8 = 8;

/// One bob's motion. It is held on the left until it starts.
#[derive(Clone, Copy)]
pub struct Swing {
    /// The beats from one side to the middle.
    pub quarter: u8,
    pub start: u8,
}

pub const fn quarter(dial: u8) -> u8 {
    dial + 2
}

pub const fn length(dial: u8) -> u8 {
    quarter(dial) * quarter(dial)
}

pub fn cord_used(settings: &[Dials]) -> u16 {
    settings.iter().map(|dials| u16::from(length(dials[0]))).sum()
}

impl Swing {
    pub const fn of([dial, start]: Dials) -> Self {
        Self { quarter: quarter(dial), start }
    }

    /// Where the bob is at a time in beats, from −1 on the left to 1 on the right.
    pub fn displacement(self, time: f64) -> f64 {
        let quarters = (time - f64::from(self.start)).max(0.0) / f64::from(self.quarter);
        -libm::cos(std::f64::consts::FRAC_PI_2 * quarters)
    }

    /// The ring that it would pass on this beat, if it is swinging and just at a side or the middle.
    fn ring_at(self, beat: u8) -> Option<Ring> {
        let swung = beat.checked_sub(self.start).filter(|it| *it > 0 && it % self.quarter == 0)?;
        let round = [Gate::Left, Gate::Middle, Gate::Right, Gate::Middle];
        Some(Ring { beat, gate: round[usize::from(swung / self.quarter % 4)] })
    }

    pub(super) fn passes(self, ring: Ring) -> bool {
        self.ring_at(ring.beat) == Some(ring)
    }
}

impl Chart {
    pub(in super::super) fn positions(&self) -> Dials {
        [LENGTHS, if self.has_timers { TIMER_BEATS } else { 1 }]
    }

    pub(super) fn rings(&self, bob: usize) -> impl Iterator<Item = Ring> {
        let gates = self.bells.into_iter().zip(self.gates[bob]);
        gates.filter_map(|(beat, gate)| Some(Ring { beat, gate: gate? }))
    }

    /// The first ring that a bob misses.
    pub(super) fn miss(&self, bob: usize, dials: Dials) -> Option<Ring> {
        self.rings(bob).find(|&ring| !Swing::of(dials).passes(ring))
    }

    pub(super) fn last_beat(&self) -> u8 {
        self.bells.into_iter().fold(1, u8::max)
    }
}
