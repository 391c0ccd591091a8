//! Tries every gear on every seat.

use super::*;

impl CrossCheck for Form<Gears> {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    /// An idler between two equal gears can have any size that they leave room for.
    fn loosened(&self) -> Vec<Self> {
        let (gap, belt) = (Drive::Mesh(9), Drive::Belt { turns: 1, per: 1, clockwise: true });
        let parts = [Drive::Crank, gap, gap, belt].map(|drive| Part { drive, fixed: None });
        vec![Self(Gears {
            parts: parts.into_iter().collect(),
            tray: self.tray.map(|count| 2 * count),
        })]
    }

    fn essence(&self) -> String {
        sorted(self.trains().map(|train| &self.parts[train]))
    }
}
