//! Cuts a Fluent file into messages, so that a bad one costs only itself.

use fluent_bundle::FluentResource;

/// In one message. Fluent's parser recurses into each, so this also bounds its stack.
const MAX_BRACKETS: usize = 200;
/// Every plural category but `other`, which all languages have.
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// A message or a term, with whatever follows it up to the next.
pub struct Entry<'a> {
    pub line: usize,
    /// Empty for what comes before the first message.
    pub id: &'a str,
    text: &'a str,
}

pub fn entries(fluent: &str) -> impl Iterator<Item = Entry<'_>> {
    let (mut rest, mut line) = (fluent.trim_start_matches('\u{feff}'), 1);
    std::iter::from_fn(move || {
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next()?;
        let more: usize = lines.take_while(|line| id(line).is_none()).map(str::len).sum();
        let (text, after) = rest.split_at(first.len() + more);
        let entry = Entry { line, id: id(first).unwrap_or_default(), text };
        (rest, line) = (after, line + text.matches('\n').count());
        Some(entry)
    })
}

/// The id of the message or term that begins on `line`.
fn id(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    let is_id = id.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-')
        && id.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    is_id.then_some(id)
}

impl Entry<'_> {
    /// Whatever of it can be used, and the line and cause of its first fault.
    pub fn parse(&self) -> (Option<FluentResource>, Option<(usize, String)>) {
        let refused = |cause: String| (None, Some((self.line, cause)));
        if self.uncommented().map(|line| line.matches(['{', '(']).count()).sum::<usize>()
            > MAX_BRACKETS
        {
            return refused(format!("a message may open at most {MAX_BRACKETS} brackets"));
        }
        if self.uncommented().any(has_broken_escape) {
            return refused("`\\u` takes four hex digits, and `\\U` six".into());
        }
        match FluentResource::try_new(self.text.into()) {
            Ok(resource) => (Some(resource), None),
            Err((resource, errors)) => {
                let fault = errors.first().map(|error| {
                    let start = error.slice.as_ref().map_or(0, |junk| junk.start);
                    let lines_before = self.text.bytes().take(start).filter(|&it| it == b'\n');
                    (self.line + lines_before.count(), error.to_string())
                });
                (Some(resource), fault)
            }
        }
    }

    /// Whether it chooses by a plural category, and so depends on the locale.
    pub fn has_plurals(&self) -> bool {
        let keys = self
            .uncommented()
            .filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('['));
        keys.filter_map(|key| key.split(']').next()).any(|key| PLURALS.contains(&key.trim()))
    }

    fn uncommented(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.starts_with('#'))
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
