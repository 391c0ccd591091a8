#![doc = include_str!("../README.md")]

mod budget;
mod delivery;
mod ladder;
mod rung;

pub use budget::{BudgetSpent, Budgets};
pub use delivery::{CannotPay, Companion, Delivery, Prompt, Prompter};
pub use ladder::{Hint, Ladder, Wording};
pub use puzzlewright_solver::{Advice, AdviceKind};
pub use rung::Rung;
