//! `book` and `draw`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use puzzlewright::puzzles::catalogue;
use serde_json::Value;

/// What the command prints, or its error.
fn run(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlewright"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_book_rises_through_its_tiers_and_repeats_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let line = "book crossword:2-4 anagram:3 --count 9 --seed 1 --title <b>&Co --out it.html --format json";
    let printed = run(folder.path(), line).unwrap();
    let rows: Vec<Value> = printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let tiers: Vec<_> = rows.iter().map(|row| row["tier"].as_u64().unwrap()).collect();
    assert_eq!(tiers, [[2, 2, 2, 3, 3, 3, 4, 4, 4], [3; 9]].concat());

    let answers_of =
        |row: &Value| catalogue::open(row["code"].as_str().unwrap()).unwrap().answers();
    let answers: Vec<String> = rows.iter().flat_map(answers_of).collect();
    assert!(answers.len() > 50);
    assert_eq!(BTreeSet::from_iter(&answers).len(), answers.len());

    let html = fs::read_to_string(folder.path().join("it.html")).unwrap();
    assert_eq!(html.matches("<svg").count(), 2 * rows.len());
    assert!(html.contains("&#60;b&#62;&#38;Co") && !html.contains("<b>&Co"));
}

#[test]
fn a_book_goes_on_in_english_when_its_own_words_run_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words.txt"), "goblin: Small foe\nwizard: Caster\n").unwrap();
    let line = "book anagram:4 --count 6 --seed 2 --words words.txt --out it.html --format json";
    assert_eq!(run(folder.path(), line).unwrap().lines().count(), 6);
}

#[test]
fn each_template_is_worded_for_paper_or_refused_with_a_reason() {
    let folder = tempfile::tempdir().unwrap();
    for id in catalogue::built_in().all().iter().map(|entry| entry.facts().id) {
        let line = format!("book {id}:1-9 --count 3 --seed 1 --out {id}.html");
        if let Err(refusal) = run(folder.path(), &line) {
            assert!(refusal.contains("cannot be played on paper: "), "{refusal}");
            continue;
        }
        let html = fs::read_to_string(folder.path().join(format!("{id}.html"))).unwrap();
        for rule in html.lines().filter(|line| line.starts_with("<p>")) {
            let rule = rule.to_lowercase();
            let mut words = rule.split(|it: char| !it.is_alphabetic());
            let is_for_a_screen = |word| ["submit", "press", "type", "drag", "tap"].contains(&word);
            assert!(!words.any(is_for_a_screen), "{id}: {rule}");
        }
    }
}

#[test]
fn several_pictures_go_to_a_folder_and_never_into_one_file() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = run(folder.path(), "gen maze --count 2 --format svg").unwrap_err();
    assert!(refusal.contains("--out FOLDER"), "{refusal}");
    let names = run(folder.path(), "gen maze --count 2 --out mazes").unwrap();
    let pictures = names.lines().map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(pictures.map(|svg| svg.matches("<svg").count()).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_png_becomes_a_nonogram_of_its_dark_parts() {
    let folder = tempfile::tempdir().unwrap();
    let png = include_bytes!("../files/boat.png");
    fs::write(folder.path().join("boat.png"), png).unwrap();
    let solved = run(folder.path(), "solve nonogram boat.png --format json").unwrap();
    let row: Value = serde_json::from_str(&solved).unwrap();
    assert_eq!(row["solutions"], 1);
    let painted: String = row["solution"].as_str().unwrap().split_whitespace().collect();
    assert_eq!(painted, ["00100", "01100", "11100", "11111", "01110"].concat());

    fs::write(folder.path().join("cut.png"), &png[..png.len() / 2]).unwrap();
    let refusal = run(folder.path(), "draw --template nonogram cut.png").unwrap_err();
    assert!(refusal.contains("cannot read cut.png"), "{refusal}");
}
