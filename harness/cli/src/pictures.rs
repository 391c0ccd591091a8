//! Where SVG pictures go: one to standard output, or any number to a folder.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::output::{Format, Output, inert};
use crate::writing;

#[derive(clap::Args)]
pub struct Pictures {
    /// Write each puzzle as an SVG file in this folder, and print the files' names
    #[arg(long = "out", value_name = "FOLDER")]
    folder: Option<PathBuf>,
}

impl Pictures {
    /// Makes ready for `count` puzzles, and says in which format to write each.
    pub fn open(&self, count: usize, out: &Output) -> Result<Format> {
        let Some(folder) = &self.folder else {
            ensure!(
                out.format != Format::Svg || count <= 1,
                "an SVG file holds one puzzle; write these {count} to a folder with `--out FOLDER`"
            );
            return Ok(out.format);
        };
        let is_picture = matches!(out.format, Format::Svg | Format::Pretty);
        ensure!(is_picture, "--out writes SVG files, and takes no other --format");
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Format::Svg)
    }

    /// What to print for a puzzle's `bytes`: themselves, or the name of the file that they went to.
    pub fn deliver(&self, index: usize, name: &str, bytes: Vec<u8>) -> Result<Vec<u8>> {
        let Some(folder) = &self.folder else { return Ok(bytes) };
        let path = folder.join(format!("{:03}-{name}.svg", index + 1));
        writing::check([&path], [])?;
        writing::replace(&path, &bytes)?;
        Ok(format!("{}\n", inert(path.display())).into())
    }
}
