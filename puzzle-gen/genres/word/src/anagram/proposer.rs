//! Chooses the last word first, and then words that can lend it their letters.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::typed_answers::TypedAnswers;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{self as words, Answer, Dictionary, Word, sharing_a_stem};

use super::{Anagram, CLUES, Jumble, LENGTH, OBLIQUE, RARITY, WORDS};

const DRAWS: usize = 80;
/// How many of the draws go to a game's own words, before the built-in ones are tried.
const OWN_DRAWS: usize = 30;
/// A pack with fewer words than this near the tier's length, and no English to fall back on, offers
/// all of its words.
const SCARCE: usize = 30;

impl Proposer for Anagram {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |pack| !pack.clues().is_empty();

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (count, length) = (params.count(&WORDS), params.count(&LENGTH));
        let (dictionary, language) = (Dictionary::of(params), params.language().clone());
        let mut dealer = Dealer { params, used: Vec::new() };
        let last = match count {
            1 => None,
            _ => Some(dealer.deal(count.max(length.min(2 * count)), rng, |_| true)?),
        };
        let owed = rng.shuffled(last.iter().flat_map(|clue| clue.word().chars()));

        let mut jumbles = Vec::new();
        for number in 0..count {
            let lent: Vec<char> = owed.iter().copied().skip(number).step_by(count).collect();
            let is_clued = number < params.count(&CLUES);
            let clue = dealer.deal(length, rng, |word| {
                mark(word, &lent).is_some() && (is_clued || dictionary.anagrams(word).len() <= 1)
            })?;
            jumbles.push(Jumble {
                letters: scramble(clue.word(), dictionary, rng)?,
                marked: mark(clue.word(), &lent)?,
                hides_clue: !is_clued && language.replaces_english(),
                clue: (is_clued || clue.is_own()).then(|| Box::new(clue)),
            });
        }
        rng.shuffle(&mut jumbles);
        let near_misses = dealer.near_misses();
        let anagram = Anagram { jumbles, last_clue: last.map(Box::new), language, near_misses };
        let answers = anagram.solve(fuel).unique()?;
        let gathered = anagram.marked_letters(answers.iter().map(Some));
        let is_fair = !dictionary.hides_blocked(&gathered)
            && !answers.contains(&gathered)
            && (anagram.language.replaces_english() || sharing_a_stem(&answers).is_none());
        is_fair.then_some(anagram)
    }
}

/// Deals words that differ, from the game's own pack where it can.
struct Dealer<'a> {
    params: &'a Params,
    used: Vec<Word>,
}

impl Dealer<'_> {
    /// The clue to a word of about this length that `suits`.
    fn deal(&mut self, length: usize, rng: &mut Rng, suits: impl Fn(&str) -> bool) -> Option<Clue> {
        let (params, is_alone) = (self.params, self.params.language().replaces_english());
        let all = params.pack().into_iter().flat_map(|pack| pack.clues());
        let near = all.clone().filter(|(word, _)| words::length(word).abs_diff(length) <= 1);
        let mut own: Vec<_> = near.collect();
        if is_alone && own.len() < SCARCE {
            own = all.collect();
        }
        let draw = |number| match is_alone || number < OWN_DRAWS && !own.is_empty() {
            true => {
                let (word, clue) = own.get(rng.below(own.len().max(1)))?;
                Some(Clue::new(Word::clone(word), Some(clue)))
            }
            false => {
                let answer = Answer::draw(length, params.get(&RARITY) as u8, rng)?;
                Some(Clue::new(answer.word.into(), None).oblique(params.is_on(&OBLIQUE)))
            }
        };
        let is_free = |word: &str| {
            !self.used.iter().any(|it| it == word)
                && params.pack().is_none_or(|it| !it.blocks(word))
        };
        let dealt =
            (0..DRAWS).filter_map(draw).find(|it| is_free(it.word()) && suits(it.word()))?;
        self.used.push(dealt.word().into());
        Some(dealt)
    }

    /// The pack's other words with the letters of those dealt.
    fn near_misses(&self) -> Box<[Word]> {
        let pack = self.params.pack().into_iter();
        let alike = pack.flat_map(|pack| self.used.iter().flat_map(|word| pack.anagrams(word)));
        alike.filter(|word| !self.used.contains(word)).cloned().collect()
    }
}

/// Places in `word` that hold the `lent` letters, as a set.
fn mark(word: &str, lent: &[char]) -> Option<u16> {
    lent.iter().try_fold(0, |marked: u16, &letter| {
        let is_free = |(at, it): (usize, char)| it == letter && marked >> at & 1 == 0;
        Some(marked | 1 << word.chars().enumerate().position(is_free)?)
    })
}

/// The letters in an order that is no word, starts differently and offends nobody.
fn scramble(word: &str, dictionary: Dictionary, rng: &mut Rng) -> Option<Word> {
    let mut orders = (0..DRAWS).map(|_| rng.shuffled(word.chars()).into_iter().collect::<Word>());
    orders.find(|it| {
        it.chars().next() != word.chars().next()
            && !dictionary.knows(it)
            && !dictionary.hides_blocked(it)
    })
}
