//! Chooses the last word first, and then words that can lend it their letters.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::typed_answers::TypedAnswers;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{self as words, Common, Word};

use super::{Anagram, CLUES, Jumble, LENGTH, RARITY, WORDS};

const DRAWS: usize = 80;
/// How many of the draws go to a game's own words, before the pack's are tried.
const OWN_DRAWS: usize = 30;

impl Proposer for Anagram {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (count, length) = (params.count(&WORDS), params.count(&LENGTH));
        let mut dealer = Dealer { params, used: Vec::new() };
        let last = match count {
            1 => None,
            _ => Some(dealer.deal(count.max(length.min(2 * count)), rng, |_| true)?),
        };
        let owed = rng.shuffled(last.iter().flat_map(|(word, _)| word.bytes()));

        let mut jumbles = Vec::new();
        for number in 0..count {
            let lent: Vec<u8> = owed.iter().copied().skip(number).step_by(count).collect();
            let is_clued = number < params.count(&CLUES);
            let (word, own_clue) = dealer.deal(length, rng, |word| {
                mark(word, &lent).is_some() && (is_clued || words::anagrams(word).count() <= 1)
            })?;
            let clue = (is_clued || own_clue.is_some()).then(|| Clue::new(word.clone(), own_clue));
            let (letters, marked) = (scramble(&word, rng)?, mark(&word, &lent)?);
            jumbles.push(Jumble { letters, clue: clue.map(Box::new), marked });
        }
        rng.shuffle(&mut jumbles);
        let anagram = Anagram { jumbles, last_clue: last.map(|(word, own)| Clue::new(word, own)) };
        let answers = anagram.solve(fuel).unique()?;
        let gathered = anagram.marked_letters(answers.iter().map(Some));
        (!words::hides_blocked(&gathered) && !answers.contains(&gathered)).then_some(anagram)
    }
}

/// Deals words that differ, from the game's own pack where it can.
struct Dealer<'a> {
    params: &'a Params,
    used: Vec<Word>,
}

impl<'a> Dealer<'a> {
    /// A word of about this length that `suits`, with its clue if it is the game's own.
    fn deal(
        &mut self,
        length: usize,
        rng: &mut Rng,
        suits: impl Fn(&str) -> bool,
    ) -> Option<(Word, Option<&'a str>)> {
        let own = self.params.pack().into_iter().flat_map(|pack| pack.clues());
        let own: Vec<_> = own.filter(|(word, _)| word.len().abs_diff(length) <= 1).collect();
        let rarity = self.params.get(&RARITY) as u8;
        let draw = |number| match number < OWN_DRAWS && !own.is_empty() {
            true => rng.pick(&own).map(|&(word, clue)| (word.clone(), Some(clue.as_str()))),
            false => Common::draw(length, rarity, rng).map(|entry| (entry.word(), None)),
        };
        let dealt =
            (0..DRAWS).filter_map(draw).find(|(it, _)| !self.used.contains(it) && suits(it))?;
        self.used.push(dealt.0.clone());
        Some(dealt)
    }
}

/// Places in `word` that hold the `lent` letters, as a set.
fn mark(word: &str, lent: &[u8]) -> Option<u16> {
    lent.iter().try_fold(0, |marked: u16, &letter| {
        let is_free = |&at: &usize| word.as_bytes()[at] == letter && marked >> at & 1 == 0;
        Some(marked | 1 << (0..word.len()).find(is_free)?)
    })
}

/// The letters in an order that is no word, starts differently and offends nobody.
fn scramble(word: &str, rng: &mut Rng) -> Option<Word> {
    let mut orders = (0..DRAWS).map(|_| rng.shuffled(word.chars()).into_iter().collect::<Word>());
    orders.find(|it| it[..1] != word[..1] && !words::is_known(it) && !words::hides_blocked(it))
}
