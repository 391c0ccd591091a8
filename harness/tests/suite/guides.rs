//! The guides' shell commands, run as they are printed. Their Rust runs with the docs' examples.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// What a guide's `sh` blocks print, when they are run in turn in an empty folder.
fn follow(guide: &str) -> String {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/guides").join(guide);
    let text = fs::read_to_string(page).unwrap();
    let script: String = text.split("```").filter_map(|block| block.strip_prefix("sh\n")).collect();
    let (folder, program) = (tempfile::tempdir().unwrap(), env!("CARGO_BIN_EXE_puzzlewright"));
    let script = format!("puzzlewright() {{ '{program}' \"$@\"; }}\n{script}\nls -R");
    let output = Command::new("sh").args(["-ec", &script]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(!printed.contains("\"error\""), "{printed}");
    printed
}

#[test]
fn each_guide_does_what_it_says() {
    for (guide, signs) in [
        ("own-art.md", &["\"board\"", "board.schema.json"][..]),
        ("own-levels.md", &["\"tier\"", "player.save", "calibrated.toml"]),
        ("daily.md", &["\"queens\"", "march.jsonl"]),
        ("book.md", &["Wrote 30 puzzles", "Wrote 5 puzzles", "001-sudoku-solved.svg"]),
    ] {
        let printed = follow(guide);
        signs.iter().for_each(|sign| assert!(printed.contains(sign), "{guide}: {printed}"));
    }
}
