//! Crosses each word with an earlier one, at a letter that tells it from its anagrams. Then it rings
//! the letters of a last word.

use std::cmp::Reverse;
use std::sync::OnceLock;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::{Fuel, Square};
use puzzlewright_words::clued::Clue;
use puzzlewright_words::{
    self as words, Answer, Dictionary, Word, sharing_a_stem, sorted_letters, stems,
};

use super::{AMBIGUOUS, Anagram, BLANKS, CLUES, Jumble, LENGTH, OBLIQUE, RARITY, WORDS, finale};
use crate::crossword::criss_cross::{Place, Sheet};
use crate::worn::Resting;

const DRAWS: usize = 80;
const SCRAMBLES: usize = 8;
/// How many of the draws go to a game's own words, before the built-in ones are tried.
const OWN_DRAWS: usize = 30;
/// A pack with fewer words than this near the tier's length, and no English to fall back on, offers
/// all of its words.
const SCARCE: usize = 30;
/// A taller grid of short words would not fit on a phone above its racks.
const MOST_ROWS: usize = 8;
/// From this many words, there are letters enough to be choosy about the last.
const LARGE_GRID: usize = 4;
/// One word in so many may be another with an S on the end.
const WORDS_PER_PLURAL: usize = 5;

impl Proposer for Anagram {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |pack| !pack.clues().is_empty();

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (count, dictionary, language) =
            (params.count(&WORDS), Dictionary::of(params), params.language());
        let (mut dealer, mut sheet) = (Dealer { params, used: Vec::new() }, Sheet::EMPTY);
        let codes = |word: &str| {
            Vec::from_iter(word.chars().map(|it| 0x80 + language.position(it).unwrap_or(0) as u8))
        };
        let mut jumbles = Vec::new();
        for number in 0..count {
            let is_clued = number < params.count(&CLUES);
            // A blank tile makes a rack ambiguous anyway, so its word may be any.
            let has_rivals =
                number + params.count(&BLANKS) < count && rng.chance(params.get(&AMBIGUOUS));
            let length = params.count(&LENGTH) - usize::from(count > 2 && rng.chance(30));
            let (clue, place) = dealer.deal(length, has_rivals, rng, |word, rng| {
                let mut places = if number == 0 {
                    vec![Sheet::middle(words::length(word))]
                } else {
                    rng.shuffled(sheet.places(&codes(word)))
                };
                let rows = |place| sheet.rows_with(words::length(word), place);
                places.retain(|&place| rows(place) <= MOST_ROWS.max(words::length(word) + 2));
                places.sort_by_key(|&place| {
                    (sheet.crossings(&codes(word), place), Reverse(rows(place)))
                });
                if !is_clued && number > 0 && !places.is_empty() {
                    let rivals = dictionary.anagrams(word);
                    places.retain(|&place| {
                        rivals
                            .iter()
                            .all(|it| it == word || sheet.crossings(&codes(it), place).is_none())
                    });
                }
                places.pop()
            })?;
            sheet.write(&codes(clue.word()), place);
            let (row, column, is_across): Place = place;
            jumbles.push(Jumble {
                letters: scramble(clue.word(), dictionary, rng)?,
                place: (count > 1)
                    .then_some((Square { row: row as u8, column: column as u8 }, !is_across)),
                marked: 0,
                blank: None,
                hides_clue: !is_clued && language.replaces_english(),
                clue: (is_clued || clue.is_own()).then(|| Box::new(clue)),
            });
        }
        blank_tiles(&mut jumbles, &dealer.used, params.count(&BLANKS));
        for (jumble, word) in jumbles.iter_mut().zip(&dealer.used) {
            // A rack such as FRET? looks solved already.
            let is_read = |it: &Jumble| dictionary.knows(it.tiles().trim_matches('?'));
            for _ in 0..SCRAMBLES {
                if jumble.blank.is_some() && is_read(jumble) {
                    jumble.letters = scramble(word, dictionary, rng)?;
                }
            }
        }
        let last_clue = if count > 1 { dealer.ring(&mut jumbles, rng) } else { None };
        let near_misses = dealer.near_misses();
        let mut placed = Vec::from_iter(jumbles.iter().map(Jumble::start).zip(&dealer.used));
        placed.sort_by_key(|it| it.0);
        let anagram = Anagram { jumbles, last_clue, language: language.clone(), near_misses }
            .in_reading_order();
        let gathered = anagram.marked_letters(placed.iter().map(|it| Some(it.1)));
        let is_fair = !dictionary.hides_blocked(&gathered)
            && !dealer.used.contains(&gathered)
            && (language.replaces_english() || sharing_a_stem(&dealer.used).is_none());
        is_fair.then_some(anagram)
    }
}

/// Blanks a tile in each of the last racks: the letter that an earlier word gives it. That letter is
/// not in the rack twice, so the crossing says what the blank is.
fn blank_tiles(jumbles: &mut [Jumble], words: &[Word], most: usize) {
    let given = |at: usize| {
        let is_crossed = |square| jumbles[..at].iter().any(|it| it.has(square));
        let mut letters = jumbles[at].squares().zip(words[at].chars());
        let (_, letter) =
            letters.find(|it| is_crossed(it.0) && words[at].matches(it.1).count() == 1)?;
        jumbles[at].clue.is_none().then_some((at, letter))
    };
    for (at, letter) in Vec::from_iter((0..jumbles.len()).rev().filter_map(given).take(most)) {
        jumbles[at].blank = Some(letter);
    }
}

impl Anagram {
    /// Moves the grid into the corner, and numbers its words from there.
    fn in_reading_order(mut self) -> Self {
        let starts = self.jumbles.iter().filter_map(|jumble| Some(jumble.place?.0));
        let (top, left) = (starts.clone().map(|it| it.row).min(), starts.map(|it| it.column).min());
        for (start, _) in self.jumbles.iter_mut().filter_map(|jumble| jumble.place.as_mut()) {
            *start = Square {
                row: start.row - top.unwrap_or(0),
                column: start.column - left.unwrap_or(0),
            };
        }
        self.jumbles.sort_by_key(Jumble::start);
        self
    }
}

/// Deals words that differ, from the game's own pack where it can.
struct Dealer<'a> {
    params: &'a Params,
    used: Vec<Word>,
}

impl Dealer<'_> {
    /// The clue to a word of about this length that `suits`, with what that gives.
    fn deal<T>(
        &mut self,
        length: usize,
        has_rivals: bool,
        rng: &mut Rng,
        suits: impl Fn(&str, &mut Rng) -> Option<T>,
    ) -> Option<(Clue, T)> {
        let (params, is_alone) = (self.params, self.params.language().replaces_english());
        let all = params.pack().into_iter().flat_map(|pack| pack.clues());
        let near = all.clone().filter(|(word, _)| words::length(word).abs_diff(length) <= 1);
        let mut own: Vec<_> = near.collect();
        if is_alone && own.len() < SCARCE {
            own = all.collect();
        }
        let plurals = self.used.iter().filter(|it| is_plural(it)).count();
        let takes_plural = plurals < params.count(&WORDS) / WORDS_PER_PLURAL;
        let draw = |number, rng: &mut Rng| match is_alone || number < OWN_DRAWS && !own.is_empty() {
            true => rng.pick(&own).map(|(word, clue)| Clue::new(Word::clone(word), Some(clue))),
            false => {
                let (rarity, rivalled) =
                    (params.get(&RARITY) as u8, if has_rivals { with_rivals(length) } else { &[] });
                let answer = match rng.pick(rivalled) {
                    Some(&answer) => Some(answer).filter(|it| it.rarity() <= rarity)?,
                    None => Answer::draw(length, rarity, rng)?,
                };
                (takes_plural || !is_plural(answer.word))
                    .then(|| Clue::new(answer.word.into(), None).oblique(params.is_on(&OBLIQUE)))
            }
        };
        let dealt = (0..DRAWS).find_map(|number| {
            let clue = draw(number, rng).filter(|it| self.is_free(it.word()))?;
            suits(clue.word(), rng).map(|fit| (clue, fit))
        })?;
        self.used.push(dealt.0.word().into());
        Some(dealt)
    }

    fn is_free(&self, word: &str) -> bool {
        let differs =
            |it: &Word| it.len() != word.len() || sorted_letters(it) != sorted_letters(word);
        self.used.iter().all(differs) && self.params.pack().is_none_or(|it| !it.blocks(word))
    }

    /// Deals a last word that the grid has the letters for, and marks them.
    fn ring(&mut self, jumbles: &mut [Jumble], rng: &mut Rng) -> Option<Box<Clue>> {
        let mut letters: Vec<(Square, char, usize, usize)> = Vec::new();
        for (number, (jumble, word)) in jumbles.iter().zip(&self.used).enumerate() {
            let own = jumble.squares().zip(word.chars()).enumerate();
            let own: Vec<_> =
                own.filter(|(_, it)| letters.iter().all(|known| known.0 != it.0)).collect();
            letters.extend(
                own.into_iter().map(|(place, (square, letter))| (square, letter, number, place)),
            );
        }
        let lend = |word: &str, rng: &mut Rng| {
            word.chars().all(|letter| letters.iter().any(|it| it.1 == letter)).then_some(())?;
            let (mut left, mut lent) = (rng.shuffled(letters.iter().copied()), Vec::new());
            for letter in word.chars() {
                // The rings are spread, so that the last word needs the whole grid.
                let rings =
                    |number| lent.iter().filter(|it: &&(_, _, _, _)| it.2 == number).count();
                let fitting = (0..left.len()).filter(|&at| left[at].1 == letter);
                let at = fitting.min_by_key(|&at| rings(left[at].2))?;
                lent.push(left.swap_remove(at));
            }
            Some(lent)
        };
        let length = (jumbles.len() + 1).clamp(4, 7);
        let (clue, lent) = if self.params.pack().is_some_and(|it| !it.clues().is_empty()) {
            (0..4).find_map(|_| self.deal(length, false, rng, lend))?
        } else {
            let puns = finale::PUNS.keys().filter(|it| it.len().abs_diff(length) <= 1);
            let mut puns = rng.shuffled(puns.filter(|it| it.len() >= length.min(6)));
            let resting = Resting::draw(include_str!("worn.txt"), rng);
            puns.retain(|it| !is_plural(it) && !resting.has(it));
            puns.into_iter().find_map(|&word| {
                let suits = || jumbles.len() < LARGE_GRID || finale::needs_no_clue(word);
                let lent = lend(word, rng).filter(|_| self.is_free(word) && suits())?;
                Some((Clue::new(word.into(), None), lent))
            })?
        };
        lent.into_iter().for_each(|(_, _, number, place)| jumbles[number].marked |= 1 << place);
        Some(Box::new(clue))
    }

    /// The pack's other words with the letters of those dealt.
    fn near_misses(&self) -> Box<[Word]> {
        let pack = self.params.pack().into_iter();
        let alike = pack.flat_map(|pack| self.used.iter().flat_map(|word| pack.anagrams(word)));
        alike.filter(|word| !self.used.contains(word)).cloned().collect()
    }
}

fn is_plural(word: &str) -> bool {
    word.ends_with('s')
        && !word.ends_with("ss")
        && stems(word).skip(1).any(|it| Answer::find(&it).is_some())
}

/// The answers of this length whose letters make another answer too.
fn with_rivals(length: usize) -> &'static [&'static Answer] {
    static BY_LENGTH: [OnceLock<Vec<&Answer>>; 16] = [const { OnceLock::new() }; _];
    BY_LENGTH[length].get_or_init(|| {
        let mut sorted: Vec<_> =
            Answer::of_length(length).iter().map(|it| (sorted_letters(it.word), it)).collect();
        sorted.sort_by(|one, other| one.0.cmp(&other.0));
        let sets = sorted.chunk_by(|one, other| one.0 == other.0).filter(|set| set.len() > 1);
        sets.flatten().map(|it| it.1).collect()
    })
}

/// The letters in an order that is no word, starts differently and offends nobody. Of a few such, it is
/// the one that keeps the fewest of the word's places and pairs.
fn scramble(word: &str, dictionary: Dictionary, rng: &mut Rng) -> Option<Word> {
    let letters = Vec::from_iter(word.chars());
    let kept = |order: &Vec<char>| {
        let pairs = order.windows(2).filter(|&pair| letters.windows(2).any(|it| it == pair));
        2 * pairs.count() + order.iter().zip(&letters).filter(|(one, other)| one == other).count()
    };
    let mut best = || {
        let orders = (0..SCRAMBLES).map(|_| rng.shuffled(word.chars()));
        orders.filter(|it| it.first() != letters.first()).min_by_key(kept).map(Word::from_iter)
    };
    (0..DRAWS)
        .filter_map(|_| best())
        .find(|it| !dictionary.knows(it) && !dictionary.hides_blocked(it))
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::{Tier, TypedPuzzle};

    use super::*;

    #[test]
    fn no_rack_is_a_word_and_a_blank() {
        let puzzle = TypedPuzzle::<Anagram>::generate(Tier::nearest(9), 88.into()).unwrap();
        assert!(!puzzle.jumbles.iter().any(|it| words::is_known(it.tiles().trim_matches('?'))));
    }
}
