//! Templates of words, ciphers and patterns.

#[cfg(feature = "word")]
mod anagram;
#[cfg(feature = "cryptographic")]
mod cipher;
#[cfg(feature = "word")]
mod crossword;
#[cfg(feature = "cryptographic")]
mod encoded;
#[cfg(feature = "pattern")]
mod matching;
#[cfg(feature = "pattern")]
mod odd_one_out;
#[cfg(feature = "pattern")]
mod rhythm;
#[cfg(feature = "word")]
mod riddle;
#[cfg(feature = "cryptographic")]
mod runes;
#[cfg(feature = "cryptographic")]
mod symbols;
#[cfg(feature = "word")]
mod word_chain;

#[cfg(feature = "pattern")]
mod figures;
#[cfg(any(feature = "cryptographic", feature = "word"))]
mod quiz;
#[cfg(any(feature = "pattern", feature = "cryptographic", feature = "word"))]
mod stepwise;
#[cfg(any(feature = "pattern", feature = "cryptographic", feature = "word"))]
mod worksheet;

use crate::catalogue::Entry;

pub const ENTRIES: &[Entry] = &[
    #[cfg(feature = "pattern")]
    Entry::of::<worksheet::Filled<odd_one_out::OddOneOut>>(),
    #[cfg(feature = "pattern")]
    Entry::of::<worksheet::Filled<matching::Matching>>(),
    #[cfg(feature = "pattern")]
    Entry::of::<worksheet::Filled<rhythm::Rhythm>>(),
    #[cfg(feature = "cryptographic")]
    Entry::of::<quiz::Typed<cipher::Cipher>>(),
    #[cfg(feature = "cryptographic")]
    Entry::of::<quiz::Typed<encoded::Encoded>>(),
    #[cfg(feature = "cryptographic")]
    Entry::of::<worksheet::Filled<symbols::Symbols>>(),
    #[cfg(feature = "cryptographic")]
    Entry::of::<worksheet::Filled<runes::Runes>>(),
    #[cfg(feature = "word")]
    Entry::of::<quiz::Typed<anagram::Anagram>>(),
    #[cfg(feature = "word")]
    Entry::of::<crossword::Crossword>(),
    #[cfg(feature = "word")]
    Entry::of::<quiz::Typed<riddle::Riddles>>(),
    #[cfg(feature = "word")]
    Entry::of::<worksheet::Filled<word_chain::WordChain>>(),
];
