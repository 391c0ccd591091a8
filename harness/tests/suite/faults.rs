//! Faults that users report against other puzzle software, seen from the command line. Those of
//! hints, words, maps and adaptation are tested beside the code that prevents them.

use std::fs;
use std::process::Command;

use puzzlewright::puzzles::words::Pack;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run commands in.
struct Desk(TempDir);

#[derive(Debug, PartialEq)]
struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.0.path().join(name), bytes).unwrap();
        self
    }

    fn get(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, words: &str) -> Outcome {
        self.run_in_zone(words, "UTC")
    }

    fn run_in_zone(&self, words: &str, zone: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlewright"));
        let output =
            command.args(words.split(' ')).current_dir(&self.0).env("TZ", zone).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Outcome { status: output.status.code().unwrap(), out, errors }
    }

    fn passes(&self, steps: &str) {
        let Outcome { status, errors, .. } =
            self.put("script", format!("steps = [{steps}]")).run("run script");
        assert_eq!(status, 0, "{errors}");
    }
}

#[test]
fn a_seed_gives_one_puzzle_in_twenty_processes_and_a_day_one_in_every_zone() {
    let desk = Desk::new();
    let make = |process| {
        desk.run(&format!(
            "gen maze --seed 7 --count 3 --format json --threads {}",
            1 + process % 2
        ))
    };
    let first = make(0);
    assert!(first.status == 0 && (1..20).all(|process| make(process) == first));

    let daily = |zone| desk.run_in_zone("gen sudoku --daily 2027-03-28 --format text", zone).out;
    assert!(
        ["KIRI-14", "BAKER+12", "Europe/London"]
            .map(daily)
            .iter()
            .all(|it| it.len() == 82 && *it == daily("UTC"))
    );
}

#[test]
fn what_gen_writes_solve_reads_even_as_windows_saves_it() {
    let desk = Desk::new();
    for template in
        ["sudoku", "nonogram", "pipes", "light", "sliding", "sokoban", "crossword", "maze"]
    {
        let text =
            desk.run(&format!("gen {template} --tier 2 --seed 1 --count 3 --format text")).out;
        let saved = format!("\u{feff}\r\n{}", text.trim_end().replace('\n', "  \r\n"));
        desk.put("clean", text)
            .put("saved", Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes)));
        let [clean, saved] =
            ["clean", "saved"].map(|file| desk.run(&format!("solve {template} {file}")));
        assert_eq!((clean.out.matches("one solution").count(), &clean), (3, &saved));
    }
}

#[test]
fn a_word_pack_may_come_from_a_spreadsheet() {
    let clean = Pack::read("moat: a \"wet\" ditch, round a keep\n> Speak, friend").unwrap();
    for text in [
        "Word,Clue\r\nmoat,\"a \"\"wet\"\" ditch, round a keep\"\r\n,\r\n\"> Speak, friend\",",
        "\"moat\";a \"wet\" ditch, round a keep;\n> Speak, friend;;",
    ] {
        assert_eq!(Pack::read(text).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_box_in_a_dead_corner_is_a_dead_end_with_the_way_back() {
    Desk::new().passes(
        "{ do = 'start', template = 'sokoban', text = '6#|#$--.#|#-@--#|6#', expect = { error = 'this puzzle has no solution' } },
         { do = 'start', template = 'sokoban', text = '7#|#-$@-.#|#-----#|#-----#|7#' },
         { do = 'act', action = 'left' }, { do = 'act', action = 'down' },
         { do = 'hint', rung = 3, expect = { hint = { kind = 'dead-end', actions = ['undo', 'undo'] } } }",
    );
}

#[test]
fn a_wiped_save_falls_back_and_says_so_and_adaptation_stays_off() {
    for wiped in [&[][..], &[0; 512]] {
        let desk = Desk::new();
        desk.passes("{ do = 'adapt', enabled = false }, { do = 'save', path = 'slot' }, { do = 'save', path = 'slot' }");
        desk.put("slot", wiped).passes(
            "{ do = 'load', path = 'slot', expect = { events = [{ event = 'recovered' }] } },
             { do = 'profile', expect = { adaptive = false } }",
        );
    }
}

#[test]
fn names_may_be_in_any_case_and_an_unknown_key_gets_a_suggestion() {
    let desk = Desk::new();
    desk.put("config", "Start_Level = 'HARD'\n[Setting]\nDAMAGE_STEP = 0.2\n[pressure.percentiles.tiers.0]\nbasis = 'Players'");
    desk.put("script", "Steps = [{ Do = 'Hit', Damage = 10, Expect = { Taken = 12 } }]");
    assert_eq!(desk.run("run script --config config").status, 0);
    for (text, command, suggestion) in [
        ("[setting]\ndamage_stp = 0.2", "config --config file", "damage_step"),
        ("steps = [{ do = 'hit', damge = 1 }]", "run file", "damage"),
        ("steps = [{ do = 'autoplay', skil = 1 }]", "run file", "skill"),
        ("rooms = [{ id = 'hall', givs = [] }]", "dungeon --map file", "gives"),
    ] {
        let Outcome { status, errors, .. } = desk.put("file", text).run(command);
        assert!(status == 2 && errors.contains(&format!("`{suggestion}`")), "{errors}");
    }
}

#[test]
fn input_past_a_limit_is_refused_by_that_limit() {
    let desk = Desk::new();
    let lines = |line: &str, bytes: usize| line.repeat(bytes / line.len() + 1);
    for (text, command, limit) in [
        ("\n".repeat(1_000_001), "solve sudoku", "a million lines"),
        ("1".repeat(2 << 20), "solve sudoku", "1 MiB"),
        ("101x1:1".into(), "solve nonogram", "1 to 100"),
        ("65x1:a".into(), "solve light", "1 to 64"),
        ("1x65:1".into(), "solve pipes", "1 to 64"),
        ("65#|#@$.#|5#".into(), "solve sokoban", "at most 64"),
        ("(".repeat(17) + "#@", "solve sokoban", "16 deep"),
        (".".repeat(26), "solve crossword", "25"),
        (format!("{{\"notes\": [{}0]}}", lines("0,\n", 1 << 20)), "solve crossword", "1 MiB"),
        (lines("# padding\n", 2 << 20), "run", "2 MiB"),
        (lines("# padding\n", 1 << 20), "config --config", "1 MiB"),
        (lines("# a longer line of padding\n", 16 << 20), "gen anagram --pack", "16 MiB"),
        ("x".repeat(65 << 10), "report", "64 KiB"),
    ] {
        let Outcome { status, errors, .. } = desk.put("file", text).run(&format!("{command} file"));
        assert!(status == 2 && errors.contains(limit) && errors.len() < 500, "{command}: {errors}");
    }
}

#[test]
fn a_run_can_be_replayed_and_reported_on_and_no_output_replaces_an_input() {
    let desk = Desk::new();
    desk.put("script", "steps = [{ do = 'hit', damage = 9 }, { do = 'autoplay', puzzles = 3 }]");
    assert_eq!(desk.run("run script --record replay --events log").status, 0);
    let played = desk.run("replay replay");
    assert!(played.status == 0 && played.out.contains("Level normal, preset normal"));
    let changed = desk
        .put("changed", desk.get("replay").replacen(r#""damage":9"#, r#""damage":8"#, 1))
        .run("replay changed");
    assert!(changed.status == 1 && changed.errors.contains("line 2: step 1,"), "{changed:?}");

    let report = desk.run("report log --summary sums --csv rows --html page --format json").out;
    let solved = |line: &str| serde_json::from_str::<Value>(line).unwrap()["solved"].take();
    assert_eq!(Value::from_iter(report.lines().map(solved)), json!([1, 1, 1]));
    assert!(desk.get("rows").lines().count() == 4 && desk.get("page").contains("<svg"));
    assert_eq!(desk.run("report log --merge sums"), desk.run("report log log"));

    let before = [desk.get("log"), desk.get("script")];
    for command in
        ["report log --csv log", "calibrate log --out ./log", "run script --record script"]
    {
        assert_eq!(desk.run(command).status, 2);
    }
    assert_eq!([desk.get("log"), desk.get("script")], before);
}
