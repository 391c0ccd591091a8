//! Tries every nature for every speaker.

use super::*;

impl CrossCheck for Liars {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    fn loosened(&self) -> Vec<Self> {
        let statements = self.statements.iter().copied().skip(2).collect();
        vec![Liars { statements, ..self.clone() }]
    }

    /// What each speaker claims and has claimed of them, whatever the names.
    fn essence(&self) -> String {
        let parts = |person| {
            let part = |it: &Statement| {
                Some(format!("{:?}{}", it.claim, it.people().position(|who| who == person)?.min(1)))
            };
            sorted(self.statements.iter().filter_map(part))
        };
        sorted((0..self.slots()).map(parts))
    }
}
