//! The proof, and each crack in words.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::require;
use puzzlewright_solver::{Fuel, Verdict};
use puzzlewright_words::{Answer, Language, Word, capitals, length};

use super::Cipher;
use super::cracking::{Crack, Cracker, Reason};

/// For each letter that a word brings, for trying words against another, and for solving a clue.
const LETTER_EFFORT: f64 = 0.6;
const CROSSING_EFFORT: f64 = 1.5;
const CLUE_EFFORT: f64 = 5.0;

impl TypedAnswers for Cipher {
    fn check(&self) -> Result<(), &'static str> {
        let (signs, letters): (BTreeSet<_>, BTreeSet<_>) = self.told_letters().unzip();
        let has_clue = self.cribs().next().is_some_and(|crib| Answer::find_stored(crib).is_some());
        let is_sound = self.words().chain(self.cribs()).all(|word| self.language.spells(word))
            && self.told.chars().all(|it| self.language.position(it).is_some())
            && [signs.len(), letters.len()].map(|it| 2 * it) == [length(&self.told); 2]
            && self.cribs().count() <= self.words().count()
            && (has_clue || !self.is_clued)
            && (self.keyring.as_ref())
                .is_none_or(|it| it.is_sound() && self.language == *Language::ENGLISH);
        require(is_sound, "its line and what is told of it do not fit")
    }

    fn lengths(&self) -> Vec<usize> {
        self.words().map(length).collect()
    }

    fn language(&self) -> &Language {
        &self.language
    }

    fn signs(&self) -> Vec<String> {
        self.words().filter(|_| self.takes_notes()).map(String::from).collect()
    }

    fn told(&self) -> Vec<(char, char)> {
        self.told_letters().collect()
    }

    fn takes_notes(&self) -> bool {
        self.keyring.is_none()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        match &self.keyring {
            Some(keyring) => keyring.readings(&self.line).map(|(_, words)| words).collect(),
            None => self.cracked().verdict(&self.language, fuel),
        }
    }

    fn workings(&self, answers: &[Word]) -> Vec<Working> {
        if let Some(keyring) = &self.keyring {
            return keyring.workings(&self.line);
        }
        let cracker = self.cracked();
        let explain = |crack| self.explain(crack, &cracker, answers);
        cracker.cracks.iter().map(explain).collect()
    }

    fn tools(&self) -> Vec<Name> {
        self.keyring.iter().flat_map(|it| &it.objects).map(|it| it.prop.word().into()).collect()
    }
}

impl Cipher {
    pub(super) fn told_letters(&self) -> impl Iterator<Item = (char, char)> {
        self.told.chars().step_by(2).zip(self.told.chars().skip(1).step_by(2))
    }

    pub(super) fn cracked(&self) -> Cracker {
        let mut cracker = Cracker::new(self);
        cracker.crack();
        cracker
    }

    fn explain(
        &self,
        Crack { question, key, reason }: &Crack,
        cracker: &Cracker,
        answers: &[Word],
    ) -> Working {
        let so_far = |at: usize| {
            let letter = |sign| self.language.alphabet().chars().nth(key.letter(sign)?);
            capitals(&String::from_iter(
                cracker.line[at].positions().map(|it| letter(it).unwrap_or('_')),
            ))
        };
        let reads = Phrase::new("cipher.reads", "So far it reads {letters}.");
        let reads = reads.with("letters", so_far(*question));
        let newness = LETTER_EFFORT * f64::from(key.unknown(cracker.line[*question]));
        let (guidance, conclusion, other, effort) = match reason {
            Reason::Crib(number) => {
                let is_clue = self.is_clued && *number == 0;
                let guidance = match is_clue {
                    true => Phrase::new(
                        "cipher.crib.clued",
                        "This is the word that answers the clue. It has {length} letters.",
                    ),
                    false => Phrase::new(
                        "cipher.crib",
                        "It has {length} letters. Compare it with the note.",
                    ),
                };
                let guidance = guidance.with("length", length(&answers[*question]));
                let step =
                    Phrase::new("cipher.crib.step", "It is {word}, which fits nowhere else.");
                let is_as_long = |crib: &&str| length(crib) == length(&answers[*question]);
                let has_rival = self.cribs().filter(is_as_long).count() > 1;
                let effort = match is_clue {
                    true => CLUE_EFFORT,
                    false if has_rival => 2.0 * LETTER_EFFORT,
                    false => LETTER_EFFORT,
                };
                (guidance, step, Some("note".into()), effort)
            }
            Reason::Alone => (
                reads,
                Phrase::new(
                    "cipher.alone.step",
                    "With the letters that are left, only {word} fits.",
                ),
                None,
                newness,
            ),
            Reason::Crossing { rivals, witness } => {
                let step = Phrase::new(
                    "cipher.crossing.step",
                    "{rivals} would fit, but would make nonsense of word {other}, {letters}. So it is {word}.",
                );
                let step = step
                    .with_list("rivals", rivals.iter().map(|it| capitals(&it.word(&self.language))))
                    .with("other", witness + 1)
                    .with("letters", so_far(*witness));
                (reads, step, Some(numbered("word", *witness)), newness + CROSSING_EFFORT)
            }
        };
        Working {
            question: *question,
            elements: [numbered("word", *question)].into_iter().chain(other).collect(),
            nudge: Phrase::new("cipher.nudge", "Look at word {number}."),
            guidance,
            conclusion: conclusion.with("word", capitals(&answers[*question])),
            effort: 1.0 + effort,
        }
    }
}
