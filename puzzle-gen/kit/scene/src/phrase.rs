//! Player-facing text, kept in a form that can be translated.

use std::borrow::Cow;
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
#[derive(Clone, Debug, PartialEq, schemars::JsonSchema)]
#[schemars(with = "String")]
pub struct Phrase {
    key: Cow<'static, str>,
    pattern: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// Gives keys with their English patterns; the kit's `phrases!` writes one. It is a function, so
/// that a browser fetches the list only when something reads it.
pub type Patterns = &'static dyn ListPatterns;

/// Any function that can serve as [`Patterns`].
pub trait ListPatterns: Fn() -> &'static [(&'static str, &'static str)] + Sync {}

impl<F: Fn() -> &'static [(&'static str, &'static str)] + Sync> ListPatterns for F {}

impl fmt::Debug for dyn ListPatterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self().fmt(f)
    }
}

/// A stretch of a [`Phrase`]'s pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Words as they stand.
    Text(&'a str),
    /// An argument, by a name that has a capital if its value should.
    Value(&'a str),
    /// An argument's name, and the words for when it is one and when it is not.
    Choice(&'a str, [&'a str; 2]),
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
        Self { key: Cow::Borrowed(key), pattern: Cow::Borrowed(pattern), arguments: Vec::new() }
    }

    /// A phrase that comes from data, such as a theme. `Phrase::new` is for those in the code,
    /// which is where the phrasebook finds them.
    pub fn keyed(key: impl Into<String>, pattern: impl Into<String>) -> Self {
        Self { key: key.into().into(), pattern: pattern.into().into(), arguments: Vec::new() }
    }

    /// A word or two from a template's vocabulary, which is its own key.
    pub fn word(word: &str) -> Self {
        let slug = word.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        Self::keyed(format!("word.{slug}"), word)
    }

    /// A game's own words, which stay as they are.
    pub fn own(text: &str) -> Self {
        Phrase::new("text.own", "{text}").with("text", text)
    }

    /// Several sentences as one phrase.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = Argument::Sentences(parts.into_iter().collect());
        Phrase::new("text.sentences", "{parts}").with("parts", parts)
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
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The English pattern.
    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// The arguments, by name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// Whether it has at most 60 words, which is the most for a hint or for a puzzle's rules.
    pub fn is_brief(&self) -> bool {
        let text = self.to_string();
        text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count() <= 60
    }

    /// The pattern, taken apart.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let mut rest = self.pattern();
        std::iter::from_fn(move || {
            let (piece, after) = match rest.strip_prefix('{').and_then(|it| it.split_once('}')) {
                Some((slot, after)) => (Piece::of_slot(slot), after),
                None => {
                    let first = rest.chars().next()?.len_utf8();
                    let end = rest[first..].find('{').map_or(rest.len(), |at| first + at);
                    (Piece::Text(&rest[..end]), &rest[end..])
                }
            };
            rest = after;
            Some(piece)
        })
    }

    /// Lets `change` reword the phrases in its arguments, and then the phrase itself.
    pub fn reword(&mut self, change: &mut dyn FnMut(&mut Self)) {
        self.arguments.iter_mut().for_each(|(_, value)| value.reword(change));
        change(self);
    }

    /// Says the same with another pattern.
    pub fn set_pattern(&mut self, pattern: String) {
        self.pattern = pattern.into();
    }

    /// Says exactly `text` from now on, as a translation does.
    pub fn set_text(&mut self, text: &str) {
        (self.pattern, self.arguments) = ("{text}".into(), vec![("text", text.into())]);
    }

    fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|it| &it.1)
    }
}

impl<'a> Piece<'a> {
    fn of_slot(slot: &'a str) -> Self {
        match slot.split_once(':').and_then(|(name, forms)| Some((name, forms.split_once('|')?))) {
            Some((name, (one, many))) => Self::Choice(name, [one, many]),
            None => Self::Value(slot),
        }
    }
}

impl Argument {
    /// How many things it stands for, which decides between "tile" and "tiles".
    pub fn count(&self) -> u64 {
        match self {
            Self::Number(number) => number.unsigned_abs(),
            Self::List(items) => items.len() as u64,
            _ => 1,
        }
    }

    fn reword(&mut self, change: &mut dyn FnMut(&mut Phrase)) {
        match self {
            Self::Number(_) | Self::Symbol(_) => {}
            Self::Phrase(phrase) => phrase.reword(change),
            Self::List(items) => items.iter_mut().for_each(|item| item.reword(change)),
            Self::Sentences(parts) => parts.iter_mut().for_each(|part| part.reword(change)),
        }
    }
}

/// `text` with its first letter as a capital.
///
/// ```
/// assert_eq!(puzzlewright_gen::capitalised("élan vital"), "Élan vital");
/// ```
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|piece| match piece {
            Piece::Text(text) => f.write_str(text),
            Piece::Choice(name, [one, many]) => {
                let is_one = self.argument(name).is_some_and(|value| value.count() == 1);
                f.write_str(if is_one { one } else { many })
            }
            Piece::Value(name) => match self.argument(name) {
                Some(value) if name.starts_with(char::is_uppercase) => {
                    f.write_str(&capitalised(&value.to_string()))
                }
                Some(value) => value.fmt(f),
                None => write!(f, "{{{name}}}"),
            },
        })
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
    Self::Symbol(crate::format_name!("{symbol}"))
});
argument_from!(Phrase => |phrase| Self::Phrase(phrase));
