//! Every bundled script passes, and reads the same under both executors.

use std::fs;
use std::path::Path;

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::script::Script;
use puzzlewright::{Engine, Executor, Options};

fn transcript(path: &Path, executor: Executor) -> Vec<String> {
    let script: Script = fs::read_to_string(path)
        .unwrap()
        .parse()
        .unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let options = Options {
        seed: script.seed,
        executor,
        storage: Box::new(MemoryStorage::default()),
        ..Options::default()
    };
    let mut replies = Vec::new();
    let played = script.play(&mut Engine::new(options), |turn| {
        replies.push(turn.reply.to_json().to_string());
        turn.fault
            .as_ref()
            .map_or(Ok(()), |fault| Err(format!("{}:{}: {fault}", path.display(), turn.line)))
    });
    assert_eq!(played, Ok(()));
    replies
}

#[test]
fn bundled_scripts_pass_alike_threaded_and_inline() {
    let files =
        ["scripts", "tests/scripts"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 4);
    for path in paths {
        assert_eq!(
            transcript(&path, Executor::Threaded),
            transcript(&path, Executor::Inline),
            "{path:?}"
        );
    }
}

#[test]
fn a_mistake_in_a_script_names_its_line() {
    let error = "steps = [\n{ do = 'lock' },\n{ do = 'chose' },\n]".parse::<Script>().unwrap_err();
    assert_eq!(error.to_string(), r#"line 3: there is no request "chose"; did you mean `choose`?"#);
    let error = "sed = 1\nsteps = []".parse::<Script>().unwrap_err();
    assert_eq!(error.to_string(), r#"line 1: a script has no key "sed"; did you mean `seed`?"#);
}
