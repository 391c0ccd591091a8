//! Templates of words, ciphers and patterns.

#[cfg(feature = "pattern")]
pub mod odd_one_out;

#[cfg(feature = "pattern")]
pub mod matching;

#[cfg(feature = "pattern")]
pub mod rhythm;

#[cfg(feature = "cryptographic")]
pub mod cipher;

#[cfg(feature = "cryptographic")]
pub mod encoded;

#[cfg(feature = "cryptographic")]
pub mod symbols;

#[cfg(feature = "cryptographic")]
pub mod runes;

#[cfg(feature = "word")]
pub mod anagram;

#[cfg(feature = "word")]
pub mod crossword;

#[cfg(feature = "word")]
pub mod riddle;

#[cfg(feature = "word")]
pub mod word_chain;

#[cfg(any(feature = "pattern", feature = "cryptographic", feature = "word"))]
mod blanks;
#[cfg(feature = "pattern")]
mod figures;
#[cfg(any(feature = "cryptographic", feature = "word"))]
mod quiz;
#[cfg(any(feature = "pattern", feature = "cryptographic", feature = "word"))]
mod stepwise;
