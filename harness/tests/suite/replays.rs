//! A recorded session plays the same, whatever is current.

use puzzlewright::bots::Host;
use puzzlewright::difficulty::Config;
use puzzlewright::persistence::{MemoryStorage, Storage};
use puzzlewright::protocol::Reply;
use puzzlewright::puzzles::catalogue;
use puzzlewright::script::Script;
use puzzlewright::script::replay::{Playback, Recorder, Seen, Step};
use puzzlewright::{Executor, Options};
use serde_json::json;

fn in_memory() -> Options {
    Options { seed: 0.into(), storage: Box::new(MemoryStorage::default()), ..Options::default() }
}

fn record(options: Options, play: impl FnOnce(&mut dyn Host)) -> String {
    let mut file = Vec::new();
    let mut recorder = Recorder::new(options, &mut file);
    play(&mut recorder);
    recorder.finish().unwrap();
    String::from_utf8(file).unwrap()
}

fn record_messages(options: Options, messages: &[&str]) -> (String, Vec<Reply>) {
    let mut replies = Vec::new();
    let file = record(options, |host| replies.extend(messages.iter().map(|it| host.ask_json(it))));
    (file, replies)
}

fn steps(file: &str) -> Vec<Step> {
    let step = |seen| if let Seen::Step(step) = seen { Some(*step) } else { None };
    Playback::new(file.as_bytes(), Executor::Inline).map(Result::unwrap).filter_map(step).collect()
}

fn first_difference(file: &str) -> Option<u64> {
    steps(file).iter().find(|step| !step.is_faithful).map(|step| step.number)
}

#[test]
fn scripts_with_bots_saves_and_dungeons_replay_faithfully_from_one_file() {
    let mut file = String::new();
    for text in
        [include_str!("../../scripts/tour.toml"), include_str!("../../scripts/dungeon.toml")]
    {
        let script: Script = text.parse().unwrap();
        file += &record(Options { seed: script.seed, ..in_memory() }, |host| {
            script.play(host, |turn| turn.fault.clone().map_or(Ok(()), Err)).unwrap();
        });
    }
    assert_eq!((steps(&file).len(), first_difference(&file)), (file.lines().count() - 2, None));
}

#[test]
fn a_session_that_passed_over_repeats_replays_with_the_puzzles_that_it_dealt() {
    let starts = [r#"{"do": "start", "template": "crossword", "tier": 3, "view": "board"}"#; 40];
    let (file, replies) =
        record_messages(in_memory(), &[&starts[..], &[r#"{"do": "next"}"#]].concat());
    assert!(file.contains("earlier_codes"), "no puzzle was passed over");
    assert!(steps(&file).into_iter().map(|step| step.reply).eq(replies));
}

#[test]
fn every_template_replays_from_its_code_where_the_generator_would_now_give_another_puzzle() {
    let file = record(in_memory(), |host| {
        for entry in catalogue::all() {
            host.ask_json(
                &json!({ "do": "start", "template": entry.facts().id, "tier": 3 }).to_string(),
            );
            host.ask_json(r#"{"do": "hint", "rung": 3}"#);
        }
        host.ask_json(r#"{"do": "dungeon", "rooms": 3}"#);
    });
    let reseeded = file.replacen(r#""seed":"0""#, r#""seed":"1""#, 1);
    assert_ne!(reseeded, file);
    assert_eq!(first_difference(&reseeded), None);
}

#[test]
fn the_recorded_level_preset_and_config_apply_and_the_first_difference_is_named() {
    let config = Config::from_toml("start_level = 'hard'\nsetting.damage_step = 0.8").unwrap();
    let options = Options { config: config.try_into().unwrap(), ..in_memory() };
    let messages = [
        r#"{"do": "wait", "seconds": 4}"#,
        "no request",
        "{\"do\": \"hit\",\r\n \"damage\": 10}",
        r#"{"do": "run-start"}"#,
    ];
    let (file, _) = record_messages(options, &messages);
    let hit = &steps(&file)[1];
    assert_eq!((hit.at, hit.line, &hit.reply.to_json()["taken"]), (4.0, 3, &json!(18)));

    assert_eq!(first_difference(&file), None);
    for (old, new, step) in [
        (r#""level":"hard""#, r#""level":"normal""#, 2),
        (r#""damage_step":0.8"#, r#""damage_step":0.5"#, 2),
        (r#""preset":"normal""#, r#""preset":"hard""#, 3),
    ] {
        assert_eq!(first_difference(&file.replacen(old, new, 1)), Some(step), "{new}");
    }
}

#[test]
fn playback_has_the_files_and_faults_that_were_met_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let request = |verb: &str, name: &str| json!({ "do": verb, "path": path(name) }).to_string();
    let mut options = Options::default();
    options.storage.write(&path("old"), br#"{"banked_gold": 120}"#).unwrap();
    let messages = [
        &request("load", "missing"),
        &request("load", "old"),
        r#"{"do": "run-start", "preset": "hard"}"#,
        &request("save", "new"),
        &request("save", ""),
        r#"{"do": "wallet"}"#,
    ];
    let (file, replies) = record_messages(options, &messages);
    assert!(replies[4].to_json()["error"].is_string() && replies[5].to_json()["coins"] == 120);

    std::fs::remove_dir_all(&folder).unwrap();
    assert!(steps(&file).into_iter().map(|step| step.reply).eq(replies));
    assert!(!folder.path().exists());
}

#[test]
fn what_cannot_be_played_is_named_with_its_line() {
    let (file, _) = record_messages(in_memory(), &[r#"{"do": "lock"}"#]);
    let (header, step) = file.split_once('\n').unwrap();
    for (text, fault) in [
        ("", "line 1: there is no replay here"),
        (step, "line 1: a replay begins with its header"),
        (&file[..file.len() - 5], "line 2: it is cut short"),
        (r#"{"replay": 3, "config": 0}"#, "line 1: it is version 3, and this release plays 1 to 2"),
        (
            &format!("{header}\r\n\r\n{}", step.replace("lock", "lok")),
            "line 3: there is no request",
        ),
        (&" ".repeat(9 << 20), "line 1: a line may be at most 8 MiB"),
    ] {
        let last = Playback::new(text.as_bytes(), Executor::Inline).last().unwrap();
        let found = last.unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
}

#[test]
fn other_words_and_colours_make_no_difference_and_another_move_does() {
    let messages = [
        r#"{"do": "language", "fluent": "sliding_goal = Schiebe."}"#,
        r#"{"do": "theme", "name": "pirate"}"#,
        r#"{"do": "start", "template": "sokoban", "text": "6#|#-@$.#|6#"}"#,
        r#"{"do": "hint"}"#,
        r#"{"do": "act", "action": "go right"}"#,
        r#"{"do": "start", "template": "sliding", "text": "2x2:1,2,0,3"}"#,
    ];
    let (file, replies) = record_messages(in_memory(), &messages);
    let restyled = file.replace("Schiebe", "Glisse").replace("pirate", "lab");
    assert_ne!(steps(&restyled)[5].reply, replies[5]);
    assert_eq!(first_difference(&restyled), None);
    assert_eq!(first_difference(&file.replace("go right", "go left")), Some(5));
}
