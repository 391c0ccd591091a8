//! The harness from outside. These tests are one program, since each would take long to build.

#![cfg(all(feature = "cli", feature = "all-genres"))]

mod adaptation;
mod architecture;
mod books;
mod cli;
mod corpus;
mod defining;
mod dungeons;
mod engine;
mod faults;
mod files;
mod game;
#[cfg(unix)]
mod guides;
mod own_levels;
mod own_words;
mod progress;
mod pseudo_translation;
mod replays;
mod scripts;
mod stored;
mod studio;
mod translation;
mod variety;
mod views;
mod world;
