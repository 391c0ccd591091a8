//! The command line, as integrations call it.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const G: &str = ".3...4.9.9.8.....54...2.3..285..9.6...6........4.1..8.5.38.........362..8........";

/// The exit status and the JSON lines.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, Vec<Value>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlewright"));
    command.args(arguments).args(["--format", "json"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    (output.status.code().unwrap(), lines)
}

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

#[test]
fn solve_counts_in_order_and_a_bad_puzzle_loses_no_other() {
    let pack = format!(
        "12343412.1.3.3.1\n{G}\n{}\n{}\n11..............",
        &G[1..],
        G.replacen('3', ".", 1)
    );
    let (status, rows) = run(&["solve", "sudoku", "-"], pack);
    assert_eq!((status, column(&rows, "solutions")), (2, json!([2, 1, null, 2, 0])));
    assert!(rows[1]["solution"].as_str().unwrap().starts_with("632574891"));
    assert_eq!(rows[2]["error"], "-, line 3: a Sudoku has 16, 36 or 81 cells, not 80");

    let (status, rows) = run(
        &["solve", "sliding", "-"],
        "3x3:1,2,3,4,5,6,8,7,0\n4x4:1,2,3,4,5,6,7,8,9,10,11,0,13,14,15,12",
    );
    assert_eq!(
        (status, column(&rows, "solutions"), column(&rows, "par")),
        (0, json!([0, 1]), json!([null, 1]))
    );
}

#[test]
fn a_grade_does_not_depend_on_which_way_up_the_grid_lies_or_on_its_encoding() {
    let (_, made) = run(&["gen", "sudoku", "--tier", "10", "--seed", "1", "--count", "20"], "");
    let grids: Vec<&str> =
        made.iter().map(|row| row["text"].as_str().unwrap()).chain([G]).collect();
    let transposed = grids.iter().map(|grid| {
        (0..81)
            .map(|cell| &grid[cell % 9 * 9 + cell / 9..][..1])
            .chain(["\r\n"])
            .collect::<String>()
    });
    let utf16: Vec<u8> = format!("\u{feff}{}", transposed.collect::<String>())
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let scores = column(&run(&["solve", "sudoku", "-"], grids.join("\n")).1, "score");
    assert_eq!(scores[0], made[0]["score"]);
    assert_eq!(scores, column(&run(&["solve", "sudoku", "-"], utf16).1, "score"));
}

#[test]
fn a_seed_survives_json_and_any_number_of_threads() {
    let make = |threads| {
        run(
            &[
                "gen",
                "sliding",
                "--seed",
                "9007199254740993",
                "--count",
                "20",
                "--threads",
                threads,
            ],
            "",
        )
    };
    assert_eq!(make("1"), make("2"));
    assert_eq!(make("1").1[0]["seed"], "9007199254740993");
    let day = |date| run(&["gen", "sudoku", "--daily", date], "");
    assert_eq!(day("2027-03-28"), day("2027-03-28"));
    assert_ne!(day("2027-03-28"), day("2027-03-29"));
}

#[test]
fn impossible_requests_are_bad_usage() {
    for param in ["size=0", "size=100000", "sise=4", "size=4"] {
        assert_eq!(run(&["gen", "sudoku", "--tier", "10", "--param", param], ""), (2, Vec::new()));
    }
}

#[test]
fn serve_goes_on_after_bad_lines() {
    let lines = format!(
        "{{oops\n\n[]\n{}\n{{\"id\": 5, \"do\": \"hit\"}}\n{{\"do\": \"hit\", \"damage\": 4.0}}",
        "x".repeat(3 << 20)
    );
    let (status, replies) = run(&["serve"], lines);
    assert_eq!((status, column(&replies, "taken")), (0, json!([null, null, null, null, 4])));
    assert_eq!(
        (&replies[3]["id"], &replies[3]["error"]),
        (&json!(5), &json!("`hit`: missing field `damage`"))
    );
}

#[test]
fn a_failed_expectation_fails_the_run() {
    assert_eq!(
        run(&["run", "-"], "steps = [{ do = 'hit', damage = 1, expect = { taken = 2 } }]").0,
        1
    );
}

#[test]
fn legacy_saves_become_what_is_expected_and_the_originals_stay() {
    let expected: Value =
        serde_json::from_slice(&fs::read("tests/legacy-saves/expected.json").unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let (original, path) =
            (fs::read(format!("tests/legacy-saves/{name}")).unwrap(), folder.path().join(name));
        fs::write(&path, &original).unwrap();
        let save = |verb| run(&["save", verb, path.to_str().unwrap()], "");
        let (status, checked) = save("check");
        assert_eq!(
            (&checked[0]["status"], status == 1),
            (&expected["status"], expected["status"] == "damaged")
        );
        if status == 1 {
            assert_ne!(save("migrate").0, 0);
            assert_eq!(fs::read(&path).unwrap(), original);
            continue;
        }
        let (before, migrated, after) = (save("show").1, save("migrate").0, save("show").1);
        assert_eq!((migrated, &save("check").1[0]["status"]), (0, &json!("current")));
        assert_eq!(fs::read(folder.path().join(format!("{name}.v0"))).unwrap(), original);
        for (key, value) in expected.as_object().unwrap().iter().filter(|(key, _)| *key != "status")
        {
            let as_written = |value: &Value| value.to_string().replace(".0", "");
            let is_same = |shown: &Value| {
                serde_json::from_str::<Value>(&as_written(&shown[key])).ok()
                    == serde_json::from_str(&as_written(value)).ok()
            };
            assert!(is_same(&before[0]) && is_same(&after[0]), "{name}: {key}");
        }
    }
}
