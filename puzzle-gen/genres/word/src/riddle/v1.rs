//! Version 1 of the stored form, which gave a part by its position among its subject's.

use puzzlewright_kit::template::FrozenPuzzle;
use puzzlewright_solver::content_lines;
use puzzlewright_words::Word;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::things::{self, Part};

#[derive(Deserialize)]
pub struct Riddles(Vec<(Word, Vec<Line>)>);

#[derive(Deserialize)]
enum Line {
    Kind,
    Not(Kind),
    Place,
    Part(u8),
    Plain,
    Oblique,
    Initial,
    Link,
}

#[derive(Deserialize)]
enum Kind {
    Animal,
    Food,
    Clothing,
    Object,
    Nature,
}

impl FrozenPuzzle<super::Riddles> for Riddles {
    fn upgrade(self) -> Option<super::Riddles> {
        let riddle = |(subject, lines): (Word, Vec<Line>)| {
            let lines = lines.into_iter().map(|line| line.upgrade(&subject));
            let lines = ArrayVec::try_from(&lines.collect::<Option<Vec<_>>>()?[..]).ok()?;
            Some(super::Riddle { subject, lines })
        };
        Some(super::Riddles {
            is_numbered: true,
            riddles: self.0.into_iter().map(riddle).collect::<Option<_>>()?,
        })
    }
}

impl Line {
    fn upgrade(self, subject: &str) -> Option<super::Line> {
        Some(match self {
            Self::Kind => super::Line::Kind,
            Self::Not(kind) => super::Line::Not(match kind {
                Kind::Animal => things::Kind::Animal,
                Kind::Food => things::Kind::Food,
                Kind::Clothing => things::Kind::Clothing,
                Kind::Object => things::Kind::Object,
                Kind::Nature => things::Kind::Nature,
            }),
            Self::Place => super::Line::Place,
            Self::Part(position) => super::Line::Part(part(subject, position)?),
            Self::Plain => super::Line::Plain,
            Self::Oblique => super::Line::Oblique,
            Self::Initial => super::Line::Initial,
            Self::Link => super::Line::Link,
        })
    }
}

fn part(subject: &str, position: u8) -> Option<Part> {
    let mut rows =
        content_lines(include_str!("v1_parts.txt")).filter_map(|it| it.1.split_once(' '));
    Part::named(rows.find(|(name, _)| *name == subject)?.1.split(' ').nth(position.into())?)
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::catalogue::Entry;
    use puzzlewright_kit::{Error, Puzzle, code};

    use crate::riddle::Riddles;

    /// A version 1 riddle of a goat that tells its part at `position`, in today's form.
    fn goat(position: u8) -> Result<Puzzle, Error> {
        const PART: u8 = 3;
        let stored = code::to_bytes(&vec![("goat", vec![(PART, position)])]);
        Entry::of::<Riddles>().decode_format(1, &stored)
    }

    #[test]
    fn a_position_becomes_the_part_that_was_there() {
        for (position, part) in [(0, "horns"), (1, "beard")] {
            let puzzle = goat(position).unwrap();
            let stored = Entry::of::<Riddles>().decode(&puzzle.bytes()).unwrap();
            let scene = stored.play().scene();
            let riddle = scene.elements.iter().find(|it| it.id == "riddle1").unwrap();
            assert!(riddle.label.to_string().contains(part));
        }
        assert!(goat(2).is_err());
    }
}
