//! Tests of the whole built-in catalogue, as one program so that it is linked once.

mod catalogue;
mod crossword_files;
mod depth;
mod fill_in;
mod packs;
mod seeds;
mod stored;
mod typed_answers;
mod words;
