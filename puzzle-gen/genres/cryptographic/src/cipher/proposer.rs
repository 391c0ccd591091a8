//! Furnishes a room, and enciphers a line with one of its objects.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use puzzlewright_words::{Word, hides_blocked, is_known};

use super::{Cipher, KEY_LENGTH, METHOD, Method, NOTE, Note, OBJECTS, Object, WORDS};
use crate::lore;

const CRIB_LETTERS: usize = 3;

impl Proposer for Cipher {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut props = params.flavour().prop_ids(rng);
        // The first that is long enough is the key, and a motif is the key wherever it can be.
        props.sort_by_key(|prop| Some(prop.position()) != params.flavour().motif);
        let tagged = props.into_iter().zip(rng.shuffled(1..26));
        let mut objects: Vec<Object> =
            tagged.take(params.count(&OBJECTS)).map(|(prop, tag)| Object { prop, tag }).collect();
        let key = *objects.iter().find(|it| it.prop.word().len() >= params.count(&KEY_LENGTH))?;
        objects.sort_by_key(|object| object.prop);

        let plain = lore::line(params.count(&WORDS), params, rng)?;
        let method = Method::ALL[params.count(&METHOD)];
        let table = method.table(key);
        let line: Vec<Word> = plain.iter().map(|word| table.encipher(word)).collect();
        let note = match params.get(&NOTE) {
            0 => Note::Name(key.prop),
            1 => Note::Riddle(key.prop),
            _ => Note::Crib(plain.concat().chars().take(CRIB_LETTERS).collect()),
        };
        let misleads = line.iter().any(|word| is_known(word)) || hides_blocked(&line.concat());
        (!misleads).then_some(Cipher { method, objects, note, line })
    }
}
