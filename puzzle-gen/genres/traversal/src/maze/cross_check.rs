//! Types every direction in every state.

use puzzlewright_kit::conformance::{CrossCheck, brute_force, least_image};

use super::Maze;

impl CrossCheck for Maze {
    fn recount(&self) -> Option<u8> {
        brute_force::shortest_plays(
            self,
            false,
            &["up", "down", "left", "right"].map(|way| vec![way.into()]),
        )
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { ways_out: vec![0b1111; self.ways_out.len()], ..self.clone() }]
    }

    fn essence(&self) -> String {
        least_image(&self.ways_out, self.side.into(), |squares| {
            squares.iter().map(|ways| ways.count_ones().to_string()).collect()
        })
    }
}
