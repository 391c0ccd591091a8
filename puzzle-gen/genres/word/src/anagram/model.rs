//! Which words each set of letters can make, and how a person finds them.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::require;
use puzzlewright_solver::{Fuel, Verdict, ones};
use puzzlewright_words::clued::{Clue, rarity};
use puzzlewright_words::{self as words, Language, Word, capitals, length, sorted_letters};

use super::{Anagram, Jumble};

/// The share of the effort that is left when a clue helps.
const CLUED_SHARE: f64 = 0.5;
const RARITY_EFFORT: f64 = 0.5;

impl TypedAnswers for Anagram {
    fn check(&self) -> Result<(), &'static str> {
        let is_fair = |clue: &Clue| clue.is_sound() && self.language.spells(clue.word());
        let is_sound = |jumble: &Jumble| {
            self.language.spells(&jumble.letters)
                && jumble.marked >> length(&jumble.letters) == 0
                && jumble.clue.as_deref().is_none_or(is_fair)
        };
        let has_last = |clue: &Clue| is_fair(clue) && words::LENGTHS.contains(&self.marks());
        require(
            self.jumbles.iter().all(is_sound) && self.last_clue.as_deref().is_none_or(has_last),
            "its letters, marks and clues do not fit",
        )
    }

    fn lengths(&self) -> Vec<usize> {
        let last = self.last_clue.as_ref().map(|_| self.marks());
        self.jumbles.iter().map(|jumble| length(&jumble.letters)).chain(last).collect()
    }

    fn language(&self) -> &Language {
        &self.language
    }

    fn solve(&self, _: &mut Fuel) -> Verdict<Vec<Word>> {
        let each = self.jumbles.iter().map(|it| unscramble(&it.letters, it.clue.as_deref()));
        match (Verdict::of_parts(each), self.last_clue.as_deref()) {
            (Verdict::Unique(answers), Some(clue)) => {
                let last = unscramble(&self.marked_letters(answers.iter().map(Some)), Some(clue));
                Verdict::of_parts(answers.into_iter().map(Verdict::Unique).chain([last]))
            }
            (Verdict::Several(one, other), Some(clue)) => {
                let finish = |answers| [answers, clue.answers()[..1].to_vec()].concat();
                Verdict::Several(finish(one), finish(other))
            }
            (verdict, _) => verdict,
        }
    }

    fn working(&self, question: usize, answers: &[Word]) -> Working {
        let answer = &answers[question];
        let (letters, clue) = self.question(question, answers.iter().map(Some));
        let nudge = Phrase::new("anagram.nudge", "Look at the letters {letters}.");
        let carried = self.jumbles.get(question).map_or(clue, |it| it.clue.as_deref());
        let meaning_is_own = carried.is_some_and(Clue::is_own);
        // The plain clue is a help to someone who was shown the oblique one.
        let meaning = carried.cloned().unwrap_or(Clue::new(answer.clone(), None)).oblique(false);
        let meaning = meaning.is_sound().then(|| {
            Phrase::new("anagram.meaning", "A clue to the word: {clue}")
                .with("clue", meaning.phrase())
        });
        let first: String = capitals(answer).chars().take(1).collect();
        let start = Phrase::new("anagram.start", "Try {letter} at the front.");
        let guidance = [start.with("letter", first)].into_iter().chain(meaning);
        let conclusion = Phrase::new("anagram.step", "The letters make {word}.");
        let search = (length(answer) as f64 - 2.5).max(0.5) * length(answer) as f64 / 4.0;
        Working {
            elements: vec![numbered("rack", question)],
            nudge: nudge.with("letters", capitals(&letters)),
            guidance: Phrase::sentences(guidance),
            conclusion: conclusion.with("word", capitals(answer)),
            effort: search * clue.map_or(1.0, |_| CLUED_SHARE)
                + RARITY_EFFORT * f64::from(if meaning_is_own { 0 } else { rarity(answer) }),
        }
    }

    fn near_miss(&self, question: usize, typed: &str) -> Option<Phrase> {
        let letters = match self.jumbles.get(question) {
            Some(jumble) => jumble.letters.clone(),
            None => self.last_clue.as_ref()?.answers().swap_remove(0),
        };
        let close =
            Phrase::new("anagram.close", "Close: {word} fits the letters, but not the clue.");
        let is_real = !self.language.replaces_english() && words::is_known(typed)
            || self.near_misses.iter().any(|word| self.language.fold(word) == typed);
        (is_real && sorted_letters(typed) == sorted_letters(&self.language.fold(&letters)))
            .then(|| close.with("word", capitals(typed)))
    }
}

impl Anagram {
    /// A question's letters and its clue. The last has only the letters of the `answers` so far.
    pub(super) fn question<'a>(
        &self,
        question: usize,
        answers: impl Iterator<Item = Option<&'a Word>>,
    ) -> (Word, Option<&Clue>) {
        match self.jumbles.get(question) {
            Some(jumble) => {
                (jumble.letters.clone(), jumble.clue.as_deref().filter(|_| !jumble.hides_clue))
            }
            None => (self.marked_letters(answers), self.last_clue.as_deref()),
        }
    }

    fn marks(&self) -> usize {
        self.jumbles.iter().map(|jumble| jumble.marked.count_ones() as usize).sum()
    }

    /// The marked letters of those answers that are known.
    pub(super) fn marked_letters<'a>(
        &self,
        answers: impl Iterator<Item = Option<&'a Word>>,
    ) -> Word {
        let known =
            self.jumbles.iter().zip(answers).filter_map(|(it, word)| Some((it.marked, word?)));
        known
            .flat_map(|(marked, word)| ones(marked).filter_map(|at| word.chars().nth(at)))
            .collect()
    }
}

fn unscramble(letters: &str, clue: Option<&Clue>) -> Verdict<Word> {
    match clue {
        Some(clue) => clue
            .answers()
            .into_iter()
            .filter(|it| sorted_letters(it) == sorted_letters(letters))
            .collect(),
        None => words::anagrams(letters).collect(),
    }
}
