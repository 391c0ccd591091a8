//! Every plain crossword loads from ipuz and `.puz`, and any other is refused by name.

#![cfg(feature = "word")]

use puzzlewright_gen::{Puzzle, ReadError, Status, catalogue};
use serde_json::json;

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("tests/crosswords/{name}")).unwrap()
}

/// A puzzle's clues as the player reads them, or the error.
fn told(found: Result<Puzzle, ReadError>) -> String {
    let puzzle = match found {
        Ok(puzzle) => puzzle,
        Err(error) => return error.to_string(),
    };
    let again = catalogue::find("crossword").unwrap().import(&puzzle.text().unwrap()).unwrap();
    assert_eq!(again.code(), puzzle.code());
    let clues = puzzle.play().scene().elements.into_iter().filter_map(|element| element.text);
    clues.map(|clue| clue.to_string()).collect::<Vec<_>>().join("; ")
}

fn read(text: &str) -> Vec<String> {
    catalogue::find("crossword").unwrap().read(text).into_iter().map(told).collect()
}

fn farm(first_clue: &str) -> String {
    format!(
        "1 across: {first_clue} (3); 1 down: Milk giver (3); 2 down: Toddler (3); 3 across: Damp (3)"
    )
}

#[test]
fn clues_follow_the_files_own_numbers() {
    assert_eq!(read(&file("renumbered.ipuz")), ["1 across: It purrs (3); 2 across: It barks (3)"]);
    let clues = "1 across: Pet (3); 1 down: Milk giver (3); 2 down: Heavy weight (3); 3 across: Triumph (3)";
    assert_eq!(read(&file("numbers.ipuz")), [clues]);
    assert_eq!(read(&file("string-clues.ipuz")), [farm("Pet")]);
}

#[test]
fn html_becomes_text_and_every_wrapped_file_is_read() {
    let (wrapped, tom) = (file("two-wrapped.ipuz"), farm("Tom of Tom & Jerry"));
    assert_eq!(read(&file("html.ipuz")), [&*tom]);
    assert_eq!(read(&wrapped), [&*tom, &tom]);
    let found = read(&format!("ipuz({{\"puzzle\": [\n{wrapped}"));
    assert_eq!(found, ["line 2: this is not valid JSON, at column 1", &tom, &tom]);
}

#[test]
fn linked_clues_and_enumerations_are_shown() {
    let linked = file("linked.ipuz");
    let clues = "1 across: See 3 across (3); 1 down: Milk giver (3); 2 down: 1 < 2, 2\u{a0}> 1 (2-1); \
        3 across: With 1 across: Pet after a bath (3,3)";
    assert_eq!(read(&linked), [clues]);
    for numbers in [r#""numbers": [3, 1]"#, r#""number": "3/1""#] {
        assert_eq!(
            read(&linked.replace(r#""number": 3"#, numbers).replace("continued", "references")),
            [clues]
        );
    }
}

#[test]
fn a_word_may_span_a_sunday_grid_and_be_known_only_from_its_clue() {
    let word = "a".repeat(21);
    let file = json!({ "puzzle": [vec![0; 21]], "clues": { "Across": [{ "clue": "Scream", "answer": word }] } });
    let mut game = catalogue::find("crossword").unwrap().import(&file.to_string()).unwrap().play();
    assert_eq!(game.advise().unwrap().step, [format!("write 1a {word}")]);
    game.act(&format!("answer {word}")).unwrap();
    assert_eq!(game.status(), Status::Solved);
}

#[test]
fn what_is_no_plain_crossword_is_refused_by_name() {
    let (plain, barred) = (file("html.ipuz"), file("barred.ipuz"));
    let named_style = barred.replace(r#"{"barred": "L"}"#, r#""bar""#);
    for (text, cause) in [
        (named_style.replacen('{', r#"{"styles": {"bar": {"barred": "R"}}, "#, 1), "barred"),
        (barred, "barred"),
        (file("sudoku-kind.ipuz"), "its kind is `sudoku`"),
        (plain.replace("crossword#", "crossword/arrowword#"), "arrowword"),
        (plain.replace(r#""E""#, r#""EST""#), "rebus"),
        (plain.replace(r#""E""#, r#""Д""#), "no letter from A to Z"),
        (plain.replace(r#""E""#, r#"["E", "I"]"#), "more than one right answer"),
        (plain.replace(r#"[3, "Damp"]"#, r#"[4, "Damp"]"#), "4 across, but no such word"),
        (plain.replace(r#"[3, "Damp"]"#, r#"[1, "Damp"]"#), "1 across has two clues"),
        (plain.replace(r#", [3, "Damp"]"#, ""), "3 across has no clue"),
        (plain.replace("solution", "saved"), "no whole `solution`"),
        (plain.replace(r#""width": 3"#, r#""width": 4"#), "`dimensions`"),
    ] {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].contains(cause), "{cause}: {found:?}");
    }
}

#[test]
fn a_puz_file_is_read_as_bytes_or_in_base64() {
    let clues = farm("Café mouser").replace("Damp", "“Damp”");
    let (crossword, bytes) =
        (catalogue::find("crossword").unwrap(), include_bytes!("../crosswords/farm.puz"));
    assert_eq!(
        crossword.read_binary(bytes).unwrap().into_iter().map(told).collect::<Vec<_>>(),
        [&*clues]
    );
    assert_eq!(read(&file("farm.base64")), [clues]);
    assert!(crossword.read_binary(file("html.ipuz").as_bytes()).is_none());
}
