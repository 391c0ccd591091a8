//! Counts legs in whole numbers, where the proof follows a cosine.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::swing::length;
use super::{Gate, Pendulums};

impl CrossCheck for Pendulums {
    fn recount(&self) -> Recount {
        let mut totals = vec![0];
        for gates in self.gates {
            let settings = (2..8_u8).flat_map(|leg| {
                (0..if self.has_timers { 8 } else { 1 }).map(move |release| (leg, release))
            });
            let keeps_time = |&(leg, release): &(u8, u8)| {
                let round = [Gate::Left, Gate::Middle, Gate::Right, Gate::Middle];
                self.bells.iter().zip(gates).all(|(&beat, gate)| {
                    let Some(gate) = gate else { return true };
                    beat > release
                        && (beat - release) % leg == 0
                        && round[usize::from((beat - release) / leg % 4)] == gate
                })
            };
            let lengths = settings.filter(keeps_time).map(|(leg, _)| u16::from(leg * leg));
            totals =
                lengths.flat_map(|length| totals.iter().map(move |total| total + length)).collect();
        }
        Recount::of(
            totals.iter().filter(|&&total| self.cord.is_none_or(|cord| cord == total)).count(),
        )
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { cord: None, ..self.clone() }]
    }

    fn essence(&self) -> String {
        format!(
            "{:?} {:?}",
            self.bells,
            self.gates.iter().map(|gates| format!("{gates:?}")).collect::<BTreeSet<_>>()
        )
    }
}

#[test]
fn four_times_the_length_has_twice_the_period() {
    let period = |dials| (1..100).find(|&beat| Gate::holding(dials, beat) == Some(Gate::Left));
    let (short, long) = ([1, 0], [4, 0]);
    assert_eq!((length(short), length(long)), (9, 36));
    assert_eq!((period(short), period(long)), (Some(12), Some(24)));
}
