//! Reads a theme's TOML, and refuses one that cannot work.

use std::sync::LazyLock;

use puzzlewright_kit::Error;
use puzzlewright_kit::catalogue::Catalogue;
use puzzlewright_kit::naming::with_lower_keys;
use puzzlewright_kit::scene::{PROPS, Prop};
use puzzlewright_kit::template::Facts;
use serde_json::Value;

use super::{Dressing, Theme};

type Table = serde_json::Map<String, Value>;

const MAX_THEME_BYTES: usize = 256 << 10;
/// The longest title, line or name.
const MAX_TEXT_BYTES: usize = 400;

const FILES: [(&str, &str); 6] = [
    ("plain", include_str!("../../themes/plain.toml")),
    ("ruins", include_str!("../../themes/ruins.toml")),
    ("tower", include_str!("../../themes/tower.toml")),
    ("pirate", include_str!("../../themes/pirate.toml")),
    ("lab", include_str!("../../themes/lab.toml")),
    ("mansion", include_str!("../../themes/mansion.toml")),
];

/// The ids that the built-in themes dress.
static BUILT_IN_TEMPLATES: LazyLock<Vec<String>> = LazyLock::new(|| {
    Theme::built_in(Theme::BUILT_IN[0]).unwrap_or_default().templates.into_keys().collect()
});

impl Theme {
    /// One of the [`BUILT_IN`](Self::BUILT_IN) themes, by its name in any letter case.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let theme = Self::of_table(built_in_table(name)?)?;
        Ok(Self { source: theme.name.clone(), ..theme })
    }

    /// A game's own theme, of at most 256 KiB. It adds to the built-in one that it `extends`, or
    /// else to the plain one. [`check_against`](Self::check_against) finds mistyped templates.
    ///
    /// ```
    /// use puzzlewright_gen::theme::Theme;
    ///
    /// let theme = Theme::from_toml("name = 'farm'\ntemplates.sokoban.words.box = 'bale'")?;
    /// assert_eq!(theme.name(), "farm");
    /// let error = Theme::from_toml("name = 'farm'\nmotif = 'ankor'").unwrap_err();
    /// assert_eq!(error.to_string(), r#"there is no prop "ankor"; did you mean `anchor`?"#);
    /// # Ok::<(), puzzlewright_gen::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_THEME_BYTES {
            return Err(Error::Theme("a theme may be at most 256 KiB".into()));
        }
        let mut own = parse(text)?;
        if !own.contains_key("name") {
            return Err(Error::Theme("a theme needs a `name`".into()));
        }
        let base = own.remove("extends").unwrap_or_else(|| "plain".into());
        let base =
            base.as_str().ok_or_else(|| Error::Theme("`extends` is a theme's name".into()))?;
        let mut base = built_in_table(base)?;
        // A game that writes its own story does not want ours told in its place.
        if own.contains_key("lore") || own.contains_key("quest") {
            base.remove("stories");
        }
        let mut theme = Self::of_table(overlaid(base, own))?;
        let ids = theme.set_pieces.iter_mut().chain(theme.furniture.values_mut().flatten());
        ids.chain(&mut theme.cast).for_each(|id| *id = id.trim().to_lowercase());
        theme.check()?;
        Ok(Self { source: text.into(), ..theme })
    }

    /// Refuses a theme that names a template which `catalogue` lacks, or rewords a noun that a
    /// template never says. A build without some genre still takes a theme that dresses it.
    pub fn check_against(&self, catalogue: &Catalogue) -> Result<(), Error> {
        let named = self.set_pieces.iter().chain(self.furniture.values().flatten());
        for id in named.chain(self.dressings().map(|(id, _)| id)) {
            if let Err(unknown) = catalogue.find(id)
                && !BUILT_IN_TEMPLATES.contains(id)
            {
                return Err(unknown);
            }
        }
        self.dressings().try_for_each(|(id, dressing)| match catalogue.find(id) {
            Ok(entry) => dressing.check_against(entry.facts()),
            Err(_) => Ok(()),
        })
    }

    fn dressings(&self) -> impl Iterator<Item = (&String, &Dressing)> {
        self.templates.iter().chain(self.characters.values().flat_map(|it| &it.templates))
    }

    fn of_table(table: Table) -> Result<Self, Error> {
        serde_path_to_error::deserialize(Value::Object(table))
            .map_err(|cause| Error::Theme(format!("{} in `{}`", cause.inner(), cause.path())))
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let is_id = |id: &String| {
            !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        };
        if let Some(id) = self
            .characters
            .keys()
            .chain(self.parts.keys())
            .chain([&self.name])
            .find(|id| !is_id(id))
        {
            return Err(Error::Theme(format!("{id:?} must be only letters, digits and hyphens")));
        }
        let icons = self
            .dressings()
            .flat_map(|(_, it)| it.looks.values())
            .filter_map(|it| it.icon.as_ref());
        let of_characters = self.characters.values().flat_map(|it| &it.props);
        let mut props = self.motif.iter().chain(&self.props).chain(of_characters).chain(icons);
        if let Some(name) = props.find(|name| Prop::position(name).is_none()) {
            return Err(Error::unknown("prop", name, PROPS.iter().map(|it| it.icon.name)));
        }
        if let Some(trade) = self.cast.iter().find(|it| !self.characters.contains_key(*it)) {
            return Err(Error::unknown("character", trade, self.characters.keys().map(|it| &**it)));
        }
        if let Some(part) = self.missing_part() {
            return Err(Error::unknown("part", part, self.parts.keys().map(|it| &**it)));
        }
        if let Some(long) = self.phrases().iter().find(|it| it.pattern().len() > MAX_TEXT_BYTES) {
            return Err(Error::Theme(format!("{} is over {MAX_TEXT_BYTES} bytes", long.key())));
        }
        self.dressings().try_for_each(|(template, dressing)| dressing.check(template))?;
        self.palette().check().map_err(Error::Theme)
    }
}

impl Dressing {
    fn check(&self, template: &str) -> Result<(), Error> {
        let is_noun = |it: &String| (1..=40).contains(&it.len()) && !it.contains(['{', '}', '|']);
        for (at, [from, to]) in self.words.pairs().iter().enumerate() {
            let fault = if !to.iter().all(is_noun) {
                "must become a noun of 1 to 40 bytes, with no braces"
            } else if self.words.pairs()[..at].iter().any(|[_, other]| other == to) {
                "becomes the same noun as another, so a player could not tell them apart"
            } else {
                continue;
            };
            return Err(bad_word(template, &from[0], fault));
        }
        Ok(())
    }

    fn check_against(&self, facts: &Facts) -> Result<(), Error> {
        let of_frame =
            puzzlewright_kit::PHRASES().iter().filter(|it| it.0.starts_with("worksheet."));
        let said = (facts.phrases)().iter().chain(of_frame).flat_map(|it| super::words(it.1));
        for [from, _] in self.words.pairs() {
            if !said.clone().any(|word| from.iter().any(|it| it.eq_ignore_ascii_case(word))) {
                return Err(bad_word(
                    facts.id,
                    &from[0],
                    "is a word that this template never says",
                ));
            }
        }
        Ok(())
    }
}

fn bad_word(template: &str, word: &str, fault: &str) -> Error {
    Error::Theme(format!("in {template}, `{word}` {fault}"))
}

fn built_in_table(name: &str) -> Result<Table, Error> {
    let file = FILES.iter().position(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    match file.ok_or_else(|| Error::unknown("theme", name, Theme::BUILT_IN))? {
        0 => parse(FILES[0].1),
        file => Ok(overlaid(parse(FILES[0].1)?, parse(FILES[file].1)?)),
    }
}

fn parse(text: &str) -> Result<Table, Error> {
    toml::from_str(text).map(with_lower_keys).map_err(|cause| Error::Theme(cause.to_string()))
}

fn overlaid(mut base: Table, top: Table) -> Table {
    for (key, value) in top {
        let value = match (base.shift_remove(&key), value) {
            (Some(Value::Object(under)), Value::Object(over)) => overlaid(under, over).into(),
            (_, value) => value,
        };
        base.insert(key, value);
    }
    base
}
