//! Messages that are worth decoding.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::Params;
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::content_lines;
use puzzlewright_words::{Language, Word, is_well_formed, normalise};

/// The most words in a message.
pub const MAX_WORDS: usize = 20;
/// In percent. The rest keeps a pack whose whole messages all miss the tier from being stuck.
const WHOLE_MESSAGE_CHANCE: i32 = 80;
/// Words of other alphabets take more room.
const MAX_OWN_WORDS: usize = 14;
/// The most letters in a word, such as THE, that is guessed from its length.
pub const SMALL_WORD: usize = 3;
const HEADLINE: [&str; 3] = ["[mood]", "[crowd]", "[news]"];

/// A message of about `length` words. The room's lore, or else one of the game's own messages that
/// `language` can spell, is never cut.
pub fn message(
    length: usize,
    params: &Params,
    language: &Language,
    rng: &mut Rng,
) -> Option<Vec<Word>> {
    if language.replaces_english() {
        return own_message(length, params.pack()?, rng);
    }
    let lore = params.flavour().lore.split_whitespace().map(normalise);
    let lore: Vec<Word> = lore.filter(|word| is_well_formed(word)).collect();
    let own = params.pack().map_or(&[][..], |pack| pack.messages()).iter();
    let own = own.filter(|message| message.iter().all(|word| language.spells(word)));
    let message = match rng.pick(own) {
        _ if !lore.is_empty() => lore,
        Some(message) if message.len() < length && !rng.chance(WHOLE_MESSAGE_CHANCE) => {
            [lead_in(length - message.len(), rng)?, message.clone()].concat()
        }
        Some(message) => message.clone(),
        None => compose(length, rng)?,
    };
    (message.len() <= MAX_WORDS).then_some(message)
}

/// A short message with none of the small words that give a code away.
pub fn headline(rng: &mut Rng) -> Option<Vec<Word>> {
    fill(&HEADLINE, rng)
}

/// A word to test a code with: the last of some line, and so most often a noun. No letter of it comes twice.
pub fn key_word(rng: &mut Rng) -> Option<&'static str> {
    let lines = ["[who]", "[does]", "[joke]", "[tale]"].into_iter().flat_map(under);
    let is_plain = |word: &&str| {
        (5..=7).contains(&word.len())
            && !word.ends_with('s')
            && word.chars().all(|letter| word.matches(letter).count() == 1)
    };
    rng.pick(Vec::from_iter(lines.filter_map(|line| line.rsplit(' ').next()).filter(is_plain)))
}

/// Whether a word is one that any sentence may have, whatever it is about.
pub fn is_filler(word: &str) -> bool {
    const LONGER: &str = "after before every from into since that until when while with your";
    word.len() <= SMALL_WORD || LONGER.split(' ').any(|filler| filler == word)
}

/// The words of an English message that a comma follows, as a set.
pub fn commas(message: &[Word]) -> u32 {
    let openings = Vec::from_iter(under("[aside]").chain(under("[when]")));
    let is_followed = |&at: &usize| {
        let opening = message[..=at].join(" ");
        match Vec::from_iter(message[at + 1..].iter().take(2).map(Word::as_str))[..] {
            ["but", _] | ["and", "it" | "nobody" | "now" | "she" | "he" | "we" | "they"] => true,
            [_, _] => openings.contains(&opening.as_str()),
            _ => false,
        }
    };
    (0..message.len().min(MAX_WORDS)).filter(is_followed).map(|at| 1 << at).sum()
}

fn under(heading: &str) -> impl Iterator<Item = &'static str> {
    static PARTS: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let lines = Vec::from_iter(content_lines(include_str!("lore.txt")).map(|(_, line)| line));
        let parts = lines.chunk_by(|_, next| !next.starts_with('['));
        parts.map(|part| (part[0], part[1..].to_vec())).collect()
    });
    PARTS.get(heading).into_iter().flatten().copied()
}

fn compose(length: usize, rng: &mut Rng) -> Option<Vec<Word>> {
    let parts: &[_] = match length {
        ..=6 => &["[advice]"],
        7..=10 => &["[who]", "[quip]"],
        11..=13 => &["[who]", "[joke]"],
        14..=16 => &["[who]", "[tale]"],
        _ => &["[aside]", "[who]", "[tale]"],
    };
    fill(parts, rng)
}

/// About `length` words to go before a message that is too short for its tier.
fn lead_in(length: usize, rng: &mut Rng) -> Option<Vec<Word>> {
    let parts: &[_] = match length {
        ..=7 => &["[when]"],
        8..=11 => &["[who]", "[does]", "and"],
        _ => &["[when]", "[who]", "[does]", "and"],
    };
    fill(parts, rng)
}

/// Replaces each heading of `lore.txt` with a line from under it.
fn fill(parts: &[&str], rng: &mut Rng) -> Option<Vec<Word>> {
    let mut words = Vec::new();
    for &part in parts {
        let line =
            if part.starts_with('[') { rng.pick(Vec::from_iter(under(part)))? } else { part };
        words.extend(line.split(' ').map(Word::from));
    }
    Some(words)
}

/// With no English to fall back on, a message is now and then cut or pieced together.
fn own_message(length: usize, pack: &dyn OwnWords, rng: &mut Rng) -> Option<Vec<Word>> {
    if rng.chance(WHOLE_MESSAGE_CHANCE) {
        return rng.pick(pack.messages()).cloned();
    }
    let words = rng.shuffled(pack.messages()).into_iter().flatten();
    Some(words.take(length.min(MAX_OWN_WORDS)).cloned().collect())
}

#[cfg(test)]
mod tests {
    use puzzlewright_words::{is_blocked, is_known};

    use super::*;

    fn words(headings: &[&'static str]) -> impl Iterator<Item = &'static str> {
        headings.iter().copied().flat_map(under).flat_map(|line| line.split(' '))
    }

    #[test]
    fn a_headline_has_no_small_word() {
        assert_eq!(words(&HEADLINE).find(|it| it.len() <= SMALL_WORD), None);
    }

    #[test]
    fn every_word_can_be_cracked() {
        let sentence = ["[aside]", "[who]", "[advice]", "[quip]", "[joke]", "[tale]"];
        let is_unfit = |it: &&str| it.len() > 2 && !is_known(it) || is_blocked(it);
        let unfit = Vec::from_iter(words(&sentence).chain(words(&HEADLINE)).filter(is_unfit));
        assert!(unfit.is_empty(), "{unfit:?}");
    }
}
