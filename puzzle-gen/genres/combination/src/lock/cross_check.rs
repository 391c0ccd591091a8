//! Tries every combination.

use super::*;

impl CrossCheck for Lock {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    fn loosened(&self) -> Vec<Self> {
        let fragments = self.fragments.iter().copied().skip(1).collect();
        vec![Lock { fragments, hidden: 0, ..self.clone() }]
    }

    fn essence(&self) -> String {
        sorted(self.fragments.iter().map(|it| (it.telling, it.number)))
    }
}
