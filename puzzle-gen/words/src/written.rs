//! The answers that new puzzles draw on, each with its written clues.

use std::sync::{LazyLock, OnceLock};

use puzzlewright_kit::Rng;
use puzzlewright_solver::content_lines;

use crate::stems::stems;
use crate::{Common, common, is_known};

const FILES: [&str; 7] = [
    include_str!("../clues/3-letters.txt"),
    include_str!("../clues/4-letters.txt"),
    include_str!("../clues/5-letters.txt"),
    include_str!("../clues/6-letters.txt"),
    include_str!("../clues/7-letters.txt"),
    include_str!("../clues/8-letters.txt"),
    include_str!("../clues/longer.txt"),
];
/// How many random answers are looked at for one that is wanted.
const DRAWS: usize = 200;

static ANSWERS: LazyLock<Vec<Answer>> = LazyLock::new(|| {
    let mut answers = read(&FILES);
    answers.retain(|answer| search(&RETIRED, answer.word).is_none());
    answers
});
static RETIRED: LazyLock<Vec<Answer>> =
    LazyLock::new(|| read(&[include_str!("../clues/retired.txt")]));

/// A word that a family would know, with its clues.
///
/// ```
/// let cold = puzzlewright_gen::words::Answer::find("cold").unwrap();
/// assert!(cold.rarity() == 0 && cold.oblique.is_some());
/// ```
#[derive(Debug)]
pub struct Answer {
    /// The word.
    pub word: &'static str,
    /// A clue in its commonest sense.
    pub plain: &'static str,
    /// A less direct clue, for higher tiers.
    pub oblique: Option<&'static str>,
    rarity: OnceLock<u8>,
}

fn read(files: &[&'static str]) -> Vec<Answer> {
    let answer = |(_, line): (usize, &'static str)| {
        let (word, clues) = line.split_once(':')?;
        let (plain, oblique) = clues.split_once('|').unzip();
        let (plain, oblique) = (plain.unwrap_or(clues).trim(), oblique.map(str::trim));
        Some(Answer { word, plain, oblique, rarity: OnceLock::new() })
    };
    let lines = files.iter().flat_map(|file| content_lines(file));
    let mut answers: Vec<Answer> = lines.filter_map(answer).collect();
    answers.sort_by_key(|it| (it.word.len(), it.word));
    answers
}

fn search(answers: &'static [Answer], word: &str) -> Option<&'static Answer> {
    let at = answers.binary_search_by_key(&(word.len(), word), |it| (it.word.len(), it.word));
    Some(&answers[at.ok()?])
}

impl Answer {
    /// The rarity of a name or an abbreviation, which the dictionary lacks.
    pub const NAME: u8 = 4;

    /// Every answer, shortest first and then in alphabetical order.
    pub fn all() -> &'static [Self] {
        &ANSWERS
    }

    /// Every answer of one length.
    pub fn of_length(length: usize) -> &'static [Self] {
        let [start, end] =
            [length, length + 1].map(|least| ANSWERS.partition_point(|it| it.word.len() < least));
        &ANSWERS[start..end]
    }

    /// The entry for `word`, if new puzzles may use it.
    pub fn find(word: &str) -> Option<&'static Self> {
        search(&ANSWERS, word)
    }

    /// The entry for `word`, even if only a stored puzzle can have it.
    pub fn find_stored(word: &str) -> Option<&'static Self> {
        Self::find(word).or_else(|| search(&RETIRED, word))
    }

    /// A random dictionary word of this length that is no rarer than `rarity`.
    pub fn draw(length: usize, rarity: u8, rng: &mut Rng) -> Option<&'static Self> {
        let answers = Self::of_length(length);
        let mut draws = (0..DRAWS.min(answers.len())).map(|_| &answers[rng.below(answers.len())]);
        draws.find(|answer| answer.rarity() <= rarity && is_known(answer.word))
    }

    /// From 0, for the words that everybody uses and their forms, to [`NAME`](Self::NAME).
    pub fn rarity(&self) -> u8 {
        *self.rarity.get_or_init(|| {
            let rated = stems(self.word).filter_map(|stem| common(&stem)).map(Common::rarity);
            match rated.min() {
                Some(rarity) => rarity.min(Self::NAME - 1),
                None => Self::NAME - u8::from(is_known(self.word)),
            }
        })
    }
}
