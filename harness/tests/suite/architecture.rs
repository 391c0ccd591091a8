//! Which crate may know which.

use std::process::Command;

use serde_json::Value;

/// By what follows `puzzlewright-`, so the harness is "".
const ALLOWED: [(&str, &[&str]); 7] = [
    ("ffi", &["", "gen"]),
    ("difficulty", &[]),
    ("solver", &[]),
    ("gen", &["difficulty", "solver"]),
    ("hints", &["solver"]),
    ("persistence", &["difficulty"]),
    ("telemetry", &["difficulty"]),
];
const HARNESS_ONLY: [&str; 6] =
    ["crossbeam-channel", "rayon", "clap", "indicatif", "tiny_http", "tracing-subscriber"];

fn packages() -> Vec<Value> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

#[test]
fn each_published_crate_has_its_metadata() {
    let published: Vec<_> = packages().into_iter().filter(|it| it["publish"].is_null()).collect();
    assert!(published.len() >= ALLOWED.len());
    for package in published {
        for field in ["description", "license", "rust_version"] {
            assert!(package[field].is_string(), "{} has no {field}", package["name"]);
        }
        for field in ["keywords", "categories"] {
            let count = package[field].as_array().unwrap().len();
            assert!((1..=5).contains(&count), "{} has {count} {field}", package["name"]);
        }
    }
}

#[test]
fn each_library_depends_only_on_what_it_may_know() {
    let packages = packages();
    for (library, allowed) in ALLOWED {
        let package = packages
            .iter()
            .find(|package| package["name"] == format!("puzzlewright-{library}"))
            .unwrap();
        let used =
            package["dependencies"].as_array().unwrap().iter().filter(|it| it["kind"].is_null());
        for name in used.map(|dependency| dependency["name"].as_str().unwrap()) {
            let sibling =
                name.strip_prefix("puzzlewright").map(|rest| rest.trim_start_matches('-'));
            assert!(
                sibling.is_none_or(|it| allowed.contains(&it)) && !HARNESS_ONLY.contains(&name),
                "{library} uses {name}"
            );
        }
    }
}
