#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
pub use puzzlewright_cli as cli;
pub use puzzlewright_engine::*;

/// The Rust of the README and the guides, which runs with the other examples in the docs.
#[cfg(doctest)]
mod guides {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/guides/own-art.md")]
    struct OwnArt;
    #[doc = include_str!("../../docs/guides/own-saves.md")]
    struct OwnSaves;
    #[doc = include_str!("../../docs/guides/own-template.md")]
    struct OwnTemplate;
}
