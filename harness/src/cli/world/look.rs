//! The flags that choose a theme, a language and colours.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use puzzlewright::difficulty::AssistChange;
use puzzlewright::presentation::{Presentation, Translation};
use puzzlewright::protocol::Request;
use puzzlewright::puzzles::catalogue::built_in;
use puzzlewright::puzzles::theme::Theme;

use crate::input;

#[derive(clap::Args)]
pub struct LookArgs {
    /// ruins, tower, pirate, lab or mansion; or a theme's TOML file
    #[arg(long)]
    pub theme: Option<String>,
    /// A translation in Fluent, named for its locale, as `pt-BR.ftl`
    #[arg(long, value_name = "FILE")]
    language: Option<PathBuf>,
    /// Give each colour a safe shade and a pattern
    #[arg(long)]
    colorblind: bool,
}

impl LookArgs {
    pub fn presentation(&self) -> Result<Presentation> {
        let parse = |path: &PathBuf| {
            let translation = Translation::parse(&input::read_text(path)?, &locale(path));
            translation.map(Arc::new).with_context(|| path.display().to_string())
        };
        Ok(Presentation {
            theme: self.theme.as_deref().map(theme).transpose()?.map(Arc::new),
            translation: self.language.as_ref().map(parse).transpose()?,
            colorblind: self.colorblind,
        })
    }

    /// The same, as requests to an engine.
    pub fn requests(&self) -> Result<Vec<Request>> {
        let mut requests = Vec::new();
        if let Some(name) = &self.theme {
            requests.push(Request::Theme { name: None, toml: Some(theme(name)?.source().into()) });
        }
        if let Some(path) = &self.language {
            requests.push(Request::Language {
                fluent: Some(input::read_text(path)?),
                locale: Some(locale(path)),
            });
        }
        let change = AssistChange { colorblind: Some(true), ..AssistChange::default() };
        requests.extend(self.colorblind.then_some(Request::Assist(change)));
        Ok(requests)
    }
}

/// A built-in theme by its name, or a game's own by its path.
pub fn theme(name: &str) -> Result<Theme> {
    match name.contains(['.', '/', '\\']) {
        true => {
            let theme = Theme::from_toml(&input::read_text(Path::new(name))?);
            let checked = theme.and_then(|it| it.check_against(built_in()).map(|()| it));
            checked.with_context(|| name.to_string())
        }
        false => Ok(Theme::built_in(name)?),
    }
}

/// A file that is not named for a locale gets English plurals.
fn locale(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_locale = stem.parse::<unic_langid::LanguageIdentifier>().is_ok();
    if is_locale { stem.into() } else { "en".into() }
}
