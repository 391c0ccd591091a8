//! Events written, read, summed and shown.

use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzlewright_difficulty::pressure::Basis;
use puzzlewright_difficulty::{Config, Genre, Tier};
use puzzlewright_telemetry::{
    Calibration, Event, JsonLines, Record, Row, Sink, Subject, Summary, Tally, read,
};
use puzzlewright_tracing::{EventLayer, TARGET, Traced};
use tracing_subscriber::prelude::*;

fn subject(template: &str) -> Subject {
    Subject { puzzle: 1, template: template.into(), genre: Genre::Logic, tier: Some(Tier::MIDDLE) }
}

fn tally(seconds: f64, wrong: u32, hints: u32) -> Tally {
    Tally { subject: subject("maze"), seconds, moves: 3, wrong, hints, pressure_tier: Some(2) }
}

fn summary(events: impl IntoIterator<Item = Event>) -> Summary {
    events.into_iter().map(|event| Record::new(0.0, event)).collect::<Vec<_>>().iter().collect()
}

fn one_of_each() -> Vec<Record> {
    let events = [
        Event::RunStart { level: "hard".into(), preset: "normal".into() },
        Event::PuzzleStart(Subject { tier: None, ..subject("maze") }),
        Event::Attempt { subject: subject("maze"), correct: false },
        Event::Hint { subject: subject("maze"), rung: 2 },
        Event::Fail(tally(1.5, 1, 1)),
        Event::Solve(tally(2.0, 1, 1)),
        Event::Skip(Tally { pressure_tier: None, ..tally(0.1, 0, 0) }),
        Event::Rating { subject: subject("maze"), stars: 4 },
        Event::SettingChange { level: "relaxed".into(), locked: true },
        Event::RunEnd { level: "hard".into(), preset: "normal".into(), seconds: 9.0 },
        Event::Dropped { count: u64::MAX },
    ];
    events.map(|event| Record::new(0.25, event)).into()
}

#[test]
fn every_event_is_read_back_and_a_log_torn_anywhere_loses_one_line_at_most() {
    let (records, mut log) = (one_of_each(), Vec::new());
    records.iter().for_each(|record| JsonLines::new(&mut log).record(record).unwrap());
    for end in 0..=log.len() {
        let (good, bad): (Vec<_>, Vec<_>) = read(&log[..end]).partition(Result::is_ok);
        let whole_lines = log[..log.len().min(end + 1)].iter().filter(|&&it| it == b'\n').count();
        assert!(good.iter().flatten().eq(&records[..whole_lines]) && bad.len() <= 1);
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let start = r#"{"v":1,"at":0,"event":"puzzle-start","puzzle":1,"template":"a","genre":"word""#;
    let long = " ".repeat(1 << 17) + "x";
    let log =
        format!("{start},\"tier\":4.0}}\n{start},\"tier\":4.5}}\n{{\"v\":2,\"at\":[]}}\n{long}\n");
    let lines: Vec<_> = read(log.as_bytes()).map(|it| it.map_err(|it| it.to_string())).collect();
    assert_eq!(lines[0].as_ref().unwrap().event.subject().unwrap().tier, Tier::new(4).ok());
    let causes =
        ["line 2: `tier` cannot be 4.5", "line 3: version 2 is from a newer", "line 4: it is over"];
    assert_eq!(lines.len(), 4);
    for (line, cause) in lines[1..].iter().zip(causes) {
        assert!(line.as_ref().is_err_and(|it| it.starts_with(cause)), "{line:?}");
    }
}

#[test]
fn each_figure_is_what_a_count_by_hand_gives() {
    let solves = [(10.0, 0, 0), (20.0, 2, 0), (123.4, 0, 1), (0.0, 0, 0)];
    let events = (0..8)
        .map(|_| Event::PuzzleStart(subject("maze")))
        .chain(solves.map(|(seconds, wrong, hints)| Event::Solve(tally(seconds, wrong, hints))))
        .chain([2, 5, 9].map(|stars| Event::Rating { subject: subject("maze"), stars }))
        .chain([Event::Fail(tally(900.0, 3, 1))]);
    let expected = Row {
        template: "maze".into(),
        tier: Some(Tier::MIDDLE),
        solved: 4,
        failed: 1,
        started: 8,
        abandonment: Some(0.5),
        first_try: Some(0.375),
        timed: 3,
        mean_seconds: Some(153_400.0 / 3.0 / 1e3),
        median_seconds: Some(20.0),
        p90_seconds: Some(123.0),
        ended: 5,
        hint_rate: Some(0.4),
        ratings: 2,
        satisfaction: Some(3.5),
        ..Row::default()
    };
    assert_eq!(summary(events).report().rows, [expected]);
}

#[test]
fn calibration_moves_just_what_over_80_percent_of_enough_players_leave_unsolved() {
    for (started, solved, is_too_hard) in [(29, 0, false), (30, 6, false), (30, 5, true)] {
        let starts = (0..started).map(|_| Event::PuzzleStart(subject("maze")));
        let summary = summary(starts.chain((0..solved).map(|_| Event::Solve(tally(9.0, 0, 0)))));
        assert_eq!(summary.report().rows[0].too_hard, is_too_hard);
        let config = Calibration::from(summary).applied_to(Config::default(), Basis::Players);
        assert_eq!(config.plays_as("maze", Tier::MIDDLE) > Tier::MIDDLE, started >= 30);
    }
}

#[test]
fn hints_and_untouched_skips_together_make_a_puzzle_unclear() {
    for (untouched, is_unclear) in [(5, false), (6, true)] {
        let solves = (0..25).map(|index| Event::Solve(tally(9.0, 0, u32::from(index < 10))));
        let skips = (0..untouched).map(|_| Event::Skip(Tally { moves: 0, ..tally(1.0, 0, 0) }));
        assert_eq!(summary(solves.chain(skips)).report().rows[0].unclear, is_unclear);
    }
}

#[test]
fn an_id_stays_text_in_every_form() {
    let report = summary([Event::PuzzleStart(subject("=1+1;=2,\"\x1b[2J<script>"))]).report();
    assert!(!report.to_string().contains('\x1b'));
    assert!(report.to_html().contains("&lt;script&gt;") && !report.to_html().contains("<script"));
    let mut csv = Vec::new();
    report.write_csv(&mut csv).unwrap();
    let row = String::from_utf8(csv).unwrap().lines().nth(1).unwrap().to_owned();
    assert!(row.starts_with("\"'=1+1\u{FFFD}=2,\"\"\u{FFFD}[2J<script>\",5,0,0,0,1,1.0,"), "{row}");
}

#[test]
fn every_event_passes_through_tracing_whole_and_what_fits_no_event_is_counted() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let subscriber = tracing_subscriber::registry().with(EventLayer::new(seen.clone()));
    tracing::subscriber::with_default(subscriber, || {
        one_of_each().iter().for_each(|record| Traced.record(record).unwrap());
        tracing::info!(event = "dropped", count = 7, "another target");
        tracing::info!(target: TARGET, event = "solve");
    });
    let expected = [one_of_each(), vec![Record::new(0.25, Event::Dropped { count: 1 })]].concat();
    assert_eq!(*seen.lock().unwrap(), expected);
}

fn any_record() -> impl Strategy<Value = Record> {
    // More templates than a summary keeps, and one id that is too long.
    (0..400_usize, 0..5_u8, 0.0..3e3).prop_map(|(template, kind, seconds)| {
        let subject = subject(&if template == 0 { "!".repeat(101) } else { template.to_string() });
        let tally = Tally { subject: subject.clone(), ..tally(seconds, 0, seconds as u32 % 2) };
        let event = match kind {
            0 => Event::PuzzleStart(subject),
            1 => Event::Rating { subject, stars: 3 },
            2 => Event::Fail(tally),
            3 => Event::Skip(Tally { moves: 0, ..tally }),
            _ => Event::Solve(tally),
        };
        Record::new(0.0, event)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn stored_summaries_merge_exactly_in_any_order(
        records in prop::collection::vec(any_record(), 1..900),
        batch in 1..500_usize,
    ) {
        let mut merged = Summary::default();
        for part in records.chunks(batch).rev() {
            let stored = serde_json::to_string(&Summary::from_iter(part)).unwrap();
            merged.merge(&serde_json::from_str(&stored).unwrap());
        }
        prop_assert!(merged.report().rows.len() <= 200);
        prop_assert_eq!(merged, Summary::from_iter(&records));
    }

    #[test]
    fn percentiles_are_those_of_the_sorted_times(mut times in prop::collection::vec(10.0..9e4, 1..200)) {
        let row = &summary(times.iter().map(|&it| Event::Solve(tally(it, 0, 0)))).report().rows[0];
        times.sort_by(f64::total_cmp);
        for (found, tenths) in [(row.median_seconds, 5), (row.p90_seconds, 9)] {
            let exact = times[(times.len() * tenths).div_ceil(10) - 1];
            prop_assert!((found.unwrap() / exact - 1.0).abs() <= 0.0051);
        }
    }
}

#[test]
fn calibration_moves_a_tier_either_way_by_as_much_as_the_evidence_shows() {
    let plays_as = |tier: i32, started: usize, ending: Event| {
        let subject = Subject { tier: Some(Tier::nearest(tier)), ..subject("maze") };
        let ending = match ending {
            Event::Solve(tally) => Event::Solve(Tally { subject: subject.clone(), ..tally }),
            _ => Event::Fail(Tally { subject: subject.clone(), ..tally(50.0, 1, 0) }),
        };
        let mut calibration = Calibration::default();
        calibration.expect("maze", [10, 20, 40, 60, 90, 130, 180, 250, 330, 450]);
        for event in [Event::PuzzleStart(subject), ending].into_iter().cycle().take(2 * started) {
            calibration.add(&Record::new(0.0, event));
        }
        calibration
            .applied_to(Config::default(), Basis::Players)
            .plays_as("maze", Tier::nearest(tier))
            .get()
    };
    let [failed, quick] = [Event::Fail(tally(50.0, 1, 0)), Event::Solve(tally(8.0, 0, 0))];
    let [by_few, by_many] = [40, 1_000].map(|started| plays_as(2, started, failed.clone()));
    assert!(4 < by_few && by_few < by_many, "{by_few}, {by_many}");
    assert!(plays_as(9, 100, quick) <= 3);
}
