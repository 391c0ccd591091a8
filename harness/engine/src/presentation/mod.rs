//! The last step before a player sees anything: a theme, a translation and safe colours.

#[cfg(feature = "translation")]
mod fluent;
#[cfg(feature = "translation")]
mod fluent_file;
mod illustrated;
#[cfg(feature = "translation")]
mod translation;

use std::sync::Arc;

#[cfg(feature = "translation")]
pub use fluent::{Spelling, to_fluent};
pub use illustrated::Illustrated;
use puzzlewright_difficulty::pressure::Bark;
use puzzlewright_gen::Phrase;
use puzzlewright_gen::scene::Scene;
use puzzlewright_gen::theme::{Staging, Theme};
#[cfg(feature = "translation")]
pub use translation::{BadTranslation, Translation};

/// How scenes and phrases are shown. The engine has one, which `theme`, `language` and `assist`
/// set; a game that calls the generator itself can use its own.
///
/// ```
/// use puzzlewright::presentation::{Presentation, Subject};
/// use puzzlewright::puzzles::catalogue;
///
/// let mut scene = catalogue::find("sliding")?.import("2x2:1,2,0,3")?.play().scene();
/// let presentation = Presentation { colorblind: true, ..Presentation::default() };
/// presentation.show(&mut scene, Subject::of("sliding"));
/// assert!(scene.palette.is_some());
/// # Ok::<(), puzzlewright::puzzles::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Presentation {
    /// The words and colours of the game's world.
    pub theme: Option<Arc<Theme>>,
    /// The player's language.
    #[cfg(feature = "translation")]
    pub translation: Option<Arc<Translation>>,
    /// Whether each colour that has a meaning gets a safe shade and a pattern.
    pub colorblind: bool,
}

/// What a scene or a phrase is about. The default is no puzzle at all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject<'a> {
    /// The puzzle's template.
    pub template: &'a str,
    /// Who sets it.
    pub character: Option<&'a str>,
}

impl<'a> Subject<'a> {
    /// A puzzle that nobody in particular sets.
    pub const fn of(template: &'a str) -> Self {
        Self { template, character: None }
    }
}

impl Presentation {
    /// Readies a scene for the player.
    pub fn show(&self, scene: &mut Scene, subject: Subject) {
        if let Some(staging) = self.staging(subject) {
            staging.dress(scene);
        }
        if self.colorblind {
            scene.palette = Some(scene.palette.take().unwrap_or_default().for_colour_blindness());
        }
        #[cfg(feature = "translation")]
        if let Some(translation) = &self.translation {
            scene.gloss();
            scene.reword(&mut |phrase| translation.translate(phrase, &self.context(subject)));
        }
    }

    /// Readies a hint, a remark or a line of the story for the player.
    pub fn say(&self, phrase: &mut Phrase, subject: Subject) {
        if let Some(staging) = self.staging(subject) {
            staging.reword(phrase);
        }
        #[cfg(feature = "translation")]
        if let Some(translation) = &self.translation {
            phrase.reword(&mut |phrase| translation.translate(phrase, &self.context(subject)));
        }
    }

    /// [`say`](Self::say), for a phrase that is only borrowed.
    pub fn said(&self, phrase: &Phrase, subject: Subject) -> Phrase {
        let mut phrase = phrase.clone();
        self.say(&mut phrase, subject);
        phrase
    }

    /// The theme, or else the one that only knows the characters' trades.
    pub fn theme_or_plain(&self) -> &Theme {
        self.theme.as_deref().unwrap_or_else(|| Theme::plain())
    }

    fn staging<'a>(&'a self, Subject { template, character }: Subject<'a>) -> Option<Staging<'a>> {
        let is_dressed = self.theme.is_some() || character.is_some();
        is_dressed.then(|| self.theme_or_plain().staging(template, character))
    }

    /// What a translator can select on, to give each theme and trade its own nouns.
    #[cfg(feature = "translation")]
    fn context<'a>(&'a self, subject: Subject<'a>) -> [(&'static str, &'a str); 2] {
        let theme = self.theme.as_ref().map_or("plain", |theme| theme.name());
        [("theme", theme), ("character", subject.character.unwrap_or(""))]
    }
}

/// A bark of the config as a phrase, whose key is `bark.` and its name.
///
/// ```
/// let config = puzzlewright::difficulty::Config::default();
/// assert_eq!(puzzlewright::presentation::bark(&config.pressure.barks[0]).key(), "bark.amber");
/// ```
pub fn bark(bark: &Bark) -> Phrase {
    Phrase::keyed(format!("bark.{}", bark.name), &bark.text)
}
