//! Swaps each phrase for a Fluent message with the same key.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, builtins};
use intl_pluralrules::{PluralRuleType, PluralRules};
use puzzlewright_gen::{Argument, Phrase, capitalised, phrasebook};
use unic_langid::LanguageIdentifier;

use super::fluent::{COUNT_SUFFIX, message_id};
use super::fluent_file::{Entry, entries};

const MAX_BYTES: usize = 8 << 20;
const MAX_MESSAGES: usize = 100_000;
const MAX_FRACTION_DIGITS: usize = 9;
/// The usual name for accented English, which has English plurals.
const PSEUDO_LANGUAGE: &str = "qps";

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
    faults: Vec<String>,
}

/// Why a translation cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this translation cannot be used: {0}")]
pub struct BadTranslation(String);

impl Translation {
    /// Reads up to 8 MiB of Fluent. The `locale`, such as `pt-BR`, decides how plurals are chosen,
    /// so a translation that has any is refused without one. A bad message costs only itself, and
    /// is named among the [`faults`](Self::faults).
    pub fn parse<'a>(
        fluent: &str,
        locale: impl Into<Option<&'a str>>,
    ) -> Result<Self, BadTranslation> {
        if fluent.len() > MAX_BYTES || entries(fluent).nth(MAX_MESSAGES).is_some() {
            return Err(BadTranslation(
                "it is over the limit of 8 MiB, or of 100,000 messages".into(),
            ));
        }
        let locale = locale.into().map(str::trim);
        if let Some(entry) = entries(fluent).find(Entry::has_plurals)
            && !locale.is_some_and(Self::knows_plurals)
        {
            let lack = locale
                .map_or("none is given".into(), |it| format!("those of {it:?} are not known"));
            return Err(BadTranslation(format!(
                "`{}` has plurals, which need a `locale` such as `ru` or `pt-BR`, and {lack}",
                entry.id
            )));
        }
        let locale = locale.unwrap_or("en").parse::<LanguageIdentifier>();
        let locale =
            locale.map_err(|_| BadTranslation("a locale looks like `de` or `pt-BR`".into()))?;

        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text would take up cells in a terminal.
        bundle.set_use_isolating(false);
        let added =
            bundle.add_function("CAPITAL", capital).and(bundle.add_function("NUMBER", number));
        added.map_err(|error| BadTranslation(error.to_string()))?;

        let mut translation = Self { bundle, messages: 0, faults: Vec::new() };
        entries(fluent).for_each(|entry| translation.add(&entry));
        if translation.messages == 0 {
            // Otherwise a failed export would pass for a translation that happens to be English.
            let cause = translation.faults.first().map_or(String::new(), |it| format!("; {it}"));
            return Err(BadTranslation(format!("it has no messages{cause}")));
        }
        Ok(translation)
    }

    /// Whether `locale` is one whose plural rules are known.
    ///
    /// ```
    /// use puzzlewright::presentation::Translation;
    ///
    /// assert!(Translation::knows_plurals("pt-BR") && !Translation::knows_plurals("strings"));
    /// ```
    pub fn knows_plurals(locale: &str) -> bool {
        let known = PluralRules::get_locales(PluralRuleType::CARDINAL);
        locale.parse::<LanguageIdentifier>().is_ok_and(|LanguageIdentifier { language, .. }| {
            language == PSEUDO_LANGUAGE || known.iter().any(|it| it.language == language)
        })
    }

    fn add(&mut self, entry: &Entry) {
        let (resource, mut fault) = entry.parse();
        let was_there = self.bundle.has_message(entry.id);
        if resource.is_some_and(|resource| self.bundle.add_resource(resource).is_err()) {
            fault = Some((entry.line, "it would override an earlier one".into()));
        }
        self.messages += usize::from(!was_there && self.bundle.has_message(entry.id));
        self.faults.extend(fault.map(|(line, cause)| {
            match line == entry.line && !entry.id.is_empty() {
                true => format!("line {line}: `{}` is left out: {cause}", entry.id),
                false => format!("line {line} is left out: {cause}"),
            }
        }));
    }

    /// What was left out of it, each with its line and cause.
    pub fn faults(&self) -> &[String] {
        &self.faults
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

/// Fluent's own, except that words pass through, and a translation cannot ask for endless zeros.
fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    match (builtins::NUMBER(values, options), values) {
        (FluentValue::Number(mut number), _) => {
            let digits = &mut number.options.minimum_fraction_digits;
            *digits = digits.map(|digits| digits.min(MAX_FRACTION_DIGITS));
            FluentValue::Number(number)
        }
        (_, [words]) => words.clone(),
        (error, _) => error,
    }
}

fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::String(text)] => capitalised(text).into(),
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
