//! Enciphers a message, and gives away letters wherever cracking it stalls or takes too long.

use std::collections::BTreeSet;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Answer, Dictionary, Language, Word, is_known, length};

use super::cracking::Reason;
use super::vocabulary::{SHORT_WORDS, Spelling};
use super::{CRACKS, Cipher, HEADLINE, NOTE, WORDS};
use crate::lore;

const CRIB: i32 = 1;
const RIDDLE: i32 = 2;
/// Beside a crib, more letters than this would leave little to crack.
const MOST_TOLD: usize = 4;

impl Proposer for Cipher {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |pack| !pack.messages().is_empty();

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        // A line that the game supplies must be used as it is.
        let has_choice = params.flavour().lore.is_empty()
            && params.pack().is_none_or(|it| it.messages().is_empty());
        let is_headline = params.is_on(&HEADLINE)
            && params.chosen(&WORDS).is_none()
            && has_choice
            && !params.language().replaces_english();
        let plain = match is_headline {
            true => lore::headline(rng)?,
            false => lore::message(params.count(&WORDS), params, params.language(), rng)?,
        };
        // English borrows letters only for a line that needs them.
        let is_english =
            !params.language().replaces_english() && plain.iter().all(|it| it.is_ascii());
        let language = if is_english { Language::ENGLISH } else { params.language() }.clone();

        // Each letter is written as the next in a ring, so none stands for itself.
        let ring = rng.shuffled(language.alphabet().chars());
        let sign = |letter: char| {
            ring.iter()
                .position(|&it| it == letter)
                .map_or(letter, |at| ring[(at + 1) % ring.len()])
        };
        let line: String = plain.join(" ").chars().map(sign).collect();
        let dictionary = Dictionary::of(params);
        // A list may hold nearly every letter, and every pair, as a word.
        let is_word = |word: &str| length(word) >= 3 && dictionary.knows(word);
        if line.split(' ').any(is_word) || dictionary.hides_blocked(&line) {
            return None;
        }

        let is_clued = params.get(&NOTE) == RIDDLE && is_english;
        let wants_crib = params.get(&NOTE) >= CRIB && is_english;
        let crib = if wants_crib { Some(crib(&plain, is_clued, has_choice, rng)?) } else { None };
        // Nobody can crack a word that no dictionary has, so the note lists those.
        let is_common = |word: &&Word| {
            is_english && (is_known(word) || SHORT_WORDS.split(' ').any(|it| it == *word))
        };
        let strange: BTreeSet<&Word> =
            plain.iter().filter(|it| !is_common(it) && Some(*it) != crib).collect();
        let cribs = Vec::from_iter(crib.into_iter().chain(strange).map(Word::as_str)).join(" ");

        let commas = if is_english { lore::commas(&plain) } else { 0 };
        let mut cipher =
            Cipher { line, commas, told: String::new(), cribs, is_clued, language, keyring: None };
        let mut cracker = cipher.cracked();
        loop {
            let is_too_long = cracker.cracks.len() > params.count(&CRACKS);
            let (question, key) = match cracker.tightest() {
                Some(stalled) => (stalled, cracker.key),
                None if is_too_long => {
                    let is_spare =
                        |reason: &Reason| !wants_crib || !matches!(reason, Reason::Crib(0));
                    let crack =
                        rng.pick(cracker.cracks.iter().filter(|it| is_spare(&it.reason)))?;
                    (crack.question, crack.key)
                }
                None if wants_crib && has_choice && cipher.told_letters().count() > MOST_TOLD => {
                    return None;
                }
                None => return Some(cipher),
            };
            let is_new = |&letter: &char| {
                cipher.language.position(sign(letter)).and_then(|it| key.letter(it)).is_none()
            };
            // The rarer a letter is in the line, the less it gives away.
            let letter = plain[question]
                .chars()
                .filter(is_new)
                .min_by_key(|&it| cipher.line.matches(sign(it)).count())?;
            cipher.told.extend([sign(letter), letter]);
            if cracker.open().next().is_some() {
                let [sign, letter] = [sign(letter), letter]
                    .map(|it| Spelling::of(&it.to_string(), &cipher.language));
                cracker.learn(sign, letter);
                cracker.crack();
            }
            // With that letter known from the start, the way through may be another.
            if cracker.open().next().is_none() {
                cracker = cipher.cracked();
            }
        }
    }
}

/// A word that is worth knowing, and that has the shape of no other in the line. If the
/// proposer `has_choice` of lines, its length alone does not place it.
fn crib<'a>(
    plain: &'a [Word],
    needs_clue: bool,
    has_choice: bool,
    rng: &mut Rng,
) -> Option<&'a Word> {
    let shape = |word: &Word| Spelling::of(word, Language::ENGLISH).shape;
    let is_distinct = |word: &&Word| plain.iter().all(|it| it == *word || shape(it) != shape(word));
    let is_telling = |word: &&Word| {
        word.len() >= 5 && !lore::is_filler(word) && (!needs_clue || Answer::find(word).is_some())
    };
    let is_sought = |word: &&Word| {
        !has_choice || needs_clue || plain.iter().any(|it| it != *word && it.len() == word.len())
    };
    rng.pick(plain.iter().filter(is_telling).filter(is_distinct).filter(is_sought))
}
