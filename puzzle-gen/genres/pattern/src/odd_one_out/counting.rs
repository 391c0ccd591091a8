//! The rules of stored puzzles, in which a figure is odd if it alone counts up differently.

use puzzlewright_kit::frames::fill_in::{Lesson, Study};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::template::{Explanation, prove_in_stages};
use puzzlewright_kit::{Advice, Fuel, Phrase};

use super::model::Why;
use super::view::figure_id;
use crate::figures::Figure;

const ROW_EFFORT: f64 = 3.0;

/// Each row must have one figure that is odd, by whichever rules.
pub fn study(rows: &[Vec<Figure>], fuel: &mut Fuel) -> Study<Why> {
    let verdict = prove_in_stages(rows, Vec::new(), |marked: &Vec<u8>, row| {
        fuel.burn(10)?;
        let odd = (0..6).filter(|&place| Rule::against(row, place).is_some());
        Ok(odd.map(|place| [&marked[..], &[place]].concat()).collect())
    });
    let lesson = |(row, &odd): (usize, &u8)| {
        Some(Lesson::new(row, odd, ROW_EFFORT, Why::Counted(Rule::against(&rows[row], odd)?)))
    };
    Study::new(verdict, |answer| answer.iter().enumerate().map(lesson).collect())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Count,
    Parity,
    Comparison,
    Difference,
    Sum,
}

/// A rule about one attribute or, from [`Kind::Comparison`] on, about that one and the next.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub kind: Kind,
    pub attribute: usize,
}

impl Kind {
    /// From the easiest to see.
    pub const ALL: [Self; 5] =
        [Self::Count, Self::Parity, Self::Comparison, Self::Difference, Self::Sum];
}

impl Rule {
    /// The easiest rule by which the figure at `place` is odd.
    fn against(row: &[Figure], place: u8) -> Option<Self> {
        let of_kind = |kind| (0..3).map(move |attribute| Self { kind, attribute });
        Kind::ALL.into_iter().flat_map(of_kind).find(|it| it.odd_figure(row) == Some(place))
    }

    const fn partner(self) -> usize {
        (self.attribute + 1) % 3
    }

    fn measure(self, figure: Figure) -> i32 {
        let [shape, .., legs, dots] = figure.map(i32::from);
        let counts = [shape + 2, dots, legs];
        let (one, other) = (counts[self.attribute], counts[self.partner()]);
        match self.kind {
            Kind::Count => one,
            Kind::Parity => one % 2,
            Kind::Comparison => (one - other).signum(),
            Kind::Difference => one - other,
            Kind::Sum => one + other,
        }
    }

    fn odd_figure(self, row: &[Figure]) -> Option<u8> {
        let measures: Vec<i32> = row.iter().map(|&figure| self.measure(figure)).collect();
        let usual = if measures[0] == measures[1] { measures[0] } else { measures[2] };
        let mut unusual = (0..).zip(measures).filter(|&(_, measure)| measure != usual);
        unusual.next().filter(|_| unusual.next().is_none()).map(|(figure, _)| figure)
    }

    pub fn explain(self, (row, odd): (usize, u8)) -> Advice<Explanation> {
        let nudge = Phrase::new("odd-one-out.nudge", "Compare the figures in one way at a time.");
        let step = Phrase::new("odd-one-out.step.counted", "All agree but {odd}.");
        let words = Explanation::concluding(nudge, self.guidance(), step.with("odd", letter(odd)));
        words.about(&[numbered("group", row), figure_id(row, odd.into())])
    }

    /// What to look at.
    fn guidance(self) -> Phrase {
        self.about(match self.kind {
            Kind::Count => Phrase::new("odd-one-out.count", "Count each figure's {one}."),
            Kind::Parity => {
                Phrase::new("odd-one-out.parity", "See whether the number of {one} is odd or even.")
            }
            Kind::Sum => Phrase::new("odd-one-out.sum", "Add each figure's {one} and {other}."),
            _ => {
                Phrase::new("odd-one-out.compare", "Compare each figure's {one} with its {other}.")
            }
        })
    }

    fn about(self, words: Phrase) -> Phrase {
        const NAMES: [Phrase; 3] = [
            Phrase::new("odd-one-out.sides", "sides"),
            Phrase::new("odd-one-out.dots", "dots"),
            Phrase::new("odd-one-out.legs", "legs"),
        ];
        words
            .with("one", NAMES[self.attribute].clone())
            .with("other", NAMES[self.partner()].clone())
    }
}
