//! Prints the events of one short puzzle.

use puzzlewright_difficulty::{Genre, Tier};
use puzzlewright_telemetry::{Event, JsonLines, Record, Sink, Subject, Tally};

fn main() -> std::io::Result<()> {
    let subject = || Subject {
        puzzle: 1,
        template: "sudoku".into(),
        genre: Genre::Logic,
        tier: Some(Tier::MIDDLE),
    };
    let mut sink = JsonLines::new(std::io::stdout());
    sink.record(&Record::new(0.0, Event::PuzzleStart(subject())))?;
    sink.record(&Record::new(95.0, Event::Hint { subject: subject(), rung: 1 }))?;
    sink.record(&Record::new(
        240.0,
        Event::Solve(Tally {
            subject: subject(),
            seconds: 245.0,
            moves: 44,
            wrong: 0,
            hints: 1,
            pressure_tier: None,
        }),
    ))?;
    sink.flush()
}
