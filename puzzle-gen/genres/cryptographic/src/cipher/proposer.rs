//! Furnishes a room, and enciphers a line with one of its objects.

use std::collections::BTreeSet;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Dictionary, Language, Word, length};

use super::{Cipher, KEY_LENGTH, METHOD, Method, NOTE, Note, OBJECTS, Object, WORDS};
use crate::lore;

const CRIB_LETTERS: usize = 3;

impl Proposer for Cipher {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |pack| !pack.messages().is_empty();

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut props = params.flavour().prop_ids(rng);
        // The first that is long enough is the key, and a motif is the key wherever it can be.
        props.sort_by_key(|prop| Some(prop.position()) != params.flavour().motif);
        let (wanted, is_alone) = (params.language(), params.language().replaces_english());
        let mut language = if is_alone { wanted } else { Language::ENGLISH }.clone();
        let tagged = props.into_iter().zip(rng.shuffled(1..length(language.alphabet()) as u8));
        let mut objects: Vec<Object> =
            tagged.take(params.count(&OBJECTS)).map(|(prop, tag)| Object { prop, tag }).collect();
        let key = *objects.iter().find(|it| it.prop.word().len() >= params.count(&KEY_LENGTH))?;
        objects.sort_by_key(|object| object.prop);

        let plain = lore::line(params.count(&WORDS), params, wanted, rng)?;
        // English borrows letters only for a line that needs them.
        if !plain.iter().all(|word| language.spells(word)) {
            language = wanted.clone();
        }
        let method = Method::ALL[params.count(&METHOD)];
        let keywords =
            match params.pack().filter(|_| language.replaces_english() && method != Method::Caesar)
            {
                Some(pack) => keywords(pack, objects.len(), params.count(&KEY_LENGTH), rng)?,
                None => Box::default(),
            };
        let note = match params.get(&NOTE) {
            0 => Note::Name(key.prop),
            1 => Note::Riddle(key.prop),
            _ => Note::Crib(plain.concat().chars().take(CRIB_LETTERS).collect()),
        };
        let mut cipher = Cipher { method, objects, note, line: Vec::new(), language, keywords };
        let (table, dictionary) = (cipher.table(key), Dictionary::of(params));
        cipher.line = plain.iter().map(|word| table.encipher(word)).collect();
        // A list may hold nearly every letter, and every pair, as a word.
        let is_word = |word: &Word| length(word) >= 3 && dictionary.knows(word);
        let misleads =
            cipher.line.iter().any(is_word) || dictionary.hides_blocked(&cipher.line.concat());
        (!misleads).then_some(cipher)
    }
}

/// So many different words of a pack, with at least `letters` letters where it has enough such.
fn keywords(
    pack: &dyn OwnWords,
    count: usize,
    letters: usize,
    rng: &mut Rng,
) -> Option<Box<[Word]>> {
    let words: BTreeSet<&Word> =
        pack.clues().keys().chain(pack.messages().iter().flatten()).collect();
    let mut words = rng.shuffled(words);
    words.sort_by_key(|word| !(letters..=letters + 2).contains(&length(word)));
    Some(words.get(..count)?.iter().copied().cloned().collect())
}
