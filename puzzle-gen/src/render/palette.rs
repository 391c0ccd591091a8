//! The colours of each tone.

use crate::scene::Tone;

pub const BACKGROUND: &str = "#faf7f0";
pub const HIGHLIGHT: &str = "#f5a800";

pub struct Colours {
    pub fill: &'static str,
    pub edge: &'static str,
    /// For anything written on the fill.
    pub ink: &'static str,
}

pub const fn colours(tone: Tone) -> Colours {
    let (fill, edge, ink) = match tone {
        Tone::Paper => ("#ffffff", "#b9b4a8", "#23272f"),
        Tone::Muted => ("#ece8dd", "#b9b4a8", "#6b675e"),
        Tone::Ink => ("#343a46", "#23272f", "#ffffff"),
        Tone::Wood => ("#ecd2a5", "#9c6f35", "#4a3212"),
        Tone::Metal => ("#d3d9e0", "#6b7787", "#23272f"),
        Tone::Sky => ("#e4f1fa", "#a5c6de", "#1d4a6b"),
        Tone::Blue => ("#a9cdf0", "#1f66b0", "#123f6e"),
        Tone::Green => ("#b9e0c2", "#2c7d4c", "#174529"),
        Tone::Gold => ("#fbdc7d", "#b07d0a", "#553b00"),
        Tone::Red => ("#f7c0b5", "#c23d26", "#7a1f10"),
        Tone::Violet => ("#d9c8ee", "#7349ab", "#402369"),
    };
    Colours { fill, edge, ink }
}
