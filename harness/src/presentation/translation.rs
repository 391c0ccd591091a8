//! Swaps each phrase for a Fluent message with the same key.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use puzzlewright_gen::{Argument, Phrase, capitalised, phrasebook};

use super::fluent::{COUNT_SUFFIX, message_id};

const MAX_BYTES: usize = 8 << 20;
/// In one message. Fluent's parser recurses into each, so this also bounds its stack.
const MAX_BRACKETS: usize = 200;

/// One language's messages. A phrase that it lacks stays in English.
///
/// ```
/// use puzzlewright::presentation::Translation;
/// use puzzlewright::puzzles::Phrase;
///
/// let fluent = "demo_keys = { $n } { $n_count ->\n [one] clé\n *[other] clés\n }";
/// let mut phrase = Phrase::new("demo.keys", "{n} {n:key|keys}").with("n", 0);
/// Translation::parse(fluent, "fr")?.translate(&mut phrase, &[]);
/// assert_eq!(phrase.to_string(), "0 clé");
/// # Ok::<(), puzzlewright::presentation::BadTranslation>(())
/// ```
pub struct Translation {
    bundle: FluentBundle<FluentResource>,
    messages: usize,
}

/// Why a translation cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this translation cannot be used: {0}")]
pub struct BadTranslation(String);

impl Translation {
    /// Reads up to 8 MiB of Fluent. The `locale`, such as `pt-BR`, decides how plurals are chosen.
    pub fn parse(fluent: &str, locale: &str) -> Result<Self, BadTranslation> {
        let messages = count_messages(fluent)?;
        let locale = locale.trim().parse::<unic_langid::LanguageIdentifier>();
        let locale =
            locale.map_err(|_| BadTranslation("a locale looks like `de` or `pt-BR`".into()))?;
        let resource = FluentResource::try_new(fluent.into()).map_err(|(_, errors)| {
            let line =
                |at: usize| fluent.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
            let first = errors.first().map(|it| format!("line {}: {it}", line(it.pos.start)));
            BadTranslation(first.unwrap_or_default())
        })?;

        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text would take up cells in a terminal.
        bundle.set_use_isolating(false);
        let capital = bundle.add_function("CAPITAL", |values, _| match values {
            [FluentValue::String(text)] => capitalised(text).into(),
            [other] => other.clone(),
            _ => FluentValue::Error,
        });
        let added = capital.map_err(|error| vec![error]).and(bundle.add_resource(resource));
        added.map_err(|errors| {
            BadTranslation(errors.iter().take(1).map(ToString::to_string).collect())
        })?;
        Ok(Self { bundle, messages })
    }

    /// How many messages it has.
    pub const fn messages(&self) -> usize {
        self.messages
    }

    /// Translates one phrase, but not those in its arguments: [`Phrase::reword`] visits those first.
    /// The message may also use the variables in `context`. One that fails leaves the English.
    pub fn translate(&self, phrase: &mut Phrase, context: &[(&str, &str)]) {
        let message = self.bundle.get_message(&message_id(phrase.key()));
        let Some(pattern) = message.and_then(|message| message.value()) else { return };
        let mut variables: FluentArgs = context.iter().copied().collect();
        for (name, value) in phrase.arguments() {
            variables.set([name, COUNT_SUFFIX].concat(), value.count());
            match value {
                Argument::Number(number) => variables.set(*name, *number),
                words => variables.set(*name, self.write(words)),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        match errors.first() {
            Some(error) => {
                tracing::warn!(key = phrase.key(), %error, "a translated message failed")
            }
            None => phrase.set_text(&text),
        }
    }

    fn write(&self, value: &Argument) -> String {
        let Argument::List(items) = value else { return value.to_string() };
        let join = |first: String, (at, item): (usize, &Argument)| {
            let joint =
                if at + 1 == items.len() { phrasebook::LIST_LAST } else { phrasebook::LIST_MORE };
            let mut joined = joint.with("first", first).with("second", self.write(item));
            self.translate(&mut joined, &[]);
            joined.to_string()
        };
        let first = items.first().map(|item| self.write(item)).unwrap_or_default();
        items.iter().enumerate().skip(1).fold(first, join)
    }
}

/// Fluent's parser panics when a character outside ASCII cuts an escape short.
fn has_broken_escape(line: &str) -> bool {
    let is_cut_short = |rest: &str, digits| {
        let stray = rest.chars().take(digits).find(|it| !it.is_ascii_hexdigit());
        stray.is_some_and(|it| !it.is_ascii())
    };
    [("\\u", 4), ("\\U", 6)]
        .into_iter()
        .any(|(escape, digits)| line.split(escape).skip(1).any(|rest| is_cut_short(rest, digits)))
}

/// Also holds the text to its limits.
fn count_messages(fluent: &str) -> Result<usize, BadTranslation> {
    if fluent.len() > MAX_BYTES {
        return Err(BadTranslation("it is over the limit of 8 MiB".into()));
    }
    let is_id = |id: &str| {
        id.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-')
            && id.trim_end().bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
    };
    let (mut messages, mut brackets) = (0, 0);
    for (number, line) in (1..).zip(fluent.lines()) {
        if line.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            (messages, brackets) = (messages + usize::from(!line.starts_with('-')), 0);
        }
        if has_broken_escape(line) {
            return Err(BadTranslation(format!(
                "line {number}: `\\u` takes four hex digits, and `\\U` six"
            )));
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS {
            return Err(BadTranslation(format!(
                "line {number}: a message may open at most {MAX_BRACKETS} brackets"
            )));
        }
    }
    // Otherwise a failed export would pass for a translation that happens to be English.
    (messages > 0).then_some(messages).ok_or(BadTranslation("it has no messages".into()))
}
