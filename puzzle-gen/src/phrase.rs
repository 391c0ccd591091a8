//! Player-facing text, kept in a form that can be translated.

use std::fmt;

use compact_str::CompactString;
use serde::{Serialize, Serializer};

/// A stable key, named arguments and an English pattern, written beside the code that says it.
///
/// In a pattern, `{name}` is an argument, `{Name}` is the same with a capital, and
/// `{name:tile|tiles}` picks a word by whether the argument is 1. It prints and serialises as its
/// English text.
///
/// ```
/// use puzzlewright_gen::Phrase;
///
/// let phrase = Phrase::new("demo.left", "{Who} left {count} {count:key|keys} in {rooms}.")
///     .with("who", Phrase::new("demo.cook", "the cook"))
///     .with("count", 2)
///     .with_list("rooms", ["A", "B", "C"]);
/// assert_eq!(phrase.to_string(), "The cook left 2 keys in A, B and C.");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Phrase {
    key: &'static str,
    pattern: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value in a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A number.
    Number(i64),
    /// Text that is the same in every language, such as `r2c5`.
    Symbol(CompactString),
    /// Words that need translating too.
    Phrase(Phrase),
    /// Things joined as "A, B and C".
    List(Vec<Self>),
    /// Sentences, one after another.
    Sentences(Vec<Phrase>),
}

impl Phrase {
    /// A phrase with no arguments yet. Keys are `template.what`, and each has one pattern.
    pub const fn new(key: &'static str, pattern: &'static str) -> Self {
        Self { key, pattern, arguments: Vec::new() }
    }

    /// Several sentences as one phrase.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = Argument::Sentences(parts.into_iter().collect());
        Self::new("text.sentences", "{parts}").with("parts", parts)
    }

    /// Gives an argument its value.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Gives an argument a list of values.
    pub fn with_list(
        self,
        name: &'static str,
        values: impl IntoIterator<Item: Into<Argument>>,
    ) -> Self {
        self.with(name, Argument::List(values.into_iter().map(Into::into).collect()))
    }

    /// The key that a translation knows it by.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The English pattern.
    pub const fn pattern(&self) -> &'static str {
        self.pattern
    }

    /// The arguments, by name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    fn write_slot(&self, slot: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, forms) = slot.split_once(':').unwrap_or((slot, ""));
        let found = self.arguments.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let Some((_, value)) = found else { return write!(f, "{{{slot}}}") };
        if let Some((one, many)) = forms.split_once('|') {
            f.write_str(if value.is_singular() { one } else { many })
        } else if name.starts_with(char::is_uppercase) {
            let text = value.to_string();
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            f.write_str(&first.chain(letters).collect::<String>())
        } else {
            fmt::Display::fmt(value, f)
        }
    }
}

impl Argument {
    fn is_singular(&self) -> bool {
        match self {
            Self::Number(number) => number.unsigned_abs() == 1,
            Self::List(items) => items.len() == 1,
            _ => true,
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.pattern;
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((slot, after)) = opened.split_once('}')
        {
            f.write_str(before)?;
            self.write_slot(slot, f)?;
            rest = after;
        }
        f.write_str(rest)
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Symbol(symbol) => f.write_str(symbol),
            Self::Phrase(phrase) => phrase.fmt(f),
            Self::List(items) => join(items, ", ", " and ", f),
            Self::Sentences(parts) => join(parts, " ", " ", f),
        }
    }
}

fn join(
    items: &[impl fmt::Display],
    between: &str,
    before_last: &str,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(index, item)| match index {
        0 => write!(f, "{item}"),
        _ if index + 1 == items.len() => write!(f, "{before_last}{item}"),
        _ => write!(f, "{between}{item}"),
    })
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

macro_rules! argument_from {
    ($($source:ty),+ => |$value:ident| $argument:expr) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )+};
}

argument_from!(u8, i8, u16, i16, u32, i32, usize => |number| Self::Number(number as i64));
argument_from!(&str, String => |symbol| Self::Symbol(symbol.into()));
argument_from!(CompactString => |symbol| Self::Symbol(symbol));
argument_from!(char, puzzlewright_solver::Square => |symbol| {
    Self::Symbol(compact_str::format_compact!("{symbol}"))
});
argument_from!(Phrase => |phrase| Self::Phrase(phrase));
