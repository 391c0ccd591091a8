//! Themes: the words, colours, set pieces and story that a game's puzzles are dressed in.
//!
//! A theme is a data file. It changes what a puzzle is called and how it looks, and never its
//! rules, its actions or its tier.
//!
//! ```
//! use puzzlewright_gen::theme::Theme;
//! use puzzlewright_gen::{Tier, catalogue};
//!
//! let mut scene = catalogue::find("sokoban")?.generate(Tier::MIN, 1.into())?.play().scene();
//! Theme::built_in("pirate")?.staging("sokoban", None).dress(&mut scene);
//! assert!(scene.goal.to_string().contains("barrel"));
//! # Ok::<(), puzzlewright_gen::Error>(())
//! ```

#[cfg(feature = "themes")]
mod reading;
mod staging;
mod stories;
#[cfg(all(test, feature = "themes"))]
mod tests;
mod vocabulary;

use std::collections::BTreeMap;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::catalogue::Catalogue;
use puzzlewright_kit::scene::{Colour, PROPS, Palette, Prop, Tone};
use puzzlewright_kit::template::Flavour;
use serde::Deserialize;
pub use staging::Staging;
pub(crate) use stories::Story;
use vocabulary::Vocabulary;

use crate::{Consequence, Mishap};

/// One theme. The default one changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    name: String,
    /// The built-in name or the TOML that gives this theme again.
    #[serde(skip)]
    source: String,
    /// The prop that recurs, as a sign and as the key of ciphers.
    motif: Option<String>,
    props: Vec<String>,
    set_pieces: Vec<String>,
    /// The trades of those who set puzzles on a generated map.
    cast: Vec<String>,
    rooms: Vec<String>,
    lair: Option<String>,
    lore: Vec<String>,
    quest: Option<stories::QuestLines>,
    /// The stories besides the one that `lair`, `lore` and `quest` tell.
    stories: Vec<stories::Written>,
    /// Lines that any story can take one of.
    parts: BTreeMap<String, Vec<String>>,
    consequences: BTreeMap<Mishap, Penalty>,
    page: Option<Colour>,
    banner: Option<Colour>,
    tones: BTreeMap<Tone, [Colour; 3]>,
    templates: BTreeMap<String, Dressing>,
    characters: BTreeMap<String, Character>,
    /// The templates that can be built from a thing in a game's room.
    furniture: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Penalty {
    text: String,
    severity: u32,
}

/// What one template becomes.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Dressing {
    title: Option<String>,
    line: Option<String>,
    words: Vocabulary,
    /// By role.
    looks: BTreeMap<String, staging::Look>,
}

/// A trade, whose puzzles are made of its own things.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Character {
    props: Vec<String>,
    templates: BTreeMap<String, Dressing>,
}

impl Theme {
    /// The names of the themes that come with the engine.
    pub const BUILT_IN: [&str; 5] = ["ruins", "tower", "pirate", "lab", "mansion"];

    /// The characters and furniture that every theme has, with no look or story.
    pub fn plain() -> &'static Self {
        #[cfg(feature = "themes")]
        let plain = || Self::built_in("plain").unwrap_or_default();
        #[cfg(not(feature = "themes"))]
        let plain = Self::default;
        static PLAIN: std::sync::OnceLock<Theme> = std::sync::OnceLock::new();
        PLAIN.get_or_init(plain)
    }

    /// The theme that [`source`](Self::source) came from, if what it says of templates fits
    /// `catalogue`.
    pub fn from_source_for(
        source: &str,
        catalogue: &Catalogue,
    ) -> Result<Self, puzzlewright_kit::Error> {
        let theme = Self::from_source(source)?;
        #[cfg(feature = "themes")]
        theme.check_against(catalogue)?;
        #[cfg(not(feature = "themes"))]
        let _ = catalogue;
        Ok(theme)
    }

    /// The theme that [`source`](Self::source) came from: a built-in name, or else TOML.
    pub fn from_source(source: &str) -> Result<Self, puzzlewright_kit::Error> {
        #[cfg(feature = "themes")]
        return if source.contains('=') { Self::from_toml(source) } else { Self::built_in(source) };
        #[cfg(not(feature = "themes"))]
        Err(puzzlewright_kit::Error::unknown("theme", source, []))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All that a save needs to hold of it.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Its colours.
    pub fn palette(&self) -> Palette {
        let mut palette = Palette::default();
        palette.page = self.page.unwrap_or(palette.page);
        palette.banner = self.banner.unwrap_or(palette.banner);
        palette.tones.extend(self.tones.iter().map(|(&tone, &colours)| (tone, colours.into())));
        palette
    }

    /// How it dresses a template, perhaps as set by a character. A character has the flavour of any
    /// trade that is a word of their name.
    pub fn staging<'a>(&'a self, template: &'a str, character: Option<&str>) -> Staging<'a> {
        Staging::new(self, template, character.and_then(|name| self.trade(name)))
    }

    /// What it lends to a puzzle in a room with these props and characters.
    pub fn flavour(&self, props: &[String], character: Option<&str>) -> Flavour {
        let of_trade = character.and_then(|name| self.trade(name)).map(|(_, it)| &it.props);
        let names = props.iter().chain(of_trade.into_iter().flatten()).chain(&self.props);
        let props = names.flat_map(|name| words(name)).filter_map(Prop::position).collect();
        Flavour { props, motif: self.motif.as_deref().and_then(Prop::position), ..Flavour::NONE }
    }

    /// Every phrase of its own, for translators.
    pub fn phrases(&self) -> Vec<Phrase> {
        let of_trades = self.characters.iter().flat_map(|(trade, character)| {
            character.templates.keys().map(|template| self.staging(template, Some(trade)))
        });
        let dressings = self.templates.keys().map(|it| self.staging(it, None)).chain(of_trades);
        let consequences = self.consequences.keys().map(|&kind| self.consequence(kind).text);
        let mut phrases: Vec<Phrase> = (dressings.flat_map(|it| [it.title(), it.line()]).flatten())
            .chain(self.characters.keys().map(|trade| self.character(trade)))
            .chain(self.room_names())
            .chain(self.story_phrases())
            .chain(consequences)
            .collect();
        phrases.sort_by(|one, other| one.key().cmp(other.key()));
        phrases.dedup();
        phrases
    }

    /// A character as the player reads of them. Any name but a bare trade is the game's own.
    pub fn character(&self, name: &str) -> Phrase {
        match self.characters.contains_key(name) {
            true => Phrase::keyed(format!("character.{name}"), format!("the {name}")),
            false => Phrase::own(name),
        }
    }

    fn trade(&self, name: &str) -> Option<(&String, &Character)> {
        words(name).find_map(|word| self.characters.get_key_value(&word.to_lowercase()))
    }

    fn phrase(&self, key: impl std::fmt::Display, pattern: &str) -> Phrase {
        Phrase::keyed(format!("theme.{}.{key}", self.name), pattern)
    }

    fn sign(&self) -> Option<&'static Prop> {
        Some(&PROPS[usize::from(Prop::position(self.motif.as_ref()?)?)])
    }
}

/// What the dungeon planner asks.
impl Theme {
    pub(crate) fn is_set_piece(&self, template: &str) -> bool {
        self.set_pieces.iter().any(|it| it == template)
    }

    /// Whether a template can be built from one of a room's props, or is in its character's line.
    pub(crate) fn suggests(
        &self,
        template: &str,
        props: &[String],
        character: Option<&str>,
    ) -> bool {
        let known = props.iter().flat_map(|name| words(name));
        let mut built = known.filter_map(|word| self.furniture.get(&word.to_lowercase())).flatten();
        let trade = character.and_then(|name| self.trade(name));
        built.any(|it| it == template)
            || trade.is_some_and(|it| it.1.templates.contains_key(template))
    }

    pub(crate) fn cast(&self) -> &[String] {
        &self.cast
    }

    /// The last is the exit's.
    pub(crate) fn room_names(&self) -> Vec<Phrase> {
        (1..)
            .zip(&self.rooms)
            .map(|(nth, name)| self.phrase(format_args!("room-{nth}"), name))
            .collect()
    }

    pub(crate) fn consequence(&self, kind: Mishap) -> Consequence {
        self.consequences.get(&kind).map_or_else(
            || kind.plainly(),
            |Penalty { text, severity }| Consequence {
                kind,
                text: self.phrase(kind.id(), text),
                severity: *severity,
            },
        )
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> + Clone {
    name.split(|letter: char| !letter.is_alphanumeric())
}
