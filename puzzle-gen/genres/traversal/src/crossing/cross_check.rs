//! Boards and rows every crew through the rules of play.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, brute_force};
use puzzlewright_solver::ones;
use tinyvec::ArrayVec;

use super::cast::FIRST_ANIMAL;
use super::rules::{Action, Banks};
use super::timetable::Timetable;
use super::{Crossing, Group, Traveller};

impl CrossCheck for Crossing {
    fn recount(&self) -> Option<u8> {
        let crews = (1..=self.everyone()).filter(|crew| crew.count_ones() <= self.seats.into());
        let trip = |crew| {
            ones(crew)
                .map(|it| Action::Board(self.role(it)))
                .chain([Action::Row])
                .map(|it| it.to_string())
                .collect()
        };
        let trips: Vec<Vec<String>> = (self.party.len() < 6).then(|| crews.map(trip).collect())?;
        brute_force::shortest_plays(self, true, &trips)
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { lantern: None, ..self.clone() }]
    }

    fn essence(&self) -> String {
        let describe = |group: Group| {
            ones(group)
                .map(|it| (self.party[it].minutes, self.party[it].role < FIRST_ANIMAL))
                .collect::<BTreeSet<_>>()
        };
        format!(
            "{:?}",
            self.feuds
                .iter()
                .copied()
                .chain([self.everyone()])
                .map(describe)
                .collect::<BTreeSet<_>>()
        )
    }
}

#[test]
fn the_classic_four_cross_in_seventeen_minutes() {
    let party =
        (0..).zip([1, 2, 5, 10]).map(|(role, minutes)| Traveller { role, minutes }).collect();
    let crossing = Crossing { party, seats: 2, feuds: ArrayVec::new(), lantern: None };
    assert_eq!(Timetable::of(&crossing).minutes_needed(Banks::default()), Some(17));
}
