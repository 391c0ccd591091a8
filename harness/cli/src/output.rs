//! Results on standard output; progress and errors on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Pretty,
    /// One object a line
    Json,
    /// A puzzle's standard text form
    Text,
    /// A picture
    Svg,
}

pub struct Output {
    pub format: Format,
    writer: BufWriter<StdoutLock<'static>>,
}

impl Output {
    pub fn new(format: Format) -> Self {
        Self { format, writer: BufWriter::with_capacity(1 << 16, io::stdout().lock()) }
    }

    /// Whether to print JSON, for a command that has no picture to draw.
    pub fn wants_json(&self) -> Result<bool> {
        ensure!(
            self.format != Format::Svg,
            "this command has no picture; use `--format pretty` or `json`"
        );
        Ok(self.format == Format::Json)
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, value)?;
        self.writer.write_all(b"\n")
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Keeps text from a file or a user from giving orders to the terminal.
pub fn inert(text: impl Display) -> String {
    text.to_string()
        .replace(|character: char| character.is_control() && character != '\n', "\u{FFFD}")
}

pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "error: {}", inert(message));
}

pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {}", inert(message));
}

/// A bar that shows only on a terminal, and only once the work has proved long.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(length: u64) -> Self {
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len}, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden());
        Self(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn advance(&self, by: u64) {
        if self.0.is_hidden() && self.0.elapsed() > Duration::from_millis(300) {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(by);
    }

    /// Prints without tearing the bar.
    pub fn print(
        &self,
        out: &mut Output,
        print: impl FnOnce(&mut Output) -> Result<()>,
    ) -> Result<()> {
        self.0.suspend(|| print(out).and_then(|()| Ok(out.flush()?)))
    }
}
