//! Stored ciphers that are read with a key, which is one of the room's objects.

use puzzlewright_kit::frames::typed_answers::Working;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_words::{ALPHABET, Word, capitals, is_well_formed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_OBJECTS: usize = 8;
const LETTER_EFFORT: f64 = 0.4;

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Keyring {
    pub method: Method,
    pub objects: Vec<Object>,
    note: Note,
}

/// How a key makes the alphabets that a line is written in.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The alphabet, shifted by the key's tag.
    Caesar,
    /// The key's name without repeats, then the other letters from Z back.
    Keyword,
    /// The alphabet, shifted by each letter of the key's name in turn.
    Vigenere,
    /// The keyword alphabet, shifted by each letter of the key's name in turn.
    Mixed,
}

/// A possible key: its name is a keyword, and the number on its tag is a shift.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Object {
    /// What it is.
    pub prop: PropId,
    /// The number on its tag, which only a Caesar cipher uses.
    pub tag: u8,
}

/// What the player is told about the key.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
enum Note {
    Name(PropId),
    Riddle(PropId),
    /// How the decoded line begins.
    Crib(Word),
}

impl Keyring {
    pub fn is_sound(&self) -> bool {
        !matches!(&self.note, Note::Crib(letters) if !is_well_formed(letters))
            && self.objects.len() <= MAX_OBJECTS
            && self.objects.is_sorted_by(|one, next| one.prop < next.prop)
    }

    /// The alphabets that a word's letters are written in, by turns.
    pub fn strip(&self, key: Object) -> Vec<String> {
        let name = key.prop.word();
        let mut order: Vec<u8> = Vec::new();
        let is_mixed = matches!(self.method, Method::Keyword | Method::Mixed);
        for letter in
            name.bytes().chain(ALPHABET.bytes().rev()).filter(|_| is_mixed).chain(ALPHABET.bytes())
        {
            order.extend((!order.contains(&letter)).then_some(letter));
        }
        let shifted =
            |by: u8| order.iter().map(|it| char::from(b'a' + (it - b'a' + by % 26) % 26)).collect();
        match self.method {
            Method::Caesar => vec![shifted(key.tag)],
            Method::Keyword => vec![shifted(0)],
            Method::Vigenere | Method::Mixed => name.bytes().map(|it| shifted(it - b'a')).collect(),
        }
    }

    /// Each key that fits the note, with what it makes of the line.
    pub fn readings(&self, line: &str) -> impl Iterator<Item = (Object, Vec<Word>)> {
        let read = move |&key: &Object| {
            let strip = self.strip(key);
            let plain = |(sign, row): (char, &String)| ALPHABET.chars().nth(row.find(sign)?);
            let word =
                |signs: &str| signs.chars().zip(strip.iter().cycle()).filter_map(plain).collect();
            (key, line.split(' ').map(word).collect::<Vec<Word>>())
        };
        self.objects.iter().map(read).filter(|(key, words)| match &self.note {
            Note::Name(prop) | Note::Riddle(prop) => key.prop == *prop,
            Note::Crib(start) => words.concat().starts_with(start.as_str()),
        })
    }

    pub fn workings(&self, line: &str) -> Vec<Working> {
        let Some((key, words)) = self.readings(line).next() else { return Vec::new() };
        let working = |(question, word): (usize, &Word)| Working {
            question,
            elements: vec![numbered("word", question), "note".into(), key.prop.word().into()],
            nudge: Phrase::new("cipher.key.nudge", "Look at the note, and at word {number}."),
            guidance: Phrase::new(
                "cipher.key.guidance",
                "Try the object that fits the note, and find the word's letters in its strip.",
            ),
            conclusion: Phrase::new(
                "cipher.key.step",
                "The key is the {key}, so the word is {answer}.",
            )
            .with("key", key.prop)
            .with("answer", capitals(word)),
            effort: LETTER_EFFORT * word.len() as f64,
        };
        words.iter().enumerate().map(working).collect()
    }

    pub fn note(&self) -> Phrase {
        match &self.note {
            Note::Name(prop) => {
                Phrase::new("cipher.note.name", "The key is the {key}.").with("key", *prop)
            }
            Note::Riddle(prop) => Phrase::new("cipher.note.riddle", "The key is {riddle}.")
                .with("riddle", prop.riddle.clone()),
            Note::Crib(start) => Phrase::new(
                "cipher.note.crib",
                "The key is lost, but the true line begins {start}…",
            )
            .with("start", capitals(start)),
        }
    }
}
