//! Splits the engine's WebAssembly module into a core, and parts that are fetched on need.
//!
//! It takes a module that was linked with `--emit-relocs` and has v0 symbol names. The parts share
//! the core's memory and table, so every address stays as it was linked. A part is entered only
//! through its *doors*. In the core, each door is a stub that first asks the host for its part;
//! `src/parts.js` is that host.

mod linked;
mod plan;
mod write;

use std::fmt::Write;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Result, bail};
use linked::Linked;
use plan::Plan;

const USAGE: &str = "usage: puzzlewright-split parts MODULE FOLDER
       puzzlewright-split whole MODULE FILE      one file, without what the linker left for tools";

fn main() -> Result<()> {
    let [_, form, module, out] = &std::env::args().collect::<Vec<_>>()[..] else { bail!(USAGE) };
    let bytes = fs::read(module)?;
    match form.as_str() {
        "parts" => write_parts(&bytes, Path::new(out)),
        "whole" => {
            let linked = Linked::read(&bytes)?;
            Ok(fs::write(out, write::core(&linked, &Plan::new(&linked, |_| None))?)?)
        }
        _ => bail!(USAGE),
    }
}

/// Writes the modules, and an `index.js` that lists them.
fn write_parts(bytes: &[u8], folder: &Path) -> Result<()> {
    let linked = Linked::read(bytes)?;
    let plan = Plan::new(&linked, plan::owner);

    // Files of two builds must never meet, whatever a browser has cached.
    let mut build = DefaultHasher::new();
    bytes.hash(&mut build);
    let build = build.finish() as u32;
    let file = |name: &str| format!("{name}.{build:08x}.wasm");
    let url = |name: &str| format!("new URL(\"./{}\", import.meta.url)", file(name));
    let save = |name: &str, module: Vec<u8>| fs::write(folder.join(file(name)), module);

    fs::create_dir_all(folder)?;
    save("core", write::core(&linked, &plan)?)?;
    let mut index = format!("export const CORE = {};\n", url("core"));
    writeln!(index, "export const FIRST_WRITABLE = {};", linked.first_writable)?;
    writeln!(index, "export const PARTS = [")?;
    for part in &plan.parts {
        save(&part.name, write::part(&linked, &plan, part)?)?;
        let mut urls = vec![url(&part.name)];
        for bulk in &part.bulk {
            let name = format!("data-{}", bulk.start);
            save(&name, write::data(&linked, bulk))?;
            urls.push(url(&name));
        }
        writeln!(index, "  [{}],", urls.join(", "))?;
    }
    Ok(fs::write(folder.join("index.js"), index + "];\n")?)
}
