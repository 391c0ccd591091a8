//! Finds phrases in source files, so that they can stay beside the code that says them.

use std::fs;
use std::io::Result;
use std::path::Path;

use proc_macro::{TokenStream, TokenTree};

/// A `("key", "pattern"),` for each phrase of the module that `file` declares.
pub fn in_module(file: &Path) -> Result<String> {
    let owns_folder = ["mod.rs", "lib.rs", "main.rs"].iter().any(|name| file.ends_with(name));
    match file.parent() {
        Some(folder) if owns_folder => in_path(&Path::new(".").join(folder)),
        _ => Ok(in_path(file)? + &in_path(&file.with_extension(""))?),
    }
}

fn in_path(path: &Path) -> Result<String> {
    if path.is_dir() {
        let paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<Result<Vec<_>>>()?;
        paths.sort();
        paths.iter().map(|path| in_path(path)).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        // The compiler reports a file that does not parse.
        Ok(in_code(fs::read_to_string(path)?.parse().unwrap_or_default()))
    } else {
        Ok(String::new())
    }
}

fn in_code(code: TokenStream) -> String {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let in_group = |(at, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) if ends_with_constructor(&tokens[..at]) => pair(group.stream()),
        TokenTree::Group(group) => Some(in_code(group.stream())),
        _ => None,
    };
    tokens.iter().enumerate().filter_map(in_group).collect()
}

fn ends_with_constructor(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [.., TokenTree::Ident(owner), _, _, TokenTree::Ident(function)]
        if owner.to_string() == "Phrase" && function.to_string() == "new")
}

fn pair(arguments: TokenStream) -> Option<String> {
    match &arguments.into_iter().collect::<Vec<_>>()[..] {
        [TokenTree::Literal(key), _, TokenTree::Literal(pattern), ..] => {
            Some(format!("({key}, {pattern}),"))
        }
        _ => None,
    }
}
