//! A record reads back as it was written, whatever garbage lies on the lines before it.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_telemetry::{Event, JsonLines, Record, Sink, read};

fuzz_target!(|input: (f32, String, Vec<u8>)| {
    let (at, level, mut log) = input;
    let at = if at.is_finite() { at.into() } else { 0.0 };
    let record = Record::new(at, Event::SettingChange { level, locked: true });
    log.push(b'\n');
    JsonLines::new(&mut log).record(&record).unwrap();
    assert_eq!(read(&log[..]).last().unwrap().unwrap(), record);
});
