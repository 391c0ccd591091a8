//! The values of a TOML file, each with its key and its line for errors.

use std::fmt::Display;
use std::ops::RangeInclusive;

use puzzlewright_kit::{Phrase, Piece, ReadError, did_you_mean};
use toml::Spanned;
use toml::de::DeValue;

use super::ByTier;

const MOST_CHARACTERS: usize = 300;

pub type Read<T> = Result<T, ReadError>;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: &'a str,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table in which every key is known.
pub struct Fields<'a> {
    whole: Field<'a>,
    fields: Vec<Field<'a>>,
}

pub fn line_at(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

impl<'a> Field<'a> {
    pub const fn new(source: &'a str, key: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, key, value }
    }

    pub fn fault(self, cause: impl Display) -> ReadError {
        ReadError::new(line_at(self.source, self.value.span().start), cause)
    }

    pub fn require(self, holds: bool, otherwise: impl Display) -> Read<()> {
        if holds { Ok(()) } else { Err(self.fault(otherwise)) }
    }

    fn must_be(self, what: impl Display) -> ReadError {
        self.fault(format_args!("`{}` must be {what}", self.key))
    }

    pub fn table(self, keys: &[&str]) -> Read<Fields<'a>> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.must_be("a table"))?;
        let mut fields: Vec<Self> = Vec::new();
        for (key, value) in table {
            let (key, field) = (key.get_ref(), Self { key: key.get_ref(), value, ..self });
            if !keys.iter().any(|known| known.eq_ignore_ascii_case(key)) {
                let is_unused = |known: &&str| table.iter().all(|it| it.0.get_ref() != known);
                let suggestion = did_you_mean(key, keys.iter().copied().filter(is_unused));
                return Err(field.fault(format_args!("there is no key {key:?} here; {suggestion}")));
            }
            let is_new = fields.iter().all(|other| !other.key.eq_ignore_ascii_case(key));
            field.require(is_new, format_args!("`{key}` is given twice"))?;
            fields.push(field);
        }
        Ok(Fields { whole: self, fields })
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    pub fn is_text(self) -> bool {
        self.value.get_ref().is_str()
    }

    pub fn text(self) -> Read<&'a str> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.must_be("text, in quotes"))?;
        let is_sound = (1..=MOST_CHARACTERS).contains(&text.trim().chars().count())
            && !text.contains(char::is_control);
        is_sound.then(|| text.trim()).ok_or_else(|| self.must_be("one line of 1 to 300 characters"))
    }

    /// Text for players, in which only these `slots` may stand in braces.
    pub fn words(self, slots: &[&str]) -> Read<String> {
        let text = self.text()?;
        let is_sound = |piece| match piece {
            Piece::Text(plain) => !plain.contains('{'),
            Piece::Value(slot) | Piece::Choice(slot, _) => slots.contains(&slot),
        };
        match slots {
            _ if Phrase::keyed("", text).pieces().all(is_sound) => Ok(text.into()),
            [] => Err(self.must_be("without braces")),
            _ => {
                Err(self
                    .must_be(format_args!("without braces, but for {{{}}}", slots.join("} and {"))))
            }
        }
    }

    /// A name that can stand in an action, a share code or a key.
    pub fn name(self) -> Read<String> {
        let name = self.text()?.to_ascii_lowercase();
        let is_sound = name.len() <= 24
            && name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        let rule = "a letter from a to z, and then at most 23 letters, digits and hyphens";
        is_sound.then_some(name).ok_or_else(|| self.must_be(rule))
    }

    pub fn choice<T: Clone>(self, options: &[(&str, T)]) -> Read<T> {
        let text = self.text()?;
        let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|(_, value)| value.clone()).ok_or_else(|| {
            let suggestion = did_you_mean(text, options.iter().map(|option| option.0));
            self.fault(format_args!("`{}` cannot be {text:?}; {suggestion}", self.key))
        })
    }

    /// One or more different choices.
    pub fn choices<T: Clone + PartialEq>(self, options: &[(&str, T)]) -> Read<Vec<T>> {
        let mut chosen = Vec::new();
        for item in self.items() {
            let choice = item.choice(options)?;
            item.require(!chosen.contains(&choice), format_args!("`{}` repeats itself", self.key))?;
            chosen.push(choice);
        }
        if chosen.is_empty() { Err(self.must_be("a list of at least one")) } else { Ok(chosen) }
    }

    pub fn switch(self) -> Read<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn number<T: TryFrom<u64> + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Read<T> {
        let written = self.value.get_ref().as_integer();
        let number = written.and_then(|it| u64::from_str_radix(it.as_str(), it.radix()).ok());
        let number = number.and_then(|it| T::try_from(it).ok()).filter(|it| range.contains(it));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| self.must_be(format_args!("a whole number from {least} to {most}")))
    }

    /// One value for every tier, or a list of ten.
    pub fn by_tier<T: Copy>(self, read: impl Fn(Self) -> Read<T>) -> Read<ByTier<T>> {
        match self.items().into_iter().map(read).collect::<Read<Vec<T>>>()?[..] {
            [only] => Ok([only; 10]),
            ref all => {
                all.try_into().map_err(|_| self.must_be("one value, or ten: one for each tier"))
            }
        }
    }
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.fields.iter().find(|field| field.key.eq_ignore_ascii_case(key)).copied()
    }

    pub fn need(&self, key: &str) -> Read<Field<'a>> {
        self.get(key).ok_or_else(|| self.whole.fault(format_args!("`{key}` is missing")))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Field<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }
}
