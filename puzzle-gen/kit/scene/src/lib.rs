//! What a player sees and reads: scenes, the phrases in them, and their renderers. It never knows a
//! template or a rule of play.

mod phrase;
pub mod render;
pub mod scene;

pub use phrase::{Argument, ListPatterns, Patterns, Phrase, Piece, capitalised};

/// What scenes and renderers themselves say to players.
pub const PHRASES: Patterns = puzzlewright_macros::phrases!();
