//! The whole command, studio included, with `traffic` among its templates.

use puzzlewright::puzzles::catalogue::{self, Entry};

fn main() -> std::process::ExitCode {
    puzzlewright::cli::run(&catalogue::built_in().with(Entry::of::<traffic::Traffic>()))
}
