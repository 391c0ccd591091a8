//! Whatever a reader accepts it can write and read again, a fault names a real line, and saving a
//! file as Windows does changes nothing.

#![no_main]

use std::fmt::{Debug, Display};

use libfuzzer_sys::fuzz_target;
use puzzlewright_solver::{ReadError, crossword, light, nonogram, pipes, sliding, sokoban, sudoku};

fn check<T: Debug + Display + PartialEq>(text: &str, read: fn(&str) -> Vec<Result<T, ReadError>>) {
    let found = read(text);
    assert_eq!(found, read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))));
    for puzzle in found {
        match puzzle {
            Ok(puzzle) => assert_eq!(ReadError::only(read(&puzzle.to_string())), Ok(puzzle)),
            Err(error) => assert!((1..=text.lines().count()).contains(&error.line)),
        }
    }
}

fuzz_target!(|text: &str| {
    let text = text.replace('\r', "");
    check(&text, sudoku::read);
    check(&text, sliding::read);
    check(&text, sokoban::read);
    check(&text, nonogram::read);
    check(&text, pipes::read);
    check(&text, light::read);
    check(&text, crossword::read);
});
