//! The `puzzlewright` command, over the built-in templates.

fn main() -> std::process::ExitCode {
    puzzlewright::cli::run(puzzlewright::puzzles::catalogue::built_in())
}
