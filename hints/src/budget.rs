//! How many hints a puzzle allows.

/// The hints allowed for one puzzle at each of ten tiers. `None` is no limit.
///
/// ```
/// use puzzlewright_hints::Budgets;
///
/// assert_eq!(Budgets::default().at(1), None);
/// assert_eq!(Budgets::default().at(10), Some(4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budgets(pub [Option<u32>; 10]);

impl Default for Budgets {
    /// Even the last tier allows one climb of the whole ladder.
    fn default() -> Self {
        Self([
            None,
            None,
            Some(20),
            Some(16),
            Some(12),
            Some(10),
            Some(8),
            Some(6),
            Some(5),
            Some(4),
        ])
    }
}

impl Budgets {
    /// The budget at a tier from 1 to 10.
    pub fn at(&self, tier: u8) -> Option<u32> {
        self.0[usize::from(tier.clamp(1, 10)) - 1]
    }
}

/// A hint was refused, and nothing was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("all {0} hints for this puzzle are used")]
pub struct BudgetSpent(pub u32);
