//! Has every thing tell all that is true of it, and looks for the riddle's words there.

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::things::{THINGS, Thing};
use super::{Line, Riddle, Riddles};

fn could_say(thing: &Thing, line: Line, subject: &Thing) -> bool {
    match line {
        Line::Not(kind) => thing.kind != kind,
        Line::Part(part) => thing.parts.contains(&part.name()),
        Line::Link => thing.tell(Line::Initial) == subject.tell(Line::Initial),
        _ => thing.tell(line) == subject.tell(line),
    }
}

impl CrossCheck for Riddles {
    fn recount(&self) -> Recount {
        let ways = |riddle: &Riddle| {
            let subject = riddle.thing().unwrap();
            let same_length = THINGS.iter().filter(|thing| thing.name.len() == subject.name.len());
            same_length
                .filter(|it| riddle.lines.iter().all(|&line| could_say(it, line, subject)))
                .count()
        };
        Recount::of(self.riddles.iter().map(ways).product())
    }

    /// The first line alone seldom settles a riddle.
    fn loosened(&self) -> Vec<Self> {
        let mut riddle = self.riddles[0].clone();
        riddle.lines.truncate(1);
        vec![Riddles { riddles: vec![riddle] }]
    }

    fn essence(&self) -> String {
        let mut subjects: Vec<_> = self.riddles.iter().map(|it| it.subject.as_str()).collect();
        subjects.sort_unstable();
        subjects.join(" ")
    }
}
