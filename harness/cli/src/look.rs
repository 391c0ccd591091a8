//! The flags that choose a theme, a language and colours.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use puzzlewright_engine::difficulty::AssistChange;
use puzzlewright_engine::presentation::{Presentation, Translation};
use puzzlewright_engine::protocol::Request;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::puzzles::theme::Theme;

use crate::input;
use crate::output::warn;

#[derive(clap::Args)]
pub struct LookArgs {
    /// ruins, tower, pirate, lab or mansion; or a theme's TOML file
    #[arg(long)]
    pub theme: Option<String>,
    /// A translation in Fluent, named for its locale, as `pt-BR.ftl`
    #[arg(long, value_name = "FILE")]
    pub language: Option<PathBuf>,
    /// The translation's locale [default: the one in its file's name, or its folder's]
    #[arg(long, requires = "language")]
    locale: Option<String>,
    /// Give each colour a safe shade and a pattern
    #[arg(long)]
    colorblind: bool,
}

impl LookArgs {
    pub fn presentation(&self, catalogue: &Catalogue) -> Result<Presentation> {
        Ok(Presentation {
            theme: self
                .theme
                .as_deref()
                .map(|name| theme(name, catalogue))
                .transpose()?
                .map(Arc::new),
            translation: self.translation()?.map(|(translation, _)| Arc::new(translation)),
            colorblind: self.colorblind,
        })
    }

    /// The requests that give an engine this look.
    pub fn requests(&self, catalogue: &Catalogue) -> Result<Vec<Request>> {
        let mut requests = Vec::new();
        if let Some(name) = &self.theme {
            requests.push(Request::Theme {
                name: None,
                toml: Some(theme(name, catalogue)?.source().into()),
            });
        }
        requests.extend(self.translation()?.map(|(_, request)| request));
        let change = AssistChange { colorblind: Some(true), ..AssistChange::default() };
        requests.extend(self.colorblind.then_some(Request::Assist(change)));
        Ok(requests)
    }

    /// The translation, and the request that chooses it. Each of its faults is a warning.
    fn translation(&self) -> Result<Option<(Translation, Request)>> {
        let Some(path) = &self.language else { return Ok(None) };
        let (fluent, name) = (input::read_text(path)?, path.display());
        let locale = self.locale.as_deref().or_else(|| locale_in(path));
        let translation = Translation::parse(&fluent, locale).with_context(|| match locale {
            Some(_) => name.to_string(),
            None => format!("{name} (its name has no locale; give one with --locale)"),
        })?;
        translation.faults().iter().for_each(|fault| warn(format_args!("{name}: {fault}")));
        Ok(Some((
            translation,
            Request::Language { fluent: Some(fluent), locale: locale.map(String::from) },
        )))
    }
}

/// A built-in theme by its name, or a game's own by its path.
pub fn theme(name: &str, catalogue: &Catalogue) -> Result<Theme> {
    match name.contains(['.', '/', '\\']) {
        true => {
            let theme = Theme::from_toml(&input::read_text(Path::new(name))?);
            let checked = theme.and_then(|it| it.check_against(catalogue).map(|()| it));
            checked.with_context(|| name.to_string())
        }
        false => Ok(Theme::built_in(name)?),
    }
}

/// The locale in a path such as `ru.ftl`, `game.ru.ftl`, `game_pt-BR.ftl` or `ru/game.ftl`.
fn locale_in(path: &Path) -> Option<&str> {
    let stem = path.file_stem()?.to_str()?;
    let endings = stem.match_indices(['.', '_', '-']).map(|(at, _)| &stem[at + 1..]);
    let folder = path.parent().and_then(Path::file_name).and_then(OsStr::to_str);
    // `my-game` is a well-formed name for Burmese in the script "Game"; a real script has a capital.
    let has_word = |name: &str| {
        name.split(['-', '_']).any(|part| part.len() > 3 && !part.starts_with(char::is_uppercase))
    };
    let mut names = [stem].into_iter().chain(endings).chain(folder);
    names.find(|name| !has_word(name) && Translation::knows_plurals(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_found_in_a_files_name_or_its_folders() {
        for (path, locale) in [
            ("de-AT.ftl", Some("de-AT")),
            ("game.ru.ftl", Some("ru")),
            ("de/game_pt_BR.ftl", Some("pt_BR")),
            ("locales/zh-Hant/ui.ftl", Some("zh-Hant")),
            ("qps.ftl", Some("qps")),
            ("my-game.ftl", None),
            ("text/russian.ftl", None),
        ] {
            assert_eq!(locale_in(Path::new(path)), locale, "{path}");
        }
    }
}
