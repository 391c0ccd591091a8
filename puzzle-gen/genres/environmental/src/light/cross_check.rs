//! States the rules to a SAT solver, from the squares' coordinates.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount, least_image};
use puzzlewright_solver::light::Cell;

use super::Light;

impl CrossCheck for Light {
    fn recount(&self) -> Recount {
        let (cells, width) = (&self.0.cells, usize::from(self.0.width));
        let mut formula = Formula::default();
        let lamps = formula.variables(cells.len());
        let sees = |one: usize, other: usize| {
            let stride = if one / width == other / width { 1 } else { width };
            one.abs_diff(other).is_multiple_of(stride)
                && (one.min(other)..=one.max(other))
                    .step_by(stride)
                    .all(|cell| cells[cell] == Cell::Open)
        };
        for (cell, &kind) in cells.iter().enumerate() {
            let in_sight = || (0..cells.len()).filter(|&other| sees(cell, other));
            match kind {
                Cell::Open => formula.any(in_sight().map(|other| lamps[other])),
                _ => formula.any([!lamps[cell]]),
            }
            in_sight()
                .filter(|&other| other < cell)
                .for_each(|other| formula.any([!lamps[cell], !lamps[other]]));
            if let Cell::Numbered(number) = kind {
                let touches = |other: &usize| {
                    (cell / width).abs_diff(other / width) + (cell % width).abs_diff(other % width)
                        == 1
                };
                let beside: Vec<_> =
                    (0..cells.len()).filter(touches).map(|other| lamps[other]).collect();
                for bits in
                    (0..1_u32 << beside.len()).filter(|bits| bits.count_ones() != u32::from(number))
                {
                    formula.any(
                        beside.iter().enumerate().map(|(at, &lamp)| lamp ^ (bits >> at & 1 == 1)),
                    );
                }
            }
        }
        formula.count(&lamps)
    }

    fn loosened(&self) -> Vec<Self> {
        let mut room = self.0.clone();
        room.cells
            .iter_mut()
            .filter(|cell| matches!(cell, Cell::Numbered(_)))
            .take(3)
            .for_each(|cell| *cell = Cell::Wall);
        vec![Light(room)]
    }

    fn essence(&self) -> String {
        least_image(&self.0.cells, self.0.width.into(), |cells| format!("{cells:?}"))
    }
}

impl DepthCheck for Light {
    const LAZY_WAY: &str = "put a lamp on the first dark square that no full wall touches";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (light, room) = (Self::clone(game.puzzle()), game.puzzle().0.clone());
        let mut lamps = vec![0; room.cells.len()];
        for cell in (0..lamps.len()).filter(|&cell| room.cells[cell] == Cell::Open) {
            let is_full =
                |wall: usize| room.cells[wall] == Cell::Numbered(light.lamps_beside(wall, &lamps));
            let touches = |wall: &usize| room.beside(*wall).any(|it| it == cell);
            if !light.sees_lamp(cell, &lamps) && !(0..lamps.len()).filter(touches).any(is_full) {
                lamps[cell] = 1;
                drop(
                    game.act(super::Action::Lamp(puzzlewright_solver::Square::at(
                        cell, room.width,
                    ))),
                );
            }
        }
    }
}
