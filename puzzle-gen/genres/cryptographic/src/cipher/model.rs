//! The objects as hypotheses, which the note rules out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::require;
use puzzlewright_solver::{Fuel, Verdict, eliminate};
use puzzlewright_words::{Language, Word, capitals, length};

use super::{Cipher, MAX_OBJECTS, Method, Note, Object};

impl TypedAnswers for Cipher {
    fn check(&self) -> Result<(), &'static str> {
        let is_sound = !matches!(&self.note, Note::Crib(letters) if !self.language.spells(letters))
            && self.objects.len() <= MAX_OBJECTS
            && self.objects.is_sorted_by(|one, next| one.prop < next.prop)
            && self
                .objects
                .iter()
                .all(|object| usize::from(object.tag) < length(self.language.alphabet()))
            && [0, self.objects.len()].contains(&self.keywords.len())
            && (self.method == Method::Caesar
                || self.objects.iter().all(|&key| self.language.spells(self.keyword(key))))
            && self.line.iter().all(|word| self.language.spells(word));
        require(is_sound, "its objects, note and line do not fit")
    }

    fn lengths(&self) -> Vec<usize> {
        self.line.iter().map(|word| length(word)).collect()
    }

    fn language(&self) -> &Language {
        &self.language
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        let keys = self.objects.iter().copied();
        eliminate::verdict(keys, |&key| self.fits_note(key), |&key| self.decipher(key), fuel)
    }

    fn working(&self, question: usize, answers: &[Word]) -> Working {
        let key = self.objects.iter().find(|&&key| self.fits_note(key));
        let (written, answer) = (capitals(&self.line[question]), capitals(&answers[question]));
        let (search, search_effort) = self.search();
        let task = Phrase::new(
            "cipher.task",
            "Try that object, find each letter of {word} in the strip, and read the letter on top.",
        );
        let conclusion = Phrase::new("cipher.step", "The key is the {key}, so {word} is {answer}.")
            .with_list("key", key.map(|key| key.prop));
        let letter_effort = match self.method {
            Method::Caesar => 0.25,
            Method::Keyword => 0.35,
            Method::Vigenere => 0.6,
            Method::Mixed => 0.8,
        };
        let nudge = Phrase::new("cipher.nudge", "Look at the note, and at {word}.");
        Working {
            elements: vec![numbered("word", question), "note".into()],
            nudge: nudge.with("word", &*written),
            guidance: Phrase::sentences([search, task.with("word", &*written)]),
            conclusion: conclusion.with("word", written).with("answer", &*answer),
            effort: letter_effort * length(&answer) as f64
                + if question == 0 { search_effort } else { 0.0 },
        }
    }

    fn tools(&self) -> Vec<Name> {
        self.objects.iter().map(|object| object.prop.word().into()).collect()
    }
}

impl Cipher {
    fn decipher(&self, key: Object) -> Vec<Word> {
        let table = self.table(key);
        self.line.iter().map(|word| table.decipher(word)).collect()
    }

    fn fits_note(&self, key: Object) -> bool {
        match &self.note {
            Note::Name(prop) | Note::Riddle(prop) => key.prop == *prop,
            Note::Crib(start) => self.decipher(key).concat().starts_with(start.as_str()),
        }
    }

    /// How to find the key, and the effort of it.
    fn search(&self) -> (Phrase, f64) {
        let objects = self.objects.len() as f64;
        match &self.note {
            Note::Name(_) => (Phrase::new("cipher.search.name", "The note names the key."), 0.2),
            Note::Riddle(prop) => {
                let words = Phrase::new("cipher.search.riddle", "Only one object is {riddle}.");
                (words.with("riddle", prop.riddle.clone()), 0.5 * objects)
            }
            Note::Crib(start) => {
                let words = Phrase::new(
                    "cipher.search.crib",
                    "Only one object's strip turns the first letters into {start}.",
                );
                (words.with("start", capitals(start)), objects)
            }
        }
    }
}
