//! The theme, the language, the game's own words and how hints are delivered.

use std::sync::Arc;

use puzzlewright_gen::catalogue::{Catalogue, Entry};
use puzzlewright_gen::kit::word::OwnWords;
use puzzlewright_gen::theme::Theme;
use puzzlewright_hints::Delivery;

use crate::presentation::Presentation;
#[cfg(feature = "translation")]
use crate::presentation::Translation;
use crate::protocol::{Answer, ErrorKind, Refusal};

/// Each is absent until the game has set it, and a save holds only those that it has.
#[derive(Clone, Default)]
pub struct Preferences {
    pub theme: Option<Option<Arc<Theme>>>,
    pub language: Option<Language>,
    pub delivery: Option<Delivery>,
    pub words: Option<Words>,
}

/// A game's own words and the text that they came from. The default has none.
#[derive(Clone, Default)]
pub struct Words {
    pub source: Option<Arc<str>>,
    pack: Option<Arc<dyn OwnWords>>,
}

impl Words {
    pub fn new(source: Option<String>) -> Result<Self, Refusal> {
        let pack = source.as_deref().map(puzzlewright_gen::read_pack).transpose()?;
        Ok(Self { source: source.map(Arc::from), pack })
    }

    /// Whether a template's puzzles can be made while these are in force.
    pub fn suit(&self, entry: &Entry) -> bool {
        self.pack.as_deref().is_none_or(|pack| entry.can_use(pack))
    }

    /// The reply to choosing them.
    pub fn answer(&self, catalogue: &Catalogue) -> Answer {
        let left_out = catalogue.all().iter().filter(|entry| !self.suit(entry));
        Answer::Words {
            words: self.pack.as_ref().map_or(0, |pack| pack.clues().len()),
            messages: self.pack.as_ref().map_or(0, |pack| pack.messages().len()),
            left_out: left_out.map(|entry| entry.facts().id.into()).collect(),
        }
    }
}

/// A translation and the text that it came from. The default is English.
#[derive(Clone, Default)]
pub struct Language {
    pub fluent: Option<Arc<str>>,
    pub locale: Option<String>,
    #[cfg(feature = "translation")]
    pub translation: Option<Arc<Translation>>,
}

impl Language {
    #[cfg(feature = "translation")]
    pub fn new(fluent: Option<String>, locale: Option<String>) -> Result<Self, Refusal> {
        let parse = |fluent| Translation::parse(fluent, locale.as_deref());
        let translation = fluent.as_deref().map(parse).transpose();
        let translation = translation.map_err(|cause| ErrorKind::Unreadable.because(cause))?;
        Ok(Self { fluent: fluent.map(Arc::from), locale, translation: translation.map(Arc::new) })
    }

    #[cfg(not(feature = "translation"))]
    pub fn new(_: Option<String>, _: Option<String>) -> Result<Self, Refusal> {
        Err(ErrorKind::BadRequest.because("this build is without the `translation` feature"))
    }

    /// The reply to choosing it.
    pub fn answer(&self) -> Answer {
        #[cfg(feature = "translation")]
        if let Some(it) = &self.translation {
            return Answer::Language { phrases: it.messages(), faults: it.faults().to_vec() };
        }
        Answer::Language { phrases: 0, faults: Vec::new() }
    }
}

impl Preferences {
    pub fn theme(&self) -> Option<Arc<Theme>> {
        self.theme.clone().flatten()
    }

    pub fn pack(&self) -> Option<Arc<dyn OwnWords>> {
        self.words.as_ref()?.pack.clone()
    }

    pub fn delivery(&self) -> Delivery {
        self.delivery.clone().unwrap_or_default()
    }

    pub fn presentation(&self, colorblind: bool) -> Presentation {
        Presentation {
            theme: self.theme(),
            #[cfg(feature = "translation")]
            translation: self.language.as_ref().and_then(|it| it.translation.clone()),
            colorblind,
        }
    }

    /// Those in force after a load. The player's saved choices win, but a translation or a pack that the game
    /// has sent is likely to be newer than the one in the save.
    pub fn after_loading(self, saved: Self) -> Self {
        Self {
            theme: saved.theme.or(self.theme),
            language: self.language.or(saved.language),
            words: self.words.or(saved.words),
            delivery: saved.delivery.or(self.delivery),
        }
    }
}
