//! A game's own template works wherever a built-in one does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_traffic"));
    command.current_dir(folder).args(words.split(' ')).args(["--format", "json"]);
    command
}

fn run(folder: &Path, words: &str) -> Vec<Value> {
    let output = command(folder, words).output().unwrap();
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn it_is_shared_dealt_placed_in_a_dungeon_saved_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let code = run(folder, "gen traffic --tier 4 --seed 1")[0]["code"].clone();
    let script = format!(
        r#"steps = [
          {{ do = "start", code = {code}, view = "board", expect = {{ tier = 4, board = [{{ at = {{ row = 2 }}, width = 2 }}] }} }},
          {{ do = "hint", rung = 3 }},
          {{ do = "follow" }},
          {{ do = "save", path = "slot" }},
          {{ do = "load", path = "slot", expect = {{ template = "traffic", counters = {{ moves = 1 }} }} }},
          {{ do = "autoplay", expect = {{ status = "solved" }} }},
          {{ do = "autoplay", puzzles = 2 }},
          {{ do = "dungeon", rooms = 4, seed = 1 }},
          {{ do = "autoplay" }}, {{ do = "enter" }},
          {{ do = "save", path = "slot" }},
          {{ do = "load", path = "slot", expect = {{ dungeon = {{ room = 2 }} }} }},
          {{ do = "autoplay" }},
        ]"#
    );
    std::fs::write(folder.join("script.toml"), script).unwrap();
    let transcript = run(folder, "run script.toml --record session");
    let replies = transcript.iter().map(|line| line.get("reply").unwrap_or(line));
    let solved: Vec<_> =
        replies.filter(|it| it["template"] == "traffic" && it["status"] == "solved").collect();
    assert!(
        solved.iter().any(|it| it["code"] != code && it["dungeon"].is_null()),
        "none was dealt"
    );
    assert!(solved.iter().any(|it| it["dungeon"].is_object()), "none was in the dungeon");

    assert!(!run(folder, "replay session").is_empty());
    assert_eq!(run(folder, "save check slot")[0]["details"], Value::Array(Vec::new()));
    assert!(run(folder, "audit traffic --seeds 1").iter().all(|row| row["failed"] == 0));
}

#[test]
fn its_studio_lists_it_and_draws_it() {
    let mut studio =
        command(Path::new("."), "studio --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let greeting = BufReader::new(studio.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = serde_json::from_str::<Value>(&greeting).unwrap()["url"].take();
    let host = url.as_str().unwrap().trim_start_matches("http://").trim_end_matches('/');
    let fetch = |request: &str, body: &str| {
        let (mut stream, mut reply, length) =
            (TcpStream::connect(host).unwrap(), String::new(), body.len());
        write!(
            stream,
            "{request} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        stream.read_to_string(&mut reply).map(|_| reply).unwrap()
    };
    let listed = fetch("GET /api/catalogue", "");
    let started =
        fetch("POST /api/engine/one", r#"{"do": "start", "template": "traffic", "tier": 2}"#);
    studio.kill().and(studio.wait()).unwrap();
    assert!(listed.contains(r#""id":"traffic""#) && started.contains("<svg"), "{started}");
}
