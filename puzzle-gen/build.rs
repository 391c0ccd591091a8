//! Gathers every `Phrase::new("key", "pattern")` in the source, so that phrases can stay beside the
//! code that says them and still be listed for translators.

use std::io::Result;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut entries = String::new();
    gather(Path::new("src"), &mut entries)?;
    let listing = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("phrases.rs");
    fs::write(listing, format!("&[{entries}]"))
}

fn gather(folder: &Path, entries: &mut String) -> Result<()> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<Result<_>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            gather(&path, entries)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path)?;
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code = code.collect::<Vec<_>>().join("\n");
            entries.extend(code.split("Phrase::new(").skip(1).filter_map(entry));
        }
    }
    Ok(())
}

/// The two literals that `arguments` begins with, as a tuple.
fn entry(arguments: &str) -> Option<String> {
    let (key, rest) = literal(arguments)?;
    let (pattern, _) = literal(rest.strip_prefix(',')?)?;
    Some(format!("({key}, {pattern}),\n"))
}

fn literal(code: &str) -> Option<(&str, &str)> {
    let (code, mut is_escaped) = (code.trim_start(), false);
    let length = code.strip_prefix('"')?.find(|character| {
        let is_end = character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        is_end
    })?;
    Some(code.split_at(length + 2))
}
