//! Reads a log back, a line at a time.

use std::io::{self, BufRead, Read};

use crate::Record;

const MAX_LINE_BYTES: u64 = 1 << 16;

/// A line that is no record. It costs only itself, unless the reader failed.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: String,
}

/// Each record in `log`, in bounded memory.
///
/// ```
/// let log = "{\"v\":1,\"at\":0,\"event\":\"dropped\",\"count\":2}\r\n\n{\"v\":1,\"at\":3,\"ev";
/// let lines: Vec<_> = puzzlewright_telemetry::read(log.as_bytes()).collect();
/// assert!(lines[0].is_ok());
/// assert_eq!(lines[1].as_ref().unwrap_err().line, 3);
/// ```
pub fn read(log: impl BufRead) -> impl Iterator<Item = Result<Record, ReadError>> {
    let (mut log, mut bytes, mut line) = (Some(log), Vec::new(), 0);
    std::iter::from_fn(move || {
        loop {
            line += 1;
            let parsed = match next_line(log.as_mut()?, &mut bytes) {
                Ok(0) => return None,
                Ok(_) if bytes.trim_ascii().is_empty() => continue,
                Ok(_) => parse(&bytes),
                Err(cause) => {
                    log = None;
                    Err(cause.to_string())
                }
            };
            return Some(parsed.map_err(|cause| ReadError { line, cause }));
        }
    })
}

/// Keeps the start of the next line, and passes over the rest of one that is too long.
fn next_line(log: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<usize> {
    bytes.clear();
    let kept = log.take(MAX_LINE_BYTES).read_until(b'\n', bytes)?;
    Ok(kept + if bytes.ends_with(b"\n") { 0 } else { log.skip_until(b'\n')? })
}

fn parse(line: &[u8]) -> Result<Record, String> {
    match serde_json::from_slice::<Record>(line) {
        Ok(record) if record.v > Record::VERSION => {
            Err(format!("version {} is from a newer release", record.v))
        }
        parsed => parsed.map_err(|cause| cause.to_string()),
    }
}
