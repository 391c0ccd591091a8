//! What a game plays or animates after a move.

use serde::Serialize;

use super::Point;
use crate::Phrase;

/// Something for a game to play or animate after a move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "effect", rename_all = "kebab-case")]
pub enum Effect {
    /// A sound.
    Sound {
        /// Which one.
        name: &'static str,
        /// Words for players who cannot hear it.
        caption: Phrase,
    },
    /// An element's centre travels along a path. If the path ends anywhere but where the element
    /// now lies, as a shot's does, it is played out on the scene from before the move.
    Motion {
        /// The element.
        element: String,
        /// Where it passes, in order.
        path: Vec<Point>,
    },
    /// An element turns about its centre.
    Turn {
        /// The element.
        element: String,
        /// How far clockwise.
        degrees: i32,
    },
    /// An element swings about a pivot, with all that it owns, while the beats are counted. The
    /// swings of one move keep the same time.
    Swing {
        /// The element.
        element: String,
        /// The point that it hangs from.
        pivot: Point,
        /// How far clockwise it is from where it is drawn, at even steps from beat 0 to the last.
        degrees: Vec<i32>,
        /// The last beat.
        beats: u32,
    },
    /// An element shudders and gives way, as a beam does under too great a load.
    Snap {
        /// The element.
        element: String,
    },
    /// A plain note that says where something is. See [`Scene::cues`](super::Scene::cues).
    Cue {
        /// Higher for things nearer the top.
        pitch_hz: f64,
        /// From -1 on the left to 1 on the right.
        pan: f64,
        /// When it begins.
        at_ms: u32,
        /// How long it lasts.
        length_ms: u32,
        /// What it stands for.
        caption: Phrase,
    },
}

impl Effect {
    /// Its caption, if it is something to hear.
    pub const fn caption_mut(&mut self) -> Option<&mut Phrase> {
        match self {
            Self::Sound { caption, .. } | Self::Cue { caption, .. } => Some(caption),
            Self::Motion { .. } | Self::Turn { .. } | Self::Swing { .. } | Self::Snap { .. } => {
                None
            }
        }
    }
}
