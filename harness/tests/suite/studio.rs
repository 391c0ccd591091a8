//! The studio's server, as a browser meets it. `harness/bindings/check studio` tests the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use puzzlewright::difficulty::Config;
use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_puzzlewright");

struct Studio {
    child: Child,
    address: String,
    folder: TempDir,
}

impl Studio {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(["studio", "--port", "0", "--format", "json"]).current_dir(&folder);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let greeting: Value = serde_json::from_str(&line).unwrap();
        let address = greeting["url"].as_str().unwrap().split('/').nth(2).unwrap().into();
        Self { child, address, folder }
    }

    /// The status and the body. HTTP/1.0 keeps the body in one piece.
    fn raw(&self, line: &str, headers: &str, body: &[u8]) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{line} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
        stream.write_all(body).unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
    }

    fn send(&self, line: &str, body: &[u8]) -> (u16, String) {
        self.raw(line, &format!("Host: {}\r\nContent-Length: {}", self.address, body.len()), body)
    }

    fn json(&self, line: &str, body: Value) -> Value {
        serde_json::from_str(&self.send(line, body.to_string().as_bytes()).1).unwrap()
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn only_its_own_page_is_answered() {
    let studio = Studio::start();
    assert!(studio.address.starts_with("127.0.0.1:"));
    for (headers, status) in [
        ("Host: localhost:7", 200),
        ("Host: 127.0.0.1:7\r\nOrigin: http://127.0.0.1:7", 200),
        ("Host: example.test", 403),
        ("Host: localhost.example.test:7", 403),
        ("Host: 127.0.0.1:7\r\nOrigin: http://example.test", 403),
        ("Host: 127.0.0.1:7\r\nOrigin: http://127.0.0.1:8", 403),
        ("Host: 127.0.0.1:7\r\nOrigin: null", 403),
        ("Accept: */*", 403),
    ] {
        for line in ["GET /", "POST /api/engine/a"] {
            assert_eq!(studio.raw(line, headers, b"").0, status, "{line} with {headers}");
        }
    }
    let oversized = "Host: localhost\r\nContent-Length: 99999999999";
    assert_eq!(studio.raw("POST /api/report", oversized, b"").0, 413);
}

#[test]
fn no_request_reaches_a_file() {
    let studio = Studio::start();
    let ask = |message| studio.json("POST /api/engine/a", message);
    let path = studio.folder.path().join("game.pwsave");
    let code = &ask(json!({ "do": "start", "template": "maze" }))["code"];
    assert!(code.is_string());
    assert_eq!(&ask(json!({ "do": "save", "path": path }))["code"], code);
    assert_eq!(&ask(json!({ "do": "load", "path": path }))["code"], code);
    assert_eq!(studio.folder.path().read_dir().unwrap().count(), 0);

    std::fs::write(&path, include_bytes!("../saves/v1.save")).unwrap();
    let elsewhere = studio.json("POST /api/engine/b", json!({ "do": "load", "path": path }));
    assert!(elsewhere["error"].is_string());
    for line in ["GET /game.pwsave", "GET /element/../game.pwsave"] {
        assert_eq!(studio.send(line, b"").0, 404);
    }
}

#[test]
fn every_number_of_the_config_has_a_slider_that_holds_it() {
    fn numbers(value: &Value) -> usize {
        match value {
            Value::Object(fields) => fields.values().map(numbers).sum(),
            Value::Array(items) => items.iter().map(numbers).sum(),
            _ => value.is_number().into(),
        }
    }
    let config = Config::default();
    let sections = Studio::start().json("GET /api/sections", Value::Null);
    let controls = sections.as_array().unwrap().iter().flat_map(|it| it["controls"].as_array());
    let mut sliders = 0;
    for control in controls.flatten() {
        let (key, value) = (control["key"].as_str().unwrap(), &control["value"]);
        assert_eq!(config.patched(key, value).as_ref(), Ok(&config), "{key}");
        assert_ne!(control["about"], "", "{key}");
        if let Some(slider) = control.get("slider") {
            let [min, max] = ["min", "max"].map(|end| slider[end].as_f64().unwrap());
            assert!((min..=max).contains(&value.as_f64().unwrap()), "{key}");
            assert!(key != "setting.damage_step" || (min, max) == (0.0, 0.9));
            sliders += 1;
        }
    }
    assert_eq!(sliders, numbers(&json!(config)));
}

#[test]
fn charts_follow_the_config_that_is_sent() {
    let studio = Studio::start();
    let change = json!({
        "toml": "[pressure.intrusion]\nceiling = 0.5",
        "change": ["pressure.intrusion.midpoint", 20],
    });
    let tuned = studio.json("POST /api/tune", change);
    assert_eq!(tuned["charts"][1][0]["series"][0]["points"][19], json!([20.0, 25.0]));
    let downloaded = Config::from_toml(tuned["toml"].as_str().unwrap()).unwrap();
    assert_eq!(downloaded.pressure.intrusion.chance(20), 0.25);

    let refused = studio.json("POST /api/tune", json!({ "change": ["damage_step", 2] }));
    assert_eq!(refused["error"], "`damage_step` must be from 0 to 0.9, not 2");
}

#[test]
fn a_torn_line_of_events_costs_only_itself() {
    let log =
        "\u{FEFF}{\"v\":1,\"at\":0,\"event\":\"dropped\",\"count\":2}\r\n{\"v\":1,\"at\":3,\"ev";
    let (status, body) = Studio::start().send("POST /api/report", log.as_bytes());
    assert_eq!(status, 200);
    assert!(body.contains("passed over line 2") && body.contains("2 more were dropped"));
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    let script = Command::new(PROGRAM).args(["completions", "fish"]).output().unwrap().stdout;
    let script = String::from_utf8(script).unwrap();
    assert!(script.lines().any(|line| line.contains("studio") && line.contains("-l port")));
}
