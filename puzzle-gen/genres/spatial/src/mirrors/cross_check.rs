//! Tries every piece on every mount, lit or not.

use super::*;

impl CrossCheck for Mirrors {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    fn loosened(&self) -> Vec<Self> {
        let cells =
            self.cells.iter().map(|&cell| if cell == Cell::Crystal { Cell::Floor } else { cell });
        vec![Mirrors { cells: cells.collect(), ..self.clone() }]
    }

    fn essence(&self) -> String {
        let kinds: Vec<_> = self.cells.iter().map(std::mem::discriminant).collect();
        least_image(&kinds, self.side.into(), |kinds| format!("{kinds:?}"))
    }
}
