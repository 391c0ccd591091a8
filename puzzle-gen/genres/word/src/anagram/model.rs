//! Which words each set of letters can make, and how a person finds them.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::{numbered, spaced};
use puzzlewright_kit::template::{prove_in_stages, require};
use puzzlewright_solver::{Fuel, Square, Verdict, ones};
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{self as words, Answer, Language, Word, capitals, length, sorted_letters};

use super::{ALONE, Anagram, CROSSED, Jumble, difficulty, finale};

/// The share of the time that is left when a clue helps, and when a crossing letter does.
const CLUED_SHARE: f64 = 0.5;
const CROSSED_SHARE: f64 = 0.8;
/// For each other word that a rack makes, which must be set aside.
const RIVAL_SECONDS: f64 = 2.0;
const SECONDS_PER_POINT: f64 = 5.0;

/// What tells a rack's word from the others that its letters make.
#[derive(Clone, Copy)]
enum Proof {
    /// Only it fits the letters that are in the grid.
    Fits,
    /// Only it can be crossed by a word of this rack.
    Crossing(usize),
    /// Only it lets the whole grid be filled.
    Whole,
}

impl TypedAnswers for Anagram {
    fn check(&self) -> Result<(), &'static str> {
        let is_fair = |clue: &Clue| clue.is_sound() && self.language.spells(clue.word());
        let is_sound = |jumble: &Jumble| {
            self.language.spells(&jumble.letters)
                && jumble.marked >> length(&jumble.letters) == 0
                && jumble.clue.as_deref().is_none_or(is_fair)
                && jumble
                    .blank
                    .is_none_or(|it| jumble.letters.contains(it) && jumble.clue.is_none())
                && jumble.place.is_none_or(|(start, _)| start.is_within(16, 16))
        };
        let has_last = |clue: &Clue| is_fair(clue) && words::LENGTHS.contains(&self.marks());
        require(
            self.jumbles.iter().all(is_sound)
                && self.jumbles.len() <= 12
                && self.last_clue.as_deref().is_none_or(has_last),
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

    fn technique(&self) -> &'static str {
        if self.jumbles.len() > 1 { CROSSED } else { ALONE }
    }

    fn signs(&self) -> Vec<String> {
        let sign = |square: Square| char::from_u32(0x100 + square.index(32) as u32);
        let signs =
            self.jumbles.iter().map(|jumble| jumble.squares().filter_map(sign).collect::<String>());
        signs.take_while(|signs| !signs.is_empty()).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        let mut racks = Vec::from_iter(self.jumbles.iter().map(Jumble::words));
        // A blank tile makes many words, few of which anything could cross.
        for at in (0..racks.len()).filter(|&at| self.jumbles[at].blank.is_some()) {
            for other in self.crossers(at, &Vec::from_iter(0..racks.len())) {
                let theirs = racks[other].clone();
                racks[at]
                    .retain(|word| theirs.iter().any(|it| self.agree((at, word), (other, it))));
            }
        }
        let fills = prove_in_stages(&racks, Vec::new(), |before: &Vec<Word>, words| {
            fuel.burn(words.len() as u64)?;
            let fits = |word: &&Word| {
                before.iter().enumerate().all(|(at, it)| self.agree((at, it), (before.len(), word)))
            };
            Ok(words
                .iter()
                .filter(fits)
                .map(|word| [&before[..], std::slice::from_ref(word)].concat())
                .collect())
        });
        match (fills, self.last_clue.as_deref()) {
            (Verdict::Unique(answers), Some(clue)) => {
                let last = unscramble(&self.marked_letters(answers.iter().map(Some)), Some(clue));
                Verdict::of_parts(
                    answers.into_iter().map(Verdict::Unique).chain([last.into_iter().collect()]),
                )
            }
            (Verdict::Several(one, other), Some(clue)) => {
                let finish = |answers| [answers, clue.answers()[..1].to_vec()].concat();
                Verdict::Several(finish(one), finish(other))
            }
            (verdict, _) => verdict,
        }
    }

    fn workings(&self, answers: &[Word]) -> Vec<Working> {
        let racks = Vec::from_iter(self.jumbles.iter().map(Jumble::words));
        let (mut found, mut workings) = (Vec::<usize>::new(), Vec::new());
        while found.len() < answers.len() {
            let fitting = |question: usize| {
                let fits = |word: &&Word| {
                    found.iter().all(|&it| self.agree((it, &answers[it]), (question, word)))
                };
                Vec::from_iter(racks.get(question).into_iter().flatten().filter(fits))
            };
            // A crossing rack, none of whose words agrees with any wrong word of this one.
            let witness = |question: usize| {
                let wrong = Vec::from_iter(
                    fitting(question).into_iter().filter(|&it| *it != answers[question]),
                );
                let refutes = |&other: &usize| {
                    let agrees = |word: &&Word| {
                        wrong.iter().any(|it| self.agree((question, it), (other, word)))
                    };
                    !fitting(other).iter().any(agrees)
                };
                let others = Vec::from_iter((0..racks.len()).filter(|&it| it != question));
                self.crossers(question, &others).into_iter().find(refutes)
            };
            let open = (0..answers.len()).filter(|question| !found.contains(question));
            let plain = open.clone().find(|&it| fitting(it).len() == 1).map(|it| (it, Proof::Fits));
            let paired = || {
                open.clone()
                    .filter(|&it| it < racks.len())
                    .find_map(|it| Some((it, Proof::Crossing(witness(it)?))))
            };
            let first = || Some((open.clone().next()?, Proof::Whole));
            let Some((next, proof)) = plain.or_else(paired).or_else(first) else { break };
            workings.push(self.working(next, proof, &found, answers));
            found.push(next);
        }
        workings
    }

    fn near_miss(&self, question: usize, typed: &str) -> Option<Phrase> {
        let letters = match self.jumbles.get(question) {
            Some(jumble) => jumble.letters.clone(),
            None => self.last_clue.as_ref()?.answers().swap_remove(0),
        };
        let close = match self.jumbles.get(question).is_none_or(|it| it.shown_clue().is_some()) {
            true => Phrase::new(
                "anagram.close.clue",
                "Close: {word} fits the letters, but not the clue.",
            ),
            false => Phrase::new(
                "anagram.close",
                "Close: {word} fits the letters, but not the words that cross it.",
            ),
        };
        let is_real = !self.language.replaces_english() && words::is_known(typed)
            || self.near_misses.iter().any(|word| self.language.fold(word) == typed);
        (is_real && sorted_letters(typed) == sorted_letters(&self.language.fold(&letters)))
            .then(|| close.with("word", capitals(typed)))
    }
}

impl Anagram {
    /// Whether two racks' words have the same letter where they cross, if they do.
    fn agree(&self, one: (usize, &Word), other: (usize, &Word)) -> bool {
        let theirs = || self.jumbles[other.0].squares().zip(other.1.chars());
        let mut own = self.jumbles[one.0].squares().zip(one.1.chars());
        own.all(|(square, letter)| theirs().all(|it| it.0 != square || it.1 == letter))
    }

    /// The racks among `found` that cross this one.
    fn crossers(&self, question: usize, found: &[usize]) -> Vec<usize> {
        let Some(own) = self.jumbles.get(question) else { return found.into() };
        let crosses = |&other: &usize| self.jumbles[other].squares().any(|it| own.has(it));
        found.iter().copied().filter(crosses).collect()
    }

    /// A rack's word as far as the `crossers` spell it, with `_` for each gap.
    fn so_far(&self, question: usize, word: &str, crossers: &[usize]) -> String {
        let is_known = |square| crossers.iter().any(|&it| self.jumbles[it].has(square));
        let squares = self.jumbles.get(question).into_iter().flat_map(Jumble::squares);
        let letters =
            squares.zip(word.chars()).map(|(at, letter)| if is_known(at) { letter } else { '_' });
        capitals(&spaced(letters))
    }

    /// How to find a question's word, once those before it are `found`.
    fn working(&self, question: usize, proof: Proof, found: &[usize], answers: &[Word]) -> Working {
        let (answer, crossers) = (&answers[question], self.crossers(question, found));
        let (letters, clue) = self.question(question, answers.iter().map(Some));
        let carried = self.jumbles.get(question).map_or(clue, |it| it.clue.as_deref());
        let is_own = carried.is_some_and(Clue::is_own);
        let words = unscramble(&letters, carried.filter(|_| is_own));
        let is_rival = |word: &&Word| *word != answer && Answer::find(word).is_some();
        let rivals: Vec<String> =
            words.iter().filter(is_rival).take(4).map(|it| capitals(it)).collect();

        // The plain clue is a help to someone who has not been shown it.
        let meaning = carried.cloned().unwrap_or(Clue::new(answer.clone(), None)).oblique(false);
        let shown =
            clue.map(if question < self.jumbles.len() { Clue::phrase } else { finale::tell });
        let meaning = (meaning.is_sound() && shown != Some(meaning.phrase())).then(|| {
            Phrase::new("anagram.meaning", "A plain clue: {clue}.").with("clue", meaning.words())
        });
        let first: String = capitals(answer).chars().take(1).collect();
        let is_crossed = question < self.jumbles.len() && !crossers.is_empty();
        let start = match is_crossed {
            true => Phrase::new("anagram.so-far", "So far it reads {letters}.")
                .with("letters", self.so_far(question, answer, &crossers)),
            false => {
                Phrase::new("anagram.start", "Try {letter} at the front.").with("letter", first)
            }
        };
        let witness = if let Proof::Crossing(other) = proof { Some(other) } else { None };
        let conclusion = match proof {
            _ if rivals.is_empty() => Phrase::new("anagram.step", "The letters make {word}."),
            _ if clue.is_some() => Phrase::new(
                "anagram.step.clued",
                "The letters also make {rivals}, but only {word} fits the clue.",
            ),
            Proof::Fits => {
                Phrase::new("anagram.step.fits", "It is {word}, since {rivals} would not fit.")
            }
            Proof::Crossing(other) => Phrase::new(
                "anagram.step.crossed",
                "It is {word}: {rivals} would clash with every word that rack {other} makes.",
            )
            .with("other", other + 1),
            Proof::Whole => Phrase::new(
                "anagram.step.whole",
                "It is {word}: {rivals} would lead to a clash further on.",
            ),
        };
        let conclusion =
            conclusion.with_list("rivals", rivals.clone()).with("word", capitals(answer));
        let blank = self.jumbles.get(question).and_then(|it| it.blank).map(|letter| {
            Phrase::new("anagram.step.blank", "To fit its crossing, the blank tile is {letter}.")
                .with("letter", letter.to_uppercase().to_string())
        });
        let seconds =
            difficulty::seconds(&letters, &words, is_own) * clue.map_or(1.0, |_| CLUED_SHARE);
        let seconds = if is_crossed {
            CROSSED_SHARE * seconds + RIVAL_SECONDS * rivals.len() as f64
        } else {
            seconds
        };
        Working {
            question,
            elements: [question]
                .into_iter()
                .chain(crossers)
                .chain(witness)
                .map(|it| numbered("rack", it))
                .collect(),
            nudge: Phrase::new("anagram.nudge", "Try rack {number} next."),
            guidance: Phrase::sentences([start].into_iter().chain(meaning)),
            conclusion: Phrase::sentences(blank.into_iter().chain([conclusion])),
            effort: seconds / SECONDS_PER_POINT,
        }
    }

    /// A question's letters and its clue. The last has only the letters of the `answers` so far.
    pub(super) fn question<'a>(
        &self,
        question: usize,
        answers: impl Iterator<Item = Option<&'a Word>>,
    ) -> (Word, Option<&Clue>) {
        match self.jumbles.get(question) {
            Some(jumble) => (jumble.letters.clone(), jumble.shown_clue()),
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

impl Jumble {
    pub(super) fn has(&self, square: Square) -> bool {
        self.squares().any(|it| it == square)
    }

    fn shown_clue(&self) -> Option<&Clue> {
        self.clue.as_deref().filter(|_| !self.hides_clue)
    }

    /// The words that its tiles could make.
    fn words(&self) -> Vec<Word> {
        if self.blank.is_none() {
            return unscramble(&self.letters, self.clue.as_deref());
        }
        let tiles = self.tiles();
        let with = |letter| tiles.chars().map(|it| if it == '?' { letter } else { it }).collect();
        ('a'..='z').map(with).flat_map(|it: Word| Vec::from_iter(words::anagrams(&it))).collect()
    }
}

/// The words that fit, the commonest first.
fn unscramble(letters: &str, clue: Option<&Clue>) -> Vec<Word> {
    match clue {
        Some(clue) => clue
            .answers()
            .into_iter()
            .filter(|it| sorted_letters(it) == sorted_letters(letters))
            .collect(),
        None => {
            let mut words: Vec<Word> = words::anagrams(letters).collect();
            words.sort_by_cached_key(|word| Answer::find(word).map_or(u8::MAX, Answer::rarity));
            words
        }
    }
}
