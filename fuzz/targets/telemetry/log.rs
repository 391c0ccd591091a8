//! Records read back as they were written, even after garbage; summaries merge exactly; and any
//! summary gives a report in which text stays text, and a config that loads.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_difficulty::Config;
use puzzlewright_difficulty::pressure::Basis;
use puzzlewright_telemetry::{Calibration, JsonLines, Record, Sink, Summary, read};

fuzz_target!(|bytes: &[u8]| {
    let records: Vec<Record> = read(bytes).flatten().collect();
    let mut log = [bytes, b"\n"].concat();
    records.iter().for_each(|record| JsonLines::new(&mut log).record(record).unwrap());
    assert!(read(&log[..]).flatten().eq(records.iter().chain(&records).cloned()));

    // Over and over, so that both parts have something to add up in every sum.
    let repeated = [&records[..]; 5].concat();
    let (first, second) = repeated.split_at(repeated.len() / 2);
    let mut summary = Summary::from_iter(second);
    summary.merge(&Summary::from_iter(first));
    assert_eq!(summary, Summary::from_iter(&repeated));

    summary.merge(&serde_json::from_slice(bytes).unwrap_or_default());
    let report = summary.report();
    assert!(!report.to_string().contains('\x1b') && !report.to_html().contains("<script"));
    report.write_csv(std::io::sink()).unwrap();
    Calibration::from(summary).applied_to(Config::default(), Basis::Players).validate().unwrap();
});
