//! A game's own words, clues and messages.

use std::collections::BTreeMap;

use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::{ReadError, numbered_lines};

use super::{LENGTHS, Word, is_blocked, is_well_formed, normalise};

const MAX_PACK_BYTES: usize = 4 << 20;
const MAX_CLUE_BYTES: usize = 120;
const MAX_MESSAGE_WORDS: usize = 12;

/// Words with clues, for anagrams and crosswords, and messages, for ciphers and codes.
///
/// ```
/// use puzzlewright_gen::words::Pack;
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let pack = Pack::read("mithril: the dwarves' silver\n> Speak, friend")?;
/// let cipher = catalogue::find("cipher")?;
/// let params = cipher.params(Tier::nearest(3)).with_pack(pack);
/// let mut game = cipher.job(params, 1.into()).run()?.play();
/// assert!(!game.act("answer speak friend")?.outcome.wrong);
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    clues: BTreeMap<Word, String>,
    messages: Vec<Vec<Word>>,
}

impl Pack {
    /// Reads lines of `word: clue`, `> message` and `# comment`, up to 4 MiB of them. A
    /// spreadsheet's two columns will do as well.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_PACK_BYTES {
            return Err(ReadError::new(1, "a pack may be at most 4 MiB"));
        }
        let mut pack = Self::default();
        for (number, line) in numbered_lines(text) {
            pack.add(line.trim()).map_err(|cause| ReadError::new(number, cause))?;
        }
        match pack == Self::default() {
            true => Err(ReadError::new(1, "there is no word or message here")),
            false => Ok(pack),
        }
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        // A spreadsheet pads its rows, and may have a header.
        let line = line.trim_end_matches(|it: char| it.is_whitespace() || [',', ';'].contains(&it));
        if line.is_empty() || line.starts_with('#') || normalise(line) == "wordclue" {
            Ok(())
        } else if let Some(message) = line.trim_start_matches('"').strip_prefix('>') {
            self.add_message(message)
        } else {
            let (word, clue) = line
                .split_once([':', '\t', ',', ';'])
                .ok_or("a line is `word: clue` or `> message`")?;
            self.add_clue(answer(word)?, &unquoted(clue.trim()))
        }
    }

    fn add_message(&mut self, message: &str) -> Result<(), String> {
        let words = message.split_whitespace().filter(|word| !normalise(word).is_empty());
        let words: Vec<Word> = words.map(answer).collect::<Result<_, _>>()?;
        if !(1..=MAX_MESSAGE_WORDS).contains(&words.len()) {
            return Err(format!("a message has 1 to {MAX_MESSAGE_WORDS} words"));
        }
        self.messages.push(words);
        Ok(())
    }

    fn add_clue(&mut self, word: Word, clue: &str) -> Result<(), String> {
        let mut tokens = clue.split(|letter: char| !letter.is_alphanumeric()).map(normalise);
        if !LENGTHS.contains(&word.len()) {
            Err(format!("`{word}` is too short: a word with a clue has at least 3 letters"))
        } else if !(1..=MAX_CLUE_BYTES).contains(&clue.len()) {
            Err(format!("`{word}` needs a clue of 1 to {MAX_CLUE_BYTES} bytes"))
        } else if tokens.clone().any(|token| token.starts_with(word.as_str())) {
            Err(format!("the clue for `{word}` gives it away"))
        } else if tokens.any(|token| is_blocked(&token)) {
            Err(format!("the clue for `{word}` holds a blocked word"))
        } else if self.clues.insert(word.clone(), clue.into()).is_some() {
            Err(format!("`{word}` already has a clue"))
        } else {
            Ok(())
        }
    }
}

impl OwnWords for Pack {
    fn clues(&self) -> &BTreeMap<Word, String> {
        &self.clues
    }

    fn messages(&self) -> &[Vec<Word>] {
        &self.messages
    }
}

/// A field without the quotes that a spreadsheet puts around it. Any others belong to the clue.
fn unquoted(field: &str) -> String {
    let inner = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    inner.map_or_else(|| field.into(), |inner| inner.replace("\"\"", "\""))
}

fn answer(text: &str) -> Result<Word, String> {
    match normalise(text) {
        word if !is_well_formed(&word) => Err("a word has 1 to 15 letters, and no digits".into()),
        word if is_blocked(&word) => Err("this line holds a blocked word".into()),
        word => Ok(word),
    }
}
