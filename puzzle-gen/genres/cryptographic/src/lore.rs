//! Messages that are worth decoding.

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

/// A message of about `length` words. The room's lore, or else one of the game's own messages that
/// `language` can spell, is taken whole.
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
        Some(message) => message.clone(),
        None => compose(length, rng)?,
    };
    (message.len() <= MAX_WORDS).then_some(message)
}

/// Whether a word is one that any sentence may have, whatever it is about.
pub fn is_filler(word: &str) -> bool {
    const LONGER: &str = "after before every from into since that until when while with your";
    word.len() <= 3 || LONGER.split(' ').any(|filler| filler == word)
}

fn compose(length: usize, rng: &mut Rng) -> Option<Vec<Word>> {
    let [when, who, does, advice] = ["[when]", "[who]", "[does]", "[so]"].map(|heading| {
        let lines = content_lines(include_str!("lore.txt")).map(|(_, line)| line);
        let part = lines.skip_while(|&line| line != heading).skip(1);
        rng.pick(part.take_while(|line| !line.starts_with('[')).collect::<Vec<_>>())
    });
    let parts = match length {
        ..=6 => vec![advice?],
        7..=10 => vec![who?, does?],
        11..=13 => vec![when?, who?, does?],
        14..=16 => vec![who?, does?, "so", advice?],
        _ => vec![when?, who?, does?, "so", advice?],
    };
    Some(parts.iter().flat_map(|part| part.split(' ')).map(Word::from).collect())
}

/// With no English to fall back on, a message is now and then cut or pieced together.
fn own_message(length: usize, pack: &dyn OwnWords, rng: &mut Rng) -> Option<Vec<Word>> {
    if rng.chance(WHOLE_MESSAGE_CHANCE) {
        return rng.pick(pack.messages()).cloned();
    }
    let words = rng.shuffled(pack.messages()).into_iter().flatten();
    Some(words.take(length.min(MAX_OWN_WORDS)).cloned().collect())
}
