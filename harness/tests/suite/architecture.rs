//! Which crate may know which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// By what follows `puzzlewright-`, so the harness is "".
/// A name that ends in a hyphen stands for all that begin with it.
const ALLOWED: &[(&str, &[&str])] = &[
    ("ffi", &["", "gen"]),
    ("engine", &["difficulty", "gen", "hints", "persistence", "telemetry"]),
    ("web", &[]),
    ("studio", &["difficulty", "engine", "gen", "telemetry", "web"]),
    ("cli", &["difficulty", "engine", "gen", "studio", "telemetry"]),
    ("difficulty", &[]),
    ("solver", &[]),
    ("macros", &[]),
    ("scene", &["macros", "solver"]),
    ("kit", &["difficulty", "macros", "scene", "solver"]),
    ("words", &["kit", "solver"]),
    ("genre-", &["kit", "solver", "words"]),
    ("dungeon", &["difficulty", "kit", "solver"]),
    ("grids", &["kit", "solver"]),
    ("gen", &["dungeon", "genre-", "grids", "kit", "words"]),
    ("hints", &["solver"]),
    ("persistence", &["difficulty"]),
    ("telemetry", &["difficulty"]),
];
const IN_HARNESS: [&str; 3] = ["engine", "studio", "cli"];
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

fn is_meant(pattern: &str, name: &str) -> bool {
    let Some(rest) = name.strip_prefix("puzzlewright") else { return false };
    let rest = rest.trim_start_matches('-');
    rest == pattern || pattern.ends_with('-') && rest.starts_with(pattern)
}

#[test]
fn each_library_depends_only_on_what_it_may_know() {
    let packages = packages();
    for (library, allowed) in ALLOWED {
        let meant = packages.iter().filter(|it| is_meant(library, it["name"].as_str().unwrap()));
        assert!(meant.clone().count() > 0, "there is no {library}");
        let used = meant.flat_map(|package| package["dependencies"].as_array().unwrap());
        for name in used.filter(|it| it["kind"].is_null()).map(|it| it["name"].as_str().unwrap()) {
            let is_allowed = match name.starts_with("puzzlewright") {
                true => allowed.iter().any(|pattern| is_meant(pattern, name)),
                false => IN_HARNESS.contains(library) || !HARNESS_ONLY.contains(&name),
            };
            assert!(is_allowed, "{library} uses {name}");
        }
    }
}

/// The code of a module, which is one file or a folder of them.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.file_name().is_some_and(|name| name == "tests.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_modules_of_the_harness_import_each_other_in_a_circle() {
    for folder in IN_HARNESS {
        let paths = fs::read_dir(format!("{folder}/src")).unwrap().map(|it| it.unwrap().path());
        let imports = |code: String| -> BTreeSet<String> {
            let lines = code.lines().filter_map(|line| line.strip_prefix("use crate::"));
            let heads = lines
                .flat_map(|rest| rest.split("::").next().unwrap().split([' ', ',', '{', '}', ';']));
            heads.map(String::from).collect()
        };
        let mut modules: BTreeMap<String, _> = paths
            .map(|path| {
                (path.file_stem().unwrap().to_str().unwrap().into(), imports(source(&path)))
            })
            .collect();
        assert!(modules.len() > 5);
        // Whatever imports none of the others can be set aside, until only circles are left.
        while let Some(leaf) = (modules.iter())
            .find(|(name, used)| used.iter().all(|it| it == *name || !modules.contains_key(it)))
            .map(|(name, _)| name.clone())
        {
            modules.remove(&leaf);
        }
        assert!(modules.is_empty(), "in {folder}: {:?}", modules.keys());
    }
}
