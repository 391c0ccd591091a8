//! The grid as the player sees it.

mod board;
mod markings;
mod outline;
mod squares;

pub use board::{Board, Cage, Count, Edge, Total};
use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{CELL, Gesture, Lattice, Point, Scene};
use puzzlewright_kit::template::View;

use crate::constraints::Constraint;
use crate::definition::Around;
use crate::{Grid, State};

/// The side of a cell that has a number in its corner as well as what it holds.
const ROOMY_CELL: i32 = 60;

/// One moment of a grid, being drawn.
struct Drawing<'a> {
    grid: &'a Grid,
    state: &'a State,
    constraints: Vec<Constraint>,
    lattice: Lattice,
}

impl View for Grid {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        Board::new(self, state)
    }

    fn scene(&self, state: &State) -> Scene {
        let (definition, size) = (self.definition(), self.size());
        let has_corner_numbers = definition.operations().is_some()
            || definition.neighbours().is_some_and(|(_, around)| around == Around::Block);
        let side =
            if has_corner_numbers || definition.marks().is_some() && !definition.is_two_valued() {
                ROOMY_CELL
            } else {
                CELL
            };
        let lattice = Lattice::new(Point::new(20, 20), side, side);
        let drawing = Drawing { grid: self, state, constraints: self.constraints(), lattice };

        // A rule about clues that this puzzle does not show would only be in the way.
        let is_used = |&rule: &u8| drawing.constraints.iter().any(|it| it.rule == rule);
        let rules = (0..definition.rules.len() as u8).filter(is_used).map(|rule| self.rule(rule));
        let mut scene = Scene::new(definition.title(), Phrase::sentences(rules));
        scene.notes.extend(definition.example().filter(|_| size <= definition.sizes[1]));
        scene.gesture = match definition.is_two_valued() {
            true => Gesture::Cycle,
            false => Gesture::Select { pencil: Some("note".into()) },
        };
        drawing.add_squares(&mut scene);
        drawing.add_markings(&mut scene);
        scene.add_rulers(lattice, size, size);
        scene
    }
}
