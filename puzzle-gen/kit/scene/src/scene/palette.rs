//! The colours of each tone.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Tone;
use super::vision::Vision;

/// The least contrast between words and what lies behind them, as WCAG measures it.
const LEAST_CONTRAST: f64 = 4.5;

/// A colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub u32);

/// A texture that tells a tone apart without its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for its look")]
pub enum Pattern {
    Waves,
    Bars,
    Dots,
    Stripes,
    Crosses,
}

/// How one [`Tone`] is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Swatch {
    /// Inside a shape.
    pub fill: Colour,
    /// Its outline, or a line.
    pub edge: Colour,
    /// Anything written on the fill.
    pub ink: Colour,
    /// What lies over the fill, in a colour-blind variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
}

/// All the colours of a scene.
///
/// ```
/// use puzzlewright_gen::scene::{Palette, Tone};
///
/// let palette = Palette::default().for_colour_blindness();
/// assert!(palette.swatch(Tone::Red).pattern.is_some() && palette.check().is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Palette {
    /// Behind everything.
    pub page: Colour,
    /// Behind a themed title, which is written in the page's colour.
    pub banner: Colour,
    /// Each tone's colours.
    pub tones: BTreeMap<Tone, Swatch>,
}

const PLAIN: [(Tone, [u32; 3]); 11] = [
    (Tone::Paper, [0xffffff, 0xb9b4a8, 0x23272f]),
    (Tone::Muted, [0xece8dd, 0xb9b4a8, 0x67635a]),
    (Tone::Ink, [0x343a46, 0x23272f, 0xffffff]),
    (Tone::Wood, [0xecd2a5, 0x9c6f35, 0x4a3212]),
    (Tone::Metal, [0xd3d9e0, 0x6b7787, 0x23272f]),
    (Tone::Sky, [0xe4f1fa, 0xa5c6de, 0x1d4a6b]),
    (Tone::Blue, [0xa9cdf0, 0x1f66b0, 0x123f6e]),
    (Tone::Green, [0xb9e0c2, 0x2c7d4c, 0x174529]),
    (Tone::Gold, [0xfbdc7d, 0xb07d0a, 0x553b00]),
    (Tone::Red, [0xf7c0b5, 0xc23d26, 0x7a1f10]),
    (Tone::Violet, [0xd9c8ee, 0x7349ab, 0x402369]),
];

/// The tones that carry meaning, in colours that stay apart under every [`Vision`].
const SIGNALS: [(Tone, [u32; 3], Pattern); 5] = [
    (Tone::Blue, [0x9ebae9, 0x308ce4, 0x0b2545], Pattern::Waves),
    (Tone::Green, [0x7af6d6, 0x186c74, 0x062e30], Pattern::Bars),
    (Tone::Gold, [0xf8d051, 0xd99b00, 0x3d2a00], Pattern::Dots),
    (Tone::Red, [0xf97a84, 0xbc1c00, 0x2b0500], Pattern::Stripes),
    (Tone::Violet, [0x9f7ad4, 0x561594, 0x12002b], Pattern::Crosses),
];

impl From<[Colour; 3]> for Swatch {
    fn from([fill, edge, ink]: [Colour; 3]) -> Self {
        Self { fill, edge, ink, pattern: None }
    }
}

impl Default for Palette {
    fn default() -> Self {
        let tones = PLAIN.map(|(tone, colours)| (tone, colours.map(Colour).into())).into();
        Self { page: Colour(0xfaf7f0), banner: Colour(0x343a46), tones }
    }
}

impl Palette {
    /// How `tone` is painted.
    pub fn swatch(&self, tone: Tone) -> Swatch {
        self.tones.get(&tone).copied().unwrap_or_else(|| PLAIN[tone as usize].1.map(Colour).into())
    }

    /// Gives each tone that carries meaning a safe colour and a pattern of its own.
    pub fn for_colour_blindness(mut self) -> Self {
        self.tones.extend(SIGNALS.map(|(tone, colours, pattern)| {
            (tone, Swatch { pattern: Some(pattern), ..colours.map(Colour).into() })
        }));
        self
    }

    /// Says what could not be read, with full colour vision or with one kind of cone missing.
    pub fn check(&self) -> Result<(), String> {
        let on_fills = self.tones.iter().map(|(tone, it)| (format!("{tone:?}"), it.ink, it.fill));
        let on_page = [Tone::Paper, Tone::Muted]
            .map(|tone| (format!("{tone:?} on the page"), self.swatch(tone).ink, self.page));
        let on_banner = ("the page on the banner".into(), self.page, self.banner);
        for (what, ink, behind) in on_fills.chain(on_page).chain([on_banner]) {
            let is_faint = |vision: &Vision| vision.contrast(ink, behind) < LEAST_CONTRAST;
            if let Some(vision) = Vision::ALL.into_iter().find(is_faint) {
                let contrast = vision.contrast(ink, behind);
                return Err(format!(
                    "{what}: {ink} on {behind} has a contrast of {contrast:.1} under {vision:?} \
                     vision, and needs {LEAST_CONTRAST}"
                )
                .to_lowercase());
            }
        }
        Ok(())
    }
}

impl Colour {
    /// Its red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0 & 0xff_ffff)
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
        let digits = text.trim().strip_prefix('#').filter(is_hex);
        let colour = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        colour.map(Self).ok_or_else(|| format!("a colour is written `#rrggbb`, not {text:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::vision::weighed;

    /// The least distance in Oklab between two of the tones that carry meaning.
    fn least_difference(palette: &Palette, part: fn(Swatch) -> Colour) -> f64 {
        let mut least = f64::MAX;
        for vision in Vision::ALL {
            let seen = SIGNALS.map(|(tone, ..)| {
                let cones = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]]
                    .map(|row| libm::cbrt(weighed(row, vision.sees(part(palette.swatch(tone))))));
                [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]]
                    .map(|row| weighed(row, cones))
            });
            for (at, one) in seen.iter().enumerate() {
                for other in &seen[..at] {
                    let apart = [0, 1, 2].map(|axis| one[axis] - other[axis]);
                    least = least.min(weighed(apart, apart).sqrt());
                }
            }
        }
        least
    }

    #[test]
    fn the_colour_blind_variant_keeps_its_colours_apart_where_the_plain_palette_does_not() {
        let safe = Palette::default().for_colour_blindness();
        assert!(least_difference(&safe, |it| it.fill) > 0.13);
        assert!(least_difference(&safe, |it| it.edge) > 0.13);
        assert!(least_difference(&Palette::default(), |it| it.fill) < 0.02);
        assert_eq!((safe.check(), Palette::default().check()), (Ok(()), Ok(())));
    }
}
