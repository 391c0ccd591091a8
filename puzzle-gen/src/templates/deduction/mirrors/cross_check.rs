//! Tries every piece on every mount, lit or not.

use super::*;

impl CrossCheck for Form<Mirrors> {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    fn loosened(&self) -> Vec<Self> {
        let cells =
            self.cells.iter().map(|&cell| if cell == Cell::Crystal { Cell::Floor } else { cell });
        vec![Self(Mirrors { cells: cells.collect(), ..self.0.clone() })]
    }

    fn essence(&self) -> String {
        let kinds: Vec<_> = self.cells.iter().map(std::mem::discriminant).collect();
        least_image(&kinds, self.side.into(), |kinds| format!("{kinds:?}"))
    }
}
