//! Deciphers by arithmetic, with no table.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::{Cipher, Method, Note, Object};

fn plain_letter(method: Method, key: Object, place: usize, written: u8) -> char {
    let name = key.prop.word().as_bytes();
    let shift = match method {
        Method::Caesar => key.tag,
        Method::Keyword => 0,
        Method::Vigenere | Method::Mixed => name[place % name.len()] - b'a',
    };
    let letter = b'a' + (written - b'a' + 26 - shift) % 26;
    if matches!(method, Method::Caesar | Method::Vigenere) {
        return letter.into();
    }
    let before = name.iter().copied().chain((b'a'..=b'z').rev()).take_while(|&it| it != letter);
    (b'a' + before.collect::<BTreeSet<_>>().len() as u8).into()
}

impl CrossCheck for Cipher {
    fn recount(&self) -> Recount {
        let Cipher { method, objects, note, line, .. } = self;
        let readings = objects.iter().filter_map(|&key| {
            let letters = line.iter().flat_map(|word| word.bytes().enumerate());
            let text: String = letters.map(|(at, it)| plain_letter(*method, key, at, it)).collect();
            let fits = match note {
                Note::Name(prop) | Note::Riddle(prop) => *prop == key.prop,
                Note::Crib(start) => text.starts_with(start.as_str()),
            };
            fits.then_some(text)
        });
        Recount::of(readings.collect::<BTreeSet<_>>().len())
    }

    /// A crib of one letter may fit several keys.
    fn loosened(&self) -> Vec<Self> {
        let crib = |letter: char| Note::Crib(letter.to_string().into());
        ('a'..='z').map(|letter| Cipher { note: crib(letter), ..self.clone() }).collect()
    }

    fn essence(&self) -> String {
        self.line.join(" ")
    }
}
