//! Reads a log back, a line at a time.

use std::io::{self, BufRead, Read};

use crate::Record;

const MAX_LINE_BYTES: usize = 1 << 16;
/// A log has no line as long as this even when it is torn, so the search for its end stops here.
const MAX_SKIPPED_BYTES: u64 = 1 << 24;

/// A line that is no record. It costs only itself, unless the reader failed.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: String,
    /// Whether the rest of the log could not be read either.
    pub is_final: bool,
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
                Ok(length) if length > MAX_LINE_BYTES => {
                    Err("it is over the limit of 64 KiB".into())
                }
                Ok(_) if bytes.trim_ascii().is_empty() => continue,
                Ok(_) => parse(&bytes),
                Err(cause) => {
                    log = None;
                    Err(cause.to_string())
                }
            };
            return Some(parsed.map_err(|cause| ReadError {
                line,
                cause,
                is_final: log.is_none(),
            }));
        }
    })
}

/// Keeps the start of the next line, passes over the rest of one that is too long, and returns its
/// length.
fn next_line(log: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<usize> {
    bytes.clear();
    let kept = log.take(MAX_LINE_BYTES as u64).read_until(b'\n', bytes)?;
    if bytes.ends_with(b"\n") {
        return Ok(kept);
    }
    match log.take(MAX_SKIPPED_BYTES).skip_until(b'\n')? {
        skipped if (skipped as u64) < MAX_SKIPPED_BYTES => Ok(kept + skipped),
        _ => Err(io::Error::other("it does not end within 16 MiB, so this is no log")),
    }
}

fn parse(line: &[u8]) -> Result<Record, String> {
    // Checking the whole line at once is quicker than serde's check of each string.
    let line = str::from_utf8(line.trim_ascii_end()).map_err(|cause| cause.to_string())?;
    serde_json::from_str(line)
        .map_err(|cause| format!("{:.300}", cause.to_string().replace(" line 1 column", " column")))
}
