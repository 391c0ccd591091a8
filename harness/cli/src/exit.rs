//! How a command ended.

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
}
