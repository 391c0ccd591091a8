//! Makes two lists from the source, so that nobody keeps them by hand: the templates, and the
//! phrases, which can then stay beside the code that says them and still reach translators.

use std::io::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let entries = entries(Path::new("src/templates"), "self")?;
    fs::write(out.join("entries.rs"), format!("vec![{entries}]"))?;
    fs::write(out.join("phrases.rs"), format!("&[{}]", phrases(Path::new("src"))?))
}

/// The `ENTRY` of each `pub mod` in a folder's `mod.rs`, under the same `cfg`. A private module
/// may be a family of more.
fn entries(folder: &Path, module: &str) -> Result<String> {
    let (source, mut listed) = (fs::read_to_string(folder.join("mod.rs"))?, String::new());
    for (above, line) in source.lines().zip(source.lines().skip(1)) {
        let declared = |keyword| line.strip_prefix(keyword)?.strip_suffix(';');
        if let Some(template) = declared("pub mod ") {
            let condition = if above.starts_with("#[cfg(") { above } else { "" };
            listed += &format!("{condition} {module}::{template}::ENTRY,\n");
        } else if let Some(family) = declared("mod ").filter(|it| folder.join(it).is_dir()) {
            listed += &entries(&folder.join(family), &format!("{module}::{family}"))?;
        }
    }
    Ok(listed)
}

/// Every `Phrase::new("key", "pattern")` below a folder.
fn phrases(folder: &Path) -> Result<String> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<Result<_>>()?;
    paths.sort();
    let mut listed = String::new();
    for path in paths {
        if path.is_dir() {
            listed += &phrases(&path)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path)?;
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code = code.collect::<Vec<_>>().join("\n");
            listed.extend(code.split("Phrase::new(").skip(1).filter_map(phrase));
        }
    }
    Ok(listed)
}

/// The two literals that `arguments` begins with, as a tuple.
fn phrase(arguments: &str) -> Option<String> {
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
