//! Why a save could not be read or written.

/// A failure that has lost nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no such save.
    #[error("not there")]
    Missing,
    /// The bytes are not what was written, or never were a save.
    #[error("damaged: {0}")]
    Damaged(String),
    /// A later release wrote it. It is left alone.
    #[error("from a newer release: it is version {found}, and this one reads up to {supported}")]
    Newer {
        /// The file's version.
        found: u32,
        /// The latest that this release knows.
        supported: u32,
    },
    /// The value could not be written in a form that can be read back.
    #[error("not storable: {0}")]
    Unstorable(String),
    /// The storage failed.
    #[error("out of reach: {0}")]
    Io(#[from] std::io::Error),
}

impl Error {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}
