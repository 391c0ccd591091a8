//! Whatever a reader accepts it can write and read again, and Windows line ends change nothing.

#![no_main]

use std::fmt::{Debug, Display};

use libfuzzer_sys::fuzz_target;
use puzzlewright_solver::{ReadError, sliding, sokoban, sudoku};

fn check<T: Debug + Display + PartialEq>(text: &str, read: fn(&str) -> Vec<Result<T, ReadError>>) {
    let found = read(text);
    assert_eq!(found, read(&text.replace('\n', "\r\n")));
    for puzzle in found {
        match puzzle {
            Ok(puzzle) => assert_eq!(ReadError::only(read(&puzzle.to_string())), Ok(puzzle)),
            Err(error) => assert!((1..=text.len()).contains(&error.line)),
        }
    }
}

fuzz_target!(|text: &str| {
    let text = text.replace('\r', "");
    check(&text, sudoku::read);
    check(&text, sliding::read);
    check(&text, sokoban::read);
});
