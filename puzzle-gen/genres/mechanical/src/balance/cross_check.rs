//! Tries every weight on every hook.

use super::*;

impl CrossCheck for Balance {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
    }

    /// With no weight to start from and a full tray, a whole mobile can often be scaled.
    fn loosened(&self) -> Vec<Self> {
        let hooks = self.hooks.iter().map(|_| None).collect();
        vec![Balance { hooks, tray: [0, 3, 3, 3, 3, 3, 3, 3, 3, 3], ..self.clone() }]
    }

    fn essence(&self) -> String {
        let arm = |arm: &Arm| {
            sorted(arm.iter().map(|it| (it.offset.abs(), self.hooks.get(usize::from(it.item)))))
        };
        format!("{}{:?}", sorted(self.arms.iter().map(arm)), self.tray)
    }
}
