//! Dresses one template's scenes and hints.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Banner, Element, PROPS, Prop, Scene, Shape, Tone};
use serde::Deserialize;

use super::{Character, Dressing, Theme, vocabulary};

/// The keys of phrases that are a puzzle's content, where another noun would change its answer.
const CONTENT: [&str; 4] = ["prop.", "word.", "clue.", "theme."];

/// What a theme makes of one template. See [`Theme::staging`].
pub struct Staging<'a> {
    theme: &'a Theme,
    template: &'a str,
    /// The character's dressing, with their trade, and then the theme's own.
    layers: Vec<(Option<&'a String>, &'a Dressing)>,
}

/// How the elements of one role are drawn.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    shape: Option<Outline>,
    tone: Option<Tone>,
    /// The name of a prop.
    pub icon: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Outline {
    Tile,
    Block,
    Disc,
}

impl<'a> Staging<'a> {
    pub(super) fn new(
        theme: &'a Theme,
        template: &'a str,
        trade: Option<(&'a String, &'a Character)>,
    ) -> Self {
        let borrowed = trade.and_then(|(name, it)| Some((Some(name), it.templates.get(template)?)));
        let own = theme.templates.get(template).map(|dressing| (None, dressing));
        Self { theme, template, layers: borrowed.into_iter().chain(own).collect() }
    }

    /// Gives a scene the theme's title, words, looks and colours.
    #[inline(never)] // So that a browser fetches it only with a theme.
    pub fn dress(&self, scene: &mut Scene) {
        self.with_words(|change| scene.reword(change));
        for element in &mut scene.elements {
            let look = self.layers.iter().find_map(|(_, it)| it.looks.get(element.role));
            look.into_iter().for_each(|look| look.apply(element));
        }
        if let Some(title) = self.title() {
            scene.title = title;
        }
        let sign = self.theme.sign().map(|prop| prop.icon);
        scene.banner = self.line().map(|line| Banner { line, sign });
        scene.palette = Some(self.theme.palette());
    }

    /// Puts a hint, a remark or a clue about this template in the theme's words.
    pub fn reword(&self, phrase: &mut Phrase) {
        self.with_words(|change| phrase.reword(change));
    }

    fn with_words(&self, reword: impl FnOnce(&mut dyn FnMut(&mut Phrase))) {
        let layers = self.layers.iter().map(|(_, it)| &it.words).filter(|it| !it.is_empty());
        let layers: Vec<_> = layers.collect();
        reword(&mut |phrase| {
            if !CONTENT.iter().any(|prefix| phrase.key().starts_with(prefix)) {
                vocabulary::reword(&layers, phrase);
            }
        });
    }

    pub(super) fn title(&self) -> Option<Phrase> {
        self.first("title", |dressing| &dressing.title)
    }

    pub(super) fn line(&self) -> Option<Phrase> {
        self.first("line", |dressing| &dressing.line)
    }

    fn first(&self, part: &str, of: fn(&Dressing) -> &Option<String>) -> Option<Phrase> {
        let (trade, text) =
            self.layers.iter().find_map(|(trade, it)| Some((trade, of(it).as_ref()?)))?;
        let template = self.template;
        Some(match trade {
            Some(trade) => Phrase::keyed(format!("character.{trade}.{template}.{part}"), text),
            None => self.theme.phrase(format_args!("{template}.{part}"), text),
        })
    }
}

impl Look {
    /// Only what carries no meaning is changed: a piece's outline, and the colour and picture of one
    /// that is of a plain material.
    fn apply(&self, element: &mut Element) {
        if matches!(element.shape, Shape::Tile | Shape::Block | Shape::Disc) {
            element.shape = match self.shape {
                Some(Outline::Tile) => Shape::Tile,
                Some(Outline::Block) => Shape::Block,
                Some(Outline::Disc) => Shape::Disc,
                None => element.shape.clone(),
            };
        }
        if matches!(element.tone, Tone::Wood | Tone::Metal | Tone::Ink) {
            let is_mute = element.glyph.is_empty() && element.text.is_none();
            let prop = self.icon.as_deref().and_then(Prop::position).filter(|_| is_mute);
            element.icon = prop.map(|prop| PROPS[usize::from(prop)].icon).or(element.icon);
            element.tone = self.tone.unwrap_or(element.tone);
        }
    }
}
