//! Which crate may know which.

use std::process::Command;

use serde_json::Value;

const ALLOWED: [(&str, &[&str]); 6] = [
    ("difficulty", &[]),
    ("solver", &[]),
    ("gen", &["difficulty", "solver"]),
    ("hints", &["solver"]),
    ("persistence", &["difficulty"]),
    ("telemetry", &["difficulty"]),
];
const HARNESS_ONLY: [&str; 5] =
    ["crossbeam-channel", "rayon", "clap", "indicatif", "tracing-subscriber"];

#[test]
fn each_library_depends_only_on_what_it_may_know() {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    for (library, allowed) in ALLOWED {
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let package =
            packages.find(|package| package["name"] == format!("puzzlewright-{library}")).unwrap();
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
