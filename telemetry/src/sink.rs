//! Where events go.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Event, Record};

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

/// Keeps every record, for tests and short sessions.
impl Sink for Vec<Record> {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        self.push(record.clone());
        Ok(())
    }
}

impl<S: Sink + ?Sized> Sink for Box<S> {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        S::record(self, record)
    }

    fn flush(&mut self) -> io::Result<()> {
        S::flush(self)
    }
}

/// A sink that the game can look into while the engine writes to it.
impl<S: Sink> Sink for Arc<Mutex<S>> {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        self.lock().unwrap_or_else(PoisonError::into_inner).record(record)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().unwrap_or_else(PoisonError::into_inner).flush()
    }
}

/// Counts the records that a sink misses, and tells it in a `dropped` event as soon as it will
/// listen, or at the latest when this is dropped.
///
/// ```
/// use puzzlewright_telemetry::{Counted, JsonLines};
///
/// let mut log = Vec::new();
/// Counted::new(JsonLines::new(&mut log)).lose(2);
/// assert!(log.ends_with(b"\"event\":\"dropped\",\"count\":2}\n"));
/// ```
#[derive(Debug)]
pub struct Counted<S: Sink> {
    sink: S,
    lost: u64,
    latest_at: f64,
}

impl<S: Sink> Counted<S> {
    /// Wraps `sink`, with nothing lost so far.
    pub const fn new(sink: S) -> Self {
        Self { sink, lost: 0, latest_at: 0.0 }
    }

    /// Counts records that were lost before they came here.
    pub const fn lose(&mut self, count: u64) {
        self.lost = self.lost.saturating_add(count);
    }

    fn report_lost(&mut self) {
        let count = Record::new(self.latest_at, Event::Dropped { count: self.lost });
        if self.lost > 0 && self.sink.record(&count).is_ok() {
            self.lost = 0;
        }
    }
}

impl<S: Sink> Sink for Counted<S> {
    fn record(&mut self, record: &Record) -> io::Result<()> {
        self.latest_at = record.at;
        self.report_lost();
        let stands_for = if let Event::Dropped { count } = record.event { count } else { 1 };
        self.sink.record(record).inspect_err(|_| self.lose(stands_for))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.report_lost();
        self.sink.flush()
    }
}

impl<S: Sink> Drop for Counted<S> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
