//! A game's own words, clues and messages.

use std::collections::{BTreeMap, BTreeSet};

use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::{ReadError, numbered_lines};

use super::{LENGTHS, Language, Word, is_blocked, length, normalise, sorted_letters, spelling};

const MAX_PACK_BYTES: usize = 16 << 20;
/// The longest that BCP 47 asks anyone to hold.
const MAX_TAG_BYTES: usize = 35;
const MAX_CLUE_LETTERS: usize = 120;
const MAX_MESSAGE_WORDS: usize = 12;

/// Words with clues, for anagrams and crosswords, and messages, for ciphers and codes.
///
/// ```
/// use puzzlewright_gen::words::Pack;
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let pack = Pack::read("mithril: the dwarves' silver\n> Speak softly, friend, and enter")?;
/// let cipher = catalogue::find("cipher")?;
/// let params = cipher.params(Tier::nearest(1)).with_pack(pack);
/// let mut game = cipher.job(params, 1.into()).run()?.play();
/// assert!(!game.act("answer speak softly friend and enter")?.outcome.wrong);
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    clues: BTreeMap<Word, String>,
    messages: Vec<Vec<Word>>,
    language: Language,
    /// Its words, with a clue or without, by their sorted letters.
    known: BTreeMap<Word, Vec<Word>>,
    blocked: BTreeSet<Word>,
}

/// A pack that is being read.
#[derive(Default)]
struct PackReader<'a> {
    pack: Pack,
    tag: Option<&'a str>,
    letters: BTreeSet<char>,
}

impl Pack {
    /// Reads lines of `word: clue`, `> message`, `@blocked WORD…` and `# comment`, up to 16 MiB of
    /// them. A spreadsheet's first two columns will do as well. After a first line of
    /// `@language TAG` the pack replaces English, and a line may also be a word alone.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_PACK_BYTES {
            return Err(ReadError::new(1, "a pack may be at most 16 MiB"));
        }
        // A spreadsheet pads its rows.
        let is_padding = |it: char| it.is_whitespace() || [',', ';'].contains(&it);
        let lines =
            numbered_lines(text).map(|(at, it)| (at, it.trim().trim_end_matches(is_padding)));
        let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let mut reader = PackReader::default();
        // A word is blocked on the lines before its `@blocked` too.
        let (directives, entries): (Vec<_>, Vec<_>) =
            lines.enumerate().partition(|(_, (_, line))| line.starts_with('@'));
        for (position, (number, line)) in directives.into_iter().chain(entries) {
            reader.add(line, position == 0).map_err(|cause| ReadError::new(number, cause))?;
        }
        reader.finish().map_err(|cause| ReadError::new(1, cause))
    }
}

impl<'a> PackReader<'a> {
    fn add(&mut self, line: &'a str, is_first: bool) -> Result<(), String> {
        if line.starts_with('@') {
            return self.add_directive(line, is_first);
        }
        if let Some(message) = line.trim_start_matches('"').strip_prefix('>') {
            return self.add_message(message);
        }
        let Some(at) = line.find([':', '\t', ',', ';']) else {
            self.tag.ok_or("a line is `word: clue` or `> message`")?;
            // A whole word list may be pasted in, with words that no puzzle could hold.
            self.word(line).into_iter().for_each(|word| self.know(word));
            return Ok(());
        };
        let (word, rest) = (&line[..at], line[at + 1..].trim_start_matches(' '));
        let clue = unquoted(match char::from(line.as_bytes()[at]) {
            ':' => rest.trim(),
            delimiter => first_column(rest, delimiter).trim(),
        });
        if spelling(word) == "word" && spelling(&clue) == "clue" {
            return Ok(());
        }
        let word = self.word(word)?;
        self.add_clue(word, clue.trim())
    }

    fn add_directive(&mut self, line: &'a str, is_first: bool) -> Result<(), String> {
        let mut words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        match words.next() {
            Some("@blocked") => self.pack.blocked.extend(words.map(spelling)),
            Some("@language") if is_first => {
                let tag = words.next().filter(|tag| is_tag(tag) && words.next().is_none());
                self.tag = Some(tag.ok_or("`@language` takes one tag, such as `de` or `pt-BR`")?);
            }
            Some("@language") => return Err("`@language` must be the first line".into()),
            _ => return Err("only `@language` and `@blocked` begin with `@`".into()),
        }
        Ok(())
    }

    fn add_message(&mut self, message: &str) -> Result<(), String> {
        let words = message.split_whitespace().filter(|word| !spelling(word).is_empty());
        let words: Vec<Word> = words.map(|word| self.word(word)).collect::<Result<_, _>>()?;
        if !(1..=MAX_MESSAGE_WORDS).contains(&words.len()) {
            return Err(format!("a message has 1 to {MAX_MESSAGE_WORDS} words"));
        }
        self.letters.extend(words.iter().flat_map(|word| word.chars()));
        self.pack.messages.push(words);
        Ok(())
    }

    fn add_clue(&mut self, word: Word, clue: &str) -> Result<(), String> {
        let mut tokens = clue.split(|letter: char| !letter.is_alphanumeric()).map(spelling);
        if !LENGTHS.contains(&length(&word)) {
            Err(format!("`{word}` is too short: a word with a clue has at least 3 letters"))
        } else if !(1..=MAX_CLUE_LETTERS).contains(&length(clue)) {
            Err(format!("`{word}` needs a clue of 1 to {MAX_CLUE_LETTERS} characters"))
        } else if tokens.clone().any(|token| token.starts_with(word.as_str())) {
            Err(format!("the clue for `{word}` gives it away"))
        } else if tokens.any(|token| self.is_blocked(&token)) {
            Err(format!("the clue for `{word}` holds a blocked word"))
        } else if self.pack.clues.insert(word.clone(), clue.into()).is_some() {
            Err(format!("`{word}` already has a clue"))
        } else {
            self.know(word);
            Ok(())
        }
    }

    fn know(&mut self, word: Word) {
        self.letters.extend(word.chars());
        self.pack.known.entry(sorted_letters(&word)).or_default().push(word);
    }

    fn word(&self, text: &str) -> Result<Word, String> {
        let word = spelling(text);
        if !(1..=*LENGTHS.end()).contains(&length(&word)) || !word.chars().all(char::is_alphabetic)
        {
            return Err("a word has 1 to 15 letters, and no digits".into());
        }
        if self.is_blocked(&word) { Err("this line holds a blocked word".into()) } else { Ok(word) }
    }

    fn is_blocked(&self, word: &str) -> bool {
        self.pack.blocks(word) || self.tag.is_none() && is_blocked(&normalise(word))
    }

    fn finish(self) -> Result<Pack, String> {
        let Pack { clues, messages, blocked, .. } = &self.pack;
        if clues.is_empty() && messages.is_empty() && (blocked.is_empty() || self.tag.is_some()) {
            return Err("there is no word with a clue, and no message, here".into());
        }
        let language = Language::new(self.tag, self.letters).ok_or_else(|| {
            format!("a pack's words must use 2 to {} different letters", Language::MAX_ALPHABET)
        })?;
        Ok(Pack { language, ..self.pack })
    }
}

impl OwnWords for Pack {
    fn clues(&self) -> &BTreeMap<Word, String> {
        &self.clues
    }

    fn messages(&self) -> &[Vec<Word>] {
        &self.messages
    }

    fn language(&self) -> &Language {
        &self.language
    }

    fn anagrams(&self, letters: &str) -> &[Word] {
        self.known.get(&sorted_letters(letters)).map_or(&[], Vec::as_slice)
    }

    fn blocks(&self, word: &str) -> bool {
        self.blocked.contains(word)
    }
}

fn is_tag(tag: &str) -> bool {
    let is_part = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    tag.len() <= MAX_TAG_BYTES && tag.split('-').all(is_part)
}

/// A row up to its first delimiter that is not between quotes.
fn first_column(row: &str, delimiter: char) -> &str {
    let mut is_quoted = false;
    let ends_it = |mark: char| {
        is_quoted ^= mark == '"';
        mark == delimiter && !is_quoted
    };
    row.split(ends_it).next().unwrap_or(row)
}

/// A field without the quotes that a spreadsheet puts around it. Any others belong to the clue.
fn unquoted(field: &str) -> String {
    let inner = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    inner.map_or_else(|| field.into(), |inner| inner.replace("\"\"", "\""))
}
