//! The proof, and each crack in words.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::require;
use puzzlewright_solver::{Fuel, Verdict};
use puzzlewright_words::{Answer, Language, Word, capitals, length};

use super::cracking::{Crack, Cracker, Reason};
use super::{CRACKING, Cipher};
use crate::lore::SMALL_WORD;

/// For each letter that a word brings, for trying words against another, and for solving a clue.
const LETTER_EFFORT: f64 = 0.6;
const CROSSING_EFFORT: f64 = 1.5;
const CLUE_EFFORT: f64 = 5.0;
/// For each word of a headline, where no small word gives a foothold or checks a guess.
const HEADLINE_EFFORT: f64 = 0.65;
/// A line of fewer words may lack small ones by chance.
const SHORTEST_HEADLINE: usize = 8;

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

    fn technique(&self) -> &'static str {
        CRACKING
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
        let cracker = self.cracked_from_the(answers).unwrap_or_else(|| self.cracked());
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

    fn is_headline(&self) -> bool {
        self.language == *Language::ENGLISH
            && self.words().count() >= SHORTEST_HEADLINE
            && self.words().all(|word| word.len() > SMALL_WORD)
    }

    /// The way through that begins with THE, if that is the commonest word of three letters.
    fn cracked_from_the(&self, answers: &[Word]) -> Option<Cracker> {
        let mut cracker = Cracker::new(self);
        let the = answers.iter().position(|it| it == "the")?;
        let is_rival = |at: usize| {
            length(&answers[at]) == 3
                && answers[at] != "the"
                && cracker.count(at) >= cracker.count(the)
        };
        let stands_out = cracker.count(the) > 1 && !(0..answers.len()).any(is_rival);
        let is_new = cracker.key.unknown(cracker.line[the]) > 1;
        (stands_out && is_new && self.language == *Language::ENGLISH).then_some(())?;
        cracker.guess_the(the);
        cracker.crack();
        let is_cracked = cracker.open().next().is_none();
        is_cracked.then_some(cracker)
    }

    /// The rule of thumb that helps with a word that reads `so_far`, if one does.
    fn tip(&self, so_far: &str, answer: &str) -> Option<Phrase> {
        let (so_far, answer) = (so_far.as_bytes(), answer.as_bytes());
        let is_double = |at: usize| {
            so_far[at] == b'_' && answer[at] == answer[at - 1] && b"eflost".contains(&answer[at])
        };
        let ends = |ending: &[u8]| {
            answer.len() > 4
                && answer.ends_with(ending)
                && so_far[so_far.len() - ending.len()..].contains(&b'_')
        };
        Some(match answer {
            _ if self.language != *Language::ENGLISH => return None,
            [_] => Phrase::new("cipher.tip.single", "A word of one letter is A or I."),
            b"the" | b"and" => Phrase::new(
                "cipher.tip.three",
                "The commonest words of three letters are THE and AND.",
            ),
            _ if (1..answer.len()).any(is_double) => {
                Phrase::new("cipher.tip.double", "A double is most often LL, EE, SS, OO, TT or FF.")
            }
            _ if ends(b"ing") || ends(b"ed") || ends(b"er") => {
                Phrase::new("cipher.tip.ending", "Long words often end in ING, ED or ER.")
            }
            _ => return None,
        })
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
        let tip = self.tip(&so_far(*question), &answers[*question]);
        let reads = Phrase::sentences([reads].into_iter().chain(tip));
        let newness = LETTER_EFFORT * f64::from(key.unknown(cracker.line[*question]));
        let (guidance, conclusion, other, effort) = match reason {
            Reason::Crib(number) => {
                let is_clue = self.is_clued && *number == 0;
                let answer = &answers[*question];
                let guidance = match is_clue {
                    true => Phrase::new(
                        "cipher.crib.clued",
                        "This word answers the clue, in {length} letters.",
                    ),
                    false => Phrase::new(
                        "cipher.crib",
                        "It has {length} letters. See where its code letters repeat, and compare it with the note.",
                    ),
                };
                let guidance = guidance.with("length", length(answer));
                let step = why_placed(answer, answers);
                let is_as_long = |crib: &&str| length(crib) == length(&answers[*question]);
                let has_rival = self.cribs().filter(is_as_long).count() > 1;
                let effort = match is_clue {
                    true => CLUE_EFFORT,
                    false if has_rival => 2.0 * LETTER_EFFORT,
                    false => LETTER_EFFORT,
                };
                (guidance, step, Some("note".into()), effort)
            }
            Reason::Commonest => (
                Phrase::new(
                    "cipher.commonest",
                    "It comes {times} times. What is the commonest word in English?",
                )
                .with("times", cracker.count(*question)),
                Phrase::new(
                    "cipher.commonest.step",
                    "Try {word}, and its letters fill in everywhere.",
                ),
                None,
                LETTER_EFFORT,
            ),
            Reason::Alone => {
                (reads, why_alone(&so_far(*question), &answers[*question]), None, newness)
            }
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
            effort: 1.0 + effort + HEADLINE_EFFORT * f64::from(self.is_headline()),
        }
    }
}

/// What singles out the `answer` for a word that reads `so_far`.
fn why_alone(so_far: &str, answer: &str) -> Phrase {
    let gaps = so_far.chars().zip(answer.chars()).filter(|it| it.0 == '_');
    let gaps = Vec::from_iter(gaps.map(|it| capitals(&it.1.to_string())));
    let count = |letter: &String| gaps.iter().filter(|it| *it == letter).count();
    match gaps.iter().find(|it| count(it) > 1) {
        Some(twin) => Phrase::new(
            "cipher.alone.twin",
            "{count} gaps have the same code letter, so they take the same letter: {letter}, which makes {word}.",
        )
        .with("count", count(twin))
        .with("letter", twin.as_str()),
        None => Phrase::new(
            "cipher.alone.step",
            "Of the letters not yet used, only {letters} {letters:makes|make} a word: {word}.",
        )
        .with_list("letters", gaps),
    }
}

/// Why a `crib` belongs where it does among the words of a `message`.
fn why_placed(crib: &str, message: &[Word]) -> Phrase {
    let places =
        |letter| (1_usize..).zip(crib.chars()).filter(move |it| it.1 == letter).map(|it| it.0);
    let has_rival = message.iter().any(|it| it != crib && length(it) == length(crib));
    match (crib.chars().find(|&it| places(it).count() > 1), has_rival) {
        (Some(twin), _) => Phrase::new(
            "cipher.crib.repeats",
            "{word} has {letter} in places {places}, just where this word repeats a code letter. No other word fits it.",
        )
        .with("letter", capitals(&twin.to_string()))
        .with_list("places", places(twin)),
        (None, true) => Phrase::new(
            "cipher.crib.plain",
            "{word} repeats no letter. Each other word of its length repeats one, or clashes with a known letter.",
        ),
        (None, false) => Phrase::new("cipher.crib.length", "It is {word}, as no other word has that length."),
    }
}
