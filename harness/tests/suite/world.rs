//! Profiles, themes and assists, from the command line and through the engine.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Stdio};

use puzzlewright::{Engine, Options};
use serde_json::{Value, json};

fn run(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlewright"));
    let output =
        command.current_dir(folder).args(line.split(' ')).stdin(Stdio::null()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn every_answer_to_init_changes_the_dungeon() {
    let folder = tempfile::tempdir().unwrap();
    let answers = [
        "--kind=Adventure",
        "--kind=dungeon-crawler",
        "--kind=escape-room",
        "--kind=puzzle-platformer",
        "--genres=word,logic",
        "--age=children",
        "--age=teens",
        "--skill=new",
        "--skill=expert",
        "--puzzles=optional",
        "--puzzles=required --kind=dungeon-crawler",
        "--hints=generous",
        "--hints=companion",
        "--hints=on-request",
        "--hints=paid",
        "--accessibility=colorblind",
        "--accessibility=low-vision",
        "--accessibility=more-time",
        "--accessibility=no-timer",
    ];
    let plan = |answer: &str, rooms: u32| {
        run(folder.path(), &format!("init --force {answer}")).unwrap();
        run(
            folder.path(),
            &format!("dungeon --profile profile.toml --seed 3 --rooms {rooms} --format json"),
        )
        .unwrap()
    };
    assert_eq!(
        answers.map(|it| plan(it, 14)).into_iter().collect::<BTreeSet<_>>().len(),
        answers.len()
    );
    let is_heard =
        |dungeon: String| ["\"rhythm\"", "\"echo\""].iter().any(|it| dungeon.contains(it));
    assert!(is_heard(plan("--kind=adventure", 50)) && !is_heard(plan("--accessibility=deaf", 50)));

    assert!(run(folder.path(), "init").unwrap_err().contains("already there"));
    assert!(
        run(folder.path(), "init --force --age=tens")
            .unwrap_err()
            .contains("did you mean `teens`?")
    );
}

#[test]
fn a_refused_init_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run(folder.path(), "init --format=svg").unwrap_err().contains("no picture"));
    assert!(!folder.path().join("profile.toml").exists());
}

#[test]
fn a_seed_may_be_negative_in_every_command() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run(folder.path(), "play --seed -3").unwrap_err().contains("needs a terminal"));
    run(folder.path(), "calibrate --sessions 1 --seed -3").unwrap();
}

#[test]
fn a_games_names_stay_text_in_the_map_and_the_pack() {
    let folder = tempfile::tempdir().unwrap();
    let map = "rooms = [{ id = '<script>', characters = ['<script>'], gives = ['<script>'] }]";
    std::fs::write(folder.path().join("map.toml"), map).unwrap();
    let theme = "name = 'x'\nextends = 'lab'\nquest.title = '<script>'\nlore = ['<script>']";
    std::fs::write(folder.path().join("own.toml"), theme).unwrap();
    for form in ["--pack", "--format=svg"] {
        let page =
            run(folder.path(), &format!("dungeon --map map.toml --theme own.toml --seed 1 {form}"))
                .unwrap();
        assert!(page.contains("&#60;script") && !page.contains("<script"));
    }
    std::fs::write(folder.path().join("map.toml"), "rooms = [{ id = 'a', prosp = [] }]").unwrap();
    assert!(
        run(folder.path(), "dungeon --map map.toml").unwrap_err().contains("did you mean `props`?")
    );
}

#[test]
fn a_save_keeps_the_theme_the_story_the_delivery_and_the_results() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot");
    let [mut first, mut second] = [(); 2].map(|()| Engine::new(Options::default()));
    let ask = |engine: &mut Engine, message: Value| engine.ask_json(&message.to_string()).to_json();
    ask(
        &mut first,
        json!({ "do": "theme", "toml": "name = 'own'\nextends = 'tower'\nbanner = '#000000'" }),
    );
    ask(
        &mut first,
        json!({ "do": "dungeon", "rooms": 5, "seed": 1, "profile": { "hints": "paid" } }),
    );
    ask(&mut first, json!({ "do": "wallet", "add": 5 }));
    for action in
        ask(&mut first, json!({ "do": "hint", "rung": 4 }))["hint"]["actions"].as_array().unwrap()
    {
        ask(&mut first, json!({ "do": "act", "action": action }));
    }
    let saved = ask(&mut first, json!({ "do": "save", "path": path }));
    assert_eq!(saved["scene"]["palette"]["banner"], "#000000");
    assert!(saved["result"].is_object() && saved["dungeon"]["lore"][0].is_string());

    assert_eq!(ask(&mut second, json!({ "do": "load", "path": path })), saved);
    ask(&mut second, json!({ "do": "enter" }));
    assert_eq!(
        ask(&mut second, json!({ "do": "hint" }))["error"],
        "a hint costs 5 coins, and there are 0"
    );
}
