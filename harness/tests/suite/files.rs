//! The command reads files whole, and harms none with what it writes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
    }

    /// The exit status, and all that was printed. `< FILE` at the end gives standard input.
    fn run(&self, line: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlewright"));
        let (line, input) = line.split_once(" < ").map_or((line, None), |it| (it.0, Some(it.1)));
        if let Some(name) = input {
            command.stdin(File::open(self.0.path().join(name)).unwrap());
        }
        let output = command.current_dir(&self.0).args(line.split(' ')).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), printed)
    }
}

#[test]
fn no_output_harms_a_save_an_input_or_another_output() {
    let folder = Folder::new();
    folder.write(
        "in",
        "{\"do\":\"start\",\"template\":\"lock\"}\n{\"do\":\"save\",\"path\":\"slot\"}\n",
    );
    folder.write("notes", "Dear diary");
    folder.write("legacy", r#"{"banked_gold": 1}"#);
    folder.write("config", "");
    for _ in 0..2 {
        assert_eq!(folder.run("serve --events log < in").0, 0);
    }
    fs::hard_link(folder.0.path().join("log"), folder.0.path().join("old.bak")).unwrap();

    let before = folder.contents();
    for (line, cause) in [
        ("serve --events slot", "slot is a save"),
        ("serve --events legacy", "legacy is a save"),
        ("serve --events notes", "no file of events"),
        ("serve --record slot", "slot is a save"),
        ("serve --record x --events ./x", "already in use"),
        ("serve --record in < in", "already in use"),
        ("report log --csv x --html ./x", "already in use"),
        ("report log --csv x.bak --summary x", "would replace x.bak"),
        ("report log --csv - --html -", "only one"),
        ("report log --csv old.bak", "already in use"),
        ("report old.bak --csv old", "would replace old.bak"),
        ("report - --html log < log", "already in use"),
        ("report log --summary slot", "slot is a save"),
        ("calibrate log --config config --out config", "already in use"),
        ("init --force --out slot", "slot is a save"),
        ("save migrate legacy --out notes", "is no save"),
        ("save migrate slot.bak --out slot", "would replace slot.bak"),
    ] {
        let (status, printed) = folder.run(line);
        assert!(status == 2 && printed.contains(cause), "{line}: {printed}");
        assert!(folder.contents() == before, "{line}");
    }

    folder.write("in", r#"{"do": "save", "path": "new"}"#);
    assert!(folder.run("serve --events new < in").1.contains("already in use"));
}

#[test]
fn a_puz_file_is_solved_and_started() {
    let folder = Folder::new();
    folder.write("farm.puz", include_bytes!("../files/farm.puz"));
    for line in
        ["solve crossword farm.puz --format text", "solve crossword - --format text < farm.puz"]
    {
        assert_eq!(folder.run(line), (0, "CAT/O#O/WET\n".into()));
    }
    let text = puzzlewright::persistence::codec::to_text(include_bytes!("../files/farm.puz"));
    folder.write("in", json!({ "do": "start", "template": "crossword", "text": text }).to_string());
    assert!(folder.run("serve < in").1.contains("1 across: Café mouser (3)"));
}

#[test]
fn a_translations_locale_is_found_or_asked_for() {
    let folder = Folder::new();
    let fluent = "a = { $n ->\n [few] хода\n *[other] ходов\n }\nlock_goal = { $open\n";
    ["game.ru.ftl", "game.ftl"].into_iter().for_each(|name| folder.write(name, fluent));
    let run = |flags: &str| folder.run(&format!("dungeon --rooms 2 --seed 1 --language {flags}"));
    for flags in ["game.ru.ftl", "game.ftl --locale ru"] {
        let (status, printed) = run(flags);
        assert!(status == 0 && printed.contains("line 5: `lock_goal` is left out"), "{printed}");
    }
    let (status, printed) = run("game.ftl");
    assert!(status == 2 && printed.contains("--locale"), "{printed}");
}

#[test]
fn a_format_1_replay_plays_to_its_end_and_says_that_it_cannot_be_checked() {
    let (folder, file) = (Folder::new(), include_str!("../files/format-1.replay"));
    folder.write("old.replay", file);
    let (status, printed) = folder.run("replay old.replay");
    let ending = format!("{} steps, which cannot be checked.", file.lines().count() - 1);
    assert!(status == 0 && printed.contains(&ending) && printed.contains("Solved"), "{printed}");
    assert!(folder.run("replay old.replay --format json").1.contains("cannot be checked"));
}

#[test]
fn a_transcript_keeps_only_its_latest_puzzles() {
    let folder = Folder::new();
    folder.write(
        "in",
        "{\"do\":\"start\",\"template\":\"sliding\",\"text\":\"2x2:1,2,0,3\"}\n".repeat(1_010),
    );
    folder.run("serve --inline --record long < in");
    let (status, printed) = folder.run("replay long");
    let (_, summary) = printed.split_once("Only the last 1000").unwrap();
    assert_eq!((status, summary.matches("playing").count()), (0, 1_000));
}
