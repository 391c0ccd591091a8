//! Where events go.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::Record;

/// A destination for records.
pub trait Sink {
    /// Takes one record.
    fn record(&mut self, record: &Record) -> io::Result<()>;

    /// Passes on whatever is being held back.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes each record as one line of JSON, in one call, so that processes can share a log.
#[derive(Debug)]
pub struct JsonLines<W> {
    writer: W,
    line: Vec<u8>,
}

impl<W: Write> JsonLines<W> {
    /// A sink over `writer`.
    pub const fn new(writer: W) -> Self {
        Self { writer, line: Vec::new() }
    }
}

impl JsonLines<File> {
    /// Adds to the end of a file. If a crash tore its last line, that line is closed first.
    pub fn append(path: impl AsRef<Path>) -> io::Result<Self> {
        let mut file = File::options().create(true).append(true).read(true).open(path)?;
        let mut last = *b"\n";
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        if last != *b"\n" {
            file.write_all(b"\n")?;
        }
        Ok(Self::new(file))
    }
}

impl<W: Write> Sink for JsonLines<W> {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, record)?;
        self.line.push(b'\n');
        self.writer.write_all(&self.line)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
